//! Tells one text of a teacher's lesson from another.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Edition(pub u32);

impl Lesson {
    /// `None` for a built-in lesson. The id is no part of it, since an import may change that.
    pub fn edition(&self) -> Option<Edition> {
        if self.built_in {
            return None;
        }
        let states_id =
            |line: &&str| line.split_once('=').is_some_and(|(key, _)| key.trim() == "id");
        let lines =
            self.source.lines().map(str::trim).filter(|line| !line.is_empty() && !states_id(line));
        let digest = Sha256::digest(lines.collect::<Vec<_>>().join("\n"));
        Some(Edition(u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])))
    }
}

impl std::fmt::Display for Edition {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Edition {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
