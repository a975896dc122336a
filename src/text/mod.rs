//! Every sentence that a user sees. Code builds a [`Message`], which is data; a [`Voice`] puts it
//! into words from the Fluent files in `locales/`.

mod language;
mod message;
mod templates;
#[cfg(test)]
mod tests;
mod voice;

pub use language::{Language, word_lists};
pub(crate) use message::msg;
pub use message::{Arg, Message};
pub use voice::{Input, Style, Voice, printable};
