//! Chooses the next lesson of the course, and how the next puzzle should suit the child.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::plan::{Choice, Knowledge};
use crate::lesson::{Lesson, LessonId};
use crate::progress::{Progress, Reason};
use crate::puzzle::{Dice, Fact, Game};

/// The first-try rate to aim at. Below the first the hands get easier; above the second, harder.
const AIM: (f64, f64) = (0.75, 0.85);
const MISSES_BEFORE_STEPPING_BACK: u32 = 3;
/// Reviews in a row before new ground gets a turn, so that a long holiday does not bury a child.
const REVIEWS_IN_A_ROW: usize = 6;
/// After this many puzzles without mastery, another open lesson gets a turn.
const PATIENCE: usize = 20;

#[derive(Default)]
pub struct Sequencer {
    block: Option<Block>,
    reviews_in_a_row: usize,
    reviewed: HashSet<LessonId>,
}

/// A few puzzles in a row from one lesson.
struct Block {
    lesson: LessonId,
    reason: Reason,
    left: usize,
}

impl Sequencer {
    pub fn next(&mut self, known: Knowledge<'_>, dice: &mut Dice) -> Option<Choice> {
        let progress = known.progress;
        let goes_on = |block: &Block| match block.reason {
            _ if block.left == 0 => false,
            Reason::New if progress.standing(&block.lesson).is_mastered() => false,
            Reason::StepBack => true,
            _ => {
                progress.misses_in_a_row < MISSES_BEFORE_STEPPING_BACK
                    || self.step_back(known).is_none()
            }
        };
        if !self.block.as_ref().is_some_and(goes_on) {
            let (lesson, reason, left) = self.choose(known, dice)?;
            self.block = Some(Block { lesson: lesson.id.clone(), reason, left });
        }
        let block = self.block.as_mut()?;
        block.left -= 1;
        let lesson = known.catalogue.get(&block.lesson)?;
        let slots = lesson.slots();
        let slot = match block.reason {
            // The nearer to mastery, the later in the lesson: a quick child still meets its end.
            Reason::New => {
                let along = progress.standing(&lesson.id).nearness() + dice.random_range(0.0..0.2);
                (along * slots as f64) as usize
            }
            Reason::StepBack => dice.random_range(0..slots.div_ceil(2)),
            _ => dice.random_range(slots / 2..slots),
        };
        Some(Choice::new(&lesson.id, slot.min(slots - 1), block.reason))
    }

    fn choose<'a>(
        &mut self,
        known: Knowledge<'a>,
        dice: &mut Dice,
    ) -> Option<(&'a Lesson, Reason, usize)> {
        let progress = known.progress;
        let struggling = progress.misses_in_a_row >= MISSES_BEFORE_STEPPING_BACK
            || (self.block.is_some() && progress.recent_success < AIM.0 - 0.1);
        if let Some(easier) = self.step_back(known).filter(|_| struggling) {
            return Some((easier, Reason::StepBack, 3));
        }
        if let Some(due) =
            self.due_review(known).filter(|_| self.reviews_in_a_row < REVIEWS_IN_A_ROW)
        {
            self.reviews_in_a_row += 1;
            self.reviewed.insert(due.id.clone());
            return Some((due, Reason::Review, 1));
        }
        self.reviews_in_a_row = 0;
        let game = last_lesson(known).map_or(Game::Twelve, |last| last.game().other());
        let new = new_ground(known, game);
        let for_weak_facts =
            game == Game::Twelve && dice.random_bool(if new.is_some() { 0.25 } else { 0.75 });
        if let Some(lesson) =
            with_weak_facts(known, dice).filter(|_| for_weak_facts && !needs_ease(progress))
        {
            return Some((lesson, Reason::WeakFacts, 4));
        }
        let elsewhere = new_ground(known, game.other());
        let mastered =
            known.catalogue.course().filter(|lesson| progress.standing(&lesson.id).is_mastered());
        let stalest = mastered
            .filter(|lesson| lesson.game() == game)
            .min_by_key(|lesson| progress.standing(&lesson.id).last_met);
        new.map(|lesson| (lesson, Reason::New, 5))
            .or(stalest
                .map(|lesson| (lesson, Reason::Harder, if elsewhere.is_some() { 2 } else { 3 })))
            .or(elsewhere.map(|lesson| (lesson, Reason::New, 5)))
    }

    /// A prerequisite of the lesson just practised, unless that was already a step back.
    fn step_back<'a>(&self, known: Knowledge<'a>) -> Option<&'a Lesson> {
        if self.block.as_ref().is_some_and(|block| block.reason == Reason::StepBack) {
            return None;
        }
        let earlier = last_lesson(known)?.after.iter().filter_map(|id| known.catalogue.get(id));
        earlier.min_by_key(|lesson| known.progress.standing(&lesson.id).last_met)
    }

    /// The longest overdue, and among those the latest in the course.
    fn due_review<'a>(&self, known: Knowledge<'a>) -> Option<&'a Lesson> {
        let due_on = |lesson: &&Lesson| known.progress.standing(&lesson.id).review_due;
        let lessons = known
            .catalogue
            .lessons()
            .iter()
            .rev()
            .filter(|lesson| !self.reviewed.contains(&lesson.id));
        lessons
            .filter(|lesson| due_on(lesson).is_some_and(|due| due <= known.today))
            .min_by_key(due_on)
    }
}

