//! Words for the cards, placements and refusals of Fibonacci.

use super::{piece, unreadable};
use crate::fibonacci::sequence::two_before;
use crate::fibonacci::{
    Card, Fault, HandError, Laid, Line, Placement, Refusal, Rules, Seven, Table, TableError,
};
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::{Expression, Operator};

pub fn card(card: Card) -> Message {
    card.number().map_or(msg!("fibonacci-joker"), Message::verbatim)
}

pub fn cards(cards: &[Card]) -> Arg {
    Arg::list(cards.iter().copied().map(card))
}

pub fn laid(laid: Laid) -> Message {
    if laid.card.is_wild() {
        msg!("fibonacci-standing-for", card = card(laid.card), value = laid.value)
    } else {
        card(laid.card)
    }
}

pub fn line(line: Line) -> Message {
    msg!("fibonacci-line", line = line.code())
}

/// The placement as it may be typed in the listener's language.
pub fn placement(placement: Placement) -> Message {
    Message::joined([laid(placement.laid)].into_iter().chain(placement.line().map(line)))
}

/// Why a legal placement is legal, with its sum worked.
pub fn reason(table: &Table, placement: Placement) -> Message {
    let Some(on) = placement.line() else {
        return msg!("fibonacci-is-base", card = laid(placement.laid));
    };
    let value = placement.value();
    let why = match (table.end(on).map(|end| end.value), two_before(value.into())) {
        (Some(0), _) => msg!("fibonacci-after-nothing"),
        (_, Some((a, b))) => msg!("fibonacci-sum", a = a, b = b, sum = value),
        _ => msg!("fibonacci-seven-stops"),
    };
    let wild = placement.card().is_wild();
    let stands =
        wild.then(|| msg!("fibonacci-stands-for", card = card(placement.card()), value = value));
    let closes = match value {
        _ if table.after(placement).is_empty() => Some(msg!("fibonacci-cross-finished")),
        8 => Some(msg!("fibonacci-eight-closes")),
        _ => None,
    };
    Message::joined([why].into_iter().chain(stands).chain(closes))
}

/// The sum that tells what comes next on a line, left for the child to do.
pub fn question(table: &Table, on: Line) -> Message {
    match table.end(on) {
        None => msg!("fibonacci-bases"),
        Some(end) if end.closes() => {
            msg!("fibonacci-line-closed", line = line(on), end = end.value)
        }
        Some(end) => match two_before(end.value.into()) {
            Some((_, before)) => {
                msg!("fibonacci-question", line = line(on), before = before, end = end.value)
            }
            None => msg!("fibonacci-after-nothing"),
        },
    }
}

/// What comes next on a line, with the sum done.
pub fn worked(table: &Table, on: Line) -> Message {
    let open_end = table.end(on).filter(|end| !end.closes());
    match open_end
        .and_then(|end| two_before(end.value.into()).map(|(_, before)| (before, end.value)))
    {
        Some((before, end)) => {
            msg!(
                "fibonacci-worked",
                line = line(on),
                before = before,
                end = end,
                sum = before + i64::from(end)
            )
        }
        None => question(table, on),
    }
}

/// The sum that gives the next number of an open line.
pub fn next_sum(table: &Table, on: Line) -> Option<Expression> {
    let end = table.end(on).filter(|end| !end.closes())?.value.into();
    two_before(end).map(|(_, before)| Expression::step(before, Operator::Plus, end))
}

/// A first hint about a line, which leaves its rule to be remembered.
pub fn nudge(table: &Table, on: Line) -> Message {
    match table.end(on) {
        None => msg!("place-hint-base"),
        Some(end) if end.closes() => msg!("place-hint-look-at-end", line = line(on)),
        Some(_) if next_sum(table, on).is_none() => msg!("place-hint-first-card"),
        Some(_) => question(table, on),
    }
}

/// A later hint about a line, which says what it takes.
pub fn outlook(table: &Table, on: Line) -> Message {
    match table.end(on) {
        None => msg!("place-hint-bases"),
        Some(end) if end.closes() => msg!("place-hint-closed", line = line(on)),
        Some(_) => next_sum(table, on)
            .map_or(msg!("place-hint-two-or-three", line = line(on)), |sum| {
                msg!("place-hint-needs", line = line(on), sum = super::working::done(&sum))
            }),
    }
}

/// The same thing said of both lines, or once if it is the same.
pub fn of_both_lines(table: &Table, about: fn(&Table, Line) -> Message) -> Message {
    let mut both = Line::BOTH.map(|on| about(table, on)).to_vec();
    both.dedup();
    Message::joined(both)
}

pub fn refusal(refusal: &Refusal, typed: &str, table: &Table, rules: Rules) -> Message {
    match refusal.fault() {
        Fault::Unreadable => {
            let wanted = how_to_type(table);
            refusal.unreadable().map_or(wanted.clone(), |why| unreadable(&why, typed, wanted))
        }
        Fault::CardNotInHand => {
            msg!("fibonacci-card-not-held", piece = piece(typed, &refusal.span()))
        }
        Fault::NotABase(refused) => {
            msg!("fibonacci-not-a-base", card = card(*refused)).then(msg!("fibonacci-bases"))
        }
        Fault::LineClosed(on) => question(table, *on),
        Fault::WrongNumber { card, stands_for, line } => {
            wrong_number(table, *card, *stands_for, *line, rules)
        }
        Fault::CannotStandFor(Card::Six, value) => msg!("fibonacci-six-cannot", value = *value),
        Fault::CannotStandFor(plain, value) => {
            msg!("fibonacci-plain-cannot", card = card(*plain), value = *value)
        }
        Fault::Ambiguous(ways) if ways.iter().all(|way| way.value() == ways[0].value()) => {
            msg!("fibonacci-which-line", card = laid(ways[0].laid))
        }
        Fault::Ambiguous(ways) => msg!("fibonacci-which-value", card = card(ways[0].card())),
    }
}

pub fn how_to_type(table: &Table) -> Message {
    if table.is_empty() {
        msg!("fibonacci-type-a-base")
    } else {
        msg!("fibonacci-type-a-placement")
    }
}

fn wrong_number(
    table: &Table,
    refused: Card,
    stands_for: Option<i64>,
    on: Option<Line>,
    rules: Rules,
) -> Message {
    let Some(value) = stands_for.or(refused.number().map(i64::from)) else {
        return msg!("fibonacci-joker-only-base");
    };
    let ask = on.map_or_else(|| of_both_lines(table, question), |on| question(table, on));
    match value {
        7 if rules.seven == Seven::AfterFive => msg!("fibonacci-seven-only-after-five"),
        7 => msg!("fibonacci-seven-too-soon"),
        6 if stands_for.is_none() => msg!("fibonacci-six-does-not-fit").then(ask),
        _ => msg!("fibonacci-not-next", value = value).then(ask),
    }
}

pub fn hand_error(error: &HandError) -> Message {
    match error {
        HandError::NotACard(text) => msg!("fibonacci-hand-not-a-card", piece = text.as_str()),
        HandError::WrongSize(count) => msg!("fibonacci-hand-size", count = *count),
    }
}

pub fn table_error(error: &TableError) -> Message {
    match error {
        TableError::Unreadable => msg!("fibonacci-table-unreadable"),
        TableError::OutOfPlace(text) => msg!("fibonacci-table-out-of-place", card = text.as_str()),
    }
}
