//! Cards put together by the colour rules, and those that score.

use std::fmt;

use super::expression::{Expression, Operator};
use super::{Card, Rules};

/// One card or one product, in the order in which terms are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Term {
    Product(Card, Card),
    Added(Card),
    Subtracted(Card),
    SubtractedProduct(Card, Card),
}

/// A term without its suits: whether it is subtracted, and its values, smaller first.
pub type Shape = (bool, i64, Option<i64>);

impl Term {
    pub fn single(card: Card) -> Self {
        if card.is_red() { Self::Subtracted(card) } else { Self::Added(card) }
    }

    pub fn cards(self) -> impl Iterator<Item = Card> {
        let (first, second) = self.parts();
        [first].into_iter().chain(second)
    }

    pub fn pair(self) -> Option<(Card, Card)> {
        let (first, second) = self.parts();
        Some((first, second?))
    }

    fn parts(self) -> (Card, Option<Card>) {
        match self {
            Self::Added(card) | Self::Subtracted(card) => (card, None),
            Self::Product(a, b) | Self::SubtractedProduct(a, b) => (a, Some(b)),
        }
    }

    pub fn is_subtracted(self) -> bool {
        matches!(self, Self::Subtracted(_) | Self::SubtractedProduct(..))
    }

    pub fn value(self, rules: Rules) -> i64 {
        let size: i64 = self.cards().map(|card| card.value(rules)).product();
        if self.is_subtracted() { -size } else { size }
    }

    pub fn shape(self, rules: Rules) -> Shape {
        let (first, second) = self.parts();
        match (first.value(rules), second.map(|card| card.value(rules))) {
            (a, Some(b)) => (self.is_subtracted(), a.min(b), Some(a.max(b))),
            (a, None) => (self.is_subtracted(), a, None),
        }
    }

    /// The term without the sign in front of it.
    fn size(self, rules: Rules, with_signs: bool) -> Expression {
        let (first, second) = self.parts();
        let sign = if with_signs && second.is_some() && first.is_red() { -1 } else { 1 };
        let number = |card: Card| Expression::number(sign * card.value(rules));
        second
            .into_iter()
            .fold(number(first), |left, card| left.with(Operator::Times, number(card)))
    }
}

/// Terms that keep the colour rules, whatever they make. Never empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Combination {
    pub terms: Vec<Term>,
    pub rules: Rules,
}

impl Combination {
    pub fn total(&self) -> i64 {
        self.terms.iter().map(|term| term.value(self.rules)).sum()
    }

    pub fn cards(&self) -> Vec<Card> {
        self.terms.iter().flat_map(|term| term.cards()).collect()
    }

    /// The two values of each product.
    pub fn products(&self) -> impl Iterator<Item = (i64, i64)> {
        let pairs = self.terms.iter().filter_map(|term| term.pair());
        pairs.map(|(a, b)| (a.value(self.rules), b.value(self.rules)))
    }

    /// Equal for combinations that differ only in order or suit.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes: Vec<_> = self.terms.iter().map(|term| term.shape(self.rules)).collect();
        shapes.sort_unstable();
        shapes
    }

    /// Whether `whole` has all of these terms, give or take suits.
    pub fn is_within(&self, whole: &Self) -> bool {
        let mut rest = whole.shapes().into_iter();
        self.shapes().iter().all(|shape| rest.any(|other| other == *shape))
    }

    pub fn expression(&self) -> Expression {
        self.written(false)
    }

    /// `with_signs` writes a red pair as `(-6)*(-10)`.
    pub fn written(&self, with_signs: bool) -> Expression {
        let first = self.terms[0].size(self.rules, with_signs);
        let first = if self.terms[0].is_subtracted() { first.negated() } else { first };
        self.terms[1..].iter().fold(first, |left, term| {
            let operator = if term.is_subtracted() { Operator::Minus } else { Operator::Plus };
            left.with(operator, term.size(self.rules, with_signs))
        })
    }
}

/// A legal play. Displayed as an expression that [`check`](super::check) accepts: `7*8 + 4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Play(Combination);

impl Play {
    pub(crate) fn new(combination: Combination) -> Option<Self> {
        let cards = combination.terms.iter().flat_map(|term| term.cards()).count();
        (cards > 1 && combination.rules.points_for(combination.total()).is_some())
            .then_some(Self(combination))
    }

    pub fn total(&self) -> i64 {
        self.0.total()
    }

    pub fn points(&self) -> u8 {
        self.0.rules.points_for(self.total()).unwrap_or_default()
    }

    /// The cards that the play uses.
    pub fn cards(&self) -> Vec<Card> {
        self.0.cards()
    }

    pub(crate) fn combination(&self) -> &Combination {
        &self.0
    }

    /// The whole line that a player would type: `7*8 + 4 = 60`.
    pub(crate) fn with_total(&self) -> String {
        format!("{self} = {}", self.total())
    }
}

impl fmt::Display for Play {
    // Building the expression first would take a fifth of the time of `solve --batch`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, term) in self.0.terms.iter().enumerate() {
            let signs = if at == 0 { ["", "-"] } else { [" + ", " - "] };
            for (card, before) in term.cards().zip([signs[usize::from(term.is_subtracted())], "*"])
            {
                f.write_str(before)?;
                card.value(self.0.rules).fmt(f)?;
            }
        }
        Ok(())
    }
}
