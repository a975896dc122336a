//! The tutor's usual sitting: about five minutes of homework, then a round, then hands.

use std::collections::VecDeque;

use super::choice::{Choice, Knowledge, Task};
use super::placement::PlacementTest;
use super::round::Round;
use super::route::chosen_start;
use super::sequencer::{Sequencer, next_lesson};
use super::syllabus::has_round;
use super::teaching::is_new;
use crate::progress::{
    Attempt, Facts, MOST_HAND_MILLIS, MOST_QUESTION_MILLIS, Reason, SittingId, Support,
};
use crate::puzzle::{Dice, PuzzleView};

const SITTING_MILLIS: u64 = 300_000;
/// A short sitting has this many fifths of the time, and of the homework.
const SHORT_FIFTHS: u64 = 3;
/// For a round that has no hands after it.
const ROUND_MILLIS: u64 = 220_000;
/// A quarter of the sitting, with something in hand for a question that runs over.
const HANDS_MILLIS: u64 = 82_000;
/// What a lesson gets besides, if its puzzles are rows or plain sums.
const LESSON_MILLIS: u64 = 40_000;
/// No round is begun with less time than this, and no hand with less than the second.
const LEAST_ROUND_MILLIS: u64 = 30_000;
const LEAST_HAND_MILLIS: u64 = 6_000;
/// A sitting goes on a little, by at most the second, rather than leave less than the first of a goal.
const NEAR_GOAL_MILLIS: u64 = 100_000;
const MOST_STRETCH_MILLIS: u64 = 180_000;
/// This much homework is done however long it takes. A sitting stretches a little further rather
/// than leave a scrap.
const LEAST_HOMEWORK: usize = 10;
const SCRAP: usize = 2;

pub struct Daily {
    /// Homework, and then a puzzle that was left.
    pub first: VecDeque<Choice>,
    /// Whether another sitting follows when this one's time is up.
    pub repeats: bool,
    stage: DailyStage,
    puzzles: usize,
    used_millis: u64,
    on_hands_millis: u64,
    answering_millis: u64,
    /// How much of the usual sitting this child has.
    fifths: u64,
}

enum DailyStage {
    Opening,
    /// Any new lesson whose facts the round will ask has been taught.
    Taught,
    Placement(PlacementTest),
    /// With the hands that will follow, whose lesson the child's home has named.
    Round(Round, Sequencer),
    Hands(Sequencer),
}

/// The time that a puzzle counts for. A script that answers at once still comes to an end, and a
/// child who was called away is not sent home for it.
pub fn counted_millis(attempt: &Attempt) -> u64 {
    if attempt.reason.is_question() {
        attempt.millis.clamp(2_000, MOST_QUESTION_MILLIS)
    } else {
        attempt.millis.clamp(12_000, MOST_HAND_MILLIS)
    }
}

fn facts_to_teach(known: Knowledge<'_>) -> Option<Choice> {
    let lesson =
        next_lesson(known).filter(|lesson| lesson.is_on_facts() && is_new(lesson, known))?;
    Some(Choice::new(&lesson.id, Task::Slot(0), Reason::New).teaching())
}

/// Whether Play goes on with a placement that was left.
pub fn is_placing(known: Knowledge<'_>) -> bool {
    known.progress.placed.is_under_way && chosen_start(known).is_none()
}

fn fifths(known: Knowledge<'_>) -> u64 {
    if known.progress.has(Support::ShortSittings) { SHORT_FIFTHS } else { 5 }
}

impl Daily {
    pub fn round_millis(known: Knowledge<'_>) -> u64 {
        ROUND_MILLIS * fifths(known) / 5
    }

    pub fn new(first: VecDeque<Choice>) -> Self {
        Self {
            first,
            repeats: false,
            stage: DailyStage::Opening,
            puzzles: 0,
            used_millis: 0,
            on_hands_millis: 0,
            answering_millis: 0,
            fifths: 5,
        }
    }

    pub fn next(
        &mut self,
        known: Knowledge<'_>,
        sitting: SittingId,
        dice: &mut Dice,
    ) -> Option<Choice> {
        let next = self.next_in_time(known, sitting, dice);
        if next.is_some() || !self.repeats {
            return next;
        }
        *self = Self { repeats: true, ..Self::new(std::mem::take(&mut self.first)) };
        self.next_in_time(known, sitting, dice)
    }

