//! The assignments of a learner, and of a class.

use std::collections::BTreeMap;

use super::{Part, Table, phrases};
use crate::report::figures::{AssignmentFigures, ClassFigures, LearnerFigures, Scope};
use crate::school::AssignmentStatus;
use crate::text::{Message, msg};

pub fn of_learner(learner: &LearnerFigures, scope: Scope<'_>) -> Option<Vec<Part>> {
    learner.assignments.first()?;
    let row = |own: &AssignmentFigures| {
        let status = match own.status {
            AssignmentStatus::Open if own.worked == 0 => "not-begun",
            AssignmentStatus::Open => "open",
            AssignmentStatus::Done => "done",
            AssignmentStatus::DoneLate => "done-late",
            AssignmentStatus::Overdue => "overdue",
        };
        vec![
            Some(titles(own, scope)),
            own.due.map(Message::date),
            Some(msg!("report-assignment-status", status = status)),
            Some(msg!("report-part-of", part = own.worked, count = own.puzzles)),
            phrases::percent(own.tally),
        ]
    };
    let head = vec![
        msg!("report-column-lessons"),
        msg!("report-column-due"),
        msg!("report-column-status"),
        msg!("report-column-puzzles"),
        msg!("report-column-rate"),
    ];
    Some(vec![Part::Table(Table { head, rows: learner.assignments.iter().map(row).collect() })])
}

/// The latest first, each with the names of those who have not finished.
pub fn of_class(class: &ClassFigures, scope: Scope<'_>) -> Option<Vec<Part>> {
    let mut all: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for learner in &class.learners {
        for own in &learner.assignments {
            all.entry((own.set_on, own.due, &own.id)).or_default().push((learner, own));
        }
    }
    let point = |each: &Vec<(&LearnerFigures, &AssignmentFigures)>| {
        let named = |fits: fn(&AssignmentFigures) -> bool| {
            phrases::names(each.iter().filter(|(_, own)| fits(own)).map(|(learner, _)| *learner))
        };
        let done = each.iter().filter(|(_, own)| own.is_done()).count();
        let overdue = each.iter().any(|(_, own)| own.is_overdue());
        let assignment = each[0].1;
        let sentences = [
            assignment.due.map(|due| match overdue {
                true => msg!("report-was-due", due = Message::date(due)),
                false => msg!("report-due", due = Message::date(due)),
            }),
            Some(msg!("report-done-by", done = done, count = each.len())),
            phrases::percent(each.iter().map(|(_, own)| own.tally).sum())
                .map(|rate| msg!("report-done-how", rate = rate)),
            named(|own| own.status == AssignmentStatus::DoneLate)
                .map(|names| msg!("report-done-late-by", names = names)),
            named(|own| !own.is_done() && own.worked > 0)
                .map(|names| msg!("report-begun-by", names = names)),
            named(|own| !own.is_done() && own.worked == 0)
                .map(|names| msg!("report-not-begun-by", names = names)),
        ];
        (titles(assignment, scope), Message::joined(sentences.into_iter().flatten()))
    };
    (!all.is_empty()).then(|| vec![Part::Points(all.values().rev().map(point).collect())])
}

fn titles(assignment: &AssignmentFigures, scope: Scope<'_>) -> Message {
    let titles = assignment.lessons.iter().map(|id| {
        let lesson = scope.catalogue.get(id);
        phrases::quoted(lesson.map_or(id.as_str(), |lesson| lesson.title(scope.language)))
    });
    Message::verbatim(phrases::some_of(titles, 3))
}
