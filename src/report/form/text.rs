//! A report for a terminal. In words, for a screen reader, each picture becomes sentences.

use comfy_table::{ContentArrangement, presets};
use unicode_width::UnicodeWidthStr;

use super::unbreakable_pieces;
use crate::report::figures::ReportedState;
use crate::report::outline::{
    Bar, CourseSet, Element, FactNumber, FactTable, LessonGrid, Outline, ReportTable,
};
use crate::text::{Message, Style, Voice};

/// Stands for a space inside a sum while lines are broken.
const GLUE: &str = "\u{202F}";
/// With fewer columns of the screen for each of its own, a table is written row by row.
const COLUMN_WIDTH: usize = 11;

pub fn written(outline: &Outline, voice: Voice, width: usize) -> String {
    let mut pen = Pen { voice, width, lines: Vec::new() };
    pen.heading(&outline.title, "=");
    [&outline.period].into_iter().chain(&outline.notices).for_each(|line| pen.text("", line));
    for section in &outline.sections {
        pen.lines.push(String::new());
        pen.heading(&section.heading, "─");
        if let Some(period) = &section.period {
            pen.wrap("", &format!("({})", pen.say(period)));
        }
        section.parts.iter().for_each(|part| pen.part(part));
    }
    pen.lines.iter().map(|line| voice.style.fit(line.trim_end().to_owned()) + "\n").collect()
}

struct Pen {
    voice: Voice,
    width: usize,
    lines: Vec<String>,
}

impl Pen {
    fn in_words(&self) -> bool {
        self.voice.style.is_words()
    }

    /// Signs are turned into ASCII only at the end, so that sums can still be told from words.
    fn say(&self, message: &Message) -> String {
        let style = if self.in_words() { Style::Words } else { Style::Symbols };
        Voice { style, ..self.voice }.say(message)
    }

    fn wrap(&mut self, lead: &str, text: &str) {
        if self.in_words() {
            return self.lines.push(text.to_owned());
        }
        let pieces = unbreakable_pieces(text).into_iter();
        let pieces: Vec<_> = pieces.map(|piece| piece.replace(' ', GLUE)).collect();
        let glued = self.voice.style.fit(pieces.join(" "));
        let indent = " ".repeat(lead.width());
        let options = textwrap::Options::new(self.width)
            .initial_indent(lead)
            .subsequent_indent(&indent)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
        let lines = textwrap::wrap(&glued, options);
        self.lines.extend(lines.iter().map(|line| line.replace(GLUE, " ")));
    }

    fn text(&mut self, lead: &str, message: &Message) {
        self.wrap(lead, &self.say(message));
    }

    fn point(&mut self, label: &Message, text: &Message) {
        self.wrap("- ", &format!("{}: {}", self.say(label), self.say(text)));
    }

    fn heading(&mut self, heading: &Message, rule: &str) {
        self.text("", heading);
        if !self.in_words() {
            self.lines.push(rule.repeat(self.say(heading).width().min(self.width)));
        }
    }

    fn part(&mut self, part: &Element) {
        match part {
            Element::Text(text) => self.text("", text),
            Element::Points(points) => {
                points.iter().for_each(|(label, text)| self.point(label, text))
            }
            Element::Figures(figures) => {
                for (number, what) in figures {
                    self.text("  ", &number.clone().then(what.clone()));
                }
            }
            Element::Chart(bars) => self.chart(bars),
            Element::Table(table) => self.table(table),
            Element::Course(sets) => sets.iter().for_each(|set| self.course_set(set)),
            Element::Facts(table) => self.facts(table),
            Element::Grid(grid) => self.grid(grid),
            Element::Key(_) if self.in_words() => {}
            Element::Key(key) => {
                let each = key
                    .iter()
                    .map(|(state, meaning)| format!("{}{GLUE}{}", state.mark(), self.say(meaning)));
                self.wrap("", &each.collect::<Vec<_>>().join("   "));
            }
        }
    }

    fn chart(&mut self, bars: &[Bar]) {
        let most = bars.iter().map(|bar| bar.count).fold(1, usize::max);
        let room = self.width.saturating_sub(14).min(40);
        for Bar { day, month, count, in_words } in bars {
            if self.in_words() {
                self.text("", in_words);
            } else {
                self.lines.push(format!(
                    "{day:>2} {:<4} {count:>3} {}",
                    self.say(month),
                    "█".repeat(count * room / most)
                ));
            }
        }
    }

