//! Exports of several files.

use super::*;

pub const ONE_ROSTER: [(&str, &str); 5] = [
    (
        "out/users.csv",
        "sourcedId,enabledUser,username,givenName,familyName\na,true,aa,Ada,Ash\n\
         b,true,bb,Ben,Bell\nc,true,cd,Cy,Day\ne,true,ea,Eve,Ash\nf,true,ff,Flo,Fry",
    ),
    ("out/roles.csv", "role,userSourcedId\nstudent,a\nstudent,b\nteacher,c\nstudent,f"),
    ("out/classes.csv", "sourcedId,title\nk1,4C\nk2,\"Oak, upper\"\nk3,4C"),
    (
        "out/enrollments.csv",
        "classSourcedId,userSourcedId,role,status,endDate\nk1,a,student,,2026-10-01\n\
         k2,a,student,,\nk3,b,student,,2027-07-01\nk2,b,student,tobedeleted,\nk1,c,teacher,,",
    ),
    ("__MACOSX/out/._users.csv", "\0\0"),
];

#[test]
fn a_whole_export_gives_its_pupils_in_their_present_classes() {
    let loose = ONE_ROSTER.map(|(name, text)| (name, text.as_bytes()));
    let choices = Choices::default();
    for reading in [read_with(zipped(&ONE_ROSTER), &choices), reading(&loose[..4], &choices)] {
        assert_eq!(told(&reading), "Ada Ash #a @Oak, upper|Ben Bell #b @4C (k3)");
        let reasons: Vec<_> = left_out(reading).into_iter().map(|(_, why)| why).collect();
        assert_eq!(reasons, [LeftOut::Staff, LeftOut::NoRole, LeftOut::NoClass]);
    }
}

#[test]
fn without_its_roles_an_export_is_not_guessed_at() {
    assert!(read(ONE_ROSTER[0].1).starts_with("Staff cannot be told from pupils"));
    let of_another = [ONE_ROSTER[0], ("out/roles.csv", "role,userSourcedId\nstudent,z")];
    assert!(read(zipped(&of_another)).starts_with("Staff cannot be told from pupils"));
}

#[test]
fn an_export_with_a_file_of_students_has_sections() {
    let files = [
        ("Teacher.csv", "SIS ID,First Name,Last Name\n9,Cy,Day"),
        ("Student.csv", "SIS ID,School SIS ID,First Name,Last Name\n1,7,Ada,Ash"),
        ("Section.csv", "SIS ID,School SIS ID,Section Name\n5,7,4C"),
        ("StudentEnrollment.csv", "Section SIS ID,SIS ID\n5,1"),
    ];
    assert_eq!(told(&read_with(zipped(&files), &Choices::default())), "Ada Ash #1 @4C");
}

#[test]
fn of_several_lists_in_a_zip_one_is_chosen() {
    let bytes = zipped(&[("4C.csv", "Ada"), ("5D.txt", "Ben")]);
    assert!(read(&bytes).starts_with("There are several lists: 4C.csv and 5D.txt."));
    let choices = Choices { sheet: Some("5d".into()), ..into_one_class() };
    assert_eq!(told(&read_with(bytes, &choices)), "Ben");
}

#[test]
fn an_export_is_joined_by_its_own_key_whichever_id_is_kept() {
    let files = [
        ("Student.csv", "ID,School ID,First Name,Last Name,Username\n1,7,Ada,Ash,aash"),
        ("Section.csv", "ID,School ID,Name\n5,7,4C"),
        ("StudentEnrollment.csv", "Section ID,ID\n5,1"),
    ];
    assert_eq!(told(&read_with(zipped(&files), &Choices::default())), "Ada Ash #aash @4C");
}

#[test]
fn a_section_with_no_name_takes_its_courses() {
    let files = [
        ("students.csv", "School_id,Student_id,First_name,Last_name,Grade\n7,1,Ada,Ash,4"),
        ("sections.csv", "School_id,Section_id,Name,Section_number,Course_name\n7,55,,2,Maths 4"),
        ("enrollments.csv", "School_id,Section_id,Student_id\n7,55,1"),
    ];
    assert_eq!(told(&read_with(zipped(&files), &Choices::default())), "Ada Ash #1 @Maths 4");
}
