//! The owner's and a teacher's home.

use askama::Template;
use askama::filters::Safe;
use serde::Deserialize;

use super::frame::{Frame, StaffPage};
use crate::app::{Actor, Candidate, Leaver, PasswordState};
use crate::school::Class;
use crate::text::msg;
use crate::web::people::NameTag;
use crate::web::{Answer, Failure, Guest, Routes, Visitor, Words, page, qr};

/// With more children than this it is a school, and they are listed by class.
const FAMILY: usize = 12;

#[derive(Template)]
#[template(path = "teacher/home.html", config = "src/web/askama.toml")]
pub struct HomePage {
    w: Words,
    frame: Frame,
    is_owner: bool,
    lacks_password: bool,
    classes: Vec<Class>,
    children: Vec<NameTag>,
    /// So that ticking the family's box for them joins nobody who was apart.
    is_one_family: bool,
    sharing: Option<Sharing>,
    /// Children who have left, and are soon to be erased.
    leavers: Vec<Leaver>,
    new: NewChildForm,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewChildForm {
    pub name: String,
    pub age: String,
    /// This is the family's own device.
    pub family: bool,
    pub stays_signed_in: bool,
}

struct Sharing {
    urls: Vec<String>,
    qr: Safe<String>,
    is_plain_http: bool,
    connected: String,
}

pub fn routes() -> Routes {
    Routes::new().get("/grown-ups", home)
}

async fn home(guest: Guest, visitor: Visitor) -> Answer {
    visitor.work(move |visitor| page(&HomePage::of(&guest, visitor)?)).await
}

impl HomePage {
    pub fn of(guest: &Guest, visitor: &Visitor) -> Result<Self, Failure> {
        let Visitor { app, by, words: w } = visitor;
        let roll = app.roll(by)?;
        let is_owner = *by == Actor::Owner;
        let is_family = is_owner && roll.learners.len() <= FAMILY;
        let listed = roll.learners.iter().filter(|one| is_family || one.classes.is_empty());
        let listed =
            listed.map(|one| Candidate { learner: one.clone(), label: roll.label_in_school(one) });
        let urls = guest.server.reach.urls();
        let connected = guest.server.devices_seen();
        let sharing = urls.first().map(|url| qr::picture(url)).map(|qr| Sharing {
            is_plain_http: urls.iter().any(|url| url.starts_with("http:")),
            connected: w.say(&msg!("share-connected", count = connected)),
            urls,
            qr,
        });
        Ok(Self {
            w: *w,
            frame: Frame::of(visitor, StaffPage::Home)?,
            is_owner,
            lacks_password: app.password_state(guest.own_pass()?)? == PasswordState::Unset,
            children: listed.map(|child| NameTag::of(&child, *w)).collect(),
            is_one_family: roll.classes.is_empty()
                && roll.learners.windows(2).all(|pair| pair[0].is_family_of(&pair[1])),
            classes: roll.classes,
            sharing,
            leavers: if is_owner { app.warn_of_leavers(by)? } else { Vec::new() },
            new: NewChildForm::default(),
            refusal: None,
        })
    }

    pub fn refusing(self, new: NewChildForm, refusal: Option<String>) -> Self {
        Self { new, refusal, ..self }
    }

    fn is_first_run(&self) -> bool {
        self.is_owner && self.children.is_empty() && self.classes.is_empty()
    }
}
