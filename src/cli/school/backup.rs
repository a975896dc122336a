//! `sumdeck backup` and `sumdeck restore`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::cli::output::{Output, unused_path};
use crate::cli::{Context, OWNER};
use crate::files::{self, FileError, resolved};
use crate::text::{Message, msg};
use crate::ui::Problem;

#[derive(Args, Default)]
pub struct BackupArguments {
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    output: Option<PathBuf>,
}

#[derive(Args)]
pub struct RestoreArguments {
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

pub fn back_up(arguments: &BackupArguments, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    let new_name = || unused_path(&format!("sumdeck backup {}", app.today()), "zip");
    let path = arguments.output.clone().unwrap_or_else(new_name);
    let output = Output::named(&path, context)?;
    let manifest = output.fill_privately(|file, name| Ok(app.back_up(OWNER, file, name)?))?;
    let path = resolved(&path);
    let learners = manifest.learners;
    context.tell(
        msg!("backup-done", learners = learners, folder = app.place(), path = path.as_path()),
        json!({"saved": [path.to_string_lossy()], "learners": learners, "files": manifest.files}),
    )
}

pub fn restore(
    RestoreArguments { file: path }: &RestoreArguments,
    context: &mut Context,
) -> Result<(), Problem> {
    let app = context.app()?;
    let file = files::open(path).map_err(|error| FileError::reading(path, &error))?;
    let manifest = app.restore(OWNER, &file, path)?;
    let day = Message::date(manifest.made_at.date_naive());
    let learners = manifest.learners;
    context.tell(
        msg!("restore-done", day = day, learners = learners, folder = app.place()),
        json!({"made_at": manifest.made_at, "learners": learners, "files": manifest.files}),
    )
}
