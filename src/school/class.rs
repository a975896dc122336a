//! Classes. Who is in one is kept in the learners' profiles, so a class tells nothing of a child.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::record::{is_record, travels};
use super::{AssignmentId, Changes, ClassId, FolderId, GoalEntry, Name, Profile, Record};
use crate::progress::Moment;

/// A file in `classes/`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassRecord {
    pub version: u32,
    pub id: ClassId,
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made_at: Option<Moment>,
    /// Before format 3, records with one name were one class. They stay so.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part_of: Option<ClassId>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub removed: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub games_off: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub family_name_first: bool,
    /// Its own and its groups'.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<GoalEntry>,
    /// What has been set for its present children, so that one who joins need not search for it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub work: BTreeSet<AssignmentId>,
    /// What they were set in the classes that they moved up from.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub earlier_work: BTreeSet<AssignmentId>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub years: BTreeSet<Year>,
    /// A colleague's class, which has been asked to take these children.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moving_to: Option<ClassId>,
    /// The ends of its years before format 3.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub moved_up: BTreeSet<Moment>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made_in: Option<FolderId>,
    #[serde(default, skip_serializing_if = "Changes::is_empty")]
    pub changed: Changes,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}
is_record!(ClassRecord, version = 3);
travels!(ClassRecord);

/// The time until a class's children moved up, and the work that they had in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Year {
    pub ended: Moment,
    pub work: BTreeSet<AssignmentId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub name: Name,
    /// The name, with a number if another class in the same list has it too.
    pub label: Name,
    /// Whether its children are kept from whole games.
    pub games_off: bool,
    /// Whether its children's names are written as "Smith Anna".
    pub family_name_first: bool,
    /// Never empty.
    ids: Vec<ClassId>,
    records: Arc<[ClassRecord]>,
}

impl ClassRecord {
    pub fn new(id: ClassId, name: Name) -> Self {
        Self {
            version: Self::VERSION,
            id,
            name,
            made_at: None,
            part_of: None,
            removed: false,
            games_off: false,
            family_name_first: false,
            goals: Vec::new(),
            work: BTreeSet::new(),
            earlier_work: BTreeSet::new(),
            years: BTreeSet::new(),
            moving_to: None,
            moved_up: BTreeSet::new(),
            made_in: None,
            changed: Changes::default(),
            unknown: Map::new(),
        }
    }
}

impl From<ClassRecord> for Class {
    fn from(record: ClassRecord) -> Self {
        Self::of_parts(vec![record])
    }
}

impl Class {
    /// In order of name, and labelled.
    pub fn all_of(records: impl IntoIterator<Item = ClassRecord>) -> Vec<Self> {
        let mut parts: BTreeMap<ClassId, Vec<ClassRecord>> = BTreeMap::new();
        for record in records {
            let whole = record.part_of.as_ref().unwrap_or(&record.id);
            parts.entry(whole.clone()).or_default().push(record);
        }
        let mut classes: Vec<Self> = parts.into_values().map(Self::of_parts).collect();
        classes.sort_by_key(|class| (!class.is_made_here(), class.records[0].made_at));
        classes.sort_by(|a, b| a.name.order(&b.name));
        Self::label_among(&mut classes);
        classes
    }

    /// For classes in order of name. An imported class does not take the plain name from the one
    /// that was made here.
    pub fn label_among(classes: &mut [Self]) {
        for namesakes in classes.chunk_by_mut(|a, b| a.name.is_same(&b.name)) {
            let is_alone = namesakes.len() == 1;
            let made_here = namesakes.iter().filter(|class| class.is_made_here()).count();
            for (number, class) in (1..).zip(namesakes) {
                let is_plain = is_alone || (made_here == 1 && class.is_made_here());
                class.label =
                    if is_plain { class.name.clone() } else { class.name.numbered(number) };
            }
        }
    }

    /// The class with this label or id, or else all that have this name.
    pub fn matching<'a>(classes: &'a [Self], typed: &Name) -> Vec<&'a Self> {
        let is_meant = |class: &&Self| {
            class.label.is_same(typed) || class.ids.iter().any(|id| id.as_str() == typed.as_str())
        };
        let meant: Vec<&Self> = classes.iter().filter(is_meant).collect();
        if meant.is_empty() {
            return classes.iter().filter(|class| class.name.is_same(typed)).collect();
        }
        meant
    }

    pub fn last_changed(&self) -> Option<DateTime<Utc>> {
        self.records.iter().filter_map(|record| record.changed.latest()).max()
    }

    fn of_parts(records: Vec<ClassRecord>) -> Self {
        Self {
            name: records[0].name.clone(),
            label: records[0].name.clone(),
            games_off: records.iter().any(|record| record.games_off),
            family_name_first: records.iter().any(|record| record.family_name_first),
            ids: records.iter().map(|record| record.id.clone()).collect(),
            records: records.into(),
        }
    }

    pub fn id(&self) -> &ClassId {
        &self.ids[0]
    }

    pub fn ids(&self) -> &[ClassId] {
        &self.ids
    }

    pub fn records(&self) -> &[ClassRecord] {
        &self.records
    }

    pub fn has(&self, learner: &Profile) -> bool {
        self.ids.iter().any(|id| learner.classes.contains(id))
    }

    /// Whether it is this data folder's own, and did not come in another's file.
    pub fn is_made_here(&self) -> bool {
        self.records.iter().any(|record| record.made_in.is_none())
    }

    /// The ids of what has been set for it since it last moved up.
    pub fn work(&self) -> impl Iterator<Item = &AssignmentId> {
        self.records.iter().flat_map(|record| &record.work)
    }

    pub fn earlier_work(&self) -> impl Iterator<Item = &AssignmentId> {
        self.records.iter().flat_map(|record| &record.earlier_work)
    }

    /// Oldest first.
    pub fn years(&self) -> Vec<&Year> {
        let years: BTreeSet<&Year> = self.records.iter().flat_map(|record| &record.years).collect();
        years.into_iter().collect()
    }

    pub fn moving_to(&self) -> Option<&ClassId> {
        self.records.iter().find_map(|record| record.moving_to.as_ref())
    }
}
