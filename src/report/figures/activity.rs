//! How much was done in a period, and how it went.

use std::collections::BTreeMap;
use std::iter::Sum;

use chrono::{NaiveDate, Weekday};

use serde::{Deserialize, Serialize};

use crate::progress::{Attempt, AttemptId, Day, Days, GameStep, Opponent, Outcome, Winner};
use crate::puzzle::GameKind;

/// Puzzles ended, and how many of them were right at the first try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub attempts: usize,
    pub first_try: usize,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Activity {
    #[serde(flatten)]
    pub tally: Tally,
    pub solved: usize,
    /// Of those, the ones whose answer the fourth hint gave.
    pub copied: usize,
    pub shown: usize,
    pub skipped: usize,
    pub days: usize,
    pub minutes: u64,
    pub first_day: Option<NaiveDate>,
    pub last_day: Option<NaiveDate>,
    /// Hints in puzzles, and the puzzles that had any.
    pub hints: u64,
    pub hinted: usize,
    /// By the week's Monday. A week without puzzles is absent.
    pub weeks: BTreeMap<NaiveDate, Tally>,
    pub games: Vec<GameResults>,
}

/// The games of one kind against one opponent.
#[derive(Clone, Debug, Serialize)]
pub struct GameResults {
    pub game: GameKind,
    pub opponent: Opponent,
    pub won: usize,
    pub lost: usize,
    pub drawn: usize,
    pub unfinished: usize,
    pub hints: u64,
    pub calculator: u64,
}

impl Tally {
    pub fn add(&mut self, attempt: &Attempt) {
        self.attempts += 1;
        self.first_try += usize::from(attempt.outcome == Outcome::FirstTry);
    }

    /// `None` without puzzles, which is not 0%.
    pub fn percent(self) -> Option<usize> {
        (100 * self.first_try + self.attempts / 2).checked_div(self.attempts)
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self {
            attempts: a.attempts + b.attempts,
            first_try: a.first_try + b.first_try,
        })
    }
}

/// What [`Activity`] is made from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ActivitySoFar {
    days: Days,
    weeks: BTreeMap<Day, Tally>,
    solved: usize,
    copied: usize,
    shown: usize,
    skipped: usize,
    hints: u64,
    hinted: usize,
    millis: u64,
    games: BTreeMap<AttemptId, OneGame>,
}

#[derive(Clone, Serialize, Deserialize)]
struct OneGame {
    game: GameKind,
    opponent: Opponent,
    winner: Option<Winner>,
    hints: u64,
    calculator: u64,
}

impl ActivitySoFar {
    pub fn add(&mut self, attempt: &Attempt) {
        let day = attempt.at.date_naive();
        self.days.insert(day);
        let monday = day.week(Weekday::Mon).checked_first_day().unwrap_or(day);
        self.weeks.entry(monday.into()).or_default().add(attempt);
        self.solved += usize::from(attempt.outcome == Outcome::Solved);
        self.copied += usize::from(attempt.outcome == Outcome::Solved && attempt.was_shown());
        self.shown += usize::from(attempt.outcome == Outcome::Shown);
        self.skipped += usize::from(attempt.outcome == Outcome::Skipped);
        self.hints += u64::from(attempt.hints);
        self.hinted += usize::from(attempt.hints > 0);
        self.millis = self.millis.saturating_add(attempt.millis);
    }

    pub fn add_game_step(&mut self, step: &GameStep) {
        self.days.insert(step.at.date_naive());
        self.millis = self.millis.saturating_add(step.millis);
        if step.opponent != Opponent::Nobody {
            let new = OneGame {
                game: step.game,
                opponent: step.opponent,
                winner: None,
                hints: 0,
                calculator: 0,
            };
            let game = self.games.entry(step.game_id.clone()).or_insert(new);
            game.winner = game.winner.or(step.winner);
            game.hints += u64::from(step.hints);
            game.calculator += u64::from(step.calculator);
        }
    }
}

impl Activity {
    pub fn of(so_far: &ActivitySoFar) -> Self {
        let &ActivitySoFar { solved, copied, shown, skipped, hints, hinted, millis, .. } = so_far;
        Self {
            tally: so_far.weeks.values().copied().sum(),
            solved,
            copied,
            shown,
            skipped,
            days: so_far.days.count(),
            // Rounded up, so that a short sitting is not "0 minutes".
            minutes: millis.div_ceil(60_000),
            first_day: so_far.days.first(),
            last_day: so_far.days.last(),
            hints,
            hinted,
            weeks: so_far.weeks.iter().map(|(monday, tally)| (monday.date(), *tally)).collect(),
            games: GameResults::of(so_far.games.values()),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.days == 0
    }
}

impl GameResults {
    fn of<'a>(games: impl Iterator<Item = &'a OneGame>) -> Vec<Self> {
        let mut all = BTreeMap::new();
        for &OneGame { game, opponent, winner, hints, calculator } in games {
            let results = all.entry((game as u8, opponent)).or_insert(Self {
                game,
                opponent,
                won: 0,
                lost: 0,
                drawn: 0,
                unfinished: 0,
                hints: 0,
                calculator: 0,
            });
            *match winner {
                Some(Winner::You) => &mut results.won,
                Some(Winner::Opponent) => &mut results.lost,
                Some(Winner::Draw) => &mut results.drawn,
                None => &mut results.unfinished,
            } += 1;
            results.hints += hints;
            results.calculator += calculator;
        }
        all.into_values().collect()
    }

    pub fn finished(&self) -> usize {
        self.won + self.lost + self.drawn
    }
}
