//! Choosing from a list: with the arrow keys in a terminal, by number in plain lines.
//!
//! dialoguer's theme draws the menu, but the keys are read here. Its own `Select` ignores Ctrl-D,
//! leaves the cursor hidden after Ctrl-C, and measures Cyrillic labels in bytes.

use std::io;

use console::{Key, Style, Term, style, truncate_str};
use dialoguer::theme::{ColorfulTheme, Theme};

use super::{Block, Front, Look, Mode};
use crate::text::{Message, Problem, msg};
use crate::typed::{Word, is_phrase, lone_number, yes_or_no};

impl Front {
    /// The index of the chosen item. Typing narrows the list. Ctrl-C, Ctrl-D and `quit` give
    /// [`Problem::Left`]. Esc chooses the last item, which should be the way back.
    pub fn choose(&mut self, question: &Message, items: &[Message]) -> Result<usize, Problem> {
        let labels: Vec<String> = items.iter().map(|item| self.look.say(item)).collect();
        if self.mode != Mode::Terminal {
            return self.choose_by_number(question, &labels);
        }
        let term = Term::stdout();
        let mut menu = Menu {
            look: self.look,
            question: self.look.say(question),
            labels,
            typed: String::new(),
            at: 0,
        };
        restore_cursor_on_interrupt();
        let chosen = term.hide_cursor().and_then(|()| menu.run(&term));
        let _ = term.show_cursor();
        chosen.map_err(Problem::of_stream)?.ok_or(Problem::Left)
    }

