//! Ways to divide.

use super::multiplying::starts;
use super::shape::{Way, done, drawn_step};
use crate::explain::{Approach, Calculation, Help, Method, Picture, Sign, WorkedStep};
use crate::fact::Fact;
use crate::text::msg;
use crate::twelve::expression::Expression;
use crate::twelve::expression::Operator::Times;

/// Beyond this, a fact of the table is a better start than counting groups.
const MOST_TO_COUNT: i64 = 30;

/// A way to the number of `size`s in `product`, from a nearby fact of that table.
pub fn to_factor(size: i64, product: i64, approach: Approach) -> Help {
    let lots = product / size;
    let Some(start) = nearby_lots(lots, size, approach) else {
        return Help::from(msg!("missing-hint-count", other = size, size = product))
            .showing(Picture::dots(lots, size, lots));
    };
    let first = Expression::step(start, Times, size);
    let way = if start < lots { "on" } else { "back" };
    let message = msg!("way-use", first = done(&first))
        .then(msg!("way-to-factor", way = way, size = size, product = product))
        .then(msg!("way-how-many-lots", size = size, product = product));
    Help { message, picture: Picture::dots(lots, size, start), done: vec![first], asks: None }
}

/// The steps of each way, with the lesson's method first.
pub fn in_steps(step: Calculation, approach: Approach) -> Vec<Vec<WorkedStep>> {
    let Calculation { a: whole, b: size, makes, .. } = step;
    if whole <= 0 || size <= 0 {
        return Vec::new();
    }
    let mut ways: Vec<(Option<Method>, Vec<WorkedStep>)> = Vec::new();
    let at_once = |words, picture| vec![WorkedStep::new(words, step, Some(picture))];
    if let Some(picture) = Picture::groups(makes, size, 0) {
        ways.push((None, at_once(msg!("way-count-groups", whole = whole, size = size), picture)));
        ways.extend(from_a_product(step, approach).map(|steps| (None, steps)));
        if whole > MOST_TO_COUNT {
            ways.reverse();
        }
    }
    if let Some(picture) = Picture::groups(size, makes, 0) {
        let words = msg!("way-share", whole = whole, groups = size);
        ways.push((Some(Method::Sharing), at_once(words, picture)));
    }
    if let Some(picture) = Picture::places(step) {
        let words = msg!("way-move-right", by = size, places = size.ilog10());
        ways.push((Some(Method::TensAndOnes), at_once(words, picture)));
    } else {
        ways.extend(by_parts(step).map(|steps| (Some(Method::PartWhole), steps)));
    }
    ways.sort_by_key(|(method, _)| approach.method.is_none() || *method != approach.method);
    ways.into_iter().map(|(_, steps)| steps).collect()
}

fn nearby_lots(lots: i64, size: i64, approach: Approach) -> Option<i64> {
    let is_known =
        |start: &i64| Fact::product(*start, size).is_some_and(|fact| approach.known.contains(fact));
    let mut near = starts(lots).iter().copied().filter(|start| (lots - start).abs() <= 4);
    near.clone().find(is_known).or(near.next())
}

fn from_a_product(step: Calculation, approach: Approach) -> Option<Vec<WorkedStep>> {
    let Calculation { a: product, b: size, makes: lots, .. } = step;
    let start = nearby_lots(lots, size, approach)?;
    let way = if start < lots { "on" } else { "back" };
    let count = msg!("way-to-factor", way = way, size = size, product = product);
    Some(vec![
        drawn_step(msg!("way-close-by"), Expression::step(start, Times, size), None),
        WorkedStep::new(count, step, Picture::dots(lots, size, start)),
    ])
}

/// Tens of lots first, and then what is left.
fn by_parts(step: Calculation) -> Option<Vec<WorkedStep>> {
    let Calculation { a: whole, b: size, makes, .. } = step;
    let rest = makes % 10 * size;
    if makes < 10 || rest == 0 {
        return None;
    }
    let part = |number| {
        let division = Calculation::new(number, Sign::Divide, size)?;
        let picture = Picture::of_calculation(division, Some(Method::Sharing));
        Some(WorkedStep { lead: None, sum: division.into(), picture })
    };
    let opening = msg!("way-split", number = whole, one = whole - rest, other = rest);
    let mut parts = [part(whole - rest)?, part(rest)?];
    parts[0].picture = Some(Picture::part_whole(whole, whole - rest, rest));
    let way = Way::in_two_parts(opening, parts);
    Some(way.showing(Picture::of_calculation(step, Some(Method::PartWhole))).steps)
}
