//! A class goes up a year: into another of the teacher's own, or into a colleague's, who is asked.

use std::collections::BTreeSet;

use crate::app::{Actor, App, Error, Objection, Result, Right};
use crate::school::{Assignee, AssignmentId, Class, ClassId, Name, Profile, Year};
use crate::store::{Change, Roll};
use crate::text::{Message, msg};

pub enum MovedUp {
    Into {
        class: Class,
        children: usize,
    },
    /// Nobody moves until that class's teacher agrees.
    Asked,
}

/// A class whose teacher asks to move it up into another.
pub struct MoveRequest {
    pub from: ClassId,
    pub from_name: Name,
    pub children: usize,
    pub into: ClassId,
    pub into_name: Name,
    /// Those who are in that class now.
    pub children_there: usize,
}

impl MoveRequest {
    pub fn as_a_question(&self) -> Message {
        let from = &self.from_name;
        let into = &self.into_name;
        let question = msg!("move-asked", from = from, into = into, count = self.children);
        let is_full = self.children_there > 0;
        let full =
            is_full.then(|| msg!("move-asked-full", into = into, count = self.children_there));
        Message::joined([question].into_iter().chain(full))
    }

    pub fn as_waiting(&self) -> Message {
        msg!("move-waiting", from = &self.from_name, into = &self.into_name)
    }
}

impl App {
    /// The children keep their groups and their marks, and the old class's work stays behind. A
    /// class with that name is made if there is none.
    pub fn move_class(&self, by: &Actor, from: &Class, into: &Name) -> Result<MovedUp> {
        self.allow(by, Right::ManageClass(from))?;
        self.change(|change| {
            let roll = self.folder.roll()?;
            match self.own_class_or_new(by, change, into) {
                Ok(class) if class.id() == from.id() => Ok(MovedUp::Into { class, children: 0 }),
                Ok(class) => self.move_up(change, &roll, from, class),
                Err(Error::NotAllowed) => {
                    let [colleagues] = Class::matching(&roll.classes, into)[..] else {
                        return Err(Error::NotAllowed);
                    };
                    let id = colleagues.id();
                    self.update_class(change, from, |record| record.moving_to = Some(id.clone()))?;
                    Ok(MovedUp::Asked)
                }
                Err(other) => Err(other),
            }
        })
    }

    /// Those that the actor has made, or has been asked to answer.
    pub fn move_requests(&self, by: &Actor) -> Result<Vec<MoveRequest>> {
        self.allow(by, Right::SeeRoll)?;
        let roll = self.shared_roll()?;
        let is_own = |class: &Class| self.allow(by, Right::ManageClass(class)).is_ok();
        let pairs = roll
            .classes
            .iter()
            .filter_map(|from| Some((from, roll.class_by_id(from.moving_to()?)?)));
        let request = |(from, into): (&Class, &Class)| MoveRequest {
            from: from.id().clone(),
            from_name: from.name.clone(),
            children: roll.members(from).count(),
            into: into.id().clone(),
            into_name: into.name.clone(),
            children_there: roll.members(into).count(),
        };
        Ok(pairs.filter(|(from, into)| is_own(from) || is_own(into)).map(request).collect())
    }

    /// The teacher of `class` takes the children of `from`, or does not. If `from` is that class
    /// itself, its own request is taken back.
    pub fn answer_move(
        &self,
        by: &Actor,
        class: &Class,
        from: &ClassId,
        accepted: bool,
    ) -> Result<()> {
        self.allow(by, Right::ManageClass(class))?;
        self.change(|change| {
            let roll = self.folder.roll()?;
            let is_asked =
                |from: &&Class| from.moving_to().is_some_and(|id| class.ids().contains(id));
            let is_taken_back = |from: &&Class| from.id() == class.id() && !accepted;
            let from = roll.class_by_id(from).filter(|from| is_asked(from) || is_taken_back(from));
            let from = from.ok_or(Objection::NoLongerAsked)?;
            if accepted {
                self.move_up(change, &roll, from, class.clone()).map(drop)
            } else {
                self.update_class(change, from, |record| record.moving_to = None)
            }
        })
    }

    fn move_up(&self, change: &Change, roll: &Roll, from: &Class, into: Class) -> Result<MovedUp> {
        // As they are under the lock.
        let from = roll.class_by_id(from.id()).unwrap_or(from);
        let into = roll.class_by_id(into.id()).cloned().unwrap_or(into);
        let children = Vec::from_iter(roll.members(from));
        let now = self.now();
        if !children.is_empty() {
            self.end_year(change, roll, from, &into, &children)?;
        }
        self.update_class(change, from, |record| record.moving_to = None)?;
        for child in &children {
            self.folder.update_profile(change, &child.id, |profile| {
                from.release(profile, now);
                into.enrol(profile, now);
                from.groups_of(child)
                    .iter()
                    .for_each(|group| into.set_in_group(profile, group, true, now));
            })?;
        }
        Ok(MovedUp::Into { class: into, children: children.len() })
    }

    fn end_year(
        &self,
        change: &Change,
        roll: &Roll,
        from: &Class,
        into: &Class,
        children: &[&Profile],
    ) -> Result<()> {
        let now = self.now();
        let all = self.shared_assignments()?;
        let mut earlier: BTreeSet<AssignmentId> = from.earlier_work().cloned().collect();
        // Children who are moved straight back into their empty class go on with its year.
        let is_undone = |year: &&Year| {
            roll.members(into).next().is_none()
                && into.work().next().is_none()
                && year.work.is_subset(&earlier)
        };
        let undone = into.years().last().copied().filter(is_undone).cloned();
        let mut year = Year { ended: now, work: BTreeSet::new() };
        let mut resumed = Vec::new();
        for work in &all.all {
            let is_of_year = match &work.to {
                Assignee::Class(id) => from.ids().contains(id) && work.ended.is_none(),
                Assignee::Learner(_) => {
                    !earlier.contains(work.shared_id())
                        && children.iter().any(|one| work.duty_of(one).is_some())
                }
            };
            if is_of_year {
                year.work.insert(work.shared_id().clone());
            }
            if is_of_year && matches!(work.to, Assignee::Class(_)) {
                self.folder.update_assignment(change, work, |work| work.end(now))?;
            } else if undone
                .as_ref()
                .is_some_and(|year| work.ended == Some(year.ended) && year.work.contains(&work.id))
            {
                self.folder.update_assignment(change, work, |work| work.ended = None)?;
                resumed.push(work.id.clone());
            }
        }
        earlier.retain(|id| undone.as_ref().is_none_or(|year| !year.work.contains(id)));
        earlier.extend(year.work.iter().cloned());
        self.update_class(change, from, |record| {
            record.work.clear();
            record.earlier_work.clear();
            if !year.work.is_empty() {
                record.years.insert(year.clone());
            }
        })?;
        self.update_class(change, into, |record| {
            record.earlier_work.extend(earlier.iter().cloned());
            record.work.extend(resumed.iter().cloned());
            record.years.retain(|year| Some(year) != undone.as_ref());
        })
    }
}
