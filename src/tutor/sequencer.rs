//! Chooses the hands of a sitting: the next lesson, reviews, and hands around the facts that are due.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::choice::{Choice, Knowledge, Task};
use super::rated;
use super::route::Route;
use super::syllabus::{Syllabus, has_round};
use crate::fact::{Fact, FactSet};
use crate::lesson::{Lesson, LessonId};
use crate::progress::{Reason, SittingId, Support};
use crate::puzzle::Dice;

/// Below this share of recent first tries, one miss is enough to bring an easier puzzle.
const REST_BELOW: f64 = 0.7;
const MISSES_BEFORE_RESTING: u32 = 2;
/// Easier puzzles in a row, and after a lesson that the child has never managed.
const REST: usize = 2;
const LONG_REST: usize = 3;
/// They come from this many lessons, the nearest below the one that was hard.
const NEAR_LESSONS: usize = 3;
/// The cross uses only three sums, so it gets one hand in this many at most.
const CROSS_ONE_IN: usize = 6;
const CROSS_BLOCK: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Lesson,
    FactHand,
    Review,
}

/// A child who is learning facts has time for only a few hands.
const TURNS_WHEN_LEARNING: &[Turn] = {
    use Turn::*;
    &[Lesson, Lesson, FactHand, Lesson, FactHand, Review, Lesson, FactHand]
};
const TURNS_WHEN_FLUENT: &[Turn] = {
    use Turn::*;
    &[Lesson, Lesson, Lesson, Lesson, FactHand, Review, Review, Lesson, Lesson, Lesson, Lesson]
};

#[derive(Default)]
pub struct Sequencer {
    pub is_learning_facts: bool,
    /// The lesson in hand, and whether it has had a puzzle yet.
    lesson: Option<LessonId>,
    has_begun: bool,
    turn: usize,
    reviewed: HashSet<LessonId>,
    /// The facts that have had a hand of their own.
    dealt: FactSet,
}

/// The lesson that the next sitting's hands will start with. `None` when none is open.
pub fn next_lesson(known: Knowledge<'_>) -> Option<&Lesson> {
    open_lesson(known, &Route::of(known))
}

fn open_lesson<'a>(known: Knowledge<'a>, route: &Route<'a>) -> Option<&'a Lesson> {
    let open = route.open();
    if let Some(topic) = known.progress.focus {
        let is_on_topic = |lesson: &&Lesson| {
            lesson.is_on_facts() && lesson.operation() == Some(topic.operation())
        };
        let mut undone = known.catalogue.course().filter(|lesson| !route.is_done(lesson));
        let unopened = undone.find(|lesson| is_on_topic(lesson) && !route.is_passed_over(lesson));
        return open.into_iter().find(is_on_topic).or(unopened);
    }
    // The cross is taken as soon as there is room for it, so that it is spread over the course.
    let has_room = has_room_for_cross(known, CROSS_BLOCK);
    let other = open.iter().copied().find(|lesson| !lesson.is_cross());
    let may_go_first = |cross: &&Lesson| {
        !route.is_above_age(cross) || other.is_none_or(|other| route.is_above_age(other))
    };
    let cross = open.iter().copied().find(|lesson| lesson.is_cross() && has_room);
    cross.filter(may_go_first).or(other)
}

impl Sequencer {
    pub fn starting_with(lesson: Option<&Lesson>) -> Self {
        Self { lesson: lesson.map(|lesson| lesson.id.clone()), ..Self::default() }
    }

    /// Whether the lesson that the home named has yet to come.
    pub fn has_promise_to_keep(&self) -> bool {
        self.lesson.is_some() && !self.has_begun
    }

