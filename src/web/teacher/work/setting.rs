//! The one form that sets work and changes it: which lessons, for whom, and when.

use std::sync::Arc;

use askama::Template;
use axum::Form;
use axum::extract::{Path, Query};
use chrono::NaiveDate;

use super::finder::Finder;
use super::own_work::{self, OwnWorkPage};
use crate::app::{self, AssignmentEntry, Audience, Group, NewWork, Objection, Owing, WorkChange};
use crate::lesson::LessonId;
use crate::school::{Assignee, LearnerId, Looking, Name, read_date, read_due};
use crate::text::msg;
use crate::web::server::forms::ONCE;
use crate::web::teacher::frame::{Frame, Tab};
use crate::web::teacher::labels::{USUAL_TIME, short_day};
use crate::web::teacher::subject::{Ids, Subject};
use crate::web::{Answer, Failure, Fields, Routes, Visitor, Words, go_to, page, refused_form};

#[derive(Template)]
#[template(path = "teacher/work/setting.html", config = "src/web/askama.toml")]
struct SettingPage {
    w: Words,
    frame: Frame,
    path: String,
    name: String,
    sent: Fields,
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
async fn show(visitor: Visitor, Path(ids): Path<Ids>, Query(sent): Query<Fields>) -> Answer {
    let work = move |visitor: &Visitor| {
        let (subject, set) = find(visitor, &ids)?;
        if let Some((set, child)) = own_part(visitor, &subject, set.as_ref(), &sent)? {
            let stands = own_work::as_it_stands(set, &child);
            return page(&OwnWorkPage::of(visitor, &subject, set, &child, stands)?);
        }
        let sent = match &set {
            _ if !sent.get(ONCE).is_empty() => sent,
            Some(set) => as_it_stands(visitor, set)?,
            None => sent.with("who", "class").with("due", visitor.app.today() + USUAL_TIME),
        };
        page(&SettingPage::of(visitor, &subject, set.as_ref(), sent)?)
    };
    visitor.work(work).await
}

async fn save(visitor: Visitor, Path(ids): Path<Ids>, Form(mut sent): Form<Fields>) -> Answer {
    let work = move |visitor: &Visitor| {
        let (subject, set) = find(visitor, &ids)?;
        let own = own_part(visitor, &subject, set.as_ref(), &sent)?;
        let saved = match (&set, &own) {
            (Some(set), Some((_, child))) => {
                change(visitor, set, own_work::wanted(visitor, set, child, &sent), &sent)
            }
            (Some(set), None) => change(visitor, set, wanted(visitor, set, &sent), &sent),
            (None, _) => assign(visitor, &subject, &sent),
        };
        let Err(why) = saved else {
            return go_to(&format!(
                "{}/work#{}",
                subject.path(),
                if set.is_some() { "changed" } else { "set" }
            ));
        };
        // Once the teacher has been told, saving again is her choice.
        if let (Some(set), app::Error::Refused(Objection::Stale)) = (&set, &why) {
            sent = sent.replacing("version", &set.version);
        }
        if let Some((set, child)) = own {
            let mut form = OwnWorkPage::of(visitor, &subject, set, &child, sent)?;
            return refused_form(why, visitor.words, |refusal| {
                form.refusal = refusal;
                form
            });
        }
        let form = SettingPage::of(visitor, &subject, set.as_ref(), sent)?;
        refused_form(mendable(why), visitor.words, |refusal| SettingPage { refusal, ..form })
    };
    visitor.work(work).await
}

/// On a child's own page, work that others have too is changed for that child alone.
fn own_part<'a>(
    Visitor { app, by, .. }: &Visitor,
    subject: &Subject,
    set: Option<&'a AssignmentEntry>,
    sent: &Fields,
) -> Result<Option<(&'a AssignmentEntry, Owing)>, Failure> {
    let (Subject::Child(child), Some(set)) = (subject, set) else { return Ok(None) };
    let is_shared = matches!(set.assignment.to, Assignee::Class(_)) || set.names.len() > 1;
    if !is_shared || sent.has("everyone", "on") {
        return Ok(None);
    }
    let own = app.owing(by, &set.assignment)?.into_iter().find(|one| one.learner.id == child.id);
    Ok(own.map(|own| (set, own)))
}

