//! Pictures of a sum, as data for a front end to draw.

use serde::Serialize;

use crate::twelve::expression::Operator;

/// The largest card.
const MOST_DOTS_A_SIDE: i64 = 14;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "LabelledPicture"))]
#[serde(into = "LabelledPicture")]
pub enum Picture {
    /// `rows` lots of `columns`. The first `counted` rows are a fact to start from: the rest are
    /// still to add, and any counted beyond `rows` are to be taken away.
    Dots { rows: i64, columns: i64, counted: i64 },
    /// One or two frames of ten. `filled` counters come first, of which the last `taken` are
    /// crossed out. Then come `added` counters of another colour, or `missing` places to fill.
    TenFrame { filled: i64, taken: i64, added: i64, missing: i64 },
    /// Jumps along a number line. The last lands on a question mark.
    NumberLine { start: i64, jumps: Vec<i64> },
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
        let fits = a.min(b) > 0 && taken <= filled && filled + added <= 20;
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
