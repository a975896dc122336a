//! A time as numbers, for the thousands in a saved fold, which would be slow to read as text.

use chrono::{DateTime, FixedOffset};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Moment;

pub fn serialize<S: Serializer>(at: &Moment, to: S) -> Result<S::Ok, S::Error> {
    (at.timestamp(), at.timestamp_subsec_nanos(), at.offset().local_minus_utc()).serialize(to)
}

pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Moment, D::Error> {
    let (seconds, nanoseconds, offset) = Deserialize::deserialize(from)?;
    let parts = DateTime::from_timestamp(seconds, nanoseconds).zip(FixedOffset::east_opt(offset));
    parts.map(|(at, offset)| at.with_timezone(&offset)).ok_or_else(|| Error::custom("not a time"))
}
