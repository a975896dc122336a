//! Who is in a class, and how they sign in.

pub mod details;
pub mod list_choices;
pub mod lists;
pub mod members;
pub mod sign_in;
pub mod ticks;

use super::refusals::unfit;
use crate::app::Error;
use crate::text::msg;
use crate::web::Routes;

pub fn routes() -> Routes {
    lists::routes().and(members::routes()).and(details::routes()).and(sign_in::routes())
}

/// For a use case that makes the class which it is given, unless there is one.
fn as_name_taken(why: Error) -> Error {
    match why {
        Error::NotAllowed => unfit(msg!("class-is-anothers")),
        other => other,
    }
}
