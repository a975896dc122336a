//! The events of a whole game.

use serde::Serialize;

use super::ProtocolEvent;
use super::cross::{CrossCards, PlacedCard};
use super::reply::{Hint, Note, Verdict};
use crate::fibonacci::Seven;
use crate::play::{self, Announcement, codes};
use crate::progress::Winner;
use crate::seat::{Both, Seat};
use crate::text::{Message, Voice};
use crate::twelve::RedPairs;
use crate::twelve::mistake;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum GameEvent {
    Claim {
        player: Seat,
        #[serde(flatten)]
        claim: Claim,
    },
    Verdict(Verdict),
    Hint(Hint),
    Note(Note),
    Ask(Box<GameAsk>),
    /// A level game of Twelve, after which another is dealt.
    Tie(Ending),
    Result(Ending),
    /// An announcement has the name of its own event.
    #[serde(untagged)]
    Told(Told),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Told {
    #[serde(flatten)]
    what: Announcement,
    message: String,
    /// When a card of Fibonacci is laid.
    #[serde(skip_serializing_if = "Option::is_none")]
    laid: Option<PlacedCard>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cross: Option<CrossCards>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Claim {
    claim: String,
    cards: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GameAsk {
    #[serde(flatten)]
    what: GameQuestion,
    #[serde(skip_serializing_if = "Option::is_none")]
    asking: Option<String>,
    player: Seat,
    #[serde(flatten)]
    board: Position,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "what", rename_all = "kebab-case")]
enum GameQuestion {
    Answer,
    Total,
    Ready,
    Wait,
    Challenge(Claim),
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Position {
    Twelve {
        hand: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        other_hand: Option<Vec<String>>,
        reserve: usize,
        scores: Both<i32>,
        jokers: Both<bool>,
        discards: Vec<String>,
        ace: i64,
        red_pairs: RedPairs,
        multiple: i64,
    },
    Fibonacci {
        hand: Vec<String>,
        table: String,
        cross: CrossCards,
        deck: usize,
        own_cards: usize,
        other_cards: usize,
        seven: Seven,
    },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Ending {
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Winner>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Both<i32>>,
    message: String,
    reviews: Vec<Review>,
    /// The games won so far by these players.
    wins: Both<u32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
struct Review {
    player: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<String>,
    slipped_by: Vec<String>,
}

impl ProtocolEvent for play::Event {
    type Json = GameEvent;

    fn json(&self, voice: Voice) -> Option<GameEvent> {
        Some(match self {
            Self::Step(..) | Self::Conceal | Self::Private(..) => return None,
            Self::Told(what, message) => {
                let (laid, table) = match what {
                    Announcement::Lay { placement, table, .. } => {
                        (Some(PlacedCard::of(*placement)), Some(table))
                    }
                    Announcement::Reshuffle { table, .. } => (None, Some(table)),
                    _ => (None, None),
                };
                GameEvent::Told(Told {
                    what: what.clone(),
                    message: voice.say(message),
                    laid,
                    cross: table.map(CrossCards::of),
                })
            }
            Self::Claim { player, claim, .. } => {
                GameEvent::Claim { player: *player, claim: Claim::of(claim) }
            }
            Self::Verdict { verdict, typed } => {
                GameEvent::Verdict(Verdict::of(verdict, typed, voice))
            }
            Self::Working(step) => GameEvent::Note(Note::of(step, voice)?),
            Self::Refused { fault, message } => {
                GameEvent::Verdict(Verdict::refusing(fault, voice.say(message)))
            }
            Self::Hint(hint, advice) => GameEvent::Hint(Hint::of(hint, advice.as_ref(), voice)),
            Self::Ask(ask) => GameEvent::Ask(Box::new(GameAsk::of(ask))),
            Self::End(ending) if ending.is_tie() => GameEvent::Tie(Ending::of(ending, voice)),
            Self::End(ending) => GameEvent::Result(Ending::of(ending, voice)),
        })
    }
}

impl Claim {
    fn of(claim: &mistake::Claim) -> Self {
        Self { claim: claim.line.clone(), cards: codes(&claim.cards) }
    }
}

impl GameAsk {
    fn of(ask: &play::Ask) -> Self {
        let what = match &ask.what {
            play::GameInput::Answer => GameQuestion::Answer,
            play::GameInput::Total => GameQuestion::Total,
            play::GameInput::Ready => GameQuestion::Ready,
            play::GameInput::Wait => GameQuestion::Wait,
            play::GameInput::Challenge(claim) => GameQuestion::Challenge(Claim::of(claim)),
        };
        let board = match &ask.board {
            play::Board::Twelve { view, friend } => Position::Twelve {
                hand: codes(&view.cards),
                other_hand: friend.as_deref().map(codes),
                reserve: view.reserve,
                scores: view.scores,
                jokers: view.jokers,
                discards: codes(&view.discards),
                ace: view.rules.ace.value(),
                red_pairs: view.rules.red_pairs,
                multiple: view.rules.multiple.value(),
            },
            play::Board::Fibonacci(view) => Position::Fibonacci {
                // The other player still has the screen.
                hand: if matches!(what, GameQuestion::Ready) {
                    Vec::new()
                } else {
                    codes(view.hand.cards())
                },
                table: view.table.to_string(),
                cross: CrossCards::of(&view.table),
                deck: view.deck,
                own_cards: view.hand.cards().len(),
                other_cards: view.other_hand.count(),
                seven: view.rules.seven,
            },
        };
        Self {
            what,
            asking: ask.asking.as_ref().map(ToString::to_string),
            player: ask.player,
            board,
        }
    }
}

impl Ending {
    fn of(ending: &play::Ending, voice: Voice) -> Self {
        let say = |message: &Message| voice.say(message);
        let review = |review: &play::Review| Review {
            player: review.player,
            best: review.best.as_ref().map(say),
            missed: review.missed.as_ref().map(say),
            slipped_by: review.slipped_by.iter().map(say).collect(),
        };
        Self {
            winner: (!ending.is_tie()).then_some(ending.winner),
            scores: ending.scores,
            message: say(&ending.outcome()),
            reviews: ending.reviews.iter().map(review).collect(),
            wins: ending.wins,
        }
    }
}
