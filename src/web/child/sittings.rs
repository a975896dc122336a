//! A sitting's routes in JSON, for a child and for a grown-up's trial.

use axum::Json;
use axum::extract::Path;
use axum::response::IntoResponse;
use serde::Deserialize;

use crate::app::{LessonSource, NewSitting, Purpose, SentLine, WhichSitting};
use crate::progress::Topic;
use crate::web::{Answer, Routes, Visitor};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SittingWanted {
    lesson: Option<String>,
    count: Option<u32>,
    seed: Option<u64>,
    placement: Option<bool>,
    age: Option<i64>,
    round: Option<bool>,
    ladder: Option<bool>,
    check: Option<Topic>,
    seconds: Option<u32>,
    /// Goes on with such a sitting, if one is under way.
    resume: Option<bool>,
    /// The id of the sitting that this tab has left. Play goes on with any other.
    left: Option<String>,
    /// A child is answering in person, who is then taught before a teacher's written-out puzzles too.
    attended: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SittingLine {
    step: u64,
    line: String,
    /// The thinking time. A script's clock gives fractions.
    millis: Option<f64>,
}

/// The lesson is there only for a trial.
#[derive(Deserialize)]
struct SittingPath {
    lesson: Option<String>,
    #[serde(default, alias = "trial")]
    sitting: String,
}

impl SittingPath {
    fn which(&self) -> WhichSitting<'_> {
        self.lesson.as_deref().map_or(WhichSitting::Own, WhichSitting::Trial)
    }
}

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/sittings", start)
        .post("/api/sittings/{sitting}/lines", line)
        .get("/api/sittings/current", current)
        .post("/api/trials/{lesson}", start_trial)
        .post("/api/trials/{lesson}/{trial}/lines", line)
        .get("/api/trials/{lesson}/current", current)
}

async fn start(visitor: Visitor, Json(wanted): Json<SittingWanted>) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let SittingWanted { count, seed, age, seconds, resume, .. } = wanted;
        let purpose = match &wanted {
            SittingWanted { lesson: Some(id), .. } => {
                Purpose::Lesson(app.find_lesson(by, LessonSource::Id(id))?)
            }
            SittingWanted { placement: Some(true), .. } => Purpose::Placement { age },
            SittingWanted { round: Some(true), .. } => Purpose::Round,
            SittingWanted { ladder: Some(true), .. } => Purpose::Ladder,
            SittingWanted { check: Some(kind), .. } => Purpose::Check { kind: *kind, seconds },
            _ => Purpose::Course,
        };
        let is_attended = wanted.attended == Some(true);
        let new = NewSitting { purpose, count, seed, language: words.language(), is_attended };
        let reply = if resume == Some(true) {
            app.resume_or_open_sitting(by, new, wanted.left.as_deref())?
        } else {
            app.open_sitting(by, new)?
        };
        Ok(Json(reply).into_response())
    };
    visitor.work(work).await
}

async fn start_trial(visitor: Visitor, Path(lesson): Path<String>) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        Ok(Json(app.open_trial(by, &lesson, words.language())?).into_response())
    };
    visitor.work(work).await
}

async fn line(
    visitor: Visitor,
    Path(path): Path<SittingPath>,
    Json(body): Json<SittingLine>,
) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let sent = SentLine { id: &path.sitting, step: body.step, line: &body.line };
        let millis = body.millis.filter(|millis| *millis >= 0.0).map(|millis| millis as u64);
        Ok(Json(app.send_line(by, path.which(), sent, millis, words.language())?).into_response())
    };
    visitor.work(work).await
}

async fn current(visitor: Visitor, Path(path): Path<SittingPath>) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        Ok(Json(app.current_sitting(by, path.which())?).into_response())
    };
    visitor.work(work).await
}
