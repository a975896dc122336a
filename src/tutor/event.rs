//! What a session tells its front end.

use crate::lesson::{LessonId, Wording};
use crate::progress::{Attempt, Outcome};
use crate::puzzle::{Verdict, View, Wanted};
use crate::text::Message;

#[derive(Clone, Debug)]
pub enum Event {
    Puzzle(Box<Posed>),
    /// The next line is wanted. `changed` is set when a placement has changed the table.
    Ask {
        what: Wanted,
        view: View,
        changed: bool,
    },
    Hint(Hint),
    Verdict {
        verdict: Box<Verdict>,
        typed: String,
        offer_hint: bool,
    },
    Note(Message),
    /// The attempt must be on the disk before this is shown.
    Done {
        attempt: Box<Attempt>,
        working: Option<Message>,
        mastered: Option<String>,
    },
    Summary(Summary),
}

#[derive(Clone, Debug)]
pub struct Posed {
    pub lesson: LessonId,
    pub title: String,
    pub view: View,
    pub prompt: Message,
    /// Set when the lesson changes.
    pub opening: Option<Opening>,
    /// The outcomes so far in this row of the sitting.
    pub outcomes: Vec<Outcome>,
    /// This is puzzle `number` of `length`.
    pub number: usize,
    pub length: usize,
    pub stars: u32,
}

impl Posed {
    /// A longer sitting shows its progress this many puzzles at a time.
    pub const ROW: usize = 15;
}

#[derive(Clone, Debug)]
pub struct Opening {
    /// Why this lesson is next.
    pub why: Option<Message>,
    /// The lesson's teaching, unless the child has mastered it or has just read it.
    pub teaching: Option<Wording>,
}

#[derive(Clone, Debug)]
pub struct Hint {
    /// From 1 to 4.
    pub rung: usize,
    pub message: Message,
    pub cards: Option<Vec<String>>,
    pub answer: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub outcomes: Vec<Outcome>,
    pub points: u32,
    pub new_stars: u32,
    pub streak: usize,
    /// After a placement, the title of the lesson to start from.
    pub placed_at: Option<String>,
}

impl Summary {
    pub fn count(&self, outcome: Outcome) -> usize {
        self.outcomes.iter().filter(|each| **each == outcome).count()
    }
}
