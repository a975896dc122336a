//! A child's way in: the class code, their name, their pictures.

use askama::Template;
use axum::extract::Path;
use axum_extra::extract::Form;
use serde::Deserialize;

use super::{let_device_in, let_in, without_last_child};
use crate::app::{Device, Error, PICTURES, Role};
use crate::school::{LearnerId, Name};
use crate::web::people::NameTag;
use crate::web::{Answer, Failure, Guest, Routes, Words, go_to, home_of, page, refused_form};

#[derive(Template)]
#[template(path = "sign_in/code.html", config = "src/web/askama.toml")]
struct CodePage {
    w: Words,
    typed: String,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "sign_in/names.html", config = "src/web/askama.toml")]
struct NamesPage {
    w: Words,
    class: Option<Name>,
    children: Vec<NameTag>,
    /// Whether a parent has handed this device over.
    is_a_parents: bool,
}

#[derive(Template)]
#[template(path = "sign_in/pictures.html", config = "src/web/askama.toml")]
struct PicturesPage {
    w: Words,
    child: NameTag,
    pictures: Vec<u8>,
    refusal: Option<String>,
}

#[derive(Deserialize)]
struct CodeForm {
    code: String,
}

#[derive(Deserialize)]
struct PicturesForm {
    /// Their numbers, with spaces between.
    #[serde(default)]
    pictures: String,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/", front_door)
        .get("/code", async |guest: Guest| ask_code(guest.words))
        .form("/code", |guest, Form(sent): Form<CodeForm>| enter(guest, sent.code))
        .get("/join/{code}", |guest, Path(code): Path<String>| enter(guest, code))
        .get("/who/{learner}", ask_pictures)
        .form("/who/{learner}", sign_in)
}

async fn front_door(guest: Guest) -> Answer {
    if let Some(actor) = guest.actor() {
        return go_to(home_of(actor));
    }
    // They are told why they must sign in again.
    if guest.passes.own.as_ref().is_some_and(|pass| pass.role() == Role::Staff) {
        return Err(Failure::signed_out());
    }
    let work = |guest: &Guest| {
        let w = guest.words;
        let phone = guest.server.app.phone(&guest.passes)?;
        let is_a_parents = !phone.children.is_empty();
        if guest.passes.has_a_parents() && !is_a_parents && guest.device.is_none() {
            return Err(Failure::signed_out());
        }
        let of_phone = is_a_parents.then_some(Device { class: None, children: phone.children });
        let Some(Device { class, children }) = guest.device()?.or(of_phone) else {
            return ask_code(w);
        };
        let children = children.iter().map(|child| NameTag::of(child, w)).collect();
        page(&NamesPage { w, class: class.map(|class| class.name), children, is_a_parents })
    };
    guest.work(work).await
}

fn ask_code(w: Words) -> Answer {
    page(&CodePage { w, typed: String::new(), refusal: None })
}

/// Whoever was signed in here is signed out, since the code is given by the next child.
async fn enter(guest: Guest, typed: String) -> Answer {
    let work = move |guest: &Guest| {
        let app = &guest.server.app;
        let entered = || app.enter_class(&typed, guest.device.as_ref());
        match guest.server.misses.limit(guest.address, entered) {
            Ok(device) => let_device_in(guest, &device),
            Err(why) => without_last_child(guest, |w| {
                refused_form(why, w, |refusal| CodePage { w, typed, refusal })
            }),
        }
    };
    guest.work(work).await
}

async fn ask_pictures(guest: Guest, Path(id): Path<LearnerId>) -> Answer {
    guest.work(move |guest| page(&pictures_page(guest, &id)?)).await
}

async fn sign_in(
    guest: Guest,
    Path(id): Path<LearnerId>,
    Form(taps): Form<PicturesForm>,
) -> Answer {
    let work = move |guest: &Guest| {
        let app = &guest.server.app;
        let Some(device) = guest.device.as_ref().filter(|pass| app.is_standing(pass)) else {
            if !guest.passes.has_a_parents() {
                return Err(Failure::signed_out());
            }
            let passes = app.hand_phone_to(&guest.passes, &id, None)?;
            return guest.send_on(&passes, guest.cookie_for(&passes));
        };
        let tapped: Vec<u8> = taps.pictures.split(' ').flat_map(str::parse::<u8>).collect();
        match app.sign_in_child(device, &id, &tapped) {
            Ok(pass) => let_in(guest, pass),
            Err(why) => {
                let again = pictures_page(guest, &id)?;
                refused_form(why, guest.words, |refusal| PicturesPage { refusal, ..again })
            }
        }
    };
    guest.work(work).await
}

fn pictures_page(guest: &Guest, id: &LearnerId) -> Result<PicturesPage, Failure> {
    let device = guest.device()?.ok_or_else(Failure::signed_out)?;
    let w = guest.words;
    let child =
        device.children.iter().find(|one| one.learner.id == *id).ok_or(Error::NotAllowed)?;
    Ok(PicturesPage {
        w,
        child: NameTag::of(child, w),
        pictures: PICTURES.collect(),
        refusal: None,
    })
}
