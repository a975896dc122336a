//! A short climb through the course, so that an older child need not start at the bottom.

use std::collections::VecDeque;

use super::plan::Choice;
use crate::lesson::{Catalogue, Lesson};
use crate::progress::{Progress, Reason};
use crate::puzzle::{Game, Kind};

const TWELVE_PUZZLES: usize = 6;
const FIBONACCI_PUZZLES: usize = 2;

/// One puzzle from each of a few lessons, easiest first. A miss ends the climb in that game.
pub struct Placement {
    probes: VecDeque<(Game, Choice)>,
    last: Option<Game>,
}

impl Placement {
    pub fn new(catalogue: &Catalogue, age: i64) -> Self {
        let mut probes = VecDeque::new();
        for (game, most) in [(Game::Twelve, TWELVE_PUZZLES), (Game::Fibonacci, FIBONACCI_PUZZLES)] {
            let course = catalogue.course().filter(|lesson| lesson.game() == game);
            let youngest =
                course.clone().filter_map(|lesson| Some(lesson.ages?.0)).min().unwrap_or(age);
            let suitable: Vec<Choice> = course
                .filter(|lesson| lesson.ages.is_some_and(|(from, _)| from <= age.max(youngest)))
                .filter_map(probe)
                .collect();
            let count = most.min(suitable.len());
            probes.extend(
                (1..=count).map(|step| (game, suitable[step * suitable.len() / count - 1].clone())),
            );
        }
        Self { probes, last: None }
    }

    pub fn length(&self) -> usize {
        self.probes.len()
    }

    pub fn next(&mut self, progress: &Progress) -> Option<Choice> {
        if progress.misses_in_a_row > 0 {
            self.probes.retain(|(game, _)| Some(*game) != self.last);
        }
        let (game, choice) = self.probes.pop_front()?;
        self.last = Some(game);
        Some(choice)
    }
}

/// A puzzle that is plain arithmetic, since a new learner does not yet know the games' rules.
fn probe(lesson: &Lesson) -> Option<Choice> {
    let is_arithmetic =
        |slot: &usize| matches!(lesson.spec(*slot).kind, Kind::TwelveTotal | Kind::FibonacciGap);
    (0..lesson.slots())
        .rfind(is_arithmetic)
        .map(|slot| Choice::new(&lesson.id, slot, Reason::Placement))
}
