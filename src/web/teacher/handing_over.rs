//! A grown-up gives this browser to a child, who may be new.

use axum::response::IntoResponse;
use axum_extra::extract::{CookieJar, Form};
use serde::Deserialize;

use super::home::{HomePage, NewChildForm};
use crate::app::{self, Error, NewLearner, NewSitting, Objection, Purpose};
use crate::limits;
use crate::school::{LearnerId, Name, Profile};
use crate::typed::lone_number;
use crate::web::server::cookies::Slot;
use crate::web::{Answer, Guest, Routes, Visitor, go_to, refused_form};

#[derive(Deserialize)]
struct KnownChildForm {
    learner: LearnerId,
    #[serde(default)]
    family: bool,
}

pub fn routes() -> Routes {
    Routes::new().post("/hand-over/new", to_new_child).post("/hand-over", to_known_child)
}

/// The child is then at the first puzzle of a placement.
async fn to_new_child(guest: Guest, visitor: Visitor, Form(new): Form<NewChildForm>) -> Answer {
    let work = move |visitor: &Visitor| {
        let (child, age) = match add(visitor, &new) {
            Ok(added) => added,
            Err(why) => {
                let home = HomePage::of(&guest, visitor)?;
                return refused_form(why, visitor.words, |refusal| home.refusing(new, refusal));
            }
        };
        let purpose = Purpose::Placement { age: Some(age) };
        let language = visitor.words.language();
        let placement =
            NewSitting { purpose, count: None, seed: None, language, is_attended: true };
        visitor.app.open_sitting(&app::Actor::Learner(child.id.clone()), placement)?;
        hand_over(&guest, visitor, &child, new.family, "/play")
    };
    visitor.work(work).await
}

/// A form that is sent twice finds the child whom it made the first time.
fn add(Visitor { app, by, .. }: &Visitor, new: &NewChildForm) -> app::Result<(Profile, i64)> {
    let name = Name::new(&new.name).map_err(Objection::Input)?;
    let age = lone_number(&new.age).ok().filter(|age| limits::AGES.contains(age));
    let age = age.ok_or(Objection::NotAnAge)?;
    match app.add_learner_aged(
        by,
        NewLearner { name, class: None, language: None, namesake: false },
        Some(age),
    ) {
        Err(Error::Refused(Objection::NameTaken(other))) if is_unused(app, by, &other.learner) => {
            Ok((other.learner, age))
        }
        added => Ok((added?.profile, age)),
    }
}

fn is_unused(app: &app::App, by: &app::Actor, child: &Profile) -> bool {
    let has_no_work = || app.overview(by, child).is_ok_and(|so_far| so_far.progress.attempts == 0);
    !child.removed && child.classes.is_empty() && has_no_work()
}

async fn to_known_child(
    guest: Guest,
    visitor: Visitor,
    Form(form): Form<KnownChildForm>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let child = visitor.app.learner(&visitor.by, &form.learner)?;
        hand_over(&guest, visitor, &child, form.family, "/home")
    };
    visitor.work(work).await
}

fn hand_over(guest: &Guest, visitor: &Visitor, child: &Profile, family: bool, to: &str) -> Answer {
    let Visitor { app, by, .. } = visitor;
    let mut cookies = CookieJar::new();
    if family {
        let device = app.family_device(by, guest.device.as_ref(), child)?;
        cookies = cookies.add(guest.cookie(Slot::Device, Some(&device)));
    }
    let pass = app.hand_over(by, guest.own_pass()?, child)?;
    Ok((cookies.add(guest.cookie(Slot::Person, Some(&pass))), go_to(to)).into_response())
}
