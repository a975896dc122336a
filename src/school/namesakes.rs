//! Telling children apart: an animal for those who cannot read, and a number for those who share a
//! name.

use serde::{Deserialize, Serialize};

use super::{Name, Profile};

/// One of the pictures that stand beside children's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Animal(u8);

impl Animal {
    const COUNT: u8 = 12;

    pub fn number(self) -> u8 {
        self.0 % Self::COUNT
    }

    /// Every animal, starting with this one.
    fn and_the_rest(self) -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(move |step| Self((self.number() + step) % Self::COUNT))
    }
}

impl Profile {
    /// Before format 3 it was not stored, and went by the id.
    pub fn animal(&self) -> Animal {
        let by_id = || Animal(self.id.as_str().bytes().fold(0, u8::wrapping_add) % Animal::COUNT);
        self.animal.unwrap_or_else(by_id)
    }

    /// What every page, card and report calls them: the name, with their number if a classmate
    /// has it too.
    pub fn label(&self) -> Name {
        self.numbered_name().filter(|_| self.has_namesake_beside).unwrap_or(self.name.clone())
    }

    /// `None` if nobody else has had their name.
    pub fn numbered_name(&self) -> Option<Name> {
        self.number.map(|number| self.name.numbered(number))
    }

    /// Whether the two have a class in common, or are both in none.
    pub fn is_beside(&self, other: &Self) -> bool {
        !self.classes.is_disjoint(&other.classes)
            || (self.classes.is_empty() && other.classes.is_empty())
    }

    /// For a new child: a number, and the animal that fewest of those beside them have, and no
    /// namesake.
    pub fn stand_out_from<'a>(&mut self, others: impl Iterator<Item = &'a Self>) {
        let mut beside: Vec<&Self> = others.collect();
        self.choose_number(beside.iter().copied());
        beside.retain(|other| other.is_beside(self));
        let wearers = |animal: &Animal| {
            let mut wearers = beside.iter().filter(|other| other.animal() == *animal);
            (wearers.clone().any(|other| other.name.is_same(&self.name)), wearers.by_ref().count())
        };
        self.animal = self.animal().and_the_rest().min_by_key(wearers);
    }

    /// For a child who is new, or has a new name: the number after those of their namesakes.
    pub fn choose_number<'a>(&mut self, others: impl Iterator<Item = &'a Self>) {
        let namesakes =
            others.filter(|other| other.id != self.id && other.name.is_same(&self.name));
        self.number = namesakes.map(|other| other.number.unwrap_or(1).saturating_add(1)).max();
    }

    /// For all who have one name. Whatever an import or an earlier format has left, each ends with
    /// a number of their own, and with an animal that no namesake beside them has.
    pub fn tell_apart(namesakes: &mut [&mut Self], are_beside: impl Fn(&Self, &Self) -> bool) {
        if namesakes.len() < 2 {
            return;
        }
        namesakes.sort_by_key(|one| (one.number.unwrap_or(1), one.id.clone()));
        let mut last = 0_u32;
        for at in 0..namesakes.len() {
            let (earlier, rest) = namesakes.split_at_mut(at);
            let one = &mut rest[0];
            last = one.number.unwrap_or(1).max(last.saturating_add(1));
            one.number = Some(last);
            let mut taken = Vec::new();
            for other in earlier.iter_mut().filter(|other| are_beside(other, one)) {
                taken.push(other.animal());
                other.has_namesake_beside |= !one.removed;
            }
            one.has_namesake_beside =
                earlier.iter().any(|other| are_beside(other, one) && !other.removed);
            if taken.contains(&one.animal()) {
                one.animal = one.animal().and_the_rest().find(|free| !taken.contains(free));
            }
        }
    }
}
