//! The kinds of puzzle: how each is dealt, judged and hinted.

pub mod composing;
mod count;
mod dealer;
mod drawing;
mod fibonacci_clear;
mod fibonacci_deal;
mod fibonacci_gap;
pub mod fibonacci_place;
mod fibonacci_referee;
mod habit;
mod hint;
mod kind;
mod likeness;
mod notices;
mod referee;
mod rule;
mod sequence;
mod solution;
mod spec;
mod sum;
#[cfg(test)]
mod tests;
pub mod totalling;
mod twelve_deal;
pub mod twelve_hints;
mod twelve_make;
mod twelve_missing;
mod twelve_referee;
mod twelve_total;
mod verdict;
mod view;
mod walkthrough;
#[cfg(test)]
mod working_tests;

use serde::{Deserialize, Serialize};

pub use crate::explain::Sign;
pub use crate::fact::{Fact, FactMarks, FactSet};
pub use count::Pips;
pub use dealer::{Aim, Dealer, Dealt, Ticket, can_be_dealt, can_be_dealt_around};
pub use habit::{Habit, HabitLeads};
pub use hint::{Climb, Hint, Ladder};
pub use kind::{GameKind, Kind};
pub use rule::Rule;
pub use sequence::Sequence;
pub use solution::Solution;
pub use spec::{HouseRules, Skill, Spec, Target};
pub use sum::{Equation, EquationError, Pattern};
pub use verdict::{AnswerFault, Judgement, PuzzleReply, Step, Verdict, WrongSum};
pub use view::{Cards, PuzzleView, ViewFields};
pub use walkthrough::{ShownStep, Walkthrough};

use crate::explain::{Approach, Help};
use crate::text::Message;
use crate::twelve::expression::Expression;

/// The one generator of random numbers: it gives the same numbers on every platform.
pub type Dice = rand_chacha::ChaCha8Rng;

/// A puzzle being worked. It never compares an answer with a stored string: the rules judge it.
pub trait Puzzle: Send {
    /// What the child is shown now.
    fn view(&self) -> PuzzleView;

    fn prompt(&self) -> Message;

    fn answer(&mut self, typed: &str) -> PuzzleReply;

    /// Four hints that lead to the right answer nearest to the last try.
    fn ladder(&self) -> Ladder;

    /// The answer with a way to it, for a puzzle that can be asked as a plain question.
    fn told(&self) -> Option<Help> {
        None
    }

    fn grade(&self) -> Grade;

    fn answering(&self) -> Answering;

    fn wanted(&self) -> Wanted {
        Wanted::Answer
    }

    /// The sum whose result a lone number would now be taken for, if the child has been shown it.
    fn asking(&self) -> Option<Expression> {
        None
    }

    /// Says where help should start from.
    fn teach_from(&mut self, _approach: Approach) {}

    /// Called when a rung is shown, since the next line may answer the hint and not the puzzle.
    fn follow(&mut self, ladder: &Ladder, rung: usize);
}

/// What the next line should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Wanted {
    Answer,
    Total,
}

/// How easy it is to be right by luck, which decides how much an answer counts toward mastery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answering {
    Open,
    Choice,
    YesNo,
}

/// What the solver says about a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    /// Comparable only between puzzles of one kind.
    pub difficulty: u32,
    /// The facts in its right answers.
    pub facts: Vec<Fact>,
}

/// What is decided about a puzzle before any cards are tried for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Demand {
    /// A fact that every right answer must use.
    fact: Option<Fact>,
    /// Whether a sum that is shown should have as little besides that fact as the lesson allows.
    alone: bool,
    /// A wrong claim, or a hand with no play.
    negative: bool,
}

fn codes<T: ToString>(cards: impl IntoIterator<Item = T>) -> Vec<String> {
    cards.into_iter().map(|card| card.to_string()).collect()
}
