//! From a class list to a class: it is sent, shown as it was read, corrected, and confirmed.

use askama::Template;
use axum::extract::Multipart;
use strum::VariantArray;

use super::as_name_taken;
use super::list_choices::{choices_in, held, is_corrected, list_in};
use super::members::members_path;
use crate::app::{Doubt, Error, RosterDraft, RosterPlan, RosterReading, RowEffect, Upload};
use crate::limits;
use crate::school::Name;
use crate::school::roster::{Column, Question, Seen};
use crate::text::{Arg, Message, msg};
use crate::web::server::files::Parcel;
use crate::web::teacher::frame::{Frame, Place};
use crate::web::teacher::refusals::{name_from, unfit};
use crate::web::{
    Answer, Failure, Fields, Guest, Routes, Visitor, Words, go_to, page, refused_form,
};

/// Room for a list of the largest size to come back from its preview, with an export's other files.
const UPLOAD_BYTES: u64 = 3 * limits::ROSTER_BYTES;

#[derive(Template)]
#[template(path = "managing/new-class.html", config = "src/web/askama.toml")]
struct NewPage {
    w: Words,
    frame: Frame,
    sent: Fields,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "managing/list.html", config = "src/web/askama.toml")]
struct Preview {
    w: Words,
    frame: Frame,
    sent: Fields,
    held: Vec<(String, String)>,
    seen: Seen,
    own_columns: bool,
    /// Each pupil in doubt is planned as a new child, until the teacher says.
    plan: Option<RosterPlan>,
    doubts: Vec<Doubt>,
    refusal: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new().get("/classes/new", begin).upload("/classes/new", UPLOAD_BYTES, hear)
}

impl NewPage {
    fn of(visitor: &Visitor, sent: Fields) -> Result<Self, Failure> {
        let frame = Frame::of(visitor, Place::NewClass)?;
        Ok(Self { w: visitor.words, frame, sent, refusal: None })
    }
}

impl Preview {
    /// Fills the page in. Gives the list's plan once it has been imported.
    fn read(&mut self, visitor: &Visitor, list: &[Upload]) -> Result<Option<RosterPlan>, Error> {
        let Visitor { app, by, .. } = visitor;
        let choices = choices_in(&self.sent)?;
        let reading = app.read_roster(by, list, &choices, self.sent.get("namesakes").parse().ok());
        let RosterReading { seen, draft, .. } = reading.map_err(|why| match why {
            Error::Disk(too_big) => unfit(too_big.message()),
            other => other,
        })?;
        let question = draft.as_ref().err().and_then(|snag| snag.question);
        self.own_columns = choices.columns.is_some() || question == Some(Question::Columns);
        self.seen = seen;
        let mut draft = draft.map_err(|snag| unfit(snag.why))?;
        self.doubts = app.roster_doubts(by, &draft)?;
        let is_as_shown = !is_corrected(&self.sent);
        let is_settled = self.settle(&mut draft, is_as_shown);
        self.plan = Some(app.plan_roster(by, &draft)?);
        match (self.sent.has("do", "confirm"), is_as_shown, is_settled) {
            (false, ..) => Ok(None),
            (_, false, _) => Err(unfit(msg!("list-look-again"))),
            (_, _, false) => Err(unfit(msg!("list-unsettled"))),
            _ => app.import_roster(by, &draft).map(Some).map_err(as_name_taken),
        }
    }

    /// Whether every doubt has an answer.
    fn settle(&self, draft: &mut RosterDraft, is_as_shown: bool) -> bool {
        let mut is_settled = true;
        for doubt in &self.doubts {
            let answer = if is_as_shown { self.answer(doubt) } else { "" };
            let mut ids = doubt.candidates.iter().map(|one| &one.learner.id);
            let same = ids.find(|id| id.as_str() == answer);
            is_settled &= same.is_some() || answer == "new";
            draft.settle(doubt.place, same.cloned());
        }
        is_settled
    }

    fn answer(&self, doubt: &Doubt) -> &str {
        self.sent.get(&format!("who-{}", doubt.place))
    }

    fn who_is(&self, doubt: &Doubt) -> Message {
        msg!("roster-who-is", row = doubt.row, name = &doubt.name)
    }

    fn effect(&self, &place: &usize, effect: &RowEffect) -> Message {
        let is_open = |doubt: &Doubt| doubt.place == place && self.answer(doubt).is_empty();
        let effect = if self.doubts.iter().any(is_open) { "doubt" } else { effect.into() };
        msg!("list-effect", effect = effect)
    }

    fn column_heading(&self, &at: &usize) -> Message {
        let heading = self.seen.headings.as_ref().map(|row| row.cell(at));
        let heading = heading.filter(|heading| !heading.is_empty());
        heading.map_or(msg!("roster-column-number", number = at + 1), Message::verbatim)
    }

    fn offers(&self, encoding: &str) -> bool {
        self.seen.spellings.iter().any(|spelt| spelt.encoding.to_string() == encoding)
    }

    /// Every usual encoding, for a file whose letters are not as any guess has them.
    fn other_encodings(&self) -> Vec<&'static str> {
        let usual = [
            "utf-8",
            "windows-1252",
            "windows-1251",
            "windows-1250",
            "macintosh",
            "koi8-r",
            "ibm866",
        ];
        usual.into_iter().filter(|encoding| !self.offers(encoding)).collect()
    }

    fn summary(&self, plan: &RosterPlan) -> Message {
        msg!("list-summary", count = plan.pupils.len(), left_out = plan.left_out.len())
    }

    fn classes(&self, names: &[Name]) -> Message {
        Message::verbatim(Arg::list(names))
    }
}

async fn begin(visitor: Visitor) -> Answer {
    visitor.work(|visitor| page(&NewPage::of(visitor, Fields::default())?)).await
}

async fn hear(guest: Guest, visitor: Visitor, form: Multipart) -> Answer {
    let parcel = Parcel::read(&visitor, form, UPLOAD_BYTES).await?;
    let work = move |visitor: &Visitor| match list_in(parcel, visitor.words) {
        (sent, list) if list.is_empty() => add_empty_class(visitor, sent),
        (sent, list) => preview(visitor, sent, &list),
    };
    guest.server.reporting.run(visitor.work(work)).await
}

fn add_empty_class(visitor: &Visitor, sent: Fields) -> Answer {
    let added = match sent.get("class").trim() {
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

fn preview(visitor: &Visitor, sent: Fields, list: &[Upload]) -> Answer {
    let NewPage { w, frame, sent, refusal } = NewPage::of(visitor, sent)?;
    let held = list.iter().map(held).collect();
    let (seen, own_columns, plan, doubts) = Default::default();
    let mut preview = Preview { w, frame, sent, held, seen, own_columns, plan, doubts, refusal };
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

fn code_of(column: &Column) -> &'static str {
    column.into()
}
