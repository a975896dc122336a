//! How the computer chooses in Multiple of Twelve. `docs/play.md` has the measured results.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::game::{JokerUse, MOST_SWAPPED, View};
use super::mistake::{Claim, Mistake, wrong_claim};
use super::solver::plays_by_card;
use super::swap::{best_points, ones_and_twos, without};
use super::{Card, Combination, Hand, Play};
use crate::seat::Level;

/// The most points that `easy` looks for.
const MODEST: u8 = 4;
/// `steady` shows one of this many best plays.
const STEADY_CHOICES: usize = 3;
/// The next hands that `sharp` solves for one move, shared between its choices.
const HANDS_SOLVED: usize = 6_000;
/// With no more cards than this in the reserve, the next two plays can end the game.
const LAST_CHANCE: usize = 2 * Hand::LARGEST;

/// Of a player who shows their best play: its mean points, their variance, and how often it has
/// 2, 3, 4 and 5 cards.
const USUAL_POINTS: f64 = 7.0;
const USUAL_VARIANCE: f64 = 11.0;
const USUAL_LENGTHS: [(usize, f64); 4] = [(2, 0.17), (3, 0.31), (4, 0.36), (5, 0.16)];
/// The cards that two plays take from the reserve, and what planning ahead gains on each play.
const CARDS_A_ROUND: f64 = 7.0;
const GAIN_A_ROUND: f64 = 0.3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Show(Claim),
    Swap(Vec<Card>),
}

/// Whether to use the joker now. A new hand is never taken if that would end the game.
pub fn joker(level: Level, view: &View) -> Option<JokerUse> {
    if !view.jokers[view.seat] {
        return None;
    }
    // The fewer hands there are still to come, the less reason to save it for a worse one.
    let poor = match (level, view.reserve) {
        (Level::Easy | Level::Steady, _) => 0,
        (Level::Sharp, 26..) => 3,
        (Level::Sharp, 18..) => 4,
        (Level::Sharp, 11..) => 5,
        (Level::Sharp, _) => 6,
    };
    if view.reserve > Hand::LARGEST && best_points(&view.cards, &[], view.rules) <= poor {
        Some(JokerUse::NewHand)
    } else {
        (view.reserve <= LAST_CHANCE).then_some(JokerUse::KeepHand)
    }
}

pub fn choose(level: Level, view: &View, rng: &mut impl Rng) -> Move {
    let plays = view.hand().map(|hand| plays_by_card(&hand, view.rules)).unwrap_or_default();
    let (found, one_mistake_in) = match level {
        Level::Sharp => return weighed(view, &plays, rng),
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
fn mistake(view: &View, most: u8, rng: &mut impl Rng) -> Option<Claim> {
    let kind = *[Mistake::WrongTotal, Mistake::ColourRule].choose(rng)?;
    let in_reach = |sum: &Combination| (sum.total() <= 12 * i64::from(most)).then(|| sum.clone());
    wrong_claim(&view.hand()?, view.rules, kind, in_reach, rng)
        .filter(|claim| (1..=most).contains(&claim.points()))
}

/// The move with the best chance of winning, given its points, the hands that the kept cards lead
/// to, and how much of the game is left after it.
fn weighed(view: &View, plays: &[Play], rng: &mut impl Rng) -> Move {
    let mut moves: Vec<(Move, Vec<Card>, u8)> = Vec::new();
    for play in plays {
        let kept = without(&view.cards, &play.cards());
        if moves.iter().all(|(_, same, _)| *same != kept) {
            moves.push((Move::Show(Claim::of(play)), kept, play.points()));
        }
    }
    if moves.is_empty() {
        let swap = |cards: Vec<Card>| (Move::Swap(cards.clone()), without(&view.cards, &cards), 0);
        moves.extend(ones_and_twos(&view.cards).into_iter().map(swap));
    }
    // Every choice is tried on the same draws, so that luck does not decide between them.
    let mut unseen = view.unseen.clone();
    let samples = if moves.len() > 1 { HANDS_SOLVED / moves.len() } else { 1 };
    let draws: Vec<Vec<Card>> =
        (0..samples).map(|_| unseen.partial_shuffle(rng, Hand::LARGEST).0.to_vec()).collect();
    let rated = moves.into_iter().map(|(choice, kept, points)| {
        let used = view.cards.len() - kept.len();
        let next =
            |drawn: &Vec<Card>| best_points(&kept, &drawn[..used.min(drawn.len())], view.rules);
        let next_points = draws.iter().map(next).map(f64::from).sum::<f64>() / samples as f64;
        (winning_chance(view, points, used, next_points), choice)
    });
    let chosen = rated.max_by(|a, b| a.0.total_cmp(&b.0));
    chosen.map_or(Move::Swap(Vec::new()), |(_, choice)| choice)
}

/// Takes the final lead to be spread in a bell curve, which is wider the more plays remain.
fn winning_chance(view: &View, points: u8, used: usize, next_points: f64) -> f64 {
    let worth = |seat| view.scores[seat] + i32::from(view.jokers[seat]);
    let lead = f64::from(worth(view.seat) - worth(view.seat.other()) + i32::from(points));
    let chance = |(their_cards, share): (usize, f64)| {
        let left = view.reserve.saturating_sub(used + their_cards);
        let (rounds, next_gain) = match left {
            0 => (0.0, 0.0),
            _ => ((left as f64 / CARDS_A_ROUND + 0.45).max(1.0), next_points - USUAL_POINTS),
        };
        let expected = lead - USUAL_POINTS + next_gain + GAIN_A_ROUND * (rounds - 1.0).max(0.0);
        share * below(expected / (USUAL_VARIANCE * (1.0 + 2.0 * rounds)).sqrt())
    };
    USUAL_LENGTHS.into_iter().map(chance).sum()
}

/// Close to the normal distribution function. It avoids `exp`, whose last digit differs between
/// platforms, so that a seed replays everywhere.
fn below(z: f64) -> f64 {
    let stretched = z * (0.8 + 0.17 * z * z);
    0.5 + 0.5 * stretched / (1.0 + stretched * stretched).sqrt()
}
