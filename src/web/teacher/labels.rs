//! Short names for lessons and days.

use chrono::{Datelike, NaiveDate};

use crate::lesson::{Catalogue, LessonId};
use crate::text::{Message, msg};
use crate::web::Words;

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
        Some((set, _)) => w.say(&Catalogue::set_title(set, w.voice)),
        None => w.say(&msg!("work-and-more", title = first.as_str(), count = rest.len())),
    }
}

/// "15 Jan", with the year if it is far from today.
pub fn short_day(day: NaiveDate, today: NaiveDate) -> Message {
    let mut parts = vec![Message::verbatim(day.day()), msg!("report-month", month = day.month())];
    if (day - today).num_days().abs() > 180 {
        parts.push(Message::verbatim(day.year().to_string()));
    }
    Message::joined(parts)
}

pub fn due(day: Option<NaiveDate>, today: NaiveDate) -> Message {
    day.map_or(msg!("work-no-date"), |day| msg!("work-due", day = short_day(day, today)))
}
