//! Questions that are answered with one line.

use console::{Key, Term};

use super::keys::{next_key, restore_cursor_on_interrupt};
use super::{Block, Front, Problem};
use crate::text::{Message, msg};
use crate::typed::yes_or_no;

impl Front {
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
        let term = Term::stdout();
        let mut typed = String::new();
        loop {
            match next_key(&term).map_err(Problem::of_stream)? {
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
}
