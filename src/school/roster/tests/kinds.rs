//! Headings, and the rows and columns that are not children.

use super::*;

const BOTH: &str = "Ada Ash|Ben Bell";

#[test]
fn a_heading_is_known_by_its_words() {
    for headings in [
        "Pupil Forename,Pupil Surname",
        "Child’s First Name,Child’s Last Name",
        "studentFirstName,studentLastName",
        "STUDENT_FIRST,STUDENT_LAST",
        "First Name [Required],Last Name [Required]",
        "What is your child's first name?,What is your child's surname?",
        "Preferred name,Legal Surname",
        "Name,Surname",
        "Имя ребёнка,Фамилия ребёнка",
        "Vorname,Name",
        "Prénom de l'élève,NOM",
        "Nombre,Apellidos",
        "Imię,Nazwisko ucznia",
        "ADI,SOYADI",
        "Ім’я,Прізвище",
    ] {
        assert_eq!(read(format!("{headings}\nAda,Ash\nBen,Bell")), BOTH, "{headings}");
        let (given, family) = headings.split_once(',').unwrap();
        let turned = format!("Born;{family};Last login;{given}\n2018;Ash;May;Ada\n2019;Bell;;Ben");
        assert_eq!(read(turned), BOTH, "{headings}");
    }
}

#[test]
fn children_who_go_by_numbers_are_children() {
    for [one, two] in [
        ["Pupil 1", "Pupil 2"],
        ["Child01", "Child02"],
        ["Ученик 1", "Ученик 2"],
        ["Name1 Surname1", "Name2 Surname2"],
    ] {
        for list in [format!("{one}\n{two}"), format!("Name\n{one}\n{two}\nPupils: 2")] {
            assert_eq!(read(&list), format!("{one}|{two}"), "{list}");
        }
    }
}

#[test]
fn only_the_children_are_taken() {
    for text in [
        "Parent first name,Parent last name,Child first name,Child last name\n\
         Eve,Ash,Ada,Ash\nGus,Bell,Ben,Bell",
        "First name,Last name,Name of your child\nEve,Ash,Ada Ash\nGus,Bell,Ben Bell",
        "Your name,Child\nEve Ash,Ada Ash\nGus Bell,Ben Bell",
        "ФИО родителя;ФИО ребёнка\nEve Ash;Ada Ash\nGus Bell;Ben Bell",
        "№ п/п;Фамилия, имя учащегося;Дата рождения\n1;Ada Ash;01.02.2018\n2;Ben Bell;03.04.2018",
        "Last Name,First Name,Sums\nDate,,1 May\nPoints,,20\nAsh,Ada,3\nBell,Ben,4\nClass average,,3.5",
        "Name\nBoys:\nAda Ash\n#REF!\nGirls (1)\nBen Bell\nTable 2\nTotal pupils: 2",
        "Девочки\nAda Ash\nМальчики\nBen Bell\n#Н/Д\nВсего 2",
        "firstname,lastname,type1,suspended\nAda,Ash,1,0\nCy,Day,3,0\nDi,Eng,1,1\nBen,Bell,,",
        "firstname,lastname,type1\nAda,Ash,1.0\nCy,Day,2.0\nBen,Bell,1",
        "```csv\nAda,Ash\nBen,Bell\n```",
        "Name,Account status\nAda Ash,Active\nCy Day,Archived\nDi Eng,Left school\nBen Bell,",
        "Name,Meals status,Kind\nAda Ash,No,Pupil\nCy Day,No,Lecturer\nBen Bell,No,Pupil",
        "Mr Day\nAda Ash\nCy Day (TA)\nDi Eng (left)\nBen Bell",
        "Name,,Name\nAda Ash,,Ben Bell",
        "No,First name,Surname,,No,First name,Surname\n1,Ada,Ash,,2,Ben,Bell",
        "Name\nGirls\nAda Ash\nBoys\nBen Bell",
        "\u{1B}[32mAda\u{1B}[0m Ash\nBen Bell",
        "Girls,Boys\nAda Ash,Ben Bell",
        "Ada Ash,,Ben Bell",
        "Ada Ash,Female\nBen Bell,Male",
        "Ada,Ash,girl\nBen,Bell,boy",
        "Parent,,Pupil,\nFirst name,Surname,First name,Surname\nEve,Ash,Ada,Ash\nGus,Bell,Ben,Bell",
        "Ученик;;Родитель;\nФамилия;Имя;Фамилия;Имя\nAsh;Ada;Ash;Eve\nBell;Ben;Bell;Gus",
        "Pupils of 4C,Teacher: Di Eng\nFirst name,Surname\nAda,Ash\nBen,Bell",
        "Name,,Born\nFirst,Last,\nAda,Ash,2018\nBen,Bell,2019",
        "Name,Enroll_Status\nAda Ash,0\nCy Day,2\nBen Bell,Active",
        "Name,Status\nAda Ash,A\nCy Day,I\nDi Eng,W\nBen Bell,A",
        "Name,Start date,End date\nAda Ash,1/9/2026,\nCy Day,1/9/2026,18/12/2026\nBen Bell,1/9/2026,20/7/2027",
        "Name,Org Unit Path\nAda Ash,/Students/Tutor 2\nCy Day,/Staff\nDi Eng,/Leavers\nBen Bell,/",
        "Name,Job title\nAda Ash,\nCy Day,Class teacher\nDi Eng_PreviewUser,\nBen Bell,",
        "Surname   Forename\n-------   --------\nAsh       Ada\nBell      Ben",
        "Full  name\nAda  Ash\nBen  Bell",
        "Ada Ash*\nBen Bell\n* = goes home early\nUpdated 1 September 2026",
        "Jina,Tarehe\nAda Ash,2018-01-02\nBen Bell,2018-03-04",
    ] {
        assert_eq!(read(text), BOTH, "{text}");
    }
}

