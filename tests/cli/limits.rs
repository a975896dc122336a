//! Input past a limit gets a short refusal that names it, within 1 GB of address space.

use std::fs::File;

use crate::support::{RIGHT, Ran, SEVENS, Sandbox, assert_has, event, json_lines};

fn confined(sandbox: &Sandbox, line: &str, input: &str) -> Ran {
    Ran::of(sandbox.command_after("ulimit -v 1048576", line), input)
}

#[test]
fn an_answer_past_a_limit_is_unreadable_and_costs_no_try() {
    let sandbox = Sandbox::new();
    for (typed, limit) in [
        ("7+".repeat(5_000_000), "500 characters"),
        ("(".repeat(400), "is 20"),
        ("-".repeat(400), "is 20"),
        ("9".repeat(400), "999999999"),
        ("7=".repeat(200), "is 10"),
    ] {
        let command = "practice --learner Ada --lesson sevens.toml --json";
        let events = json_lines(&confined(&sandbox, command, &format!("{typed}\n{RIGHT}")).out);
        assert_has(event(&events, "verdict")["message"].as_str().unwrap(), &[limit]);
        assert_eq!(event(&events, "done")["outcome"], "first-try");
    }
    let huge = ["999999999"; 40].join("*");
    let command = format!("check twelve --hand `7S 8C` 7*8={huge}-{huge}", huge = &huge[..199]);
    assert_eq!(confined(&sandbox, &command, "").status, 1);
}

#[test]
fn names_counts_and_files_past_a_limit_are_refused() {
    let sandbox = Sandbox::new();
    File::create(sandbox.path("huge")).unwrap().set_len(3 << 30).unwrap();
    sandbox.write("long.toml", SEVENS.replace("= 3", "= 9999999999"));
    for (command, limit) in [
        (format!("practice --learner {}", "a".repeat(5000)).as_str(), "200"),
        ("practice --learner Ada --count 99999999999", "100000"),
        ("lesson add long.toml", "500"),
        ("lesson add huge", "256 KB"),
        ("class import huge --class 3B", "8192 KB"),
        ("import huge", "not a sumdeck export"),
    ] {
        let refusal = confined(&sandbox, command, "").refusal();
        assert!(refusal.contains(limit) && refusal.len() < 300, "{refusal}");
    }
    assert!(sandbox.snapshot().is_empty());
}

#[test]
fn deep_nesting_in_a_file_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("deep", format!("title = {}", "[".repeat(200_000)));
    assert_eq!(confined(&sandbox, "lesson check deep", "").status, 1);
    sandbox.write("deep", format!("{{\"learners\":{}", "[".repeat(5_000_000)));
    assert_has(&confined(&sandbox, "import deep", "").refusal(), &["not a sumdeck export"]);
}
