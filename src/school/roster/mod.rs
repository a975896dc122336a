//! Class lists as they are really saved. A file becomes rows, the rows become pupils, and the
//! pupils are matched with the learners that there are. Nothing here writes anything.
//!
//! What headings and words mean is data, in `grown-ups.toml`. What that leaves in doubt is a
//! [`Question`], whose answer comes back among the [`Choices`] of the next reading.

mod cells;
mod choices;
mod columns;
mod delimited;
mod doubts;
mod entries;
mod export;
mod headings;
mod matching;
mod ods;
mod pupils;
mod reading;
mod table;
#[cfg(test)]
mod tests;
mod unheaded;
mod workbook;

pub use choices::{Choices, Column, Question, Seen, Snag};
pub use export::ExportFile;
pub use matching::{Identity, Namesake, identify};
pub use pupils::{Omitted, Place, Pupil, Roster};
pub use reading::{Reading, read};
pub use workbook::may_hold_a_list;
