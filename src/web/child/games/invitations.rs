//! Inviting a friend to a game on two devices, in JSON.

use axum::Json;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::api::rules_with;
use crate::app::{Invitation, NewInvitation};
use crate::puzzle::GameKind;
use crate::school::LearnerId;
use crate::text::msg;
use crate::web::{Answer, Routes, Visitor, Words};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct InvitationWanted {
    friend: LearnerId,
    game: GameKind,
    multiple: Option<i64>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InvitationAnswer {
    friend: LearnerId,
    accept: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InvitationShown {
    friend: LearnerId,
    picture: String,
    message: String,
}

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/invitations", invite)
        .get("/api/invitations/sent", watch)
        .post("/api/invitations/withdraw", withdraw)
        .get("/api/invitations/received", received)
        .post("/api/invitations/answer", answer)
}

async fn invite(visitor: Visitor, Json(asking): Json<InvitationWanted>) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let new = NewInvitation {
            friend: &asking.friend,
            game: asking.game,
            rules: rules_with(asking.multiple)?,
            language: words.language(),
        };
        Ok(Json(app.invite(by, new)?).into_response())
    };
    visitor.work(work).await
}

async fn watch(Visitor { app, by, .. }: Visitor) -> Answer {
    Ok(Json(app.watch_invitation(&by)?).into_response())
}

async fn withdraw(Visitor { app, by, .. }: Visitor) -> Answer {
    app.withdraw_invitation(&by)?;
    Ok(Json(json!({})).into_response())
}

async fn received(Visitor { app, by, words }: Visitor) -> Answer {
    let all: Vec<_> = app.invitations_to(&by)?.iter().map(|one| shown(one, words)).collect();
    Ok(Json(all).into_response())
}

async fn answer(
    visitor: Visitor,
    Json(InvitationAnswer { friend, accept }): Json<InvitationAnswer>,
) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        Ok(Json(app.answer_invitation(by, &friend, accept, words.language())?).into_response())
    };
    visitor.work(work).await
}

fn shown(Invitation { from, game, rules, .. }: &Invitation, w: Words) -> InvitationShown {
    let multiple = rules.twelve.multiple.value();
    let asks = msg!("games-invites-you", name = &from.label(), game = super::title(*game, w));
    let house = (*game == GameKind::Twelve && multiple != 12)
        .then(|| msg!("play-twelve-task", multiple = multiple));
    let message = w.say(&house.into_iter().fold(asks, |asks, house| asks.then(house)));
    InvitationShown {
        friend: from.id.clone(),
        picture: format!("child-{}", from.animal().number()),
        message,
    }
}
