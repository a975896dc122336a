//! The child's pages.

use askama::Template;

use super::{Answer, Child, Routes, Words, page};
use crate::text::msg;

#[derive(Template)]
#[template(path = "home.html", config = "src/web/askama.toml")]
struct Home {
    w: Words,
    hello: String,
    stars: u32,
}

pub fn routes() -> Routes {
    Routes::new().get("/home", home)
}

async fn home(child: Child) -> Answer {
    let work = |Child { app, by, words: w, learner }: &Child| {
        let stars = app.overview(by, learner)?.progress.stars();
        page(&Home { w: *w, hello: w.say(&msg!("home-hello", name = &learner.name)), stars })
    };
    child.work(work).await
}
