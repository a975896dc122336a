//! Classes whose weaknesses are known, and what their teacher is told.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_fields, assert_has, event};

fn class_of(count: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "list.txt",
        String::from_iter((0..count).map(|number| format!("Child N{number}\n"))),
    );
    sandbox.ok("class import list.txt --class 3B");
    sandbox
}

/// A sitting of these products, with the lines that `reply` gives for each.
fn sit(sandbox: &Sandbox, child: usize, facts: &[(i64, i64)], reply: impl Fn(i64, i64) -> String) {
    let puzzles =
        facts.iter().map(|(a, b)| format!("[[puzzle]]\nkind = 'sum'\nquestion = '{a} x {b}'\n"));
    sandbox.write("quiz.toml", format!("title = 'Quiz'\n{}", String::from_iter(puzzles)));
    let lines = String::from_iter(facts.iter().map(|(a, b)| reply(*a, *b) + "\n"));
    sandbox.feed(&format!("practice --learner `Child N{child}` --lesson quiz.toml --json"), lines);
}

fn right(a: i64, b: i64) -> String {
    (a * b).to_string()
}

fn wrong_first(a: i64, b: i64) -> String {
    format!("{}\n{}", a * b + a, a * b)
}

fn tables(tables: &[i64]) -> Vec<(i64, i64)> {
    tables.iter().flat_map(|table| (2..=12).map(|by| (*table, by))).collect()
}

#[test]
fn a_child_who_misses_one_table_is_set_that_table() {
    let sandbox = class_of(4);
    for (child, weak) in [6, 7, 8, 9].into_iter().enumerate() {
        let misses = |a: i64, b: i64| (a == weak || b == weak) && a.min(b) >= 6 && a.max(b) != 10;
        for _ in 0..2 {
            sit(&sandbox, child, &tables(&[2, 5, 6, 7, 8, 9, 10]), |a, b| {
                if misses(a, b) { wrong_first(a, b) } else { right(a, b) }
            });
        }
    }
    let report = sandbox.json("report --class 3B");
    let mut advice: Vec<_> = report["needs_help"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| (one["name"].to_string(), one["action"]["lesson"].clone()))
        .collect();
    advice.sort_by_key(|(name, _)| name.clone());
    assert_eq!(
        Vec::from_iter(advice.into_iter().map(|(_, lesson)| lesson)),
        ["table-6", "table-7", "table-8", "table-9"]
    );
}

#[test]
fn a_fact_is_hard_for_the_class_by_its_evidence() {
    let sandbox = class_of(16);
    for child in 0..16 {
        sit(&sandbox, child, &[(6, 9)], if child < 3 { wrong_first } else { right });
    }
    sit(&sandbox, 3, &[(2, 10)], wrong_first);
    (0..3).for_each(|_| sit(&sandbox, 4, &[(2, 10)], |a, b| "hint\n".repeat(4) + &right(a, b)));
    let together = &sandbox.json("report --class 3B")["teach_together"];
    assert_eq!(together.as_array().unwrap().len(), 1);
    assert_eq!(together[0]["fact"], json!([6, 9]));

    let sheet = sandbox.ok("catch-up --class 3B --seed 1");
    assert_has(
        &sheet,
        &[
            "6 × 9 = 54",
            "Child N0, Child N1 and Child N2",
            "Child N1 said 60",
            "What to say",
            "Lay out",
        ],
    );
    assert!(!sheet.contains("= 20<") && !sheet.contains("Child N4"));
    for seed in 1..=8 {
        let sheet = sandbox.ok(&format!("catch-up --class 3B --seed {seed}"));
        let answers = sheet.split("The answer: ").skip(1).flat_map(|rest| rest.split('.').next());
        let answers: Vec<&str> = answers.collect();
        assert!(matches!(answers[..], [one, other] if one != other), "{seed}: {answers:?}");
    }
}

