//! The routes of whole games.

use serde_json::{Value, json};

use super::support::{Browser, Reply, Served, id_of};
use crate::support::{Sandbox, assert_fields, assert_has};

/// Ada and Ben in one class, and Cy in another.
fn children() -> (Sandbox, Served, [Browser; 3]) {
    let sandbox = Sandbox::new();
    for child in ["Ada --class 3B", "Ben --class 3B", "Cy --class 4A"] {
        sandbox.ok(&format!("learner add {child}"));
    }
    let served = Served::start(&sandbox, "");
    let browsers =
        ["Ada", "Ben", "Cy"].map(|name| served.browser(&sandbox, &format!("--learner {name}")));
    (sandbox, served, browsers)
}

fn path(game: &Value, end: &str) -> String {
    format!("/api/games/{}/{end}", game["id"].as_str().unwrap())
}

fn send(browser: &mut Browser, last: &Value, line: &str) -> Reply {
    browser.post(&path(last, "lines"), json!({"step": last["step"], "line": line}))
}

fn events(reply: &Value) -> &[Value] {
    reply["events"].as_array().unwrap()
}

fn last(reply: &Value) -> &Value {
    events(reply).last().unwrap()
}

#[test]
fn a_game_has_the_events_of_the_command_and_a_repeated_line_counts_once() {
    let (sandbox, _served, [mut ada, ..]) = children();
    for game in ["twelve", "fibonacci"] {
        let mut talk =
            sandbox.talk(&format!("play {game} --learner Ben --opponent matched --seed 3"));
        let start = json!({"game": game, "opponent": "matched", "pace": "relaxed", "seed": 3});
        let mut reply = ada.post("/api/games", start).ok();
        assert_eq!(events(&reply), talk.listen());
        while last(&reply)["event"] == "ask" {
            let answer = events(&reply).iter().find_map(|event| event["answer"].as_str());
            let line = answer.unwrap_or("hint").to_owned();
            let before = reply.clone();
            reply = send(&mut ada, &before, &line).ok();
            assert_eq!(events(&reply), talk.say(&line));
            assert_eq!(send(&mut ada, &before, &line).ok(), reply);
            assert_eq!(send(&mut ada, &before, "joker new").error(), "409 stale-step");
        }
        assert_eq!(last(&reply)["event"], "result");
        assert_eq!(send(&mut ada, &reply, "draw").error(), "409 game-over");
        assert_eq!(ada.get("/api/games/current").status, 404);
    }
    assert_eq!(sandbox.report("Ada")["games"], sandbox.report("Ben")["games"]);
}

#[test]
fn settings_are_checked_and_a_new_game_ends_the_last() {
    let (_sandbox, _served, [mut ada, mut ben, _]) = children();
    let first = ada.post("/api/games", json!({"game": "twelve", "multiple": 5})).ok();
    assert_eq!(last(&first)["multiple"], 5);
    for bad in [
        json!({"multiple": 13}),
        json!({"pace": 0}),
        json!({"game": "snap"}),
        json!({"opponent": "me"}),
    ] {
        assert_eq!(ada.post("/api/games", bad).status, 400);
    }
    assert_eq!(send(&mut ben, &first, "joker").error(), "404 no-game");
    let refused = send(&mut ada, &first, "swap 2 3 4").ok();
    assert_eq!(
        (&events(&refused)[0]["fault"], last(&refused)),
        (&json!("too-many-cards"), last(&first))
    );
    ada.post("/api/games", json!({"game": "fibonacci"})).ok();
    assert_eq!(send(&mut ada, &refused, "joker").status, 404);
}

