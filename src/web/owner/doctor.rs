//! Looking for damaged files, and mending them.

use askama::Template;

use crate::text::{Message, msg};
use crate::web::teacher::frame::{Frame, StaffPage};
use crate::web::{Answer, Guest, Routes, Visitor, Words, page};

#[derive(Template)]
#[template(path = "owner/doctor.html", config = "src/web/askama.toml")]
struct DoctorPage {
    w: Words,
    frame: Frame,
    mended: Option<Message>,
    faults: Vec<Message>,
    can_mend: bool,
    verdict: Message,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/settings/doctor", |guest, visitor| doctor(guest, visitor, false))
        .form("/settings/doctor", |guest, visitor| doctor(guest, visitor, true))
}

/// Mending a second time finds nothing to mend, so its result is shown at once.
async fn doctor(guest: Guest, visitor: Visitor, should_mend: bool) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let mut found = app.examine(by)?;
        let mut mended = None;
        let count = found.iter().filter(|finding| finding.can_be_mended()).count();
        if should_mend && count > 0 {
            let backup = app.mend(by, w.voice)?.backup;
            mended = Some(msg!("doctor-mended", count = count, path = backup.as_path()));
            found = app.examine(by)?;
        }
        let verdict = match found.len() {
            0 => msg!("doctor-well", path = app.place(), count = app.roll(by)?.learners.len()),
            count => msg!("doctor-found", count = count),
        };
        let can_mend = found.iter().any(|finding| finding.can_be_mended());
        let faults = found.into_iter().map(|finding| finding.message).collect();
        let frame = Frame::of(visitor, StaffPage::Settings)?;
        page(&DoctorPage { w: *w, frame, mended, faults, can_mend, verdict })
    };
    guest.server.reporting.run(visitor.work(work)).await
}
