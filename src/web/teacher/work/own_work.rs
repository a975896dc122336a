//! One child's part in work that was set for several: their own last day, and whether they are
//! excused. Nothing here changes it for anyone else.

use askama::Template;

use super::form::WorkForm;
use crate::app::{self, AssignmentEntry, Owing, WorkChange};
use crate::school::{Assignee, LearnerId};
use crate::text::{Message, msg};
use crate::web::teacher::frame::{Frame, Tab};
use crate::web::teacher::labels::{due, titles};
use crate::web::teacher::subject::Subject;
use crate::web::{Failure, Visitor, Words};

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
    form: WorkForm,
    refusal: Option<String>,
}

impl OwnWorkPage {
    pub fn of(
        visitor: &Visitor,
        subject: &Subject,
        set: &AssignmentEntry,
        child: LearnerId,
        form: WorkForm,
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
            .map_or(format!("{}/{end}?everyone=true", subject.path()), |class| {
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
                due = due(work.due, app.today())
            ),
            whole_path,
            child,
            frame,
            form,
            refusal: None,
        })
    }

    pub fn with_refusal(self, refusal: Option<String>) -> Self {
        Self { refusal, ..self }
    }
}

pub fn wanted(
    visitor: &Visitor,
    set: &AssignmentEntry,
    child: &Owing,
    form: &WorkForm,
) -> app::Result<WorkChange> {
    let learner = &child.learner;
    Ok(WorkChange {
        own_due: vec![(learner.clone(), form.due_day(visitor.app.today(), set.assignment.from)?)],
        excused: vec![(learner.clone(), form.children.contains(&learner.id))],
        ..WorkChange::default()
    })
}
