//! An equation in whole numbers with one `?`, such as `56/?=8`, and the steps that solve it.

use std::fmt;
use std::str::FromStr;

use crate::explain::{Calculation, Sign};
use crate::limits;
use crate::twelve::expression::Expression;
use crate::typed::{Word, tokens, without_thousands_marks};

/// It has exactly one answer, a whole number from 0 up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Equation {
    left: Side,
    right: Side,
    answer: i64,
    /// Never empty. The last gives the answer.
    steps: Vec<Calculation>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Side {
    Number(i64),
    Blank,
    Step(Box<Side>, Sign, Box<Side>),
}

/// `whole` makes so many `groups` of `size`, with some `left` over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Division {
    pub whole: i64,
    pub size: i64,
    pub groups: i64,
    pub left: i64,
    pub asks_for_groups: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EquationError {
    Unreadable,
    /// It has no answer, several, or one that is no whole number from 0 up.
    NoAnswer,
    /// Something in braces is no range or list.
    Range,
}

impl Equation {
    /// `a`, the sign and `b`, with the result asked for.
    pub fn asking_for(a: i64, sign: Sign, b: i64) -> Option<Self> {
        let step = Side::Step(Side::Number(a).into(), sign, Side::Number(b).into());
        Self::solved(step, Side::Blank).ok()
    }

    fn solved(left: Side, right: Side) -> Result<Self, EquationError> {
        let (mut unknown, known) = match (left.blanks(), right.blanks()) {
            (1, 0) => (&left, &right),
            (0, 1) => (&right, &left),
            _ => return Err(EquationError::Unreadable),
        };
        let mut steps = Vec::new();
        let mut answer = known.worked_out(None, &mut steps).ok_or(EquationError::NoAnswer)?;
        while let Side::Step(a, sign, b) = unknown {
            let is_first = a.blanks() > 0;
            let other = if is_first { b } else { a }.worked_out(None, &mut steps);
            let other = other.ok_or(EquationError::NoAnswer)?;
            let undone = match (sign, is_first) {
                (Sign::Plus, _) => Calculation::new(answer, Sign::Minus, other),
                (Sign::Times, _) => Calculation::new(answer, Sign::Divide, other),
                (Sign::Minus, true) => Calculation::new(answer, Sign::Plus, other),
                (Sign::Divide, true) => Calculation::new(answer, Sign::Times, other),
                (Sign::Minus | Sign::Divide, false) => Calculation::new(other, *sign, answer),
            };
            let undone = undone.ok_or(EquationError::NoAnswer)?;
            steps.push(undone);
            answer = undone.makes;
            unknown = if is_first { a } else { b };
        }
        if steps.is_empty() {
            return Err(EquationError::Unreadable);
        }
        let equation = Self { left, right, answer, steps };
        // Undoing a step can hide a division by zero, so the answer is tried.
        match equation.sides_with(answer) {
            Some((left, right)) if left == right && answer >= 0 => Ok(equation),
            _ => Err(EquationError::NoAnswer),
        }
    }

    pub fn answer(&self) -> i64 {
        self.answer
    }

    pub fn steps(&self) -> &[Calculation] {
        &self.steps
    }

    pub fn only_step(&self) -> Option<Calculation> {
        match self.steps[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Whether the `?` is alone on its side.
    pub fn asks_for_a_result(&self) -> bool {
        self.left == Side::Blank || self.right == Side::Blank
    }

    /// The division with a remainder that it writes out, as `17 = 3*5 + ?` and `17 = ?*5 + 2` do.
    pub fn division(&self) -> Option<Division> {
        let (Side::Number(whole), Side::Step(lots, Sign::Plus, left)) = (&self.left, &self.right)
        else {
            return None;
        };
        let Side::Step(groups, Sign::Times, size) = &**lots else { return None };
        let (groups, left, asks_for_groups) = match (&**groups, &**left) {
            (Side::Blank, Side::Number(left)) => (self.answer, *left, true),
            (Side::Number(groups), Side::Blank) => (*groups, self.answer, false),
            _ => return None,
        };
        let Side::Number(size) = **size else { return None };
        let division = Division { whole: *whole, size, groups, left, asks_for_groups };
        (groups > 0 && (1..size).contains(&left)).then_some(division)
    }

    /// The sum whose result is asked for, if that is all and it has no dividing or brackets.
    pub fn plain_sum(&self) -> Option<Expression> {
        match (&self.left, &self.right) {
            _ if self.to_string().contains('(') => None,
            (sum, Side::Blank) | (Side::Blank, sum) => sum.expression(),
            _ => None,
        }
    }

    /// What it would ask for if its brackets were rubbed out.
    pub fn without_brackets(&self) -> Option<Self> {
        let written = self.to_string();
        written.contains('(').then(|| written.replace(['(', ')'], "").parse().ok())?
    }

    /// The side with the `?`, with a number in its place; what that makes; and what it has to make.
    pub fn tried_with(&self, number: i64) -> Option<(String, i64, i64)> {
        let (left, right) = self.sides_with(number)?;
        let written = |side: &Side| side.spaced().replace('?', &number.to_string());
        if self.left.blanks() > 0 {
            Some((written(&self.left), left, right))
        } else {
            Some((written(&self.right), right, left))
        }
    }

    /// The number that a line puts in the gap, if it is this equation written out again.
    pub fn filled_in(&self, line: &str) -> Option<i64> {
        let (left, right) = read_sides(line).ok()?;
        let mut gap = None;
        let is_same = self.left.matches(&left, &mut gap) && self.right.matches(&right, &mut gap);
        gap.filter(|_| is_same)
    }

    /// `56 / 7 = ?`, for a sentence.
    pub fn spaced(&self) -> String {
        format!("{} = {}", self.left.spaced(), self.right.spaced())
    }

    /// `56 / 7 = 8`
    pub fn with_answer(&self) -> String {
        self.spaced().replace('?', &self.answer.to_string())
    }

    fn sides_with(&self, number: i64) -> Option<(i64, i64)> {
        let value = |side: &Side| side.worked_out(Some(number), &mut Vec::new());
        value(&self.left).zip(value(&self.right))
    }
}

impl Side {
    fn blanks(&self) -> usize {
        match self {
            Self::Number(_) => 0,
            Self::Blank => 1,
            Self::Step(a, _, b) => a.blanks() + b.blanks(),
        }
    }

    fn worked_out(&self, blank: Option<i64>, steps: &mut Vec<Calculation>) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Blank => blank,
            Self::Step(a, sign, b) => {
                let a = a.worked_out(blank, steps)?;
                let step = Calculation::new(a, *sign, b.worked_out(blank, steps)?)?;
                steps.push(step);
                Some(step.makes)
            }
        }
    }

