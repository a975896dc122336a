//! What a game tells its front end.

use serde::{Serialize, Serializer};

use super::Players;
use crate::progress::{GameStep, Winner};
use crate::puzzle::Hint;
use crate::puzzle::{GameKind, Step, Verdict};
use crate::seat::{Both, Seat};
use crate::text::{Message, msg};
use crate::twelve::expression::Expression;
use crate::twelve::mistake::Claim;
use crate::{fibonacci, twelve};

#[derive(Clone, Debug)]
pub enum Event {
    /// For this player's log. It must be on the disk before the events that came with it are shown.
    Step(Seat, Box<GameStep>),
    Told(Announcement, Message),
    /// A play is shown, and waits for the other player's call.
    Claim {
        player: Seat,
        claim: Claim,
        rules: twelve::Rules,
        players: Players,
    },
    Verdict {
        verdict: Box<Verdict>,
        typed: String,
    },
    /// A true step on the way to a move.
    Working(Step),
    /// A swap or a joker that cannot be had. It costs nothing.
    Refused {
        fault: &'static str,
        message: Message,
    },
    /// With the advice behind it, when the hint is to swap.
    Hint(Hint, Option<twelve::swap::Advice>),
    /// Whatever is on the screen must go, because it shows a hidden hand.
    Conceal,
    Ask(Box<Ask>),
    End(Box<Ending>),
    /// Between two devices, what only this player may be told.
    Private(Seat, Box<Event>),
}

/// Something that happened, in its JSON form. A score is the sum of the player's `points`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Announcement {
    Deal {
        game: GameKind,
        dealer: Seat,
    },
    Play {
        player: Seat,
        claim: String,
        cards: Vec<String>,
        points: i32,
    },
    Penalty {
        player: Seat,
        reason: Offence,
        points: i32,
    },
    Swap {
        player: Seat,
        cards: Vec<String>,
    },
    Joker {
        player: Seat,
        cards: Vec<String>,
        points: i32,
    },
    Calc {
        player: Seat,
        expression: String,
        value: i64,
    },
    Lay {
        player: Seat,
        #[serde(serialize_with = "as_text")]
        #[cfg_attr(test, ts(as = "String"))]
        placement: fibonacci::Placement,
        #[serde(serialize_with = "as_text")]
        #[cfg_attr(test, ts(as = "String"))]
        table: fibonacci::Table,
    },
    /// `card` is told only to the one who drew it.
    Draw {
        player: Seat,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        card: Option<String>,
    },
    Reshuffle {
        deck: usize,
        #[serde(serialize_with = "as_text")]
        #[cfg_attr(test, ts(as = "String"))]
        table: fibonacci::Table,
    },
    Pass {
        player: Seat,
    },
    Note,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Offence {
    WrongClaim,
    WrongChallenge,
}

#[derive(Clone, Debug)]
pub struct Ask {
    pub what: GameInput,
    /// The sum whose result a lone number would be taken for.
    pub asking: Option<Expression>,
    pub player: Seat,
    pub players: Players,
    pub board: Board,
    /// Whether the board differs from the one last shown.
    pub changed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameInput {
    Answer,
    Total,
    Challenge(Claim),
    /// Any line, once the other player has looked away.
    Ready,
    /// Nothing, until the player at the other device has acted.
    Wait,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// Friends play Twelve with both hands in sight, so that either can act at any time.
    Twelve {
        view: twelve::game::View,
        friend: Option<Vec<twelve::Card>>,
    },
    Fibonacci(fibonacci::game::View),
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub game: GameKind,
    pub players: Players,
    pub winner: Winner,
    pub scores: Option<Both<i32>>,
    /// The games won so far in this match.
    pub wins: Both<u32>,
    pub reviews: Vec<Review>,
}

/// A look back at one learner's game.
#[derive(Clone, Debug)]
pub struct Review {
    pub player: Seat,
    pub best: Option<Message>,
    pub missed: Option<Message>,
    /// The other player's wrong claims that this one let stand.
    pub slipped_by: Vec<Message>,
}

impl Event {
    pub(super) fn only_for(self, seat: Seat) -> Self {
        Self::Private(seat, Box::new(self))
    }

    /// Keeps to the player who caused it whatever could not be seen across a real table.
    pub(super) fn caused_by(self, seat: Seat) -> Self {
        match self {
            Self::Told(Announcement::Note | Announcement::Calc { .. } | Announcement::Left, _) => {
                self.only_for(seat)
            }
            Self::Step(..) | Self::Told(..) | Self::Claim { .. } | Self::Private(..) => self,
            _ => self.only_for(seat),
        }
    }

    /// As much of it as this player's own device may be sent.
    pub fn seen_by(&self, seat: Seat) -> Option<Self> {
        match self {
            Self::Private(owner, event) => (*owner == seat).then(|| (**event).clone()),
            Self::Ask(ask) if ask.player != seat => None,
            Self::End(ending) => {
                let mut ending = ending.clone();
                ending.reviews.retain(|review| review.player == seat);
                Some(Self::End(ending))
            }
            _ => Some(self.clone()),
        }
    }
}

impl Ending {
    pub fn outcome(&self) -> Message {
        let wins = |seat| msg!("play-wins", name = self.players.subject(seat));
        match self.winner {
            Winner::You => wins(Seat::You),
            Winner::Opponent if self.players.are_friends() => wins(Seat::Opponent),
            Winner::Opponent => msg!("play-computer-wins"),
            Winner::Draw if self.is_tie() => msg!("play-tie"),
            Winner::Draw => msg!("play-drawn"),
        }
    }

    /// A level game of Twelve has no result: another is played.
    pub fn is_tie(&self) -> bool {
        self.game == GameKind::Twelve && self.winner == Winner::Draw
    }
}

fn as_text<S: Serializer>(value: &impl std::fmt::Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}
