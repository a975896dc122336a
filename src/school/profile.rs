//! Who a learner is: the contents of `profile.json`.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Name;
use crate::text::Language;

/// Random, since two children may share a name. It names the learner's folder, so it holds only
/// lower-case letters, digits and hyphens.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct LearnerId(String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub version: u32,
    pub id: LearnerId,
    pub name: Name,
    /// A language's code. Text, because a later release may add languages.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Fields that this release does not know, kept for the release that does.
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

impl LearnerId {
    pub fn random() -> Self {
        Self(format!("{:012x}", rand::random::<u64>() >> 16))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for LearnerId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        let safe = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        (safe && (5..=64).contains(&id.len())).then_some(Self(id)).ok_or("not a learner id")
    }
}

impl fmt::Display for LearnerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Profile {
    pub const VERSION: u32 = 1;

    pub fn new(name: Name) -> Self {
        Self {
            version: Self::VERSION,
            id: LearnerId::random(),
            name,
            language: None,
            unknown: Map::new(),
        }
    }

    pub fn language(&self) -> Option<Language> {
        Language::from_code(self.language.as_deref()?)
    }
}
