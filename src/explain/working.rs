//! Arithmetic gone through step by step.

use crate::text::{Arg, Message, msg};
use crate::twelve::expression::{Expression, Operator};

/// `7 × 8 = 56`
pub fn done(step: &Expression) -> Arg {
    Arg::math(format!("{step} = {}", step.value()))
}

/// Every step with its result.
pub fn in_full(sum: &Expression) -> Message {
    Message::joined(sum.steps().iter().map(|step| msg!("working-step", step = done(step))))
}

/// The first step done and the next left to the child. A single step is broken in two.
pub fn begun(sum: &Expression) -> Message {
    match sum.steps().as_slice() {
        [first, next, ..] => msg!("working-begun", first = done(first), next = Arg::math(next)),
        [Expression::Step(left, operator, right)] => {
            stepping_stone(left.value(), *operator, right.value())
        }
        _ => in_full(sum),
    }
}

/// An easier sum on the way to this one.
fn stepping_stone(a: i64, operator: Operator, b: i64) -> Message {
    let via = |first: Expression, operator, rest| {
        let next = Expression::step(first.value(), operator, rest);
        msg!("working-begun", first = done(&first), next = Arg::math(next))
    };
    let (few, many) = (a.min(b), a.max(b));
    match operator {
        Operator::Times if many < 0 => {
            msg!("working-two-minuses", next = Arg::math(Expression::step(-a, operator, -b)))
        }
        Operator::Times if few <= 2 => msg!("working-lots-of", count = few, size = many),
        Operator::Times => {
            let easy = [10, 5, 2].into_iter().find(|easy| *easy < few).unwrap_or(1);
            let rest = Expression::step(few - easy, operator, many);
            let first = Expression::step(easy, operator, many);
            let next = Expression::number(first.value()).with(Operator::Plus, rest);
            if few - easy == 1 {
                via(first, Operator::Plus, many)
            } else {
                msg!("working-begun", first = done(&first), next = Arg::math(next))
            }
        }
        _ => {
            let (start, moved) = if operator == Operator::Plus { (many, few) } else { (a, b) };
            let place = 10_i64.pow(moved.max(1).ilog10());
            match (moved - moved % place, moved % place, operator) {
                (round, rest @ 1.., _) => {
                    via(Expression::step(start, operator, round), operator, rest)
                }
                (.., Operator::Plus) => msg!("working-count-on", start = start, by = moved),
                _ => msg!("working-count-back", start = start, by = moved),
            }
        }
    }
}
