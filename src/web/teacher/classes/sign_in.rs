//! How a class signs in: its code, the children's pictures, and their cards to print.

use askama::Template;
use askama::filters::Safe;
use axum::extract::Path;
use axum_extra::extract::{Form, Query};
use serde::Deserialize;

use crate::app::{self, Actor, App};
use crate::school::{Class, ClassId, LearnerId, Profile, first_names};
use crate::web::link_paths::card_path;
use crate::web::people::NameTag;
use crate::web::{Answer, Failure, Guest, Routes, Visitor, Words, go_to, page, qr};

#[derive(Template)]
#[template(path = "teacher/classes/sign-in.html", config = "src/web/askama.toml")]
struct ClassCodePage {
    w: Words,
    entry: ClassSignIn,
}

#[derive(Template)]
#[template(path = "teacher/classes/cards.html", config = "src/web/askama.toml")]
struct CardsPage {
    w: Words,
    entry: ClassSignIn,
}

#[derive(Template)]
#[template(path = "teacher/classes/projector.html", config = "src/web/askama.toml")]
struct ProjectorPage {
    w: Words,
    entry: ClassSignIn,
}

struct ClassSignIn {
    class: Class,
    code: String,
    url: String,
    /// Whether another device can reach `url`.
    is_shared: bool,
    cards: Vec<PrintedCard>,
    has_too_many_guesses: bool,
    /// As the code shows them, if it shows only first names.
    first_names: Option<Vec<String>>,
}

struct PrintedCard {
    child: NameTag,
    pictures: [u8; 3],
    path: String,
    is_locked: bool,
}

#[derive(Deserialize)]
struct CardsQuery {
    /// One child's card, and not everyone's.
    only: Option<LearnerId>,
}

#[derive(Deserialize)]
struct NameOrder {
    #[serde(default)]
    family_name_first: bool,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/classes/{class}/sign-in", |guest, visitor, class| {
            show(guest, visitor, class, |w, entry| page(&ClassCodePage { w, entry }))
        })
        .get("/classes/{class}/projector", |guest, visitor, class| {
            show(guest, visitor, class, |w, entry| page(&ProjectorPage { w, entry }))
        })
        .get("/classes/{class}/cards", cards)
        .form("/classes/{class}/code", |visitor, class| {
            change_class(visitor, class, |app, by, class| {
                app.change_class_code(by, class).map(drop)
            })
        })
        .form("/classes/{class}/renew", |visitor, class| {
            change_class(visitor, class, App::renew_links)
        })
        .post("/classes/{class}/name-order", |visitor, class, Form(sent): Form<NameOrder>| {
            change_class(visitor, class, move |app, by, class| {
                app.set_name_order(by, class, sent.family_name_first)
            })
        })
        .post("/classes/{class}/unlock/{learner}", |visitor, ids| {
            change_sign_in(visitor, ids, App::unlock)
        })
        .form("/classes/{class}/reset/{learner}", |visitor, ids| {
            change_sign_in(visitor, ids, |app, by, child| app.reset_sign_in(by, child).map(drop))
        })
}

impl ClassSignIn {
    fn of(guest: &Guest, visitor: &Visitor, id: &ClassId) -> Result<Self, Failure> {
        let Visitor { app, by, words } = visitor;
        let reach = &guest.server.reach;
        let class = app.class(by, id)?;
        let cards = app.sign_in_cards(by, &class)?;
        let names = Vec::from_iter(cards.iter().map(|card| &card.child.learner.name));
        let first_names =
            guest.way_in.is_public.then(|| first_names(&names, class.family_name_first));
        let cards = cards.into_iter().map(|card| PrintedCard {
            child: NameTag::of(&card.child, *words),
            pictures: card.pictures,
            path: card_path(&card.link),
            is_locked: card.is_locked,
        });
        Ok(Self {
            code: app.class_code(by, &class)?.reveal().to_owned(),
            is_shared: reach.is_open_to_other_devices(),
            url: reach.best_url(),
            cards: cards.collect(),
            has_too_many_guesses: app.has_too_many_guesses(by, &class)?,
            first_names,
            class,
        })
    }

    fn qr(&self, path: &str) -> Safe<String> {
        qr::picture(&format!("{}{path}", self.url))
    }

    fn join_qr(&self) -> Safe<String> {
        self.qr(&format!("/join/{}", self.code))
    }
}

async fn show(
    guest: Guest,
    visitor: Visitor,
    Path(class): Path<ClassId>,
    draw: impl FnOnce(Words, ClassSignIn) -> Answer + Send + 'static,
) -> Answer {
    visitor
        .work(move |visitor| draw(visitor.words, ClassSignIn::of(&guest, visitor, &class)?))
        .await
}

async fn cards(
    guest: Guest,
    visitor: Visitor,
    class: Path<ClassId>,
    Query(asked): Query<CardsQuery>,
) -> Answer {
    let draw = move |w, mut entry: ClassSignIn| {
        if let Some(only) = asked.only {
            entry.cards.retain(|card| card.child.id == only);
        }
        page(&CardsPage { w, entry })
    };
    show(guest, visitor, class, draw).await
}

async fn change_class(
    visitor: Visitor,
    Path(class): Path<ClassId>,
    change: impl FnOnce(&App, &Actor, &Class) -> app::Result<()> + Send + 'static,
) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        change(app, by, &app.class(by, &class)?)?;
        go_to(&format!("/classes/{class}/sign-in#saved"))
    };
    visitor.work(work).await
}

async fn change_sign_in(
    visitor: Visitor,
    Path((class, child)): Path<(ClassId, LearnerId)>,
    change: fn(&App, &Actor, &Profile) -> app::Result<()>,
) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        change(app, by, &app.learner(by, &child)?)?;
        go_to(&format!("/classes/{class}/sign-in#saved-{child}"))
    };
    visitor.work(work).await
}
