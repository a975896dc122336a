//! A class's children and groups, and the class itself.

use std::sync::Arc;

use askama::Template;
use axum::extract::Path;
use axum_extra::extract::{Form, Query};
use serde::Deserialize;

use super::as_name_taken;
use crate::app::{
    Candidate, ClassEntry, Error, Group, LearnerChange, Members, MovedUp, NewLearner,
};
use crate::lesson::{Catalogue, LessonId};
use crate::progress::Support;
use crate::school::{Class, ClassId, LearnerId, Profile};
use crate::text::{Arg, Message, msg};
use crate::web::teacher::frame::{Frame, Tab, class_path};
use crate::web::teacher::refusals::{name_from, unfit};
use crate::web::{Answer, Failure, Routes, Visitor, Words, filled, go_to, page, refused_form};

#[derive(Template)]
#[template(path = "teacher/classes/members.html", config = "src/web/askama.toml")]
struct MembersPage {
    w: Words,
    frame: Frame,
    class: Class,
    members: Members,
    groups: Vec<Group>,
    catalogue: Arc<Catalogue>,
    /// Those who were just removed.
    undo: Vec<LearnerId>,
    /// Of these three, only a form that was refused is filled in.
    ticked: TickedForm,
    new_child: ChildForm,
    itself: Option<ClassForm>,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct MembersQuery {
    undo: Vec<LearnerId>,
}

/// What to do with the children who are ticked.
#[derive(Default, Deserialize)]
#[serde(default)]
struct TickedForm {
    #[serde(rename = "do")]
    action: TickedAction,
    #[serde(rename = "learner")]
    learners: Vec<LearnerId>,
    group: String,
    lesson: Option<LessonId>,
    into: Option<ClassId>,
    #[serde(rename = "support")]
    supports: Vec<Support>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum TickedAction {
    #[default]
    Group,
    Ungroup,
    Move,
    Join,
    Start,
    SupportOn,
    SupportOff,
    Remove,
    Restore,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ChildForm {
    #[serde(rename = "child")]
    name: String,
    namesake: bool,
}

#[derive(Deserialize)]
struct ClassForm {
    #[serde(rename = "do")]
    action: ClassAction,
    /// The class's new name, or the name of next year's class.
    #[serde(default, alias = "next")]
    name: String,
    #[serde(default)]
    together: bool,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ClassAction {
    Rename,
    MoveUp,
    RemoveClass,
}

/// The answer to a class that asks to move up.
#[derive(Deserialize)]
struct ArrivalForm {
    #[serde(rename = "do")]
    decision: Decision,
    from: ClassId,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Decision {
    Accept,
    Decline,
}

/// One of the page's forms.
trait MembersForm: Send + 'static {
    /// Gives the path to go to.
    fn apply(&self, visitor: &Visitor, class: &Class) -> Result<String, Error>;

    /// Puts what was typed back, after a refusal.
    fn refill(self, page: &mut MembersPage);
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/classes/{class}/children", show)
        .form("/classes/{class}/children", save::<TickedForm>)
        .form("/classes/{class}/child", save::<ChildForm>)
        .form("/classes/{class}/itself", save::<ClassForm>)
        .form("/classes/{class}/arrivals", save::<ArrivalForm>)
}

pub fn members_path(class: &Class) -> String {
    class_path(class) + "/children"
}

impl MembersPage {
    fn of(visitor: &Visitor, class: Class) -> Result<Self, Failure> {
        let Visitor { app, by, words: w } = visitor;
        Ok(Self {
            w: *w,
            frame: Frame::of_class(visitor, &class, Tab::Children)?,
            members: app.members(by, &class)?,
            groups: app.groups(by, &class)?,
            catalogue: app.catalogue(by)?,
            undo: Vec::new(),
            ticked: TickedForm::default(),
            new_child: ChildForm::default(),
            itself: None,
            refusal: None,
            class,
        })
    }

    fn can_change(&self) -> bool {
        self.frame.heading.as_ref().is_some_and(|open| !open.is_simulated)
    }

    fn just_removed(&self) -> Vec<&Candidate> {
        self.members.gone.iter().filter(|one| self.undo.contains(&one.learner.id)).collect()
    }

    /// The name that was typed, if this action was refused.
    fn refused_name(&self, action: ClassAction) -> Option<&str> {
        self.itself.as_ref().filter(|form| form.action == action).map(|form| form.name.as_str())
    }

    fn start_of(&self, learner: &Profile) -> Option<&str> {
        Some(self.catalogue.get(&learner.start.as_ref()?.lesson)?.title(self.w.language()))
    }

    fn focus_of(&self, learner: &Profile) -> Option<Message> {
        learner.focus.map(|topic| msg!("focus-choice", topic = topic.to_string()))
    }

    fn supports_of(&self, learner: &Profile) -> Option<Message> {
        let supports = learner.known_supports();
        (!supports.is_empty())
            .then(|| Message::verbatim(Arg::list(supports.into_iter().map(Support::name))))
    }

    fn size(&self, group: &Group) -> Message {
        msg!("members-group-size", name = &group.name, count = group.learners.len())
    }
}

async fn show(
    visitor: Visitor,
    Path(id): Path<ClassId>,
    Query(asked): Query<MembersQuery>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let class = visitor.app.class(&visitor.by, &id)?;
        page(&MembersPage { undo: asked.undo, ..MembersPage::of(visitor, class)? })
    };
    visitor.work(work).await
}

async fn save<F: MembersForm>(
    visitor: Visitor,
    Path(id): Path<ClassId>,
    Form(form): Form<F>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let class = visitor.app.class(&visitor.by, &id)?;
        match form.apply(visitor, &class) {
            Ok(path) => go_to(&path),
            Err(why) => {
                let mut again = MembersPage::of(visitor, class)?;
                form.refill(&mut again);
                refused_form(why, visitor.words, |refusal| MembersPage { refusal, ..again })
            }
        }
    };
    visitor.work(work).await
}

impl MembersForm for TickedForm {
    fn apply(&self, Visitor { app, by, .. }: &Visitor, class: &Class) -> Result<String, Error> {
        let Members { present, gone } = app.members(by, class)?;
        let among = if self.action == TickedAction::Restore { gone } else { present };
        let among = among.into_iter().map(|one| one.learner);
        let ticked: Vec<Profile> = among.filter(|one| self.learners.contains(&one.id)).collect();
        if ticked.is_empty() {
            return Err(unfit(msg!("members-none-ticked")));
        }
        let group =
            || name_from(filled(&self.group).ok_or_else(|| unfit(msg!("members-no-group")))?);
        let other_class = || {
            let mut own = app.own_classes(by)?.into_iter();
            let chosen = own.find(|other| self.into.as_ref() == Some(other.id()));
            chosen.ok_or_else(|| unfit(msg!("members-no-class")))
        };
        let change = |wanted: LearnerChange<'_>| app.change_learners(by, &ticked, &[wanted]);
        match self.action {
            TickedAction::Group => app.set_in_group(by, class, &group()?, &ticked, true)?,
            TickedAction::Ungroup => app.set_in_group(by, class, &group()?, &ticked, false)?,
            TickedAction::Move => app.move_learners(by, &ticked, class, &other_class()?)?,
            TickedAction::Join => change(LearnerChange::Join(&other_class()?))?,
            TickedAction::Start => app.set_start(by, &ticked, self.lesson.as_ref())?,
            TickedAction::SupportOn | TickedAction::SupportOff if self.supports.is_empty() => {
                return Err(unfit(msg!("support-none-ticked")));
            }
            TickedAction::SupportOn => app.set_supports(by, &ticked, &self.supports, &[])?,
            TickedAction::SupportOff => app.set_supports(by, &ticked, &[], &self.supports)?,
            TickedAction::Restore => change(LearnerChange::Restore)?,
            TickedAction::Remove => {
                change(LearnerChange::Remove)?;
                let undo: Vec<_> = ticked.iter().map(|one| format!("undo={}", one.id)).collect();
                return Ok(format!("{}?{}", members_path(class), undo.join("&")));
            }
        }
        Ok(members_path(class) + "#saved")
    }

