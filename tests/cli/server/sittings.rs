//! No confirmed answer is lost, and none counts twice.

use std::fs;

use serde_json::{Value, json};

use super::support::{Served, id_of, school};
use crate::support::{RIGHT, edit, event, json_lines};

fn events(reply: &Value) -> &[Value] {
    reply["events"].as_array().unwrap()
}

#[test]
fn the_events_are_those_of_json_at_the_terminal() {
    let sandbox = school();
    let lines = ["7*8+4", "52", "hint", "7*8+4=60", "skip"];
    let command = "practice --learner Ben --lesson sevens --count 2 --seed 1 --json";
    let typed = json_lines(&sandbox.feed(command, lines.join("\n")).out);
    let served = Served::start(&sandbox, "");
    let mut ada = served.browser(&sandbox, "--learner Ada");
    let mut reply = ada.sit(2);
    let mut sent = events(&reply).to_vec();
    for line in lines {
        reply = ada.say(&reply, line).ok();
        sent.extend_from_slice(events(&reply));
    }
    assert_eq!(sent, typed);
    let report = ada.get(&format!("/api/learners/{}/report", id_of(&sandbox, "Ada"))).ok();
    assert_eq!(report, sandbox.report("Ada"));
}

#[test]
fn a_line_sent_many_times_counts_once_even_at_the_end() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut ada = served.browser(&sandbox, "--learner Ada");
    let first = ada.sit(2);
    let replies = std::thread::scope(|scope| {
        let taps = [(); 6].map(|()| scope.spawn(|| ada.clone().answer(&first).ok()));
        taps.map(|tap| tap.join().unwrap())
    });
    assert!(replies.iter().all(|reply| *reply == replies[0]));
    assert_eq!(ada.say(&first, "skip").error(), "409 stale-step");

    let last = ada.answer(&replies[0]).ok();
    assert_eq!(event(events(&last), "summary")["puzzles"], 2);
    assert_eq!(ada.answer(&replies[0]).ok(), last);
    assert_eq!(ada.answer(&first).error(), "409 stale-step");
    assert_eq!(ada.answer(&last).error(), "409 stale-step");
    assert_eq!(ada.get("/api/sittings/current").error(), "404 no-sitting");
    assert_eq!(sandbox.report("Ada")["attempts"], 2);
}

#[test]
fn a_second_tab_sees_the_puzzle_so_far_and_a_new_sitting_ends_the_last() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut ada = served.browser(&sandbox, "--learner Ada");
    let first = ada.sit(3);
    let second = ada.answer(&first).ok();
    let hinted = ada.say(&second, "hint").ok();
    let current = served.browser(&sandbox, "--learner Ada").get("/api/sittings/current").ok();
    let kinds = Vec::from_iter(events(&current).iter().map(|event| &event["event"]));
    assert_eq!(kinds, ["puzzle", "ask", "hint", "ask"]);
    assert_eq!((&current["id"], &current["step"]), (&hinted["id"], &hinted["step"]));
    ada.sit(1);
    assert_eq!(ada.answer(&current).error(), "404 no-sitting");
}

#[test]
fn a_sitting_goes_on_after_a_restart_with_its_id_its_step_and_its_hint() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut ada = served.browser(&sandbox, "--learner Ada");
    let first = ada.sit(3);
    let second = ada.answer(&first).ok();
    let hinted = ada.say(&second, "hint").ok();
    let before = ada.get("/api/sittings/current").ok();
    drop(served);
    let served = Served::start(&sandbox, "");
    ada.url = served.url.clone();
    assert_eq!(ada.get("/api/sittings/current").ok(), before);
    assert_eq!(ada.say(&second, "hint").ok(), hinted);
    assert_eq!(event(events(&ada.answer(&hinted).ok()), "done")["outcome"], "solved");
    assert_eq!(sandbox.report("Ada")["attempts"], 2);
}

