//! A parent's one page, and the links to it that a teacher hands out.

use askama::Template;
use askama::filters::Safe;
use axum::extract::{Path, Query, State};
use chrono::Weekday;

use super::teacher::frame::{Frame, Tab};
use super::teacher::labels::titles;
use super::teacher::progress::focus::FocusForm;
use super::teacher::progress::marks::{Chip, due};
use super::teacher::subject::{Ids, Subject};
use super::{
    Answer, Failure, Fields, Guest, Routes, Shared, Visitor, Words, go_to, link_path, page, qr,
};
use crate::app::{Actor, Candidate, Error, Person};
use crate::report::{Brief, Period};
use crate::school::{LearnerId, Profile};
use crate::text::{Language, msg};

#[derive(Template)]
#[template(path = "parent/home.html", config = "src/web/askama.toml")]
struct ParentPage {
    w: Words,
    news: News,
    focus: FocusForm,
    others: Vec<Words>,
}

#[derive(Template)]
#[template(path = "teacher/parent-links.html", config = "src/web/askama.toml")]
struct LinksPage {
    w: Words,
    frame: Frame,
    is_shared: bool,
    slips: Vec<Slip>,
}

struct Slip {
    /// The child's own language, which is likeliest to be the family's.
    w: Words,
    child: LearnerId,
    name: String,
    url: String,
    qr: Safe<String>,
}

/// How one child is getting on, in a minute's reading.
pub struct News {
    pub name: String,
    pub animal: u8,
    pub this_week: String,
    pub is_partial: bool,
    pub brief: Brief,
    pub due: Vec<Due>,
}

pub struct Due {
    pub title: String,
    pub when: String,
    pub chip: Chip,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/parent", home)
        .get("/classes/{class}/parents", links)
        .get("/children/{learner}/parent", links)
        .form("/children/{learner}/parent/revoke", revoke)
}

async fn home(
    State(server): State<Shared>,
    visitor: Visitor,
    Query(asked): Query<Fields>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let Actor::Parent(id) = &visitor.by else { return Err(Error::NotAllowed.into()) };
        let w = Language::from_code(asked.get("lang")).map_or(visitor.words, Words::new);
        let child = visitor.app.learner(&visitor.by, id)?;
        let news = News::of(visitor, &child, w)?;
        let focus = FocusForm::of(&format!("/children/{}", child.id), std::iter::once(&child));
        let others = Language::all().filter(|other| *other != w.language()).map(Words::new);
        page(&ParentPage { w, news, focus, others: others.collect() })
    };
    server.reporting.run(visitor.work(work)).await
}

async fn links(guest: Guest, visitor: Visitor, Path(ids): Path<Ids>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let reach = &guest.server.reach;
        let subject = Subject::of(visitor, &ids)?;
        let shared = reach.urls().into_iter().next();
        let site = shared.clone().unwrap_or_else(|| reach.loopback_url());
        let slip = |Candidate { learner, label }| {
            let url = format!("{site}{}", link_path(&app.link(by, Person::ParentOf(&learner))?));
            let w = learner.language().map_or(*w, Words::new);
            Ok(Slip { w, child: learner.id, name: w.say(&label), qr: qr::picture(&url), url })
        };
        let slips =
            subject.children(visitor)?.into_iter().map(slip).collect::<Result<_, Error>>()?;
        let frame = subject.frame(visitor, Tab::Other)?;
        page(&LinksPage { w: *w, frame, is_shared: shared.is_some(), slips })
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

impl News {
    pub fn of(
        Visitor { app, by, .. }: &Visitor,
        child: &Profile,
        w: Words,
    ) -> Result<Self, Failure> {
        let report = app.learner_report(by, child, Period::default(), w.language())?;
        let figures = &report.figures;
        let catalogue = app.catalogue(by)?;
        let today = app.today();
        let week = figures.activity.weeks.get(&today.week(Weekday::Mon).first_day());
        let week = week.copied().unwrap_or_default();
        let mut owed: Vec<_> = figures.assignments.iter().filter(|own| own.is_owed()).collect();
        owed.sort_by_key(|own| (own.due.is_none(), own.due));
        let owed = owed.into_iter().map(|own| Due {
            title: titles(&own.lessons, &own.titles, &catalogue, w),
            when: w.say(&due(own.due, today)),
            chip: Chip::of(own, w),
        });
        Ok(Self {
            name: child.label().to_string(),
            animal: child.animal().number(),
            this_week: w.say(&msg!(
                "parent-this-week",
                count = week.attempts,
                right = week.first_try
            )),
            is_partial: !figures.warnings.is_empty(),
            brief: Brief::of(figures, &catalogue),
            due: owed.collect(),
        })
    }
}
