//! Reads a day as teachers write it, and never guesses between two readings.

use chrono::{Datelike, NaiveDate, TimeDelta};

use super::words::{self, DateWords};
use crate::limits;
use crate::text::{Message, msg};
use crate::typed::fold_phrase;

/// Which way from today "Friday" or "15 March" lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Looking {
    Ahead,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Piece {
    /// A number, and how many digits it was written with.
    Number(u32, usize),
    Month(u32),
    Weekday(u32),
    FromToday(i64),
}

pub fn read_date(typed: &str, today: NaiveDate, looking: Looking) -> Result<NaiveDate, Message> {
    let shown: String = typed.trim().chars().take(40).collect();
    let unread = || msg!("date-unread", date = shown.as_str());
    if typed.len() > limits::LINE_CHARS {
        return Err(unread());
    }
    let text = fold_phrase(typed);
    let mut pieces = pieces(&text).ok_or_else(unread)?;
    let step = if looking == Looking::Ahead { 1 } else { -1 };
    let days = || (0..8 * 366).map(|count| today + TimeDelta::days(step * count));
    let weekday = match pieces[..] {
        [Piece::FromToday(count)] => return Ok(today + TimeDelta::days(count)),
        // Work set on a Friday for Friday is for next week.
        [Piece::Weekday(weekday)] => {
            let mut days = days().skip(usize::from(looking == Looking::Ahead));
            return days.find(|day| weekday_of(*day) == weekday).ok_or_else(unread);
        }
        [Piece::Weekday(weekday), ..] => Some(weekday),
        _ => None,
    };
    pieces.drain(..usize::from(weekday.is_some()));
    let (year, orders) = readings(&pieces, text.contains('.')).ok_or_else(unread)?;
    let date = |(day, month)| match year {
        Some(year) => NaiveDate::from_ymd_opt(year, month, day),
        None => days().find(|date| (date.day(), date.month()) == (day, month)),
    };
    let mut dates: Vec<NaiveDate> = orders.into_iter().filter_map(date).collect();
    dates.retain(|date| weekday.is_none_or(|weekday| weekday_of(*date) == weekday));
    dates.dedup();
    let reading =
        |date: NaiveDate| msg!("date-reading", words = Message::date(date), iso = date.to_string());
    match dates[..] {
        [date] => Ok(date),
        [one, other] => Err(msg!(
            "date-ambiguous",
            date = shown.as_str(),
            one = reading(one),
            other = reading(other)
        )),
        _ => Err(msg!("date-impossible", date = shown.as_str())),
    }
}

/// The due day of work that starts on `from`: "Friday" is the first one after the start.
pub fn read_due(
    typed: &str,
    today: NaiveDate,
    from: Option<NaiveDate>,
) -> Result<NaiveDate, Message> {
    let due = read_date(typed, today, Looking::Ahead)?;
    match (pieces(&fold_phrase(typed)).as_deref(), from) {
        (Some([Piece::Weekday(_)]), Some(from)) => {
            read_date(typed, from.max(today), Looking::Ahead)
        }
        _ => Ok(due),
    }
}

fn weekday_of(date: NaiveDate) -> u32 {
    date.weekday().number_from_monday()
}

/// The year if one is given, and each day and month that could be meant.
type Readings = (Option<i32>, Vec<(u32, u32)>);

fn readings(pieces: &[Piece], dotted: bool) -> Option<Readings> {
    use Piece::{Month, Number};
    let (year, day_and_month) = match *pieces {
        [Number(year @ 1900.., 4), Number(month, _) | Month(month), Number(day, _)] => {
            return Some((Some(year as i32), vec![(day, month)]));
        }
        [a, b, Number(year @ 1900.., 4)] => (Some(year as i32), [a, b]),
        [a, b, Number(year, 2)] => (Some(2000 + year as i32), [a, b]),
        [a, b] => (None, [a, b]),
        _ => return None,
    };
    let orders = match day_and_month {
        [Number(day, ..=2), Month(month)] | [Month(month), Number(day, ..=2)] => vec![(day, month)],
        // Everyone who writes dates with dots puts the day first.
        [Number(day, ..=2), Number(month, ..=2)] if dotted => vec![(day, month)],
        [Number(a, ..=2), Number(b, ..=2)] => vec![(a, b), (b, a)],
        _ => return None,
    };
    Some((year, orders))
}

