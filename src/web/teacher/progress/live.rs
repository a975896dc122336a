//! The class as it works. The page asks for its board again every second, which outlives a sleeping
//! tablet and a restarted server with nothing to mend.

use askama::Template;
use axum::Form;
use axum::extract::Path;
use serde::Deserialize;

use super::question::{question, what_went_wrong};
use crate::app::{Stuck, Watch, Whereabouts};
use crate::progress::Moment;
use crate::puzzle::GameKind;
use crate::school::{Class, ClassId, LearnerId};
use crate::text::{Message, msg};
use crate::web::people::NameTag;
use crate::web::teacher::frame::{Frame, Tab, class_path};
use crate::web::{Answer, Failure, Routes, Visitor, Words, go_to, page};

#[derive(Template)]
#[template(path = "teacher/progress/live.html", config = "src/web/askama.toml")]
struct LivePage {
    w: Words,
    frame: Frame,
    board: LiveBoard,
    games_off: bool,
}

#[derive(Template)]
#[template(path = "teacher/progress/live-board.html", config = "src/web/askama.toml")]
struct LiveBoardPage {
    w: Words,
    board: LiveBoard,
}

struct LiveBoard {
    headcount: String,
    summary: String,
    /// Those who are stuck come first.
    desks: Vec<ChildAtWork>,
    /// Each with the game's name.
    playing: Vec<(NameTag, String)>,
    locked_out: Vec<NameTag>,
    away: Vec<NameTag>,
    /// The class's.
    path: String,
}

struct ChildAtWork {
    child: NameTag,
    place: String,
    question: String,
    stuck: Option<String>,
    last_wrong: Option<String>,
}

#[derive(Deserialize)]
struct GamesSwitch {
    #[serde(default)]
    games: String,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/classes/{class}/live", live)
        .get("/classes/{class}/live/board", board)
        .post("/classes/{class}/games", switch_games)
        .post("/classes/{class}/live/unlock/{learner}", unlock)
}

async fn live(visitor: Visitor, Path(id): Path<ClassId>) -> Answer {
    let work = move |visitor: &Visitor| {
        let class = visitor.app.class(&visitor.by, &id)?;
        let frame = Frame::of_class(visitor, &class, Tab::Live)?;
        let board = LiveBoard::of(visitor, &class)?;
        page(&LivePage { w: visitor.words, frame, board, games_off: class.games_off })
    };
    visitor.work(work).await
}

async fn board(visitor: Visitor, Path(id): Path<ClassId>) -> Answer {
    let work = move |visitor: &Visitor| {
        let board = LiveBoard::of(visitor, &visitor.app.class(&visitor.by, &id)?)?;
        page(&LiveBoardPage { w: visitor.words, board })
    };
    visitor.work(work).await
}

async fn unlock(visitor: Visitor, Path((class, child)): Path<(ClassId, LearnerId)>) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        app.unlock(by, &app.learner(by, &child)?)?;
        go_to(&format!("/classes/{class}/live#unlocked"))
    };
    visitor.work(work).await
}

async fn switch_games(
    visitor: Visitor,
    Path(id): Path<ClassId>,
    Form(sent): Form<GamesSwitch>,
) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        let class = app.class(by, &id)?;
        app.set_class_games(by, &class, sent.games == "on")?;
        go_to(&format!("{}/live#games", class_path(&class)))
    };
    visitor.work(work).await
}

impl LiveBoard {
    fn of(Visitor { app, by, words: w }: &Visitor, class: &Class) -> Result<Self, Failure> {
        let mut desks = Vec::new();
        let mut away = Vec::new();
        let mut playing = Vec::new();
        let mut locked_out = Vec::new();
        for (child, whereabouts) in app.live(by, class)? {
            let child = NameTag::of(&child, *w);
            match whereabouts {
                Whereabouts::AtAPuzzle(watch) => {
                    desks.push(ChildAtWork::of(child, &watch, app.now(), *w))
                }
                Whereabouts::InAGame(GameKind::Twelve) => playing.push((child, w.t("game-twelve"))),
                Whereabouts::InAGame(GameKind::Fibonacci) => {
                    playing.push((child, w.t("game-fibonacci")))
                }
                Whereabouts::LockedOut => locked_out.push(child),
                Whereabouts::Away => away.push(child),
            }
        }
        desks.sort_by_key(|desk| desk.stuck.is_none());
        let stuck = desks.iter().filter(|desk| desk.stuck.is_some()).count() + locked_out.len();
        let practising = desks.len() + playing.len();
        let children = practising + locked_out.len() + away.len();
        Ok(Self {
            headcount: w.say(&msg!(
                "frame-headcount",
                children = children,
                practising = practising
            )),
            summary: w.say(&match practising + locked_out.len() {
                0 => msg!("live-nobody"),
                _ => msg!("live-stuck", count = stuck),
            }),
            desks,
            playing,
            locked_out,
            away,
            path: class_path(class),
        })
    }
}

impl ChildAtWork {
    fn of(child: NameTag, watch: &Watch, now: Moment, w: Words) -> Self {
        let title = watch.title.clone();
        let number = watch.number;
        let place = match watch.length {
            Some(length) => msg!("live-place", title = title, number = number, length = length),
            None => msg!("live-place-so-far", title = title, number = number),
        };
        Self {
            child,
            place: w.say(&place),
            question: w.say(&question(watch.view.clone().into())),
            stuck: watch.stuck(now).map(|stuck| w.say(&in_words(stuck))),
            last_wrong: watch.wrong.last().and_then(what_went_wrong).map(|why| w.say(&why)),
        }
    }
}

fn in_words(stuck: Stuck) -> Message {
    match stuck {
        Stuck::WrongTries(count) => msg!("live-wrong", count = count),
        Stuck::Hints(count) => msg!("live-hints", count = count),
        Stuck::GivingUp(count) => msg!("live-giving-up", count = count),
        Stuck::Silent { minutes } => msg!("live-silent", minutes = minutes),
    }
}
