//! Applies the rules to a typed turn.

use super::notation::{self, Request};
use super::{Card, Fault, Hand, Line, Placement, Refusal, Rules, Table, Turn};

/// Judges a typed turn. A draw is always legal, as it is in the game.
pub fn check(table: &Table, hand: &Hand, typed: &str, rules: Rules) -> Result<Turn, Refusal> {
    match notation::read(typed).map_err(|why| Refusal::unread(Fault::Unreadable, why))? {
        None => Ok(Turn::Draw),
        Some(request) => match place(table, hand, &request, rules) {
            Ok(placement) => Ok(Turn::Lay(placement)),
            Err(fault) => Err(fault.at(request.card_span)),
        },
    }
}

fn place(table: &Table, hand: &Hand, request: &Request, rules: Rules) -> Result<Placement, Fault> {
    let Request { stands_for, line, .. } = *request;
    let card = request.card.filter(|card| hand.holds(*card)).ok_or(Fault::CardNotInHand)?;
    if let Some(value) = stands_for
        && !can_stand_for(card, value, table)
    {
        return Err(Fault::CannotStandFor(card, value));
    }
    let mut ways: Vec<Placement> = table
        .ways_to_lay(card, rules)
        .filter(|way| stands_for.is_none_or(|value| value == i64::from(way.value())))
        .filter(|way| line.is_none() || way.line().is_none() || way.line() == line)
        .collect();
    if line.is_none() && lines_are_alike(table, rules) {
        ways.retain(|way| way.line() != Some(Line::Down));
    }
    match (ways.as_slice(), line) {
        ([only], _) => Ok(*only),
        ([_, ..], _) => Err(Fault::Ambiguous(ways)),
        _ if table.is_empty() => Err(Fault::NotABase(card)),
        (_, Some(line)) if table.is_closed(line) => Err(Fault::LineClosed(line)),
        _ => Err(Fault::WrongNumber { card, stands_for, line }),
    }
}

fn can_stand_for(card: Card, value: i64, table: &Table) -> bool {
    match card {
        Card::Four => true,
        Card::Six if table.is_empty() => value == 0,
        Card::Six => matches!(value, 3 | 5),
        _ => card.number().map(i64::from) == Some(value),
    }
}

/// Whether the same things may follow on both lines, so that the choice makes no difference.
fn lines_are_alike(table: &Table, rules: Rules) -> bool {
    table.next_values(Line::Across, rules) == table.next_values(Line::Down, rules)
}
