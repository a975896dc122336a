//! `sumdeck class import`: a class from a roster.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::roster_questions;
use crate::app::{RosterDraft, RosterPlan, RowEffect, Upload};
use crate::cli::flags::variant;
use crate::cli::{Context, OWNER};
use crate::school::Name;
use crate::school::roster::{Choices, Column, Namesake, Omitted, Pupil, Seen};
use crate::text::{Arg, Message, msg};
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
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = variant::<Column>())]
    pub columns: Option<Vec<Column>>,
    #[arg(long, value_name = "NUMBER")]
    pub first_row: Option<usize>,
    #[arg(long, value_name = "WHO", value_parser = variant::<Namesake>())]
    pub namesakes: Option<Namesake>,
}

pub fn import(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let draft = read(arguments, context)?;
    let app = context.app()?;
    let plan = if arguments.dry_run {
        app.plan_roster(OWNER, &draft)?
    } else {
        app.import_roster(OWNER, &draft)?
    };
    show_rows(&plan, context)?;
    sum_up(&plan, arguments.dry_run, context)
}

/// Shows what would be done, and asks before doing it.
pub fn import_if_agreed(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let draft = read(arguments, context)?;
    let app = context.app()?;
    let plan = app.plan_roster(OWNER, &draft)?;
    show_rows(&plan, context)?;
    if !context.front.confirm(&msg!("roster-go-ahead", count = plan.pupils.len()))? {
        return context.front.say(&msg!("nothing-changed"));
    }
    sum_up(&app.import_roster(OWNER, &draft)?, false, context)
}

/// Reads the file, and asks about its doubts if someone is there.
fn read(arguments: &Arguments, context: &mut Context) -> Result<RosterDraft, Problem> {
    let mut choices = Choices {
        encoding: arguments.encoding.as_deref().map(str::parse).transpose()?,
        sheet: arguments.sheet.clone(),
        class: arguments.class.as_deref().map(Name::new).transpose()?,
        columns: arguments.columns.clone(),
        first_row: arguments.first_row,
    };
    let uploads = Upload::roster_at(&arguments.file)?;
    let app = context.app()?;
    let mut reading = app.read_roster(OWNER, &uploads, &choices, arguments.namesakes)?;
    while let Err(snag) = &reading.draft
        && context.front.is_attended()
        && roster_questions::ask(snag, &reading.seen, &mut choices, context)?
    {
        reading = app.read_roster(OWNER, &uploads, &choices, arguments.namesakes)?;
    }
    let seen = std::mem::take(&mut reading.seen);
    let mut draft = reading.or_refusal()?;
    show_reading(&seen, context)?;
    if !context.front.is_attended() {
        return Ok(draft);
    }
    for doubt in app.roster_doubts(OWNER, &draft)? {
        let same = (doubt.candidates.into_iter())
            .map(|one| (msg!("roster-same-as", learner = one.label), Some(one.learner.id)));
        let options = same.chain([(msg!("roster-another-child"), None)]).collect();
        let question = msg!("roster-who-is", row = doubt.row, name = &doubt.name);
        draft.settle(doubt.place, context.front.pick(&question, options)?);
    }
    Ok(draft)
}

fn show_reading(seen: &Seen, context: &mut Context) -> Result<(), Problem> {
    seen.notes.iter().for_each(|note| context.front.warn(note));
    if seen.columns.len() < 2 || context.wants_json() {
        return Ok(());
    }
    let taken = |(at, column): (usize, &Column)| {
        let heading = seen.headings.as_ref().map(|row| row.cell(at)).filter(|it| !it.is_empty());
        let heading =
            heading.map_or(msg!("roster-column-number", number = at + 1), Message::verbatim);
        msg!("roster-column-taken", heading = heading, column = column.message())
    };
    let used = seen.columns.iter().enumerate().filter(|(_, column)| **column != Column::Ignored);
    context.front.say(&msg!("roster-columns-taken", columns = Arg::list(used.map(taken))))
}

fn show_rows(plan: &RosterPlan, context: &mut Context) -> Result<(), Problem> {
    if context.wants_json() {
        return Ok(());
    }
    let pupils = plan.pupils.iter().map(|(Pupil { row, name, school_id, classes, .. }, effect)| {
        let who = school_id.as_deref().map_or(Message::verbatim(name), |id| {
            msg!("learner-namesake", name = name, detail = id)
        });
        let who = msg!("roster-in-classes", who = who, classes = Arg::list(classes));
        (*row, msg!("roster-fate", who = who, fate = <&str>::from(effect)))
    });
    let others = plan.left_out.iter().map(|Omitted { row, who, why }| {
        (*row, msg!("roster-left-out", who = who.as_str(), why = why.message()))
    });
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
    let left_out = plan.left_out.iter().map(|Omitted { row, who, why }| {
        json!({"row": row, "why": why.code(), "reason": <&str>::from(why), "text": who})
    });
    let json = json!({
        "dry_run": dry_run,
        "learners": pupils.collect::<Vec<_>>(),
        "left_out": left_out.collect::<Vec<_>>(),
    });
    context.tell(counts.then(ending), json)
}
