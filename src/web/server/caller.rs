//! Who is calling, as a handler's argument. The app waits for the disk, so a handler calls it
//! inside `work`, which is off the async threads.

use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum_extra::extract::cookie::Cookie;

use super::cookies::Slot;
use crate::app::{self, Actor, App, Device, Pass, Visit};
use crate::school::Profile;
use crate::web::{Failure, Shared, Words};

/// Anyone at all. The guard has looked at their cookie.
#[derive(Clone)]
pub struct Guest {
    pub server: Shared,
    pub words: Words,
    pub pass: Option<Pass>,
    pub device: Option<Pass>,
    /// Only for limiting guesses. Nobody is trusted for it.
    pub address: IpAddr,
    /// An error if their own files cannot be read.
    pub visit: app::Result<Option<Visit>>,
    /// Whether they have come by HTTPS.
    pub secure: bool,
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
        self.actor().and(self.pass.as_ref()).ok_or_else(Failure::signed_out)
    }

    pub fn device(&self) -> app::Result<Option<Device>> {
        self.device.as_ref().map_or(Ok(None), |pass| self.server.app.device(pass))
    }

    /// A try at signing in, which counts against the caller's address if it is wrong.
    pub fn guess<T>(&self, guess: impl FnOnce() -> app::Result<T>) -> app::Result<T> {
        self.server.misses.limit(self.address, guess)
    }

    pub fn cookie(&self, slot: Slot, pass: Option<&Pass>) -> Cookie<'static> {
        slot.cookie(pass, self.secure)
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
