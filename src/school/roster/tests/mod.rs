mod encodings;
mod exports;
mod kinds;
mod questions;

use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::pupils::LeftOut;
use super::*;
use crate::limits;
use crate::school::Name;
use crate::testing::{any_damage_to, english, seeded};

fn reading(files: &[(&str, &[u8])], choices: &Choices) -> Reading {
    super::read(files, choices, "2027-03-15".parse().unwrap())
}

fn into_one_class() -> Choices {
    Choices { class: Name::new("X").ok(), ..Choices::default() }
}

/// The names with their ids and any classes of the list's own, or the refusal.
fn told(reading: &Reading) -> String {
    let pupil = |pupil: &Pupil| {
        let id = pupil.school_id.iter().map(|id| format!(" #{id}"));
        let classes = pupil.classes.iter().filter(|class| class.as_str() != "X");
        let groups = pupil.groups.iter().map(|group| format!(" +{group}"));
        let classes = classes.map(|class| format!(" @{class}"));
        let details: String = id.chain(classes).chain(groups).collect();
        format!("{}{details}", pupil.name)
    };
    match &reading.roster {
        Ok(roster) if roster.pupils.is_empty() => "Nobody".to_owned(),
        Ok(roster) => roster.pupils.iter().map(pupil).collect::<Vec<_>>().join("|"),
        Err(snag) => english(&snag.why),
    }
}

fn read_with(bytes: impl AsRef<[u8]>, choices: &Choices) -> Reading {
    reading(&[("list", bytes.as_ref())], choices)
}

fn read(bytes: impl AsRef<[u8]>) -> String {
    told(&read_with(bytes, &into_one_class()))
}

fn left_out(reading: Reading) -> Vec<(String, LeftOut)> {
    reading.roster.unwrap().left_out.into_iter().map(|one| (one.who, one.why)).collect()
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each cell is its reference and its text. A number is a date, counted from 1904.
fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
    let cell = |(at, text): &(&str, &str)| match text.parse::<u32>() {
        Ok(days) => format!("<row><c r='{at}' s='0'><v>{days}</v></c></row>"),
        Err(_) => format!("<row><c r='{at}' t='inlineStr'><is><t>{text}</t></is></c></row>"),
    };
    let sheet = format!(
        "<worksheet><sheetData>{}</sheetData></worksheet>",
        String::from_iter(cells.iter().map(cell))
    );
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id='r1' Type='{kind}' Target='{target}'/></Relationships>"
        )
    };
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            "<workbook><workbookPr date1904='1'/>\
             <sheets><sheet name='A' sheetId='1' r:id='r1'/></sheets></workbook>",
        ),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/styles.xml", "<styleSheet><cellXfs><xf numFmtId='14'/></cellXfs></styleSheet>"),
        ("xl/worksheets/sheet1.xml", &sheet),
    ])
}

/// Each row is one cell, and how often it is repeated across and down.
fn ods(rows: &[(&str, u32)]) -> Vec<u8> {
    let row = |(text, times): &(&str, u32)| {
        let kind = if text.is_empty() { "" } else { "office:value-type='string'" };
        format!(
            "<table:table-row table:number-rows-repeated='{times}'><table:table-cell \
             {kind} table:number-columns-repeated='{times}'>\
             <text:p>{text}</text:p></table:table-cell></table:table-row>"
        )
    };
    let rows: String = rows.iter().map(row).collect();
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &format!("<d><table:table table:name='A'>{rows}</table:table></d>")),
    ])
}

#[test]
fn one_class_is_read_however_it_was_saved() {
    for text in [
        "Name\nAda Ash\nZoë O'Neil\n",
        "Surname;First name\r\nAsh;Ada\r\n;\r\nO'Neil;Zoë",
        "sep=|\nGiven name|Surname\nAda|Ash\nZoë|O'Neil",
        "Class 3B, autumn\t\t\n\nNo.\tPupil\tBorn\n1\tAda Ash\t2018-01-02\n2\tZoë O'Neil\t2018-03-04\n",
        "Ada Ash\rZoë O'Neil\r",
        "Class list\n1. Ada Ash\n2) Zoë O'Neil\nTotal: 2",
        "1,Ada,Ash\n2,Zoë,O'Neil",
        "Ada Ash,student\nCy Day,teacher\nZoë O'Neil,student",
        "Name,Role\nMrs Day,Teacher\n\"Ada Ash\",student\nZoë O'Neil,student",
    ] {
        let with_mark = format!("\u{FEFF}{text}");
        for bytes in [
            text.as_bytes().to_vec(),
            with_mark.as_bytes().to_vec(),
            with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            with_mark.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        ] {
            assert_eq!(read(bytes), "Ada Ash|Zoë O'Neil", "{text}");
        }
    }
    assert_eq!(read(xlsx(&[("B2", "Name"), ("B3", "Ada Ash"), ("B9", "Ben")])), "Ada Ash|Ben");
    assert_eq!(read(ods(&[("Name", 1), ("Ada Ash", 1), ("Ben", 1)])), "Ada Ash|Ben");
}

