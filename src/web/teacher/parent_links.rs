//! The links to parents' pages, which a teacher hands out.

use askama::Template;
use askama::filters::Safe;
use axum::extract::Path;

use super::frame::{Frame, Tab};
use super::subject::{PathIds, Subject};
use crate::app::{Candidate, Error, Person};
use crate::school::LearnerId;
use crate::web::{Answer, Guest, Routes, Visitor, Words, go_to, link_path, page, qr};

#[derive(Template)]
#[template(path = "teacher/parent-links.html", config = "src/web/askama.toml")]
struct LinksPage {
    w: Words,
    frame: Frame,
    is_shared: bool,
    slips: Vec<PrintedLink>,
}

struct PrintedLink {
    /// The child's own language, which is likeliest to be the family's.
    w: Words,
    child: LearnerId,
    name: String,
    url: String,
    qr: Safe<String>,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/classes/{class}/parents", links)
        .get("/children/{learner}/parent", links)
        .form("/children/{learner}/parent/revoke", revoke)
}

async fn links(guest: Guest, visitor: Visitor, Path(ids): Path<PathIds>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let reach = &guest.server.reach;
        let subject = Subject::of(visitor, &ids)?;
        let site = reach.best_url();
        let slip = |Candidate { learner, label }| {
            let url = format!("{site}{}", link_path(&app.link(by, Person::ParentOf(&learner))?));
            let w = learner.language().map_or(*w, Words::new);
            Ok(PrintedLink {
                w,
                child: learner.id,
                name: w.say(&label),
                qr: qr::picture(&url),
                url,
            })
        };
        let slips =
            subject.children(visitor)?.into_iter().map(slip).collect::<Result<_, Error>>()?;
        let frame = subject.frame(visitor, Tab::Other)?;
        page(&LinksPage { w: *w, frame, is_shared: reach.is_open_to_other_devices(), slips })
    };
    visitor.work(work).await
}

async fn revoke(visitor: Visitor, Path(id): Path<LearnerId>) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        app.revoke(by, Person::ParentOf(&app.learner(by, &id)?))?;
        go_to(&format!("/children/{id}/parent#revoked"))
    };
    visitor.work(work).await
}
