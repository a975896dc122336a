//! The pages of teachers, which the owner sees too.

pub mod class_hand;
pub mod classes;
pub mod demo;
pub mod frame;
pub mod handing_over;
pub mod home;
pub mod labels;
pub mod lessons;
pub mod parent_links;
pub mod progress;
pub mod refusals;
pub mod settings;
pub mod subject;
pub mod transfer;
pub mod work;

use crate::web::Routes;

pub fn routes() -> Routes {
    home::routes()
        .and(handing_over::routes())
        .and(classes::routes())
        .and(progress::routes())
        .and(parent_links::routes())
        .and(work::routes())
        .and(lessons::routes())
        .and(class_hand::routes())
        .and(transfer::routes())
        .and(settings::routes())
        .and(demo::routes())
}
