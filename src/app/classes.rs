//! Classes: listing, adding, renaming, moving up and removing.

use super::{Actor, App, Objection, Result, Right};
use crate::school::{Class, ClassRecord, Name};
use crate::store::Change;

pub struct ClassEntry {
    pub class: Class,
    pub learners: usize,
}

impl App {
    /// In order of name. With `removed`, those that were removed instead.
    pub fn classes(&self, by: &Actor, removed: bool) -> Result<Vec<ClassEntry>> {
        let roll = self.checked_roll(by)?;
        let classes = if removed { &roll.removed_classes } else { &roll.classes };
        let entry = |class: &Class| ClassEntry {
            class: class.clone(),
            learners: roll.members(class).count(),
        };
        Ok(classes.iter().map(entry).collect())
    }

    /// The class with this name, which is made if there is none.
    pub fn add_class(&self, by: &Actor, name: &Name) -> Result<Class> {
        self.allow(by, Right::Enrol)?;
        self.change(|change| self.own_class_or_new(by, change, name))
    }

    pub fn rename_class(&self, by: &Actor, class: &Class, name: &Name) -> Result<()> {
        self.allow(by, Right::ManageClass(class))?;
        self.change(|change| {
            if self
                .folder
                .classes()?
                .class_named(name)
                .is_some_and(|other| other.ids() != class.ids())
            {
                return Err(Objection::ClassExists(name.clone()).into());
            }
            self.update_class(change, class, |record| record.name = name.clone())
        })
    }

    /// The learners go up a year, and the old class's assignments stay behind. Gives the new class,
    /// and how many moved.
    pub fn move_class(&self, by: &Actor, from: &Class, into: &Name) -> Result<(Class, usize)> {
        self.allow(by, Right::ManageClass(from))?;
        self.change(|change| {
            let roll = self.folder.roll()?;
            for learner in roll.members(from) {
                self.folder.whole_profile(&learner.id)?;
            }
            let class = self.own_class_or_new(by, change, into)?;
            if class.ids() == from.ids() {
                return Ok((class, 0));
            }
            let now = self.now();
            self.update_class(change, from, |record| _ = record.moved_up.insert(now))?;
            for learner in roll.members(from) {
                self.folder.update_profile(change, &learner.id, |profile| {
                    from.release(profile, now);
                    class.enrol(profile, now);
                })?;
            }
            Ok((class, roll.members(from).count()))
        })
    }

    /// Removes a class, or restores it. Its learners stay.
    pub fn set_class_removed(&self, by: &Actor, class: &Class, removed: bool) -> Result<()> {
        self.allow(by, Right::ManageClass(class))?;
        self.change(|change| self.update_class(change, class, |record| record.removed = removed))
    }

    /// Switches whole games on or off for a class's children. A game under way in a browser stops.
    pub fn set_class_games(&self, by: &Actor, class: &Class, on: bool) -> Result<()> {
        self.allow(by, Right::ManageClass(class))?;
        self.change(|change| self.update_class(change, class, |record| record.games_off = !on))
    }

    fn update_class(
        &self,
        change: &Change,
        class: &Class,
        edit: impl Fn(&mut ClassRecord),
    ) -> Result<()> {
        for id in class.ids() {
            self.folder.update(change, id.as_str(), &edit)?;
        }
        Ok(())
    }
}
