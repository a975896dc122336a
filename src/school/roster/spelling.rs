//! How unlike names a text is spelt. The wrong encoding puts signs and capitals inside words, and
//! letters where no language has them.

use unicode_normalization::char::is_combining_mark;

/// What some names do have.
const RARE: usize = 1;
/// What hardly any name has.
const WRONG: usize = 3;
/// More than one rare spelling can account for.
pub const CLEAR_LEAD: usize = 2;

/// The letters beyond ASCII of each language, or family of them, that is written in Latin letters.
const ALPHABETS: [&str; 16] = [
    "àâæçéèêëîïôœùûüÿ",
    "áéíñóúüçàèòï",
    "áâãàçéêíóôõú",
    "àèéìòù",
    "äöüßéë",
    "åäöæøéü",
    "áðéíóúýþæö",
    "äöõüšž",
    "ąćęłńóśźż",
    "áäčďéěíĺľňóôřšťúůýž",
    "áéíóöőúüű",
    "čćđšž",
    "ăâîşţșț",
    "âçğıîöşûüİ",
    "ąčęėįšųūž",
    "āčēģīķļņšūž",
];
const VOWELS: &str = "aeiouyáéíóúý";
const CYRILLIC_VOWELS: &str = "аеёиоуыэюяіїє";

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Latin,
    Greek,
    Cyrillic,
    Caseless,
}

fn script(letter: char) -> Script {
    match letter {
        ..'\u{370}' | '\u{1E00}'..'\u{1F00}' | 'ﬁ' | 'ﬂ' => Script::Latin,
        '\u{370}'..'\u{400}' => Script::Greek,
        '\u{400}'..'\u{530}' => Script::Cyrillic,
        _ => Script::Caseless,
    }
}

fn is_letter(c: char) -> bool {
    (c.is_alphabetic() || is_combining_mark(c)) && !"ªºµˆˇƒ".contains(c)
}

pub fn words_beyond_ascii(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()).filter(|word| !word.is_ascii())
}

pub fn is_caseless(text: &str) -> bool {
    text.chars().any(|c| is_letter(c) && script(c) == Script::Caseless)
}

/// Nought for a text whose every word could be a name.
pub fn oddness(text: &str) -> usize {
    let of_run = |run: &str| {
        let words = run.split(|c| !is_letter(c)).filter(|word| !word.is_ascii());
        of_signs(run) + words.map(of_word).sum::<usize>()
    };
    let has = |test: fn(char) -> bool| words_beyond_ascii(text).any(|word| word.contains(test));
    let of_case = match (has(char::is_uppercase), has(char::is_lowercase)) {
        (false, true) if !has(|c| c.is_ascii()) => WRONG,
        _ => 0,
    };
    words_beyond_ascii(text).map(of_run).sum::<usize>() + of_case
}

fn of_signs(run: &str) -> usize {
    let chars: Vec<char> = run.chars().collect();
    let of_sign = |(at, sign): (usize, &char)| {
        let letter = |at: Option<usize>| chars.get(at?).copied().filter(|c| is_letter(*c));
        match (letter(at.checked_sub(1)), sign, letter(Some(at + 1))) {
            (_, '\u{A0}', next) => RARE * usize::from(next.is_some_and(char::is_lowercase)),
            (Some(_), '’' | '´' | '–', Some(next)) if next.is_uppercase() => 0,
            (Some(_), '’', Some('s')) if at + 2 == chars.len() => 0,
            (Some(_), '’', Some(_)) => RARE * usize::from(at > 1),
            (None, '«' | '“' | '„' | '‘', Some(next)) if next.is_uppercase() => 0,
            (Some(_), '»' | '”' | '“', None) if run.contains(['«', '“', '„']) => 0,
            (Some(_), '’' | '»' | '”', None) => RARE,
            (None | Some('N' | 'n'), '°' | 'º' | 'ª' | '№', None) => 0,
            (None, '–' | '—' | '•' | '£' | '€' | '«' | '»' | '…' | '　', None) => 0,
            _ => WRONG,
        }
    };
    chars.iter().enumerate().filter(|(_, c)| !is_letter(**c)).map(of_sign).sum()
}

