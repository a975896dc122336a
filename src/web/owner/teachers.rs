//! The owner's page for teachers: who they are, their classes, and the links that let them in.

use askama::Template;
use askama::filters::Safe;
use axum::Form;

use crate::app::{Error, IfNameIsTaken, Person, TeacherEntry};
use crate::limits;
use crate::school::{Class, Name, Teacher};
use crate::text::{Message, msg};
use crate::web::teacher::frame::{Frame, Place};
use crate::web::teacher::refusals::{name_from, unfit};
use crate::web::{
    Answer, Failure, Fields, Guest, Routes, Visitor, Words, go_to, link_path, page, qr,
    refused_form,
};

#[derive(Template)]
#[template(path = "owner/teachers.html", config = "src/web/askama.toml")]
struct TeachersPage {
    w: Words,
    frame: Frame,
    teachers: Vec<TeacherEntry>,
    invitation: Option<Invitation>,
    sent: Fields,
    refusal: Option<String>,
}

/// Only its hash is kept, so a link is shown once, as it is made.
struct Invitation {
    words: Message,
    url: String,
    qr: Safe<String>,
    is_shared: bool,
}

pub fn routes() -> Routes {
    Routes::new().get("/settings/teachers", show).form("/settings/teachers", hear)
}

impl TeachersPage {
    fn of(visitor: &Visitor, sent: Fields) -> Result<Self, Failure> {
        let teachers = visitor.app.teachers(&visitor.by)?;
        let frame = Frame::of(visitor, Place::Settings)?;
        Ok(Self { w: visitor.words, frame, teachers, invitation: None, sent, refusal: None })
    }
}

impl Invitation {
    fn of(
        guest: &Guest,
        Visitor { app, by, .. }: &Visitor,
        teacher: &Teacher,
    ) -> Result<Self, Error> {
        let reach = &guest.server.reach;
        let path = link_path(&app.link(by, Person::Teacher(teacher))?);
        let shared = reach.urls().into_iter().next();
        let url = shared.clone().unwrap_or_else(|| reach.loopback_url()) + &path;
        let words =
            msg!("teachers-link", name = &teacher.name, days = limits::LINK_LIFE.num_days());
        Ok(Self { words, qr: qr::picture(&url), url, is_shared: shared.is_some() })
    }
}

async fn show(visitor: Visitor) -> Answer {
    visitor.work(|visitor| page(&TeachersPage::of(visitor, Fields::default())?)).await
}

async fn hear(guest: Guest, visitor: Visitor, Form(sent): Form<Fields>) -> Answer {
    let work = move |visitor: &Visitor| match change(visitor, &sent) {
        Ok(None) => go_to("/settings/teachers#saved"),
        Ok(Some(teacher)) => {
            let invitation = Some(Invitation::of(&guest, visitor, &teacher)?);
            page(&TeachersPage { invitation, ..TeachersPage::of(visitor, Fields::default())? })
        }
        Err(why) => {
            let form = TeachersPage::of(visitor, sent)?;
            refused_form(why, visitor.words, |refusal| TeachersPage { refusal, ..form })
        }
    };
    visitor.work(work).await
}

/// Gives the teacher who is to have a link, if any.
fn change(Visitor { app, by, .. }: &Visitor, sent: &Fields) -> Result<Option<Teacher>, Error> {
    let classes = app.own_classes(by)?;
    let with_tick = |tick| -> Vec<Class> {
        classes
            .iter()
            .filter(|class| sent.changed_tick("class", class.id()) == Some(tick))
            .cloned()
            .collect()
    };
    if sent.has("do", "add") {
        let classes: Vec<Name> = with_tick(true).into_iter().map(|class| class.label).collect();
        let is_another = sent.has("namesake", "on");
        let if_taken = if is_another { IfNameIsTaken::AddAnother } else { IfNameIsTaken::Refuse };
        return Ok(Some(
            app.add_teacher(by, &name_from(sent.get("name"))?, &classes, if_taken)?.teacher,
        ));
    }
    let teacher = app.find_teacher(by, &name_from(sent.get("teacher"))?)?;
    match sent.get("do") {
        "link" => return Ok(Some(teacher)),
        "classes" => {
            app.change_teachers_classes(by, &teacher, &with_tick(true), &with_tick(false))?
        }
        "revoke" => app.revoke(by, Person::Teacher(&teacher))?,
        "remove" => app.remove_teacher(by, &teacher)?,
        _ => return Err(unfit(msg!("web-unreadable"))),
    }
    Ok(None)
}
