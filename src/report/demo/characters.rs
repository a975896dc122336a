//! The children of the simulated class.

use crate::fact::{Fact, Operation};
use crate::tutor::simulated::SimulatedChild;
use crate::twelve::slip::SlipKind;

#[derive(Clone, Copy)]
pub struct Character {
    /// The chance of a mistake in an easy puzzle, at the start of term.
    error_rate: f64,
    /// The times table that trips them, and their usual slip.
    weak_table: i64,
    usual_slip: SlipKind,
    /// The chance of practising on any day.
    pub keenness: f64,
    pub stopped_days_ago: i64,
    /// Whether they work out the facts that are not easy.
    counts: bool,
}

pub const CHARACTERS: [Character; 12] = {
    use SlipKind::*;
    const fn child(
        error_rate: f64,
        weak_table: i64,
        usual_slip: SlipKind,
        keenness: f64,
    ) -> Character {
        Character {
            error_rate,
            weak_table,
            usual_slip,
            keenness,
            stopped_days_ago: 0,
            counts: false,
        }
    }
    [
        child(0.16, 8, TableNeighbour, 0.7),
        child(0.45, 4, AddedInstead, 0.45),
        child(0.04, 7, OffByOne, 0.8),
        child(0.22, 8, Carry, 0.5),
        Character { stopped_days_ago: 20, ..child(0.25, 6, Sign, 0.5) },
        child(0.10, 8, TableNeighbour, 0.6),
        child(0.20, 3, Borrow, 0.0),
        child(0.18, 9, DigitsSwapped, 0.55),
        child(0.38, 8, Sign, 0.3),
        Character { counts: true, ..child(0.02, 0, TableNeighbour, 0.65) },
        child(0.24, 4, TableNeighbour, 0.4),
        child(0.14, 8, Borrow, 0.25),
    ]
};

impl Character {
    /// `growth` runs from 0 to 1 over the term, and mistakes grow fewer with it.
    pub fn child(self, growth: f64) -> SimulatedChild {
        let risk = move |fact: Option<Fact>| match fact
            .filter(|fact| fact.operation() == Operation::Times)
        {
            None => self.error_rate / 3.0,
            Some(fact) => {
                let tripped = <[i64; 2]>::from(fact.numbers()).contains(&self.weak_table);
                match fact.usual_success() {
                    usual if tripped && usual < 0.9 => 0.75,
                    usual => (self.error_rate + 1.0 - usual) / 2.0,
                }
            }
        };
        let pace =
            move |fact: Fact| if self.counts && fact.usual_success() < 0.95 { 12 } else { 4 };
        let mut child = SimulatedChild::missing(move |a, operator, b| {
            risk(Fact::of_step(a, operator, b)) * (1.0 - 0.5 * growth)
        })
        .at_pace(pace);
        child.carelessness = self.error_rate;
        child.usual_slip = Some(self.usual_slip);
        child
    }
}
