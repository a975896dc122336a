//! Getting in and out.

use axum::extract::Path;
use axum::response::IntoResponse;

use super::cookies::Slot;
use super::{Answer, Guest, Routes, go_to, home_of};
use crate::app::{Barred, Error, Link, Stay};

pub fn routes() -> Routes {
    Routes::new().get("/in/{account}/{secret}", follow).post("/sign-out", sign_out)
}

pub fn link_path(link: &Link) -> String {
    format!("/in/{}/{}", link.account, link.secret.reveal())
}

async fn follow(guest: Guest, Path((account, secret)): Path<(String, String)>) -> Answer {
    let work = move |guest: &Guest| {
        let account = account.parse().map_err(|_| Error::from(Barred::DeadLink))?;
        let (app, link) = (&guest.server.app, Link { account, secret: secret.as_str().into() });
        let pass = app.follow_link(&link, Stay::Link)?;
        let home = app.visit(&pass)?.map_or("/", |visit| home_of(&visit.actor));
        Ok(([guest.cookie(Slot::Person, Some(&pass))], go_to(home)).into_response())
    };
    guest.work(work).await
}

async fn sign_out(guest: Guest) -> Answer {
    let work = |guest: &Guest| {
        guest.pass.iter().try_for_each(|pass| guest.server.app.sign_out(pass))?;
        Ok(([guest.cookie(Slot::Person, None)], go_to("/")).into_response())
    };
    guest.work(work).await
}
