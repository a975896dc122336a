//! Reports in JSON, for whoever may see them.

use axum::extract::{Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;

use super::{Answer, Routes, Shared, Visitor};
use crate::app::Missing;
use crate::report::{Format, Page, Period, Separator};
use crate::school::{LearnerId, Name};
use crate::text::Style;

/// Only a report in text or CSV has use for it.
const ANY_PAGE: Page = Page { style: Style::Symbols, width: 80, separator: Separator::Comma };

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/learners/{learner}/report", learner_report)
        .get("/api/classes/{name}/report", class_report)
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
