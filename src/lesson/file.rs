//! Reads a lesson file, and proves that it can be played. `docs/lessons.md` describes the format.

use std::cell::RefCell;
use std::path::Path;
use std::sync::OnceLock;

use toml::de::DeTable;

use super::fields::{Fields, Flaw, Source};
use super::puzzle_entry::Stage;
use super::{Lesson, LessonId, Wording, puzzle_entry};
use crate::explain::{Calculation, Method, Picture};
use crate::puzzle::{Equation, HouseRules, Rule, can_be_dealt};
use crate::text::{Message, msg};

use crate::{files, limits};

const VERSION: i64 = 1;
const KEYS: &[&str] = &[
    "version",
    "id",
    "title",
    "set",
    "teach",
    "example",
    "picture",
    "method",
    "ages",
    "curriculum",
    "after",
    "teaches",
    "mastery",
    "multiple",
    "ace",
    "red-pairs",
    "seven",
    "translation",
    "puzzle",
];

impl Lesson {
    /// Reads a lesson without dealing from it. Its id is `stem` unless it gives one.
    pub fn parse(text: &str, stem: &str) -> Result<Self, Vec<Flaw>> {
        let straightened;
        let (text, table) = match DeTable::parse(text) {
            Ok(table) => (text, table),
            Err(error) => {
                straightened = straighten(text);
                let table = DeTable::parse(&straightened).map_err(|again| {
                    let (text, error) = if straightened == text {
                        (text, &error)
                    } else {
                        (&*straightened, &again)
                    };
                    vec![syntax_flaw(text, error)]
                })?;
                (straightened.as_str(), table)
            }
        };
        let source = Source { text, flaws: RefCell::default() };
        let lesson = read(Fields { source: &source, table: table.get_ref(), offset: 0 }, stem);
        let mut flaws = source.flaws.take();
        flaws.sort_by_key(|flaw| flaw.line);
        flaws.dedup();
        if flaws.is_empty() { Ok(lesson) } else { Err(flaws) }
    }

    /// Reads a lesson and deals each of its puzzles once.
    pub fn check(text: &str, stem: &str) -> Result<Self, Vec<Flaw>> {
        Self::parse(text, stem)?.checked()
    }

    /// The lesson, if each of its puzzles can be dealt.
    pub fn checked(self) -> Result<Self, Vec<Flaw>> {
        let unplayable =
            self.every_spec().zip(&self.spec_lines).filter(|(spec, _)| !can_be_dealt(spec));
        // Each impossible demand costs a long search, so a few are enough to report.
        let flaws: Vec<Flaw> = unplayable
            .take(5)
            .map(|(spec, line)| Flaw { line: *line, message: puzzle_entry::why_unplayable(spec) })
            .collect();
        if flaws.is_empty() { Ok(self) } else { Err(flaws) }
    }

    /// The text of a lesson file, in whatever encoding it was saved, and the file's stem.
    pub fn read_file(path: &Path) -> Result<(String, String), files::FileError> {
        let text = files::decode(&files::read_limited(path, limits::LESSON_BYTES)?, None).text;
        Ok((text, path.file_stem().unwrap_or_default().to_string_lossy().into_owned()))
    }

    /// The text of a sound lesson, with its id in it so that it no longer depends on its file's name.
    pub fn stating_id(text: &str, id: &LessonId) -> String {
        match Self::parse(text, "") {
            Ok(_) => text.to_owned(),
            Err(_) => format!("id = {}\n{text}", toml::Value::from(id.as_str())),
        }
    }
}

