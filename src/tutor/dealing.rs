//! Turns a choice into a puzzle: a lesson's own, one built around a fact, or one that was left.

use rand::RngExt;
use serde_json::value::RawValue;

use super::choice::{Choice, Knowledge, Task};
use super::fitting::Fit;
use super::rated;
use super::teaching::approach_in;
use crate::fact::{Fact, FactSet, Operation};
use crate::lesson::Lesson;
use crate::progress::{Effort, SittingId, Unfinished};
use crate::puzzle::{Aim, Dealer, Dealt, Dice, HouseRules, Kind, PuzzleView, Skill, Spec, Target};
use crate::twelve::{Ace, Multiple, RedPairs, Rules};

pub struct Dealing {
    dealer: Dealer,
    sitting: SittingId,
    /// The puzzles that earlier sittings left.
    pub unfinished: Vec<Unfinished>,
    /// The facts that this sitting's lessons have asked for.
    asked: FactSet,
}

impl Dealing {
    pub fn new(seed: u64, sitting: SittingId) -> Self {
        Self {
            dealer: Dealer::new(seed),
            sitting,
            unfinished: Vec::new(),
            asked: FactSet::default(),
        }
    }

    /// The puzzle, and what the child has already put into it.
    pub fn deal(
        &mut self,
        lesson: &Lesson,
        choice: &Choice,
        known: Knowledge<'_>,
        dice: &mut Dice,
    ) -> Option<(Dealt, Effort)> {
        let mut dealt = match &choice.task {
            Task::Slot(_) => self
                .deal_again(lesson, choice)
                .or_else(|| self.deal_slot(lesson, choice, known, dice)),
            Task::Pair(fact) => self.dealer.deal_around(*fact, &pair(*fact)),
            Task::Backwards(fact) => self.dealer.deal_around(*fact, &backwards(*fact)),
            Task::Hand(fact) => {
                let mut specs = hands_around(*fact);
                // Finding the missing card is the least like the game, and is the last resort.
                if dice.random() {
                    specs.swap(0, 1);
                }
                specs.iter().find_map(|spec| self.dealer.deal_around(*fact, spec))
            }
            Task::Rated { sort, wanted, .. } => rated::deal(*sort, *wanted, &mut self.dealer),
            // The instructor deals these.
            Task::Teaching(_) => None,
            Task::Sum(equation) => {
                let plain = Spec::new(Kind::Sum, HouseRules::default());
                let spec = Spec { equation: Some(equation.clone()), ..plain };
                self.dealer.deal_with_ticket(&spec, &[], Aim::at(0.0))
            }
        }?;
        dealt.puzzle.teach_from(approach_in(lesson, known));
        if !choice.reason.is_question() {
            for fact in dealt.puzzle.grade().facts {
                self.asked.insert(fact);
            }
        }
        let effort = self.take_effort(&dealt, choice);
        Some((dealt, effort))
    }

    /// So that what has just been shown is not the next thing asked.
    pub fn remember(&mut self, view: &PuzzleView) {
        self.dealer.remember(view);
    }

    /// Whether an earlier sitting left the puzzle at this place.
    pub fn was_left(&self, choice: &Choice) -> bool {
        self.unfinished
            .iter()
            .any(|left| left.lesson == choice.lesson && left.slot == choice.slot())
    }

    /// What was left of a puzzle goes with it wherever it is next dealt. A plain sum comes up in
    /// many places, so one that the tutor chose afresh starts afresh.
    fn take_effort(&mut self, dealt: &Dealt, choice: &Choice) -> Effort {
        if self.unfinished.is_empty() || !matches!(choice.task, Task::Slot(_)) {
            return Effort::default();
        }
        let json = as_json(&dealt.puzzle.view());
        let at = self.unfinished.iter().position(|left| left.puzzle.get() == json.get());
        at.map(|at| self.unfinished.remove(at).effort).unwrap_or_default()
    }

    /// The puzzle that was left at this place, unless the lesson has changed since.
    fn deal_again(&mut self, lesson: &Lesson, choice: &Choice) -> Option<Dealt> {
        let is_here = |left: &&Unfinished| {
            left.lesson == choice.lesson
                && left.slot == choice.slot()
                && left.reason.is_a_lessons_own() == choice.reason.is_a_lessons_own()
        };
        let left = self.unfinished.iter().rfind(is_here)?;
        let mut specs = lesson.specs.clone();
        if let Some(fact) = left.ticket.fact() {
            specs.extend([pair(fact), backwards(fact)].into_iter().chain(hands_around(fact)));
        }
        let mut again = specs.iter().filter_map(|spec| left.ticket.deal(spec));
        let puzzle = again.find(|puzzle| as_json(&puzzle.view()).get() == left.puzzle.get())?;
        self.dealer.remember(&puzzle.view());
        Some(Dealt { puzzle, ticket: left.ticket.clone() })
    }

