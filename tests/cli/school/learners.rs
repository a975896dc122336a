use serde_json::json;

use crate::support::{RIGHT, Sandbox, assert_fields, assert_has};

const ROSTER: &str = "Student ID,First name,Surname,Password,Born,Role\n\
    2001,Ada,Ash,hunter2,2018-05-06,student\n2002,Ben,Bell,hunter2,2018-07-08,student\n\
    9001,Cy,Day,hunter2,1980-01-02,teacher\n";

#[test]
fn a_roster_is_shown_and_imported_once_without_its_secrets() {
    let sandbox = Sandbox::new();
    sandbox.write("3B.csv", ROSTER);
    let shown = sandbox.ok("class import 3B.csv --class 3B --dry-run");
    assert_has(&shown, &["Row 2: Ada Ash (2001) in 3B, new", "Row 4: Cy Day, left out (staff)"]);
    assert!(sandbox.snapshot().is_empty());

    sandbox.ok("class import 3B.csv --class 3B");
    let imported = sandbox.snapshot();
    assert!(imported.values().all(|file| !file.contains("hunter2") && !file.contains("2018-0")));
    assert_has(&sandbox.ok("class import 3B.csv --class 3B"), &["Nothing was changed"]);
    assert_eq!(sandbox.snapshot(), imported);

    sandbox.write("3B.csv", "Dee Fox\nada ash\n");
    sandbox.ok("class import 3B.csv --class 3b");
    assert_eq!(sandbox.names(), ["Ada Ash", "Ben Bell", "Dee Fox"]);
    assert_fields(&sandbox.json("class list")[0], json!({"name": "3B", "learners": 3}));
}

#[test]
fn a_doubtful_row_stops_the_whole_import() {
    let sandbox = Sandbox::new();
    sandbox.write("3B.csv", format!("{ROSTER}2003,,,x,,student\n"));
    assert_has(&sandbox.refused("class import 3B.csv --class 3B"), &["Row 5", "no name"]);
    assert!(sandbox.snapshot().is_empty());
}

#[test]
fn in_a_pipe_a_doubt_names_its_place_and_the_flag_that_settles_it() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "3B.csv",
        "First name,Tv,Surname,Seat\nAs,it is on,the certificate,\nAda,de,Vos,1\nBen,van,Bel,2",
    );
    let import = "class import 3B.csv --class 3B";
    assert_has(&sandbox.refused(import), &["column 2 “Tv”", "--columns 2=surname-prefix"]);
    let import = format!("{import} --columns 2=surname-prefix");
    assert_has(&sandbox.refused(&import), &["Row 2", "--skip-rows 2", "--keep-rows 2"]);
    assert!(sandbox.snapshot().is_empty());
    let shown = sandbox.ok(&format!("{import} --skip-rows 2,4"));
    assert_has(&shown, &["Row 1 has the headings", "Not read: column 4 “Seat”"]);
    assert_eq!(sandbox.names(), ["Ada de Vos"]);
    assert_has(
        &sandbox.refused(&format!("{import} --skip-rows 2,3,4")),
        &["every row was left out"],
    );
}

#[test]
fn a_list_makes_its_groups_and_its_namesakes_once() {
    let sandbox = Sandbox::new();
    let import = "class import 3B.csv --class 3B";
    sandbox.write("3B.csv", "Name\nAda\nAda\nBen");
    sandbox.ok(import);
    sandbox.write("3B.csv", "Name,Group\nAda,Red\nAda,Blue\nBen,Red");
    assert_has(&sandbox.ok(import), &["0 new, 3 changed"]);
    assert_has(&sandbox.ok(import), &["Nothing was changed"]);
    assert_eq!(sandbox.names(), ["Ada", "Ada", "Ben"]);
    assert_eq!(sandbox.json("class list").as_array().unwrap().len(), 1);
    let groups = sandbox.json("group list 3B");
    let size = |at: usize| groups[at]["learners"].as_array().unwrap().len();
    assert_eq!([size(0), size(1)], [1, 2]);
}

#[test]
fn a_lesson_that_is_not_unicode_says_how_it_was_read() {
    let sandbox = Sandbox::new();
    sandbox
        .write("mac.toml", b"title = \"Caf\x8E\"\n[[puzzle]]\nkind = \"sum\"\nquestion = \"2+2\"");
    for command in ["check", "show", "add"] {
        let ran = sandbox.run(&format!("lesson {command} mac.toml"));
        assert_has(&ran.err, &["mac.toml is not Unicode", "--encoding"]);
    }
    assert_has(&sandbox.ok("lesson add mac.toml --encoding mac-roman"), &["Café"]);
    assert_has(&sandbox.ok("lesson show mac"), &["Café"]);
}

#[test]
fn two_children_with_one_name_are_never_guessed_between() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "Ada Ash");
    sandbox.ok("class import list.txt --class 3B");
    assert_has(&sandbox.refused("class import list.txt --class 5C"), &["Row 1", "--namesakes"]);
    sandbox.ok("class import list.txt --class 5C --namesakes new");
    assert_has(&sandbox.refused("practice --learner `Ada Ash`"), &["3B", "5C"]);
    let id = sandbox.json("learner list --class 5C")[0]["id"].as_str().unwrap().to_owned();
    sandbox.practise(&id, RIGHT);
    assert_eq!(sandbox.json("report --class 5C")["attempts"], 1);
    assert_eq!(sandbox.json("report --class 3B")["attempts"], 0);
}

#[test]
fn work_follows_a_child_through_renaming_moving_merging_and_removal() {
    let sandbox = Sandbox::new();
    sandbox.practise("Ada", RIGHT);
    sandbox.practise("Adda", RIGHT);
    for command in [
        "class add 3B",
        "learner merge Adda Ada",
        "learner rename Ada Adah",
        "learner move Adah 3B",
        "class move 3B 4B",
        "class rename 4B Owls",
        "class remove Owls",
        "learner remove Adah",
    ] {
        sandbox.ok(command);
    }
    assert!(sandbox.names().is_empty());
    assert_has(&sandbox.refused("practice --learner Adah"), &["restore"]);
    sandbox.ok("learner restore Adah");
    sandbox.ok("class restore Owls");
    assert_eq!(sandbox.json("report --class Owls")["learners"][0]["attempts"], 2);
}

#[test]
fn erasing_needs_confirming_and_an_old_export_does_not_undo_it() {
    let sandbox = Sandbox::new();
    sandbox.practise("Adelaide", RIGHT);
    sandbox.ok("export --output old.json");
    assert_has(&sandbox.refused("learner erase Adelaide"), &["--yes"]);
    sandbox.ok("learner erase Adelaide --yes");
    sandbox.ok("import old.json");
    assert!(
        sandbox
            .snapshot()
            .iter()
            .all(|(path, text)| text.is_empty() || path.ends_with("folder.json"))
    );
}
