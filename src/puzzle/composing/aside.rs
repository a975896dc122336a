//! Working that helps toward a play without being one.

use super::{Composed, Composing, HandToSolve};
use crate::puzzle::Step;
use crate::puzzle::totalling::false_step;
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::{Expression, Operator};
use crate::twelve::working::Working;
use crate::typed::lone_number;

impl Composing {
    /// A reply to help, red cards added up, or a look back from the total.
    pub(super) fn aside(&mut self, typed: &str, task: HandToSolve<'_>) -> Option<Composed> {
        let secret = self.asked.as_ref().map_or(0, Expression::value);
        let (step, next) = if let Ok(said) = lone_number(typed) {
            match (self.spoken_of.iter().rfind(|step| step.value() == said), &self.asked) {
                (Some(step), _) => (step.clone(), self.after_help(step)),
                (None, asked) => {
                    return Some(Composed::NoPlay(Box::new(false_step(
                        asked.as_ref()?,
                        said,
                        secret,
                    ))));
                }
            }
        } else {
            let line = Working::read(typed, task.rules).ok()?;
            let first = line.first.as_ref()?;
            let is_spoken_of = self
                .spoken_of
                .iter()
                .any(|step| step.numbers() == first.numbers() && step.value() == first.value());
            match (&line.misstep, line.done.last()) {
                (Some(wrong), _) if is_spoken_of => {
                    return Some(Composed::NoPlay(Box::new(false_step(
                        &wrong.sum, wrong.said, secret,
                    ))));
                }
                (None, Some(last)) if is_spoken_of => (last.clone(), self.after_help(last)),
                (None, Some(last)) if task.is_part(&last.clone().negated()) && last.value() > 0 => {
                    (last.clone(), msg!("working-reds", total = last.value()))
                }
                (None, Some(last)) if looks_back(last, task) => {
                    (last.clone(), msg!("working-now-play"))
                }
                _ => return None,
            }
        };
        self.asked.take_if(|asked| asked.value() == step.value());
        self.keep(&step, task);
        Some(Composed::GoOn(Step::agreed(&[step], next)))
    }

    fn after_help(&self, step: &Expression) -> Message {
        match self.asked.as_ref().filter(|asked| asked.value() != step.value()) {
            Some(asked) => msg!("working-now", next = Arg::math(asked)),
            None => msg!("working-now-play"),
        }
    }
}

/// Whether the step finds how far some cards of an answer are from its total: `60 - 56`.
fn looks_back(step: &Expression, task: HandToSolve<'_>) -> bool {
    let Some((a, Operator::Minus, b)) = step.as_step() else { return false };
    task.answers.iter().any(|answer| {
        let terms = &answer.combination().terms;
        let sum_of = |set: usize| -> i64 {
            terms
                .iter()
                .enumerate()
                .filter(|(at, _)| set >> at & 1 == 1)
                .map(|(_, term)| term.value(task.rules))
                .sum()
        };
        (1..(1 << terms.len()) - 1)
            .map(sum_of)
            .any(|part| [(a, b), (b, a)].contains(&(answer.total(), part)))
    })
}
