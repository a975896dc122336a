//! A sum in columns, worked from the right: what is written, and what is said, at each column.

use serde::Serialize;

use crate::text::{Message, msg};
use crate::twelve::expression::{Expression, Operator};

/// What is written so far. Each row has a cell for each column, from the left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Columns {
    pub sign: &'static str,
    /// Over the top number: what is carried, or what a digit has become in a taking away.
    pub marks: Vec<Option<i64>>,
    pub top: Vec<Option<i64>>,
    pub bottom: Vec<Option<i64>>,
    pub result: Vec<Option<i64>>,
    /// The column in hand.
    pub at: Option<usize>,
}

/// One column to work, as things stand before it.
pub struct ColumnToWork {
    pub lead: Message,
    pub sum: Expression,
    pub written: Columns,
    /// What to write down, once it is worked.
    pub outcome: Message,
}

impl Columns {
    /// `None` unless `a` has two digits or more, and in a product `b` has one.
    pub fn set_out(a: i64, operator: Operator, b: i64) -> Option<Self> {
        let makes = operator.apply(a, b);
        let fits = a.max(b) >= 10 && a.min(b) > 0 && makes >= 0;
        if !fits || (operator == Operator::Times && b >= 10) {
            return None;
        }
        let width = a.max(b).ilog10() as usize + 1 + usize::from(operator != Operator::Minus);
        Some(Self {
            sign: ["+", "-", "*"][operator as usize],
            marks: vec![None; width],
            top: cells(a, width),
            bottom: cells(b, width),
            result: vec![None; width],
            at: None,
        })
    }

    pub fn school_sign(&self) -> &'static str {
        match self.sign {
            "*" => "×",
            "-" => "−",
            plus => plus,
        }
    }

    /// Each column in turn, and the finished sum.
    pub fn worked(a: i64, operator: Operator, b: i64) -> Option<(Vec<ColumnToWork>, Self)> {
        let mut written = Self::set_out(a, operator, b)?;
        let width = written.top.len();
        let first = usize::from(operator != Operator::Minus);
        let mut columns = Vec::new();
        for at in (first..width).rev() {
            // Its only digit was broken up.
            if at == 0 && written.marks[at] == Some(0) && written.bottom[at].is_none() {
                break;
            }
            written.at = Some(at);
            let place = width - 1 - at;
            let mut lead = msg!("column-next", place = place);
            let sum = match operator {
                Operator::Minus => {
                    if let Some(exchange) = written.exchange_for(at) {
                        lead = lead.then(exchange);
                    }
                    Expression::step(
                        written.value_at(at),
                        operator,
                        written.bottom[at].unwrap_or(0),
                    )
                }
                _ => written.sum_with_carry(at, operator, b),
            };
            let before = written.clone();
            let makes = sum.value();
            written.result[at] = Some(makes % 10);
            let outcome = if makes < 10 {
                msg!("column-write", digit = makes)
            } else if at == first {
                written.result[at - 1] = Some(makes / 10);
                msg!("column-write", digit = makes)
            } else {
                written.marks[at - 1] = Some(makes / 10);
                msg!("column-carry", digit = makes % 10, carried = makes / 10)
            };
            columns.push(ColumnToWork { lead, sum, written: before, outcome });
        }
        written.at = None;
        written.result = cells(operator.apply(a, b), width);
        Some((columns, written))
    }

    fn sum_with_carry(&self, at: usize, operator: Operator, b: i64) -> Expression {
        let top = self.top[at].unwrap_or(0);
        let other = if operator == Operator::Times { b } else { self.bottom[at].unwrap_or(0) };
        let sum = Expression::step(top, operator, other);
        match self.marks[at] {
            Some(carried) => sum.with(Operator::Plus, Expression::number(carried)),
            None => sum,
        }
    }

    fn value_at(&self, at: usize) -> i64 {
        self.marks[at].or(self.top[at]).unwrap_or(0)
    }

    /// Breaks up one from the nearest column on the left that has any, if this one has too few.
    fn exchange_for(&mut self, at: usize) -> Option<Message> {
        let have = self.value_at(at);
        let need = self.bottom[at].filter(|need| *need > have)?;
        let lender = (0..at).rfind(|left| self.value_at(*left) > 0)?;
        self.marks[lender] = Some(self.value_at(lender) - 1);
        self.marks[lender + 1..at].fill(Some(9));
        self.marks[at] = Some(have + 10);
        let place = self.top.len() - 1 - lender;
        let exchange = msg!("column-exchange", have = have, need = need, place = place);
        let passed_on = (lender + 1 < at).then(|| msg!("column-past-zero"));
        let now = msg!("column-now", count = have + 10);
        Some(Message::joined([Some(exchange), passed_on, Some(now)].into_iter().flatten()))
    }
}

fn cells(number: i64, width: usize) -> Vec<Option<i64>> {
    format!("{number:width$}").chars().map(|digit| digit.to_digit(10).map(i64::from)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sums(a: i64, operator: Operator, b: i64) -> Vec<String> {
        let (columns, _) = Columns::worked(a, operator, b).unwrap();
        columns.iter().map(|column| column.sum.to_string()).collect()
    }

    #[test]
    fn a_carry_and_an_exchange_go_into_the_next_column() {
        assert_eq!(sums(89, Operator::Plus, 144), ["9 + 4", "8 + 4 + 1", "0 + 1 + 1"]);
        assert_eq!(sums(403, Operator::Minus, 127), ["13 - 7", "9 - 2", "3 - 1"]);
        assert_eq!(sums(152, Operator::Minus, 87), ["12 - 7", "14 - 8"]);
        assert_eq!(sums(47, Operator::Times, 6), ["7*6", "4*6 + 4"]);
    }

    #[test]
    fn the_columns_come_to_the_answer() {
        for (a, b) in (10..1100).step_by(7).flat_map(|a| (1..=a).step_by(4).map(move |b| (a, b))) {
            for operator in [Operator::Plus, Operator::Minus, Operator::Times] {
                let Some((columns, _)) = Columns::worked(a, operator, b) else { continue };
                let mut makes = columns.iter().rev().map(|column| column.sum.value());
                let first = makes.next().unwrap();
                let read = makes.fold(first, |so_far, column| 10 * so_far + column % 10);
                assert_eq!(read, operator.apply(a, b), "{a} {operator:?} {b}");
            }
        }
    }
}
