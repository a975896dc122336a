//! Teachers, and which classes are theirs.

use crate::app::{Actor, Ambiguity, App, Error, Missing, Objection, Result, Right};
use crate::school::{Class, Name, Teacher, TeacherId};
use crate::store::Account;

pub struct TeacherEntry {
    pub teacher: Teacher,
    /// The name, with a number if another teacher has it.
    pub label: Name,
    pub classes: Vec<Name>,
}

/// What adding a teacher does when one has that name already.
#[derive(Clone, Copy, PartialEq)]
pub enum IfNameIsTaken {
    GiveThemTheClasses,
    AddAnother,
    Refuse,
}

/// The codes, cards and parents' links of a teacher's classes, of which they may have a copy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SeenLinks {
    Keep,
    Renew,
}

impl App {
    /// In order of name.
    pub fn teachers(&self, by: &Actor) -> Result<Vec<TeacherEntry>> {
        self.allow(by, Right::KeepFolder)?;
        let all = self.all_teachers()?;
        let classes = self.folder.classes()?.classes;
        Ok(all.iter().map(|teacher| TeacherEntry::of(teacher, &all, &classes)).collect())
    }

    /// By name, label or id.
    pub fn find_teacher(&self, by: &Actor, name: &Name) -> Result<Teacher> {
        self.allow(by, Right::KeepFolder)?;
        Ok(self.only_teacher_named(name)?.ok_or_else(|| Missing::Teacher(name.clone()))?)
    }

    /// A class that is new is made.
    pub fn add_teacher(
        &self,
        by: &Actor,
        name: &Name,
        classes: &[Name],
        if_taken: IfNameIsTaken,
    ) -> Result<TeacherEntry> {
        self.allow(by, Right::KeepFolder)?;
        self.change(|change| {
            let namesakes = self.teachers_named(name)?;
            let mut teacher = Teacher::new(TeacherId::drawn(self.surroundings()), name.clone());
            match if_taken {
                _ if namesakes.is_empty() => {}
                IfNameIsTaken::GiveThemTheClasses => teacher = self.find_teacher(by, name)?,
                IfNameIsTaken::AddAnother => {
                    teacher.number =
                        namesakes.iter().map(|one| one.number.unwrap_or(1).saturating_add(1)).max();
                }
                IfNameIsTaken::Refuse => return Err(Objection::TeacherExists(name.clone()).into()),
            }
            for name in classes {
                teacher.classes.insert(self.own_class_or_new(by, change, name)?.id().clone());
            }
            self.folder.save(change, &teacher)?;
            Ok(TeacherEntry::of(&teacher, &self.all_teachers()?, &self.folder.classes()?.classes))
        })
    }

    /// Gives the teacher some classes, and takes others from them.
    pub fn change_teachers_classes(
        &self,
        by: &Actor,
        teacher: &Teacher,
        given: &[Class],
        taken: &[Class],
    ) -> Result<()> {
        self.allow(by, Right::KeepFolder)?;
        let edit = |teacher: &mut Teacher| {
            teacher.classes.retain(|id| taken.iter().all(|class| !class.ids().contains(id)));
            teacher.classes.extend(given.iter().map(|class| class.id().clone()));
        };
        self.change(|change| Ok(self.folder.update(change, teacher.id.as_str(), edit).map(drop)?))
    }

    /// Their links, password and visits end. Their classes stay.
    pub fn remove_teacher(&self, by: &Actor, teacher: &Teacher, links: SeenLinks) -> Result<()> {
        self.allow(by, Right::KeepFolder)?;
        self.change(|change| {
            if links == SeenLinks::Renew {
                for class in
                    self.folder.classes()?.classes.iter().filter(|class| teacher.teaches(class))
                {
                    self.replace_links(change, class)?;
                }
            }
            self.folder.remove_teacher(change, &teacher.id)?;
            Ok(self.folder.close_account(change, &Account::Teacher(teacher.id.clone()))?)
        })
    }

    /// All who have this name, label or id.
    pub(in crate::app) fn teachers_named(&self, name: &Name) -> Result<Vec<Teacher>> {
        let all = self.all_teachers()?;
        let fits = |one: &&Teacher| {
            one.name.is_same(name)
                || one.label_among(&all).is_same(name)
                || one.id.as_str() == name.as_str()
        };
        Ok(all.iter().filter(fits).cloned().collect())
    }

    fn only_teacher_named(&self, name: &Name) -> Result<Option<Teacher>> {
        let mut named = self.teachers_named(name)?;
        if named.len() > 1 {
            let labels = named.iter().map(|teacher| teacher.label_among(&named)).collect();
            return Err(Error::Ambiguous(Ambiguity::Teacher { name: name.clone(), labels }));
        }
        Ok(named.pop())
    }

    fn all_teachers(&self) -> Result<Vec<Teacher>> {
        let (mut teachers, troubles) = self.folder.records::<Teacher>()?;
        self.warn(troubles);
        teachers.sort_by(|a, b| a.name.order(&b.name).then(a.number.cmp(&b.number)));
        Ok(teachers)
    }
}

impl TeacherEntry {
    fn of(teacher: &Teacher, all: &[Teacher], classes: &[Class]) -> Self {
        let theirs = classes.iter().filter(|class| teacher.teaches(class));
        Self {
            teacher: teacher.clone(),
            label: teacher.label_among(all),
            classes: theirs.map(|class| class.label.clone()).collect(),
        }
    }
}
