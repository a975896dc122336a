//! What earlier releases stored must open whole. The files in `tests/fixtures/` are never changed:
//! a new format gets a folder and a test of its own.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::server::support::Served;
use crate::support::{Sandbox, assert_fields, assert_has, event, files_in};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn sandbox_holding(folder: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for (path, text) in files_in(&fixture(folder)) {
        let copy = sandbox.data().join(path.strip_prefix(fixture(folder)).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, text).unwrap();
    }
    sandbox
}

fn assert_format_1_is_whole(sandbox: &Sandbox) {
    assert_has(&sandbox.ok("doctor"), &["All is well"]);
    assert_eq!(sandbox.names(), ["Ada Ash", "Юля Ёлкина"]);
    let ada = sandbox.report("Ada Ash");
    assert_fields(&ada, json!({"attempts": 12, "weak_facts": [[6, 9]]}));
    assert_fields(&ada["assignments"][0], json!({"status": "done", "due": "2026-12-31"}));
    assert_fields(&ada["games"][0], json!({"game": "twelve", "calculator": 1}));
    assert_fields(
        &sandbox.report("Юля Ёлкина"),
        json!({"attempts": 6, "first_try": 2, "skipped": 2}),
    );
    assert_eq!(sandbox.json("lesson show friday-mix")["puzzles"], 11);

    sandbox.ok("export --output again.json");
    let stored: Value =
        fs::read_to_string(fixture("format-1/export.json")).unwrap().parse().unwrap();
    let again: Value = sandbox.read("again.json").parse().unwrap();
    assert_eq!((&again["learners"], &again["lessons"]), (&stored["learners"], &stored["lessons"]));
    for list in ["classes", "assignments"] {
        for old in stored[list].as_array().unwrap() {
            let new =
                again[list].as_array().unwrap().iter().find(|new| new["id"] == old["id"]).unwrap();
            let mut kept = old.clone();
            kept["version"] = json!(3);
            assert_fields(new, kept);
        }
    }
}

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let sandbox = sandbox_holding("format-1/data");
    assert_format_1_is_whole(&sandbox);
    assert_has(&sandbox.feed("grown-ups", "2468\n").out, &["Homework"]);
}

#[test]
fn an_export_of_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("import `{}`", fixture("format-1/export.json").display()));
    assert_format_1_is_whole(&sandbox);
}

fn assert_format_2_is_whole(sandbox: &Sandbox) {
    assert_has(&sandbox.ok("doctor"), &["All is well"]);
    assert_eq!(sandbox.names(), ["Ivy Moss", "Tom Reed", "Лёва Ким"]);
    let ivy = sandbox.report("Ivy Moss");
    assert_fields(
        &ivy,
        json!({"attempts": 13, "first_try": 12, "stars": 3, "weak_facts": [[7, 8]]}),
    );
    let mut lessons = ivy["lessons"].as_array().unwrap().iter();
    assert_eq!(lessons.find(|lesson| lesson["id"] == "add-within-5").unwrap()["mastered"], true);
    assert_fields(&ivy["assignments"][0], json!({"status": "done", "attempts": 4, "first_try": 3}));
    assert_fields(&ivy["games"][0], json!({"opponent": "matched", "hints": 1}));
    assert_eq!(sandbox.report("Лёва Ким")["weak_sums"], json!([[4, 10], [7, 10]]));
    for excused in ["Лёва Ким", "Tom Reed"] {
        assert_eq!(sandbox.report(excused)["assignments"][0]["status"], "excused");
    }
    assert_has(&sandbox.ok("group list 3B"), &["Owls: Ivy Moss"]);
    assert_has(&sandbox.ok("assignment list"), &["2099-01-01", "The 2 times table"]);
}

#[test]
fn a_data_folder_of_format_2_opens_whole() {
    let sandbox = sandbox_holding("format-2/data");
    assert_format_2_is_whole(&sandbox);
    assert_fields(&sandbox.json("teacher list")[0], json!({"name": "Ms Lee", "classes": ["3B"]}));
    let link: Value = fs::read_to_string(fixture("format-2/link.json")).unwrap().parse().unwrap();
    assert_eq!(sandbox.json("link --parent `Ivy Moss`")["path"], link["path"]);
}

#[test]
fn an_export_of_format_2_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("import `{}`", fixture("format-2/export.json").display()));
    assert_format_2_is_whole(&sandbox);
}

fn assert_format_3_is_whole(sandbox: &Sandbox) {
    assert_has(&sandbox.ok("doctor"), &["All is well"]);
    let noor = sandbox.report("Noor Vale");
    assert_fields(&noor, json!({"attempts": 32, "first_try": 30, "skipped": 1, "focus": "tables"}));
    assert_fields(&noor["checks"][0], json!({"kind": "tables", "score": 24, "seconds": 9}));
    let otis = sandbox.talk("practice --learner `Otis Lund`").listen();
    assert_eq!(event(&otis, "puzzle")["part"], "placement");

    sandbox.ok("export --output again.json");
    let stored: Value =
        fs::read_to_string(fixture("format-3/export.json")).unwrap().parse().unwrap();
    assert_eq!(
        sandbox.read("again.json").parse::<Value>().unwrap()["learners"],
        stored["learners"]
    );
}

