//! Children in a file who share a name, but not an id, with a child here. Only a person can say
//! whether they are the same, so this only finds whom to ask about.

use std::collections::{HashMap, HashSet};

use super::file::Checked;
use crate::school::{FolderId, LearnerId, Name, Profile, school_id};
use crate::store::{DataFolder, Roll, StoreError};

/// By the id of the child in the file.
#[derive(Default)]
pub(super) struct Namesakes(HashMap<LearnerId, NamesakeDoubt>);

struct NamesakeDoubt {
    name: Name,
    /// Whether this import brings them for the first time.
    is_new: bool,
    others: Vec<LearnerId>,
    /// The one of those who is meant if they are "the same", unless that cannot be told.
    best: Option<LearnerId>,
}

struct KnownChild {
    profile: Profile,
    made_in: FolderId,
    classes: Vec<Name>,
}

/// The children here, and those of the import's earlier files.
#[derive(Default)]
struct Known {
    by_name: HashMap<String, Vec<usize>>,
    by_id: HashMap<LearnerId, usize>,
    children: Vec<KnownChild>,
}

impl DataFolder {
    /// The names to ask about before an import, each once.
    pub fn namesakes_in(&self, exports: &[Checked]) -> Result<Vec<Name>, StoreError> {
        let found = find(&self.roll()?, &self.id()?.unwrap_or_else(FolderId::unknown), exports)?;
        let mut names =
            Vec::from_iter(found.0.into_values().filter(|one| one.is_new).map(|one| one.name));
        names.sort_by(Name::order);
        names.dedup_by(|a, b| a.is_same(b));
        Ok(names)
    }
}

pub(super) fn find(
    roll: &Roll,
    here: &FolderId,
    exports: &[Checked],
) -> Result<Namesakes, StoreError> {
    let mut known = Known::default();
    let mut found = Namesakes::default();
    roll.children().for_each(|profile| known.add(KnownChild::of(profile, roll, here)));
    for export in exports {
        let records = export.records()?;
        let sent = records.roll();
        let sender = records.sender.folder.clone().unwrap_or_else(FolderId::unknown);
        let children: Vec<KnownChild> =
            sent.children().map(|one| KnownChild::of(one, &sent, &sender)).collect();
        // The sender knows its own children to be different from one another.
        let in_file: HashSet<usize> =
            children.iter().filter_map(|child| known.place_of(child)).collect();
        let in_doubt: Vec<&KnownChild> =
            children.iter().filter(|child| known.may_join(child, here)).collect();
        for child in &in_doubt {
            let others = known.namesakes_of(child, &in_file);
            let best = only_best(others.iter().copied(), child).filter(|other| {
                let rivals = in_doubt.iter().copied().filter(|rival| rival.shares_a_name(other));
                only_best(rivals, other).is_some_and(|best| best.profile.id == child.profile.id)
            });
            if !others.is_empty() {
                found.0.entry(child.profile.id.clone()).or_insert(NamesakeDoubt {
                    name: child.profile.name.clone(),
                    is_new: known.place_of(child).is_none(),
                    others: others.iter().map(|other| other.profile.id.clone()).collect(),
                    best: best.map(|best| best.profile.id.clone()),
                });
            }
        }
        for child in children {
            known.add(child);
        }
    }
    Ok(found)
}

/// Of several with one name, the one who alone has most in common with `child`.
fn only_best<'a>(
    all: impl Iterator<Item = &'a KnownChild> + Clone,
    child: &KnownChild,
) -> Option<&'a KnownChild> {
    let most = all.clone().map(|other| other.in_common_with(child)).max()?;
    let mut best = all.filter(|other| other.in_common_with(child) == most);
    best.next().filter(|_| best.next().is_none())
}

impl Namesakes {
    pub fn match_for(&self, child: &LearnerId) -> Option<&LearnerId> {
        self.0.get(child)?.best.as_ref()
    }

    pub fn of(&self, child: &LearnerId) -> &[LearnerId] {
        self.0.get(child).map_or(&[], |doubt| &doubt.others)
    }
}

impl Known {
    fn add(&mut self, child: KnownChild) {
        if self.place_of(&child).is_some() {
            return;
        }
        let place = self.children.len();
        self.by_id.extend(child.profile.ids().map(|id| (id.clone(), place)));
        for name in child.profile.names() {
            self.by_name.entry(name.key().to_owned()).or_default().push(place);
        }
        self.children.push(child);
    }

    fn place_of(&self, child: &KnownChild) -> Option<usize> {
        child.profile.ids().find_map(|id| self.by_id.get(id)).copied()
    }

    /// One who is new, or whom an earlier import brought and nobody has answered for.
    fn may_join(&self, child: &KnownChild, here: &FolderId) -> bool {
        let is_unanswered = |ours: &KnownChild| {
            ours.made_in != *here && ours.profile.doubles.is_empty() && !ours.profile.was_parted()
        };
        !child.profile.removed
            && self.place_of(child).is_none_or(|at| is_unanswered(&self.children[at]))
    }

    /// Two who were entered in one folder were meant to be two.
    fn namesakes_of(&self, child: &KnownChild, in_file: &HashSet<usize>) -> Vec<&KnownChild> {
        let places =
            child.profile.names().filter_map(|name| self.by_name.get(name.key())).flatten();
        let mut places: Vec<usize> = places.copied().filter(|at| !in_file.contains(at)).collect();
        places.sort_unstable();
        places.dedup();
        let is_from_elsewhere = |other: &&KnownChild| {
            other.made_in != child.made_in || child.made_in == FolderId::unknown()
        };
        let others = places.into_iter().map(|at| &self.children[at]);
        others.filter(|other| !other.profile.removed).filter(is_from_elsewhere).collect()
    }
}

impl KnownChild {
    fn of(profile: &Profile, roll: &Roll, folder: &FolderId) -> Self {
        Self {
            made_in: profile.made_in.as_ref().unwrap_or(folder).clone(),
            classes: roll.classes_of(profile).map(|class| class.name.clone()).collect(),
            profile: profile.clone(),
        }
    }

    fn shares_a_name(&self, other: &Self) -> bool {
        self.profile.names().any(|name| other.profile.names().any(|theirs| theirs.is_same(name)))
    }

    /// The school's id, and then the name of a class.
    fn in_common_with(&self, other: &Self) -> (bool, bool) {
        let ids = self.profile.school_id.as_deref().zip(other.profile.school_id.as_deref());
        let is_in = |class: &Name| other.classes.iter().any(|theirs| theirs.is_same(class));
        (
            ids.is_some_and(|(own, theirs)| school_id::is_same(own, theirs)),
            self.classes.iter().any(is_in),
        )
    }
}