    fn expression(&self) -> Option<Expression> {
        match self {
            Self::Number(number) => Some(Expression::number(*number)),
            Self::Blank => None,
            Self::Step(a, sign, b) => Some(a.expression()?.with(sign.operator()?, b.expression()?)),
        }
    }

    fn matches(&self, theirs: &Self, gap: &mut Option<i64>) -> bool {
        match (self, theirs) {
            (Self::Blank, Self::Number(number)) => {
                *gap = Some(*number);
                true
            }
            (Self::Step(a, sign, b), Self::Step(c, same, d)) => {
                sign == same && a.matches(c, gap) && b.matches(d, gap)
            }
            _ => self == theirs,
        }
    }

    /// With spaces around `+` and `-`, as an [`Expression`] is written.
    fn spaced(&self) -> String {
        self.to_string().replace('+', " + ").replace('-', " - ")
    }
}

impl FromStr for Equation {
    type Err = EquationError;

    /// As a teacher types it. With no `?` it asks for the result.
    fn from_str(text: &str) -> Result<Self, EquationError> {
        let (left, right) = read_sides(text)?;
        Self::solved(left, right)
    }
}

fn read_sides(text: &str) -> Result<(Side, Side), EquationError> {
    let text = without_thousands_marks(text);
    let found = tokens(&text, Word::is_arithmetic).map_err(|_| EquationError::Unreadable)?;
    let mut words: Vec<Word> = found.iter().map(|token| token.word).collect();
    // A gap may be drawn as `___`.
    words.dedup_by(|a, b| *a == Word::Blank && *b == Word::Blank);
    let sides: Vec<&[Word]> = words.split(|word| *word == Word::Equals).collect();
    let whole = |mut words: &[Word]| read_sum(&mut words, 0).filter(|_| words.is_empty());
    let sides = match sides[..] {
        [left] | [left, []] => whole(left).zip(Some(Side::Blank)),
        [left, right] => whole(left).zip(whole(right)),
        _ => None,
    };
    sides.ok_or(EquationError::Unreadable)
}

fn read_sum(words: &mut &[Word], depth: usize) -> Option<Side> {
    let mut sum = read_product(words, depth)?;
    loop {
        let sign = match words.first() {
            Some(Word::Plus) => Sign::Plus,
            Some(Word::Minus) => Sign::Minus,
            _ => return Some(sum),
        };
        words.split_off_first();
        sum = Side::Step(sum.into(), sign, read_product(words, depth)?.into());
    }
}

fn read_product(words: &mut &[Word], depth: usize) -> Option<Side> {
    let mut product = read_number(words, depth)?;
    loop {
        let sign = match words.first() {
            Some(Word::Times) => Sign::Times,
            Some(Word::Divide) => Sign::Divide,
            _ => return Some(product),
        };
        words.split_off_first();
        product = Side::Step(product.into(), sign, read_number(words, depth)?.into());
    }
}

fn read_number(words: &mut &[Word], depth: usize) -> Option<Side> {
    match *words.split_off_first()? {
        Word::Number(number) if number <= limits::SUM_NUMBER => Some(Side::Number(number)),
        Word::Blank => Some(Side::Blank),
        Word::Open if depth < limits::NESTING => {
            let inner = read_sum(words, depth + 1)?;
            (*words.split_off_first()? == Word::Close).then_some(inner)
        }
        _ => None,
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (a, sign, b) = match self {
            Self::Number(number) => return number.fmt(f),
            Self::Blank => return f.write_str("?"),
            Self::Step(a, sign, b) => (a, sign, b),
        };
        let is_step = |side: &Self| matches!(side, Self::Step(..));
        let is_sum =
            |side: &Self| matches!(side, Self::Step(_, inner, _) if !inner.binds_tightly());
        let written = |side: &Self, has_brackets: bool| {
            if has_brackets { format!("({side})") } else { side.to_string() }
        };
        let first = written(a, sign.binds_tightly() && is_sum(a));
        let second = written(b, is_sum(b) || (sign.binds_tightly() && is_step(b)));
        write!(f, "{first}{sign}{second}")
    }
}

/// As the protocol has it: `56/7=?`.
impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.left, self.right)
    }
}
