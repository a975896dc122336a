//! The menu for assignments.

use chrono::NaiveDate;

use super::Action;
use crate::cli::Context;
use crate::cli::choosing::{choose_set, classes_and_learners};
use crate::cli::school::assignment::{Board, read_due};
use crate::lesson::{Catalogue, LessonId};
use crate::school::Assignee;
use crate::text::{Message, Problem, msg};

#[derive(Clone, Copy)]
enum Deed {
    Due,
    Lessons,
    Withdraw,
}

pub fn menu(context: &mut Context) -> Result<(), Problem> {
    let actions: [(Message, Action); 3] = [
        (msg!("grown-assign"), assign),
        (msg!("grown-assignment-list"), |context| Board::open(context)?.list(context)),
        (msg!("grown-assignment-change"), change),
    ];
    super::menu(msg!("grown-homework"), &actions, context)
}

fn assign(context: &mut Context) -> Result<(), Problem> {
    let board = Board::open(context)?;
    let roll = &board.roll;
    if roll.learners.is_empty() && roll.classes.is_empty() {
        return context.front.say(&msg!("grown-nobody"));
    }
    let options = classes_and_learners(
        roll,
        |class| Assignee::Class(class.id().clone()),
        |learner| Assignee::Learner(learner.id.clone()),
    );
    let Some(to) = context.front.pick_or_back(msg!("grown-for-whom"), options)? else {
        return Ok(());
    };
    let Some(lessons) = choose_lessons(&board.catalogue, context)? else { return Ok(()) };
    board.set(to, lessons, ask_due(context)?, context)
}

fn choose_lessons(
    catalogue: &Catalogue,
    context: &mut Context,
) -> Result<Option<Vec<LessonId>>, Problem> {
    let (mut chosen, language) = (Vec::new(), context.language());
    while let Some(set) = choose_set(catalogue, context)? {
        let whole = (msg!("grown-whole-set", count = set.len()), &set[..]);
        let each = set.chunks(1).map(|one| (Message::verbatim(one[0].title(language)), one));
        let options = each.chain((set.len() > 1).then_some(whole));
        let Some(lessons) = context.front.pick_or_back(msg!("which-lesson"), options)? else {
            continue;
        };
        chosen.retain(|id| lessons.iter().all(|lesson| lesson.id != *id));
        chosen.extend(lessons.iter().map(|lesson| lesson.id.clone()));
        if !context.front.confirm(&msg!("grown-another-lesson"))? {
            break;
        }
    }
    Ok(Some(chosen).filter(|chosen| !chosen.is_empty()))
}

fn ask_due(context: &mut Context) -> Result<Option<NaiveDate>, Problem> {
    context.front.say(&msg!("grown-due-how"))?;
    context.front.ask_if_any(msg!("grown-ask-due"), read_due)
}

fn change(context: &mut Context) -> Result<(), Problem> {
    let board = Board::open(context)?;
    let options = board.assignments.iter().map(|one| (board.in_words(one), one));
    let Some(assignment) = context.front.pick_or_back(msg!("which-assignment"), options)? else {
        return Ok(());
    };
    let deeds = [
        (msg!("grown-assignment-due"), Deed::Due),
        (msg!("grown-assignment-lessons"), Deed::Lessons),
        (msg!("grown-assignment-withdraw"), Deed::Withdraw),
    ];
    match context.front.pick_or_back(msg!("grown-what-to-do"), deeds)? {
        None => Ok(()),
        Some(Deed::Due) => {
            let due = ask_due(context)?;
            board.change(assignment, |assignment| assignment.due = due, context)
        }
        Some(Deed::Lessons) => choose_lessons(&board.catalogue, context)?
            .map_or(Ok(()), |lessons| {
                board.change(assignment, |assignment| assignment.lessons = lessons, context)
            }),
        Some(Deed::Withdraw) => {
            board.change(assignment, |assignment| assignment.withdrawn = true, context)
        }
    }
}
