//! How often simulated children beat `matched` once it has had ten games to learn their level. For
//! the tables in `docs/play.md`, run `cargo test --release --lib fairness -- --ignored --nocapture`.

use std::ops::{Range, RangeInclusive};

use rand::seq::IndexedRandom;

use super::rig::Rig;
use super::strength::UNSEEN;
use super::*;
use crate::fibonacci::{self, Turn};
use crate::progress::Opponent;
use crate::seat::Level;
use crate::twelve::{self, Play};

const FAIR: RangeInclusive<f64> = 40.0..=65.0;
const GAMES_TO_LEARN: usize = 10;
const GAMES_COUNTED: usize = 10;

#[derive(Clone, Copy, Debug)]
struct SimulatedPlayer {
    /// They multiply two cards only if one of them is no more than this.
    tables: i64,
    /// Whether they take their joker's point, and challenge each wrong claim.
    is_alert: bool,
    /// In Fibonacci: how often they see a card that fits, and how well they then choose.
    sees: f64,
    level: Level,
}

const CHILDREN: [SimulatedPlayer; 3] = [
    SimulatedPlayer { tables: 0, is_alert: false, sees: 0.7, level: Level::Easy },
    SimulatedPlayer { tables: 5, is_alert: false, sees: 1.0, level: Level::Easy },
    SimulatedPlayer { tables: 14, is_alert: false, sees: 1.0, level: Level::Sharp },
];

impl SimulatedPlayer {
    fn line(self, ask: &Ask, dice: &mut Dice) -> String {
        match (&ask.what, &ask.board) {
            (GameInput::Challenge(claim), _) if self.is_alert && !claim.is_sound() => "yes".into(),
            (GameInput::Challenge(_), _) => "no".into(),
            (_, Board::Twelve { view, .. }) if self.is_alert && view.jokers.you => "joker".into(),
            (_, Board::Twelve { view, .. }) => {
                let in_reach = |play: &Play| {
                    play.combination().products().all(|(a, b)| a.min(b) <= self.tables)
                };
                match twelve::plays(&view.hand().unwrap(), view.rules).into_iter().find(in_reach) {
                    Some(play) => play.with_total(),
                    None => {
                        let cards: Vec<_> = view.cards.sample(dice, 2).collect();
                        format!("swap {}", codes(&cards).join(" "))
                    }
                }
            }
            (_, Board::Fibonacci(view)) if dice.random_bool(self.sees) => {
                fibonacci::opponent::choose(self.level, view, dice).to_string()
            }
            (_, Board::Fibonacci(_)) => Turn::Draw.to_string(),
        }
    }

    /// Each seed is a child with no history.
    fn percent_won(self, game: GameKind, opponent: Opponent, seeds: Range<u64>) -> f64 {
        let mut results = Vec::new();
        for seed in seeds {
            let mut rig = Rig::new(game, opponent, seed);
            let mut dice = Dice::seed_from_u64(!seed);
            for played in 0..GAMES_TO_LEARN + GAMES_COUNTED {
                while rig.ending().is_none() {
                    rig.say(&self.line(rig.ask(), &mut dice));
                }
                if played >= GAMES_TO_LEARN {
                    results.push(rig.ending().unwrap().winner);
                }
                rig.deal_again();
            }
        }
        let won = results.iter().filter(|winner| **winner == Winner::You).count();
        100.0 * won as f64 / results.len() as f64
    }
}

#[test]
fn matched_gives_each_child_a_fair_game_of_twelve() {
    for child in CHILDREN {
        let won = child.percent_won(GameKind::Twelve, Opponent::Matched, 0..12);
        println!("{child:?} wins {won:.1}%");
        assert!(FAIR.contains(&won), "{child:?} wins {won:.1}%");
    }
}

/// A release build plays all the games of the documented figures, and `.ci/run` a fifth.
const SHARE: u64 = if cfg!(development) { 5 } else { 1 };

#[test]
#[ignore = "slow, and run by .ci/run"]
fn against_matched() {
    let alert = CHILDREN.map(|child| SimulatedPlayer { is_alert: true, ..child });
    let twelve = CHILDREN.into_iter().chain(alert).map(|child| (GameKind::Twelve, child, 50));
    let all = twelve.chain(CHILDREN.map(|child| (GameKind::Fibonacci, child, 25)));
    let measured = all.map(|(game, child, children)| {
        let won = child.percent_won(game, Opponent::Matched, UNSEEN..UNSEEN + children / SHARE);
        println!("{game:?}: {child:?} wins {won:.1}%");
        won
    });
    assert!(measured.collect::<Vec<_>>().iter().all(|won| FAIR.contains(won)));
}