/// A lesson or a group may have gone while the form was open.
fn mendable(why: app::Error) -> app::Error {
    match why {
        app::Error::NotFound(_) => Objection::Input(why.message()).into(),
        other => other,
    }
}

fn find(visitor: &Visitor, ids: &Ids) -> Result<(Subject, Option<AssignmentEntry>), Failure> {
    let subject = Subject::of(visitor, ids)?;
    let set = ids.assignment.as_ref().map(|_| subject.assignment(visitor, ids)).transpose()?;
    Ok((subject, set))
}

fn as_it_stands(
    Visitor { app, by, .. }: &Visitor,
    set: &AssignmentEntry,
) -> Result<Fields, Failure> {
    let work = &set.assignment;
    let fields = Fields::default().with("version", &set.version);
    let mut fields = work.lessons.iter().fold(fields, |all, id| all.with("lesson", id));
    for (name, day) in [("from", work.from), ("due", work.due)] {
        fields = fields.with(name, day.map(|day| day.to_string()).unwrap_or_default());
    }
    let excused = app.owing(by, work)?.into_iter().filter(|child| child.is_excused);
    Ok(excused.fold(fields, |all, child| all.with("child", child.learner.id)))
}

fn lessons(sent: &Fields) -> Vec<LessonId> {
    let mut ids = Vec::new();
    for id in sent.all("lesson").map(LessonId::new) {
        ids.extend((!ids.contains(&id)).then_some(id));
    }
    ids
}

fn days(sent: &Fields, today: NaiveDate) -> app::Result<[Option<NaiveDate>; 2]> {
    let typed = |name| Some(sent.get(name).trim()).filter(|typed| !typed.is_empty());
    let from = typed("from").map(|day| read_date(day, today, Looking::Ahead));
    let from = from.transpose().map_err(Objection::Input)?;
    let due = typed("due").map(|day| read_due(day, today, from));
    Ok([from, due.transpose().map_err(Objection::Input)?])
}

fn assign(Visitor { app, by, .. }: &Visitor, subject: &Subject, sent: &Fields) -> app::Result<()> {
    let to = match (subject, sent.get("who")) {
        (Subject::Child(child), _) => Audience::Learners(vec![(**child).clone()]),
        (Subject::Class(class), "class") => Audience::Class(class.clone()),
        (Subject::Class(class), who) => match who.strip_prefix("group ") {
            Some(name) => {
                Audience::Group(class.clone(), Name::new(name).map_err(Objection::Input)?)
            }
            None => {
                let members = app.class_members(by, class)?.into_iter().map(|one| one.learner);
                Audience::Learners(members.filter(|one| sent.has("child", &one.id)).collect())
            }
        },
    };
    let [from, due] = days(sent, app.today())?;
    app.assign(by, NewWork { to, lessons: lessons(sent), from, due }).map(drop)
}

fn wanted(
    Visitor { app, by, .. }: &Visitor,
    set: &AssignmentEntry,
    sent: &Fields,
) -> app::Result<WorkChange> {
    let [from, due] = days(sent, app.today())?;
    let ticked = |Owing { learner, .. }| {
        let is_ticked = sent.has("child", &learner.id);
        (learner, is_ticked)
    };
    Ok(WorkChange {
        from: Some(from),
        due: Some(due),
        lessons: Some(lessons(sent)),
        excused: app.owing(by, &set.assignment)?.into_iter().map(ticked).collect(),
        ..WorkChange::default()
    })
}

fn change(
    Visitor { app, by, .. }: &Visitor,
    set: &AssignmentEntry,
    wanted: app::Result<WorkChange>,
    sent: &Fields,
) -> app::Result<()> {
    let made_from = sent.all("version").next().map(str::to_owned);
    app.change_assignment(by, &set.assignment, WorkChange { made_from, ..wanted? }).map(drop)
}

impl SettingPage {
    fn of(
        visitor: &Visitor,
        subject: &Subject,
        set: Option<&AssignmentEntry>,
        sent: Fields,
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
            finder: Finder::of(&catalogue, &sent, *w),
            sent,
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
