//! How each fact stands: the child's answers on it, and what their memory of it should be now.

use std::cmp::Reverse;
use std::sync::Arc;

use chrono::NaiveDate;

use serde::{Deserialize, Serialize};

use super::Attempt;
use super::expectation::Expectation;
use super::fact_record::{FactRecord, Occasion};
use super::keying::Keying;
use super::memory::{DAY, Evidence, Memory, Seconds};
use crate::fact::{Fact, FactMarks, FactSet, Operation};

/// The first is the least time in which a quick fact can fade. After the second nothing is claimed
/// of any fact that was right.
const FADES_AFTER_DAYS: i64 = 14;
const FADED_AFTER_DAYS: i64 = 120;

/// The memories' clock moves by the kind of answer and by the calendar, and not by the time of
/// day. So the same history, date and answers give the same puzzles.
const QUICK_ANSWER: Seconds = 3.0;
const SLOW_ANSWER: Seconds = 13.0;
const HAND: Seconds = 20.0;
const BETWEEN_SITTINGS: Seconds = 60.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Facts {
    records: Vec<FactRecord>,
    /// Of the facts that have been met. A sitting's copy shares those that it has not changed.
    memories: Vec<Option<Arc<Memory>>>,
    expectation: Expectation,
    keying: Keying,
    clock: Seconds,
    latest: Option<Occasion>,
    /// Puzzles and moves so far.
    count: usize,
}

/// How a fact stands on some day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum FactState {
    NotTried,
    Missed,
    /// Right, but worked out.
    Slow,
    /// Right, and too little is known to say more.
    Right,
    Fluent,
    /// It was right, and has gone unused for too long to count on.
    Faded,
}

impl Default for Facts {
    fn default() -> Self {
        Self {
            records: vec![FactRecord::default(); Fact::INDEXES],
            memories: vec![None; Fact::INDEXES],
            expectation: Expectation::default(),
            keying: Keying::default(),
            clock: 0.0,
            latest: None,
            count: 0,
        }
    }
}

impl Facts {
    /// For a child who has twice as long for a fact to count as fluent.
    pub fn with_more_time() -> Self {
        let mut facts = Self::default();
        facts.keying.has_more_time = true;
        facts
    }

    pub fn has_more_time(&self) -> bool {
        self.keying.has_more_time
    }

    /// `millis` is the thinking time, when one fact was asked on its own.
    pub fn add(&mut self, marks: &FactMarks, occasion: Occasion, millis: Option<u64>) {
        let sitting = occasion.sitting;
        self.clock = self.clock_on(occasion.day);
        if self.latest.is_some_and(|latest| latest.sitting != sitting) {
            self.clock += BETWEEN_SITTINGS;
        }
        self.latest = Some(occasion);
        self.count += 1;
        let is_quick = millis.is_some_and(|millis| self.is_quick(millis));
        self.clock += match millis {
            Some(_) if is_quick && !marks.right.is_empty() => QUICK_ANSWER,
            Some(_) => SLOW_ANSWER,
            None => HAND,
        };
        for fact in &marks.right {
            let record = &mut self.records[fact.index()];
            record.add_right(sitting);
            let Some(millis) = millis else {
                self.meet(*fact, Evidence::RightInAHand, occasion);
                continue;
            };
            record.add_time(millis, is_quick, sitting);
            self.keying.add(*fact, millis);
            let evidence = if is_quick { Evidence::Recalled } else { Evidence::NotRecalled };
            self.meet(*fact, evidence, occasion);
        }
        let miss = if millis.is_some() { Evidence::NotRecalled } else { Evidence::WrongInAHand };
        for fact in &marks.wrong {
            self.records[fact.index()].wrong += 1;
            self.records[fact.index()].add_miss();
            self.meet(*fact, miss, occasion);
        }
        for fact in &marks.helped {
            self.records[fact.index()].helped += 1;
            self.records[fact.index()].add_miss();
            self.meet(*fact, miss, occasion);
        }
        for fact in &marks.skipped {
            self.meet(*fact, miss, occasion);
        }
    }

    fn meet(&mut self, fact: Fact, evidence: Evidence, occasion: Occasion) {
        let record = &mut self.records[fact.index()];
        if !record.was_met_in(occasion.sitting) && !record.was_trouble() {
            record.troubled_sittings = 0;
        }
        if matches!(evidence, Evidence::NotRecalled | Evidence::WrongInAHand) {
            record.add_trouble(occasion.sitting);
        }
        let is_first = record.met.replace(occasion).is_none();
        record.last_met = self.count;
        let memory = &mut self.memories[fact.index()];
        let memory = memory.get_or_insert_with(|| Memory::new(self.expectation.of(fact)).into());
        Arc::make_mut(memory).meet(evidence, self.clock);
        if is_first && matches!(evidence, Evidence::Recalled | Evidence::NotRecalled) {
            self.expectation.add(fact, evidence == Evidence::Recalled);
        }
    }

