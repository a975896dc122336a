//! `sumdeck practice`: one sitting.

use clap::Args;

use super::{Context, Finish, OWNER, Status, learner_choice};
use crate::app::{LessonSource, NewSitting, Purpose, Sitting};
use crate::limits;
use crate::school::Profile;
use crate::text::msg;
use crate::tutor::Event;
use crate::ui::{Block, Front, Mode, Problem};

#[derive(Args, Default)]
pub struct Arguments {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    learner: Option<String>,
    #[arg(long, value_name = "ID|FILE")]
    lesson: Option<String>,
    #[arg(long, conflicts_with = "lesson")]
    placement: bool,
    #[arg(long, value_name = "N", requires = "placement", value_parser = clap::value_parser!(i64).range(limits::AGES))]
    age: Option<i64>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args, Clone, Copy, Default)]
pub struct Options {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(limits::SITTING_PUZZLES)))]
    count: Option<u32>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Finish {
    // A teacher's flawed lesson is told of now, before the language becomes the child's.
    context.app()?.catalogue(OWNER)?;
    // The lesson is found first, so that a mistyped one does not leave a new learner behind.
    let purpose = match &arguments.lesson {
        Some(name) => lesson_named(name, context)?,
        None if arguments.placement => Purpose::Placement { age: arguments.age },
        None => Purpose::Course,
    };
    let learner = match &arguments.learner {
        Some(name) => learner_choice::existing_or_new(name, context)?,
        None if context.wants_json() => return Err(msg!("learner-needed").into()),
        None => {
            let name = learner_choice::ask_name(context)?;
            learner_choice::existing_or_new(name.as_str(), context)?
        }
    };
    context.speak_to(Some(&learner));
    sit(Some(&learner), purpose, arguments.options, context).map(|()| Status::Done)
}

pub fn lesson_named(name: &str, context: &Context) -> Result<Purpose, Problem> {
    Ok(Purpose::Lesson(context.app()?.find_lesson(OWNER, LessonSource::IdOrFile(name))?))
}

/// Without a learner nothing is recorded.
pub fn sit(
    learner: Option<&Profile>,
    purpose: Purpose,
    Options { count, seed }: Options,
    context: &mut Context,
) -> Result<(), Problem> {
    let new = NewSitting { purpose, count, seed, language: context.language() };
    let (sitting, events) = context.app()?.start_sitting(OWNER, learner, new)?;
    show_and_read(sitting, events, &mut context.front)
}

fn show_and_read(
    mut sitting: Sitting,
    mut events: Vec<Event>,
    front: &mut Front,
) -> Result<(), Problem> {
    if front.mode == Mode::Plain {
        front.draw([Block::say(msg!("commands-spoken"))])?;
    }
    loop {
        events.iter().try_for_each(|event| front.show(event))?;
        if sitting.is_over() {
            return Ok(());
        }
        events = sitting.hear(OWNER, front.read()?.as_deref())?;
    }
}
