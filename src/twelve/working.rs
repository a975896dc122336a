//! A line of working as plain arithmetic, whatever the cards: what it does, and whether it is true.

use super::answer::readings_of;
use super::expression::Expression;
use super::notation::{self, Chain};
use super::{Misstep, Rules};
use crate::typed::{Unreadable, Word, tokens};

#[derive(Clone, Debug)]
pub struct Working {
    /// The first thing written that has a sign in it.
    pub first: Option<Expression>,
    /// The sums that were worked out rightly, in order, up to any misstep.
    pub done: Vec<Expression>,
    /// The number that the line comes to, unless it ends in a sum still to do.
    pub result: Option<i64>,
    pub misstep: Option<Misstep>,
}

impl Working {
    /// Of the ways to take a line, a true one is chosen if there is any.
    pub fn read(typed: &str, rules: Rules) -> Result<Self, Unreadable> {
        let read =
            |text: &str| notation::read_dividing(text, rules).map(|line| Self::of(&line.chains));
        let ungrouped =
            without_thousands_marks(typed).and_then(|text| read(&text).ok()).map(|mut working| {
                working.misstep.iter_mut().for_each(|misstep| misstep.span = 0..0);
                working
            });
        let parted = parted_at_and(typed).and_then(|text| read(&text).ok());
        let as_typed = read(typed);
        let all = ungrouped.into_iter().chain(parted).chain(as_typed.clone().ok());
        let kindest =
            all.min_by_key(|working| working.misstep.as_ref().map(|wrong| wrong.sum.is_number()));
        kindest.map_or(as_typed, Ok)
    }

    fn of(chains: &[Chain]) -> Self {
        let sums = |chain: &Chain| {
            chain.iter().filter(|side| !side.is_number()).cloned().collect::<Vec<_>>()
        };
        let mut working = Self {
            first: chains.iter().flat_map(sums).next(),
            done: Vec::new(),
            result: None,
            misstep: None,
        };
        for chain in chains {
            if !is_true(chain) {
                working.misstep = readings_of(chain).swap_remove(0).misstep;
                break;
            }
            let last = chain[chain.len() - 1].value();
            working.result =
                chain.iter().any(|side| side.is_number() && side.value() == last).then_some(last);
            let mut done = sums(chain);
            done.truncate(done.len().saturating_sub(usize::from(working.result.is_none())));
            working.done.extend(done);
        }
        working
    }
}

/// Children also use an equals sign for "and then", which is no false arithmetic.
fn is_true(chain: &[Expression]) -> bool {
    if readings_of(chain).iter().any(|reading| reading.misstep.is_none()) {
        return true;
    }
    let whole = &chain[0];
    let rest = &chain[1..];
    let comes_back = rest.len() > 1 && rest[rest.len() - 1].value() == whole.value();
    // `7*8 = 4 + 56 = 60`
    let carries_on = |pair: &[Expression]| {
        pair[0].value() == pair[1].value()
            || (!pair[1].is_number() && pair[1].numbers().contains(&pair[0].value()))
    };
    // `7*8 + 4 = 56 = 60`
    let is_result =
        |side: &Expression| whole.steps().iter().any(|step| step.value() == side.value());
    // `8 + 5 = 8 + 2 = 10 + 3 = 13`
    let starts_again = || {
        !rest[0].is_number()
            && whole.numbers().contains(&rest[0].mentions()[0].value)
            && is_true(rest)
    };
    chain.windows(2).all(carries_on)
        || (comes_back && (rest.iter().all(is_result) || starts_again()))
}

/// The line with a comma for each "and" that follows a result: `7*8 = 56 and 56 + 4 = 60`.
/// Everything else keeps its place.
pub fn parted_at_and(typed: &str) -> Option<String> {
    let mut found = tokens(typed, Word::is_arithmetic).ok()?;
    found.retain(|token| !matches!(token.word, Word::Then | Word::Filler));
    let mut parted = typed.to_owned();
    for three in found.windows(3) {
        let span = three[2].span.clone();
        if matches!([0, 1, 2].map(|at| three[at].word), [Word::Equals, Word::Number(_), Word::Plus])
            && typed[span.clone()].starts_with(char::is_alphabetic)
        {
            parted.replace_range(span.clone(), &format!("{:1$}", ",", span.len()));
        }
    }
    (parted != typed).then_some(parted)
}

fn without_thousands_marks(typed: &str) -> Option<String> {
    let chars: Vec<char> = typed.chars().collect();
    let is_mark = |at: usize| {
        (chars[at].is_whitespace() || matches!(chars[at], ',' | '.' | '\'' | '’'))
            && chars[..at].iter().rev().take_while(|c| c.is_numeric()).count() == 1
            && chars[at + 1..].iter().take_while(|c| c.is_numeric()).count() == 3
    };
    let kept: String = (0..chars.len()).filter(|at| !is_mark(*at)).map(|at| chars[at]).collect();
    (kept != typed).then_some(kept)
}
