//! The picture of a puzzle's own sum.

use super::{Cards, PuzzleView, Solution};
use crate::explain::{Calculation, Method, Picture, Sign};
use crate::twelve::expression::{Expression, Operator};

impl PuzzleView {
    /// A child who counts it gets the puzzle's answer. So a sum that no picture shows whole has none.
    pub fn picture(&self, method: Option<Method>) -> Option<Picture> {
        if matches!(self.cards, Cards::Pips(_)) {
            return None;
        }
        let equation = Solution::equation_of(self)?;
        if let Some(division) = equation.division() {
            return Picture::groups(division.groups, division.size, division.left);
        }
        match equation.only_step() {
            Some(step) if equation.asks_for_a_result() => Picture::of_calculation(step, method),
            Some(step) => of_missing_number(step, method),
            None if equation.asks_for_a_result() => of_groups_and_more(&equation.plain_sum()?),
            None => None,
        }
    }
}

/// `step` is the one that finds the number.
fn of_missing_number(step: Calculation, method: Option<Method>) -> Option<Picture> {
    let in_a_frame = step.sign == Sign::Minus && method != Some(Method::PartWhole);
    let frame = Picture::of_gap(step.b, step.a).filter(|_| in_a_frame);
    frame.or_else(|| match step.sign {
        Sign::Plus | Sign::Minus => Picture::of_calculation(step, Some(Method::PartWhole)),
        Sign::Times | Sign::Divide => Picture::of_calculation(step, None),
    })
}

/// Such as 3 × 4 + 2.
fn of_groups_and_more(sum: &Expression) -> Option<Picture> {
    let Expression::Step(lots, Operator::Plus, more) = sum else { return None };
    match lots.as_step() {
        Some((groups, Operator::Times, size)) if more.is_number() && more.value() > 0 => {
            Picture::groups(groups, size, more.value())
        }
        _ => None,
    }
}
