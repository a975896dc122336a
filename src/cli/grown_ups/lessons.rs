//! The menu for lessons and worksheets.

use super::asking::{MenuAction, ask_file, offer};
use crate::app::{LessonSource, OpenWork};
use crate::cli::choosing::choose_lesson;
use crate::cli::lesson::{self, own, wizard};
use crate::cli::practice::Options;
use crate::cli::{Context, OWNER, Status, reports};
use crate::text::{Message, msg};
use crate::ui::Problem;

pub fn menu(context: &mut Context) -> Result<(), Problem> {
    let actions: [(Message, MenuAction); 6] = [
        (msg!("grown-lesson-show"), |context| {
            with_one(context, |id, context| lesson::show(LessonSource::Id(id), false, context))
        }),
        (msg!("grown-lesson-try"), |context| {
            with_one(context, |id, context| {
                lesson::try_out(LessonSource::Id(id), Options::default(), context)
            })
        }),
        (msg!("grown-worksheet"), reports::menu_worksheet),
        (msg!("grown-lesson-new"), wizard::run),
        (msg!("grown-lesson-add"), add),
        (msg!("grown-lesson-remove"), remove),
    ];
    offer(msg!("grown-lessons"), &actions, context)
}

fn with_one(
    context: &mut Context,
    action: fn(&str, &mut Context) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let catalogue = context.app()?.catalogue(OWNER)?;
    choose_lesson(&catalogue, context)?.map_or(Ok(()), |lesson| action(lesson.id.as_str(), context))
}

fn add(context: &mut Context) -> Result<(), Problem> {
    let files = Vec::from_iter(ask_file(msg!("grown-file-lesson"), context)?);
    match own::check(&files, None, context)? {
        Status::Done => own::add(&files, None, OpenWork::StaysAsSet, context),
        Status::No => Ok(()),
    }
}

fn remove(context: &mut Context) -> Result<(), Problem> {
    let catalogue = context.app()?.catalogue(OWNER)?;
    let language = context.language();
    let own = catalogue.lessons().iter().filter(|lesson| !lesson.built_in);
    let options = own.map(|lesson| (Message::verbatim(lesson.title(language)), lesson.id.as_str()));
    let chosen = context.front.pick_or_back(msg!("which-lesson"), options)?;
    chosen.map_or(Ok(()), |id| own::remove(id, context))
}
