//! Turns what the games and the reader report, which is data, into messages for a child.

mod calculation;
mod columns;
pub mod fibonacci;
mod help;
pub mod house;
mod method;
mod picture;
pub mod slip;
pub mod twelve;
pub mod way;
mod worked_step;
pub mod working;

pub use calculation::{Calculation, Sign};
pub use columns::Columns;
pub use help::Help;
pub use method::{Approach, Method};
pub use picture::{Blocks, Picture};
pub use worked_step::{StepSum, WorkedStep};

use crate::limits;
use crate::text::{Message, msg};
use crate::typed::{Obstacle, Span, Unreadable};

/// Why a line could not be read. `wanted` says what to type instead.
pub fn unreadable(why: &Unreadable, typed: &str, wanted: Message) -> Message {
    let piece = piece(typed, &why.span);
    match why.obstacle {
        Obstacle::Empty | Obstacle::OutOfPlace => wanted,
        Obstacle::Unknown => msg!("unread-unknown", piece = piece).then(wanted),
        Obstacle::NumberWanted if piece.is_empty() => {
            let before = typed.get(..why.span.start).unwrap_or_default();
            msg!(
                "unread-number-at-end",
                piece = before.chars().last().map(String::from).unwrap_or_default()
            )
        }
        Obstacle::NumberWanted => msg!("unread-number-wanted", piece = piece),
        Obstacle::SignWanted => msg!("unread-sign-wanted", piece = piece),
        Obstacle::BracketUnclosed => msg!("unread-bracket-unclosed"),
        Obstacle::BracketUnopened => msg!("unread-bracket-unopened"),
        Obstacle::TooLong => msg!("unread-too-long", limit = limits::LINE_CHARS),
        Obstacle::TooDeep => msg!("unread-too-deep", limit = limits::NESTING),
        Obstacle::NumberTooBig => msg!("unread-number-too-big", limit = limits::NUMBER),
        Obstacle::TooManyEquals => msg!("unread-too-many-equals", limit = limits::EQUALS_SIGNS),
    }
}

/// The typed text at a place, cut short enough to quote.
fn piece(typed: &str, span: &Span) -> String {
    typed.get(span.clone()).unwrap_or_default().chars().take(24).collect()
}
