//! Lessons: the file format, its checks, and the catalogue embedded from `lessons/`.

mod catalogue;
mod comments;
mod draft;
mod draft_section;
mod edition;
mod error;
mod fields;
mod file;
mod puzzle_entry;
mod renaming;
mod search;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

pub use catalogue::Catalogue;
pub use draft::{Draft, DraftFlaw};
pub use draft_section::DraftSection;
pub use edition::Edition;
pub use error::{LessonFileError, UnknownLesson};
pub use fields::Flaw;
pub use renaming::text_with_id;

use crate::explain::{Method, Picture};
use crate::fact::{self, Fact, Operation};
use crate::puzzle::{GameKind, Kind, Rule, Skill, Spec, can_be_dealt_around};
use crate::text::Language;

/// Progress is keyed by this, so lessons can be retitled and reordered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(transparent)]
pub struct LessonId(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: LessonId,
    pub built_in: bool,
    pub set: Option<String>,
    pub ages: Option<(i64, i64)>,
    pub curriculum: Vec<String>,
    /// The prerequisites.
    pub after: Vec<LessonId>,
    /// Shown with its teaching, before any question.
    pub picture: Option<Picture>,
    /// How its examples are worked, and what its hints and pictures try first.
    pub method: Option<Method>,
    /// The puzzles to watch and to do together, if it gives its own. They are none of its slots.
    pub watch: Option<Spec>,
    pub together: Option<Spec>,
    /// The rules of the games that its teaching explains.
    pub teaches: Vec<Rule>,
    /// Never empty.
    pub specs: Vec<Spec>,
    /// The text of its file.
    pub source: String,
    /// The line of the file at which each of [`Self::every_spec`] starts.
    spec_lines: Vec<usize>,
    facts: OnceLock<Vec<Fact>>,
    wording: Wording,
    translations: BTreeMap<String, Wording>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    pub title: String,
    pub teach: String,
    pub example: String,
}

impl LessonId {
    pub fn new(id: &str) -> Self {
        Self(id.trim().nfc().collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for LessonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl Lesson {
    pub fn wording(&self, language: Language) -> &Wording {
        self.translations.get(language.code()).unwrap_or(&self.wording)
    }

    pub fn title(&self, language: Language) -> &str {
        &self.wording(language).title
    }

    /// The number of puzzles. Each has a place in the lesson, its slot, counted from 0.
    pub fn slots(&self) -> usize {
        self.specs.iter().map(|spec| spec.count).sum()
    }

    /// The spec of a slot. Slots past the end start again.
    pub fn spec(&self, slot: usize) -> &Spec {
        let mut each = self.specs.iter().flat_map(|spec| std::iter::repeat_n(spec, spec.count));
        each.nth(slot % self.slots()).unwrap_or(&self.specs[0])
    }

    pub fn every_spec(&self) -> impl Iterator<Item = &Spec> {
        self.specs.iter().chain(&self.watch).chain(&self.together)
    }

    pub fn kinds(&self) -> Vec<Kind> {
        let mut kinds = Vec::new();
        for spec in &self.specs {
            if !kinds.contains(&spec.kind) {
                kinds.push(spec.kind);
            }
        }
        kinds
    }

    /// The facts that mastery takes: those that its puzzles name, and can ask the child for.
    pub fn facts(&self) -> &[Fact] {
        self.facts.get_or_init(|| {
            let mut facts = Vec::new();
            // A yes or a no shows no fact.
            for spec in self.specs.iter().filter(|spec| spec.kind != Kind::TwelveReferee) {
                let mut named = spec.named_facts();
                // A test deals the course's own, which saves doing it at every start.
                named.retain(|fact| {
                    !facts.contains(fact) && (self.built_in || can_be_dealt_around(*fact, spec))
                });
                facts.extend(named);
            }
            fact::distinct(facts)
        })
    }

    /// Whether it is one of the course's lessons that teach facts by heart, as a round asks them.
    pub fn is_on_facts(&self) -> bool {
        self.built_in && self.specs[0].kind == Kind::TwelveTotal && !self.facts().is_empty()
    }

    pub fn is_table(&self) -> bool {
        self.is_on_facts() && self.operation() == Some(Operation::Times)
    }

    /// That of its facts, if it has any.
    pub fn operation(&self) -> Option<Operation> {
        self.facts().first().map(|fact| fact.operation())
    }

    /// Whether it has red pairs, two products or sums in thousands.
    pub fn waits_for_tables(&self) -> bool {
        self.specs.iter().any(|spec| {
            spec.needs.iter().any(|skill| matches!(skill, Skill::RedPair | Skill::TwoProducts))
                || spec.up_to.is_some_and(|most| most >= 1000 && spec.kind == Kind::FibonacciGap)
        })
    }

    pub fn is_all_hands(&self) -> bool {
        self.specs.iter().all(Spec::is_a_hand)
    }

    /// Whether it is one of the course's lessons that come before adding.
    pub fn is_before_adding(&self) -> bool {
        self.built_in && self.set.as_deref() == Some("counting")
    }

    pub fn is_cross(&self) -> bool {
        self.specs[0].kind.is_cross()
    }

    pub fn game(&self) -> GameKind {
        self.specs[0].kind.game()
    }
}
