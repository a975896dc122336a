//! A parent's one page, for all of their children.

mod phone;

use askama::Template;
use axum::extract::State;
use axum_extra::extract::Query;
use serde::Deserialize;

use super::teacher::progress::focus::FocusForm;
use super::teacher::progress::news::News;
use super::teacher::progress::support::SupportForm;
use super::{Answer, Failure, Guest, Routes, Shared, Visitor, Words, page};
use crate::app::{Actor, Error};
use crate::school::Profile;
use crate::text::{Language, msg};

#[derive(Template)]
#[template(path = "parent/home.html", config = "src/web/askama.toml")]
struct ParentPage {
    w: Words,
    children: Vec<News>,
    /// The place of the one whose report and settings are shown.
    chosen: usize,
    focus: FocusForm,
    support: SupportForm,
    has_pin: bool,
    /// Whether the phone has other children's pages, which a PIN would open.
    has_shut_pages: bool,
    /// A teacher is looking at it, who stays signed in as a teacher.
    is_preview: bool,
    others: Vec<Words>,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ParentQuery {
    lang: String,
    child: String,
}

pub fn routes() -> Routes {
    Routes::new().get("/parent", home).and(phone::routes())
}

impl ParentPage {
    fn of(guest: &Guest, visitor: &Visitor, asked: &ParentQuery) -> Result<Self, Failure> {
        let Visitor { app, by, words } = visitor;
        let Actor::Parent(ids) = by else { return Err(Error::NotAllowed.into()) };
        let w = Language::from_code(&asked.lang).map_or(*words, |own| words.in_language(own));
        let children: Vec<Profile> =
            ids.iter().map(|id| app.learner(by, id)).collect::<Result<_, _>>()?;
        let chosen = children
            .iter()
            .position(|child| child.id.as_str() == asked.child)
            .unwrap_or(children.len() - 1);
        let child = &children[chosen];
        let phone = app.phone(&guest.passes)?;
        Ok(Self {
            w,
            chosen,
            focus: FocusForm::of(&format!("/children/{}", child.id), std::iter::once(child)),
            support: SupportForm::of(child),
            children: children
                .iter()
                .map(|child| News::of(visitor, child, w))
                .collect::<Result<_, _>>()?,
            has_pin: phone.has_pin,
            has_shut_pages: phone.asks_pin,
            is_preview: false,
            others: Language::all()
                .filter(|other| *other != w.language())
                .map(Words::new)
                .collect(),
            refusal: None,
        })
    }
}

async fn home(
    State(server): State<Shared>,
    guest: Guest,
    visitor: Visitor,
    Query(asked): Query<ParentQuery>,
) -> Answer {
    // The child has the phone, so the parent is asked for the PIN.
    if matches!(visitor.by, Actor::Learner(_)) && guest.passes.has_a_parents() {
        return Err(Failure::signed_out());
    }
    let work = move |visitor: &Visitor| page(&ParentPage::of(&guest, visitor, &asked)?);
    server.reporting.run(visitor.work(work)).await
}

/// `by` is the parent whose link the guest has shown.
pub fn preview(guest: &Guest, by: Actor) -> Answer {
    let visitor = Visitor { app: guest.server.app.clone(), by, words: guest.words };
    page(&ParentPage {
        is_preview: true,
        ..ParentPage::of(guest, &visitor, &ParentQuery::default())?
    })
}
