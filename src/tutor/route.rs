//! A child's way through the course: what lies behind them, and what is open next.

use std::collections::HashSet;

use super::choice::Knowledge;
use crate::lesson::{Lesson, LessonId};
use crate::progress::ChosenStart;
use crate::puzzle::Game;

/// Lessons for children no older than this are never gone back to, unless the child struggles.
const FIRST_COURSE_AGE: i64 = 7;
/// After this many misses in a lesson, another open one gets a turn.
const PATIENCE: usize = 6;
/// This many facts that will not stick, or a quarter of a lesson's, hold back no later lesson.
const STUBBORN_FACTS: usize = 2;

pub struct Route<'a> {
    known: Knowledge<'a>,
    passed_over: HashSet<&'a LessonId>,
}

impl<'a> Route<'a> {
    pub fn of(known: Knowledge<'a>) -> Self {
        let start = chosen_start(known);
        let mut passed_over = match start {
            Some((_, first)) => before(first, known),
            None => placed_beyond(known),
        };
        for lesson in known.catalogue.course().rev().filter(|lesson| !lesson.is_cross()) {
            let standing = known.standing(lesson);
            // A teacher may send a child back, so what was reached until then opens nothing.
            let reached = match start {
                Some((start, _)) => standing.mastered_on > Some(start.on),
                None => standing.is_mastered() || standing.was_reached_in_format_1(),
            };
            if reached || passed_over.contains(&lesson.id) {
                passed_over.extend(&lesson.after);
            }
        }
        // What the child has since found hard was passed over by mistake.
        passed_over.retain(|id| {
            let standing = known.progress.standing(id);
            let misses = standing.attempts - standing.first_try;
            let is_settled = start.is_some_and(|(start, _)| standing.last_met <= start.after);
            is_settled || !standing.opened || misses < 3 || standing.first_try >= 2 * misses
        });
        Self { known, passed_over }
    }

    pub fn is_passed_over(&self, lesson: &Lesson) -> bool {
        self.passed_over.contains(&lesson.id) && !self.is_done(lesson)
    }

    /// Mastered, or all but a few stubborn facts, which come back by themselves.
    pub fn is_done(&self, lesson: &Lesson) -> bool {
        let standing = self.known.standing(lesson);
        if standing.is_mastered() || !standing.proven {
            return standing.is_mastered();
        }
        let (left, all) = (self.known.facts_left(lesson), lesson.facts().len());
        let is_met = |fact: &_| self.known.progress.facts.record(*fact).answers() > 0;
        // A fact that is always skipped is never met.
        let were_asked = left.iter().all(is_met) || standing.attempts > 2 * all;
        were_asked && left.len() <= STUBBORN_FACTS.max(all / 4)
    }

    /// The lessons whose prerequisites are behind the child, most fitting first. Those that were
    /// passed over wait until the rest is done, and then come from the top down.
    pub fn open(&self) -> Vec<&'a Lesson> {
        let catalogue = self.known.catalogue;
        let is_behind = |id: &LessonId| {
            self.passed_over.contains(id)
                || catalogue.get(id).is_none_or(|lesson| self.is_done(lesson))
        };
        let undone = catalogue.course().filter(|lesson| !self.is_done(lesson));
        let (mut passed_over, mut ahead): (Vec<&Lesson>, Vec<&Lesson>) =
            undone.partition(|lesson| self.passed_over.contains(&lesson.id));
        ahead.retain(|lesson| lesson.after.iter().all(is_behind));
        ahead.sort_by_key(|lesson| {
            let standing = self.known.standing(lesson);
            (standing.attempts - standing.first_try) / PATIENCE
        });
        let oldest = |lesson: &Lesson| lesson.ages.map_or(0, |(_, oldest)| oldest);
        passed_over.retain(|lesson| oldest(lesson) > FIRST_COURSE_AGE);
        passed_over.sort_by_key(|lesson| -oldest(lesson));
        ahead.extend(passed_over);
        ahead
    }
}

/// The next lesson of a game.
pub fn new_ground(known: Knowledge<'_>, game: Game) -> Option<&Lesson> {
    Route::of(known).open().into_iter().find(|lesson| lesson.game() == game)
}

/// A teacher's choice stands until the child takes a placement.
fn chosen_start(known: Knowledge<'_>) -> Option<(&ChosenStart, &Lesson)> {
    let start = known.progress.start.as_ref()?;
    let mut probes = known.catalogue.course().filter_map(|lesson| known.standing(lesson).probe);
    let first = known.catalogue.course().find(|lesson| lesson.id == start.lesson)?;
    probes.all(|probe| probe.number <= start.after).then_some((start, first))
}

fn before<'a>(first: &'a Lesson, known: Knowledge<'a>) -> HashSet<&'a LessonId> {
    let earlier = known.catalogue.course().take_while(|lesson| lesson.id != first.id);
    let passed = earlier.filter(|lesson| !lesson.is_cross() || first.is_cross());
    passed.map(|lesson| &lesson.id).chain(&first.after).collect()
}

/// The lessons before the furthest one that a placement passed. A later placement that fails lower
/// down takes its place. The cross is a game to learn, which no sum can test.
fn placed_beyond(known: Knowledge<'_>) -> HashSet<&LessonId> {
    let (mut failed_at, mut furthest, mut prerequisites) = (0, 0, HashSet::new());
    for (at, lesson) in known.catalogue.course().enumerate() {
        match known.standing(lesson).probe {
            Some(probe) if !probe.passed => failed_at = failed_at.max(probe.number),
            Some(probe) if probe.number > failed_at => {
                prerequisites.extend(&lesson.after);
                furthest = if lesson.game() == Game::Twelve { at } else { furthest };
            }
            _ => {}
        }
    }
    let before = known.catalogue.course().take(furthest).filter(|lesson| !lesson.is_cross());
    before.map(|lesson| &lesson.id).chain(prerequisites).collect()
}
