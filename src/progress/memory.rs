//! One child's memory of one fact, by ACT-R's spacing model (Pavlik and Anderson 2005).
//!
//! Each meeting leaves a trace that fades, and fades faster if the fact was fresh at the time. The
//! model says nothing of how readily this fact sticks for this child, or whether they had it
//! before we met them. So a few such guesses are kept, and each answer says which are likelier.

use serde::{Deserialize, Serialize};

/// Time on a memory's own clock, in seconds of practice.
pub type Seconds = f64;

/// Time away from practice counts at 0.025.
pub const DAY: Seconds = 0.025 * 86_400.0;

/// A new trace decays at the first, plus the second for each unit of the fact's strength just then.
/// The first is the published 0.177, and 0.09 for a fact of middling hardness.
const LEAST_DECAY: f64 = 0.267;
const DECAY_PER_STRENGTH: f64 = 0.217;
/// The logarithm of the strength at which recall is an even chance, and how sharp that edge is.
const THRESHOLD: f64 = -0.704;
const NOISE: f64 = 0.255;

/// The guesses, each with its chance for a fact that the child did not have already.
const GUESSES: [(Guess, f64); 6] = [
    (Guess::WillNotStick, 0.05),
    (Guess::Sticks(0.55), 0.25),
    (Guess::Sticks(0.8), 0.3),
    (Guess::Sticks(1.15), 0.25),
    (Guess::Sticks(1.7), 0.15),
    (Guess::HadAlready, 0.0),
];
/// The most strength that a fact which will not stick can have.
const NOT_STUCK: f64 = 0.25;
/// The strength of a fact that was learnt elsewhere, and the time unused in which that halves.
const HAD_ALREADY: f64 = 1.7;
const HAD_ALREADY_HALF_LIFE: Seconds = 90.0 * DAY;
/// Children change, so before each answer this much of the belief goes back to the start.
const DOUBT: f64 = 0.03;
/// The share of that which says it has since been learnt elsewhere. With more, a fact that is only
/// fresh is taken for one that will last, and is left to fade.
const LEARNT_ELSEWHERE: f64 = 0.05;

/// The worth of a meeting is what it adds to recall this long from now. The edge is taken to be
/// softer then, so that a fact which is far from it is still worth starting on.
const HORIZON: Seconds = 7.0 * DAY;
const HORIZON_NOISE: f64 = 0.8;

/// Older traces are kept as one, worth the same at the horizon, so that a fold over years stays quick.
const TRACES_KEPT: usize = 8;

#[derive(Clone, Copy)]
enum Guess {
    WillNotStick,
    /// Its traces are worth this many times the usual.
    Sticks(f64),
    HadAlready,
}

