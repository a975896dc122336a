//! What lets the pages be added to a home screen, and be opened there with no connection.

use askama::Template;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde_json::json;

use super::server::assets;
use super::server::files::page_with_own_style;
use super::{Answer, Failure, Guest, Routes, Words};

const WORKER: &str = include_str!("assets/home_screen/service-worker.js");
const PAPER_COLOUR: &str = "#fbf6ea";

/// It has to stand by itself, since nothing else can be fetched.
#[derive(Template)]
#[template(path = "offline.html", config = "src/web/askama.toml")]
struct OfflinePage {
    w: Words,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/manifest.webmanifest", manifest)
        .get("/service-worker.js", worker)
        .get("/offline", offline)
}

async fn manifest() -> impl IntoResponse {
    let icon = |side: u32, purpose| {
        json!({
            "src": assets::address(&format!("home_screen/icon-{side}.png")),
            "sizes": format!("{side}x{side}"),
            "type": "image/png",
            "purpose": purpose,
        })
    };
    let manifest = json!({
        "id": "/",
        "name": "sumdeck",
        "short_name": "sumdeck",
        // No link is put here, since a browser may send this file to its maker.
        "start_url": "/",
        // A standalone page on an older iPhone has cookies of its own, and would open signed out.
        "display": "minimal-ui",
        "background_color": PAPER_COLOUR,
        "theme_color": PAPER_COLOUR,
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    ([(CONTENT_TYPE, "application/manifest+json")], manifest.to_string())
}

/// A browser installs it again when it changes, as it does with each edition.
async fn worker() -> impl IntoResponse {
    ([(CONTENT_TYPE, "text/javascript")], format!("{WORKER}// {}\n", assets::address_of("")))
}

async fn offline(guest: Guest) -> Answer {
    page_with_own_style(OfflinePage { w: guest.words }.render().map_err(|_| Failure::broken())?)
}
