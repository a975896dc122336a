//! A row of numbers, each the sum of the two before it, with one hidden.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Dice, Skill, Spec, Target};
use crate::fibonacci::sequence::NUMBERS;
use crate::twelve::expression::{Expression, Operator};
use crate::typed::lone_number;

/// Three or more terms, smallest first. They may start anywhere: 4, 7, 11.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sequence {
    pub(super) terms: Vec<i64>,
    pub(super) gap: usize,
}

impl Sequence {
    pub const LARGEST: i64 = 9999;
    /// The largest number that is dealt, unless a lesson says otherwise.
    const USUAL_LARGEST: i64 = 4181;

    fn new(terms: Vec<i64>, gap: usize) -> Option<Self> {
        let sound = terms.is_sorted()
            && terms.iter().all(|term| (0..=Self::LARGEST).contains(term))
            && terms.windows(3).all(|three| three[0] + three[1] == three[2]);
        sound.then_some(Self { terms, gap })
    }

    /// Reads `8 13 ? 34`.
    pub fn read(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let gap = words.iter().position(|word| matches!(*word, "?" | "_"))?;
        let term =
            |(at, word): (usize, &&str)| if at == gap { Some(0) } else { lone_number(word).ok() };
        let terms: Vec<i64> = words.iter().enumerate().map(term).collect::<Option<_>>()?;
        let mut unfilled = (terms.len() >= 3).then_some(Self { terms, gap })?;
        unfilled.terms[gap] = unfilled.sum().value();
        Self::new(unfilled.terms, gap)
    }

    /// One try at a sequence that meets a lesson's demands.
    pub(super) fn deal(spec: &Spec, dice: &mut Dice) -> Option<Self> {
        let sequence = spec.sequence.clone().or_else(|| {
            let length = dice.random_range(3..=5);
            // Now and then for any lesson, since the narrowest demands fit only 0, 1, 1.
            let terms = if spec.needs.contains(&Skill::FibonacciNumbers) || dice.random_ratio(1, 50)
            {
                let start = dice.random_range(0..NUMBERS.len());
                NUMBERS.get(start..start + length)?.to_vec()
            } else {
                Self::from_anywhere(spec, length, dice)?
            };
            Self::new(terms, dice.random_range(0..length))
        })?;
        let last = sequence.terms[sequence.terms.len() - 1];
        let suitable = spec.is_met_by(|skill| sequence.calls_for(skill))
            && spec.from.is_none_or(|least| sequence.hidden() >= least)
            && spec.up_to.is_none_or(|most| last <= most)
            && !matches!(spec.target, Target::Fixed(total) if sequence.whole() != total);
        suitable.then_some(sequence)
    }

    /// Built backwards from the last two numbers, so that the last can be chosen.
    fn from_anywhere(spec: &Spec, length: usize, dice: &mut Dice) -> Option<Vec<i64>> {
        let any_size =
            *[20, 100, 1000, Self::USUAL_LARGEST.max(spec.from.unwrap_or(0))].choose(dice)?;
        let sizes = spec.from.unwrap_or(0).max(3)..=spec.up_to.unwrap_or(any_size);
        let last = match spec.target {
            Target::Fixed(total) => total.max(3),
            _ if sizes.is_empty() => return None,
            _ => dice.random_range(sizes),
        };
        let mut terms = vec![dice.random_range((last + 1) / 2..last), last];
        while terms.len() < length {
            terms.insert(0, terms[1] - terms[0]);
        }
        (terms[0] > 0).then_some(terms)
    }

    pub fn shown(&self) -> Vec<Option<i64>> {
        self.terms.iter().enumerate().map(|(at, term)| (at != self.gap).then_some(*term)).collect()
    }

    pub fn hidden(&self) -> i64 {
        self.terms[self.gap]
    }

    /// The largest of the three numbers in the sum that fills the gap.
    fn whole(&self) -> i64 {
        self.terms[self.gap.max(2)]
    }

    /// Whether these are Fibonacci's own numbers.
    pub fn is_fibonacci(&self) -> bool {
        NUMBERS.windows(self.terms.len()).any(|own| own == self.terms)
    }

    fn calls_for(&self, skill: Skill) -> bool {
        let parts = &self.terms[self.gap.max(2) - 2..];
        match skill {
            Skill::Backwards => self.gap == 0,
            Skill::Between => self.gap == 1,
            Skill::Forwards => self.gap >= 2,
            Skill::Carry => [10, 100, 1000].iter().any(|n| parts[0] % n + parts[1] % n >= *n),
            Skill::FibonacciNumbers => self.is_fibonacci(),
            _ => false,
        }
    }

    /// The two shown numbers that give the hidden one, and how.
    pub(super) fn step(&self) -> (i64, Operator, i64) {
        match self.gap {
            0 => (self.terms[2], Operator::Minus, self.terms[1]),
            1 => (self.terms[2], Operator::Minus, self.terms[0]),
            gap => (self.terms[gap - 2], Operator::Plus, self.terms[gap - 1]),
        }
    }

    pub fn sum(&self) -> Expression {
        let (a, operator, b) = self.step();
        Expression::step(a, operator, b)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_may_start_anywhere_but_must_add_up() {
        for (text, hidden) in
            [("4 7 11 ?", 18), ("?, 1, 1", 0), ("9 ? 21 33", 12), ("8 13 _ 34", 21)]
        {
            assert_eq!(Sequence::read(text).unwrap().hidden(), hidden, "{text}");
        }
        for text in ["4 7 12 ?", "4 ?", "7 4 ?", "? ? 5", "1 2 3", "? 9 5", "5000 6000 ?"] {
            assert_eq!(Sequence::read(text), None, "{text}");
        }
    }
}
