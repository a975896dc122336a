//! How much was done in a period, and how it went.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::iter::Sum;

use chrono::{NaiveDate, Weekday};
use serde::Serialize;

use crate::progress::{Attempt, GameStep, Opponent, Outcome, Winner};
use crate::puzzle::Game;

/// Puzzles ended, and how many of them were right at the first try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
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
    pub game: Game,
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

impl Activity {
    pub fn of(attempts: &[&Attempt], steps: &[&GameStep]) -> Self {
        let mut activity = Self { games: GameResults::of(steps), ..Self::default() };
        let mut days: BTreeSet<_> = steps.iter().map(|step| step.at.date_naive()).collect();
        for attempt in attempts {
            let day = attempt.at.date_naive();
            days.insert(day);
            activity.tally.add(attempt);
            let monday = day.week(Weekday::Mon).checked_first_day().unwrap_or(day);
            activity.weeks.entry(monday).or_default().add(attempt);
            activity.solved += usize::from(attempt.outcome == Outcome::Solved);
            activity.copied +=
                usize::from(attempt.outcome == Outcome::Solved && attempt.was_shown());
            activity.shown += usize::from(attempt.outcome == Outcome::Shown);
            activity.skipped += usize::from(attempt.outcome == Outcome::Skipped);
            activity.hints += u64::from(attempt.hints);
            activity.hinted += usize::from(attempt.hints > 0);
        }
        let times = attempts.iter().map(|attempt| attempt.millis);
        let millis = times.chain(steps.iter().map(|step| step.millis)).fold(0, u64::saturating_add);
        Self {
            days: days.len(),
            // Rounded up, so that a short sitting is not "0 minutes".
            minutes: millis.div_ceil(60_000),
            first_day: days.first().copied(),
            last_day: days.last().copied(),
            ..activity
        }
    }

    pub fn is_empty(&self) -> bool {
        self.days == 0
    }
}

impl GameResults {
    fn of(steps: &[&GameStep]) -> Vec<Self> {
        let mut games: HashMap<_, Vec<&GameStep>> = HashMap::new();
        let played = steps.iter().filter(|step| step.opponent != Opponent::Nobody);
        played.for_each(|step| games.entry(&step.game_id).or_default().push(step));
        let mut all = BTreeMap::new();
        for steps in games.values() {
            let GameStep { game, opponent, .. } = *steps[0];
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
            *match steps.iter().find_map(|step| step.winner) {
                Some(Winner::You) => &mut results.won,
                Some(Winner::Opponent) => &mut results.lost,
                Some(Winner::Draw) => &mut results.drawn,
                None => &mut results.unfinished,
            } += 1;
            for step in steps {
                results.hints += u64::from(step.hints);
                results.calculator += u64::from(step.calculator);
            }
        }
        all.into_values().collect()
    }

    pub fn finished(&self) -> usize {
        self.won + self.lost + self.drawn
    }
}
