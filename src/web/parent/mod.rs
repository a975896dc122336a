//! A parent's one page.

use askama::Template;
use axum::extract::State;
use axum_extra::extract::Query;
use serde::Deserialize;

use super::teacher::progress::focus::FocusForm;
use super::teacher::progress::news::News;
use super::teacher::progress::support::SupportForm;
use super::{Answer, Routes, Shared, Visitor, Words, page};
use crate::app::{Actor, Error};
use crate::text::Language;
use crate::text::msg;

#[derive(Template)]
#[template(path = "parent/home.html", config = "src/web/askama.toml")]
struct ParentPage {
    w: Words,
    news: News,
    focus: FocusForm,
    support: SupportForm,
    others: Vec<Words>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ParentQuery {
    lang: String,
}

pub fn routes() -> Routes {
    Routes::new().get("/parent", home)
}

async fn home(
    State(server): State<Shared>,
    visitor: Visitor,
    Query(asked): Query<ParentQuery>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let Actor::Parent(id) = &visitor.by else { return Err(Error::NotAllowed.into()) };
        let w = Language::from_code(&asked.lang).map_or(visitor.words, Words::new);
        let child = visitor.app.learner(&visitor.by, id)?;
        let news = News::of(visitor, &child, w)?;
        let focus = FocusForm::of(&format!("/children/{}", child.id), std::iter::once(&child));
        let others = Language::all().filter(|other| *other != w.language()).map(Words::new);
        page(&ParentPage {
            w,
            news,
            focus,
            support: SupportForm::of(&child),
            others: others.collect(),
        })
    };
    server.reporting.run(visitor.work(work)).await
}
