//! How often each opponent wins, and how long it takes over a move. For the tables in
//! `docs/play.md`, run `cargo test --release --lib strength -- --ignored --nocapture`.

use std::ops::Range;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;

use super::rig::Rig;
use super::*;
use crate::fibonacci::game::End;
use crate::fibonacci::{self, Turn};
use crate::progress::Opponent;
use crate::seat::Level;
use crate::twelve::game::{JokerUse, View};
use crate::twelve::{self, swap};

/// No opponent was tuned on the seeds from here on.
pub const UNSEEN: u64 = 1_000_000;

#[derive(Default)]
struct MatchTotals {
    games: u32,
    won: u32,
    lost: u32,
    moves: u32,
    thinking: Duration,
    slowest: Vec<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Joker {
    Forgotten,
    TakesThePoint,
    SavedForAPoorHand,
}

impl Joker {
    fn used(self, view: &View) -> Option<JokerUse> {
        // The fewer hands there are still to come, the less reason to wait for a worse one.
        let poor = match view.reserve {
            26.. => 3,
            18.. => 4,
            11.. => 5,
            _ => 6,
        };
        let points = twelve::best(&view.hand()?, view.rules).map_or(0, |play| play.points());
        match self {
            _ if !view.jokers.you => None,
            Self::Forgotten => None,
            Self::TakesThePoint => Some(JokerUse::KeepHand),
            Self::SavedForAPoorHand if view.reserve > 5 && points <= poor => {
                Some(JokerUse::NewHand)
            }
            Self::SavedForAPoorHand => (view.reserve <= 10).then_some(JokerUse::KeepHand),
        }
    }
}

impl MatchTotals {
    fn timed<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.moves += 1;
        self.thinking += start.elapsed();
        self.slowest.push(start.elapsed());
        result
    }

    fn add(&mut self, winner: Winner) {
        self.games += 1;
        self.won += u32::from(winner == Winner::Opponent);
        self.lost += u32::from(winner == Winner::You);
    }

    fn percent(&self, count: u32) -> f64 {
        100.0 * f64::from(count) / f64::from(self.games)
    }

    fn print(mut self, title: &str) -> Self {
        self.slowest.sort_unstable();
        println!(
            "{title}: won {:.1}% and lost {:.1}% of {} games; a move takes {:.1?}, 95% under {:.1?}",
            self.percent(self.won),
            self.percent(self.lost),
            self.games,
            self.thinking / self.moves,
            self.slowest[self.slowest.len() * 95 / 100],
        );
        self
    }
}

/// Against a learner who shows the best play, or else makes the advised swap, and never challenges.
fn twelve(opponent: Opponent, joker: Joker, seeds: Range<u64>) -> MatchTotals {
    let mut record = MatchTotals::default();
    for seed in seeds {
        let mut rig = Rig::new(GameKind::Twelve, opponent, seed);
        while rig.ending().is_none() {
            let Ask { what, board: Board::Twelve { view, .. }, .. } = rig.ask() else { panic!() };
            match (what, joker.used(view)) {
                (GameInput::Challenge(_), _) => rig.say("no"),
                (_, Some(JokerUse::KeepHand)) => rig.say("joker"),
                (_, Some(JokerUse::NewHand)) => rig.say("joker new"),
                (_, None) => {
                    let line = match twelve::best(&view.hand().unwrap(), view.rules) {
                        Some(play) => play.with_total(),
                        None => format!("swap {}", codes(&swap::advice(view).cards).join(" ")),
                    };
                    record.timed(|| rig.say(&line))
                }
            };
        }
        record.add(rig.ending().unwrap().winner);
    }
    record
}

/// Against a player who lays a random legal card in a random legal way, with the dealer alternating.
fn fibonacci(level: Level, seeds: Range<u64>) -> MatchTotals {
    let mut record = MatchTotals::default();
    let rules = fibonacci::Rules::default();
    for seed in seeds {
        let dice = &mut Dice::seed_from_u64(seed);
        let mut game = fibonacci::game::Game::deal(rules, Seat::BOTH[seed as usize % 2], dice);
        while game.end().is_none() {
            let view = game.view(game.mover());
            let turn = match game.mover() {
                Seat::Opponent => record.timed(|| fibonacci::opponent::choose(level, &view, dice)),
                Seat::You => {
                    let mut ways = fibonacci::placements(&view.table, &view.hand, rules);
                    let mut cards = view.hand.cards().to_vec();
                    cards.retain(|card| ways.iter().any(|way| way.card() == *card));
                    let card = cards.choose(dice).copied();
                    ways.retain(|way| Some(way.card()) == card);
                    ways.choose(dice).map_or(Turn::Draw, |way| Turn::Lay(*way))
                }
            };
            game.take(turn, dice);
        }
        let winner = if let Some(End::WonBy(seat)) = game.end() { Some(seat) } else { None };
        record.add(winner_for(Seat::You, winner));
    }
    record
}

/// A release build plays all the games of the documented figures. `.ci/run` plays fewer.
fn sample(games: u64) -> u64 {
    if cfg!(development) { 200 } else { games }
}

/// In points, at 95% confidence, for the smaller sample.
const SAMPLING_ERROR: f64 = if cfg!(development) { 7.0 } else { 0.0 };

#[test]
fn the_best_play_beats_easy() {
    let record = twelve(Opponent::Easy, Joker::TakesThePoint, 0..200);
    assert!(record.percent(record.lost) >= 85.0);
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn in_twelve() {
    let seeds = UNSEEN..UNSEEN + sample(4_000);
    for opponent in [Opponent::Easy, Opponent::Steady, Opponent::Sharp] {
        for joker in [Joker::Forgotten, Joker::TakesThePoint, Joker::SavedForAPoorHand] {
            let record =
                twelve(opponent, joker, seeds.clone()).print(&format!("{opponent:?}, {joker:?}"));
            assert!(opponent != Opponent::Easy || record.percent(record.lost) >= 85.0);
            assert!(
                opponent != Opponent::Sharp || record.percent(record.won) >= 53.0 - SAMPLING_ERROR
            );
        }
    }
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn in_fibonacci() {
    for level in [Level::Easy, Level::Steady, Level::Sharp] {
        let record = fibonacci(level, UNSEEN..UNSEEN + sample(2_000)).print(&format!("{level:?}"));
        assert!(level != Level::Sharp || record.percent(record.won) >= 63.0 - SAMPLING_ERROR);
    }
}
