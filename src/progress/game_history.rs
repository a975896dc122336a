//! The little of a learner's games that a new game needs.

use serde::{Deserialize, Serialize};

use super::{AttemptId, GameStep, Opponent, Scoring, Winner};
use crate::puzzle::GameKind;
use crate::twelve::Multiple;

/// A day has one hand of its own, and a few of the class's.
const SHARED_HANDS_KEPT: usize = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GameHistory {
    /// Oldest first.
    pub moves: Vec<GameMove>,
    shared_hands: Vec<AttemptId>,
}

/// A step that scored, or that ended a game.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct GameMove {
    pub game: GameKind,
    pub opponent: Opponent,
    pub winner: Option<Winner>,
    /// How long it took, if it was a play of Twelve.
    pub play_millis: Option<u64>,
    scoring: Option<(u8, u8, Option<Multiple>)>,
}

impl GameHistory {
    pub fn add(&mut self, step: &GameStep) {
        let game_move = GameMove::of(step);
        if game_move.scoring.is_some()
            || game_move.winner.is_some()
            || game_move.play_millis.is_some()
        {
            self.moves.push(game_move);
        }
        if step.opponent == Opponent::Nobody && !self.has_begun(&step.game_id) {
            self.shared_hands.push(step.game_id.clone());
            self.shared_hands.drain(..self.shared_hands.len().saturating_sub(SHARED_HANDS_KEPT));
        }
    }

    /// Whether the learner has lately worked on this shared hand.
    pub fn has_begun(&self, hand: &AttemptId) -> bool {
        self.shared_hands.contains(hand)
    }
}

impl GameMove {
    pub fn of(step: &GameStep) -> Self {
        Self {
            game: step.game,
            opponent: step.opponent,
            winner: step.winner,
            play_millis: (step.action.as_deref() == Some(GameStep::PLAY)).then_some(step.millis),
            scoring: step
                .scoring
                .map(|Scoring { points, best, multiple }| (points, best, multiple)),
        }
    }

    pub fn scoring(self) -> Option<Scoring> {
        self.scoring.map(|(points, best, multiple)| Scoring { points, best, multiple })
    }
}
