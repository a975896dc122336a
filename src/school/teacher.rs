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
            classes: BTreeSet::new(),
            changed: Changes::default(),
            unknown: Map::new(),
        }
    }

    pub fn teaches(&self, class: &Class) -> bool {
        class.ids().iter().any(|id| self.classes.contains(id))
    }
}
