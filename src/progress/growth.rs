//! A child against their own earlier self: fluent facts day by day, and their best round.

use chrono::{Months, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Day, FactState, Facts, SittingId};
use crate::fact::{Fact, FactSet, Operation};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Growth {
    /// The facts that were fluent at the end of each day of practice before the latest.
    fluent_by_day: Vec<(Day, usize)>,
    latest_day: Option<NaiveDate>,
    ever_fluent: FactSet,
    /// The latest round, and its questions that were right at the first try.
    round: Option<(SittingId, usize)>,
    pub best_round: usize,
}

pub fn fluent_facts(facts: &Facts, day: NaiveDate) -> impl Iterator<Item = Fact> {
    let all = Fact::all(Operation::Plus).chain(Fact::all(Operation::Times));
    all.filter(move |fact| facts.state(*fact, day) == FactState::Fluent)
}

impl Growth {
    /// Call it before the facts take any work of this day.
    pub(super) fn begin(&mut self, day: NaiveDate, facts: &Facts) {
        if let Some(ended) = self.latest_day.filter(|latest| *latest < day) {
            let fluent: Vec<Fact> = fluent_facts(facts, ended).collect();
            self.fluent_by_day.push((ended.into(), fluent.len()));
            fluent.into_iter().for_each(|fact| self.ever_fluent.insert(fact));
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

    /// The last day of practice that is a month ago or more, or else the first, with the facts
    /// that were fluent at its end. `None` if no day of practice is over.
    pub fn a_month_ago(&self, today: NaiveDate, facts: &Facts) -> Option<(NaiveDate, usize)> {
        let latest = self.latest_day.filter(|latest| *latest < today);
        let latest = latest.map(|day| (day, fluent_facts(facts, day).count()));
        let days = self.fluent_by_day.iter().map(|(day, count)| (day.date(), *count)).chain(latest);
        let then = today.checked_sub_months(Months::new(1))?;
        days.clone().rfind(|(day, _)| *day <= then).or(days.clone().next())
    }
}
