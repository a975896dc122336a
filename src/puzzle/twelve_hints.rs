//! The ladder of hints toward a play.

use super::composing::{Composing, HandToSolve};
use super::twelve_deal::effort;
use super::{Approach, Ladder, codes};
use crate::explain::twelve::{cards, first_multiples, scored};
use crate::explain::{Help, Picture, working};
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::{Expression, Operator};
use crate::twelve::solver::combinations;
use crate::twelve::{Card, Combination, Hand, Play, Rules};

/// Hints toward the answer that is nearest to the try, or else the easiest.
pub fn ladder(task: HandToSolve<'_>, working: &Composing) -> Ladder {
    let tried = working.tried.as_ref();
    let pieces = tried.map(pieces_of).unwrap_or_default();
    let distance = |play: &&Play| {
        let nearness = tried.map(|tried| {
            let own = pieces_of(&play.combination().expression());
            let kept_products =
                shared(&own, &pieces).iter().filter(|piece| piece.1.len() == 2).count();
            let values = |pieces: &[TermValues]| {
                pieces.iter().flat_map(|piece| piece.1.clone()).collect::<Vec<_>>()
            };
            let changes = differences(&own, &pieces) + differences(&values(&own), &values(&pieces));
            (std::cmp::Reverse(kept_products), changes, play.total().abs_diff(tried.value()))
        });
        (nearness, effort(play.combination()))
    };
    match task.answers.iter().min_by_key(distance) {
        Some(play) => toward(play, &pieces, task.target, working.approach),
        None => toward_none(task.hand, task.rules),
    }
}

/// Whether a term is subtracted, and its values in order of size.
type TermValues = (bool, Vec<i64>);

fn pieces_of(sum: &Expression) -> Vec<TermValues> {
    let piece = |part: &crate::twelve::expression::Summand<'_>| {
        let mut values: Vec<i64> = part.factors.iter().map(|factor| factor.value()).collect();
        values.sort_unstable();
        (part.subtracted, values)
    };
    sum.parts().iter().map(piece).collect()
}

fn shared<T: Clone + PartialEq>(ours: &[T], theirs: &[T]) -> Vec<T> {
    let mut left = theirs.to_vec();
    let mut take = |item: &&T| {
        left.iter().position(|other| other == *item).map(|at| left.remove(at)).is_some()
    };
    ours.iter().filter(|item| take(item)).cloned().collect()
}

fn differences<T: Clone + PartialEq>(ours: &[T], theirs: &[T]) -> usize {
    ours.len() + theirs.len() - 2 * shared(ours, theirs).len()
}

fn toward(play: &Play, tried: &[TermValues], target: Option<i64>, approach: Approach) -> Ladder {
    // What the child already has goes first, so that the working starts from their own start.
    let mut combination = play.combination().clone();
    let mut unmatched = tried.to_vec();
    let (first_terms, rest): (Vec<_>, Vec<_>) = combination.terms.iter().partition(|term| {
        let (subtracted, a, b) = term.shape(combination.rules);
        let piece = (subtracted, [a].into_iter().chain(b).collect());
        unmatched.iter().position(|other| *other == piece).map(|at| unmatched.remove(at)).is_some()
    });
    let start = Combination { terms: first_terms.clone(), rules: combination.rules };
    let good_start = start.cards().len() > 1 && start.total() > 0;
    if good_start {
        combination.terms = [first_terms, rest.clone()].concat();
    }
    let sum = combination.expression();
    let total = play.total();
    let used = combination.cards();
    let steps = sum.steps();
    let only_total_left = rest.is_empty() && unmatched.is_empty();
    let (nudge, which): (Help, Help) = if only_total_left {
        (msg!("hint-cards-are-right").into(), first_step(&used, &steps, approach))
    } else {
        let nudge = match (good_start, rest.is_empty()) {
            (true, true) => msg!("hint-fewer-cards").into(),
            (true, false) => how_far(&start.expression(), total),
            (false, _) => nudge(&combination).into(),
        };
        (nudge, msg!("hint-use-cards", cards = cards(&used), total = total).into())
    };
    let begun = match steps.as_slice() {
        [only] if !only_total_left => {
            working::begun(&sum, approach).after(msg!("hint-try", sum = Arg::math(only)))
        }
        _ => working::begun(&sum, approach),
    };
    let answer = format!("{sum} = {total}");
    let whole = [
        (steps.len() > 1).then(|| working::in_full(&sum)),
        target.is_none().then(|| scored(play)),
        Some(msg!("hint-answer", answer = Arg::math(&answer))),
    ];
    let whole = Help { done: steps, ..Message::joined(whole.into_iter().flatten()).into() };
    Ladder { rungs: [nudge, which, begun, whole], cards: codes(used), answer }
}

/// Names the cards of a sum and asks for its first step, with a way to it if more steps follow.
pub(super) fn first_step(used: &[Card], steps: &[Expression], approach: Approach) -> Help {
    let cards = cards(used);
    let first = &steps[0];
    if steps.len() == 1 {
        let words = msg!("hint-cards-and-step", cards = cards, step = Arg::math(first));
        return Help::from(words).asking(first.clone()).showing(working::picture(first, approach));
    }
    working::begun(first, approach).after(msg!(
        "hint-start-with",
        cards = cards,
        first = Arg::math(first)
    ))
}

fn how_far(start: &Expression, total: i64) -> Help {
    let value = start.value();
    let words = msg!("hint-good-start", start = Arg::math(start), value = value, total = total);
    let gap = Expression::step(value.max(total), Operator::Minus, value.min(total));
    Help {
        done: vec![start.clone()],
        ..Help::from(words).asking(gap).showing(Picture::of_gap(value, total))
    }
}

fn nudge(answer: &Combination) -> Message {
    let pairs: Vec<_> = answer.terms.iter().filter_map(|term| term.pair()).collect();
    let how = match pairs[..] {
        [_, _] => msg!("hint-two-products"),
        [(card, _)] if card.is_red() => msg!("hint-red-pair"),
        [_] => msg!("hint-black-pair"),
        _ if answer.terms.iter().any(|term| term.is_subtracted()) => msg!("hint-add-and-take"),
        _ => msg!("hint-only-add"),
    };
    msg!("hint-card-count", count = answer.cards().len()).then(how)
}

fn toward_none(hand: &Hand, rules: Rules) -> Ladder {
    let multiple = rules.multiple.value();
    let miss = |total: i64| (1..=12).map(|lots| total.abs_diff(lots * multiple)).min();
    let all = combinations(hand, rules, |_| true);
    let closest = all.iter().min_by_key(|near| (miss(near.total()), effort(near)));
    let tried =
        closest.map(|near| msg!("hint-none-closest", sum = working::done(&near.expression())));
    Ladder {
        rungs: [
            msg!("hint-none-nudge"),
            msg!(
                "hint-none-cards",
                cards = cards(hand.cards()),
                first = first_multiples(rules.multiple)
            ),
            Message::joined(tried),
            msg!("hint-none-answer", multiple = multiple, largest = rules.multiple.largest()),
        ]
        .map(Help::from),
        cards: codes(hand.cards()),
        answer: "none".to_owned(),
    }
}
