//! A puzzle and a wrong answer, each in a line for a grown-up.

use crate::explain;
use crate::progress::Try;
use crate::puzzle::{Equation, Kind, Pips, ViewFields};
use crate::text::{Arg, Message, msg, printable};
use crate::twelve::Hand;

pub fn question(fields: ViewFields) -> Message {
    let codes = fields.hand.clone().unwrap_or_default().join(" ");
    let cards = match (codes.parse::<Hand>(), &fields.table) {
        (Ok(hand), None) => explain::twelve::cards(hand.cards()),
        _ => codes.into(),
    };
    let term = |term: &Option<i64>| term.map_or("?".to_owned(), |number| number.to_string());
    match fields {
        ViewFields { question: Some(question), .. } => {
            let spaced = question.parse().map_or(question, |sum: Equation| sum.spaced());
            Message::verbatim(math(&spaced))
        }
        ViewFields { claim: Some(claim), .. } => msg!("question-claim", claim = math(&claim)),
        ViewFields { expression: Some(sum), total, .. } => {
            let total = total.filter(|_| sum.contains('?'));
            Message::verbatim(math(&format!("{sum} = {}", term(&total))))
        }
        ViewFields { sequence: Some(sequence), .. } => {
            Message::verbatim(Vec::from_iter(sequence.iter().map(term)).join(", "))
        }
        ViewFields { table: Some(table), .. } => msg!("question-lay", cards = cards, table = table),
        ViewFields { target: Some(total), .. } => {
            msg!("question-make", total = total, cards = cards)
        }
        ViewFields { kind: Kind::Count, hand, .. } => {
            let pips = Pips::read(&hand.unwrap_or_default().join(" "));
            msg!(
                "question-count",
                cards = pips.map_or(cards, |pips| explain::twelve::cards(pips.cards()))
            )
        }
        ViewFields { kind: Kind::TwelveBest, .. } => msg!("question-best", cards = cards),
        ViewFields { multiple, .. } => {
            msg!("question-multiple", multiple = multiple.unwrap_or(12), cards = cards)
        }
    }
}

pub fn typed(tried: &Try) -> Message {
    Message::verbatim(math(&tried.typed))
}

/// `None` for a line that was right.
pub fn what_went_wrong(tried: &Try) -> Option<Message> {
    let fault = tried.fault.as_deref()?;
    let (Some(sum), Some(said), Some(makes)) = (&tried.sum, tried.said, tried.makes) else {
        return Some(msg!("question-fault", fault = fault));
    };
    let said = Arg::math(said);
    let makes = Arg::math(makes);
    let example = msg!("report-slip-example", sum = math(sum), said = said, makes = makes);
    let slip = tried.slip.map(|slip| msg!("report-slip", slip = slip.code()));
    Some(Message::joined(
        [example].into_iter().chain(slip.map(|slip| msg!("question-slip", slip = slip))),
    ))
}

fn math(stored: &str) -> Arg {
    Arg::math(printable(stored))
}
