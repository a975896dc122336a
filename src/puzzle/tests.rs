use proptest::prelude::*;

use super::*;
use crate::fibonacci::{self, Placement};
use crate::lesson::{Catalogue, Lesson};
use crate::puzzle::Solution;
use crate::testing::{any_typing, english, seeded};
use crate::text::{Language, Voice};
use crate::twelve::{self, Play, Term};

const SEEDS: u64 = 25;

pub(super) fn spec(keys: &str) -> Spec {
    let text = format!("title = 'T'\n[[puzzle]]\n{}", keys.replace("; ", "\n"));
    Lesson::parse(&text, "t").unwrap().specs.remove(0)
}

pub(super) fn deal(spec: &Spec, seed: u64) -> Box<dyn Puzzle> {
    Dealer::new(seed).deal(spec, &[], Aim::at(seed as f64 / 3.0 % 1.0)).unwrap()
}

fn course_specs() -> Vec<Spec> {
    Catalogue::built_in().lessons().iter().flat_map(|lesson| lesson.specs.clone()).collect()
}

fn verdict(puzzle: &mut dyn Puzzle, typed: &str) -> Verdict {
    match puzzle.answer(typed) {
        PuzzleReply::Verdict(verdict) => *verdict,
        other => panic!("{typed}: {other:?}"),
    }
}

/// Written apart from the dealer, so that each checks the other.
fn play_shows(play: &Play, skill: Skill) -> bool {
    let terms = &play.combination().terms;
    let pairs = terms.iter().filter(|term| matches!(term, Term::Product(..))).count();
    match skill {
        Skill::ThreeCards => play.cards().len() >= 3,
        Skill::Red => play.to_string().contains('-'),
        Skill::Picture => play.cards().iter().any(|card| card.rank > twelve::Rank::Ten),
        Skill::Product => pairs > 0,
        Skill::ProductAndMore => pairs > 0 && play.cards().len() > 2,
        Skill::RedPair => terms.iter().any(|t| matches!(t, Term::Product(a, _) if a.is_red())),
        Skill::TwoProducts => pairs == 2,
        other => panic!("{other:?} is not a skill of making a play"),
    }
}

fn placement_shows(way: Placement, skill: Skill) -> bool {
    match skill {
        Skill::Base => way.line().is_none(),
        Skill::Next => way.line().is_some() && way.value() != 7,
        Skill::Four => way.card() == fibonacci::Card::Four,
        Skill::Six => way.card() == fibonacci::Card::Six,
        Skill::Seven => way.card() == fibonacci::Card::Seven,
        _ => way.card() == fibonacci::Card::Joker,
    }
}

fn needs_its_skill(spec: &Spec, view: &PuzzleView) -> bool {
    let in_tables = |(a, b)| spec.tables.contains(&a) || spec.tables.contains(&b);
    let has_table =
        |products: Vec<_>| spec.tables.is_empty() || products.into_iter().any(in_tables);
    match (Solution::of(view).unwrap(), &view.cards) {
        (Solution::Plays(_), Cards::Twelve(hand)) => {
            let mut right = twelve::solver::plays_by_card(hand, view.rules.twelve);
            let best = right.first().filter(|_| view.kind == Kind::TwelveBest).map(Play::total);
            right.retain(|play| view.target.or(best).is_none_or(|total| play.total() == total));
            let suits = |play: &Play| {
                spec.is_met_by(|skill| play_shows(play, skill))
                    && has_table(play.combination().products().collect())
            };
            (spec.no_play || !right.is_empty()) && right.iter().all(suits)
        }
        (Solution::Placements(ways), _) => {
            let suits = |way: &Placement| spec.is_met_by(|skill| placement_shows(*way, skill));
            (spec.no_play || !ways.is_empty()) && ways.iter().all(suits)
        }
        (Solution::Run(run), Cards::Fibonacci(_, hand)) => run.len() == hand.cards().len(),
        (Solution::Missing(number), Cards::Sum(_) | Cards::Pips(_))
            if spec.pattern.is_some() || spec.kind == Kind::Count =>
        {
            (spec.from.unwrap_or(0)..=spec.up_to.unwrap_or(i64::MAX)).contains(&number)
        }
        (_, Cards::Sum(equation)) => {
            let is_backwards = equation.to_string().contains(['-', '/']);
            is_backwards == spec.needs.contains(&Skill::Inverse)
                && Solution::lone_fact(view).is_some_and(|it| spec.named_facts().contains(&it))
        }
        (Solution::Total(sum), _) => has_table(sum.products()),
        (Solution::Missing(number), Cards::Sequence(_)) => {
            (spec.from.unwrap_or(0)..=spec.up_to.unwrap_or(4181)).contains(&number)
        }
        (Solution::Missing(number), _) => {
            let filled = view.expression.as_ref().unwrap().replace('?', &number.to_string());
            let line = twelve::notation::read(&filled, view.rules.twelve).unwrap();
            has_table(line.chains[0][0].products())
        }
        _ => view.claim.is_some(),
    }
}

