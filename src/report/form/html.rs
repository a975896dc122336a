//! A report as one page that needs nothing else: no script, no font, no network.

use askama::Template;
use askama::filters::{Html, Safe, escape};

use super::unbreakable_pieces;
use crate::report::outline::{Element, FactNumber, Grid, Outline, Week};
use crate::text::{Message, Voice, msg};

/// The grid's class, and the lessons side by side in it: on a desk or on paper, and on a phone.
const GRID_LAYOUTS: [(&str, usize); 2] = [("wide", 26), ("narrow", 9)];
/// The chart's drawing units: its width, the height of 100%, and the room above that.
const CHART_WIDTH: usize = 380;
const BAR_HEIGHT: usize = 100;
const HEADROOM: usize = 18;

#[derive(Template)]
#[template(path = "report.html", config = "src/report/askama.toml")]
struct ReportPage<'a> {
    title: &'a Message,
    articles: Vec<Article<'a>>,
    is_a_page_each: bool,
    words: Words,
}

#[derive(Template)]
#[template(path = "outline.html", config = "src/report/askama.toml")]
struct Article<'a> {
    outline: &'a Outline,
    words: Words,
}

/// Puts messages into words for a template.
#[derive(Clone, Copy)]
pub struct Words(pub Voice);

struct Bar<'a> {
    week: &'a Week,
    left: usize,
    width: usize,
    middle: usize,
    top: usize,
    height: usize,
}

pub fn written(outline: &Outline, voice: Voice) -> String {
    let title = &outline.title;
    let words = Words(voice);
    let articles = vec![Article { outline, words }];
    let page = ReportPage { title, articles, is_a_page_each: false, words };
    page.render().expect("memory takes any write")
}

/// Several in one file, each in its own language and starting a new page.
pub fn together<'a>(
    title: &'a Message,
    outlines: impl IntoIterator<Item = (&'a Outline, Voice)>,
    voice: Voice,
) -> String {
    let article = |(outline, voice)| Article { outline, words: Words(voice) };
    let articles = outlines.into_iter().map(article).collect();
    let page = ReportPage { title, articles, is_a_page_each: true, words: Words(voice) };
    page.render().expect("memory takes any write")
}

impl Words {
    pub fn language(self) -> &'static str {
        self.0.language.code()
    }

    /// For an attribute or a picture. The template escapes it.
    pub fn plain(self, message: &Message) -> String {
        self.0.say(message)
    }

    /// Escaped, with each sum kept on one line.
    pub fn text(self, message: &Message) -> Safe<String> {
        let piece = |piece: &String| {
            let Ok(escaped) = escape(piece, Html);
            if piece.contains(' ') {
                format!("<span class=\"sum\">{escaped}</span>")
            } else {
                escaped.to_string()
            }
        };
        Safe(
            unbreakable_pieces(&self.plain(message))
                .iter()
                .map(piece)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

impl Article<'_> {
    fn bars<'a>(&self, weeks: &'a [Week]) -> Vec<Bar<'a>> {
        let step = (CHART_WIDTH / weeks.len().max(1)).min(64);
        let bar = |(at, week): (usize, &'a Week)| {
            let height = week.percent.unwrap_or(0) * BAR_HEIGHT / 100;
            let middle = at * step + step / 2;
            let width = step * 2 / 3;
            let top = HEADROOM + BAR_HEIGHT - height;
            Bar { week, left: middle - width / 2, width, middle, top, height }
        };
        weeks.iter().enumerate().map(bar).collect()
    }

    fn chart_in_words(&self, weeks: &[Week]) -> String {
        self.words.plain(&Message::joined(weeks.iter().map(|week| week.in_words.clone())))
    }

    fn no_practice(&self) -> String {
        self.words.plain(&msg!("report-no-practice"))
    }

    /// Each layout's class with its blocks of columns. A small grid needs only one.
    fn layouts(&self, grid: &Grid) -> Vec<(&'static str, Vec<std::ops::Range<usize>>)> {
        let [wide, narrow] = GRID_LAYOUTS.map(|(class, most)| (class, grid.blocks(most)));
        if wide.1 == narrow.1 { vec![("any", wide.1)] } else { vec![wide, narrow] }
    }
}
