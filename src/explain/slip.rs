//! Says why a total is wrong, in the child's own numbers, without saying what it should be.

use super::{Calculation, Columns, Picture, Sign};
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::{Expression, Operator};
use crate::twelve::slip::{Slip, SlipKind, diagnose};

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub message: Message,
    pub slip: Option<Slip>,
    pub picture: Option<Picture>,
}

/// `whole` is the total of the whole play, when `sum` is only a part of it.
pub fn wrong_total(sum: &Expression, said: i64, whole: Option<i64>) -> Explanation {
    let secrets = [sum.value(), whole.unwrap_or(sum.value())];
    let Some(slip) = diagnose(sum, said) else {
        return Explanation { message: step_by_step(sum, said), slip: None, picture: None };
    };
    let (message, picture) = in_numbers(&slip, sum);
    // A number in the explanation can happen to be the total. Cards are no secret.
    let is_card = |number: i64| sum.mentions().iter().any(|mention| mention.value == number);
    let mut secrets = secrets.into_iter().filter(|secret| !is_card(*secret));
    let picture = picture.filter(|picture| !secrets.clone().any(|secret| picture.shows(secret)));
    let message = if secrets.any(|secret| message.shows_number(secret)) {
        let kind = if crosses_ten(&slip) { "near" } else { slip.kind.code() };
        you_said(said).then(msg!("slip-in-general", slip = kind, sum = Arg::math(sum)))
    } else if !message.shows_number(slip.made) {
        you_said(said).then(message)
    } else if slip.made != said {
        let (a, operator, b) = slip.step;
        let step = Arg::math(Expression::step(a, operator, b));
        msg!("slip-comes-from", said = said, step = step, made = slip.made).then(message)
    } else {
        message
    };
    Explanation { message, slip: Some(slip), picture }
}

/// What a wrong number for one step is, in a few words, for when the right one is told next.
pub fn in_brief(step: &Expression, said: i64) -> Message {
    let is_instead = |a, operator, b| {
        msg!("slip-is-instead", made = said, other = Arg::math(Expression::step(a, operator, b)))
    };
    match diagnose(step, said).map(|slip| (slip.kind, slip.step)) {
        Some((SlipKind::TableNeighbour, (a, times, b))) if (said - a * b).abs() == b => {
            is_instead(said / b, times, b)
        }
        Some((SlipKind::TableNeighbour, (a, times, _))) => is_instead(a, times, said / a),
        Some((SlipKind::AddedInstead, (a, _, b))) => is_instead(a, Operator::Plus, b),
        Some((SlipKind::OffByOne, _)) => msg!("slip-one-away", said = said),
        _ => msg!("working-not", sum = Arg::math(step), said = said),
    }
}

fn you_said(said: i64) -> Message {
    msg!("slip-you-said", said = said)
}

/// Within 20 a child makes ten, and has not heard of carrying or of breaking up a ten.
pub fn crosses_ten(slip: &Slip) -> bool {
    let (a, operator, b) = slip.step;
    matches!(slip.kind, SlipKind::Carry | SlipKind::Borrow)
        && operator != Operator::Times
        && a.max(operator.apply(a, b)) <= 20
}

/// It asks no question, since a game or `check` would not wait for the answer.
fn step_by_step(sum: &Expression, said: i64) -> Message {
    match sum.steps().as_slice() {
        [first, _, ..] => msg!("slip-none-steps", said = said, first = Arg::math(first)),
        _ => msg!("slip-none", said = said, sum = Arg::math(sum)),
    }
}

fn in_numbers(slip: &Slip, sum: &Expression) -> (Message, Option<Picture>) {
    let (a, operator, b) = slip.step;
    let step = Arg::math(Expression::step(a, operator, b));
    let message = match slip.kind {
        SlipKind::TableNeighbour => return table_neighbour(a, b, slip.made),
        SlipKind::AddedInstead => {
            let lots = msg!("way-lots", count = a, size = b);
            return (
                msg!("slip-added-instead", made = slip.made, a = a, b = b, lots = lots),
                Picture::dots(a, b, a),
            );
        }
        _ if crosses_ten(slip) => {
            return (
                msg!("slip-near", step = step, made = slip.made),
                Picture::of_step(a, operator, b),
            );
        }
        SlipKind::Carry if operator == Operator::Times => {
            let big = a.max(b);
            let small = a.min(b);
            msg!(
                "slip-carry-product",
                step = step,
                tens = big - big % 10,
                ones = big % 10,
                small = small
            )
        }
        SlipKind::Carry => {
            let place = a + b - slip.made;
            let words =
                msg!("slip-carry", step = step, a = a % place, b = b % place, place = place);
            let blocks = Calculation::new(a, Sign::Plus, b).and_then(Picture::tens_and_ones);
            return (words, blocks.or_else(|| Columns::set_out(a, operator, b).map(Picture::from)));
        }
        SlipKind::Borrow if a % 10 < b % 10 => {
            return (
                msg!("slip-borrow", step = step, a = a % 10, b = b % 10),
                Calculation::new(a, Sign::Minus, b)
                    .and_then(|step| Picture::of_calculation(step, None)),
            );
        }
        SlipKind::Borrow => msg!("slip-in-general", slip = slip.kind.code(), sum = step),
        SlipKind::LeftToRight => msg!("slip-left-to-right", made = slip.made, step = step),
        SlipKind::Sign if operator == Operator::Minus => {
            msg!("slip-sign-added", made = slip.made, b = b)
        }
        SlipKind::Sign => msg!("slip-sign-subtracted", made = slip.made, b = b),
        SlipKind::DigitsSwapped => msg!("slip-digits-swapped", made = slip.made, step = step),
        SlipKind::OffByOne => {
            let frame = Picture::of_step(a, operator, b).filter(|_| operator != Operator::Times);
            return (msg!("slip-off-by-one", step = step), frame);
        }
        SlipKind::LeftOut => msg!("slip-left-out", made = slip.made, step = step),
        // The rest belong to rows and plain sums, which explain their own.
        _ => step_by_step(sum, slip.total),
    };
    (message, None)
}

/// `a × b` is `a` lots of `b`, so the child has miscounted either the lots or what is in each.
fn table_neighbour(a: i64, b: i64, made: i64) -> (Message, Option<Picture>) {
    let off = made - a * b;
    let product = |a, b| Arg::math(Expression::step(a, Operator::Times, b));
    let step = product(a, b);
    if off.abs() != b {
        let near = product(a, b + off.signum());
        let way = if off > 0 { "fewer" } else { "more" };
        let words =
            msg!("slip-table-each-lot", made = made, near = near, step = step, way = way, lots = a);
        return (words, Picture::dots(a, b, a));
    }
    let counted = a + off.signum();
    let near = product(counted, b);
    let words = match off {
        1.. => msg!("slip-table-one-fewer", made = made, near = near, step = step, size = b),
        _ => msg!("slip-table-one-more", made = made, near = near, step = step, size = b),
    };
    (words, Picture::dots(a, b, counted))
}
