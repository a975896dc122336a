//! The nine kinds of puzzle: how each is dealt, judged and hinted. A new kind is one file here and
//! one line in `kind.rs`.

mod dealer;
mod fact;
mod fibonacci_clear;
mod fibonacci_deal;
mod fibonacci_gap;
pub mod fibonacci_place;
mod fibonacci_referee;
mod kind;
mod notices;
mod referee;
mod spec;
#[cfg(test)]
mod tests;
mod totalling;
mod twelve_deal;
pub mod twelve_hints;
pub mod twelve_make;
mod twelve_missing;
mod twelve_referee;
mod twelve_total;
mod verdict;
mod view;

use serde::{Deserialize, Serialize};

pub use dealer::{Aim, Dealer, can_be_dealt};
pub use fact::{Fact, FactMarks};
pub use fibonacci_gap::Sequence;
pub use kind::{Game, Kind};
pub use spec::{HouseRules, Skill, Spec, Target};
pub use verdict::{Fault, Judgement, Reply, Verdict, WrongSum};
pub use view::{Cards, View};

use crate::text::Message;

/// The one generator of random numbers: it gives the same numbers on every platform.
pub type Dice = rand_chacha::ChaCha8Rng;

/// A puzzle being worked. It never compares an answer with a stored string: the rules judge it.
pub trait Puzzle {
    /// What the child is shown now.
    fn view(&self) -> View;

    fn prompt(&self) -> Message;

    fn answer(&mut self, typed: &str) -> Reply;

    /// Four hints that lead to the right answer nearest to the last try.
    fn ladder(&self) -> Ladder;

    fn grade(&self) -> Grade;

    fn answering(&self) -> Answering;

    fn wanted(&self) -> Wanted {
        Wanted::Answer
    }

    /// Called when a hint is given, in case it leads away from the play that awaits its total.
    fn follow(&mut self, _ladder: &Ladder) {}
}

/// What the next line should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

/// A nudge, the cards that matter, the first step worked, the whole answer worked.
#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    pub rungs: [Message; 4],
    /// The cards or numbers that the second rung names.
    pub cards: Vec<String>,
    /// A whole line that is accepted if typed.
    pub answer: String,
}

/// What the solver says about a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    /// Comparable only between puzzles of one kind.
    pub difficulty: u32,
    /// The times-table facts in its right answers.
    pub facts: Vec<Fact>,
}

/// What is decided about a puzzle before any cards are tried for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Wish {
    /// A fact that every right answer must use.
    fact: Option<Fact>,
    /// A wrong claim, or a hand with no play.
    negative: bool,
}

fn codes<T: ToString>(cards: impl IntoIterator<Item = T>) -> Vec<String> {
    cards.into_iter().map(|card| card.to_string()).collect()
}
