//! `sumdeck worksheet`: a lesson to print.

use std::path::PathBuf;

use clap::Args;

use crate::cli::output::{Output, resolved};
use crate::cli::{Context, practice};
use crate::lesson::Lesson;
use crate::limits;
use crate::report::{Format, Worksheet};
use crate::text::{Problem, msg};

/// A seed that was not given is short, since it is printed for the teacher to use again.
const SEEDS: u64 = 100_000;

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "ID|FILE")]
    lesson: String,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=limits::LESSON_PUZZLES as i64))]
    count: Option<u16>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let mut catalogue = context.catalogue()?;
    let id = practice::find_lesson(&arguments.lesson, &mut catalogue)?;
    let lesson = catalogue.find(id.as_str())?;
    let output = Output::choose(arguments.output.as_deref(), Format::Html, id.as_str(), context)?;
    if let Output::File(path) = &output
        && path.is_file()
        && resolved(path) == resolved(arguments.lesson.as_ref())
    {
        return Err(msg!("worksheet-over-lesson", path = path.as_path()).into());
    }
    write(lesson, arguments.count.map(usize::from), arguments.seed, &output, context)
}

pub fn write(
    lesson: &Lesson,
    count: Option<usize>,
    seed: Option<u64>,
    output: &Output,
    context: &mut Context,
) -> Result<(), Problem> {
    let seed = seed.unwrap_or_else(|| rand::random_range(0..SEEDS));
    let sheet = Worksheet::deal(lesson, count.unwrap_or(lesson.slots()), seed, context.language())?;
    output.deliver(&sheet.html(), Format::Html, context)
}
