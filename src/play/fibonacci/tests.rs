use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::fibonacci::game::{Effect, End, Game};
use crate::fibonacci::{Card, Line, Rules, Seven, Turn, opponent, placements};
use crate::play::rig::Rig;
use crate::play::{Announcement, Event};
use crate::progress::Opponent;
use crate::puzzle::{self, Dice};
use crate::seat::{Level, Seat};

#[test]
fn every_game_ends_with_no_card_lost_or_doubled() {
    let mut reshuffles = 0;
    for seed in 0..4000 {
        let dice = &mut Dice::seed_from_u64(seed);
        let rules = Rules::new([Seven::Stop, Seven::AfterFive][seed as usize % 2]);
        let mut game = Game::deal(rules, Seat::You, dice);
        for turns in 0.. {
            let mut cards = game.every_card();
            cards.sort_unstable();
            assert!(cards.into_iter().eq(Card::deck()) && turns < 5000, "seed {seed}");
            if game.end().is_some() {
                break;
            }
            let (table, hand) = game.position();
            let ways = placements(table, hand, rules);
            let way = ways.choose(dice).filter(|_| dice.random_ratio(9, 10));
            let effect = game.take(way.map_or(Turn::Draw, |way| Turn::Lay(*way)), dice);
            if let Effect::Drew { reshuffled: Some(_), .. } = effect {
                reshuffles += 1;
                assert!(Line::BOTH.iter().all(|line| !game.position().0.is_closed(*line)));
            }
        }
    }
    assert!(reshuffles > 100);
}

#[test]
fn two_passes_in_a_row_are_a_draw() {
    let dice = &mut Dice::seed_from_u64(0);
    let mut game = Game::deal(Rules::default(), Seat::You, dice);
    let effects: Vec<Effect> = (0..17).map(|_| game.take(Turn::Draw, dice)).collect();
    assert_eq!((effects[16], game.end()), (Effect::Passed, None));
    game.take(Turn::Draw, dice);
    assert_eq!(game.end(), Some(End::Drawn));
}

#[test]
fn a_search_replays_from_its_seed() {
    let choices = || -> Vec<Turn> {
        let dice = &mut Dice::seed_from_u64(5);
        let mut game = Game::deal(Rules::default(), Seat::You, dice);
        let turn = |_| {
            let turn = opponent::choose(Level::Sharp, &game.view(game.mover()), dice);
            game.take(turn, dice);
            turn
        };
        (0..6).map(turn).collect()
    };
    assert_eq!(choices(), choices());
}

#[test]
fn an_illegal_placement_is_explained_and_keeps_the_turn() {
    let mut rig = Rig::new(puzzle::GameKind::Fibonacci, Opponent::Easy, 1);
    let before = rig.ask().board.clone();
    assert_eq!(rig.say("13 across").fault().as_deref(), Some("card-not-in-hand"));
    assert_eq!(rig.ask().board, before);
}

#[test]
fn the_deal_alternates_and_each_game_ends_with_a_review() {
    let mut rig = Rig::new(puzzle::GameKind::Fibonacci, Opponent::Steady, 2);
    for played in 1..=3 {
        while rig.ending().is_none() {
            let line = rig.hinted_answer();
            rig.say(&line);
        }
        let ending = rig.ending().unwrap();
        assert_eq!(ending.wins.you + ending.wins.opponent, played);
        assert!(ending.reviews[0].best.is_some() && ending.reviews[0].missed.is_some());
        rig.deal_again();
    }
    let dealer = |event: &Event| match event {
        Event::Told(Announcement::Deal { dealer, .. }, _) => Some(*dealer),
        _ => None,
    };
    let dealers: Vec<Seat> = rig.events.iter().filter_map(dealer).collect();
    assert!(dealers.len() == 4 && dealers.windows(2).all(|two| two[0] != two[1]));
}
