//! A sample of every table, or group of sums, that suits a child's age. Its state is all in the log,
//! so one that was left goes on where it stopped.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashSet;

use super::choice::{Choice, Knowledge, Task};
use crate::fact::Fact;
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::{Placed, PlacementStep, Reason};
use crate::puzzle::{Aim, Dealer, Dice, Equation, Kind, Solution};

/// Besides the lessons on facts, these are sampled.
pub(super) const SKILLS: [&str; 10] = [
    "pips-at-a-glance",
    "count-to-10",
    "count-to-20",
    "one-more",
    "bonds-to-10",
    "take-away-within-10",
    "take-away-within-20",
    "two-digit-sums",
    "two-digit-carry",
    "two-digit-take-away",
];
/// Later work stands on these, so a child who is older than they are meant for is asked them too.
pub(super) const FOUNDATIONS: [&str; 4] =
    ["making-ten", "take-away-within-20", "two-digit-carry", "two-digit-take-away"];

/// After the first time no lesson gets a second question, and after the second none gets a first.
const USUAL_MILLIS: u64 = 180_000;
const LONGEST_MILLIS: u64 = 270_000;
/// After this many lessons have gone wrong, a miss is no longer taken for a slip.
const FAILURES_THAT_TELL: usize = 2;
/// A child who gets nothing right in this many tables is asked no more of them.
const TABLES_THAT_TELL: usize = 3;
/// A question is drawn from this many of a lesson's hardest facts.
const HARDEST: usize = 5;

/// What a placement saw of one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sampled {
    Nothing,
    Done,
    /// A table that was right, but slow or asked too little to tell.
    Partly,
    Missed,
}

pub struct PlacementTest {
    /// The age for a new placement, until its first question has been answered.
    starting: Option<Option<i64>>,
}

impl Sampled {
    pub fn in_lesson(lesson: &Lesson, placed: &Placed) -> Self {
        let sample = placed.sample(&lesson.id);
        if sample.asked() == 0 {
            Self::Nothing
        } else if !lesson.is_table() {
            if sample.right > sample.wrong { Self::Done } else { Self::Missed }
        } else if sample.wrong > 0 {
            Self::Missed
        } else if sample.slow > 0 || sample.right < 2 {
            Self::Partly
        } else {
            Self::Done
        }
    }
}

impl PlacementTest {
    /// One that was left goes on, unless another age is given.
    pub fn for_age(age: Option<i64>, placed: &Placed) -> Self {
        let goes_on = placed.is_under_way && age.is_none_or(|age| placed.age == Some(age));
        Self { starting: if goes_on { None } else { Some(age) } }
    }

    pub fn next(&mut self, known: Knowledge<'_>, dice: &mut Dice) -> Option<Choice> {
        let mut new = Placed::default();
        let placed = match self.starting.take() {
            Some(age) => {
                new.age = age;
                &new
            }
            None => Some(&known.progress.placed).filter(|placed| placed.is_under_way)?,
        };
        let lesson = next_lesson(known.catalogue, placed)?;
        let task = if lesson.is_on_facts() {
            Task::Pair(hard_fact(lesson, placed, known, dice)?)
        } else {
            plain_sum(lesson, dice)?
        };
        let step = PlacementStep { age: placed.age, number: placed.questions + 1, last: false };
        Some(Choice { placement: Some(step), ..Choice::new(&lesson.id, task, Reason::Placement) })
    }
}

/// `None` when there is nothing more to ask, or no more time.
pub fn next_lesson<'a>(catalogue: &'a Catalogue, placed: &Placed) -> Option<&'a Lesson> {
    let is_sampled =
        |lesson: &&Lesson| lesson.is_on_facts() || SKILLS.contains(&lesson.id.as_str());
    let sampled: Vec<&Lesson> = catalogue.course().filter(is_sampled).collect();
    let seen = |lesson: &Lesson| Sampled::in_lesson(lesson, placed);
    let count = |is_table: bool, wanted: Sampled| {
        sampled.iter().filter(|one| one.is_table() == is_table && seen(one) == wanted).count()
    };
    let under_done = prerequisites(catalogue, |lesson| seen(lesson) == Sampled::Done);
    let under_missed = prerequisites(catalogue, |lesson| seen(lesson) == Sampled::Missed);
    let over_missed = dependents(catalogue, |lesson| seen(lesson) == Sampled::Missed);
    let cannot_multiply = count(true, Sampled::Missed) >= TABLES_THAT_TELL
        && count(true, Sampled::Done) + count(true, Sampled::Partly) == 0;

    let may_be_a_slip = |lesson: &&&Lesson| {
        let sample = placed.sample(&lesson.id);
        !lesson.is_table()
            && sample.wrong == 1
            && sample.right < 2
            && count(false, Sampled::Missed) <= FAILURES_THAT_TELL
    };
    let wants_a_first = |lesson: &&&Lesson| {
        let is_beyond =
            if lesson.is_table() { cannot_multiply } else { over_missed.contains(&lesson.id) };
        seen(lesson) == Sampled::Nothing && suits(lesson, placed.age) && !is_beyond
    };
    let is_in_doubt = |lesson: &&&Lesson| {
        seen(lesson) == Sampled::Nothing
            && !lesson.is_table()
            && under_missed.contains(&lesson.id)
            && !under_done.contains(&lesson.id)
    };
    let wants_another = |lesson: &&&Lesson| {
        let sample = placed.sample(&lesson.id);
        let is_in_question =
            if lesson.is_table() { sample.slow == 0 } else { !under_done.contains(&lesson.id) };
        is_in_question && sample.wrong == 0 && (1..questions_for(lesson)).contains(&sample.right)
    };

    if placed.millis >= LONGEST_MILLIS {
        return None;
    }
    let needed = sampled.iter().find(may_be_a_slip).or_else(|| sampled.iter().find(wants_a_first));
    let needed = needed.or_else(|| sampled.iter().rfind(is_in_doubt));
    let further = sampled.iter().find(wants_another).filter(|_| placed.millis < USUAL_MILLIS);
    needed.or(further).copied()
}

