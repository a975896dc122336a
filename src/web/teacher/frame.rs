//! What stands round every page of the owner's and a teacher's: their classes, and a class's tabs.

use crate::app::{Actor, ClassHeading, MoveRequest};
use crate::school::{Class, ClassId};
use crate::text::{Message, msg};
use crate::web::{Failure, Visitor};

#[derive(Clone, Copy, PartialEq)]
pub enum StaffPage {
    Home,
    NewClass,
    Lessons,
    Settings,
    /// The whole school's.
    Progress,
    Class(Tab),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Today,
    Live,
    Hand,
    Markbook,
    Goal,
    Progress,
    Facts,
    Work,
    Children,
    /// A page of the class's that is under no tab.
    Other,
}

/// A template that extends `teacher/frame.html` has one, called `frame`.
pub struct Frame {
    pub is_owner: bool,
    pub classes: Vec<Class>,
    /// Classes that are asked to move up, into or out of these.
    pub moves: Vec<MoveRequest>,
    pub heading: Option<ClassHeading>,
    place: StaffPage,
}

pub struct NavLink {
    pub path: String,
    pub label: Message,
    pub is_here: bool,
}

impl Frame {
    pub fn of(Visitor { app, by, .. }: &Visitor, place: StaffPage) -> Result<Self, Failure> {
        let is_owner = *by == Actor::Owner;
        let classes = app.own_classes(by)?;
        Ok(Self { is_owner, classes, moves: app.move_requests(by)?, heading: None, place })
    }

    pub fn of_class(visitor: &Visitor, class: &Class, tab: Tab) -> Result<Self, Failure> {
        let heading = Some(visitor.app.class_heading(&visitor.by, class)?);
        Ok(Self { heading, ..Self::of(visitor, StaffPage::Class(tab))? })
    }

    pub fn teaches(&self, id: &ClassId) -> bool {
        self.classes.iter().any(|class| class.id() == id)
    }

    /// The path of the class that is open.
    pub fn base(&self) -> String {
        self.heading.as_ref().map(|open| class_path(&open.class)).unwrap_or_default()
    }

    /// A parent who runs sumdeck at home is shown nothing of a school's.
    pub fn is_school(&self) -> bool {
        !self.is_owner || !self.classes.is_empty() || self.place == StaffPage::NewClass
    }

    pub fn class_links(&self) -> Vec<NavLink> {
        let to_class = |class: &Class| NavLink {
            path: class_path(class),
            label: Message::verbatim(class.label.to_string()),
            is_here: self.base() == class_path(class),
        };
        let mut links: Vec<NavLink> = self.classes.iter().map(to_class).collect();
        links.push(self.link("/classes/new", msg!("frame-add-class"), StaffPage::NewClass));
        links
    }

    pub fn other_links(&self) -> Vec<NavLink> {
        let mut links = vec![
            self.link("/grown-ups", msg!("frame-home"), StaffPage::Home),
            self.link("/lessons", msg!("frame-lessons"), StaffPage::Lessons),
            self.link("/settings", msg!("frame-settings"), StaffPage::Settings),
        ];
        if self.is_owner && !self.classes.is_empty() {
            links.insert(
                1,
                self.link("/school/progress", msg!("progress-school"), StaffPage::Progress),
            );
        }
        links
    }

    pub fn tabs(&self) -> [NavLink; 9] {
        [
            ("", msg!("frame-today"), Tab::Today),
            ("/live", msg!("frame-live"), Tab::Live),
            ("/hand", msg!("hands-class"), Tab::Hand),
            ("/markbook", msg!("frame-markbook"), Tab::Markbook),
            ("/goal", msg!("goal-title"), Tab::Goal),
            ("/progress", msg!("progress-tab"), Tab::Progress),
            ("/facts", msg!("frame-facts"), Tab::Facts),
            ("/work", msg!("frame-work"), Tab::Work),
            ("/children", msg!("frame-children"), Tab::Children),
        ]
        .map(|(end, label, tab)| self.link(&(self.base() + end), label, StaffPage::Class(tab)))
    }

    pub fn place_name(&self) -> Message {
        let here = self.other_links().into_iter().find(|link| link.is_here);
        here.map_or(msg!("frame-new-class"), |link| link.label)
    }

    pub fn headcount(&self, heading: &ClassHeading) -> Message {
        msg!("frame-headcount", children = heading.children, practising = heading.practising)
    }

    fn link(&self, path: &str, label: Message, place: StaffPage) -> NavLink {
        NavLink { path: path.to_owned(), label, is_here: self.place == place }
    }
}

pub fn class_path(class: &Class) -> String {
    format!("/classes/{}", class.id())
}
