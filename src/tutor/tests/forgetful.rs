//! A learner who learns and forgets, by ACT-R with spacing (Pavlik and Anderson 2005). It is written
//! apart from the tutor's own model, and shares nothing with it but the published formula.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::fact::Operation;
use crate::progress::Moment;
use crate::puzzle::{Kind, Solution};
use crate::tutor::simulated::Situation;
use crate::twelve::notation;

const RECALL_SECONDS: i64 = 3;
const CORRECTION_SECONDS: i64 = 6;
const FINDING_SECONDS: i64 = 12;
const LONGER_SUM_SECONDS: i64 = 5;

#[derive(Clone, Copy)]
pub struct Nature {
    /// Added to every trace's decay.
    pub extra_decay: f64,
    /// What time between sittings counts at.
    pub away: f64,
    pub working_out_seconds: i64,
}

pub struct Forgetful {
    nature: Nature,
    /// For each of the 36 facts outside the 2s, 5s and 10s: its hardness, and each trace's time and decay.
    facts: HashMap<Fact, (f64, Vec<(f64, f64)>)>,
    clock: f64,
    last_seen: Option<Moment>,
    seconds: i64,
    /// The right line for the puzzle in hand.
    line: String,
}

impl Nature {
    pub const USUAL: Self = Self { extra_decay: 0.0, away: 0.025, working_out_seconds: 10 };
}

fn tables() -> impl Iterator<Item = Fact> {
    Fact::all(Operation::Times).filter(|fact| fact.numbers().0 > 1)
}

impl Forgetful {
    pub fn new(nature: Nature, dice: &mut Dice) -> Self {
        let is_known = |fact: &Fact| {
            let (a, b) = fact.numbers();
            [a, b].iter().any(|number| [2, 5, 10].contains(number))
        };
        let mut with_hardness = |fact: Fact| {
            let is_free = matches!(fact.numbers(), (3..=9, 11));
            (fact, (if is_free { 0.0 } else { dice.random_range(0.02..0.16) }, Vec::new()))
        };
        let facts = tables().filter(|fact| !is_known(fact)).map(&mut with_hardness).collect();
        Self { nature, facts, clock: 0.0, last_seen: None, seconds: 0, line: String::new() }
    }

    /// The share of the 36 facts that would be recalled.
    pub fn kept_at(&mut self, now: Moment) -> f64 {
        self.pass_time(now);
        let learnt = tables().filter(|fact| self.facts.contains_key(fact));
        learnt.map(|fact| self.chance(fact)).sum::<f64>() / self.facts.len() as f64
    }

    /// Random questions from all 66 facts, for this long.
    pub fn drill(&mut self, mut now: Moment, length: TimeDelta, dice: &mut Dice) {
        // A question that is begun in time is finished, which takes about this much longer.
        let all = Vec::from_iter(tables());
        let end = now + length - TimeDelta::seconds(4);
        while now < end {
            self.pass_time(now);
            let (seconds, is_missed) = self.meet(*all.choose(dice).unwrap(), dice);
            now += TimeDelta::seconds(seconds + i64::from(is_missed) * CORRECTION_SECONDS);
        }
    }

    fn pass_time(&mut self, now: Moment) {
        let passed = self.last_seen.replace(now).map_or(0, |last| (now - last).num_seconds());
        let is_away = passed > 600;
        self.clock += passed as f64 * if is_away { self.nature.away } else { 1.0 };
    }

    fn strength(&self, fact: Fact) -> f64 {
        let traces = &self.facts[&fact].1;
        traces.iter().map(|(at, decay)| ((self.clock - at).max(0.0) + 1.0).powf(-decay)).sum()
    }

    fn chance(&self, fact: Fact) -> f64 {
        1.0 / (1.0 + ((-0.704 - self.strength(fact).ln()) / 0.255).exp())
    }

    /// The seconds until an answer, and whether it is wrong.
    fn meet(&mut self, fact: Fact, dice: &mut Dice) -> (i64, bool) {
        if !self.facts.contains_key(&fact) {
            return (RECALL_SECONDS, false);
        }
        let strength = self.strength(fact);
        let is_recalled = dice.random_bool(self.chance(fact));
        let (hardness, traces) = self.facts.get_mut(&fact).unwrap();
        traces.push((self.clock, 0.217 * strength + 0.177 + *hardness + self.nature.extra_decay));
        if is_recalled {
            (RECALL_SECONDS, false)
        } else {
            (self.nature.working_out_seconds, dice.random())
        }
    }
}

impl Answerer for Forgetful {
    fn reply(&mut self, turn: &Situation<'_>, dice: &mut Dice) -> String {
        self.pass_time(turn.now);
        let view = turn.view;
        let solution = Solution::of(turn.view).unwrap();
        if view.kind.is_cross() {
            self.seconds = FINDING_SECONDS;
            return solution.line();
        }
        if turn.typed > 0 {
            self.seconds = CORRECTION_SECONDS;
            return self.line.clone();
        }
        let play = if let Solution::Plays(plays) = &solution { plays.choose(dice) } else { None };
        let claim = view.claim.as_ref().and_then(|claim| {
            notation::read(claim.split_once('=')?.0, view.rules.twelve).ok()?.chains.pop()?.pop()
        });
        let sum = play.map(|play| play.combination().expression());
        let sum = sum.or(claim).or_else(|| Solution::sum_set_by(view));
        let lone = Solution::lone_fact(view);
        let facts = sum.as_ref().map_or(Vec::from_iter(lone), |sum| Fact::products(sum.products()));
        let met: Vec<(i64, bool)> = facts.iter().map(|fact| self.meet(*fact, dice)).collect();
        self.seconds = met.iter().map(|(seconds, _)| seconds).sum::<i64>().max(RECALL_SECONDS);
        self.seconds += match view.kind {
            Kind::TwelveMake | Kind::TwelveBest => FINDING_SECONDS,
            _ if lone.is_some() && !view.is_a_hand() => 0,
            _ => LONGER_SUM_SECONDS,
        };
        self.line = play.map_or(solution.line(), |play| play.with_total());
        if met.iter().all(|(_, is_missed)| !is_missed) {
            return self.line.clone();
        }
        match (solution, sum) {
            (Solution::Ruling(stands), _) => Solution::Ruling(!stands).line(),
            (Solution::Missing(number), _) if view.is_a_hand() => (number + 1).to_string(),
            (Solution::Plays(_), Some(sum)) => format!("{sum} = {}", sum.value() + 3),
            (solution, _) => (solution.line().parse::<i64>().unwrap() + 3).to_string(),
        }
    }

    fn seconds(&self) -> i64 {
        self.seconds
    }
}
