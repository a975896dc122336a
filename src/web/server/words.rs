//! What a template needs to speak, and to name an asset.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use askama::filters::Safe;

use super::assets;
use crate::app::Actor;
use crate::text::{Input, Language, Message, Voice};

/// The hidden field that tells one showing of a form from another.
pub const ONCE: &str = "once";

/// Every template has one, called `w`. What it gives is plain text, which the template escapes.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    pub voice: Voice,
    /// A hash of whoever is signed in, by which an old page knows that they have gone.
    pub reader: Option<u64>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self { voice: Voice { input: Input::Page, ..Voice::new(language) }, reader: None }
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { reader: self.reader, ..Self::new(language) }
    }

    pub fn shown_to(self, actor: Option<&Actor>) -> Self {
        Self { reader: Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(actor)), ..self }
    }

    /// The field that makes a form act once, if it is posted to a `Routes::form`.
    pub fn once(self) -> Safe<String> {
        Safe(format!(r#"<input type="hidden" name="{ONCE}" value="{:x}">"#, rand::random::<u128>()))
    }

    /// The sentence with this id, which has no variables.
    pub fn t(self, id: &str) -> String {
        self.say(&Message::new(id.to_owned()))
    }

    pub fn say(self, message: &Message) -> String {
        self.voice.say(message)
    }

    /// The same, and no line breaks inside a sum.
    pub fn prose(self, message: &Message) -> String {
        let glued =
            |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
        ['×', '÷', '+', '−', '='].into_iter().fold(self.say(message), glued)
    }

    pub fn language(self) -> Language {
        self.voice.language
    }

    /// The address of a file in `assets/`.
    pub fn asset(self, name: &str) -> String {
        assets::address(name)
    }
}
