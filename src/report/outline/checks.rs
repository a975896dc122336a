//! The scores of timed checks, over time.

use super::phrases::label;
use super::{Element, ReportTable};
use crate::progress::Topic;
use crate::report::figures::{CheckFigures, ClassFigures, LearnerFigures};
use crate::text::{Arg, Message, msg};

/// The latest, in a child's table and in a line.
const IN_A_TABLE: usize = 12;
const IN_A_LINE: usize = 4;

pub fn of_learner(learner: &LearnerFigures) -> Option<Vec<Element>> {
    let row = |check: &CheckFigures| {
        let score = check.score;
        [
            Message::date(check.at.date_naive()),
            msg!("check-title", kind = score.kind.to_string()),
            msg!("report-part-of", part = score.score, count = score.of),
            msg!("check-seconds", seconds = score.seconds),
        ]
    };
    let latest = &learner.checks[learner.checks.len().saturating_sub(IN_A_TABLE)..];
    let head = vec![
        msg!("report-column-date"),
        msg!("report-column-check"),
        msg!("report-column-score"),
        msg!("report-column-seconds"),
    ];
    let rows: Vec<_> = latest.iter().map(|check| row(check).map(Some).into()).collect();
    (!rows.is_empty()).then(|| vec![Element::Table(ReportTable { head, rows })])
}

pub fn of_class(class: &ClassFigures) -> Option<Vec<Element>> {
    let point = |own: &LearnerFigures| Some((label(own), in_a_line(own)?));
    let points: Vec<_> = class.learners.iter().filter_map(point).collect();
    (!points.is_empty()).then(|| vec![Element::Points(points)])
}

/// The latest scores of each kind, oldest first. A score that had another time says so.
pub fn in_a_line(learner: &LearnerFigures) -> Option<Message> {
    let of_kind = |kind: Topic| {
        let all: Vec<_> = learner.checks.iter().filter(|check| check.score.kind == kind).collect();
        let last = all.last()?;
        let scores = all[all.len().saturating_sub(IN_A_LINE)..].iter().map(|check| {
            let score = check.score.score;
            let seconds = check.score.seconds;
            if seconds == kind.usual_check_seconds() {
                Message::verbatim(score)
            } else {
                msg!("report-score-with-time", score = score, seconds = seconds)
            }
        });
        let scores =
            scores.reduce(|first, next| msg!("report-then", first = first, next = next))?;
        Some(msg!(
            "report-check-scores",
            check = msg!("check-title", kind = kind.to_string()),
            of = last.score.of,
            scores = scores,
            day = Message::date(last.at.date_naive())
        ))
    };
    let sentences: Vec<Message> =
        [Topic::Tables, Topic::Sums].into_iter().filter_map(of_kind).collect();
    (!sentences.is_empty()).then(|| Message::verbatim(Arg::Sentences(sentences)))
}
