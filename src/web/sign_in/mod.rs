//! Getting in and out.

mod children;
mod grown_ups;
mod links;
mod misses;

use axum::response::IntoResponse;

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
    Ok(([guest.cookie(Slot::Person, Some(pass))], go_to(home)).into_response())
}

async fn sign_out(guest: Guest) -> Answer {
    let work = |guest: &Guest| {
        guest.pass.iter().try_for_each(|pass| guest.server.app.sign_out(pass))?;
        Ok(([guest.cookie(Slot::Person, None)], go_to("/")).into_response())
    };
    guest.work(work).await
}
