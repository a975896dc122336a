//! A class's grids of facts, the children behind each square, and setting a fact for them.

use std::collections::BTreeSet;

use askama::Template;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum_extra::extract::{Form, Query};
use serde::Deserialize;

use super::figures_of;
use super::focus::FocusForm;
use crate::app::lesson_on;
use crate::fact::{Fact, Operation};
use crate::lesson::LessonId;
use crate::report::{ClassFigures, LearnerFigures, ReportedState, SharedFact};
use crate::school::{ClassId, LearnerId, Name};
use crate::text::{Arg, Message, msg};
use crate::web::teacher::frame::{Frame, Tab, class_path};
use crate::web::teacher::work::USUAL_TIME;
use crate::web::{Answer, Failure, Routes, Shared, Visitor, Words, go_to, page};

const MOST_SAID: usize = 4;

#[derive(Template)]
#[template(path = "teacher/progress/facts.html", config = "src/web/askama.toml")]
struct FactsPage {
    w: Words,
    frame: Frame,
    /// Those in which anything has been tried.
    grids: Vec<ClassGrid>,
    chosen: Option<ChosenFact>,
    groups: Vec<Name>,
    /// `None` where there is nobody whose practice can be changed.
    focus: Option<FocusForm>,
}

struct ClassGrid {
    title: String,
    sign: char,
    /// A square, counted from 1.
    rows: Vec<Vec<ClassSquare>>,
}

struct ClassSquare {
    fact: Fact,
    state: ReportedState,
    weak: usize,
    /// Below the diagonal.
    is_twin: bool,
    in_words: String,
}

struct ChosenFact {
    fact: Fact,
    heading: String,
    said: Option<String>,
    lists: Vec<(ReportedState, Vec<(LearnerId, String)>)>,
    offer: Option<FactOffer>,
}

/// A button that sets a fact for those who miss it, and have not been set it yet.
pub struct FactOffer {
    pub fact: Fact,
    pub children: Vec<LearnerId>,
    pub label: String,
}

/// The fact to look at, or to set for these children.
#[derive(Default, Deserialize)]
#[serde(default)]
struct FactForm {
    fact: String,
    #[serde(rename = "child")]
    children: Vec<LearnerId>,
}

pub fn routes() -> Routes {
    Routes::new().get("/classes/{class}/facts", show).form("/classes/{class}/facts", set)
}

async fn show(
    State(server): State<Shared>,
    visitor: Visitor,
    Path(id): Path<ClassId>,
    Query(asked): Query<FactForm>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let class = visitor.app.class(&visitor.by, &id)?;
        let w = visitor.words;
        let figures = figures_of(visitor, &class)?;
        let grids = [(Operation::Times, &figures.facts), (Operation::Plus, &figures.sum_facts)];
        let hardest = figures
            .facts
            .iter()
            .chain(&figures.sum_facts)
            .rev()
            .max_by_key(|one| ((100.0 * one.evidence) as usize, one.weak, one.slow));
        let chosen = asked.fact.parse().ok().or(hardest.map(|shared| shared.fact));
        let members = visitor.app.class_members(&visitor.by, &class)?;
        let children = members.iter().map(|child| &child.learner);
        let has_children = !members.is_empty() && !figures.simulated;
        page(&FactsPage {
            w,
            focus: has_children.then(|| FocusForm::of(&class_path(&class), children)),
            frame: Frame::of_class(visitor, &class, Tab::Facts)?,
            grids: grids
                .iter()
                .filter_map(|(kind, tried)| ClassGrid::of(*kind, tried, w))
                .collect(),
            groups: visitor
                .app
                .groups(&visitor.by, &class)?
                .into_iter()
                .map(|group| group.name)
                .collect(),
            chosen: chosen.map(|fact| ChosenFact::of(&figures, fact, w)),
        })
    };
    server.reporting.run(visitor.work(work)).await
}

async fn set(visitor: Visitor, Path(id): Path<ClassId>, Form(form): Form<FactForm>) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        let class = app.class(by, &id)?;
        let fact = form.fact.parse().map_err(|_| Failure::of_status(StatusCode::BAD_REQUEST))?;
        let members = app.class_members(by, &class)?.into_iter().map(|child| child.learner);
        let children = members.filter(|child| form.children.contains(&child.id)).collect();
        app.set_fact(by, fact, children, Some(app.today() + USUAL_TIME))?;
        go_to(&format!("{}/work#set", class_path(&class)))
    };
    visitor.work(work).await
}

