//! Hints toward a plain sum's missing number.

use super::{Calculation, Sum};
use crate::explain::{Help, Picture, way, working};
use crate::fact::Fact;
use crate::puzzle::Ladder;
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::Expression;

impl Sum {
    pub(super) fn hints(&self) -> Ladder {
        let steps = self.equation.steps();
        let answer = self.equation.answer();
        let first = steps[0];
        let start = match steps {
            [_] if self.equation.asks_for_a_result() => self.look_at(first),
            [_] => msg!("missing-hint-same-as", step = Arg::math(first)).into(),
            _ => msg!("working-first", first = Arg::math(first)).into(),
        };
        let way = match (&self.totalling, steps) {
            (Some(totalling), [_]) => totalling.begun(),
            (_, [_, next, ..]) => {
                let done = Arg::math(first.with_result());
                Help {
                    done: as_expression(first).into_iter().collect(),
                    asks: as_expression(*next),
                    ..msg!("working-begun", first = done, next = Arg::math(next)).into()
                }
            }
            _ => self.way_to(first),
        };
        let start = Help { asks: as_expression(first), ..start };
        let whole = self.every_step().then(msg!("hint-answer", answer = answer));
        Ladder {
            rungs: [self.nudge().into(), start, way, whole.into()],
            cards: Vec::new(),
            answer: answer.to_string(),
        }
    }

    /// The answer, and a way to it.
    pub(super) fn told_in_full(&self) -> Help {
        let Some(step) = self.equation.only_step() else { return self.every_step().into() };
        match step.sign.operator() {
            Some(operator) => way::told(step.a, operator, step.b, self.known),
            None => {
                let product = Arg::math(format!("{}*{} = {}", step.makes, step.b, step.a));
                let quotient = Arg::math(step.with_result());
                Help::from(msg!("way-undo", known = product, step = quotient))
                    .showing(Picture::dots(step.makes, step.b, step.makes))
            }
        }
    }

    fn every_step(&self) -> Message {
        let said = |step: &Calculation| msg!("working-step", step = Arg::math(step.with_result()));
        Message::joined(self.equation.steps().iter().map(said))
    }

    fn nudge(&self) -> Message {
        match self.equation.only_step() {
            _ if !self.equation.asks_for_a_result() => msg!("sum-hint-backwards"),
            Some(step) => match as_expression(step) {
                Some(step) => working::meaning(&step),
                None => msg!("missing-how-many-lots", size = step.b, total = step.a),
            },
            None => msg!("sum-hint-steps"),
        }
    }

    fn look_at(&self, step: Calculation) -> Help {
        match as_expression(step) {
            Some(sum) => Help::from(msg!("sum-hint-look", step = Arg::math(step)))
                .showing(working::picture(&sum)),
            None => {
                let product = Arg::math(format!("?*{} = {}", step.b, step.a));
                msg!("sum-hint-times", product = product).into()
            }
        }
    }

    fn way_to(&self, step: Calculation) -> Help {
        match as_expression(step) {
            Some(sum) => working::begun(&sum, self.known),
            None if Fact::product(step.b, step.makes).is_some() => {
                way::to_factor(step.b, step.a, self.known)
            }
            None => msg!("missing-hint-count", other = step.b, size = step.a).into(),
        }
    }
}

fn as_expression(step: Calculation) -> Option<Expression> {
    Some(Expression::step(step.a, step.sign.operator()?, step.b))
}
