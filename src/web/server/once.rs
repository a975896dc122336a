//! A form that is sent twice, as by a double click, acts once.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::IntoResponse;
use sha2::{Digest, Sha256};

use crate::limits;
use crate::web::{Answer, Failure};

/// The hidden field that tells one showing of a form from another.
pub const ONCE: &str = "once";

/// For each route. A form is sent again within moments, or not at all.
const MOST_REMEMBERED: usize = 256;

/// The redirect with which a form was met, once it has been.
type Outcome = Arc<tokio::sync::Mutex<Option<HeaderMap>>>;

/// The forms that were lately sent to one route.
#[derive(Default)]
pub struct RecentForms(Mutex<VecDeque<([u8; 32], Outcome)>>);

impl RecentForms {
    fn outcome_of(&self, fingerprint: [u8; 32]) -> Outcome {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, outcome)) = all.iter().find(|(known, _)| *known == fingerprint) {
            return outcome.clone();
        }
        let outcome = Outcome::default();
        all.push_front((fingerprint, outcome.clone()));
        all.truncate(MOST_REMEMBERED);
        outcome
    }
}

/// The same form from the same person waits for the first, and is given its redirect.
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
    let cookies = parts.headers.get(header::COOKIE).map_or(&[][..], |value| value.as_bytes());
    let fingerprint =
        Sha256::digest([cookies, parts.uri.to_string().as_bytes(), &body].join(&b'\n'));
    let mut outcome = recent.outcome_of(fingerprint.into()).lock_owned().await;
    if let Some(redirect) = outcome.clone() {
        return Ok((StatusCode::SEE_OTHER, redirect).into_response());
    }
    // A second click hangs up on the first, whose outcome must still be kept.
    let acting = tokio::spawn(async move {
        let response = next.run(Request::from_parts(parts, Body::from(body))).await;
        if response.status() == StatusCode::SEE_OTHER {
            *outcome = Some(response.headers().clone());
        }
        response
    });
    acting.await.map_err(|_| Failure::broken())
}
