//! One step of arithmetic in any of the four operations. The games never divide, so their
//! [`Expression`] cannot.

use std::fmt;

use crate::fact::Fact;
use crate::limits;
use crate::twelve::expression::{Expression, Operator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Plus,
    Minus,
    Times,
    Divide,
}

/// Two numbers, a sign, and what they make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Calculation {
    pub a: i64,
    pub sign: Sign,
    pub b: i64,
    pub makes: i64,
}

impl Sign {
    pub fn operator(self) -> Option<Operator> {
        match self {
            Self::Plus => Some(Operator::Plus),
            Self::Minus => Some(Operator::Minus),
            Self::Times => Some(Operator::Times),
            Self::Divide => None,
        }
    }

    pub fn binds_tightly(self) -> bool {
        matches!(self, Self::Times | Self::Divide)
    }
}

impl Calculation {
    /// `None` if it does not come out whole, or is too big to key.
    pub fn new(a: i64, sign: Sign, b: i64) -> Option<Self> {
        let makes = match sign.operator() {
            Some(operator) => operator.apply(a, b),
            None if a.checked_rem(b)? == 0 => a / b,
            None => return None,
        };
        (makes.abs() <= limits::SUM_NUMBER).then_some(Self { a, sign, b, makes })
    }

    /// `None` unless it is two numbers and a sign.
    pub fn of_step(step: &Expression) -> Option<Self> {
        let (a, operator, b) = step.as_step()?;
        let sign = match operator {
            Operator::Plus => Sign::Plus,
            Operator::Minus => Sign::Minus,
            Operator::Times => Sign::Times,
        };
        Self::new(a, sign, b)
    }

    /// `None` for a division.
    pub fn expression(self) -> Option<Expression> {
        Some(Expression::step(self.a, self.sign.operator()?, self.b))
    }

    /// Whether a ten or a hundred has to be made or broken up.
    pub fn carries(self) -> bool {
        let places = [10, 100, 1000, 10_000];
        match self.sign {
            Sign::Plus => places.iter().any(|place| self.a % place + self.b % place >= *place),
            Sign::Minus => places.iter().any(|place| self.a % place < self.b % place),
            Sign::Times => self.a.max(self.b) % 10 * self.a.min(self.b) >= 10,
            Sign::Divide => self.a / 10 % self.b != 0,
        }
    }

    /// Taking away counts toward its sum, and dividing toward its product.
    pub fn fact(self) -> Option<Fact> {
        match self.sign.operator() {
            Some(operator) => Fact::of_step(self.a, operator, self.b),
            None => Fact::product(self.b, self.makes),
        }
    }

    /// `56 / 7 = 8`
    pub fn with_result(self) -> String {
        format!("{self} = {}", self.makes)
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["+", "-", "*", "/"][*self as usize])
    }
}

impl fmt::Display for Calculation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sign.operator() {
            Some(operator) => Expression::step(self.a, operator, self.b).fmt(f),
            None => write!(f, "{}/{}", self.a, self.b),
        }
    }
}
