//! Reports, worksheets and the demo.

use serde_json::json;

use crate::support::{RIGHT, SEVENS, Sandbox, assert_fields, assert_has, files_in};

#[test]
fn every_form_has_the_same_figures_and_the_childs_own_slip() {
    let sandbox = Sandbox::new();
    sandbox.practise("Ada", &format!("7*8+4=52\n60\n{RIGHT}{RIGHT}"));
    let form = |format| sandbox.ok(&format!("report --learner Ada --format {format}"));
    assert_has(&form("text"), &["3 puzzles", "67%", "Said 52 for 7 × 8 + 4", "Try at home"]);
    assert_has(&form("html"), &["67%", "Said 52 for"]);
    assert_has(&form("csv"), &[",3,2,67,"]);
    assert_fields(
        &form("json").parse().unwrap(),
        json!({"name": "Ada", "attempts": 3, "first_try": 2}),
    );
}

#[test]
fn a_period_counts_only_its_own_days() {
    let sandbox = Sandbox::new();
    sandbox.practise("Ada", RIGHT);
    for (period, attempts) in
        [("--since yesterday", 1), ("--since tomorrow", 0), ("--until 1.1.2020", 0)]
    {
        assert_eq!(sandbox.json(&format!("report --learner Ada {period}"))["attempts"], attempts);
    }
    assert_has(
        &sandbox.refused("report --learner Ada --since tomorrow --until yesterday"),
        &["Swap --since and --until"],
    );
}

#[test]
fn a_child_with_no_work_has_no_rate_rather_than_a_bad_one() {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Ada --class 3B");
    for command in ["report --learner Ada", "report --class 3B"] {
        let text = sandbox.ok(command);
        assert!(text.contains("Ada") && !text.contains("0%") && !text.contains("NaN"), "{text}");
    }
}

#[test]
fn names_and_titles_stay_text_in_every_form() {
    let sandbox = Sandbox::new();
    sandbox.write("sevens.toml", SEVENS.replace("Sevens", r"@<script>\u001b[2J"));
    sandbox.ok("lesson add sevens.toml");
    for name in ["=1+1<script>", "Юля"] {
        sandbox.ok(&format!("learner add {name} --class 3B"));
        assert!(!sandbox.practise(name, RIGHT).out.contains('\u{1b}'));
    }
    for command in ["report --class 3B --format html", "worksheet sevens"] {
        let page = sandbox.ok(command);
        assert!(page.contains("script") && !page.contains("<script") && !page.contains('\u{1b}'));
    }
    let table = sandbox.ok("report --class 3B --format csv");
    assert!(table.starts_with('\u{FEFF}') && table.contains("Юля"));
    assert!(table.contains("1+1") && !table.contains("\"=") && !table.contains("\"@"), "{table}");
    assert!(!sandbox.ok("report --class 3B").contains('\u{1b}'));
}

#[test]
fn a_hand_out_names_only_its_own_child() {
    let sandbox = Sandbox::new();
    for name in ["Ada", "../Benedict"] {
        sandbox.ok(&format!("learner add {name} --class 3B"));
    }
    sandbox.ok("report --class 3B --each out");
    assert_eq!(files_in(&sandbox.path("out")).len(), 2);
    assert!(!sandbox.read("out/Ada.html").contains("Benedict"));
    assert_has(&sandbox.read("out/Benedict.html"), &["../Benedict"]);
}

#[test]
fn a_report_cannot_be_written_over_a_childs_work() {
    let sandbox = Sandbox::new();
    sandbox.practise("Ada", RIGHT);
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    assert_has(
        &sandbox.refused(&format!("report --learner Ada --output `{}`", log.display())),
        &["inside the data folder"],
    );
    assert_eq!(sandbox.report("Ada")["attempts"], 1);
}

#[test]
fn every_lesson_has_a_worksheet_that_its_seed_repeats() {
    let sandbox = Sandbox::new();
    for lesson in sandbox.json("lesson list").as_array().unwrap() {
        let command = format!("worksheet {} --seed 4", lesson["id"].as_str().unwrap());
        let page = sandbox.ok(&command);
        assert_has(&page, &["<svg", "Answer key"]);
        assert_eq!(page, sandbox.ok(&command));
    }
}

#[test]
fn the_demo_is_marked_and_kept_apart_from_real_learners() {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Ada");
    sandbox.ok("demo");
    assert_has(&sandbox.read("sumdeck-demo/class-report.html"), &["Simulated data"]);
    assert_has(&sandbox.refused("demo data"), &["real learners"]);
    assert_eq!(sandbox.names(), ["Ada"]);
}
