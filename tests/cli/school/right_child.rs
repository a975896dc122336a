//! A list that is brought again finds each child, and no other.

use serde_json::{Value, json};

use crate::support::{RIGHT, Sandbox, assert_has};

fn list(sandbox: &Sandbox, rows: &str) -> String {
    sandbox.write("list.csv", format!("Student ID,Name\n{}\n", rows.replace(';', "\n")));
    "class import list.csv --class 3B".to_owned()
}

/// Each child of 3B, with their school id and their puzzles.
fn class(sandbox: &Sandbox) -> Value {
    let child = |one: &Value| {
        let puzzles = &sandbox.report(one["id"].as_str().unwrap())["attempts"];
        json!([one["name"], one["school_id"], puzzles])
    };
    sandbox.json("learner list --class 3B").as_array().unwrap().iter().map(child).collect()
}

#[test]
fn work_stays_with_its_child_when_a_list_is_numbered_again() {
    for (again, expected) in [
        (
            "1001,Abe Ash;1002,Ada Ash;1003,Ben Bell",
            json!([["Abe Ash", "1001", 0], ["Ada Ash", "1002", 1], ["Ben Bell", "1003", 0]]),
        ),
        ("1001,Ben Bell;1002,Ada Ash", json!([["Ada Ash", "1002", 1], ["Ben Bell", "1001", 0]])),
        ("1001,Ben Bell", json!([["Ada Ash", "1001", 1], ["Ben Bell", "1001", 0]])),
        (
            "1001,Cy Day;1002,Benjamin Bell",
            json!([["Ada Ash", "1001", 1], ["Benjamin Bell", "1002", 0], ["Cy Day", "1001", 0]]),
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.ok(&list(&sandbox, "1001,Ada Ash;1002,Ben Bell"));
        sandbox.practise("Ada Ash", RIGHT);
        sandbox.ok(&list(&sandbox, again));
        assert_eq!(class(&sandbox), expected, "{again}");
        assert_has(&sandbox.ok(&list(&sandbox, again)), &["Nothing was changed"]);
    }
}

#[test]
fn an_id_with_half_a_name_or_with_twins_is_asked_about() {
    let sandbox = Sandbox::new();
    sandbox.ok(&list(&sandbox, "1001,Ada Ash;1002,Ben Bell;1003,Ben Bell"));
    let renumbered = "1001,Abe Fox;1002,Ada Ash;1003,Ben Bell;1004,Ben Bell";
    assert_has(&sandbox.refused(&list(&sandbox, renumbered)), &["Row 4", "Ben Bell"]);
    let command = list(&sandbox, "1001,Ada Day");
    assert_has(&sandbox.refused(&command), &["Ada Day", "Ada Ash", "--namesakes"]);
    sandbox.ok(&format!("{command} --namesakes same"));
    assert_eq!(sandbox.names(), ["Ada Day", "Ben Bell", "Ben Bell"]);
}

#[test]
fn dropped_zeros_and_dots_double_nobody() {
    let sandbox = Sandbox::new();
    sandbox.ok(&list(&sandbox, "007123,Алёна Ёлкина"));
    sandbox.ok(&list(&sandbox, "7123,Алена Елкина"));
    sandbox.practise("Алена Елкина", RIGHT);
    assert_eq!(class(&sandbox), json!([["Алёна Ёлкина", "007123", 1]]));
    sandbox.ok("learner add `Алена Елкина` --namesake");
    assert_eq!(sandbox.report("Алёна Ёлкина")["attempts"], 1);
}
