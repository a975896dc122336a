//! Work stays as it was set, and for whom it was set.

use serde_json::json;

use super::year::{assign, days_pass, in_days, mark, school, shift, statuses};
use crate::support::{RIGHT, SEVENS, Sandbox, assert_fields, assert_has, event};

fn make_sevens(sandbox: &Sandbox, puzzles: usize, flags: &str) -> String {
    let text = SEVENS
        .replace("= 3", &format!("= {puzzles}"))
        .replace("Sevens", &format!("Sevens {puzzles}"));
    sandbox.write("sevens.toml", text);
    sandbox.ok(&format!("lesson add sevens.toml {flags}"))
}

fn do_homework(sandbox: &Sandbox, name: &str, puzzles: usize) {
    sandbox.feed(&format!("practice --learner {name} --count {puzzles}"), RIGHT.repeat(puzzles));
}

#[test]
fn a_past_mark_outlasts_any_edit_of_its_lesson_and_its_removal() {
    let sandbox = school("Ada Ben");
    make_sevens(&sandbox, 8, "");
    assign(&sandbox, &format!("--class 3B --due {}", in_days(7)));
    do_homework(&sandbox, "Ada", 5);
    do_homework(&sandbox, "Ben", 8);
    days_pass(&sandbox, 120);
    let book = || sandbox.ok("report --class 3B --markbook --format csv");
    let february = book();
    assert_fields(&mark(&sandbox, "Ada"), json!({"status": "overdue", "worked": 5, "puzzles": 8}));
    for puzzles in [5, 12] {
        make_sevens(&sandbox, puzzles, "--open-work-too");
        assert_eq!(book(), february);
    }
    sandbox.ok("lesson remove sevens");
    assert_eq!(book(), february);
    do_homework(&sandbox, "Ada", 3);
    assert_fields(&mark(&sandbox, "Ada"), json!({"status": "done-late", "attempts": 8}));
}

#[test]
fn an_edit_reaches_open_work_only_if_the_teacher_says_so() {
    for puzzles in [2, 5] {
        let sandbox = school("Ada Ben");
        assign(&sandbox, "--class 3B");
        do_homework(&sandbox, "Ada", 3);
        do_homework(&sandbox, "Ben", 1);
        let finished = mark(&sandbox, "Ada");
        assert_has(&make_sevens(&sandbox, puzzles, ""), &["--open-work-too"]);
        assert_eq!(mark(&sandbox, "Ben")["puzzles"], 3);
        make_sevens(&sandbox, puzzles, "--open-work-too");
        assert_fields(&mark(&sandbox, "Ben"), json!({"worked": 1, "puzzles": puzzles}));
        do_homework(&sandbox, "Ben", puzzles - 1);
        assert_fields(&mark(&sandbox, "Ben"), json!({"status": "done", "attempts": puzzles}));
        assert_eq!(mark(&sandbox, "Ada"), finished);
    }
}

#[test]
fn two_weeks_texts_of_one_lesson_are_each_done_as_they_were_set() {
    let sandbox = school("Ada");
    assign(&sandbox, &format!("--class 3B --due {}", in_days(1)));
    sandbox.write(
        "sevens.toml",
        "title = 'Week two'\n[[puzzle]]\nkind = 'sum'\nquestion = '2+2'\ncount = 3",
    );
    sandbox.ok("lesson add sevens.toml");
    assign(&sandbox, &format!("--class 3B --due {}", in_days(8)));
    do_homework(&sandbox, "Ada", 3);
    assert_eq!(statuses(&sandbox), ["Ada: done open"]);
    sandbox.feed("practice --learner Ada --count 3", "4\n".repeat(3));
    assert_eq!(statuses(&sandbox), ["Ada: done done"]);
    assert_has(&sandbox.ok("assignment list"), &["Sevens", "Week two"]);
}

#[test]
fn children_entered_while_the_clock_was_fast_get_their_work() {
    let sandbox = school("Ada Ben");
    sandbox.ok("group add 3B Owls Ada");
    shift(&sandbox, "", -400);
    assign(&sandbox, &format!("--class 3B --due {}", in_days(7)));
    assign(&sandbox, &format!("--class 3B --group Owls --due {}", in_days(7)));
    assert_eq!(statuses(&sandbox), ["Ada: open open", "Ben: open"]);
}

#[test]
fn moving_up_keeps_groups_and_their_marks_and_can_be_taken_back() {
    let sandbox = school("Ada Ben Cy");
    sandbox.ok("group add 3B Owls Ada");
    assign(&sandbox, "--class 3B --group Owls");
    do_homework(&sandbox, "Ada", 3);
    sandbox.ok("assign bases --class 3B");
    let owed = statuses(&sandbox);
    for (from, into) in [("3B", "4B"), ("4B", "3B"), ("3B", "4B"), ("4B", "5B")] {
        sandbox.ok(&format!("class move {from} {into}"));
        assert_has(&sandbox.ok(&format!("group list {into}")), &["Owls: Ada"]);
        assert_has(
            &sandbox.ok(&format!("report --class {into} --markbook --format csv")),
            &["Sevens", "Owls"],
        );
        assert_eq!(statuses(&sandbox) == owed, into == "3B");
    }
    sandbox.ok("class remove 3B");
    assert_eq!(statuses(&sandbox)[0], "Ada: done excused");
}

#[test]
fn more_time_is_for_one_child_alone() {
    let sandbox = school("Ada Ben");
    let id = assign(&sandbox, &format!("--class 3B --due {}", in_days(1)));
    sandbox.ok(&format!("assignment change {id} --learner Ada --due {}", in_days(9)));
    days_pass(&sandbox, 3);
    assert_eq!(statuses(&sandbox), ["Ada: open", "Ben: overdue"]);
    assert_eq!(sandbox.json("assignment list --learner Ada")[0]["due"], json!(in_days(6)));
    let dues = || ["Ada", "Ben"].map(|name| mark(&sandbox, name)["due"].clone());
    for (everyones, adas) in [(2, 6), (20, 20)] {
        sandbox.ok(&format!("assignment change {id} --due {}", in_days(everyones)));
        assert_eq!(dues(), [json!(in_days(adas)), json!(in_days(everyones))]);
    }
}

#[test]
fn work_that_is_withdrawn_or_excused_stops_in_an_open_sitting() {
    for (command, flags) in
        [("withdraw ID", ""), ("withdraw ID", "--lesson sevens"), ("excuse ID --learner Ada", "")]
    {
        let sandbox = school("Ada");
        let id = assign(&sandbox, "--class 3B");
        let mut talk = sandbox.talk(&format!("practice --learner Ada {flags}"));
        talk.listen();
        sandbox.ok(&format!("assignment {}", command.replace("ID", &id)));
        let events = talk.say(RIGHT.trim());
        assert_eq!(event(&events, "verdict")["correct"], true);
        assert!(
            events.iter().all(|one| one["event"] != "puzzle" || one["lesson"] != "sevens"),
            "{events:?}"
        );
    }
}

#[test]
fn erasing_a_child_takes_them_out_of_their_classs_work() {
    let sandbox = school("Ada Ben");
    let work = assign(&sandbox, "--class 3B");
    sandbox.ok(&format!("assignment excuse {work} --learner Ada"));
    let id = sandbox.json("learner list")[0]["id"].as_str().unwrap().to_owned();
    sandbox.ok("learner erase Ada --yes");
    assert!(sandbox.snapshot().values().all(|text| !text.contains(&id)));
    assert_eq!(statuses(&sandbox), ["Ben: open"]);
}
