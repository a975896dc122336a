//! The sequencer, which chooses what to practise, and the session: a state machine that takes typed
//! lines and gives events. Neither knows of the screen or the disk, and time is an argument.

mod event;
mod placement;
mod plan;
#[cfg(test)]
mod pupil;
mod round;
mod sequencer;
mod session;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

pub use event::{Event, Hint, Posed, Summary};
pub use plan::{Homework, Knowledge, Plan};
pub use sequencer::new_ground;
pub use session::Session;
