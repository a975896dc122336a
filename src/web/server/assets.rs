//! The files in `assets/`, embedded. Their addresses hold a hash of them all, so a browser keeps
//! them for good, and scripts import each other by relative paths.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

pub const PREFIX: &str = "/assets/";

#[derive(Embed)]
#[folder = "src/web/assets"]
struct Assets;

static EDITION: LazyLock<String> = LazyLock::new(|| {
    let mut hash = Sha256::new();
    for file in Assets::iter().filter_map(|name| Assets::get(&name)) {
        hash.update(file.metadata.sha256_hash());
    }
    hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
});

pub fn address(name: &str) -> String {
    debug_assert!(Assets::get(name).is_some(), "no asset {name}");
    format!("{PREFIX}{}/{name}", *EDITION)
}

pub async fn serve(Path((edition, name)): Path<(String, String)>) -> Response {
    let Some(file) = Assets::get(&name) else { return StatusCode::NOT_FOUND.into_response() };
    // A page that was loaded before an upgrade still asks for the edition that it knew.
    let keep = if edition == *EDITION { "public, max-age=31536000, immutable" } else { "no-store" };
    ([(CONTENT_TYPE, file.metadata.mimetype()), (CACHE_CONTROL, keep)], file.data).into_response()
}
