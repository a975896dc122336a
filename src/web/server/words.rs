//! What a template needs to speak, and to name an asset.

use super::assets;
use crate::text::{Input, Language, Message, Voice};

/// Every template has one, called `w`. What it gives is plain text, which the template escapes.
#[derive(Clone, Copy, Debug)]
pub struct Words(pub Voice);

impl Words {
    pub fn new(language: Language) -> Self {
        Self(Voice { input: Input::Page, ..Voice::new(language) })
    }

    /// The sentence with this id, which has no variables.
    pub fn t(self, id: &str) -> String {
        self.say(&Message::new(id.to_owned()))
    }

    pub fn say(self, message: &Message) -> String {
        self.0.say(message)
    }

    /// The same, and no line breaks inside a sum.
    pub fn prose(self, message: &Message) -> String {
        let glued =
            |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
        ['×', '÷', '+', '−', '='].into_iter().fold(self.say(message), glued)
    }

    pub fn language(self) -> Language {
        self.0.language
    }

    /// The address of a file in `assets/`.
    pub fn asset(self, name: &str) -> String {
        assets::address(name)
    }
}
