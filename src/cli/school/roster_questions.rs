//! Asking at the terminal what could not be told about a class list.

use strum::VariantArray;

use crate::cli::Context;
use crate::school::Name;
use crate::school::roster::{Choices, Column, Question, Seen, Snag};
use crate::text::{Arg, Message, msg};
use crate::ui::Problem;

/// More columns than this are quicker to name with `--columns`.
const MOST_COLUMNS: usize = 12;

/// Whether there is a new choice to read the list with.
pub fn ask(
    snag: &Snag,
    seen: &Seen,
    choices: &mut Choices,
    context: &mut Context,
) -> Result<bool, Problem> {
    match snag.question {
        Some(Question::Sheet) if choices.sheet.is_none() => {
            let named = |name: &String| (Message::verbatim(name.as_str()), name.clone());
            let options = seen.sheets.iter().map(named).collect();
            choices.sheet = Some(context.front.pick(&msg!("roster-ask-sheet"), options)?);
        }
        Some(Question::Encoding) => {
            let options = seen.spellings.iter().map(|one| (one.message(), one.encoding)).collect();
            choices.encoding = Some(context.front.pick(&msg!("roster-ask-encoding"), options)?);
        }
        Some(Question::Columns)
            if choices.columns.is_none() && seen.columns.len() <= MOST_COLUMNS =>
        {
            context.front.say(&snag.why)?;
            let columns = (0..seen.columns.len()).map(|at| ask_column(at, seen, context));
            choices.columns = Some(columns.collect::<Result<_, _>>()?);
        }
        Some(Question::Class) => {
            choices.class = context.front.ask_if_any(msg!("roster-ask-class"), Name::new)?;
            return Ok(choices.class.is_some());
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn ask_column(at: usize, seen: &Seen, context: &mut Context) -> Result<Column, Problem> {
    let cells = seen.headings.iter().chain(&seen.sample).map(|row| row.cell(at));
    let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).take(3).collect();
    if cells.is_empty() {
        return Ok(Column::Ignored);
    }
    let question = msg!("roster-ask-column", number = at + 1, cells = Arg::list(cells));
    let options = Column::VARIANTS.iter().map(|column| (column.message(), *column)).collect();
    context.front.pick(&question, options)
}
