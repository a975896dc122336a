//! One learner's figures.

use std::cmp::Reverse;
use std::sync::Arc;

use chrono::NaiveDate;
use serde::Serialize;

use super::activity::{Activity, Tally};
use super::history::History;
use super::lately::Lately;
use super::mistakes::Mistakes;
use super::{
    AssignmentFigures, CheckFigures, FactFigures, Period, ReportedState, Scope, Totals, WorkHeading,
};
use crate::fact::Operation;
use crate::lesson::{Lesson, LessonId};
use crate::progress::{Progress, SlotAttempts, Standing, Support, Topic};
use crate::puzzle::Fact;
use crate::report::demo;
use crate::school::{ChildsGoals, Duty, GoalStanding, LearnerId, Name, Profile};
use crate::text::{Message, Voice};

/// A learner is stuck on a lesson after this many puzzles with under half right at the first try,
const FAIR_TRIAL: usize = 5;
/// or after this many with under three quarters.
const LONG_TRIAL: usize = 25;

/// All that the data folder holds about a learner.
pub struct Work<'a> {
    pub profile: &'a Profile,
    pub progress: &'a Progress,
    pub slots: &'a SlotAttempts,
    pub totals: &'a Totals,
    pub goals: ChildsGoals<'a>,
    pub duties: Vec<(Duty<'a>, Arc<WorkHeading>)>,
    /// What could not be read.
    pub damage: Vec<Message>,
}

/// Counts cover the period. Mastery, stars and facts come from all the work up to its end.
#[derive(Clone, Debug, Serialize)]
pub struct LearnerFigures {
    pub id: LearnerId,
    pub name: Name,
    #[serde(skip)]
    pub label: String,
    pub simulated: bool,
    pub period: Period,
    #[serde(flatten)]
    pub activity: Activity,
    pub lately: Lately,
    pub stars: u32,
    pub focus: Option<Topic>,
    pub supports: Vec<Support>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalStanding>,
    /// On the ladder of hands, once they have played one.
    pub rating: Option<i32>,
    pub weak_facts: Vec<Fact>,
    /// Right, but worked out. The slowest first.
    pub slow_facts: Vec<Fact>,
    /// Those that were tried, in order.
    pub facts: Vec<FactFigures>,
    /// The same for addition.
    pub weak_sums: Vec<Fact>,
    pub slow_sums: Vec<Fact>,
    pub sum_facts: Vec<FactFigures>,
    /// Those of the period, oldest first.
    pub checks: Vec<CheckFigures>,
    #[serde(flatten)]
    pub mistakes: Mistakes,
    /// The catalogue in its order, then any other lesson that has work on it.
    pub lessons: Vec<LessonFigures>,
    /// As they stand today, whatever the period.
    pub assignments: Vec<AssignmentFigures>,
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub history: History,
}

#[derive(Clone, Debug, Serialize)]
pub struct LessonFigures {
    pub id: LessonId,
    pub title: String,
    pub mastered: bool,
    pub mastered_on: Option<NaiveDate>,
    pub stars: u32,
    pub state: ReportedState,
    /// How many of its facts have yet to be shown. A lesson mastered under format 1 can have some.
    pub facts_left: usize,
    #[serde(flatten)]
    pub tally: Tally,
}

impl LearnerFigures {
    pub fn of(work: Work<'_>, scope: Scope<'_>) -> Self {
        let Work { progress, totals, .. } = work;
        let period = scope.period;
        let voice = Voice::new(scope.language);
        let assigned = |(duty, heading): &(Duty<'_>, _)| {
            AssignmentFigures::of(duty, heading, work.slots, scope.today)
        };
        let assignments: Vec<_> = work.duties.iter().filter_map(assigned).collect();
        let facts = &progress.facts;
        let day = scope.last_day();
        Self {
            id: work.profile.id.clone(),
            name: work.profile.name.clone(),
            label: work.profile.label().to_string(),
            simulated: demo::is_simulated(work.profile),
            period,
            activity: Activity::of(&totals.activity),
            lately: Lately::of(&totals.last, &assignments, scope),
            stars: progress.stars(),
            focus: work.profile.focus,
            supports: work.profile.known_supports().into_iter().collect(),
            goal: work.goals.standing(&progress.time, day),
            rating: progress.rating.now,
            facts: FactFigures::all(facts, totals, Operation::Times, day),
            weak_facts: facts.weak(Operation::Times),
            slow_facts: facts.slow(Operation::Times, day),
            sum_facts: FactFigures::all(facts, totals, Operation::Plus, day),
            weak_sums: facts.weak(Operation::Plus),
            slow_sums: facts.slow(Operation::Plus, day),
            checks: totals.checks(),
            mistakes: totals.mistakes(),
            lessons: lessons(progress, totals, scope),
            assignments,
            history: History::of(progress, day),
            warnings: work.damage.iter().map(|damage| voice.say(damage)).collect(),
        }
    }

