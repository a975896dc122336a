//! Dots, ten-frames and number lines, drawn with characters.

use crate::explain::Picture;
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
