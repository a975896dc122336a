//! The house rules that a puzzle has to mention.

use super::{Cards, View};
use crate::explain::house::{InForce, notices};
use crate::text::Message;

impl View {
    pub fn house_notices(&self) -> Vec<Message> {
        match &self.cards {
            Cards::Twelve(hand) => notices(InForce::Twelve(self.rules.twelve, hand.cards())),
            Cards::Fibonacci(..) => notices(InForce::Fibonacci(self.rules.fibonacci)),
            Cards::Sequence(_) | Cards::Sum(_) => Vec::new(),
        }
    }
}
