//! Bytes become text here, whatever encoding they were saved in.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::text::{Message, msg, printable};

/// The encodings that are offered when a guess is wrong.
const USUAL: [&str; 13] = [
    "windows-1252",
    "windows-1251",
    "macintosh",
    "windows-1250",
    "windows-1253",
    "windows-1254",
    "windows-1255",
    "windows-1256",
    "windows-1257",
    "koi8-r",
    "ibm866",
    "x-mac-cyrillic",
    "utf-8",
];

/// It is written, and parsed, as its usual label: `windows-1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

pub struct Decoded {
    /// With `\n` line ends.
    pub text: String,
    /// The encoding that was taken, if none was given and the bytes were not Unicode. A guess from
    /// a short file can be wrong, so the user must be told.
    pub guessed: Option<Encoding>,
}

/// A few words of a file, as one encoding reads them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub encoding: Encoding,
    pub sample: String,
}

pub fn decode(bytes: &[u8], given: Option<Encoding>) -> Decoded {
    let mut guessed = None;
    if given.is_none() && !is_unicode(bytes) {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        guessed = Some(Encoding(detector.guess(None, Utf8Detection::Deny)));
    }
    let encoding = given.or(guessed).map_or(encoding_rs::UTF_8, |encoding| encoding.0);
    // A byte-order mark overrides the encoding.
    let (text, ..) = encoding.decode(bytes);
    Decoded { text: text.replace("\r\n", "\n").replace('\r', "\n"), guessed }
}

fn is_unicode(bytes: &[u8]) -> bool {
    encoding_rs::Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok()
}

/// For the user to choose an encoding by its letters. Unicode has none.
pub fn spellings(bytes: &[u8]) -> Vec<Spelling> {
    if is_unicode(bytes) {
        return Vec::new();
    }
    let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let words = words.filter(|word| !word.is_ascii()).take(4).collect::<Vec<_>>().join(&b' ');
    let spelling = |encoding| {
        let sample = printable(&decode(&words, Some(encoding)).text).chars().take(40).collect();
        Spelling { encoding, sample }
    };
    USUAL.iter().flat_map(|label| label.parse()).map(spelling).collect()
}

impl Spelling {
    pub fn message(&self) -> Message {
        let encoding = self.encoding.to_string();
        msg!("roster-spelt", sample = self.sample.as_str(), encoding = encoding)
    }
}

impl FromStr for Encoding {
    type Err = Message;

    fn from_str(label: &str) -> Result<Self, Message> {
        let known = |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let encoding = match label.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "macroman" => Some(encoding_rs::MACINTOSH),
            "maccyrillic" => Some(encoding_rs::X_MAC_CYRILLIC),
            squeezed => known(label).or_else(|| known(squeezed)),
        };
        encoding.map(Self).ok_or_else(|| msg!("roster-unknown-encoding", name = label))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.name().to_lowercase().fmt(f)
    }
}
