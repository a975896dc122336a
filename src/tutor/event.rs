//! What a sitting tells its front end.

use super::CheckSheet;
use crate::explain::{Picture, StepSum};
use crate::lesson::{LessonId, Wording};
use crate::progress::{Attempt, Outcome, Unfinished};
use crate::puzzle::{Hint, PuzzleView, ShownStep, Step, Verdict, Wanted};
use crate::text::{Message, msg};

#[derive(Clone, Debug)]
pub enum Event {
    Puzzle(Box<Posed>),
    /// The next line is wanted. `changed` is set when a placement has changed the table.
    Ask {
        what: Wanted,
        /// The sum whose result a lone number would be taken for.
        asking: Option<StepSum>,
        view: PuzzleView,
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
    pub part: Phase,
    pub view: PuzzleView,
    pub prompt: Message,
    /// Set when the lesson changes.
    pub opening: Option<Opening>,
    /// To be watched before the puzzle.
    pub example: Option<WorkedExample>,
    pub guided: bool,
    /// In a puzzle that is done together: how to begin, and the cards to look at.
    pub guidance: Option<(Message, Vec<String>)>,
    /// Of the sum that is asked for now, and how far it has faded, from 0 to 2.
    pub picture: Option<Picture>,
    pub fade: u8,
    /// The child's, on the ladder.
    pub rating: Option<i32>,
    /// The house rules in force.
    pub notices: Vec<Message>,
    /// Each rule that is needed here for the first time, in a line.
    pub rules: Vec<Message>,
    /// Whether an earlier sitting left this puzzle after a hint or a wrong try.
    pub resumed: bool,
    /// How many of the lesson's facts the child has yet to show.
    pub facts_left: Option<usize>,
    /// The outcomes so far in this row of the sitting.
    pub outcomes: Vec<Outcome>,
    /// This is puzzle `number` of `length`. A sitting that goes by time can only guess its length.
    pub number: usize,
    pub length: usize,
    pub is_length_fixed: bool,
    pub stars: u32,
}

#[derive(Clone, Debug)]
pub struct WorkedExample {
    pub view: PuzzleView,
    pub prompt: Message,
    /// Whether it is for a child who is stuck.
    pub is_again: bool,
    pub steps: Vec<ShownStep>,
}

impl WorkedExample {
    pub fn heading(&self) -> Message {
        if self.is_again { msg!("teach-watch-again") } else { msg!("teach-watch") }
    }
}

/// The part of a sitting that a puzzle is in. A `pile` is the questions answered in it so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Puzzles,
    Round { pile: usize },
    Placement { pile: usize },
    Check { seconds: u32, is_practice: bool, number: usize, of: usize },
}

impl Phase {
    /// What it is called. Puzzles go by their lesson's title.
    pub fn name(self) -> Option<Message> {
        match self {
            Self::Puzzles => None,
            Self::Round { .. } => Some(msg!("round-title")),
            Self::Placement { .. } => Some(msg!("placement-title")),
            Self::Check { is_practice: true, number, of, .. } => {
                Some(msg!("check-practice-number", number = number, of = of))
            }
            Self::Check { number, of, .. } => Some(msg!("check-number", number = number, of = of)),
        }
    }
}

impl Posed {
    /// A longer sitting shows its progress this many puzzles at a time.
    pub const ROW: usize = 15;

    pub fn heading(&self) -> Message {
        let on_ladder = self.rating.map(|rating| msg!("ladder-heading", rating = rating));
        self.part.name().or(on_ladder).unwrap_or_else(|| Message::verbatim(self.title.as_str()))
    }
}

#[derive(Clone, Debug)]
pub struct Opening {
    /// Why this lesson is next.
    pub why: Option<Message>,
    /// The lesson's teaching, unless the child has mastered it or has just read it.
    pub teaching: Option<Wording>,
    /// The lesson's own, which is never beside a question.
    pub picture: Option<Picture>,
}

impl Opening {
    pub fn has_teaching_to_read(&self) -> bool {
        self.teaching.as_ref().is_some_and(|it| !it.teach.is_empty() || !it.example.is_empty())
    }
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub outcomes: Vec<Outcome>,
    pub points: u32,
    pub new_stars: u32,
    pub streak: usize,
    /// After a placement, the title of the lesson to start from.
    pub placed_at: Option<String>,
    /// What the sitting has won.
    pub news: Vec<Message>,
    pub is_a_check: bool,
    /// After a check that was taken to its end.
    pub sheet: Option<CheckSheet>,
}

impl Summary {
    /// After a check, its score or why it has none.
    pub fn check_result(&self) -> Option<Message> {
        let score = self.sheet.as_ref().map(|sheet| sheet.score);
        let result = score.map(|it| msg!("check-score", score = it.score, of = it.of));
        self.is_a_check.then(|| result.unwrap_or(msg!("check-left")))
    }

    pub fn count(&self, outcome: Outcome) -> usize {
        self.outcomes.iter().filter(|each| **each == outcome).count()
    }
}
