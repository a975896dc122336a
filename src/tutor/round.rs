//! One puzzle from deal to outcome: tries, hints and time.

use super::{Event, Hint};
use crate::progress::{Moment, Outcome, Try};
use crate::puzzle::{FactMarks, Judgement, Ladder, Puzzle, Reply, Verdict, View};
use crate::text::Message;

const HINT_OFFERED_AFTER: u32 = 2;
const SHOWN_AFTER: u32 = 4;
/// A longer wait for one line is taken to be time away from the keyboard.
const IDLE_CAP_MILLIS: i64 = 120_000;

pub struct Round {
    pub puzzle: Box<dyn Puzzle>,
    pub dealt: View,
    pub tries: Vec<Try>,
    pub hints: u32,
    pub facts: FactMarks,
    pub millis: u64,
    pub points: u8,
    wrong_tries: u32,
    /// The ladder being climbed, and the rung reached.
    ladder: Option<(Ladder, usize)>,
    last_line_at: Moment,
}

impl Round {
    pub fn new(puzzle: Box<dyn Puzzle>, now: Moment) -> Self {
        Self {
            dealt: puzzle.view(),
            puzzle,
            tries: Vec::new(),
            hints: 0,
            facts: FactMarks::default(),
            millis: 0,
            points: 0,
            wrong_tries: 0,
            ladder: None,
            last_line_at: now,
        }
    }

    pub fn pass_time(&mut self, now: Moment) {
        self.millis +=
            (now - self.last_line_at).num_milliseconds().clamp(0, IDLE_CAP_MILLIS) as u64;
        self.last_line_at = now;
    }

    pub fn ask(&self, changed: bool) -> Event {
        Event::Ask { what: self.puzzle.wanted(), view: self.puzzle.view(), changed }
    }

    /// Until cards have been named, the ladder can still turn toward the child's latest try.
    fn climb(&mut self) -> (Ladder, usize) {
        match self.ladder.take() {
            Some((ladder, rung @ 2..)) => (ladder, (rung + 1).min(4)),
            lower => (self.puzzle.ladder(), 1 + usize::from(lower.is_some())),
        }
    }

    pub fn hint(&mut self) -> Hint {
        let (ladder, rung) = self.climb();
        self.hints += 1;
        self.puzzle.follow(&ladder);
        let hint = Hint::on(&ladder, rung);
        self.ladder = Some((ladder, rung));
        hint
    }

    /// The whole answer worked, for a puzzle that ends unsolved.
    pub fn working(&mut self) -> Message {
        let [.., whole] = self.climb().0.rungs;
        whole
    }

    /// Judges a line. Gives the outcome if that ends the puzzle.
    pub fn answer(&mut self, typed: &str, events: &mut Vec<Event>) -> Option<Outcome> {
        let verdict = match self.puzzle.answer(typed) {
            Reply::Verdict(verdict) => verdict,
            Reply::GoOn(note) => {
                self.keep(Try::new(typed, None));
                events.extend(note.map(Event::Note).into_iter().chain([self.ask(false)]));
                return None;
            }
        };
        let mistake = verdict.fault().is_some_and(|fault| fault.costs_a_try());
        self.wrong_tries += u32::from(mistake);
        if mistake || verdict.is_correct() {
            self.note(typed, &verdict);
        }
        let outcome = match verdict.judgement {
            Judgement::Right { points } => {
                self.points = points;
                Some(if self.wrong_tries + self.hints == 0 {
                    Outcome::FirstTry
                } else {
                    Outcome::Solved
                })
            }
            _ => (self.wrong_tries == SHOWN_AFTER).then_some(Outcome::Shown),
        };
        let changed = verdict.judgement == Judgement::RightSoFar;
        if changed {
            self.ladder = None;
        }
        let offer_hint = mistake && outcome.is_none() && self.wrong_tries >= HINT_OFFERED_AFTER;
        events.push(Event::Verdict { verdict, typed: typed.to_owned(), offer_hint });
        events.extend(outcome.is_none().then(|| self.ask(changed)));
        outcome
    }

    fn note(&mut self, typed: &str, verdict: &Verdict) {
        self.keep(Try::new(typed, Some(verdict)));
        let mut marks = verdict.facts.clone();
        if self.hints > 0 {
            marks.right.clear();
        }
        self.facts.add_new(&marks);
    }

    /// Lines without a total cost nothing and could go on for ever, so only the latest few stay.
    fn keep(&mut self, tried: Try) {
        if self.tries.len() >= 60
            && let Some(oldest) = self.tries.iter().position(|kept| kept.fault.is_none())
        {
            self.tries.remove(oldest);
        }
        self.tries.push(tried);
    }
}

impl Hint {
    /// A rung from 1 to 4.
    pub fn on(ladder: &Ladder, rung: usize) -> Self {
        Self {
            rung,
            message: ladder.rungs[rung - 1].clone(),
            cards: (rung >= 2).then(|| ladder.cards.clone()),
            answer: (rung == 4).then(|| ladder.answer.clone()),
        }
    }
}
