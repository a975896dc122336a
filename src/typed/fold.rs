//! Brings the many ways of writing a character down to one.
//!
//! This is a table rather than NFKC, which would turn `2²` into `22`.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// A folded character, with the bytes of the typed line that it came from.
#[derive(Clone, Copy, Debug)]
pub struct FoldedChar {
    pub c: char,
    pub start: usize,
    pub end: usize,
}

pub fn fold(line: &str) -> Vec<FoldedChar> {
    line.char_indices()
        .filter_map(|(start, c)| {
            Some(FoldedChar { c: fold_char(c)?, start, end: start + c.len_utf8() })
        })
        .collect()
}

/// The folded line with single spaces and none at the ends.
pub fn fold_phrase(line: &str) -> String {
    let folded: String = line.chars().filter_map(fold_char).collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `None` for what cannot be seen: direction marks, emoji selectors, accents typed separately.
fn fold_char(c: char) -> Option<char> {
    let c = match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0)?,
        _ => c,
    };
    let lower = c.to_lowercase().next().unwrap_or(c);
    Some(match lower {
        c if c.is_whitespace() => ' ',
        '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' | '⨯' | '⨉' | '⁎' | '✱' | '✳' | '﹡'
        | '・' | '･' | '٭' | '╳' | '⋆' => '*',
        '−' | '‐'..='―' | '﹣' | '﹘' | '➖' | 'ー' | 'ｰ' | '˗' | '⁃' | '─' | '־' => {
            '-'
        }
        '➕' | '﹢' | '﬩' | '✚' => '+',
        '÷' | '∕' | '⁄' | '➗' | ':' | '∶' => '/',
        '🟰' | '﹦' | '═' | '゠' => '=',
        '[' | '{' | '【' | '〔' | '⟨' => '(',
        ']' | '}' | '】' | '〕' | '⟩' => ')',
        '♤' => '♠',
        '♧' => '♣',
        '♡' | '❤' => '♥',
        '♢' | '◆' | '◇' | '🔶' | '🔸' => '♦',
        '’' | '‘' | '`' | 'ʼ' => '\'',
        '“' | '”' | '«' | '»' | '„' => '"',
        '。' | '…' | '।' => '.',
        '、' | '،' | '٬' => ',',
        '؟' | '❓' | '¿' => '?',
        'ё' => 'е',
        'й' => 'и',
        '\u{1F3FB}'..='\u{1F3FF}' => return None,
        c if c.is_ascii() => c,
        c => match c.general_category() {
            GeneralCategory::DecimalNumber => digit(c)?,
            GeneralCategory::Format
            | GeneralCategory::NonspacingMark
            | GeneralCategory::EnclosingMark => {
                return None;
            }
            _ => c,
        },
    })
}

/// Unicode keeps each script's digits together, from 0 to 9.
fn digit(c: char) -> Option<char> {
    let digits_before = (0..u32::from(c))
        .rev()
        .map_while(char::from_u32)
        .take_while(|earlier| earlier.general_category() == GeneralCategory::DecimalNumber)
        .count();
    char::from_digit((digits_before % 10) as u32, 10)
}
