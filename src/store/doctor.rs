//! Checks a data folder, and mends it after making a copy.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::access::ACCESS;
use super::learners::{LEARNERS, PROFILE, SPARE, read_profile, write_profile};
use super::lessons::LessonRecord;
use super::records::{self, Filed};
use super::{DataFolder, Entry, Lock, Log, StoreError, is_newer};
use crate::progress::{Attempt, GameStep};
use crate::school::{Assignment, ClassId, ClassRecord, LearnerId, Name, Profile, Teacher};
use crate::surroundings::Surroundings;
use crate::text::{Message, Voice, msg};
use crate::{files, limits};

pub(super) const BACKUPS: &str = "backups";

pub struct Finding {
    pub message: Message,
    /// `None` for what only a person, or a newer sumdeck, can put right.
    cure: Option<Cure>,
}

enum Cure {
    Attempts(Log<Attempt>),
    Games(Log<GameStep>),
    Profile(PathBuf),
    Class(PathBuf),
    SetAside(PathBuf),
}

impl Finding {
    pub fn can_be_mended(&self) -> bool {
        self.cure.is_some()
    }

    fn of(error: StoreError, cure: Option<Cure>) -> Self {
        Self { message: error.message(), cure }
    }
}

impl DataFolder {
    /// Changes nothing.
    pub fn examine(&self) -> Result<Vec<Finding>, StoreError> {
        let mut findings = Vec::new();
        for folder in self.list(LEARNERS)?.into_iter().filter(|path| path.is_dir()) {
            let trouble = read_profile(&folder).1;
            if trouble.as_ref().is_none_or(|trouble| !trouble.newer) {
                findings.extend(examine_log(&folder, Cure::Attempts));
                findings.extend(examine_log(&folder, Cure::Games));
            }
            // Last, because its cure may rename the folder.
            findings.extend(trouble.map(|trouble| Finding {
                message: trouble.message(),
                cure: (!trouble.newer).then_some(Cure::Profile(folder)),
            }));
        }
        findings.extend(self.examine_records::<ClassRecord>(Cure::Class)?);
        findings.extend(self.examine_records::<Assignment>(Cure::SetAside)?);
        findings.extend(self.examine_records::<Teacher>(Cure::SetAside)?);
        findings.extend(self.examine_records::<LessonRecord>(Cure::SetAside)?);
        let flawed =
            self.own_lessons()?.1.into_iter().chain(self.pin().err().map(|error| error.message()));
        findings.extend(flawed.map(|message| Finding { message, cure: None }));
        Ok(findings)
    }

    fn examine_records<T: Filed>(
        &self,
        cure: fn(PathBuf) -> Cure,
    ) -> Result<Vec<Finding>, StoreError> {
        let finding = |path: PathBuf| {
            let error = records::read::<T>(&path).err()?;
            let bytes = files::read_limited(&path, limits::RECORD_BYTES).unwrap_or_default();
            Some(Finding::of(error, (!is_newer(&bytes, T::VERSION)).then(|| cure(path))))
        };
        Ok(self.record_files::<T>()?.filter_map(finding).collect())
    }

    /// Copies the folder without its secrets, then mends what can be mended. Gives the place of the copy.
    pub fn mend(
        &self,
        _: &Lock,
        findings: &[Finding],
        voice: Voice,
    ) -> Result<PathBuf, StoreError> {
        let stamp = self.now().format("%Y-%m-%d-%H%M%S%.3f");
        let backup = self.make_folder(&format!("{BACKUPS}/{stamp}"))?;
        let except = [BACKUPS, ACCESS].map(|name| self.root().join(name));
        if let Err(error) = copy_folder(self.root(), &backup, &except) {
            let _ = fs::remove_dir_all(&backup);
            return Err(StoreError::writing(&backup, &error));
        }
        for cure in findings.iter().filter_map(|finding| finding.cure.as_ref()) {
            match cure {
                Cure::Attempts(log) => log.set_damage_aside(),
                Cure::Games(log) => log.set_damage_aside(),
                Cure::Profile(folder) => mend_profile(folder, voice, self.surroundings()),
                Cure::Class(path) => mend_class(path, voice),
                Cure::SetAside(path) => set_aside(path),
            }?;
        }
        Ok(backup)
    }
}

fn examine_log<T: Entry>(folder: &Path, cure: fn(Log<T>) -> Cure) -> Option<Finding> {
    let log = Log::in_folder(folder.to_owned());
    match log.read() {
        Ok(contents) => {
            Some(Finding { message: contents.damage.into_iter().next()?, cure: Some(cure(log)) })
        }
        Err(error) => Some(Finding::of(error, None)),
    }
}

fn copy_folder(from: &Path, to: &Path, except: &[PathBuf]) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        if entry.file_name() == Lock::FILE || entry.file_name().as_encoded_bytes()[0] == b'.' {
            continue;
        } else if entry.file_type()?.is_dir() && !except.contains(&path) {
            copy_folder(&path, &copy, except)?;
        } else if path.is_file() {
            let mut copied = fs::File::create(copy)?;
            io::copy(&mut fs::File::open(path)?, &mut copied)?;
            copied.sync_all()?;
        }
    }
    files::sync_folder(to);
    Ok(())
}

/// From the spare copy; or failing that, under whatever name can still be made out.
fn mend_profile(folder: &Path, voice: Voice, ids: &dyn Surroundings) -> Result<(), StoreError> {
    if let Some(profile) = read_profile(folder).0 {
        return write_profile(folder, &profile);
    }
    let Some(id) = stem::<LearnerId>(folder.file_name()) else {
        // A folder that was copied or renamed by hand has a name that is no id.
        let renamed = folder.with_file_name(LearnerId::drawn(ids).as_str());
        fs::rename(folder, &renamed).map_err(|error| StoreError::writing(folder, &error))?;
        return mend_profile(&renamed, voice, ids);
    };
    let name = salvaged_name(&[PROFILE, SPARE].map(|file| folder.join(file)), id.as_str(), voice);
    write_profile(folder, &Profile::new(id, name))
}

/// Its members and assignments still hold its id, so a class needs only a name to come back.
fn mend_class(path: &Path, voice: Voice) -> Result<(), StoreError> {
    let Some(id) = stem::<ClassId>(path.file_stem()) else { return set_aside(path) };
    let name = salvaged_name(&[path.to_owned()], id.as_str(), voice);
    records::write_json(path, &ClassRecord::new(id, name))
}

fn stem<Id: TryFrom<String>>(name: Option<&std::ffi::OsStr>) -> Option<Id> {
    name?.to_str()?.to_owned().try_into().ok()
}

fn salvaged_name(paths: &[PathBuf], id: &str, voice: Voice) -> Name {
    let found = paths.iter().find_map(|path| {
        let bytes = files::read_limited(path, limits::RECORD_BYTES).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let value = text.split_once("\"name\":")?.1;
        serde_json::Deserializer::from_str(value).into_iter().next()?.ok()
    });
    let stand_in = || Name::new(&voice.say(&msg!("doctor-recovered", id = id)));
    found.unwrap_or_else(|| stand_in().expect("an id is shorter than a name"))
}

fn set_aside(path: &Path) -> Result<(), StoreError> {
    fs::rename(path, path.with_extension("damaged"))
        .map_err(|error| StoreError::writing(path, &error))
}
