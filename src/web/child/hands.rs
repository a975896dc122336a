//! Today's hand and the class hand on a child's device.

use askama::Template;
use axum::Json;
use axum::response::IntoResponse;
use serde::Deserialize;

use super::Whose;
use crate::app::SharedHand::{self, Class, Today};
use crate::app::{SentLine, Tip};
use crate::text::msg;
use crate::web::{Answer, Child, Routes, Visitor, Words, page};

#[derive(Template)]
#[template(path = "child/hand.html", config = "src/web/askama.toml")]
struct HandPage {
    w: Words,
    whose: Whose,
    title: String,
    is_for_class: bool,
    tips: Vec<Tip>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandLine {
    id: String,
    step: u64,
    line: String,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/hands/today", |child| table(child, Today))
        .get("/hands/class", |child| table(child, Class))
        .get("/api/hands/today", |visitor| current(visitor, Today))
        .get("/api/hands/class", |visitor| current(visitor, Class))
        .post("/api/hands/today", |visitor, sent| line(visitor, sent, Today))
        .post("/api/hands/class", |visitor, sent| line(visitor, sent, Class))
}

async fn table(child: Child, which: SharedHand) -> Answer {
    let work = move |child: &Child| {
        let w = child.words;
        let is_for_class = which == Class;
        let title = w.t(if is_for_class { "hands-class" } else { "hands-today" });
        let tips = child.app.tips_to_give(&child.by, None)?;
        page(&HandPage { w, whose: Whose::of(child), title, is_for_class, tips })
    };
    child.work(work).await
}

async fn current(visitor: Visitor, which: SharedHand) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        Ok(Json(app.shared_hand(by, which, words.language())?).into_response())
    };
    visitor.work(work).await
}

async fn line(visitor: Visitor, Json(sent): Json<HandLine>, which: SharedHand) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let sent = SentLine { id: &sent.id, step: sent.step, line: &sent.line };
        let reply = app.send_way(by, which, sent, words.language())?;
        Ok(Json(reply).into_response())
    };
    visitor.work(work).await
}
