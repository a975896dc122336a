//! What cannot be known is asked, and the answer settles it.

use super::*;

fn question(text: &str, choices: &Choices) -> Option<Question> {
    read_with(text, choices).roster.err().and_then(|snag| snag.question)
}

fn row(row: usize) -> Place {
    Place { row, list: 1 }
}

#[test]
fn a_doubtful_column_is_asked_about_and_one_answer_settles_it() {
    use Column::*;
    for (text, at, suspected, answer, pupils) in [
        ("Name,Kutsumanimi\naash,Ada Ash\nbbell,Ben Bell", 1, Name, Name, "Ada Ash|Ben Bell"),
        ("Name,Known to all by\naash1,Ada Ash\nbbell2,Ben Bell", 1, Name, Name, "Ada Ash|Ben Bell"),
        ("Name,Student\nAda Ash,aash1\nBen Bell,bbell2", 0, Name, Name, "Ada Ash|Ben Bell"),
        ("Student,Full name\nAash,Ada Ash\nBbell,Ben Bell", 1, Name, Name, "Ada Ash|Ben Bell"),
        ("Pupil,Name\nyes,Ada Ash\nyes,Ben Bell", 1, Name, Name, "Ada Ash|Ben Bell"),
        ("Name\nada.ash\nben_bell2", 0, Name, Name, "ada.ash|ben_bell2"),
        ("ada@oak.test\nben@oak.test", 0, Name, Name, "ada@oak.test|ben@oak.test"),
        ("First name,Ukoo\nAda,Ash\nBen,Bell", 1, FamilyName, FamilyName, "Ada Ash|Ben Bell"),
        (
            "First name,Tv,Surname\nAda,,Ash\nBen,van,Bel",
            1,
            SurnamePrefix,
            SurnamePrefix,
            "Ada Ash|Ben van Bel",
        ),
        (
            "First name,Middle name,Surname\nAda,de,Vos",
            1,
            SurnamePrefix,
            SurnamePrefix,
            "Ada de Vos",
        ),
        (
            "Legal forename,Preferred forename,Surname\nAdelaide,Heidi,Ash",
            1,
            GivenName,
            GivenName,
            "Heidi Ash",
        ),
        ("First name,Last name,Child's name\nEve,Ash,Ada\nGus,Bell,Ben", 2, Name, Name, "Ada|Ben"),
        (
            "Name,Display name\nEve Ash,Ada Ash\nGus Bell,Ben Bell",
            0,
            Name,
            Ignored,
            "Ada Ash|Ben Bell",
        ),
        ("Name,Weg am\nAda Ash,\nCy Day,04.07.2025\nBen Bell,", 1, Left, Left, "Ada Ash|Ben Bell"),
        ("Name,Bis\nAda Ash,31.07.2030\nCy Day,04.07.2025", 1, Left, Left, "Ada Ash"),
        ("Name,Standing\nAda Ash,Fine\nCy Day,Withdrawn", 1, Status, Status, "Ada Ash"),
        ("Name,Status\nAda Ash,P\nBen Bell,I", 1, Status, Ignored, "Ada Ash|Ben Bell"),
        ("Name,Status\nAda Ash,2\nBen Bell,8", 1, Status, Ignored, "Ada Ash|Ben Bell"),
    ] {
        let mut choices = into_one_class();
        assert_eq!(question(text, &choices), Some(Question::Column(at, suspected)), "{text}");
        choices.columns.insert(at, answer);
        assert_eq!(told(&read_with(text, &choices)), pupils, "{text}");
    }
}

#[test]
fn the_class_is_asked_about_only_if_none_is_given() {
    for (text, at, class) in [
        ("Name,Class,Homeroom\nAda,Maths,Oak", 2, "Oak"),
        ("Name,Class,Lerngruppe\nAda,1042,4c", 2, "4c"),
        ("Name,Class,Class description\nAda,101,Oak", 2, "Oak"),
        ("Name,Year Group\nAda,Year 4", 1, "Year 4"),
        ("Name,Class ID\nAda,1042", 1, "1042"),
        ("Name,Group\nAda,Red", 1, "Red"),
    ] {
        assert_eq!(read(text), if text.contains("Red") { "Ada +Red" } else { "Ada" });
        let mut choices = Choices::default();
        assert_eq!(question(text, &choices), Some(Question::Column(at, Column::Class)), "{text}");
        choices.columns.insert(at, Column::Class);
        assert_eq!(told(&read_with(text, &choices)), format!("Ada @{class}"));
    }
}

