//! The pages that only the owner sees.

pub mod backups;
pub mod doctor;
pub mod tablet;
mod teachers;

use crate::web::Routes;

pub fn routes() -> Routes {
    backups::routes().and(doctor::routes()).and(tablet::routes()).and(teachers::routes())
}
