//! Following a link, or the QR code on a child's card.

use askama::Template;
use axum::extract::Path;
use axum::http::Method;
use axum::response::IntoResponse;

use super::{let_device_in, let_in, without_last_child};
use crate::app::{Actor, Error, Link, Role, Visit, VisitKind};
use crate::web::{Answer, Failure, Guest, Routes, Words, page, parent};

type Parts = Path<(String, String)>;

/// For a link that works once. A mail scanner or a chat's preview follows links, and presses no buttons.
#[derive(Template)]
#[template(path = "sign_in/link.html", config = "src/web/askama.toml")]
struct LinkPage {
    w: Words,
    is_for_a_device: bool,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/in/{account}/{secret}", |guest, how, parts| {
            follow(guest, how, parts, VisitKind::Link)
        })
        .form("/in/{account}/{secret}", |guest, how, parts| {
            follow(guest, how, parts, VisitKind::Link)
        })
        .get("/card/{account}/{secret}", |guest, how, parts| {
            follow(guest, how, parts, VisitKind::Classroom)
        })
}

async fn follow(
    guest: Guest,
    how: Method,
    Path((account, secret)): Parts,
    stay: VisitKind,
) -> Answer {
    if how == Method::HEAD {
        return Ok(().into_response());
    }
    let server = guest.server.clone();
    let is_staff = guest.actor().is_some_and(|actor| actor.staff().is_ok());
    let link = Link::read(&account, &secret);
    let role = link.as_ref().map_or(Role::Child, Link::role);
    let is_preview = how == Method::GET && role == Role::Parent && is_staff;
    let work = move |guest: &Guest| {
        let app = &guest.server.app;
        if role == Role::Staff {
            guest.check_is_safe_for_staff()?;
        }
        let (link, visit) =
            match link.and_then(|link| app.look_at_link(&link).map(|visit| (link, visit))) {
                Ok(found) => found,
                Err(error) => return turn_away(guest, role, error),
            };
        match (role, visit) {
            (_, Some(Visit { actor: by @ Actor::Parent(_), .. })) if is_preview => {
                parent::preview(guest, by)
            }
            (Role::Staff | Role::Device, _) if how == Method::GET => {
                // A teacher who was signed out may have a form waiting in another tab.
                let w = Words { reader: None, ..guest.words };
                page(&LinkPage { w, is_for_a_device: role == Role::Device })
            }
            (Role::Device, _) => join_device(guest, &link),
            (Role::Child, _) => let_in(guest, app.follow_link(&link, stay)?),
            _ => let_in(guest, app.follow_link(&link, VisitKind::Link)?),
        }
    };
    if is_preview { server.reporting.run(guest.work(work)).await } else { guest.work(work).await }
}

/// A link is too long to guess, so only wrong ones meet the limit.
fn turn_away(guest: &Guest, role: Role, error: Error) -> Answer {
    let error = guest
        .server
        .misses
        .limit(guest.address, || Err::<(), _>(error.clone()))
        .err()
        .unwrap_or(error);
    if role != Role::Child || !matches!(error, Error::Barred(_)) {
        return Err(error.into());
    }
    without_last_child(guest, |w| Ok(Failure::from(error).as_page(w, false)))
}

fn join_device(guest: &Guest, link: &Link) -> Answer {
    let app = &guest.server.app;
    let device = app.follow_link(link, VisitKind::Link)?;
    guest.device.iter().try_for_each(|old| app.sign_out(old))?;
    let_device_in(guest, &device)
}
