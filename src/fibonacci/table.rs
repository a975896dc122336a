//! The cross on the table, and what may be laid on it.

use std::fmt;

use super::notation::card_of;
use super::{Card, Laid, Line, Placement, Rules, Seven, Turn};
use crate::typed::{Word, tokens};

/// The longest line: 2, 3, 5, 8 after a joker.
const LONGEST_LINE: usize = 4;

/// Empty, or a base with two lines. Displayed as `empty` or `6=0 | 2 4=3 5 | -`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Table {
    base: Option<Laid>,
    lines: [[Option<Laid>; LONGEST_LINE]; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    #[error("not a table")]
    Unreadable,
    /// The card, as it was written, could not have been laid there.
    #[error("card out of place: {0}")]
    OutOfPlace(String),
}

impl Table {
    /// Reads a table, which must be one that could arise under these rules.
    pub fn read(text: &str, rules: Rules) -> Result<Self, TableError> {
        let mut table = Self::default();
        if text.trim().eq_ignore_ascii_case("empty") {
            return Ok(table);
        }
        let parts: Vec<&str> = text.splitn(4, ['|', '｜', '│']).collect();
        if parts.len() > 3 {
            return Err(TableError::Unreadable);
        }
        for (part, line) in parts.into_iter().zip([None, Some(Line::Across), Some(Line::Down)]) {
            let cards = written_cards(part).ok_or(TableError::Unreadable)?;
            if line.is_none() && cards.len() != 1 {
                return Err(TableError::Unreadable);
            }
            for (card, value) in cards {
                let fits = |way: &Placement| {
                    way.line == line && value.is_none_or(|value| value == i64::from(way.value()))
                };
                // A bare 4 is taken for the next number rather than for a 7.
                let placement = table.ways_to_lay(card, rules).find(fits).ok_or_else(|| {
                    TableError::OutOfPlace(
                        value.map_or(card.to_string(), |value| format!("{card}={value}")),
                    )
                })?;
                table = table.with(placement);
            }
        }
        Ok(table.cleared_if_finished())
    }

    pub fn is_empty(&self) -> bool {
        self.base.is_none()
    }

    /// The table after a turn that is legal on it. A finished cross is set aside at once.
    pub fn after(&self, turn: impl Into<Turn>) -> Self {
        match turn.into() {
            Turn::Lay(placement) => self.with(placement).cleared_if_finished(),
            Turn::Draw => *self,
        }
    }

    /// The table with the card on it, even if that finishes the cross.
    pub(crate) fn with(mut self, placement: Placement) -> Self {
        let place = match placement.line {
            None => Some(&mut self.base),
            Some(line) => self.lines[line as usize].iter_mut().find(|place| place.is_none()),
        };
        if let Some(place) = place {
            *place = Some(placement.laid);
        }
        self
    }

    fn cleared_if_finished(self) -> Self {
        if self.is_finished() { Self::default() } else { self }
    }

    pub(crate) fn is_finished(&self) -> bool {
        Line::BOTH.iter().all(|line| self.is_closed(*line))
    }

    pub(crate) fn cards(self) -> impl Iterator<Item = Card> {
        self.base
            .into_iter()
            .chain(self.lines.into_iter().flatten().flatten())
            .map(|laid| laid.card)
    }

    /// Picks up the cards of a line, which then starts again from the base.
    pub(crate) fn take_line(&mut self, line: Line) -> impl Iterator<Item = Card> + use<> {
        std::mem::take(&mut self.lines[line as usize]).into_iter().flatten().map(|laid| laid.card)
    }

    pub(crate) fn base(&self) -> Option<Laid> {
        self.base
    }

    /// The cards of a line, beyond the base.
    pub(crate) fn line(&self, line: Line) -> impl DoubleEndedIterator<Item = Laid> + use<> {
        self.lines[line as usize].into_iter().flatten()
    }

    pub(crate) fn is_begun(&self, line: Line) -> bool {
        self.lines[line as usize][0].is_some()
    }

    /// The card that a line goes on from, which is the base until the line is begun.
    pub(crate) fn end(&self, line: Line) -> Option<Laid> {
        self.line(line).next_back().or(self.base)
    }

    pub(crate) fn is_closed(&self, line: Line) -> bool {
        self.end(line).is_some_and(Laid::closes)
    }

    /// The values that may come next on a line, the 7 last.
    pub(crate) fn next_values(&self, line: Line, rules: Rules) -> &'static [u8] {
        let stop = self.is_begun(line) && rules.seven == Seven::Stop;
        match (self.end(line).map(|end| end.value), stop) {
            (Some(0), _) => &[2, 3],
            (Some(2), false) => &[3],
            (Some(2), true) => &[3, 7],
            (Some(3), false) => &[5],
            (Some(3), true) => &[5, 7],
            (Some(5), _) => &[8, 7],
            _ => &[],
        }
    }

    /// Every legal placement of one card.
    pub(crate) fn ways_to_lay(
        &self,
        card: Card,
        rules: Rules,
    ) -> impl Iterator<Item = Placement> + use<> {
        let base_value = match card {
            Card::Joker | Card::Six => Some(0),
            Card::Two | Card::Three => card.number(),
            _ => None,
        };
        let as_base = base_value.filter(|_| self.is_empty()).map(|value| (value, None));
        let next = Line::BOTH.map(|line| (line, self.next_values(line, rules)));
        let on_lines = next
            .into_iter()
            .flat_map(|(line, values)| values.iter().map(move |value| (*value, Some(line))))
            .filter(move |(value, _)| match card {
                Card::Four => true,
                Card::Six => matches!(value, 3 | 5),
                _ => card.number() == Some(*value),
            });
        as_base
            .into_iter()
            .chain(on_lines)
            .map(move |(value, line)| Placement { laid: Laid { card, value }, line })
    }
}

/// Reads `2 4=3 5` or `-`.
fn written_cards(part: &str) -> Option<Vec<(Card, Option<i64>)>> {
    let found = tokens(part, |word| word == Word::Joker).ok()?;
    let words: Vec<Word> =
        found.iter().map(|token| token.word).filter(|word| *word != Word::Then).collect();
    let mut cards = Vec::new();
    let mut rest = words.as_slice();
    loop {
        rest = match rest {
            [] => return Some(cards),
            [Word::Minus] if cards.is_empty() => &[],
            [card, Word::Equals, Word::Number(value), later @ ..] => {
                cards.push((card_of(*card)?, Some(*value)));
                later
            }
            [card, later @ ..] => {
                cards.push((card_of(*card)?, None));
                later
            }
        };
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(base) = self.base else { return f.write_str("empty") };
        base.fmt(f)?;
        for line in Line::BOTH {
            f.write_str(if self.is_begun(line) { " |" } else { " | -" })?;
            self.line(line).try_for_each(|laid| write!(f, " {laid}"))?;
        }
        Ok(())
    }
}
