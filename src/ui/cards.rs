//! Cards as pictures, and in words.

use console::{Alignment, measure_text_width, pad_str, style};

use super::Look;
use crate::explain;
use crate::fibonacci::{self, Laid, Line, Table};
use crate::puzzle::{Cards, Equation, Pips};
use crate::text::{Arg, Message, msg};
use crate::twelve;

/// Each mark of a pile is this many cards, so that a whole round fits.
const CARDS_A_MARK: usize = 2;

pub fn drawn(cards: &Cards, rules: twelve::Rules, look: Look) -> Vec<String> {
    let lines = match cards {
        Cards::Twelve(hand) => in_rows(
            hand.cards().iter().map(|card| twelve_face(*card, rules, look)).collect(),
            look.width() - 2,
        ),
        Cards::Fibonacci(table, hand) => table_and_hand(table, hand, look),
        Cards::Sequence(sequence) => {
            let term = |term: Option<i64>| {
                frame(&[term.map_or("?".to_owned(), |term| term.to_string())], 5)
            };
            in_rows(sequence.shown().into_iter().map(term).collect(), look.width() - 2)
        }
        Cards::Pips(pips) => {
            let cards = pips.cards().iter().zip(pips.on_each_card());
            in_rows(cards.map(|(card, count)| pips_face(*card, count)).collect(), look.width() - 2)
        }
        Cards::Sum(equation) => return pair(equation, cards, 0, look),
    };
    lines.into_iter().map(|line| format!("  {line}")).collect()
}

/// Low cards, so that several questions stay on the screen.
pub fn pair(question: &Equation, cards: &Cards, pile: usize, look: Look) -> Vec<String> {
    let Some(step) = question.only_step().filter(|_| question.asks_for_a_result()) else {
        return Vec::new();
    };
    let mut held = if let Cards::Twelve(hand) = cards { hand.cards().to_vec() } else { Vec::new() };
    let [first, second] = [step.a, step.b].map(|number| {
        // An ace is 1 here.
        let at = held.iter().position(|card| card.rank as i64 % 13 == number % 13);
        let suit = at.map_or("", |at| held.remove(at).suit.symbol());
        frame(&[style(format!("{number}{suit}")).bold().to_string()], 5)
    });
    let sign = look.say(&Message::verbatim(Arg::math(step.sign)));
    let mut lines: Vec<String> = (0..3)
        .map(|row| {
            let between = if row == 1 { sign.trim() } else { " " };
            format!("  {} {between} {}", first[row], second[row])
        })
        .collect();
    if pile > 0 {
        let room = look.width().saturating_sub(measure_text_width(&lines[1]) + 9);
        let marks = "█".repeat(pile.div_ceil(CARDS_A_MARK).min(room));
        lines[1] += &format!("   {} {pile}", style(marks).green());
    }
    lines
}

pub fn spoken(cards: &Cards, rules: twelve::Rules, look: Look) -> Vec<Message> {
    match cards {
        Cards::Twelve(hand) => {
            let card = |card: &twelve::Card| {
                let name = explain::twelve::card(*card);
                let value = card.value(rules);
                let named = if card.rank.is_picture() && look.voice.ace.is_none() {
                    msg!("spoken-worth", card = name, value = value)
                } else {
                    name
                };
                msg!(
                    "spoken-colour",
                    card = named,
                    colour = if card.is_red() { "red" } else { "black" }
                )
            };
            vec![msg!("spoken-hand", cards = Arg::list(hand.cards().iter().map(card)))]
        }
        Cards::Fibonacci(table, hand) => {
            let line = |on: Line| {
                let laid = Arg::list(table.line(on).map(explain::fibonacci::laid));
                let state = if table.is_closed(on) {
                    "closed"
                } else if table.is_begun(on) {
                    "open"
                } else {
                    "bare"
                };
                msg!(
                    "spoken-line",
                    line = explain::fibonacci::line(on),
                    cards = laid,
                    state = state
                )
            };
            let on_table = table.base().map_or(msg!("table-is-empty"), |base| {
                let base = msg!("spoken-base", card = explain::fibonacci::laid(base));
                Message::joined([base, line(Line::Across), line(Line::Down)])
            });
            let held = !hand.cards().is_empty();
            [on_table]
                .into_iter()
                .chain(
                    held.then(|| {
                        msg!("spoken-hand", cards = explain::fibonacci::cards(hand.cards()))
                    }),
                )
                .collect()
        }
        Cards::Sequence(sequence) => {
            let terms = sequence
                .shown()
                .into_iter()
                .map(|term| term.map_or(msg!("spoken-gap"), Message::verbatim));
            vec![msg!("spoken-sequence", terms = Arg::list(terms))]
        }
        // Saying how many would be the answer.
        Cards::Pips(pips) => {
            let card = |count| Message::joined((0..count).map(|_| msg!("spoken-pip")));
            pips.on_each_card().map(|count| msg!("spoken-pips", pips = card(count))).collect()
        }
        Cards::Sum(_) => Vec::new(),
    }
}

