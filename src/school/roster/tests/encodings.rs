//! A list that is not Unicode says how it was read, and can be read otherwise.

use encoding_rs::*;

use super::{Choices, english, into_one_class, read, read_with, told};

const WESTERN: &str = "Inés Ibáñez|Jürgen Weiß|Hélène Côté|François Noël|João Simões";
const RUSSIAN: &str = "Юля Ёлкина|Пётр Щукин|Андрей Ильин|Майя Рыжих|Анна Соколова";
const CENTRAL: &str = "Łucja Wójcik|Michał Dąb|Ola Kamińska|Paweł Śliwa|Błażej Król";
const TURKISH: &str = "Ayşe Yılmaz|İpek Erdoğan|Ali Aydın|Çağla Şahin";

fn saved(encoding: &'static Encoding, names: &str) -> Vec<u8> {
    encoding.encode(&names.replace('|', "\r\n")).0.into_owned()
}

#[test]
fn the_usual_code_pages_are_read_and_named() {
    for (encoding, names) in [
        (WINDOWS_1252, WESTERN),
        (WINDOWS_1251, RUSSIAN),
        (KOI8_U, RUSSIAN),
        (IBM866, RUSSIAN),
        (WINDOWS_1250, CENTRAL),
        (WINDOWS_1254, TURKISH),
    ] {
        let reading = read_with(saved(encoding, names), &into_one_class());
        assert_eq!(told(&reading), names);
        let note = english(&reading.seen.notes[0]);
        assert!(note.contains(&encoding.name().to_lowercase()), "{note}");
        assert!(note.contains("--encoding"), "{note}");
    }
    assert!(read_with(RUSSIAN, &into_one_class()).seen.notes.is_empty());
}

#[test]
fn another_encoding_can_be_chosen_by_its_letters() {
    for (encoding, names) in [(MACINTOSH, WESTERN), (X_MAC_CYRILLIC, RUSSIAN)] {
        let bytes = saved(encoding, names);
        let spellings = read_with(&bytes, &into_one_class()).seen.spellings;
        let right = spellings.iter().find(|one| names.replace('|', " ").starts_with(&one.sample));
        let choices = Choices { encoding: Some(right.unwrap().encoding), ..into_one_class() };
        let reading = read_with(&bytes, &choices);
        assert_eq!(told(&reading), names);
        assert!(reading.seen.notes.is_empty());
    }
}

#[test]
fn utf_16_without_its_mark_is_refused_until_it_is_named() {
    let bytes: Vec<u8> = "Zoë Ash".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert!(read(&bytes).contains("CSV UTF-8"));
    let choices = Choices { encoding: "utf-16be".parse().ok(), ..into_one_class() };
    assert_eq!(told(&read_with(&bytes, &choices)), "Zoë Ash");
}

#[test]
fn lost_letters_are_not_stored() {
    assert!(read("Name\nAli Y?lmaz").contains("lost its letters"));
}
