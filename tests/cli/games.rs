//! `play`, by the JSON protocol.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_fields, event};

fn played_by_hints(sandbox: &Sandbox, command: &str) -> Vec<Value> {
    let mut talk = sandbox.talk(command);
    let mut events = talk.listen();
    while events.last().unwrap()["event"] == "ask" {
        events.extend(talk.follow_hints());
    }
    events
}

#[test]
fn each_game_is_played_to_a_result_that_a_seed_replays_and_the_report_shows() {
    for (game, state) in [("twelve", ["reserve", "scores"]), ("fibonacci", ["table", "deck"])] {
        let sandbox = Sandbox::new();
        let command = format!("play {game} --learner Ada --opponent sharp --seed 3");
        let events = played_by_hints(&sandbox, &command);
        assert_eq!(events, played_by_hints(&sandbox, &command));
        for ask in events.iter().filter(|event| event["event"] == "ask") {
            assert!(ask["hand"].is_array() && state.iter().all(|field| !ask[field].is_null()));
        }
        let result = events.last().unwrap();
        assert_eq!(result["event"], "result");
        let won = if result["winner"] == "you" { 2 } else { 0 };
        assert_fields(&sandbox.report("Ada")["games"][0], json!({"game": game, "won": won}));
    }
}

#[test]
fn a_fact_missed_in_a_game_counts_even_if_the_game_is_left() {
    let sandbox = Sandbox::new();
    let mut talk = sandbox.talk("play twelve --learner Ada --seed 8");
    assert_eq!(event(&talk.listen(), "ask")["hand"], json!(["9C", "3D", "2S", "7D", "6S"]));
    assert_eq!(event(&talk.say("9*6 + 2 = 47"), "verdict")["slip"], "table-neighbour");
    drop(talk);
    assert_fields(&sandbox.report("Ada"), json!({"attempts": 0, "weak_facts": [[6, 9]]}));
}
