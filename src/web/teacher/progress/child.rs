//! One child's page for a grown-up: how it is going, their own answers, and where they start.

use askama::Template;
use axum::extract::{Path, State};
use axum_extra::extract::{Form, Query};
use serde::Deserialize;

use super::Paging;
use super::answers::{Run, runs};
use super::focus::FocusForm;
use super::marks::Chip;
use super::news::News;
use super::support::SupportForm;
use crate::app::{Error, Missing};
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::report::Period;
use crate::school::{AssignmentId, LearnerId};
use crate::text::msg;
use crate::web::teacher::frame::{Frame, Tab};
use crate::web::teacher::labels::{due, titles};
use crate::web::teacher::subject::Subject;
use crate::web::{Answer, Routes, Shared, Visitor, Words, go_to, page};

const PUZZLES_A_PAGE: usize = 40;

#[derive(Template)]
#[template(path = "teacher/progress/child.html", config = "src/web/askama.toml")]
struct ChildPage<'a> {
    w: Words,
    frame: Frame,
    path: String,
    news: News,
    focus: FocusForm,
    support: SupportForm,
    /// The latest first.
    runs: Vec<Run>,
    back: usize,
    has_earlier: bool,
    course: Vec<(String, Vec<&'a Lesson>)>,
    start: Option<LessonId>,
}

#[derive(Template)]
#[template(path = "teacher/progress/mark.html", config = "src/web/askama.toml")]
struct MarkPage {
    w: Words,
    frame: Frame,
    path: String,
    name: String,
    title: String,
    when: String,
    chip: Chip,
    is_own: bool,
    runs: Vec<Run>,
}

#[derive(Deserialize)]
struct StartForm {
    /// `None` leaves it to the tutor.
    lesson: Option<LessonId>,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/children/{learner}", show)
        .get("/children/{learner}/marks/{assignment}", mark)
        .form("/children/{learner}/start", start)
}

async fn show(
    State(server): State<Shared>,
    visitor: Visitor,
    Path(id): Path<LearnerId>,
    Query(Paging { back }): Query<Paging>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let child = app.managed_learner(by, &id)?;
        let catalogue = app.catalogue(by)?;
        let first = back.saturating_mul(PUZZLES_A_PAGE);
        // One more than a page, to tell whether there is an earlier one.
        let attempts =
            app.latest_attempts(by, &child, first..first.saturating_add(PUZZLES_A_PAGE + 1))?;
        let mut pages = attempts.chunks(PUZZLES_A_PAGE);
        let sets = catalogue.sets().into_iter().filter_map(|(set, mut lessons)| {
            lessons.retain(|lesson| lesson.built_in);
            (!lessons.is_empty()).then(|| (w.say(&Catalogue::set_title(set, w.voice)), lessons))
        });
        let subject = Subject::Child(Box::new(child.clone()));
        page(&ChildPage {
            w: *w,
            frame: subject.frame(visitor, Tab::Other)?,
            path: subject.path(),
            focus: FocusForm::of(&subject.path(), std::iter::once(&child)),
            support: SupportForm::of(&child),
            news: News::of(visitor, &child, *w)?,
            runs: runs(pages.next().unwrap_or_default(), &catalogue, app.today(), *w),
            back,
            has_earlier: pages.next().is_some(),
            course: sets.collect(),
            start: child.start.map(|start| start.lesson),
        })
    };
    server.reporting.run(visitor.work(work)).await
}

async fn mark(
    State(server): State<Shared>,
    visitor: Visitor,
    Path((id, work)): Path<(LearnerId, AssignmentId)>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let child = app.managed_learner(by, &id)?;
        let catalogue = app.catalogue(by)?;
        let figures = app.learner_report(by, &child, Period::default(), w.language())?.figures;
        let own = figures.assignments.iter().find(|own| own.id == work);
        let own = own.ok_or_else(|| Error::from(Missing::Assignment(work.to_string())))?;
        let runs = runs(&app.marked_attempts(by, &child, &work)?, &catalogue, app.today(), *w);
        let subject = Subject::Child(Box::new(child));
        page(&MarkPage {
            w: *w,
            frame: subject.frame(visitor, Tab::Other)?,
            path: subject.path(),
            name: subject.name(),
            title: titles(&own.lessons, &own.titles, &catalogue, *w),
            when: w.say(&due(own.due, app.today())),
            chip: Chip::of(own, *w),
            is_own: !own.former,
            runs,
        })
    };
    server.reporting.run(visitor.work(work)).await
}

async fn start(visitor: Visitor, Path(id): Path<LearnerId>, Form(form): Form<StartForm>) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        app.set_start(by, &[app.learner(by, &id)?], form.lesson.as_ref())?;
        go_to(&format!("/children/{id}#started"))
    };
    visitor.work(work).await
}

impl ChildPage<'_> {
    fn starts_at(&self, lesson: &Lesson) -> bool {
        self.start.as_ref() == Some(&lesson.id)
    }
}
