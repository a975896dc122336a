//! Downloading a backup, and restoring one.

use std::io::{Seek, SeekFrom};

use askama::Template;
use axum::extract::Multipart;

use crate::app::{Actor, Error};
use crate::limits;
use crate::text::msg;
use crate::web::server::files::{large_download, spool_field, temp_file_failure, upload_failure};
use crate::web::teacher::frame::{Frame, StaffPage};
use crate::web::teacher::refusals::unfit;
use crate::web::{Answer, Failure, Guest, Routes, Visitor, Words, go_to, page, refused_form};

#[derive(Template)]
#[template(path = "owner/restore.html", config = "src/web/askama.toml")]
struct RestorePage {
    w: Words,
    frame: Frame,
    can_restore: bool,
    refusal: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/settings/backup", download)
        .get("/settings/restore", async |visitor: Visitor| {
            visitor.work(|visitor| page(&RestorePage::of(visitor)?)).await
        })
        .upload("/settings/restore", limits::STREAMED_EXPORT_BYTES, restore)
}

impl RestorePage {
    fn of(visitor: &Visitor) -> Result<Self, Failure> {
        let can_restore = visitor.app.can_restore(&visitor.by)?;
        let frame = Frame::of(visitor, StaffPage::Settings)?;
        Ok(Self { w: visitor.words, frame, can_restore, refusal: None })
    }
}

async fn download(guest: Guest, visitor: Visitor) -> Answer {
    let work = |Visitor { app, by, .. }: &Visitor| {
        let name = format!("sumdeck backup {}.zip", app.today());
        large_download(&name, "application/zip", |file| {
            app.back_up(by, file, name.as_ref())?;
            file.seek(SeekFrom::End(0)).map(drop).map_err(temp_file_failure)
        })
    };
    guest.server.reporting.run(visitor.work(work)).await
}

/// A form that is sent twice finds the folder full, and its page says so.
async fn restore(guest: Guest, visitor: Visitor, mut form: Multipart) -> Answer {
    if visitor.by != Actor::Owner {
        return Err(Error::NotAllowed.into());
    }
    let limit = limits::STREAMED_EXPORT_BYTES;
    let upload = match form.next_field().await.map_err(|error| upload_failure(error, limit))? {
        Some(field) => spool_field(field, limit).await?,
        None => None,
    };
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words } = visitor;
        if !app.can_restore(by)? {
            return go_to("/settings/restore");
        }
        let restored = match upload {
            Some((name, file)) => app.restore(by, &file, &name),
            None => Err(unfit(msg!("upload-no-file"))),
        };
        let Err(why) = restored else { return go_to("/settings#restored") };
        let form = RestorePage::of(visitor)?;
        refused_form(why, *words, |refusal| RestorePage { refusal, ..form })
    };
    guest.server.reporting.run(visitor.work(work)).await
}
