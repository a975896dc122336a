//! Carrying work between computers.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Actor, App, Candidate, Result, Right, Selection};
use crate::files::{self, FileError};
use crate::school::{Class, Profile};
use crate::store::{Checked, Exported, Exporter, ImportOptions, Imported, Incoming};
use crate::text::{Arg, Message, msg};

/// A user's file, however it came.
pub struct Upload {
    /// What the user calls it. It is only ever shown.
    pub name: PathBuf,
    pub bytes: Vec<u8>,
}

impl Upload {
    pub fn read(path: &Path, limit: u64) -> std::result::Result<Self, FileError> {
        Ok(Self { name: path.to_owned(), bytes: files::read_limited(path, limit)? })
    }
}

impl From<Upload> for Incoming {
    fn from(upload: Upload) -> Self {
        Self::of_bytes(upload.name, upload.bytes)
    }
}

/// A file for each child, which holds nothing of any other.
pub struct ChildExports {
    app: App,
    exporter: Exporter,
    /// In order of name, with labels that tell namesakes apart.
    pub children: Vec<Candidate>,
}

impl ChildExports {
    /// `at` is a place in `children`.
    pub fn write(&self, at: usize, out: &mut dyn Write, name: &Path) -> Result<Exported> {
        let child = Selection::Learner(&self.children[at].learner);
        self.app.write_export(&self.exporter, child, out, name)
    }
}

impl Imported {
    pub fn message(&self) -> Message {
        let Imported { new_learners, attempts, game_steps, records, erased, .. } = *self;
        let counts = match new_learners + attempts + game_steps + records {
            0 => msg!("import-nothing-new"),
            _ => msg!(
                "import-done",
                learners = new_learners,
                attempts = attempts,
                steps = game_steps,
                records = records
            ),
        };
        let erased = (erased > 0).then(|| msg!("import-erased", count = erased));
        let not_yours =
            (self.not_yours > 0).then(|| msg!("import-not-yours", count = self.not_yours));
        let earlier = self
            .earlier_lessons
            .iter()
            .map(|path| msg!("lesson-earlier-kept", path = path.as_path()));
        let work_only = (!self.work_only.is_empty())
            .then(|| msg!("import-work-only", names = Arg::list(&self.work_only)));
        let renamed = self.renamed_lessons.iter().map(|(theirs, ours)| {
            msg!("import-lesson-renamed", theirs = theirs.as_str(), ours = ours.as_str())
        });
        Message::joined(
            [counts]
                .into_iter()
                .chain(erased)
                .chain(not_yours)
                .chain(work_only)
                .chain(renamed)
                .chain(earlier),
        )
    }
}

impl App {
    /// Streams to `out`, which errors call `name`. Warns of any damage that was passed over.
    pub fn export(
        &self,
        by: &Actor,
        selection: Selection<'_>,
        out: &mut dyn Write,
        name: &Path,
    ) -> Result<Exported> {
        let right = match selection {
            Selection::Everything => Right::KeepFolder,
            Selection::Class(class) => Right::ManageClass(class),
            Selection::Learner(learner) => Right::ManageLearner(learner),
        };
        self.allow(by, right)?;
        self.write_export(&self.folder.exporter()?, selection, out, name)
    }

    /// For a class, or else for everyone.
    pub fn export_each(&self, by: &Actor, class: Option<&Class>) -> Result<ChildExports> {
        self.allow(by, class.map_or(Right::KeepFolder, Right::ManageClass))?;
        self.folder.check_not_empty()?;
        let exporter = self.folder.exporter()?;
        let roll = &exporter.roll;
        let children = (roll.learners.iter())
            .filter(|learner| class.is_none_or(|class| class.has(learner)))
            .map(|learner| Candidate { learner: learner.clone(), label: roll.label(learner) });
        Ok(ChildExports { app: self.clone(), children: children.collect(), exporter })
    }

    /// Every file is read and checked before anything is changed. Children who may be the same
    /// come back as `namesakes`, for the user to merge or not. A teacher brings in the work of
    /// their own children, and nothing else.
    pub fn import(
        &self,
        by: &Actor,
        files: Vec<Incoming>,
        options: ImportOptions,
    ) -> Result<Imported> {
        self.allow(by, Right::Enrol)?;
        let exports = Checked::all(files)?;
        let is_theirs = |learner: &Profile| self.allow(by, Right::ManageLearner(learner)).is_ok();
        self.change(|change| {
            Ok(match self.allow(by, Right::KeepFolder) {
                Ok(()) => self.folder.import(change, &exports, options, None)?,
                Err(_) => {
                    self.folder.import(change, &exports, Default::default(), Some(&is_theirs))?
                }
            })
        })
    }

    fn write_export(
        &self,
        exporter: &Exporter,
        selection: Selection<'_>,
        out: &mut dyn Write,
        name: &Path,
    ) -> Result<Exported> {
        let exported = exporter.write(selection, out, name)?;
        self.warn(exported.troubles.clone());
        Ok(exported)
    }
}
