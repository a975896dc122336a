//! The facts that are within a child's reach today, and which of them need asking.

use super::choice::Knowledge;
use super::route::Route;
use crate::fact::{Fact, FactSet, Operation};
use crate::lesson::Lesson;
use crate::progress::{FactState, SittingId};

/// A fact is due when its chance of recall is below this.
const DUE_BELOW: f64 = 0.92;
/// After this many sittings running with trouble, a fact takes its turn with the others.
const SITTINGS_RUNNING: u32 = 3;

/// A recall takes about the first, and working a fact out the second as well.
const RECALL_SECONDS: f64 = 3.0;
const WORKING_OUT_SECONDS: f64 = 10.0;
/// A hand takes its time whatever its fact, so it goes to the fact that gains most.
const HAND_SECONDS: f64 = 30.0;
/// However fresh a fact should be, its chance is at most this much above how it has been going.
const MOST_HOPE: f64 = 0.15;
/// A fact is one to be sure of when it is right with this chance.
pub const SURE: f64 = 0.85;

pub struct Syllabus<'a> {
    known: Knowledge<'a>,
    /// The lessons on facts that the child has come to.
    lessons: Vec<&'a Lesson>,
    /// In teaching order.
    pub facts: Vec<FactInReach>,
    /// The sums that a child at the tables has passed over, and has had no trouble with.
    pub left_behind: Vec<FactInReach>,
    /// The operation that the child is working on. Facts of the other come only when they are due.
    pub operation: Operation,
}

#[derive(Clone, Copy, Debug)]
pub struct FactInReach {
    pub fact: Fact,
    pub recall: f64,
    /// The chance that it is right, at once or worked out.
    pub success: f64,
    gain: f64,
    pub need: Option<FactNeed>,
    pub is_passed_over: bool,
}

/// Why a fact should be asked in this sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FactNeed {
    /// It was missed or slow last time.
    Owed,
    /// It is fading, or holds back a star.
    Due,
    /// The same, but asking has not been helping, so it only takes its turn.
    Stubborn,
    /// It has never been met, and is probably not known.
    New,
}

impl FactInReach {
    /// What asking it adds for its time, in a puzzle that takes so many seconds besides the fact.
    pub fn worth(&self, other_seconds: f64) -> i64 {
        let seconds = other_seconds + RECALL_SECONDS + (1.0 - self.recall) * WORKING_OUT_SECONDS;
        (100_000.0 * self.gain / seconds) as i64
    }
}

impl<'a> Syllabus<'a> {
    pub fn of(known: Knowledge<'a>, route: &Route<'a>, sitting: SittingId) -> Self {
        let mut lessons = lessons_in_reach(known, route);
        // A child who is still counting may ask for a round all the same.
        if lessons.is_empty() {
            lessons.extend(known.catalogue.course().find(|lesson| lesson.is_on_facts()));
        }
        let has_tables = lessons.iter().any(|lesson| lesson.is_table());
        let operation = if has_tables { Operation::Times } else { Operation::Plus };
        let mut facts = Vec::new();
        let mut left_behind = Vec::new();
        let mut listed = FactSet::default();
        // A fact that is in two lessons is passed over if either is.
        let passed = lessons.iter().filter(|lesson| route.is_passed_over(lesson));
        let passed: FactSet = passed.flat_map(|lesson| lesson.facts()).copied().collect();
        for lesson in &lessons {
            let mut own = lesson.facts().to_vec();
            own.sort_by_key(|fact| (100 - (100.0 * fact.usual_success()) as i64, fact.value()));
            for fact in own {
                let record = known.progress.facts.record(fact);
                let is_passed_over = passed.contains(fact);
                let is_left_behind = fact.operation() != operation
                    && is_passed_over
                    && known.state(fact) != FactState::Missed
                    && !record.was_trouble();
                if !listed.contains(fact) {
                    listed.insert(fact);
                    let recall = known.recall(fact);
                    let need = need_of(fact, recall, known, sitting);
                    let gain = known.progress.facts.gain(fact, known.today);
                    let success = success_of(fact, recall, known);
                    let list = if is_left_behind { &mut left_behind } else { &mut facts };
                    list.push(FactInReach { fact, recall, success, gain, need, is_passed_over });
                }
            }
        }
        Self { known, lessons, facts, left_behind, operation }
    }

    /// Those with this need, the most pressing first.
    pub fn needing(&self, need: FactNeed) -> Vec<Fact> {
        let mut facts: Vec<&FactInReach> =
            self.facts.iter().filter(|candidate| candidate.need == Some(need)).collect();
        let record = |candidate: &FactInReach| self.known.progress.facts.record(candidate.fact);
        match need {
            // Yesterday's come before any that found no room since.
            FactNeed::Owed => facts.sort_by_key(|one| {
                let day = record(one).met.map(|met| met.day);
                (std::cmp::Reverse(day), record(one).is_shown(), record(one).last_met)
            }),
            FactNeed::Due => facts.sort_by_key(|one| -one.worth(0.0)),
            FactNeed::Stubborn => facts.sort_by_key(|one| record(one).last_met),
            FactNeed::New => facts.sort_by_key(|one| one.is_passed_over),
        }
        facts.into_iter().map(|candidate| candidate.fact).collect()
    }

