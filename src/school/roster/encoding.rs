//! Which encoding a list was saved in. A few names are too little for statistics, so each likely
//! encoding is tried, and the one whose words are spelt most like names is taken.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs as web;

use super::spelling::{self, CLEAR_LEAD};
use crate::files;
use crate::text::{Message, msg, printable};

/// The upper halves of the code pages of Excel's "CSV (MS-DOS)", which encoding_rs lacks.
const DOS_WESTERN: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{AD}±‗¾¶§÷¸°¨·¹³²■\u{A0}";
const DOS_CENTRAL: &str = "ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐\
    └┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\u{AD}˝˛ˇ˘§÷¸°¨˙űŘř■\u{A0}";

/// Bytes of lines beyond ASCII that are weighed.
const EVIDENCE: usize = 16 * 1024;
/// Bytes beyond ASCII from which the detector's statistics can be trusted.
const ENOUGH_TO_GUESS: usize = 100;
const MOST_READINGS: usize = 6;

/// It is written, and parsed, as its usual label: `windows-1251`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(Page);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Web(&'static web::Encoding),
    DosWestern,
    DosCentral,
}

/// A few words of the file, as one encoding reads them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelt {
    pub encoding: Encoding,
    pub sample: String,
}

/// The readings of a file that is not Unicode, likeliest first.
pub(super) struct Guess {
    pub readings: Vec<Spelt>,
    pub is_sure: bool,
}

impl Encoding {
    pub(super) fn decode(self, bytes: &[u8]) -> String {
        let upper: Vec<char> = match self.0 {
            Page::Web(encoding) => return files::decode_as(bytes, encoding),
            Page::DosWestern => DOS_WESTERN.chars().collect(),
            Page::DosCentral => DOS_CENTRAL.chars().collect(),
        };
        let letter = |byte: &u8| match byte.checked_sub(0x80) {
            Some(at) => upper[usize::from(at)],
            None => char::from(*byte),
        };
        files::decode_as(bytes.iter().map(letter).collect::<String>().as_bytes(), web::UTF_8)
    }

    /// What Excel saves in English and in Russian.
    pub(super) fn is_usual(self) -> bool {
        [web::WINDOWS_1252, web::WINDOWS_1251].map(Page::Web).contains(&self.0)
    }

    /// The form of Unicode that these bytes are in, if any.
    pub(super) fn unicode_of(bytes: &[u8]) -> Option<Self> {
        files::unicode_form(bytes).map(|form| Self(Page::Web(form)))
    }
}

impl FromStr for Encoding {
    type Err = Message;

    fn from_str(label: &str) -> Result<Self, Message> {
        let known = |label: &str| web::Encoding::for_label_no_replacement(label.as_bytes());
        let page = match label.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "cp850" | "ibm850" | "cp437" | "ibm437" => Some(Page::DosWestern),
            "cp852" | "ibm852" => Some(Page::DosCentral),
            "macroman" => Some(Page::Web(web::MACINTOSH)),
            "maccyrillic" => Some(Page::Web(web::X_MAC_CYRILLIC)),
            squeezed => known(label).or_else(|| known(squeezed)).map(Page::Web),
        };
        page.map(Self).ok_or_else(|| msg!("roster-unknown-encoding", name = label))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Page::Web(encoding) => encoding.name().to_lowercase().fmt(f),
            Page::DosWestern => "cp850".fmt(f),
            Page::DosCentral => "cp852".fmt(f),
        }
    }
}

impl Spelt {
    pub fn message(&self) -> Message {
        let encoding = self.encoding.to_string();
        msg!("roster-spelt", sample = self.sample.as_str(), encoding = encoding)
    }
}

impl Guess {
    pub fn of(bytes: &[u8]) -> Self {
        let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
        let evidence: Vec<u8> =
            lines.filter(|line| !line.is_ascii()).flatten().copied().take(EVIDENCE).collect();
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&evidence, false);
        let detected = Encoding(Page::Web(detector.guess(None, Utf8Detection::Deny)));
        let is_long = evidence.iter().filter(|byte| !byte.is_ascii()).count() >= ENOUGH_TO_GUESS;