#[test]
fn those_for_whom_there_is_no_room_are_still_named() {
    let sandbox = class_of(8);
    assert_eq!(sandbox.json("report --class 3B")["also_need_help"].as_array().unwrap().len(), 3);
    assert_has(&sandbox.ok("report --class 3B"), &["Waiting after them (3): Child N5"]);
}

#[test]
fn a_mark_is_out_of_the_works_puzzles_whatever_was_skipped() {
    let sandbox = class_of(3);
    let facts = tables(&[3]);
    sit(&sandbox, 2, &facts, |_, _| "quit".into());
    sandbox.ok("lesson add quiz.toml");
    sandbox.ok("assign quiz --class 3B");
    sit(&sandbox, 0, &facts, |_, _| "skip".into());
    sit(&sandbox, 1, &facts, |_, b| if b == 2 { "1\nskip" } else { "skip" }.into());
    assert_has(&sandbox.ok("report --class 3B --markbook"), &["kipped"]);
    (0..2).for_each(|child| sit(&sandbox, child, &facts, right));
    let mark = |name| sandbox.report(name)["assignments"][0].clone();
    assert_fields(&mark("Child N0"), json!({"status": "done", "attempts": 11, "first_try": 11}));
    assert_fields(&mark("Child N1"), json!({"attempts": 11, "first_try": 10}));
    assert_has(
        &sandbox.ok("report --class 3B"),
        &["11/11", "10/11", "Right first time: 95%", "100% of answers"],
    );
}

#[test]
fn work_until_mastered_comes_back_and_is_done_when_it_is_mastered() {
    let sandbox = class_of(1);
    let facts = tables(&[3]);
    sit(&sandbox, 0, &facts, |_, _| "quit".into());
    sandbox.ok("lesson add quiz.toml");
    sandbox.ok("assign quiz --class 3B --until-mastered");
    let work = || sandbox.report("Child N0")["assignments"][0].clone();
    sit(&sandbox, 0, &facts, |a, b| if b % 2 == 0 { wrong_first(a, b) } else { right(a, b) });
    assert_fields(
        &work(),
        json!({"status": "open", "until_mastered": true, "attempts": 11, "first_try": 5}),
    );
    assert_has(&sandbox.ok("report --class 3B --markbook"), &["not mastered yet"]);
    (0..3).for_each(|_| sit(&sandbox, 0, &facts, right));
    assert_fields(&work(), json!({"status": "done", "attempts": 11, "first_try": 5}));
}

#[test]
fn a_check_is_set_like_a_lesson_and_its_score_is_the_mark() {
    let sandbox = class_of(1);
    sandbox.ok("assign tables-check --class 3B --due tomorrow");
    let take = |flags: &str| {
        let mut talk =
            sandbox.talk(&format!("practice --learner `Child N0` --check tables {flags}"));
        let mut events = talk.listen();
        while events.last().unwrap()["event"] == "ask" {
            let puzzle = event(&events, "puzzle");
            let (a, b) = puzzle["question"]
                .as_str()
                .unwrap()
                .trim_end_matches("=?")
                .split_once('*')
                .unwrap();
            let line = right(a.parse().unwrap(), b.parse().unwrap());
            events = talk.say(if puzzle["question_number"] == 9 { "skip" } else { &line });
        }
        sandbox.report("Child N0")["assignments"][0].clone()
    };
    let play = sandbox.talk("practice --learner `Child N0`").listen();
    assert_eq!(event(&play, "puzzle")["part"], "puzzles");
    assert_eq!(take("--seconds 18")["status"], "open");
    assert_fields(&take(""), json!({"status": "done", "attempts": 25, "first_try": 24}));
    assert_has(&sandbox.ok("doctor"), &["All is well"]);
    sandbox.ok("export --output all.json");
    let home = Sandbox::new();
    home.ok(&format!("import `{}`", sandbox.path("all.json").display()));
    assert_eq!(home.report("Child N0")["assignments"][0]["first_try"], 24);
}

