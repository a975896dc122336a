//! A sheet's questions with their answers, to stand inside another page.

use askama::Template;

use super::{PaperQuestion, PaperWords, Worksheet, picture, question};

#[derive(Template)]
#[template(path = "samples.html", config = "src/report/askama.toml")]
struct Samples<'a> {
    words: PaperWords,
    questions: &'a [PaperQuestion],
}

impl Worksheet {
    pub fn samples_html(&self) -> String {
        let samples = Samples { words: self.words, questions: &self.questions };
        samples.render().expect("memory takes any write")
    }
}