    fn table(&mut self, table: &ReportTable) {
        let fitted = |cell: &Message| self.voice.say(cell);
        if !self.in_words() && self.width >= (COLUMN_WIDTH * table.head.len()).clamp(60, 79) {
            let mut drawn = comfy_table::Table::new();
            drawn.load_style(presets::NOTHING).set_header(table.head.iter().map(fitted));
            drawn.set_content_arrangement(ContentArrangement::Dynamic).set_width(self.width as u16);
            for row in &table.rows {
                drawn.add_row(row.iter().map(|cell| cell.as_ref().map_or("-".to_owned(), fitted)));
            }
            drawn.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
            return self.lines.extend(drawn.lines());
        }
        for row in &table.rows {
            let mut cells = table.head.iter().zip(row);
            let Some((_, Some(name))) = cells.next() else { continue };
            let cells = cells.filter_map(|(heading, cell)| {
                Some(format!("{}: {}", self.say(heading), self.say(cell.as_ref()?)))
            });
            let cells = cells.collect::<Vec<_>>().join("; ");
            self.wrap("- ", &format!("{}. {cells}", self.say(name)));
        }
    }

    /// A set that has not been begun takes one line.
    fn course_set(&mut self, set: &CourseSet) {
        let title = format!("{}: {}", self.say(&set.title), self.say(&set.mastered));
        if set.lessons.iter().all(|(_, state)| *state == ReportedState::NotTried) {
            let not_tried = self.say(&ReportedState::NotTried.of_lesson());
            return self.wrap("", &format!("{}: {not_tried}", self.say(&set.title)));
        }
        self.wrap("", &title);
        if self.in_words() {
            return self.by_state(set.lessons.iter().map(|(title, state)| (title, *state)));
        }
        for (title, state) in &set.lessons {
            self.text(&format!("  {} ", state.mark()), title);
        }
    }

    fn by_state<'a>(
        &mut self,
        lessons: impl Iterator<Item = (&'a Message, ReportedState)> + Clone,
    ) {
        for &wanted in ReportedState::OF_LESSONS {
            let titles = lessons.clone().filter(|(_, state)| *state == wanted);
            let titles: Vec<String> = titles.map(|(title, _)| self.say(title)).collect();
            if !titles.is_empty() {
                self.wrap("", &format!("{}: {}", self.say(&wanted.of_lesson()), titles.join("; ")));
            }
        }
    }

    fn facts(&mut self, table: &FactTable) {
        if self.in_words() {
            return table.in_words.iter().for_each(|(label, facts)| self.point(label, facts));
        }
        let each = (self.width.saturating_sub(2) / 12).clamp(1, 5);
        let head: String =
            (1..=table.rows.len()).map(|factor| format!("{factor:>each$}")).collect();
        self.lines.push(format!(" {}{head}", table.sign));
        for (factor, row) in (1..).zip(&table.rows) {
            let cells = row.iter().map(|cell| match (cell.number, cell.state) {
                (FactNumber::Learners(count), state) => {
                    let marked = format!("{count}{}", state.mark());
                    let fits = marked.chars().count() < each;
                    format!("{:>each$}", if fits { marked } else { state.mark().to_owned() })
                }
                (_, state) => format!("{:>each$}", state.mark()),
            });
            self.lines.push(format!("{factor:>2}{}", cells.collect::<String>()));
        }
    }

    /// The columns are numbered, in as many blocks as the width needs.
    fn grid(&mut self, grid: &LessonGrid) {
        if self.in_words() {
            for (name, states) in &grid.rows {
                self.text("", name);
                self.by_state(grid.lessons.iter().zip(states.iter().copied()));
            }
            return;
        }
        let names: Vec<String> = grid.rows.iter().map(|(name, _)| self.voice.say(name)).collect();
        let widest = names.iter().map(|name| name.width()).max().unwrap_or(0);
        let name_width = widest.min(self.width / 3);
        for block in grid.blocks((self.width - name_width) / 3) {
            for at in block.clone() {
                self.text(&format!("{:>3} ", at + 1), &grid.lessons[at]);
            }
            let numbers: String = block.clone().map(|at| format!("{:>3}", at + 1)).collect();
            self.lines.push(format!("{}{numbers}", " ".repeat(name_width)));
            for (name, (_, states)) in names.iter().zip(&grid.rows) {
                let name = fitted(name, name_width);
                let marks =
                    states[block.clone()].iter().map(|state| format!("{:>3}", state.mark()));
                self.lines.push(format!("{name}{}", marks.collect::<String>()));
            }
            self.lines.push(String::new());
        }
    }
}

/// Padded or cut to exactly this many columns. A cut is marked with `~`.
fn fitted(name: &str, columns: usize) -> String {
    let mut fitted = name.to_owned();
    if name.width() > columns {
        while fitted.pop().is_some() && fitted.width() >= columns {}
        fitted.push('~');
    }
    let padding = " ".repeat(columns.saturating_sub(fitted.width()));
    fitted + &padding
}
