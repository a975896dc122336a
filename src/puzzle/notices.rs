//! The house rules that a puzzle has to mention.

use super::{Cards, PuzzleView};
use crate::explain::house::{InForce, notices};
use crate::text::{Message, msg};

impl PuzzleView {
    /// A child whose cards show only numbers need not be told what an ace is.
    pub fn house_notices_for(&self, has_number_cards: bool) -> Vec<Message> {
        let mut notices = self.house_notices();
        notices.retain(|notice| !has_number_cards || *notice != msg!("house-ace-one"));
        notices
    }

    pub fn house_notices(&self) -> Vec<Message> {
        match &self.cards {
            Cards::Twelve(hand) => notices(InForce::Twelve(self.rules.twelve, hand.cards())),
            Cards::Fibonacci(..) => notices(InForce::Fibonacci(self.rules.fibonacci)),
            Cards::Sequence(_) | Cards::Sum(_) | Cards::Pips(_) => Vec::new(),
        }
    }
}
