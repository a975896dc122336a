//! The one form that sets work and changes it: which lessons, for whom, and when.

use std::sync::Arc;

use askama::Template;
use axum::extract::Path;
use axum_extra::extract::{Form, Query};
use chrono::NaiveDate;

use super::USUAL_TIME;
use super::finder::Finder;
use super::form::{Recipients, WorkForm};
use super::own_work::{self, OwnWorkPage};
use crate::app::{self, AssignmentEntry, Audience, Group, NewWork, Objection, Owing, WorkChange};
use crate::school::{Assignee, LearnerId};
use crate::text::msg;
use crate::web::teacher::frame::{Frame, Tab};
use crate::web::teacher::labels::short_day;
use crate::web::teacher::refusals::{name_from, unfit};
use crate::web::teacher::subject::{PathIds, Subject};
use crate::web::{Answer, Failure, Routes, Visitor, Words, go_to, page, refused_form};

#[derive(Template)]
#[template(path = "teacher/work/setting.html", config = "src/web/askama.toml")]
struct SettingPage {
    w: Words,
    frame: Frame,
    path: String,
    name: String,
    form: WorkForm,
    refusal: Option<String>,
    finder: Finder,
    who: Who,
    today: NaiveDate,
}

enum Who {
    OneChild,
    ToChoose {
        groups: Vec<Group>,
        children: Vec<(LearnerId, String)>,
    },
    /// For work that has been set: whom it is for, and those who can be excused.
    Settled {
        label: String,
        children: Vec<(LearnerId, String)>,
    },
}

pub fn routes() -> Routes {
    let paths = [
        "/classes/{class}/set",
        "/classes/{class}/work/{assignment}",
        "/children/{learner}/set",
        "/children/{learner}/work/{assignment}",
    ];
    paths.into_iter().fold(Routes::new(), |routes, path| routes.get(path, show).form(path, save))
}

/// Finding lessons sends the whole form here, so nothing in it is lost.
async fn show(visitor: Visitor, Path(ids): Path<PathIds>, Query(asked): Query<WorkForm>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, .. } = visitor;
        let subject = Subject::of(visitor, &ids)?;
        let set = work_named(visitor, &subject, &ids)?;
        if let Some((set, child)) = own_part(visitor, &subject, set.as_ref(), &asked)? {
            let id = child.learner.id.clone();
            let form = WorkForm::from_childs_part(set, child);
            return page(&OwnWorkPage::of(visitor, &subject, set, id, form)?);
        }
        let form = match &set {
            _ if asked.once.is_some() => asked,
            Some(set) => WorkForm::from_work(set, app.owing(by, &set.assignment)?),
            None => {
                let due = (app.today() + USUAL_TIME).to_string();
                WorkForm { who: Recipients::Class, due, ..asked }
            }
        };
        page(&SettingPage::of(visitor, &subject, set.as_ref(), form)?)
    };
    visitor.work(work).await
}

async fn save(
    visitor: Visitor,
    Path(ids): Path<PathIds>,
    Form(mut form): Form<WorkForm>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let subject = Subject::of(visitor, &ids)?;
        let set = work_named(visitor, &subject, &ids)?;
        let own = own_part(visitor, &subject, set.as_ref(), &form)?;
        let saved = match &set {
            Some(set) => change(visitor, set, own.as_ref().map(|(_, child)| child), &form),
            None => assign(visitor, &subject, &form),
        };
        let Err(why) = saved else {
            let notice = if set.is_some() { "changed" } else { "set" };
            return go_to(&format!("{}/work#{notice}", subject.path()));
        };
        // Once the teacher has been told, saving again is her choice.
        if let (Some(set), app::Error::Refused(Objection::Stale)) = (&set, &why) {
            form.version = Some(set.version.clone());
        }
        if let Some((set, child)) = own {
            let again = OwnWorkPage::of(visitor, &subject, set, child.learner.id, form)?;
            return refused_form(why, visitor.words, |refusal| again.with_refusal(refusal));
        }
        let again = SettingPage::of(visitor, &subject, set.as_ref(), form)?;
        refused_form(mendable(why), visitor.words, |refusal| SettingPage { refusal, ..again })
    };
    visitor.work(work).await
}

/// `None` where the path is that of new work.
fn work_named(
    visitor: &Visitor,
    subject: &Subject,
    ids: &PathIds,
) -> Result<Option<AssignmentEntry>, Failure> {
    ids.assignment.as_ref().map(|_| subject.assignment(visitor, ids)).transpose()
}

/// On a child's own page, work that others have too is changed for that child alone.
fn own_part<'a>(
    Visitor { app, by, .. }: &Visitor,
    subject: &Subject,
    set: Option<&'a AssignmentEntry>,
    form: &WorkForm,
) -> Result<Option<(&'a AssignmentEntry, Owing)>, Failure> {
    let (Subject::Child(child), Some(set)) = (subject, set) else { return Ok(None) };
    let is_shared = matches!(set.assignment.to, Assignee::Class(_)) || set.names.len() > 1;
    if !is_shared || form.everyone {
        return Ok(None);
    }
    let own = app.owing(by, &set.assignment)?.into_iter().find(|one| one.learner.id == child.id);
    Ok(own.map(|own| (set, own)))
}

