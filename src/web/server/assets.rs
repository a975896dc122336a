//! The files in `assets/`, embedded. Their addresses hold a hash of them all, so a browser keeps
//! them for good, and scripts import each other by relative paths.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use flate2::Compression;
use flate2::write::GzEncoder;
use include_dir::{Dir, DirEntry, include_dir};
use sha2::{Digest, Sha256};

use crate::web::{Answer, Routes};

pub const PREFIX: &str = "/assets/";

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/assets");
static ASSETS: LazyLock<Assets> = LazyLock::new(Assets::gather);

struct Assets {
    edition: String,
    by_name: BTreeMap<String, Asset>,
}

struct Asset {
    media_type: &'static str,
    plain: &'static [u8],
    gzipped: Vec<u8>,
}

impl Assets {
    fn gather() -> Self {
        let mut by_name = BTreeMap::new();
        let mut entries = Vec::from_iter(FOLDER.entries());
        while let Some(entry) = entries.pop() {
            let name = entry.path().to_string_lossy().replace('\\', "/");
            match entry {
                DirEntry::Dir(folder) => entries.extend(folder.entries()),
                DirEntry::File(file) => {
                    by_name.extend(Asset::of(&name, file.contents()).map(|asset| (name, asset)));
                }
            }
        }
        let add = |hash: Sha256, (name, asset): (&String, &Asset)| {
            hash.chain_update(name).chain_update(asset.plain)
        };
        let hash = by_name.iter().fold(Sha256::new(), add).finalize();
        Self { edition: hash[..6].iter().map(|byte| format!("{byte:02x}")).collect(), by_name }
    }
}

impl Asset {
    /// `None` for a file that is not for browsers, such as a linter's settings.
    fn of(name: &str, plain: &'static [u8]) -> Option<Self> {
        let media_type = match name.rsplit_once('.')?.1 {
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "svg" => "image/svg+xml",
            "png" => "image/png",
            _ => return None,
        };
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzipped = encoder.write_all(plain).and_then(|()| encoder.finish());
        Some(Self { media_type, plain, gzipped: gzipped.expect("memory takes any write") })
    }
}

/// Compresses them now, and not during the first request.
pub fn prepare() {
    LazyLock::force(&ASSETS);
}

pub fn address(name: &str) -> String {
    debug_assert!(name.is_empty() || ASSETS.by_name.contains_key(name), "no asset {name}");
    format!("{PREFIX}{}/{name}", ASSETS.edition)
}

pub fn routes() -> Routes {
    Routes::new().get("/assets/{edition}/{*name}", asset)
}

async fn asset(Path((edition, name)): Path<(String, String)>, headers: HeaderMap) -> Answer {
    let Some(asset) = ASSETS.by_name.get(&name) else {
        return Ok(StatusCode::NOT_FOUND.into_response());
    };
    // A page that was loaded before an upgrade still asks for the edition that it knew.
    let is_current = edition == ASSETS.edition;
    let keep = if is_current { "public, max-age=31536000, immutable" } else { "no-store" };
    let about =
        [(CONTENT_TYPE, asset.media_type), (CACHE_CONTROL, keep), (VARY, "accept-encoding")];
    let accepted = headers.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    Ok(if accepted.is_some_and(|accepted| accepted.contains("gzip")) {
        (about, [(CONTENT_ENCODING, "gzip")], asset.gzipped.as_slice()).into_response()
    } else {
        (about, asset.plain).into_response()
    })
}
