//! `fibonacci-referee`: is this placement legal?

use rand::seq::IndexedRandom;

use super::fibonacci_deal::{clutter, table_and_hand, uses};
use super::referee::Referee;
use super::totalling::Totalling;
use super::*;
use crate::explain::{Help, fibonacci as words};
use crate::fibonacci::{self, Card, Hand, Laid, Line, Placement, Table, Turn, notation};
use crate::text::msg;

pub(super) fn propose(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let (table, hand) = table_and_hand(spec, 4, dice)?;
    let rules = spec.rules.fibonacci;
    let claim = match &spec.line {
        Some(line) => {
            let request = notation::read(line).ok()??;
            let card = request.card?;
            let stated = request.stands_for.and_then(|value| value.try_into().ok());
            match fibonacci::check(&table, &hand, line, rules) {
                Ok(Turn::Lay(way)) => way,
                _ => claim(card, stated.or(card.number()).unwrap_or(0), request.line),
            }
        }
        None => {
            let mut claims = believable_claims(spec, &table, &hand);
            claims.retain(|way| {
                table.ways_to_lay(way.card(), rules).any(|legal| legal == *way) != demand.negative
            });
            *claims.choose(dice)?
        }
    };
    let text = claim.to_string();
    let ruling = fibonacci::check(&table, &hand, &text, rules);
    let line = claim.line().unwrap_or(Line::Across);
    let question = words::question(&table, line);
    let worked = words::worked(&table, line);
    let (reason, pointer) = match &ruling {
        Ok(_) if claim.value() == 7 => {
            (words::reason(&table, claim), msg!("fibonacci-seven-stops"))
        }
        Ok(_) => (words::reason(&table, claim), question.clone()),
        Err(refusal) => {
            let why = words::refusal(refusal, &text, &table, rules);
            match refusal.fault() {
                fibonacci::Fault::WrongNumber { .. }
                    if claim.value() != 7 && claim.card() != Card::Joker =>
                {
                    (
                        msg!("fibonacci-not-next", value = claim.value()).then(worked.clone()),
                        question.clone(),
                    )
                }
                _ => (why.clone(), why),
            }
        }
    };
    let rule = msg!("fibonacci-number-rule", number = claim.card().number().unwrap_or(0));
    let about_card = msg!("fibonacci-card-rule", card = claim.card().to_string(), rule = rule);
    Some(Box::new(Referee {
        view: PuzzleView {
            claim: Some(text),
            ..PuzzleView::new(spec, Cards::Fibonacci(table, hand.clone()))
        },
        prompt: msg!("fibonacci-referee-prompt", claim = words::placement(claim)),
        stands: ruling.is_ok(),
        reason,
        pointer,
        hints: [
            Help { asks: words::next_sum(&table, line), ..words::nudge(&table, line).into() },
            about_card.into(),
        ],
        third_hint: Some(words::outlook(&table, line)),
        sum: words::next_sum(&table, line).map(|sum| Totalling::new(sum, spec.rules.twelve)),
        cards: codes([claim.card()]),
        grade: Grade {
            difficulty: clutter(&table, &hand) + 10 * u32::from(claim.card().is_wild()),
            facts: Vec::new(),
        },
    }))
}

/// Something that a player might say, legal or not.
fn claim(card: Card, value: u8, line: Option<Line>) -> Placement {
    Placement { laid: Laid { card, value }, line }
}

/// Legal placements, and near misses: the other line's number, doubling, skipping a
/// number, going on from a closed line, a 6 for any number, a 7 too soon, any card as a base.
fn believable_claims(spec: &Spec, table: &Table, hand: &Hand) -> Vec<Placement> {
    let rules = spec.rules.fibonacci;
    let mut claims = Vec::new();
    for &card in hand.cards() {
        if table.is_empty() {
            claims.push(claim(
                card,
                if card == Card::Four { 2 } else { card.number().filter(|n| *n != 6).unwrap_or(0) },
                None,
            ));
            continue;
        }
        for line in Line::BOTH {
            let end = table.end(line).map_or(0, |end| end.value);
            let skipped = if end < 3 { 5 } else { 8 };
            let on_either =
                Line::BOTH.iter().flat_map(|line| table.next_values(*line, rules)).copied();
            let mut values: Vec<u8> = on_either.chain([skipped, 7]).collect();
            if card == Card::Four && matches!(end, 3 | 5) {
                values.push(2 * end);
            }
            values.retain(|value| match card {
                Card::Four => *value != 7,
                Card::Six => *value != 7 && table.next_values(line, rules).contains(value),
                _ => card.number() == Some(*value),
            });
            values.sort_unstable();
            values.dedup();
            claims.extend(values.into_iter().map(|value| claim(card, value, Some(line))));
        }
    }
    claims.retain(|way| spec.is_met_by(|skill| uses(*way, skill)));
    claims
}
