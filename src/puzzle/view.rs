//! A puzzle as the child sees it, which is also how it is sent as JSON and stored.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Equation, HouseRules, Kind, Sequence, Spec, codes};
use crate::{fibonacci, twelve};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cards {
    Twelve(twelve::Hand),
    Fibonacci(fibonacci::Table, fibonacci::Hand),
    Sequence(Sequence),
    Sum(Equation),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub kind: Kind,
    pub rules: HouseRules,
    pub cards: Cards,
    pub target: Option<i64>,
    pub expression: Option<String>,
    pub total: Option<i64>,
    pub claim: Option<String>,
}

impl View {
    pub(super) fn new(spec: &Spec, cards: Cards) -> Self {
        Self {
            kind: spec.kind,
            rules: spec.rules,
            cards,
            target: None,
            expression: None,
            total: None,
            claim: None,
        }
    }

    /// Whether it is a hand of three cards or more, or the cross.
    pub fn is_a_hand(&self) -> bool {
        match &self.cards {
            Cards::Twelve(hand) => hand.cards().len() >= 3,
            Cards::Fibonacci(..) => true,
            Cards::Sequence(_) | Cards::Sum(_) => false,
        }
    }

    /// Two keys for telling puzzles apart: what a child would call the same puzzle, whatever the
    /// suits and spare cards, and the very same puzzle.
    pub(super) fn keys(&self) -> [u64; 2] {
        let asked = self.expression.as_ref().or(self.claim.as_ref());
        let mut question = DefaultHasher::new();
        (self.kind, self.target, self.total, asked).hash(&mut question);
        let mut cards: Vec<(u8, u8)> = match &self.cards {
            Cards::Twelve(hand) => {
                hand.cards().iter().map(|card| (card.rank as u8, card.suit as u8)).collect()
            }
            Cards::Fibonacci(table, hand) => {
                table.hash(&mut question);
                hand.cards().iter().map(|card| (*card as u8, 0)).collect()
            }
            Cards::Sequence(sequence) => {
                sequence.hash(&mut question);
                Vec::new()
            }
            Cards::Sum(equation) => {
                equation.hash(&mut question);
                Vec::new()
            }
        };
        cards.sort_unstable();
        let mut alike = question.clone();
        let mut same = question;
        for (rank, suit) in cards.iter().filter(|_| asked.is_none()) {
            // The two suits of a colour are neighbours.
            (rank, suit / 2).hash(&mut alike);
        }
        cards.hash(&mut same);
        [alike.finish(), same.finish()]
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", &self.kind)?;
        match &self.cards {
            Cards::Twelve(hand) => map.serialize_entry("hand", &codes(hand.cards()))?,
            Cards::Fibonacci(table, hand) => {
                map.serialize_entry("table", &table.to_string())?;
                map.serialize_entry("hand", &codes(hand.cards()))?;
            }
            Cards::Sequence(sequence) => map.serialize_entry("sequence", &sequence.shown())?,
            Cards::Sum(equation) => map.serialize_entry("question", &equation.to_string())?,
        }
        for (name, number) in [("target", self.target), ("total", self.total)] {
            number.map_or(Ok(()), |number| map.serialize_entry(name, &number))?;
        }
        for (name, text) in [("expression", &self.expression), ("claim", &self.claim)] {
            text.as_ref().map_or(Ok(()), |text| map.serialize_entry(name, text))?;
        }
        map.serialize_entry("ace", &self.rules.twelve.ace.value())?;
        map.serialize_entry("red_pairs", &self.rules.twelve.red_pairs)?;
        map.serialize_entry("multiple", &self.rules.twelve.multiple.value())?;
        map.serialize_entry("seven", &self.rules.fibonacci.seven)?;
        map.end()
    }
}
