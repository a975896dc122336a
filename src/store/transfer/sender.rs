//! Whose word a file is. A record belongs to the folder that made it, and only that folder's files
//! change it.

use serde::{Deserialize, Serialize};

use crate::school::{ClassId, FolderId, Travelling};
use crate::store::upgrade::Received;

/// What an export says of the folder that wrote it. Format 1 says nothing.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Sender {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub folder: Option<FolderId>,
    /// Those of its classes that have children who are not in this file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub with_others: Vec<ClassId>,
    /// Only in format 2.
    #[serde(skip_serializing)]
    pub received: Received,
}

/// How the sender stands to this folder.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relation {
    Other,
    /// This folder, or a copy of it.
    Same,
    /// Both take a class for their own, because format 1 did not note what was imported. The sender
    /// has more of it than came here, so the sender made it.
    Maker,
}

/// What becomes of a record in a file.
#[derive(Clone, PartialEq)]
pub(super) enum Taking {
    /// It is new, and was made in that folder.
    Add(Option<FolderId>),
    Merge,
    /// Ours came second hand, and this is from its maker.
    Replace(FolderId),
    Leave,
}

/// The two ends of one file's import.
pub(super) struct Parties {
    pub here: FolderId,
    pub sender: FolderId,
    pub relation: Relation,
    /// The user has asked for the file to be taken whole.
    pub changes_too: bool,
}

impl Parties {
    /// Whether the file may put children into this folder's classes, and set them work.
    pub fn is_trusted(&self) -> bool {
        self.changes_too || self.relation != Relation::Other
    }

    pub fn taking<T: Travelling>(&self, ours: Option<&T>, theirs: &T) -> Taking {
        let unknown = FolderId::unknown();
        let Some(ours) = ours else {
            return Taking::Add(match theirs.made_in() {
                None if self.relation == Relation::Same => None,
                None => Some(self.sender.clone()),
                Some(maker) if *maker == self.here => None,
                Some(maker) if self.relation == Relation::Same => Some(maker.clone()),
                Some(_) => Some(unknown),
            });
        };
        match (ours.made_in(), self.relation) {
            _ if self.changes_too => Taking::Merge,
            _ if theirs.made_in().is_some() => Taking::Leave,
            (None, Relation::Other) => Taking::Leave,
            (None, Relation::Same) => Taking::Merge,
            (None, Relation::Maker) => Taking::Replace(self.sender.clone()),
            (Some(maker), _) if *maker == self.sender || self.sender == unknown => Taking::Merge,
            (Some(maker), _) if *maker == unknown => Taking::Replace(self.sender.clone()),
            (Some(_), _) => Taking::Leave,
        }
    }
}

impl Taking {
    /// The record as it is to be here. `None` if ours stays as it is.
    pub fn applied<T: Travelling>(&self, ours: Option<&T>, theirs: T) -> Option<T> {
        let after = match self {
            Self::Add(maker) => theirs.with_made_in(maker.clone()),
            Self::Replace(maker) => theirs.with_made_in(Some(maker.clone())),
            Self::Merge => ours?.merged(&theirs).with_made_in(ours?.made_in().cloned()),
            Self::Leave => return None,
        };
        Some(after).filter(|after| Some(after) != ours)
    }
}
