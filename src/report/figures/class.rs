//! A class's figures: its learners', and what they have in common.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::help::{MOST_CHILDREN, concerns, lesson_for};
use super::{
    Concern, LearnerFigures, LessonFigures, Markbook, Period, ReportedState, Scope, Tally,
};
use crate::fact::{Fact, Operation};
use crate::lesson::LessonId;
use crate::school::{Class, LearnerId, Name};
use crate::twelve::slip::SlipKind;

/// A slip is shared once this many have made it, or everyone in a class of two.
const SEVERAL: usize = 3;
const FACTS_TOGETHER: usize = 5;
/// As much as three children's single misses give, or two children's repeated ones.
const ENOUGH_EVIDENCE: f64 = 1.5;

#[derive(Clone, Debug, Serialize)]
pub struct ClassFigures {
    pub name: Name,
    pub simulated: bool,
    pub period: Period,
    #[serde(flatten)]
    pub tally: Tally,
    /// A skip is no answer, and is left out of the class's rate.
    pub skipped: usize,
    /// Every fact that anyone has tried, the one with most evidence of weakness first.
    pub facts: Vec<SharedFact>,
    pub sum_facts: Vec<SharedFact>,
    /// The most widely made first.
    pub shared_slips: Vec<SharedSlip>,
    /// The most urgent few, and then the rest.
    pub needs_help: Vec<Concern>,
    pub also_need_help: Vec<Concern>,
    /// The facts that most of them find hard.
    pub teach_together: Vec<Together>,
    /// Each learner's `assignments` say the same.
    #[serde(skip)]
    pub markbook: Markbook,
    pub learners: Vec<LearnerFigures>,
    pub unreadable: Vec<Unread>,
}

/// How many learners have tried a fact, and how it stands for them.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct SharedFact {
    pub fact: Fact,
    pub tried: usize,
    pub weak: usize,
    pub slow: usize,
    pub faded: usize,
    pub fluent: usize,
    /// Of the weak, those who have given a wrong answer, and the sum of their evidence.
    #[serde(skip)]
    pub missing: usize,
    #[serde(skip)]
    pub evidence: f64,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct SharedSlip {
    pub slip: SlipKind,
    pub learners: usize,
    pub count: usize,
}

/// A fact that is hard for many, with those children and a lesson to set for them.
#[derive(Clone, Debug, Serialize)]
pub struct Together {
    pub fact: Fact,
    pub learners: Vec<LearnerId>,
    pub lesson: Option<LessonId>,
}

impl SharedFact {
    /// Hard for the class means good evidence from three, or from two who are a quarter of those who
    /// have tried it.
    /// Otherwise it stands as it does for half of them, though it is not fluent while anyone misses it.
    pub fn state(&self) -> ReportedState {
        let is_half = |count: usize| 2 * count >= self.tried;
        let is_widespread =
            self.missing >= SEVERAL || (self.missing >= 2 && 4 * self.missing >= self.tried);
        if is_widespread && self.evidence >= ENOUGH_EVIDENCE {
            ReportedState::Hard
        } else if is_half(self.slow) {
            ReportedState::Slow
        } else if is_half(self.faded) {
            ReportedState::Faded
        } else if is_half(self.fluent) && self.weak == 0 {
            ReportedState::Secure
        } else {
            ReportedState::Learning
        }
    }
}

/// A member of the class whose work could not be read.
#[derive(Clone, Debug, Serialize)]
pub struct Unread {
    pub id: LearnerId,
    pub name: Name,
    #[serde(skip)]
    pub label: Name,
    pub message: String,
}

impl ClassFigures {
    pub fn of(
        class: &Class,
        learners: Vec<LearnerFigures>,
        unreadable: Vec<Unread>,
        scope: Scope<'_>,
    ) -> Self {
        let [facts, sum_facts] =
            [Operation::Times, Operation::Plus].map(|operation| shared_facts(&learners, operation));
        let mut hard: Vec<&SharedFact> = facts
            .iter()
            .chain(&sum_facts)
            .filter(|shared| shared.state() == ReportedState::Hard)
            .collect();
        hard.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
        let mut needs_help = concerns(&learners, scope.catalogue);
        let also_need_help = needs_help.split_off(needs_help.len().min(MOST_CHILDREN));
        let together = |&SharedFact { fact, .. }: &SharedFact| {
            let weak = learners.iter().filter(|own| own.evidence_on(fact) > 0.0);
            let lesson = lesson_for(fact, scope.catalogue).map(|lesson| lesson.id.clone());
            Together { fact, learners: weak.map(|own| own.id.clone()).collect(), lesson }
        };
        Self {
            name: class.name.clone(),
            needs_help,
            also_need_help,
            teach_together: hard.into_iter().take(FACTS_TOGETHER).map(together).collect(),
            markbook: Markbook::of(class, &learners, scope.period),
            simulated: learners.iter().any(|learner| learner.simulated),
            period: scope.period,
            tally: learners.iter().map(|learner| learner.activity.tally).sum(),
            skipped: learners.iter().map(|learner| learner.activity.skipped).sum(),
            facts,
            sum_facts,
            shared_slips: shared_slips(&learners),
            learners,
            unreadable,
        }
    }

    pub fn answered(&self) -> Tally {
        Tally { attempts: self.tally.attempts - self.skipped, ..self.tally }
    }

    /// One learner's entry for each lesson that anyone has tried, in teaching order.
    pub fn lessons_tried(&self) -> Vec<&LessonFigures> {
        let mut tried: Vec<_> = (self.learners.iter())
            .flat_map(|learner| learner.lessons.iter().enumerate())
            .filter(|(_, lesson)| lesson.state != ReportedState::NotTried)
            .collect();
        let mut seen = HashSet::new();
        tried.retain(|(_, lesson)| seen.insert(&lesson.id));
        tried.sort_by_key(|(place, _)| *place);
        tried.into_iter().map(|(_, lesson)| lesson).collect()
    }
}

pub fn shared_facts(learners: &[LearnerFigures], operation: Operation) -> Vec<SharedFact> {
    let mut all = BTreeMap::new();
    for own in learners.iter().flat_map(|learner| learner.facts_of(operation)) {
        let none = SharedFact {
            fact: own.fact,
            tried: 0,
            weak: 0,
            slow: 0,
            faded: 0,
            fluent: 0,
            missing: 0,
            evidence: 0.0,
        };
        let shared = all.entry(own.fact).or_insert(none);
        shared.tried += 1;
        shared.missing += usize::from(own.evidence > 0.0);
        shared.evidence += own.evidence;
        shared.weak += usize::from(own.state == ReportedState::Hard);
        shared.slow += usize::from(own.state == ReportedState::Slow);
        shared.faded += usize::from(own.state == ReportedState::Faded);
        shared.fluent += usize::from(own.state == ReportedState::Secure);
    }
    let mut all: Vec<_> = all.into_values().collect();
    all.sort_by_key(|shared| (Reverse(shared.weak), shared.tried));
    all.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    all
}

pub fn shared_slips(learners: &[LearnerFigures]) -> Vec<SharedSlip> {
    let mut all = BTreeMap::new();
    for (&slip, count) in learners.iter().flat_map(|learner| &learner.mistakes.slips) {
        let shared = all.entry(slip).or_insert(SharedSlip { slip, learners: 0, count: 0 });
        shared.learners += 1;
        shared.count += count;
    }
    let mut all: Vec<_> = all.into_values().collect();
    all.retain(|shared| shared.learners >= learners.len().clamp(2, SEVERAL));
    all.sort_by_key(|shared| Reverse((shared.learners, shared.count)));
    all
}
