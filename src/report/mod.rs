//! Reports, worksheets and the simulated class. `docs/reports.md` says what each figure means.
//!
//! A report is made in three steps, so that its forms cannot disagree: [`figures`] counts,
//! [`outline`] puts the figures into words and sections, and [`form`] draws those as text or HTML.
//! JSON and CSV are written straight from the figures.

mod certificate;
pub mod demo;
mod figures;
mod file_names;
mod form;
mod outline;
mod worksheet;

pub use certificate::Certificate;
pub use figures::trend::Trend;
pub use figures::{Action, AssignmentFigures, Concern, MarkColumn, ReportedState, SharedFact};
pub use figures::{
    ClassFigures, LearnerFigures, Markbook, Period, Scope, Totals, Unread, Work, WorkHeading,
};
pub use file_names::{FileNames, free_name, safe_stem};
pub use form::{Format, Page, Report, Separator, catch_up_sheet, handouts, trend_handouts};
pub use outline::Brief;
pub use worksheet::Worksheet;
