//! Writing a lesson in a form. Every button sends the whole form, and gets it back checked.

use askama::Template;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum_extra::extract::{Form, Query};
use serde::Deserialize;

use super::fields::{Control, FieldGroup, Values, draft_from, part_named, translations};
use super::list::lesson_path;
use crate::app::{DraftReview, Edit, Error, Objection, OpenWork};
use crate::lesson::{Draft, DraftFlaw, DraftSection, Lesson};
use crate::puzzle::Kind;
use crate::text::{Language, Message, Voice, msg};
use crate::web::teacher::frame::{Frame, StaffPage};
use crate::web::{Answer, Failure, Guest, Routes, Visitor, Words, go_to, page};

const USUAL_COUNT: &str = "5";

#[derive(Template)]
#[template(path = "teacher/lessons/form.html", config = "src/web/askama.toml")]
struct FormPage {
    w: Words,
    frame: Frame,
    path: String,
    is_new: bool,
    is_refused: bool,
    /// Of the text that this form began from.
    version: String,
    is_stale: bool,
    /// Whether to offer to change open work too, and whether that is ticked.
    open_work: Option<bool>,
    top: FieldGroup,
    /// Each with its language's name.
    translations: Vec<(String, FieldGroup)>,
    /// Each with its samples.
    puzzles: Vec<(FieldGroup, Option<String>)>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct LessonForm {
    #[serde(rename = "do")]
    action: LessonAction,
    version: String,
    open_work: bool,
    /// The names of the file's parts, in order.
    #[serde(rename = "part")]
    parts: Vec<String>,
    /// These two name the part whose button was pressed.
    remove: String,
    raise: String,
    #[serde(flatten)]
    values: Values,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum LessonAction {
    #[default]
    Check,
    Add,
    Save,
}

#[derive(Deserialize)]
struct NewLessonQuery {
    /// The id of a lesson to copy.
    from: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/lessons/new", begin)
        .form("/lessons/new", |guest, visitor, form| submit(guest, visitor, None, form))
        .get("/lesson/{id}/edit", edit)
        .form("/lesson/{id}/edit", |guest, visitor, Path(id), form| {
            submit(guest, visitor, Some(id), form)
        })
}

impl FormPage {
    /// `refused` are the faults for which it has just not been saved.
    fn of(
        visitor: &Visitor,
        draft: &Draft,
        edited: Option<&Lesson>,
        form: &LessonForm,
        refused: Option<Vec<DraftFlaw>>,
    ) -> Result<Self, Failure> {
        let Visitor { app, by, words: w } = visitor;
        let DraftReview { mut faults, samples } = app.review_draft(by, draft, w.language())?;
        let is_refused = refused.is_some();
        match refused {
            Some(refused) => {
                faults.retain(|fault| !refused.contains(fault));
                faults.extend(refused);
            }
            // A title that is still to be typed is no fault yet.
            None if draft.get(&DraftSection::Top, "title").is_empty() => {
                faults.retain(|fault| fault.key.as_deref() != Some("title"));
            }
            None => {}
        }
        let group = |part: &DraftSection| FieldGroup::of(draft, part, &faults);
        let with_samples = |part| {
            let sheet = samples.iter().find(|(of, _)| of == part);
            (group(part), sheet.map(|(_, sheet)| sheet.samples_html()))
        };
        let named = |part: &DraftSection| (language_name(part), group(part));
        let mut open_work = None;
        if let Some(lesson) = edited
            && app.is_in_open_work(by, &lesson.id)?
        {
            open_work = Some(form.open_work);
        }
        Ok(Self {
            w: *w,
            frame: Frame::of(visitor, StaffPage::Lessons)?,
            path: edited.map_or("/lessons/new".to_owned(), |lesson| lesson_path(lesson) + "/edit"),
            is_new: edited.is_none(),
            is_refused,
            version: form.version.clone(),
            is_stale: false,
            open_work,
            top: group(&DraftSection::Top),
            translations: translations(draft, w.language()).iter().map(named).collect(),
            puzzles: draft.puzzles().map(with_samples).collect(),
        })
    }

    fn heading(&self, number: &usize) -> Message {
        msg!("lesson-form-puzzles", number = *number)
    }
}

fn language_name(part: &DraftSection) -> String {
    let DraftSection::Translation(code) = part else { return String::new() };
    let own_name = |language| Voice::new(language).say(&msg!("language-name"));
    Language::from_code(code).map_or(code.clone(), own_name)
}

fn add_puzzle(draft: &mut Draft) {
    let part = draft.add_puzzle(Kind::TwelveMake.code());
    draft.set(part, "count", USUAL_COUNT);
}

fn lesson_named(Visitor { app, by, .. }: &Visitor, id: &str) -> Result<Lesson, Error> {
    by.staff()?;
    Ok(app.catalogue(by)?.find(id)?.clone())
}

fn version_of(lesson: &Lesson) -> String {
    lesson.edition().map(|edition| edition.to_string()).unwrap_or_default()
}

async fn begin(guest: Guest, visitor: Visitor, Query(asked): Query<NewLessonQuery>) -> Answer {
    let work = move |visitor: &Visitor| {
        let mut draft = Draft::default();
        match asked.from {
            None => add_puzzle(&mut draft),
            Some(id) => {
                draft = Draft::copy_of(&lesson_named(visitor, &id)?, visitor.words.language())
            }
        }
        draft.set(DraftSection::Top, "title", "");
        page(&FormPage::of(visitor, &draft, None, &LessonForm::default(), None)?)
    };
    guest.server.reporting.run(visitor.work(work)).await
}

async fn edit(guest: Guest, visitor: Visitor, Path(id): Path<String>) -> Answer {
    let work = move |visitor: &Visitor| {
        let lesson = visitor.app.lesson_to_change(&visitor.by, &id)?;
        let form = LessonForm { version: version_of(&lesson), ..LessonForm::default() };
        page(&FormPage::of(visitor, &Draft::of(&lesson), Some(&lesson), &form, None)?)
    };
    guest.server.reporting.run(visitor.work(work)).await
}

async fn submit(
    guest: Guest,
    visitor: Visitor,
    id: Option<String>,
    Form(form): Form<LessonForm>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let edited = id.map(|id| visitor.app.lesson_to_change(&visitor.by, &id)).transpose()?;
        let draft = form.draft(edited.as_ref().map_or("", |lesson| lesson.id.as_str()));
        let again = |refused| FormPage::of(visitor, &draft, edited.as_ref(), &form, refused);
        if form.action != LessonAction::Save {
            return page(&again(None)?);
        }
        let edit = edited.as_ref().map(|lesson| Edit {
            lesson: &lesson.id,
            made_from: form.version.parse().ok(),
            open_work: OpenWork::taking_the_edit(form.open_work),
        });
        match (visitor.app.save_draft(&visitor.by, &draft, edit), &edited) {
            (Ok(Ok(saved)), _) => go_to(&(lesson_path(&saved.lesson) + "#saved")),
            (Ok(Err(faults)), _) => {
                Ok((StatusCode::BAD_REQUEST, page(&again(Some(faults))?)?).into_response())
            }
            // Once the teacher has been told, saving again is her choice.
            (Err(Error::Refused(Objection::Stale)), Some(lesson)) => {
                let stale =
                    FormPage { is_stale: true, version: version_of(lesson), ..again(None)? };
                Ok((StatusCode::CONFLICT, page(&stale)?).into_response())
            }
            (Err(other), _) => Err(other.into()),
        }
    };
    guest.server.reporting.run(visitor.work(work)).await
}

impl LessonForm {
    /// What was typed, as the button that was pressed leaves it.
    fn draft(&self, id: &str) -> Draft {
        let mut draft = draft_from(&self.parts, &self.values, id);
        if let Some(part) = part_named(&self.remove) {
            draft.remove(&part);
        }
        if let Some(part) = part_named(&self.raise) {
            draft.raise(&part);
        }
        if self.action == LessonAction::Add || draft.puzzles().next().is_none() {
            add_puzzle(&mut draft);
        }
        draft
    }
}
