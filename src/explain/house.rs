//! What a child is told of the house rules that differ from the published games.

use crate::fibonacci::{self, Seven};
use crate::text::{Message, msg};
use crate::twelve::{self, Ace, Card, Rank, RedPairs};

/// The rules of one game, with the cards in sight where they matter.
#[derive(Clone, Copy, Debug)]
pub enum InForce<'a> {
    Twelve(twelve::Rules, &'a [Card]),
    Fibonacci(fibonacci::Rules),
}

/// A rule is mentioned only if it bears on these cards. The multiple is part of every prompt.
pub fn notices(in_force: InForce<'_>) -> Vec<Message> {
    let notices = match in_force {
        InForce::Twelve(rules, cards) => {
            let has_ace = cards.iter().any(|card| card.rank == Rank::Ace);
            let has_red_pair = cards.iter().filter(|card| card.is_red()).count() > 1;
            vec![
                (has_ace && rules.ace == Ace::One).then(|| msg!("house-ace-one")),
                (has_red_pair && rules.red_pairs == RedPairs::Either)
                    .then(|| msg!("house-red-pairs")),
            ]
        }
        InForce::Fibonacci(rules) => {
            vec![(rules.seven == Seven::AfterFive).then(|| msg!("house-seven"))]
        }
    };
    notices.into_iter().flatten().collect()
}
