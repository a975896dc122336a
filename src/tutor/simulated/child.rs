//! A simple model of a child: right most of the time, and wrong in ways of their own.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Answerer, Situation};
use crate::puzzle::{Dice, Fact, Kind, PuzzleView, Solution, Wanted};
use crate::twelve::expression::{Expression, Operator};
use crate::twelve::notation;
use crate::twelve::slip::{SlipKind, slips};

pub struct SimulatedChild {
    /// The chance of missing one step of a sum.
    miss: Box<dyn Fn(i64, Operator, i64) -> f64>,
    /// The chance of a wrong move in the cross, and of asking for a hint at any puzzle.
    pub carelessness: f64,
    pub usual_slip: Option<SlipKind>,
    /// The seconds that a fact takes on its own.
    pace: Box<dyn Fn(Fact) -> i64>,
    seconds: i64,
    /// The sum being worked: any one of the right plays.
    aim: Option<Expression>,
}

impl SimulatedChild {
    pub fn missing(miss: impl Fn(i64, Operator, i64) -> f64 + 'static) -> Self {
        Self {
            miss: Box::new(miss),
            carelessness: 0.0,
            usual_slip: None,
            pace: Box::new(|_| 3),
            seconds: 0,
            aim: None,
        }
    }

    pub fn at_pace(self, pace: impl Fn(Fact) -> i64 + 'static) -> Self {
        Self { pace: Box::new(pace), ..self }
    }

    /// How far out the first missed step is. Each wrong try makes the next one likelier to be right.
    fn error_in(&self, sum: &Expression, refused: usize, dice: &mut Dice) -> Option<i64> {
        let missed = sum.steps().into_iter().find(|step| match step {
            Expression::Step(a, operator, b) => dice.random_bool(
                (self.miss)(a.value(), *operator, b.value()) / (1 + refused * refused) as f64,
            ),
            _ => false,
        })?;
        let weight = |kind| match kind {
            _ if Some(kind) == self.usual_slip => 20,
            SlipKind::TableNeighbour => 4,
            _ => 1,
        };
        let mut known = slips(&missed);
        known.retain(|slip| slip.total > 0);
        // About half of children's misses fit no pattern.
        let patterned = dice.random_bool(if self.usual_slip.is_some() { 0.8 } else { 0.5 });
        Some(match known.choose_weighted(dice, |slip| weight(slip.kind)) {
            Ok(slip) if patterned => slip.total - missed.value(),
            _ => dice.random_range(2..=4 + missed.value().abs() / 4),
        })
    }
}

impl Answerer for SimulatedChild {
    fn reply(&mut self, turn: &Situation<'_>, dice: &mut Dice) -> String {
        let Some(solution) = Solution::of(turn.view) else { return "skip".to_owned() };
        let is_to_find = turn.view.kind == Kind::TwelveMissing;
        self.seconds = match Solution::lone_fact(turn.view).filter(|_| !is_to_find) {
            _ if turn.typed > 0 => dice.random_range(5..=10),
            Some(fact) => (self.pace)(fact),
            None => dice.random_range(10..=25),
        };
        if let Some(answer) = turn.hinted.clone().filter(|_| turn.refused > 0) {
            return answer;
        }
        if turn.typed == 0 {
            self.aim = aim(&solution, turn.view, dice);
        }
        if turn.typed < 2 && dice.random_bool(self.carelessness / 4.0) {
            return "hint".to_owned();
        }
        let Some(sum) = &self.aim else {
            let errs = dice.random_bool(self.carelessness / (1 + turn.typed) as f64);
            return match solution {
                Solution::Ruling(stands) => Solution::Ruling(stands != errs).line(),
                _ if errs => "draw".to_owned(),
                _ => solution.line(),
            };
        };
        let error = self.error_in(sum, turn.refused, dice);
        let total = sum.value() + error.unwrap_or(0);
        match solution {
            Solution::Plays(_) if turn.what == Wanted::Answer => format!("{sum} = {total}"),
            Solution::Missing(card) if turn.view.expression.is_some() || card != sum.value() => {
                (card + i64::from(error.is_some())).to_string()
            }
            Solution::Ruling(stands) => Solution::Ruling(stands == error.is_none()).line(),
            _ => total.to_string(),
        }
    }

    fn seconds(&self) -> i64 {
        self.seconds
    }
}

fn aim(solution: &Solution, view: &PuzzleView, dice: &mut Dice) -> Option<Expression> {
    match solution {
        Solution::Plays(plays) => Some(plays.choose(dice)?.combination().expression()),
        Solution::Ruling(_) => {
            let (sum, _) = view.claim.as_ref()?.split_once('=')?;
            notation::read(sum, view.rules.twelve).ok()?.chains.pop()?.pop()
        }
        // A division is as hard as its product.
        _ => Solution::sum_set_by(view).or_else(|| {
            let fact = Solution::lone_fact(view)?;
            let (a, b) = fact.numbers();
            Some(Expression::step(a, fact.operation().operator(), b))
        }),
    }
}
