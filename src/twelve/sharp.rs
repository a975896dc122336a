//! The `sharp` opponent, which makes whichever choice gives it the best chance of winning.

use rand::Rng;
use rand::seq::SliceRandom;

use super::game::{Move, View};
use super::mistake::Claim;
use super::swap::{best_points, ones_and_twos, without};
use super::{Card, Hand, Play, best};

/// The next hands solved for one move, shared between its choices.
const HANDS_FOR_A_MOVE: usize = 6_000;
/// The hands solved on each side of the question whether to take a new hand.
const HANDS_FOR_THE_JOKER: usize = 800;

/// Of a player who shows their best play: its mean points, their variance, and how often it has
/// 2, 3, 4 and 5 cards.
const USUAL_POINTS: f64 = 7.0;
const USUAL_VARIANCE: f64 = 11.0;
const USUAL_LENGTHS: [(usize, f64); 4] = [(2, 0.17), (3, 0.31), (4, 0.36), (5, 0.16)];
/// The cards that two plays take from the reserve, and what planning ahead gains on each play.
const CARDS_A_ROUND: f64 = 7.0;
const GAIN_A_ROUND: f64 = 0.3;
/// What a joker is worth beyond its point, with one round left. More rounds bring worse hands to
/// be rid of, so this grows with their square root.
const JOKER_IN_HAND: f64 = 1.2;

/// What a choice leads to.
struct Prospect {
    points: u8,
    cards_drawn: usize,
    /// The mean best play of the hand that follows.
    next_points: f64,
    keeps_joker: bool,
}

pub(super) fn choose(view: &View, plays: &[Play], rng: &mut impl Rng) -> Move {
    best_move(view, plays, HANDS_FOR_A_MOVE, rng).1
}

pub(super) fn prefers_new_hand(view: &View, plays: &[Play], rng: &mut impl Rng) -> bool {
    let chance_with = |cards: Vec<Card>| {
        let play = Hand::new(cards).ok().and_then(|hand| best(&hand, view.rules));
        let (points, used) = play.map_or((0, 2), |play| (play.points(), play.cards().len()));
        let cards_drawn = Hand::LARGEST + used;
        Prospect { points, cards_drawn, next_points: USUAL_POINTS, keeps_joker: false }.chance(view)
    };
    let chances: f64 = draws(view, HANDS_FOR_THE_JOKER, rng).into_iter().map(chance_with).sum();
    chances / HANDS_FOR_THE_JOKER as f64 > best_move(view, plays, HANDS_FOR_THE_JOKER, rng).0
}

fn draws(view: &View, count: usize, rng: &mut impl Rng) -> Vec<Vec<Card>> {
    let mut unseen = view.unseen.clone();
    (0..count).map(|_| unseen.partial_shuffle(rng, Hand::LARGEST).0.to_vec()).collect()
}

/// The move with the best chance of winning, and that chance.
fn best_move(view: &View, plays: &[Play], hands: usize, rng: &mut impl Rng) -> (f64, Move) {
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
    let draws = draws(view, hands / moves.len().max(1), rng);
    let rated = moves.into_iter().map(|(choice, kept, points)| {
        let cards_drawn = view.cards.len() - kept.len();
        let next = |drawn: &Vec<Card>| {
            f64::from(best_points(&kept, &drawn[..cards_drawn.min(drawn.len())], view.rules))
        };
        let next_points = draws.iter().map(next).sum::<f64>() / draws.len() as f64;
        let keeps_joker = view.jokers[view.seat];
        (Prospect { points, cards_drawn, next_points, keeps_joker }.chance(view), choice)
    });
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, Move::Swap(Vec::new())))
}

impl Prospect {
    /// The chance of winning, taking the final lead to be spread in a bell curve that is wider the
    /// more plays remain.
    fn chance(&self, view: &View) -> f64 {
        let worth = |seat| view.scores[seat] + i32::from(view.jokers[seat]);
        let lead = f64::from(worth(view.seat) - worth(view.seat.other()) + i32::from(self.points));
        let jokers_ahead = f64::from(self.keeps_joker) - f64::from(view.jokers[view.seat.other()]);
        let given_their_play = |(their_cards, share): (usize, f64)| {
            let left = view.reserve.saturating_sub(self.cards_drawn + their_cards);
            let mut expected = lead - USUAL_POINTS;
            let mut rounds = 0.0;
            if left > 0 {
                rounds = (left as f64 / CARDS_A_ROUND + 0.45).max(1.0);
                expected += self.next_points - USUAL_POINTS + GAIN_A_ROUND * (rounds - 1.0);
            }
            if left > Hand::LARGEST {
                expected += jokers_ahead * JOKER_IN_HAND * rounds.sqrt();
            }
            share * below(expected / (USUAL_VARIANCE * (1.0 + 2.0 * rounds)).sqrt())
        };
        USUAL_LENGTHS.into_iter().map(given_their_play).sum()
    }
}

/// Close to the normal distribution function. It avoids `exp`, whose last digit differs between
/// platforms, so that a seed replays everywhere.
fn below(z: f64) -> f64 {
    let stretched = z * (0.8 + 0.17 * z * z);
    0.5 + 0.5 * stretched / (1.0 + stretched * stretched).sqrt()
}
