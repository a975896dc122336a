//! All that a report counts, gathered an attempt at a time so that it can be saved and added to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Period;
use super::activity::{ActivitySoFar, Tally};
use super::lately::LastPuzzles;
use super::mistakes::Mistakes;
use crate::fact::Fact;
use crate::lesson::LessonId;
use crate::progress::{Attempt, CheckScore, GameStep, Moment, Reason, Try};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Totals {
    pub(super) activity: ActivitySoFar,
    pub(super) last: LastPuzzles,
    /// A lesson that was met only before the period has an empty one.
    pub(super) lessons: BTreeMap<LessonId, Tally>,
    /// The latest wrong answer to each fact, by its index.
    pub(super) said: BTreeMap<usize, i64>,
    in_puzzles: Mistakes,
    in_games: Mistakes,
    checks: Vec<(Moment, CheckScore)>,
}

impl Totals {
    /// With later work, oldest first, none of it after the period.
    pub fn extend(&mut self, attempts: &[Attempt], steps: &[GameStep], period: Period) {
        for attempt in attempts {
            self.last.add(attempt);
            self.said.extend(attempt.tries.iter().filter_map(said_for_a_fact));
            let has_begun = period.has_begun_by(attempt.at.date_naive());
            if !attempt.guided && attempt.reason != Reason::Ladder {
                let tally = self.lessons.entry(attempt.lesson.clone()).or_default();
                if has_begun {
                    tally.add(attempt);
                }
            }
            if has_begun {
                self.activity.add(attempt);
                attempt.tries.iter().for_each(|tried| self.in_puzzles.add(tried));
                self.checks.extend(attempt.check.map(|score| (attempt.at, score)));
            }
        }
        for step in steps {
            self.last.add_game_step(step);
            if period.has_begun_by(step.at.date_naive()) {
                self.activity.add_game_step(step);
                step.tried.iter().for_each(|tried| self.in_games.add(tried));
            }
        }
    }

    /// Examples from puzzles come first.
    pub(super) fn mistakes(&self) -> Mistakes {
        self.in_puzzles.clone().and(&self.in_games)
    }

    pub(super) fn checks(&self) -> Vec<CheckFigures> {
        self.checks.iter().map(|&(at, score)| CheckFigures { at, score }).collect()
    }
}

fn said_for_a_fact(tried: &Try) -> Option<(usize, i64)> {
    let fact: Fact = tried.sum.as_ref()?.parse().ok()?;
    (tried.makes == Some(fact.value())).then_some((fact.index(), tried.said?))
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct CheckFigures {
    pub at: Moment,
    #[serde(flatten)]
    pub score: CheckScore,
}
