//! Fibonacci, by Eric Treadwell and T. J. Highley: lay cards in a cross so that each line follows
//! the Fibonacci numbers.
//!
//! ```
//! use sumdeck::fibonacci::{self, Hand, Rules, Table};
//!
//! let rules = Rules::default();
//! let table = Table::read("2 | 3 | -", rules).unwrap();
//! let hand: Hand = "5 7 4 J 8".parse().unwrap();
//! let turn = fibonacci::check(&table, &hand, "4 as 5 across", rules).unwrap();
//! assert_eq!(table.after(turn).to_string(), "2 | 3 4=5 | -");
//! assert_eq!(fibonacci::longest_run(&table, &hand, rules).len(), 5);
//! ```

mod card;
mod fault;
pub(crate) mod game;
mod hand;
mod inference;
pub(crate) mod judge;
pub(crate) mod notation;
pub(crate) mod opponent;
mod placement;
mod rules;
pub(crate) mod sequence;
pub(crate) mod solver;
mod table;
#[cfg(test)]
mod tests;

pub use card::Card;
pub(crate) use card::Laid;
pub use fault::{Fault, Refusal};
pub use hand::{Hand, HandError};
pub use judge::check;
pub use placement::{Line, Placement, Turn};
pub use rules::{Rules, Seven};
pub use solver::{longest_run, placements};
pub use table::{Table, TableError};