    pub fn note(&mut self, attempt: &Attempt, view: &PuzzleView, facts: &Facts) {
        let millis = counted_millis(attempt);
        self.puzzles += usize::from(!attempt.guided);
        self.used_millis += millis;
        self.answering_millis += attempt.answering_millis();
        if view.is_a_hand() {
            self.on_hands_millis += millis;
        }
        if let (DailyStage::Round(round, _), Reason::Round) = (&mut self.stage, attempt.reason) {
            round.note(attempt, facts, millis);
        }
    }

    /// About how many puzzles will follow the present one.
    pub fn puzzles_to_come(&self) -> usize {
        let usual_millis = if matches!(self.stage, DailyStage::Hands(_)) { 25_000 } else { 12_000 };
        ((self.left_millis() / usual_millis) as usize).max(self.first.len().min(LEAST_HOMEWORK))
    }

    fn left_millis(&self) -> u64 {
        (SITTING_MILLIS * self.fifths / 5).saturating_sub(self.used_millis)
    }

    fn is_near_goal(&self, known: Knowledge<'_>) -> bool {
        let to_go = known.progress.millis_to_go_today.saturating_sub(self.answering_millis);
        (1..=NEAR_GOAL_MILLIS).contains(&to_go)
            && self.used_millis < (SITTING_MILLIS + MOST_STRETCH_MILLIS) * self.fifths / 5
    }

    fn hands_owed_millis(&self) -> u64 {
        (HANDS_MILLIS * self.fifths / 5).saturating_sub(self.on_hands_millis)
    }

    fn next_in_time(
        &mut self,
        known: Knowledge<'_>,
        sitting: SittingId,
        dice: &mut Dice,
    ) -> Option<Choice> {
        self.fifths = fifths(known);
        if !self.first.is_empty() {
            let goes_on = self.puzzles < LEAST_HOMEWORK * self.fifths as usize / 5
                || self.first.len() <= SCRAP
                || self.left_millis() > 0;
            return if goes_on { self.first.pop_front() } else { None };
        }
        let left_millis = self.left_millis();
        loop {
            self.stage = match &mut self.stage {
                DailyStage::Opening if left_millis < LEAST_ROUND_MILLIS => {
                    return None;
                }
                DailyStage::Opening if is_placing(known) => {
                    DailyStage::Placement(PlacementTest::for_age(None, &known.progress.placed))
                }
                DailyStage::Opening if !has_round(known) => {
                    DailyStage::Hands(Sequencer::starting_with(next_lesson(known)))
                }
                DailyStage::Opening => {
                    self.stage = DailyStage::Taught;
                    match facts_to_teach(known) {
                        Some(teaching) => return Some(teaching),
                        None => continue,
                    }
                }
                DailyStage::Taught => self.round(known, sitting),
                DailyStage::Placement(placement) => return placement.next(known, dice),
                DailyStage::Round(round, sequencer) => match round.next(known, dice) {
                    Some(choice) => return Some(choice),
                    None => {
                        sequencer.is_learning_facts = round.was_long();
                        DailyStage::Hands(std::mem::take(sequencer))
                    }
                },
                DailyStage::Hands(_) => return self.hand(known, sitting, dice),
            };
        }
    }

    fn round(&self, known: Knowledge<'_>, sitting: SittingId) -> DailyStage {
        let lesson = next_lesson(known);
        let has_hands = lesson.is_none_or(|lesson| lesson.is_on_facts() || lesson.is_all_hands());
        let for_later = self.hands_owed_millis() + if has_hands { 0 } else { LESSON_MILLIS };
        let limit = self.left_millis().saturating_sub(for_later).max(LEAST_ROUND_MILLIS);
        DailyStage::Round(Round::new(sitting, Some(limit)), Sequencer::starting_with(lesson))
    }

    fn hand(
        &mut self,
        known: Knowledge<'_>,
        sitting: SittingId,
        dice: &mut Dice,
    ) -> Option<Choice> {
        let left = self.left_millis();
        let owed = self.hands_owed_millis();
        let is_short_of_hands = 4 * self.on_hands_millis < self.used_millis;
        let is_near_goal = self.is_near_goal(known);
        let DailyStage::Hands(sequencer) = &mut self.stage else { return None };
        let must_make_up = sequencer.is_learning_facts && is_short_of_hands;
        if left < LEAST_HAND_MILLIS
            && !must_make_up
            && !is_near_goal
            && !sequencer.has_promise_to_keep()
        {
            return None;
        }
        let must_be_a_hand = sequencer.is_learning_facts && left < owed + LEAST_HAND_MILLIS;
        sequencer.next(known, sitting, must_be_a_hand, dice)
    }
}
