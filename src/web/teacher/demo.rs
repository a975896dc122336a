//! The simulated class, in a scratch folder of its own. A path that names it, or a child of it, is
//! served from that folder, where it can only be looked at. So nothing real can get in, and
//! nothing simulated can get out.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError, RwLock};

use axum::http::request::Parts;
use axum::http::{Method, StatusCode};
use chrono::NaiveDate;
use tempfile::TempDir;

use super::frame::class_path;
use crate::app::{Actor, App, Demo};
use crate::text::{Language, msg};
use crate::web::{Answer, Failure, Guest, Routes, Visitor, go_to};

/// One for each language, built when it is first asked for, and afresh on another day.
#[derive(Default)]
pub struct Demos {
    open: RwLock<Vec<OpenDemo>>,
    building: Mutex<()>,
}

struct OpenDemo {
    language: Language,
    day: NaiveDate,
    app: App,
    path: String,
    /// The class's, and the children's.
    ids: HashSet<String>,
    _folder: TempDir,
}

pub fn routes() -> Routes {
    Routes::new().post("/demo", open)
}

impl Demos {
    /// The same visitor, or else the owner of the demo that the path is about.
    pub fn divert(&self, visitor: Visitor, request: &Parts) -> Result<Visitor, Failure> {
        let path = request.uri.path();
        let demos = self.open.read().unwrap_or_else(PoisonError::into_inner);
        let about = path.strip_prefix("/classes/").or(path.strip_prefix("/children/"));
        let id = about.and_then(|rest| rest.split('/').next()).unwrap_or_default();
        let Some(demo) = demos.iter().find(|demo| demo.ids.contains(id)) else {
            return Ok(visitor);
        };
        visitor.by.staff()?;
        if request.method != Method::GET || path.ends_with("/export") {
            return Err(Failure::new(
                StatusCode::FORBIDDEN,
                "simulated",
                msg!("demo-only-to-look-at"),
            ));
        }
        Ok(Visitor { app: demo.app.clone(), by: Actor::Owner, ..visitor })
    }

    fn path_for(&self, Visitor { app, by, words }: &Visitor) -> Result<String, Failure> {
        by.staff()?;
        let _turn = self.building.lock().unwrap_or_else(PoisonError::into_inner);
        let language = words.language();
        let day = app.today();
        let demos = self.open.read().unwrap_or_else(PoisonError::into_inner);
        if let Some(demo) = demos.iter().find(|demo| demo.language == language && demo.day == day) {
            return Ok(demo.path.clone());
        }
        drop(demos);
        let (Demo { app, class }, folder) = app.scratch_demo(by, language)?;
        let children = app.roll(&Actor::Owner)?.learners.into_iter().map(|one| one.id.to_string());
        let ids = children.chain([class.id().to_string()]).collect();
        let path = class_path(&class);
        let app = app.remembering();
        let demo = OpenDemo { language, day, app, path: path.clone(), ids, _folder: folder };
        let mut demos = self.open.write().unwrap_or_else(PoisonError::into_inner);
        let stale: Vec<_> = demos.extract_if(.., |old| old.language == language).collect();
        demos.push(demo);
        // Their folders are deleted only once nobody waits for the list.
        drop(demos);
        drop(stale);
        Ok(path)
    }
}

async fn open(guest: Guest, visitor: Visitor) -> Answer {
    let server = guest.server.clone();
    let work = move |visitor: &Visitor| go_to(&server.demos.path_for(visitor)?);
    guest.server.reporting.run(visitor.work(work)).await
}
