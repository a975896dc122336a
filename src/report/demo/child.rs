//! A simple model of a child: right most of the time, and wrong in ways of their own.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::puzzle::Solution;
use crate::puzzle::{Dice, Fact, View, Wanted};
use crate::twelve::expression::Expression;
use crate::twelve::slip::{SlipKind, slips};

/// Lines typed at one puzzle before the child gives up on it.
const PATIENCE: usize = 12;

#[derive(Clone, Copy)]
pub struct Child {
    /// The chance of a mistake in an easy puzzle, at the start of term.
    error_rate: f64,
    /// The times table that trips them, and their usual slip.
    weak_table: i64,
    habit: SlipKind,
    /// The chance of practising on any day.
    pub keenness: f64,
    pub stopped_days_ago: i64,
}

pub const CHILDREN: [Child; 12] = {
    use SlipKind::*;
    const fn child(error_rate: f64, weak_table: i64, habit: SlipKind, keenness: f64) -> Child {
        Child { error_rate, weak_table, habit, keenness, stopped_days_ago: 0 }
    }
    [
        child(0.16, 8, TableNeighbour, 0.7),
        child(0.45, 4, AddedInstead, 0.45),
        child(0.04, 7, OffByOne, 0.8),
        child(0.22, 8, Carry, 0.5),
        Child { stopped_days_ago: 20, ..child(0.25, 6, Sign, 0.5) },
        child(0.10, 8, TableNeighbour, 0.6),
        child(0.20, 3, Borrow, 0.0),
        child(0.18, 9, DigitsSwapped, 0.55),
        child(0.38, 8, Sign, 0.3),
        child(0.08, 6, TableNeighbour, 0.65),
        child(0.24, 4, TableNeighbour, 0.4),
        child(0.14, 8, Borrow, 0.25),
    ]
};

impl Child {
    /// The next line. `growth` runs from 0 to 1 over the term, and mistakes grow fewer with it.
    pub fn reply(
        self,
        view: &View,
        what: Wanted,
        typed: usize,
        growth: f64,
        dice: &mut Dice,
    ) -> String {
        let Some(solution) = Solution::of(view).filter(|_| typed < PATIENCE) else {
            return "skip".to_owned();
        };
        if typed < 2 && dice.random_bool(self.error_rate / 4.0) {
            return "hint".to_owned();
        }
        let sum = match &solution {
            Solution::Plays(plays) => plays.first().map(|play| play.combination().expression()),
            Solution::Total(sum) => Some(sum.clone()),
            _ => None,
        };
        let facts = Fact::products(sum.iter().flat_map(Expression::products));
        let risk = facts.into_iter().map(|fact| self.risk(fact)).fold(self.error_rate, f64::max);
        let errs = dice.random_bool(risk * (1.0 - 0.5 * growth) / (1 + typed) as f64);
        match (&solution, sum) {
            (_, Some(sum)) => {
                let total = if errs { self.wrong_total(&sum, dice) } else { sum.value() };
                let states_play = what == Wanted::Answer && matches!(solution, Solution::Plays(_));
                if states_play { format!("{sum} = {total}") } else { total.to_string() }
            }
            _ if !errs => solution.line(),
            (Solution::Missing(number), _) => (number + dice.random_range(1..=3)).to_string(),
            (Solution::Ruling(stands), _) => Solution::Ruling(!stands).line(),
            (Solution::Placements(_) | Solution::Run(_), _) => "draw".to_owned(),
            _ => "hint".to_owned(),
        }
    }

    fn risk(self, fact: Fact) -> f64 {
        let (small, large) = fact.numbers();
        let tripped = [small, large].contains(&self.weak_table) && fact.usual_success() < 0.9;
        if tripped { 0.75 } else { self.error_rate + (1.0 - fact.usual_success()) / 2.0 }
    }

    fn wrong_total(self, sum: &Expression, dice: &mut Dice) -> i64 {
        let weight = |kind| match kind {
            _ if kind == self.habit => 20,
            SlipKind::TableNeighbour => 4,
            _ => 1,
        };
        let mut all = slips(sum);
        all.retain(|slip| slip.total > 0);
        let slip = all.choose_weighted(dice, |slip| weight(slip.kind));
        slip.map_or(sum.value() + 2, |slip| slip.total)
    }
}
