//! Who is calling, as a handler's argument. The app waits for the disk, so a handler calls it
//! inside `work`, which is off the async threads.

use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use axum_extra::extract::cookie::{Cookie, CookieJar};

use super::cookies::{CookieKind, value_of};
use super::destination::Destination;
use super::reach::WayIn;
use crate::app::{self, Actor, App, Device, Pass, Passes, Visit};
use crate::school::Profile;
use crate::text::msg;
use crate::web::{Answer, Failure, Shared, Words, go_to, home_of};

/// Anyone at all. The guard has looked at their cookie.
#[derive(Clone)]
pub struct Guest {
    pub server: Shared,
    pub words: Words,
    pub passes: Passes,
    pub device: Option<Pass>,
    /// Nobody is let in for it.
    pub address: IpAddr,
    /// An error if their own files cannot be read.
    pub visit: app::Result<Option<Visit>>,
    pub way_in: WayIn,
    pub destination: Option<Destination>,
}

/// Someone who is signed in. What they may do is for the app to say.
#[derive(Clone)]
pub struct Visitor {
    pub app: App,
    pub by: Actor,
    pub words: Words,
}

/// A learner who is signed in.
pub struct Child {
    pub app: App,
    pub by: Actor,
    pub words: Words,
    pub learner: Profile,
}

pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    // Boxed, or tokio's task would be compiled again for each handler.
    let work: Box<dyn FnOnce() -> _ + Send> = Box::new(work);
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| Err(Failure::broken()))
}

macro_rules! callers_work {
    ($($caller:ty),*) => {$(
        impl $caller {
            pub async fn work<T: Send + 'static>(
                self,
                work: impl FnOnce(&Self) -> Result<T, Failure> + Send + 'static,
            ) -> Result<T, Failure> {
                off_thread(move || work(&self)).await
            }
        }
    )*};
}
callers_work!(Guest, Visitor, Child);

impl Guest {
    pub fn actor(&self) -> Option<&Actor> {
        Some(&self.visit.as_ref().ok()?.as_ref()?.actor)
    }

    pub fn own_pass(&self) -> Result<&Pass, Failure> {
        self.actor().and(self.passes.own.as_ref()).ok_or_else(Failure::signed_out)
    }

    pub fn device(&self) -> app::Result<Option<Device>> {
        let device = self.device.as_ref().map_or(Ok(None), |pass| self.server.app.device(pass))?;
        Ok(if self.way_in.is_public { device.map(Device::by_first_names) } else { device })
    }

    pub fn cookie(&self, slot: CookieKind, value: String) -> Cookie<'static> {
        slot.cookie(value, self.server.reach.port, self.way_in.is_encrypted)
    }

    pub fn cookie_for(&self, passes: &Passes) -> CookieJar {
        CookieJar::new().add(self.cookie(CookieKind::Person, value_of(passes.all())))
    }

    /// To the page that they had asked for, if it is for them, and otherwise home.
    pub fn send_on(&self, passes: &Passes, mut cookies: CookieJar) -> Answer {
        let actor = self.server.app.holder(passes)?.map(|visit| visit.actor);
        let mut to = actor.as_ref().map_or("/", home_of);
        // A parent's waits for the child to whom they hand over.
        let is_a_parent = matches!(actor, Some(Actor::Parent(_)));
        if let Some(wanted) = self.destination.as_ref().filter(|_| !is_a_parent) {
            if wanted.role.is_none() || wanted.role == passes.own.as_ref().map(Pass::role) {
                to = &wanted.path;
            }
            cookies = cookies.add(self.cookie(CookieKind::Destination, String::new()));
        }
        Ok((cookies, go_to(to)).into_response())
    }

    /// A teacher's password or cookie opens every child's data, so it does not cross a network in the clear.
    pub fn check_is_safe_for_staff(&self) -> Result<(), Failure> {
        if self.way_in.is_encrypted
            || self.way_in.is_from_here
            || self.server.reach.teachers_over_http
        {
            return Ok(());
        }
        Err(Failure::new(StatusCode::FORBIDDEN, "plain-http", msg!("web-plain-http")))
    }
}

impl FromRequestParts<Shared> for Guest {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Self, Failure> {
        parts.extensions.get().cloned().ok_or_else(Failure::broken)
    }
}

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self, Failure> {
        let Guest { visit, words, .. } = Guest::from_request_parts(parts, server).await?;
        let by = visit?.ok_or_else(Failure::signed_out)?.actor;
        server.demos.divert(Self { app: server.app.clone(), by, words }, parts)
    }
}

impl FromRequestParts<Shared> for Child {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Self, Failure> {
        let Visitor { app, by, words } = Visitor::from_request_parts(parts, server).await?;
        off_thread(move || Ok(Self { learner: app.learner(&by, by.learner()?)?, app, by, words }))
            .await
    }
}
