//! `sumdeck assign` and `sumdeck assignment`: set, list, change, excuse, withdraw and restore work.

use chrono::NaiveDate;
use clap::builder::BoolishValueParser;
use clap::{ArgGroup, Args, Subcommand};
use serde_json::{Value, json};

use super::group::{all_named, labels};
use crate::app::{AssignmentEntry, Audience, NewWork, Selection, WorkChange};
use crate::cli::flags::Whom;
use crate::cli::learner_choice::{Named, existing_class};
use crate::cli::{Context, OWNER};
use crate::school::{Assignee, Assignment, Looking, Name, Profile, read_date, read_due};
use crate::text::{Arg, Language, Message, msg};
use crate::ui::{Block, Problem};

/// A class, a group of it, or some learners.
#[derive(Args)]
#[command(group(ArgGroup::new("to").required(true).args(["learner", "class"])))]
pub struct RecipientFlags {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    learner: Vec<String>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    class: Option<String>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, conflicts_with = "learner")]
    group: Option<String>,
}

#[derive(Args)]
pub struct Assign {
    #[arg(required = true, value_name = "LESSON")]
    lessons: Vec<String>,
    #[command(flatten)]
    whom: RecipientFlags,
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    #[arg(long, value_name = "DATE")]
    due: Option<String>,
    #[arg(long)]
    until_mastered: bool,
}

#[derive(Subcommand)]
pub enum Command {
    List {
        #[command(flatten)]
        whom: Whom,
        #[arg(long)]
        withdrawn: bool,
    },
    #[command(group(ArgGroup::new("what").required(true).multiple(true).args(["from", "due", "no_due", "lessons", "until_mastered"])))]
    Change {
        assignment: String,
        #[arg(long, value_name = "DATE")]
        from: Option<String>,
        #[arg(long, value_name = "DATE", conflicts_with = "no_due")]
        due: Option<String>,
        #[arg(long)]
        no_due: bool,
        #[arg(long, value_name = "LESSON", num_args = 1..)]
        lessons: Vec<String>,
        #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
        until_mastered: Option<bool>,
        #[arg(long, value_name = "NAME", allow_hyphen_values = true, conflicts_with_all = ["from", "lessons", "until_mastered"])]
        learner: Vec<String>,
    },
    Excuse {
        assignment: String,
        #[arg(long, required = true, value_name = "NAME", allow_hyphen_values = true)]
        learner: Vec<String>,
        #[arg(long)]
        undo: bool,
    },
    Withdraw {
        assignment: String,
    },
    Restore {
        assignment: String,
    },
}

impl RecipientFlags {
    pub fn audience(&self, context: &mut Context) -> Result<Audience, Problem> {
        let Some(class) = &self.class else {
            return Ok(Audience::Learners(all_named(&self.learner, context)?));
        };
        let class = existing_class(class, context)?;
        Ok(match &self.group {
            Some(group) => Audience::Group(class, Name::new(group)?),
            None => Audience::Class(class),
        })
    }
}

pub fn run_assign(arguments: &Assign, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    let from = read_from(&arguments.from, app.today())?;
    let due = arguments.due.as_ref().map(|due| read_due(due, app.today(), from)).transpose()?;
    let lessons = app.lessons_named(OWNER, &arguments.lessons, context.front.voice())?;
    let until_mastered = arguments.until_mastered;
    set(
        NewWork { to: arguments.whom.audience(context)?, lessons, from, due, until_mastered },
        context,
    )
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    match command {
        Command::List { whom, withdrawn: false } => {
            list(Named::by(whom, context)?.or_everything(), context)
        }
        Command::List { whom, withdrawn: true } => {
            let named = Named::by(whom, context)?;
            show_all(&app.withdrawn_assignments(OWNER, named.or_everything())?, context)
        }
        Command::Change { assignment, from, due, no_due, lessons, until_mastered, learner } => {
            let assignment = app.find_assignment(OWNER, assignment)?;
            let from = read_from(from, app.today())?;
            let due = due.as_ref().map(|due| read_due(due, app.today(), from.or(assignment.from)));
            let due = due.transpose()?.map(Some).or(no_due.then_some(None));
            if !learner.is_empty() {
                return give_time(
                    &assignment,
                    &all_named(learner, context)?,
                    due.flatten(),
                    context,
                );
            }
            let lessons = app.lessons_named(OWNER, lessons, context.front.voice())?;
            let lessons = Some(lessons).filter(|lessons| !lessons.is_empty());
            let wanted = WorkChange {
                from: from.map(Some),
                due,
                lessons,
                until_mastered: *until_mastered,
                ..WorkChange::default()
            };
            change(&assignment, wanted, context)
        }
        Command::Excuse { assignment, learner, undo } => {
            let assignment = app.find_assignment(OWNER, assignment)?;
            excuse(&assignment, &all_named(learner, context)?, !undo, context)
        }
        Command::Withdraw { assignment } => {
            let wanted = WorkChange { withdrawn: Some(true), ..WorkChange::default() };
            change(&app.find_assignment(OWNER, assignment)?, wanted, context)
        }
        Command::Restore { assignment } => {
            let wanted = WorkChange { withdrawn: Some(false), ..WorkChange::default() };
            change(&app.find_withdrawn_assignment(OWNER, assignment)?, wanted, context)
        }
    }
}

