//! The menu for assignments.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::asking::{MenuAction, offer};
use super::groups::choose_several;
use crate::app::{Audience, NewWork, Selection, WorkChange};
use crate::cli::choosing::{choose_lesson, choose_set, classes_and_learners};
use crate::cli::school::assignment::{self, in_words};
use crate::cli::school::{goal, start};
use crate::cli::{Context, OWNER};
use crate::lesson::LessonId;
use crate::school::{Looking, read_date, read_due};
use crate::text::{Message, msg};
use crate::ui::Problem;

#[derive(Clone, Copy)]
enum WorkChoice {
    Due,
    Lessons,
    OwnDue,
    Withdraw,
    From,
    Excuse(bool),
    UntilMastered(bool),
}

pub fn menu(context: &mut Context) -> Result<(), Problem> {
    let actions: [(Message, MenuAction); 6] = [
        (msg!("grown-assign"), assign),
        (msg!("grown-assignment-list"), |context| assignment::list(Selection::Everything, context)),
        (msg!("grown-assignment-change"), change),
        (msg!("grown-start"), set_start),
        (msg!("grown-assignment-restore"), restore),
        (msg!("goal-title"), set_goal),
    ];
    offer(msg!("grown-homework"), &actions, context)
}

fn assign(context: &mut Context) -> Result<(), Problem> {
    let Some(to) = choose_audience(context)? else { return Ok(()) };
    let Some(lessons) = choose_lessons(context)? else { return Ok(()) };
    let from = ask_from(context)?;
    assignment::set(
        NewWork { to, lessons, from, due: ask_due(from, context)?, until_mastered: false },
        context,
    )
}

fn set_goal(context: &mut Context) -> Result<(), Problem> {
    choose_audience(context)?.map_or(Ok(()), |whose| goal::choose(&whose, context))
}

fn set_start(context: &mut Context) -> Result<(), Problem> {
    let Some(audience) = choose_audience(context)? else { return Ok(()) };
    let app = context.app()?;
    let catalogue = app.catalogue(OWNER)?;
    let Some(lesson) = choose_lesson(&catalogue, context)? else { return Ok(()) };
    start::set(&app.learners_in(OWNER, &audience)?, Some(&lesson.id), context)
}

fn choose_audience(context: &mut Context) -> Result<Option<Audience>, Problem> {
    let app = context.app()?;
    let roll = &app.checked_roll(OWNER)?;
    if roll.learners.is_empty() && roll.classes.is_empty() {
        return context.front.say(&msg!("grown-nobody")).map(|()| None);
    }
    let mut options: Vec<_> = classes_and_learners(
        roll,
        |class| Some(Audience::Class(class.clone())),
        |learner| Some(Audience::Learners(vec![learner.clone()])),
    )
    .collect();
    let mut others = Vec::new();
    for class in &roll.classes {
        let names: BTreeSet<_> = roll.members(class).flat_map(|one| class.groups_of(one)).collect();
        others.extend(names.into_iter().map(|name| {
            let label = msg!("assignment-for-group", class = &class.name, group = name);
            (label, Some(Audience::Group(class.clone(), name.clone())))
        }));
    }
    if roll.learners.len() > 1 {
        others.push((msg!("grown-several-children"), None));
    }
    options.splice(roll.classes.len()..roll.classes.len(), others);
    Ok(match context.front.pick_or_back(msg!("grown-for-whom"), options)? {
        Some(None) => Some(choose_several(roll.learners.clone(), context)?)
            .filter(|chosen| !chosen.is_empty())
            .map(Audience::Learners),
        chosen => chosen.flatten(),
    })
}

fn choose_lessons(context: &mut Context) -> Result<Option<Vec<LessonId>>, Problem> {
    let catalogue = context.app()?.catalogue(OWNER)?;
    let mut chosen = Vec::new();
    let language = context.language();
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

fn ask_from(context: &mut Context) -> Result<Option<NaiveDate>, Problem> {
    context.front.say(&msg!("grown-from-how"))?;
    let today = context.app()?.today();
    context
        .front
        .ask_if_any(msg!("grown-ask-from"), |typed| read_date(typed, today, Looking::Ahead))
}

fn ask_due(from: Option<NaiveDate>, context: &mut Context) -> Result<Option<NaiveDate>, Problem> {
    context.front.say(&msg!("grown-due-how"))?;
    let today = context.app()?.today();
    context.front.ask_if_any(msg!("grown-ask-due"), |typed| read_due(typed, today, from))
}

fn change(context: &mut Context) -> Result<(), Problem> {
    let all = context.app()?.assignments(OWNER, Selection::Everything)?;
    let language = context.language();
    let options = all.iter().map(|one| (in_words(one, language), &one.assignment));
    let Some(assignment) = context.front.pick_or_back(msg!("which-assignment"), options)? else {
        return Ok(());
    };
    let choices = [
        (msg!("grown-assignment-due"), WorkChoice::Due),
        (msg!("grown-assignment-lessons"), WorkChoice::Lessons),
        (msg!("grown-assignment-withdraw"), WorkChoice::Withdraw),
        (msg!("grown-assignment-from"), WorkChoice::From),
        (msg!("grown-assignment-excuse"), WorkChoice::Excuse(true)),
        (msg!("grown-assignment-unexcuse"), WorkChoice::Excuse(false)),
        (msg!("grown-assignment-own-due"), WorkChoice::OwnDue),
        (msg!("work-until-mastered"), WorkChoice::UntilMastered(true)),
        (msg!("work-once-through"), WorkChoice::UntilMastered(false)),
    ];
    let mut change = WorkChange::default();
    match context.front.pick_or_back(msg!("grown-what-to-do"), choices)? {
        None => return Ok(()),
        Some(WorkChoice::Due) => change.due = Some(ask_due(assignment.from, context)?),
        Some(WorkChoice::From) => change.from = Some(ask_from(context)?),
        Some(WorkChoice::Excuse(excused)) => {
            let mut among = context.app()?.owing(OWNER, assignment)?;
            among.retain(|child| child.is_excused != excused);
            let among = among.into_iter().map(|child| child.learner).collect();
            return match &choose_several(among, context)?[..] {
                [] => Ok(()),
                chosen => assignment::excuse(assignment, chosen, excused, context),
            };
        }
        Some(WorkChoice::OwnDue) => {
            let among =
                context.app()?.owing(OWNER, assignment)?.into_iter().map(|child| child.learner);
            return match &choose_several(among.collect(), context)?[..] {
                [] => Ok(()),
                chosen => assignment::give_time(
                    assignment,
                    chosen,
                    ask_due(assignment.from, context)?,
                    context,
                ),
            };
        }
        Some(WorkChoice::Lessons) => match choose_lessons(context)? {
            None => return Ok(()),
            lessons => change.lessons = lessons,
        },
        Some(WorkChoice::UntilMastered(is_so)) => change.until_mastered = Some(is_so),
        Some(WorkChoice::Withdraw) => change.withdrawn = Some(true),
    }
    assignment::change(assignment, change, context)
}

fn restore(context: &mut Context) -> Result<(), Problem> {
    let all = context.app()?.withdrawn_assignments(OWNER, Selection::Everything)?;
    let options = all
        .iter()
        .map(|one| (in_words(one, context.language()), &one.assignment))
        .collect::<Vec<_>>();
    let Some(assignment) = context.front.pick_or_back(msg!("which-assignment"), options)? else {
        return Ok(());
    };
    assignment::change(
        assignment,
        WorkChange { withdrawn: Some(false), ..WorkChange::default() },
        context,
    )
}
