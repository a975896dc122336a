//! A question with choices in the place of numbers, such as `{10..99} + {2..9}`.

use std::str::FromStr;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Equation, EquationError};
use crate::limits;
use crate::puzzle::Dice;
use crate::typed::lone_number;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    /// `{10..99}`, or in steps, `{10, 20..90}`.
    Range {
        first: i64,
        step: i64,
        last: i64,
    },
    /// `{2, 5, 10}`
    OneOf(Vec<i64>),
    /// `{=}`: the number that was dealt last.
    Same,
}

impl Pattern {
    /// Questions of the same form, with numbers of about the same size.
    pub fn like(equation: &Equation) -> Self {
        let written = equation.to_string().into_bytes();
        let runs = written.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let piece = |run: &[u8]| {
            let text = String::from_utf8_lossy(run).into_owned();
            match text.parse::<i64>() {
                Ok(0 | 1 | 10 | 100) | Err(_) => Piece::Text(text),
                Ok(number) => {
                    let place = 10_i64.pow(number.ilog10());
                    let step = if number > 10 && number % 10 == 0 { 10 } else { 1 };
                    let first = (number / 2 / step * step).max(place).max(2);
                    Piece::Range { first, step, last: (number * 3 / 2 + 1).min(10 * place - 1) }
                }
            }
        };
        Self(runs.map(piece).collect())
    }

    /// Its signs, and any numbers that are not dealt.
    pub fn without_numbers(&self) -> String {
        let text = |piece: &Piece| {
            if let Piece::Text(text) = piece { text.clone() } else { String::new() }
        };
        self.0.iter().map(text).collect()
    }

    /// `None` if these numbers give no whole answer from 0 up.
    pub fn deal(&self, dice: &mut Dice) -> Option<Equation> {
        let mut number = 0;
        let mut text = String::new();
        for piece in &self.0 {
            number = match piece {
                Piece::Text(words) => {
                    text += words;
                    continue;
                }
                Piece::Range { first, step, last } => {
                    first + step * dice.random_range(0..=(last - first) / step)
                }
                Piece::OneOf(numbers) => *numbers.choose(dice)?,
                Piece::Same => number,
            };
            text += &format!(" {number} ");
        }
        text.parse().ok()
    }
}

impl FromStr for Pattern {
    type Err = EquationError;

    fn from_str(text: &str) -> Result<Self, EquationError> {
        let mut pieces = Vec::new();
        let mut with_ones = String::new();
        let mut rest = text;
        while let Some((before, inside)) = rest.split_once('{') {
            let (choices, after) = inside.split_once('}').ok_or(EquationError::Range)?;
            let piece =
                read_choices(choices).filter(|piece| *piece != Piece::Same || !pieces.is_empty());
            pieces.extend([Piece::Text(before.to_owned()), piece.ok_or(EquationError::Range)?]);
            with_ones += &format!("{before} 1 ");
            rest = after;
        }
        pieces.push(Piece::Text(rest.to_owned()));
        match (with_ones + rest).parse::<Equation>() {
            Err(EquationError::Unreadable) => Err(EquationError::Unreadable),
            _ => Ok(Self(pieces)),
        }
    }
}

fn read_choices(text: &str) -> Option<Piece> {
    if text.trim() == "=" {
        return Some(Piece::Same);
    }
    let number =
        |text: &str| lone_number(text).ok().filter(|it| (0..=limits::SUM_NUMBER).contains(it));
    let list = |text: &str| -> Option<Vec<i64>> {
        text.split([',', ';']).filter(|item| !item.trim().is_empty()).map(number).collect()
    };
    let mut marks = ["...", "..", "…", "-", "–", "—", "−"].into_iter();
    let Some((start, last)) = marks.find_map(|mark| text.split_once(mark)) else {
        return list(text).filter(|numbers| !numbers.is_empty()).map(Piece::OneOf);
    };
    let (first, step) = match list(start)?[..] {
        [first] => (first, 1),
        [first, second] => (first, second - first),
        _ => return None,
    };
    let last = number(last.trim_start_matches([',', ' ']))?;
    (step > 0 && first <= last).then_some(Piece::Range { first, step, last })
}
