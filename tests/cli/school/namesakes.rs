//! A name is a label, which two children, classes or teachers may share.

use serde_json::json;

use super::year::school;
use crate::support::{RIGHT, Sandbox, assert_has};

#[test]
fn a_restored_class_stays_apart_from_a_new_one_of_its_name() {
    let sandbox = school("Ada");
    for command in ["class remove 3B", "learner add Ben --class 3B", "class restore 3B"] {
        sandbox.ok(command);
    }
    assert_has(&sandbox.refused("assign sevens --class 3B"), &["3B (1)", "3B (2)"]);
    assert_eq!(sandbox.json("report --class `3B (1)`")["learners"][0]["name"], "Ada");
    sandbox.ok("class rename `3B (2)` 3C");
    assert_eq!(sandbox.json("class list")[0]["learners"], 1);
}

#[test]
fn namesakes_keep_their_numbers_as_others_come_and_go() {
    let sandbox = Sandbox::new();
    sandbox.write("list.csv", "Student ID,Name\n501,Anna\n502,Anna\n503,Ben\n");
    sandbox.ok("class import list.csv --class 3B");
    sandbox.practise("Anna (2)", RIGHT);
    let labels = || {
        let book = sandbox.json("report --class 3B --markbook");
        json!(book["rows"].as_array().unwrap().iter().map(|row| &row["name"]).collect::<Vec<_>>())
    };
    assert_eq!(labels(), json!(["Anna (1)", "Anna (2)", "Ben"]));
    sandbox.ok("learner rename Ben Anna");
    sandbox.ok("learner erase `Anna (1)` --yes");
    assert_eq!(labels(), json!(["Anna (2)", "Anna (3)"]));
    assert_eq!(sandbox.report("Anna (2)")["attempts"], 1);
}

#[test]
fn a_second_teacher_of_one_name_is_another_teacher() {
    let sandbox = Sandbox::new();
    sandbox.ok("teacher add Lee --class 3A");
    sandbox.ok("teacher add Lee --class 3B --namesake");
    assert_has(&sandbox.refused("link --teacher Lee"), &["Lee (1)", "Lee (2)"]);
    sandbox.ok("teacher remove `Lee (1)`");
    assert_eq!(sandbox.json("teacher list")[0]["classes"], json!(["3B"]));
}