#[test]
fn a_data_folder_of_format_3_opens_whole() {
    let sandbox = sandbox_holding("format-3/data");
    assert_format_3_is_whole(&sandbox);
    let noor = sandbox.talk("practice --learner `Noor Vale`").listen();
    assert_fields(event(&noor, "puzzle"), json!({"expression": "5*12", "resumed": true}));
}

#[test]
fn an_export_of_format_3_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("import `{}`", fixture("format-3/export.json").display()));
    assert_format_3_is_whole(&sandbox);
}

#[test]
fn work_of_format_2_stays_as_it_was_once_its_folder_has_been_opened() {
    let sandbox = sandbox_holding("format-2/data");
    let before = sandbox.report("Ivy Moss")["assignments"].clone();
    sandbox.ok("lesson remove two-facts");
    assert_eq!(sandbox.report("Ivy Moss")["assignments"], before);
    sandbox.ok("learner add Newcomer --class 3B");
    sandbox.ok("group add 3B Owls Newcomer");
    let his = sandbox.json("assignment list --learner Newcomer");
    assert!(his.as_array().unwrap().iter().any(|work| work["group"] == "Owls"), "{his}");
}

#[test]
fn classes_of_format_2_that_had_one_name_stay_one_class() {
    let sandbox = sandbox_holding("format-2/data");
    sandbox.write(
        "data/classes/000000000001.json",
        r#"{"version":1,"id":"000000000001","name":"3b"}"#,
    );
    let sizes = |name: &str| {
        sandbox.json(&format!("report --class {name}"))["learners"].as_array().unwrap().len()
    };
    let before = sizes("3B");
    sandbox.ok("class rename 3B Owls");
    assert_eq!((sizes("Owls"), sandbox.json("class list").as_array().unwrap().len()), (before, 2));
}

#[test]
fn a_home_of_format_2_goes_on_getting_its_schools_homework() {
    let school = sandbox_holding("format-2/data");
    let home = sandbox_holding("format-2/data");
    let came = |list: &str| {
        let ids = school.json(&format!("{list} list"));
        let ids = ids.as_array().unwrap().iter().map(|one| one["id"].as_str().unwrap().to_owned());
        Value::from_iter(ids.map(|id| (id, "childs-file")))
    };
    home.write(
        "data/received.json",
        json!({"learners": came("learner"), "classes": came("class")}).to_string(),
    );
    school.ok("assign bases --class 3B");
    school
        .ok(&format!("export --learner `Ivy Moss` --output `{}`", home.path("ivy.json").display()));
    home.ok("import ivy.json");
    assert_eq!(home.report("Ivy Moss")["assignments"], school.report("Ivy Moss")["assignments"]);
    assert!(!home.data().join("received.json").exists());
}

fn assert_format_3_school_is_whole(sandbox: &Sandbox) {
    assert_has(&sandbox.ok("doctor"), &["All is well"]);
    let book = sandbox.json("report --class 4B --markbook");
    let names =
        Value::from_iter(book["rows"].as_array().unwrap().iter().map(|row| row["name"].clone()));
    assert_eq!(names, json!(["Anna (1)", "Anna (2)", "Kit Orr"]));
    let [first, second, kit] = [0, 1, 2].map(|row| &book["rows"][row]["marks"]);
    assert_fields(
        &first[0],
        json!({"status": "done", "puzzles": 3, "first_try": 3, "group": "Owls", "former": true}),
    );
    assert_fields(&second[1], json!({"worked": 1, "puzzles": 5, "due": "2099-02-02"}));
    assert_eq!(kit[1]["status"], "excused");
    assert_has(&sandbox.ok("assignment list --class 4B"), &["Sevens"]);
    let anna = sandbox.talk("practice --learner `Anna (2)`").listen();
    assert_eq!(event(&anna, "puzzle")["lesson"], "sevens");
}

#[test]
fn a_school_of_format_3_opens_whole() {
    let sandbox = sandbox_holding("format-3/school");
    assert_format_3_school_is_whole(&sandbox);
    assert_eq!(sandbox.json("teacher list")[1]["label"], "Ms Lee (2)");
}

#[test]
fn a_schools_export_of_format_3_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("import `{}`", fixture("format-3/school.json").display()));
    assert_format_3_school_is_whole(&sandbox);
}

#[test]
fn a_familys_device_of_format_2_goes_on_showing_its_children_and_no_newcomer() {
    let sandbox = sandbox_holding("format-2/data");
    sandbox.write(
        "data/learners/3cecb4ad633c/profile.json",
        r#"{"version":1,"id":"3cecb4ad633c","name":"At Home"}"#,
    );
    // The SHA-256 of "abc".
    let visits = "data/access/family/visits";
    fs::create_dir_all(sandbox.path(visits)).unwrap();
    let hash = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    sandbox.write(&format!("{visits}/{hash}"), r#"{"version":2,"stay":"link"}"#);
    sandbox.ok("learner add Newcomer");
    let served = Served::start(&sandbox, "");
    let mut tablet = served.stranger();
    tablet.cookies.insert("sumdeck-device".into(), "family.abc".into());
    let names = tablet.get("/").text;
    assert!(names.contains("At Home") && !names.contains("Newcomer"), "{names}");
}