    fn refill(self, page: &mut MembersPage) {
        page.ticked = self;
    }
}

impl MembersForm for ChildForm {
    fn apply(&self, Visitor { app, by, .. }: &Visitor, class: &Class) -> Result<String, Error> {
        let child = NewLearner {
            name: name_from(&self.name)?,
            class: Some(class.label.clone()),
            language: None,
            namesake: self.namesake,
        };
        app.add_learner(by, child)?;
        Ok(members_path(class) + "#saved")
    }

    fn refill(self, page: &mut MembersPage) {
        page.new_child = self;
    }
}

impl MembersForm for ClassForm {
    fn apply(&self, Visitor { app, by, .. }: &Visitor, class: &Class) -> Result<String, Error> {
        match self.action {
            ClassAction::Rename => {
                app.rename_class(by, class, &name_from(&self.name)?)?;
                Ok(members_path(class) + "#saved")
            }
            ClassAction::MoveUp => {
                let name = name_from(&self.name)?;
                let is_taken = |there: &ClassEntry| {
                    there.class.label.is_same(&name)
                        && there.class.id() != class.id()
                        && there.learners > 0
                };
                if !self.together && app.classes(by, false)?.iter().any(is_taken) {
                    return Err(unfit(msg!("members-next-is-full", name = &name)));
                }
                match app.move_class(by, class, &name).map_err(as_name_taken)? {
                    MovedUp::Into { class: next, .. } => Ok(members_path(&next) + "#saved"),
                    MovedUp::Asked => Ok(members_path(class)),
                }
            }
            ClassAction::RemoveClass => {
                app.set_class_removed(by, class, true)?;
                Ok("/settings#class-removed".to_owned())
            }
        }
    }

    fn refill(self, page: &mut MembersPage) {
        page.itself = Some(self);
    }
}

impl MembersForm for ArrivalForm {
    fn apply(&self, Visitor { app, by, .. }: &Visitor, class: &Class) -> Result<String, Error> {
        app.answer_move(by, class, &self.from, self.decision == Decision::Accept)?;
        Ok(members_path(class) + "#saved")
    }

    fn refill(self, _: &mut MembersPage) {}
}
