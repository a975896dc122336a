//! `sumdeck export` and `sumdeck import`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::assignment::Whom;
use super::learner;
use crate::cli::Context;
use crate::cli::learner_choice::{existing, existing_class, in_full};
use crate::cli::output::{Output, resolved};
use crate::report::Format;
use crate::store::{Imported, Parcel, Roll, Selection};
use crate::text::{Message, Problem, msg};
use crate::{files, limits};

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
    let (roll, Whom { learner, class }) = (context.folder()?.roll()?, &arguments.whom);
    let learner = learner.as_deref().map(|name| existing(name, context)).transpose()?;
    let class = class.as_deref().map(|name| existing_class(name, &roll)).transpose()?;
    let selection = (learner.as_ref().map(Selection::Learner))
        .or(class.as_ref().map(Selection::Class))
        .unwrap_or(Selection::Everything);
    export(&roll, selection, arguments.output.as_deref(), context)
}

/// Without a path the file is new, and named after what is in it.
pub fn export(
    roll: &Roll,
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
    let exported = context.folder()?.export(roll, selection)?;
    context.warn(exported.troubles);
    output.write(&exported.json, context)?;
    let Output::File(path) = output else { return Ok(()) };
    let (path, learners, attempts) = (resolved(&path), exported.learners, exported.attempts);
    context.tell(
        msg!("export-done", learners = learners, attempts = attempts, path = path.as_path()),
        json!({"saved": [path.to_string_lossy()], "learners": learners, "attempts": attempts}),
    )
}

/// Every file is read and checked before anything is changed.
pub fn import(arguments: &Import, context: &mut Context) -> Result<(), Problem> {
    let (mut texts, mut size) = (Vec::new(), 0);
    for path in &arguments.files {
        let bytes = files::read_limited(path, limits::EXPORT_BYTES)?;
        size += bytes.len() as u64;
        if size > limits::EXPORT_BYTES {
            return Err(msg!("import-too-big", limit = limits::EXPORT_BYTES >> 20).into());
        }
        let text =
            files::unicode(bytes).ok_or(msg!("import-not-an-export", path = path.as_path()))?;
        texts.push((path.as_path(), text));
    }
    let (parcels, folder) = (Parcel::read_all(&texts)?, context.folder()?);
    let mut imported = Imported::default();
    for parcel in &parcels {
        folder.import(&folder.lock()?, parcel, arguments.erased_too, &mut imported)?;
    }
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
    let mut roll = context.folder()?.roll()?;
    for (old, new) in &imported.namesakes {
        let pair = roll.by_id(old).zip(roll.by_id(new)).filter(|(old, new)| old.id != new.id);
        let Some((old, new)) = pair else { continue };
        let both = msg!("import-namesakes", old = in_full(old, &roll), new = in_full(new, &roll));
        if !context.front.is_attended() {
            let cure = msg!("import-namesakes-cure", new = new.id.as_str(), old = old.id.as_str());
            context.warn([both.then(cure)]);
            continue;
        }
        context.front.say(&both)?;
        if context.front.confirm(&msg!("import-ask-same"))? {
            learner::merge(new, old, context)?;
            roll = context.folder()?.roll()?;
        }
    }
    Ok(())
}
