//! Reading a line while something else may happen, and be shown above the half-typed line.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, EventHandler, ExternalPrinter, RepeatCount,
};

use super::front::editor_failed;
use super::{Block, Front, Mode, Problem};

/// Something that happens by the clock.
pub trait Ticking: Send {
    /// `None` when nothing more will happen until a line is typed.
    fn wait(&self) -> Option<Duration>;

    fn tick(&mut self) -> Vec<Block>;
}

pub struct TimedLine {
    pub text: String,
    /// Whether the line was begun before the latest tick was shown, and so is no reply to it.
    pub overtaken: bool,
}

/// Whether the line now in the editor was begun since the latest tick.
#[derive(Clone)]
struct Freshness(Arc<Mutex<bool>>);

impl Freshness {
    fn lock(&self) -> MutexGuard<'_, bool> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for Freshness {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, typed: &EventContext<'_>) -> Option<Cmd> {
        *self.lock() |= typed.line().is_empty();
        None
    }
}

impl Front {
    /// Like [`Front::read`], while the clock runs. Only a terminal has a clock.
    pub fn read_while(&mut self, clock: &mut impl Ticking) -> Result<Option<TimedLine>, Problem> {
        if self.mode != Mode::Terminal || clock.wait().is_none() {
            return Ok(self.read()?.map(|text| TimedLine { text, overtaken: false }));
        }
        let look = self.look;
        let fresh = Freshness(Arc::new(Mutex::new(true)));
        let editor = self.editor()?;
        let mut printer = editor.create_external_printer().map_err(editor_failed)?;
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(fresh.clone())));
        let mut shown = Vec::new();
        let (line_ended, ended) = channel::<()>();
        let line = std::thread::scope(|scope| {
            let fresh = &fresh;
            let shown = &mut shown;
            scope.spawn(move || {
                while let Some(wait) = clock.wait()
                    && ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout)
                {
                    let blocks = clock.tick();
                    let lines = blocks.iter().flat_map(|block| block.lines(look));
                    *fresh.lock() = false;
                    // If the terminal has gone, the read fails too, and tells of it.
                    let _ = printer.print(lines.map(|line| line + "\n").collect());
                    shown.extend(blocks);
                }
            });
            let line = self.read();
            drop(line_ended);
            line
        });
        self.editor()?.unbind_sequence(Event::Any);
        for block in shown {
            drop(self.account_for(block));
        }
        let overtaken = !*fresh.lock();
        Ok(line?.map(|text| TimedLine { text, overtaken }))
    }
}
