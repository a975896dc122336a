//! Where each card of a puzzle is drawn, in a picture 320 units wide.

use crate::explain;
use crate::fibonacci::{self, Laid, Line, Table};
use crate::puzzle::{Cards, Pips};
use crate::text::{Message, Voice, msg};
use crate::twelve::{self, Suit};

const WIDTH: usize = 320;
/// The width and height of a card in Twelve, of one in Fibonacci, and of a number in a sequence.
const LARGE: (usize, usize) = (50, 64);
const SMALL: (usize, usize) = (30, 32);
const TERM: (usize, usize) = (54, 40);
const GAP: usize = 4;

#[derive(Default)]
pub struct PaperPicture {
    pub faces: Vec<PaperFace>,
    pub labels: Vec<Label>,
}

pub struct PaperFace {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
    pub text: String,
    pub kind: FaceKind,
}

pub enum FaceKind {
    /// Without colour, a red card is told by its hollow suit and its minus sign.
    Playing {
        suit: Suit,
        is_red: bool,
        worth: Option<i64>,
    },
    /// To be counted, and so with no numeral.
    Pips {
        suit: Suit,
        count: i64,
    },
    Number,
    /// Text too long for the usual size.
    Narrow,
    /// The place for the next card, or for the answer.
    Empty,
}

pub struct Label {
    pub x: usize,
    pub y: usize,
    pub text: String,
}

impl PaperPicture {
    pub fn of(cards: &Cards, rules: twelve::Rules, voice: Voice) -> Self {
        let mut picture = Self::default();
        match cards {
            Cards::Twelve(hand) => {
                let face = |card: &twelve::Card| {
                    let worth = card.rank.is_picture().then(|| card.value(rules));
                    let kind = FaceKind::Playing { suit: card.suit, is_red: card.is_red(), worth };
                    (voice.say(&explain::twelve::rank(*card)), kind)
                };
                picture.rows((0, 0), LARGE, hand.cards().iter().map(face));
            }
            Cards::Pips(pips) => {
                let cards = pips.cards().iter().zip(pips.on_each_card());
                let face = |(card, count): (&twelve::Card, i64)| {
                    (String::new(), FaceKind::Pips { suit: card.suit, count })
                };
                picture.rows((0, 0), LARGE, cards.map(face));
            }
            Cards::Sum(_) => {}
            Cards::Sequence(sequence) => {
                let face = |term: Option<i64>| match term {
                    Some(term) => (term.to_string(), FaceKind::Number),
                    None => (String::new(), FaceKind::Empty),
                };
                picture.rows((0, 0), TERM, sequence.shown().into_iter().map(face));
            }
            Cards::Fibonacci(table, hand) => {
                picture.cross(table, voice);
                let corner =
                    (4 * (SMALL.0 + GAP), if table.is_empty() { 14 } else { SMALL.1 + 22 });
                picture.label((corner.0, corner.1 - 4), &msg!("your-hand"), voice);
                picture.rows(corner, SMALL, hand.cards().iter().map(|card| held(*card, voice)));
            }
        }
        picture
    }

    pub fn view_box(&self) -> String {
        let bottoms = self.faces.iter().map(|face| face.y + face.height);
        let bottom = bottoms.chain(self.labels.iter().map(|label| label.y + 3)).max().unwrap_or(0);
        // A narrower box draws the cards larger, so that a finger can touch each pip.
        let to_count = self.faces.iter().filter(|face| matches!(face.kind, FaceKind::Pips { .. }));
        let width = to_count.map(|face| (face.x + face.width).max(WIDTH * 3 / 5)).max();
        format!("-1 -1 {} {}", width.unwrap_or(WIDTH) + 2, bottom + 2)
    }

    fn put(
        &mut self,
        (x, y): (usize, usize),
        size: (usize, usize),
        (text, kind): (String, FaceKind),
    ) {
        self.faces.push(PaperFace { x, y, width: size.0, height: size.1, text, kind });
    }

