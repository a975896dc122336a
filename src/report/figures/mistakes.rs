//! Slips in arithmetic, with the child's own examples, and other wrong answers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::progress::Try;
use crate::twelve::slip::SlipKind;

const EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mistakes {
    pub slips: BTreeMap<SlipKind, usize>,
    /// The latest first.
    pub slip_examples: BTreeMap<SlipKind, Vec<Example>>,
    /// Every wrong answer, by its fault's code.
    pub faults: BTreeMap<String, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub sum: String,
    pub said: i64,
    pub makes: i64,
}

impl Mistakes {
    /// With a later try.
    pub fn add(&mut self, tried: &Try) {
        if let Some(fault) = &tried.fault {
            *self.faults.entry(fault.clone()).or_default() += 1;
        }
        let Some(slip) = tried.slip else { return };
        *self.slips.entry(slip).or_default() += 1;
        let examples = self.slip_examples.entry(slip).or_default();
        if let Some(new) = Example::of(tried) {
            examples.retain(|earlier| *earlier != new);
            examples.insert(0, new);
            examples.truncate(EXAMPLES);
        }
    }

    /// The other's examples go after these.
    pub fn and(mut self, other: &Self) -> Self {
        for (fault, count) in &other.faults {
            *self.faults.entry(fault.clone()).or_default() += count;
        }
        for (slip, count) in &other.slips {
            *self.slips.entry(*slip).or_default() += count;
            let examples = self.slip_examples.entry(*slip).or_default();
            for example in other.examples(*slip) {
                if examples.len() < EXAMPLES && !examples.contains(example) {
                    examples.push(example.clone());
                }
            }
        }
        self
    }

    pub fn commonest_slips(&self) -> Vec<(SlipKind, usize)> {
        let mut slips: Vec<_> = self.slips.iter().map(|(slip, count)| (*slip, *count)).collect();
        slips.sort_by_key(|(_, count)| Reverse(*count));
        slips
    }

    pub fn examples(&self, slip: SlipKind) -> &[Example] {
        self.slip_examples.get(&slip).map_or(&[], Vec::as_slice)
    }

    /// Plays that put a card of the wrong colour somewhere.
    pub fn colour_faults(&self) -> usize {
        ["red-added", "black-subtracted", "mixed-product", "product-subtracted"]
            .iter()
            .filter_map(|code| self.faults.get(*code))
            .sum()
    }
}

impl Example {
    fn of(tried: &Try) -> Option<Self> {
        Some(Self { sum: tried.sum.clone()?, said: tried.said?, makes: tried.makes? })
    }
}
