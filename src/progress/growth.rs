//! A child against their own earlier self: fluent facts day by day, and their best round.

use chrono::{Months, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Day, FactState, Facts, SittingId};
use crate::fact::{Fact, FactSet, Operation};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Growth {
    /// At the end of each day of practice before the latest.
    by_day: Vec<(Day, Fluency)>,
    latest_day: Option<NaiveDate>,
    ever_fluent: FactSet,
    /// The latest round, and its questions that were right at the first try.
    round: Option<(SittingId, usize)>,
    pub best_round: usize,
}

/// How a child's facts stood on some day.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Fluency {
    pub fluent: u16,
    /// Those of them that had once been missed or slow. The rest may have been known all along.
    pub learnt: u16,
    /// To all facts, so far.
    pub answers: u32,
}

impl Fluency {
    pub fn of(facts: &Facts, day: NaiveDate) -> Self {
        let mut fluency = Self::default();
        for fact in Fact::all(Operation::Plus).chain(Fact::all(Operation::Times)) {
            let record = facts.record(fact);
            let is_fluent = facts.state(fact, day) == FactState::Fluent;
            fluency.fluent += u16::from(is_fluent);
            fluency.learnt += u16::from(is_fluent && record.trouble_in.is_some());
            fluency.answers += record.answers() as u32;
        }
        fluency
    }
}

pub fn fluent_facts(facts: &Facts, day: NaiveDate) -> impl Iterator<Item = Fact> {
    let all = Fact::all(Operation::Plus).chain(Fact::all(Operation::Times));
    all.filter(move |fact| facts.state(*fact, day) == FactState::Fluent)
}

impl Growth {
    /// Call it before the facts take any work of this day.
    pub(super) fn begin(&mut self, day: NaiveDate, facts: &Facts) {
        if let Some(ended) = self.latest_day.filter(|latest| *latest < day) {
            self.by_day.push((ended.into(), Fluency::of(facts, ended)));
            fluent_facts(facts, ended).for_each(|fact| self.ever_fluent.insert(fact));
        }
        self.latest_day = self.latest_day.max(Some(day));
    }

    pub(super) fn add_right(&mut self, right: &[Fact], day: NaiveDate, facts: &Facts) {
        for fact in right.iter().filter(|fact| facts.state(**fact, day) == FactState::Fluent) {
            self.ever_fluent.insert(*fact);
        }
    }

    pub(super) fn add_right_in_round(&mut self, sitting: SittingId) {
        let before =
            self.round.filter(|(latest, _)| *latest == sitting).map_or(0, |(_, right)| right);
        self.round = Some((sitting, before + 1));
        self.best_round = self.best_round.max(before + 1);
    }

    pub fn ever_fluent(&self) -> usize {
        self.ever_fluent.count()
    }

    /// Each day of practice, oldest first.
    pub fn days(&self, facts: &Facts) -> Vec<(NaiveDate, Fluency)> {
        let latest = self.latest_day.map(|day| (day, Fluency::of(facts, day)));
        self.by_day.iter().map(|(day, fluency)| (day.date(), *fluency)).chain(latest).collect()
    }

    /// The last day of practice that is a month ago or more, or else the first, with the facts
    /// that were fluent at its end. `None` if no day of practice is over.
    pub fn a_month_ago(&self, today: NaiveDate, facts: &Facts) -> Option<(NaiveDate, usize)> {
        let days = self.days(facts);
        let days = days
            .iter()
            .filter(|(day, _)| *day < today)
            .map(|(day, fluency)| (*day, fluency.fluent.into()));
        let then = today.checked_sub_months(Months::new(1))?;
        days.clone().rfind(|(day, _)| *day <= then).or(days.clone().next())
    }
}
