//! Then against now, for a child, for some children, or for classes.

use std::collections::BTreeSet;

use chrono::{Days, NaiveDate};
use serde::Serialize;

use super::history::History;
pub use super::history::{LEAST_ANSWERS, LEAST_DAYS};
use super::{LearnerFigures, Scope};
use crate::progress::{Fluency, Topic};

/// Fewer bars are no trend, and more do not fit a phone.
const LEAST_BARS: usize = 3;
const MOST_BARS: u64 = 13;

#[derive(Clone, Debug, Serialize)]
pub struct Trend {
    pub name: String,
    pub simulated: bool,
    pub then: NaiveDate,
    pub now: NaiveDate,
    #[serde(flatten)]
    pub whole: Comparison,
    /// For the same children throughout. Empty if there is too little work.
    pub weeks: Vec<TrendPoint>,
    /// Each child, or each class of a school.
    pub parts: Vec<Part>,
    /// Where it is of one child.
    #[serde(skip)]
    pub child: Option<Box<LearnerFigures>>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct TrendPoint {
    pub day: NaiveDate,
    pub fluent: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Part {
    pub name: String,
    #[serde(flatten)]
    pub figures: Comparison,
    pub weeks: Vec<TrendPoint>,
}

/// Each figure is the mean for one child.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    pub children: usize,
    /// Those with enough work, on whom `fluent` and `learnt` rest.
    pub counted: usize,
    pub fluent: Option<ThenAndNow>,
    /// Fluent facts that had once been missed or slow.
    pub learnt: Option<ThenAndNow>,
    /// Of practice between the two days, by all the children.
    pub days: usize,
    pub minutes: usize,
    pub checks: Vec<CheckChange>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct ThenAndNow {
    pub then: usize,
    pub now: usize,
}

/// Only checks with the usual time are compared.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct CheckChange {
    pub kind: Topic,
    /// Those who have taken it, and their latest score.
    pub taken_by: usize,
    pub latest: usize,
    /// Those who have taken it again since the first day, and how their score moved.
    pub retaken_by: usize,
    pub scores: Option<ThenAndNow>,
}

impl Trend {
    /// With no parts.
    pub fn of(name: &str, learners: &[&LearnerFigures], scope: Scope<'_>) -> Self {
        let now = scope.last_day();
        let then = scope.period.since().unwrap_or_else(|| usual_first_day(learners, now)).min(now);
        Self {
            name: name.to_owned(),
            simulated: learners.iter().any(|own| own.simulated),
            then,
            now,
            whole: Comparison::of(learners, then, now),
            weeks: weeks(learners, then, now),
            parts: Vec::new(),
            child: None,
        }
    }

    pub fn of_child(child: LearnerFigures, scope: Scope<'_>) -> Self {
        let trend = Self::of(&child.label, &[&child], scope);
        Self { child: Some(Box::new(child)), ..trend }
    }

    pub fn add_part(&mut self, name: &str, learners: &[&LearnerFigures]) {
        self.parts.push(Part {
            name: name.to_owned(),
            figures: Comparison::of(learners, self.then, self.now),
            weeks: weeks(learners, self.then, self.now),
        });
    }
}

impl Comparison {
    fn of(learners: &[&LearnerFigures], then: NaiveDate, now: NaiveDate) -> Self {
        let histories = || learners.iter().map(|own| &own.history);
        let counted: Vec<&History> = histories().filter(|own| own.is_enough(then, now)).collect();
        let change = |count: fn(Fluency) -> u16| {
            ThenAndNow::mean_of(
                counted
                    .iter()
                    .map(|own| (count(own.on(then)).into(), count(own.on(now)).into()))
                    .collect(),
            )
        };
        let minutes = |own: &History| {
            (own.between(then, now).iter().map(|(_, millis)| millis).sum::<u64>() / 60_000) as usize
        };
        Self {
            children: learners.len(),
            counted: counted.len(),
            fluent: change(|fluency| fluency.fluent),
            learnt: change(|fluency| fluency.learnt),
            days: mean(histories().map(|own| own.between(then, now).len())).unwrap_or(0),
            minutes: mean(histories().map(minutes)).unwrap_or(0),
            checks: Topic::ALL
                .into_iter()
                .filter_map(|kind| CheckChange::of(kind, learners, then))
                .collect(),
        }
    }

