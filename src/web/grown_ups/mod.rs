//! The frame of the owner's and teachers' pages, their home, and how children get in.

mod class_entry;
pub mod frame;
mod handing_over;
mod home;

use super::Routes;

pub fn routes() -> Routes {
    home::routes().and(handing_over::routes()).and(class_entry::routes())
}
