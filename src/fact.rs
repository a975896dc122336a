//! The facts that children learn by heart: the times tables to 12 × 12, and sums to 10 + 10.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use crate::twelve::expression::{Expression, Operator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operation {
    Times,
    Plus,
}

/// Written as `7*8` or `3 + 4`. In JSON it is `[7, 8]`, and its list says which operation is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    operation: Operation,
    small: u8,
    large: u8,
}

impl Operation {
    /// A king or an ace times something is not a fact to learn by heart, nor is 11 + 4.
    pub fn largest(self) -> i64 {
        match self {
            Self::Times => 12,
            Self::Plus => 10,
        }
    }

    pub fn operator(self) -> Operator {
        match self {
            Self::Times => Operator::Times,
            Self::Plus => Operator::Plus,
        }
    }
}

impl Fact {
    /// Every [`Fact::index`] is below this.
    pub const INDEXES: usize = 2 * 78;

    pub fn new(a: i64, operation: Operation, b: i64) -> Option<Self> {
        let small = a.min(b);
        let large = a.max(b);
        (small >= 1 && large <= operation.largest()).then_some(Self {
            operation,
            small: small as u8,
            large: large as u8,
        })
    }

    pub fn product(a: i64, b: i64) -> Option<Self> {
        Self::new(a, Operation::Times, b)
    }

    pub fn sum(a: i64, b: i64) -> Option<Self> {
        Self::new(a, Operation::Plus, b)
    }

    /// The fact behind one step. Taking away counts toward its sum: 9 − 4 is 4 + 5.
    pub fn of_step(a: i64, operator: Operator, b: i64) -> Option<Self> {
        match operator {
            Operator::Times => Self::product(a.abs(), b.abs()),
            Operator::Plus => Self::sum(a, b),
            Operator::Minus => Self::sum(a - b, b),
        }
    }

    /// The facts behind every step of a sum, each once.
    pub fn in_steps_of(sum: &Expression) -> Vec<Self> {
        distinct(sum.steps().iter().filter_map(|step| match step {
            Expression::Step(a, operator, b) => Self::of_step(a.value(), *operator, b.value()),
            _ => None,
        }))
    }

    /// Those of these products that are in the tables, each once.
    pub fn products(factors: impl IntoIterator<Item = (i64, i64)>) -> Vec<Self> {
        distinct(factors.into_iter().filter_map(|(a, b)| Self::product(a, b)))
    }

    pub fn all(operation: Operation) -> impl Iterator<Item = Self> {
        let most = operation.largest();
        (1..=most).flat_map(move |a| (a..=most).filter_map(move |b| Self::new(a, operation, b)))
    }

    pub fn operation(self) -> Operation {
        self.operation
    }

    /// The smaller first.
    pub fn numbers(self) -> (i64, i64) {
        (self.small.into(), self.large.into())
    }

    pub fn value(self) -> i64 {
        self.operation.operator().apply(self.small.into(), self.large.into())
    }

    /// A number of its own, for keeping facts in an array.
    pub fn index(self) -> usize {
        let small = usize::from(self.small);
        let large = usize::from(self.large);
        self.operation as usize * Self::INDEXES / 2 + large * (large - 1) / 2 + small - 1
    }

    /// How often a child who has met the fact gets it right, before anything is known of them.
    /// It goes by the fact, not by the size of the answer: 6 × 8 is harder than 10 × 12.
    pub fn usual_success(self) -> f64 {
        match (self.operation, self.small, self.large) {
            (_, 1 | 2 | 10, _) | (_, _, 10) => 0.95,
            (Operation::Times, 5, _) | (Operation::Times, _, 5) | (_, ..=9, 11) => 0.9,
            (Operation::Times, 3 | 4, _) => 0.84,
            (Operation::Times, 6, 8) | (_, 8 | 11, 12) => 0.66,
            (Operation::Times, a, b) if a == b => 0.8,
            (Operation::Times, ..) => 0.72,
            (Operation::Plus, a, b) if a == b || a + b <= 10 => 0.9,
            (Operation::Plus, ..) => 0.8,
        }
    }
}

pub fn distinct(facts: impl IntoIterator<Item = Fact>) -> Vec<Fact> {
    let mut facts: Vec<Fact> = facts.into_iter().collect();
    facts.sort_unstable();
    facts.dedup();
    facts
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Expression::step(self.small.into(), self.operation.operator(), self.large.into()).fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a fact")]
pub struct NotAFact;

impl FromStr for Fact {
    type Err = NotAFact;

    /// Reads a sum or a product however a child might type it. `9 - 4` is 4 + 5.
    fn from_str(text: &str) -> Result<Self, NotAFact> {
        // The course lists hundreds of sums, and the full reader would slow every start.
        if let Some((Ok(a), Ok(b))) = text.split_once('+').map(|(a, b)| (a.parse(), b.parse())) {
            return Self::sum(a, b).ok_or(NotAFact);
        }
        let line = crate::twelve::notation::read(text, Default::default()).map_err(|_| NotAFact)?;
        match &line.chains.concat()[..] {
            [sum] if line.division.is_none() && sum.steps().len() == 1 => {
                Self::in_steps_of(sum).pop().ok_or(NotAFact)
            }
            _ => Err(NotAFact),
        }
    }
}

impl Serialize for Fact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.small, self.large).serialize(serializer)
    }
}

