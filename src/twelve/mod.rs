//! Multiple of Twelve, by Jack Boettcher: make 12, 24, ... 144 from a hand of cards.
//!
//! ```
//! use sumdeck::twelve::{self, Fault, Hand, Rules};
//!
//! let hand: Hand = "6H 10D 6S 10C 3S".parse().unwrap();
//! let play = twelve::check(&hand, "6*10 + 6*10 = 120", Rules::default()).unwrap();
//! assert_eq!(play.points(), 10);
//! assert_eq!(twelve::best(&hand, Rules::default()).unwrap().total(), 120);
//!
//! let refusal = twelve::check(&hand, "6 + 6", Rules::default()).unwrap_err();
//! assert!(matches!(refusal.fault(), Fault::RedAdded(_)));
//! ```

pub(crate) mod answer;
mod card;
pub(crate) mod expression;
mod fault;
pub(crate) mod game;
mod hand;
pub(crate) mod judge;
pub(crate) mod matched;
pub(crate) mod mistake;
pub(crate) mod naming;
pub(crate) mod notation;
pub(crate) mod opponent;
mod play;
pub(crate) mod remainder;
mod rules;
mod sharp;
pub(crate) mod slip;
pub(crate) mod solver;
pub(crate) mod swap;
#[cfg(test)]
mod tests;
pub(crate) mod working;

pub use card::{Card, Colour, Rank, Suit};
pub use fault::{Fault, Misstep, Refusal};
pub(crate) use hand::read_cards;
pub use hand::{Hand, HandError};
pub use judge::check;
pub use play::Play;
pub(crate) use play::{Combination, Term};
pub use rules::{Ace, Multiple, RedPairs, Rules};
pub use solver::{best, plays};
