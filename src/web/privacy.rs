//! The page that a school hands to parents and to its data protection officer.

use askama::Template;
use axum_extra::extract::Query;
use serde::Deserialize;

use super::{Answer, Guest, Routes, Words, page};
use crate::text::{Language, Message, msg};

#[derive(Template)]
#[template(path = "privacy.html", config = "src/web/askama.toml")]
struct PrivacyPage {
    w: Words,
    /// Each heading, with its points.
    sections: Vec<(Message, Vec<Message>)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PrivacyQuery {
    lang: String,
}

pub fn routes() -> Routes {
    Routes::new().get("/privacy", show)
}

async fn show(guest: Guest, Query(asked): Query<PrivacyQuery>) -> Answer {
    let work = move |Guest { server, words, .. }: &Guest| {
        let w = Language::from_code(&asked.lang).map_or(*words, |own| words.in_language(own));
        let connection = match &server.reach.urls()[..] {
            [] => msg!("privacy-one-computer"),
            urls if urls.iter().any(|url| url.starts_with("http:")) => msg!("privacy-plain"),
            _ => msg!("privacy-encrypted"),
        };
        let leavers = match server.app.months_that_leavers_are_kept()? {
            Some(months) => msg!("privacy-erased-after", months = months),
            None => msg!("privacy-kept"),
        };
        let sections = vec![
            (
                msg!("privacy-what"),
                vec![
                    msg!("privacy-name"),
                    msg!("privacy-school"),
                    msg!("privacy-work"),
                    msg!("privacy-keys"),
                    msg!("privacy-not-stored"),
                ],
            ),
            (
                msg!("privacy-where"),
                vec![msg!("privacy-server"), connection, msg!("privacy-device")],
            ),
            (
                msg!("privacy-who"),
                vec![
                    msg!("privacy-family"),
                    msg!("privacy-staff"),
                    msg!("privacy-classmates"),
                    msg!("privacy-code"),
                ],
            ),
            (msg!("privacy-how-long"), vec![leavers, msg!("privacy-backups"), msg!("privacy-ask")]),
        ];
        page(&PrivacyPage { w, sections })
    };
    guest.work(work).await
}
