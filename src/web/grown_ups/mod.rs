//! The pages of the owner, teachers and parents.

mod class_entry;
#[allow(dead_code)]
pub mod frame;
mod handing_over;
mod home;
mod parent;

use super::Routes;

pub fn routes() -> Routes {
    home::routes().and(handing_over::routes()).and(class_entry::routes()).and(parent::routes())
}
