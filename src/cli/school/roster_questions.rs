//! Asking at the terminal what could not be told about a class list, and what to correct in it.

use strum::VariantArray;

use crate::app::RosterPlan;
use crate::cli::Context;
use crate::school::Name;
use crate::school::roster::{Choices, Column, Question, Seen, Snag};
use crate::text::{Arg, Message, msg};
use crate::ui::Problem;

/// More columns than this are quicker to name with `--columns`.
const MOST_COLUMNS: usize = 12;

pub enum PreviewAnswer {
    Agreed,
    Corrected,
    Cancelled,
}

enum PreviewChoice {
    Import,
    Rows,
    Column,
    Encoding,
    Cancel,
}

/// Whether there is a new choice to read the list with.
pub fn ask(
    snag: &Snag,
    seen: &Seen,
    choices: &mut Choices,
    context: &mut Context,
) -> Result<bool, Problem> {
    let before = choices.clone();
    match snag.question {
        Some(Question::Sheet) if choices.sheet.is_none() => {
            let named = |name: &String| (Message::verbatim(name.as_str()), name.clone());
            let options = seen.sheets.iter().map(named).collect();
            choices.sheet = Some(context.front.pick(&msg!("roster-ask-sheet"), options)?);
        }
        Some(Question::AllColumns)
            if choices.columns.is_empty() && seen.columns.len() <= MOST_COLUMNS =>
        {
            context.front.say(&snag.why)?;
            for at in 0..seen.columns.len() {
                choices.columns.insert(at, ask_column(at, seen.columns[at], seen, context)?);
            }
        }
        Some(Question::Column(at, suspected)) => {
            context.front.say(&snag.why)?;
            choices.columns.insert(at, ask_column(at, suspected, seen, context)?);
        }
        Some(Question::Row(place)) => {
            context.front.say(&snag.why)?;
            choices.ticks.insert(place, context.front.confirm(&msg!("roster-ask-child"))?);
        }
        Some(Question::FaultyRow(place)) => {
            context.front.say(&snag.why)?;
            if context.front.confirm(&msg!("roster-ask-skip"))? {
                choices.ticks.insert(place, false);
            }
        }
        Some(Question::Class) => {
            choices.class = context.front.ask_if_any(msg!("roster-ask-class"), Name::new)?;
        }
        _ => {}
    }
    Ok(*choices != before)
}

/// `likeliest` is offered first.
fn ask_column(
    at: usize,
    likeliest: Column,
    seen: &Seen,
    context: &mut Context,
) -> Result<Column, Problem> {
    let cells = seen.examples(at);
    let column = seen.column_name(at);
    let question =
        msg!("roster-ask-column", column = column, count = cells.len(), cells = Arg::list(cells));
    let mut kinds = Column::VARIANTS.to_vec();
    kinds.sort_by_key(|kind| *kind != likeliest);
    context.front.pick(&question, kinds.into_iter().map(|kind| (kind.message(), kind)).collect())
}

/// Follows the preview.
pub fn review(
    seen: &Seen,
    plan: &RosterPlan,
    choices: &mut Choices,
    context: &mut Context,
) -> Result<PreviewAnswer, Problem> {
    let mut actions = Vec::new();
    if !plan.pupils.is_empty() {
        actions.push((msg!("roster-import", count = plan.pupils.len()), PreviewChoice::Import));
    }
    actions.push((msg!("roster-change-rows"), PreviewChoice::Rows));
    actions.push((msg!("roster-change-column"), PreviewChoice::Column));
    if !seen.spellings.is_empty() {
        actions.push((msg!("roster-change-encoding"), PreviewChoice::Encoding));
    }
    actions.push((msg!("roster-cancel"), PreviewChoice::Cancel));
    match context.front.pick(&msg!("roster-ask-right"), actions)? {
        PreviewChoice::Import => return Ok(PreviewAnswer::Agreed),
        PreviewChoice::Cancel => return Ok(PreviewAnswer::Cancelled),
        PreviewChoice::Rows => tick_rows(plan, choices, context)?,
        PreviewChoice::Column => {
            let columns = (0..seen.columns.len()).map(|at| (seen.column_name(at), at));
            if let Some(at) =
                context.front.pick_or_back(msg!("roster-ask-which-column"), columns)?
            {
                choices.columns.insert(at, ask_column(at, seen.columns[at], seen, context)?);
            }
        }
        PreviewChoice::Encoding => {
            let options = seen.spellings.iter().map(|one| (one.message(), one.encoding));
            let chosen = context.front.pick_or_back(msg!("roster-ask-encoding"), options)?;
            choices.encoding = chosen.or(choices.encoding);
        }
    }
    Ok(PreviewAnswer::Corrected)
}

fn tick_rows(
    plan: &RosterPlan,
    choices: &mut Choices,
    context: &mut Context,
) -> Result<(), Problem> {
    let pupils = plan.pupils.iter().map(|(pupil, _)| (pupil.place, pupil.name.as_str(), true));
    let others = plan.left_out.iter().map(|other| (other.place, other.who.as_str(), false));
    let mut rows: Vec<_> = pupils.chain(others).collect();
    rows.sort();
    loop {
        let options = rows.iter().map(|&(place, who, was_ticked)| {
            let is_ticked = choices.ticks.get(&place).copied().unwrap_or(was_ticked);
            let tick = Message::verbatim(if is_ticked { "[x]" } else { "[ ]" });
            (tick.then(place.says(Message::verbatim(who))), (place, is_ticked))
        });
        match context.front.pick_or_back(msg!("roster-ask-row"), options)? {
            Some((place, is_ticked)) => choices.ticks.insert(place, !is_ticked),
            None => return Ok(()),
        };
    }
}
