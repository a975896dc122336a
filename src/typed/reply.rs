//! Reads a whole line as one word: yes, no, none, hint, skip, quit.

use super::Word;
use super::fold::fold_phrase;
use super::word::phrases_opening;

/// Whether the line is one of the phrases for `word`, give or take punctuation.
pub fn is_phrase(line: &str, word: Word) -> bool {
    let folded = fold_phrase(line);
    if word == Word::Hint && !folded.is_empty() && folded.chars().all(|c| c == '?') {
        return true;
    }
    let bare = without_punctuation(&folded);
    let phrases = phrases_opening(bare.iter().copied());
    phrases.into_iter().any(|(phrase, meaning)| *meaning == word && *phrase == bare)
}

/// Reads "yes", "Yes, it is!", "nope", «да», "👍". A line that says both is not read.
pub fn yes_or_no(line: &str) -> Option<bool> {
    let bare = without_punctuation(&fold_phrase(line));
    let (length, reply) = opening_reply(&bare)?;
    let last_word = bare[length..].rsplit(|c| *c == ' ').next().unwrap_or_default();
    // In "no, that is not right" the last word is no second reply.
    let short = bare[length..].iter().filter(|c| **c == ' ').count() <= 2;
    let contradicted = short
        && opening_reply(last_word).is_some_and(|(_, last)| last != reply)
        && opening_reply(&bare[length + 1..]).is_none_or(|(_, next)| next != reply);
    (!contradicted).then_some(reply)
}

fn opening_reply(line: &[char]) -> Option<(usize, bool)> {
    phrases_opening(line.iter().copied()).into_iter().find_map(|(phrase, word)| {
        let after = &line[phrase.len()..];
        let whole = after.is_empty() || (after[0] == ' ' && phrase.len() > 1);
        (whole && matches!(word, Word::Yes | Word::No))
            .then_some((phrase.len(), *word == Word::Yes))
    })
}

fn without_punctuation(folded: &str) -> Vec<char> {
    let words = folded
        .split([' ', '.', ',', '!', '?', '"', '(', ')', ';'])
        .map(|word| word.trim_matches('\''));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").chars().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn yes_and_no_are_read_generously() {
        for line in ["yes", " YES! ", "y", "Yes, it is.", "yep", "ｙｅｓ", "Да", "верно", "👍🏽"]
        {
            assert_eq!(yes_or_no(line), Some(true), "{line}");
        }
        for line in
            ["no", "N", "nope.", "no, not right", "No, that is not right", "нет", "не верно"]
        {
            assert_eq!(yes_or_no(line), Some(false), "{line}");
        }
        for line in ["", "maybe", "yes no", "yes or no", "nothing", "60"] {
            assert_eq!(yes_or_no(line), None, "{line}");
        }
    }

    #[test]
    fn commands_ignore_case_and_punctuation() {
        assert!(is_phrase(" Hint! ", Word::Hint));
        assert!(is_phrase("？", Word::Hint));
        assert!(is_phrase("I don’t know", Word::Hint));
        assert!(is_phrase("ВЫХОД", Word::Quit));
        assert!(!is_phrase("q", Word::Quit), "Q is a card");
    }
}
