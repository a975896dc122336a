//! A report for a spreadsheet: one row for each learner.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{Report, Separator};
use crate::fact::Fact;
use crate::progress::Topic;
use crate::report::figures::trend::{Comparison, ThenAndNow, Trend, TrendPoint};
use crate::report::figures::{
    AssignmentFigures, ClassFigures, GameResults, LearnerFigures, LessonFigures, Markbook,
    ReportedState, Scope,
};
use crate::text::{Arg, Message, Voice, msg};

type Rows = Vec<Vec<Message>>;

pub fn written(report: Report<'_>, scope: Scope<'_>, separator: Separator) -> String {
    let rows = match report {
        Report::Learner(one) => {
            let lessons: Vec<_> = one.lessons.iter().collect();
            vec![head(&lessons), row(one, &lessons)]
        }
        Report::Class(class) => of_class(class),
        Report::Markbook(book) => of_markbook(book),
        Report::Trend(trend) => of_trend(trend),
    };
    // Excel reads UTF-8 only after a byte-order mark.
    let mut writer = WriterBuilder::new()
        .delimiter(separator.byte())
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{FEFF}"));
    let voice = Voice::new(scope.language);
    for cells in rows {
        let cells = cells.iter().map(|cell| no_formula(voice.say(cell)));
        writer.write_record(cells).expect("the rows are of one length");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes any write")).into_owned()
}

/// The figures, then the lessons, then a column for each assignment.
fn of_class(class: &ClassFigures) -> Rows {
    let lessons = class.lessons_tried();
    let book = &class.markbook;
    let mut head = head(&lessons);
    head.extend(book.columns.iter().map(|column| column.heading()));
    let rows = class.learners.iter().zip(&book.rows).map(|(learner, marks)| {
        let marks =
            marks.marks.iter().map(|own| own.as_ref().map_or_else(blank, |own| own.in_words()));
        row(learner, &lessons).into_iter().chain(marks).collect()
    });
    let unread = class.unreadable.iter().map(|unread| {
        let mut row = vec![blank(); head.len()];
        row[0] = Message::verbatim(&unread.label);
        row[COLUMNS.len() - 1] = Message::verbatim(unread.message.as_str());
        row
    });
    [head.clone()].into_iter().chain(rows).chain(unread).collect()
}

/// Four columns for each assignment, so that its numbers can be added up.
fn of_markbook(book: &Markbook) -> Rows {
    let mut head = vec![msg!("report-column-name")];
    for column in &book.columns {
        let what = column.heading();
        let numbers = [
            msg!("report-column-puzzles"),
            msg!("report-column-rate"),
            msg!("report-column-shown"),
        ];
        head.push(what.clone());
        head.extend(
            numbers.map(|part| msg!("report-markbook-part", what = what.clone(), part = part)),
        );
    }
    let cells = |own: &Option<AssignmentFigures>| {
        let Some(own) = own else { return [(); 4].map(|()| blank()) };
        let [attempts, first_try, shown] =
            [own.mark.attempts, own.mark.first_try, own.mark.shown].map(Message::verbatim);
        [own.status_in_words(), attempts, first_try, shown]
    };
    let rows = book.rows.iter().map(|row| {
        let name = Message::verbatim(row.label.as_str());
        [name].into_iter().chain(row.marks.iter().flat_map(cells)).collect()
    });
    [head].into_iter().chain(rows).collect()
}

/// A row for the whole, and then one for each part.
fn of_trend(trend: &Trend) -> Rows {
    let then_and_now = |what: Message| {
        [
            msg!("progress-column-then", what = what.clone()),
            msg!("progress-column-now", what = what),
        ]
    };
    let mut head = vec![
        msg!("report-column-name"),
        msg!("report-column-since"),
        msg!("report-column-until"),
        msg!("report-column-learners"),
        msg!("progress-counted"),
        msg!("report-column-days"),
        msg!("report-column-minutes"),
    ];
    head.extend(
        [msg!("progress-fluent"), msg!("progress-once-hard")].into_iter().flat_map(then_and_now),
    );
    head.extend(Topic::ALL.into_iter().flat_map(|kind| then_and_now(kind.check_title())));
    head.extend(trend.weeks.iter().map(|point| {
        msg!("report-markbook-part", what = msg!("progress-fluent"), part = point.day.to_string())
    }));
    let row = |name: &str, figures: &Comparison, weeks: &[TrendPoint]| {
        let both = |change: Option<ThenAndNow>| [change.map(|it| it.then), change.map(|it| it.now)];
        let check = |kind| match figures.check(kind) {
            Some(check) if check.scores.is_none() => [None, Some(check.latest)],
            check => both(check.and_then(|check| check.scores)),
        };
        let mut numbers =
            [figures.children, figures.counted, figures.days, figures.minutes].map(Some).to_vec();
        numbers.extend([figures.fluent, figures.learnt].into_iter().flat_map(both));
        numbers.extend(Topic::ALL.into_iter().flat_map(check));
        numbers.extend((0..trend.weeks.len()).map(|at| weeks.get(at).map(|point| point.fluent)));
        let texts =
            [name.to_owned(), trend.then.to_string(), trend.now.to_string()].map(Message::verbatim);
        texts
            .into_iter()
            .chain(numbers.into_iter().map(|number| Message::verbatim(or_blank(number))))
            .collect()
    };
    let parts = trend.parts.iter().map(|part| row(&part.name, &part.figures, &part.weeks));
    [head, row(&trend.name, &trend.whole, &trend.weeks)].into_iter().chain(parts).collect()
}

fn head(lessons: &[&LessonFigures]) -> Vec<Message> {
    let titles = lessons.iter().map(|lesson| Message::verbatim(lesson.title.as_str()));
    COLUMNS.iter().map(|(heading, _)| heading()).chain(titles).collect()
}

fn blank() -> Message {
    Message::verbatim("")
}

type CsvColumn = (fn() -> Message, fn(&LearnerFigures) -> Arg);

/// The name is first and the note last.
const COLUMNS: &[CsvColumn] = &[
    (|| msg!("report-column-name"), |own| own.label.as_str().into()),
    (|| msg!("report-column-since"), |own| or_blank(own.period.since().or(own.activity.first_day))),
    (|| msg!("report-column-until"), |own| or_blank(own.period.until().or(own.activity.last_day))),
    (|| msg!("report-column-puzzles"), |own| own.activity.tally.attempts.into()),
    (|| msg!("report-column-rate"), |own| own.activity.tally.first_try.into()),
    (|| msg!("report-column-percent"), |own| or_blank(own.activity.tally.percent())),
    (|| msg!("report-column-days"), |own| own.activity.days.into()),
    (|| msg!("report-column-minutes"), |own| own.activity.minutes.into()),
    (|| msg!("report-column-hints"), |own| own.activity.hints.into()),
    (|| msg!("report-column-mastered"), |own| own.mastered().count().into()),
    (|| msg!("report-column-stars"), |own| own.stars.into()),
    (|| msg!("report-column-weak-facts"), |own| facts(own.weakest())),
    (|| msg!("report-column-slip"), commonest_slip),
    (|| msg!("report-column-games"), |own| games(own, GameResults::finished)),
    (|| msg!("report-column-games-won"), |own| games(own, |results| results.won)),
    (|| msg!("report-column-assignments"), |own| own.assignments.len().into()),
    (|| msg!("report-column-done"), |own| assignments(own, AssignmentFigures::is_done)),
    (|| msg!("report-column-overdue"), |own| assignments(own, AssignmentFigures::is_overdue)),
    (|| msg!("report-column-slow-facts"), |own| facts(own.slowest())),
    (|| msg!("report-column-fluent"), |own| own.facts_that_are(ReportedState::Secure).len().into()),
    (|| msg!("report-column-faded"), |own| own.facts_that_are(ReportedState::Faded).len().into()),
    (|| msg!("report-column-check"), latest_check),
    (|| msg!("report-column-score"), |own| or_blank(own.checks.last().map(|it| it.score.score))),
    (
        || msg!("report-column-seconds"),
        |own| or_blank(own.checks.last().map(|it| it.score.seconds)),
    ),
    (|| msg!("report-column-note"), note),
];

fn row(learner: &LearnerFigures, lessons: &[&LessonFigures]) -> Vec<Message> {
    let states = lessons.iter().map(|lesson| learner.lesson_state(&lesson.id).of_lesson());
    COLUMNS.iter().map(|(_, cell)| Message::verbatim(cell(learner))).chain(states).collect()
}

fn or_blank(value: Option<impl ToString>) -> Arg {
    value.map(|value| value.to_string()).unwrap_or_default().into()
}

fn latest_check(learner: &LearnerFigures) -> Arg {
    let kind = learner.checks.last().map(|check| check.score.kind);
    Arg::list(kind.map(|kind| msg!("check-title", kind = kind.to_string())))
}

fn facts(facts: impl Iterator<Item = Fact>) -> Arg {
    let facts = facts.map(|fact| fact.to_string().replace('*', "×").replace(' ', ""));
    facts.collect::<Vec<_>>().join(" ").into()
}

fn commonest_slip(learner: &LearnerFigures) -> Arg {
    let slips = learner.mistakes.commonest_slips();
    Arg::list(slips.first().map(|(slip, _)| msg!("report-slip", slip = slip.code())))
}

fn games(learner: &LearnerFigures, count: fn(&GameResults) -> usize) -> Arg {
    learner.activity.games.iter().map(count).sum::<usize>().into()
}

fn assignments(learner: &LearnerFigures, counts: fn(&AssignmentFigures) -> bool) -> Arg {
    learner.assignments.iter().filter(|assignment| counts(assignment)).count().into()
}

fn note(learner: &LearnerFigures) -> Arg {
    let simulated = learner.simulated.then(|| msg!("report-simulated"));
    let warnings = learner.warnings.iter().map(|warning| Message::verbatim(warning.as_str()));
    Arg::Sentences(simulated.into_iter().chain(warnings).collect())
}

/// A spreadsheet runs a cell that starts like a formula. One that splits at another separator also
/// finds cells inside ours, so each of those is made text too.
fn no_formula(cell: String) -> String {
    let mut safe = String::with_capacity(cell.len());
    let mut at_start = true;
    for c in cell.chars() {
        if at_start && "=+-@＝＋－＠".contains(c) {
            safe.push('\'');
        }
        at_start = matches!(c, ',' | ';') || (at_start && (c.is_whitespace() || c == '"'));
        safe.push(c);
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::no_formula;

    #[test]
    fn only_what_could_start_a_formula_is_changed() {
        for (cell, safe) in [
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", " '@SUM(A1)"),
            ("＝1", "'＝1"),
            ("Ann;-2", "Ann;'-2"),
            ("Smith, Mary-Jo", "Smith, Mary-Jo"),
            ("2027-03-15", "2027-03-15"),
        ] {
            assert_eq!(no_formula(cell.to_owned()), safe);
        }
    }
}
