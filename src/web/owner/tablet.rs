//! The QR code that makes a tablet a family's own.

use askama::Template;
use askama::filters::Safe;
use axum_extra::extract::Form;
use serde::Deserialize;

use crate::app::Error;
use crate::school::LearnerId;
use crate::web::teacher::frame::{Frame, StaffPage};
use crate::web::{Answer, Guest, Routes, Visitor, Words, link_path, page, qr};

#[derive(Template)]
#[template(path = "owner/tablet.html", config = "src/web/askama.toml")]
struct TabletPage {
    w: Words,
    frame: Frame,
    url: String,
    qr: Safe<String>,
}

#[derive(Deserialize)]
struct TabletForm {
    #[serde(default, rename = "learner")]
    learners: Vec<LearnerId>,
}

pub fn routes() -> Routes {
    Routes::new().form("/settings/tablet", show)
}

async fn show(guest: Guest, visitor: Visitor, Form(form): Form<TabletForm>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let children = form.learners.iter().map(|id| app.learner(by, id));
        let link = app.family_link(by, &children.collect::<Result<Vec<_>, Error>>()?)?;
        let url = guest.server.reach.best_url() + &link_path(&link);
        page(&TabletPage {
            w: *w,
            frame: Frame::of(visitor, StaffPage::Home)?,
            qr: qr::picture(&url),
            url,
        })
    };
    visitor.work(work).await
}
