//! A times-table fact.

use serde::{Deserialize, Serialize};

/// One of the facts up to 12 × 12, with the smaller factor first. In JSON, `[7, 8]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "(i64, i64)")]
pub struct Fact(u8, u8);

impl Fact {
    /// `None` beyond the tables: a king or an ace times something is not a fact to learn by heart.
    pub fn new(a: i64, b: i64) -> Option<Self> {
        let (small, large) = (a.min(b), a.max(b));
        (small >= 1 && large <= 12).then_some(Self(small as u8, large as u8))
    }

    pub fn of(products: impl IntoIterator<Item = (i64, i64)>) -> Vec<Self> {
        let mut facts: Vec<Self> =
            products.into_iter().filter_map(|(a, b)| Self::new(a, b)).collect();
        facts.sort_unstable();
        facts.dedup();
        facts
    }

    pub fn factors(self) -> (i64, i64) {
        (self.0.into(), self.1.into())
    }

    /// How often a child who has met the table gets it right, before anything is known of them.
    /// It goes by the fact, not by the size of the product: 6 × 8 is harder than 10 × 12.
    pub fn usual_success(self) -> f64 {
        match (self.0, self.1) {
            (1 | 2 | 10, _) | (_, 10) => 0.95,
            (5, _) | (_, 5) | (..=9, 11) => 0.9,
            (3 | 4, _) => 0.84,
            (6, 8) | (11, 12) | (8, 12) => 0.66,
            (a, b) if a == b => 0.8,
            _ => 0.72,
        }
    }
}

impl TryFrom<(i64, i64)> for Fact {
    type Error = &'static str;

    fn try_from((a, b): (i64, i64)) -> Result<Self, Self::Error> {
        Self::new(a, b).ok_or("not a times-table fact")
    }
}

/// The facts that a child's own answer showed to be known, or missed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FactMarks {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub right: Vec<Fact>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<Fact>,
}

impl FactMarks {
    pub fn is_empty(&self) -> bool {
        self.right.is_empty() && self.wrong.is_empty()
    }

    /// Adds later marks for facts that have none yet: putting a slip right does not undo it.
    pub fn add_new(&mut self, later: &Self) {
        let is_new = |fact: &&Fact| !self.right.contains(fact) && !self.wrong.contains(fact);
        let right: Vec<Fact> = later.right.iter().filter(is_new).copied().collect();
        let wrong: Vec<Fact> = later.wrong.iter().filter(is_new).copied().collect();
        self.right.extend(right);
        self.wrong.extend(wrong);
    }
}
