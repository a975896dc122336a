//! A simulated learner, who sees only what a child would and types lines into real sessions.

use chrono::TimeDelta;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Event, Plan, Session};
use crate::lesson::Catalogue;
use crate::progress::{Attempt, Moment, Outcome, Progress};
use crate::puzzle::Solution;
use crate::puzzle::{Cards, Dice, Fact, View, Wanted};
use crate::text::Language;
use crate::twelve::expression::Expression;
use crate::twelve::notation;
use crate::twelve::slip::slips;

#[derive(Clone, Copy)]
pub enum Habit {
    /// Misses each product with this chance at the first try, and is otherwise right.
    Misses(fn(i64, i64) -> f64),
    /// Picks a card, a number near those shown, or yes or no, at random.
    Guesses,
    /// Asks for all four hints, and types the answer that the last one gives.
    TakesEveryHint,
}

pub const ALWAYS_RIGHT: Habit = Habit::Misses(|_, _| 0.0);

pub struct Pupil<'a> {
    pub habit: Habit,
    pub progress: Progress,
    /// Each puzzle ended, with the facts of the answer that the pupil aimed at.
    pub work: Vec<(Attempt, Vec<Fact>)>,
    pub now: Moment,
    catalogue: &'a Catalogue,
    dice: Dice,
}

impl<'a> Pupil<'a> {
    pub fn new(catalogue: &'a Catalogue, habit: Habit, seed: u64) -> Self {
        Self {
            habit,
            progress: Progress::default(),
            work: Vec::new(),
            now: "2027-01-11T16:00:00+00:00".parse().unwrap(),
            catalogue,
            dice: Dice::seed_from_u64(seed),
        }
    }

    /// Sittings that the sequencer chooses, until there are this many puzzles in all.
    pub fn follow_course(&mut self, puzzles: usize) {
        while self.work.len() < puzzles {
            self.sit(Plan::course(&[]), None);
        }
    }

    /// One sitting, after which a day passes.
    pub fn sit(&mut self, plan: Plan, length: Option<usize>) {
        let (progress, seed) = (self.progress.clone(), self.dice.random());
        let session = Session::new(
            self.catalogue.clone().into(),
            Language::ENGLISH,
            progress,
            plan,
            seed,
            crate::progress::Ids::drawn(&crate::testing::Still::default()),
        );
        let mut session = session.with_length(length);
        let mut events = session.start(self.now);
        let (mut aimed_at, mut lines, mut hinted) = (None::<Expression>, 0, None);
        loop {
            let mut line = None;
            for event in events {
                match event {
                    Event::Hint(hint) => hinted = hint.answer,
                    Event::Done { attempt, .. } => {
                        self.progress.add(&attempt);
                        let products = aimed_at.take().map(|sum| sum.products());
                        self.work.push((*attempt, Fact::products(products.unwrap_or_default())));
                        lines = 0;
                    }
                    Event::Ask { what, view, .. } => {
                        let solution = Solution::of(&view).unwrap();
                        aimed_at = aimed_at.or_else(|| self.aim(&solution, &view));
                        line = Some(match self.habit {
                            Habit::TakesEveryHint => hinted.take().unwrap_or("hint".into()),
                            Habit::Guesses if lines > 8 => "skip".into(),
                            Habit::Guesses => self.guess(&view, what),
                            Habit::Misses(chance) => {
                                let sum = aimed_at.as_ref();
                                self.work_out(&solution, sum, (lines == 0).then_some(chance))
                            }
                        });
                        lines += 1;
                    }
                    _ => {}
                }
            }
            let Some(line) = line else { return self.now += TimeDelta::days(1) };
            self.now += TimeDelta::seconds(10);
            events = session.hear(Some(&line), self.now);
        }
    }

