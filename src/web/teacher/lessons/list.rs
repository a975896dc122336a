//! The lessons: the list, one lesson with its samples, its worksheet and its file.

use std::collections::HashSet;
use std::sync::Arc;

use askama::Template;
use axum::extract::{Multipart, Path};
use axum_extra::extract::Query;
use serde::Deserialize;

use crate::app::check_lesson;
use crate::app::{DraftReview, Error, FoundLesson, LessonSource, Objection, OpenWork};
use crate::files::{Spelling, spellings};
use crate::lesson::{Catalogue, Draft, Lesson, LessonId};
use crate::limits;
use crate::text::{Arg, Message, msg};
use crate::web::server::files::{Parcel, download, paper, url_encoded};
use crate::web::teacher::frame::{Frame, StaffPage};
use crate::web::{
    Answer, Failure, Guest, Routes, Visitor, Words, filled, go_to, page, refused_form,
};

/// Sixteen files of the largest size.
const UPLOAD_BYTES: u64 = 16 * limits::LESSON_BYTES;

#[derive(Template)]
#[template(path = "teacher/lessons/list.html", config = "src/web/askama.toml")]
struct ListPage {
    w: Words,
    frame: Frame,
    catalogue: Arc<Catalogue>,
    own: HashSet<LessonId>,
    /// How each file that was not Unicode has been read, and the other ways to read one.
    guesses: Vec<Message>,
    spellings: Vec<Spelling>,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "teacher/lessons/lesson.html", config = "src/web/askama.toml")]
struct LessonPage<'a> {
    w: Words,
    frame: Frame,
    lesson: &'a Lesson,
    may_change: bool,
    review: DraftReview,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct FilesForm {
    open_work: bool,
    encoding: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct WorksheetQuery {
    count: String,
    seed: String,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/lessons", list)
        .upload("/lessons/files", UPLOAD_BYTES, add_files)
        .get("/lesson/{id}", show)
        .get("/lesson/{id}/worksheet", worksheet)
        .get("/lesson/{id}/file", file)
        .form("/lesson/{id}/remove", remove)
}

pub fn lesson_path(lesson: &Lesson) -> String {
    format!("/lesson/{}", url_encoded(lesson.id.as_str()))
}

impl ListPage {
    fn of(visitor: &Visitor) -> Result<Self, Failure> {
        let frame = Frame::of(visitor, StaffPage::Lessons)?;
        let catalogue = visitor.app.catalogue(&visitor.by)?;
        let own = catalogue
            .lessons()
            .iter()
            .filter(|lesson| visitor.app.is_author_of(&visitor.by, lesson));
        let own = own.map(|lesson| lesson.id.clone()).collect();
        Ok(Self {
            w: visitor.words,
            frame,
            catalogue,
            own,
            guesses: Vec::new(),
            spellings: Vec::new(),
            refusal: None,
        })
    }

    fn own(&self) -> Vec<&Lesson> {
        self.catalogue.lessons().iter().filter(|lesson| self.own.contains(&lesson.id)).collect()
    }

    fn colleagues(&self) -> Vec<&Lesson> {
        let written = self.catalogue.lessons().iter().filter(|lesson| !lesson.built_in);
        written.filter(|lesson| !self.own.contains(&lesson.id)).collect()
    }

    fn course(&self) -> Vec<(Message, Vec<&Lesson>)> {
        let mut sets = self.catalogue.sets();
        sets.retain_mut(|(_, lessons)| {
            lessons.retain(|lesson| lesson.built_in);
            !lessons.is_empty()
        });
        sets.into_iter().map(|(set, all)| (Catalogue::set_title(set, self.w.voice), all)).collect()
    }
}

impl LessonPage<'_> {
    fn curriculum(&self) -> Message {
        let codes = Arg::list(self.lesson.curriculum.iter().map(String::as_str));
        msg!("lesson-show-curriculum", codes = codes)
    }
}

fn size(lesson: &Lesson) -> Message {
    let ages = lesson.ages.map(|(from, to)| msg!("lesson-ages", from = from, to = to));
    Message::joined([msg!("lessons-size", count = lesson.slots())].into_iter().chain(ages))
}

fn found(Visitor { app, by, .. }: &Visitor, id: &str) -> Result<FoundLesson, Failure> {
    by.staff()?;
    Ok(app.find_lesson(by, LessonSource::Id(id))?)
}

async fn list(visitor: Visitor) -> Answer {
    visitor.work(|visitor| page(&ListPage::of(visitor)?)).await
}

async fn add_files(guest: Guest, visitor: Visitor, form: Multipart) -> Answer {
    let Parcel { files, fields } = Parcel::<FilesForm>::read(&visitor, form, UPLOAD_BYTES).await?;
    let encoding = fields.encoding.parse().ok();
    let open_work = OpenWork::taking_the_edit(fields.open_work);
    let work = move |visitor: &Visitor| {
        let added = if files.is_empty() {
            Err(Error::from(Objection::Input(msg!("upload-no-file"))))
        } else {
            visitor.app.add_lesson_uploads(&visitor.by, &files, encoding, open_work)
        };
        let mut list = ListPage::of(visitor)?;
        for file in &files {
            if let Some(note) = check_lesson(file, encoding).note {
                list.guesses.push(note);
                list.spellings = spellings(&file.bytes);
            }
        }
        match added {
            Ok(_) if list.guesses.is_empty() => go_to("/lessons#added"),
            Ok(_) => page(&list),
            Err(why) => refused_form(why, visitor.words, |refusal| ListPage { refusal, ..list }),
        }
    };
    guest.server.reporting.run(visitor.work(work)).await
}

async fn show(guest: Guest, visitor: Visitor, Path(id): Path<String>) -> Answer {
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words: w } = visitor;
        let frame = Frame::of(visitor, StaffPage::Lessons)?;
        let catalogue = app.catalogue(by)?;
        let lesson = catalogue.find(&id).map_err(Error::from)?;
        let review = app.review_draft(by, &Draft::of(lesson), w.language())?;
        page(&LessonPage {
            w: *w,
            frame,
            lesson,
            may_change: app.lesson_to_change(by, &id).is_ok(),
            review,
        })
    };
    guest.server.reporting.run(visitor.work(work)).await
}

async fn worksheet(
    guest: Guest,
    visitor: Visitor,
    Path(id): Path<String>,
    Query(asked): Query<WorksheetQuery>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let found = found(visitor, &id)?;
        let most = limits::LESSON_PUZZLES;
        let unfit = || msg!("worksheet-unfit", most = most);
        let count = |typed: &str| typed.parse().ok().filter(|count| (1..=most).contains(count));
        let count = filled(&asked.count).map(|typed| count(typed).ok_or_else(unfit)).transpose()?;
        let seed =
            filled(&asked.seed).map(|typed| typed.parse().map_err(|_| unfit())).transpose()?;
        let Visitor { app, by, words } = visitor;
        paper(*words, &app.worksheet(by, found.lesson(), count, seed, words.language())?.html())
    };
    guest.server.reporting.run(visitor.work(work)).await
}

async fn file(visitor: Visitor, Path(id): Path<String>) -> Answer {
    let work = move |visitor: &Visitor| {
        let lesson = found(visitor, &id)?.lesson().clone();
        download(&format!("{}.toml", lesson.id), "application/toml", lesson.source)
    };
    visitor.work(work).await
}

async fn remove(visitor: Visitor, Path(id): Path<String>) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        app.remove_lesson(by, &id)?;
        go_to("/lessons#removed")
    };
    visitor.work(work).await
}
