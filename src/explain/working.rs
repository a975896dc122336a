//! Arithmetic gone through step by step.

pub use super::way::done;
use super::way::ways;
use super::{Approach, Calculation, Help, Picture};

use crate::text::{Arg, Message, msg};
use crate::twelve::expression::{Expression, Operator};

/// Every step with its result.
pub fn in_full(sum: &Expression) -> Message {
    Message::joined(sum.steps().iter().map(|step| msg!("working-step", step = done(step))))
}

/// Every step with its result, as the last hint.
pub fn all_steps(sum: &Expression) -> Help {
    Help { done: sum.steps(), ..in_full(sum).into() }
}

/// The first step done and the next left to the child. A single step is broken in two.
pub fn begun(sum: &Expression, approach: Approach) -> Help {
    match sum.steps().as_slice() {
        [first, next, ..] => Help {
            message: msg!("working-begun", first = done(first), next = Arg::math(next)),
            picture: picture(next, approach),
            done: vec![first.clone()],
            asks: Some(next.clone()),
        },
        [only] => ways_to(only, approach).swap_remove(0),
        [] => in_full(sum).into(),
    }
}

/// Ways to a single step, never none.
pub fn ways_to(step: &Expression, approach: Approach) -> Vec<Help> {
    match step.as_step() {
        Some((a, operator, b)) => ways(a, operator, b, approach),
        None => vec![in_full(step).into()],
    }
}

/// What a single step means, without any of its working.
pub fn meaning(step: &Expression) -> Message {
    match step.as_step() {
        Some((a @ 1.., Operator::Times, b @ 1..)) => {
            msg!("hint-means-lots", a = a, b = b, lots = msg!("way-lots", count = a, size = b))
        }
        Some((a @ 1.., Operator::Plus, b @ 1..)) => msg!("hint-means-add", a = a, b = b),
        Some((a @ 1.., Operator::Minus, b @ 1..)) => msg!("hint-means-take", a = a, b = b),
        _ => msg!("hint-one-step"),
    }
}

pub fn picture(step: &Expression, approach: Approach) -> Option<Picture> {
    Picture::of_calculation(Calculation::of_step(step)?, approach.method)
}