#[test]
fn every_puzzle_of_the_course_needs_its_skill_and_is_solved_by_hints_that_do_not_repeat() {
    for spec in course_specs() {
        for seed in 0..SEEDS {
            let mut puzzle = deal(&spec, seed);
            let view = puzzle.view();
            assert!(needs_its_skill(&spec, &view), "{spec:?}: {view:?}");
            loop {
                let ladder = puzzle.ladder();
                for voice in Language::all().map(Voice::new) {
                    let mut said =
                        ladder.rungs.each_ref().map(|rung| voice.say(&rung.message)).to_vec();
                    for (at, hint) in said.iter().enumerate() {
                        assert!(
                            !said[..at].iter().any(|earlier| hint.contains(earlier)),
                            "{said:#?}"
                        );
                    }
                    said.push(voice.say(&puzzle.prompt()));
                    assert!(said.iter().all(|words| !words.is_empty()), "{view:?}");
                }
                match verdict(&mut *puzzle, &ladder.answer).judgement {
                    Judgement::Right { .. } => break,
                    Judgement::RightSoFar => {}
                    refused => panic!("{view:?}: {refused:?}"),
                }
            }
        }
    }
}

#[test]
fn about_half_of_claims_are_right() {
    for kind in ["twelve-referee", "fibonacci-referee"] {
        let spec = spec(&format!("kind = '{kind}'"));
        let right = (0..400).filter(|seed| deal(&spec, *seed).ladder().answer == "yes").count();
        assert!((160..=240).contains(&right), "{kind}: {right} of 400");
    }
}

#[test]
fn later_puzzles_of_one_sort_are_harder() {
    let spec = spec("kind = 'twelve-make'; target = true");
    let total = |level| -> u32 {
        let dealt = |seed| Dealer::new(seed).deal(&spec, &[], Aim::at(level)).unwrap();
        (0..100).map(|seed| dealt(seed).grade().difficulty).sum()
    };
    assert!(total(0.0) < total(0.5) && total(0.5) < total(1.0));
}

