//! How the computer chooses in Fibonacci. `docs/play.md` has the measured results.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::game::{End, Game, View};
use super::{Card, Hand, Placement, Rules, Table, Turn, placements};
use crate::seat::{Level, Seat, plans_ahead};

/// The turns that are played out for one move, shared between its choices.
const TURNS_SEARCHED: usize = 45_000;
/// An imagined game that goes on longer than this counts as drawn.
const LONGEST_PLAYOUT: usize = 150;

pub fn choose(level: Level, view: &View, rng: &mut impl Rng) -> Turn {
    let View { table, hand, rules, .. } = view;
    match level {
        Level::Easy => any_card(table, hand, *rules, rng),
        Level::Steady => thrifty(table, hand, *rules, rng),
        Level::Sharp => match choices(view)[..] {
            [only] => only,
            ref several => {
                let rated = several.iter().zip(winning_chances(view, several, rng));
                rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Turn::Draw, |(turn, _)| *turn)
            }
        },
    }
}

/// `matched` lays a card in this share of the turns in which one fits.
pub fn matched(effort: f64, view: &View, rng: &mut impl Rng) -> Turn {
    match (plans_ahead(effort, rng), rng.random_bool(effort.min(1.0))) {
        (true, _) => choose(Level::Sharp, view, rng),
        (false, true) => choose(Level::Easy, view, rng),
        // With the deck gone, a draw that was not needed could be a pass, and two end the game.
        (false, false) if view.deck == 0 => choose(Level::Easy, view, rng),
        (false, false) => Turn::Draw,
    }
}

/// The turns that differ in what they lead to. Drawing is one only when no card fits.
pub fn choices(view: &View) -> Vec<Turn> {
    let mut different: Vec<Turn> = Vec::new();
    for turn in placements(&view.table, &view.hand, view.rules).into_iter().map(Turn::Lay) {
        if !different.iter().any(|earlier| are_alike(view, *earlier, turn)) {
            different.push(turn);
        }
    }
    if different.is_empty() { vec![Turn::Draw] } else { different }
}

/// Whether two turns use the same card, and leave lines that take the same cards next.
pub fn are_alike(view: &View, a: Turn, b: Turn) -> bool {
    let outcome = |turn: Turn| {
        let after = view.table.after(turn);
        let mut next = super::Line::BOTH.map(|line| after.next_values(line, view.rules));
        next.sort_unstable();
        (if let Turn::Lay(placement) = turn { Some(placement.card()) } else { None }, next)
    };
    outcome(a) == outcome(b)
}

/// For each turn, the share of games won when the unseen cards are dealt out again and again and
/// played to the end. Every turn is tried on the same deals.
pub fn winning_chances(view: &View, turns: &[Turn], rng: &mut impl Rng) -> Vec<f64> {
    let mut wins = vec![0.0; turns.len()];
    let mut deals = 0.0;
    let mut work = 0;
    while work < TURNS_SEARCHED && !turns.is_empty() {
        let dealt = view.imagine(rng);
        for (turn, wins) in turns.iter().zip(&mut wins) {
            let mut game = dealt.clone();
            game.take(*turn, rng);
            // Dealing and copying the cards costs about as much as four turns.
            work += 4 + play_out(&mut game, view.seat, view.rules, rng);
            *wins += match game.end() {
                Some(End::WonBy(winner)) => f64::from(winner == view.seat),
                _ => 0.5,
            };
        }
        deals += 1.0;
    }
    wins.into_iter().map(|wins| wins / deals).collect()
}

/// Gives the number of turns taken.
fn play_out(game: &mut Game, searcher: Seat, rules: Rules, rng: &mut impl Rng) -> usize {
    for taken in 0..LONGEST_PLAYOUT {
        if game.end().is_some() {
            return taken;
        }
        let (table, hand) = game.position();
        let turn = if game.mover() == searcher {
            thrifty(table, hand, rules, rng)
        } else {
            any_card(table, hand, rules, rng)
        };
        game.take(turn, rng);
    }
    LONGEST_PLAYOUT
}

fn any_card(table: &Table, hand: &Hand, rules: Rules, rng: &mut impl Rng) -> Turn {
    placements(table, hand, rules).choose(rng).map_or(Turn::Draw, |way| Turn::Lay(*way))
}

/// Lays the card that fits least often, and so keeps the wild ones for when nothing else does.
fn thrifty(table: &Table, hand: &Hand, rules: Rules, rng: &mut impl Rng) -> Turn {
    let usefulness = |way: &Placement| match way.card() {
        Card::Joker => 0,
        Card::Two => 1,
        Card::Eight => 2,
        Card::Three => 3,
        Card::Five => 4,
        Card::Seven => 5,
        Card::Six => 6,
        Card::Four => 7,
    };
    let mut ways = placements(table, hand, rules);
    let least = ways.iter().map(usefulness).min();
    ways.retain(|way| Some(usefulness(way)) == least);
    ways.choose(rng).map_or(Turn::Draw, |way| Turn::Lay(*way))
}
