//! Ways to add, and to take away.

use super::shape::{Way, drawn_step};
use crate::explain::Method::{Doubles, NumberLine, PartWhole, TenFrame, TensAndOnes};
use crate::explain::{Calculation, Picture, WorkedStep};
use crate::fact::Fact;
use crate::text::msg;
use crate::twelve::expression::Operator::{Minus, Plus};
use crate::twelve::expression::{Expression, Operator};

pub fn to_sum(big: i64, small: i64) -> Vec<Way> {
    let step = Expression::step(big, Plus, small);
    if small == 0 {
        let way = Way::at_once(msg!("way-add-nothing", start = big), msg!("way-how-many"), &step);
        return vec![way.showing(Picture::of_step(big, Plus, 0))];
    }
    if small >= 10 && step.value() > 20 {
        return by_places(big, Plus, small).into_iter().chain(by_tens_and_ones(&step)).collect();
    }
    let picture = Picture::of_step(big, Plus, small).or_else(|| Picture::over_the_ten(big, small));
    let via =
        |opening, first, then, rest| Way::via(opening, first, then, rest).showing(picture.clone());
    let sum = |a, b| Expression::step(a, Plus, b);
    let to_ten = 10 - big % 10;
    let mut ways = Vec::new();
    if big == 10 {
        let way = Way::at_once(msg!("way-ten-and", more = small), msg!("way-how-many"), &step);
        ways.push(way.showing(picture.clone()).by(TenFrame));
    } else if big % 10 == 0 {
        let words = msg!("way-tens-and", number = big, tens = big / 10, ones = small);
        ways.push(
            Way::at_once(words, msg!("way-how-many"), &step).showing(blocks(&step)).by(TensAndOnes),
        );
    } else if small > to_ten {
        let words = msg!("way-make-ten", ten = big + to_ten);
        ways.push(via(words, sum(big, to_ten), Plus, small - to_ten).by(TenFrame));
    } else if big > 10 && small > 2 {
        let way = via(msg!("way-add-to-ones"), sum(big % 10, small), Plus, big - big % 10);
        ways.push(way.showing(picture.clone().or_else(|| blocks(&step))).by(TensAndOnes));
    }
    let count_on =
        Way::at_once(msg!("way-count-on", start = big, by = small), msg!("way-where"), &step);
    ways.push(count_on.showing(Picture::on_a_line(big, small)).by(NumberLine));
    if big < 10 && small > 1 {
        let close_by = || msg!("way-close-by");
        if (1..=2).contains(&(big - small)) {
            ways.push(via(close_by(), sum(small, small), Plus, big - small).by(Doubles));
        }
        if big - small == 1 {
            ways.push(via(close_by(), sum(big, big), Minus, 1).by(Doubles));
        }
        if big == small && big > 5 {
            let words = msg!("way-two-fives", number = big, more = big - 5);
            ways.push(via(words, sum(5, 5), Plus, 2 * (big - 5)).by(Doubles));
        }
        ways.push(via(close_by(), sum(big, small - 1), Plus, 1));
    }
    if step.value() <= 10 {
        let count_all = Way::at_once(msg!("way-count-all"), msg!("way-how-many"), &step);
        ways.push(count_all.showing(picture).by(TenFrame));
    }
    ways
}