#[test]
fn a_clear_list_is_asked_nothing() {
    for (text, pupils) in [
        ("name,longName,foreName,klasse.id,klasse.name\nAshAda,Ash,Ada,17,4c", "Ada Ash @4c"),
        ("Achternaam,Tussenvoegsel,Roepnaam,Klas\nBerg,van den,Ada,4C", "Ada van den Berg @4C"),
        ("Nombre,Apellido 1,Apellido 2,Grupo\nAna,Gil,Paz,4C", "Ana Gil Paz @4C"),
        ("Name;Vorname;Klasse\nvan der Berg;Ada;4C", "Ada van der Berg @4C"),
        ("Nombre,Apellidos,Clase\nAna Luz,Gil Paz,4C", "Ana Luz Gil Paz @4C"),
        ("Name,Full name,Class\naash,Ada Ash,4C", "Ada Ash @4C"),
        ("Name,Class ID,Class name,Grade\nAda,1042,Oak,4", "Ada @Oak"),
        ("Name,First name,Surname,Class\nAda Ash,Ada,Ash,4C", "Ada Ash @4C"),
        ("Name,Gender,Born,Notes,Teacher,Class\nAda,Girl,1/2/18,Left early,Di Eng,4C", "Ada @4C"),
        ("Name,Class,Group\nAda,4C,Red\nBen,4C,", "Ada @4C +Red|Ben @4C"),
        ("Name,Class,Status,Entlassdatum\nAda,4C,2,\nCy,4C,8,4.7.2025", "Ada @4C"),
        ("Name,Class\nRequired: any text,Optional\nAda,4C", "Ada @4C"),
        ("first_name,last_name,class\nFirst name,Last name,Class\nAda,Ash,4C", "Ada Ash @4C"),
    ] {
        assert_eq!(told(&read_with(text, &Choices::default())), pupils, "{text}");
    }
}

#[test]
fn a_list_with_only_ids_is_asked_for_its_names() {
    for text in ["Username\naash\nbbell", "Login,Class\naash,4C\nbbell,4C", "Логин\naash\nbbell"]
    {
        let mut choices = into_one_class();
        assert_eq!(question(text, &choices), Some(Question::AllColumns), "{text}");
        choices.columns.insert(0, Column::Name);
        assert_eq!(told(&read_with(text, &choices)), "aash|bbell", "{text}");
    }
    for names in ["Ine|Ben", "ada|ben", "A.Ash|B.Bell", "ada.a|ben.b", "child1|child_2"] {
        assert_eq!(read(names.replace('|', "\n")), names);
    }
}

#[test]
fn a_doubtful_row_is_asked_about() {
    for text in [
        "Name\nAs it is on the certificate\nAda Ash",
        "Name,Born\nText,YYYY-MM-DD\nAda Ash,2018-04-03",
        "First name,Surname\ne.g. Jo,(as at birth)\nAda,Ash",
        "Name,Role\nCy Day,visitor\nAda Ash,pupil",
        "Name,Leaving date\nCy Day,June 2027\nAda Ash,",
    ] {
        assert_eq!(question(text, &into_one_class()), Some(Question::Row(row(2))), "{text}");
        for (is_ticked, count) in [(true, 2), (false, 1)] {
            let choices = Choices { ticks: [(row(2), is_ticked)].into(), ..into_one_class() };
            assert_eq!(read_with(text, &choices).roster.unwrap().pupils.len(), count, "{text}");
        }
    }
}

#[test]
fn any_row_can_be_unticked_or_ticked() {
    let beside = Place { row: 2, list: 2 };
    let ticks = [(beside, false), (row(3), true)].into();
    let reading =
        read_with("Name,,Name\nAda,,Ben\nMiss Cy,,Di", &Choices { ticks, ..into_one_class() });
    assert_eq!(told(&reading), "Ada|Miss Cy|Di");
    assert_eq!(left_out(reading), [("Ben".to_owned(), LeftOut::Unticked)]);
}

#[test]
fn two_rows_with_one_name_are_two_children() {
    assert_eq!(read("Name\nAda\nBen\nada"), "Ada|Ben|ada");
    assert_eq!(read("Name,Name\nAda,Ada\nBen,Ben"), "Ada|Ben");
}

#[test]
fn a_first_row_is_a_child_or_is_accounted_for() {
    for name in ["Child A", "Child E", "Pupil 1", "Ученик Б"] {
        assert_eq!(read(format!("{name}\nBen")), format!("{name}|Ben"));
    }
    assert_eq!(read_with("\nChild\nBen", &into_one_class()).seen.headings.number, 2);
    let unknown = read_with("Jina,Tarehe\nAda,2018-01-02\nBen,2018-03-04", &into_one_class());
    assert_eq!(left_out(unknown), [("Jina".to_owned(), LeftOut::NotAPupil)]);
}