    fn deal_slot(
        &mut self,
        lesson: &Lesson,
        choice: &Choice,
        known: Knowledge<'_>,
        dice: &mut Dice,
    ) -> Option<Dealt> {
        let progress = known.progress;
        let fit = Fit::new(lesson, choice, known, (self.sitting, self.asked), dice);
        let risk = |fact: Fact| 1.0 - progress.facts.accuracy(fact);
        // A teacher's puzzles come in the order in which they were written.
        let contrasts = if lesson.built_in { &lesson.specs[..] } else { &[] };
        let aim = Aim {
            level: fit.level,
            facts: &fit.facts,
            alone: fit.alone,
            ease: if fit.eased { Some(&risk) } else { None },
            habits: progress.habit_leads(&lesson.id).map(|leads| (leads, contrasts)),
        };
        self.dealer.deal_with_ticket(lesson.spec(choice.slot()), &lesson.specs, aim)
    }
}

pub fn as_json(view: &PuzzleView) -> Box<RawValue> {
    serde_json::value::to_raw_value(view).expect("a view is plain JSON")
}

fn around(fact: Fact, kind: Kind, cards: usize, needs: &[Skill], without: &[Skill]) -> Spec {
    let (_, large) = fact.numbers();
    // Sums need a card that is worth 1.
    let (ace, highest) = match fact.operation() {
        Operation::Times => (Ace::Fourteen, large.max(10)),
        Operation::Plus => (Ace::One, large.max(6)),
    };
    let rules = HouseRules { twelve: Rules::new(ace, RedPairs::Added), ..HouseRules::default() };
    Spec {
        cards: Some(cards),
        highest: Some(highest),
        facts: vec![fact],
        needs: needs.to_vec(),
        without: without.to_vec(),
        ..Spec::new(kind, rules)
    }
}

fn pair(fact: Fact) -> Spec {
    around(fact, Kind::TwelveTotal, 2, &[], &[Skill::Red])
}

fn backwards(fact: Fact) -> Spec {
    around(fact, Kind::Sum, 2, &[Skill::Inverse], &[])
}

/// A play to find, a longer sum to work out, and a missing card.
pub fn hands_around(fact: Fact) -> [Spec; 3] {
    use Skill::{Product, ProductAndMore, Red, RedPair, ThreeCards, TwoProducts};
    if fact.operation() == Operation::Times {
        let find = around(fact, Kind::TwelveMake, 4, &[], &[RedPair, TwoProducts]);
        return [
            Spec { target: Target::Dealt, ..find },
            around(fact, Kind::TwelveTotal, 3, &[ProductAndMore], &[RedPair]),
            around(fact, Kind::TwelveMissing, 4, &[], &[Red, ThreeCards]),
        ];
    }
    let total = fact.value();
    let mut find = around(fact, Kind::TwelveMake, 4, &[], &[Red, Product, ThreeCards]);
    find.target = Target::Fixed(total);
    // A target has to score, so the game is played for a number that goes into it.
    if let Some(multiple) = (2..=12).rfind(|number| total % number == 0).and_then(Multiple::new) {
        find.rules.twelve = find.rules.twelve.with_multiple(multiple);
    }
    let work_out = around(fact, Kind::TwelveTotal, 3, &[ThreeCards], &[Red, Product]);
    [
        find,
        Spec { up_to: Some(if total <= 10 { 10 } else { 20 }), ..work_out },
        around(fact, Kind::TwelveMissing, 4, &[], &[Red, Product, ThreeCards]),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Solution;

    #[test]
    fn every_fact_can_be_asked_in_each_way() {
        let products = Fact::all(Operation::Times).filter(|fact| fact.numbers().0 > 1);
        for (seed, fact) in (0..).zip(products.chain(Fact::all(Operation::Plus))) {
            let mut dealer = Dealer::new(seed);
            for spec in [pair(fact), backwards(fact)] {
                let view = dealer.deal_around(fact, &spec).unwrap().puzzle.view();
                assert_eq!(Solution::lone_fact(&view), Some(fact));
            }
            let dealt = hands_around(fact).map(|spec| dealer.deal_around(fact, &spec));
            assert!(dealt[2].is_some(), "{fact}");
            assert!(dealt.iter().flatten().all(|hand| hand.puzzle.grade().facts.contains(&fact)));
        }
    }
}
