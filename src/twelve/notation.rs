//! Reads a typed line into expressions.
//!
//! ```text
//! line    = chain { then chain }
//! chain   = [sum] { "=" [sum] }
//! sum     = product { ("+" | "-") product }
//! product = factor { "*" factor | "(" sum ")" }
//! factor  = ("+" | "-") factor | "(" sum ")" | card
//! card    = [colour] [suit] (number | rank) [suit]
//! ```

use super::expression::{Expression, Mention, Operator};
use super::{Colour, Rank, Rules, Suit};
use crate::limits;
use crate::typed::{Obstacle, Span, Token, Unreadable, Word, tokens};

/// Expressions joined by equals signs. Never empty.
pub type Chain = Vec<Expression>;

/// A line that was read.
pub struct Line {
    /// One chain for each statement, as in `7*8 = 56, 56 + 4 = 60`. Never empty.
    pub chains: Vec<Chain>,
    /// The first division sign. It is read as a times sign, so that the rest can be read.
    pub division: Option<Span>,
}

pub fn read(line: &str, rules: Rules) -> Result<Line, Unreadable> {
    read_line(line, rules, false)
}

/// Reads working that is not a play, where `42/6` is allowed and is read as the number 7.
pub(super) fn read_dividing(line: &str, rules: Rules) -> Result<Line, Unreadable> {
    read_line(line, rules, true)
}

fn read_line(line: &str, rules: Rules, divides: bool) -> Result<Line, Unreadable> {
    let mut tokens = tokens(line, Word::is_arithmetic)?;
    tokens.retain(|token| token.word != Word::Filler);
    if let Some(extra) =
        tokens.iter().filter(|token| token.word == Word::Equals).nth(limits::EQUALS_SIGNS)
    {
        return Err(Obstacle::TooManyEquals.at(extra.span.clone()));
    }
    // `? + 8 = 13` is a question, and not the false claim that + 8 is 13.
    if let [blank, sign, ..] = &tokens[..]
        && divides
        && blank.word == Word::Blank
        && matches!(sign.word, Word::Plus | Word::Minus)
    {
        return Err(Obstacle::OutOfPlace.at(blank.span.clone()));
    }
    let division =
        tokens.iter().find(|token| token.word == Word::Divide).map(|token| token.span.clone());
    let mut reader = Reader { tokens: &tokens, at: 0, depth: 0, rules, divides };
    Ok(Line { chains: reader.line()?, division })
}

pub(super) fn rank_of(token: &Token) -> Option<Rank> {
    Some(match token.word {
        Word::Jack => Rank::Jack,
        Word::Queen => Rank::Queen,
        Word::King => Rank::King,
        Word::Ace => Rank::Ace,
        _ => return None,
    })
}

pub(super) fn suit_of(token: &Token) -> Option<Suit> {
    [token.word].into_iter().chain(token.or).find_map(|word| match word {
        Word::Spades => Some(Suit::Spades),
        Word::Clubs => Some(Suit::Clubs),
        Word::Hearts => Some(Suit::Hearts),
        Word::Diamonds => Some(Suit::Diamonds),
        _ => None,
    })
}

fn quotient(whole: &Expression, divisor: &Expression) -> Read<Expression> {
    let span = whole.span().start..divisor.span().end;
    if whole.value().checked_rem(divisor.value()) != Some(0) {
        return Err(Obstacle::OutOfPlace.at(span));
    }
    Ok(Expression::Number(Mention {
        value: whole.value() / divisor.value(),
        span,
        ..Mention::default()
    }))
}

struct Reader<'a> {
    tokens: &'a [Token],
    at: usize,
    depth: usize,
    rules: Rules,
    divides: bool,
}

type Read<T> = Result<T, Unreadable>;

impl<'a> Reader<'a> {
    fn line(&mut self) -> Read<Vec<Chain>> {
        let mut chains = vec![self.chain()?];
        while let Some(next) = self.peek(0) {
            if next.word == Word::Close {
                return Err(Obstacle::BracketUnopened.at(self.here()));
            }
            let has_result = chains.last().is_some_and(|chain| chain.len() > 1);
            let goes_on = self.tokens[self.at..].iter().any(|token| token.word == Word::Equals);
            let parted = self.skip(&[Word::Then]);
            if !(has_result && (parted || goes_on)) {
                return Err(Obstacle::SignWanted.at(next.span.clone()));
            }
            chains.push(self.chain()?);
        }
        Ok(chains)
    }

