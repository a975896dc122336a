//! A parent hands their phone to a child, and takes it back.

use askama::Template;
use axum::response::IntoResponse;
use axum_extra::extract::Form;
use serde::Deserialize;

use super::{ParentPage, ParentQuery};
use crate::app::{Actor, Error};
use crate::school::LearnerId;
use crate::web::{Answer, Guest, Routes, Visitor, Words, filled, go_to, page, refused_form};

#[derive(Template)]
#[template(path = "parent/gate.html", config = "src/web/askama.toml")]
struct GatePage {
    w: Words,
    asks_pin: bool,
    refusal: Option<String>,
}

#[derive(Deserialize)]
struct PhoneForm {
    learner: LearnerId,
    #[serde(default)]
    pin: String,
}

#[derive(Deserialize)]
struct PinForm {
    pin: String,
}

pub fn routes() -> Routes {
    Routes::new()
        .form("/parent/hand-over", hand_over)
        .form("/parent/take-off", take_off)
        .get("/parent/gate", gate)
        .form("/parent/gate", take_back)
}

async fn hand_over(guest: Guest, visitor: Visitor, Form(form): Form<PhoneForm>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by: Actor::Parent(_), words } = visitor else {
            return Err(Error::NotAllowed.into());
        };
        let pin = match filled(&form.pin).map(|typed| app.read_pin(typed)).transpose() {
            Ok(pin) => pin,
            Err(why) => {
                let again = ParentPage::of(&guest, visitor, &ParentQuery::default())?;
                return refused_form(why, *words, |refusal| ParentPage { refusal, ..again });
            }
        };
        let passes = app.hand_phone_to(&guest.passes, &form.learner, pin.as_ref())?;
        guest.send_on(&passes, guest.cookie_for(&passes))
    };
    visitor.work(work).await
}

async fn take_off(guest: Guest, visitor: Visitor, Form(form): Form<PhoneForm>) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        let passes = app.take_off_phone(by, &guest.passes, &form.learner)?;
        Ok((guest.cookie_for(&passes), go_to("/")).into_response())
    };
    visitor.work(work).await
}

async fn gate(guest: Guest) -> Answer {
    let work = |guest: &Guest| {
        let asks_pin = guest.server.app.phone(&guest.passes)?.asks_pin;
        page(&GatePage { w: guest.words, asks_pin, refusal: None })
    };
    guest.work(work).await
}

async fn take_back(guest: Guest, Form(PinForm { pin }): Form<PinForm>) -> Answer {
    let work = move |guest: &Guest| {
        let w = guest.words;
        match guest.server.app.take_phone_back(&guest.passes, &pin) {
            Ok(passes) => Ok((guest.cookie_for(&passes), go_to("/parent")).into_response()),
            Err(why) => refused_form(why, w, |refusal| GatePage { w, asks_pin: true, refusal }),
        }
    };
    guest.work(work).await
}
