//! An arithmetic trainer for the terminal, built on two card games.
//!
//! The library's public part is the two rules engines with their solvers, [`twelve`] and
//! [`fibonacci`], which do no I/O. Everything else is reached through the `sumdeck` command.

pub mod fibonacci;
pub mod twelve;

mod limits;
mod refusal;
mod text;
mod typed;

pub use refusal::Refusal;