    /// Those that were tried.
    pub fn facts_of(&self, operation: Operation) -> &[FactFigures] {
        if operation == Operation::Times { &self.facts } else { &self.sum_facts }
    }

    pub fn fact(&self, fact: Fact) -> Option<&FactFigures> {
        let tried = self.facts_of(fact.operation());
        tried.binary_search_by_key(&fact, |figures| figures.fact).ok().map(|at| &tried[at])
    }

    pub fn fact_state(&self, fact: Fact) -> ReportedState {
        self.fact(fact).map_or(ReportedState::NotTried, |own| own.state)
    }

    pub fn evidence_on(&self, fact: Fact) -> f64 {
        self.fact(fact).map_or(0.0, |own| own.evidence)
    }

    /// The weak products, then the weak sums.
    pub fn weakest(&self) -> impl Iterator<Item = Fact> {
        self.weak_facts.iter().chain(&self.weak_sums).copied()
    }

    /// The slow products, then the slow sums.
    pub fn slowest(&self) -> impl Iterator<Item = Fact> {
        self.slow_facts.iter().chain(&self.slow_sums).copied()
    }

    /// Products and sums, the biggest first.
    pub fn facts_that_are(&self, state: ReportedState) -> Vec<Fact> {
        let tried = self.facts.iter().chain(&self.sum_facts);
        let mut facts: Vec<Fact> =
            tried.filter(|own| own.state == state).map(|own| own.fact).collect();
        facts.sort_by_key(|fact| Reverse(fact.value()));
        facts
    }

    pub fn lesson_state(&self, id: &LessonId) -> ReportedState {
        let lesson = self.lessons.iter().find(|lesson| lesson.id == *id);
        lesson.map_or(ReportedState::NotTried, |lesson| lesson.state)
    }

    pub fn mastered(&self) -> impl Iterator<Item = &LessonFigures> {
        self.lessons.iter().filter(|lesson| lesson.mastered)
    }

    /// The lessons worked on in the period on which the learner is stuck.
    pub fn stuck_on(&self) -> impl Iterator<Item = &LessonFigures> {
        self.lessons
            .iter()
            .filter(|lesson| lesson.state == ReportedState::Hard && lesson.tally.attempts > 0)
    }

    /// Those of them that are among the last puzzles, the latest first.
    pub fn stuck_now(&self) -> impl Iterator<Item = &LessonFigures> {
        self.lately.lessons.iter().filter_map(|id| self.stuck_on().find(|lesson| lesson.id == *id))
    }

    /// Whether there is any work at all up to the end of the period.
    pub fn has_started(&self) -> bool {
        !self.activity.is_empty()
            || !self.facts.is_empty()
            || !self.sum_facts.is_empty()
            || self.lessons.iter().any(|lesson| lesson.state != ReportedState::NotTried)
    }
}

fn lessons(progress: &Progress, totals: &Totals, scope: Scope<'_>) -> Vec<LessonFigures> {
    let tallies = &totals.lessons;
    let others = tallies.keys().filter(|id| scope.catalogue.get(id).is_none());
    let figures = |(id, title, facts): (&LessonId, &str, &[Fact])| {
        let standing = progress.standing(id);
        LessonFigures {
            id: id.clone(),
            title: title.to_owned(),
            mastered: standing.is_mastered(),
            mastered_on: standing.mastered_on,
            stars: standing.stars(),
            state: state_of(standing),
            facts_left: facts
                .iter()
                .filter(|fact| !progress.facts.record(**fact).is_shown())
                .count(),
            tally: tallies.get(id).copied().unwrap_or_default(),
        }
    };
    let known = scope.catalogue.lessons().iter();
    let known =
        known.map(|lesson: &Lesson| (&lesson.id, lesson.title(scope.language), lesson.facts()));
    known.chain(others.map(|id| (id, id.as_str(), &[][..]))).map(figures).collect()
}

fn state_of(standing: Standing) -> ReportedState {
    // A skip shows nothing of what a child can do.
    match standing.attempts - standing.skipped {
        _ if standing.is_mastered() => ReportedState::Secure,
        _ if standing.answered() == 0 => ReportedState::NotTried,
        // Waiting for a last fact is not being stuck, and the fact itself is named elsewhere.
        _ if standing.proven => ReportedState::Learning,
        attempts @ LONG_TRIAL.. if 4 * standing.first_try < 3 * attempts => ReportedState::Hard,
        attempts @ FAIR_TRIAL.. if 2 * standing.first_try < attempts => ReportedState::Hard,
        _ => ReportedState::Learning,
    }
}
