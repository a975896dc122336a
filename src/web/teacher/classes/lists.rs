//! From a class list to a class: it is sent, shown as it was read, corrected, and confirmed.

use askama::Template;
use axum::extract::Multipart;
use strum::VariantArray;

use super::as_name_taken;
use super::list_choices::{ListForm, fingerprint, held};
use super::members::members_path;
use crate::app::{Doubt, Error, RosterDraft, RosterPlan, RosterReading, RowEffect, Upload};
use crate::limits;
use crate::school::roster::{Choices, Column, Pupil, Question, Seen};
use crate::text::{Message, msg};
use crate::web::server::files::Parcel;
use crate::web::teacher::frame::{Frame, StaffPage};
use crate::web::teacher::refusals::{name_from, unfit};
use crate::web::{Answer, Failure, Guest, Routes, Visitor, Words, go_to, page, refused_form};

/// Room for a list of the largest size to come back from its preview, with an export's other files.
const UPLOAD_BYTES: u64 = 3 * limits::ROSTER_BYTES;

#[derive(Template)]
#[template(path = "teacher/classes/new-class.html", config = "src/web/askama.toml")]
struct NewPage {
    w: Words,
    frame: Frame,
    sent: ListForm,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "teacher/classes/list.html", config = "src/web/askama.toml")]
struct Preview {
    w: Words,
    frame: Frame,
    sent: ListForm,
    held: Vec<(String, String)>,
    seen: Seen,
    choices: Choices,
    question: Option<Question>,
    /// Each pupil in doubt is planned as a new child, until the teacher says.
    plan: Option<RosterPlan>,
    doubts: Vec<Doubt>,
    refusal: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new().get("/classes/new", begin).upload("/classes/new", UPLOAD_BYTES, hear)
}

impl NewPage {
    fn of(visitor: &Visitor, sent: ListForm) -> Result<Self, Failure> {
        let frame = Frame::of(visitor, StaffPage::NewClass)?;
        Ok(Self { w: visitor.words, frame, sent, refusal: None })
    }
}

impl Preview {
    /// Fills the page in. Gives the list's plan once it has been imported.
    fn read(&mut self, visitor: &Visitor, list: &[Upload]) -> Result<Option<RosterPlan>, Error> {
        let Visitor { app, by, .. } = visitor;
        self.choices = self.sent.choices()?;
        let reading = app.read_roster(by, list, &self.choices, self.sent.namesakes.parse().ok());
        let RosterReading { seen, draft, .. } = reading.map_err(|why| match why {
            Error::Disk(too_big) => unfit(too_big.message()),
            other => other,
        })?;
        self.seen = seen;
        self.question = draft.as_ref().err().and_then(|snag| snag.question);
        let mut draft = draft.map_err(|snag| unfit(snag.why))?;
        self.doubts = app.roster_doubts(by, &draft)?;
        self.settle(&mut draft);
        self.plan = Some(app.plan_roster(by, &draft)?);
        if !self.sent.confirm {
            Ok(None)
        } else if self.sent.shown != fingerprint(&self.choices) {
            Err(unfit(msg!("list-look-again")))
        } else if self.doubts.iter().any(|doubt| self.is_open(doubt)) {
            Err(unfit(msg!("list-unsettled")))
        } else {
            app.import_roster(by, &draft).map(Some).map_err(as_name_taken)
        }
    }

    fn settle(&self, draft: &mut RosterDraft) {
        for doubt in &self.doubts {
            let mut ids = doubt.candidates.iter().map(|one| &one.learner.id);
            draft.settle(doubt.place, ids.find(|id| self.is_chosen(doubt, id.as_str())).cloned());
        }
    }

    /// `who` is a learner's id, or "new".
    fn is_chosen(&self, doubt: &Doubt, who: &str) -> bool {
        self.sent.who.contains(&format!("{}:{who}", doubt.place))
    }

    fn is_open(&self, doubt: &Doubt) -> bool {
        let mut ids = doubt.candidates.iter().map(|one| one.learner.id.as_str());
        !self.is_chosen(doubt, "new") && !ids.any(|id| self.is_chosen(doubt, id))
    }

