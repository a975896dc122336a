//! The round, the placement, the check and the focus, and what a report says of speed and fading.

use serde_json::{Value, json};

use crate::support::{Sandbox, Talk, assert_fields, assert_has, edit, event, json_lines};

/// The answer to a question of two numbers.
fn answer_to(puzzle: &Value) -> i64 {
    let sum = puzzle["question"].as_str().or(puzzle["expression"].as_str()).unwrap();
    let sum = sum.trim_end_matches("=?");
    let (a, b) = sum.split_once(['+', '-', '*', '/']).unwrap();
    let [first, second] = [a, b].map(|number| number.trim().parse::<i64>().unwrap());
    match &sum[a.len()..=a.len()] {
        "+" => first + second,
        "-" => first - second,
        "*" => first * second,
        _ => first / second,
    }
}

/// Every event, when each puzzle is given this line.
fn sit(mut talk: Talk, mut line: impl FnMut(&Value) -> String) -> Vec<Value> {
    let mut all = talk.listen();
    while all.last().unwrap()["event"] == "ask" {
        let puzzle = all.iter().rfind(|event| event["event"] == "puzzle").unwrap();
        all.extend(talk.say(&line(puzzle)));
    }
    all
}

fn rightly(puzzle: &Value) -> String {
    answer_to(puzzle).to_string()
}

fn puzzles(events: &[Value]) -> Vec<&Value> {
    events.iter().filter(|event| event["event"] == "puzzle").collect()
}

fn change_attempts(sandbox: &Sandbox, change: impl Fn(&mut Value)) {
    edit(&sandbox.learner_file("Ada", "attempts.jsonl"), |log| {
        let changed = |mut attempt: Value| {
            change(&mut attempt);
            format!("{attempt}\n")
        };
        json_lines(&log).into_iter().map(changed).collect()
    });
}

/// Ada is right on every fact of the tables, at least twice.
fn ada_on_tables() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Ada --class 3B");
    sandbox.ok("focus tables --class 3B");
    sit(sandbox.talk("practice --learner Ada --round --count 200 --seed 1"), rightly);
    sandbox
}

#[test]
fn a_sitting_opens_with_a_round_goes_on_to_hands_and_ends_by_itself() {
    let sandbox = ada_on_tables();
    let is_in_round = |puzzle: &Value| puzzle["part"] == "round";
    let events = sit(sandbox.talk("practice --learner Ada --seed 1"), |puzzle| {
        if is_in_round(puzzle) { rightly(puzzle) } else { "skip".to_owned() }
    });
    let parts: Vec<bool> = puzzles(&events).into_iter().map(is_in_round).collect();
    assert!(parts[0] && !parts[parts.len() - 1] && parts.iter().rev().is_sorted(), "{parts:?}");
    assert_eq!(event(&events, "summary")["puzzles"], parts.len());
}

#[test]
fn a_round_is_no_homework_and_homework_comes_before_it() {
    let sandbox = ada_on_tables();
    sandbox.ok("assign table-7 --class 3B");
    sit(sandbox.talk("practice --learner Ada --round --count 100"), rightly);
    assert_fields(
        &sandbox.report("Ada")["assignments"][0],
        json!({"status": "open", "attempts": 0}),
    );
    let first = sandbox.talk("practice --learner Ada").listen();
    assert_fields(event(&first, "puzzle"), json!({"lesson": "table-7", "part": "puzzles"}));
}

#[test]
fn a_placement_that_was_left_goes_on() {
    let sandbox = Sandbox::new();
    let mut talk = sandbox.talk("practice --learner Ada --placement --age 11");
    let first = talk.listen();
    talk.say(&rightly(event(&first, "puzzle")));
    talk.say("quit");
    let next = sandbox.talk("practice --learner Ada").listen();
    assert_fields(
        event(&next, "puzzle"),
        json!({"part": "placement", "lesson": "take-away-within-20"}),
    );
}

