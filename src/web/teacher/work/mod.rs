//! Setting work, and changing it.

pub mod finder;
pub mod form;
pub mod list;
pub mod own_work;
pub mod setting;

use chrono::Days;

use crate::web::Routes;

/// What is allowed for work, unless the teacher says otherwise.
pub const USUAL_TIME: Days = Days::new(7);

pub fn routes() -> Routes {
    list::routes().and(setting::routes())
}
