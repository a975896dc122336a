//! Progress between two days, on the page and on paper, and the sheet for a teaching assistant.

use askama::Template;
use axum::extract::Path;
use axum::http::HeaderMap;
use axum_extra::extract::Query;

use super::papers::{ReportOptions, ReportQuery};
use crate::report::Format;
use crate::school::Name;
use crate::web::server::files::paper;
use crate::web::teacher::frame::{Frame, StaffPage, Tab};
use crate::web::teacher::subject::{PathIds, Subject};
use crate::web::{Answer, Guest, Routes, Visitor, Words, page, refused_form};

#[derive(Template)]
#[template(path = "teacher/progress/trend.html", config = "src/web/askama.toml")]
struct TrendPage {
    w: Words,
    frame: Frame,
    groups: Vec<Name>,
    is_of_a_class: bool,
    report: ReportQuery,
    /// The report itself, as HTML.
    article: String,
    refusal: Option<String>,
}

pub fn routes() -> Routes {
    let of_subject = |guest, visitor, headers, Path(ids): Path<PathIds>, asked| {
        show(guest, visitor, headers, Some(ids), asked)
    };
    Routes::new()
        .get("/classes/{class}/progress", of_subject)
        .get("/children/{learner}/progress", of_subject)
        .get("/school/progress", |guest, visitor, headers, asked| {
            show(guest, visitor, headers, None, asked)
        })
        .get("/classes/{class}/catch-up", catch_up)
}

/// With no ids it is the school's. A `format` takes it out of the page.
async fn show(
    guest: Guest,
    visitor: Visitor,
    headers: HeaderMap,
    ids: Option<PathIds>,
    Query(asked): Query<ReportQuery>,
) -> Answer {
    let named = guest.server.named_language;
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let subject = ids.map(|ids| Subject::of(visitor, &ids)).transpose()?;
        let whose = subject.as_ref().map(|subject| subject.audience(&asked.group)).transpose()?;
        let options = ReportOptions::read(visitor, &headers, &asked);
        let period = options.as_ref().map(|options| options.period).unwrap_or_default();
        if let (Some(whose), Ok(_), "handouts") = (&whose, &options, asked.format.as_str()) {
            return paper(*w, &app.trend_handouts(by, whose, period, (w.language(), named))?);
        }
        let trend = match &whose {
            Some(whose) => app.trend(by, whose, period, w.language(), &|_, _| ())?,
            None => app.school_trend(by, period, w.language(), &|_, _| ())?,
        };
        if let (Ok(options), Ok(_)) = (&options, asked.format.parse::<Format>()) {
            return options
                .deliver(&trend.figures.name, trend.written(options.format, options.page));
        }
        let mut form = TrendPage {
            w: *w,
            frame: subject.as_ref().map_or_else(
                || Frame::of(visitor, StaffPage::Progress),
                |it| it.frame(visitor, Tab::Progress),
            )?,
            groups: Vec::new(),
            is_of_a_class: false,
            report: asked,
            article: trend.article(),
            refusal: None,
        };
        if let Some(Subject::Class(class)) = &subject {
            form.groups.extend(app.groups(by, class)?.into_iter().map(|group| group.name));
            form.is_of_a_class = true;
        }
        match options {
            Ok(_) => page(&form),
            Err(why) => refused_form(why, *w, |refusal| TrendPage {
                refusal,
                article: String::new(),
                ..form
            }),
        }
    };
    guest.server.reporting.run(visitor.work(work)).await
}

async fn catch_up(
    guest: Guest,
    visitor: Visitor,
    Path(ids): Path<PathIds>,
    Query(asked): Query<ReportQuery>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let whose = Subject::of(visitor, &ids)?.audience(&asked.group)?;
        let Visitor { app, by, words } = visitor;
        paper(*words, &app.catch_up_sheet(by, &whose, words.language(), None)?)
    };
    guest.server.reporting.run(visitor.work(work)).await
}
