//! The menu for assignments.

use chrono::NaiveDate;

use super::asking::{Action, offer};
use crate::app::{NewWork, Selection, WorkChange};
use crate::cli::choosing::{choose_set, classes_and_learners};
use crate::cli::school::assignment::{self, in_words};
use crate::cli::{Context, OWNER};
use crate::lesson::LessonId;
use crate::school::{Assignee, Looking, read_date};
use crate::text::{Message, msg};
use crate::ui::Problem;

#[derive(Clone, Copy)]
enum Choice {
    Due,
    Lessons,
    Withdraw,
}

pub fn menu(context: &mut Context) -> Result<(), Problem> {
    let actions: [(Message, Action); 3] = [
        (msg!("grown-assign"), assign),
        (msg!("grown-assignment-list"), |context| assignment::list(Selection::Everything, context)),
        (msg!("grown-assignment-change"), change),
    ];
    offer(msg!("grown-homework"), &actions, context)
}

fn assign(context: &mut Context) -> Result<(), Problem> {
    let roll = &context.app()?.checked_roll(OWNER)?;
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
    let Some(lessons) = choose_lessons(context)? else { return Ok(()) };
    assignment::set(NewWork { to, lessons, due: ask_due(context)? }, context)
}

fn choose_lessons(context: &mut Context) -> Result<Option<Vec<LessonId>>, Problem> {
    let catalogue = context.app()?.catalogue(OWNER)?;
    let (mut chosen, language) = (Vec::new(), context.language());
    while let Some(set) = choose_set(&catalogue, context)? {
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
    let today = context.app()?.today();
    context.front.ask_if_any(msg!("grown-ask-due"), |typed| read_date(typed, today, Looking::Ahead))
}

fn change(context: &mut Context) -> Result<(), Problem> {
    let (all, language) =
        (context.app()?.assignments(OWNER, Selection::Everything)?, context.language());
    let options = all.iter().map(|one| (in_words(one, language), &one.assignment));
    let Some(assignment) = context.front.pick_or_back(msg!("which-assignment"), options)? else {
        return Ok(());
    };
    let choices = [
        (msg!("grown-assignment-due"), Choice::Due),
        (msg!("grown-assignment-lessons"), Choice::Lessons),
        (msg!("grown-assignment-withdraw"), Choice::Withdraw),
    ];
    let mut change = WorkChange::default();
    match context.front.pick_or_back(msg!("grown-what-to-do"), choices)? {
        None => return Ok(()),
        Some(Choice::Due) => change.due = Some(ask_due(context)?),
        Some(Choice::Lessons) => match choose_lessons(context)? {
            None => return Ok(()),
            lessons => change.lessons = lessons,
        },
        Some(Choice::Withdraw) => change.withdraw = true,
    }
    assignment::change(assignment, change, context)
}
