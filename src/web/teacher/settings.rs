//! The settings, which lead to whatever is not about one class.

use askama::Template;
use axum_extra::extract::Form;
use serde::Deserialize;

use super::frame::{Frame, StaffPage};
use super::refusals::name_from;
use crate::app::{Candidate, Error, Leaver, Members};
use crate::school::Class;
use crate::text::{Message, msg};
use crate::web::{Answer, Failure, Routes, Visitor, Words, go_to, page, refused_form};

#[derive(Template)]
#[template(path = "teacher/settings.html", config = "src/web/askama.toml")]
struct SettingsPage {
    w: Words,
    frame: Frame,
    removed_classes: Vec<Class>,
    /// These only for the owner.
    leaver_months: Option<u32>,
    leavers: Vec<Leaver>,
    classless: Vec<Candidate>,
    can_restore: bool,
    daily_backup: Option<Message>,
    refused_pin: Option<String>,
    refusal: Option<String>,
}

#[derive(Deserialize)]
struct SettingsForm {
    #[serde(rename = "do")]
    action: SettingsAction,
    /// The id of a removed class.
    #[serde(default)]
    class: String,
    #[serde(default)]
    pin: String,
    /// Empty to keep leavers for good.
    months: Option<u32>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SettingsAction {
    Restore,
    Pin,
    NoPin,
    Leavers,
}

pub fn routes() -> Routes {
    Routes::new().get("/settings", show).form("/settings", save)
}

impl SettingsPage {
    fn of(visitor: &Visitor) -> Result<Self, Failure> {
        let Visitor { app, by, words: w } = visitor;
        let mut settings = Self {
            w: *w,
            frame: Frame::of(visitor, StaffPage::Settings)?,
            removed_classes: app.classes(by, true)?.into_iter().map(|entry| entry.class).collect(),
            classless: Vec::new(),
            leaver_months: None,
            leavers: Vec::new(),
            can_restore: false,
            daily_backup: None,
            refused_pin: None,
            refusal: None,
        };
        if settings.frame.is_owner {
            let Members { present, gone } = app.classless(by)?;
            settings.classless = [present, gone].concat();
            settings.can_restore = app.can_restore(by)?;
            settings.leaver_months = app.months_that_leavers_are_kept()?;
            settings.leavers = app.warn_of_leavers(by)?;
            settings.daily_backup = Some(match app.latest_daily_backup(by)? {
                Some((day, path)) => {
                    msg!("settings-daily-backup", day = Message::date(day), path = path.as_path())
                }
                None => msg!("settings-no-daily-backup"),
            });
        }
        Ok(settings)
    }
}

async fn show(visitor: Visitor) -> Answer {
    visitor.work(|visitor| page(&SettingsPage::of(visitor)?)).await
}

async fn save(visitor: Visitor, Form(form): Form<SettingsForm>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Err(why) = change(visitor, &form) else { return go_to("/settings#saved") };
        let mut again = SettingsPage::of(visitor)?;
        if form.action == SettingsAction::Pin {
            again.refused_pin = Some(form.pin);
        }
        refused_form(why, visitor.words, |refusal| SettingsPage { refusal, ..again })
    };
    visitor.work(work).await
}

fn change(Visitor { app, by, .. }: &Visitor, form: &SettingsForm) -> Result<(), Error> {
    match form.action {
        SettingsAction::Restore => {
            let class = app.find_removed_class(by, &name_from(&form.class)?)?;
            app.set_class_removed(by, &class, false)
        }
        SettingsAction::Pin => app.set_pin(by, Some(&app.read_pin(&form.pin)?)),
        SettingsAction::NoPin => app.set_pin(by, None),
        SettingsAction::Leavers => app.keep_leavers_for(by, form.months),
    }
}
