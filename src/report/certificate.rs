//! A page to print for a child who has mastered every lesson of a set.

use askama::Template;
use chrono::NaiveDate;

use super::form::html::PaperWords;
use crate::school::Name;
use crate::text::{Message, Voice, msg};

#[derive(Template)]
#[template(path = "certificate.html", config = "src/report/askama.toml")]
pub struct Certificate {
    words: PaperWords,
    name: String,
    pub set: String,
    lessons: Vec<String>,
    /// When the last of them was mastered.
    pub day: NaiveDate,
}

impl Certificate {
    pub fn new(
        name: &Name,
        set: String,
        lessons: Vec<String>,
        day: NaiveDate,
        voice: Voice,
    ) -> Self {
        Self { words: PaperWords::new(voice), name: name.to_string(), set, lessons, day }
    }

    pub fn html(&self) -> String {
        self.render().expect("memory takes any write")
    }

    fn label(&self, which: &str) -> String {
        self.words.plain(&msg!("certificate-label", which = which))
    }

    fn date(&self) -> String {
        self.words.plain(&Message::date(self.day))
    }
}
