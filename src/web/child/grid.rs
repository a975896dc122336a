//! A child's own grid of sums, or of times tables.

use crate::app::Home;
use crate::fact::{Fact, Operation};
use crate::progress::FactState;

pub struct ChildGrid {
    pub name: &'static str,
    pub sign: char,
    pub is_in_hand: bool,
    pub numbers: Vec<i64>,
    pub rows: Vec<(i64, Vec<ChildSquare>)>,
}

pub struct ChildSquare {
    pub state: FactState,
    /// Only once the child has given it themselves.
    pub value: Option<i64>,
}

impl ChildGrid {
    pub fn of(home: &Home, operation: Operation) -> Self {
        let (name, sign, least) = match operation {
            Operation::Plus => ("sums", '+', 1),
            Operation::Times => ("tables", '×', 2),
        };
        let numbers = Vec::from_iter(least..=operation.largest());
        let square = |fact: Fact| {
            let has_given_it = home.overview.progress.facts.record(fact).right > 0;
            ChildSquare { state: home.state_of(fact), value: has_given_it.then(|| fact.value()) }
        };
        let row = |a: &i64| {
            (*a, numbers.iter().filter_map(|b| Fact::new(*a, operation, *b)).map(square).collect())
        };
        let rows = numbers.iter().map(row).collect();
        Self { name, sign, is_in_hand: home.operation_in_hand() == operation, numbers, rows }
    }
}