    fn clock_on(&self, day: NaiveDate) -> Seconds {
        let days = self.latest.map_or(0, |latest| (day - latest.day).num_days());
        self.clock + DAY * days.max(0) as f64
    }

    pub fn record(&self, fact: Fact) -> &FactRecord {
        &self.records[fact.index()]
    }

    /// Puzzles and moves since the fact was last met.
    pub fn answers_since(&self, fact: Fact) -> usize {
        self.count - self.record(fact).last_met
    }

    /// The longest that this child takes over a fact which they recall.
    pub fn quick_millis(&self) -> u64 {
        self.keying.quick_millis()
    }

    pub fn is_quick(&self, millis: u64) -> bool {
        millis <= self.quick_millis()
    }

    /// Whether it asked one fact on its own, and took this child longer than a recall does.
    pub fn was_slow(&self, attempt: &Attempt) -> bool {
        attempt.fact_millis().is_some_and(|millis| !self.is_quick(millis))
    }

    /// The chance that the fact would come at once.
    pub fn recall(&self, fact: Fact, today: NaiveDate) -> f64 {
        match &self.memories[fact.index()] {
            Some(memory) => memory.recall(self.clock_on(today)),
            None => self.expectation.of(fact),
        }
    }

    /// How much asking it now would add to its recall in a week.
    pub fn gain(&self, fact: Fact, today: NaiveDate) -> f64 {
        let now = self.clock_on(today);
        match &self.memories[fact.index()] {
            Some(memory) => memory.gain(now),
            None => Memory::new(self.expectation.of(fact)).gain(now),
        }
    }

    /// Whether asking it again and again seems to be doing nothing.
    pub fn is_stubborn(&self, fact: Fact) -> bool {
        self.memories[fact.index()].as_deref().is_some_and(Memory::is_stubborn)
    }

    /// How often it has lately been right, quickly or not.
    pub fn accuracy(&self, fact: Fact) -> f64 {
        self.record(fact).accuracy(fact.usual_success())
    }

    pub fn is_weak(&self, fact: Fact) -> bool {
        self.record(fact).is_weak(fact.usual_success())
    }

    /// How sure it is that the child does not know it, from 0 to 1.
    pub fn evidence_of_weakness(&self, fact: Fact) -> f64 {
        if self.is_weak(fact) { self.record(fact).evidence_of_misses() } else { 0.0 }
    }

    pub fn state(&self, fact: Fact, today: NaiveDate) -> FactState {
        let record = self.record(fact);
        let Some(met) = record.met.filter(|_| record.answers() > 0) else {
            return FactState::NotTried;
        };
        let days_unused = (today - met.day).num_days();
        match record.usual_millis() {
            _ if self.is_weak(fact) => FactState::Missed,
            _ if days_unused >= FADED_AFTER_DAYS => FactState::Faded,
            Some(millis) if !self.is_quick(millis) => FactState::Slow,
            Some(_) if days_unused >= FADES_AFTER_DAYS && self.recall(fact, today) < 0.5 => {
                FactState::Faded
            }
            // Never on the word of one answer.
            Some(_) if record.right >= 2 && record.is_shown() => FactState::Fluent,
            _ => FactState::Right,
        }
    }

    /// Whether it comes quickly on its own, even if it has been asked only once.
    pub fn comes_quickly(&self, fact: Fact, today: NaiveDate) -> bool {
        let record = self.record(fact);
        matches!(self.state(fact, today), FactState::Right | FactState::Fluent)
            && record.usual_millis().is_some()
            && record.is_shown()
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

    /// Slowest first.
    pub fn slow(&self, operation: Operation, today: NaiveDate) -> Vec<Fact> {
        let is_slow = |fact: &Fact| self.state(*fact, today) == FactState::Slow;
        let mut slow: Vec<Fact> = Fact::all(operation).filter(is_slow).collect();
        slow.sort_by_key(|fact| Reverse(self.record(*fact).usual_millis()));
        slow
    }

    /// The facts that help can start from.
    pub fn shown(&self) -> FactSet {
        let is_at_hand = |fact: &Fact| {
            let record = self.record(*fact);
            record.is_shown() && record.usual_millis().is_none_or(|millis| self.is_quick(millis))
        };
        Fact::all(Operation::Times).chain(Fact::all(Operation::Plus)).filter(is_at_hand).collect()
    }
}

#[cfg(test)]
mod tests {
    use chrono::Days;

