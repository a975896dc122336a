//! Ways to a step that a child cannot do yet, from what they can. Each serves as a hint, and as
//! the steps of a worked example.

mod adding;
mod dividing;
mod in_columns;
mod multiplying;
mod shape;
#[cfg(test)]
mod tests;

pub use dividing::to_factor;
pub use shape::done;

use super::{Approach, Calculation, Help, Picture, WorkedStep};
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::Operator::{Minus, Plus, Times};
use crate::twelve::expression::{Expression, Operator};
use shape::Way;

/// Ways to one step, never none. The lesson's method comes first, then those from a known fact,
/// then the usual order of teaching. Each ends in a question with the same answer as the step.
pub fn ways(a: i64, operator: Operator, b: i64, approach: Approach) -> Vec<Help> {
    let step = Expression::step(a, operator, b);
    if operator == Times && a < 0 && b < 0 {
        let plain = Expression::step(-a, Times, -b);
        let words = msg!("working-two-minuses", next = Arg::math(&plain));
        return vec![Help::from(words).asking(plain)];
    }
    let asked = |way: Way| way.help.then(way.question);
    let mut all: Vec<Help> = in_order(a, operator, b, approach).into_iter().map(asked).collect();
    if all.is_empty() {
        let words = match operator {
            Times => msg!("gap-work-out", sum = Arg::math(&step)),
            Plus => msg!("way-count-on", start = a, by = b),
            Minus => msg!("way-count-back", start = a, by = b),
        };
        all.push(Help::from(words).asking(step));
    }
    all
}

/// The first of those ways, gone through to its answer.
pub fn told(a: i64, operator: Operator, b: i64, approach: Approach) -> Help {
    let step = Expression::step(a, operator, b);
    let Some(Way { help, .. }) = in_order(a, operator, b, approach).into_iter().next() else {
        return msg!("working-step", step = done(&step)).into();
    };
    let last = help.asks.clone().filter(|last| last.numbers() != step.numbers());
    let last = last.map(|last| msg!("way-that-makes", step = done(&last)));
    let ending = Message::joined(last.into_iter().chain([msg!("way-so", step = done(&step))]));
    Help { asks: None, ..help.then(ending) }
}

/// The steps of each way, in the same order, and never none. The last step of each has the answer.
pub fn in_steps(step: Calculation, approach: Approach) -> Vec<Vec<WorkedStep>> {
    let mut all = match step.sign.operator() {
        Some(operator) => {
            in_order(step.a, operator, step.b, approach).into_iter().map(|way| way.steps).collect()
        }
        None => dividing::in_steps(step, approach),
    };
    if all.is_empty() {
        let picture = Picture::of_calculation(step, approach.method);
        all.push(vec![WorkedStep { lead: None, sum: step.into(), picture }]);
    }
    all
}

/// The first way to a step of any sign, gone through short of its answer.
pub fn begun(step: Calculation, approach: Approach) -> Help {
    if let Some(operator) = step.sign.operator() {
        return ways(step.a, operator, step.b, approach).swap_remove(0);
    }
    let mut steps = in_steps(step, approach).swap_remove(0);
    let last = steps.remove(steps.len() - 1);
    let words = Message::joined(steps.iter().map(WorkedStep::told).chain([last.asked()]));
    Help::from(words).showing(last.picture)
}

fn in_order(a: i64, operator: Operator, b: i64, approach: Approach) -> Vec<Way> {
    let mut all = match operator {
        _ if a < 0 || b < 0 || operator.apply(a, b) < 0 => return Vec::new(),
        Times => multiplying::to_product(a, b),
        Plus => adding::to_sum(a.max(b), a.min(b)),
        Minus => adding::to_difference(a, b),
    };
    all.extend(in_columns::way(a, operator, b, approach.method));
    all.sort_by_key(|way| {
        let is_lessons = approach.method.is_some() && way.method == approach.method;
        let is_from_known = way.from.is_some_and(|fact| approach.known.contains(fact));
        (!is_lessons, !is_from_known)
    });
    all
}
