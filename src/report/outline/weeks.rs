//! The first-try rate, week by week.

use std::collections::BTreeMap;
use std::iter::successors;

use chrono::{Datelike, Days, NaiveDate};

use super::{Element, Section, Week, phrases};
use crate::report::figures::Tally;
use crate::text::{Message, msg};

/// As many as fit a phone.
const MOST_WEEKS: usize = 10;

/// The latest weeks, with those that had no puzzles kept as gaps.
pub fn section(weeks: &BTreeMap<NaiveDate, Tally>) -> Option<Section> {
    let first = weeks.keys().next()?;
    let last = weeks.keys().next_back()?;
    let backwards = successors(Some(*last), |monday| monday.checked_sub_days(Days::new(7)));
    let mut mondays: Vec<NaiveDate> =
        backwards.take_while(|monday| monday >= first).take(MOST_WEEKS).collect();
    mondays.reverse();
    let week = |monday: &NaiveDate| {
        let tally = weeks.get(monday).copied().unwrap_or_default();
        let date = phrases::short_date(*monday);
        Week {
            day: monday.day(),
            month: msg!("report-month", month = monday.month()),
            percent: tally.percent(),
            in_words: match tally.percent() {
                None => msg!("report-week-empty", date = date),
                Some(percent) => {
                    msg!("report-week", date = date, percent = percent, count = tally.attempts)
                }
            },
        }
    };
    let period = msg!(
        "report-weeks-period",
        count = mondays.len(),
        since = Message::date(*mondays.first()?)
    );
    let parts = vec![
        Element::Weeks(mondays.iter().map(week).collect()),
        Element::Text(msg!("report-weeks-aim")),
    ];
    Some(Section::new(msg!("report-weeks"), &period, parts))
}