fn suits(lesson: &Lesson, age: Option<i64>) -> bool {
    let (from, to) = lesson.ages.unwrap_or_default();
    let age = age.unwrap_or(i64::MAX).max(5);
    from <= age && (age <= to || lesson.is_table() || FOUNDATIONS.contains(&lesson.id.as_str()))
}

/// A table with many hard facts takes one more.
fn questions_for(lesson: &Lesson) -> usize {
    let hard = lesson.facts().iter().filter(|fact| fact.usual_success() < 0.75).count();
    if hard > 2 { 3 } else { 2 }
}

/// Several are made for each puzzle, so the hash is a quick one.
pub type LessonIdSet<'a> = FxHashSet<&'a LessonId>;

/// Every lesson that one of these stands on, however far down.
pub fn prerequisites(catalogue: &Catalogue, of: impl Fn(&Lesson) -> bool) -> LessonIdSet<'_> {
    let mut under = LessonIdSet::default();
    for lesson in catalogue.course().rev() {
        if under.contains(&lesson.id) || of(lesson) {
            under.extend(&lesson.after);
        }
    }
    under
}

/// Every lesson that stands on one of these, and these themselves.
fn dependents(catalogue: &Catalogue, of: impl Fn(&Lesson) -> bool) -> LessonIdSet<'_> {
    let mut over = LessonIdSet::default();
    for lesson in catalogue.course() {
        if of(lesson) || lesson.after.iter().any(|id| over.contains(id)) {
            over.insert(&lesson.id);
        }
    }
    over
}

fn hard_fact(
    lesson: &Lesson,
    placed: &Placed,
    known: Knowledge<'_>,
    dice: &mut Dice,
) -> Option<Fact> {
    let facts = &known.progress.facts;
    let was_asked = |fact: Fact| {
        facts.record(fact).met.is_some() && facts.answers_since(fact) < placed.questions
    };
    let mut fresh: Vec<Fact> = lesson.facts().iter().copied().filter(|f| !was_asked(*f)).collect();
    if fresh.is_empty() {
        fresh = lesson.facts().to_vec();
    }
    // 3 × 12 would say as much of the 12s as of the 3s.
    fresh.sort_by_key(|fact| {
        let ease = (100.0 * fact.usual_success()) as u32;
        (fact.numbers().1 > 10, ease, Reverse(fact.value()))
    });
    fresh[..fresh.len().min(HARDEST)].choose(dice).copied()
}

/// One of the lesson's own puzzles as a plain sum, since a new learner does not know the games.
fn plain_sum(lesson: &Lesson, dice: &mut Dice) -> Option<Task> {
    if lesson.specs[0].kind == Kind::Count {
        return Some(Task::Slot(lesson.slots() - 1));
    }
    let plainest = [Kind::Sum, Kind::FibonacciGap, Kind::TwelveTotal, Kind::TwelveMissing];
    let spec = plainest.iter().find_map(|kind| lesson.specs.iter().rfind(|s| s.kind == *kind))?;
    let mut dealer = Dealer::new(dice.random());
    let deal = |_| Solution::equation_of(&dealer.deal(spec, &[], Aim::at(0.7))?.view());
    // 89 + 1 can be counted, and would show nothing.
    let smaller = |sum: &Equation| sum.only_step().map(|step| step.a.min(step.b).min(step.makes));
    (0..3).filter_map(deal).max_by_key(smaller).map(Task::Sum)
}
