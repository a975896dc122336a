//! How well a learner has been playing, which is how well `matched` tries to play.

use std::collections::VecDeque;

use crate::fact::{Fact, FactSet, Operation};
use crate::progress::{GameMove, Opponent, Scoring, Winner};
use crate::puzzle::{Game, HouseRules};
use crate::twelve::Multiple;

const MOVES_REMEMBERED: usize = 60;
/// No run of wins or losses counts for more than this many.
const LONGEST_LEAD: i32 = 10;

#[derive(Clone, Debug)]
pub struct Form {
    game: Game,
    /// In Twelve a child's share of the points depends on the table that scores.
    multiple: Option<Multiple>,
    guess: f64,
    moves: VecDeque<Scoring>,
    /// Games won against `matched`, less games lost.
    lead: i32,
}

impl Form {
    pub fn of(game: Game, rules: HouseRules, history: &[GameMove], known: FactSet) -> Self {
        let tables: Vec<_> = Fact::all(Operation::Times).map(|fact| known.contains(fact)).collect();
        let tables = tables.iter().filter(|known| **known).count() as f64 / tables.len() as f64;
        let (multiple, guess) = match game {
            Game::Twelve => (Some(rules.twelve.multiple), 0.15 + 0.6 * tables),
            Game::Fibonacci => (None, 0.9),
        };
        let mut form = Self { game, multiple, guess, moves: VecDeque::new(), lead: 0 };
        history.iter().for_each(|made| form.take_in(*made));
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
        let weight = if self.game == Game::Twelve { 14.0 } else { 2.0 };
        let sum =
            |part: fn(&Scoring) -> u8| self.moves.iter().map(part).map(f64::from).sum::<f64>();
        let share = (sum(|one| one.points) + self.guess * weight) / (sum(|one| one.best) + weight);
        (share + f64::from(self.lead) * (0.01 + 0.025 * share)).max(0.02)
    }
}
