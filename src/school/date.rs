//! Reads a day as teachers write it, and never guesses between two readings. Its words are put
//! into English, and chrono does the rest.

use chrono::format::{Parsed, StrftimeItems, parse};
use chrono::{Datelike, Month, NaiveDate, TimeDelta, Weekday};

use super::words::{self, DateWords};
use crate::limits;
use crate::text::{Message, msg};
use crate::typed::fold_phrase;

const FORMATS: [&str; 11] = [
    "%Y-%m-%d", "%Y-%B-%d", "%d-%m-%Y", "%d-%m-%y", "%d-%m", "%d-%B-%Y", "%d-%B-%y", "%d-%B",
    "%B-%d-%Y", "%B-%d-%y", "%B-%d",
];
/// Not for a date with dots: everyone who writes them puts the day first.
const MONTH_FIRST: [&str; 3] = ["%m-%d-%Y", "%m-%d-%y", "%m-%d"];
/// chrono would also take "15" for the year 15.
const YEARS: std::ops::Range<i32> = 1900..10_000;

/// Which way from today "Friday" or "15 March" lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Looking {
    Ahead,
    Back,
}

pub fn read_date(typed: &str, today: NaiveDate, looking: Looking) -> Result<NaiveDate, Message> {
    let shown: String = typed.trim().chars().take(40).collect();
    let unread = || msg!("date-unread", date = shown.as_str());
    if typed.len() > limits::LINE_CHARS {
        return Err(unread());
    }
    let words = english_words(typed);
    let step = if looking == Looking::Ahead { 1 } else { -1 };
    let days = || (0..8 * 366).map(|count| today + TimeDelta::days(step * count));
    let weekday = words.first().and_then(|word| word.parse::<Weekday>().ok());
    if let [word] = &words[..] {
        if let Some(count) = languages().find_map(|list| list.days_from_today.get(word)) {
            return Ok(today + TimeDelta::days(*count));
        }
        // Work set on a Friday for Friday is for next week.
        let mut days = days().skip(usize::from(looking == Looking::Ahead));
        return days.find(|day| Some(day.weekday()) == weekday).ok_or_else(unread);
    }
    let readings = readings(typed);
    if readings.is_empty() {
        return Err(unread());
    }
    let date = |reading: &Parsed| {
        if reading.year().or(reading.year_mod_100()).is_some() {
            return reading.to_naive_date().ok();
        }
        days().find(|day| Some(day.day()) == reading.day() && Some(day.month()) == reading.month())
    };
    let mut dates: Vec<NaiveDate> = readings.iter().filter_map(date).collect();
    dates.retain(|date| weekday.is_none_or(|weekday| date.weekday() == weekday));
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
    let is_weekday = matches!(&english_words(typed)[..], [word] if word.parse::<Weekday>().is_ok());
    let start = from.filter(|_| is_weekday).map_or(today, |from| from.max(today));
    read_date(typed, start, Looking::Ahead)
}

/// Each day that a date with its year, as a file has it, can mean: 03/04/2026 is two.
pub fn days_written(text: &str) -> Vec<NaiveDate> {
    // Most cells of a big list are no dates, and are not worth parsing.
    if text.chars().filter(|c| c.is_numeric()).count() < 3 {
        return Vec::new();
    }
    let date = match text.split_once(':') {
        Some((with_hour, _)) => with_hour.trim_end_matches(char::is_numeric).trim_end_matches('T'),
        None => text,
    };
    if date.len() == 8 && date.bytes().all(|byte| byte.is_ascii_digit()) {
        let day = NaiveDate::parse_from_str(date, "%Y%m%d").ok();
        return day.into_iter().filter(|day| YEARS.contains(&day.year())).collect();
    }
    readings(date).iter().filter_map(|reading| reading.to_naive_date().ok()).collect()
}

/// What each format that fits makes of the text, after any weekday.
fn readings(text: &str) -> Vec<Parsed> {
    let mut words = english_words(text);
    if words.first().is_some_and(|word| word.parse::<Weekday>().is_ok()) {
        words.remove(0);
    }
    let joined = words.join("-");
    let month_first = if text.contains('.') { &[][..] } else { &MONTH_FIRST };
    let read = |format: &&str| {
        let mut reading = Parsed::new();
        parse(&mut reading, &joined, StrftimeItems::new(format)).ok()?;
        reading.year().is_none_or(|year| YEARS.contains(&year)).then_some(reading)
    };
    FORMATS.iter().chain(month_first).filter_map(read).collect()
}

fn languages() -> impl Iterator<Item = &'static DateWords> {
    words::languages().iter().map(|language| &language.dates)
}

/// The numbers and words of a text, with months and weekdays in English.
fn english_words(text: &str) -> Vec<String> {
    let chars: Vec<char> = fold_phrase(text).chars().collect();
    let sort = |c: &char| (c.is_ascii_digit(), c.is_alphabetic());
    let runs = chars.chunk_by(|a, b| sort(a) == sort(b)).filter(|run| run[0].is_alphanumeric());
    runs.map(String::from_iter)
        .filter(|run| !languages().any(|list| list.filler.contains(run)))
        .map(|run| languages().find_map(|list| in_english(&run, list)).unwrap_or(run))
        .collect()
}

/// A month or a weekday may be cut short, down to three letters.
fn in_english(word: &str, list: &DateWords) -> Option<String> {
    let fits = |form: &str| form == word || (word.chars().count() >= 3 && form.starts_with(word));
    let place = |names: &[String]| names.iter().position(|forms| forms.split(' ').any(fits));
    if let Some(place) = place(&list.months) {
        return Month::try_from(place as u8 + 1).ok().map(|month| month.name().to_owned());
    }
    Weekday::try_from(place(&list.weekdays)? as u8).ok().map(|weekday| weekday.to_string())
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
    fn a_date_in_a_file_needs_its_year_and_may_have_a_time() {
        let written =
            |text| days_written(text).iter().map(NaiveDate::to_string).collect::<Vec<_>>();
        for text in ["2026-07-14T09:30:00Z", "7/14/2026 9:30 AM", "14 июля 2026", "20260714"] {
            assert_eq!(written(text), ["2026-07-14"], "{text}");
        }
        assert_eq!(written("03/04/26"), ["2026-04-03", "2026-03-04"]);
        for text in ["14 July", "tomorrow", "2026", "201231", "2026111", "0000-00-00"] {
            assert!(written(text).is_empty(), "{text}");
        }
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
