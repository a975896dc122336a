//! The simulated class, in a data folder of its own.

use std::path::Path;

use tempfile::TempDir;

use crate::app::{Actor, App, Objection, Result, Right};
use crate::files::{FileError, resolved};
use crate::report::demo;
use crate::school::{Class, Name};
use crate::store::DataFolder;
use crate::text::Language;

pub struct Demo {
    /// The app of the demo's folder.
    pub app: App,
    pub class: Class,
}

impl Demo {
    pub const USUAL_SEED: u64 = 1;
}

impl App {
    /// Fills an empty folder, or opens an earlier demo. Real children are never mixed with it.
    pub fn demo(&self, by: &Actor, place: &Path, seed: u64, language: Language) -> Result<Demo> {
        self.allow(by, Right::KeepFolder)?;
        self.demo_at(place, seed, language)
    }

    /// In a folder of its own, which is deleted when it is dropped.
    pub fn scratch_demo(&self, by: &Actor, language: Language) -> Result<(Demo, TempDir)> {
        self.allow(by, Right::TryLessons)?;
        let folder = TempDir::with_prefix("sumdeck-demo-");
        let folder = folder.map_err(|error| FileError::writing(&std::env::temp_dir(), &error))?;
        Ok((self.demo_at(folder.path(), Demo::USUAL_SEED, language)?, folder))
    }

    fn demo_at(&self, place: &Path, seed: u64, language: Language) -> Result<Demo> {
        let place = resolved(place);
        let folder = self.folder.elsewhere(&place)?;
        let name = match earlier_demo(&folder)? {
            Some(name) => name,
            None if place.read_dir().is_ok_and(|mut entries| entries.next().is_some()) => {
                return Err(Objection::DemoFolderInUse(place).into());
            }
            None if place == resolved(self.place()) => {
                return Err(Objection::DemoFolderIsReal(place).into());
            }
            None => {
                folder.change(|change| demo::fill(&folder, change, language, seed, self.now()))?
            }
        };
        let app = Self { on_warning: self.on_warning.clone(), ..Self::of(folder) };
        Ok(Demo { class: app.find_class(&Actor::Owner, &name)?, app })
    }
}

/// The class of a folder in which every learner is simulated.
fn earlier_demo(folder: &DataFolder) -> Result<Option<Name>> {
    let roll = folder.roll()?;
    let mut everyone = roll.learners.iter().chain(&roll.removed);
    let only_simulated = roll.troubles.is_empty() && everyone.all(demo::is_simulated);
    let class = roll.learners.iter().find_map(|learner| roll.classes_of(learner).next());
    Ok(class.filter(|_| only_simulated).map(|class| class.name.clone()))
}
