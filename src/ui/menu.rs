//! Choosing from a list: with the arrow keys in a terminal, by number in plain lines.
//!
//! dialoguer's theme draws the menu, but the keys are read here. Its own `Select` ignores Ctrl-D,
//! leaves the cursor hidden after Ctrl-C, and measures Cyrillic labels in bytes.

use std::io;

use console::{Key, Style, Term, style, truncate_str};
use dialoguer::theme::{ColorfulTheme, Theme};

use super::keys::{next_key, restore_cursor_on_interrupt};
use super::{Front, Look, Mode, Problem};
use crate::text::{Message, msg};
use crate::typed::{Word, is_phrase, lone_number};

/// Makes an option, with its label, out of typed text that is not another's whole label.
type Unlisted<T> = fn(&str) -> (Message, T);

impl Front {
    /// Chooses one of `options` by its label. Typing narrows the list. Ctrl-C, Ctrl-D and `quit`
    /// give [`Problem::Left`]. Esc chooses the last option, which should be the way back.
    pub fn pick<T>(
        &mut self,
        question: &Message,
        options: Vec<(Message, T)>,
    ) -> Result<T, Problem> {
        self.pick_or_type(question, options, None)
    }

    /// One of the options, or `None` for the way back.
    pub fn pick_or_back<T>(
        &mut self,
        question: Message,
        options: impl IntoIterator<Item = (Message, T)>,
    ) -> Result<Option<T>, Problem> {
        let options = options.into_iter().map(|(label, value)| (label, Some(value)));
        self.pick(&question, options.chain([(msg!("menu-back"), None)]).collect())
    }

    pub fn pick_or_type<T>(
        &mut self,
        question: &Message,
        options: Vec<(Message, T)>,
        unlisted: Option<Unlisted<T>>,
    ) -> Result<T, Problem> {
        let (labels, mut values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let label_for = |typed: &str| Some(unlisted?(typed).0);
        match self.choose(question, &labels, &label_for)? {
            MenuAnswer::Listed(at) => Ok(values.swap_remove(at)),
            MenuAnswer::Typed(text) => unlisted.map(|make| make(&text).1).ok_or(Problem::Left),
        }
    }

    /// Knows only the labels, so that it is compiled once for all menus.
    fn choose(
        &mut self,
        question: &Message,
        labels: &[Message],
        label_for: &dyn Fn(&str) -> Option<Message>,
    ) -> Result<MenuAnswer, Problem> {
        let look = self.look;
        let menu = Menu {
            look,
            question: look.say(question),
            labels: labels.iter().map(|label| look.say(label)).collect(),
            values: (0..labels.len()).map(MenuAnswer::Listed).collect(),
            label_for,
            typed: String::new(),
            at: 0,
        };
        if self.mode != Mode::Terminal {
            self.say(question)?;
            return menu.by_number(self);
        }
        let term = Term::stdout();
        restore_cursor_on_interrupt();
        let chosen = term.hide_cursor().and_then(|()| menu.by_keys(&term));
        let _ = term.show_cursor();
        chosen.map_err(Problem::of_stream)?.ok_or(Problem::Left)
    }
}

pub fn theme(look: Look) -> ColorfulTheme {
    let sign = |text: &str| style(look.voice.style.fit(text.to_owned())).magenta().bold();
    ColorfulTheme {
        prompt_prefix: sign("?"),
        prompt_suffix: style(String::new()),
        success_prefix: sign("›"),
        success_suffix: style(String::new()),
        active_item_prefix: sign("›"),
        active_item_style: Style::new().magenta().bold(),
        values_style: Style::new(),
        ..ColorfulTheme::default()
    }
}

enum MenuAnswer {
    Listed(usize),
    Typed(String),
}

struct Menu<'a> {
    look: Look,
    question: String,
    labels: Vec<String>,
    values: Vec<MenuAnswer>,
    /// The label of an option made from typed text, if this menu makes any.
    label_for: &'a dyn Fn(&str) -> Option<Message>,
    typed: String,
    /// The place of the marker among the labels that match.
    at: usize,
}

