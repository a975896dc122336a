//! Reports to print, to hand out, or to open in a spreadsheet.

use askama::Template;
use axum::extract::Path;
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::{HeaderMap, StatusCode};
use axum_extra::extract::Query;
use serde::Deserialize;
use strum::{Display, VariantArray};

use crate::app::Error;
use crate::report::{Format, Page, Period, Separator};
use crate::school::{Class, ClassId, Looking, Profile, read_date};
use crate::text::Style;
use crate::web::server::files::{download, paper, temp_file_failure, zip_download};
use crate::web::teacher::frame::{Frame, Tab};
use crate::web::teacher::refusals::unfit;
use crate::web::{Answer, Failure, Guest, Routes, Visitor, Words, filled, page, refused_form};

const TEXT_WIDTH: usize = 79;

#[derive(Template)]
#[template(path = "teacher/progress/papers.html", config = "src/web/askama.toml")]
struct PapersPage {
    w: Words,
    frame: Frame,
    report: ReportQuery,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ReportQuery {
    what: ClassReport,
    pub since: String,
    pub until: String,
    pub format: String,
    /// Empty for the whole class.
    pub group: String,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
enum ClassReport {
    #[default]
    Handouts,
    Each,
    Class,
    Markbook,
}

/// What is asked of any report.
#[derive(Clone, Copy)]
pub struct ReportOptions {
    pub period: Period,
    pub format: Format,
    pub page: Page,
    words: Words,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/classes/{class}/handouts", show)
        .get("/classes/{class}/paper", class_report)
        .get("/classes/{class}/markbook.csv", |guest, visitor, headers, class, Query(asked)| {
            let asked =
                ReportQuery { what: ClassReport::Markbook, format: "csv".to_owned(), ..asked };
            class_report(guest, visitor, headers, class, Query(asked))
        })
        .get("/classes/{class}/years/{year}", earlier_year)
}

impl PapersPage {
    fn of(visitor: &Visitor, class: &Class, report: ReportQuery) -> Result<Self, Failure> {
        let frame = Frame::of_class(visitor, class, Tab::Other)?;
        Ok(Self { w: visitor.words, frame, report, refusal: None })
    }
}

impl ReportOptions {
    /// The browser's region says where its spreadsheet splits a row.
    pub fn read(
        visitor: &Visitor,
        headers: &HeaderMap,
        asked: &ReportQuery,
    ) -> Result<Self, Error> {
        let today = visitor.app.today();
        let day =
            |typed| filled(typed).map(|typed| read_date(typed, today, Looking::Back)).transpose();
        let period = day(&asked.since).and_then(|since| Period::new(since, day(&asked.until)?));
        let locales = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let locale = locales.unwrap_or_default().split([',', ';']).next().unwrap_or_default();
        let separator = Separator::of_locale(locale);
        Ok(Self {
            period: period.map_err(unfit)?,
            format: asked.format.parse().unwrap_or(Format::Html),
            page: Page { style: Style::Symbols, width: TEXT_WIDTH, separator },
            words: visitor.words,
        })
    }

    pub fn deliver(&self, stem: &str, written: String) -> Answer {
        let media_type = match self.format {
            Format::Html => return paper(self.words, &written),
            Format::Csv => "text/csv; charset=utf-8",
            Format::Text => "text/plain; charset=utf-8",
            Format::Json => "application/json",
        };
        download(&format!("{stem}.{}", self.format.extension()), media_type, written)
    }
}

async fn show(visitor: Visitor, Path(id): Path<ClassId>) -> Answer {
    let work = move |visitor: &Visitor| {
        page(&PapersPage::of(
            visitor,
            &visitor.app.class(&visitor.by, &id)?,
            ReportQuery::default(),
        )?)
    };
    visitor.work(work).await
}

/// The markbook of children who have moved up. Years count from 1, the oldest.
async fn earlier_year(
    guest: Guest,
    visitor: Visitor,
    headers: HeaderMap,
    Path((id, number)): Path<(ClassId, usize)>,
    Query(asked): Query<ReportQuery>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words } = visitor;
        let class = app.class(by, &id)?;
        let options = ReportOptions::read(visitor, &headers, &asked)?;
        let year = number.checked_sub(1).and_then(|at| class.years().get(at).copied());
        let year = year.ok_or_else(|| Failure::of_status(StatusCode::NOT_FOUND))?;
        let book = app.markbook_of_year(by, &class, year, words.language())?;
        let stem = format!("{} {}", class.name, year.ended.date_naive());
        options.deliver(&stem, book.written(options.format, options.page))
    };
    guest.server.reporting.run(visitor.work(work)).await
}

async fn class_report(
    guest: Guest,
    visitor: Visitor,
    headers: HeaderMap,
    Path(id): Path<ClassId>,
    Query(asked): Query<ReportQuery>,
) -> Answer {
    let named = guest.server.named_language;
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words } = visitor;
        let class = app.class(by, &id)?;
        let usual = words.language();
        let options = match ReportOptions::read(visitor, &headers, &asked) {
            Ok(options) => options,
            Err(why) => {
                let form = PapersPage::of(visitor, &class, asked)?;
                return refused_form(why, *words, |refusal| PapersPage { refusal, ..form });
            }
        };
        let ReportOptions { period, format, page, .. } = options;
        let stem = class.name.as_str();
        let no_progress = &|_, _| ();
        let whole = || app.class_report(by, &class, period, usual, no_progress);
        match asked.what {
            ClassReport::Class => options.deliver(stem, whole()?.written(format, page)),
            ClassReport::Markbook => {
                options.deliver(stem, whole()?.markbook().written(format, page))
            }
            ClassReport::Handouts if format == Format::Html => paper(
                *words,
                &app.handouts_to_print(by, &class, period, (usual, named), no_progress)?,
            ),
            ClassReport::Handouts | ClassReport::Each => {
                let language_of = |child: &Profile| named.or(child.language()).unwrap_or(usual);
                let reports = app.handouts(by, &class, period, language_of, no_progress)?;
                let labels = reports.iter().map(|report| report.figures.label.clone()).collect();
                zip_download(stem, format, labels, |at, file| {
                    let written = reports[at].written(format, page);
                    file.write_all(written.as_bytes()).map_err(temp_file_failure)
                })
            }
        }
    };
    guest.server.reporting.run(visitor.work(work)).await
}
