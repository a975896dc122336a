//! A simulated learner, who sees only what a child would and types lines into real sittings. The
//! demo's class and the tutor's own tests are made of these.

mod child;

use std::sync::Arc;

use chrono::TimeDelta;
use rand::RngExt;

pub use child::SimulatedChild;

use super::{Event, Plan, Sitting};
use crate::lesson::Catalogue;
use crate::progress::{Attempt, Ids, Moment, Progress};
use crate::puzzle::{Dice, PuzzleView, Wanted};
use crate::text::Language;

/// Lines typed at one puzzle before a simulated learner gives up on it.
const PATIENCE: usize = 30;

/// What a learner has in front of them when a line is wanted.
pub struct Situation<'a> {
    pub view: &'a PuzzleView,
    pub what: Wanted,
    /// Lines typed at this puzzle so far, and how many of them were refused.
    pub typed: usize,
    pub refused: usize,
    /// The answer, if the last hint or verdict gave it.
    pub hinted: Option<String>,
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests' learner forgets"))]
    pub now: Moment,
}

/// A way of answering.
pub trait Answerer {
    fn reply(&mut self, turn: &Situation<'_>, dice: &mut Dice) -> String;

    /// How long the last reply took.
    fn seconds(&self) -> i64 {
        4
    }
}

pub struct SimulatedLearner {
    pub progress: Progress,
    pub attempts: Vec<Attempt>,
    pub now: Moment,
    pub dice: Dice,
    catalogue: Arc<Catalogue>,
    ids: Ids,
}

impl SimulatedLearner {
    pub fn new(catalogue: Arc<Catalogue>, now: Moment, dice: Dice, ids: Ids) -> Self {
        Self { progress: Progress::default(), attempts: Vec::new(), now, dice, catalogue, ids }
    }

    /// One sitting. `watch` sees each event.
    pub fn sit(&mut self, answerer: &mut dyn Answerer, plan: Plan, watch: &mut dyn FnMut(&Event)) {
        let catalogue = self.catalogue.clone();
        let progress = self.progress.clone();
        let mut sitting = Sitting::new(
            catalogue,
            Language::ENGLISH,
            progress,
            plan,
            self.dice.random(),
            self.ids.split(),
        );
        let mut events = sitting.start(self.now);
        let mut typed = 0;
        let mut refused = 0;
        loop {
            let mut line = None;
            let mut hinted = None;
            for event in events {
                watch(&event);
                match event {
                    Event::Hint(hint) => hinted = hint.answer,
                    Event::Verdict { verdict, .. } => {
                        refused += usize::from(!verdict.is_correct());
                        hinted = verdict.answer;
                    }
                    Event::Done { attempt, .. } => {
                        self.progress.add(&attempt);
                        self.attempts.push(*attempt);
                        typed = 0;
                        refused = 0;
                        hinted = None;
                    }
                    Event::Ask { .. } if typed >= PATIENCE => line = Some("skip".to_owned()),
                    Event::Ask { what, view, .. } => {
                        let hinted = hinted.take();
                        let now = self.now;
                        let turn = Situation { view: &view, what, typed, refused, hinted, now };
                        line = Some(answerer.reply(&turn, &mut self.dice));
                    }
                    _ => {}
                }
            }
            let Some(line) = line else { return };
            typed += 1;
            self.now += TimeDelta::seconds(answerer.seconds());
            events = sitting.hear(Some(&line), None, self.now);
        }
    }
}
