//! Who is in a class, and how they sign in.

pub mod details;
pub mod list_choices;
pub mod lists;
pub mod members;
pub mod sign_in;

use crate::web::Routes;

pub fn routes() -> Routes {
    lists::routes().and(members::routes()).and(details::routes()).and(sign_in::routes())
}
