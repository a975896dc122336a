//! What a session tells its front end.

use crate::explain::Picture;
use crate::lesson::{LessonId, Wording};
use crate::progress::{Attempt, Outcome, Unfinished};
use crate::puzzle::{Hint, Step, Verdict, View, Wanted};
use crate::text::Message;
use crate::twelve::expression::Expression;

#[derive(Clone, Debug)]
pub enum Event {
    Puzzle(Box<Posed>),
    /// The next line is wanted. `changed` is set when a placement has changed the table.
    Ask {
        what: Wanted,
        /// The sum whose result a lone number would be taken for.
        asking: Option<Expression>,
        view: View,
        changed: bool,
    },
    Hint(Hint),
    Verdict {
        verdict: Box<Verdict>,
        typed: String,
        offer_hint: bool,
    },
    /// A true step of working. It always has its note.
    Note(Step),
    /// Nothing to show, but it must be on the disk before the hint or the verdict after it is shown.
    Unfinished(Box<Unfinished>),
    /// The attempt must be on the disk before this is shown.
    Done {
        attempt: Box<Attempt>,
        working: Option<Message>,
        mastered: Option<String>,
        /// Says how many of the lesson's facts are left, when this puzzle has made them fewer.
        facts_left: Option<Message>,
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
    /// Each rule that is needed here for the first time, in a line.
    pub rules: Vec<Message>,
    /// Whether an earlier sitting left this puzzle after a hint or a wrong try.
    pub resumed: bool,
    /// How many of the lesson's facts the child has yet to show.
    pub facts_left: Option<usize>,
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
    pub picture: Option<Picture>,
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
