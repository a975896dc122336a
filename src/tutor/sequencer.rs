//! Chooses the next lesson of the course.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::RngExt;

use super::choice::{Choice, Knowledge};
use super::route::Route;
use crate::lesson::{Lesson, LessonId};
use crate::progress::{Reason, SittingId};
use crate::puzzle::{Dice, Kind};

/// Below the first share of recent first tries, harder work gives way to easier; from the second,
/// it comes back.
const REST_BELOW: f64 = 0.7;
const RESTED_FROM: f64 = 0.8;
const MISSES_BEFORE_RESTING: u32 = 2;
/// Easier puzzles in a row. After the most, new ground gets a turn however they went.
const REST: RangeInclusive<usize> = 4..=8;
/// Reviews in a row before new ground gets a turn, so that a long holiday does not bury a child.
const REVIEWS_IN_A_ROW: usize = 5;
/// Puzzles in a sitting for facts that an earlier lesson left open.
const LOOSE_ENDS: usize = 2;
const NEW_BLOCK: usize = 5;
/// The cross uses only three sums, so it gets one puzzle in this many at most.
const CROSS_ONE_IN: usize = 10;

#[derive(Default)]
pub struct Sequencer {
    block: Option<Block>,
    reviews_in_a_row: usize,
    loose_ends: usize,
    reviewed: HashSet<LessonId>,
}

/// A few puzzles in a row from one lesson.
struct Block {
    lesson: LessonId,
    reason: Reason,
    left: usize,
}

impl Sequencer {
    pub fn next(
        &mut self,
        known: Knowledge<'_>,
        sitting: SittingId,
        dice: &mut Dice,
    ) -> Option<Choice> {
        let route = Route::of(known);
        let rest = needs_rest(known).then(|| easier_lesson(known, &route)).flatten();
        let goes_on = self.block.as_ref().is_some_and(|block| {
            let is_done =
                known.catalogue.get(&block.lesson).is_none_or(|lesson| route.is_done(lesson));
            block.left > 0
                && (block.reason == Reason::StepBack) == rest.is_some()
                && !(block.reason == Reason::New && is_done)
        });
        if !goes_on {
            let rest = rest.map(|easier| (easier, Reason::StepBack, 4));
            let (lesson, reason, left) = rest.or_else(|| self.choose(known, &route, sitting))?;
            self.block = Some(Block { lesson: lesson.id.clone(), reason, left });
        }
        let block = self.block.as_mut()?;
        block.left -= 1;
        let lesson = known.catalogue.get(&block.lesson)?;
        Some(Choice::new(&lesson.id, slot_in(lesson, block.reason, known, dice), block.reason))
    }

    fn choose<'a>(
        &mut self,
        known: Knowledge<'a>,
        route: &Route<'a>,
        sitting: SittingId,
    ) -> Option<(&'a Lesson, Reason, usize)> {
        let after_rest = known.progress.easier_in_a_row > 0;
        if self.loose_ends < LOOSE_ENDS
            && !after_rest
            && let Some(lesson) = loose_end(known, route, sitting)
        {
            self.loose_ends += 1;
            return Some((lesson, Reason::WeakFacts, 1));
        }
        if self.reviews_in_a_row < REVIEWS_IN_A_ROW
            && !after_rest
            && let Some(due) = self.due_review(known)
        {
            self.reviews_in_a_row += 1;
            self.reviewed.insert(due.id.clone());
            return Some((due, Reason::Review, 1));
        }
        self.reviews_in_a_row = 0;
        let mut open = route.open();
        open.retain(|lesson| !lesson.is_cross() || has_room_for_cross(known, NEW_BLOCK));
        // The cross is taken as soon as there is room for it, so that it is spread over the course.
        let cross = open.iter().find(|lesson| lesson.is_cross() && !after_rest);
        let new = cross.or(open.first()).map(|lesson| (*lesson, Reason::New, NEW_BLOCK));
        new.or_else(|| {
            let mastered = known
                .catalogue
                .course()
                .filter(|lesson| route.is_done(lesson) && !lesson.is_cross());
            let oldest = |lesson: &&Lesson| lesson.ages.map_or(0, |(_, oldest)| oldest);
            let level = mastered.clone().map(|lesson| oldest(&lesson)).max()?;
            let fitting = mastered.filter(|lesson| oldest(lesson) + 2 >= level);
            Some((fitting.min_by_key(|lesson| known.standing(lesson).last_met)?, Reason::Harder, 3))
        })
    }

    /// The longest overdue, and among those the latest in the course.
    fn due_review<'a>(&self, known: Knowledge<'a>) -> Option<&'a Lesson> {
        let lessons = known.catalogue.lessons().iter().rev();
        let due = lessons.filter(|lesson| {
            let standing = known.standing(lesson);
            // A cross lesson is reviewed once, for its star. Later lessons and the game go over it.
            let is_wanted = !(lesson.built_in && lesson.is_cross())
                || (standing.stars() < 3 && has_room_for_cross(known, 1));
            standing.review_due.is_some_and(|due| due <= known.today)
                && !self.reviewed.contains(&lesson.id)
                && is_wanted
        });
        due.min_by_key(|lesson| known.standing(lesson).review_due)
    }
}

