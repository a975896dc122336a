//! Reading, trying and writing lessons.

pub mod fields;
pub mod form;
pub mod list;
pub mod trial;

use crate::web::Routes;

pub fn routes() -> Routes {
    list::routes().and(form::routes()).and(trial::routes())
}
