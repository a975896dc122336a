//! Checks a data folder, and mends it after making a copy.

use std::fs;
use std::path::{Path, PathBuf};

use super::access::ACCESS;
use super::backup::DAILY;
use super::layout::BACKUPS;
use super::layout::LEARNERS;
use super::layout::PROFILE;
use super::learners::read_profile;
use super::lessons::LessonRecord;
use super::records::{self, Filed};
use super::salvage::{copy_folder, mend_class, mend_profile, set_aside};
use super::{Change, Damage, DataFolder, Entry, Log, StoreError, copies, is_newer};
use crate::progress::{Attempt, GameStep};
use crate::school::{Assignment, ClassRecord, Profile, Teacher};
use crate::text::{Message, Voice, msg};
use crate::{files, limits};

pub struct Finding {
    pub message: Message,
    /// `None` for what only a person, or a newer sumdeck, can put right.
    cure: Option<Cure>,
}

/// It is given the folder, a change to write in, and a voice to name what has lost its name.
type Cure = Box<dyn Fn(&DataFolder, &Change, Voice) -> Result<(), StoreError> + Send + Sync>;

impl Finding {
    pub fn can_be_mended(&self) -> bool {
        self.cure.is_some()
    }

    fn incurable(message: Message) -> Self {
        Self { message, cure: None }
    }

    fn curable(
        message: Message,
        cure: impl Fn(&DataFolder, &Change, Voice) -> Result<(), StoreError> + Send + Sync + 'static,
    ) -> Self {
        Self { message, cure: Some(Box::new(cure)) }
    }
}

impl DataFolder {
    /// Changes nothing. Secrets and unfinished puzzles are not looked at: a damaged file of either
    /// counts as empty, and holds no work.
    pub fn examine(&self) -> Result<Vec<Finding>, StoreError> {
        let mut findings = Vec::new();
        for folder in self.list(LEARNERS)?.into_iter().filter(|path| path.is_dir()) {
            findings.extend(examine_learner(folder));
        }
        for draft in self.abandoned_drafts().into_iter().filter(|_| !self.has_unfinished_change()) {
            let message = msg!("doctor-draft", path = draft.as_path());
            findings.push(Finding::curable(message, move |_, change, _| change.remove(&draft)));
        }
        for id in self.deleted_learners()? {
            let message = msg!("doctor-learner-deleted", path = self.learner_folder(&id).as_path());
            findings.push(Finding::curable(message, move |data, change, _| {
                data.restore_learner_folder(change, &id)
            }));
        }
        findings.extend(self.examine_records::<ClassRecord>(mend_class)?);
        findings.extend(self.examine_records::<Assignment>(|_, path, _| set_aside(path))?);
        findings.extend(self.examine_records::<Teacher>(|_, path, _| set_aside(path))?);
        findings.extend(self.examine_records::<LessonRecord>(|_, path, _| set_aside(path))?);
        findings.extend(self.examine_record_copies::<ClassRecord>()?);
        findings.extend(self.examine_record_copies::<Assignment>()?);
        for path in self.deleted_classes()? {
            let message = msg!("doctor-class-deleted", path = path.as_path());
            findings.push(Finding::curable(message, move |data, _, voice| {
                mend_class(data, &path, voice)
            }));
        }
        for copy in self.lesson_copies()? {
            let message = msg!("doctor-lesson-copy", path = copy.as_path());
            findings.push(Finding::curable(message, move |data, change, _| {
                data.shelve_copy(change, &copy)
            }));
        }
        let flawed =
            self.own_lessons()?.1.into_iter().chain(self.pin().err().map(|error| error.message()));
        findings.extend(flawed.map(Finding::incurable));
        Ok(findings)
    }

