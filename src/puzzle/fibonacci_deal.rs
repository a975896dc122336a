//! Dealing that the Fibonacci card kinds share.

use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom, SliceRandom};

use super::{Dice, Skill, Spec};
use crate::fibonacci::{Card, Hand, Line, Placement, Table, placements};

/// The lesson's own table and hand, or ones that could come from one deck.
pub fn table_and_hand(spec: &Spec, usual_size: usize, dice: &mut Dice) -> Option<(Table, Hand)> {
    let mut deck: Vec<Card> = Card::deck().collect();
    let mut take =
        |card: Card| deck.iter().position(|other| *other == card).map(|at| deck.remove(at));
    let on_table = spec.table.iter().flat_map(|table| {
        table.base().into_iter().chain(Line::BOTH.into_iter().flat_map(|line| table.line(line)))
    });
    let in_hand = spec.fibonacci_hand.iter().flat_map(|hand| hand.cards().iter().copied());
    for card in on_table.map(|laid| laid.card).chain(in_hand) {
        take(card);
    }
    deck.retain(|card| !spec.without.iter().any(|skill| is_card_of(*skill, *card)));
    let table = match spec.table {
        Some(table) => table,
        None if spec.is_fixed() => Table::default(),
        None => random_table(spec, &mut deck, dice)?,
    };
    deck.shuffle(dice);
    let dealt = || {
        let mut cards = deck.get(..spec.cards.unwrap_or(usual_size))?.to_vec();
        if let Some(decoy) = spec.decoy {
            *cards.choose_mut(dice)? = Card::deck().find(|card| is_card_of(decoy, *card))?;
        }
        Some(Hand::new(cards))
    };
    Some((table, spec.fibonacci_hand.clone().or_else(dealt)?))
}

fn random_table(spec: &Spec, deck: &mut Vec<Card>, dice: &mut Dice) -> Option<Table> {
    let mut table = Table::default();
    for _ in 0..dice.random_range(0..=5) {
        let mut ways = placements(&table, &Hand::new(deck.clone()), spec.rules.fibonacci);
        ways.retain(|way| {
            !(way.value() == 7 && (way.card().is_wild() || spec.without.contains(&Skill::Seven)))
        });
        let placement = *ways.choose(dice)?;
        deck.remove(deck.iter().position(|card| *card == placement.card())?);
        table = table.with(placement);
    }
    (!Line::BOTH.iter().all(|line| table.is_closed(*line))).then_some(table)
}

pub fn is_card_of(skill: Skill, card: Card) -> bool {
    matches!(
        (skill, card),
        (Skill::Four, Card::Four)
            | (Skill::Six, Card::Six)
            | (Skill::Seven, Card::Seven)
            | (Skill::Joker, Card::Joker)
    )
}

pub fn uses(placement: Placement, skill: Skill) -> bool {
    match skill {
        Skill::Base => placement.line().is_none(),
        Skill::Next => placement.line().is_some() && placement.value() != 7,
        _ => is_card_of(skill, placement.card()),
    }
}

/// How much there is to take in: the cards on the table, and those that stand for others.
pub fn clutter(table: &Table, hand: &Hand) -> u32 {
    let on_table = Line::BOTH.into_iter().flat_map(|line| table.line(line)).map(|laid| laid.card);
    on_table
        .chain(hand.cards().iter().copied())
        .map(|card| if card.is_wild() { 5 } else { 2 })
        .sum()
}
