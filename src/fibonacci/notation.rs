//! Reads a typed turn.
//!
//! ```text
//! turn = "draw" | [line] card [["as"] number] [line]
//! ```
//!
//! The line may stand anywhere, and words such as "put" and "on the" are passed over.

use super::{Card, Line};
use crate::typed::{Obstacle, Span, Token, Unreadable, Word, is_phrase, tokens};

/// A placement as it was typed, legal or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// `None` for a number that no card has, such as 13.
    pub card: Option<Card>,
    pub card_span: Span,
    pub stands_for: Option<i64>,
    pub line: Option<Line>,
}

pub(super) fn card_of(word: Word) -> Option<Card> {
    match word {
        Word::Joker => Some(Card::Joker),
        Word::Number(number) => Card::with_number(number),
        _ => None,
    }
}

fn is_placing(word: Word) -> bool {
    use Word::*;
    matches!(word, Number(_) | Joker | Across | Down | As | Base | PlacingFiller)
}

/// `None` is a draw.
pub fn read(typed: &str) -> Result<Option<Request>, Unreadable> {
    if is_phrase(typed, Word::Draw) || is_phrase(typed, Word::NoPlay) {
        return Ok(None);
    }
    let mut found = tokens(typed, is_placing)?;
    let is_noise = |token: &Token| {
        use Word::*;
        matches!(token.word, PlacingFiller | Base | Then | Open | Close | Blank | Minus | Divide)
    };
    found.retain(|token| !is_noise(token));
    let (lines, mut rest): (Vec<Token>, Vec<Token>) =
        found.into_iter().partition(|token| matches!(token.word, Word::Across | Word::Down));
    // In "a 5 down" the "a" is only an article, so the last line named is the one meant.
    let lines = match lines.as_slice() {
        [article, named] if article.span.len() == 1 => std::slice::from_ref(named),
        lines => lines,
    };
    if let [_, second, ..] = lines {
        return Err(Obstacle::OutOfPlace.at(second.span.clone()));
    }
    let line =
        lines.first().map(|token| if token.word == Word::Down { Line::Down } else { Line::Across });
    let says_as = rest.get(1).is_some_and(|token| matches!(token.word, Word::As | Word::Equals));
    if says_as {
        rest.remove(1);
    }
    let Some(first) = rest.first() else {
        let obstacle = if typed.trim().is_empty() { Obstacle::Empty } else { Obstacle::OutOfPlace };
        return Err(obstacle.at(0..0));
    };
    let card = card_of(first.word);
    let stands_for = match (first.word, &rest[1..]) {
        (Word::Number(_) | Word::Joker, []) if !says_as => None,
        (Word::Number(_) | Word::Joker, [Token { word: Word::Number(value), .. }])
            if says_as || card.is_some_and(Card::is_wild) =>
        {
            Some(*value)
        }
        _ => return Err(Obstacle::OutOfPlace.at(rest[rest.len() - 1].span.clone())),
    };
    Ok(Some(Request { card, card_span: first.span.clone(), stands_for, line }))
}
