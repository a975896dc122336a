//! What typed words and signs can mean, and the vocabulary read from each `words.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::fold::fold_phrase;
use crate::text::word_lists;

/// The meaning of a word or a sign. The names are the keys of `words.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Word {
    #[serde(skip)]
    Number(i64),
    /// A number and "times" in one word, such as «семью».
    #[serde(skip)]
    NumberTimes(i64),
    Plus,
    Minus,
    Times,
    Divide,
    Equals,
    Open,
    Close,
    /// A comma or "then", between steps of working.
    Then,
    /// A question mark or a blank, where a number is still to come.
    Blank,
    Jack,
    Queen,
    King,
    Ace,
    Spades,
    Clubs,
    Hearts,
    Diamonds,
    Black,
    Red,
    /// A word that adds nothing to a sum, such as "of".
    Filler,
    /// The start of a word that changes the number before it, such as "dozen".
    Scale,
    Joker,
    Across,
    Down,
    As,
    Base,
    Draw,
    /// A word that adds nothing to a placement, such as "put".
    PlacingFiller,
    Yes,
    No,
    NoPlay,
    Hint,
    Skip,
    Quit,
    Swap,
    JokerKeep,
    JokerNew,
    Calc,
    /// Says that a claim is wrong, which in a game is a yes: "I challenge it".
    Challenge,
    /// Says that a claim is right, which in a game is a no.
    Accept,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct WordList {
    words: BTreeMap<Word, Vec<String>>,
    numbers: BTreeMap<String, i64>,
    #[serde(default)]
    numbers_times: BTreeMap<String, i64>,
}

/// Every phrase of every language, folded, longest first. A child may mix languages.
pub fn vocabulary() -> &'static [(Vec<char>, Word)] {
    static VOCABULARY: LazyLock<Vec<(Vec<char>, Word)>> = LazyLock::new(|| {
        let mut all = Vec::new();
        for source in word_lists("words.toml") {
            let list: WordList = toml::from_str(source).expect("an embedded words.toml is valid");
            let mut add =
                |phrase: &str, word| all.push((fold_phrase(phrase).chars().collect(), word));
            for (word, phrases) in &list.words {
                phrases.iter().for_each(|phrase| add(phrase, *word));
            }
            list.numbers.iter().for_each(|(phrase, n)| add(phrase, Word::Number(*n)));
            list.numbers_times.iter().for_each(|(phrase, n)| add(phrase, Word::NumberTimes(*n)));
        }
        all.sort_by_key(|(phrase, word): &(Vec<char>, Word)| {
            (std::cmp::Reverse(phrase.len()), *word)
        });
        all
    });
    &VOCABULARY
}

impl Word {
    pub(super) fn of_sign(c: char) -> Option<Self> {
        Some(match c {
            '+' => Self::Plus,
            '-' => Self::Minus,
            '*' => Self::Times,
            '/' => Self::Divide,
            '=' => Self::Equals,
            '(' => Self::Open,
            ')' => Self::Close,
            ',' | ';' => Self::Then,
            '?' | '_' | '□' => Self::Blank,
            '♠' => Self::Spades,
            '♣' => Self::Clubs,
            '♥' => Self::Hearts,
            '♦' => Self::Diamonds,
            '🔟' => Self::Number(10),
            _ => return None,
        })
    }

    /// Whether the word can be part of a sum of cards.
    pub fn is_arithmetic(self) -> bool {
        self <= Self::Filler
    }
}
