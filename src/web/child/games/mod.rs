//! Whole games: the page where one is chosen, and the table.

mod api;
mod invitations;

use askama::Template;
use axum::extract::Path;
use serde::Serialize;

#[cfg(test)]
pub use {
    api::{GameLine, GameWanted},
    invitations::{InvitationAnswer, InvitationShown, InvitationWanted},
};

use super::Whose;
use crate::app::{OpenGame, Tip};
use crate::play::{Pace, Players, Seating};
use crate::progress::Opponent;
use crate::puzzle::GameKind;
use crate::school::LearnerId;
use crate::seat::{Both, Seat};
use crate::text::msg;
use crate::web::people::NameTag;
use crate::web::{Answer, Child, Routes, Words, page};

#[derive(Template)]
#[template(path = "child/games/lobby.html", config = "src/web/askama.toml")]
struct LobbyPage {
    w: Words,
    whose: Whose,
    are_on: bool,
    /// The id of a game that can be gone on with.
    current: Option<String>,
    /// Each, and whether they are of the family.
    playmates: Vec<(NameTag, bool)>,
}

#[derive(Template)]
#[template(path = "child/games/table.html", config = "src/web/askama.toml")]
struct GamePage {
    w: Words,
    whose: Whose,
    title: String,
    /// As JSON.
    about: String,
    game: GameKind,
    tips: Vec<Tip>,
}

#[derive(Template)]
#[template(path = "child/games/rules.html", config = "src/web/askama.toml")]
struct RulesPage {
    w: Words,
    whose: Whose,
    title: String,
    game: GameKind,
    multiple: i64,
    /// The child's game of this kind, if they are in one, or else the lobby.
    back: String,
}

/// What the script needs to know of a game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct About {
    id: String,
    game: GameKind,
    multiple: i64,
    opponent: Opponent,
    pace: String,
    seat: Seat,
    players: Both<Player>,
    /// Whether the other player has a device of their own.
    apart: bool,
    /// Whether anything happens between this device's lines.
    live: bool,
    /// Whether the friend at this screen must tap their pictures to play again.
    needs_pictures: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Player {
    name: String,
    picture: String,
    id: Option<LearnerId>,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/games", lobby)
        .get("/games/{game}", table)
        .get("/rules/{kind}", rules)
        .and(api::routes())
        .and(invitations::routes())
}

async fn lobby(child: Child) -> Answer {
    let work = move |child: &Child| {
        let Child { app, by, learner, words: w } = child;
        let playmates = app.playmates(by)?.into_iter();
        page(&LobbyPage {
            w: *w,
            whose: Whose::of(child),
            are_on: app.are_games_on(by, learner)?,
            current: app.current_game(by)?.map(|game| game.id),
            playmates: playmates.map(|one| (NameTag::of(&one.child, *w), one.is_family)).collect(),
        })
    };
    child.work(work).await
}

async fn table(child: Child, Path(id): Path<String>) -> Answer {
    let work = move |child: &Child| {
        let game = child.app.open_game_by_id(&child.by, &id)?;
        let w = child.words;
        let about = serde_json::json!(about(&game, w)).to_string();
        page(&GamePage {
            w,
            whose: Whose::of(child),
            title: title(game.game, w),
            about,
            game: game.game,
            tips: child.app.tips_to_give(&child.by, Some(&id))?,
        })
    };
    child.work(work).await
}

async fn rules(child: Child, Path(game): Path<GameKind>) -> Answer {
    let work = move |child: &Child| {
        let w = child.words;
        let current = child.app.current_game(&child.by)?.filter(|open| open.game == game);
        let rules = current.as_ref().map(|open| open.rules).unwrap_or_default();
        page(&RulesPage {
            w,
            whose: Whose::of(child),
            title: title(game, w),
            game,
            multiple: rules.twelve.multiple.value(),
            back: current.map_or("/games".to_owned(), |open| format!("/games/{}", open.id)),
        })
    };
    child.work(work).await
}

fn title(game: GameKind, w: Words) -> String {
    w.say(&match game {
        GameKind::Twelve => msg!("game-twelve"),
        GameKind::Fibonacci => msg!("game-fibonacci"),
    })
}

fn about(game: &OpenGame, w: Words) -> About {
    let learner = |seat: Seat| game.learners[seat].as_ref();
    let players =
        Players::new(game.opponent, Both::from_fn(|seat| learner(seat).map(|one| one.label())));
    let player = |seat| {
        let picture = match (learner(seat), game.opponent) {
            (Some(learner), _) => format!("child-{}", learner.animal().number()),
            (None, Opponent::Friend) => "guest".to_owned(),
            (None, _) => "robot".to_owned(),
        };
        let id = learner(seat).map(|one| one.id.clone());
        Player { name: w.say(&players.label(seat)), picture, id }
    };
    let has_clock =
        game.game == GameKind::Twelve && game.pace != Pace::Relaxed && !players.are_friends();
    About {
        id: game.id.clone(),
        multiple: game.rules.twelve.multiple.value(),
        game: game.game,
        opponent: game.opponent,
        pace: game.pace.to_string(),
        seat: game.seat,
        players: Both::from_fn(player),
        apart: game.seating == Seating::Apart,
        live: game.seating == Seating::Apart || has_clock,
        needs_pictures: game.seating != Seating::Apart
            && learner(Seat::You)
                .zip(learner(Seat::Opponent))
                .is_some_and(|(you, friend)| !friend.is_family_of(you)),
    }
}
