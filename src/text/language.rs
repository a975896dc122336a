//! The languages: one folder each in `locales/`, embedded in the binary.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "src/text/locales"]
struct Locales;

/// Each with its path, such as `en/common.ftl`.
static FILES: LazyLock<Vec<(String, EmbeddedFile)>> = LazyLock::new(|| {
    Locales::iter().filter_map(|path| Some((path.to_string(), Locales::get(&path)?))).collect()
});

const OF_SITTINGS: [&str; 6] =
    ["common.ftl", "practice.ftl", "tutor.ftl", "twelve.ftl", "fibonacci.ftl", "working.ftl"];

pub(super) type Bundle = FluentBundle<FluentResource>;

/// A language that has a folder in `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        static FOLDERS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
            FILES.iter().filter_map(|(path, _)| Some(path.split_once('/')?.0)).collect()
        });
        FOLDERS.iter().copied().map(Self)
    }

    /// Reads a code or a locale name: `ru`, `RU`, `ru-RU`, `ru_RU.UTF-8`.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.trim().split(['-', '_', '.', '@']).next()?;
        Self::all().find(|language| language.0.eq_ignore_ascii_case(code))
    }

    /// The language of the user's locale, or English.
    pub fn of_locale() -> Self {
        sys_locale::get_locale()
            .and_then(|locale| Self::from_code(&locale))
            .unwrap_or(Self::ENGLISH)
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    fn texts(self, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &'static str> {
        let files = FILES.iter().filter(move |(path, _)| {
            path.split_once('/').is_some_and(|(code, name)| code == self.0 && is_wanted(name))
        });
        files.filter_map(|(_, file)| str::from_utf8(&file.data).ok())
    }

    pub(super) fn fluent_sources(self) -> impl Iterator<Item = &'static str> {
        self.texts(|name| name.ends_with(".ftl"))
    }

    /// A sitting's sentences, and then the rest. Each is read when it is first reached, since
    /// reading them all would take a third of the start.
    pub(super) fn bundles(self) -> impl Iterator<Item = &'static Bundle> {
        static BUNDLES: LazyLock<Vec<[OnceLock<Bundle>; 2]>> =
            LazyLock::new(|| Language::all().map(|_| Default::default()).collect());
        let index = Self::all().position(|language| language == self).unwrap_or_default();
        let parts = BUNDLES[index].iter().zip([true, false]);
        parts.map(move |(bundle, of_sittings)| bundle.get_or_init(|| self.read(of_sittings)))
    }

    fn read(self, of_sittings: bool) -> Bundle {
        let mut bundle = Bundle::new_concurrent(vec![self.0.parse().unwrap_or_default()]);
        // Isolation marks are invisible, but terminals and scripts count them.
        bundle.set_use_isolating(false);
        let is_wanted =
            |name: &str| name.ends_with(".ftl") && OF_SITTINGS.contains(&name) == of_sittings;
        for source in self.texts(is_wanted) {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Each language's file of this name: `words.toml` for children, `grown-ups.toml` for the rest.
pub fn word_lists(name: &str) -> impl Iterator<Item = &'static str> {
    Language::all().flat_map(move |language| language.texts(move |file| file == name))
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.code())
    }
}

impl<'de> serde::Deserialize<'de> for Language {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self::from_code(&String::deserialize(from)?).unwrap_or(Self::ENGLISH))
    }
}
