//! The four forms of a report.

mod csv;
pub(super) mod html;
mod separator;
mod text;

use std::path::Path;

use serde::Serialize;
use strum::{EnumIter, EnumString, IntoEnumIterator, VariantNames};

pub use separator::Separator;

use super::figures::trend::Trend;
use super::figures::{ClassFigures, LearnerFigures, Markbook, Scope};
use super::outline::{self, Outline};
use crate::school::Name;
use crate::text::{Language, Style, Voice, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Format {
    Text,
    Html,
    Csv,
    Json,
}

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Report<'a> {
    Learner(&'a LearnerFigures),
    Class(&'a ClassFigures),
    Markbook(&'a Markbook),
    Trend(&'a Trend),
}

/// Where the text or the CSV will be read.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub style: Style,
    pub width: usize,
    pub separator: Separator,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Html => "html",
            Self::Csv => "csv",
            Self::Json => "json",
        }
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        Self::iter()
            .find(|format| format.extension() == extension)
            .or((extension == "htm").then_some(Self::Html))
    }
}

impl<'a> From<&'a LearnerFigures> for Report<'a> {
    fn from(figures: &'a LearnerFigures) -> Self {
        Self::Learner(figures)
    }
}

impl<'a> From<&'a ClassFigures> for Report<'a> {
    fn from(figures: &'a ClassFigures) -> Self {
        Self::Class(figures)
    }
}

impl<'a> From<&'a Markbook> for Report<'a> {
    fn from(book: &'a Markbook) -> Self {
        Self::Markbook(book)
    }
}

impl<'a> From<&'a Trend> for Report<'a> {
    fn from(trend: &'a Trend) -> Self {
        Self::Trend(trend)
    }
}

/// A sheet for a teaching assistant, as HTML.
pub fn catch_up_sheet(
    name: &str,
    learners: &[LearnerFigures],
    scope: Scope<'_>,
    seed: u64,
) -> String {
    html::written(&outline::of_catch_up(name, learners, scope, seed), Voice::new(scope.language))
}

/// One HTML file with a page of progress for each child.
pub fn trend_handouts<'a>(
    name: &str,
    each: impl Iterator<Item = (&'a Trend, Scope<'a>)>,
    language: Language,
) -> String {
    let pages: Vec<_> = each
        .map(|(trend, scope)| (outline::of_trend(trend, scope), Voice::new(scope.language)))
        .collect();
    html::together(
        &msg!("progress-title", name = name),
        pages.iter().map(|(page, voice)| (page, *voice)),
        Voice::new(language),
    )
}

/// One HTML file with a page for each child.
pub fn handouts<'a>(
    class: &Name,
    each: impl Iterator<Item = (&'a LearnerFigures, Scope<'a>)>,
    language: Language,
) -> String {
    let pages: Vec<_> = each
        .map(|(learner, scope)| (outline::handout(learner, scope), Voice::new(scope.language)))
        .collect();
    let title = msg!("report-handouts-title", name = class);
    html::together(&title, pages.iter().map(|(page, voice)| (page, *voice)), Voice::new(language))
}

impl Report<'_> {
    pub fn written(self, format: Format, scope: Scope<'_>, page: Page) -> String {
        let voice = Voice::new(scope.language);
        match format {
            Format::Text => text::written(
                &self.outline(scope),
                Voice { style: page.style, ..voice },
                page.width,
            ),
            Format::Html => html::written(&self.outline(scope), voice),
            Format::Csv => csv::written(self, scope, page.separator),
            Format::Json => serde_json::to_string(&self).expect("figures are plain JSON") + "\n",
        }
    }

    /// As HTML, to go inside a page.
    pub fn article(self, scope: Scope<'_>) -> String {
        html::article(&self.outline(scope), Voice::new(scope.language))
    }

    fn outline(self, scope: Scope<'_>) -> Outline {
        match self {
            Self::Learner(learner) => outline::of_learner(learner, scope),
            Self::Class(class) => outline::of_class(class, scope),
            Self::Markbook(book) => outline::of_markbook(book, scope),
            Self::Trend(trend) => outline::of_trend(trend, scope),
        }
    }
}

/// The words of a text, with each sum kept as one word so that no line breaks inside it.
fn unbreakable_pieces(text: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    let mut after_sign = false;
    for word in text.split(' ') {
        let is_sign = ["×", "+", "−", "="].contains(&word);
        match pieces.last_mut() {
            Some(sum) if is_sign || after_sign => sum.extend([" ", word]),
            _ => pieces.push(word.to_owned()),
        }
        after_sign = is_sign;
    }
    pieces
}