/// Undoes what a word processor does: curly quotes around a value, and spaces that are not spaces.
fn straighten(text: &str) -> String {
    let curly = |c: char| "“”„«»‘’".contains(c);
    let line = |line: &str| {
        let line = line
            .replace(|c: char| c.is_whitespace() && c != '\t', " ")
            .replace(['\u{FEFF}', '\u{200B}'], "");
        let Some((key, value)) = line.split_once('=').filter(|_| DeTable::parse(&line).is_err())
        else {
            return if line.trim().chars().all(curly) { line.replace(curly, "\"") } else { line };
        };
        let places: Vec<usize> = value
            .char_indices()
            .filter(|(_, c)| curly(*c) || *c == '"')
            .map(|(at, _)| at)
            .collect();
        let is_text = !value.trim_start().starts_with('[') && !value.trim().chars().all(curly);
        let outer = |at: usize| !is_text || [places.first(), places.last()].contains(&Some(&at));
        let value: String = value
            .char_indices()
            .map(|(at, c)| if curly(c) && outer(at) { '"' } else { c })
            .collect();
        format!("{key}={value}")
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

fn syntax_flaw(text: &str, error: &toml::de::Error) -> Flaw {
    let line = Source { text, flaws: RefCell::default() }
        .line_at(error.span().map_or(0, |span| span.start));
    let message = if text.starts_with("{\\rtf") || text.starts_with("PK") {
        msg!("flaw-not-plain-text")
    } else if error.message().contains("duplicate") {
        msg!("flaw-duplicate")
    } else {
        msg!("flaw-syntax", cause = error.message())
    };
    Flaw { line, message }
}

fn read(top: Fields<'_>, stem: &str) -> Lesson {
    if top.number("version", 1..=i64::MAX).is_some_and(|version| version > VERSION) {
        top.flaw("version", msg!("flaw-newer"));
    } else {
        top.refuse_others(KEYS);
    }
    let rules = puzzle_entry::house_rules(top, HouseRules::default());
    let entries = top.tables("puzzle");
    let stages: Vec<Stage> = entries.iter().map(|entry| puzzle_entry::stage(*entry)).collect();
    if !stages.contains(&Stage::Alone) {
        top.flaw("puzzle", msg!("flaw-no-puzzles"));
    }
    let mut spec_lines = Vec::new();
    let mut read_stage = |stage| {
        let mut specs = Vec::new();
        for (entry, _) in entries.iter().zip(&stages).filter(|(_, own)| **own == stage) {
            if stage != Stage::Alone && !specs.is_empty() {
                entry.flaw("stage", msg!("flaw-stage-twice"));
            }
            let cards = ["expression", "claim", "hand"].into_iter().find_map(|key| entry.get(key));
            spec_lines
                .push(top.source.line_at(cards.map_or(entry.offset, |cards| cards.span().start)));
            specs.extend(puzzle_entry::read(*entry, rules));
        }
        specs
    };
    let specs = read_stage(Stage::Alone);
    let watch = read_stage(Stage::Watch).pop();
    let together = read_stage(Stage::Together).pop();
    if specs.iter().map(|spec| spec.count).sum::<usize>() > limits::LESSON_PUZZLES {
        top.flaw("puzzle", msg!("flaw-too-many-puzzles", limit = limits::LESSON_PUZZLES));
    }
    let main = wording(top, &Wording::default());
    let languages = top.tables("translation").into_iter().flat_map(|all| {
        all.others(&[]).into_iter().flat_map(move |(code, _)| {
            all.tables(&code.to_lowercase()).pop().map(|one| (code, one))
        })
    });
    let translations = languages.map(|(code, one)| {
        one.refuse_others(&["title", "teach", "example"]);
        (code.to_lowercase(), wording(one, &main))
    });
    let rules_by_code: Vec<_> = Rule::ALL.iter().map(|rule| (rule.code(), *rule)).collect();
    let methods: Vec<_> = Method::ALL.iter().map(|method| (method.code(), *method)).collect();
    let method = top.one_of("method", &methods);
    let by_facts = top.one_of("mastery", &[("facts", true), ("skill", false)]).unwrap_or(true);
    let ages = top.numbers("ages", 3..=120);
    let id = top.text("id").unwrap_or_else(|| stem.to_owned());
    Lesson {
        id: LessonId::new(&short_name(&id).unwrap_or_else(|why| {
            top.flaw("id", why);
            String::new()
        })),
        built_in: false,
        set: top.read("set", short_name),
        ages: ages.iter().min().copied().zip(ages.iter().max().copied()),
        curriculum: top.texts("curriculum"),
        after: top.texts("after").iter().map(|id| LessonId::new(id)).collect(),
        picture: top.read("picture", |text| picture(text, method).ok_or(msg!("flaw-picture"))),
        method,
        watch,
        together,
        teaches: top.each_one_of("teaches", &rules_by_code),
        facts: if by_facts { OnceLock::new() } else { Vec::new().into() },
        specs,
        source: top.source.text.to_owned(),
        spec_lines,
        translations: translations.collect(),
        wording: main,
    }
}

fn picture(sum: &str, method: Option<Method>) -> Option<Picture> {
    let step: Calculation = sum.split('=').next()?.parse::<Equation>().ok()?.only_step()?;
    Picture::of_calculation(step, method)
}

fn short_name(name: &str) -> Result<String, Message> {
    let fits = (1..=limits::NAME_CHARS).contains(&name.trim().chars().count());
    fits.then(|| name.to_owned()).ok_or(msg!("flaw-name-length", limit = limits::NAME_CHARS))
}

fn wording(fields: Fields<'_>, fallback: &Wording) -> Wording {
    if fields.get("title").is_none() && fallback.title.is_empty() {
        fields.flaw("title", msg!("flaw-no-title"));
    }
    Wording {
        title: fields.read("title", short_name).unwrap_or_else(|| fallback.title.clone()),
        teach: fields.text("teach").unwrap_or_else(|| fallback.teach.clone()),
        example: fields.text("example").unwrap_or_else(|| fallback.example.clone()),
    }
}