#[test]
fn a_short_russian_list_keeps_its_letters() {
    for text in ["Фамилия;Имя\nЁлкина;Юля", "ФИО\nЮля Ёлкина", "Юля Ёлкина"]
    {
        assert_eq!(read(encoding_rs::WINDOWS_1251.encode(text).0), "Юля Ёлкина");
    }
}

#[test]
fn school_systems_give_only_their_active_pupils_with_ids() {
    for text in [
        "sourcedId,enabledUser,role,givenName,familyName,password\n\
         p-41,true,student,Ada,Ash,x\np-42,false,student,Ben,Bell,x\nt-1,true,teacher,Cy,Day,x",
        "username,firstname,lastname,idnumber,email\nada,Ada,Ash,p-41,ada@example.org",
        "School_id,Student_id,Last_name,First_name,DOB\n7,p-41,Ash,Ada,01/02/2018",
        "Nom (USERNAME),Nom complet (FULL_NAME),Type (USER_TYPE)\n\
         p-41,Ada Ash,LEARNER\nc,Cy Day,CLASS_COACH",
        "用户名（USERNAME）,全名（FULL_NAME）\np-41,Ada Ash",
    ] {
        assert_eq!(read(text), "Ada Ash #p-41", "{text}");
    }
}

#[test]
fn a_doubt_names_its_row_and_its_cause() {
    for (text, refusal) in [
        ("Name,ID\nAda,1\nBen,1", "Row 3: Ben has the same id"),
        ("Name,ID\nAda,1\n,2001x", "Row 3: there is no name"),
        ("Name,Role\nAda,visitor", "Row 2: it is not clear from “visitor”"),
        ("Name,ID\n\"Ada,1\nBen,2\n", "Row 2: a quotation mark"),
        ("Name\n???? ???", "Row 2: the name has lost its letters"),
        ("Ada\n???? ???", "Row 2: the name has lost its letters"),
        ("", "No pupils"),
    ] {
        assert!(read(text).starts_with(refusal), "{text}: {}", read(text));
    }
}

#[test]
fn a_small_file_cannot_unpack_past_the_limits() {
    let too_long: String = (0..=limits::ROSTER_ROWS).map(|n| format!("Pupil n{n}\n")).collect();
    let padding = " ".repeat(limits::WORKBOOK_BYTES as usize + 1);
    for bytes in [
        too_long.into_bytes(),
        zipped(&[("content.xml", &padding)]),
        ods(&[("Ada", 1_000_000)]),
        ods(&[("<text:s text:c='30000'/>", 200)]),
        ods(&[("Name", 1), ("", 1_000_000), ("Ada", 90)]),
        xlsx(&[("A1", "Name"), ("XFD1048576", "Ada")]),
    ] {
        assert!(read(&bytes).contains("The limit is"), "{}", read(&bytes));
    }
}

#[test]
fn empty_cells_of_an_ods_cost_nothing_however_often_they_repeat() {
    let rows = [("Name", 1), ("Ada &amp; Co", 1), ("", 500_000), ("Ben", 1), ("", 500_000)];
    assert_eq!(read(ods(&rows)), "Ada & Co|Ben");
}

#[test]
fn a_workbook_that_counts_from_1904_keeps_a_child_who_has_yet_to_leave() {
    // 20 July 2027 and 20 July 2026.
    let days =
        [("B1", "Leaving date"), ("A2", "Ada"), ("B2", "45126"), ("A3", "Cy"), ("B3", "44761")];
    assert_eq!(read(xlsx(&[&[("A1", "Name")], &days[..]].concat())), "Ada");
}

#[test]
fn an_ods_cannot_hide_its_repeats_inside_a_cell_or_a_second_table() {
    let hidden = "<table:table-cell/></text:p></table:table-cell><table:table-cell><text:p>";
    assert!(read(ods(&[(hidden, 1)])).starts_with("This is not a class list"));
    let nested = "<table:table><table:table-row table:number-rows-repeated='1000000'/><table:table>\
        <table:table-row><table:table-cell office:value='1' table:number-columns-repeated='90'/>\
        </table:table-row></table:table></table:table>";
    assert!(read(zipped(&[("content.xml", nested)])).contains("The limit is"));
}

fn sound_roster() -> impl Strategy<Value = Vec<u8>> {
    prop::sample::select(vec![
        "sep=;\nList\nName;ID;Role\n\"Ash, Ada\";1;student\nЮля;2;student\n".into(),
        "1. Ada Ash\n2. Ben Bell\n".into(),
        xlsx(&[("A1", "Name"), ("A2", "Ada")]),
        ods(&[("Name", 1), ("Ada", 1)]),
        b"Name,,Name,Left\nZo\xEB Ash,,\xDE\xEB\xFF,3 May 2026\n".into(),
        zipped(&exports::ONE_ROSTER),
    ])
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_file_gives_printable_names_or_a_refusal(bytes in any_damage_to(sound_roster())) {
        let said = read(bytes);
        prop_assert!(!said.is_empty() && !said.contains(char::is_control), "{:?}", said);
    }
}
