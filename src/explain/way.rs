//! Ways to a fact that a child does not have, from one that they do.

use super::{Help, Picture};
use crate::fact::{Fact, FactSet};
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::Operator::{Minus, Plus, Times};
use crate::twelve::expression::{Expression, Operator};

/// A way, and the fact that it starts from. A way by counting needs none.
struct Way {
    from: Option<Fact>,
    /// What to do, short of the last step.
    help: Help,
    /// Asks for that step.
    question: Message,
}

/// `7 × 8 = 56`
pub fn done(step: &Expression) -> Arg {
    Arg::math(format!("{step} = {}", step.value()))
}

/// Ways to one step, never none. Those from a known fact come first, then the usual order of
/// teaching. Each ends in a question with the same answer as the step.
pub fn ways(a: i64, operator: Operator, b: i64, known: FactSet) -> Vec<Help> {
    let step = Expression::step(a, operator, b);
    if operator == Times && a < 0 && b < 0 {
        let plain = Expression::step(-a, Times, -b);
        let words = msg!("working-two-minuses", next = Arg::math(&plain));
        return vec![Help::from(words).asking(plain)];
    }
    let asked = |way: Way| way.help.then(way.question);
    let mut all: Vec<Help> = in_order(a, operator, b, known).into_iter().map(asked).collect();
    if all.is_empty() {
        let words = match operator {
            Times => msg!("gap-work-out", sum = Arg::math(&step)),
            Plus => msg!("way-count-on", start = a, by = b),
            Minus => msg!("way-count-back", start = a, by = b),
        };
        all.push(Help::from(words).asking(step));
    }
    all
}

/// The first of those ways, gone through to its answer.
pub fn told(a: i64, operator: Operator, b: i64, known: FactSet) -> Help {
    let step = Expression::step(a, operator, b);
    let Some(Way { help, .. }) = in_order(a, operator, b, known).into_iter().next() else {
        return msg!("working-step", step = done(&step)).into();
    };
    let last = help.asks.clone().filter(|last| last.numbers() != step.numbers());
    let last = last.map(|last| msg!("way-that-makes", step = done(&last)));
    let ending = Message::joined(last.into_iter().chain([msg!("way-so", step = done(&step))]));
    Help { asks: None, ..help.then(ending) }
}

fn in_order(a: i64, operator: Operator, b: i64, known: FactSet) -> Vec<Way> {
    let mut all = match operator {
        _ if a <= 0 || b <= 0 || operator.apply(a, b) < 0 => Vec::new(),
        Times => to_product(a, b),
        Plus => to_sum(a.max(b), a.min(b)),
        Minus => to_difference(a, b),
    };
    all.sort_by_key(|way| !way.from.is_some_and(|fact| known.contains(fact)));
    all
}

/// The numbers of lots from which `lots` is easily reached, the usual one first.
fn starts(lots: i64) -> &'static [i64] {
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

fn to_product(a: i64, b: i64) -> Vec<Way> {
    let turned = |way: Way| Way { help: way.help.after(msg!("way-turn", a = a, b = b)), ..way };
    let own = in_lots(a, b);
    let other = in_lots(b, a).into_iter().filter(|_| a != b).map(turned);
    // Turning a product round is worth it only for a much easier table.
    let is_easy = |lots| matches!(lots, 1 | 2 | 10);
    if is_easy(b) && !is_easy(a) || b == 1 {
        other.chain(own).collect()
    } else {
        own.into_iter().chain(other).collect()
    }
}

fn in_lots(lots: i64, size: i64) -> Vec<Way> {
    let step = Expression::step(lots, Times, size);
    let double = Expression::step(size, Plus, size);
    let (words, question, asks) = match lots {
        1 => (msg!("way-one-lot", size = size), msg!("way-how-many"), step),
        2 => (msg!("way-double", size = size), what_is(&double), double),
        10 => (msg!("way-tens", size = size), msg!("way-how-many"), step),
        _ => return starts(lots).iter().map(|start| from_lots(*start, lots, size)).collect(),
    };
    let help = Help::from(words).asking(asks).showing(Picture::dots(lots, size, lots));
    vec![Way { from: Fact::sum(size, size).filter(|_| lots == 2), help, question }]
}

