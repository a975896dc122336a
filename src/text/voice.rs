//! Puts a message into words.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Arg, Language, Message, msg};

/// How cards and signs are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `7♠ × 8♣`
    Symbols,
    /// `7S x 8C`, for a terminal without Unicode.
    Ascii,
    /// "7 of spades", for a screen reader.
    Words,
    /// Words, for a terminal without Unicode.
    AsciiWords,
}

/// How the listener answers. A sentence that says what to do has a variant for each, by `$input`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Not known here, so nothing says "type".
    Any,
    Typed,
    /// In a browser. It hears what `Any` does, but a sentence that names a command or a flag gives
    /// way to its twin, whose id ends in `-on-a-page`.
    Page,
}

/// A language, a style, and a way of answering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub language: Language,
    pub style: Style,
    pub input: Input,
    /// For a child whose cards show numbers and no letters: what an ace is worth just now.
    pub ace: Option<i64>,
}

impl Style {
    pub fn is_ascii(self) -> bool {
        matches!(self, Self::Ascii | Self::AsciiWords)
    }

    pub fn is_words(self) -> bool {
        matches!(self, Self::Words | Self::AsciiWords)
    }

    /// The text as this style can show it.
    pub fn fit(self, text: String) -> String {
        if !self.is_ascii() || text.is_ascii() {
            return text;
        }
        text.chars().fold(String::new(), |mut fitted, c| {
            match ascii_for(c) {
                Some(ascii) => fitted.push_str(ascii),
                None => fitted.push(c),
            }
            fitted
        })
    }
}

impl Voice {
    pub fn new(language: Language) -> Self {
        Self { language, style: Style::Symbols, input: Input::Any, ace: None }
    }

    pub fn say(self, message: &Message) -> String {
        let words = self.lookup(message).unwrap_or_else(|| {
            if cfg!(development) {
                panic!("no Fluent message {}", message.id);
            }
            message.id.to_string()
        });
        self.style.fit(words)
    }

    /// The words, if there is a message with this id. A missing translation falls back to English.
    pub fn lookup(self, message: &Message) -> Option<String> {
        let twin = (self.input == Input::Page).then(|| format!("{}-on-a-page", message.id));
        let (bundle, pattern) =
            [self.language, Language::ENGLISH].into_iter().find_map(|language| {
                let find = |id: &str| {
                    language
                        .bundles()
                        .find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?)))
                };
                twin.as_deref().and_then(find).or_else(|| find(&message.id))
            })?;
        let mut args = FluentArgs::new();
        args.set("style", if self.style.is_words() { "words" } else { "symbols" });
        args.set("input", if self.input == Input::Typed { "typed" } else { "any" });
        for (name, arg) in &message.args {
            match arg {
                Arg::Number(number) => args.set(*name, FluentValue::from(*number)),
                other => args.set(*name, self.spell(other)),
            }
        }
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        #[cfg(development)]
        assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        Some(words)
    }

    /// Neighbouring Arabic or Hebrew names would be drawn as one run, from the right. A mark of
    /// our own direction after each keeps them in their order.
    fn spell_in_list(self, item: &Arg) -> String {
        let is_right_to_left = |c| matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}');
        let mut words = self.spell(item);
        if words.contains(is_right_to_left) {
            words.push('\u{200E}');
        }
        words
    }

    fn spell(self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Text(text) => printable(text),
            Arg::Rank { code, number } => match self.ace {
                Some(ace) => number.unwrap_or(ace).to_string(),
                None => (*code).to_owned(),
            },
            Arg::Math(math) => {
                let written = math.replace('*', " × ").replace('-', "−");
                if written.contains('/') {
                    written.replace('/', &format!(" {} ", self.say(&msg!("divide-sign"))))
                } else {
                    written
                }
            }
            Arg::Message(message) => self.say(message),
            Arg::Sentences(sentences) => {
                sentences.iter().map(|one| self.say(one)).collect::<Vec<_>>().join(" ")
            }
            Arg::List(items) => match items.as_slice() {
                [] => String::new(),
                [only] => self.spell(only),
                [rest @ .., last] => {
                    let rest: Vec<_> = rest.iter().map(|item| self.spell_in_list(item)).collect();
                    self.say(&msg!(
                        "list-and",
                        rest = rest.join(", "),
                        last = self.spell_in_list(last)
                    ))
                }
            },
        }
    }
}

/// The text without what could steer a terminal or turn the rest of the line around.
pub fn printable(text: &str) -> String {
    text.chars()
        .filter_map(|c| match c {
            '\n' | '\t' | '\u{2028}' | '\u{2029}' => Some(' '),
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
            c if c.is_control() => None,
            c => Some(c),
        })
        .collect()
}

fn ascii_for(c: char) -> Option<&'static str> {
    Some(match c {
        '×' | '✗' => "x",
        '−' | '–' | '—' | '─' => "-",
        '÷' => "/",
        '♠' => "S",
        '♣' => "C",
        '♥' => "H",
        '♦' => "D",
        '“' | '”' | '«' | '»' => "\"",
        '‘' | '’' => "'",
        '…' => "...",
        '→' | '▶' | '›' => ">",
        '←' => "<",
        '↓' => "v",
        '│' => "|",
        '┌' | '┐' | '└' | '┘' | '├' | '┤' | '✓' => "+",
        '●' | '█' => "#",
        '★' => "*",
        '○' | '☆' | '·' => ".",
        '•' | '◐' => "o",
        '\u{A0}' => " ",
        _ => return None,
    })
}
