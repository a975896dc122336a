//! Whom a page is about. Work is set in the same way for a class and for one child, who at home has
//! no class.

use serde::Deserialize;

use super::frame::{Frame, StaffPage, Tab, class_path};
use super::refusals::name_from;
use crate::app::{self, AssignmentEntry, Audience, Candidate, Error, Missing, Selection};
use crate::school::{AssignmentId, Class, ClassId, LearnerId, Profile};
use crate::web::{Failure, Visitor, filled};

/// Those of these that a route's path has.
#[derive(Deserialize)]
pub struct PathIds {
    class: Option<ClassId>,
    learner: Option<LearnerId>,
    pub assignment: Option<AssignmentId>,
}

pub enum Subject {
    Class(Class),
    Child(Box<Profile>),
}

impl Subject {
    pub fn of(Visitor { app, by, .. }: &Visitor, ids: &PathIds) -> Result<Self, Failure> {
        Ok(match (&ids.class, &ids.learner) {
            (Some(class), _) => Self::Class(app.class(by, class)?),
            (_, Some(child)) => Self::Child(Box::new(app.managed_learner(by, child)?)),
            _ => return Err(Failure::broken()),
        })
    }

    pub fn path(&self) -> String {
        match self {
            Self::Class(class) => class_path(class),
            Self::Child(child) => format!("/children/{}", child.id),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Class(class) => class.name.to_string(),
            Self::Child(child) => child.label().to_string(),
        }
    }

    /// A child's pages stand in the frame of their class, and under no tab.
    pub fn frame(&self, visitor: &Visitor, tab: Tab) -> Result<Frame, Failure> {
        let child = match self {
            Self::Class(class) => return Frame::of_class(visitor, class, tab),
            Self::Child(child) => child,
        };
        let frame = Frame::of(visitor, StaffPage::Home)?;
        match frame.classes.iter().find(|class| class.has(child)) {
            Some(class) => Frame::of_class(visitor, class, Tab::Other),
            None => Ok(frame),
        }
    }

    pub fn children(&self, Visitor { app, by, .. }: &Visitor) -> Result<Vec<Candidate>, Failure> {
        Ok(match self {
            Self::Class(class) => app.class_members(by, class)?,
            Self::Child(child) => vec![Candidate::of(child)],
        })
    }

    pub fn work(&self, Visitor { app, by, .. }: &Visitor) -> Result<Vec<AssignmentEntry>, Failure> {
        Ok(app.assignments(by, self.selection())?)
    }

    /// A class's group, if one is named, and otherwise the whole of it.
    pub fn audience(&self, group: &str) -> app::Result<Audience> {
        Ok(match (self, filled(group)) {
            (Self::Class(class), Some(group)) => Audience::Group(class.clone(), name_from(group)?),
            (Self::Class(class), None) => Audience::Class(class.clone()),
            (Self::Child(child), _) => Audience::Learners(vec![(**child).clone()]),
        })
    }

    pub fn selection(&self) -> Selection<'_> {
        match self {
            Self::Class(class) => Selection::Class(class),
            Self::Child(child) => Selection::Learner(child),
        }
    }

    /// The one that the path names.
    pub fn assignment(&self, visitor: &Visitor, ids: &PathIds) -> Result<AssignmentEntry, Failure> {
        let id = ids.assignment.as_ref().ok_or_else(Failure::broken)?;
        let found = self.work(visitor)?.into_iter().find(|one| one.assignment.shared_id() == id);
        Ok(found.ok_or_else(|| Error::from(Missing::Assignment(id.to_string())))?)
    }
}
