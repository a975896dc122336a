//! The `matched` opponent, which takes a given share of the points that its hands offer. It does
//! not go by the score, so a child's good play is never answered with a better one.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::game::{MOST_SWAPPED, Move, View};
use super::mistake::Claim;
use super::opponent::{mistake, plays_in};
use super::{Play, sharp};
use crate::seat::plans_ahead;

/// Against a child who takes more than this share it makes no wrong claims.
const SURE_EFFORT: f64 = 0.9;
const ONE_MISTAKE_IN: u32 = 6;

#[derive(Default)]
pub struct Matched {
    /// How many points it is behind its share in this game.
    owed: f64,
}

impl Matched {
    pub fn choose(&mut self, effort: f64, view: &View, rng: &mut impl Rng) -> Move {
        let plays = plays_in(view);
        if plans_ahead(effort, rng) {
            return sharp::choose(view, &plays, rng);
        }
        self.owed += effort * plays.first().map_or(0.0, |best| best.points().into());
        let miss = |play: &Play| (f64::from(play.points()) - self.owed).abs();
        // Of equals, the one that is easiest for the child to check.
        let work = |play: &Play| (play.combination().products().count(), play.cards().len());
        let nearest =
            plays.iter().min_by(|a, b| miss(a).total_cmp(&miss(b)).then(work(a).cmp(&work(b))));
        let Some(play) = nearest.filter(|play| miss(play) < self.owed) else {
            return Move::Swap(view.cards.sample(rng, MOST_SWAPPED).copied().collect());
        };
        let slips = effort < SURE_EFFORT && rng.random_ratio(1, ONE_MISTAKE_IN);
        let claim = slips.then(|| mistake(view, play.points(), rng)).flatten();
        let claim = claim.unwrap_or_else(|| Claim::of(play));
        self.owed -= f64::from(claim.points());
        Move::Show(claim)
    }
}
