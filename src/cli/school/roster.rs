//! `sumdeck class import`: a class from a roster.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use strum::VariantArray;

use super::roster_questions::{self, PreviewAnswer};
use crate::app::{RosterDraft, RosterPlan, RowEffect, Upload};
use crate::cli::flags::variant;
use crate::cli::{Context, OWNER};
use crate::limits;
use crate::school::Name;
use crate::school::roster::{Choices, Column, Namesake, Omitted, Place, Seen};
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
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    pub columns: Vec<String>,
    #[arg(long, value_name = "NUMBER")]
    pub first_row: Option<usize>,
    #[arg(long, value_name = "ROWS", value_delimiter = ',', value_parser = place)]
    pub skip_rows: Vec<Place>,
    #[arg(long, value_name = "ROWS", value_delimiter = ',', value_parser = place)]
    pub keep_rows: Vec<Place>,
    #[arg(long, value_name = "WHO", value_parser = variant::<Namesake>())]
    pub namesakes: Option<Namesake>,
}

fn place(typed: &str) -> Result<Place, std::num::ParseIntError> {
    typed.to_owned().try_into()
}

impl Arguments {
    fn choices(&self) -> Result<Choices, Message> {
        let ticked = self.keep_rows.iter().map(|place| (*place, true));
        let skipped = self.skip_rows.iter().map(|place| (*place, false));
        Ok(Choices {
            encoding: self.encoding.as_deref().map(str::parse).transpose()?,
            sheet: self.sheet.clone(),
            class: self.class.as_deref().map(Name::new).transpose()?,
            columns: self.columns()?,
            first_row: self.first_row,
            ticks: ticked.chain(skipped).collect(),
        })
    }

    /// `name,id` speaks for every column, from the left, and `3=class` for one.
    fn columns(&self) -> Result<BTreeMap<usize, Column>, Message> {
        let mut columns = BTreeMap::new();
        if self.columns.iter().any(|typed| !typed.contains('=')) {
            columns.extend((0..limits::ROSTER_COLUMNS).map(|at| (at, Column::Ignored)));
        }
        for (at, typed) in self.columns.iter().enumerate() {
            let (at, kind) = match typed.split_once('=') {
                Some((number, kind)) => (column_index(number), kind),
                None => (Some(at), typed.as_str()),
            };
            let (Some(at), Ok(kind)) = (at, kind.parse()) else {
                let kinds = Arg::list(Column::VARIANTS.iter().map(<&str>::from));
                return Err(msg!("roster-unknown-column", typed = typed.as_str(), kinds = kinds));
            };
            columns.insert(at, kind);
        }
        Ok(columns)
    }
}

fn column_index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

/// A list that needs neither a question nor a guess at its letters is imported at once.
pub fn import(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    run(arguments, false, context)
}

/// Shows what would be done, and asks before doing it.
pub fn import_if_agreed(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    run(arguments, true, context)
}

fn run(arguments: &Arguments, always_asks: bool, context: &mut Context) -> Result<(), Problem> {
    let given = arguments.choices()?;
    let mut choices = given.clone();
    let uploads = Upload::roster_at(&arguments.file)?;
    let app = context.app()?;
    let is_attended = context.front.is_attended();
    loop {
        let reading = app.read_roster(OWNER, &uploads, &choices, arguments.namesakes)?;
        let seen = reading.seen.clone();
        if let Err(snag) = &reading.draft
            && is_attended
            && roster_questions::ask(snag, &seen, &mut choices, context)?
        {
            continue;
        }
        seen.notes.iter().for_each(|note| context.front.warn(note));
        let mut draft = reading.or_refusal()?;
        if is_attended {
            ask_who_is_who(&mut draft, context)?;
        }
        let is_guessed = choices.encoding.is_none() && !seen.spellings.is_empty();
        let asks = always_asks || (is_attended && (is_guessed || choices != given));
        if arguments.dry_run || !asks {
            let plan = if arguments.dry_run {
                draft.check_has_pupils()?;
                app.plan_roster(OWNER, &draft)?
            } else {
                app.import_roster(OWNER, &draft)?
            };
            show(&seen, &plan, context)?;
            return sum_up(&seen, &plan, arguments.dry_run, context);
        }
        let plan = app.plan_roster(OWNER, &draft)?;
        show(&seen, &plan, context)?;
        match roster_questions::review(&seen, &plan, &mut choices, context)? {
            PreviewAnswer::Corrected => {}
            PreviewAnswer::Agreed => {
                return sum_up(&seen, &app.import_roster(OWNER, &draft)?, false, context);
            }
            PreviewAnswer::Cancelled => return context.front.say(&msg!("nothing-changed")),
        }
    }
}

fn ask_who_is_who(draft: &mut RosterDraft, context: &mut Context) -> Result<(), Problem> {
    for doubt in context.app()?.roster_doubts(OWNER, draft)? {
        let question = doubt.question();
        let same = (doubt.candidates.into_iter())
            .map(|one| (msg!("roster-same-as", learner = one.label), Some(one.learner.id)));
        let options = same.chain([(msg!("roster-another-child"), None)]).collect();
        draft.settle(doubt.place, context.front.pick(&question, options)?);
    }
    Ok(())
}

fn show(seen: &Seen, plan: &RosterPlan, context: &mut Context) -> Result<(), Problem> {
    if context.wants_json() {
        return Ok(());
    }
    let lines = RosterPlan::account_of_columns(seen).into_iter().chain(plan.account_of_rows());
    context.front.draw(lines.map(Block::say))
}

fn sum_up(
    seen: &Seen,
    plan: &RosterPlan,
    dry_run: bool,
    context: &mut Context,
) -> Result<(), Problem> {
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
    let ending = if dry_run {
        msg!("roster-dry-run")
    } else if new + changed == 0 {
        msg!("nothing-changed")
    } else {
        msg!("roster-saved")
    };
    let columns = seen.columns.iter().enumerate().map(
        |(at, column)| json!({"heading": seen.headings.cell(at), "kind": <&str>::from(column)}),
    );
    let pupils = plan.pupils.iter().map(|(pupil, effect)| {
        json!({
            "row": pupil.place.row,
            "name": pupil.name,
            "school_id": pupil.school_id,
            "classes": pupil.classes,
            "groups": pupil.groups,
            "result": effect,
        })
    });
    let left_out = plan.left_out.iter().map(|Omitted { place, who, why }| {
        json!({"row": place.row, "reason": <&str>::from(why), "text": who})
    });
    let json = json!({
        "dry_run": dry_run,
        "headings_row": Some(seen.headings.number).filter(|number| *number > 0),
        "columns": columns.collect::<Vec<_>>(),
        "learners": pupils.collect::<Vec<_>>(),
        "left_out": left_out.collect::<Vec<_>>(),
    });
    context.tell(counts.then(ending), json)
}
