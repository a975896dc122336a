//! Setting work, and changing it.

pub mod finder;
pub mod list;
pub mod own_work;
pub mod setting;

use crate::web::Routes;

pub fn routes() -> Routes {
    list::routes().and(setting::routes())
}
