//! One puzzle from deal to outcome: tries, hints and time.

use super::Event;
use crate::progress::{Effort, Moment, Outcome, Try};
use crate::puzzle::{
    Climb, Dealt, Fact, FactMarks, Hint, Judgement, Puzzle, Reply, Solution, Ticket, View,
};

const HINT_OFFERED_AFTER: u32 = 2;
const SHOWN_AFTER: u32 = 4;
/// A longer wait for one line is taken to be time away from the keyboard.
const IDLE_CAP_MILLIS: i64 = 120_000;
const TRIES_KEPT: usize = 60;

pub struct Attempting {
    pub puzzle: Box<dyn Puzzle>,
    pub ticket: Ticket,
    pub dealt: View,
    /// The fact that the puzzle asks for, if it asks for nothing else.
    pub lone_fact: Option<Fact>,
    pub effort: Effort,
    pub points: u8,
    climb: Climb,
    last_line_at: Moment,
}

impl Attempting {
    pub fn new(Dealt { puzzle, ticket }: Dealt, effort: Effort, now: Moment) -> Self {
        let dealt = puzzle.view();
        let one_step = Solution::sum_set_by(&dealt).filter(|sum| sum.steps().len() == 1);
        let lone_fact = one_step.and_then(|sum| Fact::in_steps_of(&sum).pop());
        Self {
            puzzle,
            ticket,
            dealt,
            lone_fact,
            effort,
            points: 0,
            climb: Climb::default(),
            last_line_at: now,
        }
    }

    pub fn pass_time(&mut self, now: Moment) {
        let waited = (now - self.last_line_at).num_milliseconds().clamp(0, IDLE_CAP_MILLIS);
        self.effort.millis = self.effort.millis.saturating_add(waited as u64);
        self.last_line_at = now;
    }

    pub fn ask(&self, changed: bool) -> Event {
        Event::Ask {
            what: self.puzzle.wanted(),
            asking: self.puzzle.asking(),
            view: self.puzzle.view(),
            changed,
        }
    }

    pub fn hint(&mut self) -> Hint {
        let hint = self.climb.next(|| self.puzzle.ladder());
        self.climb.ladder().into_iter().for_each(|ladder| self.puzzle.follow(ladder, hint.rung));
        self.effort.hints = self.effort.hints.saturating_add(1);
        self.effort.answer_seen |= hint.answer.is_some();
        let helped = self.lone_fact.into_iter().collect();
        self.effort.facts.add_new(&FactMarks { helped, ..FactMarks::default() });
        hint
    }

    /// The whole answer worked, for a puzzle that ends unsolved.
    pub fn whole_answer(&mut self) -> Hint {
        self.climb.top(|| self.puzzle.ladder())
    }

    /// Judges a line. Gives the outcome if that ends the puzzle.
    pub fn answer(&mut self, typed: &str, events: &mut Vec<Event>) -> Option<Outcome> {
        let verdict = match self.puzzle.answer(typed) {
            Reply::Verdict(verdict) => verdict,
            Reply::GoOn(step) => {
                self.keep(Try::new(typed, None), &step.facts);
                events.extend(step.note.is_some().then_some(Event::Note(step)));
                events.push(self.ask(false));
                return None;
            }
        };
        let mistake = verdict.fault().is_some_and(|fault| fault.costs_a_try());
        if mistake || verdict.is_correct() {
            self.keep(Try::new(typed, Some(&verdict)), &verdict.facts);
        }
        self.effort.wrong_tries = self.effort.wrong_tries.saturating_add(mistake.into());
        let outcome = match verdict.judgement {
            Judgement::Right { points } => {
                self.points = points;
                Some(if self.effort.is_unaided() { Outcome::FirstTry } else { Outcome::Solved })
            }
            _ => (mistake && self.effort.wrong_tries >= SHOWN_AFTER).then_some(Outcome::Shown),
        };
        let changed = verdict.judgement == Judgement::RightSoFar;
        if changed {
            self.climb = Climb::default();
        }
        let offer_hint =
            mistake && outcome.is_none() && self.effort.wrong_tries >= HINT_OFFERED_AFTER;
        events.push(Event::Verdict { verdict, typed: typed.to_owned(), offer_hint });
        events.extend(outcome.is_none().then(|| self.ask(changed)));
        outcome
    }

    fn keep(&mut self, tried: Try, marks: &FactMarks) {
        let effort = &mut self.effort;
        // After a hint, or a slip that has been explained, a right answer is not right first time.
        let right = if effort.is_unaided() { marks.right.clone() } else { Vec::new() };
        effort.facts.add_new(&FactMarks { right, ..marks.clone() });
        // True steps cost nothing and could go on for ever, so only the latest stay.
        if effort.tries.len() >= TRIES_KEPT
            && let Some(oldest) = effort.tries.iter().position(|kept| kept.fault.is_none())
        {
            effort.tries.remove(oldest);
        }
        effort.tries.push(tried);
    }
}
