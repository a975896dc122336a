//! The routes that speak JSON: sittings and reports.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde::Deserialize;

use super::{Answer, Routes, Shared, Visitor};
use crate::app::{LessonSource, Missing, NewSitting, Purpose, SentLine};
use crate::progress::Topic;
use crate::report::{Format, Page, Period, Separator};
use crate::school::{LearnerId, Name};
use crate::text::Style;

/// Only a report in text or CSV has use for it.
const ANY_PAGE: Page = Page { style: Style::Symbols, width: 80, separator: Separator::Comma };

#[derive(Deserialize)]
struct Start {
    lesson: Option<String>,
    count: Option<u32>,
    seed: Option<u64>,
    placement: Option<bool>,
    age: Option<i64>,
    round: Option<bool>,
    check: Option<Topic>,
    seconds: Option<u32>,
}

#[derive(Deserialize)]
pub struct Line {
    step: u64,
    line: String,
    /// A script's clock gives fractions.
    millis: Option<f64>,
}

impl Line {
    pub fn to<'a>(&'a self, sitting: &'a str) -> SentLine<'a> {
        let millis = self.millis.filter(|millis| *millis >= 0.0).map(|millis| millis as u64);
        SentLine { sitting, step: self.step, line: &self.line, millis }
    }
}

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/sittings", start)
        .post("/api/sittings/{sitting}/lines", line)
        .get("/api/sittings/current", current)
        .get("/api/learners/{learner}/report", learner_report)
        .get("/api/classes/{name}/report", class_report)
}

async fn start(visitor: Visitor, Json(start): Json<Start>) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let purpose = match &start {
            Start { lesson: Some(id), .. } => {
                Purpose::Lesson(app.find_lesson(by, LessonSource::Id(id))?)
            }
            Start { placement: Some(true), .. } => Purpose::Placement { age: start.age },
            Start { round: Some(true), .. } => Purpose::Round,
            Start { check: Some(kind), .. } => {
                Purpose::Check { kind: *kind, seconds: start.seconds }
            }
            _ => Purpose::Course,
        };
        let Start { count, seed, .. } = start;
        let new = NewSitting { purpose, count, seed, language: words.language() };
        Ok(Json(app.open_sitting(by, new)?).into_response())
    };
    visitor.work(work).await
}

async fn line(visitor: Visitor, Path(sitting): Path<String>, Json(sent): Json<Line>) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let reply = app.send_line(by, sent.to(&sitting), words.language())?;
        Ok(Json(reply).into_response())
    };
    visitor.work(work).await
}

async fn current(visitor: Visitor) -> Answer {
    let work = |Visitor { app, by, words }: &Visitor| {
        Ok(Json(app.current_sitting(by, words.language())?).into_response())
    };
    visitor.work(work).await
}

async fn learner_report(
    State(server): State<Shared>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let name = Name::new(&id)?;
        let unknown = |_| crate::app::Error::from(Missing::Learner { name, closest: None });
        let learner = app.learner(by, &LearnerId::try_from(id).map_err(unknown)?)?;
        let report = app.learner_report(by, &learner, Period::default(), words.language())?;
        json_text(report.written(Format::Json, ANY_PAGE))
    };
    server.reporting.run(visitor.work(work)).await
}

async fn class_report(
    State(server): State<Shared>,
    visitor: Visitor,
    Path(name): Path<String>,
) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let class = app.find_class(by, &Name::new(&name)?)?;
        let report =
            app.class_report(by, &class, Period::default(), words.language(), &|_, _| ())?;
        json_text(report.written(Format::Json, ANY_PAGE))
    };
    server.reporting.run(visitor.work(work)).await
}

fn json_text(json: String) -> Answer {
    Ok(([(CONTENT_TYPE, "application/json")], json).into_response())
}
