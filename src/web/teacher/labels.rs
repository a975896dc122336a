//! Short names for lessons and days, and the figures that several pages show.

use chrono::{Datelike, Days, NaiveDate};

use crate::lesson::{Catalogue, LessonId};
use crate::report::{ClassFigures, Period};
use crate::school::Class;
use crate::text::{Message, msg};
use crate::web::{Failure, Visitor, Words};

/// What is allowed for work, unless the teacher says otherwise.
pub const USUAL_TIME: Days = Days::new(7);

/// It reads every child's log, so it belongs in the queue for reports.
pub fn figures_of(
    Visitor { app, by, words }: &Visitor,
    class: &Class,
) -> Result<ClassFigures, Failure> {
    Ok(app.class_report(by, class, Period::default(), words.language(), &|_, _| ())?.figures)
}

/// A lesson that was removed goes by its id.
pub fn title(id: &LessonId, catalogue: &Catalogue, w: Words) -> String {
    catalogue.get(id).map_or(id.as_str(), |lesson| lesson.title(w.language())).to_owned()
}

/// A whole set goes by its own name, and any other long list by its first lesson.
pub fn titles(ids: &[LessonId], titles: &[String], catalogue: &Catalogue, w: Words) -> String {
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
pub fn short_day(day: NaiveDate, today: NaiveDate) -> Message {
    let month = msg!("report-month", month = day.month());
    let year =
        ((day - today).num_days().abs() > 180).then(|| Message::verbatim(day.year().to_string()));
    Message::joined([Message::verbatim(day.day()), month].into_iter().chain(year))
}
