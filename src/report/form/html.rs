//! A report as one page that needs nothing else: no script, no font, no network.

use askama::Template;
use askama::filters::{Html, Safe, escape};

use super::unbreakable_pieces;
use crate::report::outline::{Bar, Element, FactNumber, LessonGrid, Outline};
use crate::text::{Input, Message, Voice};

/// The grid's class, and the lessons side by side in it: on a desk or on paper, and on a phone.
const GRID_LAYOUTS: [(&str, usize); 2] = [("wide", 26), ("narrow", 9)];
/// The chart's drawing units: its width, the height of the tallest bar, and the room above that.
const CHART_WIDTH: usize = 380;
const BAR_HEIGHT: usize = 100;
const HEADROOM: usize = 18;

#[derive(Template)]
#[template(path = "report.html", config = "src/report/askama.toml")]
struct ReportPage<'a> {
    title: &'a Message,
    articles: Vec<Article<'a>>,
    is_a_page_each: bool,
    words: PaperWords,
}

#[derive(Template)]
#[template(path = "outline.html", config = "src/report/askama.toml")]
struct Article<'a> {
    outline: &'a Outline,
    words: PaperWords,
}

/// Puts messages into words for a template.
#[derive(Clone, Copy)]
pub struct PaperWords(pub Voice);

struct PlacedBar<'a> {
    bar: &'a Bar,
    left: usize,
    width: usize,
    middle: usize,
    top: usize,
    height: usize,
}

pub fn written(outline: &Outline, voice: Voice) -> String {
    let title = &outline.title;
    let words = PaperWords::new(voice);
    let articles = vec![Article { outline, words }];
    let page = ReportPage { title, articles, is_a_page_each: outline.is_one_page, words };
    page.render().expect("memory takes any write")
}

/// To go inside a page that has its own style.
pub fn article(outline: &Outline, voice: Voice) -> String {
    Article { outline, words: PaperWords::new(voice) }.render().expect("memory takes any write")
}

/// Several in one file, each in its own language and starting a new page.
pub fn together<'a>(
    title: &'a Message,
    outlines: impl IntoIterator<Item = (&'a Outline, Voice)>,
    voice: Voice,
) -> String {
    let article = |(outline, voice)| Article { outline, words: PaperWords::new(voice) };
    let articles = outlines.into_iter().map(article).collect();
    let page = ReportPage { title, articles, is_a_page_each: true, words: PaperWords::new(voice) };
    page.render().expect("memory takes any write")
}

impl PaperWords {
    /// Whoever reads a page or a printout may never have seen a terminal.
    pub fn new(voice: Voice) -> Self {
        Self(Voice { input: Input::Page, ..voice })
    }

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
    fn placed<'a>(&self, bars: &'a [Bar]) -> Vec<PlacedBar<'a>> {
        let step = (CHART_WIDTH / bars.len().max(1)).min(64);
        // A fact or two must not fill the chart.
        let most = bars.iter().map(|bar| bar.count).fold(20, usize::max);
        let placed = |(at, bar): (usize, &'a Bar)| {
            let height = bar.count * BAR_HEIGHT / most;
            let middle = at * step + step / 2;
            let width = step * 2 / 3;
            PlacedBar {
                bar,
                left: middle - width / 2,
                width,
                middle,
                top: HEADROOM + BAR_HEIGHT - height,
                height,
            }
        };
        bars.iter().enumerate().map(placed).collect()
    }

    fn chart_in_words(&self, bars: &[Bar]) -> String {
        self.words.plain(&Message::joined(bars.iter().map(|bar| bar.in_words.clone())))
    }

    /// Each layout's class with its blocks of columns. A small grid needs only one.
    fn layouts(&self, grid: &LessonGrid) -> Vec<(&'static str, Vec<std::ops::Range<usize>>)> {
        let [wide, narrow] = GRID_LAYOUTS.map(|(class, most)| (class, grid.blocks(most)));
        if wide.1 == narrow.1 { vec![("any", wide.1)] } else { vec![wide, narrow] }
    }
}
