//! `sumdeck lesson`: the lessons that there are.

use clap::Subcommand;
use serde_json::json;

use super::{Context, Finish, Status};
use crate::lesson::{Catalogue, Lesson};
use crate::text::{Message, Problem, msg};
use crate::ui::{Block, Tone};

#[derive(Subcommand)]
pub enum Command {
    List,
}

pub fn run(command: &Command, context: &mut Context) -> Finish {
    match command {
        Command::List => list(context).map(|()| Status::Done),
    }
}

fn list(context: &mut Context) -> Result<(), Problem> {
    let catalogue = context.catalogue()?;
    let language = context.language();
    if context.wants_json() {
        let entry = |lesson: &Lesson| {
            json!({
                "id": lesson.id,
                "title": lesson.title(language),
                "kinds": lesson.kinds(),
                "set": lesson.set,
                "puzzles": lesson.slots(),
                "ages": lesson.ages,
                "curriculum": lesson.curriculum,
                "after": lesson.after,
                "built_in": lesson.built_in,
            })
        };
        return context.front.print_json(&catalogue.lessons().iter().map(entry).collect());
    }
    for (set, lessons) in catalogue.sets() {
        let title = Catalogue::set_title(set, context.front.voice());
        let heading =
            set.map_or(title.clone(), |set| msg!("lesson-list-set", title = title, id = set));
        let row = |lesson: &&Lesson| {
            let ages = lesson.ages.map(|(from, to)| msg!("lesson-ages", from = from, to = to));
            let named = Message::verbatim(format!("{:<22} {}", lesson.id, lesson.title(language)));
            Block::say(Message::joined([named].into_iter().chain(ages)))
        };
        context.front.draw(
            [Block::Say(Tone::Heading, heading)].into_iter().chain(lessons.iter().map(row)),
        )?;
    }
    Ok(())
}
