//! A child who was entered on several computers has several ids. They are joined only when that is
//! certain. It is judged from the whole roll and not from what has just arrived, so it comes out
//! the same on each computer, in any order, and after an import that was cut short.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::import::Import;
use super::received::{Received, Source};
use crate::school::{Class, ClassId, LearnerId, Profile, school_id};
use crate::store::{Roll, StoreError};

/// An id this long is a pupil's in the whole school, and no class's own numbering.
const SCHOOL_WIDE_ID: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    One,
    Unsure,
    Two,
}

/// A learner, with all who were merged into them.
struct Child<'a> {
    profile: &'a Profile,
    entries: Vec<Entry<'a>>,
    classes: Vec<&'a Class>,
}

/// One entering of a child, on some computer.
struct Entry<'a> {
    profile: &'a Profile,
    source: Source,
    first_classes: BTreeSet<&'a ClassId>,
}

impl Import<'_> {
    pub fn meet_namesakes(&mut self) -> Result<(), StoreError> {
        let (folder, change) = (self.folder, self.change);
        let mut roll = folder.roll()?;
        // A renamed child is under two names, and may be joined under each.
        while let joins @ [_, ..] = &joins(&roll, &self.received)[..] {
            for (kept, double) in joins {
                folder.update_profile(change, &kept.id, |kept| kept.take_new_name_of(double))?;
                folder.join_learners(change, kept, double)?;
                let is_new = |one: &Profile| self.arrived.contains(&one.id);
                self.imported.records += usize::from(!is_new(kept) && !is_new(double));
            }
            roll = folder.roll()?;
        }
        let is_new = |child: &Profile| child.ids().all(|id| self.arrived.contains(id));
        self.imported.new_learners = roll.learners.iter().filter(|child| is_new(child)).count();
        let mut unsure = BTreeSet::new();
        for namesakes in namesakes(&roll, &self.received) {
            let (new, old): (Vec<_>, Vec<_>) =
                namesakes.iter().partition(|one| is_new(one.profile));
            for (old, new) in old.iter().flat_map(|old| new.iter().map(move |new| (old, new))) {
                if likeness(old, new, &roll) != Likeness::Two {
                    unsure.insert((old.profile.id.clone(), new.profile.id.clone()));
                }
            }
        }
        self.imported.namesakes = unsure.into_iter().collect();
        Ok(())
    }
}

/// For each name that several have, those learners.
fn namesakes<'a>(roll: &'a Roll, received: &Received) -> Vec<Vec<Child<'a>>> {
    let doubles: HashMap<&LearnerId, &Profile> =
        roll.doubles.iter().map(|double| (&double.id, double)).collect();
    let all_classes = || roll.classes.iter().chain(&roll.removed_classes).flat_map(Class::ids);
    let entry = |profile: &'a Profile| Entry {
        profile,
        source: received.learners.of(&profile.id),
        first_classes: profile.first_classes(all_classes()),
    };
    let child = |profile: &'a Profile| {
        let merged = profile.doubles.iter().filter_map(|id| doubles.get(id).copied());
        let entries = [profile].into_iter().chain(merged).map(entry).collect();
        Child { profile, entries, classes: roll.classes_of(profile).collect() }
    };
    let mut by_name: BTreeMap<&str, Vec<&Profile>> = BTreeMap::new();
    for learner in &roll.learners {
        for key in learner.names().map(|name| name.key()).collect::<BTreeSet<_>>() {
            by_name.entry(key).or_default().push(learner);
        }
    }
    let shared = by_name.into_values().filter(|learners| learners.len() > 1);
    shared.map(|learners| learners.into_iter().map(child).collect()).collect()
}

