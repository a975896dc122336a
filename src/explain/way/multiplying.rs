//! Ways to multiply.

use super::shape::{Way, done, drawn_step, what_is};
use crate::explain::{Calculation, Help, Method, Picture, Sign, WorkedStep};
use crate::fact::Fact;
use crate::text::{Arg, msg};
use crate::twelve::expression::Expression;
use crate::twelve::expression::Operator::{Minus, Plus, Times};

/// The largest card. Beyond it a product is not counted in lots.
const MOST_LOTS: i64 = 14;

/// The numbers of lots from which `lots` is easily reached, the usual one first.
pub fn starts(lots: i64) -> &'static [i64] {
    match lots {
        3 => &[2, 4],
        4 => &[2, 5, 3],
        5 => &[10, 4],
        6 => &[5, 3, 7],
        7 => &[5, 6, 8],
        8 => &[4, 10, 7, 9],
        9 => &[10, 8],
        12 => &[10, 6, 11],
        11 | 13 | 14 => &[10],
        _ => &[],
    }
}

pub fn to_product(a: i64, b: i64) -> Vec<Way> {
    let step = Expression::step(a, Times, b);
    if a == 0 || b == 0 {
        let words = if b == 0 {
            msg!("way-lots-of-nothing", lots = a)
        } else {
            msg!("way-no-lots", size = b)
        };
        let way = Way::at_once(words, msg!("way-how-many"), &step);
        return vec![way.showing(Picture::groups(a, b, 0))];
    }
    if a.max(b) > MOST_LOTS && a.min(b) > 1 {
        return by_moving_digits(a, b)
            .or_else(|| by_parts(a.max(b), a.min(b)))
            .into_iter()
            .collect();
    }
    let own = in_lots(a, b);
    let turned = |way: Way| way.after(msg!("way-turn", a = a, b = b));
    let other = in_lots(b, a).into_iter().filter(|_| a != b).map(turned);
    // Turning a product round is worth it only for a much easier table.
    let is_easy = |lots| matches!(lots, 1 | 2 | 10);
    let mut ways: Vec<Way> = if is_easy(b) && !is_easy(a) || b == 1 {
        other.chain(own).collect()
    } else {
        own.into_iter().chain(other).collect()
    };
    if (2..=5).contains(&a) && b <= 10 {
        let words = msg!("way-groups", a = a, b = b, lots = msg!("way-lots", count = a, size = b));
        let way = Way::at_once(words, msg!("way-how-many"), &step);
        ways.push(way.showing(Picture::groups(a, b, 0)).by(Method::Sharing));
    }
    ways.extend(by_moving_digits(a, b).filter(|_| a.min(b) > 1));
    ways
}

fn in_lots(lots: i64, size: i64) -> Vec<Way> {
    let step = Expression::step(lots, Times, size);
    let double = Expression::step(size, Plus, size);
    let way = match lots {
        1 => Way::at_once(msg!("way-one-lot", size = size), msg!("way-how-many"), &step),
        2 => Way {
            from: Fact::sum(size, size),
            ..Way::at_once(msg!("way-double", size = size), what_is(&double), &double)
        },
        10 => Way::at_once(msg!("way-tens", size = size), msg!("way-how-many"), &step),
        _ => return starts(lots).iter().map(|start| from_lots(*start, lots, size)).collect(),
    };
    vec![way.showing(Picture::dots(lots, size, lots))]
}

fn from_lots(start: i64, lots: i64, size: i64) -> Way {
    let first = Expression::step(start, Times, size);
    let apart = (lots - start).abs();
    let mut next =
        Expression::step(first.value(), if start < lots { Plus } else { Minus }, apart * size);
    let mut question = what_is(&next);
    let change = if start == 2 * lots {
        // Half of a number, written as a taking away, would show the answer.
        next = Expression::step(lots, Times, size);
        question = msg!("way-what-is-half", whole = first.value());
        msg!("way-half", lots = lots, size = size)
    } else if lots == 2 * start {
        msg!("way-twice", lots = lots, size = size)
    } else {
        let way = if start < lots { "more" } else { "fewer" };
        msg!("way-from-lots", lots = msg!("way-lots", count = apart, size = size), way = way)
    };
    let steps = vec![
        drawn_step(msg!("way-close-by"), first.clone(), None),
        WorkedStep::new(change.clone(), next.clone(), None),
    ];
    let message = msg!("way-use", first = done(&first)).then(change);
    let help = Help { message, picture: None, done: vec![first], asks: Some(next) };
    let way = Way { method: None, from: Fact::product(start, size), help, question, steps };
    way.showing(Picture::dots(lots, size, start))
}

fn by_moving_digits(a: i64, b: i64) -> Option<Way> {
    let picture = Picture::places(Calculation::new(a, Sign::Times, b)?)?;
    let Picture::Places { shift, .. } = picture else { return None };
    let step = Expression::step(a, Times, b);
    let words = msg!("way-move-left", by = 10_i64.pow(shift as u32), places = shift);
    Some(Way::at_once(words, what_is(&step), &step).showing(Some(picture)).by(Method::TensAndOnes))
}

/// The largest place of `big` and the rest of it, each multiplied.
fn by_parts(big: i64, small: i64) -> Option<Way> {
    let place = 10_i64.pow(big.checked_ilog10()?);
    let rest = big % place;
    let product = |number| Expression::step(number, Times, small);
    if rest == 0 {
        let words = msg!(
            "way-round-number",
            number = big,
            parts = Arg::math(Expression::step(big / place, Times, place))
        );
        let mut way = Way::via(words, product(big / place), Times, place);
        way.steps[1].lead = Some(msg!("way-move-left", by = place, places = place.ilog10()));
        let picture =
            Calculation::new(big / place * small, Sign::Times, place).and_then(Picture::places);
        return Some(way.showing(picture));
    }
    let part = |number| WorkedStep { lead: None, sum: product(number).into(), picture: None };
    let opening = msg!("way-split", number = big, one = big - rest, other = rest);
    let mut parts = [part(big - rest), part(rest)];
    parts[0].picture = Some(Picture::part_whole(big, big - rest, rest));
    parts[1].picture = Picture::dots(rest, small, rest);
    Some(
        Way::in_two_parts(opening, parts)
            .showing(Picture::split_product(big, small))
            .by(Method::PartWhole),
    )
}
