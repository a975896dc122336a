use serde_json::json;

use crate::support::{RIGHT, Sandbox, assert_fields, assert_has, event};

fn with_class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok("lesson add sevens.toml");
    sandbox.ok("learner add Ada --class 3B");
    sandbox
}

#[test]
fn homework_comes_first_and_is_done_over_sittings_with_skipped_ones_coming_back() {
    let sandbox = with_class();
    sandbox.practise("Ada", &RIGHT.repeat(3));
    sandbox.ok("assign sevens --class 3B --due `15 Mar 2099`");
    let standing = || sandbox.report("Ada")["assignments"][0].clone();
    assert_fields(
        &standing(),
        json!({"lessons": ["sevens"], "due": "2099-03-15", "status": "open"}),
    );

    sandbox.feed("practice --learner Ada", format!("{RIGHT}skip\n{RIGHT}"));
    assert_fields(&standing(), json!({"status": "open", "worked": 2}));
    let mut talk = sandbox.talk("practice --learner Ada");
    assert_eq!(event(&talk.listen(), "puzzle")["lesson"], "sevens");
    assert_ne!(event(&talk.follow_hints(), "puzzle")["lesson"], "sevens");
    assert_fields(&standing(), json!({"status": "done", "first_try": 2}));
}

#[test]
fn work_can_be_changed_and_withdrawn() {
    let sandbox = with_class();
    sandbox.ok("learner add Ben --class 3B");
    let id = sandbox.json("assign sevens --class 3B --due 2020-01-01")["id"]
        .as_str()
        .unwrap()
        .to_owned();
    let status = || sandbox.report("Ben")["assignments"][0]["status"].clone();
    assert_eq!(status(), "overdue");
    sandbox.practise("Ben", &RIGHT.repeat(3));
    assert_eq!(status(), "done-late");
    sandbox.ok(&format!("assignment change {id} --due friday"));
    assert_eq!(status(), "done");
    sandbox.ok(&format!("assignment withdraw {id}"));
    assert_eq!((sandbox.json("assignment list"), status()), (json!([]), json!(null)));
    assert_eq!(sandbox.json("assignment list --withdrawn --learner Ben")[0]["id"], id);
    for _ in 0..2 {
        sandbox.ok(&format!("assignment restore {id}"));
        let mark = json!({"status": "done", "attempts": 3, "first_try": 3});
        assert_fields(&sandbox.report("Ben")["assignments"][0], mark);
    }
}

#[test]
fn a_set_is_assigned_whole_and_an_ambiguous_date_is_refused() {
    let sandbox = with_class();
    let refusal = sandbox.refused("assign bases --learner Ada --due 03/04/2027");
    assert_has(&refusal, &["3 April 2027", "4 March 2027"]);
    sandbox.ok("assign first-twelves --learner Ada");
    let all = sandbox.json("assignment list");
    assert_eq!(all.as_array().unwrap().len(), 1);
    assert_eq!(all[0]["lessons"], json!(["make-twelve", "red-takes-away", "multiples-of-twelve"]));
}
