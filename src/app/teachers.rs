//! Teachers, and which classes are theirs.

use super::{Actor, App, Missing, Result, Right};
use crate::school::{Class, Name, Teacher, TeacherId};
use crate::store::{Account, Change};

pub struct TeacherEntry {
    pub teacher: Teacher,
    pub classes: Vec<Name>,
}

impl App {
    /// In order of name.
    pub fn teachers(&self, by: &Actor) -> Result<Vec<TeacherEntry>> {
        self.allow(by, Right::KeepFolder)?;
        let classes = self.folder.classes()?.classes;
        let entry = |teacher| TeacherEntry::of(teacher, &classes);
        Ok(self.all_teachers()?.into_iter().map(entry).collect())
    }

    /// By name, or by id.
    pub fn find_teacher(&self, by: &Actor, name: &Name) -> Result<Teacher> {
        self.allow(by, Right::KeepFolder)?;
        Ok(self.teacher_named(name)?.ok_or_else(|| Missing::Teacher(name.clone()))?)
    }

    /// A teacher who is there already is given these classes too. A new class is made.
    pub fn add_teacher(&self, by: &Actor, name: &Name, classes: &[Name]) -> Result<TeacherEntry> {
        self.allow(by, Right::KeepFolder)?;
        self.change(|change| {
            let new = || Teacher::new(TeacherId::drawn(self.surroundings()), name.clone());
            let mut teacher = self.teacher_named(name)?.unwrap_or_else(new);
            for name in classes {
                teacher.classes.insert(self.folder.class_or_new(change, name)?.id().clone());
            }
            self.folder.save(change, &teacher)?;
            Ok(TeacherEntry::of(teacher, &self.folder.classes()?.classes))
        })
    }

    /// The class is no longer this teacher's.
    pub fn relieve_teacher(&self, by: &Actor, teacher: &Teacher, class: &Class) -> Result<()> {
        self.allow(by, Right::KeepFolder)?;
        let leave = |teacher: &mut Teacher| teacher.classes.retain(|id| !class.ids().contains(id));
        self.change(|change| {
            Ok(self.folder.update(change, teacher.id.as_str(), leave).map(drop)?)
        })
    }

    /// Their links, password and visits end. Their classes stay.
    pub fn remove_teacher(&self, by: &Actor, teacher: &Teacher) -> Result<()> {
        self.allow(by, Right::KeepFolder)?;
        self.change(|change| {
            self.folder.remove_teacher(change, &teacher.id)?;
            Ok(self.folder.close_account(change, &Account::Teacher(teacher.id.clone()))?)
        })
    }

    /// The class with this name, if it is the actor's to manage. If there is none it is made, and
    /// is then the class of the teacher who made it.
    pub(super) fn own_class_or_new(
        &self,
        by: &Actor,
        change: &Change,
        name: &Name,
    ) -> Result<Class> {
        let is_new = self.folder.classes()?.class_named(name).is_none();
        let class = self.folder.class_or_new(change, name)?;
        if let (Actor::Teacher(id), true) = (by, is_new) {
            let take = |teacher: &mut Teacher| _ = teacher.classes.insert(class.id().clone());
            self.folder.update(change, id.as_str(), take)?;
        }
        self.allow(by, Right::ManageClass(&class))?;
        Ok(class)
    }

    pub(super) fn teacher_named(&self, name: &Name) -> Result<Option<Teacher>> {
        let fits = |one: &Teacher| one.name.is_same(name) || one.id.as_str() == name.as_str();
        Ok(self.all_teachers()?.into_iter().find(fits))
    }

    fn all_teachers(&self) -> Result<Vec<Teacher>> {
        let (mut teachers, troubles) = self.folder.records::<Teacher>()?;
        self.warn(troubles);
        teachers.sort_by(|a, b| a.name.order(&b.name));
        Ok(teachers)
    }
}

impl TeacherEntry {
    fn of(teacher: Teacher, classes: &[Class]) -> Self {
        let theirs = classes.iter().filter(|class| teacher.teaches(class));
        Self { classes: theirs.map(|class| class.name.clone()).collect(), teacher }
    }
}
