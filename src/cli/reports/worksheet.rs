//! `sumdeck worksheet`: a lesson to print.

use std::path::PathBuf;

use clap::Args;

use crate::app::LessonSource;
use crate::cli::output::Output;
use crate::cli::{Context, OWNER};
use crate::files::resolved;
use crate::lesson::Lesson;
use crate::limits;
use crate::report::Format;
use crate::text::msg;
use crate::ui::Problem;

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
    let found = context.app()?.find_lesson(OWNER, LessonSource::IdOrFile(&arguments.lesson))?;
    let lesson = found.lesson();
    let output =
        Output::choose(arguments.output.as_deref(), Format::Html, lesson.id.as_str(), context)?;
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
    let sheet = context.app()?.worksheet(OWNER, lesson, count, seed, context.language())?;
    output.deliver(&sheet.html(), Format::Html, context)
}