        let mut all: Vec<(usize, Encoding, String)> = Vec::new();
        for encoding in candidates().chain([detected]) {
            let text = encoding.decode(&evidence);
            if all.iter().all(|(.., other)| *other != text) {
                // Spelling says little of a script without capitals, so the detector speaks for it.
                let unproven = match (spelling::is_caseless(&text), encoding == detected) {
                    (true, true) => usize::from(!is_long),
                    (true, false) => CLEAR_LEAD,
                    (false, _) => 0,
                };
                all.push((spelling::oddness(&text) + unproven, encoding, text));
            }
        }
        all.sort_by_key(|(oddness, ..)| *oddness);
        let (least, best, text) = &all[0];
        let leads = all.get(1).is_none_or(|(next, ..)| *next >= least + CLEAR_LEAD + least / 2);
        let is_confirmed = *text == detected.decode(&evidence) && (is_long || best.is_usual());
        let reads_well = *least <= spelling::words_beyond_ascii(text).count();
        let is_sure = (*least == 0 && best.is_usual()) || (reads_well && (leads || is_confirmed));
        let spelt = |(_, encoding, text): &(usize, Encoding, String)| Spelt {
            encoding: *encoding,
            sample: sample(text, &all[0].2, all.get(1).map_or("", |(.., next)| next)),
        };
        Self { readings: all.iter().take(MOST_READINGS).map(spelt).collect(), is_sure }
    }
}

/// The commonest come first, and win a tie.
fn candidates() -> impl Iterator<Item = Encoding> {
    let with_capitals = [
        web::WINDOWS_1252,
        web::WINDOWS_1251,
        web::WINDOWS_1250,
        web::WINDOWS_1254,
        web::MACINTOSH,
        web::WINDOWS_1257,
        web::WINDOWS_1253,
        web::KOI8_R,
        web::KOI8_U,
        web::IBM866,
        web::X_MAC_CYRILLIC,
        web::ISO_8859_2,
        web::ISO_8859_5,
        web::ISO_8859_7,
        web::ISO_8859_15,
        web::UTF_8,
    ];
    let without = [
        web::WINDOWS_1255,
        web::WINDOWS_1256,
        web::GBK,
        web::SHIFT_JIS,
        web::EUC_KR,
        web::BIG5,
        web::WINDOWS_874,
    ];
    let pages = with_capitals.into_iter().chain(without).map(Page::Web);
    pages.chain([Page::DosWestern, Page::DosCentral]).map(Encoding)
}

/// A few words, first from the lines on which the two likeliest readings differ.
fn sample(text: &str, best: &str, next: &str) -> String {
    let mut agreed = best.lines().zip(next.lines()).map(|(one, other)| one == other);
    let mut lines: Vec<_> = text.lines().map(|line| (agreed.next(), line)).collect();
    lines.sort_by_key(|(agreed, _)| *agreed);
    let words = lines.iter().flat_map(|(_, line)| spelling::words_beyond_ascii(line));
    printable(&words.take(4).collect::<Vec<_>>().join(" ")).chars().take(50).collect()
}

/// "JosÃ©" is UTF-8 that was once opened as a code page and saved again.
pub(super) fn ungarbled(text: &str) -> Option<String> {
    let undo = |page: &'static web::Encoding| {
        let (bytes, _, is_lossy) = page.encode(text);
        let meant = String::from_utf8(bytes.into_owned()).ok().filter(|_| !is_lossy)?;
        (spelling::oddness(&meant) < spelling::oddness(text)).then_some(meant)
    };
    let pages = [web::WINDOWS_1252, web::WINDOWS_1251, web::MACINTOSH];
    pages.into_iter().filter(|_| !text.is_ascii()).find_map(undo)
}
