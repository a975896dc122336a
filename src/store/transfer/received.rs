//! How each learner, class and lesson came to this computer, which decides who may change it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::lesson::LessonId;
use crate::school::{ClassId, LearnerId};
use crate::store::{Change, DataFolder, StoreError, without_bom};
use crate::{files, limits};

const FILE: &str = "received.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Source {
    /// In a child's file from a computer that does not keep it either, and may have changed it.
    SecondHand,
    ChildsFile,
    /// In an export of a class, or of everything.
    SharedFile,
    /// Made here, or here before sources were noted.
    Here,
}

impl Source {
    /// Whether this computer looks after it, as a teacher's does and a home does not.
    pub fn is_kept(self) -> bool {
        self >= Self::SharedFile
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Sources<Id: Ord>(BTreeMap<Id, Source>);

impl<Id: Ord> Default for Sources<Id> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<Id: Ord + Clone> Sources<Id> {
    pub fn of(&self, id: &Id) -> Source {
        self.0.get(id).copied().unwrap_or(Source::Here)
    }

    pub fn note(&mut self, id: &Id, source: Source) {
        self.0.insert(id.clone(), source);
    }

    /// With `may_rise`, also for one that was here and has come again by a surer way.
    pub fn record(&mut self, id: &Id, source: Source, is_new: bool, may_rise: bool) {
        if is_new || (may_rise && source > self.of(id)) {
            self.note(id, source);
        }
    }

    pub fn only<'a>(&self, ids: impl Iterator<Item = &'a Id>, below: Source) -> Self
    where
        Id: 'a,
    {
        Self(ids.map(|id| (id.clone(), self.of(id))).filter(|(_, from)| *from < below).collect())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Received {
    pub learners: Sources<LearnerId>,
    pub classes: Sources<ClassId>,
    pub lessons: Sources<LessonId>,
}

impl DataFolder {
    /// Without the file everything counts as made here, which lets no child's file change it.
    pub(super) fn received(&self) -> Received {
        let bytes = files::read_limited(&self.root().join(FILE), limits::EXPORT_RECORD_BYTES);
        serde_json::from_slice(without_bom(&bytes.unwrap_or_default())).unwrap_or_default()
    }

    pub(super) fn save_received(
        &self,
        change: &Change,
        received: &Received,
    ) -> Result<(), StoreError> {
        change.write_json(&self.root().join(FILE), received)
    }
}
