//! A timed check: England's multiplication tables check, and its like for sums.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::choice::{Choice, Task};
use crate::fact::{Fact, Operation};
use crate::lesson::Catalogue;
use crate::progress::{Attempt, CheckScore, Outcome, Reason, Topic};
use crate::puzzle::{Dice, Equation, Sign};
use crate::text::{Message, msg};

const PRACTICE_QUESTIONS: usize = 3;
const QUESTIONS: usize = CheckScore::QUESTIONS;
/// Between one question and the next, for a front end that has a clock.
pub const PAUSE_SECONDS: u32 = 3;

/// How many questions may come from each table, and from the 2s, 5s and 10s together.
const FROM_EACH_TABLE: [(&[i64], RangeInclusive<usize>); 3] =
    [(&[2, 10], 0..=2), (&[3, 4, 5, 11], 1..=3), (&[6, 7, 8, 9, 12], 2..=4)];
const FROM_FIRST_TABLES: RangeInclusive<usize> = 3..=7;
/// The check of sums has this many of each sign within 10, and then from 11 to 20.
const SUMS: [(Sign, RangeInclusive<i64>, usize); 4] = [
    (Sign::Plus, 3..=10, 7),
    (Sign::Minus, 3..=10, 6),
    (Sign::Plus, 11..=20, 7),
    (Sign::Minus, 11..=20, 5),
];

pub struct Check {
    kind: Topic,
    pub seconds: u32,
    /// The practice questions first. They are drawn when the first is wanted.
    questions: Vec<Equation>,
    asked: usize,
    answers: Vec<CheckAnswer>,
}

/// One question of a finished check.
#[derive(Clone, Debug)]
pub struct CheckAnswer {
    pub question: Equation,
    /// Empty if nothing was given.
    pub typed: String,
    pub mark: CheckMark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CheckMark {
    Right,
    /// Right, after the time was up.
    Late,
    Wrong,
    Unanswered,
}

#[derive(Clone, Debug)]
pub struct CheckSheet {
    pub score: CheckScore,
    pub answers: Vec<CheckAnswer>,
}

impl CheckAnswer {
    pub fn remark(&self) -> Message {
        msg!("check-mark", mark = self.mark.to_string(), typed = self.typed.as_str())
    }
}

impl Check {
    pub const LENGTH: usize = PRACTICE_QUESTIONS + QUESTIONS;

    pub fn new(kind: Topic, seconds: u32) -> Self {
        Self { kind, seconds, questions: Vec::new(), asked: 0, answers: Vec::new() }
    }

    pub fn millis(&self) -> u64 {
        1000 * u64::from(self.seconds)
    }

    /// The present question's number and their count, among the practice questions or the real ones.
    pub fn place(&self) -> (usize, usize) {
        match self.asked.checked_sub(PRACTICE_QUESTIONS) {
            None | Some(0) => (self.asked, PRACTICE_QUESTIONS),
            Some(number) => (number, QUESTIONS),
        }
    }

    pub fn next(&mut self, catalogue: &Catalogue, dice: &mut Dice) -> Option<Choice> {
        if self.questions.is_empty() {
            self.questions = draw(self.kind, dice);
        }
        let question = self.questions.get(self.asked)?;
        let lesson = catalogue.lesson_on(fact_of(question)?)?;
        let choice = Choice::new(&lesson.id, Task::Sum(question.clone()), Reason::Check);
        self.asked += 1;
        Some(Choice { guided: self.asked <= PRACTICE_QUESTIONS, ..choice })
    }

