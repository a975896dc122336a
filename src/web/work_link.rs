//! The link to one piece of work, which a teacher pastes wherever the class looks for homework.

use askama::Template;
use axum::extract::Path;
use axum::response::IntoResponse;
use axum_extra::extract::CookieJar;

use super::server::cookies::CookieKind;
use super::server::files::url_encoded;
use super::{Answer, Guest, Routes, Visitor, Words, go_to, page};
use crate::app::{Actor, WorkLeft};
use crate::school::{Assignee, AssignmentId};
use crate::text::{Message, msg};

#[derive(Template)]
#[template(path = "child/no-work.html", config = "src/web/askama.toml")]
struct NoWorkPage {
    w: Words,
    why: Message,
    not_me: Message,
    /// To come back to, as someone else.
    path: String,
}

pub fn routes() -> Routes {
    Routes::new().get("/work/{assignment}", follow).post("/work/{assignment}", follow_as_another)
}

pub fn path(id: &AssignmentId) -> String {
    format!("/work/{id}")
}

async fn follow(guest: Guest, visitor: Visitor, Path(id): Path<AssignmentId>) -> Answer {
    let work = move |visitor: &Visitor| match &visitor.by {
        Actor::Learner(_) => for_child(visitor, &id),
        // It waits for the child to whom they hand over.
        Actor::Parent(_) => {
            let cookies = CookieJar::new().add(guest.cookie(CookieKind::Destination, path(&id)));
            Ok((cookies, go_to("/parent")).into_response())
        }
        by => match visitor.app.find_assignment(by, id.as_str())?.to {
            Assignee::Class(class) => go_to(&format!("/classes/{class}/work/{id}")),
            Assignee::Learner(child) => go_to(&format!("/children/{child}/work/{id}")),
        },
    };
    visitor.work(work).await
}

fn for_child(Visitor { app, by, words }: &Visitor, id: &AssignmentId) -> Answer {
    let child = app.learner(by, by.learner()?)?;
    let name = &child.name;
    let why = match app.work_left(by, &child, id)? {
        WorkLeft::Lesson(lesson) => {
            return go_to(&format!("/play?lesson={}", url_encoded(lesson.as_str())));
        }
        WorkLeft::Check(kind) => return go_to(&format!("/play?check={kind}")),
        WorkLeft::Nothing => msg!("work-link-done", name = name),
        WorkLeft::NotBefore(day) => msg!("work-link-not-yet", day = Message::day(day)),
        WorkLeft::NotTheirs => msg!("work-link-not-yours", name = name),
    };
    page(&NoWorkPage { w: *words, why, not_me: msg!("child-not-me", name = name), path: path(id) })
}

/// A brother or sister was the last to use this device.
async fn follow_as_another(guest: Guest, Path(id): Path<AssignmentId>) -> Answer {
    let work = move |guest: &Guest| {
        let cookies = guest.cookie_for(&guest.server.app.leave(&guest.passes)?);
        Ok((cookies, go_to(&path(&id))).into_response())
    };
    guest.work(work).await
}
