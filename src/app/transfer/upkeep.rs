//! Looking after the data folder: the doctor, the PIN, and keeping other files out of it.

use std::path::{Path, PathBuf};

use crate::app::{Actor, App, Objection, Result, Right};
use crate::files::resolved;
use crate::store::{DataFolder, Finding, Pin};
use crate::text::Voice;

pub struct Mended {
    /// A copy of the folder as it was.
    pub backup: PathBuf,
    /// The faults that only a person, or a newer sumdeck, can put right.
    pub left: usize,
}

impl App {
    /// Changes nothing.
    pub fn examine(&self, by: &Actor) -> Result<Vec<Finding>> {
        self.allow(by, Right::KeepFolder)?;
        Ok(self.folder.examine()?)
    }

    /// `voice` names a learner or a class whose own name is lost.
    pub fn mend(&self, by: &Actor, voice: Voice) -> Result<Mended> {
        self.allow(by, Right::KeepFolder)?;
        let backup = self
            .folder
            .change(|change| self.folder.mend(change, &self.folder.examine()?, voice))?;
        Ok(Mended { backup, left: self.folder.examine()?.len() })
    }

    pub fn has_pin(&self, by: &Actor) -> Result<bool> {
        self.allow(by, Right::KeepFolder)?;
        Ok(self.folder.pin()?.is_some())
    }

    pub fn check_pin(&self, by: &Actor, typed: &str) -> Result<()> {
        self.allow(by, Right::KeepFolder)?;
        let fits = self.folder.pin()?.is_none_or(|pin| pin.is(typed));
        if fits { Ok(()) } else { Err(Objection::WrongPin.into()) }
    }

    /// A PIN that is not yet set, so that it can be asked for a second time.
    pub fn read_pin(&self, typed: &str) -> Result<Pin> {
        Ok(Pin::new(typed, self.surroundings().random()).ok_or(Objection::NotAPin)?)
    }

    /// `None` clears it.
    pub fn set_pin(&self, by: &Actor, pin: Option<&Pin>) -> Result<()> {
        self.allow(by, Right::KeepFolder)?;
        self.change(|change| Ok(self.folder.set_pin(change, pin)?))
    }

    /// Refuses a place for a report or an export that is, or could be taken for, part of the data.
    pub fn check_is_outside(&self, path: &Path) -> Result<()> {
        let target = resolved(path);
        let is_data = target.strip_prefix(resolved(self.place())).is_ok_and(|inside| {
            let top = inside.iter().next().map(|top| top.to_string_lossy().to_lowercase());
            top.is_some_and(|top| DataFolder::OWN_NAMES.contains(&top.as_str()))
        });
        if is_data { Err(Objection::OutputInDataFolder(path.to_owned()).into()) } else { Ok(()) }
    }
}
