//! The plan, which chooses what to practise, and the sitting: a state machine that takes typed
//! lines and gives events. Neither knows of the screen or the disk, and time is an argument.

mod attempting;
mod check;
mod choice;
mod daily;
mod dealing;
mod event;
mod fitting;
mod guide;
mod homework;
mod introduction;
mod news;
mod placement;
mod plan;
mod rated;
mod round;
mod route;
mod sequencer;
pub mod simulated;
mod sitting;
mod syllabus;
mod teaching;
#[cfg(test)]
mod tests;

pub use check::{CheckAnswer, CheckMark, CheckSheet, PAUSE_SECONDS};
pub use choice::Knowledge;
pub use daily::is_placing;
pub use dealing::hands_around;
pub use event::{Event, Phase, Posed, Summary, WorkedExample};
pub use homework::{Homework, SetCheck};
pub use news::finished_sets;
pub use plan::Plan;
pub use route::Route;
pub use sequencer::next_lesson;
pub use sitting::Sitting;
pub use syllabus::has_round;
