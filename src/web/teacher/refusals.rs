//! Why a form is given back.

use crate::app::{Error, Objection};
use crate::school::Name;
use crate::text::{Message, msg};

/// What a form is given back for.
pub fn unfit(why: Message) -> Error {
    Objection::Input(why).into()
}

pub fn name_from(typed: &str) -> Result<Name, Error> {
    Name::new(typed).map_err(unfit)
}

/// For a use case that makes the class which it is given, unless there is one.
pub fn as_name_taken(why: Error) -> Error {
    match why {
        Error::NotAllowed => unfit(msg!("class-is-anothers")),
        other => other,
    }
}
