//! What profiles, classes, assignments and lessons share: each field remembers when it last
//! changed, so that two copies merge field by field, in any order and any number of times.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, TimeDelta, Utc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{ClassId, FolderId};

/// Each member of these lists counts as a field, so that joining one class at school and another at
/// home keeps both.
const SETS: [&str; 2] = ["classes", "excused"];
/// So does each entry of these maps, since a child's file holds only their own.
const MAPS: [&str; 1] = ["learners"];
/// Lists that merge by union, and need no dates.
const HISTORIES: [&str; 4] = ["moves", "moved_up", "work", "years"];

/// When each field last changed. A field that never has is absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Changes(BTreeMap<String, DateTime<Utc>>);

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, field: &str) -> Option<DateTime<Utc>> {
        self.0.get(field).copied()
    }

    pub fn latest(&self) -> Option<DateTime<Utc>> {
        self.0.values().max().copied()
    }

    /// Whether it has a change that `other` has not seen, to any field but these.
    pub fn has_news_for(&self, other: &Self, but: &[&str]) -> bool {
        self.0
            .iter()
            .any(|(field, at)| !but.contains(&field.as_str()) && Some(*at) > other.of(field))
    }

    /// Whether a member of this list has been added, changed or taken away.
    pub fn has_members(&self, list: &str) -> bool {
        self.0.keys().any(|field| member_of(list, field).is_some())
    }

    pub(super) fn note(&mut self, field: &str, at: DateTime<Utc>) {
        self.0.insert(field.to_owned(), at);
    }

    pub(super) fn forget(&mut self, field: &str) {
        self.0.remove(field);
    }

    pub(super) fn add_all_of(&mut self, list: &str, other: &Self) {
        let dates = other.0.iter().filter(|(field, _)| member_of(list, field).is_some());
        self.0.extend(dates.map(|(field, at)| (field.clone(), *at)));
    }

    /// Forgets the dates of a list's other members.
    pub(super) fn keep_members<Id: TryFrom<String>>(
        &mut self,
        list: &str,
        is_kept: impl Fn(&Id) -> bool,
    ) {
        self.0.retain(|field, _| match member_of(list, field) {
            Some(id) => Id::try_from(id.to_owned()).is_ok_and(|id| is_kept(&id)),
            None => true,
        });
    }

    /// When a learner last joined or left this class.
    pub(super) fn of_class(&self, class: &ClassId) -> Option<DateTime<Utc>> {
        self.0.get(&format!("classes/{class}")).copied()
    }
}

/// A JSON object with a `version`, an `id`, and its [`Changes`] in `changed`.
pub trait Record: Serialize + DeserializeOwned + Clone + PartialEq {
    const VERSION: u32;

    fn version(&self) -> u32;
    fn key(&self) -> &str;
    fn changes(&self) -> &Changes;
    fn changes_mut(&mut self) -> &mut Changes;

    /// A copy with `change` made and dated. A change is always dated after the one that it
    /// replaces, so a slow clock cannot undo it.
    fn revised(&self, at: DateTime<Utc>, change: impl FnOnce(&mut Self)) -> Self {
        let mut revised = self.clone();
        change(&mut revised);
        self.with_changes_dated(revised, at)
    }

    /// Apart from `revised`, which is compiled again for each closure.
    fn with_changes_dated(&self, mut revised: Self, at: DateTime<Utc>) -> Self {
        let before = fields(self);
        let after = fields(&revised);
        let is_dated = |name: &&String| !HISTORIES.contains(&name.as_str());
        let differs = |name: &&String| before.get(*name) != after.get(*name);
        for name in names(&before, &after).filter(is_dated).filter(differs) {
            let earlier = self.changes().0.get(name);
            let just_after =
                earlier.and_then(|earlier| earlier.checked_add_signed(TimeDelta::microseconds(1)));
            revised.changes_mut().0.insert(name.clone(), just_after.unwrap_or(at).max(at));
        }
        revised
    }

    /// Each field from the copy that changed it last. A tie goes by the values, never by the order
    /// of the copies.
    fn merged(&self, other: &Self) -> Self {
        let copies = [self, other].map(|copy| (fields(copy), &copy.changes().0));
        let mut merged = Map::new();
        for name in names(&copies[0].0, &copies[1].0) {
            let values = copies.iter().map(|(fields, dates)| (dates.get(name), fields.get(name)));
            let latest = values.max_by_key(|(date, value)| (*date, value.map(Value::to_string)));
            merged.extend(latest.and_then(|(_, value)| Some((name.clone(), value?.clone()))));
        }
        for name in HISTORIES {
            let lists = copies.iter().filter_map(|(fields, _)| fields.get(name)?.as_array());
            if let Some(history) = merged.get_mut(name) {
                *history = lists.flatten().cloned().collect();
            }
        }
        let mut merged: Self =
            serde_json::from_value(object(merged)).unwrap_or_else(|_| self.clone());
        for (name, date) in copies.iter().flat_map(|(_, dates)| *dates) {
            let latest = merged.changes_mut().0.entry(name.clone()).or_insert(*date);
            *latest = (*latest).max(*date);
        }
        merged
    }
}

