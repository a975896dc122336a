//! The events of a whole game.

use serde::Serialize;

use super::Sent;
use super::reply::{Hint, Note, Verdict};
use crate::fibonacci::Seven;
use crate::play::{self, Announcement, codes};
use crate::progress::Winner;
use crate::seat::{Both, Seat};
use crate::text::{Message, Voice};
use crate::twelve::mistake;
use crate::twelve::{Multiple, RedPairs};

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    Claim {
        player: Seat,
        #[serde(flatten)]
        claim: Claim,
    },
    Verdict(Verdict),
    Hint(Hint),
    Note(Note),
    Ask(Box<Ask>),
    /// A level game of Twelve, after which another is dealt.
    Tie(Ending),
    Result(Ending),
    /// An announcement has the name of its own event.
    #[serde(untagged)]
    Told {
        #[serde(flatten)]
        what: Announcement,
        message: String,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct Claim {
    claim: String,
    cards: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Ask {
    #[serde(flatten)]
    what: Wanted,
    #[serde(skip_serializing_if = "Option::is_none")]
    asking: Option<String>,
    player: Seat,
    #[serde(flatten)]
    board: Board,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "what", rename_all = "kebab-case")]
enum Wanted {
    Answer,
    Total,
    Ready,
    Wait,
    Challenge(Claim),
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Board {
    Twelve {
        hand: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        other_hand: Option<Vec<String>>,
        reserve: usize,
        scores: Both<i32>,
        jokers: Both<bool>,
        discards: Vec<String>,
        ace: i64,
        red_pairs: RedPairs,
        multiple: Multiple,
    },
    Fibonacci {
        hand: Vec<String>,
        table: String,
        deck: usize,
        own_cards: usize,
        other_cards: usize,
        seven: Seven,
    },
}

#[derive(Clone, Debug, Serialize)]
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
struct Review {
    player: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<String>,
    slipped_by: Vec<String>,
}

impl Sent for play::Event {
    type Json = Event;

    fn json(&self, voice: Voice) -> Option<Event> {
        Some(match self {
            Self::Step(..) | Self::Conceal | Self::Private(..) => return None,
            Self::Told(what, message) => {
                Event::Told { what: what.clone(), message: voice.say(message) }
            }
            Self::Claim { player, claim, .. } => {
                Event::Claim { player: *player, claim: Claim::of(claim) }
            }
            Self::Verdict { verdict, typed } => Event::Verdict(Verdict::of(verdict, typed, voice)),
            Self::Working(step) => Event::Note(Note::of(step, voice)?),
            Self::Refused { fault, message } => {
                Event::Verdict(Verdict::refusing(fault, voice.say(message)))
            }
            Self::Hint(hint, advice) => Event::Hint(Hint::of(hint, advice.as_ref(), voice)),
            Self::Ask(ask) => Event::Ask(Box::new(Ask::of(ask))),
            Self::End(ending) if ending.is_tie() => Event::Tie(Ending::of(ending, voice)),
            Self::End(ending) => Event::Result(Ending::of(ending, voice)),
        })
    }
}

impl Claim {
    fn of(claim: &mistake::Claim) -> Self {
        Self { claim: claim.line.clone(), cards: codes(&claim.cards) }
    }
}

impl Ask {
    fn of(ask: &play::Ask) -> Self {
        let what = match &ask.what {
            play::Wanted::Answer => Wanted::Answer,
            play::Wanted::Total => Wanted::Total,
            play::Wanted::Ready => Wanted::Ready,
            play::Wanted::Wait => Wanted::Wait,
            play::Wanted::Challenge(claim) => Wanted::Challenge(Claim::of(claim)),
        };
        let board = match &ask.board {
            play::Board::Twelve { view, friend } => Board::Twelve {
                hand: codes(&view.cards),
                other_hand: friend.as_deref().map(codes),
                reserve: view.reserve,
                scores: view.scores,
                jokers: view.jokers,
                discards: codes(&view.discards),
                ace: view.rules.ace.value(),
                red_pairs: view.rules.red_pairs,
                multiple: view.rules.multiple,
            },
            play::Board::Fibonacci(view) => Board::Fibonacci {
                // The other player still has the screen.
                hand: if matches!(what, Wanted::Ready) {
                    Vec::new()
                } else {
                    codes(view.hand.cards())
                },
                table: view.table.to_string(),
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
