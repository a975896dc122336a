//! Reading a number against a clock that the child can see.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use console::{Key, Term};

use super::keys::{next_key, restore_cursor_on_interrupt};
use super::{Block, Front, Problem};
use crate::text::Message;

const MOST_DIGITS: usize = 3;
const BAR: u128 = 12;
const REDRAW: Duration = Duration::from_millis(250);

/// A key cannot be waited for with a time limit, so a thread reads them. It has the keyboard until
/// [`Countdown::end`], or until the child leaves.
pub struct Countdown {
    keys: Receiver<Key>,
    is_ending: Arc<AtomicBool>,
}

impl Countdown {
    pub fn start() -> Self {
        restore_cursor_on_interrupt();
        let (sender, keys) = channel();
        let is_ending = Arc::new(AtomicBool::new(false));
        let ends = Arc::clone(&is_ending);
        std::thread::spawn(move || {
            let term = Term::stdout();
            while let Ok(key) = next_key(&term) {
                let leaves = matches!(key, Key::CtrlC | Key::Escape | Key::Char('\u{4}'));
                let is_last = key == Key::Enter && ends.load(Ordering::SeqCst);
                if leaves || is_last || sender.send(key).is_err() {
                    break;
                }
            }
        });
        Self { keys, is_ending }
    }

    /// The digits, and the time that they took. When the time is up, whatever has been keyed is the
    /// answer. `None` if the child has left.
    pub fn read(
        &self,
        question: &Message,
        time: Duration,
        front: &Front,
    ) -> Result<Option<(String, Duration)>, Problem> {
        let question = front.look.say(question);
        let began = Instant::now();
        let mut digits = String::new();
        while let Some(left) = time.checked_sub(began.elapsed()) {
            let full = (BAR * left.as_millis()).div_ceil(time.as_millis()) as usize;
            let bar = format!("{:1$}", "█".repeat(full), BAR as usize);
            let seconds = left.as_millis().div_ceil(1000);
            redraw(&format!("  {bar} {seconds:>2}   {question} {digits}"), front)?;
            match self.keys.recv_timeout(left.min(REDRAW)) {
                Ok(Key::Char(digit @ '0'..='9')) if digits.len() < MOST_DIGITS => {
                    digits.push(digit)
                }
                Ok(Key::Backspace) => _ = digits.pop(),
                Ok(Key::Enter) if !digits.is_empty() => break,
                Err(RecvTimeoutError::Disconnected) => return redraw("", front).map(|()| None),
                _ => {}
            }
        }
        redraw("", front)?;
        Ok(Some((digits, began.elapsed().min(time))))
    }

    /// Shows a line for a while. Keys that are pressed meanwhile are dropped. False if the child has
    /// left.
    pub fn pause(&self, words: &Message, time: Duration, front: &Front) -> Result<bool, Problem> {
        redraw(&format!("  {}", front.look.say(words)), front)?;
        let began = Instant::now();
        while let Some(left) = time.checked_sub(began.elapsed()) {
            if self.keys.recv_timeout(left) == Err(RecvTimeoutError::Disconnected) {
                return redraw("", front).map(|()| false);
            }
        }
        Ok(true)
    }

    /// False if the child has left.
    pub fn wait_for_enter(&self, words: Message, front: &mut Front) -> Result<bool, Problem> {
        front.draw([Block::say(words)])?;
        Ok(self.keys.iter().any(|key| key == Key::Enter))
    }

    /// Gives the keyboard back, which takes one more Enter unless the child has left.
    pub fn end(self, words: Message, front: &mut Front) -> Result<(), Problem> {
        self.is_ending.store(true, Ordering::SeqCst);
        if self.keys.recv_timeout(REDRAW) != Err(RecvTimeoutError::Disconnected) {
            front.draw([Block::say(words)])?;
            self.keys.iter().for_each(drop);
        }
        Ok(())
    }
}

fn redraw(line: &str, front: &Front) -> Result<(), Problem> {
    Term::stdout().clear_line().map_err(Problem::of_stream)?;
    let line = front.voice().style.fit(line.to_owned());
    front.print(&console::truncate_str(&line, front.look.width(), ""))
}
