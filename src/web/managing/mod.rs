//! The pages on which the owner and teachers look after classes, lessons and the data folder.

mod backups;
mod carrying;
mod details;
mod files;
mod lesson_fields;
mod lesson_form;
mod lessons;
mod list_choices;
mod lists;
mod members;
mod papers;
mod settings;
mod teachers;

use super::Routes;
use crate::app::{Error, Objection};
use crate::school::Name;
use crate::text::{Message, msg};

pub fn routes() -> Routes {
    (lists::routes().and(members::routes()).and(details::routes()))
        .and(lessons::routes().and(lesson_form::routes()))
        .and(papers::routes().and(backups::routes()).and(carrying::routes()))
        .and(settings::routes().and(teachers::routes()))
}

/// What a form is given back for.
fn unfit(why: Message) -> Error {
    Objection::Input(why).into()
}

fn name_from(typed: &str) -> Result<Name, Error> {
    Name::new(typed).map_err(unfit)
}

/// For a use case that makes the class which it is given, unless there is one.
fn as_name_taken(why: Error) -> Error {
    match why {
        Error::NotAllowed => unfit(msg!("class-is-anothers")),
        other => other,
    }
}
