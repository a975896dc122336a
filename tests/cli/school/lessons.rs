use serde_json::json;

use crate::support::{RIGHT, SEVENS, Sandbox, assert_fields, assert_has};

#[test]
fn a_flawed_lesson_is_named_by_file_and_line_and_is_not_added() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.toml", SEVENS.replace("count", "cuont"));
    let checked = sandbox.run("lesson check sevens.toml bad.toml");
    assert_eq!(checked.status, 1);
    assert_has(&checked.out, &["sevens.toml: ready", "bad.toml:6:", "“count”"]);
    assert_has(&sandbox.refused("lesson add sevens.toml bad.toml"), &["bad.toml:6:"]);
    assert!(sandbox.snapshot().is_empty());
}

#[test]
fn changing_or_removing_a_lesson_loses_no_work() {
    let sandbox = Sandbox::new();
    for command in ["lesson add sevens.toml", "learner add Ada", "assign sevens --learner Ada"] {
        sandbox.ok(command);
    }
    sandbox.feed("practice --learner Ada", RIGHT.repeat(3));
    sandbox.write("sevens.toml", SEVENS.replace("= 3", "= 8"));
    for command in ["lesson add sevens.toml", "lesson remove sevens"] {
        sandbox.ok(command);
        let report = sandbox.report("Ada");
        assert_eq!(
            (&report["attempts"], &report["assignments"][0]["status"]),
            (&json!(3), &json!("done"))
        );
    }
    assert_has(&sandbox.refused("lesson show sevens"), &["no lesson “sevens”"]);
}

#[test]
fn the_wizard_writes_a_lesson_that_plays() {
    let sandbox = Sandbox::new();
    let replies = "Friday \"sums\"\n\nOwls\n1\n2S 3H\n1\n\n7 8\n4\nsave\n";
    assert_has(&sandbox.feed("lesson new", replies).out, &["has no play", "ready to assign"]);
    let fields = json!({"title": "Friday \"sums\"", "set": "Owls", "puzzles": 4});
    assert_fields(&sandbox.json("lesson show friday-sums"), fields);
}

#[test]
fn a_skill_that_is_both_needed_and_forbidden_is_named() {
    let sandbox = Sandbox::new();
    let puzzle = "[[puzzle]]\nkind = 'twelve-make'\nneeds = ['red']\nwithout = ['red']\n";
    sandbox.write("both.toml", format!("title = 'Both'\n{}", puzzle.repeat(500)));
    let ran = sandbox.run("lesson check both.toml");
    assert_eq!(ran.status, 1);
    assert_has(&(ran.out + &ran.err), &["both.toml:2", "both needs and forbids “red”"]);
}
