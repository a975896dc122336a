//! Cuts a line into numbers, signs and known words.

use std::ops::Range;

use super::Word;
use super::fold::{FoldedChar, fold};
use super::word::phrases_opening;
use crate::limits;

/// Bytes of the typed line.
pub type Span = Range<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub word: Word,
    /// A second meaning of the same letters: «т» is both the ace and clubs.
    pub or: Option<Word>,
    pub span: Span,
}

/// A line that could not be read, and the place where reading stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub obstacle: Obstacle,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Empty,
    Unknown,
    NumberWanted,
    SignWanted,
    BracketUnclosed,
    BracketUnopened,
    /// A placement, or a lone number, was wanted.
    OutOfPlace,
    TooLong,
    TooDeep,
    NumberTooBig,
    TooManyEquals,
}

impl Obstacle {
    pub fn at(self, span: Span) -> Unreadable {
        Unreadable { obstacle: self, span }
    }
}

/// The tokens of a line, using only the words for which `known` holds. Signs are always read.
pub fn tokens(line: &str, known: fn(Word) -> bool) -> Result<Vec<Token>, Unreadable> {
    if line.chars().nth(limits::LINE_CHARS).is_some() {
        return Err(Obstacle::TooLong.at(0..0));
    }
    let mut chars = fold(line);
    chars.retain(|folded| folded.c != '"');
    chars.dedup_by(|next, previous| next.c == ' ' && previous.c == ' ');
    while chars.last().is_some_and(|last| matches!(last.c, ' ' | '.' | '!' | ',' | ';')) {
        chars.pop();
    }
    let mut found = Vec::new();
    let mut rest = chars.as_slice();
    while let Some(first) = rest.first() {
        let used = if first.c == ' ' {
            1
        } else if first.c.is_ascii_digit() {
            read_digits(rest, &mut found)?
        } else if let Some(used) = read_words(rest, known, &mut found) {
            used
        } else if let Some(word) = Word::of_sign(first.c) {
            found.push(Token { word, or: None, span: span_of(&rest[..1]) });
            1
        } else if first.c == '.' && rest.get(1).is_some_and(|next| next.c == ' ') {
            found.push(Token { word: Word::Then, or: None, span: span_of(&rest[..1]) });
            1
        } else if known(Word::Times) && is_word_after_total(&found, rest) {
            rest.len()
        } else {
            let letters = rest.iter().take_while(|folded| folded.c.is_alphabetic()).count();
            return Err(Obstacle::Unknown.at(span_of(&rest[..letters.max(1)])));
        };
        rest = &rest[used..];
    }
    Ok(join_number_words(line, found))
}

/// Whether all that is left is a word that names what a total counts: `60 apples`, not `5 dozen`.
fn is_word_after_total(found: &[Token], rest: &[FoldedChar]) -> bool {
    let mut before =
        found.iter().rev().map(|token| token.word).filter(|word| *word != Word::Filler);
    let after_total = matches!(
        (before.next(), before.next()),
        (Some(Word::Number(_)), None | Some(Word::Equals))
    );
    let letters = rest.iter().map(|folded| folded.c);
    after_total
        && rest.len() > 2
        && letters.clone().all(char::is_alphabetic)
        && phrases_opening(letters).iter().all(|(_, meaning)| *meaning != Word::Scale)
}

fn span_of(chars: &[FoldedChar]) -> Span {
    chars[0].start..chars[chars.len() - 1].end
}

fn read_digits(rest: &[FoldedChar], found: &mut Vec<Token>) -> Result<usize, Unreadable> {
    let length = rest.iter().take_while(|folded| folded.c.is_ascii_digit()).count();
    let span = span_of(&rest[..length]);
    let digits: String = rest[..length].iter().map(|folded| folded.c).collect();
    match digits.parse() {
        Ok(number) if number <= limits::NUMBER => {
            found.push(Token { word: Word::Number(number), or: None, span });
            Ok(length)
        }
        _ => Err(Obstacle::NumberTooBig.at(span)),
    }
}

/// The most words that are read without a space between them, as in `qsxkc`.
const WORDS_RUN_TOGETHER: usize = 5;

/// Reads known phrases up to the end of a run of letters, or reads nothing.
fn read_words(
    rest: &[FoldedChar],
    known: fn(Word) -> bool,
    found: &mut Vec<Token>,
) -> Option<usize> {
    fn read(
        rest: &[FoldedChar],
        known: fn(Word) -> bool,
        room: usize,
    ) -> Option<(Vec<Token>, usize)> {
        let mut matches = phrases_opening(rest.iter().map(|folded| folded.c));
        matches.retain(|(_, word)| known(*word));
        matches.chunk_by(|a, b| a.0.len() == b.0.len()).find_map(|meanings| {
            let (phrase, word) = meanings[0];
            let or = meanings.iter().map(|(_, other)| *other).find(|other| other != word);
            let (read_now, after) = rest.split_at(phrase.len());
            let token = Token { word: *word, or, span: span_of(read_now) };
            let runs_on = phrase[phrase.len() - 1].is_alphabetic()
                && after.first().is_some_and(|next| next.c.is_alphabetic());
            let (mut tokens, used) =
                if runs_on { read(after, known, room.checked_sub(1)?)? } else { (Vec::new(), 0) };
            tokens.insert(0, token);
            Some((tokens, phrase.len() + used))
        })
    }
    let (tokens, used) = read(rest, known, WORDS_RUN_TOGETHER - 1)?;
    found.extend(tokens);
    Some(used)
}

/// Makes one number of "twenty four", "twenty-four" and "one hundred and eight". Digits never join.
fn join_number_words(line: &str, tokens: Vec<Token>) -> Vec<Token> {
    let spelt = |token: &Token| match token.word {
        Word::Number(n) if line[token.span.clone()].starts_with(char::is_alphabetic) => Some(n),
        _ => None,
    };
    let mut joined: Vec<Token> = Vec::new();
    for token in tokens {
        let link = match joined.as_slice() {
            [.., before, sign] if sign.word == Word::Minus => {
                usize::from(before.span.end == sign.span.start && sign.span.end == token.span.start)
            }
            [.., before, sign] if sign.word == Word::Plus => {
                usize::from(spelt(before).is_some_and(|n| n >= 100) && sign.span.len() > 1)
            }
            _ => 0,
        };
        let earlier = joined.len().checked_sub(link + 1);
        let number = earlier.and_then(|at| combine(spelt(&joined[at])?, spelt(&token)?));
        match (earlier, number) {
            (Some(at), Some(number)) => {
                joined.truncate(at + 1);
                joined[at].word = Word::Number(number);
                joined[at].span.end = token.span.end;
            }
            _ => joined.push(token),
        }
    }
    joined
}

fn combine(first: i64, second: i64) -> Option<i64> {
    let units = first % 10;
    let room = [1000, 100, 10].into_iter().find(|place| first % place == 0 && first >= 20);
    match second {
        100 if units > 0 && first % 1000 == units => Some(first + units * 99),
        1000 if (1..10).contains(&first) => Some(first * 1000),
        _ => room.filter(|room| (1..*room).contains(&second)).map(|_| first + second),
    }
}
