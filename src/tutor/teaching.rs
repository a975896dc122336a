//! When a lesson is taught, and with which puzzles: one to watch, and one to do together.

use rand::RngExt;

use super::choice::{Choice, Knowledge, Task};
use super::event::WorkedExample;
use crate::explain::{Approach, Picture};
use crate::lesson::Lesson;
use crate::progress::{Reason, Support};
use crate::puzzle::{Aim, Dealer, Dealt, Dice, PuzzleView, Solution, Spec, Walkthrough};

/// Neither the easiest, which shows no method, nor the hardest.
const EXAMPLE_LEVEL: f64 = 0.7;
const TOGETHER_LEVEL: f64 = 0.4;
/// Tries at a sum that has not been met. A narrow lesson may have none.
const DEALS: usize = 12;

pub struct Instructor {
    /// A script that answers a lesson's written-out puzzles has to get just those.
    pub is_attended: bool,
    /// More than one in a sitting would leave a stuck child little to get right.
    pub has_taught_again: bool,
}

pub struct Teaching {
    pub example: WorkedExample,
    pub together: Dealt,
    /// How many times the lesson has been taught before.
    pub way: usize,
}

pub fn approach_in(lesson: &Lesson, known: Knowledge<'_>) -> Approach {
    Approach { method: lesson.method, known: known.progress.facts.shown() }
}

/// A child who has shown the lesson's facts elsewhere goes straight on.
pub fn is_new(lesson: &Lesson, known: Knowledge<'_>) -> bool {
    let standing = known.standing(lesson);
    !standing.opened && !standing.proven
}

/// The picture beside a puzzle that is done alone, and how far it has faded.
pub fn picture_for(
    view: &PuzzleView,
    lesson: &Lesson,
    reason: Reason,
    known: Knowledge<'_>,
) -> Option<(Picture, u8)> {
    let standing = known.standing(lesson);
    let fade = match reason {
        Reason::Check | Reason::Placement => return None,
        _ if known.progress.has(Support::Pictures) => 0,
        _ if reason.is_a_lessons_own() && (!standing.proven || standing.is_stuck()) => {
            standing.fade()?
        }
        _ => return None,
    };
    Some((view.picture(lesson.method)?, fade))
}

/// The same for a sum that is turned round or undone: 7 × 8, 8 × 7 and 56 ÷ 7.
fn numbers_in(view: &PuzzleView) -> Option<Vec<i64>> {
    let equation = Solution::equation_of(view)?;
    let steps = equation.steps().iter();
    let mut numbers: Vec<i64> = steps.flat_map(|step| [step.a, step.b, step.makes]).collect();
    numbers.sort_unstable();
    Some(numbers)
}

impl Instructor {
    pub fn should_teach(&self, lesson: &Lesson, choice: &Choice, known: Knowledge<'_>) -> bool {
        let Task::Slot(slot) = choice.task else { return false };
        let is_stuck = known.standing(lesson).is_stuck() && !self.has_taught_again;
        matches!(choice.reason, Reason::New | Reason::Chosen | Reason::Assigned | Reason::Review)
            && (is_new(lesson, known) || is_stuck)
            && (self.is_attended || lesson.together.is_some() || !lesson.spec(slot).is_fixed())
    }

    /// `None` if nothing like the lesson's puzzle at this place can be dealt.
    pub fn teach(
        &mut self,
        lesson: &Lesson,
        slot: usize,
        known: Knowledge<'_>,
        dice: &mut Dice,
    ) -> Option<Teaching> {
        let standing = known.standing(lesson);
        self.has_taught_again |= standing.opened;
        let mut dealer = Dealer::new(dice.random());
        let mut like = lesson.spec(slot).clone();
        // These must not give away an answer that the child is about to be asked for.
        let mut met = Vec::new();
        for written in lesson.every_spec().filter(|spec| spec.is_fixed()) {
            let view = dealer.deal(written, &[], Aim::at(0.0))?.view();
            if written == lesson.spec(slot) {
                like = Spec::like(&view);
            }
            met.extend(numbers_in(&view));
        }
        like.no_play = false;
        let mut deal = |own: &Option<Spec>, level| {
            let own = own.as_ref().filter(|_| standing.taught == 0);
            let spec = own.unwrap_or(&like);
            let mut dealt = dealer.deal_with_ticket(spec, &[], Aim::at(level))?;
            for _ in 1..DEALS {
                if spec.is_fixed()
                    || numbers_in(&dealt.puzzle.view()).is_none_or(|it| !met.contains(&it))
                {
                    break;
                }
                dealt = dealer.deal_with_ticket(spec, &[], Aim::at(level))?;
            }
            met.extend(numbers_in(&dealt.puzzle.view()));
            Some(dealt)
        };
        let mut watched = deal(&lesson.watch, EXAMPLE_LEVEL)?.puzzle;
        let mut together = deal(&lesson.together, TOGETHER_LEVEL)?;
        let approach = approach_in(lesson, known);
        watched.teach_from(approach);
        together.puzzle.teach_from(approach);
        let example = WorkedExample {
            view: watched.view(),
            prompt: watched.prompt(),
            is_again: standing.opened,
            steps: Walkthrough::shown(watched, approach, standing.taught),
        };
        Some(Teaching { example, together, way: standing.taught })
    }
}
