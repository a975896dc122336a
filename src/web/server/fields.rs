//! A form's fields by name.

use serde::Deserialize;

/// A name may come several times.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Empty if it was not sent.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|field| field.0 == name).map_or("", |field| &field.1)
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |field| field.0 == name).map(|field| field.1.as_str())
    }

    pub fn has(&self, name: &str, value: impl ToString) -> bool {
        let value = value.to_string();
        self.all(name).any(|sent| sent == value)
    }
}