    /// Marks a question. The last one's attempt gets the score.
    pub fn note(&mut self, attempt: &mut Attempt) {
        if attempt.guided {
            return;
        }
        let is_in_time = attempt.thinking_millis.unwrap_or(attempt.millis) <= self.millis();
        let mark = match attempt.outcome {
            Outcome::FirstTry if is_in_time => CheckMark::Right,
            Outcome::FirstTry => CheckMark::Late,
            Outcome::Skipped => CheckMark::Unanswered,
            Outcome::Solved | Outcome::Shown => CheckMark::Wrong,
        };
        let typed = attempt.tries.last().map(|tried| tried.typed.clone()).unwrap_or_default();
        let question = self.questions[self.asked - 1].clone();
        self.answers.push(CheckAnswer { question, typed, mark });
        attempt.check = self.sheet().map(|sheet| sheet.score);
    }

    /// `None` until the last question has been answered.
    pub fn sheet(&self) -> Option<CheckSheet> {
        let score = self.answers.iter().filter(|answer| answer.mark == CheckMark::Right).count();
        let score = CheckScore { kind: self.kind, score, of: QUESTIONS, seconds: self.seconds };
        (self.answers.len() == QUESTIONS)
            .then(|| CheckSheet { score, answers: self.answers.clone() })
    }
}

fn fact_of(question: &Equation) -> Option<Fact> {
    question.only_step()?.fact()
}

/// No fact comes twice, in either order.
fn draw(kind: Topic, dice: &mut Dice) -> Vec<Equation> {
    let mut questions = match kind {
        Topic::Tables => tables(dice),
        Topic::Sums => sums(dice),
    };
    questions.shuffle(dice);
    let mut unused: Vec<Fact> = Fact::all(kind.operation()).collect();
    unused.retain(|fact| questions.iter().all(|question| fact_of(question) != Some(*fact)));
    let sign = if kind == Topic::Tables { Sign::Times } else { Sign::Plus };
    // The times tables start at the 2s.
    unused.retain(|fact| kind == Topic::Sums || fact.numbers().0 > 1);
    unused.sort_by_key(|fact| (fact.numbers().0, fact.value()));
    let easiest = unused.iter().take(PRACTICE_QUESTIONS).map(|fact| fact.numbers());
    let practice = easiest.filter_map(|(small, large)| Equation::asking_for(small, sign, large));
    practice.chain(questions).collect()
}

/// The first number is the table.
fn tables(dice: &mut Dice) -> Vec<Equation> {
    let counts = loop {
        let mut counts: Vec<(i64, usize)> = Vec::new();
        for (tables, allowed) in FROM_EACH_TABLE {
            counts.extend(tables.iter().map(|table| (*table, dice.random_range(allowed.clone()))));
        }
        let first = counts.iter().filter(|(table, _)| [2, 5, 10].contains(table));
        let from_first: usize = first.map(|(_, count)| count).sum();
        let total: usize = counts.iter().map(|(_, count)| count).sum();
        if total == QUESTIONS && FROM_FIRST_TABLES.contains(&from_first) {
            break counts;
        }
    };
    loop {
        let mut pairs: Vec<(i64, i64)> = Vec::new();
        for (table, count) in &counts {
            let free: Vec<i64> = (2..=12).filter(|by| !pairs.contains(&(*by, *table))).collect();
            pairs.extend(free.sample(dice, *count).map(|by| (*table, *by)));
        }
        // The last tables can, rarely, find too many of their facts taken.
        if pairs.len() == QUESTIONS {
            let question = |(table, by)| Equation::asking_for(table, Sign::Times, by);
            return pairs.into_iter().filter_map(question).collect();
        }
    }
}

fn sums(dice: &mut Dice) -> Vec<Equation> {
    let mut facts: Vec<Fact> = Fact::all(Operation::Plus).collect();
    facts.shuffle(dice);
    let mut questions = Vec::new();
    for (sign, totals, count) in SUMS {
        for fact in facts.extract_if(.., |fact| totals.contains(&fact.value())).take(count) {
            let (small, large) = fact.numbers();
            let (a, b) = if dice.random() { (small, large) } else { (large, small) };
            let first = if sign == Sign::Minus { fact.value() } else { a };
            questions.extend(Equation::asking_for(first, sign, b));
        }
    }
    questions
}