fn from_lots(start: i64, lots: i64, size: i64) -> Way {
    let first = Expression::step(start, Times, size);
    let apart = (lots - start).abs();
    let mut next =
        Expression::step(first.value(), if start < lots { Plus } else { Minus }, apart * size);
    let mut question = what_is(&next);
    let known = done(&first);
    let message = if start == 2 * lots {
        // Half of a number, written as a taking away, would show the answer.
        next = Expression::step(lots, Times, size);
        question = msg!("way-what-is-half", whole = first.value());
        msg!("way-half", first = known, lots = lots, size = size)
    } else if lots == 2 * start {
        msg!("way-twice", first = known, lots = lots, size = size)
    } else {
        let way = if start < lots { "more" } else { "fewer" };
        let lots = msg!("way-lots", count = apart, size = size);
        msg!("way-from-lots", first = known, lots = lots, way = way)
    };
    let help = Help {
        message,
        picture: Picture::dots(lots, size, start),
        done: vec![first],
        asks: Some(next),
    };
    Way { from: Fact::product(start, size), help, question }
}

fn what_is(step: &Expression) -> Message {
    msg!("gap-work-out", sum = Arg::math(step))
}

fn to_sum(big: i64, small: i64) -> Vec<Way> {
    let step = Expression::step(big, Plus, small);
    let to_ten = 10 - big % 10;
    if small >= 10 && step.value() > 20 {
        return by_places(big, Plus, small);
    }
    let count_on =
        || counting(msg!("way-count-on", start = big, by = small), msg!("way-where"), &step);
    let mut ways = Vec::new();
    if big == 10 {
        ways.push(counting(msg!("way-ten-and", more = small), msg!("way-how-many"), &step));
    } else if small > to_ten {
        ways.push(via(
            msg!("way-make-ten", ten = big + to_ten),
            (big, Plus, to_ten),
            (Plus, small - to_ten),
        ));
    } else if big > 10 && big % 10 > 0 && small > 2 {
        ways.push(via(msg!("way-in-bits"), (big % 10, Plus, small), (Plus, big - big % 10)));
    }
    ways.push(count_on());
    if big < 10 && small > 1 {
        if (1..=2).contains(&(big - small)) {
            ways.push(via(msg!("way-close-by"), (small, Plus, small), (Plus, big - small)));
        }
        if big - small == 1 {
            ways.push(via(msg!("way-close-by"), (big, Plus, big), (Minus, 1)));
        }
        ways.push(via(msg!("way-close-by"), (big, Plus, small - 1), (Plus, 1)));
    }
    pictured(ways, Picture::of_step(big, Plus, small).or_else(|| Picture::over_the_ten(big, small)))
}

fn to_difference(a: i64, b: i64) -> Vec<Way> {
    let step = Expression::step(a, Minus, b);
    let ones = a % 10;
    let picture = Picture::of_step(a, Minus, b).or_else(|| Picture::over_the_ten(a, -b));
    let mut ways = Vec::new();
    if b >= 10 && a > 20 {
        ways = by_places(a, Minus, b);
    } else {
        if a > 10 && (1..b).contains(&ones) {
            ways.push(via(
                msg!("way-down-to-ten", ten = a - ones),
                (a, Minus, ones),
                (Minus, b - ones),
            ));
        }
        ways.push(if a <= 10 {
            counting(msg!("way-take-away", start = a, by = b), msg!("way-how-many-left"), &step)
        } else {
            counting(msg!("way-count-back", start = a, by = b), msg!("way-where"), &step)
        });
        ways = pictured(ways, picture);
    }
    if a > b && a - b <= 10 {
        let help = Help::from(msg!("way-count-up", start = b, whole = a))
            .asking(step)
            .showing(Picture::of_gap(b, a));
        // Counting up is quickest across a small gap, and at once for a child who has the sum.
        let at = if a - b <= 3 && a - b < b { 0 } else { ways.len() };
        ways.insert(
            at,
            Way { from: Fact::sum(b, a - b), help, question: msg!("way-how-many-more") },
        );
    }
    ways
}

