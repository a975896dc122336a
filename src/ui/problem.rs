//! How a command or a menu stops short. By now an error is only words to show.

use std::io::{self, ErrorKind};

use crate::app;
use crate::files::FileError;
use crate::text::{Message, msg};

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
}

impl From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

impl From<app::Error> for Problem {
    fn from(error: app::Error) -> Self {
        Self::Refused(error.message())
    }
}

impl From<FileError> for Problem {
    fn from(error: FileError) -> Self {
        Self::Refused(error.message())
    }
}
