//! Getting in from a browser: links, class codes, passwords, and the visits that they begin.

mod links;
mod visits;

pub use links::{Link, Person};
pub use visits::{Pass, Visit};
