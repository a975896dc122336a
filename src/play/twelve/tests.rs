use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::play::rig::Rig;
use crate::play::{Announcement, Board, Event, GameInput, Pace, Typed, codes};
use crate::progress::{Opponent, Winner};
use crate::puzzle::{Dice, GameKind, HouseRules};
use crate::seat::{Both, Level, Seat};
use crate::twelve::game::Move;
use crate::twelve::game::{self, JokerUse, View};
use crate::twelve::opponent;
use crate::twelve::{self, Card, Hand, Play, Rules, swap};

fn view(rig: &Rig) -> View {
    let Board::Twelve { view, .. } = &rig.ask().board else { panic!() };
    view.clone()
}

fn best(rig: &Rig) -> Option<Play> {
    twelve::best(&view(rig).hand()?, Rules::default())
}

fn first_game(opponent: Opponent, suits: impl Fn(&mut Rig) -> bool) -> Rig {
    let mut rigs = (0..).map(|seed| Rig::new(GameKind::Twelve, opponent, seed));
    rigs.find_map(|mut rig| suits(&mut rig).then_some(rig)).unwrap()
}

/// A game in which the computer's first claim waits for a call.
fn facing_a_claim(sound: bool) -> Rig {
    first_game(Opponent::Easy, |rig| {
        let line = rig.hinted_answer();
        matches!(&rig.say(&line).ask().what, GameInput::Challenge(claim)
            if claim.is_sound() == sound)
    })
}

#[test]
fn no_card_is_lost_or_doubled() {
    for seed in 0..1500 {
        let dice = &mut Dice::seed_from_u64(seed);
        let mut game = game::Game::deal(Rules::default(), Seat::You, dice);
        assert_eq!((game.view(Seat::You).reserve, game.view(Seat::You).discards.len()), (40, 2));
        while !game.is_over() {
            let seat = *Seat::BOTH.choose(dice).unwrap();
            match opponent::choose(Level::Easy, &game.view(seat), dice) {
                _ if dice.random_ratio(1, 9) => _ = game.use_joker(seat, JokerUse::NewHand),
                Move::Show(claim) => _ = game.settle(seat, &claim, dice.random()),
                Move::Swap(cards) => game.swap(seat, &cards),
            }
            let mut cards = game.every_card();
            cards.sort_unstable();
            assert!(cards.into_iter().eq(Card::deck()), "seed {seed}");
        }
    }
}

#[test]
fn every_game_ends_with_scores_that_equal_its_events() {
    for seed in 0..1000 {
        let opponent = [Opponent::Easy, Opponent::Steady, Opponent::Friend][seed as usize % 3];
        let mut rig = Rig::new(GameKind::Twelve, opponent, seed);
        let dice = &mut Dice::seed_from_u64(seed);
        while rig.ending().is_none() {
            assert!(rig.events.len() < 5000, "seed {seed} does not end");
            let line = match (&rig.ask().what, dice.random_range(0..10), best(&rig)) {
                (GameInput::Challenge(_), roll, _) => {
                    if roll < 3 { "yes" } else { "no" }.to_owned()
                }
                (_, 0, _) => ["joker", "joker new", "calc 7*8"].choose(dice).unwrap().to_string(),
                (_, 1, Some(play)) => format!("{play} = {}", play.total() % 144 + 12),
                (_, 3.., Some(play)) => play.with_total(),
                _ => format!("swap {}", view(&rig).cards[0]),
            };
            rig.say(&line);
        }
        let mut scores = Both::<i32>::default();
        for event in &rig.events {
            match event {
                Event::Told(Announcement::Deal { .. }, _) => scores = Both::default(),
                Event::Told(
                    Announcement::Play { player, points, .. }
                    | Announcement::Penalty { player, points, .. }
                    | Announcement::Joker { player, points, .. },
                    _,
                ) => scores[*player] += points,
                Event::End(ending) => {
                    assert_eq!(ending.scores, Some(scores), "seed {seed}");
                    assert_eq!(ending.is_tie(), scores.you == scores.opponent);
                    assert_eq!(ending.winner == Winner::You, scores.you > scores.opponent);
                }
                _ => {}
            }
        }
        assert!(!rig.ending().unwrap().is_tie(), "another game follows a tie");
    }
}

#[test]
fn a_challenge_costs_whoever_was_wrong_a_point() {
    for (sound, loser) in [(true, "you"), (false, "opponent")] {
        let mut rig = facing_a_claim(sound);
        rig.say("yes");
        assert_eq!(rig.json("penalty")[0]["player"], loser);
        assert_eq!(rig.json("play").len(), usize::from(sound));
    }
}

#[test]
fn a_wrong_claim_that_is_let_stand_scores_and_is_shown_after_the_game() {
    let mut rig = facing_a_claim(false);
    assert_eq!(rig.say("no").json("play").len(), 1);
    while rig.ending().is_none() {
        let line = rig.hinted_answer();
        rig.say(&line);
    }
    let reviews = rig.events.iter().filter_map(|event| match event {
        Event::End(ending) => Some(ending.reviews[0].slipped_by.len()),
        _ => None,
    });
    assert_eq!(reviews.sum::<usize>(), 1);
}

