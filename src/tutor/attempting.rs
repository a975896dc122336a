//! One puzzle from deal to outcome: tries, hints and time.

use super::Event;
use super::guide::Guide;
use crate::explain::{self, StepSum};
use crate::progress::{Effort, Moment, Outcome, Try};
use crate::puzzle::{
    Climb, Dealt, Fact, FactMarks, Hint, Judgement, Puzzle, PuzzleReply, PuzzleView, Solution,
    Ticket, Verdict, WrongSum,
};
use crate::text::{Message, msg};
use crate::typed::{Word, is_phrase};

const HINT_OFFERED_AFTER: u32 = 2;
const SHOWN_AFTER: u32 = 4;
/// A longer wait for one line is taken to be time away from the keyboard.
const IDLE_CAP_MILLIS: i64 = 120_000;
const TRIES_KEPT: usize = 60;

/// How a line is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// A wrong try is explained, and the child tries again.
    Puzzle,
    /// A miss is shown the answer and a way to it, and so is a right answer that took longer than this.
    Question { slow_after_millis: Option<u64> },
    /// One line, and no reply.
    Check { millis: u64 },
}

pub struct Attempting {
    pub puzzle: Box<dyn Puzzle>,
    pub ticket: Ticket,
    pub dealt: PuzzleView,
    /// The fact that the puzzle asks for, if it asks for nothing else.
    pub lone_fact: Option<Fact>,
    pub effort: Effort,
    pub points: u8,
    /// For a puzzle that is done together.
    pub guide: Option<Guide>,
    manner: Manner,
    climb: Climb,
    last_line_at: Moment,
}

impl Attempting {
    pub fn new(
        Dealt { puzzle, ticket }: Dealt,
        effort: Effort,
        manner: Manner,
        now: Moment,
    ) -> Self {
        let dealt = puzzle.view();
        Self {
            puzzle,
            ticket,
            lone_fact: Solution::lone_fact(&dealt),
            dealt,
            effort,
            points: 0,
            guide: None,
            manner,
            climb: Climb::default(),
            last_line_at: now,
        }
    }

    /// A front end may say that the child had less of the time, and never more.
    pub fn pass_time(&mut self, now: Moment, thinking_millis: Option<u64>) {
        let waited = (now - self.last_line_at).num_milliseconds().clamp(0, IDLE_CAP_MILLIS) as u64;
        if thinking_millis.is_some() || self.effort.thinking_millis.is_some() {
            let thought = thinking_millis.map_or(waited, |millis| millis.min(waited));
            self.effort.thinking_millis = Some(self.thinking_millis().saturating_add(thought));
        }
        self.effort.millis = self.effort.millis.saturating_add(waited);
        self.last_line_at = now;
    }

    pub fn thinking_millis(&self) -> u64 {
        self.effort.thinking_millis.unwrap_or(self.effort.millis)
    }

    pub fn ask(&self, changed: bool) -> Event {
        let is_to_be_copied = self.manner != Manner::Puzzle && self.effort.answer_seen;
        Event::Ask {
            what: self.puzzle.wanted(),
            asking: self
                .guided_step()
                .cloned()
                .or_else(|| self.puzzle.asking().map(StepSum::from))
                .filter(|_| !is_to_be_copied),
            view: self.puzzle.view(),
            changed,
        }
    }

    fn guided_step(&self) -> Option<&StepSum> {
        self.guide.as_ref()?.asking()
    }

    /// Takes a line. Gives the outcome if that ends the puzzle.
    pub fn hear(&mut self, line: &str, events: &mut Vec<Event>) -> Option<Outcome> {
        let outcome = if let Manner::Check { millis } = self.manner {
            self.mark(line, millis)
        } else if is_phrase(line, Word::Hint) {
            events.extend([Event::Hint(self.hint()), self.ask(false)]);
            return None;
        } else if is_phrase(line, Word::Skip) {
            Outcome::Skipped
        } else {
            self.answer(line, events)?
        };
        if outcome == Outcome::Skipped && self.manner != Manner::Puzzle && self.effort.is_unaided()
        {
            self.effort.facts.skipped = self.lone_fact.into_iter().collect();
        }
        Some(outcome)
    }

    /// What the child is told of a puzzle that ends unsolved.
    pub fn working(&mut self, outcome: Outcome) -> Option<Message> {
        match (self.manner, outcome) {
            (Manner::Check { .. }, _) => None,
            (_, Outcome::Shown) => Some(self.climb.top(|| self.puzzle.ladder()).message),
            (Manner::Question { .. }, Outcome::Skipped) => Some(self.puzzle.told()?.message),
            _ => None,
        }
    }

