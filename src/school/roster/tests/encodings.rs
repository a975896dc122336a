//! A list is read with its own letters, or its readings are offered.

use encoding_rs::*;

use super::{Choices, Question, into_one_class, read, read_with, told};

const WESTERN: [&str; 9] = [
    "Inés Ibáñez|Jürgen Weiß",
    "Hélène Côté|François Noël",
    "Søren Bæk|Åsa Öberg",
    "João Simões|Inês Araújo",
    "Niccolò Forlì",
    "Seán O’Néill|Órla Ní Bhriain",
    "Martín García",
    "ÉMILE ROUX",
    "Zoë Ash",
];
const RUSSIAN: [&str; 4] =
    ["Юля Ёлкина|Пётр Щукин", "Ян Ким", "СОКОЛОВА АННА|МИШИН ОЛЕГ", "Андрей Ильин|Майя Рыжих"];
const CENTRAL: [&str; 5] = [
    "Łucja Wójcik|Michał Dąb",
    "Ola Kamińska",
    "Jiří Dvořák|Eliška Černá",
    "Gergő Szűcs",
    "Ana Petrović",
];

fn lists() -> Vec<(&'static Encoding, &'static str)> {
    let each = |pages: &[&'static Encoding], lists: &[&'static str]| -> Vec<_> {
        pages.iter().flat_map(|page| lists.iter().map(|list| (*page, *list))).collect()
    };
    [
        each(&[WINDOWS_1252, MACINTOSH], &WESTERN),
        each(&[WINDOWS_1251, KOI8_R, IBM866, X_MAC_CYRILLIC, ISO_8859_5], &RUSSIAN),
        each(&[WINDOWS_1250, ISO_8859_2], &CENTRAL),
        each(&[WINDOWS_1251, KOI8_U], &["Їжак Євген|Олексій Білик"]),
        each(&[WINDOWS_1254], &["Ayşe Yılmaz|İpek Erdoğan", "Ali Aydın"]),
        each(&[WINDOWS_1257], &["Jānis Bērziņš|Līga Kalniņa", "Eglė Žukaitė|Šarūnas Kazys"]),
        each(&[WINDOWS_1253], &["Γιώργος Νίκας|Ελένη Παππά"]),
        each(&[WINDOWS_1255], &["נועה כהן|דוד לוי"]),
        each(&[WINDOWS_1256], &["ليلى حسن|عمر خالد"]),
        each(&[GBK], &["张伟|王芳"]),
        each(&[SHIFT_JIS], &["山田花子|佐藤太郎"]),
        each(&[EUC_KR], &["김민준|이서연"]),
    ]
    .concat()
}

#[test]
fn no_code_page_is_garbled_in_silence() {
    let mut wrong = Vec::new();
    for (page, names) in lists() {
        let bytes = page.encode(&names.replace('|', "\r\n")).0.into_owned();
        let reading = read_with(&bytes, &into_one_class());
        let is_asked =
            reading.roster.as_ref().is_err_and(|it| it.question == Some(Question::Encoding));
        let is_offered = reading.seen.spellings.iter().any(|one| {
            told(&read_with(&bytes, &Choices { encoding: Some(one.encoding), ..into_one_class() }))
                == names
        });
        let may_ask = ![WINDOWS_1252, WINDOWS_1251].contains(&page);
        if told(&reading) != names && !(may_ask && is_asked && is_offered) {
            wrong.push(format!("{} {names}: {}", page.name(), told(&reading)));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_doubt_shows_its_readings() {
    let said = read(WINDOWS_1254.encode("Ali Aydın").0);
    assert!(said.contains("in doubt") && said.contains("“Aydın” (windows-1254)"), "{said}");
}

#[test]
fn excels_dos_csv_and_text_that_was_saved_twice_keep_their_letters() {
    assert_eq!(read(b"In\x82s Ib\xA0\xA4ez\nJ\x81rgen K\x94hl"), "Inés Ibáñez|Jürgen Köhl");
    assert_eq!(read("InÃ©s Ash\nР®Р»СЏ\nÃgata Ré"), "Inés Ash|Юля|Ãgata Ré");
    assert!(read("Name\nAli Y?lmaz").contains("lost its letters"));
}
