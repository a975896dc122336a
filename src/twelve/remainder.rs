//! What is left of a sum once some of its steps have been done.

use super::expression::{Expression, Operator};

/// Whether every part of `step` is a part of `sum`, so that doing it shortens the sum.
pub fn is_piece_of(step: &Expression, sum: &Expression) -> bool {
    places_of(step, sum).is_some()
}

/// `sum` with a result in the place of the piece that `step` works out, by whatever way: both
/// `7*8` and `40 + 16` turn `7*8 + 4` into `56 + 4`. `None` if it works out no piece.
pub fn after(step: &Expression, sum: &Expression) -> Option<Expression> {
    let parts = sum.parts();
    let size = step.value().abs();
    let product =
        || parts.iter().position(|part| part.factors.len() > 1 && part.value().abs() == size);
    let opening = || parts.get(..2).filter(|two| (two[0].value() + two[1].value()).abs() == size);
    let places = places_of(step, sum)
        .or_else(|| Some(vec![product()?]))
        .or_else(|| opening().map(|_| vec![0, 1]))?;
    let result: i64 = places.iter().map(|at| parts[*at].value()).sum();
    let first = places.iter().min()?;
    let kept = parts.iter().enumerate().filter(|(at, _)| at == first || !places.contains(at));
    let mut terms: Vec<(bool, Expression)> = kept
        .map(|(at, part)| {
            if at == *first {
                (result < 0, Expression::number(result.abs()))
            } else {
                (part.subtracted, part.size())
            }
        })
        .collect();
    // Something added goes first, so that nobody is asked to start below zero.
    let start = terms.iter().position(|(subtracted, _)| !subtracted).unwrap_or(0);
    let (subtracted, start) = terms.remove(start);
    let start = if subtracted { start.negated() } else { start };
    Some(terms.into_iter().fold(start, |left, (subtracted, size)| {
        left.with(if subtracted { Operator::Minus } else { Operator::Plus }, size)
    }))
}

/// Which parts of `sum` the parts of `step` are. `3 + 2` is a piece of `10 - 3 - 2`.
fn places_of(step: &Expression, sum: &Expression) -> Option<Vec<usize>> {
    let wanted = step.parts();
    let parts = sum.parts();
    [1, -1].into_iter().find_map(|sign| {
        let mut places = Vec::new();
        for piece in &wanted {
            let is_it = |at: &usize| {
                let part = &parts[*at];
                !places.contains(at)
                    && part.value() == sign * piece.value()
                    && (wanted.len() > 1 || part.factors.len() > 1)
            };
            let at = (0..parts.len()).find(is_it)?;
            places.push(at);
        }
        Some(places)
    })
}
