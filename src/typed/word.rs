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
struct VocabularyFile {
    words: BTreeMap<Word, Vec<String>>,
    numbers: BTreeMap<String, i64>,
    #[serde(default)]
    numbers_times: BTreeMap<String, i64>,
}

/// A folded phrase, and what it means.
pub type Phrase = (Vec<char>, Word);

/// The phrases that the text opens with, longest first. A child may mix languages.
pub fn phrases_opening(text: impl Iterator<Item = char> + Clone) -> Vec<&'static Phrase> {
    static BY_FIRST_LETTER: LazyLock<BTreeMap<char, Vec<Phrase>>> = LazyLock::new(|| {
        let mut by_first_letter: BTreeMap<char, Vec<Phrase>> = BTreeMap::new();
        for phrase in vocabulary() {
            by_first_letter.entry(phrase.0[0]).or_default().push(phrase);
        }
        by_first_letter
    });
    let alike = text.clone().next().and_then(|first| BY_FIRST_LETTER.get(&first));
    let opens_text =
        |(letters, _): &&Phrase| text.clone().take(letters.len()).eq(letters.iter().copied());
    alike.into_iter().flatten().filter(opens_text).collect()
}

/// Every phrase of every language, longest first.
fn vocabulary() -> Vec<Phrase> {
    let mut all: Vec<Phrase> = Vec::new();
    for source in word_lists("words.toml") {
        let list: VocabularyFile = toml::from_str(source).expect("an embedded words.toml is valid");
        let mut add = |phrase: &str, word| all.push((fold_phrase(phrase).chars().collect(), word));
        for (word, phrases) in &list.words {
            phrases.iter().for_each(|phrase| add(phrase, *word));
        }
        list.numbers.iter().for_each(|(phrase, n)| add(phrase, Word::Number(*n)));
        list.numbers_times.iter().for_each(|(phrase, n)| add(phrase, Word::NumberTimes(*n)));
    }
    all.sort_by_key(|(letters, word)| (std::cmp::Reverse(letters.len()), *word));
    all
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
