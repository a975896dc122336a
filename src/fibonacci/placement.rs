//! What a player does in a turn.

use std::fmt;

use super::{Card, Laid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    Across,
    Down,
}

/// A card laid legally. Displayed as `3`, `5 across` or `4 as 8 down`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub(crate) laid: Laid,
    pub(crate) line: Option<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Lay(Placement),
    Draw,
}

impl Line {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Across => "across",
            Self::Down => "down",
        }
    }
}

impl Placement {
    pub fn card(self) -> Card {
        self.laid.card
    }

    /// What the card stands for: its own number unless it is a 4 or a 6, and 0 for a joker.
    pub fn value(self) -> u8 {
        self.laid.value
    }

    /// `None` for a base.
    pub fn line(self) -> Option<Line> {
        self.line
    }
}

impl From<Placement> for Turn {
    fn from(placement: Placement) -> Self {
        Self::Lay(placement)
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.card().fmt(f)?;
        if self.card().is_wild() {
            write!(f, " as {}", self.value())?;
        }
        self.line.map_or(Ok(()), |line| write!(f, " {}", line.code()))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lay(placement) => placement.fmt(f),
            Self::Draw => f.write_str("draw"),
        }
    }
}