    /// The facts to deal hands around, the one that gains most first: those that are not yet sure to
    /// come at once, and are right with at least this chance.
    pub fn for_hands(&self, least_success: f64) -> Vec<Fact> {
        let facts = &self.known.progress.facts;
        let mut wanted: Vec<&FactInReach> = self.facts.iter().collect();
        wanted.retain(|one| {
            let record = facts.record(one.fact);
            let is_wanted = match one.need {
                Some(FactNeed::New | FactNeed::Stubborn) => false,
                Some(_) => true,
                None if one.fact.operation() != self.operation => record.was_trouble(),
                None => record.met.is_some() && (one.recall < DUE_BELOW || record.was_trouble()),
            };
            is_wanted && one.success >= least_success
        });
        wanted.sort_by_key(|one| -one.worth(HAND_SECONDS));
        wanted.into_iter().map(|one| one.fact).collect()
    }

    /// Facts that the child should get right, the one that gains most first.
    pub fn sure(&self) -> Vec<Fact> {
        let mut sure: Vec<&FactInReach> = self.facts.iter().collect();
        sure.retain(|one| one.fact.operation() == self.operation && one.success >= SURE);
        let last_met = |one: &FactInReach| self.known.progress.facts.record(one.fact).last_met;
        sure.sort_by_key(|one| (-one.worth(HAND_SECONDS), last_met(one)));
        sure.into_iter().map(|one| one.fact).collect()
    }

    /// Of the lessons that teach the fact, the one that a right answer does most for.
    pub fn lesson_for(&self, fact: Fact) -> Option<&'a Lesson> {
        let teaching = self.lessons.iter().copied().filter(|lesson| lesson.facts().contains(&fact));
        teaching.min_by_key(|lesson| {
            let standing = self.known.standing(lesson);
            let is_review_due = standing.review_due.is_some_and(|due| due <= self.known.today);
            let lacks_others = self.known.facts_left(lesson).iter().any(|left| *left != fact);
            (standing.is_mastered(), standing.proven && lacks_others, !is_review_due)
        })
    }
}

/// Whether the child has come to any facts, so that a sitting has a round.
pub fn has_round(known: Knowledge<'_>) -> bool {
    !lessons_in_reach(known, &Route::of(known)).is_empty()
}

fn lessons_in_reach<'a>(known: Knowledge<'a>, route: &Route<'a>) -> Vec<&'a Lesson> {
    let on_facts = known.catalogue.course().filter(|lesson| lesson.is_on_facts());
    if let Some(topic) = known.progress.focus {
        return on_facts.filter(|lesson| lesson.operation() == Some(topic.operation())).collect();
    }
    let first_open = route.open().into_iter().find(|lesson| !lesson.is_cross());
    let is_next = |lesson: &Lesson| first_open.is_some_and(|first| first.id == lesson.id);
    let is_in_reach = |lesson: &&Lesson| {
        route.is_behind(lesson)
            || is_next(lesson)
            || (route.is_ready(lesson) && !route.is_above_age(lesson))
    };
    on_facts.filter(is_in_reach).collect()
}

/// What is not recalled is worked out, about as well as this fact has been going.
fn success_of(fact: Fact, recall: f64, known: Knowledge<'_>) -> f64 {
    let accuracy = known.progress.facts.accuracy(fact);
    let is_tried = known.progress.facts.record(fact).answers() > 0;
    let worked_out = if is_tried { accuracy } else { 0.6 * accuracy };
    (recall + (1.0 - recall) * worked_out).min(accuracy + MOST_HOPE)
}

fn need_of(fact: Fact, recall: f64, known: Knowledge<'_>, sitting: SittingId) -> Option<FactNeed> {
    let record = known.progress.facts.record(fact);
    if record.met.is_none() {
        (recall < 0.7).then_some(FactNeed::New)
    } else if record.was_met_in(sitting) {
        None
    } else if record.troubled_sittings > SITTINGS_RUNNING && known.progress.facts.is_stubborn(fact)
    {
        Some(FactNeed::Stubborn)
    } else if record.was_trouble() && record.troubled_sittings <= SITTINGS_RUNNING {
        Some(FactNeed::Owed)
    } else {
        let is_unsettled = matches!(known.state(fact), FactState::Missed | FactState::Faded);
        (recall < DUE_BELOW || !record.is_shown() || is_unsettled).then_some(FactNeed::Due)
    }
}
