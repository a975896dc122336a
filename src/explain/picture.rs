//! Pictures of a sum, as data for a front end to draw.

use serde::Serialize;

use super::{Calculation, Columns, Method, Sign};
use crate::twelve::expression::Operator;

/// The largest card.
const MOST_DOTS_A_SIDE: i64 = 14;
const MOST_HOPS: i64 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "LabelledPicture"))]
#[serde(into = "LabelledPicture")]
pub enum Picture {
    /// `rows` lots of `columns`. The first `counted` rows are a fact to start from: the rest are
    /// still to add, and any counted beyond `rows` are to be taken away.
    Dots {
        rows: i64,
        columns: i64,
        counted: i64,
    },
    /// One or two frames of ten. `filled` counters come first, of which the last `taken` are
    /// crossed out. Then come `added` counters of another colour, or `missing` places to fill.
    TenFrame {
        filled: i64,
        taken: i64,
        added: i64,
        missing: i64,
    },
    /// Jumps along a number line. The last lands on a question mark.
    NumberLine {
        start: i64,
        jumps: Vec<i64>,
    },
    /// Hops of one, on a line that has every number from `first` to `last`.
    Hops {
        first: i64,
        last: i64,
        start: i64,
        by: i64,
    },
    /// Pips in a row, with a number under each of the first `numbered`.
    Counting {
        count: i64,
        numbered: i64,
    },
    /// A whole over its two parts. Each is a number, a sum or `?`.
    PartWhole {
        whole: String,
        parts: [String; 2],
    },
    /// Rods of ten and single cubes, a row for each number. With `carry`, ten of the cubes are
    /// ringed as a new ten.
    TensAndOnes {
        rows: Vec<Blocks>,
        carry: bool,
    },
    Columns(Box<Columns>),
    /// A number's digits, in columns headed by `places`, and how far they are to move to the left.
    Places {
        places: Vec<i64>,
        digits: Vec<Option<i64>>,
        shift: i64,
    },
    /// Equal groups, and some left over.
    Groups {
        groups: i64,
        size: i64,
        left: i64,
    },
}

/// The last `tens_taken` and `ones_taken` are crossed out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Blocks {
    pub tens: i64,
    pub ones: i64,
    pub tens_taken: i64,
    pub ones_taken: i64,
}

impl Picture {
    pub fn dots(rows: i64, columns: i64, counted: i64) -> Option<Self> {
        let fits =
            [rows, columns, counted].iter().all(|side| (1..=MOST_DOTS_A_SIDE).contains(side));
        fits.then_some(Self::Dots { rows, columns, counted })
    }

    /// A product as dots, or a sum within 20 in ten-frames, with the larger number first.
    pub fn of_step(a: i64, operator: Operator, b: i64) -> Option<Self> {
        let (filled, taken, added) = match operator {
            Operator::Times => return Self::dots(a.abs(), b.abs(), a.abs()),
            Operator::Plus => (a.max(b), 0, a.min(b)),
            Operator::Minus => (a, b, 0),
        };
        let fits = a > 0 && b >= 0 && taken <= filled && filled + added <= 20;
        fits.then_some(Self::TenFrame { filled, taken, added, missing: 0 })
    }

    /// How many more than `have` make `whole`.
    pub fn of_gap(have: i64, whole: i64) -> Option<Self> {
        (0 < have && have < whole && whole <= 20).then(|| Self::TenFrame {
            filled: have,
            taken: 0,
            added: 0,
            missing: whole - have,
        })
    }

    /// Jumps of tens, then to the nearest ten, then the rest. `None` unless the ones reach a ten.
    pub fn over_the_ten(start: i64, by: i64) -> Option<Self> {
        let to_ten = if by > 0 { 10 - start % 10 } else { -(start % 10) };
        let jumps = [by - by % 10, to_ten, by % 10 - to_ten];
        let crosses = (by % 10).abs() >= to_ten.abs() && to_ten.abs() < 10;
        crosses.then(|| Self::NumberLine {
            start,
            jumps: jumps.into_iter().filter(|jump| *jump != 0).collect(),
        })
    }