    pub fn check(&self, kind: Topic) -> Option<&CheckChange> {
        self.checks.iter().find(|check| check.kind == kind)
    }
}

impl ThenAndNow {
    fn mean_of(pairs: Vec<(usize, usize)>) -> Option<Self> {
        Some(Self {
            then: mean(pairs.iter().map(|pair| pair.0))?,
            now: mean(pairs.iter().map(|pair| pair.1))?,
        })
    }
}

impl CheckChange {
    /// A child's first score is their last by the first day, or else their first after it.
    fn of(kind: Topic, learners: &[&LearnerFigures], then: NaiveDate) -> Option<Self> {
        let mut latest = Vec::new();
        let mut pairs = Vec::new();
        for own in learners {
            let taken: Vec<_> = own
                .checks
                .iter()
                .filter(|check| check.score.kind == kind && check.score.had_usual_time())
                .collect();
            let first = taken.iter().rposition(|check| check.at.date_naive() <= then).unwrap_or(0);
            latest.extend(taken.last().map(|check| check.score.score));
            if let [first, .., last] = taken[first..] {
                pairs.push((first.score.score, last.score.score));
            }
        }
        Some(Self {
            kind,
            taken_by: latest.len(),
            latest: mean(latest.into_iter())?,
            retaken_by: pairs.len(),
            scores: ThenAndNow::mean_of(pairs),
        })
    }
}

/// The earliest day from which four in five of those who can be compared at all can be.
fn usual_first_day(learners: &[&LearnerFigures], now: NaiveDate) -> NaiveDate {
    let days: BTreeSet<NaiveDate> =
        learners.iter().filter_map(|own| own.history.first_known()).collect();
    let counted =
        |day: NaiveDate| learners.iter().filter(|own| own.history.is_enough(day, now)).count();
    let most = days.iter().copied().map(counted).max().unwrap_or(0);
    let began = learners.iter().filter_map(|own| own.activity.first_day).min();
    days.into_iter().find(|day| 5 * counted(*day) >= 4 * most).or(began).unwrap_or(now)
}

fn weeks(learners: &[&LearnerFigures], then: NaiveDate, now: NaiveDate) -> Vec<TrendPoint> {
    let counted: Vec<&History> =
        learners.iter().map(|own| &own.history).filter(|own| own.is_enough(then, now)).collect();
    let point = |day| {
        Some(TrendPoint { day, fluent: mean(counted.iter().map(|own| own.on(day).fluent.into()))? })
    };
    let weeks: Vec<TrendPoint> = chart_days(then, now).into_iter().filter_map(point).collect();
    if weeks.len() < LEAST_BARS { Vec::new() } else { weeks }
}

/// The two days, and days a whole number of weeks before the last.
fn chart_days(then: NaiveDate, now: NaiveDate) -> Vec<NaiveDate> {
    let span = (now - then).num_days().unsigned_abs();
    let step = 7 * span.div_ceil(7 * (MOST_BARS - 1)).max(1);
    // One that is too near the first would crowd it.
    let steps = (0..(span + step / 2) / step).rev();
    let later = steps.filter_map(|back| now.checked_sub_days(Days::new(back * step)));
    [then].into_iter().chain(later).collect()
}

/// To the nearest whole number.
fn mean(all: impl Iterator<Item = usize>) -> Option<usize> {
    let (sum, count) = all.fold((0, 0), |(sum, count), one| (sum + one, count + 1));
    (sum + count / 2).checked_div(count)
}
