//! What the two referee kinds share: a claim, and a yes or a no.

use super::totalling::Totalling;
use super::*;
use crate::explain::Help;
use crate::text::msg;
use crate::typed::yes_or_no;

pub struct Referee {
    pub view: PuzzleView,
    pub prompt: Message,
    /// What the rules say of the claim.
    pub stands: bool,
    /// Why, in full.
    pub reason: Message,
    /// Where to look again, after a wrong call.
    pub pointer: Message,
    /// The first two hints.
    pub hints: [Help; 2],
    /// The third hint, unless it is the first step of `sum`.
    pub third_hint: Option<Message>,
    /// The arithmetic that settles the claim, if there is any.
    pub sum: Option<Totalling>,
    pub cards: Vec<String>,
    pub grade: Grade,
}

impl Puzzle for Referee {
    fn view(&self) -> PuzzleView {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        self.prompt.clone()
    }

    fn answer(&mut self, typed: &str) -> PuzzleReply {
        let call = yes_or_no(typed);
        let working = self.sum.as_mut().filter(|_| call.is_none());
        if let Some(reply) = working.and_then(|sum| sum.hear_aside(typed, msg!("working-now-call")))
        {
            return reply;
        }
        if call == Some(!self.stands) {
            self.sum.iter_mut().for_each(|sum| sum.follow(&self.pointer.clone().into()));
        }
        match call {
            None => Verdict::refused(AnswerFault::Unreadable, msg!("type-yes-or-no")),
            Some(call) if call != self.stands => Verdict::refused(
                AnswerFault::WrongCall,
                msg!("referee-look-again").then(self.pointer.clone()),
            ),
            Some(true) => Verdict::right(1, msg!("referee-agreed").then(self.reason.clone())),
            Some(false) => Verdict::right(1, msg!("referee-caught").then(self.reason.clone())),
        }
        .into()
    }

    fn ladder(&self) -> Ladder {
        let [nudge, place] = self.hints.clone();
        let begun = || self.sum.as_ref().map(Totalling::begun);
        let first_step = self
            .third_hint
            .clone()
            .map(Help::from)
            .or_else(begun)
            .unwrap_or_else(|| self.pointer.clone().into());
        let answer = if self.stands { "yes" } else { "no" };
        let whole = self.reason.clone().then(msg!("referee-answer", answer = answer));
        Ladder {
            rungs: [nudge, place, first_step, whole.into()],
            cards: self.cards.clone(),
            answer: answer.to_owned(),
        }
    }

    fn asking(&self) -> Option<Expression> {
        self.sum.as_ref()?.asked().cloned()
    }

    fn teach_from(&mut self, approach: Approach) {
        self.sum.iter_mut().for_each(|sum| sum.approach = Some(approach));
    }

    fn follow(&mut self, ladder: &Ladder, rung: usize) {
        self.sum.iter_mut().for_each(|sum| sum.follow(&ladder.rungs[rung - 1]));
    }

    fn grade(&self) -> Grade {
        self.grade.clone()
    }

    fn answering(&self) -> Answering {
        Answering::YesNo
    }
}
