//! A teacher, and the classes that are theirs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::is_record;
use super::{Changes, Class, ClassId, Name, Record, TeacherId};

/// A file in `teachers/`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Teacher {
    pub version: u32,
    pub id: TeacherId,
    pub name: Name,
    /// From 2, for one who was added beside another of the same name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub classes: BTreeSet<ClassId>,
    #[serde(default, skip_serializing_if = "Changes::is_empty")]
    pub changed: Changes,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}
is_record!(Teacher, version = 2);

impl Teacher {
    pub fn new(id: TeacherId, name: Name) -> Self {
        Self {
            version: Self::VERSION,
            id,
            name,
            number: None,
            classes: BTreeSet::new(),
            changed: Changes::default(),
            unknown: Map::new(),
        }
    }

    /// The name, with their number if another has it too.
    pub fn label_among(&self, all: &[Self]) -> Name {
        let is_shared =
            all.iter().any(|other| other.id != self.id && other.name.is_same(&self.name));
        if is_shared { self.name.numbered(self.number.unwrap_or(1)) } else { self.name.clone() }
    }

    pub fn teaches(&self, class: &Class) -> bool {
        class.ids().iter().any(|id| self.classes.contains(id))
    }
}
