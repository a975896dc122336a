//! `sumdeck class import`: a class from a roster.

use std::path::PathBuf;

use clap::Args;
use encoding_rs::Encoding;
use serde_json::json;

use crate::app::{RosterDraft, RosterPlan, RowEffect, Upload};
use crate::cli::flags::variant;
use crate::cli::{Context, OWNER};
use crate::limits;
use crate::school::Name;
use crate::school::roster::{Choices, Namesake, Pupil};
use crate::text::{Message, msg};
use crate::ui::{Block, Problem};

#[derive(Args, Default)]
pub struct Arguments {
    pub file: PathBuf,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub class: Option<String>,
    #[arg(long)]
    pub dry_run: bool,
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    #[arg(long, value_name = "WHO", value_parser = variant::<Namesake>())]
    pub namesakes: Option<Namesake>,
}

pub fn import(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let (draft, app) = (read(arguments, context)?, context.app()?);
    let plan = match arguments.dry_run {
        true => app.plan_roster(OWNER, &draft)?,
        false => app.import_roster(OWNER, &draft)?,
    };
    show_rows(&plan, context)?;
    sum_up(&plan, arguments.dry_run, context)
}

/// Shows what would be done, and asks before doing it.
pub fn import_if_agreed(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let (draft, app) = (read(arguments, context)?, context.app()?);
    let plan = app.plan_roster(OWNER, &draft)?;
    show_rows(&plan, context)?;
    if !context.front.confirm(&msg!("roster-go-ahead", count = plan.pupils.len()))? {
        return context.front.say(&msg!("nothing-changed"));
    }
    sum_up(&app.import_roster(OWNER, &draft)?, false, context)
}

/// Reads the file, and asks about its doubts if someone is there.
fn read(arguments: &Arguments, context: &mut Context) -> Result<RosterDraft, Problem> {
    let class = arguments.class.as_deref().map(Name::new).transpose()?;
    let encoding = arguments.encoding.as_deref().map(|label| {
        Encoding::for_label(label.as_bytes()).ok_or(msg!("roster-unknown-encoding", name = label))
    });
    let sheet = arguments.sheet.as_deref();
    let choices = Choices { encoding: encoding.transpose()?, sheet, class: class.as_ref() };
    let (upload, app) = (Upload::read(&arguments.file, limits::ROSTER_BYTES)?, context.app()?);
    let mut draft = app.read_roster(OWNER, &upload, choices, arguments.namesakes)?;
    if !context.front.is_attended() {
        return Ok(draft);
    }
    for doubt in app.roster_doubts(OWNER, &draft)? {
        let same = (doubt.candidates.into_iter())
            .map(|one| (msg!("roster-same-as", learner = one.label), Some(one.learner.id)));
        let options = same.chain([(msg!("roster-another-child"), None)]).collect();
        let question = msg!("roster-who-is", row = doubt.row, name = &doubt.name);
        draft.settle(doubt.row, context.front.pick(&question, options)?);
    }
    Ok(draft)
}

fn show_rows(plan: &RosterPlan, context: &mut Context) -> Result<(), Problem> {
    if context.wants_json() {
        return Ok(());
    }
    let pupils = plan.pupils.iter().map(|(Pupil { row, name, school_id, .. }, effect)| {
        let who = school_id.as_deref().map_or(Message::verbatim(name), |id| {
            msg!("learner-namesake", name = name, detail = id)
        });
        (*row, msg!("roster-fate", who = who, fate = <&str>::from(effect)))
    });
    let others =
        plan.left_out.iter().map(|(row, why)| (*row, msg!("roster-left-out", why = why.code())));
    let mut rows: Vec<(usize, Message)> = pupils.chain(others).collect();
    rows.sort_by_key(|(row, _)| *row);
    let line =
        |(row, what): (usize, Message)| Block::say(msg!("roster-row", row = row, cause = what));
    context.front.draw(rows.into_iter().map(line))
}

fn sum_up(plan: &RosterPlan, dry_run: bool, context: &mut Context) -> Result<(), Problem> {
    let effects = || plan.pupils.iter().map(|(_, effect)| *effect);
    let new = effects().filter(|effect| *effect == RowEffect::New).count();
    let changed = effects().filter(|effect| effect.changes_a_learner()).count();
    let counts = msg!(
        "roster-summary",
        count = plan.pupils.len(),
        new = new,
        changed = changed,
        left_out = plan.left_out.len()
    );
    let ending = match (dry_run, new + changed) {
        (true, _) => msg!("roster-dry-run"),
        (false, 0) => msg!("nothing-changed"),
        (false, _) => msg!("roster-saved"),
    };
    let pupils = plan.pupils.iter().map(|(Pupil { row, name, school_id, classes }, effect)| {
        json!({"row": row, "name": name, "school_id": school_id, "classes": classes, "result": effect})
    });
    let left_out = plan.left_out.iter().map(|(row, why)| json!({"row": row, "why": why.code()}));
    let json = json!({
        "dry_run": dry_run,
        "learners": pupils.collect::<Vec<_>>(),
        "left_out": left_out.collect::<Vec<_>>(),
    });
    context.tell(counts.then(ending), json)
}