    fn hint(&mut self) -> Hint {
        let hint = self.climb.next(|| match &self.guide {
            Some(guide) => guide.hints(self.puzzle.ladder()),
            None => self.puzzle.ladder(),
        });
        if let Some(guide) = self.guide.as_mut().filter(|_| hint.answer.is_some()) {
            guide.stand_back();
        }
        if let Some(ladder) = self.climb.ladder().filter(|_| self.guided_step().is_none()) {
            self.puzzle.follow(ladder, hint.rung);
        }
        self.effort.hints = self.effort.hints.saturating_add(1);
        self.effort.answer_seen |= hint.answer.is_some();
        let helped = self.lone_fact.into_iter().collect();
        self.effort.facts.add_new(&FactMarks { helped, ..FactMarks::default() });
        hint
    }

    /// A number that is wrong when the time runs out may be only half keyed, so it is no mistake.
    fn mark(&mut self, typed: &str, allowed_millis: u64) -> Outcome {
        let PuzzleReply::Verdict(verdict) = self.puzzle.answer(typed) else {
            return Outcome::Skipped;
        };
        let is_mistake = verdict.fault().is_some_and(|fault| fault.costs_a_try());
        let outcome = if verdict.is_correct() {
            Outcome::FirstTry
        } else if is_mistake && self.thinking_millis() < allowed_millis {
            Outcome::Shown
        } else {
            return Outcome::Skipped;
        };
        self.keep(Try::new(typed, Some(&verdict)), &verdict.facts);
        outcome
    }

    /// The guide's, if the line is for its step, and else the puzzle's.
    fn reply_to(&mut self, typed: &str) -> PuzzleReply {
        let Some(guide) = &mut self.guide else { return self.puzzle.answer(typed) };
        let step = guide.asking().cloned();
        let reply = guide.hear(typed, &self.puzzle.view()).unwrap_or_else(|| {
            let mut reply = self.puzzle.answer(typed);
            match &mut reply {
                PuzzleReply::Verdict(verdict) if verdict.judgement == Judgement::RightSoFar => {
                    *guide = guide.again(&*self.puzzle);
                    verdict.message =
                        verdict.message.clone().then(guide.first_words.message.clone());
                }
                PuzzleReply::Verdict(verdict)
                    if verdict.fault().is_some_and(|it| !it.costs_a_try()) => {}
                _ => guide.stand_back(),
            }
            reply
        });
        if guide.asking() != step.as_ref() {
            self.climb = Climb::default();
        }
        reply
    }

    fn answer(&mut self, typed: &str, events: &mut Vec<Event>) -> Option<Outcome> {
        let mut verdict = match self.reply_to(typed) {
            PuzzleReply::Verdict(verdict) => verdict,
            PuzzleReply::GoOn(step) => {
                self.keep(Try::new(typed, None), &step.facts);
                if step.note.is_some() {
                    events.push(Event::Note(step));
                }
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
        if let Manner::Question { slow_after_millis } = self.manner {
            let is_slow = slow_after_millis.is_some_and(|millis| self.thinking_millis() > millis);
            if (mistake && outcome.is_none()) || (is_slow && outcome == Some(Outcome::FirstTry)) {
                self.show_the_way(&mut verdict);
            }
        }
        let changed = verdict.judgement == Judgement::RightSoFar;
        if changed {
            self.climb = Climb::default();
        }
        let offer_hint = mistake
            && outcome.is_none()
            && verdict.answer.is_none()
            && self.effort.wrong_tries >= HINT_OFFERED_AFTER;
        events.push(Event::Verdict { verdict, typed: typed.to_owned(), offer_hint });
        if outcome.is_none() {
            events.push(self.ask(changed));
        }
        outcome
    }

    fn show_the_way(&mut self, verdict: &mut Verdict) {
        let (Some(way), Some(solution)) = (self.puzzle.told(), Solution::of(&self.dealt)) else {
            return;
        };
        verdict.message = if verdict.is_correct() {
            msg!("round-a-way").then(way.message)
        } else {
            self.effort.answer_seen = true;
            let why = match &verdict.wrong_sum {
                Some(WrongSum { sum: Some(sum), said, .. }) => explain::slip::in_brief(sum, *said),
                _ => verdict.message.clone(),
            };
            Message::joined([why, way.message, msg!("round-now-you")])
        };
        verdict.picture = way.picture;
        verdict.answer = Some(solution.line());
    }

    fn keep(&mut self, tried: Try, marks: &FactMarks) {
        let effort = &mut self.effort;
        // After a hint, or a slip that has been explained, a right answer is not right first time.
        let right = if effort.is_unaided() { marks.right.clone() } else { Vec::new() };
        effort.facts.add_new(&FactMarks { right, ..marks.clone() });
        // True steps cost nothing and could go on for ever, so only the latest stay.
        if effort.tries.len() >= TRIES_KEPT
            && let Some(oldest) = effort.tries.iter().position(|earlier| earlier.fault.is_none())
        {
            effort.tries.remove(oldest);
        }
        effort.tries.push(tried);
    }
}