/// Some facts, such as those that a child is known to have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FactSet([u128; 2]);

impl FactSet {
    pub fn insert(&mut self, fact: Fact) {
        self.0[fact.index() / 128] |= 1 << (fact.index() % 128);
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn contains(self, fact: Fact) -> bool {
        self.0[fact.index() / 128] >> (fact.index() % 128) & 1 == 1
    }
}

impl FromIterator<Fact> for FactSet {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        let mut set = Self::default();
        for fact in facts {
            set.insert(fact);
        }
        set
    }
}

/// The facts that a child's own answer showed to be known, or missed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "StoredMarks", try_from = "StoredMarks")]
pub struct FactMarks {
    pub right: Vec<Fact>,
    pub wrong: Vec<Fact>,
    /// Asked for on their own, and answered only with a hint.
    pub helped: Vec<Fact>,
    /// Asked for on their own, and passed. That is no mistake, but the fact did not come.
    pub skipped: Vec<Fact>,
}

impl FactMarks {
    pub fn is_empty(&self) -> bool {
        [&self.right, &self.wrong, &self.helped, &self.skipped].iter().all(|facts| facts.is_empty())
    }

    /// Adds later marks. Putting a slip right does not undo it, but a slip undoes a right step.
    pub fn add_new(&mut self, later: &Self) {
        self.wrong = distinct(self.wrong.iter().chain(&later.wrong).copied());
        self.helped = distinct(self.helped.iter().chain(&later.helped).copied());
        self.helped.retain(|fact| !self.wrong.contains(fact));
        self.right = distinct(self.right.iter().chain(&later.right).copied());
        self.right.retain(|fact| !self.wrong.contains(fact) && !self.helped.contains(fact));
    }
}

type Pairs = Vec<(i64, i64)>;

/// Products keep the places that they had before sums were marked too.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredMarks {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    right: Pairs,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wrong: Pairs,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    helped: Pairs,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    skipped: Pairs,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sums_right: Pairs,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sums_wrong: Pairs,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sums_helped: Pairs,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sums_skipped: Pairs,
}

impl From<FactMarks> for StoredMarks {
    fn from(marks: FactMarks) -> Self {
        let pairs = |facts: &[Fact], operation| {
            let own = facts.iter().filter(|fact| fact.operation == operation);
            own.map(|fact| fact.numbers()).collect()
        };
        Self {
            right: pairs(&marks.right, Operation::Times),
            wrong: pairs(&marks.wrong, Operation::Times),
            helped: pairs(&marks.helped, Operation::Times),
            skipped: pairs(&marks.skipped, Operation::Times),
            sums_right: pairs(&marks.right, Operation::Plus),
            sums_wrong: pairs(&marks.wrong, Operation::Plus),
            sums_helped: pairs(&marks.helped, Operation::Plus),
            sums_skipped: pairs(&marks.skipped, Operation::Plus),
        }
    }
}

impl TryFrom<StoredMarks> for FactMarks {
    type Error = NotAFact;

    fn try_from(stored: StoredMarks) -> Result<Self, NotAFact> {
        let facts = |products: Pairs, sums: Pairs| {
            let products = products.into_iter().map(|(a, b)| Fact::product(a, b));
            let sums = sums.into_iter().map(|(a, b)| Fact::sum(a, b));
            products.chain(sums).collect::<Option<Vec<Fact>>>().ok_or(NotAFact)
        };
        Ok(Self {
            right: facts(stored.right, stored.sums_right)?,
            wrong: facts(stored.wrong, stored.sums_wrong)?,
            helped: facts(stored.helped, stored.sums_helped)?,
            skipped: facts(stored.skipped, stored.sums_skipped)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_fact_has_an_index_and_a_written_form_of_its_own() {
        let all: Vec<Fact> =
            Fact::all(Operation::Times).chain(Fact::all(Operation::Plus)).collect();
        let indexes: HashSet<usize> = all.iter().map(|fact| fact.index()).collect();
        assert_eq!((all.len(), indexes.len()), (78 + 55, 78 + 55));
        assert!(indexes.iter().all(|index| *index < Fact::INDEXES));
        assert!(all.iter().all(|fact| fact.to_string().parse() == Ok(*fact)));
    }

    #[test]
    fn taking_away_counts_toward_its_sum() {
        assert_eq!("13 − 8".parse().ok(), Fact::sum(5, 8));
        assert_eq!("8 x 7".parse().ok(), Fact::product(7, 8));
        for beyond in ["14 - 2", "4 - 4", "13 * 2", "1 + 2 + 3", "8 / 4", "7"] {
            assert_eq!(beyond.parse::<Fact>(), Err(NotAFact), "{beyond}");
        }
    }

    #[test]
    fn sums_and_products_are_stored_apart() {
        let json = r#"{"right":[[3,4]],"sums_wrong":[[3,4]]}"#;
        let marks: FactMarks = serde_json::from_str(json).unwrap();
        assert_eq!((marks.right[0].value(), marks.wrong[0].value()), (12, 7));
        assert_eq!(serde_json::to_string(&marks).unwrap(), json);
    }
}
