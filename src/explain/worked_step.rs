//! One step of a method: told in a worked example, and asked in a puzzle that is done together.

use std::fmt;

use super::{Calculation, Picture};
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::Expression;

#[derive(Clone, Debug, PartialEq)]
pub struct WorkedStep {
    /// Why this step comes next.
    pub lead: Option<Message>,
    pub sum: StepSum,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StepSum {
    Plain(Expression),
    Division(Calculation),
}

impl WorkedStep {
    pub fn new(lead: Message, sum: impl Into<StepSum>, picture: Option<Picture>) -> Self {
        Self { lead: Some(lead), sum: sum.into(), picture }
    }

    /// With more words before its own.
    pub fn after(self, words: Message) -> Self {
        Self { lead: Some(Message::joined([words].into_iter().chain(self.lead))), ..self }
    }

    pub fn asked(&self) -> Message {
        let question = msg!("gap-work-out", sum = Arg::math(&self.sum));
        Message::joined(self.lead.clone().into_iter().chain([question]))
    }

    pub fn told(&self) -> Message {
        let result = msg!("working-step", step = Arg::math(self.sum.with_result()));
        Message::joined(self.lead.clone().into_iter().chain([result]))
    }
}

impl StepSum {
    pub fn value(&self) -> i64 {
        match self {
            Self::Plain(sum) => sum.value(),
            Self::Division(division) => division.makes,
        }
    }

    /// `56/7 = 8`
    pub fn with_result(&self) -> String {
        format!("{self} = {}", self.value())
    }

    /// Whether it is this step, in either order.
    pub fn is(&self, step: Calculation) -> bool {
        match (self, step.expression()) {
            (Self::Plain(own), Some(other)) => own.numbers() == other.numbers(),
            (own, _) => *own == Self::Division(step),
        }
    }
}

impl From<Expression> for StepSum {
    fn from(sum: Expression) -> Self {
        Self::Plain(sum)
    }
}

impl From<Calculation> for StepSum {
    fn from(step: Calculation) -> Self {
        step.expression().map_or(Self::Division(step), Self::Plain)
    }
}

impl fmt::Display for StepSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(sum) => sum.fmt(f),
            Self::Division(division) => division.fmt(f),
        }
    }
}
