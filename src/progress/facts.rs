//! How well each fact is known.

use super::SittingId;
use crate::fact::{Fact, FactMarks, FactSet, Operation};

/// How much an answer still counts after each later one on the same fact.
const FADE: f64 = 0.9;
/// The usual success with a fact counts as this many answers.
const USUAL_WEIGHT: f64 = 2.0;
/// A fact that has been missed is weak while its strength is below this.
const WEAK_BELOW: f64 = 0.75;
const KNOWN_FROM: f64 = 0.85;
/// Right answers, each in a sitting of its own, that make up for a miss.
const OWED_AFTER_A_MISS: u8 = 2;

#[derive(Clone, Debug)]
pub struct Facts {
    records: Vec<FactRecord>,
    /// Answers so far, on all facts together.
    clock: usize,
}

/// One child's answers on one fact.
#[derive(Clone, Copy, Debug, Default)]
pub struct FactRecord {
    pub right: usize,
    pub wrong: usize,
    pub helped: usize,
    /// Whether it came quickly when it was last asked on its own, and has not been missed since.
    pub fluent: bool,
    /// Larger for a fact that was met more lately.
    pub last_met: usize,
    pub met_in: Option<SittingId>,
    faded_right: f64,
    faded_answers: f64,
    owed: u8,
    repaid_in: Option<SittingId>,
}

impl FactRecord {
    pub fn answers(self) -> usize {
        self.right + self.wrong + self.helped
    }

    /// Right first time, and if it was ever missed, right in two sittings since.
    pub fn is_shown(self) -> bool {
        self.right > 0 && self.owed == 0
    }

    /// Whether one more right answer in this sitting would bring it nearer to being shown.
    pub fn can_gain_in(self, sitting: SittingId) -> bool {
        !self.is_shown() && self.repaid_in != Some(sitting)
    }

    fn add(&mut self, right: bool, sitting: SittingId, clock: usize) {
        self.faded_right = self.faded_right * FADE + f64::from(right);
        self.faded_answers = self.faded_answers * FADE + 1.0;
        (self.last_met, self.met_in) = (clock, Some(sitting));
        if !right {
            (self.owed, self.repaid_in, self.fluent) = (OWED_AFTER_A_MISS, None, false);
        } else if self.repaid_in.replace(sitting) != Some(sitting) {
            self.owed = self.owed.saturating_sub(1);
        }
    }
}

impl Default for Facts {
    fn default() -> Self {
        Self { records: vec![FactRecord::default(); Fact::INDEXES], clock: 0 }
    }
}

impl Facts {
    /// `quick` is given when one fact was asked on its own.
    pub fn add(&mut self, marks: &FactMarks, sitting: SittingId, quick: Option<bool>) {
        self.clock += 1;
        for fact in &marks.right {
            let record = &mut self.records[fact.index()];
            record.right += 1;
            record.fluent = quick.unwrap_or(record.fluent);
            record.add(true, sitting, self.clock);
        }
        for (facts, helped) in [(&marks.wrong, false), (&marks.helped, true)] {
            for fact in facts {
                let record = &mut self.records[fact.index()];
                *(if helped { &mut record.helped } else { &mut record.wrong }) += 1;
                record.add(false, sitting, self.clock);
            }
        }
    }

    pub fn record(&self, fact: Fact) -> FactRecord {
        self.records[fact.index()]
    }

    /// Puzzles and moves since the fact was last met.
    pub fn answers_since(&self, fact: Fact) -> usize {
        self.clock - self.record(fact).last_met
    }

    /// The chance of getting the fact right next time.
    pub fn strength(&self, fact: Fact) -> f64 {
        let record = self.record(fact);
        (record.faded_right + USUAL_WEIGHT * fact.usual_success())
            / (record.faded_answers + USUAL_WEIGHT)
    }

    pub fn is_weak(&self, fact: Fact) -> bool {
        let record = self.record(fact);
        record.answers() > record.right && self.strength(fact) < WEAK_BELOW
    }

    /// Never on the word of one answer.
    pub fn is_known(&self, fact: Fact) -> bool {
        let record = self.record(fact);
        record.right >= 2 && record.is_shown() && self.strength(fact) >= KNOWN_FROM
    }

    /// Weakest first. The child's own answers decide, and how hard a fact usually is breaks a tie.
    pub fn weak(&self, operation: Operation) -> Vec<Fact> {
        let mut weak: Vec<Fact> = Fact::all(operation).filter(|fact| self.is_weak(*fact)).collect();
        let own = |fact: &Fact| {
            let record = self.record(*fact);
            (record.faded_right + 1.0 + 0.1 * fact.usual_success()) / (record.faded_answers + 1.5)
        };
        weak.sort_by(|a, b| own(a).total_cmp(&own(b)));
        weak
    }

    /// The facts that help can start from.
    pub fn shown(&self) -> FactSet {
        let all = Fact::all(Operation::Times).chain(Fact::all(Operation::Plus));
        all.filter(|fact| self.record(*fact).is_shown()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Answers on 7 × 9, each right or not and in a numbered sitting.
    fn after(answers: &[(bool, u32)]) -> (Facts, Fact) {
        let (mut facts, fact) = (Facts::default(), Fact::product(7, 9).unwrap());
        for (right, sitting) in answers {
            let mut marks = FactMarks::default();
            if *right { &mut marks.right } else { &mut marks.wrong }.push(fact);
            facts.add(&marks, SittingId(*sitting), None);
        }
        (facts, fact)
    }

    #[test]
    fn a_miss_takes_right_answers_in_two_sittings_to_make_up() {
        for (answers, shown) in [
            (&[][..], false),
            (&[(true, 1)], true),
            (&[(true, 1), (false, 1)], false),
            (&[(false, 1), (true, 2), (true, 2), (true, 2)], false),
            (&[(false, 1), (true, 2), (false, 3), (true, 4)], false),
            (&[(true, 1), (false, 1), (true, 1), (true, 2)], true),
        ] {
            let (facts, fact) = after(answers);
            assert_eq!(facts.record(fact).is_shown(), shown, "{answers:?}");
        }
    }

    #[test]
    fn one_answer_makes_no_fact_known() {
        let mut facts = Facts::default();
        let all: Vec<Fact> =
            Fact::all(Operation::Times).chain(Fact::all(Operation::Plus)).collect();
        let marks = FactMarks { right: all.clone(), ..FactMarks::default() };
        facts.add(&marks, SittingId(1), None);
        assert!(!all.iter().any(|fact| facts.is_known(*fact)));
        (2..5).for_each(|sitting| facts.add(&marks, SittingId(sitting), None));
        assert!(all.iter().all(|fact| facts.is_known(*fact)));
    }
}