/// The largest place of `moved` first, and then the rest of it.
fn by_places(start: i64, operator: Operator, moved: i64) -> Vec<Way> {
    let place = 10_i64.pow(moved.ilog10());
    let round = moved - moved % place;
    let rest = moved % place;
    let sign = operator.apply(0, 1);
    let (way, jumps) = if rest > 0 {
        (
            via(msg!("way-in-bits"), (start, operator, round), (operator, rest)),
            vec![sign * round, sign * rest],
        )
    } else {
        let way = if sign > 0 { "on" } else { "back" };
        let words =
            msg!("way-jumps", start = start, way = way, count = moved / place, size = place);
        (
            counting(words, msg!("way-where"), &Expression::step(start, operator, moved)),
            vec![sign * place; (moved / place) as usize],
        )
    };
    pictured(vec![way], (jumps.len() <= 5).then_some(Picture::NumberLine { start, jumps }))
}

/// One step done for the child, and what to do to its result.
fn via(
    opening: Message,
    (a, operator, b): (i64, Operator, i64),
    (then, rest): (Operator, i64),
) -> Way {
    let first = Expression::step(a, operator, b);
    let next = Expression::step(first.value(), then, rest);
    let message = opening.then(msg!("working-step", step = done(&first)));
    Way {
        question: msg!("working-now", next = Arg::math(&next)),
        from: Fact::of_step(a, operator, b),
        help: Help { message, picture: None, done: vec![first], asks: Some(next) },
    }
}

fn counting(words: Message, question: Message, step: &Expression) -> Way {
    Way { from: None, help: Help::from(words).asking(step.clone()), question }
}

fn pictured(ways: Vec<Way>, picture: Option<Picture>) -> Vec<Way> {
    ways.into_iter().map(|way| Way { help: way.help.showing(picture.clone()), ..way }).collect()
}

/// A way to the number of `size`s in `product`, from a nearby fact of that table.
pub fn to_factor(size: i64, product: i64, known: FactSet) -> Help {
    let lots = product / size;
    let is_known =
        |start: &&i64| Fact::product(**start, size).is_some_and(|fact| known.contains(fact));
    let near: Vec<&i64> = starts(lots).iter().filter(|start| (lots - **start).abs() <= 4).collect();
    let Some(&start) = near.iter().copied().find(is_known).or(near.first().copied()) else {
        return Help::from(msg!("missing-hint-count", other = size, size = product))
            .showing(Picture::dots(lots, size, lots));
    };
    let first = Expression::step(start, Times, size);
    let message = msg!(
        "way-to-factor",
        first = done(&first),
        way = if start < lots { "on" } else { "back" },
        size = size,
        product = product
    );
    Help { message, picture: Picture::dots(lots, size, start), done: vec![first], asks: None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    fn first_way(a: i64, operator: Operator, b: i64, known: &[&str]) -> String {
        let known = known.iter().map(|fact| fact.parse::<Fact>().unwrap()).collect();
        english(&ways(a, operator, b, known)[0].message)
    }

    #[test]
    fn a_way_starts_from_a_fact_that_this_child_has() {
        assert!(first_way(7, Times, 8, &[]).starts_with("Use 5 × 8 = 40."));
        assert!(first_way(7, Times, 8, &["8*8"]).starts_with("Use 8 × 8 = 64."));
        assert!(first_way(7, Times, 8, &["7*7"]).contains("7 × 7 = 49."));
        assert!(first_way(6, Plus, 7, &[]).contains("7 + 3 = 10."));
        assert!(first_way(6, Plus, 7, &["6+6"]).contains("6 + 6 = 12."));
    }

    #[test]
    fn a_way_that_is_told_ends_in_the_fact() {
        let known = ["8*8".parse::<Fact>().unwrap()].into_iter().collect();
        assert_eq!(
            english(&told(7, Times, 8, known).message),
            "Use 8 × 8 = 64. Take away 1 lot of 8. Then 64 − 8 = 56. So 7 × 8 = 56."
        );
        assert_eq!(
            english(&told(2, Plus, 3, known).message),
            "Start at 3 and count on 2. So 2 + 3 = 5."
        );
    }

    #[test]
    fn every_way_leads_to_the_answer_and_every_fact_has_a_picture() {
        for (a, b) in (1..=100).flat_map(|a| (1..=100).map(move |b| (a, b))) {
            for operator in [Plus, Minus, Times] {
                for way in ways(a, operator, b, FactSet::default()) {
                    let words = english(&way.message);
                    assert_eq!(way.asks.unwrap().value(), operator.apply(a, b), "{words}");
                    assert!(
                        way.picture.is_some() || Fact::of_step(a, operator, b).is_none(),
                        "{words}"
                    );
                }
            }
        }
    }
}
