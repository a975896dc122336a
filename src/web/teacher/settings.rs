//! The settings, which lead to whatever is not about one class, and the doctor.

use askama::Template;
use axum::Form;

use super::frame::{Frame, Place};
use super::refusals::{name_from, unfit};
use crate::app::{Actor, Candidate, Error, Members};
use crate::school::Class;
use crate::text::{Message, msg};
use crate::web::{
    Answer, Failure, Fields, Guest, Routes, Visitor, Words, go_to, page, refused_form,
};

#[derive(Template)]
#[template(path = "teacher/settings.html", config = "src/web/askama.toml")]
struct SettingsPage {
    w: Words,
    frame: Frame,
    removed_classes: Vec<Class>,
    /// These three only for the owner.
    classless: Vec<Candidate>,
    can_restore: bool,
    daily_backup: Option<Message>,
    sent: Fields,
    refusal: Option<String>,
}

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
        .get("/settings", show)
        .form("/settings", hear)
        .get("/settings/doctor", |guest, visitor| doctor(guest, visitor, false))
        .post("/settings/doctor", |guest, visitor| doctor(guest, visitor, true))
}

impl SettingsPage {
    fn of(visitor: &Visitor, sent: Fields) -> Result<Self, Failure> {
        let Visitor { app, by, words: w } = visitor;
        let frame = Frame::of(visitor, Place::Settings)?;
        let classless = (*by == Actor::Owner).then(|| app.classless(by)).transpose()?;
        let classless = classless.map(|Members { present, gone }| [present, gone].concat());
        let removed_classes = app.classes(by, true)?.into_iter().map(|entry| entry.class).collect();
        let classless = classless.unwrap_or_default();
        let mut can_restore = false;
        let mut daily_backup = None;
        if *by == Actor::Owner {
            can_restore = app.can_restore(by)?;
            daily_backup = Some(match app.latest_daily_backup(by)? {
                Some((day, path)) => {
                    msg!("settings-daily-backup", day = Message::date(day), path = path.as_path())
                }
                None => msg!("settings-no-daily-backup"),
            });
        }
        Ok(Self {
            w: *w,
            frame,
            removed_classes,
            classless,
            can_restore,
            daily_backup,
            sent,
            refusal: None,
        })
    }
}

async fn show(visitor: Visitor) -> Answer {
    visitor.work(|visitor| page(&SettingsPage::of(visitor, Fields::default())?)).await
}

async fn hear(visitor: Visitor, Form(sent): Form<Fields>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Err(why) = change(visitor, &sent) else { return go_to("/settings#saved") };
        let form = SettingsPage::of(visitor, sent)?;
        refused_form(why, visitor.words, |refusal| SettingsPage { refusal, ..form })
    };
    visitor.work(work).await
}

fn change(Visitor { app, by, .. }: &Visitor, sent: &Fields) -> Result<(), Error> {
    match sent.get("do") {
        "restore" => app.set_class_removed(
            by,
            &app.find_removed_class(by, &name_from(sent.get("class"))?)?,
            false,
        ),
        "pin" => app.set_pin(by, Some(&app.read_pin(sent.get("pin"))?)),
        "no-pin" => app.set_pin(by, None),
        _ => Err(unfit(msg!("web-unreadable"))),
    }
}

/// Mending a second time finds nothing to mend, so its result is shown at once.
async fn doctor(guest: Guest, visitor: Visitor, should_mend: bool) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let mut found = app.examine(by)?;
        let mut mended = None;
        let count = found.iter().filter(|finding| finding.can_be_mended()).count();
        if should_mend && count > 0 {
            let backup = app.mend(by, w.0)?.backup;
            mended = Some(msg!("doctor-mended", count = count, path = backup.as_path()));
            found = app.examine(by)?;
        }
        let verdict = match found.len() {
            0 => msg!("doctor-well", path = app.place(), count = app.roll(by)?.learners.len()),
            count => msg!("doctor-found", count = count),
        };
        let can_mend = found.iter().any(|finding| finding.can_be_mended());
        let faults = found.into_iter().map(|finding| finding.message).collect();
        let frame = Frame::of(visitor, Place::Settings)?;
        page(&DoctorPage { w: *w, frame, mended, faults, can_mend, verdict })
    };
    guest.server.reporting.run(visitor.work(work)).await
}
