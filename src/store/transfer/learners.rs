//! The children of an import: who is let in, who they are here, and which classes they are in.

use std::collections::HashSet;

use super::import::{Import, IncomingRecords};
use super::records::TakenClasses;
use super::sender::{Relation, Taking};
use crate::progress::{Attempt, GameStep};
use crate::school::roster::Namesake;
use crate::school::{ClassId, LearnerId, Profile, Record};
use crate::store::{Roll, StoreError};

/// What a child or a folder may choose for itself, and so is no news that could be withheld.
const OWN_CHOICES: [&str; 5] = ["language", "prizes", "merged_into", "gave", "number"];

impl Import<'_> {
    /// An erased child stays out under every id that the sender knows them by.
    pub fn admit(&mut self, sent: &Roll) -> Result<HashSet<LearnerId>, StoreError> {
        let folder = self.folder;
        let mut admitted = HashSet::new();
        for child in sent.children() {
            let mut ids: Vec<&LearnerId> = child.ids().collect();
            let mut known_as = child.ids().chain(&child.merged_into);
            if !self.options.erased_too && known_as.any(|id| folder.was_erased(id)) {
                self.imported.erased += 1;
                // One that is here is another child, whatever the sender has made of the two.
                for id in ids.extract_if(.., |id| !folder.learner_folder(id).exists()) {
                    folder.mark_erased(self.change, id)?;
                }
            }
            if let Some(is_theirs) = self.only {
                let known: Vec<_> = ids.iter().filter_map(|id| self.roll.by_id(id)).collect();
                if !ids.is_empty() && (known.is_empty() || !known.into_iter().all(is_theirs)) {
                    self.imported.not_yours += 1;
                    continue;
                }
            }
            admitted.extend(ids.into_iter().cloned());
        }
        Ok(admitted)
    }

    /// Gives the ids whose work can follow.
    pub fn take_child(
        &mut self,
        sent: &IncomingRecords<'_>,
        child: &Profile,
        classes: &TakenClasses,
    ) -> Result<Vec<LearnerId>, StoreError> {
        let ids: Vec<&LearnerId> = child.ids().filter(|id| sent.admitted.contains(id)).collect();
        let known = ids.iter().find_map(|id| self.holder(id));
        let namesake = self.joined_to(child).and_then(|id| self.holder(id));
        // A merge that the sender made of its own children holds here too.
        let follows_sender = known.as_ref().is_some_and(|known| {
            let theirs = sent.profile(&known.id);
            theirs.is_some_and(|theirs| self.taking_profile(sent, known, theirs) != Taking::Leave)
        });
        let survivor = known.as_ref().or(namesake.as_ref()).filter(|_| !follows_sender);
        let mut ready = Vec::new();
        for theirs in ids.iter().filter_map(|id| sent.profile(id)) {
            if !self.folder.learner_folder(&theirs.id).exists() {
                self.add_profile(sent, theirs, survivor, classes)?;
            } else if let Some(ours) = self.readable(&theirs.id) {
                self.merge_profile(sent, &ours, theirs)?;
            } else {
                continue;
            }
            ready.push(theirs.id.clone());
        }
        match (known, namesake) {
            _ if ready.is_empty() => return Ok(ready),
            (None, None) => self.note_new(child),
            (None, Some(_)) => self.imported.joined += 1,
            (Some(double), Some(survivor)) if double.id != survivor.id => {
                self.join(sent, &survivor, &double)?
            }
            (Some(_), _) => {}
        }
        self.take_memberships(sent, child, classes).map(|()| ready)
    }

    /// With `survivor`, it is one more id of a child who is here.
    fn add_profile(
        &mut self,
        sent: &IncomingRecords<'_>,
        theirs: &Profile,
        survivor: Option<&Profile>,
        classes: &TakenClasses,
    ) -> Result<(), StoreError> {
        let adding = sent.parties.taking(None, theirs);
        let Some(mut new) = adding.applied(None, theirs.clone().with_family_of(None)) else {
            return Ok(());
        };
        new.keep_classes(|id| survivor.is_none() && classes.contains_key(id));
        self.has_withheld |= survivor.is_none() && new.classes != theirs.classes;
        if let Some(survivor) = survivor {
            new.merged_into = None;
            new.gave = None;
            self.folder.create_learner(self.change, &new)?;
            return self.folder.join_learners(self.change, survivor, &new);
        }
        if !self.namesakes.of(&new.id).is_empty() {
            new.choose_number(self.roll.children());
            if self.options.namesakes == Some(Namesake::New) {
                new.note_kept_apart(self.folder.now());
            }
        }
        self.folder.create_learner(self.change, &new)
    }

    /// All but the classes. Anyone may choose a child's language.
    fn merge_profile(
        &mut self,
        sent: &IncomingRecords<'_>,
        ours: &Profile,
        theirs: &Profile,
    ) -> Result<(), StoreError> {
        let taking = self.taking_profile(sent, ours, theirs);
        let mut offered = theirs.with_classes_of(ours, |_| true);
        if sent.parties.relation != Relation::Same {
            offered.number = ours.number;
        }
        if ours.merged_into.is_some() && taking != Taking::Merge {
            offered.merged_into = ours.merged_into.clone();
            offered.gave = ours.gave.clone();
        }
        self.has_withheld |=
            taking == Taking::Leave && offered.changed.has_news_for(&ours.changed, &OWN_CHOICES);
        let language = ours.merged(&offered);
        let after = taking.applied(Some(ours), offered).unwrap_or_else(|| ours.clone());
        let mut after = after.with_language_of(&language).with_family_of(Some(ours));
        if !sent.open.contains(&ours.id) {
            after = after.keeping_choices_of(ours);
        }
        self.imported.records +=
            usize::from(self.folder.replace_profile(self.change, ours, &after)?);
        Ok(())
    }

    /// Who is in a class is for the folder that made the class to say, whoever entered the child.
    fn take_memberships(
        &mut self,
        sent: &IncomingRecords<'_>,
        child: &Profile,
        classes: &TakenClasses,
    ) -> Result<(), StoreError> {
        let Some(ours) = self.holder(&child.id) else { return Ok(()) };
        let may_hold = |id: &ClassId| sent.open.contains(&child.id) || ours.classes.contains(id);
        let taking =
            |id: &ClassId| classes.get(id).filter(|_| may_hold(id)).unwrap_or(&Taking::Leave);
        let replaced = ours.with_classes_of(child, |id| matches!(taking(id), Taking::Replace(_)));
        let after =
            replaced.merged(&replaced.with_classes_of(child, |id| *taking(id) != Taking::Leave));
        self.imported.records +=
            usize::from(self.folder.replace_profile(self.change, &ours, &after)?);
        Ok(())
    }

    /// For a child whom an earlier import kept apart from their namesake.
    fn join(
        &mut self,
        sent: &IncomingRecords<'_>,
        survivor: &Profile,
        double: &Profile,
    ) -> Result<(), StoreError> {
        if !sent.open.contains(&double.id) {
            let foreign = self.roll.classes.iter().filter(|class| !class.is_made_here());
            self.folder.update_profile(self.change, &double.id, |double| {
                foreign.for_each(|class| class.release(double, self.folder.now()));
            })?;
        }
        self.imported.joined += 1;
        self.folder.join_learners(self.change, survivor, double)
    }

    fn note_new(&mut self, child: &Profile) {
        self.imported.new_learners += usize::from(!child.removed);
        if self.options.namesakes != Some(Namesake::New) {
            let others = self.namesakes.of(&child.id).iter();
            self.imported.namesakes.extend(others.map(|other| (other.clone(), child.id.clone())));
        }
    }

    fn taking_profile(
        &self,
        sent: &IncomingRecords<'_>,
        ours: &Profile,
        theirs: &Profile,
    ) -> Taking {
        if self.only.is_some() { Taking::Leave } else { sent.parties.taking(Some(ours), theirs) }
    }

    /// Who holds this id's work, with the import as far as it has come.
    fn holder(&self, id: &LearnerId) -> Option<Profile> {
        let here = |id: &LearnerId| self.folder.whole_profile(id).ok();
        let mut chain = vec![here(id)?];
        while let Some(next) = chain.last()?.merged_into.as_ref().and_then(here) {
            if let Some(at) = chain.iter().position(|one| one.id == next.id) {
                return chain.drain(at..).min_by_key(|one| one.id.clone());
            }
            chain.push(next);
        }
        chain.pop()
    }

    /// One child's bad file does not stop the class.
    fn readable(&mut self, id: &LearnerId) -> Option<Profile> {
        let readable = (self.folder.whole_profile(id))
            .and_then(|ours| self.folder.log::<Attempt>(id).read().map(|_| ours))
            .and_then(|ours| self.folder.log::<GameStep>(id).read().map(|_| ours));
        readable.map_or_else(|bad| self.pass_over(bad), Some)
    }
}

impl IncomingRecords<'_> {
    fn profile(&self, id: &LearnerId) -> Option<&Profile> {
        self.records.profiles.iter().find(|profile| profile.id == *id)
    }
}
