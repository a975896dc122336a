//! The ladder of hints toward a play.

use super::twelve_deal::effort;
use super::{Ladder, codes};
use crate::explain::twelve::{cards, scored};
use crate::explain::working;
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::Expression;
use crate::twelve::solver::combinations;
use crate::twelve::{Combination, Hand, Play, Rules};

/// Hints toward the one of `answers` that is nearest to the try, or else the easiest.
pub fn ladder(hand: &Hand, rules: Rules, answers: &[Play], tried: Option<&Expression>) -> Ladder {
    let pieces = tried.map(pieces_of).unwrap_or_default();
    let distance = |play: &&Play| {
        let nearness = tried.map(|tried| {
            let own = pieces_of(&play.combination().expression());
            let kept_products =
                shared(&own, &pieces).iter().filter(|piece| piece.1.len() == 2).count();
            let values = |pieces: &[Piece]| {
                pieces.iter().flat_map(|piece| piece.1.clone()).collect::<Vec<_>>()
            };
            let changes = differences(&own, &pieces) + differences(&values(&own), &values(&pieces));
            (std::cmp::Reverse(kept_products), changes, play.total().abs_diff(tried.value()))
        });
        (nearness, effort(play.combination()))
    };
    match answers.iter().min_by_key(distance) {
        Some(play) => toward(play, &pieces),
        None => toward_none(hand, rules),
    }
}

/// Whether a term is subtracted, and its values in order of size.
type Piece = (bool, Vec<i64>);

fn pieces_of(sum: &Expression) -> Vec<Piece> {
    let piece = |part: &crate::twelve::expression::Part<'_>| {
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

fn toward(play: &Play, tried: &[Piece]) -> Ladder {
    // What the child already has goes first, so that the working starts from their own start.
    let mut combination = play.combination().clone();
    let mut unmatched = tried.to_vec();
    let (kept, rest): (Vec<_>, Vec<_>) = combination.terms.iter().partition(|term| {
        let (subtracted, a, b) = term.shape(combination.rules);
        let piece = (subtracted, [a].into_iter().chain(b).collect());
        unmatched.iter().position(|other| *other == piece).map(|at| unmatched.remove(at)).is_some()
    });
    let start = Combination { terms: kept.clone(), rules: combination.rules };
    let good_start = start.cards().len() > 1 && start.total() > 0;
    if good_start {
        combination.terms = [kept, rest.clone()].concat();
    }
    let (sum, total, used) = (combination.expression(), play.total(), combination.cards());
    let steps = sum.steps();
    let only_total_left = rest.is_empty() && unmatched.is_empty();
    let (nudge, which) = if only_total_left {
        (
            msg!("hint-cards-are-right"),
            msg!("hint-start-with", cards = cards(&used), first = Arg::math(&steps[0])),
        )
    } else {
        let nudge = match (good_start, rest.is_empty()) {
            (true, true) => msg!("hint-fewer-cards"),
            (true, false) => {
                msg!(
                    "hint-good-start",
                    start = Arg::math(start.expression()),
                    value = start.total(),
                    total = total
                )
            }
            (false, _) => nudge(&combination),
        };
        (nudge, msg!("hint-use-cards", cards = cards(&used), total = total))
    };
    let first_step = match steps.as_slice() {
        [only] if !only_total_left => {
            msg!("hint-try", sum = Arg::math(only)).then(working::begun(&sum))
        }
        _ => working::begun(&sum),
    };
    let answer = format!("{sum} = {total}");
    let whole =
        [working::in_full(&sum), scored(play), msg!("hint-answer", answer = Arg::math(&answer))];
    Ladder {
        rungs: [
            nudge,
            which,
            first_step,
            Message::joined(whole.into_iter().skip(usize::from(steps.len() == 1))),
        ],
        cards: codes(used),
        answer,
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
    let miss = |total: i64| (total - ((total + 6) / 12 * 12).clamp(12, 144)).abs();
    let all = combinations(hand, rules, |_| true);
    let closest = all.iter().min_by_key(|near| (miss(near.total()), effort(near)));
    let tried =
        closest.map(|near| msg!("hint-none-closest", sum = working::done(&near.expression())));
    let tried = Message::joined(tried);
    Ladder {
        rungs: [
            msg!("hint-none-nudge"),
            msg!("hint-none-cards", cards = cards(hand.cards())),
            tried.clone(),
            tried.then(msg!("hint-none-answer")),
        ],
        cards: codes(hand.cards()),
        answer: "none".to_owned(),
    }
}