    pub fn next(
        &mut self,
        known: Knowledge<'_>,
        sitting: SittingId,
        must_be_a_hand: bool,
        dice: &mut Dice,
    ) -> Option<Choice> {
        let route = Route::of(known);
        let syllabus = Syllabus::of(known, &route, sitting);
        let is_allowed = |choice: &Choice| {
            let lesson = known.catalogue.get(&choice.lesson);
            let is_a_hand = match choice.task {
                Task::Slot(slot) => lesson.is_some_and(|lesson| lesson.spec(slot).is_a_hand()),
                Task::Rated { sort, .. } => rated::is_a_hand(sort),
                _ => true,
            };
            is_a_hand || !must_be_a_hand
        };
        if self.has_promise_to_keep() {
            self.turn += 1;
            return self.lesson_puzzle(known, &route, &syllabus, dice);
        }
        if needs_rest(known) {
            let around_a_sure_fact = if self.is_learning_facts {
                self.hand_around(&syllabus.sure(), &syllabus)
            } else {
                None
            };
            let easier = around_a_sure_fact.or_else(|| easier_puzzle(known, &route, dice));
            if let Some(easier) = easier.filter(is_allowed) {
                return Some(Choice { reason: Reason::StepBack, ..easier });
            }
        }
        let turns = if self.is_learning_facts { TURNS_WHEN_LEARNING } else { TURNS_WHEN_FLUENT };
        for _ in turns {
            let choice = match turns[self.turn % turns.len()] {
                Turn::Lesson => self.lesson_puzzle(known, &route, &syllabus, dice),
                Turn::FactHand if !has_round(known) => None,
                Turn::FactHand => {
                    self.hand_around(&syllabus.for_hands(least_success(known)), &syllabus)
                }
                Turn::Review => self.review(known, &route, dice),
            };
            self.turn += 1;
            if let Some(choice) = choice.filter(is_allowed) {
                return Some(choice);
            }
        }
        harder_puzzle(known, dice).filter(is_allowed).or_else(|| {
            self.dealt = FactSet::default();
            let mut all: Vec<Fact> = syllabus.facts.iter().map(|one| one.fact).collect();
            all.sort_by_key(|fact| known.progress.facts.record(*fact).last_met);
            self.hand_around(&all, &syllabus)
        })
    }

    fn lesson_puzzle(
        &mut self,
        known: Knowledge<'_>,
        route: &Route<'_>,
        syllabus: &Syllabus<'_>,
        dice: &mut Dice,
    ) -> Option<Choice> {
        let in_hand = self.lesson.as_ref().and_then(|id| known.catalogue.get(id));
        let goes_on = |lesson: &&Lesson| {
            let has_had_its_share = lesson.is_cross() && !has_room_for_cross(known, 1);
            !self.has_begun || !(route.is_done(lesson) || has_had_its_share)
        };
        let lesson = in_hand.filter(goes_on).or_else(|| open_lesson(known, route))?;
        self.lesson = Some(lesson.id.clone());
        self.has_begun = true;
        let slots = slots_of(lesson);
        if slots.is_empty() {
            let mut facts = syllabus.for_hands(0.0);
            facts.extend(known.facts_left(lesson).iter().chain(lesson.facts()));
            facts.retain(|fact| lesson.facts().contains(fact));
            let fact = facts.iter().find(|fact| !self.dealt.contains(**fact));
            let fact = *fact.or_else(|| facts.choose(dice))?;
            self.dealt.insert(fact);
            return Some(Choice::new(&lesson.id, Task::Hand(fact), Reason::New));
        }
        let standing = known.standing(lesson);
        // The nearer to mastery, the later in the lesson: a quick child still meets its end.
        let along = if standing.proven || lesson.is_on_facts() {
            dice.random_range(0.0..1.0)
        } else {
            standing.nearness() + dice.random_range(0.0..0.2)
        };
        let slot = slots[((along * slots.len() as f64) as usize).min(slots.len() - 1)];
        Some(Choice::new(&lesson.id, Task::Slot(slot), Reason::New))
    }

    fn hand_around(&mut self, facts: &[Fact], syllabus: &Syllabus<'_>) -> Option<Choice> {
        let fact = *facts.iter().find(|fact| !self.dealt.contains(**fact))?;
        self.dealt.insert(fact);
        Some(Choice::new(&syllabus.lesson_for(fact)?.id, Task::Hand(fact), Reason::FactHand))
    }

    /// A lesson that lacks only its last word, or else the review that is longest overdue. The round
    /// reviews the course's lessons on facts.
    fn review(
        &mut self,
        known: Knowledge<'_>,
        route: &Route<'_>,
        dice: &mut Dice,
    ) -> Option<Choice> {
        let mut lessons: Vec<&Lesson> = known.catalogue.lessons().iter().rev().collect();
        lessons.retain(|lesson| !self.reviewed.contains(&lesson.id) && is_in_focus(lesson, known));
        lessons.retain(|lesson| {
            !(known.progress.has(Support::NoCross)
                && lesson.kinds().iter().any(|kind| kind.is_cross()))
        });
        let lacks_last_word = |lesson: &&Lesson| {
            !known.standing(lesson).is_mastered()
                && route.is_done(lesson)
                && known.facts_left(lesson).is_empty()
        };
        let is_due = |lesson: &&Lesson| {
            let standing = known.standing(lesson);
            // These are reviewed once, for their star. Later lessons and the round go over them.
            let is_gone_over = lesson.built_in && (lesson.is_cross() || lesson.is_on_facts());
            standing.review_due.is_some_and(|due| due <= known.today)
                && !(is_gone_over && standing.stars() == 3)
                && !(lesson.built_in && lesson.is_cross() && !has_room_for_cross(known, 1))
        };
        let due = lessons.iter().copied().filter(is_due);
        let (lesson, reason) = match lessons.iter().copied().find(lacks_last_word) {
            Some(lesson) => (lesson, Reason::WeakFacts),
            None => (due.min_by_key(|lesson| known.standing(lesson).review_due)?, Reason::Review),
        };
        self.reviewed.insert(lesson.id.clone());
        Some(Choice::new(&lesson.id, late_task(lesson, dice)?, reason))
    }
}

