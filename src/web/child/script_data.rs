//! What the scripts need on every page: their sentences, and the faces of the cards. It is served
//! as a script of its own, so that a browser fetches it once.

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use serde_json::json;

use crate::app::protocol::faces;
use crate::text::Language;
use crate::web::server::assets;
use crate::web::{Answer, Routes, Words};

pub fn routes() -> Routes {
    Routes::new().get("/assets/{edition}/data/{language}", serve)
}

pub fn address(w: &Words) -> String {
    assets::address_of(&format!("data/{}", w.language()))
}

async fn serve(Path((edition, language)): Path<(String, String)>) -> Answer {
    let words = Words::new(Language::from_code(&language).unwrap_or(Language::ENGLISH));
    let data = json!({"sentences": words.voice.templates("page-"), "faces": faces()});
    let headers = [
        (CONTENT_TYPE, "text/javascript; charset=utf-8"),
        (CACHE_CONTROL, assets::keeping(&edition)),
    ];
    Ok((headers, format!("window.sumdeck = {data};\n")).into_response())
}