fn read_from(typed: &Option<String>, today: NaiveDate) -> Result<Option<NaiveDate>, Message> {
    typed.as_ref().map(|typed| read_date(typed, today, Looking::Ahead)).transpose()
}

pub fn excuse(
    assignment: &Assignment,
    learners: &[Profile],
    excused: bool,
    context: &mut Context,
) -> Result<(), Problem> {
    let each = learners.iter().map(|learner| (learner.clone(), excused)).collect();
    context.app()?.change_assignment(
        OWNER,
        assignment,
        WorkChange { excused: each, ..WorkChange::default() },
    )?;
    let names: Vec<&Name> = learners.iter().map(|learner| &learner.name).collect();
    let who = labels(learners);
    let words = if excused {
        msg!("assignment-excused", who = who)
    } else {
        msg!("assignment-unexcused", who = who)
    };
    context
        .tell(words, json!({"id": assignment.shared_id(), "learners": names, "excused": excused}))
}

/// With no day they have everyone's again.
pub fn give_time(
    assignment: &Assignment,
    learners: &[Profile],
    due: Option<NaiveDate>,
    context: &mut Context,
) -> Result<(), Problem> {
    let own_due = learners.iter().map(|learner| (learner.clone(), due)).collect();
    context.app()?.change_assignment(
        OWNER,
        assignment,
        WorkChange { own_due, ..WorkChange::default() },
    )?;
    let who = labels(learners);
    let words = match due {
        Some(due) => {
            msg!("assignment-own-due", who = who, day = Message::day(due), iso = due.to_string())
        }
        None => msg!("assignment-no-own-due", who = who),
    };
    let names: Vec<&Name> = learners.iter().map(|learner| &learner.name).collect();
    context.tell(words, json!({"id": assignment.shared_id(), "learners": names, "due": due}))
}

pub fn set(work: NewWork, context: &mut Context) -> Result<(), Problem> {
    tell(msg!("assignment-set"), &context.app()?.assign(OWNER, work)?, context)
}

pub fn change(
    assignment: &Assignment,
    change: WorkChange,
    context: &mut Context,
) -> Result<(), Problem> {
    let opening = match change.withdrawn {
        Some(true) => msg!("assignment-withdrawn", id = assignment.shared_id().as_str()),
        Some(false) => msg!("work-is-restored"),
        None => msg!("assignment-changed"),
    };
    tell(opening, &context.app()?.change_assignment(OWNER, assignment, change)?, context)
}

pub fn list(whose: Selection<'_>, context: &mut Context) -> Result<(), Problem> {
    show_all(&context.app()?.assignments(OWNER, whose)?, context)
}

fn show_all(all: &[AssignmentEntry], context: &mut Context) -> Result<(), Problem> {
    let language = context.language();
    if context.wants_json() {
        return context.front.print_json(&all.iter().map(as_json).collect::<Vec<_>>());
    }
    context.front.say(&msg!("assignment-count", count = all.len()))?;
    let line = |one: &AssignmentEntry| {
        Message::verbatim(one.assignment.shared_id().as_str()).then(in_words(one, language))
    };
    context.front.draw(all.iter().map(line).map(Block::say))
}

fn tell(opening: Message, entry: &AssignmentEntry, context: &mut Context) -> Result<(), Problem> {
    let words = [opening, in_words(entry, context.language())].into_iter();
    let words = words.chain(entry.is_past_due.then(|| msg!("assignment-due-is-past")));
    context.tell(Message::joined(words), as_json(entry))
}

pub fn in_words(entry: &AssignmentEntry, language: Language) -> Message {
    let titles =
        entry.titles(language).into_iter().map(|title| msg!("report-quoted", title = title));
    let what = msg!("assignment-in-words", who = entry.label.clone(), lessons = Arg::list(titles));
    let due = (entry.due)
        .map(|due| msg!("assignment-due", day = Message::day(due), iso = due.to_string()));
    let from = (entry.assignment.from)
        .map(|from| msg!("assignment-from", day = Message::day(from), iso = from.to_string()));
    let mastery = entry.assignment.until_mastered.then(|| msg!("assignment-until-mastered"));
    Message::joined([what].into_iter().chain(mastery).chain(from).chain(due))
}

fn as_json(AssignmentEntry { assignment, names, due, .. }: &AssignmentEntry) -> Value {
    let (class, learners) = match assignment.to {
        Assignee::Class(_) => (names.first(), &[][..]),
        Assignee::Learner(_) => (None, &names[..]),
    };
    json!({
        "id": assignment.shared_id(),
        "class": class,
        "group": assignment.group,
        "learners": learners,
        "lessons": assignment.lessons,
        "set_on": assignment.set_at.date_naive(),
        "from": assignment.from,
        "due": due,
        "until_mastered": assignment.until_mastered,
        "withdrawn": assignment.withdrawn,
    })
}
