//! The assignments of a learner, and a class's markbook.

use std::ops::Range;

use super::phrases::{self, Times};
use super::{Element, Outline, ReportTable, Section};
use crate::report::figures::{AssignmentFigures, MarkColumn, Markbook, Scope};
use crate::school::AssignmentStatus;
use crate::text::{Message, msg};

/// A class's report has the latest assignments. The markbook by itself has them all.
const LATEST: usize = 8;
const SIDE_BY_SIDE: usize = 4;

pub fn of_learner(assignments: &[&AssignmentFigures]) -> Option<Vec<Element>> {
    assignments.first()?;
    let row = |own: &&AssignmentFigures| {
        vec![
            Some(titles(&own.titles)),
            own.due.map(Message::date),
            Some(own.progress_in_words()),
            own.mark_in_figures(),
            phrases::number(own.mark.shown).filter(|_| own.mark.shown > 0),
        ]
    };
    let head = vec![
        msg!("report-column-lessons"),
        msg!("report-column-due"),
        msg!("report-column-status"),
        msg!("report-column-rate"),
        msg!("report-column-shown"),
    ];
    Some(vec![Element::Table(ReportTable { head, rows: assignments.iter().map(row).collect() })])
}

/// The latest first, each with the names of those who have not finished.
pub fn of_class(book: &Markbook, scope: Scope<'_>) -> Option<Vec<Element>> {
    let point = |at: usize| {
        let column = &book.columns[at];
        let marks = book.rows.iter().filter_map(|row| Some((row, row.marks[at].as_ref()?)));
        let (excused, owed): (Vec<_>, Vec<_>) = marks.partition(|(_, own)| own.is_excused());
        let named = |fits: fn(&AssignmentFigures) -> bool| {
            let fitting = owed.iter().chain(&excused).filter(|(_, own)| fits(own));
            phrases::labels(fitting.map(|(row, _)| row.label.as_str()))
        };
        let done = owed.iter().filter(|(_, own)| own.is_done()).count();
        let sentences = [
            column.due.map(|due| {
                if due < scope.today {
                    msg!("report-was-due", due = Message::date(due))
                } else {
                    msg!("report-due", due = Message::date(due))
                }
            }),
            Some(msg!("report-done-by", done = done, count = owed.len())),
            phrases::percent(owed.iter().map(|(_, own)| own.tally()).sum())
                .map(|rate| msg!("report-done-how", rate = rate)),
            named(|own| own.status == AssignmentStatus::DoneLate)
                .map(|names| msg!("report-done-late-by", names = names)),
            named(|own| own.is_left() && own.worked > 0)
                .map(|names| msg!("report-begun-by", names = names)),
            named(AssignmentFigures::is_only_skipped)
                .map(|names| msg!("report-skipped-by", names = names)),
            named(|own| own.is_left() && own.worked == 0 && own.mark.skipped == 0)
                .map(|names| msg!("report-not-begun-by", names = names)),
            named(AssignmentFigures::is_excused)
                .map(|names| msg!("report-excused-by", names = names)),
        ];
        let titles = titles(&column.titles);
        (titles, Message::joined(sentences.into_iter().flatten()))
    };
    let points: Vec<_> =
        latest(book).rev().filter(|at| !book.columns[*at].former).map(point).collect();
    (!points.is_empty()).then(|| vec![Element::Points(points)])
}

pub fn latest_marks(book: &Markbook) -> Option<Vec<Element>> {
    book.columns.first()?;
    let earlier = latest(book).start;
    let more = (earlier > 0).then(|| Element::Text(msg!("report-markbook-more", count = earlier)));
    Some(marks(book, latest(book)).into_iter().chain(more).collect())
}

pub fn of_markbook(book: &Markbook, scope: Scope<'_>) -> Outline {
    let times = Times::new(scope, book.columns.first().map(|column| column.from), None);
    let parts = match book.columns.len() {
        0 => vec![Element::Text(msg!("report-markbook-empty"))],
        count => marks(book, 0..count),
    };
    let section = Section::new(msg!("report-assignments"), &times.today, parts);
    let title = msg!("report-markbook-title", name = &book.name);
    times.outline(title, book.simulated, None, vec![section])
}

fn latest(book: &Markbook) -> Range<usize> {
    book.columns.len().saturating_sub(LATEST)..book.columns.len()
}

fn marks(book: &Markbook, columns: Range<usize>) -> Vec<Element> {
    let table = |start: usize| {
        let block = start..columns.end.min(start + SIDE_BY_SIDE);
        let headings = book.columns[block.clone()].iter();
        let headings = headings.map(MarkColumn::heading);
        let rows = book.rows.iter().map(|row| {
            let marks = row.marks[block.clone()].iter();
            let marks = marks.map(|own| own.as_ref().map(AssignmentFigures::in_words));
            [Some(Message::verbatim(row.label.as_str()))].into_iter().chain(marks).collect()
        });
        let head = [msg!("report-column-name")].into_iter().chain(headings).collect();
        Element::Table(ReportTable { head, rows: rows.collect() })
    };
    let tables = columns.clone().step_by(SIDE_BY_SIDE).map(table);
    tables.chain([Element::Text(msg!("report-markbook-key"))]).collect()
}

impl MarkColumn {
    pub fn heading(&self) -> Message {
        let titles = titles(&self.titles);
        let what = match &self.group {
            Some(group) => msg!("assignment-for-group", class = titles, group = group),
            None => titles,
        };
        match self.due {
            Some(due) => msg!("report-markbook-due", what = what, day = Message::date(due)),
            None => msg!("report-markbook-from", what = what, day = Message::date(self.from)),
        }
    }
}

impl AssignmentFigures {
    pub fn status_in_words(&self) -> Message {
        let status = match self.status {
            AssignmentStatus::Open if self.is_only_skipped() => "skipped",
            AssignmentStatus::Open if self.worked == 0 => "not-begun",
            status => status.into(),
        };
        msg!("report-assignment-status", status = status)
    }

    /// The status, and what is still to do.
    pub fn progress_in_words(&self) -> Message {
        let status = self.status_in_words();
        match self.puzzles - self.worked {
            _ if !self.is_left() || self.worked == 0 => status,
            0 => msg!("report-unmastered", status = status),
            left => msg!("report-unfinished", status = status, left = left),
        }
    }

    /// Such as 4/9, on a page and on paper.
    pub fn mark_in_figures(&self) -> Option<Message> {
        self.has_mark()
            .then(|| Message::verbatim(format!("{}/{}", self.mark.first_try, self.mark.attempts)))
    }

    /// The status and the mark.
    pub fn in_words(&self) -> Message {
        let status = self.progress_in_words();
        match self.mark_in_figures() {
            Some(mark) => {
                msg!("report-mark", status = status, mark = mark, shown = self.mark.shown)
            }
            None => status,
        }
    }

    fn is_left(&self) -> bool {
        !self.is_done() && !self.is_excused()
    }

    fn is_only_skipped(&self) -> bool {
        self.is_left() && self.worked == 0 && self.mark.skipped > 0
    }
}

fn titles(titles: &[String]) -> Message {
    Message::verbatim(phrases::some_of(titles.iter().map(|title| phrases::quoted(title)), 3))
}
