//! A short climb through the course, so that a child starts where they are.

use super::choice::Choice;
use crate::lesson::{Catalogue, Lesson};
use crate::progress::{Progress, Reason};
use crate::puzzle::{Kind, Skill};

/// The steps from the first lesson to the last one for the child's age.
const STRIDES: usize = 7;
const MOST_PUZZLES: usize = 10;
const MOST_MISSES: usize = 4;

/// Strides up through the lessons for an age. One miss may be a slip, so it gets a second try; after
/// two, the climb halves the way between the last lesson passed and that one.
pub struct Placement {
    rungs: Vec<Choice>,
    /// How many rungs are known to be within the child's reach, and the lowest that is not.
    passed: usize,
    failed: Option<usize>,
    /// The rung last asked, and whether that was its second try.
    asked: Option<(usize, bool)>,
    misses: usize,
}

impl Placement {
    pub fn new(catalogue: &Catalogue, age: i64) -> Self {
        let youngest = catalogue.course().filter_map(|lesson| Some(lesson.ages?.0)).min();
        let age = age.max(youngest.unwrap_or(age));
        let suitable =
            catalogue.course().filter(|lesson| lesson.ages.is_some_and(|(from, _)| from <= age));
        Self {
            rungs: suitable.filter_map(probe).collect(),
            passed: 0,
            failed: None,
            asked: None,
            misses: 0,
        }
    }

    /// The most puzzles that it can take.
    pub fn length(&self) -> usize {
        MOST_PUZZLES.min(2 * self.rungs.len())
    }

    pub fn next(&mut self, progress: &Progress) -> Option<Choice> {
        let missed = self.asked.is_some() && progress.misses_in_a_row > 0;
        self.misses += usize::from(missed);
        match self.asked {
            Some((rung, false)) if missed && self.failed.is_none() => {
                self.asked = Some((rung, true));
                return Some(self.rungs[rung].clone());
            }
            Some((rung, _)) if missed => self.failed = Some(rung),
            Some((rung, _)) => self.passed = rung + 1,
            None => {}
        }
        let end = self.failed.unwrap_or(self.rungs.len());
        let rung = match self.failed {
            _ if self.passed >= end || self.misses >= MOST_MISSES => return None,
            Some(failed) => (self.passed + failed - 1) / 2,
            None => (self.passed + self.rungs.len().div_ceil(STRIDES)).min(end) - 1,
        };
        self.asked = Some((rung, false));
        Some(self.rungs[rung].clone())
    }
}

/// The lesson's hardest plain sum, since a new learner does not yet know the games' rules.
fn probe(lesson: &Lesson) -> Option<Choice> {
    let is_plain = |slot: &usize| {
        let spec = lesson.spec(*slot);
        spec.kind == Kind::TwelveTotal && !spec.needs.contains(&Skill::RedPair)
    };
    (0..lesson.slots()).rfind(is_plain).map(|slot| Choice::new(&lesson.id, slot, Reason::Placement))
}