    fn examine_record_copies<T: Filed + 'static>(&self) -> Result<Vec<Finding>, StoreError> {
        let finding = |copy: PathBuf| {
            let record = records::read::<T>(&copy).ok().filter(|it| self.path_of(it) != copy)?;
            Some(match self.check_not_newer::<T>(record.key()) {
                Ok(()) => Finding::curable(a_copy(&copy), move |data, change, _| {
                    data.join_record::<T>(change, &copy)
                }),
                Err(_) => Finding::incurable(a_copy(&copy)),
            })
        };
        Ok(self.record_files::<T>()?.filter_map(finding).collect())
    }

    fn examine_records<T: Filed>(
        &self,
        cure: fn(&Self, &Path, Voice) -> Result<(), StoreError>,
    ) -> Result<Vec<Finding>, StoreError> {
        let finding = |path: PathBuf| {
            let error = records::read::<T>(&path).err()?;
            let bytes = files::read_limited(&path, limits::RECORD_BYTES).unwrap_or_default();
            let is_unseen = matches!(&error, StoreError::Disk(error) if error.hides_contents());
            Some(if is_unseen || is_newer(&bytes, T::VERSION) {
                Finding::incurable(error.message())
            } else {
                Finding::curable(error.message(), move |data, _, voice| cure(data, &path, voice))
            })
        };
        Ok(self.record_files::<T>()?.filter_map(finding).collect())
    }

    /// Copies the folder without its secrets, then mends what can be mended. Gives the place of the copy.
    pub fn mend(
        &self,
        change: &Change,
        findings: &[Finding],
        voice: Voice,
    ) -> Result<PathBuf, StoreError> {
        let stamp = self.now().format("%Y-%m-%d-%H%M%S%.3f");
        let backup = self.make_folder(&format!("{BACKUPS}/{stamp}"))?;
        let except = [BACKUPS, DAILY, ACCESS].map(|name| self.root().join(name));
        if let Err(error) = copy_folder(self.root(), &backup, &except) {
            let _ = fs::remove_dir_all(&backup);
            return Err(StoreError::writing(&backup, &error));
        }
        for cure in findings.iter().filter_map(|finding| finding.cure.as_ref()) {
            cure(self, change, voice)?;
            // Each cure is whole, and may be what lets the next one work.
            change.commit()?;
        }
        self.take_stock(change)?;
        Ok(backup)
    }
}

fn a_copy(path: &Path) -> Message {
    msg!("doctor-copy", path = path)
}

fn examine_learner(folder: PathBuf) -> Vec<Finding> {
    if let Some(original) = copies::original_folder(&folder) {
        return vec![if copies::is_current(&folder) && copies::is_current(&original) {
            Finding::curable(a_copy(&folder), move |_, _, _| {
                copies::join_folder(&original, &folder)
            })
        } else {
            Finding::incurable(a_copy(&folder))
        }];
    }
    let mut findings = Vec::new();
    let trouble = match read_profile(&folder) {
        (None, None) => return findings,
        (_, Some(trouble)) if !trouble.can_be_mended() => {
            return vec![Finding::incurable(trouble.message())];
        }
        (_, trouble) => trouble,
    };
    findings.extend(examine_log::<Attempt>(&folder));
    findings.extend(examine_log::<GameStep>(&folder));
    for copy in copies::copies_in(&folder, PROFILE) {
        let folder = folder.clone();
        findings.push(match records::read::<Profile>(&copy) {
            Err(error @ StoreError::Damaged(Damage::Newer(_))) => {
                Finding::incurable(error.message())
            }
            _ => {
                Finding::curable(a_copy(&copy), move |_, _, _| copies::join_profile(&folder, &copy))
            }
        });
    }
    // Last, because its cure may rename the folder.
    findings.extend(trouble.map(|trouble| {
        Finding::curable(trouble.message(), move |data, _, voice| {
            mend_profile(&folder, voice, data.surroundings())
        })
    }));
    findings
}

fn examine_log<T: Entry + 'static>(folder: &Path) -> Vec<Finding> {
    let log = Log::<T>::in_folder(folder.to_owned());
    let mut findings = Vec::new();
    let damage = match log.read() {
        Ok(contents) => contents.damage,
        Err(error) => return vec![Finding::incurable(error.message())],
    };
    for message in damage {
        let folder = folder.to_owned();
        findings.push(Finding::curable(message, move |_, _, _| {
            Log::<T>::in_folder(folder.clone()).set_damage_aside()
        }));
    }
    for copy in copies::copies_in(folder, T::FILE) {
        let folder = folder.to_owned();
        findings.push(match log.check_copy(&copy) {
            Ok(()) => Finding::curable(a_copy(&copy), move |_, _, _| {
                copies::join_log::<T>(&folder, &copy)
            }),
            Err(error) => Finding::incurable(error.message()),
        });
    }
    if log.was_deleted() {
        let message = msg!("doctor-log-deleted", path = log.path().as_path());
        let folder = folder.to_owned();
        findings.push(Finding::curable(message, move |data, _, _| data.restore_log::<T>(&folder)));
    }
    findings
}