impl FactsPage {
    fn is_open(&self, square: &ClassSquare) -> bool {
        self.chosen.as_ref().is_some_and(|chosen| chosen.fact == square.fact)
    }
}

impl ClassGrid {
    fn of(operation: Operation, tried: &[SharedFact], w: Words) -> Option<Self> {
        if tried.is_empty() {
            return None;
        }
        let square = |(fact, is_twin): (Fact, bool)| {
            let shared = tried.iter().find(|shared| shared.fact == fact);
            let weak = shared.map_or(0, |shared| shared.weak);
            let words = msg!(
                "facts-square",
                fact = Arg::math(fact),
                weak = weak,
                tried = shared.map_or(0, |shared| shared.tried),
                slow = shared.map_or(0, |shared| shared.slow),
                faded = shared.map_or(0, |shared| shared.faded)
            );
            let state = shared.map_or(ReportedState::NotTried, SharedFact::state);
            ClassSquare { fact, state, weak, is_twin, in_words: w.say(&words) }
        };
        let numbers = || 1..=operation.largest();
        let row = |a| {
            numbers()
                .filter_map(|b| Some((Fact::new(a, operation, b)?, b < a)))
                .map(square)
                .collect()
        };
        let (title, sign) = match operation {
            Operation::Times => (msg!("report-facts"), '×'),
            Operation::Plus => (msg!("report-sums"), '+'),
        };
        Some(Self { title: w.say(&title), sign, rows: numbers().map(row).collect() })
    }
}

impl ChosenFact {
    fn of(figures: &ClassFigures, fact: Fact, w: Words) -> Self {
        let list = |state| {
            let children =
                children_with(figures, fact, state).map(|own| (own.id.clone(), own.label.clone()));
            Some((state, Vec::from_iter(children))).filter(|(_, children)| !children.is_empty())
        };
        let is_missed = children_with(figures, fact, ReportedState::Hard).next().is_some();
        let states = [
            ReportedState::Hard,
            ReportedState::Slow,
            ReportedState::Faded,
            ReportedState::Learning,
            ReportedState::Secure,
            ReportedState::NotTried,
        ];
        Self {
            fact,
            heading: w.say(&Message::verbatim(Arg::math(format!("{fact} = {}", fact.value())))),
            said: is_missed.then(|| w.say(&what_was_said(figures, fact))),
            lists: states.into_iter().filter_map(list).collect(),
            offer: FactOffer::of(figures, fact, w),
        }
    }
}

impl FactOffer {
    pub fn of(figures: &ClassFigures, fact: Fact, w: Words) -> Option<Self> {
        let lesson = lesson_on(fact);
        let missing =
            children_with(figures, fact, ReportedState::Hard).filter(|own| !has_open(own, &lesson));
        let children: Vec<_> = missing.map(|own| own.id.clone()).collect();
        let label = w.say(&msg!("facts-set-for", count = children.len()));
        (!children.is_empty()).then_some(Self { fact, children, label })
    }
}

fn children_with(
    figures: &ClassFigures,
    fact: Fact,
    state: ReportedState,
) -> impl Iterator<Item = &LearnerFigures> {
    figures.learners.iter().filter(move |own| own.fact_state(fact) == state)
}

pub fn has_open(child: &LearnerFigures, lesson: &LessonId) -> bool {
    child.assignments.iter().any(|own| own.is_owed() && own.lessons.contains(lesson))
}

/// Only each child's latest is kept, so this makes no claim to be all of them.
pub fn what_was_said(figures: &ClassFigures, fact: Fact) -> Message {
    let said: BTreeSet<i64> = children_with(figures, fact, ReportedState::Hard)
        .filter_map(|own| own.fact(fact)?.said)
        .collect();
    if said.is_empty() {
        msg!("facts-missed")
    } else {
        msg!("facts-said", said = Arg::list(said.into_iter().take(MOST_SAID).map(Arg::math)))
    }
}
