//! Getting in and out.

mod children;
mod grown_ups;
mod links;
mod misses;

use axum::response::IntoResponse;
use axum_extra::extract::CookieJar;

pub use links::{card_path, link_path};
pub use misses::Misses;

use super::server::cookies::Slot;
use super::{Answer, Guest, Routes, go_to, home_of};
use crate::app::Pass;

pub fn routes() -> Routes {
    let ways_in = links::routes().and(children::routes()).and(grown_ups::routes());
    ways_in.post("/sign-out", sign_out)
}

/// Gives the browser its pass, and sends it to that person's home.
fn let_in(guest: &Guest, pass: &Pass) -> Answer {
    let home = guest.server.app.visit(pass)?.map_or("/", |visit| home_of(&visit.actor));
    let cookies = CookieJar::new().add(guest.cookie(Slot::Person, Some(pass)));
    Ok((cookies, go_to(home)).into_response())
}

async fn sign_out(guest: Guest) -> Answer {
    let work = |guest: &Guest| {
        if let Some(pass) = &guest.pass {
            guest.server.app.sign_out(pass)?;
        }
        let cookies = CookieJar::new().add(guest.cookie(Slot::Person, None));
        Ok((cookies, go_to("/")).into_response())
    };
    guest.work(work).await
}
