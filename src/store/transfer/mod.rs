//! Carrying work between computers in JSON files, a learner at a time so that a school's year
//! never has to fit in memory. `docs/data.md` describes it.

mod export;
mod file;
#[cfg(test)]
mod histories;
mod import;
mod incoming;
mod learners;
mod lesson_ids;
mod namesakes;
mod records;
mod sender;
mod walk;
mod work;

pub use export::{Exported, Exporter, Selection};
pub use file::Checked;
pub use import::{ImportOptions, Imported};
pub use incoming::Incoming;

const FORMAT: &str = "sumdeck-export";
const VERSION: u32 = 3;
