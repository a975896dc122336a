//! Arithmetic as it was written, before any rule is applied.

use std::fmt;

use super::{Card, Colour, Rules, Suit};
use crate::typed::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Number(Mention),
    /// A number that the child has to find. It is written `?`.
    Hidden(Mention),
    Negative(Box<Expression>),
    Step(Box<Expression>, Operator, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
}

/// A number or a card, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mention {
    pub value: i64,
    pub suit: Option<Suit>,
    pub colour: Option<Colour>,
    pub span: Span,
}

/// A part that is added to or subtracted from the whole, with brackets and signs worked out.
#[derive(Clone, Debug)]
pub struct Summand<'a> {
    pub subtracted: bool,
    /// Numbers, or sums that are multiplied.
    pub factors: Vec<&'a Expression>,
}

impl Mention {
    pub fn fits(&self, card: Card, rules: Rules) -> bool {
        card.value(rules) == self.value
            && self.suit.is_none_or(|suit| suit == card.suit)
            && self.colour.is_none_or(|colour| colour == card.colour())
    }
}

impl Operator {
    /// Saturates, because a child may multiply any numbers at all.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        let result = match self {
            Self::Plus => left.saturating_add(right),
            Self::Minus => left.saturating_sub(right),
            Self::Times => left.saturating_mul(right),
        };
        result.clamp(-i64::MAX / 1000, i64::MAX / 1000)
    }
}

impl Expression {
    pub fn number(value: i64) -> Self {
        let size = Self::Number(Mention { value: value.abs(), ..Mention::default() });
        if value < 0 { size.negated() } else { size }
    }

    pub fn step(left: i64, operator: Operator, right: i64) -> Self {
        Self::number(left).with(operator, Self::number(right))
    }

    pub fn with(self, operator: Operator, right: Self) -> Self {
        Self::Step(Box::new(self), operator, Box::new(right))
    }

    pub fn negated(self) -> Self {
        Self::Negative(Box::new(self))
    }

    pub fn value(&self) -> i64 {
        match self {
            Self::Number(mention) | Self::Hidden(mention) => mention.value,
            Self::Negative(inner) => -inner.value(),
            Self::Step(left, operator, right) => operator.apply(left.value(), right.value()),
        }
    }

    /// Whether there is nothing to work out: `60` or `-5`.
    pub fn is_number(&self) -> bool {
        match self {
            Self::Number(_) | Self::Hidden(_) => true,
            Self::Negative(inner) => inner.is_number(),
            Self::Step(..) => false,
        }
    }

    pub fn mentions(&self) -> Vec<&Mention> {
        match self {
            Self::Number(mention) | Self::Hidden(mention) => vec![mention],
            Self::Negative(inner) => inner.mentions(),
            Self::Step(left, _, right) => [left.mentions(), right.mentions()].concat(),
        }
    }

    /// The numbers in it, smallest first, so that `7*8` and `8*7` compare equal.
    pub fn numbers(&self) -> Vec<i64> {
        let mut numbers: Vec<i64> = self.mentions().iter().map(|mention| mention.value).collect();
        numbers.sort_unstable();
        numbers
    }

    /// The two numbers and the sign, if that is all there is.
    pub fn as_step(&self) -> Option<(i64, Operator, i64)> {
        match self {
            Self::Step(a, operator, b) if a.is_number() && b.is_number() => {
                Some((a.value(), *operator, b.value()))
            }
            _ => None,
        }
    }

    /// The same arithmetic with something in the place of each number, from left to right.
    pub fn replacing(&self, with: &mut impl FnMut(&Mention) -> Self) -> Self {
        match self {
            Self::Number(mention) | Self::Hidden(mention) => with(mention),
            Self::Negative(inner) => inner.replacing(with).negated(),
            Self::Step(left, operator, right) => {
                left.replacing(with).with(*operator, right.replacing(with))
            }
        }
    }

    pub fn span(&self) -> Span {
        span_over(self.mentions())
    }

    pub fn parts(&self) -> Vec<Summand<'_>> {
        let mut parts = Vec::new();
        self.gather_parts(false, &mut parts);
        parts
    }

    fn gather_parts<'a>(&'a self, subtracted: bool, parts: &mut Vec<Summand<'a>>) {
        match self {
            Self::Negative(inner) => inner.gather_parts(!subtracted, parts),
            Self::Step(left, operator @ (Operator::Plus | Operator::Minus), right) => {
                left.gather_parts(subtracted, parts);
                right.gather_parts(subtracted != (*operator == Operator::Minus), parts);
            }
            _ => {
                let mut part = Summand { subtracted, factors: Vec::new() };
                self.gather_factors(&mut part);
                parts.push(part);
            }
        }
    }

    fn gather_factors<'a>(&'a self, part: &mut Summand<'a>) {
        match self {
            Self::Negative(inner) => {
                part.subtracted = !part.subtracted;
                inner.gather_factors(part);
            }
            Self::Step(left, Operator::Times, right) => {
                left.gather_factors(part);
                right.gather_factors(part);
            }
            _ => part.factors.push(self),
        }
    }

    /// Each sum of two numbers that has to be done, products first: `7*8`, then `56 + 4`.
    pub fn steps(&self) -> Vec<Self> {
        let mut steps = Vec::new();
        self.gather_steps(&mut steps);
        steps.sort_by_key(|step| !matches!(step, Self::Step(_, Operator::Times, _)));
        steps
    }

    fn gather_steps(&self, steps: &mut Vec<Self>) {
        match self {
            Self::Number(_) | Self::Hidden(_) => {}
            Self::Negative(inner) => inner.gather_steps(steps),
            Self::Step(left, operator, right) => {
                left.gather_steps(steps);
                right.gather_steps(steps);
                steps.push(Self::step(left.value(), *operator, right.value()));
            }
        }
    }

    /// The two values of each product of two numbers.
    pub fn products(&self) -> Vec<(i64, i64)> {
        let pair = |part: Summand<'_>| match part.factors[..] {
            [Self::Number(a), Self::Number(b)] => Some((a.value, b.value)),
            _ => None,
        };
        self.parts().into_iter().filter_map(pair).collect()
    }

    fn is_sum(&self) -> bool {
        matches!(self, Self::Step(_, Operator::Plus | Operator::Minus, _))
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, bracketed: bool) -> fmt::Result {
        if bracketed { write!(f, "({self})") } else { fmt::Display::fmt(self, f) }
    }
}

impl Summand<'_> {
    /// The part without its sign.
    pub fn size(&self) -> Expression {
        let rest = self.factors[1..].iter();
        rest.fold(self.factors[0].clone(), |left, right| {
            left.with(Operator::Times, (*right).clone())
        })
    }

    pub fn value(&self) -> i64 {
        if self.subtracted { -self.size().value() } else { self.size().value() }
    }
}

pub fn span_over<'a>(mentions: impl IntoIterator<Item = &'a Mention>) -> Span {
    let spans = mentions.into_iter().map(|mention| mention.span.clone());
    spans.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or_default()
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let negative = |side: &Self| matches!(side, Self::Negative(_));
        match self {
            Self::Number(mention) => mention.value.fmt(f),
            Self::Hidden(_) => f.write_str("?"),
            Self::Negative(inner) => {
                f.write_str("-")?;
                inner.write(f, inner.is_sum() || negative(inner))
            }
            Self::Step(left, operator, right) => {
                let times = *operator == Operator::Times;
                left.write(f, times && (left.is_sum() || negative(left)))?;
                f.write_str([" + ", " - ", "*"][*operator as usize])?;
                right.write(f, right.is_sum() || negative(right))
            }
        }
    }
}
