//! Who is playing, and what to call them.

use serde::{Deserialize, Serialize};

use crate::progress::Opponent;
use crate::school::Name;
use crate::seat::{Both, Level, Seat};
use crate::text::{Arg, Message, msg};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Players {
    Computer(Level),
    /// The computer, at the learner's own level.
    Matched,
    /// A friend without a name is called by number.
    Friends(Both<Option<Name>>),
}

impl Players {
    pub fn new(opponent: Opponent, names: Both<Option<Name>>) -> Self {
        match opponent {
            Opponent::Easy => Self::Computer(Level::Easy),
            Opponent::Steady => Self::Computer(Level::Steady),
            Opponent::Sharp => Self::Computer(Level::Sharp),
            Opponent::Matched => Self::Matched,
            Opponent::Friend | Opponent::Nobody => Self::Friends(names),
        }
    }

    pub fn opponent(&self) -> Opponent {
        match self {
            Self::Computer(Level::Easy) => Opponent::Easy,
            Self::Computer(Level::Steady) => Opponent::Steady,
            Self::Computer(Level::Sharp) => Opponent::Sharp,
            Self::Matched => Opponent::Matched,
            Self::Friends(_) => Opponent::Friend,
        }
    }

    /// `matched` keeps time, and uses its joker, as `steady` does.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(*level),
            Self::Matched => Some(Level::Steady),
            Self::Friends(_) => None,
        }
    }

    pub fn are_friends(&self) -> bool {
        self.level().is_none()
    }

    /// The seats that people sit in.
    pub fn learners(&self) -> &'static [Seat] {
        if self.are_friends() { &Seat::BOTH } else { &[Seat::You] }
    }

    /// The name beside a score.
    pub fn label(&self, seat: Seat) -> Message {
        match (self, seat) {
            (Self::Friends(names), _) => match &names[seat] {
                Some(name) => Message::verbatim(name),
                None => msg!("play-numbered", number = Self::number(seat)),
            },
            (_, Seat::You) => msg!("play-you"),
            (_, Seat::Opponent) => msg!("play-computer"),
        }
    }

    /// Who a sentence is about. Each such sentence has a variant for `you`, whose verb differs.
    pub fn subject(&self, seat: Seat) -> Arg {
        match (self, seat) {
            (Self::Friends(_), _) => self.label(seat).into(),
            (_, Seat::You) => "you".into(),
            (_, Seat::Opponent) => msg!("play-the-computer").into(),
        }
    }

    pub fn number(seat: Seat) -> u8 {
        seat as u8 + 1
    }

    /// The friend whom a line names, by name or number, and the rest of it: `2: swap 3S`, `Ada`.
    pub fn addressed<'a>(&self, line: &'a str) -> Option<(Seat, &'a str)> {
        let Self::Friends(names) = self else { return None };
        let (head, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
        let head = Name::new(head).ok()?;
        let named = |seat: &Seat| names[*seat].as_ref().is_some_and(|name| name.is_same(&head));
        let numbered = |seat: &Seat| head.key() == Self::number(*seat).to_string();
        let seat = Seat::BOTH.into_iter().find(numbered).or(Seat::BOTH.into_iter().find(named))?;
        Some((seat, rest))
    }
}
