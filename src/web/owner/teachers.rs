//! The owner's page for teachers: who they are, their classes, and the links that let them in.

use askama::Template;
use askama::filters::Safe;
use axum_extra::extract::Form;
use serde::Deserialize;

use crate::app::{Error, IfNameIsTaken, Person, SeenLinks, TeacherEntry};
use crate::limits;
use crate::school::{ClassId, Name, Teacher};
use crate::text::{Message, msg};
use crate::web::teacher::classes::ticks::ChangedTicks;
use crate::web::teacher::frame::{Frame, StaffPage};
use crate::web::teacher::refusals::name_from;
use crate::web::{
    Answer, Failure, Guest, Routes, Visitor, Words, go_to, link_path, page, qr, refused_form,
};

#[derive(Template)]
#[template(path = "owner/teachers.html", config = "src/web/askama.toml")]
struct TeachersPage {
    w: Words,
    frame: Frame,
    teachers: Vec<TeacherEntry>,
    invitation: Option<TeacherLink>,
    /// Blank, unless adding a teacher was refused.
    new: TeacherForm,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct TeacherForm {
    #[serde(rename = "do")]
    action: TeacherAction,
    /// The id of the teacher to change.
    teacher: String,
    /// Of the teacher to add.
    name: String,
    namesake: bool,
    /// Of the classes of a teacher who is removed.
    renew: bool,
    #[serde(rename = "class")]
    classes: Vec<ClassId>,
    #[serde(rename = "was-class")]
    classes_before: Vec<ClassId>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum TeacherAction {
    #[default]
    Add,
    Link,
    Classes,
    Revoke,
    Remove,
}

/// Only its hash is kept, so a link is shown once, as it is made.
struct TeacherLink {
    words: Message,
    url: String,
    qr: Safe<String>,
    is_shared: bool,
}

pub fn routes() -> Routes {
    Routes::new().get("/settings/teachers", show).form("/settings/teachers", save)
}

impl TeachersPage {
    fn of(visitor: &Visitor) -> Result<Self, Failure> {
        let teachers = visitor.app.teachers(&visitor.by)?;
        let frame = Frame::of(visitor, StaffPage::Settings)?;
        Ok(Self {
            w: visitor.words,
            frame,
            teachers,
            invitation: None,
            new: TeacherForm::default(),
            refusal: None,
        })
    }
}

impl TeacherLink {
    fn of(
        guest: &Guest,
        Visitor { app, by, .. }: &Visitor,
        teacher: &Teacher,
    ) -> Result<Self, Error> {
        let reach = &guest.server.reach;
        let path = link_path(&app.link(by, Person::Teacher(teacher))?);
        let elsewhere = reach.teachers_url();
        let url = elsewhere.clone().unwrap_or_else(|| reach.loopback_url()) + &path;
        let words =
            msg!("teachers-link", name = &teacher.name, days = limits::LINK_LIFE.num_days());
        Ok(Self { words, qr: qr::picture(&url), url, is_shared: elsewhere.is_some() })
    }
}

async fn show(visitor: Visitor) -> Answer {
    visitor.work(|visitor| page(&TeachersPage::of(visitor)?)).await
}

async fn save(guest: Guest, visitor: Visitor, Form(form): Form<TeacherForm>) -> Answer {
    let work = move |visitor: &Visitor| match change(visitor, &form) {
        Ok(None) => go_to("/settings/teachers#saved"),
        Ok(Some(teacher)) => {
            let invitation = Some(TeacherLink::of(&guest, visitor, &teacher)?);
            page(&TeachersPage { invitation, ..TeachersPage::of(visitor)? })
        }
        Err(why) => {
            let mut again = TeachersPage::of(visitor)?;
            if form.action == TeacherAction::Add {
                again.new = form;
            }
            refused_form(why, visitor.words, |refusal| TeachersPage { refusal, ..again })
        }
    };
    visitor.work(work).await
}

/// Gives the teacher who is to have a link, if any.
fn change(visitor: &Visitor, form: &TeacherForm) -> Result<Option<Teacher>, Error> {
    let Visitor { app, by, .. } = visitor;
    let ChangedTicks { ticked, unticked } =
        ChangedTicks::among(&app.own_classes(by)?, &form.classes_before, &form.classes);
    let teacher = || app.find_teacher(by, &name_from(&form.teacher)?);
    match form.action {
        TeacherAction::Add => {
            let classes: Vec<Name> = ticked.into_iter().map(|class| class.label).collect();
            let if_taken =
                if form.namesake { IfNameIsTaken::AddAnother } else { IfNameIsTaken::Refuse };
            let added = app.add_teacher(by, &name_from(&form.name)?, &classes, if_taken)?;
            return Ok(Some(added.teacher));
        }
        TeacherAction::Link => return teacher().map(Some),
        TeacherAction::Classes => {
            app.change_teachers_classes(by, &teacher()?, &ticked, &unticked)?
        }
        TeacherAction::Revoke => app.revoke(by, Person::Teacher(&teacher()?))?,
        TeacherAction::Remove => {
            let links = if form.renew { SeenLinks::Renew } else { SeenLinks::Keep };
            app.remove_teacher(by, &teacher()?, links)?
        }
    }
    Ok(None)
}
