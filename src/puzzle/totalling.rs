//! A sum whose total the child is working out.

use super::{Reply, Step, Verdict};
use crate::text::{Arg, msg};
use crate::twelve::expression::Expression;

#[derive(Clone, Debug)]
pub struct Totalling {
    pub sum: Expression,
    /// Whether the child has been asked to go step by step, so that a step's result is no slip.
    stepping: bool,
}

impl Totalling {
    pub fn new(sum: Expression) -> Self {
        Self { sum, stepping: false }
    }

    /// `None` when the total is right.
    pub fn hear(&mut self, said: i64) -> Option<Reply> {
        if said == self.sum.value() {
            return None;
        }
        self.step_done(said)
            .or_else(|| Some(self.after(Verdict::wrong_total(&self.sum, said, None))))
    }

    /// The next step, if the child is going step by step and this is the result of one.
    pub fn step_done(&self, said: i64) -> Option<Reply> {
        let steps = self.sum.steps();
        let pair = steps.windows(2).find(|pair| self.stepping && pair[0].value() == said)?;
        let next = msg!(
            "working-next",
            step = Arg::math(&pair[0]),
            result = said,
            next = Arg::math(&pair[1])
        );
        Some(Reply::GoOn(Step { note: Some(next), ..Step::default() }))
    }

    /// Passes on a wrong total's verdict, noting whether it asks for the first step.
    pub fn after(&mut self, verdict: Verdict) -> Reply {
        self.stepping |= verdict.slip().is_none();
        verdict.into()
    }
}
