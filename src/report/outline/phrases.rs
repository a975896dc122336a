//! Wording that a learner's report and a class's share.

use chrono::{Datelike, NaiveDate};

use super::{FactCell, FactTable, Outline, Section};
use crate::fact::{Fact, Operation};
use crate::lesson::{Catalogue, LessonId};
use crate::report::figures::{Example, LearnerFigures, LessonFigures, Scope, Tally};
use crate::text::{Arg, Language, Message, msg};
use crate::twelve::slip::SlipKind;

/// Names in one sentence.
const NAMES_LISTED: usize = 40;

/// The times that a figure can cover.
pub struct Times {
    /// The period, for counts.
    pub during: Message,
    /// Everything up to its end, for mastery and facts.
    pub so_far: Message,
    /// For assignments.
    pub today: Message,
}

impl Times {
    /// An open period runs from the first day of work to today.
    pub fn new(
        scope: Scope<'_>,
        first_day: Option<NaiveDate>,
        last_day: Option<NaiveDate>,
    ) -> Self {
        let since = scope.period.since().or(first_day);
        let latest = last_day.max(since).map_or(scope.today, |day| day.max(scope.today));
        let until = scope.period.until().unwrap_or(latest);
        let so_far = msg!("report-so-far", until = Message::date(until));
        let during = match since {
            None => so_far.clone(),
            Some(since) if since == until => Message::date(since),
            Some(since) => {
                msg!("report-period", since = Message::date(since), until = Message::date(until))
            }
        };
        Self { during, so_far, today: msg!("report-as-of", today = Message::date(scope.today)) }
    }

    pub fn outline(
        self,
        title: Message,
        simulated: bool,
        warnings: impl IntoIterator<Item = Message>,
        sections: Vec<Section>,
    ) -> Outline {
        let simulated = simulated.then(|| msg!("report-simulated"));
        Outline {
            title,
            period: self.during,
            notices: simulated.into_iter().chain(warnings).collect(),
            sections,
            is_for_home: false,
            is_one_page: false,
            footer: msg!("report-footer"),
        }
    }
}

pub fn short_date(day: NaiveDate) -> Message {
    Message::joined([Message::verbatim(day.day()), msg!("report-month", month = day.month())])
}

pub fn fact(fact: Fact) -> Arg {
    Arg::math(fact)
}

pub fn facts(facts: &[Fact], most: usize) -> Arg {
    some_of(facts.iter().copied().map(fact), most)
}

pub fn titles<'a>(lessons: impl IntoIterator<Item = &'a LessonFigures>, most: usize) -> Arg {
    some_of(lessons.into_iter().map(|lesson| quoted(&lesson.title)), most)
}

pub fn label(learner: &LearnerFigures) -> Message {
    Message::verbatim(learner.label.as_str())
}

/// `None` for nobody.
pub fn names<'a>(learners: impl Iterator<Item = &'a LearnerFigures>) -> Option<Message> {
    labels(learners.map(|learner| learner.label.as_str()))
}

pub fn labels<'a>(labels: impl Iterator<Item = &'a str>) -> Option<Message> {
    let names: Vec<_> = labels.collect();
    (!names.is_empty()).then(|| Message::verbatim(some_of(names, NAMES_LISTED)))
}

/// A lesson that was removed goes by its id.
pub fn title(id: &LessonId, catalogue: &Catalogue, language: Language) -> Message {
    quoted(catalogue.get(id).map_or(id.as_str(), |lesson| lesson.title(language)))
}

pub fn quoted(title: &str) -> Message {
    msg!("report-quoted", title = title)
}

/// "a, b and 5 more". One more would take as much room as naming it.
pub fn some_of<T: Into<Arg>>(items: impl IntoIterator<Item = T>, most: usize) -> Arg {
    let mut items: Vec<Arg> = items.into_iter().map(Into::into).collect();
    if items.len().saturating_sub(most) > 1 {
        let more = items.split_off(most).len();
        items.push(msg!("report-more", count = more).into());
    }
    Arg::List(items)
}

pub fn percent(tally: Tally) -> Option<Message> {
    tally.percent().map(|percent| msg!("report-percent", percent = percent))
}

pub fn slip(slip: SlipKind) -> Message {
    msg!("report-slip", slip = slip.code())
}

pub fn example(example: &Example) -> Message {
    msg!(
        "report-slip-example",
        sum = Arg::math(crate::text::printable(&example.sum)),
        said = Arg::math(example.said),
        makes = Arg::math(example.makes)
    )
}

pub fn number(count: impl Into<Arg>) -> Option<Message> {
    Some(Message::verbatim(count))
}

pub fn fact_table(operation: Operation, cell: impl Fn(Fact) -> FactCell) -> FactTable {
    let numbers = 1..=operation.largest();
    let row = |a| numbers.clone().filter_map(|b| Fact::new(a, operation, b)).map(&cell).collect();
    let sign = if operation == Operation::Times { '×' } else { '+' };
    FactTable { sign, rows: numbers.clone().map(row).collect(), in_words: Vec::new() }
}
