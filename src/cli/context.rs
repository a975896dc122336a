//! What every command works with.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::Everywhere;
use crate::lesson::Catalogue;
use crate::progress::{Progress, now};
use crate::school::Profile;
use crate::store::{DataFolder, Entry, Roll, Trouble};
use crate::text::{Language, Message, Problem};
use crate::tutor::Homework;
use crate::ui::{Block, Front, Mode, Tone, merged};

pub struct Context {
    pub front: Front,
    /// From `--lang`, which overrides a learner's own setting.
    pub named_language: Option<Language>,
    data_dir: Option<PathBuf>,
    warned: Vec<Message>,
}

impl Context {
    pub fn new(flags: Everywhere) -> Self {
        Self {
            front: Front::new(
                flags.lang.unwrap_or_else(Language::of_locale),
                flags.json,
                flags.plain,
            ),
            named_language: flags.lang,
            data_dir: flags
                .data_dir
                .or_else(|| std::env::var_os("SUMDECK_DATA_DIR").map(PathBuf::from)),
            warned: Vec::new(),
        }
    }

    pub fn wants_json(&self) -> bool {
        self.front.mode == Mode::Json
    }

    pub fn language(&self) -> Language {
        self.front.voice().language
    }

    /// Speaks this learner's language, or with `None` the locale's, unless `--lang` was given.
    pub fn speak_to(&mut self, learner: Option<&Profile>) {
        let language = self.named_language.or(learner.and_then(Profile::language));
        self.front.look.voice.language = language.unwrap_or_else(Language::of_locale);
    }

    pub fn folder(&self) -> Result<DataFolder, Problem> {
        Ok(DataFolder::locate(self.data_dir.as_deref(), std::sync::Arc::new(crate::app::System))?)
    }

    pub fn catalogue(&mut self) -> Result<Catalogue, Problem> {
        let (catalogue, troubles) = self.folder()?.catalogue()?;
        self.warn(troubles);
        Ok(catalogue)
    }

    pub fn history<T: Entry>(&mut self, learner: &Profile) -> Result<Vec<T>, Problem> {
        let contents = self.folder()?.history(learner)?;
        self.warn(contents.damage);
        Ok(contents.entries)
    }

    /// What a learner has done, folded, and the assigned work that is left.
    pub fn standing(
        &mut self,
        learner: &Profile,
        catalogue: &Catalogue,
    ) -> Result<(Progress, Vec<Homework>), Problem> {
        let (attempts, games) = (self.history(learner)?, self.history(learner)?);
        let folder = self.folder()?;
        let (assignments, troubles) = folder.assignments()?;
        self.warn(troubles);
        // Read afresh, since a teacher may have changed the classes while the child was here.
        let roll = if assignments.is_empty() { Roll::default() } else { folder.roll()? };
        let learner = roll.by_id(&learner.id).unwrap_or(learner);
        let theirs = roll.assignments_of(learner, &assignments);
        let homework = Homework::left_of(theirs, &attempts, catalogue, now().date_naive());
        Ok((Progress::of(&attempts, &games), homework))
    }

    /// The roll, after telling of every file that is damaged.
    pub fn whole_roll(&mut self) -> Result<Roll, Problem> {
        let roll = self.folder()?.roll()?;
        self.warn(roll.troubles.iter().map(Trouble::message).chain(roll.class_troubles.clone()));
        Ok(roll)
    }

    /// Says what was done: in words, or as JSON.
    pub fn tell(&mut self, words: Message, json: Value) -> Result<(), Problem> {
        if self.wants_json() {
            let said = json!({"message": self.front.look.say(&words)});
            return self.front.print_json(&merged([json, said]));
        }
        self.front.say(&words)
    }

    /// In a menu a refusal is told, and the menu goes on.
    pub fn carry_on<T>(&mut self, outcome: Result<T, Problem>) -> Result<Option<T>, Problem> {
        match outcome {
            Err(Problem::Refused(why)) if self.front.is_attended() => {
                self.front.draw([Block::Say(Tone::Wrong, why)]).map(|()| None)
            }
            other => other.map(Some),
        }
    }

    /// Tells of each trouble once.
    pub fn warn(&mut self, troubles: impl IntoIterator<Item = Message>) {
        for trouble in troubles {
            if !self.warned.contains(&trouble) {
                self.front.warn(&trouble);
                self.warned.push(trouble);
            }
        }
    }
}

macro_rules! problems {
    ($($error:ty),*) => {$(
        impl From<$error> for Problem {
            fn from(error: $error) -> Self {
                error.message().into()
            }
        }
    )*};
}
problems!(
    crate::app::Error,
    crate::store::StoreError,
    crate::files::FileError,
    crate::lesson::UnknownLesson,
    crate::lesson::LessonFileError
);
