//! Reads what is typed in a game of Twelve, other than a play.
//!
//! ```text
//! swap  = "swap" card [ ["and" | ","] card ]
//! card  = [colour] [suit] (number | rank) [suit]
//! calc  = "calc" sum
//! call  = ("yes" | "no" | challenge | accept) [anything that does not say the opposite]
//! ```

use crate::explain::{self, twelve::cards};
use crate::limits;
use crate::text::{Message, msg};
use crate::twelve::expression::Expression;
use crate::twelve::game::{JokerUse, MOST_SWAPPED};
use crate::twelve::naming::{card_lists, matchings};
use crate::twelve::notation;
use crate::twelve::{Card, Hand, Rules};
use crate::typed::{Word, is_phrase, tokens};

/// No phrase that opens a command has more words than this.
const OPENING_WORDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    Hint,
    Calc(&'a str),
    Swap(&'a str),
    Joker(JokerUse),
    /// "none" or "skip", which in a game is not a move.
    Stuck,
    Play,
}

/// A fault's code, and why.
pub type Refused = (&'static str, Message);

impl<'a> Command<'a> {
    pub fn read(line: &'a str) -> Self {
        let whole = [
            (Word::Hint, Self::Hint),
            (Word::JokerKeep, Self::Joker(JokerUse::KeepHand)),
            (Word::JokerNew, Self::Joker(JokerUse::NewHand)),
            (Word::NoPlay, Self::Stuck),
            (Word::Skip, Self::Stuck),
        ];
        let named = whole.into_iter().find(|(word, _)| is_phrase(line, *word));
        named.map(|(_, command)| command).unwrap_or_else(|| {
            match opening(line, &[Word::Calc, Word::Swap]) {
                Some((Word::Calc, rest)) => Self::Calc(rest),
                Some((_, rest)) => Self::Swap(rest),
                None => Self::Play,
            }
        })
    }
}

/// The longest phrase for one of `words` that the line starts with, and what follows it.
fn opening<'a>(line: &'a str, words: &[Word]) -> Option<(Word, &'a str)> {
    if line.chars().nth(limits::LINE_CHARS).is_some() {
        return None;
    }
    let ends_word = |at: &usize| {
        line[..*at].ends_with(char::is_alphabetic) && !line[*at..].starts_with(char::is_alphabetic)
    };
    let inner = line.char_indices().map(|(at, _)| at).filter(ends_word).take(OPENING_WORDS);
    let ends: Vec<usize> = inner.chain([line.len()]).collect();
    ends.into_iter().rev().find_map(|end| {
        let word = words.iter().find(|word| is_phrase(&line[..end], **word))?;
        Some((*word, line[end..].trim_start_matches([' ', ':', ',', '!', '.'])))
    })
}

/// Whether the line challenges a claim. "Wrong!" does and "right" does not, though in a puzzle they
/// are no and yes. "Yes, it is right" could mean either, and is not read.
pub fn call(line: &str) -> Option<bool> {
    let challenges = |word| matches!(word, Word::Challenge | Word::Yes);
    let words = [Word::Challenge, Word::Accept, Word::Yes, Word::No];
    let (first, rest) = opening(line, &words)?;
    let agrees = match opening(rest, &words) {
        Some((second, _)) => challenges(second) == challenges(first),
        // What follows a yes or a no may turn it round, and a wrong guess would cost a point.
        None => rest.trim().is_empty() || first == Word::Challenge,
    };
    agrees.then_some(challenges(first))
}

pub fn calc(typed: &str, rules: Rules) -> Result<Expression, Refused> {
    let line = notation::read(typed, rules)
        .map_err(|why| ("unreadable", explain::unreadable(&why, typed, msg!("play-calc-how"))))?;
    if line.division.is_some() {
        return Err(("division", msg!("twelve-division")));
    }
    let sum = line.chains.into_iter().flatten().next();
    let fits =
        |sum: &Expression| sum.steps().iter().all(|step| step.value().abs() <= limits::NUMBER);
    sum.filter(fits).ok_or(("too-big", msg!("unread-number-too-big", limit = limits::NUMBER)))
}

/// The cards of the hand that a swap names. A suit may be left out where the colour is clear.
pub fn swap(typed: &str, hand: &[Card], rules: Rules) -> Result<Vec<Card>, Refused> {
    let how = || msg!("play-swap-how", cards = super::typed_cards(&hand[..hand.len().min(2)]));
    let known = |word: Word| word.is_arithmetic() && word != Word::Times;
    let mut found = tokens(typed, known)
        .map_err(|why| ("unreadable", explain::unreadable(&why, typed, how())))?;
    found.retain(|token| !matches!(token.word, Word::Filler | Word::Then | Word::Plus));
    let too_many = ("too-many-cards", msg!("play-swap-too-many"));
    if found.len() > 3 * Hand::LARGEST {
        return Err(too_many);
    }
    let mut readings = card_lists(&found, rules);
    readings.retain(|mentions| !mentions.is_empty());
    if readings.is_empty() {
        return Err(("unreadable", how()));
    }
    readings.retain(|mentions| mentions.len() <= MOST_SWAPPED);
    if readings.is_empty() {
        return Err(too_many);
    }
    let mut fitting = readings.iter().map(|mentions| matchings(mentions, hand, rules));
    let ways = fitting
        .find(|ways| !ways.is_empty())
        .ok_or_else(|| ("card-not-in-hand", msg!("play-swap-not-held", cards = cards(hand))))?;
    let reds = |way: &Vec<Card>| {
        let mut reds: Vec<_> = way.iter().filter(|card| card.is_red()).map(|c| c.rank).collect();
        reds.sort_unstable();
        reds
    };
    match ways.iter().find(|way| reds(way) != reds(&ways[0])) {
        None => Ok(ways[0].clone()),
        Some(other) => {
            let [one, other] = [&ways[0], other].map(|way| super::typed_cards(way));
            Err(("ambiguous", msg!("play-swap-which", one = one, other = other)))
        }
    }
}
