//! The things that can be put on a screen, and how each is drawn or said.

use console::{measure_text_width, style};

use super::{Look, cards, picture};
use crate::explain::Picture;
use crate::progress::Outcome;
use crate::puzzle::{Cards, Equation};
use crate::text::{Message, printable};
use crate::twelve;
use crate::typed::Span;

#[derive(Clone, Debug)]
pub enum Block {
    Blank,
    /// A title, with a status at the right. `spoken` replaces the status in plain lines.
    Header {
        title: Message,
        status: Message,
        spoken: Message,
    },
    Say(Tone, Message),
    /// What to do, with a reminder of the commands at the right.
    Task {
        task: Message,
        commands: Message,
    },
    Cards(Cards, twelve::Rules),
    /// A picture of cards that the sentence before it names, and so is not said again.
    Named(Cards, twelve::Rules),
    /// The two cards of a plain question, and the pile of those that are done.
    Pair {
        question: Equation,
        cards: Cards,
        pile: usize,
    },
    /// The typed line, with a place in it marked.
    Point {
        typed: String,
        span: Span,
    },
    Picture(Picture),
    /// What the child needs in view to answer. It is drawn again if it scrolls away.
    Scene(Vec<Block>),
    /// Sets the question in front of the next line to be typed.
    Ask(Message),
}

/// Each tone has a mark of its own, so nothing depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Heading,
    Right,
    Wrong,
    Hint,
    Star,
}

impl Block {
    pub fn say(message: Message) -> Self {
        Self::Say(Tone::Plain, message)
    }

    /// What an ace is worth among its cards, if it has any.
    pub fn ace(&self) -> Option<i64> {
        match self {
            Self::Cards(_, rules) | Self::Named(_, rules) => Some(rules.ace.value()),
            // A round has an ace only in a sum.
            Self::Pair { .. } => Some(1),
            Self::Scene(blocks) => blocks.iter().find_map(Self::ace),
            _ => None,
        }
    }

    pub fn lines(&self, look: Look) -> Vec<String> {
        let pictures = look.has_pictures();
        let lines = match self {
            Self::Blank => vec![String::new()],
            Self::Header { title, status, .. } if pictures => {
                look.spread(&style(look.say(title)).bold().to_string(), &look.say(status))
            }
            Self::Header { title, spoken, .. } => vec![look.say(title), look.say(spoken)],
            Self::Say(tone, message) => tone.lines(look, &look.say(message)),
            Self::Task { task, commands } if pictures => {
                look.spread(&format!("  {}", look.say(task)), &look.say(commands))
            }
            Self::Task { task, .. } => vec![look.say(task)],
            Self::Cards(shown, rules) | Self::Named(shown, rules) if pictures => {
                cards::drawn(shown, *rules, look)
            }
            Self::Cards(shown, rules) => {
                cards::spoken(shown, *rules, look).iter().map(|line| look.say(line)).collect()
            }
            Self::Pair { question, cards, pile } if pictures => {
                cards::pair(question, cards, *pile, look)
            }
            Self::Point { typed, span } if pictures => point(typed, span, look.width()),
            Self::Picture(picture) if pictures => {
                picture::drawn(picture, look.width(), look.voice.style)
            }
            Self::Scene(blocks) => blocks.iter().flat_map(|block| block.lines(look)).collect(),
            Self::Named(..)
            | Self::Pair { .. }
            | Self::Point { .. }
            | Self::Picture(_)
            | Self::Ask(_) => Vec::new(),
        };
        lines.into_iter().map(|line| look.voice.style.fit(line.trim_end().to_owned())).collect()
    }
}

impl Tone {
    /// Only red, green, magenta and bold are used: they can be read on light and dark backgrounds.
    fn lines(self, look: Look, text: &str) -> Vec<String> {
        let mark = match self {
            _ if !look.has_pictures() => return look.wrapped("", text),
            Self::Heading => {
                return look
                    .wrapped("", text)
                    .iter()
                    .map(|line| style(line).bold().to_string())
                    .collect();
            }
            Self::Plain => return look.wrapped("  ", text),
            Self::Right => style("✓").green(),
            Self::Wrong => style("•").red(),
            Self::Hint => style("?").magenta(),
            Self::Star => style("★").magenta(),
        };
        look.wrapped(&format!("  {} ", mark.bold()), text)
    }
}

/// One dot for each puzzle: solved alone, solved with help, passed, or still to come.
pub fn progress_row(outcomes: &[Outcome], length: usize) -> String {
    let dot = |at: usize| match outcomes.get(at) {
        Some(Outcome::FirstTry) => '●',
        Some(Outcome::Solved | Outcome::Shown) => '◐',
        Some(Outcome::Skipped) => '–',
        None => '○',
    };
    (0..length).map(dot).collect()
}

fn point(typed: &str, span: &Span, width: usize) -> Vec<String> {
    let columns = |text: Option<&str>| measure_text_width(&printable(text.unwrap_or_default()));
    if columns(Some(typed)) + 5 > width {
        return Vec::new();
    }
    let carets = "^".repeat(columns(typed.get(span.clone())).max(1));
    vec![
        format!("    {}", printable(typed)),
        format!("    {}{}", " ".repeat(columns(typed.get(..span.start))), style(carets).red()),
    ]
}
