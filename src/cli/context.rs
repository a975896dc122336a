//! What every command works with.

use std::path::PathBuf;

use super::Everywhere;
use crate::lesson::Catalogue;
use crate::progress::Progress;
use crate::school::Profile;
use crate::store::DataFolder;
use crate::text::{Language, Message, Problem};
use crate::ui::{Front, Mode};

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
        DataFolder::locate(self.data_dir.as_deref())
    }

    pub fn catalogue(&mut self) -> Result<Catalogue, Problem> {
        let (catalogue, troubles) = self.folder()?.catalogue()?;
        self.warn(troubles);
        Ok(catalogue)
    }

    pub fn progress(&mut self, learner: &Profile) -> Result<Progress, Problem> {
        let (progress, damage) = self.folder()?.progress(&learner.id)?;
        self.warn(damage);
        Ok(progress)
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
