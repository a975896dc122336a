//! `sumdeck start-at`: where children start in the course.

use clap::{ArgGroup, Args};
use serde_json::json;

use super::assignment::RecipientFlags;
use super::group::labels;
use crate::cli::{Context, OWNER};
use crate::lesson::LessonId;
use crate::school::Profile;
use crate::text::msg;
use crate::ui::Problem;

#[derive(Args)]
#[command(group(ArgGroup::new("where").required(true).args(["lesson", "clear"])))]
pub struct Arguments {
    lesson: Option<String>,
    #[arg(long)]
    clear: bool,
    #[command(flatten)]
    whom: RecipientFlags,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    let lessons = app.lessons_named(OWNER, arguments.lesson.as_slice(), context.front.voice())?;
    let learners = app.learners_in(OWNER, &arguments.whom.audience(context)?)?;
    set(&learners, lessons.first(), context)
}

pub fn set(
    learners: &[Profile],
    lesson: Option<&LessonId>,
    context: &mut Context,
) -> Result<(), Problem> {
    let app = context.app()?;
    app.set_start(OWNER, learners, lesson)?;
    let names: Vec<_> = learners.iter().map(|learner| &learner.name).collect();
    let catalogue = app.catalogue(OWNER)?;
    let who = labels(learners);
    let words = match lesson.and_then(|id| catalogue.get(id)) {
        Some(lesson) => msg!("start-set", who = who, title = lesson.title(context.language())),
        None => msg!("start-cleared", who = who),
    };
    context.tell(words, json!({"learners": names, "start": lesson}))
}
