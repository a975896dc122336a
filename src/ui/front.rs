//! Standard input and output, in one of three modes.

use std::io::{self, IsTerminal, Write};

use console::Term;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use serde::Serialize;

use super::wipe::wipe;
use super::{Block, Look, Problem, warnings};
use crate::app::protocol::ProtocolEvent;
use crate::text::{Input, Language, Message, Voice, msg};
use crate::typed::{Word, is_phrase};
use crate::{files, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Pictures, menus and a line editor.
    Terminal,
    /// Lines of words, for pipes and screen readers.
    Plain,
    /// One JSON object a line.
    Json,
}

/// The line editor cannot work in these, and so cannot show a move above a half-typed line.
const PLAIN_TERMINALS: [&str; 3] = ["dumb", "emacs", "cons25"];

/// An event that can be drawn, as well as sent.
pub trait Drawable: ProtocolEvent {
    fn blocks(&self) -> Vec<Block>;
}

pub struct Front {
    pub mode: Mode,
    pub look: Look,
    editor: Option<DefaultEditor>,
    question: Option<Message>,
    /// The scene, and the rows used since its top.
    scene: Option<(Block, usize)>,
    /// Whether `quit`, Ctrl-C or the end of input has been met, after which no menu should follow.
    left: bool,
}

impl Front {
    pub fn new(language: Language, json: bool, plain: bool) -> Self {
        let on_screen = io::stdout().is_terminal();
        let dumb = std::env::var("TERM").is_ok_and(|term| {
            PLAIN_TERMINALS.iter().any(|plain| plain.eq_ignore_ascii_case(&term))
        });
        let is_plain = plain || dumb || !on_screen || !io::stdin().is_terminal();
        let mode = if json {
            Mode::Json
        } else if is_plain {
            Mode::Plain
        } else {
            Mode::Terminal
        };
        if mode != Mode::Terminal || std::env::var_os("NO_COLOR").is_some_and(|set| !set.is_empty())
        {
            console::set_colors_enabled(false);
            console::set_colors_enabled_stderr(false);
        }
        let mut look = Look::new(language, mode == Mode::Plain, on_screen && !json);
        if json {
            look.voice.input = Input::Any;
        }
        Self { mode, look, editor: None, question: None, scene: None, left: false }
    }

    pub fn voice(&self) -> Voice {
        self.look.voice
    }

    /// Whether someone is there to answer questions beyond the puzzles.
    pub fn is_attended(&self) -> bool {
        self.mode != Mode::Json && self.look.on_screen && io::stdin().is_terminal()
    }

    pub fn has_left(&self) -> bool {
        self.left
    }

    pub fn show(&mut self, event: &impl Drawable) -> Result<(), Problem> {
        match self.mode {
            Mode::Json => event.json(self.voice()).map_or(Ok(()), |json| self.print_json(&json)),
            _ => self.draw(event.blocks()),
        }
    }

    pub fn draw(&mut self, blocks: impl IntoIterator<Item = Block>) -> Result<(), Problem> {
        let mut text = String::new();
        for block in blocks {
            text.extend(self.account_for(block).into_iter().map(|line| line + "\n"));
        }
        self.print(&text)
    }

    /// Notes what a block does to the screen, and gives its lines.
    pub(super) fn account_for(&mut self, block: Block) -> Vec<String> {
        self.look.voice.ace = self.look.voice.ace.map(|last| block.ace().unwrap_or(last));
        let lines = block.lines(self.look);
        match block {
            Block::Scene(_) => self.scene = Some((block, 0)),
            Block::Ask(question) => self.question = Some(question),
            _ => {}
        }
        self.use_rows(lines.len());
        lines
    }