#[test]
fn by_its_clock_the_computer_moves_while_the_page_waits() {
    let (_sandbox, _served, [mut ada, ..]) = children();
    let game = ada.post("/api/games", json!({"opponent": "steady", "pace": 1, "seed": 3})).ok();
    let mut wait = || ada.get(&path(&game, &format!("events?seen={}", game["seen"]))).ok();
    let news = (0..5).map(|_| wait()).find(|news| !events(news).is_empty()).unwrap();
    assert_eq!(
        (&events(&news)[0]["player"], &last(&news)["event"]),
        (&json!("opponent"), &json!("ask"))
    );
    assert_eq!(news["step"], game["step"]);
}

#[test]
fn classmates_invite_each_other_see_only_their_own_cards_and_are_told_who_leaves() {
    let (sandbox, _served, [mut ada, mut ben, mut cy]) = children();
    let invitation = json!({"friend": id_of(&sandbox, "Ben"), "game": "twelve"});
    assert_eq!(cy.post("/api/invitations", invitation.clone()).status, 403);
    assert_eq!(ada.post("/api/invitations", invitation).ok()["state"], "waiting");
    let yes =
        json!({"friend": ben.get("/api/invitations/received").ok()[0]["friend"], "accept": true});
    assert_eq!(cy.post("/api/invitations/answer", yes.clone()).status, 404);
    let accepted = ben.post("/api/invitations/answer", yes.clone()).ok();
    assert_eq!(ben.post("/api/invitations/answer", yes).ok(), accepted);

    let [hers, his] = [&mut ada, &mut ben].map(|child| child.get("/api/games/current").ok());
    assert_eq!(ada.get("/api/invitations/sent").ok()["game"], hers["id"]);
    assert_eq!(send(&mut ben, &hers, "joker").status, 404);
    let hers = (0..4).fold(hers, |reply, _| send(&mut ada, &reply, "hint").ok());
    let hand = last(&hers)["hand"].as_array().unwrap().clone();
    assert_eq!(last(&send(&mut ada, &hers, "quit").ok())["event"], "left");
    let all = ben.get(&path(&his, "events")).ok();
    assert_has(last(&all)["message"].as_str().unwrap(), &["Ada has left"]);
    assert!(hand.iter().all(|card| !all.to_string().contains(&card.to_string())), "{all}");
    assert_fields(&sandbox.report("Ada")["games"][0], json!({"opponent": "friend", "hints": 4}));
}

#[test]
fn a_classmate_shares_a_tablet_by_their_own_pictures() {
    let (sandbox, _served, [mut ada, ..]) = children();
    let shown: Value = sandbox.ok("sign-in show 3B --json").parse().unwrap();
    let Value::Array(mut pictures) = shown["learners"][1]["pictures"].clone() else { panic!() };
    let start =
        |pictures: &[Value]| json!({"friend": id_of(&sandbox, "Ben"), "pictures": pictures});
    pictures.reverse();
    assert_eq!(ada.post("/api/games", start(&pictures)).status, 403);
    pictures.reverse();
    let game = ada.post("/api/games", start(&pictures)).ok();
    send(&mut ada, &game, "2: calc 7*8").ok();
    assert_fields(&sandbox.report("Ben")["games"][0], json!({"calculator": 1}));
    assert_eq!(sandbox.report("Ada")["games"], json!([]));
    pictures.reverse();
    for tapped in [&pictures[..], &[]] {
        assert_eq!(ada.post("/api/games", start(tapped)).status, 403, "nor in the next game");
    }
}

#[test]
fn a_teachers_switch_stops_one_classs_games_at_once() {
    let (sandbox, _served, [mut ada, _, mut cy]) = children();
    let game = ada.post("/api/games", json!({})).ok();
    sandbox.ok("class games 3B off");
    assert_eq!(send(&mut ada, &game, "joker").error(), "403 games-off");
    assert_eq!(ada.post("/api/games", json!({})).error(), "403 games-off");
    cy.post("/api/games", json!({})).ok();
    ada.post("/api/sittings", json!({})).ok();
    sandbox.ok("class games 3B on");
    send(&mut ada, &game, "joker").ok();
}
