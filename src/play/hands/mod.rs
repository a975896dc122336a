//! One hand that many children search for its different ways: today's hand, and the class hand.
//! `docs/hands.md` describes them.

mod board;
mod level;
mod search;
#[cfg(test)]
mod tests;
mod ways;

pub use board::ClassBoard;
pub use level::HandLevel;
pub use search::{BoardNews, Search};
pub use ways::{WayIndex, Ways};
