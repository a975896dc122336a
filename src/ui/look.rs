//! What the screen can show.

use console::{Term, measure_text_width};

use crate::text::{Input, Language, Message, Style, Voice};

const USUAL_WIDTH: usize = 80;
/// Stands for a space inside a sum while lines are broken.
const GLUE: char = '\u{A0}';

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub voice: Voice,
    /// Whether lines are broken to fit a screen.
    pub on_screen: bool,
}

impl Look {
    /// `words` is for a screen reader or a pipe: cards in words and no pictures.
    pub fn new(language: Language, words: bool, on_screen: bool) -> Self {
        let style = match (words, on_screen && !terminal_has_unicode()) {
            (false, false) => Style::Symbols,
            (false, true) => Style::Ascii,
            (true, false) => Style::Words,
            (true, true) => Style::AsciiWords,
        };
        Self { voice: Voice { language, style, input: Input::Typed, ace: None }, on_screen }
    }

    pub fn has_pictures(self) -> bool {
        !self.voice.style.is_words()
    }

    pub fn say(self, message: &Message) -> String {
        self.voice.say(message)
    }

    /// Measured each time, since a window can be resized. The last column is left free, because
    /// some terminals wrap as soon as it is written.
    pub fn width(self) -> usize {
        let columns = Term::stdout()
            .size_checked()
            .filter(|_| self.on_screen)
            .map(|(_, columns)| columns.into());
        columns.unwrap_or(USUAL_WIDTH).clamp(20, USUAL_WIDTH) - 1
    }

    /// The text in lines that fit, the first after `lead` and the rest lined up under it.
    pub fn wrapped(self, lead: &str, text: &str) -> Vec<String> {
        if !(self.on_screen && self.has_pictures()) {
            return text.lines().map(|line| format!("{}{line}", lead.trim_start())).collect();
        }
        let indent = " ".repeat(measure_text_width(lead));
        let options = textwrap::Options::new(self.width())
            .initial_indent(lead)
            .subsequent_indent(&indent)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
        let glued = ["×", "÷", "+", "−", "="].iter().fold(text.to_owned(), |text, sign| {
            text.replace(&format!(" {sign} "), &format!("{GLUE}{sign}{GLUE}"))
        });
        textwrap::wrap(&glued, options).iter().map(|line| line.replace(GLUE, " ")).collect()
    }

    /// Two texts at the two ends of a line, or one under the other where they do not fit.
    pub fn spread(self, left: &str, right: &str) -> Vec<String> {
        match self.width().checked_sub(measure_text_width(left) + measure_text_width(right)) {
            Some(gap @ 2..) => vec![format!("{left}{}{right}", " ".repeat(gap))],
            _ => {
                let indent = &left[..left.len() - left.trim_start().len()];
                [self.wrapped(indent, left.trim_start()), self.wrapped(indent, right)].concat()
            }
        }
    }
}

/// Windows and macOS terminals have Unicode. Elsewhere the locale says.
fn terminal_has_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|set| !set.is_empty());
    match locale {
        Some(locale) if !cfg!(windows) => locale.to_lowercase().replace('-', "").contains("utf8"),
        _ => cfg!(any(windows, target_os = "macos")),
    }
}
