//! Slips in arithmetic, with the child's own examples, and other wrong answers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::progress::Try;
use crate::twelve::slip::SlipKind;

const EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Mistakes {
    pub slips: BTreeMap<SlipKind, usize>,
    /// The latest first.
    pub slip_examples: BTreeMap<SlipKind, Vec<Example>>,
    /// Every wrong answer, by its fault's code.
    pub faults: BTreeMap<String, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Example {
    pub sum: String,
    pub said: i64,
    pub makes: i64,
}

impl Mistakes {
    pub fn of<'a>(latest_first: impl Iterator<Item = &'a Try>) -> Self {
        let mut mistakes = Self::default();
        for tried in latest_first {
            if let Some(fault) = &tried.fault {
                *mistakes.faults.entry(fault.clone()).or_default() += 1;
            }
            let Some(slip) = tried.slip else { continue };
            *mistakes.slips.entry(slip).or_default() += 1;
            let examples = mistakes.slip_examples.entry(slip).or_default();
            if examples.len() < EXAMPLES {
                examples.extend(Example::of(tried).filter(|new| !examples.contains(new)));
            }
        }
        mistakes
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
