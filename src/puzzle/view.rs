//! A puzzle as the child sees it, which is also how it is sent as JSON and stored.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Equation, HouseRules, Kind, Pips, Sequence, Spec, codes};
use crate::{fibonacci, twelve};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cards {
    Twelve(twelve::Hand),
    Fibonacci(fibonacci::Table, fibonacci::Hand),
    Sequence(Sequence),
    Sum(Equation),
    Pips(Pips),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "ViewFields")]
pub struct PuzzleView {
    pub kind: Kind,
    pub rules: HouseRules,
    pub cards: Cards,
    pub target: Option<i64>,
    pub expression: Option<String>,
    pub total: Option<i64>,
    pub claim: Option<String>,
}

/// A view in the words of the protocol, which a log has too. Each kind has only its own fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct ViewFields {
    pub kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sequence: Option<Vec<Option<i64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expression: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim: Option<String>,
    ace: i64,
    red_pairs: twelve::RedPairs,
    /// A log of format 1 has none.
    pub multiple: Option<i64>,
    seven: fibonacci::Seven,
}

impl PuzzleView {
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
            Cards::Sequence(_) | Cards::Sum(_) | Cards::Pips(_) => false,
        }
    }

    /// Two keys for telling puzzles apart: what a child would call the same puzzle, whatever the
    /// suits and spare cards, and the very same puzzle.
    pub(super) fn keys(&self) -> [u64; 2] {
        let asked = self.expression.as_ref().or(self.claim.as_ref());
        let mut question = DefaultHasher::new();
        (self.kind, self.target, self.total, asked).hash(&mut question);
        let rank_and_suit = |card: &twelve::Card| (card.rank as u8, card.suit as u8);
        let mut cards: Vec<(u8, u8)> = match &self.cards {
            Cards::Twelve(hand) => hand.cards().iter().map(rank_and_suit).collect(),
            Cards::Pips(pips) => pips.cards().iter().map(rank_and_suit).collect(),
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

impl From<PuzzleView> for ViewFields {
    fn from(
        PuzzleView { kind, rules, cards, target, expression, total, claim }: PuzzleView,
    ) -> Self {
        let mut fields = Self {
            kind,
            table: None,
            hand: None,
            sequence: None,
            question: None,
            target,
            total,
            expression,
            claim,
            ace: rules.twelve.ace.value(),
            red_pairs: rules.twelve.red_pairs,
            multiple: Some(rules.twelve.multiple.value()),
            seven: rules.fibonacci.seven,
        };
        match cards {
            Cards::Twelve(hand) => fields.hand = Some(codes(hand.cards())),
            Cards::Fibonacci(table, hand) => {
                fields.table = Some(table.to_string());
                fields.hand = Some(codes(hand.cards()));
            }
            Cards::Sequence(sequence) => fields.sequence = Some(sequence.shown()),
            Cards::Pips(pips) => fields.hand = Some(codes(pips.cards())),
            Cards::Sum(equation) => fields.question = Some(equation.to_string()),
        }
        fields
    }
}