    use super::*;
    use crate::progress::SittingId;

    fn day(number: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 1, 4).unwrap() + Days::new(number.into())
    }

    /// One sitting a day. With no seconds the answer is wrong.
    fn answer(facts: &mut Facts, fact: &str, on: u32, seconds: Option<u64>) {
        let mut marks = FactMarks::default();
        let fact = fact.parse().unwrap();
        if seconds.is_some() { &mut marks.right } else { &mut marks.wrong }.push(fact);
        let occasion = Occasion { sitting: SittingId(on), day: day(on) };
        facts.add(&marks, occasion, Some(1000 * seconds.unwrap_or(9)));
    }

    fn seven_nines_after(answers: &[(u32, Option<u64>)]) -> (Facts, Fact) {
        let mut facts = Facts::default();
        answers.iter().for_each(|(on, seconds)| answer(&mut facts, "7*9", *on, *seconds));
        (facts, "7*9".parse().unwrap())
    }

    const MISS: Option<u64> = None;
    const QUICK: Option<u64> = Some(3);
    const SLOW: Option<u64> = Some(14);

    #[test]
    fn a_miss_takes_right_answers_in_two_sittings_to_make_up() {
        for (answers, shown) in [
            (&[][..], false),
            (&[(1, SLOW)], true),
            (&[(1, QUICK), (1, MISS)], false),
            (&[(1, MISS), (2, QUICK), (2, QUICK), (2, QUICK)], false),
            (&[(1, MISS), (2, QUICK), (3, MISS), (4, QUICK)], false),
            (&[(1, QUICK), (1, MISS), (1, QUICK), (2, QUICK)], true),
        ] {
            let (facts, fact) = seven_nines_after(answers);
            assert_eq!(facts.record(fact).is_shown(), shown, "{answers:?}");
        }
    }

    #[test]
    fn the_states_of_a_fact_are_told_apart() {
        use FactState::*;
        let four_quick = [(1, QUICK), (2, QUICK), (3, QUICK), (4, QUICK)];
        for (answers, on, state) in [
            (&[][..], 5, NotTried),
            (&[(1, QUICK)], 5, Right),
            (&[(1, QUICK), (2, QUICK)], 5, Fluent),
            (&[(1, SLOW), (2, SLOW)], 5, Slow),
            (&[(1, SLOW), (2, SLOW)], 40, Slow),
            (&[(1, SLOW), (1, QUICK), (1, QUICK)], 1, Slow),
            (&[(1, SLOW), (2, QUICK), (3, QUICK)], 3, Fluent),
            (&[(1, QUICK), (2, QUICK), (3, SLOW)], 3, Fluent),
            (&[(1, MISS), (1, QUICK), (1, QUICK)], 1, Missed),
            (&[(1, MISS), (1, QUICK), (2, QUICK), (3, QUICK), (4, QUICK)], 4, Fluent),
            (&four_quick, 45, Fluent),
            (&four_quick, 365, Faded),
            (&[(1, SLOW)], 365, Faded),
        ] {
            let (facts, fact) = seven_nines_after(answers);
            assert_eq!(facts.state(fact, day(on)), state, "{answers:?} on day {on}");
        }
    }

    #[test]
    fn slow_fingers_are_allowed_for_and_counting_is_not() {
        let state_when = |easy, hard| {
            let mut facts = Facts::default();
            for on in 1..=2 {
                for fact in ["2*3", "2*4", "3*10"] {
                    answer(&mut facts, fact, on, Some(easy));
                }
                answer(&mut facts, "7*9", on, Some(hard));
            }
            facts.state("7*9".parse().unwrap(), day(2))
        };
        assert_eq!(state_when(2, 8), FactState::Slow);
        assert_eq!(state_when(7, 8), FactState::Fluent);
        assert_eq!(state_when(25, 25), FactState::Slow);
    }

    #[test]
    fn answers_inside_hands_say_nothing_of_speed() {
        let (mut facts, fact) = seven_nines_after(&[]);
        let marks = FactMarks { right: vec![fact], ..FactMarks::default() };
        for on in 1..9 {
            facts.add(&marks, Occasion { sitting: SittingId(on), day: day(on) }, None);
        }
        assert_eq!(facts.state(fact, day(9)), FactState::Right);
        assert!(facts.recall(fact, day(9)) > Facts::default().recall(fact, day(9)));
    }
}
