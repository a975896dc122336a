//! The little that every page of a teacher's shows. It reads no log, and copies no roll.

use crate::app::{Actor, App, Result, Right};
use crate::report::demo;
use crate::school::Class;

pub struct ClassHeading {
    pub class: Class,
    pub children: usize,
    pub practising: usize,
    pub is_simulated: bool,
}

impl App {
    /// The classes that the actor may open, in order of name.
    pub fn own_classes(&self, by: &Actor) -> Result<Vec<Class>> {
        self.allow(by, Right::SeeRoll)?;
        let mut classes = self.shared_roll()?.classes.clone();
        if let Actor::Teacher(id) = by {
            let teacher = self.folder.teacher(id)?;
            classes.retain(|class| teacher.as_ref().is_some_and(|one| one.teaches(class)));
            Class::label_among(&mut classes);
        }
        Ok(classes)
    }

    pub fn class_heading(&self, by: &Actor, class: &Class) -> Result<ClassHeading> {
        self.allow(by, Right::ManageClass(class))?;
        let roll = self.shared_roll()?;
        let members: Vec<_> = roll.members(class).collect();
        let practising = members
            .iter()
            .filter(|one| self.watch(&one.id).is_some() || self.game_at_hand(&one.id).is_some())
            .count();
        let is_simulated = members.iter().any(|one| demo::is_simulated(one));
        Ok(ClassHeading { class: class.clone(), children: members.len(), practising, is_simulated })
    }
}
