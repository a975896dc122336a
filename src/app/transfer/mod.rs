//! Carrying work between computers.

pub mod backups;
pub mod upkeep;

use std::io::Write;
use std::path::Path;

use super::{Actor, App, Candidate, Result, Right, Selection};
use crate::school::{Class, Name, Profile};
use crate::store::{Checked, Exported, Exporter, ImportOptions, Imported, Incoming};
use crate::text::{Arg, Message, msg};

/// A file for each child, which holds nothing of any other.
pub struct ChildExports {
    app: App,
    exporter: Exporter,
    /// In order of name, with labels that tell namesakes apart.
    pub children: Vec<Candidate>,
}

/// Exports that have been checked from end to end, and can be imported.
pub struct ImportFiles(Vec<Checked>);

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
        let counts = match new_learners + self.joined + attempts + game_steps + records {
            0 => msg!("import-nothing-new"),
            _ => msg!(
                "import-done",
                learners = new_learners,
                attempts = attempts,
                steps = game_steps,
                records = records
            ),
        };
        let joined = (self.joined > 0).then(|| msg!("import-joined", count = self.joined));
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
                .chain(joined)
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
            .map(|learner| Candidate {
                learner: learner.clone(),
                label: if class.is_some() {
                    Candidate::of(learner).label
                } else {
                    roll.label_in_school(learner)
                },
            });
        Ok(ChildExports { app: self.clone(), children: children.collect(), exporter })
    }

    /// Changes nothing.
    pub fn check_import(&self, by: &Actor, files: Vec<Incoming>) -> Result<ImportFiles> {
        self.allow(by, Right::Enrol)?;
        Ok(ImportFiles(Checked::all(files)?))
    }

    /// The names of the children in the files who share a name, but not an id, with another. The
    /// user can be asked about them before the import.
    pub fn namesakes_in(&self, by: &Actor, files: &ImportFiles) -> Result<Vec<Name>> {
        self.allow(by, Right::KeepFolder)?;
        Ok(self.folder.namesakes_in(&files.0)?)
    }

    /// A teacher brings in the work of their own children, and nothing else.
    pub fn import(
        &self,
        by: &Actor,
        ImportFiles(exports): &ImportFiles,
        options: ImportOptions,
    ) -> Result<Imported> {
        self.allow(by, Right::Enrol)?;
        let is_theirs = |learner: &Profile| self.allow(by, Right::ManageLearner(learner)).is_ok();
        self.change(|change| {
            Ok(match self.allow(by, Right::KeepFolder) {
                Ok(()) => self.folder.import(change, exports, options, None)?,
                Err(_) => {
                    self.folder.import(change, exports, Default::default(), Some(&is_theirs))?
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
