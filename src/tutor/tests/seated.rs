//! A sitting that a test types into, a line at a time.

use super::*;
use crate::explain::StepSum;
use crate::progress::Progress;
use crate::puzzle::{PuzzleView, Solution};
use crate::text::Language;

pub struct Seated {
    sitting: Sitting,
    /// Those after the last line.
    pub events: Vec<Event>,
    pub posed: Vec<Posed>,
    pub attempts: Vec<Attempt>,
}

impl Seated {
    pub fn at(catalogue: &Arc<Catalogue>, progress: Progress, plan: Plan, seed: u64) -> Self {
        Self::begun(Self::sitting(catalogue, progress, plan, seed).attended(true))
    }

    pub fn sitting(
        catalogue: &Arc<Catalogue>,
        progress: Progress,
        plan: Plan,
        seed: u64,
    ) -> Sitting {
        Sitting::new(
            catalogue.clone(),
            Language::ENGLISH,
            progress,
            plan,
            seed,
            Ids::drawn(&Still::default()),
        )
    }

    pub fn begun(mut sitting: Sitting) -> Self {
        let events = sitting.start(pupil(0).now);
        let mut seated =
            Self { sitting, events: Vec::new(), posed: Vec::new(), attempts: Vec::new() };
        seated.note(events);
        seated
    }

    pub fn say(&mut self, line: &str) {
        let events = self.sitting.hear(Some(line), None, pupil(0).now);
        self.note(events);
    }

    /// Gives the whole answer, or the next card of a hand that is being cleared.
    pub fn answer(&mut self) {
        self.say(&Solution::of(self.view()).unwrap().line());
    }

    pub fn puzzle(&self) -> &Posed {
        self.posed.last().unwrap()
    }

    pub fn view(&self) -> &PuzzleView {
        let Some(Event::Ask { view, .. }) = self.events.last() else { panic!("it is over") };
        view
    }

    pub fn asking(&self) -> Option<StepSum> {
        let Some(Event::Ask { asking, .. }) = self.events.last() else { return None };
        asking.clone()
    }

    fn note(&mut self, events: Vec<Event>) {
        for event in &events {
            match event {
                Event::Puzzle(posed) => self.posed.push((**posed).clone()),
                Event::Done { attempt, .. } => self.attempts.push((**attempt).clone()),
                _ => {}
            }
        }
        self.events = events;
    }
}
