//! The one form that sets work and changes it: which lessons, for whom, and when.

use askama::Template;
use axum::Form;
use axum::extract::{Path, Query};
use chrono::NaiveDate;

use super::USUAL_TIME;
use super::finder::Finder;
use super::subject::{Ids, Subject};
use crate::app::{self, AssignmentEntry, Audience, Group, NewWork, Objection, WorkChange};
use crate::lesson::LessonId;
use crate::school::{Assignment, LearnerId, Looking, Name, Profile, read_date, read_due};
use crate::web::forms::ONCE;
use crate::web::grown_ups::frame::{Frame, Tab};
use crate::web::{Answer, Failure, Fields, Routes, Visitor, Words, go_to, page, refused_form};

#[derive(Template)]
#[template(path = "teaching/setting.html", config = "src/web/askama.toml")]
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
        let sent = match &set {
            _ if !sent.get(ONCE).is_empty() => sent,
            Some(set) => as_it_stands(visitor, &set.assignment)?,
            None => sent.with("who", "class").with("due", visitor.app.today() + USUAL_TIME),
        };
        page(&SettingPage::of(visitor, &subject, set.as_ref(), sent)?)
    };
    visitor.work(work).await
}

async fn save(visitor: Visitor, Path(ids): Path<Ids>, Form(sent): Form<Fields>) -> Answer {
    let work = move |visitor: &Visitor| {
        let (subject, set) = find(visitor, &ids)?;
        let saved = match &set {
            Some(set) => change(visitor, &set.assignment, &sent).map(|()| "changed"),
            None => assign(visitor, &subject, &sent).map(|()| "set"),
        };
        match saved {
            Ok(how) => go_to(&format!("{}/work#{how}", subject.path())),
            Err(why) => {
                let form = SettingPage::of(visitor, &subject, set.as_ref(), sent)?;
                refused_form(mendable(why), visitor.words, |refusal| SettingPage {
                    refusal,
                    ..form
                })
            }
        }
    };
    visitor.work(work).await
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

fn as_it_stands(Visitor { app, by, .. }: &Visitor, set: &Assignment) -> Result<Fields, Failure> {
    let mut fields = set.lessons.iter().fold(Fields::default(), |all, id| all.with("lesson", id));
    for (name, day) in [("from", set.from), ("due", set.due)] {
        fields = fields.with(name, day.map(|day| day.to_string()).unwrap_or_default());
    }
    let excused = app.owing(by, set)?.into_iter().filter(|child| is_excused(child, set));
    Ok(excused.fold(fields, |all, child| all.with("child", child.id)))
}

fn is_excused(child: &Profile, set: &Assignment) -> bool {
    child.excused.contains(set.shared_id())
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

fn change(Visitor { app, by, .. }: &Visitor, set: &Assignment, sent: &Fields) -> app::Result<()> {
    let [from, due] = days(sent, app.today())?;
    let (from, due, lessons) = (Some(from), Some(due), Some(lessons(sent)));
    let owing = app.owing(by, set)?;
    app.change_assignment(by, set, WorkChange { from, due, lessons, withdrawn: None })?;
    for excused in [true, false] {
        let changed = owing.iter().filter(|child| {
            sent.has("child", &child.id) == excused && is_excused(child, set) != excused
        });
        let changed: Vec<Profile> = changed.cloned().collect();
        if !changed.is_empty() {
            app.excuse(by, set, &changed, excused)?;
        }
    }
    Ok(())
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
                    let known = children.iter().find(|(id, _)| *id == one.id).cloned();
                    known.unwrap_or((one.id, one.name.to_string()))
                });
                let who = Who::Settled { label: w.say(&set.label), children: owing.collect() };
                (format!("work/{}", set.assignment.shared_id()), who)
            }
            (None, Subject::Child(_)) => ("set".to_owned(), Who::OneChild),
            (None, Subject::Class(class)) => {
                ("set".to_owned(), Who::ToChoose { groups: app.groups(by, class)?, children })
            }
        };
        Ok(Self {
            w: *w,
            frame: subject.frame(visitor, Tab::Work)?,
            path: format!("{}/{end}", subject.path()),
            name: subject.name(),
            finder: Finder::of(&*app.catalogue(by)?, &sent, *w),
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