fn needs_rest(known: Knowledge<'_>) -> bool {
    let progress = known.progress;
    let is_beyond_them = progress.last_lesson.as_ref().is_some_and(|id| {
        let standing = progress.standing(id);
        standing.attempts >= 2 && 3 * standing.first_try < standing.attempts
    });
    match (progress.easier_in_a_row, progress.misses_in_a_row) {
        (0, 0) => false,
        (0, MISSES_BEFORE_RESTING..) => true,
        (0, _) => progress.recent_success < REST_BELOW || is_beyond_them,
        (rested, _) if rested < *REST.start() => true,
        (rested, _) => rested < *REST.end() && progress.recent_success < RESTED_FROM,
    }
}

/// One of the last few lessons that went well, taking turns. With none, a prerequisite of the last.
fn easier_lesson<'a>(known: Knowledge<'a>, route: &Route<'a>) -> Option<&'a Lesson> {
    let mut went_well: Vec<&Lesson> = known.catalogue.course().rev().collect();
    went_well.retain(|lesson| {
        let standing = known.standing(lesson);
        let is_behind = route.is_done(lesson) || route.is_passed_over(lesson);
        is_behind && !lesson.is_cross() && 10 * standing.first_try >= 9 * standing.attempts
    });
    // A lesson that was only passed over may be no easier, so those that were tried come first.
    went_well.sort_by_key(|lesson| known.standing(lesson).attempts == 0);
    let least_lately = |lesson: &&Lesson| known.standing(lesson).last_met;
    went_well.into_iter().take(4).min_by_key(least_lately).or_else(|| {
        let last = known.catalogue.get(known.progress.last_lesson.as_ref()?)?;
        last.after.iter().filter_map(|id| known.catalogue.get(id)).min_by_key(least_lately)
    })
}

/// A lesson that is behind the child and has a fact still to show, or that lacks only its last word.
fn loose_end<'a>(
    known: Knowledge<'a>,
    route: &Route<'a>,
    sitting: SittingId,
) -> Option<&'a Lesson> {
    let facts = &known.progress.facts;
    let behind = known.catalogue.lessons().iter().filter(|lesson| route.is_done(lesson));
    let wanting = behind.filter_map(|lesson| {
        let left = known.facts_left(lesson);
        if left.is_empty() && !known.standing(lesson).is_mastered() {
            return Some((0, lesson));
        }
        let records = left.into_iter().map(|fact| facts.record(fact));
        let ready =
            records.filter(|record| record.can_gain_in(sitting) && record.met_in != Some(sitting));
        Some((ready.map(|record| record.last_met).min()?, lesson))
    });
    wanting
        .min_by_key(|(since, lesson)| (*since, known.standing(lesson).last_met))
        .map(|(_, lesson)| lesson)
}

fn has_room_for_cross(known: Knowledge<'_>, puzzles: usize) -> bool {
    let cross = known.catalogue.course().filter(|lesson| lesson.is_cross());
    let so_far: usize = cross.map(|lesson| known.standing(lesson).attempts).sum();
    (so_far + puzzles) * CROSS_ONE_IN <= known.progress.attempts + puzzles
}

fn slot_in(lesson: &Lesson, reason: Reason, known: Knowledge<'_>, dice: &mut Dice) -> usize {
    let (slots, standing) = (lesson.slots(), known.standing(lesson));
    let plainest = || (0..slots).find(|slot| lesson.spec(*slot).kind == Kind::TwelveTotal);
    match reason {
        Reason::WeakFacts => plainest().unwrap_or(0),
        Reason::New if standing.proven => dice.random_range(0..slots),
        // The nearer to mastery, the later in the lesson: a quick child still meets its end.
        Reason::New => {
            let along = standing.nearness() + dice.random_range(0.0..0.2);
            ((along * slots as f64) as usize).min(slots - 1)
        }
        Reason::StepBack => dice.random_range(0..slots.div_ceil(3)),
        _ => dice.random_range(slots / 2..slots),
    }
}
