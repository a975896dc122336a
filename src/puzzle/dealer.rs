//! Deals until the solver finds a hand that meets a lesson's demands. Every search is bounded.

use std::collections::HashSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Demand, Dice, Fact, HabitLeads, Kind, Puzzle, PuzzleView, Spec};

/// Deals tried before demands count as impossible: more than ten times what the rarest useful
/// demand needs.
const DEALS: usize = 60_000;
/// Deals tried for a hand built around one fact.
const DEALS_FOR_A_FACT: usize = 250;
/// Puzzles passed over as too like an earlier one, and as the very same.
const SIMILAR_PASSED: usize = 12;
const REPEATS_PASSED: usize = 600;
/// Puzzles dealt to choose one from.
const CHOICES: usize = 3;
const CHOICES_WHEN_EASING: usize = 7;
/// After this many deals no further choice is looked for, so that a rare demand is still quick.
const DEALS_FOR_CHOICES: usize = 1_000;

/// Puzzles, and deals, tried for one that does not reward a habit.
const TRIES_AGAINST_HABITS: usize = 12;
const DEALS_AGAINST_HABITS: usize = 1_500;

/// How a puzzle should suit the child.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    /// From 0, the easiest of the puzzles dealt, to 1, the hardest.
    pub level: f64,
    /// Facts to build the hand around, the first that fits.
    pub facts: &'a [Fact],
    /// Whether that fact should be asked on its own, where the lesson allows.
    pub alone: bool,
    /// When given, the chance of missing each fact: the least risky puzzle is chosen.
    pub ease: Option<&'a dyn Fn(Fact) -> f64>,
    /// The habits that have done well in this lesson, and other puzzles that may show them up.
    pub habits: Option<(&'a HabitLeads, &'a [Spec])>,
}

impl Aim<'_> {
    pub fn at(level: f64) -> Self {
        Self { level, facts: &[], alone: false, ease: None, habits: None }
    }
}

pub struct Dealt {
    pub puzzle: Box<dyn Puzzle>,
    pub ticket: Ticket,
}

/// All that it takes to deal a puzzle again: the demand, and where the dice then stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    seed: u64,
    position: u64,
    fact: Option<String>,
    alone: bool,
    negative: bool,
}

impl Ticket {
    /// The fact that the puzzle was built around.
    pub fn fact(&self) -> Option<Fact> {
        self.fact.as_ref()?.parse().ok()
    }

    /// The same puzzle, if the spec and the way of dealing are as they were.
    pub fn deal(&self, spec: &Spec) -> Option<Box<dyn Puzzle>> {
        let mut dice = Dice::seed_from_u64(self.seed);
        dice.set_word_pos(self.position.into());
        let demand = Demand { fact: self.fact(), alone: self.alone, negative: self.negative };
        spec.kind.proposer()(spec, demand, &mut dice)
    }
}

/// Deals the puzzles of one sitting, and remembers them so that none comes twice.
pub struct Dealer {
    seed: u64,
    dice: Dice,
    seen: HashSet<u64>,
    /// Searches that found only repeats. They would again, so they are cut short.
    used_up: Vec<(Spec, Demand)>,
    deals: usize,
}

/// Whether any puzzle meets these demands. If so, [`Dealer::deal`] always gives one.
pub fn can_be_dealt(spec: &Spec) -> bool {
    spec.contradiction().is_none() && proof(spec).is_some()
}

/// Whether the tutor will be able to ask this fact with these demands.
pub fn can_be_dealt_around(fact: Fact, spec: &Spec) -> bool {
    let demand = Demand { fact: Some(fact), ..Demand::default() };
    Dealer::new(0).search(spec, demand, DEALS_FOR_A_FACT).is_some()
}

