//! Reading what a child types, before any game has a say: signs from every keyboard, digits from
//! every script, and words from every language in `text/locales/`.

mod fold;
mod number;
mod reply;
mod token;
mod word;

pub use fold::fold_phrase;
pub use number::{last_number, lone_number, without_thousands_marks};
pub use reply::{is_phrase, yes_or_no};
pub use token::{Obstacle, Span, Token, Unreadable, tokens};
pub use word::Word;
