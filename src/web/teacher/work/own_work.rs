//! One child's part in work that was set for several: their own last day, and whether they are
//! excused. Nothing here changes it for anyone else.

use askama::Template;

use crate::app::{self, AssignmentEntry, Objection, Owing, WorkChange};
use crate::school::{Assignee, LearnerId, read_due};
use crate::text::{Message, msg};
use crate::web::teacher::frame::{Frame, Tab};
use crate::web::teacher::labels::titles;
use crate::web::teacher::progress::marks;
use crate::web::teacher::subject::Subject;
use crate::web::{Failure, Fields, Visitor, Words};

#[derive(Template)]
#[template(path = "teacher/work/own-work.html", config = "src/web/askama.toml")]
pub struct OwnWorkPage {
    w: Words,
    frame: Frame,
    path: String,
    heading: Message,
    title: String,
    everyones: Message,
    /// Where the work is changed for all of them.
    whole_path: String,
    child: LearnerId,
    sent: Fields,
    pub refusal: Option<String>,
}

impl OwnWorkPage {
    pub fn of(
        visitor: &Visitor,
        subject: &Subject,
        set: &AssignmentEntry,
        child: &Owing,
        sent: Fields,
    ) -> Result<Self, Failure> {
        let Visitor { app, by, words: w } = visitor;
        let work = &set.assignment;
        let frame = subject.frame(visitor, Tab::Work)?;
        let end = format!("work/{}", work.shared_id());
        let class_path = match &work.to {
            Assignee::Class(id) => Some(format!("/classes/{id}")),
            Assignee::Learner(_) => frame.heading.as_ref().map(|_| frame.base()),
        };
        let whole_path = class_path
            .map_or(format!("{}/{end}?everyone=on", subject.path()), |class| {
                format!("{class}/{end}")
            });
        Ok(Self {
            w: *w,
            path: format!("{}/{end}", subject.path()),
            heading: msg!("own-work-heading", name = subject.name()),
            title: titles(&work.lessons, &set.titles(w.language()), &*app.catalogue(by)?, *w),
            everyones: msg!(
                "own-work-everyone",
                who = set.label.clone(),
                due = marks::due(work.due, app.today())
            ),
            whole_path,
            child: child.learner.id.clone(),
            frame,
            sent,
            refusal: None,
        })
    }
}

pub fn as_it_stands(set: &AssignmentEntry, child: &Owing) -> Fields {
    let due = child.own_due.or(set.assignment.due).map(|day| day.to_string());
    let fields =
        Fields::default().with("version", &set.version).with("due", due.unwrap_or_default());
    if child.is_excused { fields.with("child", &child.learner.id) } else { fields }
}

pub fn wanted(
    visitor: &Visitor,
    set: &AssignmentEntry,
    child: &Owing,
    sent: &Fields,
) -> app::Result<WorkChange> {
    let typed = Some(sent.get("due").trim()).filter(|typed| !typed.is_empty());
    let due = typed.map(|day| read_due(day, visitor.app.today(), set.assignment.from));
    let learner = &child.learner;
    Ok(WorkChange {
        own_due: vec![(learner.clone(), due.transpose().map_err(Objection::Input)?)],
        excused: vec![(learner.clone(), sent.has("child", &learner.id))],
        ..WorkChange::default()
    })
}
