//! Why a request was not met. Every cause that can be foreseen has a 4xx status, so that it is
//! never taken for a proxy's own error.

use askama::Template;
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::app::{Barred, Error, Missing, Objection};
use crate::limits;
use crate::text::{Message, msg};
use crate::web::{Words, page};

/// It travels as data in its response, until the guard puts it into the caller's language.
#[derive(Clone, Debug)]
pub struct Failure {
    pub status: StatusCode,
    pub code: &'static str,
    pub message: Message,
    /// What is wrong in the data folder. It names paths, so only the owner is told.
    pub detail: Option<Message>,
}

#[derive(Template)]
#[template(path = "failure.html", config = "src/web/askama.toml")]
struct FailurePage {
    w: Words,
    message: String,
    is_signed_in: bool,
}

impl Failure {
    pub fn new(status: StatusCode, code: &'static str, message: Message) -> Self {
        Self { status, code, message, detail: None }
    }

    pub fn signed_out() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "signed-out", msg!("web-signed-out"))
    }

    /// A fault in sumdeck itself.
    pub fn broken() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "broken", msg!("web-broken"))
    }

    /// For a refusal of which only the status is known, such as one of axum's.
    pub fn of_status(status: StatusCode) -> Self {
        let (code, message) = match status {
            StatusCode::NOT_FOUND => ("not-found", msg!("web-no-such-page")),
            StatusCode::METHOD_NOT_ALLOWED => ("wrong-method", msg!("web-no-such-page")),
            StatusCode::PAYLOAD_TOO_LARGE => {
                ("too-big", msg!("web-too-big", limit = limits::BODY_BYTES / 1024))
            }
            StatusCode::UNSUPPORTED_MEDIA_TYPE => ("not-json", msg!("web-not-json")),
            _ if status.is_server_error() => return Self::broken(),
            _ => return Self::new(StatusCode::BAD_REQUEST, "unreadable", msg!("web-unreadable")),
        };
        Self::new(status, code, message)
    }

    pub fn as_json(&self, w: Words) -> Response {
        let body = json!({"code": self.code, "message": w.say(&self.message)});
        (self.status, Json(body)).into_response()
    }

    pub fn as_page(&self, w: Words, is_signed_in: bool) -> Response {
        (self.status, page(&FailurePage { w, message: w.say(&self.message), is_signed_in }))
            .into_response()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let hidden = |code, message| Self {
            detail: Some(error.message()),
            ..Self::new(StatusCode::FAILED_DEPENDENCY, code, message)
        };
        let (status, code) = match &error {
            Error::Damaged(_) => return hidden("damaged", msg!("web-damaged")),
            Error::Disk(_) => return hidden("cannot-save", msg!("web-cannot-save")),
            Error::NotFound(Missing::Sitting(_)) => (StatusCode::NOT_FOUND, "no-sitting"),
            Error::NotFound(Missing::Game(_)) => (StatusCode::NOT_FOUND, "no-game"),
            Error::Refused(Objection::GamesOff(_)) => (StatusCode::FORBIDDEN, "games-off"),
            Error::NotFound(_) => (StatusCode::NOT_FOUND, error.code()),
            Error::Ambiguous(_) | Error::Refused(_) => (StatusCode::BAD_REQUEST, error.code()),
            Error::Barred(Barred::Locked { .. }) | Error::Busy => {
                (StatusCode::TOO_MANY_REQUESTS, error.code())
            }
            Error::NotAllowed | Error::Barred(_) => (StatusCode::FORBIDDEN, error.code()),
            Error::StaleStep | Error::GameOver => (StatusCode::CONFLICT, error.code()),
        };
        Self::new(status, code, error.message())
    }
}

/// Typed input that its reader cannot take, such as a name.
impl From<Message> for Failure {
    fn from(why: Message) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "refused", why)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}