fn fields(record: &impl Serialize) -> Map<String, Value> {
    let Ok(Value::Object(mut fields)) = serde_json::to_value(record) else { return Map::new() };
    fields.remove("changed");
    for set in SETS {
        if let Some(Value::Array(members)) = fields.remove(set) {
            let ids = members.iter().filter_map(Value::as_str);
            fields.extend(ids.map(|id| (format!("{set}/{id}"), true.into())));
        }
    }
    for map in MAPS {
        if let Some(Value::Object(entries)) = fields.remove(map) {
            fields.extend(entries.into_iter().map(|(id, entry)| (format!("{map}/{id}"), entry)));
        }
    }
    fields
}

/// The opposite of [`fields`].
fn object(fields: Map<String, Value>) -> Value {
    let mut object = Value::Object(Map::new());
    let mut sets: BTreeMap<&str, Vec<Value>> = BTreeMap::new();
    for (name, value) in fields {
        let within = |list: &'static str| Some((list, member_of(list, &name)?));
        if let Some((set, id)) = SETS.into_iter().find_map(within) {
            sets.entry(set).or_default().push(id.into());
        } else if let Some((map, id)) = MAPS.into_iter().find_map(within) {
            object[map][id] = value;
        } else {
            object[name] = value;
        }
    }
    for (set, members) in sets {
        object[set] = members.into();
    }
    object
}

/// `3fa9c1` for the field `classes/3fa9c1`.
fn member_of<'a>(list: &str, field: &'a str) -> Option<&'a str> {
    field.strip_prefix(list)?.strip_prefix('/')
}

fn names<'a>(
    one: &'a Map<String, Value>,
    other: &'a Map<String, Value>,
) -> impl Iterator<Item = &'a String> {
    one.keys().chain(other.keys()).collect::<BTreeSet<_>>().into_iter()
}

/// A record that travels between data folders. Only the files of the one that made it change it.
pub trait Travelling: Record {
    /// `None` in that folder, and in its files.
    fn made_in(&self) -> Option<&FolderId>;
    fn with_made_in(self, folder: Option<FolderId>) -> Self;
}

macro_rules! travels {
    ($record:ty) => {
        impl $crate::school::Travelling for $record {
            fn made_in(&self) -> Option<&FolderId> {
                self.made_in.as_ref()
            }

            fn with_made_in(self, made_in: Option<FolderId>) -> Self {
                Self { made_in, ..self }
            }
        }
    };
}
pub(crate) use travels;

macro_rules! is_record {
    ($record:ty, version = $version:expr) => {
        impl $crate::school::Record for $record {
            const VERSION: u32 = $version;

            fn version(&self) -> u32 {
                self.version
            }

            fn key(&self) -> &str {
                self.id.as_str()
            }

            fn changes(&self) -> &Changes {
                &self.changed
            }

            fn changes_mut(&mut self) -> &mut Changes {
                &mut self.changed
            }
        }
    };
}
pub(crate) use is_record;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::school::{Class, ClassRecord, LearnerId, Name, Profile};
    use crate::testing::{Still, seeded};

    fn edited(original: &Profile, edits: Vec<(i64, u8)>) -> Profile {
        edits.into_iter().fold(original.clone(), |copy, (second, edit)| {
            let id = ClassId::try_from(format!("class-{}", edit % 2)).unwrap();
            let class = Class::from(ClassRecord::new(id, Name::new("3B").unwrap()));
            let at = DateTime::from_timestamp(second, 0).unwrap();
            copy.revised(at, |copy| match edit {
                0 | 1 => class.enrol(copy, at.into()),
                2 | 3 => class.release(copy, at.into()),
                4 => copy.removed = !copy.removed,
                5 => _ = copy.unknown.insert("badge".into(), second.into()),
                _ => copy.name = Name::new(&format!("Name {edit}")).unwrap(),
            })
        })
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn copies_merge_alike_in_any_order_and_any_number_of_times(
            edits in prop::array::uniform3(prop::collection::vec((0..4_i64, 0..9_u8), 0..5)),
        ) {
            let original = Profile::new(LearnerId::drawn(&Still::default()), Name::new("Ada").unwrap());
            let [a, b, c] = edits.map(|edits| edited(&original, edits));
            let all = a.merged(&b).merged(&c);
            prop_assert_eq!(&c.merged(&b.merged(&a)), &all);
            prop_assert_eq!(&all.merged(&b), &all);
            prop_assert_eq!(original.merged(&a), a);
        }
    }
}