#[test]
fn a_goal_reaches_a_newcomer_and_a_childs_own_goes_first() {
    let sandbox = class_of(2);
    let goal = |name| sandbox.report(name)["goal"].clone();
    sandbox.ok("goal --days 2 --minutes 3 --learner `Child N1`");
    sandbox.ok("goal --days 4 --minutes 5 --class 3B");
    sandbox.ok("learner add Zed --class 3B");
    sit(&sandbox, 0, &tables(&[3]), right);
    assert_fields(&goal("Child N0")["weeks"][0], json!({"days": 0, "met": false}));
    assert_fields(&goal("Zed"), json!({"days": 4, "minutes": 5}));
    assert_fields(&goal("Child N1"), json!({"days": 2, "minutes": 3}));
    assert_has(&sandbox.refused("goal --days 8 --minutes 5 --class 3B"), &["1 to 7"]);
    sandbox.ok("goal --off --learner Zed");
    assert_eq!(goal("Zed"), Value::Null);
    sandbox.ok("export --learner `Child N0` --output one.json");
    let home = Sandbox::new();
    home.ok(&format!("import `{}`", sandbox.path("one.json").display()));
    assert_eq!(home.report("Child N0")["goal"]["days"], 4);
}

#[test]
fn progress_says_what_it_rests_on_and_shows_no_trend_from_one_day() {
    let sandbox = class_of(2);
    sit(&sandbox, 0, &tables(&[2, 3, 4, 5]), right);
    assert_fields(
        &sandbox.json("progress --class 3B"),
        json!({"counted": 0, "fluent": null, "weeks": []}),
    );
    assert_has(&sandbox.ok("progress --school"), &["too little work"]);

    sandbox.ok("demo demo");
    let of_demo = |command: &str| sandbox.json(&format!("--data-dir demo {command}"));
    let trend = of_demo("progress --class `Demo class`");
    let ada =
        trend["parts"].as_array().unwrap().iter().find(|part| part["name"] == "Ada Demo").unwrap();
    // Each end agrees with the report of that day.
    for (end, day) in [("then", &trend["then"]), ("now", &trend["now"])] {
        let report =
            of_demo(&format!("report --learner `Ada Demo` --until {}", day.as_str().unwrap()));
        let facts = ["facts", "sum_facts"].iter().flat_map(|key| report[key].as_array().unwrap());
        assert_eq!(
            ada["fluent"][end],
            facts.filter(|fact| fact["state"] == "secure").count(),
            "{end}"
        );
    }
    assert!(
        trend["counted"].as_u64() < trend["children"].as_u64() && trend["weeks"][2].is_object()
    );
    let csv = sandbox.ok("--data-dir demo progress --class `Demo class` --format csv");
    assert_eq!(csv.lines().count(), 14);
}

#[test]
fn nothing_that_is_printed_speaks_of_the_terminal_and_names_keep_their_order() {
    let sandbox = Sandbox::new();
    for name in ["أحمد", "ليلى", "נועה"] {
        sandbox.ok(&format!("learner add {name} --class 3B"));
    }
    // `\s` would miss a no-break space, so anything but visible ASCII may come before a flag.
    let command =
        regex_lite::Regex::new(r"[“«]sumdeck [a-z]|Run sumdeck|[^!-~]\(?--[a-z]").unwrap();
    assert!(command.is_match("add\u{a0}--class"));
    for language in ["en", "ru"] {
        for made in [
            "report --learner ليلى --format html",
            "report --class 3B --format html",
            "report --class 3B --markbook --format html",
            "report --class 3B --handouts",
            "worksheet two-products",
        ] {
            let page = sandbox.ok(&format!("{made} --lang {language}"));
            assert_eq!(command.find(&page).map(|found| found.as_str()), None, "{made}");
        }
    }
    assert_eq!(sandbox.ok("report --class 3B --format html").matches("\u{200E}, ").count(), 1);
}
