//! The card backs, felts and animals that a child earns. Each has a fixed price, in days of
//! practice or in facts made fluent, and neither count ever goes down.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Progress;
use crate::text::{Message, msg};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Prize {
    Waves,
    Stars,
    Checks,
    Sunset,
    Rainbow,
    Gold,
    Ocean,
    Plum,
    Night,
    Clay,
    Lagoon,
    Slate,
    Turtle,
    Elephant,
    Whale,
    Octopus,
    Tiger,
    Dragon,
}

/// A child uses one prize of each kind, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PrizeKind {
    Back,
    Felt,
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Days(usize),
    Facts(usize),
}

impl Prize {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn kind(self) -> PrizeKind {
        self.terms().0
    }

    /// Half go by days, so that a child who is never quick earns them too.
    fn terms(self) -> (PrizeKind, Price) {
        use Price::{Days, Facts};
        use PrizeKind::{Back, Felt, Friend};
        match self {
            Self::Waves => (Back, Days(2)),
            Self::Stars => (Back, Facts(5)),
            Self::Checks => (Back, Days(10)),
            Self::Sunset => (Back, Facts(30)),
            Self::Rainbow => (Back, Days(45)),
            Self::Gold => (Back, Facts(90)),
            Self::Ocean => (Felt, Days(6)),
            Self::Plum => (Felt, Facts(20)),
            Self::Night => (Felt, Days(22)),
            Self::Clay => (Felt, Facts(45)),
            Self::Lagoon => (Felt, Days(60)),
            Self::Slate => (Felt, Facts(66)),
            Self::Turtle => (Friend, Days(3)),
            Self::Elephant => (Friend, Facts(10)),
            Self::Whale => (Friend, Days(15)),
            Self::Octopus => (Friend, Days(32)),
            Self::Tiger => (Friend, Facts(55)),
            Self::Dragon => (Friend, Days(90)),
        }
    }

    /// What is still to do for it. `None` once it is earned.
    pub fn still_needs(self, progress: &Progress) -> Option<Price> {
        let left = |price: usize, had: usize| price.checked_sub(had).filter(|left| *left > 0);
        match self.terms().1 {
            Price::Days(days) => left(days, progress.days.count()).map(Price::Days),
            Price::Facts(facts) => left(facts, progress.growth.ever_fluent()).map(Price::Facts),
        }
    }

    pub fn earned_by(progress: &Progress) -> Vec<Self> {
        Self::ALL.iter().copied().filter(|prize| prize.still_needs(progress).is_none()).collect()
    }

    pub fn name(self) -> Message {
        msg!("prize-name", prize = self.to_string())
    }
}

impl PrizeKind {
    pub const ALL: &[Self] = Self::VARIANTS;
}

impl Price {
    pub fn in_words(self) -> Message {
        match self {
            Self::Days(count) => msg!("prize-days-to-go", count = count),
            Self::Facts(count) => msg!("prize-facts-to-go", count = count),
        }
    }
}
