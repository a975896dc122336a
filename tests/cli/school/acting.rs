//! Reports that a teacher can act on.

use serde_json::json;

use super::year::{COPIED, assign, days_pass, school};
use crate::support::{RIGHT, Ran, SEVENS, Sandbox, assert_has};

const SLIP: &str = "7*8+4=52\n7*8+4=60\n";

fn twice(sandbox: &Sandbox, name: &str, lines: &str) {
    (0..2).for_each(|_| _ = sandbox.practise(name, &lines.repeat(3)));
}

#[test]
fn at_most_five_need_help_the_most_urgent_first_and_each_is_told_what_happened() {
    let sandbox = school("Away Copy Fine Late Never Skip Stuck");
    twice(&sandbox, "Away", RIGHT);
    days_pass(&sandbox, 30);
    for (name, lines) in [("Copy", COPIED), ("Fine", RIGHT), ("Late", RIGHT), ("Stuck", SLIP)] {
        twice(&sandbox, name, lines);
    }
    assign(&sandbox, "--learner Late --learner Skip --due 2020-01-01");
    twice(&sandbox, "Skip", "skip\n");
    let report = sandbox.json("report --class 3B");
    let concerns = report["needs_help"].as_array().unwrap().iter();
    let concerns: Vec<_> = concerns
        .map(|one| json!([one["name"], one["reason"]["kind"], one["action"]["kind"]]))
        .collect();
    assert_eq!(
        json!(concerns),
        json!([
            ["Never", "never-began", "help-to-start"],
            ["Copy", "answers-shown", "sit-with"],
            ["Skip", "skips", "sit-with"],
            ["Stuck", "stuck", "sit-with"],
            ["Away", "stopped", "help-to-start"],
        ])
    );
    assert_eq!(report["shared_slips"], json!([]));
    let text = sandbox.ok("report --class 3B");
    assert_has(
        &text,
        &["Only skipped: Skip.", "Not begun: Late.", "Stuck on a lesson: Copy and Stuck\n"],
    );

    for (name, said) in [
        ("Copy", "Was shown the answer to 6 of the last 6"),
        ("Skip", "Skipped 6 of the last 6"),
        ("Away", "Has not practised since"),
    ] {
        let text = sandbox.ok(&format!("report --learner {name}"));
        assert_has(&text, &[said]);
        assert!(!text.contains("Going well") && !text.contains("paid off"), "{text}");
    }
    ["Fine", "Late"].iter().for_each(|name| _ = sandbox.practise(name, SLIP));
    assert_eq!(sandbox.json("report --class 3B")["shared_slips"][0]["learners"], 3);
}

#[test]
fn many_who_never_began_do_not_hide_one_who_is_stuck() {
    let sandbox = school("A B C D E Stuck");
    twice(&sandbox, "Stuck", SLIP);
    assert_eq!(sandbox.json("report --class 3B")["needs_help"][4]["name"], "Stuck");
}

#[test]
fn the_markbook_is_children_by_assignments_and_its_separator_is_the_regions() {
    let sandbox = school("Ada Ben Cy");
    assign(&sandbox, "--learner Ada --learner Ben --due 2099-03-15");
    sandbox.practise("Ada", &format!("{RIGHT}{COPIED}{RIGHT}"));
    for flags in ["--format html", "--format csv", "--markbook --format html"] {
        let written = sandbox.ok(&format!("report --class 3B {flags}"));
        assert_has(&written, &["“Sevens”, due 15 March 2099", "done: 2/3, 1 shown"]);
    }
    let csv = |locale: &str, language: &str| {
        let line = format!("report --class 3B --markbook --format csv --lang {language}");
        let mut command = sandbox.command(&line);
        command.env("LC_ALL", locale);
        Ran::of(command, "").out
    };
    assert_has(&csv("en_GB.UTF-8", "en"), &["\"Ada\",\"done\",3,2,1\r\n", "\"Cy\",\"\",\"\""]);
    assert_has(&csv("de_DE.UTF-8", "en"), &[";3;2;1\r\n"]);
    assert_has(&csv("en_US.UTF-8", "ru"), &[",3,2,1\r\n"]);
}

#[test]
fn handouts_are_one_file_and_lead_with_what_a_child_can_do() {
    let sandbox = school("Ada Юля");
    sandbox.ok("learner language Юля ru");
    sandbox.write("sevens.toml", SEVENS.replace("7S 8C 4S", "6S 6C 4S"));
    twice(&sandbox, "Ada", "6*6=36\n");
    sandbox.write("sevens.toml", SEVENS);
    twice(&sandbox, "Ada", "7*8=48\n7*8+4=60\n");
    let page = sandbox.ok("report --class 3B --handouts");
    assert_has(&page, &["<article lang=\"en\"", "<article lang=\"ru\""]);
    let place = |words| page.find(words).unwrap_or_else(|| panic!("{words}: {page}"));
    assert!(place("Can do") < place("6 × 6") && place("6 × 6") < place("7 × 8 = 56"));
}

#[test]
fn a_worksheet_states_the_rules_that_its_puzzles_need_and_no_others() {
    let sandbox = Sandbox::new();
    let rule = "two black cards can be multiplied";
    sandbox.write("own.toml", SEVENS.replace("7S 8C 4S 9H 2D", "7S 8C 4S"));
    assert_eq!(sandbox.ok("worksheet own.toml").matches(rule).count(), 1);
    sandbox.write("own.toml", SEVENS.replace("7S 8C 4S 9H 2D", "7S 5C"));
    assert!(!sandbox.ok("worksheet own.toml").contains("multiplied"));
}