    /// The whole of one step, by this method if it can draw it, and else in the usual way.
    pub fn of_calculation(step: Calculation, method: Option<Method>) -> Option<Self> {
        let Calculation { a, sign, b, makes } = step;
        if a < 0 || b < 0 || makes < 0 {
            return None;
        }
        let by_method = method.and_then(|method| Self::by_method(step, method));
        by_method.or_else(|| match sign {
            Sign::Times if b == 0 => Self::groups(a, 0, 0),
            Sign::Times => Self::dots(a, b, a)
                .or_else(|| Self::places(step))
                .or_else(|| Self::split_product(a, b)),
            Sign::Divide => Self::groups(makes, b, 0)
                .or_else(|| Self::places(step))
                .or_else(|| Self::by_method(step, Method::PartWhole)),
            _ if b == 0 || a == 0 => Self::of_step(a.max(b), Operator::Plus, 0),
            Sign::Plus | Sign::Minus => Self::of_step(a, sign.operator()?, b)
                .or_else(|| Self::tens_and_ones(step))
                .or_else(|| Self::by_method(step, Method::Columns)),
        })
    }

    fn by_method(step: Calculation, method: Method) -> Option<Self> {
        let Calculation { a, sign, b, makes } = step;
        match (method, sign) {
            (Method::NumberLine, Sign::Plus) => Self::on_a_line(a.max(b), a.min(b)),
            (Method::NumberLine, Sign::Minus) => Self::on_a_line(a, -b),
            (Method::PartWhole, Sign::Plus) => Some(Self::part_whole("?", a, b)),
            (Method::PartWhole, Sign::Minus) => Some(Self::part_whole(a, b, "?")),
            (Method::PartWhole, Sign::Times) => Self::split_product(a, b),
            (Method::PartWhole, Sign::Divide) => (b == 2).then(|| Self::part_whole(a, "?", "?")),
            (Method::TensAndOnes, Sign::Plus | Sign::Minus) => Self::tens_and_ones(step),
            (Method::TensAndOnes, _) => Self::places(step),
            (Method::Columns, Sign::Times) => {
                Columns::set_out(a.max(b), Operator::Times, a.min(b)).map(Self::from)
            }
            (Method::Columns, _) => Columns::set_out(a, sign.operator()?, b).map(Self::from),
            (Method::Sharing, Sign::Times) => Self::groups(a, b, 0),
            (Method::Sharing, Sign::Divide) => Self::groups(b, makes, 0),
            _ => None,
        }
    }

    /// Hops of one if there are few, and else a jump for the tens and one for the ones.
    pub fn on_a_line(start: i64, by: i64) -> Option<Self> {
        let end = start + by;
        if by == 0 || end < 0 {
            return None;
        }
        if by.abs() >= MOST_HOPS {
            let jumps = [by - by % 10, by % 10].into_iter().filter(|jump| *jump != 0).collect();
            return Some(Self::NumberLine { start, jumps });
        }
        let first = (start.max(end) + 1 - MOST_HOPS).min(start.min(end));
        let first = if start.max(end) <= MOST_HOPS { 0 } else { first };
        Some(Self::Hops { first, last: first + MOST_HOPS, start, by })
    }

    pub fn part_whole(whole: impl ToString, one: impl ToString, other: impl ToString) -> Self {
        Self::PartWhole { whole: whole.to_string(), parts: [one.to_string(), other.to_string()] }
    }

    /// A product as the product of its larger number's largest place, and of the rest.
    pub fn split_product(a: i64, b: i64) -> Option<Self> {
        let big = a.max(b);
        let small = a.min(b);
        if small == 2 {
            return Some(Self::part_whole("?", big, big));
        }
        let rest = big % 10_i64.pow(big.checked_ilog10()?);
        let part = |number: i64| format!("{number}*{small}");
        (rest > 0).then(|| Self::part_whole("?", part(big - rest), part(rest)))
    }

    pub fn groups(groups: i64, size: i64, left: i64) -> Option<Self> {
        let fits = (1..=12).contains(&groups) && (0..=12).contains(&size) && left <= 12;
        fits.then_some(Self::Groups { groups, size, left })
    }

    /// For adding or taking away under 100. A ten that has to be broken up is drawn as cubes.
    pub fn tens_and_ones(step: Calculation) -> Option<Self> {
        let Calculation { a, b, .. } = step;
        let of = |number: i64| Blocks { tens: number / 10, ones: number % 10, ..Blocks::default() };
        let rows = match step.sign {
            _ if a.max(b) >= 100 => return None,
            Sign::Plus => vec![of(a), of(b)],
            Sign::Minus => {
                let broken = i64::from(step.carries());
                let tens = a / 10 - broken;
                vec![Blocks { tens, ones: a - 10 * tens, tens_taken: b / 10, ones_taken: b % 10 }]
            }
            _ => return None,
        };
        Some(Self::TensAndOnes { rows, carry: step.sign == Sign::Plus && a % 10 + b % 10 >= 10 })
    }

