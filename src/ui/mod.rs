//! Standard input and output. Whatever is [`Drawable`] has a JSON form and a list of [`Block`]s, and a [`Front`]
//! sends one or draws the other: as pictures in a terminal, or as plain lines.

mod block;
mod board;
mod cards;
mod clock;
mod countdown;
mod front;
mod keys;
mod look;
mod map;
mod menu;
mod picture;
mod play;
mod practice;
mod problem;
mod question;
mod warnings;
mod wipe;

pub use block::{Block, Tone};
pub use clock::Ticking;
pub use countdown::Countdown;
pub use front::{Drawable, Front, Mode};
pub use look::Look;
pub use map::{course_map, stars};
pub use practice::{example_screens, verdict_blocks};
pub use problem::Problem;
pub use warnings::Warnings;
