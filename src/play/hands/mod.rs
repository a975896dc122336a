//! One hand that many children search for its different ways: today's hand, and the class hand.
//! `docs/hands.md` describes them.

mod board;
mod level;
mod search;
#[cfg(test)]
mod tests;
mod ways;

pub use board::Board;
pub use level::Level;
pub use search::{Finding, Search};
pub use ways::{Way, Ways};
