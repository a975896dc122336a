//! What a grown-up can change for a child who needs it. `docs/accessibility.md` describes each.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::text::{Message, msg};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Support {
    /// They never fade.
    Pictures,
    ShortSittings,
    /// Numbers in the place of J, Q, K and A.
    NumberCards,
    ReadAloud,
    /// Twice as long for a fact to count as fluent.
    MoreTime,
    NoCross,
}

impl Support {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const CODES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn name(self) -> Message {
        msg!("support-name", code = self.to_string())
    }
}
