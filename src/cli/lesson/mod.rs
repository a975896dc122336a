//! `sumdeck lesson`: the built-in lessons, and a teacher's own.

mod list;
pub mod own;
pub mod wizard;

use std::path::PathBuf;

use clap::Subcommand;

pub use list::show;

use super::practice::{self, Options};
use super::{Context, Finish, Status};
use crate::app::OpenWork;
use crate::text::msg;
use crate::ui::{Block, Problem};

#[derive(Subcommand)]
pub enum Command {
    List,
    Show {
        #[arg(value_name = "ID|FILE")]
        lesson: String,
        #[arg(long)]
        source: bool,
    },
    Try {
        #[arg(value_name = "ID|FILE")]
        lesson: String,
        #[command(flatten)]
        options: Options,
    },
    New,
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    Add {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[arg(long)]
        open_work_too: bool,
    },
    Remove {
        id: String,
    },
}

pub fn run(command: &Command, context: &mut Context) -> Finish {
    match command {
        Command::List => list::list(context),
        Command::Show { lesson, source } => show(lesson, *source, context),
        Command::Try { lesson, options } => try_out(lesson, *options, context),
        Command::New => wizard::run(context),
        Command::Check { files } => return own::check(files, context),
        Command::Add { files, open_work_too } => {
            own::add(files, OpenWork::taking_the_edit(*open_work_too), context)
        }
        Command::Remove { id } => own::remove(id, context),
    }
    .map(|()| Status::Done)
}

/// A sitting that belongs to nobody, and is not recorded.
pub fn try_out(name: &str, options: Options, context: &mut Context) -> Result<(), Problem> {
    let purpose = practice::lesson_named(name, context)?;
    if !context.wants_json() {
        context.front.draw([Block::say(msg!("lesson-trying"))])?;
    }
    practice::sit(None, purpose, options, context)
}