#[test]
fn a_focus_is_set_for_a_class_and_lifted_for_one_child() {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Ada --class 3B");
    sandbox.ok("learner add Ben --class 3B");
    sandbox.ok("start-at add-within-5 --class 3B");
    sandbox.ok("focus tables --class 3B");
    sandbox.ok("focus off --learner Ben");
    assert_has(&sandbox.refused("focus sums --learner Ada --learner Zed"), &["Zed"]);
    for (name, focus, sign) in [("Ada", json!("tables"), '*'), ("Ben", Value::Null, '+')] {
        assert_eq!(sandbox.report(name)["focus"], focus);
        let first = sandbox.talk(&format!("practice --learner {name}")).listen();
        assert!(event(&first, "puzzle")["expression"].as_str().unwrap().contains(sign));
    }
}

#[test]
fn a_check_is_scored_with_its_time_and_one_that_is_left_is_not() {
    let sandbox = Sandbox::new();
    let events =
        sit(sandbox.talk("practice --learner Ada --check tables --seconds 50"), |puzzle| {
            (answer_to(puzzle) + i64::from(puzzle["question_number"].as_u64() <= Some(2)))
                .to_string()
        });
    let guided = puzzles(&events).into_iter().filter(|puzzle| puzzle["guided"] == true);
    assert_eq!((puzzles(&events).len(), guided.count()), (28, 3));
    assert!(events.iter().all(|event| event["event"] != "verdict"));
    let score = json!({"kind": "tables", "score": 23, "of": 25, "seconds": 50});
    assert_fields(event(&events, "summary"), score.clone());
    sandbox.feed("practice --learner Ada --check tables --json", "1\n".repeat(9));
    sit(sandbox.talk("practice --learner Ada --check sums"), |_| "skip".to_owned());

    let report = sandbox.report("Ada");
    let [first, second] = &report["checks"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_fields(first, score);
    assert_fields(second, json!({"kind": "sums", "score": 0, "seconds": 10}));
    assert_has(&sandbox.ok("report --learner Ada"), &["Timed checks", "23 (with 50 s each)"]);
    assert_has(
        &sandbox.refused("practice --learner Ada --check sums --seconds 0"),
        &["--seconds", "60"],
    );
}

#[test]
fn a_child_who_counts_is_named_as_slow_in_every_form() {
    let sandbox = ada_on_tables();
    change_attempts(&sandbox, |attempt| {
        let is_slowest = attempt["facts"]["right"] == json!([[7, 8]]);
        attempt["millis"] = json!(if is_slowest { 30_000 } else { 25_000 });
    });
    let report = sandbox.report("Ada");
    assert_eq!(report["slow_facts"].as_array().unwrap().len(), 66);
    assert_eq!(report["slow_facts"][0], json!([7, 8]));
    let text = sandbox.ok("report --learner Ada");
    assert!(text.contains("Right but slow") && !text.contains("Knows"), "{text}");
    assert_has(&sandbox.ok("report --class 3B --format csv"), &["Right but slow", "7×8 "]);
    assert_has(&sandbox.json("report --class 3B")["needs_help"].to_string(), &["slow-facts"]);
}

#[test]
fn after_a_year_facts_have_faded_and_stars_have_not() {
    let sandbox = ada_on_tables();
    let fresh = sandbox.report("Ada");
    change_attempts(&sandbox, |attempt| attempt["at"] = json!("2020-01-06T10:00:00Z"));
    let [then, now] = ["--until 2020-01-07", ""]
        .map(|flag| sandbox.json(&format!("report --learner Ada {flag}")));
    for (report, state, fluent) in
        [(&fresh, "secure", true), (&then, "secure", true), (&now, "faded", false)]
    {
        let facts = report["facts"].as_array().unwrap();
        let fact = facts.iter().find(|own| own["fact"] == json!([7, 8])).unwrap();
        assert_fields(fact, json!({"state": state, "fluent": fluent}));
    }
    assert!(fresh["stars"].as_u64() > Some(10) && now["stars"] == fresh["stars"]);
}
