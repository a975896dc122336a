//! The few children who most need a teacher's time: why, and what to do.

use std::cmp::Reverse;
use std::mem::discriminant;

use chrono::NaiveDate;
use serde::Serialize;

use super::{LearnerFigures, ReportedState, Tally};
use crate::fact::{Fact, Operation};
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::Topic;
use crate::school::{AssignmentId, LearnerId};

pub const MOST_CHILDREN: usize = 5;
/// Unless there is room, so that ten who never began do not hide one who is stuck.
const MOST_OF_A_KIND: usize = 3;
/// Nearly everyone has a weak fact or two, and practice brings those back by itself.
const MANY_FACTS: usize = 3;
/// As much as a miss on each of three facts that were never right.
const ENOUGH_EVIDENCE: f64 = 1.5;

#[derive(Clone, Debug, Serialize)]
pub struct Concern {
    pub id: LearnerId,
    #[serde(rename = "name")]
    pub label: String,
    pub reason: Need,
    pub action: Action,
}

/// Most urgent first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Need {
    NeverBegan,
    /// Of the last puzzles.
    Skips {
        count: usize,
        of: usize,
    },
    AnswersShown {
        count: usize,
        of: usize,
    },
    Stuck {
        lesson: LessonId,
        tally: Tally,
    },
    Stopped {
        on: NaiveDate,
    },
    Overdue {
        count: usize,
    },
    WeakFacts {
        count: usize,
        weakest: Vec<Fact>,
        /// The sum of the evidence on each, in hundredths.
        #[serde(skip)]
        evidence: usize,
    },
    /// Right, but worked out.
    SlowFacts {
        count: usize,
        slowest: Vec<Fact>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Action {
    /// See that the child can get in, and start a sitting with them.
    HelpToStart,
    /// Work a puzzle of this lesson together.
    SitWith { lesson: LessonId },
    /// Set this lesson for the child.
    Assign { lesson: LessonId },
    /// Keep their practice on these facts for a while.
    Focus { topic: Topic },
    /// Give time for the latest overdue work, or excuse it.
    RemindOrExcuse { assignment: AssignmentId },
}

/// First the few that there is time for, most urgent first, and then the rest.
pub fn concerns(learners: &[LearnerFigures], catalogue: &Catalogue) -> Vec<Concern> {
    let stopped = learners.iter().filter(|own| own.lately.stopped_on.is_some()).count();
    let is_holiday = stopped > 1 && 2 * stopped > learners.len();
    let concern = |own: &LearnerFigures| {
        let away = own.lately.stopped_on.map(|on| (Need::Stopped { on }, Action::HelpToStart));
        let need = || need_of(own, catalogue);
        let (reason, action) = if is_holiday { need().or(away) } else { away.or_else(need) }?;
        Some(Concern { id: own.id.clone(), label: own.label.clone(), reason, action })
    };
    let mut all: Vec<Concern> = learners.iter().filter_map(concern).collect();
    all.sort_by_key(|concern| concern.reason.urgency(is_holiday));
    let is_one_too_many = |at: &usize| {
        let kind = discriminant(&all[*at].reason);
        all[..*at].iter().filter(|one| discriminant(&one.reason) == kind).count() >= MOST_OF_A_KIND
    };
    let mut places: Vec<usize> = (0..all.len()).collect();
    places.sort_by_cached_key(is_one_too_many);
    let (first, rest) = places.split_at_mut(all.len().min(MOST_CHILDREN));
    first.sort_unstable();
    rest.sort_unstable();
    places.into_iter().map(|at| all[at].clone()).collect()
}

/// The shortest lesson of the course that asks for this fact.
pub fn lesson_for(fact: Fact, catalogue: &Catalogue) -> Option<&Lesson> {
    let asking = catalogue.course().filter(|lesson| lesson.facts().contains(&fact));
    asking.min_by_key(|lesson| lesson.facts().len())
}

fn need_of(own: &LearnerFigures, catalogue: &Catalogue) -> Option<(Need, Action)> {
    if !own.has_started() {
        return Some((Need::NeverBegan, Action::HelpToStart));
    }
    habit(own).or_else(|| stuck(own, catalogue)).or_else(|| overdue(own)).or_else(|| {
        // One who works everything out will miss a few, and the slowness is what to tell.
        let is_mostly_slow = own.slowest().count() > 2 * own.weakest().count();
        let slow = || slow_facts(own, catalogue);
        is_mostly_slow.then(slow).flatten().or_else(|| weak_facts(own, catalogue)).or_else(slow)
    })
}

fn habit(own: &LearnerFigures) -> Option<(Need, Action)> {
    let lately = &own.lately;
    let of = own.lately.mark.attempts;
    let need = if lately.mostly_skips() {
        Need::Skips { count: lately.mark.skipped, of }
    } else {
        lately.is_mostly_shown().then_some(Need::AnswersShown { count: lately.mark.shown, of })?
    };
    Some((need, Action::SitWith { lesson: lately.lessons.first()?.clone() }))
}

fn stuck(own: &LearnerFigures, catalogue: &Catalogue) -> Option<(Need, Action)> {
    let hard = own.stuck_now().next()?;
    let lesson = catalogue.get(&hard.id);
    // The 8 times table is hard for a child who misses 7 × 8, and the cure is the sevens.
    if lesson.is_some_and(|lesson| !lesson.facts().is_empty())
        && let Some(need) = weak_facts(own, catalogue)
    {
        return Some(need);
    }
    let before =
        lesson.into_iter().flat_map(|lesson| &lesson.after).filter_map(|id| catalogue.get(id));
    let is_wanting = |earlier: &&Lesson| match own.lesson_state(&earlier.id) {
        ReportedState::Secure => false,
        _ if earlier.facts().is_empty() => true,
        _ => evidence_in(earlier, own) >= ENOUGH_EVIDENCE,
    };
    let action = match before
        .filter(is_wanting)
        .max_by(|a, b| evidence_in(a, own).total_cmp(&evidence_in(b, own)))
    {
        Some(easier) => Action::Assign { lesson: easier.id.clone() },
        None => Action::SitWith { lesson: hard.id.clone() },
    };
    Some((Need::Stuck { lesson: hard.id.clone(), tally: hard.tally }, action))
}

fn overdue(own: &LearnerFigures) -> Option<(Need, Action)> {
    let all = || own.assignments.iter().filter(|one| one.is_overdue());
    let assignment = all().max_by_key(|one| one.due)?.id.clone();
    Some((Need::Overdue { count: all().count() }, Action::RemindOrExcuse { assignment }))
}

fn weak_facts(own: &LearnerFigures, catalogue: &Catalogue) -> Option<(Need, Action)> {
    let count = Some(own.weakest().count()).filter(|count| *count >= MANY_FACTS)?;
    let evidence: f64 = own.weakest().map(|fact| own.evidence_on(fact)).sum();
    let lesson = lesson_with_most(catalogue, |fact| own.evidence_on(fact))
        .filter(|_| evidence >= ENOUGH_EVIDENCE)?;
    let mut weakest: Vec<Fact> = own.weakest().collect();
    weakest.sort_by(|a, b| own.evidence_on(*b).total_cmp(&own.evidence_on(*a)));
    weakest.sort_by_key(|fact| !lesson.facts().contains(fact));
    weakest.truncate(MANY_FACTS);
    let need = Need::WeakFacts { count, weakest, evidence: (100.0 * evidence) as usize };
    Some((need, Action::Assign { lesson: lesson.id.clone() }))
}

fn evidence_in(lesson: &Lesson, own: &LearnerFigures) -> f64 {
    lesson.facts().iter().map(|fact| own.evidence_on(*fact)).sum()
}

/// The table or the group of sums whose facts weigh most. Of equals, the shortest.
fn lesson_with_most(catalogue: &Catalogue, weight: impl Fn(Fact) -> f64) -> Option<&Lesson> {
    let weighed = catalogue.course().filter(|lesson| lesson.is_on_facts()).map(|lesson| {
        let total: f64 = lesson.facts().iter().map(|fact| weight(*fact)).sum();
        ((100.0 * total) as usize, lesson)
    });
    let heaviest = weighed.min_by_key(|(total, lesson)| (Reverse(*total), lesson.facts().len()));
    heaviest.filter(|(total, _)| *total > 0).map(|(_, lesson)| lesson)
}

fn slow_facts(own: &LearnerFigures, catalogue: &Catalogue) -> Option<(Need, Action)> {
    let count = Some(own.slowest().count()).filter(|count| *count >= MANY_FACTS)?;
    let slowest: Vec<Fact> = own.slowest().take(MANY_FACTS).collect();
    let topic =
        if slowest[0].operation() == Operation::Times { Topic::Tables } else { Topic::Sums };
    let action = if own.focus == Some(topic) {
        let lesson = lesson_with_most(catalogue, |fact| {
            f64::from(own.fact_state(fact) == ReportedState::Slow)
        })?;
        Action::SitWith { lesson: lesson.id.clone() }
    } else {
        Action::Focus { topic }
    };
    Some((Need::SlowFacts { count, slowest }, action))
}

impl Need {
    /// The kind's place, and within it how bad. When most of the class is away, being away says
    /// little.
    fn urgency(&self, is_holiday: bool) -> (u8, Reverse<usize>, Option<NaiveDate>) {
        let (place, size, since) = match self {
            Self::NeverBegan => (0, 0, None),
            Self::Skips { count, of } | Self::AnswersShown { count, of } => {
                (1, 100 * count / of, None)
            }
            Self::Stuck { tally, .. } => (2, 100 - tally.percent().unwrap_or(0), None),
            Self::Stopped { on } => (if is_holiday { 7 } else { 3 }, 0, Some(*on)),
            Self::Overdue { count } => (4, *count, None),
            Self::WeakFacts { evidence, .. } => (5, *evidence, None),
            Self::SlowFacts { count, .. } => (6, *count, None),
        };
        (place, Reverse(size), since)
    }
}
