//! `sumdeck demo`: a simulated class in a data folder of its own, and its reports.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::report;
use crate::app::Demo;
use crate::cli::output::{Output, show_path};
use crate::cli::{Context, OWNER};
use crate::report::{Format, Period};
use crate::text::{msg, printable};
use crate::ui::Problem;

pub const USUAL_FOLDER: &str = "sumdeck-demo";
pub const USUAL_SEED: u64 = Demo::USUAL_SEED;
const CLASS_REPORT: &str = "class-report.html";
const LEARNER_REPORTS: &str = "learner-reports";

#[derive(Args)]
pub struct Arguments {
    #[arg(value_name = "DIR", default_value = USUAL_FOLDER)]
    folder: PathBuf,
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    seed: u64,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    make(&arguments.folder, arguments.seed, context)
}

pub fn make(path: &Path, seed: u64, context: &mut Context) -> Result<(), Problem> {
    let Demo { app, class } = context.app()?.demo(OWNER, path, seed, context.language())?;
    let path = app.place();
    let name = &class.name;
    let period = Period::default();
    let class_report = path.join(CLASS_REPORT);
    let learner_reports = path.join(LEARNER_REPORTS);
    let output = Output::file(class_report.clone(), context)?;
    let page = report::of_class(&app, &class, period, Format::Html, &output, context)?;
    output.write(&page, context)?;
    let count =
        report::of_each(&app, &class, period, Format::Html, &learner_reports, context)?.len();
    if context.wants_json() {
        return context.front.print_json(&json!({
            "data_dir": path.to_string_lossy(),
            "class": name,
            "learners": count,
            "class_report": class_report.to_string_lossy(),
            "learner_reports": learner_reports.to_string_lossy(),
        }));
    }
    context.front.say(&msg!("demo-made", count = count))?;
    show_path(&class_report, context)?;
    context.front.say(&msg!("demo-each"))?;
    show_path(&learner_reports, context)?;
    context.front.say(&msg!("demo-try"))?;
    let command = format!("sumdeck --data-dir \"{}\" report --class \"{name}\"", path.display());
    context.front.print(&format!("  {}\n", printable(&command)))
}
