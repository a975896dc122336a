//! Why a total is wrong: rework the child's own expression with one known slip, and see whether
//! that gives their number.

use serde::{Deserialize, Serialize};

use super::expression::{Expression, Operator};

/// A known way to go wrong. When several explain a total, the earliest here is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SlipKind {
    TableNeighbour,
    LeftToRight,
    AddedInstead,
    Sign,
    /// Fibonacci: doubled a number instead of adding two.
    Doubled,
    /// Fibonacci: added two numbers that are not the two before the gap.
    WrongTwo,
    /// Fibonacci: went on by the same step as before.
    ConstantStep,
    Borrow,
    Carry,
    DigitsSwapped,
    OffByOne,
    /// Stopped before the last step.
    LeftOut,
    /// These five only in a plain sum. Took 7 × 0 for 7, or 7 + 0 for 0.
    Zero,
    /// Put a digit in the wrong column, as in 30 + 4 = 304.
    PlaceValue,
    /// Took away for dividing, or added the two numbers of 5 + ? = 8.
    OtherOperation,
    /// Gave something else for what is left over.
    Remainder,
    Brackets,
}

/// One slip in one step of an expression.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub kind: SlipKind,
    /// The step that went wrong, as two numbers and a sign.
    pub step: (i64, Operator, i64),
    /// What the child took that step to make.
    pub made: i64,
    /// What the whole expression then makes.
    pub total: i64,
}

impl SlipKind {
    pub fn code(self) -> &'static str {
        match self {
            Self::TableNeighbour => "table-neighbour",
            Self::LeftToRight => "left-to-right",
            Self::AddedInstead => "added-instead",
            Self::Sign => "sign",
            Self::Doubled => "doubled",
            Self::WrongTwo => "wrong-two",
            Self::ConstantStep => "constant-step",
            Self::Borrow => "borrow",
            Self::Carry => "carry",
            Self::DigitsSwapped => "digits-swapped",
            Self::OffByOne => "off-by-one",
            Self::LeftOut => "left-out",
            Self::Zero => "zero",
            Self::PlaceValue => "place-value",
            Self::OtherOperation => "other-operation",
            Self::Remainder => "remainder",
            Self::Brackets => "brackets",
        }
    }
}

/// The slip that turns `sum` into `said`, if there is one.
pub fn diagnose(sum: &Expression, said: i64) -> Option<Slip> {
    slips(sum).into_iter().filter(|slip| slip.total == said).min_by_key(|slip| slip.kind)
}

/// Every total that one slip can give. Later steps come first, as the simpler explanation.
pub fn slips(sum: &Expression) -> Vec<Slip> {
    let mut all = slips_in_steps(sum);
    all.extend(left_to_right(sum));
    all.extend(signs(sum));
    if let Expression::Step(left, operator @ (Operator::Plus | Operator::Minus), right) = sum
        && !left.is_number()
    {
        let step = (left.value(), *operator, right.value());
        let made = left.value();
        all.push(Slip { kind: SlipKind::LeftOut, step, made, total: made });
    }
    all.retain(|slip| slip.total != sum.value());
    all
}

fn slips_in_steps(sum: &Expression) -> Vec<Slip> {
    let passed_on = |inner: &Expression, total: &dyn Fn(i64) -> i64| -> Vec<Slip> {
        slips_in_steps(inner)
            .into_iter()
            .map(|slip| Slip { total: total(slip.total), ..slip })
            .collect()
    };
    match sum {
        Expression::Number(_) | Expression::Hidden(_) => Vec::new(),
        Expression::Negative(inner) => passed_on(inner, &|total| -total),
        Expression::Step(left, operator, right) => {
            let a = left.value();
            let b = right.value();
            let mut all = slips_in_step(a, *operator, b);
            all.extend(passed_on(left, &|total| operator.apply(total, b)));
            all.extend(passed_on(right, &|total| operator.apply(a, total)));
            all
        }
    }
}

