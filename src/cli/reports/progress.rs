//! `sumdeck progress` and `sumdeck catch-up`.

use std::path::PathBuf;

use clap::Args;

use super::bar;
use super::report::{page, period_between};
use crate::cli::flags::variant;
use crate::cli::output::Output;
use crate::cli::school::assignment::RecipientFlags;
use crate::cli::{Context, OWNER};
use crate::report::Format;
use crate::ui::Problem;

#[derive(Args)]
#[command(mut_group("to", |group| group.arg("school")))]
pub struct Arguments {
    #[arg(long, conflicts_with = "group")]
    school: bool,
    #[command(flatten)]
    whom: RecipientFlags,
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    #[arg(long, conflicts_with_all = ["school", "format"])]
    handouts: bool,
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = variant::<Format>())]
    format: Option<Format>,
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    output: Option<PathBuf>,
}

#[derive(Args)]
pub struct CatchUp {
    #[command(flatten)]
    whom: RecipientFlags,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    let period = period_between(&arguments.since, &arguments.until, app.today())?;
    let path = arguments.output.as_deref();
    let format = arguments
        .format
        .or(context.wants_json().then_some(Format::Json))
        .or(path.and_then(Format::of_file));
    let format = if arguments.handouts { Format::Html } else { format.unwrap_or(Format::Text) };
    let whose = (!arguments.school).then(|| arguments.whom.audience(context)).transpose()?;
    let output = Output::choose(path, format, "progress", context)?;
    let language = context.language();
    let bar = bar::of_reading(&context.front);
    let written = match &whose {
        Some(whose) if arguments.handouts => {
            app.trend_handouts(OWNER, whose, period, (language, context.named_language))?
        }
        Some(whose) => {
            app.trend(OWNER, whose, period, language, &bar)?.written(format, page(&output, context))
        }
        None => {
            app.school_trend(OWNER, period, language, &bar)?.written(format, page(&output, context))
        }
    };
    output.deliver(&written, format, context)
}

pub fn catch_up(arguments: &CatchUp, context: &mut Context) -> Result<(), Problem> {
    let whose = arguments.whom.audience(context)?;
    let output = Output::choose(arguments.output.as_deref(), Format::Html, "catch-up", context)?;
    let sheet = context.app()?.catch_up_sheet(OWNER, &whose, context.language(), arguments.seed)?;
    output.deliver(&sheet, Format::Html, context)
}