    /// For multiplying or dividing by 10 or 100.
    pub fn places(Calculation { a, sign, b, makes }: Calculation) -> Option<Self> {
        let is_power = |number| matches!(number, 10 | 100 | 1000);
        let (number, shift) = match sign {
            Sign::Times if is_power(b) => (a, i64::from(b.ilog10())),
            Sign::Times if is_power(a) => (b, i64::from(a.ilog10())),
            Sign::Divide if is_power(b) => (a, -i64::from(b.ilog10())),
            _ => return None,
        };
        let places: Vec<i64> = (0..=number.max(makes).checked_ilog10()?)
            .rev()
            .map(|power| 10_i64.pow(power))
            .collect();
        let digits = places.iter().map(|place| (number >= *place).then(|| number / place % 10));
        Some(Self::Places { digits: digits.collect(), places, shift })
    }

    /// Whether this number is written in it.
    pub fn shows(&self, number: i64) -> bool {
        let starts = matches!(self, Self::NumberLine { start, .. } if *start == number);
        starts
            || self.so_far() == Some(number)
            || self.stops().is_some_and(|stops| stops.contains(&number))
    }

    /// The dots in the rows to start from, unless that is all of them.
    fn so_far(&self) -> Option<i64> {
        let Self::Dots { rows, columns, counted } = self else { return None };
        (counted != rows).then_some(counted * columns)
    }

    /// Where each jump but the last lands.
    fn stops(&self) -> Option<Vec<i64>> {
        let Self::NumberLine { start, jumps } = self else { return None };
        Some((1..jumps.len()).map(|taken| start + jumps[..taken].iter().sum::<i64>()).collect())
    }
}

/// With the numbers that are written in it, so that a page has nothing to work out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum LabelledPicture {
    Dots {
        rows: i64,
        columns: i64,
        counted: i64,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        so_far: Option<i64>,
    },
    TenFrame {
        filled: i64,
        taken: i64,
        added: i64,
        missing: i64,
    },
    NumberLine {
        start: i64,
        jumps: Vec<i64>,
        stops: Vec<i64>,
    },
    Hops {
        first: i64,
        last: i64,
        start: i64,
        by: i64,
    },
    Counting {
        count: i64,
        numbered: i64,
    },
    PartWhole {
        whole: String,
        parts: [String; 2],
    },
    TensAndOnes {
        rows: Vec<Blocks>,
        carry: bool,
    },
    Columns(Box<Columns>),
    Places {
        places: Vec<i64>,
        digits: Vec<Option<i64>>,
        shift: i64,
    },
    Groups {
        groups: i64,
        size: i64,
        left: i64,
    },
}

impl From<Columns> for Picture {
    fn from(columns: Columns) -> Self {
        Self::Columns(Box::new(columns))
    }
}

impl From<Picture> for LabelledPicture {
    fn from(picture: Picture) -> Self {
        let so_far = picture.so_far();
        let stops = picture.stops().unwrap_or_default();
        match picture {
            Picture::Dots { rows, columns, counted } => {
                Self::Dots { rows, columns, counted, so_far }
            }
            Picture::TenFrame { filled, taken, added, missing } => {
                Self::TenFrame { filled, taken, added, missing }
            }
            Picture::NumberLine { start, jumps } => Self::NumberLine { start, jumps, stops },
            Picture::Hops { first, last, start, by } => Self::Hops { first, last, start, by },
            Picture::Counting { count, numbered } => Self::Counting { count, numbered },
            Picture::PartWhole { whole, parts } => Self::PartWhole { whole, parts },
            Picture::TensAndOnes { rows, carry } => Self::TensAndOnes { rows, carry },
            Picture::Columns(columns) => Self::Columns(columns),
            Picture::Places { places, digits, shift } => Self::Places { places, digits, shift },
            Picture::Groups { groups, size, left } => Self::Groups { groups, size, left },
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_picture_is_sent_with_its_labels_and_without_its_answer() {
        assert_eq!(
            json!([Picture::dots(7, 8, 6), Picture::dots(7, 8, 7), Picture::over_the_ten(38, 25)]),
            json!([
                {"kind": "dots", "rows": 7, "columns": 8, "counted": 6, "so_far": 48},
                {"kind": "dots", "rows": 7, "columns": 8, "counted": 7},
                {"kind": "number-line", "start": 38, "jumps": [20, 2, 3], "stops": [58, 60]},
            ])
        );
    }
}
