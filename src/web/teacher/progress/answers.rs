//! A child's own answers, puzzle by puzzle.

use chrono::NaiveDate;

use super::question::{question, typed, what_went_wrong};
use crate::lesson::Catalogue;
use crate::progress::{Attempt, Outcome, Reason};
use crate::text::{Message, msg};
use crate::web::Words;
use crate::web::teacher::labels::{short_day, title};

/// Puzzles in a row, of one lesson or one round, on one day.
pub struct Run {
    pub title: String,
    pub day: String,
    pub puzzles: Vec<PuzzleAnswers>,
}

pub struct PuzzleAnswers {
    pub question: String,
    /// What was typed, and if it was wrong, how.
    pub lines: Vec<(String, Option<String>)>,
    pub look: &'static str,
    pub outcome: String,
}

pub fn runs(attempts: &[Attempt], catalogue: &Catalogue, today: NaiveDate, w: Words) -> Vec<Run> {
    let day = |attempt: &Attempt| attempt.at.date_naive();
    let run = |run: &[Attempt]| Run {
        title: part(&run[0]).map_or_else(|| title(&run[0].lesson, catalogue, w), |it| w.say(&it)),
        day: w.say(&short_day(day(&run[0]), today)),
        puzzles: run.iter().map(|attempt| PuzzleAnswers::of(attempt, w)).collect(),
    };
    let is_same_run = |a: &Attempt, b: &Attempt| {
        part(a) == part(b) && (part(a).is_some() || a.lesson == b.lesson) && day(a) == day(b)
    };
    attempts.chunk_by(is_same_run).map(run).collect()
}

/// Plain questions come from many lessons, and go by the part of the sitting that they were in.
fn part(attempt: &Attempt) -> Option<Message> {
    match attempt.reason {
        Reason::Round => Some(msg!("round-title")),
        Reason::Placement => Some(msg!("placement-title")),
        Reason::Check => Some(msg!("child-check")),
        _ => None,
    }
}

impl PuzzleAnswers {
    fn of(attempt: &Attempt, w: Words) -> Self {
        let (look, outcome) = match attempt.outcome {
            _ if attempt.was_given_away() => ("bad", msg!("answers-shown")),
            _ if attempt.was_shown() => ("part", msg!("answers-corrected")),
            Outcome::FirstTry => match attempt.fact_millis() {
                Some(millis) => {
                    ("good", msg!("answers-in-seconds", seconds = millis.div_ceil(1000)))
                }
                None => ("good", msg!("report-first-try")),
            },
            Outcome::Skipped => ("", msg!("answers-skipped")),
            _ => ("part", msg!("answers-solved", hints = attempt.hints)),
        };
        let line = |tried| (w.say(&typed(tried)), what_went_wrong(tried).map(|why| w.say(&why)));
        Self {
            question: serde_json::from_str(attempt.puzzle.get())
                .map(|fields| w.say(&question(fields)))
                .unwrap_or_default(),
            lines: attempt.tries.iter().map(line).collect(),
            look,
            outcome: w.say(&outcome),
        }
    }
}