/// Slips in one step, which is first put as a child does it: `-3 + 15` is `15 - 3`.
fn slips_in_step(a: i64, operator: Operator, b: i64) -> Vec<Slip> {
    let sign = if operator.apply(a, b) < 0 { -1 } else { 1 };
    let x = a.abs();
    let y = b.abs();
    let step = match operator {
        Operator::Times => (x, operator, y),
        _ if operator.apply(a, b).abs() == x + y => (x, Operator::Plus, y),
        _ => (x.max(y), Operator::Minus, x.min(y)),
    };
    let result = step.1.apply(step.0, step.2);
    let mut made = vec![(SlipKind::OffByOne, result + 1), (SlipKind::OffByOne, result - 1)];
    made.extend(swapped_digits(result).map(|swapped| (SlipKind::DigitsSwapped, swapped)));
    match step {
        (x, Operator::Times, y) => {
            let neighbours = [result - y, result + y, result - x, result + x];
            made.extend(neighbours.map(|neighbour| (SlipKind::TableNeighbour, neighbour)));
            made.push((SlipKind::AddedInstead, x + y));
            let big = x.max(y);
            let small = x.min(y);
            if big > 10 && small < 10 {
                made.push((SlipKind::Carry, result - big % 10 * small / 10 * 10));
            }
        }
        (x, Operator::Plus, y) => {
            let carried = columns(x.max(y)).filter(|place| x % place + y % place >= *place);
            made.extend(carried.map(|place| (SlipKind::Carry, result - place)));
        }
        (x, Operator::Minus, y) => {
            let borrowed = columns(x).filter(|place| x % place < y % place);
            made.extend(borrowed.map(|place| (SlipKind::Borrow, result + place)));
            // The smaller digit taken from the larger, whichever is on top.
            let by_column = |place: i64| (x / place % 10 - y / place % 10).abs() * place;
            made.push((SlipKind::Borrow, by_column(1) + columns(x).map(by_column).sum::<i64>()));
        }
    }
    made.into_iter().map(|(kind, made)| Slip { kind, step, made, total: sign * made }).collect()
}

/// 10, 100, ... as far as `number` has digits, and for a number of two digits or more one further.
fn columns(number: i64) -> impl Iterator<Item = i64> {
    [10, 100, 1000, 10_000].into_iter().filter(move |place| number >= 10 && *place <= number * 10)
}

fn swapped_digits(number: i64) -> impl Iterator<Item = i64> {
    let digits = number.to_string().into_bytes();
    (1..digits.len()).filter_map(move |at| {
        let mut swapped = digits.clone();
        swapped.swap(at - 1, at);
        String::from_utf8(swapped).ok()?.parse().ok()
    })
}

/// `4 + 7*8` worked as `(4 + 7)*8`.
fn left_to_right(sum: &Expression) -> Option<Slip> {
    let parts = sum.parts();
    let late_product = parts.iter().skip(1).find(|part| part.factors.len() == 2)?;
    let total = parts.iter().fold(0, |so_far, part| {
        let operator = if part.subtracted { Operator::Minus } else { Operator::Plus };
        let first = operator.apply(so_far, part.factors[0].value());
        part.factors[1..]
            .iter()
            .fold(first, |left, factor| Operator::Times.apply(left, factor.value()))
    });
    let step = (late_product.factors[0].value(), Operator::Times, late_product.factors[1].value());
    Some(Slip { kind: SlipKind::LeftToRight, step, made: total, total })
}

/// A card, a product or a bracket added instead of subtracted, or the other way round.
fn signs(sum: &Expression) -> Vec<Slip> {
    let mut turned: Vec<i64> = sum.parts().iter().rev().map(|part| part.value()).collect();
    let mut rest = sum;
    while let Expression::Step(left, operator @ (Operator::Plus | Operator::Minus), right) = rest {
        turned.push(operator.apply(0, right.value()));
        rest = left;
    }
    let slip = |value: i64| {
        let others = sum.value() - value;
        let operator = if value < 0 { Operator::Minus } else { Operator::Plus };
        let total = others - value;
        Slip { kind: SlipKind::Sign, step: (others, operator, value.abs()), made: total, total }
    };
    turned.into_iter().map(slip).collect()
}
