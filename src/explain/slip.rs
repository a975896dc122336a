//! Says why a total is wrong, in the child's own numbers, without saying what it should be.

use crate::text::{Arg, Message, msg};
use crate::twelve::expression::{Expression, Operator};
use crate::twelve::slip::{Slip, SlipKind, diagnose};

/// The most rows of dots that fit on the screen with the cards.
const DOT_ROWS: i64 = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub message: Message,
    pub slip: Option<Slip>,
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// Rows of dots. Rows from `counted` on are the ones that the child left out.
    Dots { rows: i64, columns: i64, counted: i64 },
    /// Jumps along a number line. The last lands on a question mark.
    NumberLine { start: i64, jumps: Vec<i64> },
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
        msg!("slip-in-general", slip = slip.kind.code(), sum = Arg::math(sum))
    } else {
        message
    };
    Explanation { message, slip: Some(slip), picture }
}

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
            let (rows, columns) = (a.min(b), a.max(b));
            let dots = (rows <= DOT_ROWS && columns <= 14).then_some(Picture::Dots {
                rows,
                columns,
                counted: rows,
            });
            return (
                msg!(
                    "slip-added-instead",
                    made = slip.made,
                    a = a,
                    b = b,
                    rows = rows,
                    columns = columns
                ),
                dots,
            );
        }
        SlipKind::Carry if operator == Operator::Times => {
            let (big, small) = (a.max(b), a.min(b));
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
            return (words, over_the_ten(a.max(b), a.min(b)));
        }
        SlipKind::Borrow if a % 10 < b % 10 => {
            return (msg!("slip-borrow", step = step, a = a % 10, b = b % 10), over_the_ten(a, -b));
        }
        SlipKind::Borrow => msg!("slip-in-general", slip = slip.kind.code(), sum = step),
        SlipKind::LeftToRight => msg!("slip-left-to-right", made = slip.made, step = step),
        SlipKind::Sign if operator == Operator::Minus => {
            msg!("slip-sign-added", made = slip.made, b = b)
        }
        SlipKind::Sign => msg!("slip-sign-subtracted", made = slip.made, b = b),
        SlipKind::DigitsSwapped => msg!("slip-digits-swapped", made = slip.made, step = step),
        SlipKind::OffByOne => msg!("slip-off-by-one", step = step),
        SlipKind::LeftOut => msg!("slip-left-out", made = slip.made, step = step),
        SlipKind::Doubled | SlipKind::WrongTwo | SlipKind::ConstantStep => {
            step_by_step(sum, slip.total)
        }
    };
    (message, None)
}

fn table_neighbour(a: i64, b: i64, made: i64) -> (Message, Option<Picture>) {
    let off = made - a * b;
    let (rows, size) = if off.abs() == b { (a, b) } else { (b, a) };
    let counted = rows + off.signum();
    let near = if size == b { (counted, b) } else { (a, counted) };
    let product = |(a, b)| Arg::math(Expression::step(a, Operator::Times, b));
    let (near, step) = (product(near), product((a, b)));
    if off > 0 {
        let words =
            msg!("slip-table-one-fewer", made = made, near = near, step = step, size = size);
        return (words, Some(Picture::NumberLine { start: made, jumps: vec![-size] }));
    }
    let picture = if rows <= DOT_ROWS && size <= 14 {
        Picture::Dots { rows, columns: size, counted }
    } else {
        Picture::NumberLine { start: made - size, jumps: vec![size, size] }
    };
    (msg!("slip-table-one-more", made = made, near = near, step = step, size = size), Some(picture))
}

/// Jumps of tens, then to the nearest ten, then the rest.
fn over_the_ten(start: i64, by: i64) -> Option<Picture> {
    let to_ten = if by > 0 { 10 - start % 10 } else { -(start % 10) };
    let jumps = [by - by % 10, to_ten, by % 10 - to_ten];
    let crosses = (by % 10).abs() >= to_ten.abs() && to_ten.abs() < 10;
    crosses.then(|| Picture::NumberLine {
        start,
        jumps: jumps.into_iter().filter(|jump| *jump != 0).collect(),
    })
}

impl Picture {
    fn shows(&self, number: i64) -> bool {
        match self {
            Self::Dots { rows, columns, counted } => counted < rows && counted * columns == number,
            Self::NumberLine { start, jumps } => {
                (0..jumps.len()).any(|taken| start + jumps[..taken].iter().sum::<i64>() == number)
            }
        }
    }
}
