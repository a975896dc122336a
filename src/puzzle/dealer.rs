//! Deals until the solver finds a hand that meets a lesson's demands. Every search is bounded.

use std::collections::HashSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Dice, Fact, Kind, Puzzle, Spec, Wish};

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

/// How a puzzle should suit the child.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    /// From 0, the easiest of the puzzles dealt, to 1, the hardest.
    pub level: f64,
    /// Facts to build the hand around, the first that fits.
    pub facts: &'a [Fact],
    /// When given, the chance of missing each fact: the least risky puzzle is chosen.
    pub ease: Option<&'a dyn Fn(Fact) -> f64>,
}

impl Aim<'_> {
    pub fn at(level: f64) -> Self {
        Self { level, facts: &[], ease: None }
    }
}

/// Deals the puzzles of one sitting, and remembers them so that none comes twice.
pub struct Dealer {
    dice: Dice,
    seen: HashSet<u64>,
    /// Searches that found only repeats. They would again, so they are cut short.
    used_up: Vec<(Spec, Wish)>,
    deals: usize,
}

/// Whether any puzzle meets these demands. If so, [`Dealer::deal`] always gives one.
pub fn can_be_dealt(spec: &Spec) -> bool {
    proof(spec).is_some()
}

fn proof(spec: &Spec) -> Option<Box<dyn Puzzle>> {
    let mut dealer = Dealer::new(0);
    let deals = if spec.is_fixed() { DEALS / 10 } else { DEALS };
    let wishes = [false, true].map(|negative| Wish { fact: None, negative });
    wishes
        .into_iter()
        .take(1 + usize::from(spec.is_fixed()))
        .find_map(|wish| dealer.search(spec, wish, deals))
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self {
            dice: Dice::seed_from_u64(seed),
            seen: HashSet::new(),
            used_up: Vec::new(),
            deals: 0,
        }
    }

    /// Deals for `spec`; or, once that has nothing fresh left, for the first of `others` that has.
    pub fn deal(&mut self, spec: &Spec, others: &[Spec], aim: Aim<'_>) -> Option<Box<dyn Puzzle>> {
        let mut puzzle = self.choose(spec, aim).or_else(|| proof(spec))?;
        if self.staleness(&*puzzle) == 2 {
            let mut others = others.iter().filter(|other| *other != spec && !other.is_fixed());
            let fresh = others
                .find_map(|other| self.choose(other, aim).filter(|new| self.staleness(&**new) < 2));
            puzzle = fresh.unwrap_or(puzzle);
        }
        self.seen.extend(puzzle.view().keys());
        Some(puzzle)
    }

    fn choose(&mut self, spec: &Spec, aim: Aim<'_>) -> Option<Box<dyn Puzzle>> {
        let negative = match spec.kind {
            Kind::TwelveReferee | Kind::FibonacciReferee => self.dice.random_bool(0.5),
            _ => spec.no_play && self.dice.random_bool(0.4),
        };
        if spec.is_fixed() {
            return self.search(spec, Wish { fact: None, negative }, DEALS_FOR_A_FACT);
        }
        for fact in aim.facts.iter().filter(|fact| spec.has_room_for(**fact)).take(3) {
            let built =
                self.search(spec, Wish { fact: Some(*fact), negative }, 3 * DEALS_FOR_A_FACT);
            if let Some(puzzle) = built.filter(|puzzle| self.staleness(&**puzzle) < 2) {
                return Some(puzzle);
            }
        }
        let count = if aim.ease.is_some() { CHOICES_WHEN_EASING } else { CHOICES };
        let enough = self.deals + DEALS_FOR_CHOICES;
        let another = |_| (self.deals < enough).then(|| self.any(spec, negative))?;
        let mut choices: Vec<_> = (0..count).map_while(another).collect();
        let freshest = choices.iter().map(|puzzle| self.staleness(&**puzzle)).min()?;
        choices.retain(|puzzle| self.staleness(&**puzzle) == freshest);
        choices.sort_by_cached_key(|puzzle| {
            let grade = puzzle.grade();
            let risk = aim
                .ease
                .map_or(0.0, |risk| grade.facts.iter().map(|fact| risk(*fact)).fold(0.0, f64::max));
            ((risk * 10.0) as u32, grade.difficulty)
        });
        let level = if aim.ease.is_some() { 0.0 } else { aim.level };
        let at = (level * choices.len() as f64) as usize;
        Some(choices.swap_remove(at.min(choices.len() - 1)))
    }

    /// Left to chance, a table's hands would be mostly its multiples of 12, so a fact is drawn first.
    fn any(&mut self, spec: &Spec, negative: bool) -> Option<Box<dyn Puzzle>> {
        let facts =
            Fact::of(spec.tables.iter().flat_map(|table| (2..=12).map(|other| (*table, other))));
        let facts: Vec<Fact> = facts.into_iter().filter(|fact| spec.has_room_for(*fact)).collect();
        let fact = facts.choose(&mut self.dice).copied();
        fact.and_then(|_| self.search(spec, Wish { fact, negative }, DEALS_FOR_A_FACT))
            .filter(|puzzle| self.staleness(&**puzzle) == 0)
            .or_else(|| self.search(spec, Wish { fact: None, negative }, DEALS))
            .or_else(|| self.search(spec, Wish::default(), DEALS))
    }

    /// The freshest puzzle found.
    fn search(&mut self, spec: &Spec, wish: Wish, deals: usize) -> Option<Box<dyn Puzzle>> {
        let propose = spec.kind.proposer();
        let mut best: Option<(usize, Box<dyn Puzzle>)> = None;
        let is_used_up = self.used_up.iter().any(|search| search.0 == *spec && search.1 == wish);
        let patience =
            [0, SIMILAR_PASSED, if is_used_up { SIMILAR_PASSED } else { REPEATS_PASSED }];
        let mut passed = 0;
        for _ in 0..deals {
            self.deals += 1;
            let Some(puzzle) = propose(spec, wish, &mut self.dice) else { continue };
            let staleness = self.staleness(&*puzzle);
            if best.as_ref().is_none_or(|(least, _)| staleness < *least) {
                best = Some((staleness, puzzle));
            }
            passed += 1;
            if best.as_ref().is_some_and(|(least, _)| passed > patience[*least]) {
                break;
            }
        }
        if passed > REPEATS_PASSED && matches!(best, Some((2, _))) {
            self.used_up.push((spec.clone(), wish));
        }
        best.map(|(_, puzzle)| puzzle)
    }

    /// 0 for a fresh puzzle, 1 for one like an earlier one, 2 for a repeat.
    fn staleness(&self, puzzle: &dyn Puzzle) -> usize {
        puzzle.view().keys().iter().filter(|key| self.seen.contains(*key)).count()
    }
}
