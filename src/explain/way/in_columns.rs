//! The way by columns.

use super::shape::{Way, done, what_is};
use crate::explain::{Columns, Help, Method, Picture, WorkedStep};
use crate::text::{Message, msg};
use crate::twelve::expression::{Expression, Operator};

/// Unless it is the lesson's method, it is offered only for numbers too big to do in the head.
pub fn way(a: i64, operator: Operator, b: i64, method: Option<Method>) -> Option<Way> {
    let is_big =
        if operator == Operator::Times { a.max(b) > 14 } else { a.max(b) > 20 && a.min(b) > 10 };
    if !is_big && method != Some(Method::Columns) {
        return None;
    }
    let step = Expression::step(a, operator, b);
    let (columns, finished) = match operator {
        Operator::Times => Columns::worked(a.max(b), operator, a.min(b)),
        _ => Columns::worked(a, operator, b),
    }?;
    let [ones, tens, ..] = &columns[..] else { return None };
    let message = Message::joined([
        ones.lead.clone(),
        msg!("working-step", step = done(&ones.sum)),
        ones.outcome.clone(),
        msg!("column-go-on"),
    ]);
    let help =
        Help::from(message).asking(step.clone()).showing(Some(Picture::from(tens.written.clone())));
    let mut steps = Vec::new();
    let mut said_before = msg!("column-set-out");
    for column in columns {
        let picture = Some(Picture::from(column.written));
        steps.push(WorkedStep::new(said_before.then(column.lead), column.sum, picture));
        said_before = column.outcome;
    }
    let read = said_before.then(msg!("column-read"));
    steps.push(WorkedStep::new(read, step.clone(), Some(Picture::from(finished))));
    Some(Way { method: Some(Method::Columns), from: None, help, question: what_is(&step), steps })
}
