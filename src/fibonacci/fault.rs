//! Why a placement is refused.

use super::{Card, Line, Placement};
use crate::typed::Span;

/// The rule that a placement breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    Unreadable,
    CardNotInHand,
    NotABase(Card),
    LineClosed(Line),
    /// The card, as what it was said to stand for, does not come next on the line, or on either.
    WrongNumber {
        card: Card,
        stands_for: Option<i64>,
        line: Option<Line>,
    },
    CannotStandFor(Card, i64),
    /// The card fits in each of these ways.
    Ambiguous(Vec<Placement>),
}

pub type Refusal = crate::Refusal<Fault>;

impl Fault {
    /// The name of the fault in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::CardNotInHand => "card-not-in-hand",
            Self::NotABase(_) => "not-a-base",
            Self::LineClosed(_) => "line-closed",
            Self::WrongNumber { .. } => "wrong-number",
            Self::CannotStandFor(..) => "cannot-stand-for",
            Self::Ambiguous(_) => "ambiguous",
        }
    }

    /// The card that cannot be laid so, where the fault names one.
    pub(crate) fn card(&self) -> Option<Card> {
        match *self {
            Self::NotABase(card)
            | Self::WrongNumber { card, .. }
            | Self::CannotStandFor(card, _) => Some(card),
            _ => None,
        }
    }

    pub(crate) fn at(self, span: Span) -> Refusal {
        Refusal::new(self, span)
    }
}
