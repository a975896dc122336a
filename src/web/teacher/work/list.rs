//! The work that has been set, withdrawing it, and bringing it back.

use askama::Template;
use axum::extract::Path;

use crate::app::{AssignmentEntry, WorkChange};
use crate::school::AssignmentId;
use crate::text::msg;
use crate::web::teacher::frame::{Frame, Tab};
use crate::web::teacher::labels::{due, short_day, titles};
use crate::web::teacher::subject::{PathIds, Subject};
use crate::web::{Answer, Failure, Guest, Routes, Visitor, Words, go_to, page, work_link};

#[derive(Template)]
#[template(path = "teacher/work/list.html", config = "src/web/askama.toml")]
struct WorkPage {
    w: Words,
    frame: Frame,
    path: String,
    /// Set where the work is one child's.
    child: Option<String>,
    /// Soonest due first, and then latest due first.
    lists: [(String, Vec<WorkRow>); 2],
    withdrawn: Vec<WorkRow>,
}

struct WorkRow {
    id: AssignmentId,
    title: String,
    who: String,
    when: String,
    /// To paste wherever the class looks for homework.
    url: String,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/classes/{class}/work", list)
        .get("/children/{learner}/work", list)
        .form("/classes/{class}/work/{assignment}/withdraw", withdraw)
        .form("/children/{learner}/work/{assignment}/withdraw", withdraw)
        .form("/classes/{class}/work/{assignment}/restore", restore)
        .form("/children/{learner}/work/{assignment}/restore", restore)
}

async fn list(guest: Guest, visitor: Visitor, Path(ids): Path<PathIds>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let subject = Subject::of(visitor, &ids)?;
        let catalogue = app.catalogue(by)?;
        let today = app.today();
        let site = guest.server.reach.best_url();
        let row = |entry: &AssignmentEntry| {
            let AssignmentEntry { assignment, label, .. } = entry;
            let mut when = w.say(&due(entry.due, today));
            if let Some(day) = assignment.from.filter(|from| *from > today) {
                when =
                    format!("{}, {when}", w.say(&msg!("work-starts", day = short_day(day, today))));
            }
            if assignment.until_mastered {
                when = format!("{when} · {}", w.t("work-until-mastered"));
            }
            WorkRow {
                id: assignment.shared_id().clone(),
                title: titles(&assignment.lessons, &entry.titles(w.language()), &catalogue, *w),
                who: w.say(label),
                url: site.clone() + &work_link::path(assignment.shared_id()),
                when,
            }
        };
        let (past, coming): (Vec<_>, Vec<_>) =
            subject.work(visitor)?.into_iter().partition(|one| one.is_past_due);
        let withdrawn = app.withdrawn_assignments(by, subject.selection())?;
        page(&WorkPage {
            withdrawn: withdrawn.iter().rev().map(row).collect(),
            w: *w,
            frame: subject.frame(visitor, Tab::Work)?,
            path: subject.path(),
            child: matches!(subject, Subject::Child(_)).then(|| subject.name()),
            lists: [
                (w.say(&msg!("work-coming")), coming.iter().map(row).collect()),
                (w.say(&msg!("work-past")), past.iter().rev().map(row).collect()),
            ],
        })
    };
    visitor.work(work).await
}

async fn withdraw(visitor: Visitor, Path(ids): Path<PathIds>) -> Answer {
    let work = move |visitor: &Visitor| {
        let subject = Subject::of(visitor, &ids)?;
        let set = subject.assignment(visitor, &ids)?.assignment;
        let change = WorkChange { withdrawn: Some(true), ..WorkChange::default() };
        visitor.app.change_assignment(&visitor.by, &set, change)?;
        go_to(&format!("{}/work#withdrawn", subject.path()))
    };
    visitor.work(work).await
}

async fn restore(visitor: Visitor, Path(ids): Path<PathIds>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, .. } = visitor;
        let subject = Subject::of(visitor, &ids)?;
        let id = ids.assignment.as_ref().ok_or_else(Failure::broken)?;
        let change = WorkChange { withdrawn: Some(false), ..WorkChange::default() };
        app.change_assignment(by, &app.find_withdrawn_assignment(by, id.as_str())?, change)?;
        go_to(&format!("{}/work#restored", subject.path()))
    };
    visitor.work(work).await
}