#[test]
fn an_answer_that_cannot_be_saved_is_not_confirmed_and_counts_once_when_it_can() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut ada = served.browser(&sandbox, "--learner Ada");
    let first = ada.sit(3);
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    fs::remove_file(&log).and_then(|()| fs::create_dir(&log)).unwrap();
    let refused = ada.answer(&first);
    assert!(!refused.text.contains("attempts.jsonl"), "a child is told no path");
    assert_eq!(refused.error(), "424 cannot-save");
    assert_eq!(ada.answer(&first).error(), "424 cannot-save");
    fs::remove_dir(&log).unwrap();
    assert_eq!(ada.say(&first, "skip").error(), "409 stale-step");
    assert_eq!(event(events(&ada.answer(&first).ok()), "done")["outcome"], "first-try");
    assert_eq!(sandbox.report("Ada")["attempts"], 1);
}

#[test]
fn one_childs_damaged_file_stops_only_that_child() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let [mut ada, mut ben] =
        ["Ada", "Ben"].map(|name| served.browser(&sandbox, &format!("--learner {name}")));
    let profile = sandbox.learner_file("Ada", "profile.json");
    fs::write(&profile, "{").unwrap();
    ada.sit(1);
    fs::write(profile.with_extension("spare"), "{").unwrap();
    assert_eq!(ada.post("/api/sittings", json!({})).error(), "424 damaged");
    let first = ben.sit(1);
    ben.answer(&first).ok();
}

#[test]
fn a_download_that_would_lack_a_damaged_line_fails_and_shows_a_teacher_no_path() {
    let sandbox = school();
    sandbox.ok("teacher add Lee --class 3B");
    fs::write(sandbox.learner_file("Ada", "attempts.jsonl"), "smudge\n").unwrap();
    let served = Served::start(&sandbox, "");
    let mut lee = served.browser(&sandbox, "--teacher Lee");
    let mut download = |name| lee.get(&format!("/children/{}/export", id_of(&sandbox, name)));
    let reply = download("Ada");
    assert_eq!(reply.status, 424);
    assert!(!reply.text.contains("attempts.jsonl"), "{}", reply.text);
    assert_eq!(download("Ben").status, 200);
}

/// A server that has just started has nothing kept, and so is the measure of one that has.
#[test]
fn what_the_server_keeps_follows_every_change_made_at_the_terminal() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut ada = served.browser(&sandbox, "--learner Ada");
    let mut seen = Vec::new();
    let mut compare = || {
        let fresh = Served::start(&sandbox, "");
        let [kept, read] = [&mut ada, &mut fresh.browser(&sandbox, "--learner Ada")].map(|ada| {
            let sitting = ada.post("/api/sittings", json!({"seed": 1})).ok();
            (ada.get("/home").text, sitting["events"].clone())
        });
        assert_eq!(kept, read);
        assert_ne!(seen.last(), Some(&kept), "change {} shows", seen.len());
        seen.push(kept);
    };
    compare();
    sandbox.write("more.toml", sandbox.read("sevens.toml").replace("Sevens", "More"));
    sandbox.ok("lesson add more.toml");
    sandbox.ok("assign more --class 3B");
    compare();
    for _ in 0..2 {
        sandbox.feed("practice --learner Ada --count 1", RIGHT);
        compare();
    }
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    edit(&log, |lines| lines.split_inclusive('\n').next().unwrap().repeat(3));
    compare();
    sandbox.feed("practice --learner Ben --count 3", RIGHT.repeat(3));
    sandbox.ok("learner merge Ben Ada");
    compare();
}

#[test]
fn a_page_gives_the_thinking_time_up_to_what_the_server_saw() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut ada = served.browser(&sandbox, "--learner Ada");
    let mut reply = ada.sit(2);
    let path = format!("/api/sittings/{}/lines", reply["id"].as_str().unwrap());
    for millis in [0, 99_000_000] {
        let line = json!({"step": reply["step"], "line": RIGHT.trim(), "millis": millis});
        reply = ada.post(&path, line).ok();
    }
    let log = fs::read_to_string(sandbox.learner_file("Ada", "attempts.jsonl")).unwrap();
    let [quick, slow] = &json_lines(&log)[..] else { panic!("{log}") };
    assert_eq!([&quick["thinking_millis"], &slow["thinking_millis"]], [&json!(0), &slow["millis"]]);
}
