//! A game's routes in JSON.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Notify;

use crate::app::{self, Ended, GameNews, Missing, NewGames, SentLine};
use crate::play::Pace;
use crate::progress::Opponent;
use crate::puzzle::{GameKind, HouseRules};
use crate::school::LearnerId;
use crate::seat::Both;
use crate::text::{Message, msg};
use crate::twelve::Multiple;
use crate::web::{Answer, Child, Failure, Guest, Routes, Shared, Visitor};

/// How long a request for news is held open when there is none.
const LONGEST_POLL: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GameWanted {
    game: Option<GameKind>,
    opponent: Option<Opponent>,
    #[cfg_attr(test, ts(optional, type = "string | number"))]
    pace: Option<Value>,
    seed: Option<u64>,
    multiple: Option<i64>,
    /// A playmate who shares this screen, and their picture password.
    friend: Option<LearnerId>,
    pictures: Option<Vec<u8>>,
    /// Whether a hand of Fibonacci is to be hidden between friends' turns.
    shared_screen: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GameLine {
    step: u64,
    line: String,
    seen: Option<u64>,
}

#[derive(Deserialize)]
struct Since {
    #[serde(default)]
    seen: u64,
}

pub fn routes() -> Routes {
    Routes::new()
        .post("/api/games", start)
        .post("/api/games/{game}/lines", line)
        .get("/api/games/{game}/events", events)
        .get("/api/games/current", current)
}

pub(super) fn rules_with(multiple: Option<i64>) -> Result<HouseRules, Message> {
    let usual = HouseRules::default();
    let multiple = multiple.map_or(Some(Multiple::default()), Multiple::new);
    let multiple = multiple.ok_or_else(|| msg!("games-not-a-multiple"))?;
    Ok(HouseRules { twelve: usual.twelve.with_multiple(multiple), ..usual })
}

/// A word, or seconds as a number or as text.
fn pace(given: Option<&Value>) -> Result<Pace, Message> {
    let Some(given) = given else { return Ok(Pace::Relaxed) };
    let text = given.as_str().map_or_else(|| given.to_string(), str::to_owned);
    Pace::read(&text).ok_or_else(|| msg!("games-not-a-pace", most = *Pace::SECONDS.end()))
}

/// The opponents that search take turns, so that they leave a core for children's answers.
async fn in_turn<T: Send + 'static>(
    server: &Shared,
    opponent: Opponent,
    work: impl Future<Output = Result<T, Failure>> + Send + 'static,
) -> Result<T, Failure> {
    match opponent {
        Opponent::Sharp | Opponent::Matched => server.thinking.run(work).await,
        Opponent::Easy | Opponent::Steady | Opponent::Friend | Opponent::Nobody => work.await,
    }
}

async fn opponent_in(visitor: &Visitor, game: String) -> Result<Opponent, Failure> {
    let work =
        move |Visitor { app, by, .. }: &Visitor| Ok(app.open_game_by_id(by, &game)?.opponent);
    visitor.clone().work(work).await
}

async fn start(Guest { server, .. }: Guest, child: Child, Json(start): Json<GameWanted>) -> Answer {
    let opponent = match (start.opponent, &start.friend) {
        (Some(Opponent::Nobody), _) => return Err(msg!("web-unreadable").into()),
        (None | Some(Opponent::Friend), Some(_)) => Opponent::Friend,
        (Some(_), Some(_)) => return Err(msg!("games-friend-and-computer").into()),
        (opponent, None) => opponent.unwrap_or(Opponent::Matched),
    };
    let rules = rules_with(start.multiple)?;
    let pace = pace(start.pace.as_ref())?;
    let work = move |Child { app, by, words, learner }: &Child| {
        let GameWanted { game, seed, friend, pictures, shared_screen, .. } = start;
        let friend = friend.map(|id| app.playmate_at_hand(by, &id, &pictures.unwrap_or_default()));
        let learners = Both { you: Some(learner.clone()), opponent: friend.transpose()? };
        let game = game.unwrap_or(GameKind::Twelve);
        let shared_screen = shared_screen == Some(true);
        let new = NewGames { game, rules, opponent, pace, seed, learners, shared_screen };
        let reply = app.open_game(by, new, words.language())?;
        app.withdraw_invitation(by)?;
        Ok(Json(reply).into_response())
    };
    in_turn(&server, opponent, child.work(work)).await
}

async fn line(
    State(server): State<Shared>,
    visitor: Visitor,
    Path(id): Path<String>,
    Json(GameLine { step, line, seen }): Json<GameLine>,
) -> Answer {
    let opponent = opponent_in(&visitor, id.clone()).await?;
    let work = move |Visitor { app, by, .. }: &Visitor| {
        let sent = SentLine { id: &id, step, line: &line };
        Ok(Json(app.send_game_line(by, sent, seen)?).into_response())
    };
    in_turn(&server, opponent, visitor.work(work)).await
}

async fn events(
    State(server): State<Shared>,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(Since { seen }): Query<Since>,
) -> Answer {
    let bell = Arc::new(Notify::new());
    let mut news = look(&server, &visitor, &id, seen, &bell).await?;
    if news.reply.reply.events.is_empty() {
        let _ = tokio::time::timeout(
            news.due_in.unwrap_or(LONGEST_POLL).min(LONGEST_POLL),
            bell.notified(),
        )
        .await;
        news = look(&server, &visitor, &id, seen, &bell).await?;
    }
    Ok(Json(news).into_response())
}

async fn current(State(server): State<Shared>, visitor: Visitor) -> Answer {
    let find = |Visitor { app, by, .. }: &Visitor| {
        Ok(app.current_game(by)?.ok_or(app::Error::from(Missing::Game(Ended::AsUsual)))?)
    };
    let game = visitor.clone().work(find).await?;
    Ok(Json(look(&server, &visitor, &game.id, 0, &Arc::default()).await?).into_response())
}

async fn look(
    server: &Shared,
    visitor: &Visitor,
    id: &str,
    seen: u64,
    bell: &Arc<Notify>,
) -> Result<GameNews, Failure> {
    let id = id.to_owned();
    let bell = bell.clone();
    let opponent = opponent_in(visitor, id.clone()).await?;
    let work = move |Visitor { app, by, .. }: &Visitor| {
        Ok(app.game_news(by, &id, seen, Box::new(move || bell.notify_one()))?)
    };
    in_turn(server, opponent, visitor.clone().work(work)).await
}
