//! Carrying work between computers in JSON files, a learner at a time so that a school's year
//! never has to fit in memory. `docs/data.md` describes it.

mod direction;
mod export;
mod file;
#[cfg(test)]
mod histories;
mod import;
mod incoming;
mod learners;
mod lesson_ids;
mod namesakes;
mod received;
mod walk;

pub use export::{Exported, Exporter, Selection};
pub use file::Checked;
pub use import::{ImportOptions, Imported};
pub use incoming::Incoming;

const FORMAT: &str = "sumdeck-export";
/// Format 2 only adds fields, so a home that has not updated can still read a child's file.
const VERSION: u32 = 1;
