//! Choosing a class hand, and its board on the projector.

use askama::Template;
use axum::extract::Path;
use axum::response::IntoResponse;
use axum::{Form, Json};
use serde::Deserialize;
use strum::IntoEnumIterator;

use super::frame::{Frame, Tab, class_path};
use crate::app::{ClassCards, ClassHandChange};
use crate::play::hands::HandLevel;
use crate::progress::AttemptId;
use crate::school::{Class, ClassId};
use crate::text::msg;
use crate::web::{Answer, Failure, Routes, Visitor, Words, go_to, page, refused_form};

#[derive(Template)]
#[template(path = "teacher/class_hand/choose.html", config = "src/web/askama.toml")]
struct ChoicePage {
    w: Words,
    frame: Frame,
    levels: Vec<HandLevel>,
    is_showing: bool,
    is_simulated: bool,
    cards: String,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "teacher/class_hand/board.html", config = "src/web/askama.toml")]
struct ClassBoardPage {
    w: Words,
    class: Class,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NewHandForm {
    level: String,
    cards: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardChange {
    id: AttemptId,
    change: ClassHandChange,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/classes/{class}/hand", choose)
        .form("/classes/{class}/hand", start)
        .get("/classes/{class}/hand/board", board)
        .get("/api/class-hands/{class}", |visitor, class| projected(visitor, class, None))
        .post("/api/class-hands/{class}", |visitor, class, Json(change): Json<BoardChange>| {
            projected(visitor, class, Some(change))
        })
}

impl ChoicePage {
    fn of(visitor: &Visitor, class: &Class, cards: String) -> Result<Self, Failure> {
        let Visitor { app, by, words } = visitor;
        let frame = Frame::of_class(visitor, class, Tab::Hand)?;
        Ok(Self {
            w: *words,
            levels: HandLevel::iter().collect(),
            is_showing: app.class_hand(by, class, words.language())?.is_some(),
            is_simulated: frame.heading.as_ref().is_some_and(|heading| heading.is_simulated),
            frame,
            cards,
            refusal: None,
        })
    }
}

async fn choose(visitor: Visitor, Path(class): Path<ClassId>) -> Answer {
    let work = move |visitor: &Visitor| {
        page(&ChoicePage::of(visitor, &visitor.app.class(&visitor.by, &class)?, String::new())?)
    };
    visitor.work(work).await
}

async fn start(
    visitor: Visitor,
    Path(class): Path<ClassId>,
    Form(sent): Form<NewHandForm>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words } = visitor;
        let class = app.class(by, &class)?;
        let typed = ClassCards::Typed(&sent.cards);
        let cards = sent.level.parse().map_or(typed, ClassCards::Dealt);
        match app.start_class_hand(by, &class, cards) {
            Ok(()) => go_to(&format!("{}/hand/board", class_path(&class))),
            Err(why) => {
                let form = ChoicePage::of(visitor, &class, sent.cards)?;
                refused_form(why, *words, |refusal| ChoicePage { refusal, ..form })
            }
        }
    };
    visitor.work(work).await
}

async fn board(visitor: Visitor, Path(class): Path<ClassId>) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        page(&ClassBoardPage { w: *words, class: app.class(by, &class)? })
    };
    visitor.work(work).await
}

async fn projected(
    visitor: Visitor,
    Path(class): Path<ClassId>,
    change: Option<BoardChange>,
) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let class = app.class(by, &class)?;
        if let Some(BoardChange { id, change }) = change {
            app.change_class_hand(by, &class, &id, change)?;
        }
        Ok(Json(app.class_hand(by, &class, words.language())?).into_response())
    };
    visitor.work(work).await
}
