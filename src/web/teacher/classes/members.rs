//! A class's children and groups, and the class itself.

use std::sync::Arc;

use askama::Template;
use axum::Form;
use axum::extract::{Path, Query};

use crate::app::{
    Candidate, ClassEntry, Error, Group, LearnerChange, Members, MovedUp, NewLearner,
};
use crate::lesson::{Catalogue, LessonId};
use crate::school::{Class, ClassId, Profile};
use crate::text::{Message, msg};
use crate::web::teacher::frame::{Frame, Tab, class_path};
use crate::web::teacher::refusals::{as_name_taken, name_from, unfit};
use crate::web::{Answer, Failure, Fields, Routes, Visitor, Words, go_to, page, refused_form};

#[derive(Template)]
#[template(path = "teacher/classes/members.html", config = "src/web/askama.toml")]
struct MembersPage {
    w: Words,
    frame: Frame,
    class: Class,
    members: Members,
    groups: Vec<Group>,
    catalogue: Arc<Catalogue>,
    sent: Fields,
    refusal: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/classes/{class}/children", show)
        .form("/classes/{class}/children", |visitor, id, sent| {
            hear(visitor, id, sent, change_ticked)
        })
        .form("/classes/{class}/child", |visitor, id, sent| hear(visitor, id, sent, add_child))
        .form("/classes/{class}/itself", |visitor, id, sent| hear(visitor, id, sent, change_class))
        .form("/classes/{class}/arrivals", |visitor, id, sent| hear(visitor, id, sent, answer_move))
}

pub fn members_path(class: &Class) -> String {
    class_path(class) + "/children"
}

impl MembersPage {
    fn of(visitor: &Visitor, class: Class, sent: Fields) -> Result<Self, Failure> {
        let Visitor { app, by, words: w } = visitor;
        Ok(Self {
            w: *w,
            frame: Frame::of_class(visitor, &class, Tab::Children)?,
            members: app.members(by, &class)?,
            groups: app.groups(by, &class)?,
            catalogue: app.catalogue(by)?,
            refusal: None,
            class,
            sent,
        })
    }

    fn can_change(&self) -> bool {
        self.frame.heading.as_ref().is_some_and(|open| !open.is_simulated)
    }

    fn just_removed(&self) -> Vec<&Candidate> {
        self.members.gone.iter().filter(|one| self.sent.has("undo", &one.learner.id)).collect()
    }

    fn start_of(&self, learner: &Profile) -> Option<&str> {
        Some(self.catalogue.get(&learner.start.as_ref()?.lesson)?.title(self.w.language()))
    }

    fn focus_of(&self, learner: &Profile) -> Option<Message> {
        learner.focus.map(|topic| msg!("focus-choice", topic = topic.to_string()))
    }

    fn size(&self, group: &Group) -> Message {
        msg!("members-group-size", name = &group.name, count = group.learners.len())
    }
}

async fn show(visitor: Visitor, Path(id): Path<ClassId>, Query(asked): Query<Fields>) -> Answer {
    let work = move |visitor: &Visitor| {
        page(&MembersPage::of(visitor, visitor.app.class(&visitor.by, &id)?, asked)?)
    };
    visitor.work(work).await
}

/// `act` gives the path to go to.
async fn hear(
    visitor: Visitor,
    Path(id): Path<ClassId>,
    Form(sent): Form<Fields>,
    act: fn(&Visitor, &Class, &Fields) -> Result<String, Error>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let class = visitor.app.class(&visitor.by, &id)?;
        match act(visitor, &class, &sent) {
            Ok(path) => go_to(&path),
            Err(why) => {
                let form = MembersPage::of(visitor, class, sent)?;
                refused_form(why, visitor.words, |refusal| MembersPage { refusal, ..form })
            }
        }
    };
    visitor.work(work).await
}

fn change_ticked(visitor: &Visitor, class: &Class, sent: &Fields) -> Result<String, Error> {
    let Visitor { app, by, .. } = visitor;
    let action = sent.get("do");
    let Members { present, gone } = app.members(by, class)?;
    let among = if action == "restore" { gone } else { present };
    let among = among.into_iter().map(|one| one.learner);
    let ticked: Vec<Profile> = among.filter(|one| sent.has("learner", &one.id)).collect();
    if ticked.is_empty() {
        return Err(unfit(msg!("members-none-ticked")));
    }
    let other_class = || {
        let chosen = app.own_classes(by)?.into_iter().find(|other| sent.has("into", other.id()));
        chosen.ok_or_else(|| unfit(msg!("members-no-class")))
    };
    match action {
        "group" | "ungroup" if sent.get("group").trim().is_empty() => {
            return Err(unfit(msg!("members-no-group")));
        }
        "group" | "ungroup" => {
            app.set_in_group(by, class, &name_from(sent.get("group"))?, &ticked, action == "group")?
        }
        "move" => app.move_learners(by, &ticked, class, &other_class()?)?,
        "join" => app.change_learners(by, &ticked, &[LearnerChange::Join(&other_class()?)])?,
        "start" => {
            let lesson = Some(sent.get("lesson")).filter(|id| !id.is_empty()).map(LessonId::new);
            app.set_start(by, &ticked, lesson.as_ref())?
        }
        "restore" => app.change_learners(by, &ticked, &[LearnerChange::Restore])?,
        "remove" => {
            app.change_learners(by, &ticked, &[LearnerChange::Remove])?;
            let undo: Vec<_> = ticked.iter().map(|one| format!("undo={}", one.id)).collect();
            return Ok(format!("{}?{}", members_path(class), undo.join("&")));
        }
        _ => return Err(unfit(msg!("web-unreadable"))),
    }
    Ok(members_path(class) + "#saved")
}

fn add_child(
    Visitor { app, by, .. }: &Visitor,
    class: &Class,
    sent: &Fields,
) -> Result<String, Error> {
    let name = name_from(sent.get("child"))?;
    let namesake = sent.has("namesake", "on");
    app.add_learner(
        by,
        NewLearner { name, class: Some(class.label.clone()), language: None, namesake },
    )?;
    Ok(members_path(class) + "#saved")
}

fn answer_move(
    Visitor { app, by, .. }: &Visitor,
    class: &Class,
    sent: &Fields,
) -> Result<String, Error> {
    let from = sent.get("from").to_owned().try_into().map_err(|_| unfit(msg!("web-unreadable")))?;
    app.answer_move(by, class, &from, sent.has("do", "accept"))?;
    Ok(members_path(class) + "#saved")
}

fn change_class(
    Visitor { app, by, .. }: &Visitor,
    class: &Class,
    sent: &Fields,
) -> Result<String, Error> {
    match sent.get("do") {
        "rename" => app.rename_class(by, class, &name_from(sent.get("name"))?)?,
        "move-up" => {
            let name = name_from(sent.get("next"))?;
            let is_taken = |there: &ClassEntry| {
                there.class.label.is_same(&name)
                    && there.class.id() != class.id()
                    && there.learners > 0
            };
            if !sent.has("together", "on") && app.classes(by, false)?.iter().any(is_taken) {
                return Err(unfit(msg!("members-next-is-full", name = &name)));
            }
            return Ok(match app.move_class(by, class, &name).map_err(as_name_taken)? {
                MovedUp::Into { class: next, .. } => members_path(&next) + "#saved",
                MovedUp::Asked => members_path(class),
            });
        }
        "remove-class" => {
            app.set_class_removed(by, class, true)?;
            return Ok("/settings#class-removed".to_owned());
        }
        _ => return Err(unfit(msg!("web-unreadable"))),
    }
    Ok(members_path(class) + "#saved")
}
