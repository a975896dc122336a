//! What grown-ups' forms share: their fields as they were typed, and acting once when sent twice.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::IntoResponse;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::limits;
use crate::web::{Answer, Failure};

/// The hidden field that tells one showing of a form from another.
pub const ONCE: &str = "once";

/// For each route. A form is sent again within moments, or not at all.
const MOST_REMEMBERED: usize = 256;

/// A form or a query, in which a name may come several times. A refused form is filled from it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Empty if it was not sent.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|field| field.0 == name).map_or("", |field| &field.1)
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |field| field.0 == name).map(|field| field.1.as_str())
    }

    pub fn has(&self, name: &str, value: impl ToString) -> bool {
        let value = value.to_string();
        self.all(name).any(|sent| sent == value)
    }

    /// Whether this box was ticked or unticked on the form, whose hidden `was-NAME` fields say how
    /// it stood when it was shown. A form that was left open then undoes nobody else's change.
    pub fn changed_tick(&self, name: &str, value: impl ToString) -> Option<bool> {
        let value = value.to_string();
        let is_ticked = self.has(name, &value);
        Some(is_ticked).filter(|_| is_ticked != self.has(&format!("was-{name}"), &value))
    }

    /// The same for a field of text.
    pub fn changed(&self, name: &str) -> Option<&str> {
        Some(self.get(name)).filter(|typed| *typed != self.get(&format!("was-{name}")))
    }

    pub fn replacing(mut self, name: &str, value: impl ToString) -> Self {
        self.0.retain(|field| field.0 != name);
        self.with(name, value)
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.to_owned(), value.to_string()));
        self
    }
}

/// The redirect with which a form was met, once it has been.
type Outcome = Arc<tokio::sync::Mutex<Option<HeaderMap>>>;

/// The forms that were lately sent to one route.
#[derive(Default)]
pub struct Lately(Mutex<VecDeque<([u8; 32], Outcome)>>);

impl Lately {
    fn outcome_of(&self, form: [u8; 32]) -> Outcome {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, outcome)) = all.iter().find(|(known, _)| *known == form) {
            return outcome.clone();
        }
        let outcome = Outcome::default();
        all.push_front((form, outcome.clone()));
        all.truncate(MOST_REMEMBERED);
        outcome
    }
}

/// The same form from the same person waits for the first, and is given its redirect.
pub async fn act_once(State(lately): State<Arc<Lately>>, request: Request, next: Next) -> Answer {
    let (parts, body) = request.into_parts();
    let too_big = |_| Failure::of_status(StatusCode::PAYLOAD_TOO_LARGE);
    let body = to_bytes(body, limits::BODY_BYTES).await.map_err(too_big)?;
    let is_once = |field: &[u8]| field.split(|&byte| byte == b'=').next() == Some(ONCE.as_bytes());
    if !body.split(|&byte| byte == b'&').any(is_once) {
        return Ok(next.run(Request::from_parts(parts, Body::from(body))).await);
    }
    let cookies = parts.headers.get(header::COOKIE).map_or(&[][..], |value| value.as_bytes());
    let form = Sha256::digest([cookies, parts.uri.to_string().as_bytes(), &body].join(&b'\n'));
    let mut outcome = lately.outcome_of(form.into()).lock_owned().await;
    if let Some(redirect) = outcome.clone() {
        return Ok((StatusCode::SEE_OTHER, redirect).into_response());
    }
    // A second click hangs up on the first, whose outcome must still be kept.
    let acting = tokio::spawn(async move {
        let response = next.run(Request::from_parts(parts, Body::from(body))).await;
        *outcome = (response.status() == StatusCode::SEE_OTHER).then(|| response.headers().clone());
        response
    });
    acting.await.map_err(|_| Failure::broken())
}
