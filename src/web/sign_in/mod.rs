//! Getting in and out.

mod children;
mod grown_ups;
mod links;
mod misses;

use axum::response::IntoResponse;

pub use misses::Misses;

use super::server::cookies::CookieKind;
use super::server::network::caller_at;
use super::{Answer, Guest, Routes, Words, go_to};
use crate::app::{Actor, Pass, Role};

pub fn routes() -> Routes {
    let ways_in = links::routes().and(children::routes()).and(grown_ups::routes());
    ways_in.post("/sign-out", sign_out)
}

/// Gives the browser this pass in place of whoever's it had.
fn let_in(guest: &Guest, pass: Pass) -> Answer {
    let app = &guest.server.app;
    let role = pass.role();
    let passes = app.admit(&guest.passes, pass)?;
    let mut cookies = guest.cookie_for(&passes);
    if role == Role::Staff {
        guest.server.staff_addresses().insert(caller_at(guest.address));
    }
    if let Some(device) = guest.device.as_ref().filter(|_| role == Role::Child)
        && let Some(known) = app.know_device(device)?
    {
        cookies = cookies.add(guest.cookie(CookieKind::Device, known.reveal()));
    }
    guest.send_on(&passes, cookies)
}

/// Makes the browser a class's or a family's device, with nobody signed in.
fn let_device_in(guest: &Guest, device: &Pass) -> Answer {
    let cookies = guest.cookie_for(&guest.server.app.make_way(&guest.passes)?);
    Ok((cookies.add(guest.cookie(CookieKind::Device, device.reveal())), go_to("/")).into_response())
}

/// A child has tried to get in and failed. The one before them must not be left signed in.
fn without_last_child(guest: &Guest, reply: impl FnOnce(Words) -> Answer) -> Answer {
    if !matches!(guest.actor(), Some(Actor::Learner(_))) {
        return reply(guest.words);
    }
    let cookies = guest.cookie_for(&guest.server.app.leave(&guest.passes)?);
    Ok((cookies, reply(guest.words.shown_to(None))?).into_response())
}

async fn sign_out(guest: Guest) -> Answer {
    let work = |guest: &Guest| {
        let cookies = guest.cookie_for(&guest.server.app.leave(&guest.passes)?);
        Ok((cookies, go_to("/")).into_response())
    };
    guest.work(work).await
}
