//! Ids are random, since names are shared and change. They name files, so they hold only lower-case
//! letters, digits and hyphens, and are longer than any name that Windows reserves.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::surroundings::Surroundings;

pub const DRAWN_ID_CHARS: usize = 12;

macro_rules! ids {
    ($($id:ident),*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(try_from = "String")]
        pub struct $id(String);

        impl $id {
            pub fn drawn(from: &dyn Surroundings) -> Self {
                Self(format!("{:0DRAWN_ID_CHARS$x}", from.random() >> 16))
            }

            #[allow(dead_code, reason = "not every kind of id names a file")]
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $id {
            type Error = &'static str;

            fn try_from(id: String) -> Result<Self, Self::Error> {
                is_safe(&id).then_some(Self(id)).ok_or("not an id")
            }
        }

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}
ids!(LearnerId, ClassId, AssignmentId, TeacherId, FamilyId, FolderId);

impl FamilyId {
    /// Format 2 had one family: the children who were in no class.
    pub fn of_format_2() -> Self {
        Self("format-2".to_owned())
    }
}

impl FolderId {
    /// For a record that came second hand, or in a file that names no sender.
    pub fn unknown() -> Self {
        Self("unknown".to_owned())
    }
}

fn is_safe(id: &str) -> bool {
    (5..=64).contains(&id.len())
        && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}
