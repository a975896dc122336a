//! Pictures of sums, drawn with characters.

use std::ops::RangeInclusive;

use crate::explain::{Blocks, Columns, Picture};
use crate::text::Style;

const MARGIN: &str = "    ";
/// With more rows than this, the dots would push the cards off the screen.
const MOST_ROWS: i64 = 7;

pub fn drawn(picture: &Picture, width: usize, style: Style) -> Vec<String> {
    let lines = match *picture {
        Picture::Dots { rows, columns, counted } => dots(rows, columns, counted, width),
        Picture::TenFrame { filled, taken, added, missing } => {
            // In ASCII a hollow counter is itself a dot.
            let empty = if style.is_ascii() { '_' } else { '·' };
            let runs = [('●', filled - taken), ('×', taken), ('○', added), ('?', missing)];
            ten_frames(&runs.map(|(mark, count)| vec![mark; count as usize]).concat(), empty)
        }
        Picture::NumberLine { start, ref jumps } => vec![number_line(start, jumps)],
        Picture::Hops { first, last, start, by } => hops(first..=last, start, by),
        Picture::Counting { count, numbered } => counting(count, numbered),
        Picture::PartWhole { ref whole, ref parts } => part_whole(whole, parts),
        Picture::TensAndOnes { ref rows, .. } => rows.iter().map(blocks).collect(),
        Picture::Columns(ref written) => columns(written),
        Picture::Places { ref places, ref digits, shift } => in_places(places, digits, shift),
        Picture::Groups { groups, size, left } => in_groups(groups, size, left, width),
    };
    let fits = lines.iter().all(|line| MARGIN.len() + line.trim_end().chars().count() < width);
    lines.iter().filter(|_| fits).map(|line| format!("{MARGIN}{line}")).collect()
}

fn dots(rows: i64, columns: i64, counted: i64, width: usize) -> Vec<String> {
    let mark = |lot: i64| match lot {
        _ if lot > rows => "×",
        _ if lot > counted => "○",
        _ => "●",
    };
    let lots: Vec<i64> = (1..=rows.max(counted)).collect();
    if rows.max(counted) > MOST_ROWS {
        let side_by_side =
            (width.saturating_sub(MARGIN.len()) / (columns as usize + 2)).clamp(1, 5);
        let line = |lots: &[i64]| {
            lots.iter().map(|lot| mark(*lot).repeat(columns as usize) + "  ").collect()
        };
        return lots.chunks(side_by_side).map(line).collect();
    }
    let row = |lot: i64| {
        let tally = match lot {
            _ if lot > rows => format!("− {columns}"),
            _ if lot > counted => format!("+ {columns}"),
            _ if lot == counted && counted < rows => (counted * columns).to_string(),
            _ => String::new(),
        };
        format!("{} {tally}", format!("{} ", mark(lot)).repeat(columns as usize))
    };
    lots.into_iter().map(row).collect()
}

fn ten_frames(marks: &[char], empty: char) -> Vec<String> {
    let row = |frame: &[char], from: usize| {
        let cells: String =
            (from..from + 5).flat_map(|at| [*frame.get(at).unwrap_or(&empty), ' ']).collect();
        format!("│ {cells}│  ")
    };
    let frames = marks.chunks(10);
    let edge = |left, right| format!("{left}{}{right}  ", "─".repeat(11)).repeat(frames.len());
    let inside = |from| frames.clone().map(|frame| row(frame, from)).collect();
    vec![edge('┌', '┐'), inside(0), inside(5), edge('└', '┘')]
}

fn number_line(start: i64, jumps: &[i64]) -> String {
    let mut line = start.to_string();
    let mut at = start;
    for (taken, jump) in (1..).zip(jumps) {
        at += jump;
        let landing = if taken == jumps.len() { "?".to_owned() } else { at.to_string() };
        line += &format!(" ─({}{})→ {landing}", if *jump < 0 { '−' } else { '+' }, jump.abs());
    }
    line
}

fn hops(numbers: RangeInclusive<i64>, start: i64, by: i64) -> Vec<String> {
    let arrow = if by > 0 { "→" } else { "←" };
    let mark = |number: i64| match (number - start) * by.signum() {
        0 => "●",
        hop if (1..=by.abs()).contains(&hop) => arrow,
        _ => "",
    };
    vec![
        numbers.clone().map(|number| format!("{:>4}", mark(number))).collect(),
        numbers.map(|number| format!("{number:>4}")).collect(),
    ]
}

