//! The files in `assets/`, embedded. Their addresses hold a hash of the source, so a browser keeps
//! them for good, and scripts import each other by relative paths.

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

pub const PREFIX: &str = "/assets/";

#[derive(Embed)]
#[folder = "src/web/assets"]
struct Assets;

const EDITION: &str = env!("SOURCE_HASH");

pub fn address(name: &str) -> String {
    #[cfg(development)]
    assert!(Assets::get(name).is_some(), "no asset {name}");
    address_of(name)
}

/// For what is made and not embedded.
pub fn address_of(name: &str) -> String {
    format!("{PREFIX}{EDITION}/{name}")
}

/// A page that was loaded before an upgrade still asks for the edition that it knew.
pub fn keeping(edition: &str) -> &'static str {
    if edition == EDITION { "public, max-age=31536000, immutable" } else { "no-store" }
}

pub async fn serve(Path((edition, name)): Path<(String, String)>) -> Response {
    let Some(file) = Assets::get(&name) else { return StatusCode::NOT_FOUND.into_response() };
    ([(CONTENT_TYPE, file.metadata.mimetype()), (CACHE_CONTROL, keeping(&edition))], file.data)
        .into_response()
}