    fn effect(&self, pupil: &Pupil, effect: &RowEffect) -> Message {
        let is_open = |doubt: &Doubt| doubt.place == pupil.place && self.is_open(doubt);
        let effect = if self.doubts.iter().any(is_open) { "doubt" } else { effect.into() };
        msg!("list-effect", effect = effect)
    }

    fn is_doubtful(&self, &at: &usize) -> bool {
        matches!(self.question, Some(Question::Column(doubtful, _)) if doubtful == at)
    }

    /// Each option of a column's menu: its value, its label and whether it is selected. The empty
    /// value leaves the column as it is read, and any other is the teacher's word.
    fn options(&self, &at: &usize) -> Vec<(&'static str, Message, bool)> {
        let is_told = self.choices.columns.contains_key(&at);
        let is_doubtful = self.is_doubtful(&at);
        let is_left_alone = !is_told && self.question != Some(Question::AllColumns);
        let mut options = Vec::new();
        if is_doubtful {
            options.push(("", msg!("list-choose"), true));
        }
        for kind in Column::VARIANTS {
            let is_selected = !is_doubtful && *kind == self.seen.columns[at];
            let value = if is_selected && is_left_alone { "" } else { kind.into() };
            options.push((value, kind.message(), is_selected));
        }
        options
    }

    fn column_name(&self, &at: &usize) -> Message {
        self.seen.column_name(at)
    }

    fn examples(&self, &at: &usize) -> String {
        self.seen.examples(at).join(" · ")
    }

    fn summary(&self, plan: &RosterPlan) -> Message {
        msg!("list-summary", count = plan.pupils.len(), left_out = plan.left_out.len())
    }
}

async fn begin(visitor: Visitor) -> Answer {
    visitor.work(|visitor| page(&NewPage::of(visitor, ListForm::default())?)).await
}

async fn hear(guest: Guest, visitor: Visitor, form: Multipart) -> Answer {
    let Parcel { fields, files } = Parcel::<ListForm>::read(&visitor, form, UPLOAD_BYTES).await?;
    let work = move |visitor: &Visitor| {
        let list = fields.list(files, visitor.words);
        if list.is_empty() {
            add_empty_class(visitor, fields)
        } else {
            preview(visitor, fields, &list)
        }
    };
    guest.server.reporting.run(visitor.work(work)).await
}

fn add_empty_class(visitor: &Visitor, sent: ListForm) -> Answer {
    let added = match sent.class.trim() {
        "" => Err(unfit(msg!("list-nothing-given"))),
        typed => name_from(typed).and_then(|name| visitor.app.add_class(&visitor.by, &name)),
    };
    match added.map_err(as_name_taken) {
        Ok(class) => go_to(&members_path(&class)),
        Err(why) => {
            let form = NewPage::of(visitor, sent)?;
            refused_form(why, visitor.words, |refusal| NewPage { refusal, ..form })
        }
    }
}

fn preview(visitor: &Visitor, sent: ListForm, list: &[Upload]) -> Answer {
    let NewPage { w, frame, sent, refusal } = NewPage::of(visitor, sent)?;
    let mut preview = Preview {
        w,
        frame,
        held: list.iter().map(held).collect(),
        seen: Seen::default(),
        choices: sent.table_choices(),
        sent,
        question: None,
        plan: None,
        doubts: Vec::new(),
        refusal,
    };
    match preview.read(visitor, list) {
        Ok(None) => page(&preview),
        Ok(Some(plan)) => {
            let first = plan.pupils.iter().flat_map(|(pupil, _)| &pupil.classes).next();
            let class = first.map(|name| visitor.app.find_class(&visitor.by, name)).transpose()?;
            go_to(
                &class.map_or("/grown-ups".to_owned(), |class| members_path(&class) + "#imported"),
            )
        }
        Err(why) => refused_form(why, w, |refusal| Preview { refusal, ..preview }),
    }
}