fn counting(count: i64, numbered: i64) -> Vec<String> {
    let pips: Vec<i64> = (1..=count).collect();
    let lines = |ten: &[i64]| {
        let numbers = ten.iter().filter(|pip| **pip <= numbered).map(|pip| format!("{pip:>3}"));
        ["  ●".repeat(ten.len()), numbers.collect()]
    };
    pips.chunks(10).flat_map(lines).filter(|line| !line.is_empty()).collect()
}

fn part_whole(whole: &str, parts: &[String; 2]) -> Vec<String> {
    let [one, other] = parts.each_ref().map(|part| part.replace('*', " × "));
    let side = one.chars().count().max(other.chars().count()) + 4;
    let edge = "─".repeat(2 * side + 1);
    vec![
        format!("┌{edge}┐"),
        format!("│{whole:^0$}│", 2 * side + 1),
        format!("├{edge}┤"),
        format!("│{one:^side$}│{other:^side$}│"),
        format!("└{edge}┘"),
    ]
}

fn blocks(&Blocks { tens, ones, tens_taken, ones_taken }: &Blocks) -> String {
    let run = |mark: &str, count: i64| mark.repeat(count as usize);
    [
        run("[10]", tens - tens_taken),
        run("[××]", tens_taken),
        run(" ●", ones - ones_taken),
        run(" ×", ones_taken),
    ]
    .concat()
}

fn columns(written: &Columns) -> Vec<String> {
    let row = |sign: &str, cells: &[Option<i64>]| {
        let cells =
            cells.iter().map(|cell| cell.map_or("   ".to_owned(), |digit| format!("{digit:>3}")));
        format!("{sign}{}", cells.collect::<String>())
    };
    let rows = [
        row(" ", &written.marks),
        row(" ", &written.top),
        row(written.school_sign(), &written.bottom),
        "─".repeat(3 * written.top.len() + 1),
        row(" ", &written.result),
    ];
    rows.into_iter().filter(|row| !row.trim().is_empty()).collect()
}

fn in_places(places: &[i64], digits: &[Option<i64>], shift: i64) -> Vec<String> {
    let row = |cells: Vec<String>| {
        cells.iter().map(|cell| format!("│{cell:^7}")).collect::<String>() + "│"
    };
    let arrows = if shift > 0 { "← " } else { "→ " }.repeat(shift.unsigned_abs() as usize);
    vec![
        row(places.iter().map(i64::to_string).collect()),
        format!("├{}┤", "─".repeat(8 * places.len() - 1)),
        row(digits
            .iter()
            .map(|digit| digit.map(|it| it.to_string()).unwrap_or_default())
            .collect())
            + "  "
            + &arrows,
    ]
}

fn in_groups(groups: i64, size: i64, left: i64, width: usize) -> Vec<String> {
    let group = format!("({:1}) ", "●".repeat(size as usize));
    let mut all = vec![group; groups as usize];
    all.push("○".repeat(left as usize));
    let in_a_row =
        (width.saturating_sub(MARGIN.len() + 1) / (size.max(left) as usize + 4)).clamp(1, 6);
    all.chunks(in_a_row).map(<[String]>::concat).filter(|row| !row.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_and_five_fill_one_frame_and_start_another() {
        let lines = drawn(
            &Picture::TenFrame { filled: 8, taken: 0, added: 5, missing: 0 },
            80,
            Style::Symbols,
        );
        assert_eq!(lines[1].trim(), "│ ● ● ● ● ● │  │ ○ ○ ○ · · │");
        assert_eq!(lines[2].trim(), "│ ● ● ● ○ ○ │  │ · · · · · │");
    }

    #[test]
    fn many_lots_lie_side_by_side() {
        let lines = drawn(&Picture::Dots { rows: 9, columns: 3, counted: 10 }, 80, Style::Symbols);
        assert_eq!(
            lines.iter().map(|line| line.trim()).collect::<Vec<_>>(),
            ["●●●  ●●●  ●●●  ●●●  ●●●", "●●●  ●●●  ●●●  ●●●  ×××"]
        );
    }
}
