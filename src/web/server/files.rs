//! Files that come from a page, and files that go to one.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;

use axum::body::Body;
use axum::extract::Multipart;
use axum::extract::multipart::{Field, MultipartError};
use axum::http::StatusCode;
use axum::http::header::{
    CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_SECURITY_POLICY, CONTENT_TYPE, SET_COOKIE,
};
use axum::response::{Html, IntoResponse};
use serde::de::DeserializeOwned;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::caller::off_thread;
use crate::app::{Error, Upload};
use crate::files::FileError;
use crate::report::{FileNames, Format};
use crate::text::msg;
use crate::web::{Answer, Failure, Visitor, Words};

/// A report or a worksheet has its style inside it.
const PAPER_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A page stays as it is when a download begins, so this tells it to put its progress bar away.
const READY: &str = "sumdeck-ready=1; Path=/; Max-Age=3; SameSite=Lax";
const CHUNK_BYTES: u64 = 256 * 1024;

/// A form with files in it.
pub struct Parcel<F> {
    pub fields: F,
    pub files: Vec<Upload>,
}

impl<F: DeserializeOwned> Parcel<F> {
    /// Nothing is read from someone who may send no file at all. `limit` is the route's own.
    pub async fn read(visitor: &Visitor, mut form: Multipart, limit: u64) -> Result<Self, Failure> {
        visitor.by.staff()?;
        let mut texts = Vec::new();
        let mut files = Vec::new();
        let failed = |error| upload_failure(error, limit);
        while let Some(field) = form.next_field().await.map_err(failed)? {
            let key = field.name().unwrap_or_default().to_owned();
            match field.file_name().map(str::to_owned) {
                // A browser sends this when no file was chosen.
                Some(name) if name.is_empty() => {}
                Some(name) => {
                    let bytes = field.bytes().await.map_err(failed)?.into();
                    files.push(Upload { name: name.into(), bytes });
                }
                None => texts.push((key, field.text().await.map_err(failed)?)),
            }
        }
        // axum has no typed multipart form, so the texts are read as those of any other form are.
        let encoded = serde_html_form::to_string(texts).map_err(|_| Failure::broken())?;
        let fields = serde_html_form::from_str(&encoded);
        Ok(Self { fields: fields.map_err(|_| Failure::of_status(StatusCode::BAD_REQUEST))?, files })
    }
}

/// A file of a form, with its name. It goes to the disk as it comes, since it may not fit in memory.
pub async fn spool_field(
    mut field: Field<'_>,
    limit: u64,
) -> Result<Option<(PathBuf, File)>, Failure> {
    let Some(name) = field.file_name().filter(|name| !name.is_empty()).map(PathBuf::from) else {
        return Ok(None);
    };
    let mut copy = off_thread(|| tempfile::tempfile().map_err(temp_file_failure)).await?;
    while let Some(chunk) = field.chunk().await.map_err(|error| upload_failure(error, limit))? {
        copy = off_thread(move || copy.write_all(&chunk).map(|()| copy).map_err(temp_file_failure))
            .await?;
    }
    copy.rewind().map_err(temp_file_failure)?;
    Ok(Some((name, copy)))
}

pub fn upload_failure(error: MultipartError, limit: u64) -> Failure {
    match error.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            Failure::new(status, "too-big", msg!("upload-too-big", limit = limit >> 20))
        }
        _ => Failure::of_status(StatusCode::BAD_REQUEST),
    }
}

/// A page that stands by itself, to be printed. Like any other, it goes when its reader signs out.
pub fn paper(words: Words, html: &str) -> Answer {
    let root = format!(r#"<html data-reader="{}""#, words.reader.unwrap_or_default());
    // It comes before the paper's own policy, which forbids any script after it.
    let head = format!(r#"<head><script src="{}"></script>"#, words.asset("page/visit.js"));
    page_with_own_style(html.replacen("<html", &root, 1).replacen("<head>", &head, 1))
}

pub fn page_with_own_style(html: String) -> Answer {
    Ok(([(CONTENT_SECURITY_POLICY, PAPER_POLICY)], Html(html)).into_response())
}

/// A file for the browser to save. It makes the name safe for its own system.
pub fn download(name: &str, media_type: &str, content: impl IntoResponse) -> Answer {
    let disposition = format!("attachment; filename*=UTF-8''{}", url_encoded(name));
    let headers =
        [(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, &disposition), (SET_COOKIE, READY)];
    Ok((headers, content).into_response())
}

/// Any text, as one piece of an address.
pub fn url_encoded(text: &str) -> String {
    let Ok(escaped) = askama::filters::urlencode_strict(text);
    escaped.to_string()
}

/// A download that may be too large to hold. It is written whole first, so that a failure is told
/// as one, and not saved as half a file.
pub fn large_download(
    name: &str,
    media_type: &str,
    fill: impl FnOnce(&mut File) -> Result<(), Failure>,
) -> Answer {
    let mut file = tempfile::tempfile().map_err(temp_file_failure)?;
    fill(&mut file)?;
    let length = file
        .stream_position()
        .and_then(|end| file.rewind().map(|()| end))
        .map_err(temp_file_failure)?;
    let chunks = futures_util::stream::try_unfold(file, |file| async {
        let read = tokio::task::spawn_blocking(move || {
            let mut chunk = Vec::new();
            let count = (&file).take(CHUNK_BYTES).read_to_end(&mut chunk)?;
            io::Result::Ok((count > 0).then_some((chunk, file)))
        });
        read.await?
    });
    download(name, media_type, ([(CONTENT_LENGTH, length)], Body::from_stream(chunks)))
}

/// A file for each label, which `fill` is given the place of.
pub fn zip_download(
    stem: &str,
    format: Format,
    labels: Vec<String>,
    fill: impl Fn(usize, &mut dyn Write) -> Result<(), Failure>,
) -> Answer {
    large_download(&format!("{stem}.zip"), "application/zip", |file| {
        let mut zip = ZipWriter::new(file);
        let mut names = FileNames::default();
        for (at, label) in labels.iter().enumerate() {
            let started = zip.start_file(names.next(label, format), SimpleFileOptions::default());
            started.map_err(|error| temp_file_failure(error.into()))?;
            fill(at, &mut zip)?;
        }
        zip.finish().map(drop).map_err(|error| temp_file_failure(error.into()))
    })
}

pub fn temp_file_failure(error: io::Error) -> Failure {
    Error::Disk(FileError::writing(&std::env::temp_dir(), &error)).into()
}
