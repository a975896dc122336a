//! `practice`, through pipes and by the JSON protocol.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;

use crate::support::{RIGHT, Sandbox, assert_fields, assert_has, event, json_lines};

#[test]
fn a_sitting_speaks_the_protocol_and_is_remembered() {
    let sandbox = Sandbox::new();
    let mut talk = sandbox.talk("practice --learner Ada --lesson sevens.toml");
    let puzzle = json!({"lesson": "sevens", "kind": "twelve-make", "ace": 14, "red_pairs": "added",
        "seven": "stop", "hand": ["7S", "8C", "4S", "9H", "2D"]});
    assert_fields(event(&talk.listen(), "puzzle"), puzzle);
    assert_eq!(talk.say("7x8+4"), [json!({"event": "ask", "what": "total", "asking": "7*8 + 4"})]);
    let wrong = json!({"correct": false, "fault": "wrong-total", "slip": "table-neighbour"});
    assert_fields(event(&talk.say("52"), "verdict"), wrong);
    assert_eq!(event(&talk.say("60"), "done")["outcome"], "solved");

    let log = fs::read_to_string(sandbox.learner_file("Ada", "attempts.jsonl")).unwrap();
    assert_eq!(json_lines(&log)[0]["tries"][1]["slip"], "table-neighbour");
    assert_eq!(event(&talk.say("8+4=12"), "done")["outcome"], "first-try");
    assert_fields(event(&talk.say("skip"), "summary"), json!({"puzzles": 3, "first_try": 1}));
    assert_fields(
        &sandbox.report("Ada"),
        json!({"attempts": 3, "first_try": 1, "weak_facts": [[7, 8]], "slips": {"table-neighbour": 1}}),
    );
}

#[test]
fn all_eleven_kinds_are_finished_by_their_hints_in_both_languages() {
    let sandbox = Sandbox::new();
    let mut kinds = BTreeSet::new();
    let lessons = sandbox.json("lesson list");
    for (lesson, language) in lessons.as_array().unwrap().iter().zip(["en", "ru"].iter().cycle()) {
        let id = lesson["id"].as_str().unwrap();
        let mut talk = sandbox.talk(&format!("lesson try {id} --seed 1 --lang {language}"));
        let mut events = talk.listen();
        let mut guided = 0;
        while events.last().unwrap()["event"] == "ask" {
            guided += events.iter().filter(|event| event["guided"] == true).count() as u64;
            kinds
                .extend(events.iter().filter_map(|event| event["kind"].as_str()).map(String::from));
            events = talk.follow_hints();
            assert_eq!(event(&events, "verdict")["correct"], true, "{id}");
        }
        assert!(guided > 0, "{id}");
        assert_eq!(
            event(&events, "summary")["puzzles"],
            lesson["puzzles"].as_u64().unwrap() + guided
        );
    }
    assert_eq!(kinds.len(), 11);
    assert!(!sandbox.data().exists(), "a trial records nothing");
}

#[test]
fn the_same_seed_and_answers_give_the_same_puzzles() {
    let sitting = |seed| {
        let command = format!("practice --learner Ada --count 12 --seed {seed} --json");
        Sandbox::new().feed(&command, "skip\n".repeat(12)).out
    };
    assert_eq!(sitting(7), sitting(7));
    assert_ne!(sitting(7), sitting(8));
    assert_eq!(event(&json_lines(&sitting(7)), "summary")["puzzles"], 12);
}

#[test]
fn pipes_get_plain_lines_with_cards_in_words() {
    let out = Sandbox::new().practise("Ada", RIGHT).out;
    assert_has(&out, &["7 of spades (black)", "9 of hearts (red)", "5 points"]);
    assert!(!out.contains(['\u{1b}', '┌', '♠']), "{out}");
}

#[test]
fn a_name_is_one_child_however_it_is_typed_and_is_never_a_path() {
    let sandbox = Sandbox::new();
    for name in ["Zoë O'Neil", " zoe\u{308}  o’neil ", "../../up", "CON", "李 明"] {
        sandbox.practise(name, RIGHT);
    }
    assert_eq!(sandbox.names(), ["../../up", "CON", "Zoë O'Neil", "李 明"]);
    assert_eq!(sandbox.report("ZOË O'NEIL")["attempts"], 2);
    assert_eq!(fs::read_dir(sandbox.data().join("learners")).unwrap().count(), 4);
}

#[test]
fn a_learner_keeps_their_language() {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Юля --lang ru");
    assert_has(&sandbox.practise("Юля", "семью восемь плюс 4 равно 60\n").out, &["5 очков"]);
}

#[test]
fn a_mistyped_lesson_makes_no_learner() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.refused("practice --learner Ada --lesson tabel-7"), &["“table-7”?"]);
    assert!(sandbox.names().is_empty());
}