fn last_lesson(known: Knowledge<'_>) -> Option<&Lesson> {
    known.catalogue.get(known.progress.last_lesson.as_ref()?)
}

/// The next lesson of a game whose prerequisites are met. Lessons that the placement passed over
/// wait until the rest is done.
pub fn new_ground(known: Knowledge<'_>, game: Game) -> Option<&Lesson> {
    let standing = |id: &LessonId| known.progress.standing(id);
    let mut passed_over: HashSet<&LessonId> = HashSet::new();
    for lesson in known.catalogue.course().rev() {
        if standing(&lesson.id).placed || passed_over.contains(&lesson.id) {
            passed_over.extend(&lesson.after);
        }
    }
    let is_met = |id: &LessonId| standing(id).is_mastered() || passed_over.contains(id);
    let open = known.catalogue.course().filter(|lesson| {
        lesson.game() == game
            && !standing(&lesson.id).is_mastered()
            && lesson.after.iter().all(is_met)
    });
    open.min_by_key(|lesson| {
        standing(&lesson.id).attempts / PATIENCE + 2 * usize::from(passed_over.contains(&lesson.id))
    })
}

/// A mastered times-table lesson with room for one of the weakest facts.
fn with_weak_facts<'a>(known: Knowledge<'a>, dice: &mut Dice) -> Option<&'a Lesson> {
    let fact = *known.progress.facts.weak().chunks(3).next()?.choose(dice)?;
    let has_room = |lesson: &&Lesson| {
        let last = lesson.spec(lesson.slots() - 1);
        known.progress.standing(&lesson.id).is_mastered()
            && !last.tables.is_empty()
            && last.has_room_for(fact)
    };
    known
        .catalogue
        .course()
        .filter(has_room)
        .min_by_key(|lesson| known.progress.standing(&lesson.id).last_met)
}

/// Whether the next hand should be the easiest to be had.
pub fn needs_ease(progress: &Progress) -> bool {
    progress.misses_in_a_row >= 2 || progress.recent_success < AIM.0 - 0.05
}

/// From 0 to 1: later in a lesson is harder, and so is everything when the child is sailing.
pub fn level(progress: &Progress, choice: &Choice, slots: usize) -> f64 {
    let along = (choice.slot as f64 + 0.5) / slots as f64;
    match choice.reason {
        Reason::Harder => 1.0,
        Reason::StepBack => 0.0,
        _ if progress.recent_success < AIM.0 => along / 2.0,
        Reason::Chosen | Reason::Assigned => along,
        _ if progress.recent_success > AIM.1 => along + 0.2,
        _ => along,
    }
}

/// The weak facts to build the next hand around, most wanted first. Often none, for variety.
pub fn facts_to_meet(progress: &Progress, choice: &Choice, dice: &mut Dice) -> Vec<Fact> {
    let chance = match choice.reason {
        Reason::StepBack | Reason::Placement => 0.0,
        _ if progress.misses_in_a_row >= 2 => 0.0,
        _ if needs_ease(progress) => 0.1,
        Reason::WeakFacts => 0.7,
        _ => 0.5,
    };
    if !dice.random_bool(chance) {
        return Vec::new();
    }
    // The weaker the fact, the likelier it is to come first.
    let keyed = progress
        .facts
        .weak()
        .into_iter()
        .map(|fact| (dice.random::<f64>() * (0.85 - progress.facts.strength(fact)), fact));
    let mut keyed: Vec<(f64, Fact)> = keyed.collect();
    keyed.sort_by(|a, b| b.0.total_cmp(&a.0));
    keyed.into_iter().map(|(_, fact)| fact).collect()
}
