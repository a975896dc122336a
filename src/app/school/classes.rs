//! Classes: listing, adding, renaming and removing.

use super::finding::only_class;
use crate::app::{Actor, App, Error, Objection, Result, Right};
use crate::school::{Class, ClassRecord, Name, Teacher};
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
            let all = self.folder.classes()?.classes;
            if all.iter().any(|other| other.name.is_same(name) && other.id() != class.id()) {
                return Err(Objection::ClassExists(name.clone()).into());
            }
            self.update_class(change, class, |record| record.name = name.clone())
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

    /// Says which word of each name is the first name.
    pub fn set_name_order(&self, by: &Actor, class: &Class, family_name_first: bool) -> Result<()> {
        self.allow(by, Right::ManageClass(class))?;
        self.change(|change| {
            self.update_class(change, class, |record| record.family_name_first = family_name_first)
        })
    }

    /// The actor's class with this name. If nobody has one it is made, and is then the class of the
    /// teacher who made it.
    pub(in crate::app) fn own_class_or_new(
        &self,
        by: &Actor,
        change: &Change,
        name: &Name,
    ) -> Result<Class> {
        let all = self.folder.classes()?;
        if let Some(own) = only_class(&self.narrowed(by, &all)?.classes, name)? {
            return Ok(own.clone());
        }
        if !Class::matching(&all.classes, name).is_empty() {
            return Err(Error::NotAllowed);
        }
        let class = self.folder.add_class(change, name)?;
        if let Actor::Teacher(id) = by {
            let take = |teacher: &mut Teacher| _ = teacher.classes.insert(class.id().clone());
            self.folder.update(change, id.as_str(), take)?;
        }
        Ok(class)
    }

    pub(in crate::app) fn update_class(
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