    fn chain(&mut self) -> Read<Chain> {
        self.skip(&[Word::Equals, Word::Blank]);
        if self.peek(0).is_none() {
            return Err(Obstacle::Empty.at(0..0));
        }
        let mut chain = vec![self.sum()?];
        while self.skip(&[Word::Equals]) {
            self.skip(&[Word::Equals, Word::Blank]);
            if self.peek(0).is_some() {
                chain.push(self.sum()?);
            }
        }
        self.skip(&[Word::Blank]);
        Ok(chain)
    }

    fn sum(&mut self) -> Read<Expression> {
        let mut sum = self.product()?;
        loop {
            // "7 times 8, then add 4"
            let pauses =
                self.tokens[self.at..].iter().take_while(|token| token.word == Word::Then).count();
            let operator = match self.peek(pauses).map(|token| token.word) {
                Some(Word::Plus) => Operator::Plus,
                Some(Word::Minus) => Operator::Minus,
                _ => return Ok(sum),
            };
            self.at += pauses + 1;
            sum = sum.with(operator, self.product()?);
        }
    }

    fn product(&mut self) -> Read<Expression> {
        let mut product = self.factor()?;
        loop {
            let before = self.tokens[self.at - 1].word;
            match (before, self.peek(0).map(|token| token.word)) {
                (_, Some(Word::Divide)) if self.divides => {
                    self.at += 1;
                    product = quotient(&product, &self.factor()?)?;
                    continue;
                }
                (_, Some(Word::Times | Word::Divide)) => self.at += 1,
                (Word::NumberTimes(_), _)
                | (_, Some(Word::Open))
                | (Word::Close, Some(Word::Number(_))) => {}
                _ => return Ok(product),
            }
            product = product.with(Operator::Times, self.factor()?);
        }
    }

    fn factor(&mut self) -> Read<Expression> {
        let opening = self.here();
        let word = self.peek(0).map(|token| token.word);
        if !matches!(word, Some(Word::Plus | Word::Minus | Word::Open)) {
            return self.card().map(Expression::Number);
        }
        self.at += 1;
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(Obstacle::TooDeep.at(opening));
        }
        let factor = match word {
            Some(Word::Open) => self.bracketed(opening)?,
            Some(Word::Minus) => self.factor()?.negated(),
            _ => self.factor()?,
        };
        self.depth -= 1;
        Ok(factor)
    }

    fn bracketed(&mut self, opening: Span) -> Read<Expression> {
        let inner = self.sum()?;
        match self.peek(0).map(|token| token.word) {
            Some(Word::Close) => {
                self.at += 1;
                Ok(inner)
            }
            None | Some(Word::Equals) => Err(Obstacle::BracketUnclosed.at(opening)),
            Some(_) => Err(Obstacle::SignWanted.at(self.here())),
        }
    }

    fn card(&mut self) -> Read<Mention> {
        let start = self.here().start;
        let colour = self.take(|token| match token.word {
            Word::Black => Some(Colour::Black),
            Word::Red => Some(Colour::Red),
            _ => None,
        });
        let rules = self.rules;
        let value_of = move |token: &Token| match token.word {
            Word::Number(value) | Word::NumberTimes(value) => Some(value),
            _ => rank_of(token).map(|rank| rank.value(rules)),
        };
        let suit_first = self.peek(1).and_then(value_of).and_then(|_| self.take(suit_of));
        let value = self.take(value_of).ok_or_else(|| Obstacle::NumberWanted.at(self.here()))?;
        let suit = suit_first.or_else(|| self.take(suit_of));
        Ok(Mention { value, suit, colour, span: start..self.tokens[self.at - 1].span.end })
    }

    fn peek(&self, ahead: usize) -> Option<&'a Token> {
        self.tokens.get(self.at + ahead)
    }

    fn take<T>(&mut self, meaning: impl Fn(&Token) -> Option<T>) -> Option<T> {
        let taken = meaning(self.peek(0)?)?;
        self.at += 1;
        Some(taken)
    }

    /// Passes over any run of these words, and tells whether there was one.
    fn skip(&mut self, words: &[Word]) -> bool {
        let from = self.at;
        while self.take(|token| words.contains(&token.word).then_some(())).is_some() {}
        self.at > from
    }

    /// The next token, or the empty place after the last.
    fn here(&self) -> Span {
        let end = self.tokens.last().map_or(0, |last| last.span.end);
        self.peek(0).map_or(end..end, |token| token.span.clone())
    }
}
