//! Something to say, before it has a language.

use std::borrow::Cow;
use std::path::Path;

use chrono::{Datelike, NaiveDate};

/// Builds a [`Message`]: `msg!("points-won", total = 60, points = 5)`.
///
/// A test reads every use of this macro and checks its id and variables against the Fluent files.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use msg;

/// The id of a Fluent message, and the values of its variables.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(super) id: Cow<'static, str>,
    pub(super) args: Vec<(&'static str, Arg)>,
}

/// The value of a variable.
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// A number, which can choose a plural form.
    Number(i64),
    /// Text from anywhere. Control characters are taken out before it is shown.
    Text(String),
    /// Arithmetic written with `+ - * /`, shown with the signs that children use.
    Math(String),
    /// A card's rank, with its number unless it is an ace.
    Rank {
        code: &'static str,
        number: Option<i64>,
    },
    Message(Box<Message>),
    /// Shown as "a, b and c".
    List(Vec<Arg>),
    /// Shown one after another, with a space between.
    Sentences(Vec<Message>),
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    /// Text that is already in words, such as a lesson's title.
    pub fn verbatim(value: impl Into<Arg>) -> Self {
        msg!("verbatim", text = value)
    }

    /// "Monday 15 March"
    pub fn day(date: NaiveDate) -> Self {
        let month = msg!("month-in-date", month = date.month());
        msg!(
            "day-in-words",
            weekday = date.weekday().number_from_monday(),
            day = date.day(),
            month = month
        )
    }

    /// "15 March 2027"
    pub fn date(date: NaiveDate) -> Self {
        let month = msg!("month-in-date", month = date.month());
        msg!("report-date", day = date.day(), month = month, year = date.year())
    }

    /// Several sentences as one message.
    pub fn joined(sentences: impl IntoIterator<Item = Message>) -> Self {
        Self::verbatim(Arg::Sentences(sentences.into_iter().collect()))
    }

    /// This message followed by another.
    pub fn then(self, next: Message) -> Self {
        Self::joined([self, next])
    }

    /// Whether a variable would show this number, so that a total is not given away by accident.
    pub fn shows_number(&self, number: i64) -> bool {
        self.args.iter().any(|(_, arg)| arg.shows_number(number))
    }
}

impl Arg {
    pub fn math(arithmetic: impl ToString) -> Self {
        Self::Math(arithmetic.to_string())
    }

    pub fn list<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    fn shows_number(&self, number: i64) -> bool {
        match self {
            Self::Number(shown) => shown.abs() == number.abs(),
            Self::Text(text) | Self::Math(text) => text
                .split(|c: char| !c.is_ascii_digit())
                .any(|digits| digits.parse() == Ok(number.abs())),
            Self::Rank { code, .. } => code.parse() == Ok(number.abs()),
            Self::Message(message) => message.shows_number(number),
            Self::List(items) => items.iter().any(|item| item.shows_number(number)),
            Self::Sentences(all) => all.iter().any(|message| message.shows_number(number)),
        }
    }
}

macro_rules! numbers_are_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )*};
}
numbers_are_args!(u8, u16, u32, u64, usize, i32, i64);

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&Path> for Arg {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(Box::new(message))
    }
}
