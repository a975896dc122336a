//! Reports, worksheets and the demo for those who never type flags.

use std::path::{Path, PathBuf};

use chrono::Days;

use super::{demo, report, worksheet};
use crate::cli::choosing::choose_lesson;
use crate::cli::output::Output;
use crate::cli::{Context, OWNER};
use crate::report::{Format, Period, safe_stem};
use crate::school::{Class, Profile};
use crate::text::msg;
use crate::ui::Problem;

#[derive(Clone, Copy)]
enum ReportChoice<'a> {
    Learner(&'a Profile),
    Class(&'a Class),
    EachOf(&'a Class),
    Markbook(&'a Class),
    Handouts(&'a Class),
}

pub fn menu_report(context: &mut Context) -> Result<(), Problem> {
    let app = context.app()?;
    let roll = app.roll(OWNER)?;
    if roll.learners.is_empty() {
        return context.front.say(&msg!("report-menu-nobody"));
    }
    let classes = roll.classes.iter().flat_map(|class| {
        [
            (msg!("report-menu-class", name = &class.label), ReportChoice::Class(class)),
            (msg!("report-menu-each", name = &class.label), ReportChoice::EachOf(class)),
            (msg!("report-menu-handouts", name = &class.label), ReportChoice::Handouts(class)),
            (msg!("report-menu-markbook", name = &class.label), ReportChoice::Markbook(class)),
        ]
    });
    let learners = (roll.learners.iter())
        .map(|learner| (roll.label_in_school(learner), ReportChoice::Learner(learner)));
    let Some(subject) =
        context.front.pick_or_back(msg!("report-menu-who"), classes.chain(learners))?
    else {
        return Ok(());
    };
    let Some(period) = ask_period(context)? else { return Ok(()) };
    let stem = |name| format!("{name} {}", app.today());
    match subject {
        ReportChoice::EachOf(class) => {
            let folder = PathBuf::from(safe_stem(&stem(&class.name)));
            report::hand_out(class, period, Format::Html, &folder, context)
        }
        ReportChoice::Handouts(class) => {
            let output = Output::new_file(&stem(&class.name), Format::Html, context)?;
            output.deliver(&report::to_print(&app, class, period, context)?, Format::Html, context)
        }
        ReportChoice::Class(class) | ReportChoice::Markbook(class) => {
            let Some((format, output)) = ask_form(&stem(&class.name), context)? else {
                return Ok(());
            };
            let write = match subject {
                ReportChoice::Markbook(_) => report::markbook,
                _ => report::of_class,
            };
            let written = write(&app, class, period, format, &output, context)?;
            output.deliver(&written, format, context)
        }
        ReportChoice::Learner(learner) => {
            let Some((format, output)) = ask_form(&stem(&learner.label()), context)? else {
                return Ok(());
            };
            let own = context.named_language.or(learner.language()).unwrap_or(context.language());
            report::of_learner(learner, own, period, format, &output, context)
        }
    }
}

pub fn menu_worksheet(context: &mut Context) -> Result<(), Problem> {
    let catalogue = context.app()?.catalogue(OWNER)?;
    let Some(lesson) = choose_lesson(&catalogue, context)? else { return Ok(()) };
    let output = Output::new_file(lesson.title(context.language()), Format::Html, context)?;
    worksheet::write(lesson, None, None, &output, context)
}

pub fn menu_demo(context: &mut Context) -> Result<(), Problem> {
    demo::make(Path::new(demo::USUAL_FOLDER), demo::USUAL_SEED, context)
}

fn ask_period(context: &mut Context) -> Result<Option<Period>, Problem> {
    let today = context.app()?.today();
    let last = |days: u64| {
        let since = today.checked_sub_days(Days::new(days - 1));
        (msg!("report-menu-last-days", days = days), since)
    };
    let periods = [(msg!("report-menu-all-time"), None), last(7), last(30)];
    let since = context.front.pick_or_back(msg!("report-menu-period"), periods)?;
    Ok(since.map(|since| Period::new(since, None)).transpose()?)
}

fn ask_form(stem: &str, context: &mut Context) -> Result<Option<(Format, Output)>, Problem> {
    let forms = [Format::Html, Format::Text, Format::Csv]
        .map(|format| (msg!("report-menu-form-of", format = format.extension()), format));
    Ok(match context.front.pick_or_back(msg!("report-menu-form"), forms)? {
        None => None,
        Some(Format::Text) => Some((Format::Text, Output::Stdout)),
        Some(format) => Some((format, Output::new_file(stem, format, context)?)),
    })
}