#[test]
fn no_birth_date_or_address_is_kept_in_a_name() {
    for line in [
        "{} 01/02/2018",
        "{} (3 April 2018)",
        "{} - born 2018-02-01",
        "{} (DOB: 1st Feb 2018)",
        "1. {} 03.04.2018 г.р.",
        "01.02.2018 {}",
        "{}(01/02/2018)",
        "{} DOB:01/02/2018",
        "{} <someone@school.example>",
        "{} (someone@school.example)",
    ] {
        let list = ["Ada Ash", "Ben Bell"].map(|name| line.replace("{}", name)).join("\n");
        for text in [format!("Name\n{list}"), list] {
            assert_eq!(read(&text), BOTH, "{text}");
        }
    }
    assert_eq!(read("Name\nAda Born 1/2/18\nMay 2\nBen (4C)"), "Ada Born|May 2|Ben (4C)");
}

#[test]
fn a_class_may_be_typed_on_one_line() {
    assert_eq!(read("Ada Ash, Ben Bell, Cy Day"), "Ada Ash|Ben Bell|Cy Day");
    assert_eq!(read("Ada; Ben; Cy; Di"), "Ada|Ben|Cy|Di");
    // The second may be a parent.
    let unclear = read_with("Ada Ash;Eve Ash", &into_one_class()).roster.unwrap_err();
    assert_eq!(unclear.question, Some(Question::AllColumns));
}

#[test]
fn a_surname_is_no_role_and_no_heading() {
    let mut names = ["Ada Child", "Ben Head", "Cy Parent", "Di Last", "Ta Page", "Flo Nurse"];
    for _ in 0..names.len() {
        names.rotate_left(1);
        let lines = names.join("\n");
        for text in [lines.replace(' ', ","), format!("Name\n{lines}"), lines] {
            assert_eq!(read(&text), names.join("|"), "{text}");
        }
    }
}

#[test]
fn a_child_has_left_only_once_the_day_has_passed() {
    let pupils = |day| read(format!("Name;Leaving date\nAda;\nBen;{day}"));
    for day in ["31/12/2026", "2027-03-14", "14 Mar 27", "5 февраля 2027", "46300", "yes", "1"]
    {
        assert_eq!(pupils(day), "Ada", "{day}");
    }
    for day in ["2027-03-15", "01/07/2027", "July 20, 2027", "47000", "-", "N/A", "0000-00-00"] {
        assert_eq!(pupils(day), "Ada|Ben", "{day}");
    }
}

