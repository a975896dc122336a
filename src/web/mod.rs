//! The browser's front end. A handler parses a request, calls the app as whoever is asking, and
//! draws the result. `docs/server.md` describes the routes.
//!
//! A form is a struct. What a person types stays a `String` in it, so that a refused form can be
//! shown again as it was. A tick box is a `bool`, and has `value="true"`.

mod child;
mod home_screen;
mod link_paths;
mod owner;
mod parent;
mod people;
mod privacy;
pub mod qr;
mod reports_api;
mod server;
mod sign_in;
mod teacher;
#[cfg(test)]
mod tests;
mod work_link;

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use askama::Template;
use axum::response::{Html, IntoResponse, Redirect, Response};

pub use link_paths::link_path;
pub use server::https::Https;
pub use server::listen::Listener;
pub use server::reach::{PublicUrl, Reach};

use crate::app::{self, Actor, App};
use crate::limits;
use crate::text::Language;
use server::caller::{Child, Guest, Visitor};
use server::failure::Failure;
use server::routes::Routes;
use server::words::Words;
use server::work_queue::WorkQueue;

/// What every request shares.
pub struct Server {
    app: App,
    reach: Reach,
    /// From `--lang`, which overrides a learner's own setting.
    named_language: Option<Language>,
    /// For a browser that asks for no language that sumdeck has.
    usual_language: Language,
    /// Of codes and links, and of passwords. Children's typing must not shut their teachers out.
    misses: sign_in::Misses,
    password_misses: sign_in::Misses,
    /// Where the owner or a teacher has signed in from since the server started.
    staff_addresses: Mutex<HashSet<IpAddr>>,
    demos: teacher::demo::Demos,
    /// The addresses of the other devices that have connected.
    seen: Mutex<HashSet<IpAddr>>,
    /// For argon2, which takes 19 MB each time.
    hashing: WorkQueue,
    /// For whatever reads whole logs.
    reporting: WorkQueue,
    /// For the computer's searches in games, which get half of the cores.
    thinking: WorkQueue,
}

type Shared = Arc<Server>;
type Answer = Result<Response, Failure>;

impl Server {
    pub fn new(app: &App, reach: Reach, named_language: Option<Language>) -> Self {
        Self {
            app: app.remembering(),
            reach,
            named_language,
            usual_language: Language::of_locale(),
            misses: sign_in::Misses::default(),
            password_misses: sign_in::Misses::default(),
            staff_addresses: Mutex::default(),
            demos: teacher::demo::Demos::default(),
            seen: Mutex::default(),
            hashing: WorkQueue::new(1),
            reporting: WorkQueue::new(2),
            thinking: WorkQueue::new(
                std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2)),
            ),
        }
    }

    fn note_device(&self, address: IpAddr) {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if !address.is_loopback() && seen.len() < limits::CONNECTIONS {
            seen.insert(address);
        }
    }

    fn staff_addresses(&self) -> MutexGuard<'_, HashSet<IpAddr>> {
        self.staff_addresses.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn devices_seen(&self) -> usize {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).len()
    }
}

fn routes() -> Routes {
    Routes::new()
        .get("/assets/{edition}/{*name}", server::assets::serve)
        .and(sign_in::routes())
        .and(reports_api::routes())
        .and(home_screen::routes())
        .and(privacy::routes())
        .and(work_link::routes())
        .and(child::sittings::routes())
        .and(child::routes())
        .and(child::games::routes())
        .and(child::hands::routes())
        .and(parent::routes())
        .and(teacher::routes())
        .and(owner::routes())
}

fn page(template: &impl Template) -> Answer {
    Ok(Html(template.render().map_err(|_| Failure::broken())?).into_response())
}

/// The form again, given the reason, if it is one that typing something else can cure.
fn refused_form<Form: Template>(
    why: app::Error,
    words: Words,
    form: impl FnOnce(Option<String>) -> Form,
) -> Answer {
    if !matches!(why, app::Error::Refused(_) | app::Error::Barred(_)) {
        return Err(why.into());
    }
    let Failure { status, message, .. } = why.into();
    Ok((status, page(&form(Some(words.say(&message))))?).into_response())
}

/// `None` for a field that was left blank.
fn filled(typed: &str) -> Option<&str> {
    Some(typed.trim()).filter(|typed| !typed.is_empty())
}

fn go_to(path: &str) -> Answer {
    Ok(Redirect::to(path).into_response())
}

fn home_of(actor: &Actor) -> &'static str {
    match actor {
        Actor::Learner(_) => "/home",
        Actor::Parent(_) => "/parent",
        Actor::Owner | Actor::Teacher(_) => "/grown-ups",
    }
}