fn proof(spec: &Spec) -> Option<Dealt> {
    let mut dealer = Dealer::new(0);
    let deals = if spec.is_fixed() { DEALS / 10 } else { DEALS };
    let demands = [false, true].map(|negative| Demand { negative, ..Demand::default() });
    demands
        .into_iter()
        .take(1 + usize::from(spec.is_fixed()))
        .find_map(|demand| dealer.search(spec, demand, deals))
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            dice: Dice::seed_from_u64(seed),
            seen: HashSet::new(),
            used_up: Vec::new(),
            deals: 0,
        }
    }

    /// Deals for `spec`; or, once that has nothing fresh left, for the first of `others` that has.
    pub fn deal(&mut self, spec: &Spec, others: &[Spec], aim: Aim<'_>) -> Option<Box<dyn Puzzle>> {
        self.deal_with_ticket(spec, others, aim).map(|dealt| dealt.puzzle)
    }

    pub fn deal_with_ticket(
        &mut self,
        spec: &Spec,
        others: &[Spec],
        aim: Aim<'_>,
    ) -> Option<Dealt> {
        let mut dealt = self.choose(spec, aim).or_else(|| proof(spec))?;
        if self.staleness(&dealt) == 2 {
            let mut others = others.iter().filter(|other| *other != spec && !other.is_fixed());
            let fresh = others
                .find_map(|other| self.choose(other, aim).filter(|new| self.staleness(new) < 2));
            dealt = fresh.unwrap_or(dealt);
        }
        let dealt = self.against_habits(dealt, spec, aim);
        self.remember(&dealt.puzzle.view());
        Some(dealt)
    }

    /// A puzzle on this fact, even if one like it has been dealt before.
    pub fn deal_around(&mut self, fact: Fact, spec: &Spec) -> Option<Dealt> {
        let demand = Demand { fact: Some(fact), ..Demand::default() };
        (0..DEALS_FOR_A_FACT).find_map(|_| self.search(spec, demand, 1))
    }

    /// Notes a puzzle that was dealt elsewhere.
    pub fn remember(&mut self, view: &PuzzleView) {
        self.seen.extend(view.keys());
    }

    /// The puzzle, or in its place one that does less for the habits that are ahead.
    fn against_habits(&mut self, dealt: Dealt, spec: &Spec, aim: Aim<'_>) -> Dealt {
        let Some((leads, contrasts)) = aim.habits.filter(|_| !spec.is_fixed()) else {
            return dealt;
        };
        let mut best = (leads.reward_in(&dealt.puzzle.view()), dealt);
        let enough = self.deals + DEALS_AGAINST_HABITS;
        let contrasts = contrasts.iter().filter(|other| *other != spec && !other.is_fixed());
        let specs = [spec].into_iter().chain(contrasts.filter(|other| other.kind == spec.kind));
        for spec in specs.cycle().take(TRIES_AGAINST_HABITS) {
            if best.0 == 0 || self.deals > enough {
                break;
            }
            let negative = self.wants_negative(spec);
            let other =
                self.around_a_fact(spec, negative, aim).or_else(|| self.any(spec, negative));
            if let Some(other) = other.filter(|other| self.staleness(other) < 2) {
                let reward = leads.reward_in(&other.puzzle.view());
                best = if reward < best.0 { (reward, other) } else { best };
            }
        }
        best.1
    }

    fn wants_negative(&mut self, spec: &Spec) -> bool {
        match spec.kind {
            Kind::TwelveReferee | Kind::FibonacciReferee => self.dice.random_bool(0.5),
            _ => spec.no_play && self.dice.random_bool(0.4),
        }
    }

    fn around_a_fact(&mut self, spec: &Spec, negative: bool, aim: Aim<'_>) -> Option<Dealt> {
        aim.facts.iter().filter(|fact| spec.has_room_for(**fact)).take(3).find_map(|fact| {
            let demand = Demand { fact: Some(*fact), alone: aim.alone, negative };
            self.search(spec, demand, 3 * DEALS_FOR_A_FACT)
                .filter(|dealt| self.staleness(dealt) < 2)
        })
    }

    fn choose(&mut self, spec: &Spec, aim: Aim<'_>) -> Option<Dealt> {
        let negative = self.wants_negative(spec);
        if spec.is_fixed() {
            return self.search(spec, Demand { negative, ..Demand::default() }, DEALS_FOR_A_FACT);
        }
        if let Some(dealt) = self.around_a_fact(spec, negative, aim) {
            return Some(dealt);
        }
        let count = if aim.ease.is_some() { CHOICES_WHEN_EASING } else { CHOICES };
        let enough = self.deals + DEALS_FOR_CHOICES;
        let another = |_| (self.deals < enough).then(|| self.any(spec, negative))?;
        let mut choices: Vec<_> = (0..count).map_while(another).collect();
        let freshest = choices.iter().map(|dealt| self.staleness(dealt)).min()?;
        choices.retain(|dealt| self.staleness(dealt) == freshest);
        choices.sort_by_cached_key(|dealt| {
            let grade = dealt.puzzle.grade();
            let risk = aim
                .ease
                .map_or(0.0, |risk| grade.facts.iter().map(|fact| risk(*fact)).fold(0.0, f64::max));
            ((risk * 10.0) as u32, grade.difficulty)
        });
        let level = if aim.ease.is_some() { 0.0 } else { aim.level };
        let at = (level * choices.len() as f64) as usize;
        Some(choices.swap_remove(at.min(choices.len() - 1)))
    }

    /// Left to chance, a table's plays would be mostly its multiples of 12, so a fact is drawn first.
    fn any(&mut self, spec: &Spec, negative: bool) -> Option<Dealt> {
        let fact = spec.named_facts().choose(&mut self.dice).copied();
        let demand = Demand { negative, ..Demand::default() };
        fact.and_then(|_| self.search(spec, Demand { fact, ..demand }, DEALS_FOR_A_FACT))
            .filter(|dealt| self.staleness(dealt) == 0)
            .or_else(|| self.search(spec, demand, DEALS))
            .or_else(|| self.search(spec, Demand::default(), DEALS))
    }

    /// The freshest puzzle found.
    fn search(&mut self, spec: &Spec, demand: Demand, deals: usize) -> Option<Dealt> {
        let propose = spec.kind.proposer();
        let mut best: Option<(usize, Dealt)> = None;
        let is_used_up = self.used_up.iter().any(|search| search.0 == *spec && search.1 == demand);
        let patience =
            [0, SIMILAR_PASSED, if is_used_up { SIMILAR_PASSED } else { REPEATS_PASSED }];
        let mut passed = 0;
        for _ in 0..deals {
            self.deals += 1;
            let position = self.dice.get_word_pos() as u64;
            let Some(puzzle) = propose(spec, demand, &mut self.dice) else { continue };
            let Demand { fact, alone, negative } = demand;
            let fact = fact.map(|fact| fact.to_string());
            let dealt = Dealt {
                puzzle,
                ticket: Ticket { seed: self.seed, position, fact, alone, negative },
            };
            let staleness = self.staleness(&dealt);
            if best.as_ref().is_none_or(|(least, _)| staleness < *least) {
                best = Some((staleness, dealt));
            }
            passed += 1;
            if best.as_ref().is_some_and(|(least, _)| passed > patience[*least]) {
                break;
            }
        }
        if passed > REPEATS_PASSED && matches!(best, Some((2, _))) {
            self.used_up.push((spec.clone(), demand));
        }
        best.map(|(_, dealt)| dealt)
    }

    /// 0 for a fresh puzzle, 1 for one like an earlier one, 2 for a repeat.
    fn staleness(&self, dealt: &Dealt) -> usize {
        dealt.puzzle.view().keys().iter().filter(|key| self.seen.contains(*key)).count()
    }
}
