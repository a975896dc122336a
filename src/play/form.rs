//! How well a learner has been playing, which is how well `matched` tries to play.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::fact::{Fact, FactSet, Operation};
use crate::progress::{GameMove, Opponent, Scoring, Winner};
use crate::puzzle::{GameKind, HouseRules};
use crate::twelve::Multiple;

const MOVES_REMEMBERED: usize = 60;
/// No run of wins or losses counts for more than this many.
const LONGEST_LEAD: i32 = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Form {
    game: GameKind,
    /// In Twelve a child's share of the points depends on the table that scores.
    multiple: Option<Multiple>,
    /// How many facts of the times tables they know.
    facts_known: usize,
    moves: VecDeque<Scoring>,
    /// Games won against `matched`, less games lost.
    lead: i32,
}

impl Form {
    pub fn of(game: GameKind, rules: HouseRules, history: &[GameMove], known: FactSet) -> Self {
        let facts_known = Fact::all(Operation::Times).filter(|fact| known.contains(*fact)).count();
        let multiple = (game == GameKind::Twelve).then_some(rules.twelve.multiple);
        let mut form = Self { game, multiple, facts_known, moves: VecDeque::new(), lead: 0 };
        history.iter().for_each(|game_move| form.take_in(*game_move));
        form
    }

    pub fn take_in(&mut self, step: GameMove) {
        if step.game != self.game {
            return;
        }
        self.moves.extend(step.scoring().filter(|scoring| scoring.multiple == self.multiple));
        self.moves.drain(..self.moves.len().saturating_sub(MOVES_REMEMBERED));
        let result = match (step.opponent, step.winner) {
            (Opponent::Matched, Some(Winner::You)) => 1,
            (Opponent::Matched, Some(Winner::Opponent)) => -1,
            _ => 0,
        };
        self.lead = (self.lead + result).clamp(-LONGEST_LEAD, LONGEST_LEAD);
    }

    /// The share of what its hands offer that the computer should take: the learner's own, moved
    /// a little by each game won or lost. Above 1 it must also plan ahead.
    pub fn effort(&self) -> f64 {
        // The guess counts for as much as two moves.
        let tables = self.facts_known as f64 / Fact::all(Operation::Times).count() as f64;
        let (guess, weight) = match self.game {
            GameKind::Twelve => (0.15 + 0.6 * tables, 14.0),
            GameKind::Fibonacci => (0.9, 2.0),
        };
        let sum =
            |part: fn(&Scoring) -> u8| self.moves.iter().map(part).map(f64::from).sum::<f64>();
        let share = (sum(|one| one.points) + guess * weight) / (sum(|one| one.best) + weight);
        (share + f64::from(self.lead) * (0.01 + 0.025 * share)).max(0.02)
    }
}
