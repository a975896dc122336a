//! How children are getting on.

pub mod answers;
pub mod child;
pub mod facts;
pub mod focus;
pub mod goal;
pub mod live;
pub mod marks;
pub mod news;
pub mod papers;
pub mod question;
pub mod support;
pub mod today;
pub mod trend;

use serde::Deserialize;

use crate::report::{ClassFigures, Period};
use crate::school::Class;
use crate::web::{Failure, Routes, Visitor};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Paging {
    /// Pages are counted back from the latest work.
    back: usize,
}

pub fn routes() -> Routes {
    today::routes()
        .and(live::routes())
        .and(facts::routes())
        .and(child::routes())
        .and(focus::routes())
        .and(support::routes())
        .and(goal::routes())
        .and(trend::routes())
        .and(papers::routes())
}

/// It reads every child's log, so it belongs in the queue for reports.
fn figures_of(visitor: &Visitor, class: &Class) -> Result<ClassFigures, Failure> {
    let Visitor { app, by, words } = visitor;
    Ok(app.class_report(by, class, Period::default(), words.language(), &|_, _| ())?.figures)
}
