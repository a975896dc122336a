//! The files that carry work between school and home.

use std::io::{BufWriter, Write};

use askama::Template;
use axum::extract::{Multipart, Path};

use super::frame::{Frame, StaffPage};
use super::refusals::unfit;
use crate::app::{Error, ImportOptions, Imported, Incoming, Selection};
use crate::limits;
use crate::report::Format;
use crate::school::roster::Namesake;
use crate::school::{ClassId, LearnerId};
use crate::text::{Message, msg};
use crate::web::server::caller::off_thread;
use crate::web::server::files::{
    large_download, spool_field, temp_file_failure, upload_failure, zip_download,
};
use crate::web::{Answer, Failure, Guest, Routes, Visitor, Words, page, refused_form};

#[derive(Template)]
#[template(path = "teacher/import.html", config = "src/web/askama.toml")]
struct ImportPage {
    w: Words,
    frame: Frame,
    options: ImportOptions,
    imported: Option<Imported>,
    namesakes: Vec<NamesakePair>,
    refusal: Option<String>,
}

/// A child who was here, and one who has come in with the same name.
struct NamesakePair {
    old: LearnerId,
    new: LearnerId,
    both: Message,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/classes/{class}/export", export_class)
        .get("/classes/{class}/each/export", export_each)
        .get("/children/{learner}/export", export_child)
        .get("/settings/import", async |visitor: Visitor| {
            visitor.work(|visitor| page(&ImportPage::of(visitor)?)).await
        })
        .upload("/settings/import", limits::STREAMED_EXPORT_BYTES, import)
}

fn export(Visitor { app, by, .. }: &Visitor, stem: &str, selection: Selection<'_>) -> Answer {
    let name = format!("{stem} {}.json", app.today());
    large_download(&name, "application/json", |file| {
        let mut file = BufWriter::new(file);
        app.export(by, selection, &mut file, name.as_ref())?;
        file.flush().map_err(temp_file_failure)
    })
}

async fn export_class(guest: Guest, visitor: Visitor, Path(id): Path<ClassId>) -> Answer {
    let work = move |visitor: &Visitor| {
        let class = visitor.app.class(&visitor.by, &id)?;
        export(visitor, &format!("sumdeck {}", class.name), Selection::Class(&class))
    };
    guest.server.reporting.run(visitor.work(work)).await
}

async fn export_child(guest: Guest, visitor: Visitor, Path(id): Path<LearnerId>) -> Answer {
    let work = move |visitor: &Visitor| {
        let child = visitor.app.learner(&visitor.by, &id)?;
        export(visitor, &format!("sumdeck {}", child.label()), Selection::Learner(&child))
    };
    guest.server.reporting.run(visitor.work(work)).await
}

async fn export_each(guest: Guest, visitor: Visitor, Path(id): Path<ClassId>) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let class = app.class(by, &id)?;
        let exports = app.export_each(by, Some(&class))?;
        let stem = format!("sumdeck {}", class.name);
        let labels = exports.children.iter().map(|child| words.say(&child.label)).collect();
        zip_download(&stem, Format::Json, labels, |at, file| {
            Ok(exports.write(at, file, stem.as_ref()).map(drop)?)
        })
    };
    guest.server.reporting.run(visitor.work(work)).await
}

impl ImportPage {
    fn of(visitor: &Visitor) -> Result<Self, Failure> {
        let w = visitor.words;
        let frame = Frame::of(visitor, StaffPage::Settings)?;
        let options = ImportOptions::default();
        Ok(Self { w, frame, options, imported: None, namesakes: Vec::new(), refusal: None })
    }

    /// They name paths, so only the owner is told which.
    fn troubles(&self, imported: &Imported) -> Option<Message> {
        if imported.troubles.is_empty() {
            return None;
        }
        let mut parts = vec![msg!("import-incomplete", count = imported.troubles.len())];
        if self.frame.is_owner {
            parts.extend(imported.troubles.iter().cloned());
        }
        Some(Message::joined(parts))
    }
}

async fn receive(mut form: Multipart) -> Result<(Vec<Incoming>, ImportOptions), Failure> {
    let mut files = Vec::new();
    let mut options = ImportOptions::default();
    let failed = |error| upload_failure(error, limits::STREAMED_EXPORT_BYTES);
    while let Some(field) = form.next_field().await.map_err(failed)? {
        options.erased_too |= field.name() == Some("erased-too");
        options.changes_too |= field.name() == Some("changes-too");
        if field.name() == Some("namesakes") {
            options.namesakes = field.text().await.map_err(failed)?.parse().ok();
            continue;
        }
        let Some((name, copy)) = spool_field(field, limits::STREAMED_EXPORT_BYTES).await? else {
            continue;
        };
        if files.len() == limits::UPLOADED_FILES {
            return Err(msg!("import-too-many-files", limit = limits::UPLOADED_FILES).into());
        }
        files.push(off_thread(|| Ok(Incoming::copied(name, copy).map_err(Error::from)?)).await?);
    }
    Ok((files, options))
}

/// Importing twice changes nothing, so the result is shown at once.
async fn import(guest: Guest, visitor: Visitor, form: Multipart) -> Answer {
    visitor.by.staff()?;
    let (files, options) = receive(form).await?;
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words } = visitor;
        let imported = if files.is_empty() {
            Err(unfit(msg!("upload-no-file")))
        } else {
            app.check_import(by, files).and_then(|files| app.import(by, &files, options))
        };
        let form = ImportPage { options, ..ImportPage::of(visitor)? };
        let imported = match imported {
            Ok(imported) => imported,
            Err(why) => return refused_form(why, *words, |refusal| ImportPage { refusal, ..form }),
        };
        let roll = app.roll(by)?;
        let namesakes = imported.namesakes.iter().filter_map(|(old, new)| {
            let old = roll.by_id(old)?;
            let new = roll.by_id(new)?;
            let both = msg!("import-namesakes", old = roll.in_full(old), new = roll.in_full(new));
            Some(NamesakePair { old: old.id.clone(), new: new.id.clone(), both })
        });
        page(&ImportPage { namesakes: namesakes.collect(), imported: Some(imported), ..form })
    };
    guest.server.reporting.run(visitor.work(work)).await
}
