//! A grown-up gives this browser to a child, who may be new.

use axum::response::IntoResponse;
use axum_extra::extract::Form;
use serde::Deserialize;

use super::home::{HomePage, NewChildForm};
use crate::app::{self, NewLearner, NewSitting, Objection, Purpose};
use crate::limits;
use crate::school::{LearnerId, Name, Profile};
use crate::typed::lone_number;
use crate::web::server::cookies::CookieKind;
use crate::web::{Answer, Guest, Routes, Visitor, go_to, refused_form};

#[derive(Deserialize)]
struct KnownChildForm {
    learner: LearnerId,
    #[serde(default)]
    family: bool,
}

pub fn routes() -> Routes {
    Routes::new().form("/hand-over/new", to_new_child).form("/hand-over", to_known_child)
}

/// The child is then at the first puzzle of a placement, unless they are only to be added.
async fn to_new_child(guest: Guest, visitor: Visitor, Form(new): Form<NewChildForm>) -> Answer {
    let work = move |visitor: &Visitor| {
        let (child, age) = match add(visitor, &new) {
            Ok(added) => added,
            Err(why) => {
                let home = HomePage::of(&guest, visitor)?;
                return refused_form(why, visitor.words, |refusal| home.refusing(new, refusal));
            }
        };
        if new.stays_signed_in {
            return go_to("/grown-ups#added");
        }
        let purpose = Purpose::Placement { age: Some(age) };
        let language = visitor.words.language();
        let placement =
            NewSitting { purpose, count: None, seed: None, language, is_attended: true };
        visitor.app.open_sitting(&app::Actor::Learner(child.id.clone()), placement)?;
        hand_over(&guest, visitor, &child, new.family, "/play")
    };
    visitor.work(work).await
}

fn add(Visitor { app, by, .. }: &Visitor, new: &NewChildForm) -> app::Result<(Profile, i64)> {
    let name = Name::new(&new.name).map_err(Objection::Input)?;
    let age = lone_number(&new.age).ok().filter(|age| limits::AGES.contains(age));
    let age = age.ok_or(Objection::NotAnAge)?;
    let new = NewLearner { name, class: None, language: None, namesake: false };
    Ok((app.add_learner_aged(by, new, Some(age))?.profile, age))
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
    let device = family.then(|| app.family_device(by, guest.device.as_ref(), child)).transpose()?;
    let mut cookies = guest.cookie_for(&app.admit(&guest.passes, app.hand_over(by, child)?)?);
    if let Some(device) = device {
        cookies = cookies.add(guest.cookie(CookieKind::Device, device.reveal()));
    }
    Ok((cookies, go_to(to)).into_response())
}
