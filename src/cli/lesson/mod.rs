//! `sumdeck lesson`: the built-in lessons, and a teacher's own.

mod list;
pub mod own;
pub mod wizard;

use std::path::PathBuf;

use clap::{Args, Subcommand};

pub use list::show;

use super::practice::{self, Options};
use super::{Context, Finish, OWNER, Status};
use crate::app::{LessonSource, OpenWork, Purpose};
use crate::files::Encoding;
use crate::text::{Message, msg};
use crate::ui::{Block, Problem};

#[derive(Subcommand)]
pub enum Command {
    List,
    Show {
        #[arg(value_name = "ID|FILE")]
        lesson: String,
        #[arg(long)]
        source: bool,
        #[command(flatten)]
        letters: Letters,
    },
    Try {
        #[arg(value_name = "ID|FILE")]
        lesson: String,
        #[command(flatten)]
        options: Options,
        #[command(flatten)]
        letters: Letters,
    },
    New,
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        letters: Letters,
    },
    Add {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        letters: Letters,
        #[arg(long)]
        open_work_too: bool,
    },
    Remove {
        id: String,
    },
}

#[derive(Args)]
pub struct Letters {
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

impl Letters {
    fn encoding(&self) -> Result<Option<Encoding>, Message> {
        self.encoding.as_deref().map(str::parse).transpose()
    }

    fn source<'a>(&self, name: &'a str) -> Result<LessonSource<'a>, Message> {
        Ok(self.encoding()?.map_or(LessonSource::IdOrFile(name), |it| LessonSource::File(name, it)))
    }
}

pub fn run(command: &Command, context: &mut Context) -> Finish {
    match command {
        Command::List => list::list(context),
        Command::Show { lesson, source, letters } => {
            show(letters.source(lesson)?, *source, context)
        }
        Command::Try { lesson, options, letters } => {
            try_out(letters.source(lesson)?, *options, context)
        }
        Command::New => wizard::run(context),
        Command::Check { files, letters } => {
            return own::check(files, letters.encoding()?, context);
        }
        Command::Add { files, letters, open_work_too } => {
            own::add(files, letters.encoding()?, OpenWork::taking_the_edit(*open_work_too), context)
        }
        Command::Remove { id } => own::remove(id, context),
    }
    .map(|()| Status::Done)
}

/// A sitting that belongs to nobody, and is not recorded.
pub fn try_out(
    lesson: LessonSource<'_>,
    options: Options,
    context: &mut Context,
) -> Result<(), Problem> {
    let purpose = Purpose::Lesson(context.app()?.find_lesson(OWNER, lesson)?);
    if !context.wants_json() {
        context.front.draw([Block::say(msg!("lesson-trying"))])?;
    }
    practice::sit(None, purpose, options, context)
}
