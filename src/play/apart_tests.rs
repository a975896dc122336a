//! Two friends, each with a device.

use rand::seq::IndexedRandom;
use serde_json::Value;

use super::rig::Rig;
use super::*;
use crate::app::protocol::ProtocolEvent;
use crate::text::{Language, Voice};
use crate::{fibonacci, twelve};
use Seat::{Opponent as BEN, You as ADA};

impl Rig {
    fn from(&mut self, seat: Seat, text: &str) -> &mut Self {
        self.send(seat, Typed { text, overtaken: false })
    }

    fn ask_of(&self, seat: Seat) -> Ask {
        let own = |event: &Event| match event.seen_by(seat)? {
            Event::Ask(ask) => Some(*ask),
            _ => None,
        };
        self.events.iter().rev().find_map(own).unwrap()
    }

    fn view_of(&self, seat: Seat) -> twelve::game::View {
        let Board::Twelve { view, .. } = self.ask_of(seat).board else { panic!() };
        view
    }

    fn best_of(&self, seat: Seat) -> Option<twelve::Play> {
        twelve::best(&self.view_of(seat).hand()?, twelve::Rules::default())
    }

    /// The latest reply, as it reaches this device.
    fn sent_to(&self, seat: Seat) -> Vec<Value> {
        let seen = self.reply().iter().filter_map(|event| event.seen_by(seat));
        let sent = seen.filter_map(|event| event.json(Voice::new(Language::ENGLISH)));
        sent.map(|event| serde_json::to_value(event).unwrap()).collect()
    }

    fn fault_of(&self, seat: Seat) -> Option<String> {
        self.sent_to(seat).iter().find_map(|event| Some(event["fault"].as_str()?.to_owned()))
    }
}

/// Each has a play of a few points.
fn twelve() -> Rig {
    let is_modest = |rig: &Rig, seat| rig.best_of(seat).is_some_and(|play| play.points() < 12);
    let mut rigs = (0..).map(|seed| Rig::apart(GameKind::Twelve, seed));
    rigs.find(|rig| is_modest(rig, ADA) && is_modest(rig, BEN)).unwrap()
}

#[test]
fn plays_that_cross_are_both_judged_and_each_goes_to_its_own_log() {
    let mut rig = twelve();
    let [hers, his] = Seat::BOTH.map(|seat| rig.best_of(seat).unwrap());
    assert_eq!(rig.from(ADA, &hers.with_total()).steps()[0].0, ADA);
    assert_eq!(rig.ask_of(ADA).what, GameInput::Wait);
    assert_eq!(rig.from(ADA, &hers.with_total()).fault_of(ADA).unwrap(), "play-waiting");
    let too_many = format!("{his} = {}", his.total() + 12);
    assert_eq!(rig.send(BEN, Typed { text: &too_many, overtaken: true }).steps()[0].0, BEN);
    assert_eq!(rig.fault_of(BEN), None);
    assert_eq!(rig.from(ADA, "yes").fault_of(BEN).unwrap(), "wrong-total");
    rig.from(BEN, "no");
    assert_eq!(rig.view_of(ADA).scores, Both { you: hers.points().into(), opponent: -1 });
}

#[test]
fn a_play_that_nobody_judges_stands_and_a_late_challenge_costs_nothing() {
    let mut rig = twelve();
    let hers = rig.best_of(ADA).unwrap();
    assert_eq!(rig.games.due(), None);
    rig.from(ADA, &hers.with_total()).tick();
    assert_eq!(rig.from(BEN, "yes").fault_of(BEN).unwrap(), "too-late");
    assert_eq!(rig.view_of(BEN).scores, Both { you: hers.points().into(), opponent: 0 });
}

#[test]
fn nobody_can_move_for_the_other_or_out_of_turn() {
    let mut rig = twelve();
    rig.from(ADA, "2: joker");
    assert_eq!(rig.view_of(BEN).jokers, Both { you: true, opponent: true });

    let mut rig = Rig::apart(GameKind::Fibonacci, 1);
    let waiting =
        Seat::BOTH.into_iter().find(|seat| rig.ask_of(*seat).what == GameInput::Wait).unwrap();
    let before = rig.ask_of(waiting).board;
    assert_eq!(rig.from(waiting, "draw").fault_of(waiting).unwrap(), "not-your-turn");
    assert_eq!(rig.ask_of(waiting).board, before);
}

#[test]
fn whatever_is_sent_in_whatever_order_the_game_ends_and_hands_stay_hidden() {
    for seed in 0..4 {
        let game = [GameKind::Twelve, GameKind::Fibonacci][seed as usize % 2];
        let mut rig = Rig::apart(game, seed);
        let dice = &mut Dice::seed_from_u64(seed);
        let ended = (0..5_000).any(|_| {
            let seat = *Seat::BOTH.choose(dice).unwrap();
            let own = match rig.ask_of(seat).board {
                Board::Twelve { view, .. } => match rig.best_of(seat) {
                    Some(play) => play.with_total(),
                    None => format!(
                        "swap {}",
                        view.cards.first().map_or(String::new(), |c| c.to_string())
                    ),
                },
                Board::Fibonacci(view) => {
                    fibonacci::opponent::choose(crate::seat::Level::Easy, &view, dice).to_string()
                }
            };
            let lines =
                [&own, &own, &own, "hint", "yes", "no", "joker new", "calc 7*8", "9*9 = 84"];
            let typed =
                Typed { text: lines.choose(dice).unwrap(), overtaken: dice.random_bool(0.2) };
            for event in rig.send(seat, typed).sent_to(seat.other()) {
                let kind = event["event"].as_str().unwrap();
                assert!(!["hint", "note", "calc"].contains(&kind), "{event}");
                assert!(event["other_hand"].is_null() && event["card"].is_null(), "{event}");
                let theirs = serde_json::to_value(seat).unwrap();
                assert!(kind != "ask" || event["player"] != theirs, "{event}");
                assert!(kind != "verdict" || typed.text == "yes", "{event}");
                let reviews = event["reviews"].as_array().cloned().unwrap_or_default();
                assert!(reviews.iter().all(|review| review["player"] != theirs), "{event}");
            }
            rig.ending().is_some()
        });
        assert!(ended, "{game:?}, seed {seed}");
    }
}
