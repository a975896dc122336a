//! The browser's front end. A handler parses a request, calls the app as whoever is asking, and
//! draws the result. `docs/server.md` describes the routes.

mod api;
mod assets;
mod caller;
mod child;
mod cookies;
mod entry;
mod failure;
mod guard;
mod listen;
mod reach;
mod routes;
mod words;

use std::sync::Arc;

use askama::Template;
use axum::response::{Html, IntoResponse, Redirect, Response};

pub use entry::link_path;
pub use listen::Listener;
pub use reach::{PublicUrl, Reach};

use crate::app::{Actor, App};
use crate::text::Language;
use caller::{Child, Guest, Visitor};
use failure::Failure;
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
}

type Shared = Arc<Server>;
type Answer = Result<Response, Failure>;

impl Server {
    pub fn new(app: &App, reach: Reach, named_language: Option<Language>) -> Self {
        let usual_language = Language::of_locale();
        Self { app: app.remembering(), reach, named_language, usual_language }
    }
}

fn routes() -> Routes {
    assets::routes().and(entry::routes()).and(api::routes()).and(child::routes())
}

fn page(template: &impl Template) -> Answer {
    Ok(Html(template.render().map_err(|_| Failure::broken())?).into_response())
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
