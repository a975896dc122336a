//! A child's own answers, puzzle by puzzle.

use chrono::NaiveDate;

use super::question::{question, typed, what_went_wrong};
use super::{short_day, title};
use crate::lesson::Catalogue;
use crate::progress::{Attempt, Outcome};
use crate::text::msg;
use crate::web::Words;

/// Puzzles running, of one lesson on one day.
pub struct Run {
    pub title: String,
    pub day: String,
    pub puzzles: Vec<Worked>,
}

pub struct Worked {
    pub question: String,
    /// What was typed, and if it was wrong, how.
    pub lines: Vec<(String, Option<String>)>,
    pub look: &'static str,
    pub outcome: String,
}

pub fn runs(attempts: &[Attempt], catalogue: &Catalogue, today: NaiveDate, w: Words) -> Vec<Run> {
    let day = |attempt: &Attempt| attempt.at.date_naive();
    let run = |run: &[Attempt]| Run {
        title: title(&run[0].lesson, catalogue, w),
        day: w.say(&short_day(day(&run[0]), today)),
        puzzles: run.iter().map(|attempt| Worked::of(attempt, w)).collect(),
    };
    attempts.chunk_by(|a, b| a.lesson == b.lesson && day(a) == day(b)).map(run).collect()
}

impl Worked {
    fn of(attempt: &Attempt, w: Words) -> Self {
        let (look, outcome) = match attempt.outcome {
            _ if attempt.was_shown() => ("bad", msg!("answers-shown")),
            Outcome::FirstTry => ("good", msg!("report-first-try")),
            Outcome::Skipped => ("", msg!("answers-skipped")),
            _ => ("part", msg!("answers-solved", hints = attempt.hints)),
        };
        let line = |tried| (w.say(&typed(tried)), what_went_wrong(tried).map(|why| w.say(&why)));
        Self {
            question: w.say(&question(attempt.puzzle.get())),
            lines: attempt.tries.iter().map(line).collect(),
            look,
            outcome: w.say(&outcome),
        }
    }
}
