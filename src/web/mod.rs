//! The browser's front end. A handler parses a request, calls the app as whoever is asking, and
//! draws the result. `docs/server.md` describes the routes.

mod api;
mod assets;
mod caller;
mod child;
mod connections;
mod cookies;
mod demo;
mod entry;
mod failure;
mod forms;
mod games;
mod grown_ups;
mod guard;
mod hands;
mod lane;
mod listen;
mod managing;
mod people;
pub mod qr;
mod reach;
mod routes;
mod teaching;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use askama::Template;
use axum::response::{Html, IntoResponse, Redirect, Response};

pub use entry::link_path;
pub use listen::Listener;
pub use reach::{PublicUrl, Reach};

use crate::app::{self, Actor, App};
use crate::limits;
use crate::text::Language;
use caller::{Child, Guest, Visitor};
use failure::Failure;
use forms::Fields;
use lane::Lane;
use routes::Routes;
use words::Words;

/// What every request shares.
pub struct Server {
    app: App,
    reach: Reach,
    /// From `--lang`, which overrides a learner's own setting.
    named_language: Option<Language>,
    /// For a browser that asks for no language that sumdeck has.
    usual_language: Language,
    misses: entry::Misses,
    demos: demo::Demos,
    /// The addresses of the other devices that have connected.
    seen: Mutex<HashSet<IpAddr>>,
    /// For argon2, which takes 19 MB each time.
    hashing: Lane,
    /// For whatever reads whole logs.
    reporting: Lane,
    /// For the computer's searches in games, which get half of the cores.
    thinking: Lane,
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
            misses: entry::Misses::default(),
            demos: demo::Demos::default(),
            seen: Mutex::default(),
            hashing: Lane::new(1),
            reporting: Lane::new(2),
            thinking: Lane::new(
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

    fn devices_seen(&self) -> usize {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).len()
    }
}

fn routes() -> Routes {
    assets::routes()
        .and(entry::routes())
        .and(api::routes())
        .and(child::routes())
        .and(games::routes())
        .and(hands::routes())
        .and(grown_ups::routes())
        .and(teaching::routes())
        .and(managing::routes())
        .and(demo::routes())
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
