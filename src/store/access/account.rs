//! Whose secrets they are, and the secrets themselves.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::school::{ClassId, LearnerId, TeacherId};
use crate::store::digest;
use crate::surroundings::Surroundings;

/// Its text is part of a link, a cookie and a path, so it holds only what an id may hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Account {
    Owner,
    Teacher(TeacherId),
    /// The parent of this learner.
    Parent(LearnerId),
    Learner(LearnerId),
    /// A device that has been given this class's code.
    Class(ClassId),
    /// A device on which a family's children only tap their names.
    Family,
}

/// Text that lets someone in. It cannot be printed by accident, and is compared in constant time.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(String);

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Owner => f.write_str("owner"),
            Self::Teacher(id) => write!(f, "teacher-{id}"),
            Self::Parent(id) => write!(f, "parent-{id}"),
            Self::Learner(id) => write!(f, "learner-{id}"),
            Self::Class(id) => write!(f, "class-{id}"),
            Self::Family => f.write_str("family"),
        }
    }
}

impl FromStr for Account {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('-').map(|(role, id)| (role, id.to_owned())) {
            None if text == "owner" => Ok(Self::Owner),
            None if text == "family" => Ok(Self::Family),
            Some(("teacher", id)) => id.try_into().map(Self::Teacher),
            Some(("parent", id)) => id.try_into().map(Self::Parent),
            Some(("learner", id)) => id.try_into().map(Self::Learner),
            Some(("class", id)) => id.try_into().map(Self::Class),
            _ => Err("not an account"),
        }
    }
}

impl Secret {
    /// 192 bits.
    pub fn drawn(from: &dyn Surroundings) -> Self {
        Self((0..3).map(|_| format!("{:016x}", from.random())).collect())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// What is stored of a secret that need never be shown again.
    pub fn hashed(&self) -> Self {
        Self(digest(&self.0))
    }
}

impl From<&str> for Secret {
    fn from(offered: &str) -> Self {
        Self(offered.to_owned())
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_bytes().ct_eq(other.0.as_bytes()).into()
    }
}
