//! What a way is made of, and the shapes that most ways have.

use crate::explain::{Calculation, Help, Method, Picture, WorkedStep};
use crate::fact::Fact;
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::{Expression, Operator};

pub struct Way {
    pub method: Option<Method>,
    /// The fact that it starts from. A way by counting needs none.
    pub from: Option<Fact>,
    /// As a hint: what to do, short of the last step, and the question that asks for that step.
    pub help: Help,
    pub question: Message,
    /// The same, a step at a time.
    pub steps: Vec<WorkedStep>,
}

/// `7 × 8 = 56`
pub fn done(step: &Expression) -> Arg {
    Arg::math(format!("{step} = {}", step.value()))
}

pub fn what_is(step: &Expression) -> Message {
    msg!("gap-work-out", sum = Arg::math(step))
}

/// A step with the usual picture of it.
pub fn drawn_step(lead: Message, sum: Expression, method: Option<Method>) -> WorkedStep {
    let picture = Calculation::of_step(&sum).and_then(|step| Picture::of_calculation(step, method));
    WorkedStep::new(lead, sum, picture)
}

impl Way {
    /// All in one step, as counting is.
    pub fn at_once(words: Message, question: Message, step: &Expression) -> Self {
        Self {
            method: None,
            from: None,
            steps: vec![WorkedStep::new(words.clone(), step.clone(), None)],
            help: Help::from(words).asking(step.clone()),
            question,
        }
    }

    /// One step done for the child, and what to do to its result.
    pub fn via(opening: Message, first: Expression, then: Operator, rest: i64) -> Self {
        let next = Expression::step(first.value(), then, rest);
        let way = if then == Operator::Plus { "add" } else { "take" };
        let steps = vec![
            drawn_step(opening.clone(), first.clone(), None),
            WorkedStep::new(msg!("way-still", way = way, rest = rest), next.clone(), None),
        ];
        Self {
            method: None,
            question: msg!("working-now", next = Arg::math(&next)),
            from: Calculation::of_step(&first).and_then(Calculation::fact),
            help: Help {
                message: opening.then(msg!("working-step", step = done(&first))),
                picture: None,
                done: vec![first],
                asks: Some(next),
            },
            steps,
        }
    }

    /// Two parts are worked out, and then added.
    pub fn in_two_parts(opening: Message, parts: [WorkedStep; 2]) -> Self {
        let whole = Expression::step(parts[0].sum.value(), Operator::Plus, parts[1].sum.value());
        let results =
            parts.iter().map(|part| msg!("working-step", step = Arg::math(part.sum.with_result())));
        let message = opening.clone().then(Message::joined(results));
        let [first, second] = parts;
        let last = WorkedStep::new(msg!("way-put-together"), whole.clone(), None);
        Self {
            method: None,
            from: None,
            question: msg!("working-now", next = Arg::math(&whole)),
            help: Help::from(message).asking(whole),
            steps: vec![first.after(opening), second, last],
        }
    }

    pub fn by(self, method: Method) -> Self {
        Self { method: Some(method), ..self }
    }

    /// With a picture of the whole, which goes with the last step.
    pub fn showing(mut self, picture: Option<Picture>) -> Self {
        if let Some(last) = self.steps.last_mut() {
            last.picture = picture.clone();
        }
        Self { help: self.help.showing(picture), ..self }
    }

    pub fn after(mut self, words: Message) -> Self {
        self.steps[0] = self.steps[0].clone().after(words.clone());
        Self { help: self.help.after(words), ..self }
    }
}
