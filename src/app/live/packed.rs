//! For `#[serde(with)]`: a value as postcard inside JSON. It is short, and fractions come back exactly.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

pub fn serialize<S: Serializer>(value: &impl Serialize, to: S) -> Result<S::Ok, S::Error> {
    let bytes = postcard::to_stdvec(value).map_err(ser::Error::custom)?;
    to.serialize_str(&BASE64_STANDARD.encode(bytes))
}

pub fn deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    let bytes = BASE64_STANDARD.decode(String::deserialize(from)?).map_err(de::Error::custom)?;
    postcard::from_bytes(&bytes).map_err(de::Error::custom)
}
