//! Following a link, or the QR code on a child's card.

use axum::extract::Path;
use axum::http::Method;
use axum::response::IntoResponse;

use super::let_in;
use crate::app::{Barred, Error, Link, Stay};
use crate::web::{Answer, Guest, Routes};

type Parts = Path<(String, String)>;

pub fn routes() -> Routes {
    Routes::new()
        .get("/in/{account}/{secret}", |guest, how, parts| follow(guest, how, parts, Stay::Link))
        .get("/card/{account}/{secret}", |guest, how, parts| {
            follow(guest, how, parts, Stay::Classroom)
        })
}

pub fn link_path(link: &Link) -> String {
    format!("/in/{}/{}", link.account, link.secret.reveal())
}

/// A card is scanned on a tablet that is shared, so its visit ends when it is idle.
pub fn card_path(link: &Link) -> String {
    format!("/card/{}/{}", link.account, link.secret.reveal())
}

async fn follow(guest: Guest, how: Method, Path((account, secret)): Parts, stay: Stay) -> Answer {
    // A mail program that checks a link must not use it up.
    if how == Method::HEAD {
        return Ok(().into_response());
    }
    let work = move |guest: &Guest| {
        let link = account.parse().map(|account| Link { account, secret: secret.as_str().into() });
        let link = link.map_err(|_| Error::from(Barred::DeadLink));
        // A link is too long to guess, so a right one is never turned away.
        let pass = link.and_then(|link| guest.server.app.follow_link(&link, stay));
        let_in(guest, &pass.or_else(|error| guest.guess(|| Err(error)))?)
    };
    guest.work(work).await
}
