//! `check`, `solve`, `rules` and the help.

use serde_json::json;

use crate::support::{Sandbox, assert_fields, assert_has};

#[test]
fn check_gives_its_verdict_as_json_and_as_a_status() {
    let sandbox = Sandbox::new();
    for (command, status, fields) in [
        ("twelve --hand `5S 5C 3H 9C` `-3 + 5 + 5 = 7`", 1, json!({"fault": "not-a-multiple"})),
        ("twelve --hand `5S 3C 3H 9C` -3+5*3", 0, json!({"total": 12, "points": 1, "best": 4})),
        (
            "twelve --hand `9S 7C 3H` 9*7-3=53",
            1,
            json!({"fault": "wrong-total", "slip": "table-neighbour"}),
        ),
        ("twelve --hand `AS JC` --ace 1 A+J", 0, json!({"correct": true, "total": 12})),
        (
            "fibonacci --table `J | 2 | -` --hand `6 8` `6 as 3 down`",
            0,
            json!({"table": "J | 2 | 6=3"}),
        ),
        (
            "fibonacci --table empty --hand `6 8` 8",
            1,
            json!({"correct": false, "fault": "not-a-base"}),
        ),
    ] {
        assert_eq!(sandbox.run(&format!("check {command}")).status, status, "{command}");
        assert_fields(&sandbox.json(&format!("check {command}")), fields);
    }
    assert_has(&sandbox.refused("check twelve --hand `7S 1H` 7+5"), &["“1H” is not a card"]);
    assert!(!sandbox.data().exists(), "the engine writes nothing");
}

#[test]
fn solve_lists_plays_placements_and_a_longest_run() {
    let sandbox = Sandbox::new();
    let play = json!({"expression": "7*9 - 3", "total": 60, "points": 5});
    assert_eq!(sandbox.json("solve twelve --hand `9S 7C 3H`"), json!({"best": 5, "plays": [play]}));
    assert_eq!(
        sandbox.json("solve fibonacci --table `3 | 5 7 | -` --hand `2 8 5`"),
        json!({"placements": ["5 down"], "longest": ["5 down", "8 down", "2"]})
    );
}

#[test]
fn a_batch_stays_in_step_with_its_input() {
    let ran = Sandbox::new().feed("solve twelve --batch", "\u{FEFF}9S 7C 3H\r\n2S 3H\nplum\n6s,6c");
    assert_eq!(ran.out, "5\t7*9 - 3\n0\nerror\n3\t6*6\n");
    assert_has(&ran.refusal(), &["Line 3"]);
}

#[test]
fn words_follow_the_language_and_codes_do_not() {
    let sandbox = Sandbox::new();
    let verdict = sandbox.json("check twelve --lang ru --hand `QH 2S` Д+2");
    assert_eq!(verdict["fault"], "red-added");
    assert_has(verdict["message"].as_str().unwrap(), &["Д♥", "красн"]);
    assert_has(&sandbox.ok("rules"), &["Jack Boettcher", "Eric Treadwell", "T. J. Highley"]);
    assert_has(&sandbox.ok("assign --help --lang ru"), &["Примеры"]);
}

#[test]
fn the_version_completions_and_man_page_are_printed() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.ok("--version"), &[env!("CARGO_PKG_VERSION")]);
    assert_has(&sandbox.ok("completions bash"), &["worksheet", "--red-pairs"]);
    let page = sandbox.ok("man");
    assert_has(&page, &[".TH sumdeck", "sumdeck class import"]);
    assert!(!page.contains("(1)"), "it points to a page that does not exist");
}
