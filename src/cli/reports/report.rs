//! `sumdeck report`: for a parent, for a teacher, or one for each child of a class.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use clap::{ArgGroup, Args};
use serde_json::json;

use super::bar;
use crate::app::App;
use crate::cli::flags::variant;
use crate::cli::output::{Output, show_path};
use crate::cli::{Context, OWNER, learner_choice};
use crate::files::{FileError, resolved};
use crate::report::{FileNames, Format, Page, Period, Separator};
use crate::school::{Class, Looking, Profile, read_date};
use crate::text::{Language, Message, Style, msg};
use crate::ui::Problem;

/// The width of a text report that is not for this screen.
const FILE_WIDTH: usize = 79;

#[derive(Args)]
#[command(group(ArgGroup::new("about").required(true).args(["learner", "class"])))]
pub struct Arguments {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    learner: Option<String>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    class: Option<String>,
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = variant::<Format>())]
    format: Option<Format>,
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    output: Option<PathBuf>,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["learner", "output"])]
    each: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["learner", "each"])]
    markbook: bool,
    #[arg(long, conflicts_with_all = ["learner", "each", "markbook", "format"])]
    handouts: bool,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    let period = period_between(&arguments.since, &arguments.until, app.today())?;
    // A teacher's flawed lesson is told of now, before the language becomes the child's.
    app.catalogue(OWNER)?;
    let format = (arguments.format)
        .or(context.wants_json().then_some(Format::Json))
        .or(arguments.output.as_deref().and_then(Format::of_file));
    let Some(class) = &arguments.class else {
        let name = arguments.learner.as_deref().unwrap_or_default();
        let learner = learner_choice::existing(name, context)?;
        let format = format.unwrap_or(Format::Text);
        let output =
            Output::choose(arguments.output.as_deref(), format, learner.label().as_str(), context)?;
        context.speak_to(Some(&learner));
        return of_learner(&learner, context.language(), period, format, &output, context);
    };
    let class = learner_choice::existing_class(class, context)?;
    if let Some(folder) = &arguments.each {
        return hand_out(&class, period, format.unwrap_or(Format::Html), folder, context);
    }
    let format = if arguments.handouts { Format::Html } else { format.unwrap_or(Format::Text) };
    let output = Output::choose(arguments.output.as_deref(), format, class.name.as_str(), context)?;
    let written = match (arguments.handouts, arguments.markbook) {
        (true, _) => to_print(&app, &class, period, context),
        (_, true) => markbook(&app, &class, period, format, &output, context),
        _ => of_class(&app, &class, period, format, &output, context),
    }?;
    output.deliver(&written, format, context)
}

pub fn period_between(
    since: &Option<String>,
    until: &Option<String>,
    today: NaiveDate,
) -> Result<Period, Message> {
    let read = |typed: &Option<String>| {
        typed.as_ref().map(|typed| read_date(typed, today, Looking::Back)).transpose()
    };
    Period::new(read(since)?, read(until)?)
}

pub fn of_learner(
    learner: &Profile,
    language: Language,
    period: Period,
    format: Format,
    output: &Output,
    context: &mut Context,
) -> Result<(), Problem> {
    let report = context.app()?.learner_report(OWNER, learner, period, language)?;
    output.deliver(&report.written(format, page(output, context)), format, context)
}

pub fn of_class(
    app: &App,
    class: &Class,
    period: Period,
    format: Format,
    output: &Output,
    context: &mut Context,
) -> Result<String, Problem> {
    let bar = bar::of_reading(&context.front);
    let report = app.class_report(OWNER, class, period, context.language(), &bar)?;
    Ok(report.written(format, page(output, context)))
}

pub fn markbook(
    app: &App,
    class: &Class,
    period: Period,
    format: Format,
    output: &Output,
    context: &mut Context,
) -> Result<String, Problem> {
    let bar = bar::of_reading(&context.front);
    let report = app.class_report(OWNER, class, period, context.language(), &bar)?;
    Ok(report.markbook().written(format, page(output, context)))
}

pub fn to_print(
    app: &App,
    class: &Class,
    period: Period,
    context: &Context,
) -> Result<String, Problem> {
    let languages = (context.language(), context.named_language);
    Ok(app.handouts_to_print(OWNER, class, period, languages, &bar::of_reading(&context.front))?)
}

/// Writes a report for each child into a folder, in the child's language, and gives their paths.
pub fn of_each(
    app: &App,
    class: &Class,
    period: Period,
    format: Format,
    folder: &Path,
    context: &mut Context,
) -> Result<Vec<PathBuf>, Problem> {
    let mut names = FileNames::default();
    // Refused before anything is made, if its files would be.
    Output::file(folder.join(FileNames::default().next("", format)), context)?;
    let named = context.named_language;
    let usual = context.language();
    let language_of = |learner: &Profile| named.or(learner.language()).unwrap_or(usual);
    let reports =
        app.handouts(OWNER, class, period, language_of, &bar::of_reading(&context.front))?;
    fs::create_dir_all(folder).map_err(|error| FileError::writing(folder, &error))?;
    let mut paths = Vec::new();
    for report in &reports {
        let path = folder.join(names.next(&report.figures.label, format));
        let output = Output::file(path.clone(), context)?;
        output.write(&report.written(format, page(&output, context)), context)?;
        paths.push(resolved(&path));
    }
    Ok(paths)
}

/// As [`of_each`], and says where they are.
pub fn hand_out(
    class: &Class,
    period: Period,
    format: Format,
    folder: &Path,
    context: &mut Context,
) -> Result<(), Problem> {
    let paths = of_each(&context.app()?, class, period, format, folder, context)?;
    if context.wants_json() {
        let paths: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
        return context.front.print_json(&json!({ "saved": paths }));
    }
    context.front.say(&msg!("output-saved-each", count = paths.len()))?;
    show_path(&resolved(folder), context)
}

/// A file has Unicode and a usual width, whatever this terminal has.
pub fn page(output: &Output, context: &Context) -> Page {
    let look = context.front.look;
    let (style, width) = match output {
        Output::Stdout => (look.voice.style, look.width()),
        Output::File(_) if look.has_pictures() => (Style::Symbols, FILE_WIDTH),
        Output::File(_) => (Style::Words, FILE_WIDTH),
    };
    Page { style, width, separator: Separator::of_locale(&locale_of_numbers()) }
}

/// It may differ from the locale of messages.
fn locale_of_numbers() -> String {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let named = ["LC_ALL", "LC_NUMERIC", "LANG"].into_iter().find_map(set);
    named.or_else(sys_locale::get_locale).unwrap_or_default()
}