#[test]
fn the_computer_challenges_a_wrong_total_and_the_cards_stay() {
    let mut rig = first_game(Opponent::Sharp, |rig| best(rig).is_some());
    let play = best(&rig).unwrap();
    let cards = view(&rig).cards;
    assert_eq!(rig.say("7 8 ?!").fault().as_deref(), Some("unreadable"));
    assert!(rig.json("penalty").is_empty());
    rig.say(&format!("{play} = {}", play.total() + 1));
    assert_eq!(rig.fault().as_deref(), Some("wrong-total"));
    assert_eq!((view(&rig).scores.you, view(&rig).cards), (-1, cards));
}

#[test]
fn the_joker_scores_once_and_may_bring_a_new_hand() {
    let mut rig = Rig::new(GameKind::Twelve, Opponent::Easy, 1);
    let before = view(&rig);
    let after = view(rig.say("joker new"));
    assert_eq!((after.scores.you, after.reserve), (1, before.reserve - 5));
    assert!(before.cards.iter().all(|card| after.discards.contains(card)));
    assert_eq!(rig.say("joker").fault().as_deref(), Some("joker-used"));
}

#[test]
fn the_calculator_is_recorded_and_earns_no_facts() {
    let has_fact = |rig: &mut Rig| {
        let play = best(rig);
        play.is_some_and(|play| play.combination().products().any(|(_, larger)| larger <= 12))
    };
    let known = |rig: &mut Rig| {
        let line = best(rig).unwrap().with_total();
        rig.say(&line).steps()[0].1.facts.right.len()
    };
    assert!(known(&mut first_game(Opponent::Easy, has_fact)) > 0);
    let mut rig = first_game(Opponent::Easy, has_fact);
    assert_eq!(rig.say("calc 7x8").json("calc")[0]["value"], 56);
    assert_eq!(rig.steps()[0].1.calculator, 1);
    assert_eq!(known(&mut rig), 0);
}

#[test]
fn swap_advice_counts_every_draw_from_the_unseen_cards() {
    let mut rig = first_game(Opponent::Easy, |rig| best(rig).is_none());
    let view = view(&rig);
    let advice = swap::advice(&view);
    let kept: Vec<Card> =
        view.cards.iter().copied().filter(|c| !advice.cards.contains(c)).collect();
    let has_play = |a: &Card, b: &Card| {
        let hand = Hand::new([&kept[..], &[*a, *b]].concat());
        hand.is_ok_and(|hand| !twelve::plays(&hand, view.rules).is_empty())
    };
    let unseen = || view.unseen.iter();
    let ordered: usize = unseen().map(|a| unseen().filter(|b| has_play(a, b)).count()).sum();
    assert_eq!((advice.draws, advice.draws_with_a_play), (45 * 44 / 2, ordered as u32 / 2));
    assert_eq!(rig.hinted_answer(), format!("swap {}", codes(&advice.cards).join(" ")));
}

#[test]
fn the_clock_waits_for_a_call_and_a_line_already_begun_is_not_taken_for_one() {
    let pace = Pace::Seconds(5);
    let mut rig = Rig::with(GameKind::Twelve, Opponent::Sharp, 1, HouseRules::default(), pace);
    let line = best(&rig).unwrap().with_total();
    assert_eq!(rig.tick().json("claim").len(), 1);
    assert_eq!(rig.games.due(), None);
    rig.type_in(Typed { text: &line, overtaken: true });
    assert_eq!(rig.json("play")[0]["player"], "you");
    assert!(matches!(rig.ask().what, GameInput::Challenge(_)));
    assert!(rig.say("no").games.due().is_some());
}

#[test]
fn either_friend_may_act_and_each_has_their_own_log() {
    let mut rig = Rig::new(GameKind::Twelve, Opponent::Friend, 1);
    assert_eq!(rig.say("2: joker").steps()[0].0, Seat::Opponent);
    assert_eq!(rig.say("1: calc 2*3").steps()[0].0, Seat::You);
    assert_eq!(view(&rig).scores, Both { you: 0, opponent: 1 });
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn any_typing_is_answered_with_another_ask(
        seed: u64,
        lines in proptest::collection::vec(("(swap |calc |2: |yes )?", crate::testing::any_typing()), 1..6),
    ) {
        let opponent = [Opponent::Easy, Opponent::Friend][seed as usize % 2];
        let mut rig = Rig::new(GameKind::Twelve, opponent, seed);
        for (opening, rest) in lines {
            assert_eq!(rig.say(&(opening + &rest)).json("ask").len(), 1);
        }
    }
}

#[test]
fn a_play_built_a_line_at_a_time_costs_no_point() {
    let mut built = 0;
    for seed in 0..20 {
        let mut rig = Rig::new(GameKind::Twelve, Opponent::Sharp, seed);
        let answer = rig.hinted_answer();
        let Ok(line) = twelve::notation::read(&answer, Rules::default()) else { continue };
        let steps = line.chains[0][0].steps();
        let (last, earlier) = steps.split_last().unwrap();
        if earlier.is_empty() || earlier.iter().any(|step| step.value() % 12 == 0) {
            continue;
        }
        let mut rig = Rig::new(GameKind::Twelve, Opponent::Sharp, seed);
        for step in earlier {
            rig.say(&format!("{step} = {}", step.value()));
            assert_eq!(
                (rig.json("note").len(), rig.json("verdict").len()),
                (1, 0),
                "{answer}: {step}"
            );
        }
        rig.say(&format!("{last} = {}", last.value()));
        assert_eq!(rig.json("play")[0]["points"], last.value() / 12, "{answer}");
        built += 1;
    }
    assert!(built > 5);
}
