//! Fibonacci's table and a placement as data, so that no front end has to read their notation.

use serde::Serialize;

use crate::fibonacci::sequence::two_before;
use crate::fibonacci::{self, Laid, Line, Placement, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CrossCards {
    /// One card, or none on an empty table.
    base: Vec<LaidCard>,
    across: Vec<LaidCard>,
    down: Vec<LaidCard>,
    has_closed_line: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct LaidCard {
    card: String,
    /// What a 4 or a 6 stands for.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<i64>,
    /// The number to add to it, if it ends a line and no card shows that number.
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlacedCard {
    #[serde(flatten)]
    card: LaidCard,
    place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Place {
    Base,
    Across,
    Down,
}

impl CrossCards {
    pub fn of(table: &Table) -> Self {
        let mut cross = Self {
            base: table.base().into_iter().map(LaidCard::of).collect(),
            across: table.line(Line::Across).map(LaidCard::of).collect(),
            down: table.line(Line::Down).map(LaidCard::of).collect(),
            has_closed_line: Line::BOTH.iter().any(|line| table.is_closed(*line)),
        };
        for line in Line::BOTH {
            let mut cards = table.base().into_iter().chain(table.line(line)).rev();
            let end = cards.next().filter(|end| !end.closes());
            let before = end.and_then(|end| two_before(end.value.into())).map(|(_, before)| before);
            let own = if line == Line::Across { &mut cross.across } else { &mut cross.down };
            if let Some(end) = own.last_mut().or(cross.base.last_mut()) {
                end.before = before.filter(|before| {
                    cards.next().is_none_or(|card| i64::from(card.value) != *before)
                });
            }
        }
        cross
    }
}

impl LaidCard {
    fn of(Laid { card, value }: Laid) -> Self {
        Self { card: card.to_string(), value: card.is_wild().then_some(value.into()), before: None }
    }
}

impl PlacedCard {
    pub fn of(placement: Placement) -> Self {
        Self { card: LaidCard::of(placement.laid), place: Place::of(placement.line()) }
    }

    /// What a referee is to judge, legal or not.
    pub fn of_claim(claim: &str, table: &Table) -> Option<Self> {
        let request = fibonacci::notation::read(claim).ok()??;
        let card =
            LaidCard { card: request.card?.to_string(), value: request.stands_for, before: None };
        let usual_line = (!table.is_empty()).then_some(Line::Across);
        Some(Self { card, place: Place::of(request.line.or(usual_line)) })
    }
}

impl Place {
    fn of(line: Option<Line>) -> Self {
        match line {
            None => Self::Base,
            Some(Line::Across) => Self::Across,
            Some(Line::Down) => Self::Down,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_to_add_is_given_only_where_no_card_shows_it() {
        let before = |table: &str| {
            let cross = CrossCards::of(&Table::read(table, Default::default()).unwrap());
            [cross.base, cross.across, cross.down]
                .map(|line| line.last().and_then(|end| end.before))
        };
        assert_eq!(before("3 | - | -"), [Some(2), None, None]);
        assert_eq!(before("2 | 3 | -"), [Some(1), None, None]);
        assert_eq!(before("2 | 3 | 3 5 8"), [None; 3]);
        assert_eq!(before("J | 2 | 3"), [None, Some(1), Some(2)]);
        assert_eq!(before("J | 2 3 | -"), [None; 3]);
    }
}
