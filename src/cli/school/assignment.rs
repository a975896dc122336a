//! `sumdeck assign` and `sumdeck assignment`: set, list, change and withdraw work.

use std::path::Path;

use chrono::NaiveDate;
use clap::{ArgGroup, Args, Subcommand};
use serde_json::{Value, json};

use crate::cli::Context;
use crate::cli::learner_choice::{existing, existing_class, label};
use crate::lesson::{Catalogue, LessonId};
use crate::progress::now;
use crate::school::{Assignee, Assignment, Looking, read_date};
use crate::store::Roll;
use crate::text::{Arg, Language, Message, Problem, msg};
use crate::ui::Block;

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

#[derive(Args)]
pub struct Whom {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, conflicts_with = "class")]
    pub learner: Option<String>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub class: Option<String>,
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

/// The assignments that stand, and what is needed to name their lessons and learners.
pub struct Board {
    pub assignments: Vec<Assignment>,
    pub roll: Roll,
    pub catalogue: Catalogue,
    language: Language,
}

pub fn read_due(typed: &str) -> Result<NaiveDate, Message> {
    read_date(typed, now().date_naive(), Looking::Ahead)
}

pub fn run_assign(arguments: &Assign, context: &mut Context) -> Result<(), Problem> {
    let board = Board::open(context)?;
    let due = arguments.due.as_deref().map(read_due).transpose()?;
    let lessons = board.lessons_named(&arguments.lessons, context)?;
    let to = match (&arguments.whom.class, &arguments.whom.learner) {
        (Some(class), _) => Assignee::Class(existing_class(class, &board.roll)?.id().clone()),
        (_, learner) => {
            Assignee::Learner(existing(learner.as_deref().unwrap_or_default(), context)?.id)
        }
    };
    board.set(to, lessons, due, context)
}

pub fn run(command: &Command, context: &mut Context) -> Result<(), Problem> {
    let mut board = Board::open(context)?;
    match command {
        Command::List(Whom { learner, class }) => {
            let learner = learner.as_deref().map(|name| existing(name, context)).transpose()?;
            let class =
                class.as_deref().map(|name| existing_class(name, &board.roll)).transpose()?;
            board.assignments.retain(|assignment| match (&learner, &class, &assignment.to) {
                (Some(learner), ..) => board.roll.is_for(assignment, learner),
                (_, Some(class), Assignee::Class(id)) => class.ids().contains(id),
                (_, class, _) => class.is_none(),
            });
            board.list(context)
        }
        Command::Change { assignment, due, no_due, lessons } => {
            let due = due.as_deref().map(read_due).transpose()?;
            let lessons = board.lessons_named(lessons, context)?;
            let change = |assignment: &mut Assignment| {
                assignment.due = due.or(assignment.due).filter(|_| !no_due);
                if !lessons.is_empty() {
                    assignment.lessons = lessons;
                }
            };
            board.change(board.find(assignment)?, change, context)
        }
        Command::Withdraw { assignment } => {
            board.change(board.find(assignment)?, |assignment| assignment.withdrawn = true, context)
        }
    }
}

impl Board {
    pub fn open(context: &mut Context) -> Result<Self, Problem> {
        let (roll, catalogue) = (context.whole_roll()?, context.catalogue()?);
        let (assignments, troubles) = context.folder()?.assignments()?;
        context.warn(troubles);
        let mut board =
            Self { assignments: Vec::new(), roll, catalogue, language: context.language() };
        let stands = |one: &Assignment| !one.withdrawn && board.assignee(one).is_some();
        board.assignments = assignments.into_iter().filter(stands).collect();
        Ok(board)
    }

    /// Lessons and whole sets, each lesson once.
    fn lessons_named(&self, names: &[String], context: &Context) -> Result<Vec<LessonId>, Problem> {
        let mut ids = Vec::new();
        for name in names {
            let lessons = match self.catalogue.find_with_sets(name, context.front.voice()) {
                Err(_) if Path::new(name).is_file() => {
                    Err(msg!("assign-file", path = name.as_str()).into())
                }
                found => found.map_err(Problem::from),
            };
            for lesson in lessons? {
                if !ids.contains(&lesson.id) {
                    ids.push(lesson.id.clone());
                }
            }
        }
        Ok(ids)
    }

