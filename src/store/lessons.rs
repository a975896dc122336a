//! The teacher's own lessons in the data folder.

use super::DataFolder;
use crate::lesson::{Catalogue, Lesson};
use crate::text::{Message, Problem};

const LESSONS: &str = "lessons";

impl DataFolder {
    /// The built-in lessons and the teacher's, with a message for each file that was left out.
    pub fn catalogue(&self) -> Result<(Catalogue, Vec<Message>), Problem> {
        let mut catalogue = Catalogue::built_in();
        let mut troubles = Vec::new();
        for path in self.list(LESSONS)? {
            if path.extension().is_some_and(|extension| extension == "toml") {
                let read = Lesson::read_file(&path).and_then(|(text, stem)| {
                    Lesson::parse(&text, &stem).map_err(|flaws| flaws[0].in_file(&path).into())
                });
                match read {
                    Ok(lesson) => catalogue.add(lesson),
                    Err(problem) => troubles.extend(problem.message().cloned()),
                }
            }
        }
        Ok((catalogue, troubles))
    }
}
