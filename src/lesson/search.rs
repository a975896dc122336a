//! Finding a lesson by a teacher's words.

use super::Lesson;
use crate::fact::Operation;
use crate::puzzle::{Kind, Pattern, Skill, Spec};
use crate::text::{Voice, msg};
use crate::typed::fold_phrase;

/// What a puzzle is about. `search-words` has the words for each.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
enum SearchTopic {
    Counting,
    Adding,
    TakingAway,
    Bonds,
    Multiplying,
    Dividing,
}

impl Lesson {
    /// `None` unless it has every word. One in the title counts for more than one in its subjects,
    /// and a subject for more if most of the lesson is on it.
    pub fn relevance(&self, typed: &str, set_title: &str, voice: Voice) -> Option<usize> {
        let phrase = fold_phrase(typed);
        // A code is full of numbers that mean something else, so it is only taken whole.
        let is_code = |code: &String| {
            phrase.contains(char::is_alphabetic) && fold_phrase(code).contains(&phrase)
        };
        if self.curriculum.iter().any(is_code) {
            return Some(1);
        }
        let mut places = vec![
            (words_of(self.title(voice.language)), 300),
            (words_of(self.id.as_str()), 150),
            (words_of(set_title), 20),
        ];
        let subjects: Vec<Vec<SearchTopic>> =
            (0..self.slots()).map(|slot| subjects_of(self.spec(slot))).collect();
        for subject in subjects.iter().flatten() {
            let share =
                100 * subjects.iter().filter(|own| own.contains(subject)).count() / subjects.len();
            places.push((
                words_of(&voice.say(&msg!("search-words", subject = subject.to_string()))),
                share,
            ));
        }
        let weight = |word: &String| {
            let is_number = word.starts_with(|first: char| first.is_ascii_digit());
            let has_it = |words: &[String]| {
                words.iter().any(|own| if is_number { own == word } else { own.starts_with(word) })
            };
            places.iter().filter(|(words, _)| has_it(words)).map(|(_, weight)| *weight).max()
        };
        // The s of “7s” and the x of “7x” tell nothing.
        let is_telling = |word: &&String| word.chars().count() > 1 || word.parse::<u8>().is_ok();
        words_of(typed).iter().filter(is_telling).map(weight).sum()
    }
}

/// Runs of letters, and runs of digits.
fn words_of(text: &str) -> Vec<String> {
    let folded: Vec<char> = fold_phrase(text).chars().collect();
    let runs = folded.chunk_by(|a, b| {
        (a.is_alphabetic(), a.is_ascii_digit()) == (b.is_alphabetic(), b.is_ascii_digit())
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn subjects_of(spec: &Spec) -> Vec<SearchTopic> {
    use Skill::{
        Backwards, Between, Inverse, Product, ProductAndMore, Red, RedPair, Remainder, TwoProducts,
    };
    let needs = |skills: &[Skill]| skills.iter().any(|skill| spec.needs.contains(skill));
    let question = spec
        .equation
        .as_ref()
        .map(ToString::to_string)
        .or(spec.pattern.as_ref().map(Pattern::without_numbers));
    let multiplies = needs(&[Product, ProductAndMore, TwoProducts, RedPair])
        || spec.named_facts().iter().any(|fact| fact.operation() == Operation::Times)
        || spec.line.as_ref().is_some_and(|line| line.contains('*'));
    let subject = match (spec.kind, question) {
        (kind, _) if kind.is_cross() => return Vec::new(),
        (Kind::Count, _) => SearchTopic::Counting,
        _ if needs(&[Remainder]) => SearchTopic::Dividing,
        (_, Some(question)) => return subjects_in(&question),
        (Kind::TwelveMissing, _) if multiplies => SearchTopic::Dividing,
        (Kind::TwelveMissing, _) => SearchTopic::Bonds,
        _ if multiplies && needs(&[Inverse]) => SearchTopic::Dividing,
        _ if multiplies => SearchTopic::Multiplying,
        _ if needs(&[Red, Inverse, Between, Backwards]) => SearchTopic::TakingAway,
        _ => SearchTopic::Adding,
    };
    vec![subject]
}

fn subjects_in(question: &str) -> Vec<SearchTopic> {
    let has_gap = question.split('=').next().is_some_and(|left| left.contains('?'));
    let of_sign = |sign| match sign {
        '+' if has_gap => Some(SearchTopic::Bonds),
        '+' => Some(SearchTopic::Adding),
        '-' | '−' => Some(SearchTopic::TakingAway),
        '*' | '×' | 'x' => Some(SearchTopic::Multiplying),
        '/' | '÷' | ':' => Some(SearchTopic::Dividing),
        _ => None,
    };
    question.chars().filter_map(of_sign).collect()
}

#[cfg(test)]
mod tests {
    use std::cmp::Reverse;

    use crate::lesson::Catalogue;
    use crate::text::{Language, Voice};

    fn found(words: &str, code: &str) -> Vec<String> {
        let voice = Voice::new(Language::from_code(code).unwrap());
        let catalogue = Catalogue::built_in();
        let mut found: Vec<_> = catalogue
            .course()
            .filter_map(|it| Some((it.relevance(words, "", voice)?, it.id.to_string())))
            .collect();
        found.sort_by_key(|(relevance, _)| Reverse(*relevance));
        found.into_iter().map(|(_, id)| id).collect()
    }

    #[test]
    fn a_teachers_words_find_the_lesson_that_she_means() {
        for (words, code, wanted, unwanted) in [
            ("addition", "en", "add-within-10", "table-7"),
            ("Subtraction", "en", "take-away-within-10", "add-within-10"),
            ("multiplication", "en", "table-7", "doubles"),
            ("division", "en", "divide-by-6-7-9", "doubles"),
            ("number bonds", "en", "bonds-to-100", "doubles"),
            ("3.OA.C.7", "en", "table-7", "doubles"),
            ("вычитание", "ru", "break-a-ten", "doubles"),
            ("состав числа", "ru", "bonds-to-10", "table-7"),
        ] {
            let found = found(words, code);
            assert!(
                found.contains(&wanted.into()) && !found.contains(&unwanted.into()),
                "{words}: {found:?}"
            );
        }
        assert!(found("division", "en")[1].starts_with("divide-by"));
        for words in ["7 times", "7x table", "times tables 7s"] {
            assert_eq!(found(words, "en")[0], "table-7", "{words}");
        }
    }
}
