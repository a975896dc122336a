//! Who a learner is: the contents of `profile.json`.

use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::membership::MembershipChange;
use super::merging::MergedFields;
use super::record::{is_record, travels};
use super::{
    Animal, AssignmentId, Changes, ClassId, FamilyId, FolderId, GoalEntry, LearnerId, Name,
};
use crate::lesson::LessonId;
use crate::progress::{Moment, Prize, PrizeKind, Support, Topic};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub version: u32,
    pub id: LearnerId,
    pub name: Name,
    /// A language's code. Text, because a later release may add languages.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The child's id in the school's own records.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub school_id: Option<String>,
    /// The name on the roster, kept when a learner is renamed so that the roster still finds them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roster_name: Option<Name>,
    /// Those that they are in now. [`Class::enrol`](super::Class::enrol) and `release` change it.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub classes: BTreeSet<ClassId>,
    /// Each time that they joined or left a class or a group.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub moves: BTreeSet<MembershipChange>,
    /// The work that a teacher let them off before format 3, which says so in the assignment.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub excused: BTreeSet<AssignmentId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    /// As a grown-up gave it, so that the child is not asked for it when their level is found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub age: Option<i64>,
    /// What a grown-up has chosen to keep their practice on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub focus: Option<Topic>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<GoalEntry>,
    /// The codes of what a grown-up has turned on for them, and of the prizes that they have chosen
    /// to use. Text, because a later release may add to either.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub supports: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub prizes: BTreeSet<String>,
    /// Out of every list, with their work kept.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub removed: bool,
    /// The learner who turned out to be the same child, and for whom this one's work counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub merged_into: Option<LearnerId>,
    /// What that learner got by the merge, and gives back if the two are parted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gave: Option<Box<MergedFields>>,
    /// Among those who have their name, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub animal: Option<Animal>,
    /// Those of one family share a tablet without passwords.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub family: Option<FamilyId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made_in: Option<FolderId>,
    #[serde(default, skip_serializing_if = "Changes::is_empty")]
    pub changed: Changes,
    /// The learners who were merged into this one. The roll works this out, and the next.
    #[serde(skip)]
    pub doubles: Vec<LearnerId>,
    #[serde(skip)]
    pub has_namesake_beside: bool,
    /// Fields that this release does not know, kept for the release that does.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}
is_record!(Profile, version = Profile::VERSION);
travels!(Profile);

/// Where a teacher chose that the course should start for a child, and when they chose it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub lesson: LessonId,
    pub at: Moment,
}

impl Profile {
    pub const VERSION: u32 = 1;

    pub fn new(id: LearnerId, name: Name) -> Self {
        Self {
            version: Self::VERSION,
            id,
            name,
            language: None,
            school_id: None,
            roster_name: None,
            doubles: Vec::new(),
            classes: BTreeSet::new(),
            moves: BTreeSet::new(),
            excused: BTreeSet::new(),
            start: None,
            age: None,
            focus: None,
            goals: Vec::new(),
            supports: BTreeSet::new(),
            prizes: BTreeSet::new(),
            removed: false,
            merged_into: None,
            gave: None,
            number: None,
            animal: None,
            family: None,
            made_in: None,
            has_namesake_beside: false,
            changed: Changes::default(),
            unknown: Map::new(),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        [&self.name].into_iter().chain(&self.roster_name)
    }

    pub fn rename(&mut self, name: Name) {
        let old = std::mem::replace(&mut self.name, name);
        self.roster_name.get_or_insert(old);
    }

    /// Every id that this learner's work is filed under.
    pub fn ids(&self) -> impl Iterator<Item = &LearnerId> {
        [&self.id].into_iter().chain(&self.doubles)
    }

    pub fn is_family_of(&self, other: &Self) -> bool {
        self.family.is_some() && self.family == other.family
    }

    /// A family says who may sign in as whom, so it stays in the folder that stored it.
    pub fn with_family_of(mut self, other: Option<&Self>) -> Self {
        self.family = other.and_then(|other| other.family.clone());
        match other.and_then(|other| other.changed.of("family")) {
            Some(at) => self.changed.note("family", at),
            None => self.changed.forget("family"),
        }
        self
    }

    pub fn has(&self, support: Support) -> bool {
        self.supports.contains(&support.to_string())
    }

    pub fn known_supports(&self) -> BTreeSet<Support> {
        Support::ALL.iter().copied().filter(|support| self.has(*support)).collect()
    }

    pub fn prize_in_use(&self, kind: PrizeKind) -> Option<Prize> {
        self.prizes
            .iter()
            .filter_map(|code| code.parse().ok())
            .find(|prize: &Prize| prize.kind() == kind)
    }

    /// `None` goes back to the one that every child starts with.
    pub fn use_prize(&mut self, kind: PrizeKind, prize: Option<Prize>) {
        self.prizes.retain(|code| !code.parse().is_ok_and(|old: Prize| old.kind() == kind));
        self.prizes.extend(prize.map(|prize| prize.to_string()));
    }

    pub fn speak(&mut self, language: Language) {
        self.language = Some(language.code().to_owned());
    }

    pub fn language(&self) -> Option<Language> {
        Language::from_code(self.language.as_deref()?)
    }
}
