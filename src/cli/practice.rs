//! `sumdeck practice`: one sitting.

use std::path::Path;

use clap::Args;

use super::{Context, Finish, Status, home, learner_choice};
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::limits;
use crate::progress::{Attempt, Ids, Progress, now};
use crate::school::Profile;
use crate::store::DataFolder;
use crate::text::{Problem, msg};
use crate::tutor::{Event, Plan, Session};
use crate::ui::{Block, Front, Mode};

#[derive(Args, Default)]
pub struct Arguments {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    learner: Option<String>,
    #[arg(long, value_name = "ID|FILE")]
    lesson: Option<String>,
    #[arg(long, conflicts_with = "lesson")]
    placement: bool,
    #[arg(long, value_name = "N", requires = "placement", value_parser = clap::value_parser!(i64).range(1..=120))]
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

/// What a sitting is for.
pub enum Purpose {
    Course,
    Lesson(LessonId),
    /// Without an age it may climb the whole course.
    Placement {
        age: Option<i64>,
    },
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Finish {
    let mut catalogue = context.catalogue()?;
    // The lesson is found first, so that a mistyped one does not leave a new learner behind.
    let purpose = match &arguments.lesson {
        Some(name) => Purpose::Lesson(find_lesson(name, &mut catalogue)?),
        None if arguments.placement => Purpose::Placement { age: arguments.age },
        None => Purpose::Course,
    };
    let learner = match &arguments.learner {
        Some(name) => learner_choice::existing_or_new(name, context)?,
        None if context.wants_json() => return Err(msg!("learner-needed").into()),
        None => {
            let name = home::ask_name(context)?;
            learner_choice::existing_or_new(name.as_str(), context)?
        }
    };
    context.speak_to(Some(&learner));
    sit(&learner, &catalogue, &purpose, arguments.options, context).map(|()| Status::Done)
}

/// A lesson by its id, or else from a file, which then joins the catalogue for this run.
pub fn find_lesson(name: &str, catalogue: &mut Catalogue) -> Result<LessonId, Problem> {
    let path = Path::new(name);
    let lesson = match catalogue.find(name) {
        Ok(lesson) if lesson.built_in => return Ok(lesson.id.clone()),
        Ok(lesson) => lesson.clone().checked().map_err(|flaws| flaws[0].in_file(path))?,
        Err(_) if path.exists() || path.extension().is_some() => Lesson::open(path)?,
        Err(unknown) => return Err(unknown.into()),
    };
    let id = lesson.id.clone();
    catalogue.add(lesson);
    Ok(id)
}

/// Runs a sitting for a learner, and records it.
pub fn sit(
    learner: &Profile,
    catalogue: &Catalogue,
    purpose: &Purpose,
    options: Options,
    context: &mut Context,
) -> Result<(), Problem> {
    let (progress, homework) = context.standing(learner, catalogue)?;
    let folder = context.folder()?;
    folder.log::<Attempt>(&learner.id).check_writable()?;
    let plan = match purpose {
        Purpose::Course => Plan::course(&homework),
        Purpose::Lesson(id) => Plan::lesson(catalogue.find(id.as_str())?, &homework),
        Purpose::Placement { age } => Plan::placement(catalogue, *age),
    };
    let session = options.session(catalogue, progress, plan, context)?;
    drive(
        session.resuming(folder.unfinished(&learner.id)),
        Some((&folder, learner)),
        &mut context.front,
    )
}

impl Options {
    pub fn session(
        self,
        catalogue: &Catalogue,
        progress: Progress,
        plan: Plan,
        context: &Context,
    ) -> Result<Session, Problem> {
        Ok(Session::new(
            catalogue.clone().into(),
            context.language(),
            progress,
            plan,
            self.seed.unwrap_or_else(rand::random),
            Ids::drawn(context.folder()?.surroundings()),
        )
        .with_length(self.count.map(|count| count as usize)))
    }
}

/// The one loop behind all three front ends. Without a log nothing is recorded.
pub fn drive(
    mut session: Session,
    record: Option<(&DataFolder, &Profile)>,
    front: &mut Front,
) -> Result<(), Problem> {
    if front.mode == Mode::Plain {
        front.draw([Block::say(msg!("commands-spoken"))])?;
    }
    let mut events = session.start(now());
    loop {
        // Saved before even the verdict is shown: whatever the child is told has been kept.
        for event in &events {
            match (event, record) {
                (Event::Done { attempt, .. }, Some((folder, learner))) => {
                    folder.log::<Attempt>(&learner.id).append(attempt)?;
                    folder.forget_unfinished(&learner.id, &attempt.puzzle)?;
                }
                (Event::Unfinished(left), Some((folder, learner))) => {
                    folder.keep_unfinished(&learner.id, left)?
                }
                _ => {}
            }
        }
        events.iter().try_for_each(|event| front.show(event))?;
        if session.is_over() {
            return Ok(());
        }
        events = session.hear(front.read()?.as_deref(), now());
    }
}