    /// Chooses one of `options` by its label.
    pub fn pick<T>(
        &mut self,
        question: &Message,
        options: Vec<(Message, T)>,
    ) -> Result<T, Problem> {
        let (labels, mut values): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        Ok(values.swap_remove(self.choose(question, &labels)?))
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

    /// Asks until `read` takes the line.
    pub fn ask_until<T>(
        &mut self,
        question: Message,
        read: impl Fn(&str) -> Result<T, Message>,
    ) -> Result<T, Problem> {
        loop {
            match read(self.ask(question.clone())?.trim()) {
                Ok(value) => return Ok(value),
                Err(why) => self.draw([Block::say(why)])?,
            }
        }
    }

    /// As [`Front::ask_until`], but an empty line is `None`.
    pub fn ask_if_any<T>(
        &mut self,
        question: Message,
        read: impl Fn(&str) -> Result<T, Message>,
    ) -> Result<Option<T>, Problem> {
        self.ask_until(question, |line| (!line.is_empty()).then(|| read(line)).transpose())
    }

    /// A line that is not shown as it is typed, and that the editor does not remember.
    pub fn ask_secret(&mut self, question: Message) -> Result<String, Problem> {
        if !self.is_attended() {
            return self.ask(question);
        }
        restore_cursor_on_interrupt();
        self.print(&format!("  {} ", self.look.say(&question)))?;
        let (term, mut typed) = (Term::stdout(), String::new());
        loop {
            match term.read_key_raw().map_err(Problem::of_stream)? {
                Key::Enter => return self.print("\n").map(|()| typed),
                Key::CtrlC | Key::Char('\u{4}' | '\0') => {
                    return self.print("\n").and(Err(Problem::Left));
                }
                Key::Backspace if typed.pop().is_some() => self.print("\u{8} \u{8}")?,
                Key::Char(c) if !c.is_control() => {
                    typed.push(c);
                    self.print("*")?;
                }
                _ => {}
            }
        }
    }

    pub fn confirm(&mut self, question: &Message) -> Result<bool, Problem> {
        loop {
            if let Some(reply) = yes_or_no(&self.ask(question.clone().then(msg!("yes-or-no")))?) {
                return Ok(reply);
            }
        }
    }

    fn choose_by_number(
        &mut self,
        question: &Message,
        labels: &[String],
    ) -> Result<usize, Problem> {
        self.say(question)?;
        let mut shown: Vec<usize> = (0..labels.len()).collect();
        loop {
            self.print(
                &shown
                    .iter()
                    .map(|at| format!("{}. {}\n", at + 1, labels[*at]))
                    .collect::<String>(),
            )?;
            let typed = self.ask(msg!("menu-type-number"))?;
            shown = matching(labels, &typed);
            match (lone_number(&typed), shown.as_slice()) {
                (Ok(number), _) if (1..=labels.len() as i64).contains(&number) => {
                    return Ok(number as usize - 1);
                }
                (_, [only]) => return Ok(*only),
                (_, []) => shown = (0..labels.len()).collect(),
                _ => {}
            }
        }
    }
}

/// The labels that hold the typed text: the label itself first, then those that start with it.
fn matching(labels: &[String], typed: &str) -> Vec<usize> {
    let typed = typed.trim().to_lowercase();
    let rank =
        |label: String| label.find(&typed).map(|at| (!typed.is_empty() && label != typed, at > 0));
    let mut found: Vec<_> =
        (0..labels.len()).filter_map(|at| Some((rank(labels[at].to_lowercase())?, at))).collect();
    found.sort_unstable();
    found.into_iter().map(|(_, at)| at).collect()
}

/// Between two keys the terminal is in its usual mode, where Ctrl-C is a signal.
fn restore_cursor_on_interrupt() {
    // This fails only when the handler is already set.
    let _ = ctrlc::set_handler(|| {
        let _ = Term::stdout().show_cursor();
        std::process::exit(130);
    });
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

struct Menu {
    look: Look,
    question: String,
    labels: Vec<String>,
    typed: String,
    /// The place of the marker among the labels that match.
    at: usize,
}

impl Menu {
    fn run(&mut self, term: &Term) -> io::Result<Option<usize>> {
        loop {
            let shown = matching(&self.labels, &self.typed);
            let page = usize::from(term.size().0).saturating_sub(4).clamp(1, 12);
            let lines = self.lines(&shown, page).map_err(io::Error::other)?;
            term.write_line(&lines.join("\n"))?;
            let key = term.read_key_raw()?;
            term.clear_last_lines(lines.len())?;
            let count = shown.len().max(1);
            let chosen = match key {
                // Ctrl-D arrives as a zero if it was pressed while the menu was being drawn.
                Key::CtrlC | Key::Char('\u{4}' | '\0') => return Ok(None),
                Key::Enter if is_phrase(&self.typed, Word::Quit) => return Ok(None),
                Key::Enter => shown.get(self.at).copied(),
                Key::Escape if self.typed.is_empty() => Some(self.labels.len() - 1),
                key => {
                    self.at = match key {
                        Key::ArrowDown | Key::Tab => (self.at + 1) % count,
                        Key::ArrowUp | Key::BackTab => (self.at + count - 1) % count,
                        Key::PageDown | Key::ArrowRight => (self.at + page).min(count - 1),
                        Key::PageUp | Key::ArrowLeft => self.at.saturating_sub(page),
                        Key::End => count - 1,
                        key => {
                            self.type_key(key);
                            0
                        }
                    };
                    None
                }
            };
            if let Some(chosen) = chosen {
                let mut line = String::new();
                let shown = theme(self.look).format_select_prompt_selection(
                    &mut line,
                    &self.question,
                    &self.labels[chosen],
                );
                shown.map_err(io::Error::other)?;
                term.write_line(&self.fitted(&line))?;
                return Ok(Some(chosen));
            }
        }
    }

    fn type_key(&mut self, key: Key) {
        match key {
            Key::Backspace => drop(self.typed.pop()),
            Key::Escape => self.typed.clear(),
            Key::Char(c) if !c.is_control() => self.typed.push(c),
            _ => {}
        }
    }

    fn lines(&self, shown: &[usize], page: usize) -> Result<Vec<String>, std::fmt::Error> {
        let theme = theme(self.look);
        let mut heading = String::new();
        theme.format_select_prompt(&mut heading, &self.question)?;
        let mut lines = self.look.wrapped("", &format!("{} {}", heading.trim_end(), self.typed));
        for (at, label) in shown.iter().enumerate().skip(self.at / page * page).take(page) {
            let mut line = String::new();
            theme.format_select_prompt_item(&mut line, &self.labels[*label], at == self.at)?;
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