    /// By its id, or by the start of it.
    fn find(&self, typed: &str) -> Result<&Assignment, Message> {
        let start = typed.trim().to_lowercase();
        let mut fitting = self.assignments.iter().filter(|one| one.id.as_str().starts_with(&start));
        let only = fitting.next().filter(|_| !start.is_empty() && fitting.next().is_none());
        only.ok_or(msg!("no-such-assignment", id = typed))
    }

    pub fn set(
        &self,
        to: Assignee,
        lessons: Vec<LessonId>,
        due: Option<NaiveDate>,
        context: &mut Context,
    ) -> Result<(), Problem> {
        let (assignment, folder) = (
            Assignment::new(
                crate::school::AssignmentId::drawn(&crate::app::System),
                to,
                lessons,
                now(),
                due,
            ),
            context.folder()?,
        );
        folder.save(&folder.lock()?, &assignment)?;
        self.tell(msg!("assignment-set"), &assignment, context)
    }

    pub fn change(
        &self,
        assignment: &Assignment,
        change: impl FnOnce(&mut Assignment),
        context: &mut Context,
    ) -> Result<(), Problem> {
        let folder = context.folder()?;
        let changed = folder.update(&folder.lock()?, assignment.id.as_str(), change)?;
        let opening = if changed.withdrawn {
            msg!("assignment-withdrawn")
        } else {
            msg!("assignment-changed")
        };
        self.tell(opening, &changed, context)
    }

    pub fn list(&self, context: &mut Context) -> Result<(), Problem> {
        let all = self.assignments.iter();
        if context.wants_json() {
            return context.front.print_json(&all.map(|one| self.as_json(one)).collect());
        }
        context.front.say(&msg!("assignment-count", count = all.len()))?;
        let line = |one: &Assignment| Message::verbatim(one.id.as_str()).then(self.in_words(one));
        context.front.draw(all.map(line).map(Block::say))
    }

    fn tell(
        &self,
        opening: Message,
        assignment: &Assignment,
        context: &mut Context,
    ) -> Result<(), Problem> {
        let is_past =
            !assignment.withdrawn && assignment.due.is_some_and(|due| due < now().date_naive());
        let words = [opening, self.in_words(assignment)].into_iter();
        let words = words.chain(is_past.then(|| msg!("assignment-due-is-past")));
        context.tell(Message::joined(words), self.as_json(assignment))
    }

    pub fn in_words(&self, assignment: &Assignment) -> Message {
        let titles = assignment.lessons.iter().map(|id| {
            let title = self.catalogue.get(id).map_or(id.as_str(), |one| one.title(self.language));
            msg!("report-quoted", title = title)
        });
        let who = Message::joined(self.assignee(assignment));
        let what = msg!("assignment-in-words", who = who, lessons = Arg::list(titles));
        let due = assignment
            .due
            .map(|due| msg!("assignment-due", day = Message::day(due), iso = due.to_string()));
        Message::joined([what].into_iter().chain(due))
    }

    /// `None` once the class or the learner has been removed.
    fn assignee(&self, assignment: &Assignment) -> Option<Message> {
        match &assignment.to {
            Assignee::Class(id) => Some(Message::verbatim(&self.roll.class_by_id(id)?.name)),
            Assignee::Learner(id) => {
                self.roll.by_id(id).filter(|one| !one.removed).map(|one| label(one, &self.roll))
            }
        }
    }

    fn as_json(&self, assignment: &Assignment) -> Value {
        let (class, learner) = match &assignment.to {
            Assignee::Class(id) => (self.roll.class_by_id(id).map(|class| &class.name), None),
            Assignee::Learner(id) => (None, self.roll.by_id(id).map(|learner| &learner.name)),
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
}
