//! The slips that only a plain sum can have.

use super::Equation;
use crate::explain::{Calculation, Sign};
use crate::text::{Arg, Message, msg};
use crate::twelve::slip::{SlipKind, diagnose};

/// A slip that gives exactly this number, and what to say of it. Nothing here tells the answer.
pub fn named(equation: &Equation, said: i64) -> Option<(SlipKind, Message)> {
    if equation.without_brackets().is_some_and(|bare| bare.answer() == said) {
        return Some((SlipKind::Brackets, msg!("slip-brackets", said = said)));
    }
    if let Some(division) = equation.division().filter(|division| !division.asks_for_groups) {
        let words = if said == division.size - division.left {
            msg!("slip-remainder-to-next", said = said)
        } else if said == division.groups {
            msg!("slip-remainder-groups", said = said)
        } else {
            return None;
        };
        return Some((SlipKind::Remainder, words));
    }
    let step = equation.only_step()?;
    if !equation.asks_for_a_result() || step.sign == Sign::Divide {
        return with_other_sign(step, said).or_else(|| in_places(step, said));
    }
    with_zero_or_one(step, said).or_else(|| in_places(step, said))
}

/// The name alone, for a slip that trying the number in the sum explains.
pub fn in_last_step(equation: &Equation, said: i64) -> Option<SlipKind> {
    let last = *equation.steps().last()?;
    match last.expression() {
        Some(step) => diagnose(&step, said).map(|slip| slip.kind),
        None => (said.abs_diff(last.makes) == 1).then_some(SlipKind::TableNeighbour),
    }
}

fn with_zero_or_one(step: Calculation, said: i64) -> Option<(SlipKind, Message)> {
    let Calculation { a, sign, b, .. } = step;
    let words = match (sign, a.min(b)) {
        (Sign::Times, 0) if said == a.max(b) => msg!("slip-times-zero", said = said),
        (Sign::Times, 1) if said == a + b => {
            let lots = msg!("way-lots", count = a, size = b);
            let words = msg!("slip-added-instead", made = said, a = a, b = b, lots = lots);
            return Some((SlipKind::AddedInstead, words));
        }
        (Sign::Plus | Sign::Minus, 0) if said == 0 => msg!("slip-zero-changes-nothing"),
        (Sign::Minus, _) if a == b && said == a => msg!("slip-all-gone", said = said),
        _ => return None,
    };
    Some((SlipKind::Zero, words))
}

fn with_other_sign(step: Calculation, said: i64) -> Option<(SlipKind, Message)> {
    let others: &[Sign] = match step.sign {
        Sign::Plus => &[Sign::Minus],
        Sign::Minus => &[Sign::Plus],
        Sign::Times => &[Sign::Divide, Sign::Plus],
        Sign::Divide => &[Sign::Minus, Sign::Times],
    };
    let mut instead = others.iter().filter_map(|sign| Calculation::new(step.a, *sign, step.b));
    let other = instead.find(|other| other.makes == said)?;
    Some((SlipKind::OtherOperation, msg!("slip-is-instead", made = said, other = Arg::math(other))))
}

fn in_places(step: Calculation, said: i64) -> Option<(SlipKind, Message)> {
    let Calculation { a, sign, b, makes } = step;
    let is_power = |number| matches!(number, 10 | 100);
    let makes_with = |other| Calculation::new(a, sign, other).is_some_and(|it| it.makes == said);
    let side_by_side = |left: i64, right: i64| format!("{left}{right}") == said.to_string();
    let big = a.max(b);
    let small = a.min(b);
    let words = match sign {
        Sign::Times | Sign::Divide if is_power(b) && a > 12 => {
            let is_moved = said == 10 * makes || 10 * said == makes;
            is_moved.then(|| msg!("slip-places-moved", said = said, by = b, places = b.ilog10()))?
        }
        Sign::Times if big > 12 && said == (big - big % 10) * small + big % 10 => {
            msg!("slip-ones-not-multiplied", said = said, ones = big % 10, small = small)
        }
        Sign::Plus
            if small >= 10 && step.carries() && side_by_side(a / 10 + b / 10, a % 10 + b % 10) =>
        {
            let words = msg!("slip-carry-written", said = said, ones = a % 10 + b % 10);
            return Some((SlipKind::Carry, words));
        }
        Sign::Plus if a >= 10 && a % 10 == 0 && b < 10 && side_by_side(a, b) => {
            msg!("slip-side-by-side", said = said, tens = a, ones = b)
        }
        Sign::Plus | Sign::Minus if a > 10 && b < 10 && makes_with(10 * b) => {
            msg!("slip-ones-as-tens", said = said, ones = b)
        }
        Sign::Plus | Sign::Minus if a > 10 && b >= 10 && b % 10 == 0 && makes_with(b / 10) => {
            msg!("slip-tens-as-ones", said = said, number = b)
        }
        _ => return None,
    };
    Some((SlipKind::PlaceValue, words))
}
