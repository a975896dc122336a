//! Whether a cell of a column of leavers says that a child has gone.

use chrono::{Datelike, Days, NaiveDate};

use super::LeftOut;
use super::cells::is_placeholder;
use crate::school::words::{self, Term, squeezed};

/// A tick or a day that has passed. A child whose last day may be still to come is kept.
pub fn has_left(cell: &str, today: NaiveDate) -> Option<LeftOut> {
    let is_tick = cell.contains(['✓', '✔', '+']);
    let is_nought = cell.chars().all(|c| c == '0' || !c.is_alphanumeric());
    if !is_tick && (is_placeholder(cell) || is_nought || Term::No.is(cell)) {
        return None;
    }
    match days_meant(cell).into_iter().max() {
        // Some systems write their earliest date for none.
        Some(day) => (day < today && day.year() > 1970).then_some(LeftOut::Left),
        None => Some(LeftOut::Inactive),
    }
}

/// Each day that a cell can be read as. 03/04/2026 is two.
fn days_meant(cell: &str) -> Vec<NaiveDate> {
    let runs = cell.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<u32> = runs.filter_map(|run| run.parse().ok()).take(3).collect();
    let day = |year: u32, month, day| {
        let year = if year < 100 { year + 2000 } else { year };
        NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)
    };
    let days = match (month_named(cell), &numbers[..]) {
        (Some(month), &[date, year, ..]) if date <= 31 => vec![day(year, month, date)],
        (Some(month), &[year, date, ..]) => vec![day(year, month, date)],
        (Some(month), &[year]) | (None, &[month @ 1..=12, year @ 1900..2200]) => {
            vec![day(year, month, 28)]
        }
        (None, &[year @ 1000..10_000, month, date]) => vec![day(year, month, date)],
        (None, &[one, other, year]) => vec![day(year, other, one), day(year, one, other)],
        (None, &[year @ 1900..2200, ..]) => vec![day(year, 12, 31)],
        (None, &[all @ 19_000_000..22_000_000]) => {
            vec![day(all / 10_000, all / 100 % 100, all % 100)]
        }
        // A spreadsheet counts days.
        (None, &[count @ 20_000..100_000, ..]) => {
            vec![
                day(1899, 12, 30).and_then(|start| start.checked_add_days(Days::new(count.into()))),
            ]
        }
        _ => Vec::new(),
    };
    days.into_iter().flatten().collect()
}

pub fn month_named(cell: &str) -> Option<u32> {
    let written = words::words(cell);
    let is_written = |forms: &String| {
        let starts = |form: &str, word: &String| squeezed(form).starts_with(word);
        let mut words = written.iter().filter(|word| word.chars().count() >= 3);
        words.any(|word| forms.split(' ').any(|form| starts(form, word)))
    };
    let mut months = words::all().iter().flat_map(|list| list.dates.months.iter().zip(1..));
    months.find(|(forms, _)| is_written(forms)).map(|(_, month)| month)
}
