//! The sequencer, which chooses what to practise, and the session: a state machine that takes typed
//! lines and gives events. Neither knows of the screen or the disk, and time is an argument.

mod attempting;
mod choice;
mod event;
mod fitting;
mod introduction;
mod placement;
mod plan;
mod route;
mod sequencer;
mod session;
pub mod simulated;
#[cfg(test)]
mod tests;

pub use choice::Knowledge;
pub use event::{Event, Posed, Summary};
pub use plan::{Homework, Plan};
pub use route::new_ground;
pub use session::Session;
