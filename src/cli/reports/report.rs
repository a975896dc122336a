//! `sumdeck report`: for a parent, for a teacher, or one for each child of a class.

use std::fs;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use serde_json::json;

use super::gather::Records;
use crate::cli::output::{FileNames, Output, resolved, show_path};
use crate::cli::{Context, learner_choice};
use crate::progress::now;
use crate::report::{Format, Page, Period, Report};
use crate::school::{Class, Looking, Profile, read_date};
use crate::text::{Language, Problem, Style, msg};

/// The width of a text report that is not for this screen.
const FILE_WIDTH: usize = 79;

#[derive(Args)]
#[command(group(ArgGroup::new("about").required(true).args(["learner", "class"])))]
pub struct Arguments {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    learner: Option<String>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    class: Option<String>,
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    format: Option<Format>,
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    output: Option<PathBuf>,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["learner", "output"])]
    each: Option<PathBuf>,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let read = |typed| read_date(typed, now().date_naive(), Looking::Back);
    let [since, until] = [&arguments.since, &arguments.until].map(|day| day.as_deref().map(read));
    let period = Period::new(since.transpose()?, until.transpose()?)?;
    let records = Records::open(context.folder()?, period, context)?;
    let format = (arguments.format)
        .or(context.wants_json().then_some(Format::Json))
        .or(arguments.output.as_deref().and_then(Format::of_file));
    let Some(class) = &arguments.class else {
        let name = arguments.learner.as_deref().unwrap_or_default();
        let learner = learner_choice::existing(name, context)?;
        let format = format.unwrap_or(Format::Text);
        let output =
            Output::choose(arguments.output.as_deref(), format, learner.name.as_str(), context)?;
        context.speak_to(Some(&learner));
        return of_learner(&learner, context.language(), &records, format, &output, context);
    };
    let class = learner_choice::existing_class(class, &records.roll)?;
    if let Some(folder) = &arguments.each {
        return hand_out(&class, &records, format.unwrap_or(Format::Html), folder, context);
    }
    let format = format.unwrap_or(Format::Text);
    let output = Output::choose(arguments.output.as_deref(), format, class.name.as_str(), context)?;
    let written = of_class(&class, &records, format, &output, context);
    output.deliver(&written, format, context)
}

pub fn of_learner(
    learner: &Profile,
    language: Language,
    records: &Records,
    format: Format,
    output: &Output,
    context: &mut Context,
) -> Result<(), Problem> {
    let (figures, damage) = records.learner(learner, language)?;
    context.warn(damage);
    let scope = records.scope(language);
    let written = Report::Learner(&figures).written(format, scope, page(output, context));
    output.deliver(&written, format, context)
}

pub fn of_class(
    class: &Class,
    records: &Records,
    format: Format,
    output: &Output,
    context: &mut Context,
) -> String {
    let figures = records.class(class, context);
    Report::Class(&figures).written(
        format,
        records.scope(context.language()),
        page(output, context),
    )
}

/// Writes a report for each child into a folder, in the child's language, and gives their paths.
pub fn of_each(
    class: &Class,
    records: &Records,
    format: Format,
    folder: &Path,
    context: &mut Context,
) -> Result<Vec<PathBuf>, Problem> {
    let mut names = FileNames::default();
    // Refused before anything is made, if its files would be.
    Output::file(folder.join(FileNames::default().next("", format)), context)?;
    let (named, usual) = (context.named_language, context.language());
    let language_of = |learner: &Profile| named.or(learner.language()).unwrap_or(usual);
    let (learners, _) = records.members(class, language_of, context);
    fs::create_dir_all(folder).map_err(|error| crate::files::FileError::writing(folder, &error))?;
    let mut paths = Vec::new();
    for (figures, language) in &learners {
        let path = folder.join(names.next(&figures.label, format));
        let output = Output::file(path.clone(), context)?;
        let scope = records.scope(*language);
        output.write(
            &Report::Learner(figures).written(format, scope, page(&output, context)),
            context,
        )?;
        paths.push(resolved(&path));
    }
    Ok(paths)
}

/// As [`of_each`], and says where they are.
pub fn hand_out(
    class: &Class,
    records: &Records,
    format: Format,
    folder: &Path,
    context: &mut Context,
) -> Result<(), Problem> {
    let paths = of_each(class, records, format, folder, context)?;
    if context.wants_json() {
        let paths: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
        return context.front.print_json(&json!({ "saved": paths }));
    }
    context.front.say(&msg!("output-saved-each", count = paths.len()))?;
    show_path(&resolved(folder), context)
}

/// A file has Unicode and a usual width, whatever this terminal has.
fn page(output: &Output, context: &Context) -> Page {
    let look = context.front.look;
    match output {
        Output::Stdout => Page { style: look.voice.style, width: look.width() },
        Output::File(_) if look.has_pictures() => Page { style: Style::Symbols, width: FILE_WIDTH },
        Output::File(_) => Page { style: Style::Words, width: FILE_WIDTH },
    }
}
