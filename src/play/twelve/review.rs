//! What is worth remembering of one learner's game of Twelve.

use crate::explain::twelve::cards;
use crate::play::Review;
use crate::seat::Seat;
use crate::text::{Arg, Message, msg};
use crate::twelve::game::View;
use crate::twelve::mistake::Claim;
use crate::twelve::{self, Card, Play};

#[derive(Default)]
pub struct Notes {
    best: Option<Claim>,
    missed: Option<Missed>,
    pub slipped_by: Vec<Message>,
}

struct Missed {
    hand: Vec<Card>,
    better: Play,
    points_lost: u8,
}

impl Notes {
    /// The hand was given up for this right play, or with `None` for nothing.
    pub fn hand_used(&mut self, view: &View, shown: Option<&Claim>) {
        let points = shown.map_or(0, Claim::points);
        if points > self.best.as_ref().map_or(0, Claim::points) {
            self.best = shown.cloned();
        }
        let Some(better) = view.hand().and_then(|hand| twelve::best(&hand, view.rules)) else {
            return;
        };
        let points_lost = better.points().saturating_sub(points);
        if points_lost > self.missed.as_ref().map_or(0, |missed| missed.points_lost) {
            self.missed = Some(Missed { hand: view.cards.clone(), better, points_lost });
        }
    }

    pub fn review(&self, player: Seat) -> Review {
        let best = self.best.as_ref().map(|claim| {
            msg!("play-review-best", play = Arg::math(&claim.line), points = claim.points())
        });
        let missed = self.missed.as_ref().map(|missed| {
            msg!(
                "play-review-missed",
                hand = cards(&missed.hand),
                play = Arg::math(missed.better.with_total()),
                more = missed.points_lost,
            )
        });
        let missed = missed.or(best.as_ref().map(|_| msg!("play-review-none-missed")));
        Review { player, best, missed, slipped_by: self.slipped_by.clone() }
    }
}