#[test]
fn a_list_brings_its_classes_and_ids() {
    for (text, pupils) in [
        ("Adm No,Forename,Year Group,Registration Form\n007,Ada,Year 4,4C", "Ada #007 @4C"),
        ("Name,Class teacher,Homeroom\nAda,Mr Eng,\"Eng, Di\"", "Ada @Eng, Di"),
        (
            "Name,Class\nAda,\"4C, 5D\"\nBen,\"Oak, Elm\"\nCy,Oak",
            "Ada @4C @5D|Ben @Oak @Elm|Cy @Oak",
        ),
        ("Class 4C\nAda\n\nClass 5D\nBen", "Ada @4C|Ben @5D"),
        ("4C,,5D\nAda Ash,,Ben Bell\nCy Day", "Ada Ash @4C|Cy Day @4C|Ben Bell @5D"),
        ("4C,5D\nAda,Ben\nCy,Di", "Ada @4C|Cy @4C|Ben @5D|Di @5D"),
        (
            "Name       Born     Class\nAda Ash    1/2/18   4C\nBen Bell   3/4/18   5D",
            "Ada Ash @4C|Ben Bell @5D",
        ),
        ("Ada Ash,4C\nBen Bell,5D", "Ada Ash @4C|Ben Bell @5D"),
        ("School ID,Name,Class\n9,Ada,4C\n9,Ben,4C", "Ada @4C|Ben @4C"),
    ] {
        assert_eq!(told(&read_with(text, &Choices::default())), pupils, "{text}");
    }
}

#[test]
fn it_is_said_who_is_left_out_and_why() {
    let text = "Student,ID,Section,Role\n,,,\n Points Possible,,,\n\"Ash, Ada\",1,4C,\n\
                \"Ash, Eve\",2,4C,Guardian\n\"Student, Test\",3,4C,\n\"Ash, Ada\",1,5D,";
    let reading = read_with(text, &Choices::default());
    assert_eq!(told(&reading), "Ada Ash #1 @4C @5D");
    let expected = [
        ("Points Possible", LeftOut::NotAPupil),
        ("Eve Ash", LeftOut::Parent),
        ("Test Student", LeftOut::TestPupil),
        ("Ada Ash", LeftOut::Repeat),
    ];
    assert_eq!(left_out(reading), expected.map(|(who, why)| (who.to_owned(), why)));
    assert_eq!(read("Name\nAsh, Ada\nBell, Ben"), "Ash, Ada|Bell, Ben");
}

#[test]
fn the_teacher_names_the_columns_that_cannot_be_told() {
    let text = "Ukoo,Jina,Mzazi\nAsh,Ada,Eve\nBell,Ben,Gus";
    let Reading { seen, roster } = read_with(text, &into_one_class());
    assert_eq!(roster.unwrap_err().question, Some(Question::AllColumns));
    assert_eq!((seen.columns.len(), seen.sample[1].cell(2)), (3, "Eve"));
    let columns = [(0, Column::FamilyName), (1, Column::GivenName)].into();
    let choices = Choices { columns, first_row: Some(2), ..into_one_class() };
    assert_eq!(told(&read_with(text, &choices)), BOTH);
}

#[test]
fn columns_that_cannot_be_lined_up_are_not_guessed_at() {
    assert!(
        read("Name      Born     Class\nBen Bell           5D").contains("lined up with spaces")
    );
    let text = "Class 4C,,Class 5D\nAda,Ash,Ben,Bell\nCy,Day,Di,Eng";
    let mut choices = Choices::default();
    assert_eq!(read_with(text, &choices).roster.unwrap_err().question, Some(Question::AllColumns));
    choices.columns = (0..4).zip([Column::GivenName, Column::FamilyName].repeat(2)).collect();
    assert_eq!(told(&read_with(text, &choices)), "Ada Ash @4C|Cy Day @4C|Ben Bell @5D|Di Eng @5D");
}
