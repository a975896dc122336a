//! What the two referee kinds share: a claim, and a yes or a no.

use super::*;
use crate::text::msg;
use crate::typed::yes_or_no;

pub struct Referee {
    pub view: View,
    pub prompt: Message,
    /// What the rules say of the claim.
    pub stands: bool,
    /// Why, in full.
    pub reason: Message,
    /// Where to look again, after a wrong call.
    pub pointer: Message,
    /// The first three hints.
    pub hints: [Message; 3],
    pub cards: Vec<String>,
    pub grade: Grade,
}

impl Puzzle for Referee {
    fn view(&self) -> View {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        self.prompt.clone()
    }

    fn answer(&mut self, typed: &str) -> Reply {
        match yes_or_no(typed) {
            None => Verdict::refused(Fault::Unreadable, msg!("type-yes-or-no")),
            Some(call) if call != self.stands => Verdict::refused(
                Fault::WrongCall,
                msg!("referee-look-again").then(self.pointer.clone()),
            ),
            Some(true) => Verdict::right(1, msg!("referee-agreed").then(self.reason.clone())),
            Some(false) => Verdict::right(1, msg!("referee-caught").then(self.reason.clone())),
        }
        .into()
    }

    fn ladder(&self) -> Ladder {
        let [nudge, place, first_step] = self.hints.clone();
        let answer = if self.stands { "yes" } else { "no" };
        let whole = self.reason.clone().then(msg!("referee-answer", answer = answer));
        Ladder {
            rungs: [nudge, place, first_step, whole],
            cards: self.cards.clone(),
            answer: answer.to_owned(),
        }
    }

    fn grade(&self) -> Grade {
        self.grade.clone()
    }

    fn answering(&self) -> Answering {
        Answering::YesNo
    }
}
