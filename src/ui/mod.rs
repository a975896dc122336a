//! The front ends. Whatever is [`Shown`] has a JSON form and a list of [`Block`]s, and a [`Front`]
//! sends one or draws the other: as pictures in a terminal, or as plain lines.

mod block;
mod board;
mod cards;
mod clock;
mod front;
mod look;
mod map;
mod menu;
mod play;
mod practice;
mod question;

pub use block::{Block, Tone};
pub use clock::Ticking;
pub use front::{Front, Mode, Shown};
pub use look::Look;
pub use map::{course_map, stars};
pub use practice::{hint_json, merged, verdict_blocks, verdict_json};
