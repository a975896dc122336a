//! A form that is sent twice, as by a double click, acts once.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::response::Parts;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use sha2::{Digest, Sha256};

use super::words::ONCE;
use crate::app::Actor;
use crate::limits;
use crate::web::{Answer, Failure, Guest};

/// For each route. A form is sent again within moments, or not at all.
const MOST_REMEMBERED: usize = 256;

/// Only a plain redirect is given again after this.
const DOUBLE_CLICK: Duration = Duration::from_secs(30);

/// How a form was met.
struct FirstReply {
    at: Instant,
    sender: Option<Actor>,
    head: Parts,
    body: Bytes,
}

type SharedReply = Arc<tokio::sync::Mutex<Option<FirstReply>>>;

/// The forms that were lately sent to one route.
#[derive(Default)]
pub struct RecentForms(Mutex<VecDeque<([u8; 32], SharedReply)>>);

impl FirstReply {
    fn signs_in(&self) -> bool {
        self.head.headers.contains_key(header::SET_COOKIE)
    }

    fn is_stale(&self) -> bool {
        (self.signs_in() || !self.body.is_empty()) && self.at.elapsed() > DOUBLE_CLICK
    }

    /// By the second click, a form that signs someone in or out may have changed who is sending it.
    fn is_for(&self, sender: Option<&Actor>) -> bool {
        self.signs_in() || self.sender.as_ref() == sender
    }

    fn response(&self) -> Response {
        Response::from_parts(self.head.clone(), self.body.clone().into())
    }
}

impl RecentForms {
    fn outcome_of(&self, fingerprint: [u8; 32]) -> SharedReply {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|(_, outcome)| {
            !outcome.try_lock().is_ok_and(|met| met.as_ref().is_some_and(FirstReply::is_stale))
        });
        if let Some((_, outcome)) = all.iter().find(|(known, _)| *known == fingerprint) {
            return outcome.clone();
        }
        let outcome = SharedReply::default();
        all.push_front((fingerprint, outcome.clone()));
        all.truncate(MOST_REMEMBERED);
        outcome
    }
}

/// The same form waits for the first, and is given its reply. One that failed is tried again.
pub async fn act_once(
    State(recent): State<Arc<RecentForms>>,
    request: Request,
    next: Next,
) -> Answer {
    let (parts, body) = request.into_parts();
    let too_big = |_| Failure::of_status(StatusCode::PAYLOAD_TOO_LARGE);
    let body = to_bytes(body, limits::BODY_BYTES).await.map_err(too_big)?;
    let is_once = |field: &[u8]| field.split(|&byte| byte == b'=').next() == Some(ONCE.as_bytes());
    if !body.split(|&byte| byte == b'&').any(is_once) {
        return Ok(next.run(Request::from_parts(parts, Body::from(body))).await);
    }
    let sender = parts.extensions.get().and_then(Guest::actor).cloned();
    let fingerprint = Sha256::digest([parts.uri.to_string().as_bytes(), &body].join(&b'\n'));
    let mut outcome = recent.outcome_of(fingerprint.into()).lock_owned().await;
    if let Some(met) = outcome.as_ref().filter(|met| met.is_for(sender.as_ref())) {
        return Ok(met.response());
    }
    // A second click hangs up on the first, whose outcome must still be kept.
    let acting = tokio::spawn(async move {
        let response = next.run(Request::from_parts(parts, Body::from(body))).await;
        if response.extensions().get::<Failure>().is_some() {
            return Ok(response);
        }
        let (head, body) = response.into_parts();
        let body = to_bytes(body, usize::MAX).await.map_err(|_| Failure::broken())?;
        Ok(outcome.insert(FirstReply { at: Instant::now(), sender, head, body }).response())
    });
    acting.await.map_err(|_| Failure::broken())?
}
