//! `sumdeck assign` and `sumdeck assignment`: set, list, change and withdraw work.

use chrono::NaiveDate;
use clap::{ArgGroup, Args, Subcommand};
use serde_json::{Value, json};

use crate::app::{AssignmentEntry, NewWork, Selection, WorkChange};
use crate::cli::flags::Whom;
use crate::cli::learner_choice::{Named, existing, existing_class};
use crate::cli::{Context, OWNER};
use crate::school::{Assignee, Assignment, Looking, read_date};
use crate::text::{Arg, Language, Message, msg};
use crate::ui::{Block, Problem};

#[derive(Args)]
#[command(group(ArgGroup::new("to").required(true).args(["learner", "class"])))]
pub struct Assign {
    #[arg(required = true, value_name = "LESSON")]
    lessons: Vec<String>,
    #[command(flatten)]
    whom: Whom,
    #[arg(long, value_name = "DATE")]
    due: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    List(Whom),
    #[command(group(ArgGroup::new("what").required(true).multiple(true).args(["due", "no_due", "lessons"])))]
    Change {
        assignment: String,
        #[arg(long, value_name = "DATE", conflicts_with = "no_due")]
        due: Option<String>,
        #[arg(long)]
        no_due: bool,
        #[arg(long, value_name = "LESSON", num_args = 1..)]
        lessons: Vec<String>,
    },
    Withdraw {
        assignment: String,
    },
}

pub fn run_assign(arguments: &Assign, context: &mut Context) -> Result<(), Problem> {
    let due = read_due(arguments.due.as_deref(), context)?;
    let lessons = context.app()?.lessons_named(OWNER, &arguments.lessons, context.front.voice())?;
    let to = match (&arguments.whom.class, &arguments.whom.learner) {
        (Some(class), _) => Assignee::Class(existing_class(class, context)?.id().clone()),
        (_, learner) => {
            Assignee::Learner(existing(learner.as_deref().unwrap_or_default(), context)?.id)
        }
    };
    set(NewWork { to, lessons, due }, context)
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    let (typed, wanted) = match command {
        Command::List(whom) => return list(Named::by(whom, context)?.or_everything(), context),
        Command::Change { assignment, due, no_due, lessons } => {
            let due = read_due(due.as_deref(), context)?.map(Some).or(no_due.then_some(None));
            let lessons = app.lessons_named(OWNER, lessons, context.front.voice())?;
            let lessons = Some(lessons).filter(|lessons| !lessons.is_empty());
            (assignment, WorkChange { due, lessons, withdraw: false })
        }
        Command::Withdraw { assignment } => {
            (assignment, WorkChange { withdraw: true, ..WorkChange::default() })
        }
    };
    change(&app.find_assignment(OWNER, typed)?, wanted, context)
}

fn read_due(typed: Option<&str>, context: &Context) -> Result<Option<NaiveDate>, Problem> {
    let today = context.app()?.today();
    Ok(typed.map(|typed| read_date(typed, today, Looking::Ahead)).transpose()?)
}

pub fn set(work: NewWork, context: &mut Context) -> Result<(), Problem> {
    tell(msg!("assignment-set"), &context.app()?.assign(OWNER, work)?, context)
}

pub fn change(
    assignment: &Assignment,
    change: WorkChange,
    context: &mut Context,
) -> Result<(), Problem> {
    let changed = context.app()?.change_assignment(OWNER, assignment, change)?;
    let opening = match changed.assignment.withdrawn {
        true => msg!("assignment-withdrawn"),
        false => msg!("assignment-changed"),
    };
    tell(opening, &changed, context)
}

pub fn list(whose: Selection<'_>, context: &mut Context) -> Result<(), Problem> {
    let (all, language) = (context.app()?.assignments(OWNER, whose)?, context.language());
    if context.wants_json() {
        return context.front.print_json(&all.iter().map(as_json).collect::<Vec<_>>());
    }
    context.front.say(&msg!("assignment-count", count = all.len()))?;
    let line = |one: &AssignmentEntry| {
        Message::verbatim(one.assignment.id.as_str()).then(in_words(one, language))
    };
    context.front.draw(all.iter().map(line).map(Block::say))
}

fn tell(opening: Message, entry: &AssignmentEntry, context: &mut Context) -> Result<(), Problem> {
    let words = [opening, in_words(entry, context.language())].into_iter();
    let words = words.chain(entry.is_past_due.then(|| msg!("assignment-due-is-past")));
    context.tell(Message::joined(words), as_json(entry))
}

pub fn in_words(entry: &AssignmentEntry, language: Language) -> Message {
    let titles = entry.titles(language).map(|title| msg!("report-quoted", title = title));
    let what = msg!("assignment-in-words", who = entry.label.clone(), lessons = Arg::list(titles));
    let due = (entry.assignment.due)
        .map(|due| msg!("assignment-due", day = Message::day(due), iso = due.to_string()));
    Message::joined([what].into_iter().chain(due))
}

fn as_json(AssignmentEntry { assignment, name, .. }: &AssignmentEntry) -> Value {
    let (class, learner) = match assignment.to {
        Assignee::Class(_) => (Some(name), None),
        Assignee::Learner(_) => (None, Some(name)),
    };
    json!({
        "id": assignment.id,
        "class": class,
        "learner": learner,
        "lessons": assignment.lessons,
        "set_on": assignment.set_at.date_naive(),
        "due": assignment.due,
        "withdrawn": assignment.withdrawn,
    })
}