fn of_word(word: &str) -> usize {
    let letters: Vec<char> = word.chars().collect();
    let first = script(letters[0]);
    if letters.iter().any(|letter| script(*letter) != first) {
        return WRONG;
    }
    // "McÉvoy" and "ÉCOLE" are well, but not "JosÉ" or "ÉCole".
    let rises = |two: &[char]| two[0].is_lowercase() && two[0] != 'ß' && two[1].is_uppercase();
    let inner_capital = letters.windows(2).any(|two| rises(two) && !two.iter().all(char::is_ascii));
    let late_fall = letters
        .windows(3)
        .any(|three| three[0].is_uppercase() && three[1].is_uppercase() && three[2].is_lowercase());
    let small: Vec<char> =
        word.chars().flat_map(|c| if c == 'İ' { 'i' } else { c }.to_lowercase()).collect();
    let small_start = letters[0].is_lowercase() && !letters[0].is_ascii() && first == Script::Latin;
    let of_letters = match first {
        Script::Latin => of_latin(&small),
        Script::Cyrillic => of_cyrillic(&small),
        Script::Greek => of_greek(&letters),
        Script::Caseless => WRONG * usize::from(word.contains(|c| ('｡'..='ﾟ').contains(&c))),
    };
    WRONG * usize::from(inner_capital || late_fall) + RARE * usize::from(small_start) + of_letters
}

fn of_latin(word: &[char]) -> usize {
    let marked = || word.iter().filter(|letter| !letter.is_ascii());
    if !ALPHABETS.iter().any(|alphabet| marked().all(|letter| alphabet.contains(*letter)))
        || (word.len() > 2 && marked().count() == word.len())
    {
        return WRONG;
    }
    // Each of these stands where another code page has a letter that is common in that place.
    let is_out_of_place = |at: usize| {
        let before = at.checked_sub(1).map(|at| word[at]);
        let next = word.get(at + 1).copied();
        let is_vowel = |letter: Option<char>| letter.is_some_and(|c| VOWELS.contains(c));
        match word[at] {
            'ð' | 'þ' | 'û' => true,
            'ý' => !word.contains(&'š') && !word.contains(&'ž'),
            'ì' | 'ò' | 'ù' | 'à' => next.is_some(),
            'ñ' => !is_vowel(next),
            'õ' => next != Some('e'),
            'ã' => !is_vowel(next) && next.is_some(),
            'è' => before.is_none() || is_vowel(next) || next == Some('k') || word[at..] == ['è'],
            'æ' => next.is_none() || is_vowel(next),
            'ø' => is_vowel(before) || next.is_some_and(|c| "aeiou".contains(c)),
            'ê' => !next.is_some_and(|c| "stnm".contains(c)),
            'î' => !is_vowel(before),
            'â' => next.is_none(),
            'œ' => next != Some('u'),
            'ÿ' | 'ß' => before.is_none(),
            _ => false,
        }
    };
    RARE * (0..word.len()).filter(|at| is_out_of_place(*at)).count()
}

fn of_cyrillic(word: &[char]) -> usize {
    let is_vowel = |letter: &char| CYRILLIC_VOWELS.contains(*letter);
    let misplaced = |two: &[char]| match two[1] {
        'й' => !is_vowel(&two[0]),
        'ь' | 'ъ' | 'ы' => is_vowel(&two[0]) || "ьъй".contains(two[0]),
        _ => false,
    };
    let is_unsayable = "ьъы".contains(word[0])
        || word.windows(2).any(misplaced)
        || word.split(|c| is_vowel(c) || "ьъ".contains(*c)).any(|run| run.len() > 4)
        || (word.len() > 3 && !word.iter().any(is_vowel));
    let is_rare =
        word.iter().any(|letter| !('а'..='я').contains(letter) && !"ёіїє".contains(*letter));
    CLEAR_LEAD * usize::from(is_unsayable) + RARE * usize::from(is_rare)
}

/// A word in small letters has one accent, and its own form of sigma at the end.
fn of_greek(word: &[char]) -> usize {
    let accents = word.iter().filter(|letter| "άέήίόύώΐΰΆΈΉΊΌΎΏ".contains(**letter)).count();
    let needs_accent = word.len() > 3 && word.iter().any(|letter| letter.is_lowercase());
    let sigma_is_wrong = word.ends_with(&['σ']) || word[..word.len() - 1].contains(&'ς');
    WRONG * usize::from(sigma_is_wrong || accents > 1 || (needs_accent && accents == 0))
}