#[test]
fn a_seed_gives_the_same_cards_on_every_platform() {
    let shown = |keys| serde_json::to_value(deal(&spec(keys), 1).view()).unwrap()["hand"].clone();
    assert_eq!(shown("kind = 'twelve-make'").to_string(), r#"["7S","AS","QC","9C","4H"]"#);
    assert_eq!(shown("kind = 'fibonacci-place'").to_string(), r#"["8","2","3","2"]"#);
}

#[test]
fn the_child_is_asked_for_the_total_before_hearing_anything_of_it() {
    let mut puzzle = deal(&spec("kind = 'twelve-make'; hand = '7S 8C 4S 9H 2D'"), 0);
    assert_eq!(puzzle.answer("7*8 - 9"), PuzzleReply::GoOn(Step::default()));
    assert_eq!(verdict(&mut *puzzle, "46").fault().unwrap().code(), "wrong-total");
    assert_eq!(puzzle.wanted(), Wanted::Total);
    assert_eq!(verdict(&mut *puzzle, "47").fault().unwrap().code(), "not-a-multiple");
    assert_eq!(puzzle.wanted(), Wanted::Answer);
    assert_eq!(puzzle.answer("7*8 + 4"), PuzzleReply::GoOn(Step::default()));
    assert!(verdict(&mut *puzzle, "8 + 4 = 12").is_correct(), "a whole new line is taken");
}

#[test]
fn hints_turn_toward_the_childs_own_try() {
    let mut puzzle = deal(&spec("kind = 'twelve-make'; hand = '7S 8C 4S 9H 2D'"), 0);
    assert_eq!(puzzle.ladder().answer, "8 + 4 = 12");
    puzzle.answer("7*8 = 56");
    let ladder = puzzle.ladder();
    assert_eq!(english(&ladder.rungs[0].message), "7 × 8 is a good start. How far is 56 from 60?");
    assert_eq!(ladder.cards, ["7S", "8C", "4S"]);
    assert_eq!(ladder.answer, "7*8 + 4 = 60");
}

#[test]
fn a_fact_is_marked_only_when_the_childs_own_answer_used_it() {
    let spec = spec("kind = 'twelve-make'; hand = '7S 8C 4S 9H 2D'");
    let marks = |typed| verdict(&mut *deal(&spec, 0), typed).facts;
    let seven_eights = Fact::products([(7, 8)]);
    assert_eq!(marks("8 + 4 = 13").wrong, [Fact::sum(4, 8).unwrap()]);
    assert!(marks("7*8 + 4 = 50").is_empty(), "a slip in the carrying is not the table's");
    assert_eq!(marks("7*8 + 4 = 52").wrong, seven_eights);
    assert_eq!(marks("7*8 + 4 = 60").right, seven_eights);
}

#[test]
fn pips_are_counted_however_the_count_is_given() {
    let spec = spec("kind = 'count'; hand = '4S AC'");
    for right in ["5", "five", "4 + 1 = 5", "1 2 3 4 5", "1, 2, 3, 4, 5"] {
        assert!(verdict(&mut *deal(&spec, 0), right).is_correct(), "{right}");
    }
    let slip = |said| verdict(&mut *deal(&spec, 0), said).slip().map(|slip| slip.code());
    assert_eq!(["4", "6", "9"].map(slip), [Some("left-out"), Some("off-by-one"), None]);
}

#[test]
fn a_dead_end_is_explained_and_taken_back() {
    let mut puzzle = deal(&spec("kind = 'fibonacci-clear'; table = '2 | 3 | -'; hand = '7 5'"), 0);
    let before = puzzle.view();
    assert_eq!(verdict(&mut *puzzle, "7 across").fault(), Some(&AnswerFault::DeadEnd));
    assert_eq!(puzzle.view(), before);
    assert_eq!(verdict(&mut *puzzle, "5").judgement, Judgement::RightSoFar);
    assert_eq!(verdict(&mut *puzzle, "7").judgement, Judgement::Right { points: 2 });
}

#[test]
fn a_wrong_idea_of_the_sequence_is_named() {
    let spec = spec("kind = 'fibonacci-gap'; sequence = '8 13 21 ?'");
    for (said, slip) in [
        ("42", Some("doubled")),
        ("29", Some("constant-step")),
        ("21", Some("wrong-two")),
        ("90", None),
    ] {
        let found = verdict(&mut *deal(&spec, 0), said).slip();
        assert_eq!(found.map(|slip| slip.code()), slip, "{said}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_typing_traps_a_child(
        spec in prop::sample::select(course_specs()),
        seed: u64,
        lines in prop::collection::vec(any_typing(), 1..4),
    ) {
        let mut puzzle = deal(&spec, seed);
        for line in &lines {
            if let PuzzleReply::Verdict(verdict) = puzzle.answer(line) {
                prop_assert!(!english(&verdict.message).is_empty());
                prop_assume!(!verdict.is_correct());
            }
        }
        let answer = puzzle.ladder().answer;
        prop_assert!(verdict(&mut *puzzle, &answer).is_correct(), "{}", answer);
    }
}
