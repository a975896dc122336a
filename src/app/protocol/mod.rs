//! The JSON of sittings and games, which `--json` and the server share. It carries as data all
//! that a front end might draw, and every sentence in it is already in words. A field with nothing
//! to say is left out. Fields may be added, and never changed. `docs/commands.md` lists them.

mod cross;
mod faces;
mod game;
mod practice;
mod reply;
mod worked;

use serde::Serialize;

#[cfg(test)]
pub use faces::Face;
pub use faces::faces;
pub use game::GameEvent;
pub use practice::PracticeEvent;
pub use reply::{Scored, Verdict};

use crate::text::Voice;

/// An event of a state machine, which has a form in the protocol.
pub trait ProtocolEvent {
    type Json: Serialize;

    /// `None` for what only the disk or a shared screen needs.
    fn json(&self, voice: Voice) -> Option<Self::Json>;
}
