//! Hints toward a plain sum's missing number.

use super::Sum;
use crate::explain::{Calculation, Help, Picture, way, working};

use crate::puzzle::Ladder;
use crate::text::{Arg, Message, msg};

impl Sum {
    pub(super) fn hints(&self) -> Ladder {
        let steps = self.equation.steps();
        let answer = self.equation.answer();
        let first = steps[0];
        let start: Help = match steps {
            [_] if self.equation.asks_for_a_result() => Self::look_at(first).into(),
            [_] => msg!("missing-hint-same-as", step = Arg::math(first)).into(),
            _ => msg!("working-first", first = Arg::math(first)).into(),
        };
        let way = match (&self.totalling, steps) {
            (Some(totalling), [_]) => totalling.begun(),
            (_, [_, next, ..]) => {
                let done = Arg::math(first.with_result());
                Help {
                    done: first.expression().into_iter().collect(),
                    asks: next.expression(),
                    ..msg!("working-begun", first = done, next = Arg::math(next)).into()
                }
            }
            _ => way::begun(first, self.approach),
        };
        let picture =
            self.view.picture(self.approach.method).filter(|_| self.equation.only_step().is_some());
        let picture = picture.or_else(|| Picture::of_calculation(first, self.approach.method));
        let start = Help { asks: first.expression(), picture, ..start };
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
            Some(operator) => way::told(step.a, operator, step.b, self.approach),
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
            _ if self.equation.division().is_some() => msg!("sum-hint-remainder"),
            _ if !self.equation.asks_for_a_result() => msg!("sum-hint-backwards"),
            Some(step) => match step.expression() {
                Some(step) => working::meaning(&step),
                None => msg!("sum-hint-share", groups = step.b, total = step.a),
            },
            None => msg!("sum-hint-steps"),
        }
    }

    fn look_at(step: Calculation) -> Message {
        match step.expression() {
            Some(_) => msg!("sum-hint-look", step = Arg::math(step)),
            None => {
                msg!("sum-hint-times", product = Arg::math(format!("?*{} = {}", step.b, step.a)))
            }
        }
    }
}