/// A lesson or a group may have gone while the form was open.
fn mendable(why: app::Error) -> app::Error {
    match why {
        app::Error::NotFound(_) => unfit(why.message()),
        other => other,
    }
}

fn assign(
    Visitor { app, by, .. }: &Visitor,
    subject: &Subject,
    form: &WorkForm,
) -> app::Result<()> {
    let to = match (subject, &form.who) {
        (Subject::Child(child), _) => Audience::Learners(vec![(**child).clone()]),
        (Subject::Class(class), Recipients::Class) => Audience::Class(class.clone()),
        (Subject::Class(class), Recipients::Group(name)) => {
            Audience::Group(class.clone(), name_from(name)?)
        }
        (Subject::Class(class), Recipients::Ticked) => {
            let members = app.class_members(by, class)?.into_iter().map(|one| one.learner);
            Audience::Learners(members.filter(|one| form.children.contains(&one.id)).collect())
        }
    };
    let from = form.first_day(app.today())?;
    let due = form.due_day(app.today(), from)?;
    app.assign(
        by,
        NewWork {
            to,
            lessons: form.distinct_lessons(),
            from,
            due,
            until_mastered: form.until_mastered,
        },
    )
    .map(drop)
}

/// For everyone, unless one child is given.
fn change(
    visitor: &Visitor,
    set: &AssignmentEntry,
    child: Option<&Owing>,
    form: &WorkForm,
) -> app::Result<()> {
    let wanted = match child {
        Some(child) => own_work::wanted(visitor, set, child, form)?,
        None => wanted_for_all(visitor, set, form)?,
    };
    let change = WorkChange { made_from: form.version.clone(), ..wanted };
    visitor.app.change_assignment(&visitor.by, &set.assignment, change).map(drop)
}

fn wanted_for_all(
    Visitor { app, by, .. }: &Visitor,
    set: &AssignmentEntry,
    form: &WorkForm,
) -> app::Result<WorkChange> {
    let from = form.first_day(app.today())?;
    let with_tick = |Owing { learner, .. }| {
        let is_ticked = form.children.contains(&learner.id);
        (learner, is_ticked)
    };
    Ok(WorkChange {
        from: Some(from),
        due: Some(form.due_day(app.today(), from)?),
        lessons: Some(form.distinct_lessons()),
        until_mastered: Some(form.until_mastered),
        excused: app.owing(by, &set.assignment)?.into_iter().map(with_tick).collect(),
        ..WorkChange::default()
    })
}

impl SettingPage {
    fn of(
        visitor: &Visitor,
        subject: &Subject,
        set: Option<&AssignmentEntry>,
        form: WorkForm,
    ) -> Result<Self, Failure> {
        let Visitor { app, by, words: w } = visitor;
        let named = subject.children(visitor)?.into_iter();
        let children: Vec<_> = named.map(|one| (one.learner.id, w.say(&one.label))).collect();
        let (end, who) = match (set, subject) {
            (Some(set), _) => {
                let owing = app.owing(by, &set.assignment)?.into_iter().map(|one| {
                    let name = one.learner.label();
                    let own_due = one.own_due.map(|day| {
                        msg!("own-work-has-until", name = &name, day = short_day(day, app.today()))
                    });
                    (one.learner.id, own_due.map_or(name.to_string(), |words| w.say(&words)))
                });
                let who = Who::Settled { label: w.say(&set.label), children: owing.collect() };
                (format!("work/{}", set.assignment.shared_id()), who)
            }
            (None, Subject::Child(_)) => ("set".to_owned(), Who::OneChild),
            (None, Subject::Class(class)) => {
                ("set".to_owned(), Who::ToChoose { groups: app.groups(by, class)?, children })
            }
        };
        let mut catalogue = app.catalogue(by)?;
        // A lesson that has been removed stays in the work, and so must stay ticked.
        for (id, as_set) in set.iter().flat_map(|set| &set.assignment.as_set) {
            if catalogue.get(id).is_none()
                && let Some(lesson) = as_set.lesson(id)
            {
                Arc::make_mut(&mut catalogue).add(lesson);
            }
        }
        Ok(Self {
            w: *w,
            frame: subject.frame(visitor, Tab::Work)?,
            path: format!("{}/{end}", subject.path()),
            name: subject.name(),
            finder: Finder::of(&catalogue, &form, *w),
            form,
            refusal: None,
            who,
            today: app.today(),
        })
    }

    fn is_new(&self) -> bool {
        !matches!(self.who, Who::Settled { .. })
    }

    fn heading(&self) -> String {
        self.w.t(if self.is_new() { "frame-set-work" } else { "work-change" })
    }
}
