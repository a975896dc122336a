//! Which way a child's file is going. Towards home it brings their class, homework and lessons.
//! Towards school it brings only their work. The school is the side with the firmer hold on them.

use serde::{Deserialize, Serialize};

use super::received::{Received, Source};
use crate::school::{Class, Profile};
use crate::store::Roll;

/// A class with this many children is no family.
const MORE_THAN_A_FAMILY: usize = 6;

/// What an export says of the computer that wrote it. Format 1 says nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Sender {
    /// It was asked for one learner, rather than for a class or everything.
    pub of_learner: bool,
    /// In a file with one child, how many children their largest class has.
    pub class_size: usize,
    pub received: Received,
}

/// Compared field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hold {
    has_whole_class: bool,
    class: Source,
    class_size: usize,
    child: Source,
}

impl Hold {
    /// `classes` are those that both sides know, or else all of the child's.
    fn of(child: Option<&Profile>, classes: &[&Class], size: usize, received: &Received) -> Self {
        let ids = child.into_iter().flat_map(Profile::ids);
        let child = ids.map(|id| received.learners.of(id)).max().unwrap_or(Source::SecondHand);
        let ids = classes.iter().flat_map(|class| class.ids());
        let class = ids.map(|id| received.classes.of(id)).max().unwrap_or(child);
        Self { has_whole_class: size >= MORE_THAN_A_FAMILY, class, class_size: size, child }
    }

    fn looks_after_child(self) -> bool {
        self.has_whole_class || self.class.is_kept()
    }
}

pub(super) fn largest_class<'a>(roll: &Roll, classes: impl Iterator<Item = &'a Class>) -> usize {
    classes.map(|class| roll.members(class).count()).max().unwrap_or(0)
}

/// The class here that is this class of a file: the same record, or else the same name.
pub(super) fn same_class<'a>(theirs: &Class, roll: &'a Roll) -> Option<&'a Class> {
    let shares_an_id = |ours: &&Class| ours.ids().iter().any(|id| theirs.ids().contains(id));
    all_classes(roll).find(shares_an_id).or_else(|| roll.class_named(&theirs.name))
}

fn all_classes(roll: &Roll) -> impl Iterator<Item = &Class> {
    roll.classes.iter().chain(&roll.removed_classes)
}

/// `sent` is the roll of a file that holds `child` alone.
pub(super) fn is_towards_school(
    child: &Profile,
    (sent, sender): (&Roll, Option<&Sender>),
    (roll, received): (&Roll, &Received),
) -> bool {
    let known = child.ids().find_map(|id| roll.by_id(id));
    let (mut theirs, mut ours): (Vec<&Class>, Vec<&Class>) =
        all_classes(sent).filter_map(|class| Some((class, same_class(class, roll)?))).unzip();
    if known.is_none() && ours.is_empty() {
        return false;
    }
    let own = all_classes(roll).filter(|class| known.is_some_and(|known| class.has(known)));
    let own: Vec<&Class> = own.collect();
    let size = largest_class(roll, own.iter().chain(&ours).copied());
    if ours.is_empty() {
        (theirs, ours) = (all_classes(sent).collect(), own);
    }
    let here = Hold::of(known, &ours, size, received);
    let is_classroom = here.looks_after_child() && size > 1;
    let Some(sender) = sender else { return is_classroom };
    let there = Hold::of(Some(child), &theirs, sender.class_size, &sender.received);
    if !there.looks_after_child() {
        return here.looks_after_child() || here.class > Source::SecondHand;
    }
    match sender.of_learner {
        true => there < here || (there == here && is_classroom),
        false => here.has_whole_class && known.is_some(),
    }
}
