//! All the lessons, in teaching order.

use rust_embed::Embed;

use super::{Lesson, LessonId, UnknownLesson};
use crate::fact::Fact;
use crate::text::{Message, Voice, msg};

/// They are listed by their names, which give the teaching order.
#[derive(Embed)]
#[folder = "lessons"]
struct BuiltIn;

/// The built-in course, then the teacher's own lessons.
#[derive(Clone, Debug)]
pub struct Catalogue(Vec<Lesson>);

impl Catalogue {
    pub fn built_in() -> Self {
        let read = |text: String| match Lesson::parse(&text, "") {
            Ok(lesson) => Lesson { built_in: true, ..lesson },
            Err(flaws) => panic!("a built-in lesson is flawed: {flaws:?}\n{text}"),
        };
        Self(Self::built_in_files().map(read).collect())
    }

    /// The text of each built-in lesson, in teaching order.
    pub fn built_in_files() -> impl Iterator<Item = String> {
        let names = BuiltIn::iter().filter(|name| name.ends_with(".toml"));
        names.filter_map(|name| String::from_utf8(BuiltIn::get(&name)?.data.into()).ok())
    }

    /// Adds a teacher's lesson, in the place of any with its id.
    pub fn add(&mut self, lesson: Lesson) {
        match self.0.iter_mut().find(|known| known.id == lesson.id) {
            Some(known) => *known = lesson,
            None => self.0.push(lesson),
        }
    }

    /// The course as it would be without the other lessons.
    #[cfg(test)]
    pub fn keep_only(&mut self, is_kept: impl Fn(&Lesson) -> bool) {
        let (remaining, gone): (Vec<_>, Vec<_>) = self.0.drain(..).partition(is_kept);
        self.0 = remaining;
        for lesson in &mut self.0 {
            lesson.after.retain(|id| gone.iter().all(|other| other.id != *id));
        }
    }

    pub fn lessons(&self) -> &[Lesson] {
        &self.0
    }

    /// The lessons that the sequencer leads through.
    pub fn course(&self) -> impl DoubleEndedIterator<Item = &Lesson> + Clone {
        self.0.iter().filter(|lesson| lesson.built_in)
    }

    pub fn get(&self, id: &LessonId) -> Option<&Lesson> {
        self.0.iter().find(|lesson| lesson.id == *id)
    }

    /// The first lesson of the course that teaches this fact.
    pub fn lesson_on(&self, fact: Fact) -> Option<&Lesson> {
        self.course().find(|lesson| lesson.is_on_facts() && lesson.facts().contains(&fact))
    }

    /// The lesson that a user named, whatever the letter case.
    pub fn find(&self, name: &str) -> Result<&Lesson, UnknownLesson> {
        let id = LessonId::new(name);
        let wanted = id.as_str().to_lowercase();
        let distance =
            |lesson: &&Lesson| strsim::levenshtein(&lesson.id.as_str().to_lowercase(), &wanted);
        match self.get(&id).or_else(|| self.0.iter().min_by_key(distance)) {
            Some(lesson) if distance(&lesson) == 0 => Ok(lesson),
            nearest => {
                let near = nearest.filter(|lesson| distance(lesson) <= 3);
                let closest = near.map(|lesson| lesson.id.clone());
                Err(UnknownLesson { name: name.chars().take(80).collect(), closest })
            }
        }
    }

    pub fn find_exactly(&self, id: &LessonId) -> Result<&Lesson, UnknownLesson> {
        let found = self.find(id.as_str())?;
        let unknown = || UnknownLesson { name: id.to_string(), closest: Some(found.id.clone()) };
        Some(found).filter(|found| found.id == *id).ok_or_else(unknown)
    }

    /// The lesson that a user named, or else the lessons of the set with that id or title.
    pub fn find_with_sets(&self, name: &str, voice: Voice) -> Result<Vec<&Lesson>, UnknownLesson> {
        self.find(name).map(|lesson| vec![lesson]).or_else(|unknown| {
            let is_named = |text: &str| text.to_lowercase() == name.trim().to_lowercase();
            let mut sets = self.sets().into_iter();
            let set = sets.find(|(set, _)| {
                set.is_some_and(is_named) || is_named(&voice.say(&Self::set_title(*set, voice)))
            });
            set.map(|(_, lessons)| lessons).ok_or(unknown)
        })
    }

    /// Each set with its lessons, in the order in which the sets begin. `None` holds the lessons
    /// that are in no set.
    pub fn sets(&self) -> Vec<(Option<&str>, Vec<&Lesson>)> {
        let mut sets: Vec<(Option<&str>, Vec<&Lesson>)> = Vec::new();
        for lesson in &self.0 {
            match sets.iter_mut().find(|(set, _)| *set == lesson.set.as_deref()) {
                Some((_, lessons)) => lessons.push(lesson),
                None => sets.push((lesson.set.as_deref(), vec![lesson])),
            }
        }
        sets
    }

    /// A built-in set has a title in each language; a teacher's set goes by its own name.
    pub fn set_title(set: Option<&str>, voice: Voice) -> Message {
        let Some(set) = set else { return msg!("lessons-without-set") };
        let title = Message::new(format!("set-{set}"));
        if voice.lookup(&title).is_some() { title } else { Message::verbatim(set) }
    }
}
