//! A parent's home.

use askama::Template;

use crate::app::{Actor, Error};
use crate::text::msg;
use crate::web::{Answer, Routes, Visitor, Words, page};

#[derive(Template)]
#[template(path = "grown-ups/parent.html", config = "src/web/askama.toml")]
struct ParentPage {
    w: Words,
    name: String,
    so_far: String,
}

pub fn routes() -> Routes {
    Routes::new().get("/parent", home)
}

async fn home(visitor: Visitor) -> Answer {
    let work = |Visitor { app, by, words: w }: &Visitor| {
        let Actor::Parent(id) = by else { return Err(Error::NotAllowed.into()) };
        let child = app.learner(by, id)?;
        let progress = app.overview(by, &child)?.progress;
        let (puzzles, first_try) = (progress.attempts, progress.first_try);
        let so_far = w.say(&msg!("parent-so-far", puzzles = puzzles, first_try = first_try));
        page(&ParentPage { w: *w, name: child.name.to_string(), so_far })
    };
    visitor.work(work).await
}
