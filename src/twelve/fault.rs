//! Why a play is refused.

use super::Card;
use super::expression::Expression;
use crate::typed::Span;

/// The rule that an answer breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    Unreadable,
    Division,
    /// The hand has only `held` cards like the one named, which may be none.
    CardNotInHand {
        held: usize,
    },
    RedAdded(Card),
    BlackSubtracted(Card),
    MixedProduct(Card, Card),
    ThreeCardProduct,
    ProductOfSum,
    ProductSubtracted(Card, Card),
    TooFewCards,
    WrongTotal(Box<Misstep>),
    NotAMultiple(i64),
    TooSmall(i64),
    TooBig(i64),
}

/// A piece of arithmetic with a wrong result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misstep {
    pub(crate) sum: Expression,
    pub(crate) said: i64,
    pub(crate) span: Span,
}

pub type Refusal = crate::Refusal<Fault>;

impl Fault {
    /// The name of the fault in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Division => "division",
            Self::CardNotInHand { .. } => "card-not-in-hand",
            Self::RedAdded(_) => "red-added",
            Self::BlackSubtracted(_) => "black-subtracted",
            Self::MixedProduct(..) => "mixed-product",
            Self::ThreeCardProduct => "three-card-product",
            Self::ProductOfSum => "product-of-sum",
            Self::ProductSubtracted(..) => "product-subtracted",
            Self::TooFewCards => "too-few-cards",
            Self::WrongTotal(_) => "wrong-total",
            Self::NotAMultiple(_) => "not-a-multiple",
            Self::TooSmall(_) => "too-small",
            Self::TooBig(_) => "too-big",
        }
    }

    /// The cards that break the rule, where the fault names any.
    pub(crate) fn cards(&self) -> Vec<Card> {
        match *self {
            Self::RedAdded(card) | Self::BlackSubtracted(card) => vec![card],
            Self::MixedProduct(a, b) | Self::ProductSubtracted(a, b) => vec![a, b],
            _ => Vec::new(),
        }
    }

    pub(crate) fn at(self, span: Span) -> Refusal {
        Refusal::new(self, span)
    }
}