/// The round asks a course's facts on two cards, so of their lessons only the hands are left.
fn slots_of(lesson: &Lesson) -> Vec<usize> {
    let is_left = |slot: &usize| !lesson.is_on_facts() || lesson.spec(*slot).is_a_hand();
    (0..lesson.slots()).filter(is_left).collect()
}

/// A puzzle from the second half of a lesson.
fn late_task(lesson: &Lesson, dice: &mut Dice) -> Option<Task> {
    let slots = slots_of(lesson);
    let slot = slots[slots.len() / 2..].choose(dice).copied().map(Task::Slot);
    slot.or_else(|| lesson.facts().choose(dice).copied().map(Task::Hand))
}

fn is_in_focus(lesson: &Lesson, known: Knowledge<'_>) -> bool {
    known.progress.focus.is_none_or(|topic| lesson.operation() == Some(topic.operation()))
}

/// A child who has been missing hands gets them around facts that should go right.
pub fn least_success(known: Knowledge<'_>) -> f64 {
    if known.progress.recent_success < REST_BELOW { 0.8 } else { 0.5 }
}

fn needs_rest(known: Knowledge<'_>) -> bool {
    let progress = known.progress;
    let missed =
        progress.last_missed.as_ref().map(|id| progress.standing(id)).filter(|it| it.attempts >= 2);
    let is_beyond_them = missed.is_some_and(|it| 3 * it.first_try < it.attempts);
    let is_out_of_reach = missed.is_some_and(|it| 5 * it.right() < it.answered());
    match (progress.easier_in_a_row, progress.misses_in_a_row) {
        (0, 0) => false,
        (0, MISSES_BEFORE_RESTING..) => true,
        (0, _) => progress.recent_success < REST_BELOW || is_beyond_them,
        (rested, _) if is_out_of_reach => rested < LONG_REST,
        (rested, _) => rested < REST && progress.recent_success < REST_BELOW,
    }
}

/// An early puzzle of one of the nearest lessons that have not gone badly, taking turns.
fn easier_puzzle(known: Knowledge<'_>, route: &Route<'_>, dice: &mut Dice) -> Option<Choice> {
    let hard = known.progress.last_lesson.as_ref().filter(|_| known.progress.easier_in_a_row == 0);
    let mut below: Vec<&Lesson> =
        known.catalogue.course().take_while(|lesson| Some(&lesson.id) != hard).collect();
    below.retain(|lesson| {
        let standing = known.standing(lesson);
        (route.is_done(lesson) || route.is_passed_over(lesson))
            && !lesson.is_cross()
            && is_in_focus(lesson, known)
            && 4 * standing.right() >= 3 * standing.answered()
            && 4 * standing.first_try >= 3 * standing.attempts
            && !slots_of(lesson).is_empty()
    });
    let near = &below[below.len().saturating_sub(NEAR_LESSONS)..];
    let lesson = near.iter().min_by_key(|lesson| known.standing(lesson).last_met)?;
    let slots = slots_of(lesson);
    let slot = *slots[..slots.len().div_ceil(3)].choose(dice)?;
    Some(Choice::new(&lesson.id, Task::Slot(slot), Reason::StepBack))
}

/// With nothing open, hands of the ladder that take only what the child has learnt.
fn harder_puzzle(known: Knowledge<'_>, dice: &mut Dice) -> Option<Choice> {
    known.progress.focus.is_none().then(|| rated::next(known, true, dice))?
}

fn has_room_for_cross(known: Knowledge<'_>, puzzles: usize) -> bool {
    let cross = known.catalogue.course().filter(|lesson| lesson.is_cross());
    let so_far: usize = cross.map(|lesson| known.standing(lesson).attempts).sum();
    !known.progress.has(Support::NoCross)
        && (so_far + puzzles) * CROSS_ONE_IN <= known.progress.hands + puzzles
}