fn pieces(text: &str) -> Option<Vec<Piece>> {
    let chars: Vec<char> = text.chars().collect();
    let sort = |c: &char| (c.is_ascii_digit(), c.is_alphabetic());
    let runs = chars.chunk_by(|a, b| sort(a) == sort(b)).filter(|run| run[0].is_alphanumeric());
    let lists = || words::all().iter().map(|list| &list.dates);
    runs.map(String::from_iter)
        .filter(|run| !lists().any(|list| list.filler.contains(run)))
        .map(|run| match run.parse() {
            Ok(number) => Some(Piece::Number(number, run.len())),
            Err(_) => lists().find_map(|list| meaning(&run, list)),
        })
        .collect()
}

/// A month or a weekday may be cut short, down to three letters.
fn meaning(word: &str, list: &DateWords) -> Option<Piece> {
    let fits = |form: &str| {
        let form = fold_phrase(form);
        form == word || (word.chars().count() >= 3 && form.starts_with(word))
    };
    let number = |names: &[String]| {
        (1..).zip(names).find(|(_, forms)| forms.split(' ').any(fits)).map(|(number, _)| number)
    };
    (list.days_from_today.get(word).copied().map(Piece::FromToday))
        .or_else(|| number(&list.months).map(Piece::Month))
        .or_else(|| number(&list.weekdays).map(Piece::Weekday))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{english, seeded};
    use crate::text::printable;

    /// A Wednesday.
    const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 3, 10).unwrap();

    fn read(typed: &str, looking: Looking) -> String {
        read_date(typed, TODAY, looking).map_or_else(|why| english(&why), |date| date.to_string())
    }

    #[test]
    fn a_day_is_read_however_it_is_written() {
        let spellings = "2027-03-15|2027/3/15|15.03.2027|15.3.27|3/15/2027|15/03/2027|15-Mar-27|\
            15 Mar 2027|March 15th, 2027|Monday 15 March|15 марта 2027 г.|15.03|monday|MON|\
            в понедельник|２０２７－０３－１５";
        for typed in spellings.split('|') {
            assert_eq!(read(typed, Looking::Ahead), "2027-03-15", "{typed}");
        }
    }

    #[test]
    fn a_day_without_its_week_or_year_is_the_nearest_one_that_way() {
        for (typed, ahead, back) in [
            ("tomorrow", "2027-03-11", "2027-03-11"),
            ("Wednesday", "2027-03-17", "2027-03-10"),
            ("пт", "2027-03-12", "2027-03-05"),
            ("1 мая", "2027-05-01", "2026-05-01"),
            ("29 Feb", "2028-02-29", "2024-02-29"),
        ] {
            assert_eq!(read(typed, Looking::Ahead), ahead);
            assert_eq!(read(typed, Looking::Back), back);
        }
    }

    #[test]
    fn only_a_weekday_is_counted_from_the_start_of_the_work() {
        let due = |typed| read_due(typed, TODAY, "2027-04-12".parse().ok()).unwrap().to_string();
        assert_eq!(["Friday", "tomorrow"].map(due), ["2027-04-16", "2027-03-11"]);
    }

    #[test]
    fn two_readings_are_both_shown_and_neither_is_chosen() {
        let said = read("03/04/2027", Looking::Ahead);
        for reading in ["3 April 2027", "2027-04-03", "4 March 2027", "2027-03-04"] {
            assert!(said.contains(reading), "{said}");
        }
        assert_eq!(read("04/04/2027", Looking::Ahead), "2027-04-04");
        assert_eq!(read("03.04.2027", Looking::Ahead), "2027-04-03");
    }

    #[test]
    fn what_is_no_day_is_refused() {
        for typed in ["", "soon", "15", "March 2027"] {
            assert_eq!(read(typed, Looking::Ahead), english(&msg!("date-unread", date = typed)));
        }
        for typed in ["2027-02-30", "Friday 15 March 2027"] {
            assert_eq!(
                read(typed, Looking::Ahead),
                english(&msg!("date-impossible", date = typed))
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_day_is_read_back_or_its_refusal_quotes_it(typed in "([0-9]{1,4}|mar|fri|.)([-./ ]([0-9]{1,4}|may)){0,3}") {
            match read_date(&typed, TODAY, Looking::Ahead) {
                Ok(date) => for written in [date.to_string(), english(&Message::date(date))] {
                    prop_assert_eq!(read_date(&written, TODAY, Looking::Back), Ok(date));
                },
                Err(why) => prop_assert!(english(&why).contains(&printable(typed.trim()))),
            }
        }
    }
}