pub fn to_difference(a: i64, b: i64) -> Vec<Way> {
    let step = Expression::step(a, Minus, b);
    let picture = Picture::of_step(a, Minus, b).or_else(|| Picture::over_the_ten(a, -b));
    if b == 0 || a == b {
        let words = if b == 0 {
            msg!("way-take-nothing", start = a)
        } else {
            msg!("way-take-all", start = a)
        };
        return vec![Way::at_once(words, msg!("way-how-many-left"), &step).showing(picture)];
    }
    let ones = a % 10;
    let mut ways = Vec::new();
    if b >= 10 && a > 20 {
        ways.extend(by_places(a, Minus, b).into_iter().chain(by_tens_and_ones(&step)));
    } else {
        if a > 10 && (1..b).contains(&ones) && b < 10 {
            let words = msg!("way-down-to-ten", ten = a - ones);
            let way = Way::via(words, Expression::step(a, Minus, ones), Minus, b - ones);
            ways.push(way.showing(picture.clone()).by(TenFrame));
        } else if a > 10 && ones == 0 && (3..10).contains(&b) {
            let words = msg!("way-from-last-ten", kept = a - 10);
            let way = Way::via(words, Expression::step(10, Minus, b), Plus, a - 10);
            ways.push(way.showing(picture.clone().or_else(|| blocks(&step))).by(TenFrame));
        } else if a <= 10 {
            let words = msg!("way-take-away", start = a, by = b);
            let way = Way::at_once(words, msg!("way-how-many-left"), &step);
            ways.push(way.showing(picture.clone()).by(TenFrame));
        }
        let count_back =
            Way::at_once(msg!("way-count-back", start = a, by = b), msg!("way-where"), &step);
        ways.push(count_back.showing(Picture::on_a_line(a, -b)).by(NumberLine));
        if a > 10 && ones >= b {
            let way =
                Way::via(msg!("way-ones-first"), Expression::step(ones, Minus, b), Plus, a - ones);
            ways.push(way.showing(blocks(&step)).by(TensAndOnes));
        }
    }
    if a - b <= 10 {
        let way = Way::at_once(
            msg!("way-count-up", start = b, whole = a),
            msg!("way-how-many-more"),
            &step,
        );
        let gap = Picture::of_gap(b, a).unwrap_or_else(|| Picture::part_whole(a, b, "?"));
        // Counting up is quickest across a small gap, and at once for a child who has the sum.
        let is_quickest = (a - b <= 3 && a - b < b) || (b > 10 && a <= 20);
        let at = if is_quickest { 0 } else { ways.len() };
        ways.insert(at, Way { from: Fact::sum(b, a - b), ..way.showing(Some(gap)).by(PartWhole) });
    } else if b % 10 > 0 && b > 10 {
        ways.push(by_counting_up(a, b));
    }
    ways
}

/// The largest place of `moved` first, and then the rest of it.
fn by_places(start: i64, operator: Operator, moved: i64) -> Option<Way> {
    let place = 10_i64.pow(moved.checked_ilog10()?);
    let round = moved - moved % place;
    let rest = moved % place;
    let sign = operator.apply(0, 1);
    let line = |jumps: Vec<i64>| (jumps.len() <= 5).then_some(Picture::NumberLine { start, jumps });
    if rest == 0 {
        let way = if sign > 0 { "on" } else { "back" };
        let count = moved / place;
        let words = msg!("way-jumps", start = start, way = way, count = count, size = place);
        let way = Way::at_once(words, msg!("way-where"), &Expression::step(start, operator, moved));
        return Some(way.showing(line(vec![sign * place; count as usize])).by(NumberLine));
    }
    let mut way =
        Way::via(msg!("way-in-bits"), Expression::step(start, operator, round), operator, rest);
    way.steps[0].picture = line(vec![sign * round]);
    Some(way.showing(line(vec![sign * round, sign * rest])).by(NumberLine))
}

/// The tens with the tens, and the ones with the ones.
fn by_tens_and_ones(step: &Expression) -> Option<Way> {
    let (a, operator, b) = step.as_step().filter(|(_, _, b)| b % 10 > 0)?;
    let picture = blocks(step)?;
    let carries = Calculation::of_step(step)?.carries();
    let broken = if carries && operator == Minus { 10 } else { 0 };
    let a_ones = a % 10 + broken;
    let opening = if broken > 0 {
        msg!(
            "way-break-a-ten",
            have = a % 10,
            need = b % 10,
            number = a,
            tens = a - a_ones,
            ones = a_ones
        )
    } else {
        msg!("way-split-both")
    };
    let part = |lead, a, b| drawn_step(lead, Expression::step(a, operator, b), Some(TensAndOnes));
    let mut way = Way::in_two_parts(
        opening,
        [
            part(msg!("way-the-tens"), a - a_ones, b - b % 10),
            part(msg!("way-the-ones"), a_ones, b % 10),
        ],
    );
    if carries && operator == Plus {
        way.steps[2] = way.steps[2].clone().after(msg!("way-new-ten"));
    }
    Some(way.showing(Some(picture)).by(TensAndOnes))
}

/// From the smaller number to the next ten, and on from there.
fn by_counting_up(whole: i64, part: i64) -> Way {
    let ten = part + 10 - part % 10;
    let leg = |from: i64, to: i64| {
        let picture = Picture::part_whole(to, from, "?");
        WorkedStep::new(
            msg!("way-from-to", from = from, to = to),
            Expression::step(to, Minus, from),
            Some(picture),
        )
    };
    let way = Way::in_two_parts(
        msg!("way-count-up", start = part, whole = whole),
        [leg(part, ten), leg(ten, whole)],
    );
    way.showing(Some(Picture::part_whole(whole, part, "?"))).by(PartWhole)
}

fn blocks(step: &Expression) -> Option<Picture> {
    Picture::tens_and_ones(Calculation::of_step(step)?)
}
