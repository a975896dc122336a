//! Classes. Who is in one is kept in the learners' profiles, so a class tells nothing of a child.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::is_record;
use super::{Changes, ClassId, Name, Profile, Record};
use crate::progress::Moment;

/// A file in `classes/`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassRecord {
    pub version: u32,
    pub id: ClassId,
    pub name: Name,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub removed: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub moved_up: BTreeSet<Moment>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub games_off: bool,
    #[serde(default, skip_serializing_if = "Changes::is_empty")]
    pub changed: Changes,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}
is_record!(ClassRecord, version = 1);

/// The records that share a name: a “3B” made at school and a “3B” made at home are one class.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub name: Name,
    /// Whether its children are kept from whole games.
    pub games_off: bool,
    /// Never empty.
    ids: Vec<ClassId>,
    moved_up: BTreeSet<Moment>,
}

impl ClassRecord {
    pub fn new(id: ClassId, name: Name) -> Self {
        Self {
            version: Self::VERSION,
            id,
            name,
            removed: false,
            moved_up: BTreeSet::new(),
            games_off: false,
            changed: Changes::default(),
            unknown: Map::new(),
        }
    }
}

impl From<ClassRecord> for Class {
    fn from(record: ClassRecord) -> Self {
        let ClassRecord { name, games_off, id, moved_up, .. } = record;
        Self { name, games_off, ids: vec![id], moved_up }
    }
}

impl Class {
    /// In order of name.
    pub fn grouped(records: impl IntoIterator<Item = ClassRecord>) -> Vec<Self> {
        let mut classes: BTreeMap<String, Self> = BTreeMap::new();
        for record in records {
            classes
                .entry(record.name.key().to_owned())
                .and_modify(|class| {
                    class.ids.push(record.id.clone());
                    class.moved_up.extend(&record.moved_up);
                    class.games_off |= record.games_off;
                })
                .or_insert_with(|| record.into());
        }
        let mut classes: Vec<Self> = classes.into_values().collect();
        classes.sort_by(|a, b| a.name.order(&b.name));
        classes
    }

    pub fn id(&self) -> &ClassId {
        &self.ids[0]
    }

    pub fn ids(&self) -> &[ClassId] {
        &self.ids
    }

    pub fn has(&self, learner: &Profile) -> bool {
        self.ids.iter().any(|id| learner.classes.contains(id))
    }

    /// When its children went up a year, and left it to the next ones.
    pub fn moved_up(&self) -> &BTreeSet<Moment> {
        &self.moved_up
    }
}