    fn label(&mut self, (x, y): (usize, usize), text: &Message, voice: Voice) {
        self.labels.push(Label { x, y, text: voice.say(text) });
    }

    fn rows(
        &mut self,
        (left, top): (usize, usize),
        size: (usize, usize),
        faces: impl Iterator<Item = (String, FaceKind)>,
    ) {
        let in_a_row = (WIDTH + GAP - left) / (size.0 + GAP);
        for (at, face) in faces.enumerate() {
            let column = at % in_a_row;
            let row = at / in_a_row;
            self.put((left + column * (size.0 + GAP), top + row * (size.1 + GAP)), size, face);
        }
    }

    fn cross(&mut self, table: &Table, voice: Voice) {
        let Some(base) = table.base() else {
            self.label((0, 10), &msg!("table-is-empty"), voice);
            return self.put((0, 14), SMALL, (String::new(), FaceKind::Empty));
        };
        self.put((0, 0), SMALL, laid(base, voice));
        for line in Line::BOTH {
            let place = |at: usize| match line {
                Line::Across => (at * (SMALL.0 + 2), 0),
                Line::Down => (0, at * (SMALL.1 + 2)),
            };
            let closed = table.is_closed(line);
            let arrow = if line == Line::Across { "→" } else { "↓" };
            let next = (!closed).then(|| (arrow.to_owned(), FaceKind::Empty));
            let faces: Vec<_> =
                table.line(line).map(|card| laid(card, voice)).chain(next).collect();
            let (x, y) = place(faces.len());
            let name = if closed { msg!("line-is-closed") } else { explain::fibonacci::line(line) };
            self.label((x + SMALL.0 + GAP, y + 20), &name, voice);
            (1..).zip(faces).for_each(|(at, face)| self.put(place(at), SMALL, face));
        }
    }
}

fn held(card: fibonacci::Card, voice: Voice) -> (String, FaceKind) {
    match card.number() {
        Some(number) => (number.to_string(), FaceKind::Number),
        None => (voice.say(&msg!("fibonacci-joker-letter")), FaceKind::Narrow),
    }
}

fn laid(laid: Laid, voice: Voice) -> (String, FaceKind) {
    if laid.card.is_wild() { (laid.to_string(), FaceKind::Narrow) } else { held(laid.card, voice) }
}

impl PaperFace {
    /// The top left corner of each pip of a large card, which is 12 units wide.
    pub fn pips(count: &i64) -> Vec<(i64, i64)> {
        let rows = Pips::rows_of(*count);
        let top = 32 - 8 * rows.len() as i64 + 2;
        let row = |(row, across): (i64, &i64)| {
            let across = *across;
            let gap = if across == 4 {
                12
            } else if *count == 5 {
                24
            } else {
                15
            };
            (0..across).map(move |at| (19 + gap * at - gap * (across - 1) / 2, top + 16 * row))
        };
        (0..).zip(rows).flat_map(row).collect()
    }

    /// The outline of a suit in a square of 20 units. A font's suits may come out as emoji.
    pub fn outline(suit: &Suit) -> &'static str {
        match suit {
            Suit::Spades => {
                "M10 0C7 5 1 8 1 12.5a4.3 4.3 0 0 0 8 2L7 20h6l-2-5.5a4.3 4.3 0 0 0 8-2C19 8 13 5 10 0Z"
            }
            Suit::Clubs => {
                "M6.9 7.6a4.4 4.4 0 1 1 6.2 0a4.4 4.4 0 1 1-2 6.4L13 20H7l1.9-6a4.4 4.4 0 1 1-2-6.4Z"
            }
            Suit::Hearts => {
                "M10 19C7 14 1 11 1 6a4.5 4.5 0 0 1 9-.5A4.5 4.5 0 0 1 19 6c0 5-6 8-9 13Z"
            }
            Suit::Diamonds => "M10 0l7.5 10L10 20 2.5 10Z",
        }
    }
}
