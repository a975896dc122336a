//! Demands for puzzles like one that a teacher has written out, to teach with before it.

use super::twelve_deal::{effort, uses};
use super::{Cards, Pattern, PuzzleView, Skill, Solution, Spec, Target};
use crate::fibonacci;
use crate::twelve::judge::lay_out;
use crate::twelve::{Combination, Hand};

impl Spec {
    /// For puzzles of the same kind and size, which take the same skills.
    pub fn like(view: &PuzzleView) -> Self {
        let mut spec = Self::new(view.kind, view.rules);
        match &view.cards {
            Cards::Sum(equation) => {
                spec.pattern = Some(Pattern::like(equation));
                spec.demand(Skill::Carry, equation.steps().iter().any(|step| step.carries()));
                spec.demand(Skill::Remainder, equation.division().is_some());
            }
            Cards::Pips(pips) => {
                spec.cards = Some(pips.cards().len());
                spec.from = Some(pips.total() / 2);
                spec.up_to = Some(pips.total() + 2);
            }
            Cards::Sequence(sequence) => {
                spec.from = Some(sequence.hidden() / 2);
                spec.up_to = sequence
                    .terms
                    .last()
                    .map(|last| (last * 3 / 2).clamp(8, super::Sequence::LARGEST));
                spec.demand(Skill::Forwards, sequence.gap >= 2);
            }
            Cards::Fibonacci(table, hand) => {
                spec.cards = Some(hand.cards().len());
                spec.table = Some(*table);
                let is_held = |card| hand.cards().contains(&card);
                use fibonacci::Card::{Four, Joker, Seven, Six};
                let special = [
                    (Four, Skill::Four),
                    (Six, Skill::Six),
                    (Seven, Skill::Seven),
                    (Joker, Skill::Joker),
                ];
                spec.without.extend(
                    special.iter().filter(|(card, _)| !is_held(*card)).map(|(_, skill)| *skill),
                );
            }
            Cards::Twelve(hand) => spec.demand_as_in(view, hand),
        }
        spec
    }

    fn demand_as_in(&mut self, view: &PuzzleView, hand: &Hand) {
        self.cards = Some(hand.cards().len());
        self.highest = hand.cards().iter().map(|card| card.value(view.rules.twelve).max(5)).max();
        self.target = view.target.map_or(Target::Any, Target::Fixed);
        let Some(answer) = easiest_answer(view, hand) else { return };
        for skill in [Skill::Red, Skill::Product, Skill::ThreeCards] {
            self.demand(skill, uses(&answer, skill));
        }
        let rare = [Skill::RedPair, Skill::TwoProducts];
        self.without.extend(rare.into_iter().filter(|skill| !uses(&answer, *skill)));
    }

    fn demand(&mut self, skill: Skill, is_needed: bool) {
        if is_needed { self.needs.push(skill) } else { self.without.push(skill) }
    }
}

fn easiest_answer(view: &PuzzleView, hand: &Hand) -> Option<Combination> {
    if let Some(sum) = Solution::sum_set_by(view) {
        return lay_out(hand, &sum.to_string(), view.rules.twelve)
            .ok()
            .map(|laid| laid.combination);
    }
    let Solution::Plays(plays) = Solution::of(view)? else { return None };
    plays.iter().map(|play| play.combination()).min_by_key(|play| effort(play)).cloned()
}
