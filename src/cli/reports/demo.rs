//! `sumdeck demo`: a simulated class in a data folder of its own, and its reports.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::gather::Records;
use super::report;
use crate::cli::output::{Output, resolved, show_path};
use crate::cli::{Context, learner_choice};
use crate::progress::now;
use crate::report::{Format, Period, demo};
use crate::school::Name;
use crate::store::DataFolder;
use crate::text::{Problem, msg, printable};

pub const USUAL_FOLDER: &str = "sumdeck-demo";
pub const USUAL_SEED: u64 = 1;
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
    let path = resolved(path);
    let folder = context.folder()?.elsewhere(&path)?;
    let name = match earlier_demo(&folder)? {
        Some(name) => name,
        None if path.read_dir().is_ok_and(|mut entries| entries.next().is_some()) => {
            return Err(msg!("demo-folder-in-use", path = path.as_path()).into());
        }
        None if path == resolved(context.folder()?.root()) => {
            return Err(msg!("demo-folder-is-real", path = path.as_path()).into());
        }
        None => demo::fill(&folder, &folder.lock()?, context.language(), seed, now())?,
    };
    let records = Records::open(folder, Period::default(), context)?;
    let class = learner_choice::existing_class(name.as_str(), &records.roll)?;
    let (class_report, learner_reports) = (path.join(CLASS_REPORT), path.join(LEARNER_REPORTS));
    let output = Output::file(class_report.clone(), context)?;
    let page = report::of_class(&class, &records, Format::Html, &output, context);
    output.write(&page, context)?;
    let count = report::of_each(&class, &records, Format::Html, &learner_reports, context)?.len();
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

/// The class of a folder in which every learner is simulated.
fn earlier_demo(folder: &DataFolder) -> Result<Option<Name>, Problem> {
    let roll = folder.roll()?;
    let mut everyone = roll.learners.iter().chain(&roll.removed);
    let only_simulated = roll.troubles.is_empty() && everyone.all(demo::is_simulated);
    let class = roll.learners.iter().find_map(|learner| roll.classes_of(learner).next());
    Ok(class.filter(|_| only_simulated).map(|class| class.name.clone()))
}