/// Pairs of the one to keep and a double. Nobody is in two joins but as the one who is kept.
fn joins<'a>(roll: &'a Roll, received: &Received) -> Vec<(&'a Profile, &'a Profile)> {
    let (mut joins, mut busy) = (Vec::new(), BTreeSet::new());
    for mut rest in namesakes(roll, received) {
        while let Some(first) = rest.pop() {
            let (mut circle, mut next) = (vec![first], 0);
            while let Some(member) = circle.get(next) {
                let is_one = |other: &mut Child<'_>| likeness(member, other, roll) == Likeness::One;
                let more: Vec<_> = rest.extract_if(.., is_one).collect();
                circle.extend(more);
                next += 1;
            }
            // One entry that fits two who are known to differ could be either.
            let is_sound = circle.iter().enumerate().all(|(at, one)| {
                circle[..at].iter().all(|other| likeness(one, other, roll) != Likeness::Two)
                    && roll.trouble_of(&one.profile.id).is_none()
                    && !busy.contains(&one.profile.id)
            });
            if is_sound && circle.len() > 1 {
                // By id, so that every computer chooses alike; but a teacher's entry before a home's.
                let is_schools = |one: &Child<'_>| {
                    one.entries[0].first_classes.iter().any(|class| {
                        received.classes.of(class).is_kept() == one.entries[0].source.is_kept()
                    })
                };
                circle.sort_by_key(|one| (!is_schools(one), &one.profile.id));
                busy.extend(circle.iter().map(|one| &one.profile.id));
                joins.extend(circle[1..].iter().map(|one| (circle[0].profile, one.profile)));
            }
        }
    }
    joins
}

fn likeness(a: &Child<'_>, b: &Child<'_>, roll: &Roll) -> Likeness {
    let pairs = || a.entries.iter().flat_map(|a| b.entries.iter().map(move |b| (a, b)));
    let are_classmates = a.classes.iter().any(|class| b.classes.contains(class));
    let ids = a.profile.school_id.as_deref().zip(b.profile.school_id.as_deref());
    let were_parted = a.profile.was_parted() || b.profile.was_parted();
    if pairs().any(|(a, b)| a.source == Source::Here && b.source == Source::Here) {
        return Likeness::Two;
    }
    let is_one = match ids {
        Some((x, y)) if !school_id::is_same(x, y) => {
            // The two computers may have had the class's list before and after it was renumbered.
            let is_renumbered = are_classmates && !pairs().any(|(a, b)| a.was_beside(b));
            return if is_renumbered { Likeness::Unsure } else { Likeness::Two };
        }
        Some((x, y)) => {
            let has_surname = a.profile.name.key().contains(' ');
            let is_telling = !school_id::is_a_place(x) || !school_id::is_a_place(y);
            let is_school_wide = x.len().max(y.len()) >= SCHOOL_WIDE_ID;
            let has_no_class = a.classes.is_empty() || b.classes.is_empty();
            are_classmates || (is_telling && (has_surname || is_school_wide || has_no_class))
        }
        None if pairs().any(|(a, b)| a.was_beside(b)) => return Likeness::Two,
        None => {
            let began_together = |(a, b): (&Entry<'_>, &Entry<'_>)| {
                let mut classes = roll.classes.iter().chain(&roll.removed_classes);
                classes.any(|class| a.began_in(class) && b.began_in(class))
            };
            let has_namesake = pairs().any(|(a, b)| a.profile.namesake || b.profile.namesake);
            are_classmates && !has_namesake && pairs().any(began_together)
        }
    };
    if is_one && !were_parted { Likeness::One } else { Likeness::Unsure }
}

impl Entry<'_> {
    fn began_in(&self, class: &Class) -> bool {
        class.ids().iter().any(|id| self.first_classes.contains(id))
    }

    /// Two who were put into the very same record of a class were meant to be two, unless the class
    /// was shared first and each was then entered without sight of the other.
    fn was_beside(&self, other: &Self) -> bool {
        let entries = [self, other];
        let is_plain = |one: &&Self| !one.profile.namesake && !one.profile.moves.is_empty();
        let one_came_with_work = entries.iter().any(|one| !one.source.is_kept());
        let were_unseen = self.source != other.source
            && (entries.iter().all(is_plain)
                || (one_came_with_work && entries.iter().all(|one| !one.profile.namesake)));
        !self.first_classes.is_disjoint(&other.first_classes) && !were_unseen
    }
}
