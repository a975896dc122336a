//! Goes through an export a record or a line at a time, holding no more than that one.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::limits;

const BUFFER: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ExportSection {
    Format,
    Version,
    Sender,
    Class,
    Assignment,
    Lesson,
    Profile,
    Attempt,
    GameStep,
}

pub(super) enum Stopped<E> {
    By(E),
    Unreadable(io::Error),
    NotAnExport,
}

#[derive(Clone, Copy)]
enum JsonShape {
    One(ExportSection),
    List(&'static JsonShape),
    Object(&'static [(&'static str, JsonShape)]),
}

const LEARNER: JsonShape = JsonShape::Object(&[
    ("profile", JsonShape::One(ExportSection::Profile)),
    ("attempts", JsonShape::List(&JsonShape::One(ExportSection::Attempt))),
    ("games", JsonShape::List(&JsonShape::One(ExportSection::GameStep))),
]);

const EXPORT: JsonShape = JsonShape::Object(&[
    ("format", JsonShape::One(ExportSection::Format)),
    ("version", JsonShape::One(ExportSection::Version)),
    ("sender", JsonShape::One(ExportSection::Sender)),
    ("classes", JsonShape::List(&JsonShape::One(ExportSection::Class))),
    ("assignments", JsonShape::List(&JsonShape::One(ExportSection::Assignment))),
    ("lessons", JsonShape::List(&JsonShape::One(ExportSection::Lesson))),
    ("learners", JsonShape::List(&LEARNER)),
]);

/// `visit` is given each part, with the place in its list of the learner whose it is.
pub(super) fn walk<E>(
    input: impl Read,
    mut visit: impl FnMut(ExportSection, usize, Box<RawValue>) -> Result<(), E>,
) -> Result<(), Stopped<E>> {
    let limit = ByteLimit::new();
    let mut stopped = None;
    let mut visit = |part, learner, json| {
        limit.renew();
        visit(part, learner, json).map_err(|error| stopped = Some(error)).is_ok()
    };
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let buffered = BufReader::with_capacity(BUFFER, Rationed(text, &limit));
    let mut json = serde_json::Deserializer::from_reader(buffered);
    let walker = Walker { shape: EXPORT, learner: 0, visit: &mut visit };
    match (walker.deserialize(&mut json).and_then(|()| json.end()), stopped) {
        (Ok(()), _) => Ok(()),
        (_, Some(error)) => Err(Stopped::By(error)),
        (Err(error), None) if error.is_io() => Err(Stopped::Unreadable(error.into())),
        (Err(_), None) => Err(Stopped::NotAnExport),
    }
}

/// The bytes that may still be read before the next part ends.
struct ByteLimit(Cell<usize>);

impl ByteLimit {
    const FULL: usize = limits::RECORD_BYTES as usize + 2 * BUFFER;

    fn new() -> Self {
        Self(Cell::new(Self::FULL))
    }

    fn renew(&self) {
        self.0.set(Self::FULL);
    }
}

/// Ends early once the limit is used up.
struct Rationed<'a, R>(R, &'a ByteLimit);

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.1.0.get();
        let most = buffer.len().min(left);
        self.0.read(&mut buffer[..most]).inspect(|read| self.1.0.set(left - read))
    }
}

struct Walker<'a> {
    shape: JsonShape,
    learner: usize,
    /// Tells whether to go on.
    visit: &'a mut dyn FnMut(ExportSection, usize, Box<RawValue>) -> bool,
}

impl<'de> DeserializeSeed<'de> for Walker<'_> {
    type Value = ();

    fn deserialize<D: serde::Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        match self.shape {
            JsonShape::List(_) => from.deserialize_seq(self),
            JsonShape::Object(_) => from.deserialize_map(self),
            JsonShape::One(part) => {
                let json: Box<RawValue> = serde::Deserialize::deserialize(from)?;
                let fits = json.get().len() as u64 <= limits::RECORD_BYTES;
                let goes_on = fits && (self.visit)(part, self.learner, json);
                if goes_on { Ok(()) } else { Err(Error::custom("stopped")) }
            }
        }
    }
}

impl<'de> Visitor<'de> for Walker<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("part of an export")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let JsonShape::List(&shape) = self.shape else { return Err(Error::custom("not a list")) };
        for place in 0.. {
            let learner = if matches!(shape, JsonShape::Object(_)) { place } else { self.learner };
            if items.next_element_seed(Walker { shape, learner, visit: self.visit })?.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let JsonShape::Object(fields) = self.shape else {
            return Err(Error::custom("not an object"));
        };
        let mut seen = Vec::new();
        while let Some(key) = entries.next_key::<String>()? {
            match fields.iter().find(|(name, _)| *name == key) {
                None => _ = entries.next_value::<IgnoredAny>()?,
                Some((name, _)) if seen.contains(name) => return Err(Error::duplicate_field(name)),
                Some(&(name, shape)) => {
                    seen.push(name);
                    let learner = self.learner;
                    entries.next_value_seed(Walker { shape, learner, visit: self.visit })?;
                }
            }
        }
        let is_needed = |shape: &JsonShape| !matches!(shape, JsonShape::One(ExportSection::Sender));
        let missing = fields.iter().find(|(name, shape)| is_needed(shape) && !seen.contains(name));
        missing.map_or(Ok(()), |(name, _)| Err(Error::missing_field(name)))
    }
}