    /// The sum that the pupil will work out: any one of the right plays.
    fn aim(&mut self, solution: &Solution, view: &View) -> Option<Expression> {
        let read = |sum: &str| notation::read(sum, view.rules.twelve).ok()?.chains.pop()?.pop();
        match solution {
            Solution::Plays(plays) => {
                Some(plays.choose(&mut self.dice)?.combination().expression())
            }
            Solution::Total(sum) => Some(sum.clone()),
            Solution::Missing(card) => {
                read(&view.expression.as_ref()?.replace('?', &card.to_string()))
            }
            Solution::Ruling(_) => read(view.claim.as_ref()?.split_once('=')?.0),
            _ => None,
        }
    }

    fn work_out(
        &mut self,
        solution: &Solution,
        sum: Option<&Expression>,
        chance: Option<fn(i64, i64) -> f64>,
    ) -> String {
        let Some(sum) = sum else { return solution.line() };
        let mut products = sum.products().into_iter();
        let missed = products.find(|(a, b)| {
            chance.is_some_and(|chance| self.dice.random_bool(chance(*a.min(b), *a.max(b))))
        });
        // Half of the misses are a known slip in the product, and half fit no pattern.
        let total = missed.map_or(sum.value(), |(a, b)| {
            let known = slips(&Expression::step(a, crate::twelve::expression::Operator::Times, b));
            let made = match known.choose(&mut self.dice).filter(|_| self.dice.random()) {
                Some(slip) => slip.total,
                None => a * b + self.dice.random_range(2..20),
            };
            sum.value() - a * b + made
        });
        match solution {
            Solution::Plays(_) => format!("{sum} = {total}"),
            Solution::Total(_) => total.to_string(),
            Solution::Missing(card) if missed.is_some() => (card + 1).to_string(),
            Solution::Ruling(stands) if missed.is_some() => Solution::Ruling(!stands).line(),
            _ => solution.line(),
        }
    }

    fn guess(&mut self, view: &View, what: Wanted) -> String {
        let dice = &mut self.dice;
        let twelves = 12 * dice.random_range(1..=12);
        match &view.cards {
            _ if view.claim.is_some() => Solution::Ruling(dice.random()).line(),
            Cards::Twelve(hand) => {
                let mut cards = hand.cards().sample(dice, 3).map(|card| card.to_string());
                match (&view.expression, view.total) {
                    (_, Some(_)) => cards.next().unwrap(),
                    (Some(_), _) => twelves.to_string(),
                    _ if what == Wanted::Total => twelves.to_string(),
                    _ => {
                        let sign = |_| *["+", "-", "*"].choose(dice).unwrap();
                        let sum = cards.collect::<Vec<_>>().into_iter();
                        let signs: Vec<&str> = (0..3).map(sign).collect();
                        let sum: String = sum.zip(signs).map(|(card, sign)| card + sign).collect();
                        format!("{} = {}", &sum[..sum.len() - 1], view.target.unwrap_or(twelves))
                    }
                }
            }
            Cards::Fibonacci(_, hand) => {
                let line = ["across", "down"].choose(dice).unwrap();
                format!("{} {line}", hand.cards().choose(dice).unwrap())
            }
            Cards::Sequence(sequence) => {
                let largest = sequence.shown().into_iter().flatten().max().unwrap();
                dice.random_range(0..=2 * largest).to_string()
            }
        }
    }

    pub fn mastered(&self) -> usize {
        let course = self.catalogue.course();
        course.filter(|lesson| self.progress.standing(&lesson.id).is_mastered()).count()
    }
}

/// The percentage of puzzles of which something holds.
pub fn percent(work: &[(Attempt, Vec<Fact>)], holds: impl Fn(&Attempt, &[Fact]) -> bool) -> usize {
    100 * work.iter().filter(|(attempt, facts)| holds(attempt, facts)).count() / work.len()
}

pub fn is_first_try(attempt: &Attempt, _: &[Fact]) -> bool {
    attempt.outcome == Outcome::FirstTry
}
