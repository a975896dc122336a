//! How the computer chooses in Multiple of Twelve. `docs/play.md` has the measured results.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::game::{JokerUse, MOST_SWAPPED, Move, View};
use super::mistake::{Claim, Mistake, wrong_claim};
use super::solver::plays_by_card;
use super::{Combination, Hand, Play, sharp};
use crate::seat::Level;

/// The most points that `easy` looks for.
const MODEST: u8 = 4;
/// `steady` shows one of this many best plays.
const STEADY_CHOICES: usize = 3;
/// With no more cards than this in the reserve, the next two plays can end the game.
const LAST_CHANCE: usize = 2 * Hand::LARGEST;

/// Whether to use the joker now. A new hand is never taken if that would end the game.
pub fn joker(level: Level, view: &View, rng: &mut impl Rng) -> Option<JokerUse> {
    if !view.jokers[view.seat] {
        return None;
    }
    let mut wants_new_hand = || match level {
        Level::Easy | Level::Steady => plays_in(view).is_empty(),
        Level::Sharp => sharp::prefers_new_hand(view, &plays_in(view), rng),
    };
    if view.reserve > Hand::LARGEST && wants_new_hand() {
        Some(JokerUse::NewHand)
    } else {
        (view.reserve <= LAST_CHANCE).then_some(JokerUse::KeepHand)
    }
}

pub(super) fn plays_in(view: &View) -> Vec<Play> {
    view.hand().map(|hand| plays_by_card(&hand, view.rules)).unwrap_or_default()
}

pub fn choose(level: Level, view: &View, rng: &mut impl Rng) -> Move {
    let plays = plays_in(view);
    let (found, one_mistake_in) = match level {
        Level::Sharp => return sharp::choose(view, &plays, rng),
        Level::Steady => (plays[..plays.len().min(STEADY_CHOICES)].choose(rng), 6),
        Level::Easy => {
            let modest = &plays[plays.partition_point(|play| play.points() > MODEST)..];
            (modest.choose(rng).or(plays.last()), 4)
        }
    };
    let most = if level == Level::Easy { MODEST + 1 } else { u8::MAX };
    let mistaken = rng.random_ratio(1, one_mistake_in).then(|| mistake(view, most, rng)).flatten();
    match mistaken.or(found.map(Claim::of)) {
        Some(claim) => Move::Show(claim),
        None => Move::Swap(view.cards.sample(rng, MOST_SWAPPED).copied().collect()),
    }
}

/// A wrong claim of at most `most` points, so that its size does not give it away.
pub(super) fn mistake(view: &View, most: u8, rng: &mut impl Rng) -> Option<Claim> {
    let kind = *[Mistake::WrongTotal, Mistake::ColourRule].choose(rng)?;
    let in_reach = |sum: &Combination| {
        (sum.total() <= view.rules.multiple.value() * i64::from(most)).then(|| sum.clone())
    };
    wrong_claim(&view.hand()?, view.rules, kind, in_reach, rng)
        .filter(|claim| (1..=most).contains(&claim.points()))
}
