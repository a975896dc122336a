//! The four hints of a puzzle or a move, and climbing them.

use crate::explain::{Help, Picture};
use crate::text::Message;
use crate::twelve::expression::Expression;

/// A nudge, the cards that matter, the first step worked, the whole answer worked.
#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    pub rungs: [Help; 4],
    /// The cards or numbers that the second rung names.
    pub cards: Vec<String>,
    /// A whole line that is accepted if typed.
    pub answer: String,
}

#[derive(Clone, Debug)]
pub struct Hint {
    /// From 1 to 4.
    pub rung: usize,
    pub message: Message,
    pub picture: Option<Picture>,
    /// The steps that it works out.
    pub steps: Vec<Expression>,
    /// The sum that it asks for.
    pub asks: Option<Expression>,
    pub cards: Option<Vec<String>>,
    pub answer: Option<String>,
}

/// The ladder being climbed, and the rung reached.
#[derive(Default)]
pub struct Climb(Option<(Ladder, usize)>);

impl Climb {
    /// Until cards have been named, the ladder can still turn toward the child's latest try.
    pub fn next(&mut self, ladder: impl FnOnce() -> Ladder) -> Hint {
        let (ladder, rung) = match self.0.take() {
            Some((ladder, rung @ 2..)) => (ladder, (rung + 1).min(4)),
            lower => (ladder(), 1 + usize::from(lower.is_some())),
        };
        let hint = Hint::on(&ladder, rung);
        self.0 = Some((ladder, rung));
        hint
    }

    /// The last rung, for a puzzle that ends unsolved.
    pub fn top(&mut self, ladder: impl FnOnce() -> Ladder) -> Hint {
        let named = self.0.take().filter(|(_, rung)| *rung >= 2);
        Hint::on(&named.map_or_else(ladder, |(ladder, _)| ladder), 4)
    }

    pub fn ladder(&self) -> Option<&Ladder> {
        self.0.as_ref().map(|(ladder, _)| ladder)
    }
}

impl Hint {
    /// A rung from 1 to 4.
    pub fn on(ladder: &Ladder, rung: usize) -> Self {
        let Help { message, picture, done: steps, asks } = ladder.rungs[rung - 1].clone();
        Self {
            rung,
            message,
            picture,
            steps,
            asks,
            cards: (rung >= 2).then(|| ladder.cards.clone()),
            answer: (rung == 4).then(|| ladder.answer.clone()),
        }
    }
}