/// What an answer says of whether the fact was recalled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// On its own and quick.
    Recalled,
    /// On its own and slow, wrong, helped or skipped.
    NotRecalled,
    /// Among other steps, where time tells nothing.
    RightInAHand,
    WrongInAHand,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Memory {
    /// Oldest first.
    traces: Vec<Trace>,
    /// The chance of each guess.
    belief: [f64; GUESSES.len()],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Trace {
    at: Seconds,
    decay: f64,
    /// How many meetings it stands for.
    meetings: f64,
}

impl Evidence {
    /// The chance of this answer, given the chance of recall. A quick child slips at times, and a
    /// slow one is lucky.
    fn likelihood(self, recall: f64) -> f64 {
        match self {
            Self::Recalled => 0.03 + 0.9 * recall,
            Self::NotRecalled => 0.97 - 0.9 * recall,
            Self::RightInAHand => 0.6 + 0.33 * recall,
            Self::WrongInAHand => 0.4 - 0.33 * recall,
        }
    }
}

impl Trace {
    fn strength(self, now: Seconds) -> f64 {
        self.meetings * (now - self.at + 1.0).powf(-self.decay)
    }

    fn lumped_with(self, other: Self, now: Seconds) -> Self {
        let meetings = self.meetings + other.meetings;
        let at = (self.at * self.meetings + other.at * other.meetings) / meetings;
        let later = now + HORIZON;
        let worth = self.strength(later) + other.strength(later);
        Self { at, meetings, decay: (meetings / worth).ln() / (later - at + 1.0).ln() }
    }
}

impl Memory {
    /// For a fact that is about to be met, with the chance that the child has it already.
    pub fn new(had_already: f64) -> Self {
        Self { traces: Vec::new(), belief: first_belief(had_already) }
    }

    /// The chance that the fact would come at once.
    pub fn recall(&self, now: Seconds) -> f64 {
        let strengths = self.strengths(now);
        self.belief
            .iter()
            .zip(strengths)
            .map(|(chance, strength)| chance * recall(strength, NOISE))
            .sum()
    }

    /// How much one more meeting now would add to later recall.
    pub fn gain(&self, now: Seconds) -> f64 {
        let later = now + HORIZON;
        let traces = self.traces_at(later);
        let added = self.new_trace(self.strengths(now), now).strength(later);
        let unused = self.unused_at(later).max(HORIZON);
        let gain = |((guess, _), chance): (&(Guess, f64), f64)| {
            let with = recall(guess.strength(traces + added, HORIZON), HORIZON_NOISE);
            chance * (with - recall(guess.strength(traces, unused), HORIZON_NOISE))
        };
        GUESSES.iter().zip(self.belief).map(gain).sum()
    }

    /// Whether meeting it again and again seems to be doing nothing.
    pub fn is_stubborn(&self) -> bool {
        self.belief[0] > 0.5
    }

    pub fn meet(&mut self, evidence: Evidence, now: Seconds) {
        let strengths = self.strengths(now);
        let start = first_belief(LEARNT_ELSEWHERE);
        for (at, chance) in self.belief.iter_mut().enumerate() {
            let before = (1.0 - DOUBT) * *chance + DOUBT * start[at];
            *chance = before * evidence.likelihood(recall(strengths[at], NOISE));
        }
        let total: f64 = self.belief.iter().sum();
        self.belief = self.belief.map(|chance| chance / total);

        if self.traces.len() == TRACES_KEPT {
            let oldest = self.traces.remove(0);
            self.traces[0] = oldest.lumped_with(self.traces[0], now);
        }
        self.traces.push(self.new_trace(strengths, now));
    }

    fn new_trace(&self, strengths: [f64; GUESSES.len()], now: Seconds) -> Trace {
        let strength: f64 = self.belief.iter().zip(strengths).map(|(chance, it)| chance * it).sum();
        Trace { at: now, decay: LEAST_DECAY + DECAY_PER_STRENGTH * strength, meetings: 1.0 }
    }

    /// Under each guess.
    fn strengths(&self, now: Seconds) -> [f64; GUESSES.len()] {
        let traces = self.traces_at(now);
        GUESSES.map(|(guess, _)| guess.strength(traces, self.unused_at(now)))
    }

    fn traces_at(&self, now: Seconds) -> f64 {
        self.traces.iter().map(|trace| trace.strength(now)).sum()
    }

    fn unused_at(&self, now: Seconds) -> Seconds {
        self.traces.last().map_or(0.0, |latest| now - latest.at)
    }
}

impl Guess {
    fn strength(self, traces: f64, unused: Seconds) -> f64 {
        match self {
            Self::WillNotStick => (0.15 * traces).min(NOT_STUCK),
            Self::Sticks(times) => times * traces,
            Self::HadAlready => traces + HAD_ALREADY * (-unused / HAD_ALREADY_HALF_LIFE).exp2(),
        }
    }
}

fn first_belief(had_already: f64) -> [f64; GUESSES.len()] {
    GUESSES.map(|(guess, otherwise)| match guess {
        Guess::HadAlready => had_already,
        _ => otherwise * (1.0 - had_already),
    })
}

fn recall(strength: f64, noise: f64) -> f64 {
    1.0 / (1.0 + ((THRESHOLD - strength.ln()) / noise).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fact that was new, and then met at these times with no answer to tell more.
    fn met_at(times: impl IntoIterator<Item = Seconds>) -> Memory {
        let mut memory = Memory::new(0.0);
        for at in times {
            let belief = memory.belief;
            memory.meet(Evidence::NotRecalled, at);
            memory.belief = belief;
        }
        memory
    }

    #[test]
    fn spaced_meetings_outlast_as_many_crammed_ones() {
        let crammed = met_at((0..20).map(|meeting| 19.0 * DAY + 10.0 * f64::from(meeting)));
        let spaced = met_at((0..20).map(|day| f64::from(day) * DAY));
        assert!(spaced.recall(26.0 * DAY) > 3.0 * crammed.recall(26.0 * DAY));
    }

    #[test]
    fn a_fact_that_came_at_once_lasts_a_summer_and_not_a_year() {
        let mut memory = Memory::new(0.5);
        memory.meet(Evidence::Recalled, 0.0);
        memory.meet(Evidence::Recalled, DAY);
        assert!(memory.recall(45.0 * DAY) > 0.85);
        assert!(memory.recall(365.0 * DAY) < 0.1);
    }

    #[test]
    fn a_fact_that_never_comes_is_not_expected_however_often_it_was_met() {
        let mut memory = Memory::new(0.9);
        (0..100).for_each(|day| memory.meet(Evidence::NotRecalled, f64::from(day) * DAY));
        assert!(memory.recall(100.0 * DAY) < 0.3);
    }
}
