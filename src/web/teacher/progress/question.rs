//! A puzzle and a wrong answer, each in a line for a grown-up.

use serde::Deserialize;

use crate::explain;
use crate::progress::Try;
use crate::puzzle::Equation;
use crate::text::{Arg, Message, msg, printable};
use crate::twelve::Hand;

/// A puzzle as it is stored, which may be by a later release.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Dealt {
    kind: String,
    hand: Vec<String>,
    table: Option<String>,
    sequence: Vec<Option<i64>>,
    target: Option<i64>,
    total: Option<i64>,
    expression: Option<String>,
    claim: Option<String>,
    question: Option<String>,
    multiple: Option<i64>,
}

pub fn question(json: &str) -> Message {
    let dealt: Dealt = serde_json::from_str(json).unwrap_or_default();
    let codes = dealt.hand.join(" ");
    let cards = match (codes.parse::<Hand>(), &dealt.table) {
        (Ok(hand), None) => explain::twelve::cards(hand.cards()),
        _ => codes.into(),
    };
    let term = |term: &Option<i64>| term.map_or("?".to_owned(), |number| number.to_string());
    match dealt {
        Dealt { question: Some(question), .. } => {
            let spaced = question.parse().map_or(question, |sum: Equation| sum.spaced());
            Message::verbatim(math(&spaced))
        }
        Dealt { claim: Some(claim), .. } => msg!("question-claim", claim = math(&claim)),
        Dealt { expression: Some(sum), total, .. } => {
            let total = total.filter(|_| sum.contains('?'));
            Message::verbatim(math(&format!("{sum} = {}", term(&total))))
        }
        Dealt { sequence, .. } if !sequence.is_empty() => {
            Message::verbatim(Vec::from_iter(sequence.iter().map(term)).join(", "))
        }
        Dealt { table: Some(table), .. } => msg!("question-lay", cards = cards, table = table),
        Dealt { target: Some(total), .. } => msg!("question-make", total = total, cards = cards),
        Dealt { kind, .. } if kind == "twelve-best" => msg!("question-best", cards = cards),
        Dealt { multiple, .. } => {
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
