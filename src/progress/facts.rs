//! How well each times-table fact is known.

use std::collections::BTreeMap;

use crate::puzzle::{Fact, FactMarks};

/// How much an answer still counts after each later one on the same fact.
const FADE: f64 = 0.9;
/// The usual success with a fact counts as this many answers.
const USUAL_WEIGHT: f64 = 2.0;
/// A fact that has been missed is weak while its strength is below this.
const WEAK_BELOW: f64 = 0.75;

#[derive(Clone, Debug, Default)]
pub struct Facts(BTreeMap<Fact, Record>);

#[derive(Clone, Copy, Debug, Default)]
struct Record {
    faded_right: f64,
    faded_answers: f64,
    missed: bool,
}

impl Facts {
    pub fn add(&mut self, marks: &FactMarks) {
        for (facts, right) in [(&marks.right, true), (&marks.wrong, false)] {
            for fact in facts {
                let record = self.0.entry(*fact).or_default();
                record.faded_right = record.faded_right * FADE + f64::from(right);
                record.faded_answers = record.faded_answers * FADE + 1.0;
                record.missed |= !right;
            }
        }
    }

    /// The chance of getting the fact right next time.
    pub fn strength(&self, fact: Fact) -> f64 {
        let record = self.0.get(&fact).copied().unwrap_or_default();
        (record.faded_right + USUAL_WEIGHT * fact.usual_success())
            / (record.faded_answers + USUAL_WEIGHT)
    }

    /// Weakest first.
    pub fn weak(&self) -> Vec<Fact> {
        let missed = self.0.iter().filter(|(_, record)| record.missed).map(|(fact, _)| *fact);
        let mut weak: Vec<Fact> = missed.filter(|fact| self.strength(*fact) < WEAK_BELOW).collect();
        weak.sort_by(|a, b| self.strength(*a).total_cmp(&self.strength(*b)));
        weak
    }
}
