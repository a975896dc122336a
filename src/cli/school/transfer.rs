//! `sumdeck export` and `sumdeck import`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::learner;
use crate::app::{Imported, Selection, Upload};
use crate::cli::flags::Whom;
use crate::cli::learner_choice::Named;
use crate::cli::output::Output;
use crate::cli::{Context, OWNER};
use crate::files::resolved;
use crate::limits;
use crate::report::Format;
use crate::text::{Message, msg};
use crate::ui::Problem;

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    whom: Whom,
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Import {
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long)]
    pub erased_too: bool,
}

pub fn run_export(arguments: &Export, context: &mut Context) -> Result<(), Problem> {
    export(
        Named::by(&arguments.whom, context)?.or_everything(),
        arguments.output.as_deref(),
        context,
    )
}

/// Without a path the file is new, and named after what is in it.
pub fn export(
    selection: Selection<'_>,
    path: Option<&Path>,
    context: &mut Context,
) -> Result<(), Problem> {
    let stem = match selection {
        Selection::Everything => "sumdeck".to_owned(),
        Selection::Class(class) => format!("sumdeck {}", class.name),
        Selection::Learner(learner) => format!("sumdeck {}", learner.name),
    };
    let output = match path {
        Some(_) => Output::choose(path, Format::Json, &stem, context)?,
        None => Output::new_file(&stem, Format::Json, context)?,
    };
    let exported = context.app()?.export(OWNER, selection)?;
    output.write(&exported.json, context)?;
    let Output::File(path) = output else { return Ok(()) };
    let (path, learners, attempts) = (resolved(&path), exported.learners, exported.attempts);
    context.tell(
        msg!("export-done", learners = learners, attempts = attempts, path = path.as_path()),
        json!({"saved": [path.to_string_lossy()], "learners": learners, "attempts": attempts}),
    )
}

pub fn import(arguments: &Import, context: &mut Context) -> Result<(), Problem> {
    let uploads = arguments.files.iter().map(|path| Upload::read(path, limits::EXPORT_BYTES));
    let imported = context.app()?.import(OWNER, uploads, arguments.erased_too)?;
    context.tell(in_words(&imported), json!(imported))?;
    ask_about_namesakes(&imported, context)?;
    match imported.troubles.len() {
        0 => Ok(()),
        count => {
            context.warn(imported.troubles);
            Err(msg!("import-incomplete", count = count).into())
        }
    }
}

fn in_words(imported: &Imported) -> Message {
    let Imported { new_learners, attempts, game_steps, records, erased, .. } = *imported;
    let counts = match new_learners + attempts + game_steps + records {
        0 => msg!("import-nothing-new"),
        _ => msg!(
            "import-done",
            learners = new_learners,
            attempts = attempts,
            steps = game_steps,
            records = records
        ),
    };
    let erased = (erased > 0).then(|| msg!("import-erased", count = erased));
    let earlier = imported
        .earlier_lessons
        .iter()
        .map(|path| msg!("lesson-earlier-kept", path = path.as_path()));
    Message::joined([counts].into_iter().chain(erased).chain(earlier))
}

fn ask_about_namesakes(imported: &Imported, context: &mut Context) -> Result<(), Problem> {
    let mut roll = context.app()?.roll(OWNER)?;
    for (old, new) in &imported.namesakes {
        let pair = roll.by_id(old).zip(roll.by_id(new)).filter(|(old, new)| old.id != new.id);
        let Some((old, new)) = pair else { continue };
        let both = msg!("import-namesakes", old = roll.in_full(old), new = roll.in_full(new));
        if !context.front.is_attended() {
            let cure = msg!("import-namesakes-cure", new = new.id.as_str(), old = old.id.as_str());
            context.warn([both.then(cure)]);
            continue;
        }
        context.front.say(&both)?;
        if context.front.confirm(&msg!("import-ask-same"))? {
            learner::merge(new, old, context)?;
            roll = context.app()?.roll(OWNER)?;
        }
    }
    Ok(())
}
