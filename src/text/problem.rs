//! An error for the user: a message that names the cause and the cure.

use std::io::{self, ErrorKind};

use super::{Message, msg};

/// Why a command stopped short.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    /// Bad usage, or input that cannot be used: told on standard error, with exit status 2.
    Refused(Message),
    /// Whoever read the output has gone, or the user left a menu. There is nothing to tell.
    Left,
}

impl Problem {
    /// Standard input or output failed.
    pub fn of_stream(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe | ErrorKind::Interrupted => Self::Left,
            _ => msg!("stream-failed", cause = error.to_string()).into(),
        }
    }

    pub fn message(&self) -> Option<&Message> {
        match self {
            Self::Refused(message) => Some(message),
            Self::Left => None,
        }
    }
}

impl From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}
