//! `sumdeck practice`: one sitting.

use std::time::Instant;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use strum::VariantNames;

use super::{Context, Finish, OWNER, Status, learner_choice, timed_check};
use crate::app::{LessonSource, NewSitting, Purpose, RecordedSitting};
use crate::limits;
use crate::progress::Topic;
use crate::school::Profile;
use crate::text::msg;
use crate::tutor::{Event, Posed};
use crate::typed::{Word, is_phrase};
use crate::ui::{Block, Front, Mode, Problem, Tone, example_screens};

#[derive(Args, Default)]
#[command(group(ArgGroup::new("purpose").args(["lesson", "placement", "round", "ladder", "check"])))]
pub struct Arguments {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    learner: Option<String>,
    #[arg(long, value_name = "ID|FILE")]
    lesson: Option<String>,
    #[arg(long)]
    placement: bool,
    #[arg(long, value_name = "N", requires = "placement", value_parser = clap::value_parser!(i64).range(limits::AGES))]
    age: Option<i64>,
    #[arg(long)]
    round: bool,
    #[arg(long)]
    ladder: bool,
    #[arg(long, value_name = "tables|sums", conflicts_with = "count", value_parser = PossibleValuesParser::new(Topic::VARIANTS).try_map(|name| name.parse::<Topic>()))]
    check: Option<Topic>,
    #[arg(long, value_name = "N", requires = "check", value_parser = clap::value_parser!(u32).range(i64::from(*limits::CHECK_SECONDS.start())..=i64::from(*limits::CHECK_SECONDS.end())))]
    seconds: Option<u32>,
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
    let purpose = match arguments {
        Arguments { lesson: Some(name), .. } => lesson_named(name, context)?,
        Arguments { placement: true, age, .. } => Purpose::Placement { age: *age },
        Arguments { round: true, .. } => Purpose::Round,
        Arguments { ladder: true, .. } => Purpose::Ladder,
        Arguments { check: Some(kind), seconds, .. } => {
            Purpose::Check { kind: *kind, seconds: *seconds }
        }
        _ => Purpose::Course,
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

fn lesson_named(name: &str, context: &Context) -> Result<Purpose, Problem> {
    Ok(Purpose::Lesson(context.app()?.find_lesson(OWNER, LessonSource::IdOrFile(name))?))
}

/// Without a learner nothing is recorded.
pub fn sit(
    learner: Option<&Profile>,
    purpose: Purpose,
    Options { count, seed }: Options,
    context: &mut Context,
) -> Result<(), Problem> {
    let check = match purpose {
        Purpose::Check { kind, seconds } => Some((kind, seconds)),
        _ => None,
    };
    let new = NewSitting {
        purpose,
        count,
        seed,
        language: context.language(),
        is_attended: context.front.is_attended(),
    };
    let (mut sitting, events) = context.app()?.start_sitting(OWNER, learner, new)?;
    let front = &mut context.front;
    match check {
        _ if front.mode == Mode::Json => {}
        Some((kind, seconds)) => {
            front.draw([
                Block::Say(Tone::Heading, msg!("check-title", kind = kind.to_string())),
                Block::say(msg!(
                    "check-how",
                    seconds = seconds.unwrap_or(kind.usual_check_seconds())
                )),
            ])?;
            if front.mode == Mode::Terminal {
                return timed_check::run(&mut sitting, events, front);
            }
            if front.is_attended() {
                front.ask(msg!("check-ready"))?;
            }
        }
        None if front.mode == Mode::Plain => front.draw([Block::say(msg!("commands-spoken"))])?,
        None => {}
    }
    show_and_read(sitting, events, front)
}

fn show_and_read(
    mut sitting: RecordedSitting,
    mut events: Vec<Event>,
    front: &mut Front,
) -> Result<(), Problem> {
    loop {
        let stays = show(&events, front)?;
        if sitting.is_over() {
            return Ok(());
        }
        let asked_at = Instant::now();
        let line = if stays { front.read()? } else { None };
        let thinking_millis = front.is_attended().then(|| asked_at.elapsed().as_millis() as u64);
        events = sitting.hear(line.as_deref(), thinking_millis)?;
    }
}

/// A way to a fact is read before the next cards are turned, or the reading would count as thinking.
/// False if the child leaves meanwhile.
fn show(events: &[Event], front: &mut Front) -> Result<bool, Problem> {
    let mut has_a_way = false;
    for event in events {
        match event {
            Event::Verdict { verdict, .. } => has_a_way = verdict.answer.is_some(),
            Event::Done { attempt, working, .. } => {
                has_a_way |= working.is_some() && attempt.reason.is_question();
            }
            Event::Puzzle(_) if has_a_way && front.is_attended() => {
                match front.ask(msg!("round-enter")) {
                    Err(Problem::Left) => return Ok(false),
                    other => other?,
                };
            }
            _ => {}
        }
        if let Event::Puzzle(posed) = event
            && front.mode != Mode::Json
            && !watch_example(posed, front)?
        {
            return Ok(false);
        }
        front.show(event)?;
    }
    Ok(true)
}

/// A step at a time, for a child who is there to press Enter. False if they leave meanwhile.
fn watch_example(posed: &Posed, front: &mut Front) -> Result<bool, Problem> {
    for (number, screen) in example_screens(posed).into_iter().enumerate() {
        front.draw(screen)?;
        if !front.is_attended() {
            continue;
        }
        if number == 0 {
            front.draw(vec![Block::say(msg!("teach-can-skip"))])?;
        }
        match front.ask(msg!("teach-enter")) {
            Ok(line) if is_phrase(&line, Word::Skip) => break,
            Err(Problem::Left) => return Ok(false),
            other => other?,
        };
    }
    Ok(true)
}
