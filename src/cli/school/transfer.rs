//! `sumdeck export` and `sumdeck import`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use crate::app::{Exported, ImportOptions, Imported, Incoming, Selection};
use crate::cli::flags::{Whom, variant};
use crate::cli::learner_choice::Named;
use crate::cli::output::Output;
use crate::cli::{Context, OWNER};
use crate::files::{FileError, resolved};
use crate::report::{FileNames, Format, safe_stem};
use crate::school::roster::Namesake;
use crate::school::{Class, Name};
use crate::text::{Arg, Message, msg};
use crate::ui::Problem;

#[derive(Args)]
pub struct ExportArguments {
    #[command(flatten)]
    whom: Whom,
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    output: Option<PathBuf>,
    #[arg(long, conflicts_with = "learner")]
    each: bool,
}

#[derive(Args, Default)]
pub struct ImportArguments {
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long)]
    pub erased_too: bool,
    #[arg(long)]
    pub changes_too: bool,
    #[arg(long, value_name = "WHO", value_parser = variant::<Namesake>())]
    pub namesakes: Option<Namesake>,
}

pub fn run_export(arguments: &ExportArguments, context: &mut Context) -> Result<(), Problem> {
    let named = Named::by(&arguments.whom, context)?;
    let path = arguments.output.as_deref();
    match named.or_everything() {
        Selection::Class(class) if arguments.each => export_each(Some(class), path, context),
        _ if arguments.each => export_each(None, path, context),
        selection => export(selection, path, context),
    }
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
        Selection::Learner(learner) => format!("sumdeck {}", learner.label()),
    };
    let output = match path {
        Some(_) => Output::choose(path, Format::Json, &stem, context)?,
        None => Output::new_file(&stem, Format::Json, context)?,
    };
    let app = context.app()?;
    let Exported { learners, attempts, .. } =
        output.fill(|out, name| Ok(app.export(OWNER, selection, out, name)?))?;
    let is_shared = !matches!(selection, Selection::Learner(_));
    let caution = is_shared.then(|| msg!("export-holds-everyone"));
    let Output::File(path) = output else {
        context.warn(caution);
        return Ok(());
    };
    let path = resolved(&path);
    let done = msg!("export-done", learners = learners, attempts = attempts, path = path.as_path());
    let json = json!({
        "saved": [path.to_string_lossy()],
        "learners": learners,
        "attempts": attempts,
        "holds_every_child": is_shared,
    });
    context.tell(Message::joined(caution.into_iter().chain([done])), json)
}

/// Into a folder, which is made if it is missing. A child's earlier file there is replaced.
pub fn export_each(
    class: Option<&Class>,
    folder: Option<&Path>,
    context: &mut Context,
) -> Result<(), Problem> {
    let stem = safe_stem(&format!("sumdeck {}", class.map_or("", |class| class.name.as_str())));
    let folder = folder.unwrap_or(Path::new(&stem));
    // Refused before anything is made, if its files would be.
    Output::file(folder.join(FileNames::default().next("", Format::Json)), context)?;
    let exports = context.app()?.export_each(OWNER, class)?;
    fs::create_dir_all(folder).map_err(|error| FileError::writing(folder, &error))?;
    let mut names = FileNames::default();
    let mut saved = Vec::new();
    let mut attempts = 0;
    for (at, child) in exports.children.iter().enumerate() {
        let path = folder.join(names.next(&context.front.voice().say(&child.label), Format::Json));
        let output = Output::file(path.clone(), context)?;
        attempts += output.fill(|out, name| Ok(exports.write(at, out, name)?))?.attempts;
        saved.push(resolved(&path).to_string_lossy().into_owned());
    }
    context.tell(
        msg!("export-each-done", count = saved.len(), path = resolved(folder).as_path()),
        json!({"learners": saved.len(), "attempts": attempts, "saved": saved}),
    )
}

pub fn import(arguments: &ImportArguments, context: &mut Context) -> Result<(), Problem> {
    let mut files = Vec::new();
    for path in &arguments.files {
        match Incoming::at(path)? {
            found if found.is_empty() => {
                return Err(msg!("import-empty-folder", path = path.as_path()).into());
            }
            found => files.extend(found),
        }
    }
    let ImportArguments { erased_too, changes_too, mut namesakes, .. } = *arguments;
    let app = context.app()?;
    let files = app.check_import(OWNER, files)?;
    if namesakes.is_none() && context.front.is_attended() {
        namesakes = ask_about(&app.namesakes_in(OWNER, &files)?, context)?;
    }
    let imported =
        app.import(OWNER, &files, ImportOptions { erased_too, changes_too, namesakes })?;
    context.tell(imported.message(), json!(imported))?;
    warn_of_those_kept_apart(&imported, namesakes, context)?;
    match imported.troubles.len() {
        0 => Ok(()),
        count => {
            context.warn(imported.troubles);
            Err(msg!("import-incomplete", count = count).into())
        }
    }
}

/// Once for all of them.
fn ask_about(names: &[Name], context: &mut Context) -> Result<Option<Namesake>, Problem> {
    if names.is_empty() {
        return Ok(None);
    }
    let options = vec![
        (msg!("import-namesakes-new"), Ok(Some(Namesake::New))),
        (msg!("import-namesakes-same"), Ok(Some(Namesake::Same))),
        (msg!("menu-quit"), Err(Problem::Left)),
    ];
    context.front.say(&msg!(
        "import-has-namesakes",
        count = names.len(),
        names = Arg::list(names)
    ))?;
    context.front.pick(&msg!("import-ask-same"), options)?
}

fn warn_of_those_kept_apart(
    imported: &Imported,
    answer: Option<Namesake>,
    context: &mut Context,
) -> Result<(), Problem> {
    let roll = context.app()?.roll(OWNER)?;
    for (old, new) in &imported.namesakes {
        let Some((old, new)) = roll.by_id(old).zip(roll.by_id(new)) else { continue };
        let both = msg!("import-namesakes", old = roll.in_full(old), new = roll.in_full(new));
        let cure = msg!("import-namesakes-cure", new = new.id.as_str(), old = old.id.as_str());
        context.warn([both.then(cure)]);
    }
    if answer.is_none() && !imported.namesakes.is_empty() {
        context.warn([msg!("import-namesakes-apart")]);
    }
    Ok(())
}
