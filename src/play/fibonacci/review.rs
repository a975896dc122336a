//! A look back at one learner's game of Fibonacci, with the search that `sharp` uses.

use crate::explain::fibonacci as words;
use crate::fibonacci::game::View;
use crate::fibonacci::opponent::{are_alike, choices, winning_chances};
use crate::fibonacci::{Line, Turn};
use crate::play::Review;
use crate::puzzle::Dice;
use crate::seat::Seat;
use crate::text::{Message, msg};

/// Only the latest turns that offered a choice are searched, which bounds the wait.
const TURNS_REVIEWED: usize = 12;
/// A smaller difference between two chances of winning may be the search's own noise.
const CLEAR_GAP: f64 = 0.12;

/// A turn beside the others that were open.
struct Weighed<'a> {
    view: &'a View,
    taken: Turn,
    chance: f64,
    best: (Turn, f64),
    worst_chance: f64,
}

pub fn of(player: Seat, turns: &[(View, Turn)], dice: &mut Dice) -> Review {
    let weighed = turns.iter().rev().filter_map(|(view, taken)| weigh(view, *taken, dice));
    let weighed: Vec<Weighed<'_>> = weighed.take(TURNS_REVIEWED).collect();
    let gained = |turn: &Weighed<'_>| turn.chance - turn.worst_chance;
    let lost = |turn: &Weighed<'_>| turn.best.1 - turn.chance;
    let good = weighed.iter().filter(|turn| turn.taken != Turn::Draw && lost(turn) < CLEAR_GAP);
    let last_laid = turns.iter().rfind(|(_, taken)| *taken != Turn::Draw);
    let best = good
        .max_by(|a, b| gained(a).total_cmp(&gained(b)))
        .map(|turn| (turn.view, turn.taken))
        .or(last_laid.map(|(view, taken)| (view, *taken)))
        .map(|(view, taken)| {
            msg!("play-review-best-turn", turn = said(taken), place = place(view))
        });
    let poor = weighed.iter().filter(|turn| lost(turn) >= CLEAR_GAP);
    let missed = poor.max_by(|a, b| lost(a).total_cmp(&lost(b))).map(|turn| {
        msg!(
            "play-review-missed-turn",
            place = place(turn.view),
            taken = said(turn.taken),
            better = said(turn.best.0),
            chance = tenths(turn.chance),
            better_chance = tenths(turn.best.1),
        )
    });
    let missed = missed.or(best.as_ref().map(|_| msg!("play-review-none-missed-turn")));
    Review { player, best, missed, slipped_by: Vec::new() }
}

/// `None` when there was no choice.
fn weigh<'a>(view: &'a View, taken: Turn, dice: &mut Dice) -> Option<Weighed<'a>> {
    let mut turns = choices(view);
    turns.retain(|other| !are_alike(view, *other, taken));
    if turns.is_empty() {
        return None;
    }
    turns.insert(0, taken);
    let chances = winning_chances(view, &turns, dice);
    let best = turns.into_iter().zip(chances.iter().copied()).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let worst_chance = chances.iter().copied().fold(1.0, f64::min);
    Some(Weighed { view, taken, chance: chances[0], best, worst_chance })
}

fn said(turn: Turn) -> Message {
    match turn {
        Turn::Lay(placement) => words::placement(placement),
        Turn::Draw => msg!("play-draw-word"),
    }
}

/// Enough of the position for the child to remember it.
fn place(view: &View) -> Message {
    let hand = words::cards(view.hand.cards());
    match Line::BOTH.map(|line| view.table.end(line).map(words::laid)) {
        [Some(across), Some(down)] => {
            msg!("play-review-place", hand = hand, across = across, down = down)
        }
        _ => msg!("play-review-place-empty", hand = hand),
    }
}

fn tenths(chance: f64) -> u8 {
    (chance * 10.0).round() as u8
}