fn frame(rows: &[String], inside: usize) -> Vec<String> {
    let edge = "─".repeat(inside);
    let middle =
        rows.iter().map(|row| format!("│{}│", pad_str(row, inside, Alignment::Center, None)));
    [format!("┌{edge}┐")].into_iter().chain(middle).chain([format!("└{edge}┘")]).collect()
}

fn pips_face(card: twelve::Card, count: i64) -> Vec<String> {
    let gap = if count == 5 { "   " } else { " " };
    let row = |across: &i64| vec![card.suit.symbol(); *across as usize].join(gap);
    let mut rows: Vec<String> = Pips::rows_of(count).iter().map(row).collect();
    rows.resize(3, String::new());
    rows.rotate_right(usize::from(count <= 2));
    frame(&rows, 9)
}

/// The sign on the card says what its colour says.
fn twelve_face(card: twelve::Card, rules: twelve::Rules, look: Look) -> Vec<String> {
    let mut rank = look.say(&explain::twelve::rank(card));
    if card.rank.is_picture() && look.voice.ace.is_none() {
        rank = format!("{rank} {:>2}", card.value(rules));
    }
    let paint = |text: &str| {
        if card.is_red() { style(text).red().bold() } else { style(text).bold() }.to_string()
    };
    frame(&[rank.as_str(), card.suit.symbol(), if card.is_red() { "−" } else { "+" }].map(paint), 5)
}

/// Pictures of one size side by side, in as many rows as the width needs.
fn in_rows(faces: Vec<Vec<String>>, width: usize) -> Vec<String> {
    let each = faces.first().map_or(1, |face| measure_text_width(&face[0]));
    let gap = if faces.len() * (each + 1) <= width + 1 { " " } else { "" };
    let rows = faces.chunks(((width + gap.len()) / (each + gap.len())).max(1));
    let lines = |row: &[Vec<String>]| -> Vec<String> {
        (0..row[0].len())
            .map(|at| row.iter().map(|face| face[at].as_str()).collect::<Vec<_>>().join(gap))
            .collect()
    };
    rows.flat_map(lines).collect()
}

fn fibonacci_face(card: fibonacci::Card, look: Look) -> String {
    if card == fibonacci::Card::Joker {
        look.say(&msg!("fibonacci-joker-letter"))
    } else {
        card.to_string()
    }
}

/// The hand goes beside the cross where there is room, and else in the corner between its lines.
fn table_and_hand(table: &Table, hand: &fibonacci::Hand, look: Look) -> Vec<String> {
    let mut lines = cross(table, look);
    if hand.cards().is_empty() {
        return lines;
    }
    let width = look.width() - 2;
    let widest = lines.iter().map(|line| measure_text_width(line)).max().unwrap_or(0);
    let beside = (widest + 4).max(36);
    let corner = lines.iter().skip(3).map(|line| measure_text_width(line) + 2).max().unwrap_or(0);
    let (top, left) = if beside + 6 * hand.cards().len() <= width {
        (0, beside)
    } else {
        (3.min(lines.len()), corner)
    };
    let faces = hand
        .cards()
        .iter()
        .map(|card| frame(&[style(fibonacci_face(*card, look)).bold().to_string()], 3));
    let held =
        [vec![look.say(&msg!("your-hand"))], in_rows(faces.collect(), width.saturating_sub(left))]
            .concat();
    lines.resize(lines.len().max(top + held.len()), String::new());
    for (line, part) in lines[top..].iter_mut().zip(held) {
        *line = format!("{}{part}", pad_str(line, left, Alignment::Left, None));
    }
    lines
}

/// The cards of the down line overlap, so that the longest still fits the screen.
fn cross(table: &Table, look: Look) -> Vec<String> {
    let Some(base) = table.base() else { return vec![look.say(&msg!("table-is-empty"))] };
    let face = |laid: Laid| {
        let text =
            if laid.card.is_wild() { laid.to_string() } else { fibonacci_face(laid.card, look) };
        frame(&[text], 3)
    };
    let label = |on: Line, arrow: &str| {
        if table.is_closed(on) {
            look.say(&msg!("line-is-closed"))
        } else {
            format!("{arrow} {}", look.say(&explain::fibonacci::line(on)))
        }
    };
    let across: Vec<_> = [base].into_iter().chain(table.line(Line::Across)).map(face).collect();
    let mut lines: Vec<String> =
        (0..3).map(|at| across.iter().map(|face| face[at].as_str()).collect()).collect();
    lines[1] += &format!(" {}", label(Line::Across, "→"));
    for laid in table.line(Line::Down) {
        if let Some(bottom) = lines.last_mut() {
            *bottom = bottom.replacen("└───┘", "├───┤", 1);
        }
        lines.extend(face(laid).into_iter().skip(1));
    }
    lines.push(format!("  {}", label(Line::Down, "↓")));
    lines
}