impl Menu<'_> {
    /// The labels that hold the typed text: the label itself first, then those that start with it.
    fn matching(&self) -> Vec<usize> {
        let typed = self.typed.trim().to_lowercase();
        let rank = |label: String| {
            label.find(&typed).map(|at| (!typed.is_empty() && label != typed, at > 0))
        };
        let labels = self.labels.iter().enumerate();
        let mut found: Vec<_> =
            labels.filter_map(|(at, label)| Some((rank(label.to_lowercase())?, at))).collect();
        found.sort_unstable();
        found.into_iter().map(|(_, at)| at).collect()
    }

    fn typed_option(&self) -> Option<(String, MenuAnswer)> {
        let text = self.typed.trim();
        let label = (self.label_for)(text)?;
        Some((self.look.say(&label), MenuAnswer::Typed(text.to_owned())))
    }

    fn is_typed(&self, at: usize) -> bool {
        self.labels[at].to_lowercase() == self.typed.trim().to_lowercase()
    }

    /// Whether the typed text is nothing, or a whole label.
    fn is_typed_in_full(&self) -> bool {
        self.typed.trim().is_empty() || (0..self.labels.len()).any(|at| self.is_typed(at))
    }

    /// With one more option at the end, so that the others keep their numbers.
    fn with_option(mut self, (label, value): (String, MenuAnswer)) -> Self {
        self.labels.push(label);
        self.values.push(value);
        self
    }

    fn take(&mut self, at: usize) -> (String, MenuAnswer) {
        (self.labels.swap_remove(at), self.values.swap_remove(at))
    }

    fn by_number(mut self, front: &mut Front) -> Result<MenuAnswer, Problem> {
        loop {
            let numbered = |at: usize| format!("{}. {}\n", at + 1, self.labels[at]);
            front.print(&self.matching().into_iter().map(numbered).collect::<String>())?;
            self.typed = front.ask(msg!("menu-type-number"))?;
            let number = lone_number(&self.typed);
            let matching = self.matching();
            let place = number.as_ref().ok().and_then(|number| usize::try_from(*number).ok());
            if let Some(place) = place.filter(|place| (1..=self.labels.len()).contains(place)) {
                return Ok(self.take(place - 1).1);
            }
            let new = self.typed_option().filter(|_| number.is_err() && !self.is_typed_in_full());
            match (matching.as_slice(), new) {
                ([], Some((_, value))) => return Ok(value),
                ([], None) => self.typed.clear(),
                // Nobody sees the marker here, so "Ann" must not be taken for "Anna" unasked.
                (_, Some(new)) => {
                    return self.with_option(new).by_number(front);
                }
                ([only], _) => return Ok(self.take(*only).1),
                ([first, second, ..], _) if self.is_typed(*first) && !self.is_typed(*second) => {
                    return Ok(self.take(*first).1);
                }
                _ => {}
            }
        }
    }

    fn by_keys(mut self, term: &Term) -> io::Result<Option<MenuAnswer>> {
        let (label, value) = loop {
            let shown = self.matching();
            let offered = self.typed_option().filter(|_| !self.is_typed_in_full());
            let labels = shown.iter().map(|at| &self.labels[*at]);
            let labels: Vec<_> = labels.chain(offered.iter().map(|(label, _)| label)).collect();
            let count = labels.len();
            let page = usize::from(term.size().0).saturating_sub(4).clamp(1, 12);
            let lines = self.lines(&labels, page).map_err(io::Error::other)?;
            term.write_line(&lines.join("\n"))?;
            let key = next_key(term)?;
            term.clear_last_lines(lines.len())?;
            match key {
                // Ctrl-D arrives as a zero if it was pressed while the menu was being drawn.
                Key::CtrlC | Key::Char('\u{4}' | '\0') => return Ok(None),
                Key::Enter if is_phrase(&self.typed, Word::Quit) => return Ok(None),
                Key::Enter => {
                    if let Some(chosen) = shown.get(self.at).map(|at| self.take(*at)).or(offered) {
                        break chosen;
                    }
                }
                Key::Escape if self.typed.is_empty() => break self.take(self.labels.len() - 1),
                key => self.press(key, count.max(1), page),
            }
        };
        let mut line = String::new();
        theme(self.look)
            .format_select_prompt_selection(&mut line, &self.question, &label)
            .map_err(io::Error::other)?;
        term.write_line(&self.fitted(&line))?;
        Ok(Some(value))
    }

    fn press(&mut self, key: Key, count: usize, page: usize) {
        let before = self.typed.len();
        match key {
            Key::Backspace => drop(self.typed.pop()),
            Key::Escape => self.typed.clear(),
            Key::Char(c) if !c.is_control() => self.typed.push(c),
            _ => {}
        }
        self.at = match key {
            Key::ArrowDown | Key::Tab => (self.at + 1) % count,
            Key::ArrowUp | Key::BackTab => (self.at + count - 1) % count,
            Key::PageDown | Key::ArrowRight => (self.at + page).min(count - 1),
            Key::PageUp | Key::ArrowLeft => self.at.saturating_sub(page),
            Key::End => count - 1,
            Key::Home => 0,
            _ if self.typed.len() != before => 0,
            _ => self.at,
        };
    }

    fn lines(&self, shown: &[&String], page: usize) -> Result<Vec<String>, std::fmt::Error> {
        let theme = theme(self.look);
        let mut heading = String::new();
        theme.format_select_prompt(&mut heading, &self.question)?;
        let mut lines = self.look.wrapped("", &format!("{} {}", heading.trim_end(), self.typed));
        for (at, label) in shown.iter().enumerate().skip(self.at / page * page).take(page) {
            let mut line = String::new();
            theme.format_select_prompt_item(&mut line, label, at == self.at)?;
            lines.push(line);
        }
        let footer = match shown.len() {
            0 => msg!("menu-nothing-matches"),
            count if count > page => msg!("menu-more", at = self.at + 1, count = count),
            _ => msg!("menu-keys"),
        };
        lines.push(format!("  {}", self.look.say(&footer)));
        Ok(lines.iter().map(|line| self.fitted(line)).collect())
    }

    /// A line that wrapped would be left behind when the menu is drawn again.
    fn fitted(&self, line: &str) -> String {
        truncate_str(line, self.look.width(), &self.look.voice.style.fit("…".to_owned()))
            .into_owned()
    }
}
