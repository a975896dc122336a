//! The owner's and the teachers' passwords.

use askama::Template;
use axum::Json;
use axum::response::IntoResponse;
use axum_extra::extract::{Form, Query};
use serde::Deserialize;
use serde_json::json;

use super::let_in;
use crate::app::{Guesser, PasswordState};
use crate::school::Name;
use crate::web::server::network::caller_at;
use crate::web::{
    Answer, Failure, Guest, Routes, Visitor, Words, filled, go_to, page, refused_form,
};

#[derive(Template)]
#[template(path = "sign_in/sign-in.html", config = "src/web/askama.toml")]
struct SignInPage {
    w: Words,
    was_signed_out: bool,
    /// Why no password is asked for, if it could not be sent safely.
    unsafe_way: Option<String>,
    name: String,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "sign_in/password.html", config = "src/web/askama.toml")]
struct PasswordPage {
    w: Words,
    asks_present: bool,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SignInForm {
    /// Empty for the owner.
    name: String,
    password: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PasswordForm {
    present: String,
    password: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SignInQuery {
    again: bool,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/sign-in", ask_name)
        .form("/sign-in", sign_in)
        .get("/password", ask_password)
        .form("/password", set_password)
        .get("/api/grown-up", is_signed_in)
}

async fn ask_name(guest: Guest, Query(SignInQuery { again }): Query<SignInQuery>) -> Answer {
    // Another tab may have a form waiting for them to sign in.
    let w = Words { reader: None, ..guest.words };
    let unsafe_way = guest.check_is_safe_for_staff().err().map(|why| w.say(&why.message));
    page(&SignInPage { w, was_signed_out: again, unsafe_way, name: String::new(), refusal: None })
}

async fn sign_in(guest: Guest, Form(SignInForm { name, password }): Form<SignInForm>) -> Answer {
    guest.check_is_safe_for_staff()?;
    let work = move |guest: &Guest| {
        let teacher = filled(&name).map(Name::new).transpose()?;
        let Guest { server, address, .. } = guest;
        let w = Words { reader: None, ..guest.words };
        let by = Guesser::known_if(
            guest.way_in.is_from_here || server.staff_addresses().contains(&caller_at(*address)),
        );
        match server
            .password_misses
            .limit(*address, || server.app.sign_in(teacher.as_ref(), &password, by))
        {
            Ok(pass) => let_in(guest, pass),
            Err(why) => refused_form(why, w, |refusal| SignInPage {
                w,
                was_signed_out: false,
                unsafe_way: None,
                name,
                refusal,
            }),
        }
    };
    guest.server.clone().hashing.run(guest.work(work)).await
}

/// A page asks before it sends a form, which would otherwise be lost.
async fn is_signed_in(visitor: Visitor) -> Answer {
    visitor.by.staff()?;
    Ok(Json(json!({})).into_response())
}

async fn ask_password(guest: Guest) -> Answer {
    guest.work(|guest| page(&password_page(guest)?)).await
}

async fn set_password(guest: Guest, Form(typed): Form<PasswordForm>) -> Answer {
    let work = move |guest: &Guest| {
        let again = password_page(guest)?;
        match guest.server.app.set_password(guest.own_pass()?, &typed.present, &typed.password) {
            Ok(()) => go_to("/grown-ups#password-saved"),
            Err(why) => refused_form(why, again.w, |refusal| PasswordPage { refusal, ..again }),
        }
    };
    guest.server.clone().hashing.run(guest.work(work)).await
}

fn password_page(guest: &Guest) -> Result<PasswordPage, Failure> {
    let state = guest.server.app.password_state(guest.own_pass()?)?;
    Ok(PasswordPage {
        w: guest.words,
        asks_present: state == PasswordState::Guarded,
        refusal: None,
    })
}
