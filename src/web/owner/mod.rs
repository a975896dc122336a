//! The pages that only the owner sees.

pub mod backups;
pub mod teachers;

use crate::web::Routes;

pub fn routes() -> Routes {
    backups::routes().and(teachers::routes())
}
