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
    let headers = [(CONTENT_TYPE, file.metadata.mimetype()), (CACHE_CONTROL, keeping(&edition))];
    match str::from_utf8(&file.data) {
        Ok(text) if name.ends_with(".js") || name.ends_with(".css") => {
            (headers, without_comments(text)).into_response()
        }
        _ => (headers, file.data.clone()).into_response(),
    }
}

/// Comments, which hold the scripts' types, would be a fifth of a child's first download. Only
/// those that begin a line are left out, and the lines keep their numbers.
fn without_comments(text: &str) -> String {
    let mut code_only = String::new();
    let mut is_in_comment = false;
    for line in text.lines().map(str::trim_start) {
        if is_in_comment || line.starts_with("/*") {
            let end = line.split_once("*/");
            is_in_comment = end.is_none();
            code_only += end.map_or("", |(_, code)| code);
        } else if !line.starts_with("//") {
            code_only += line;
        }
        code_only.push('\n');
    }
    code_only
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_that_begin_a_line_are_left_out() {
        let script = "/**\n * a\n */\n  // b\n/** c */ f(\"//\", /[*/]/);\n  * 2;\n";
        assert_eq!(without_comments(script), "\n\n\n\n f(\"//\", /[*/]/);\n* 2;\n");
    }
}
