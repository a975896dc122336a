//! The pages on which grown-ups follow children's work and set more.

mod answers;
mod child;
mod facts;
mod finder;
mod focus;
mod live;
mod marks;
mod own_work;
mod parent;
mod question;
mod setting;
mod subject;
mod today;
mod trial;
mod work;

use chrono::{Datelike, Days, NaiveDate};

use super::{Failure, Routes, Visitor, Words};
use crate::lesson::{Catalogue, LessonId};
use crate::report::{ClassFigures, Period};
use crate::school::Class;
use crate::text::{Message, msg};

/// What is allowed for work, unless the teacher says otherwise.
const USUAL_TIME: Days = Days::new(7);

pub fn routes() -> Routes {
    [live::routes(), facts::routes(), work::routes(), setting::routes(), trial::routes()]
        .into_iter()
        .chain([child::routes(), parent::routes(), focus::routes()])
        .fold(today::routes(), Routes::and)
}

/// It reads every child's log, so it belongs in the lane for reports.
fn figures_of(
    Visitor { app, by, words }: &Visitor,
    class: &Class,
) -> Result<ClassFigures, Failure> {
    Ok(app.class_report(by, class, Period::default(), words.language(), &|_, _| ())?.figures)
}

/// A lesson that was removed goes by its id.
fn title(id: &LessonId, catalogue: &Catalogue, w: Words) -> String {
    catalogue.get(id).map_or(id.as_str(), |lesson| lesson.title(w.language())).to_owned()
}

/// A whole set goes by its own name, and any other long list by its first lesson.
fn titles(ids: &[LessonId], titles: &[String], catalogue: &Catalogue, w: Words) -> String {
    let [first, rest @ ..] = titles else { return String::new() };
    if rest.is_empty() {
        return first.clone();
    }
    let mut sets = catalogue.sets().into_iter().filter(|(set, _)| set.is_some());
    match sets.find(|(_, lessons)| lessons.iter().map(|lesson| &lesson.id).eq(ids)) {
        Some((set, _)) => w.say(&Catalogue::set_title(set, w.0)),
        None => w.say(&msg!("work-and-more", title = first.as_str(), count = rest.len())),
    }
}

/// "15 Jan", with the year if it is far from today.
fn short_day(day: NaiveDate, today: NaiveDate) -> Message {
    let month = msg!("report-month", month = day.month());
    let year =
        ((day - today).num_days().abs() > 180).then(|| Message::verbatim(day.year().to_string()));
    Message::joined([Message::verbatim(day.day()), month].into_iter().chain(year))
}
