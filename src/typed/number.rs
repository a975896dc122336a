//! Reads an answer that is one number.

use super::fold::fold_phrase;
use super::{Obstacle, Token, Unreadable, Word, tokens};

/// A line that is only a number: `60`, `= 60`, `-5`, `sixty`, `4,181`, `it is 60!`.
pub fn lone_number(line: &str) -> Result<i64, Unreadable> {
    if let Some(number) = with_thousands_mark(line) {
        return Ok(number);
    }
    let found = tokens(line, Word::is_arithmetic)?;
    if found.is_empty() {
        return Err(Obstacle::Empty.at(0..0));
    }
    number_of(&found).ok_or(Obstacle::OutOfPlace.at(0..0))
}

/// A lone number, or the result in a line of working: `8 + 13 = 21` or `21 = 8 + 13`.
pub fn last_number(line: &str) -> Result<i64, Unreadable> {
    lone_number(line).or_else(|unreadable| {
        if let Some(number) = line.rsplit_once('=').and_then(|(_, end)| with_thousands_mark(end)) {
            return Ok(number);
        }
        let found = tokens(line, Word::is_arithmetic)?;
        let mut sides = found.split(|token| token.word == Word::Equals);
        let first = sides.next();
        let last = sides.next_back();
        last.and_then(|last| number_of(last).or_else(|| number_of(first?))).ok_or(unreadable)
    })
}

fn number_of(found: &[Token]) -> Option<i64> {
    let words: Vec<Word> = found
        .iter()
        .map(|token| token.word)
        .filter(|word| !matches!(word, Word::Filler | Word::Blank | Word::Open | Word::Close))
        .skip_while(|word| *word == Word::Equals)
        .collect();
    match words[..] {
        [Word::Number(n)] | [Word::Plus, Word::Number(n)] => Some(n),
        [Word::Minus, Word::Number(n)] => Some(-n),
        _ => None,
    }
}

fn with_thousands_mark(line: &str) -> Option<i64> {
    let folded = fold_phrase(line);
    let number = folded.trim_matches([' ', '=', '.', '!', '?']);
    let groups: Vec<&str> = number.split([',', '.', ' ', '\'']).collect();
    let [first, rest @ ..] = &groups[..] else { return None };
    let digits = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = (1..=3).contains(&first.len())
        && (1..=2).contains(&rest.len())
        && rest.iter().all(|group| group.len() == 3);
    (is_grouped && groups.iter().all(digits)).then(|| groups.concat().parse().ok())?
}

/// `1,250 + 3 000` as `1250+3000`. A point is left, since in a sum it may be a decimal one.
pub fn without_thousands_marks(sum: &str) -> String {
    let is_in_number =
        |letter: char| letter.is_numeric() || letter.is_whitespace() || ",.".contains(letter);
    let plain = |piece: &str| {
        let number = piece.trim_end_matches(|letter| !is_in_number(letter));
        match with_thousands_mark(number).filter(|_| !number.contains('.')) {
            Some(value) => format!("{value}{}", &piece[number.len()..]),
            None => piece.to_owned(),
        }
    };
    sum.split_inclusive(|letter| !is_in_number(letter)).map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_children_write_them() {
        let cases = [
            ("60", 60),
            (" = 60. ", 60),
            ("it's 60!", 60),
            ("60?", 60),
            ("60 points", 60),
            ("60 apples!", 60),
            ("шестьдесят очков", 60),
            ("٦٠", 60),
            ("६०", 60),
            ("𝟞𝟘", 60),
            ("6️⃣0️⃣", 60),
            ("−5", -5),
            ("minus five", -5),
            ("twenty-four", 24),
            ("one hundred and forty four", 144),
            ("four thousand one hundred and eighty-one", 4181),
            ("сто двадцать", 120),
            ("4,181", 4181),
            ("1,250,000", 1_250_000),
            ("4\u{A0}181", 4181),
        ];
        for (line, number) in cases {
            assert_eq!(lone_number(line), Ok(number), "{line}");
        }
    }

    #[test]
    fn what_is_not_one_number_is_never_taken_for_one() {
        for line in [
            "",
            "6 0",
            "2²",
            "6.5",
            "7*8",
            "sixty sixty",
            "5 dozen",
            "5 twelves",
            "5 дюжин",
            "99999999999999999999",
        ] {
            assert!(last_number(line).is_err(), "{line}");
        }
    }

    #[test]
    fn working_may_come_with_the_number() {
        assert_eq!(last_number("8 + 13 = 21"), Ok(21));
        assert_eq!(last_number("21 = 8 + 13"), Ok(21));
        assert_eq!(last_number("1597 + 2584 = 4,181"), Ok(4181));
    }
}
