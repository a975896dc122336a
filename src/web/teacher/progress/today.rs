//! A class's first page, with the few things that are worth a teacher's time, and its markbook.

use askama::Template;
use axum::extract::{Path, State};
use axum_extra::extract::Query;
use chrono::NaiveDate;

use super::facts::{self, FactOffer, has_open};
use super::marks::MarkTable;
use super::{Paging, figures_of};
use crate::lesson::{Catalogue, LessonId};
use crate::report::{Action, ClassFigures, Concern};
use crate::school::{ClassId, LearnerId, Year};
use crate::text::{Arg, Message, msg};
use crate::web::teacher::frame::{Frame, Tab};
use crate::web::teacher::labels::title;
use crate::web::teacher::work::USUAL_TIME;
use crate::web::{Answer, Routes, Shared, Visitor, Words, page};

const MOST_CARDS: usize = 6;
const MOST_FACTS: usize = 2;
const COLUMNS_TODAY: usize = 4;
/// As many as print across a page.
const COLUMNS: usize = 6;

#[derive(Template)]
#[template(path = "teacher/progress/today.html", config = "src/web/askama.toml")]
struct TodayPage {
    w: Words,
    frame: Frame,
    notices: Vec<String>,
    /// Nobody has begun, so nobody is singled out for it.
    is_new: bool,
    cards: Vec<AdviceCard>,
    /// Those for whom there was no room.
    waiting: Vec<AdviceCard>,
    book: MarkTable,
    due: NaiveDate,
}

#[derive(Template)]
#[template(path = "teacher/progress/markbook.html", config = "src/web/askama.toml")]
struct MarkbookPage {
    w: Words,
    frame: Frame,
    notices: Vec<String>,
    book: MarkTable,
    back: usize,
    has_earlier: bool,
    /// One for each time that the class moved up, oldest first.
    years: Vec<Message>,
}

struct AdviceCard {
    heading: String,
    text: String,
    button: Button,
}

enum Button {
    Link { path: String, label: String },
    SetLesson { child: LearnerId, lesson: LessonId, label: String },
    SetFact(FactOffer),
    AlreadySet,
}

pub fn routes() -> Routes {
    Routes::new().get("/classes/{class}", today).get("/classes/{class}/markbook", markbook)
}

async fn today(State(server): State<Shared>, visitor: Visitor, Path(id): Path<ClassId>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let class = app.class(by, &id)?;
        let catalogue = app.catalogue(by)?;
        let frame = Frame::of_class(visitor, &class, Tab::Today)?;
        let figures = figures_of(visitor, &class)?;
        let facts = figures.teach_together.iter().take(MOST_FACTS).map(|together| {
            let fact = together.fact;
            let count = together.learners.len();
            AdviceCard {
                heading: w.say(&msg!("today-fact", fact = Arg::math(fact), count = count)),
                text: w.say(&facts::what_was_said(&figures, fact)),
                button: FactOffer::of(&figures, fact, *w)
                    .map_or(Button::AlreadySet, Button::SetFact),
            }
        });
        let concerns = figures.needs_help.iter().chain(&figures.also_need_help);
        let mut cards: Vec<AdviceCard> = concerns
            .map(|one| AdviceCard::of(one, &figures, &frame.base(), &catalogue, *w))
            .collect();
        let waiting = cards.split_off(figures.needs_help.len().min(MOST_CARDS - facts.len()));
        cards.extend(facts);
        let all = figures.markbook.columns.len();
        page(&TodayPage {
            w: *w,
            notices: notices(&figures, *w),
            is_new: !figures.learners.iter().any(|child| child.has_started()),
            cards,
            waiting,
            book: MarkTable::of(visitor, &class, &figures, all.saturating_sub(COLUMNS_TODAY)..all)?,
            due: app.today() + USUAL_TIME,
            frame,
        })
    };
    server.reporting.run(visitor.work(work)).await
}

async fn markbook(
    State(server): State<Shared>,
    visitor: Visitor,
    Path(id): Path<ClassId>,
    Query(asked): Query<Paging>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let class = visitor.app.class(&visitor.by, &id)?;
        let figures = figures_of(visitor, &class)?;
        let all = figures.markbook.columns.len();
        let back = asked.back.min(all.saturating_sub(1) / COLUMNS);
        let end = all - back * COLUMNS;
        let until = |year: &Year| msg!("marks-year", day = Message::date(year.ended.date_naive()));
        page(&MarkbookPage {
            w: visitor.words,
            frame: Frame::of_class(visitor, &class, Tab::Markbook)?,
            notices: notices(&figures, visitor.words),
            book: MarkTable::of(visitor, &class, &figures, end.saturating_sub(COLUMNS)..end)?,
            back,
            has_earlier: end > COLUMNS,
            years: class.years().into_iter().map(until).collect(),
        })
    };
    server.reporting.run(visitor.work(work)).await
}

/// Names those whose work could not all be read. The details name files, and are the doctor's.
fn notices(figures: &ClassFigures, w: Words) -> Vec<String> {
    let damaged = figures.learners.iter().filter(|child| !child.warnings.is_empty());
    let names = damaged
        .map(|one| one.label.as_str())
        .chain(figures.unreadable.iter().map(|one| one.label.as_str()));
    names.map(|name| w.say(&msg!("today-unread", name = name))).collect()
}

impl AdviceCard {
    fn of(
        concern: &Concern,
        figures: &ClassFigures,
        base: &str,
        catalogue: &Catalogue,
        w: Words,
    ) -> Self {
        let [reason, advice] = concern.in_words(catalogue, w.language());
        let child = &concern.id;
        let link = |path, label| Button::Link { path, label: w.say(&label) };
        let is_set =
            |lesson| figures.learners.iter().any(|own| own.id == *child && has_open(own, lesson));
        let (text, button) = match &concern.action {
            Action::HelpToStart => (
                reason.then(advice),
                link(format!("{base}/cards?only={child}"), msg!("today-print-card")),
            ),
            Action::SitWith { .. } => {
                (reason, link(format!("/children/{child}#answers"), msg!("today-see-work")))
            }
            Action::Focus { .. } => {
                (reason, link(format!("/children/{child}#focus"), msg!("today-choose-focus")))
            }
            Action::RemindOrExcuse { assignment } => (
                reason,
                link(format!("/children/{child}/work/{assignment}"), msg!("today-more-time")),
            ),
            Action::Assign { lesson } if is_set(lesson) => (reason, Button::AlreadySet),
            Action::Assign { lesson } => {
                let label = w.say(&msg!("today-set-lesson", title = title(lesson, catalogue, w)));
                (reason, Button::SetLesson { child: child.clone(), lesson: lesson.clone(), label })
            }
        };
        Self { heading: concern.label.clone(), text: w.say(&text), button }
    }
}
