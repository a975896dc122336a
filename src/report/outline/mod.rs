//! A report in words and sections, before it is drawn as text or as a page.

mod advice;
mod assignments;
mod catch_up;
mod checks;
mod class;
mod help;
mod learner;
mod phrases;
mod trend;

use std::ops::Range;

pub use advice::Brief;
pub use assignments::of_markbook;
pub use catch_up::of_catch_up;
pub use class::of_class;
pub use learner::{handout, of_learner};
pub use trend::of_trend;

use super::figures::ReportedState;
use crate::text::{Message, msg};

pub struct Outline {
    pub title: Message,
    pub period: Message,
    /// What must be known before the rest is believed: simulated work, or damaged files.
    pub notices: Vec<Message>,
    pub sections: Vec<Section>,
    pub footer: Message,
    /// A child will see it, so nothing in it is red.
    pub is_for_home: bool,
    /// It is printed small, to fit.
    pub is_one_page: bool,
}

pub struct Section {
    pub heading: Message,
    /// The time that its figures cover.
    pub period: Option<Message>,
    pub parts: Vec<Element>,
}

pub enum Element {
    Text(Message),
    /// Sentences, each with a label before it.
    Points(Vec<(Message, Message)>),
    /// Numbers, each with what it counts.
    Figures(Vec<(Message, Message)>),
    Chart(Vec<Bar>),
    Table(ReportTable),
    Course(Vec<CourseSet>),
    Facts(FactTable),
    Grid(LessonGrid),
    /// What the marks in the part before mean.
    Key(Vec<(ReportedState, Message)>),
}

pub struct Bar {
    pub day: u32,
    pub month: Message,
    pub count: usize,
    pub in_words: Message,
}

/// The first cell of a row names it. An empty cell is `None`.
pub struct ReportTable {
    pub head: Vec<Message>,
    pub rows: Vec<Vec<Option<Message>>>,
}

pub struct CourseSet {
    pub title: Message,
    pub mastered: Message,
    pub lessons: Vec<(Message, ReportedState)>,
}

pub struct FactTable {
    /// `×` or `+`.
    pub sign: char,
    /// A square, counted from 1.
    pub rows: Vec<Vec<FactCell>>,
    pub in_words: Vec<(Message, Message)>,
}

pub struct FactCell {
    pub state: ReportedState,
    pub number: FactNumber,
}

#[derive(Clone, Copy)]
pub enum FactNumber {
    None,
    Answer(i64),
    /// How many learners find it hard.
    Learners(usize),
}

/// Learners by lessons.
pub struct LessonGrid {
    pub lessons: Vec<Message>,
    pub rows: Vec<(Message, Vec<ReportedState>)>,
}

impl Section {
    fn new(heading: Message, period: &Message, parts: Vec<Element>) -> Self {
        Self { heading, period: Some(period.clone()), parts }
    }
}

impl LessonGrid {
    /// The columns in blocks of about one size, none wider than `most`.
    pub fn blocks(&self, most: usize) -> Vec<Range<usize>> {
        let count = self.lessons.len();
        let size = count.div_ceil(count.div_ceil(most.max(1)).max(1)).max(1);
        (0..count).step_by(size).map(|start| start..count.min(start + size)).collect()
    }
}

impl ReportedState {
    /// Each state has a mark of its own, so nothing depends on colour.
    pub fn mark(self) -> &'static str {
        match self {
            Self::NotTried => "·",
            Self::Learning => "◐",
            Self::Slow => "~",
            Self::Faded => "?",
            Self::Secure => "✓",
            Self::Hard => "!",
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::NotTried => "not-tried",
            Self::Learning => "learning",
            Self::Slow => "slow",
            Self::Faded => "faded",
            Self::Secure => "secure",
            Self::Hard => "hard",
        }
    }

    pub fn of_lesson(self) -> Message {
        msg!("report-lesson-state", state = self.code())
    }

    /// In the order of a key.
    pub const OF_LESSONS: &[Self] = &[Self::Secure, Self::Learning, Self::Hard, Self::NotTried];
    pub const OF_FACTS: &[Self] =
        &[Self::Secure, Self::Learning, Self::Slow, Self::Hard, Self::Faded, Self::NotTried];
}

impl Element {
    fn key(states: &[ReportedState], meaning: impl Fn(ReportedState) -> Message) -> Self {
        Self::Key(states.iter().map(|state| (*state, meaning(*state))).collect())
    }
}
