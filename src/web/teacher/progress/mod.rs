//! How children are getting on.

pub mod answers;
pub mod child;
pub mod facts;
pub mod focus;
pub mod live;
pub mod marks;
pub mod papers;
pub mod question;
pub mod today;

use crate::web::Routes;

pub fn routes() -> Routes {
    today::routes()
        .and(live::routes())
        .and(facts::routes())
        .and(child::routes())
        .and(focus::routes())
        .and(papers::routes())
}
