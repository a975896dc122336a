//! Flags and kinds of value that several commands share.

use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

use crate::text::Language;

#[derive(Args)]
pub struct Whom {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, conflicts_with = "class")]
    pub learner: Option<String>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub class: Option<String>,
}

pub fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code))
        .map(|code| Language::from_code(&code).unwrap_or(Language::ENGLISH))
}

/// One of an enum's variants, by name.
pub fn variant<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}
