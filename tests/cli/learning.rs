//! Teaching, counting, extra support, the ladder and certificates, by their commands.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_fields, assert_has, event};

#[test]
fn a_guided_puzzle_takes_its_steps_or_its_answer_and_is_no_evidence() {
    let sandbox = Sandbox::new();
    let puzzle = |keys: &str| format!("[[puzzle]]\nkind = 'sum'\n{keys}\n");
    let together = puzzle("stage = 'together'\nquestion = '8 + 5'");
    sandbox.write(
        "own.toml",
        format!("title = 'T'\nmethod = 'ten-frame'\n{together}{}", puzzle("question = '12 ÷ 3'")),
    );
    for (name, steps) in [("Ada", &["10"][..]), ("Ben", &[])] {
        let mut talk = sandbox.talk(&format!("practice --learner {name} --lesson own.toml"));
        let first = talk.listen();
        assert_fields(event(&first, "puzzle"), json!({"guided": true, "question": "8+5=?"}));
        assert!(event(&first, "puzzle")["worked"]["steps"][0]["message"].is_string());
        for step in steps {
            assert_has(
                event(&talk.say(step), "note")["message"].as_str().unwrap(),
                &["8 + 2 = 10"],
            );
        }
        let next = talk.say("13");
        assert_eq!(event(&next, "done")["outcome"], "first-try");
        assert_fields(event(&next, "puzzle"), json!({"guided": null, "question": "12/3=?"}));
        let report = sandbox.report(name);
        assert!(report["sum_facts"].as_array().unwrap().iter().all(|fact| fact["right"] == 0));
        assert_eq!(report["stars"], 0);
    }
}

#[test]
fn pips_are_counted_with_an_ace_as_one() {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", "title = 'T'\n[[puzzle]]\nkind = 'count'\nhand = 'AS 4H'");
    let mut talk = sandbox.talk("practice --learner Ada --lesson own.toml");
    assert_fields(event(&talk.listen(), "puzzle"), json!({"kind": "count", "hand": ["AS", "4H"]}));
    assert_fields(
        event(&talk.say("6"), "verdict"),
        json!({"correct": false, "slip": "off-by-one"}),
    );
    assert_eq!(event(&talk.say("five"), "done")["outcome"], "solved");
}

#[test]
fn support_is_set_for_several_children_and_changes_only_what_is_named() {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Ada --class 3B");
    sandbox.ok("learner add Ben --class 3B");
    sandbox.ok("support --on pictures,number-cards --class 3B");
    sandbox.ok("support --off number-cards --on no-cross --learner Ben");
    sandbox.refused("support --on more-time --learner Ada --learner Zed");
    assert_eq!(sandbox.report("Ada")["supports"], json!(["pictures", "number-cards"]));
    assert_eq!(sandbox.report("Ben")["supports"], json!(["pictures", "no-cross"]));

    sandbox.write("own.toml", "title = 'T'\n[[puzzle]]\nkind = 'twelve-make'\nhand = 'QS 2C'");
    let shown = |name| sandbox.ok(&format!("practice --learner {name} --lesson own.toml"));
    assert!(shown("Ada").contains("12 of spades") && shown("Ben").contains("queen of spades"));
}

#[test]
fn the_ladder_keeps_a_rating_from_one_sitting_to_the_next() {
    let sandbox = Sandbox::new();
    let command = "practice --learner Ada --ladder --count 1 --seed 1";
    let mut talk = sandbox.talk(command);
    let before = event(&talk.listen(), "puzzle")["rating"].as_i64().unwrap();
    let after: Value = event(&talk.say("skip"), "done")["rating"].clone();
    assert!(after.as_i64().unwrap() < before);
    assert_eq!(event(&sandbox.talk(command).listen(), "puzzle")["rating"], after);
    assert_eq!(sandbox.report("Ada")["rating"], after);
}

#[test]
fn a_certificate_is_given_only_for_a_set_that_is_finished() {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", "title = 'Halves'\nset = 'Week <1>'\n[[puzzle]]\nkind = 'sum'\ncount = 9\nquestion = '{100..400} / 2'");
    sandbox.ok("lesson add own.toml");
    sandbox.ok("learner add Ada");
    assert_has(&sandbox.refused("certificate --learner Ada"), &["has not finished a set"]);
    let mut talk = sandbox.talk("practice --learner Ada --lesson own");
    let mut events = talk.listen();
    while events.last().unwrap()["event"] == "ask" {
        let question = event(&events, "puzzle")["question"].as_str().unwrap();
        let whole: i64 = question.strip_suffix("/2=?").unwrap().parse().unwrap();
        events = talk.say(&(whole / 2).to_string());
    }
    assert_has(&event(&events, "summary")["news"].to_string(), &["Week <1>"]);
    assert_has(&sandbox.refused("certificate --learner Ada counting"), &["Week <1>"]);
    sandbox.ok("certificate --learner Ada --output ada.html");
    let page = sandbox.read("ada.html");
    assert_has(&page, &["Ada", "Halves"]);
    assert!(!page.contains("<1>"));
}
