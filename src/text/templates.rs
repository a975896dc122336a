//! Sentences for a page's scripts, which fill in the variables themselves.

use std::collections::BTreeMap;

use super::{Message, Voice};

impl Voice {
    /// Every message whose id starts with `prefix`, by the rest of its id, with `{name}` for each
    /// variable. A script cannot choose a plural form, so each must be one line.
    pub fn templates(self, prefix: &str) -> BTreeMap<&'static str, String> {
        let lines = super::Language::ENGLISH.fluent_sources().flat_map(str::lines);
        let template = |line: &'static str| {
            let (id, text) = line.split_once(" = ")?;
            let name = id.strip_prefix(prefix)?;
            let variables = text.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
            let left_open = |message: Message, name| message.with(name, format!("{{{name}}}"));
            Some((name, self.say(&variables.fold(Message::new(id), left_open))))
        };
        lines.filter_map(template).collect()
    }
}
