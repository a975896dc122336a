//! An arithmetic trainer for the browser and the terminal, built on two card games.
//!
//! The library's public part is the two rules engines with their solvers, [`twelve`] and
//! [`fibonacci`], which do no I/O. Everything else is reached through the `sumdeck` command.

pub mod fibonacci;
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzzing;
pub mod twelve;

mod app;
mod cli;
mod explain;
mod fact;
mod files;
mod id;
mod lesson;
mod limits;
mod play;
mod progress;
mod puzzle;
mod refusal;
mod report;
mod school;
mod seat;
mod store;
mod surroundings;
#[cfg(test)]
mod testing;
mod text;
mod tutor;
mod typed;
mod ui;
mod web;

pub use cli::run;
pub use refusal::Refusal;
