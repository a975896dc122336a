//! A grown-up tries a lesson at the child's own table. Nothing is recorded.

use axum::extract::Path;
use axum::http::{HeaderMap, Uri, header};

use crate::web::child::trial_page;
use crate::web::{Answer, Routes, Visitor};

pub fn routes() -> Routes {
    Routes::new().get("/try/{lesson}", show)
}

async fn show(visitor: Visitor, headers: HeaderMap, Path(id): Path<String>) -> Answer {
    let work = move |visitor: &Visitor| {
        let found = visitor.app.lesson_to_try(&visitor.by, &id)?;
        trial_page(visitor.words, found.lesson(), came_from(&headers))
    };
    visitor.work(work).await
}

/// Only a path of this server's is ever given.
fn came_from(headers: &HeaderMap) -> String {
    let referer =
        headers.get(header::REFERER).and_then(|value| Uri::try_from(value.as_bytes()).ok());
    let path = referer.and_then(|uri| Some(uri.path_and_query()?.to_string()));
    let is_grown_ups = |path: &String| {
        ["/classes/", "/children/", "/lesson"].iter().any(|start| path.starts_with(start))
    };
    path.filter(is_grown_ups).unwrap_or_else(|| "/lessons".to_owned())
}