    /// Takes everything off the screen, and out of the editor's history, so that the next player
    /// cannot see it. Plain lines are never redrawn, so there it is scrolled away.
    pub fn conceal(&mut self) -> Result<(), Problem> {
        self.scene = None;
        if self.mode != Mode::Terminal {
            return self.print(&"\n".repeat(Term::stdout().size().0.into()));
        }
        self.editor()?.clear_history().map_err(editor_failed)?;
        wipe(&Term::stdout()).map_err(Problem::of_stream)
    }

    /// One message, as a paragraph.
    pub fn say(&mut self, message: &Message) -> Result<(), Problem> {
        let lines = self.look.wrapped("", &self.look.say(message));
        self.print(&(lines.join("\n") + "\n"))
    }

    pub fn print(&self, text: &str) -> Result<(), Problem> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Problem::of_stream)
    }

    pub fn print_json(&self, json: &impl Serialize) -> Result<(), Problem> {
        let line = serde_json::to_string(json).map_err(|error| Problem::of_stream(error.into()))?;
        self.print(&(line + "\n"))
    }

    /// Tells of trouble on standard error.
    pub fn warn(&self, message: &Message) {
        warnings::tell(message, self.voice());
    }

    /// The next typed line. `None` is Ctrl-C, Ctrl-D or the end of input.
    pub fn read(&mut self) -> Result<Option<String>, Problem> {
        let question = self.question.take().map(|question| self.look.say(&question));
        let line = match self.mode {
            Mode::Terminal => {
                self.keep_scene_in_view()?;
                self.edit(&question.map_or("> ".to_owned(), |question| format!("  {question} ")))?
            }
            Mode::Plain if self.is_attended() => {
                self.print(&question.map_or("> ".to_owned(), |question| question + " "))?;
                read_piped()?
            }
            _ => {
                question.map_or(Ok(()), |question| self.print(&(question + "\n")))?;
                read_piped()?
            }
        };
        self.left |= line.as_ref().is_none_or(|line| is_phrase(line, Word::Quit));
        Ok(line)
    }

    /// Asks for a line outside a puzzle. Leaving is [`Problem::Left`].
    pub fn ask(&mut self, question: Message) -> Result<String, Problem> {
        self.scene = None;
        self.question = Some(question);
        self.read()?.filter(|_| !self.left).ok_or(Problem::Left)
    }

    pub(super) fn editor(&mut self) -> Result<&mut DefaultEditor, Problem> {
        Ok(match &mut self.editor {
            Some(editor) => editor,
            none => {
                let config = rustyline::Config::builder().auto_add_history(true).build();
                none.insert(DefaultEditor::with_config(config).map_err(editor_failed)?)
            }
        })
    }

    fn edit(&mut self, prompt: &str) -> Result<Option<String>, Problem> {
        let line = match self.editor()?.readline(prompt) {
            Ok(line) => Some(line),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => None,
            // Bytes that are not UTF-8 are a line that cannot be read, not the end of the sitting.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Some("\u{FFFD}".into())
            }
            Err(error) => return Err(editor_failed(error)),
        };
        self.use_rows(1);
        Ok(line)
    }

    fn use_rows(&mut self, rows: usize) {
        if let Some((_, used)) = &mut self.scene {
            *used += rows;
        }
    }

    fn keep_scene_in_view(&mut self) -> Result<(), Problem> {
        let height = usize::from(Term::stdout().size().0);
        let look = self.look;
        match self
            .scene
            .take_if(|(scene, used)| *used >= height && scene.lines(look).len() + 2 < height)
        {
            Some((scene, _)) => self.draw([Block::Blank, scene]),
            None => Ok(()),
        }
    }
}

pub(super) fn editor_failed(error: ReadlineError) -> Problem {
    msg!("stream-failed", cause = error.to_string()).into()
}

fn read_piped() -> Result<Option<String>, Problem> {
    let mut line = Vec::new();
    let more = files::read_line(&mut io::stdin().lock(), limits::LINE_BYTES, &mut line)
        .map_err(Problem::of_stream)?;
    Ok(more.then(|| String::from_utf8_lossy(&line).into_owned()))
}
