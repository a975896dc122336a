//! A lesson under another id, as when two authors have chosen one.

use super::{Lesson, LessonId};

impl Lesson {
    /// Its text then states the id.
    pub fn with_id(&self, id: &LessonId) -> Self {
        let source = text_with_id(&Self::stating_id(&self.source, &self.id), id);
        Self { id: id.clone(), source, ..self.clone() }
    }
}

/// A sound lesson's text, stating this id in the place of its own.
pub fn text_with_id(text: &str, id: &LessonId) -> String {
    let states_it = |text: &String| Lesson::parse(text, "").is_ok_and(|lesson| lesson.id == *id);
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let statement = format!("id = {}\n", toml::Value::from(id.as_str()));
    let with_line = |at: usize| [&lines[..at], &[&statement], &lines[at + 1..]].concat().concat();
    let is_id = |at: &usize| lines[*at].split_once('=').is_some_and(|(key, _)| key.contains("id"));
    let texts = (0..lines.len()).filter(is_id).map(with_line);
    [text.to_owned()].into_iter().chain(texts).find(states_it).unwrap_or_else(|| text.to_owned())
}
