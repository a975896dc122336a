//! A school year: who owes what as children come and go, and marks that stay true.

use std::fs;

use chrono::{Days, Local, NaiveDate, TimeDelta};
use regex_lite::{Captures, Regex};
use serde_json::{Value, json};

use crate::support::{RIGHT, Sandbox, assert_fields, assert_has, edit, event, files_in};

/// Four hints, and then their answer.
pub const COPIED: &str = "hint\nhint\nhint\nhint\n7*8+4=60\n";

pub fn school(names: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok("lesson add sevens.toml");
    names.split(' ').for_each(|name| _ = sandbox.ok(&format!("learner add {name} --class 3B")));
    sandbox
}

pub fn in_days(days: u64) -> NaiveDate {
    Local::now().date_naive() + Days::new(days)
}

/// Moves every date back, in the stored files whose names end so.
pub fn shift(sandbox: &Sandbox, ending: &str, days: i64) {
    let date = Regex::new(r#""(\d{4}-\d\d-\d\d)"#).unwrap();
    let earlier = |found: &Captures| {
        format!("\"{}", found[1].parse::<NaiveDate>().unwrap() - TimeDelta::days(days))
    };
    for (path, text) in files_in(&sandbox.data()) {
        if path.to_string_lossy().ends_with(ending) {
            fs::write(path, date.replace_all(&text, earlier).as_bytes()).unwrap();
        }
    }
}

pub fn days_pass(sandbox: &Sandbox, days: i64) {
    shift(sandbox, "", days);
}

pub fn assign(sandbox: &Sandbox, flags: &str) -> String {
    sandbox.json(&format!("assign sevens {flags}"))["id"].as_str().unwrap().to_owned()
}

/// Each child's statuses, as `Ada: done open`.
pub fn statuses(sandbox: &Sandbox) -> Vec<String> {
    let of = |name: String| {
        let report = sandbox.report(&name);
        let all = report["assignments"].as_array().unwrap().iter();
        all.fold(name + ":", |line, own| line + " " + own["status"].as_str().unwrap())
    };
    sandbox.names().into_iter().map(of).collect()
}

pub fn mark(sandbox: &Sandbox, name: &str) -> Value {
    sandbox.report(name)["assignments"][0].clone()
}

/// That of the first puzzle which is not a round's question.
fn first_lesson(sandbox: &Sandbox, name: &str) -> Value {
    let mut talk = sandbox.talk(&format!("practice --learner {name}"));
    let mut events = talk.listen();
    while event(&events, "puzzle")["part"] == "round" {
        events = talk.say("skip");
    }
    event(&events, "puzzle")["lesson"].clone()
}

#[test]
fn a_class_takes_its_record_up_a_year_and_leaves_no_work_to_the_next() {
    let sandbox = school("Ada Ben");
    assign(&sandbox, &format!("--class 3B --due {}", in_days(7)));
    assign(&sandbox, "--class 3B");
    sandbox.practise("Ada", &RIGHT.repeat(3));
    days_pass(&sandbox, 200);
    sandbox.ok("learner add Cy --class 3B");
    assert_eq!(statuses(&sandbox), ["Ada: done done", "Ben: overdue open", "Cy: open"]);

    sandbox.ok("class move 3B 4B");
    sandbox.ok("learner add Di --class 3B");
    assert_ne!(first_lesson(&sandbox, "Ben"), "sevens");
    sandbox.practise("Ben", &RIGHT.repeat(3));
    assert_eq!(
        statuses(&sandbox),
        ["Ada: done done", "Ben: overdue excused", "Cy: excused", "Di:"]
    );
    let book = sandbox.json("report --class 4B --markbook");
    assert_eq!(book["rows"][0]["marks"].as_array().unwrap().len(), 2);
}

#[test]
fn work_is_owed_by_those_who_were_there_between_its_start_and_its_due_day() {
    let sandbox = school("Ada Ben Cy");
    sandbox.ok("class add 3C");
    assign(&sandbox, &format!("--class 3B --from {} --due {}", in_days(10), in_days(20)));
    sandbox.practise("Ada", &RIGHT.repeat(3));
    assert_ne!(first_lesson(&sandbox, "Ada"), "sevens");
    assert_eq!(statuses(&sandbox), ["Ada:", "Ben:", "Cy:"]);
    sandbox.ok("learner move Ben 3C");

    days_pass(&sandbox, 10);
    assert_eq!(first_lesson(&sandbox, "Ada"), "sevens");
    sandbox.ok("learner move Cy 3C");
    days_pass(&sandbox, 10);
    sandbox.ok("learner add Di --class 3B");
    days_pass(&sandbox, 1);
    sandbox.ok("learner move Ben 3B");
    sandbox.ok("learner move Cy 3B");
    assert_eq!(statuses(&sandbox), ["Ada: overdue", "Ben:", "Cy: excused", "Di: overdue"]);
    assert_has(
        &sandbox.refused("assign sevens --class 3B --from 2099-03-15 --due 2099-03-14"),
        &["before it starts"],
    );
}

#[test]
fn a_mark_counts_shown_answers_and_is_fixed_when_the_work_is_done() {
    let sandbox = school("Ada");
    let id = assign(&sandbox, "--class 3B");
    sandbox.practise("Ada", &format!("{RIGHT}{COPIED}{}", "7*8+4=52\n".repeat(4)));
    let earned = mark(&sandbox, "Ada");
    assert_fields(&earned, json!({"status": "done", "attempts": 3, "first_try": 1, "shown": 2}));
    sandbox.practise("Ada", &RIGHT.repeat(3));
    assert_eq!(mark(&sandbox, "Ada"), earned);
    let log = fs::read_to_string(sandbox.learner_file("Ada", "attempts.jsonl")).unwrap();
    assert_eq!(log.matches(&id).count(), 3);
}

#[test]
fn a_mark_of_format_1_stands_as_it_was_with_its_later_practice() {
    let sandbox = school("Ada");
    assign(&sandbox, "--class 3B");
    sandbox.practise("Ada", &format!("{COPIED}{RIGHT}{RIGHT}"));
    sandbox.practise("Ada", RIGHT);
    let newer = Regex::new(r#""assignments":\[.*?\],|"answer_seen":true,"#).unwrap();
    edit(&sandbox.learner_file("Ada", "attempts.jsonl"), |log| {
        newer.replace_all(&log, "").replace("\"version\":3", "\"version\":1")
    });
    sandbox.practise("Ada", RIGHT);
    let had = json!({"status": "done", "attempts": 4, "first_try": 3, "shown": 1});
    assert_fields(&mark(&sandbox, "Ada"), had);
}

#[test]
fn a_wrong_clock_at_home_costs_nothing() {
    for days_slow in [3_000, -3_000] {
        let school = school("Ada");
        let home = Sandbox::new();
        assign(&school, &format!("--class 3B --due {}", in_days(2)));
        let file = school.path("ada.json");
        let export = "export --learner Ada --output";
        let import = "import";
        school.ok(&format!("{export} `{}`", file.display()));
        home.ok(&format!("{import} `{}`", file.display()));
        home.feed("practice --learner Ada --count 3", format!("{COPIED}{RIGHT}{RIGHT}"));
        shift(&home, "attempts.jsonl", days_slow);
        home.ok(&format!("{export} `{}`", file.display()));
        school.ok(&format!("{import} `{}`", file.display()));
        days_pass(&school, 10);
        school.practise("Ada", &RIGHT.repeat(3));
        let earned = json!({"status": "done", "attempts": 3, "first_try": 2, "shown": 1});
        assert_fields(&mark(&school, "Ada"), earned);
        assert_eq!(school.json("report --class 3B")["needs_help"], json!([]));
    }
}

#[test]
fn work_for_several_children_has_one_id_and_each_can_be_excused() {
    let sandbox = school("Ada Ben Cy");
    let id = assign(&sandbox, "--learner Ada --learner Ben --learner ada --due 2020-01-01");
    assert_eq!(sandbox.json("assignment list")[0]["learners"], json!(["Ada", "Ben"]));
    assert_eq!([&mark(&sandbox, "Ada")["id"], &mark(&sandbox, "Ben")["id"]], [&json!(id); 2]);
    sandbox.ok(&format!("assignment excuse {id} --learner Ben"));
    assert_eq!(statuses(&sandbox), ["Ada: overdue", "Ben: excused", "Cy:"]);
    assert_ne!(first_lesson(&sandbox, "Ben"), "sevens");
    assert_has(&sandbox.refused(&format!("assignment excuse {id} --learner Cy")), &["never set"]);

    sandbox.ok(&format!("assignment excuse {id} --learner Ben --undo"));
    sandbox.ok(&format!("assignment change {id} --no-due"));
    assert_eq!(statuses(&sandbox), ["Ada: open", "Ben: open", "Cy:"]);
    sandbox.ok("learner erase Ada --yes");
    sandbox.ok(&format!("assignment withdraw {id}"));
    assert_eq!(statuses(&sandbox), ["Ben:", "Cy:"]);
}

#[test]
fn a_groups_work_follows_its_members() {
    let sandbox = school("Ada Ben Cy Di");
    sandbox.ok("learner add Eve --class 4A");
    assert_has(&sandbox.refused("group add 3B Owls Ada Eve"), &["Eve is not in 3B"]);
    assert_has(&sandbox.refused("assign sevens --class 3B --group Owls"), &["no group"]);
    sandbox.ok("group add 3B Owls Ada Ben");
    assign(&sandbox, &format!("--class 3B --group owls --due {}", in_days(7)));
    sandbox.ok("group add 3B OWLS Cy");
    sandbox.ok("group remove 3B Owls Ben");
    assert_eq!(statuses(&sandbox), ["Ada: open", "Ben: excused", "Cy: open", "Di:", "Eve:"]);
    sandbox.ok("learner move Cy 4A");
    sandbox.ok("learner move Cy 3B");
    assert_has(&sandbox.ok("group list 3B"), &["1 group", "Owls: Ada."]);
}

#[test]
fn a_teacher_moves_a_childs_start_on_and_back() {
    let sandbox = school("Ada");
    let usual = first_lesson(&sandbox, "Ada");
    for lesson in ["table-7", "table-3"] {
        sandbox.ok(&format!("start-at {lesson} --class 3B"));
        assert_eq!(first_lesson(&sandbox, "Ada"), lesson);
    }
    assert_has(&sandbox.refused("start-at sevens --learner Ada"), &["Assign it instead"]);
    sandbox.ok("start-at --clear --learner Ada");
    assert_eq!(first_lesson(&sandbox, "Ada"), usual);
}
