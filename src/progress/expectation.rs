//! What a child's other facts say of one that they have not tried.

use serde::{Deserialize, Serialize};

use crate::fact::{Fact, Operation};

/// How far one surprise moves the child's rating, and the ratings of the fact's two numbers.
const CHILD_STEP: f64 = 0.35;
const NUMBER_STEP: f64 = 0.6;

/// Elo ratings, for each operation: one of the child, and one of each number's table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Expectation([Ratings; 2]);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Ratings {
    child: f64,
    numbers: [f64; 13],
}

impl Expectation {
    /// The chance that the fact would come at once, the first time that it is asked.
    pub fn of(&self, fact: Fact) -> f64 {
        let ratings = &self.0[fact.operation() as usize];
        let (small, large) = fact.numbers();
        let ease = 10.0 * (fact.usual_success() - 0.85);
        let tables = ratings.numbers[small as usize] + ratings.numbers[large as usize];
        1.0 / (1.0 + (-(ease + ratings.child + tables)).exp())
    }

    /// Learns from the first time that a fact is asked on its own.
    pub fn add(&mut self, fact: Fact, came_at_once: bool) {
        let surprise = f64::from(came_at_once) - self.of(fact);
        let ratings = &mut self.0[fact.operation() as usize];
        ratings.child += CHILD_STEP * surprise;
        let (small, large) = fact.numbers();
        // 2 × 7 shows the 2s, and little of the 7s.
        let is_easy = |number| fact.operation() == Operation::Times && matches!(number, 2 | 5 | 10);
        for (number, other) in [(small, large), (large, small)] {
            if is_easy(number) || !is_easy(other) {
                ratings.numbers[number as usize] += NUMBER_STEP * surprise;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missed_sevens_lower_the_other_sevens_most_and_no_sum() {
        let fact = |text: &str| text.parse::<Fact>().unwrap();
        let fresh = Expectation::default();
        let mut seen = Expectation::default();
        for missed in ["3*7", "4*7", "7*9"] {
            seen.add(fact(missed), false);
        }
        assert_eq!(fresh.of(fact("6*7")), fresh.of(fact("6*12")));
        assert!(seen.of(fact("6*7")) < seen.of(fact("6*12")));
        assert!(seen.of(fact("6*12")) < fresh.of(fact("6*12")));
        assert_eq!(seen.of(fact("6+7")), fresh.of(fact("6+7")));
    }
}
