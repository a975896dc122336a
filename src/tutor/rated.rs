//! The endless ladder of hands. The solver rates each hand, and the child gets one that they should
//! solve about three times in four.

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::choice::{Choice, Knowledge, Task};
use super::route::Route;
use crate::lesson::LessonId;
use crate::progress::{Reason, Support};
use crate::puzzle::{
    Aim, Cards, Dealer, Dealt, Dice, HouseRules, Kind, Puzzle, Skill, Spec, Target,
};
use crate::twelve::{Ace, Multiple, RedPairs, Rules};

/// By Elo's rule, a hand this far below the child's rating is solved 73% of the time.
const BELOW: i32 = 170;
const SPREAD: i32 = 80;
/// A sort of hand is drawn from those whose usual rating is this near to the nearest's.
const NEAR: i32 = 110;
const CANDIDATES: usize = 5;
const SAMPLES: i32 = 3;

/// A sort of hand, with the lesson that it is like.
struct Sort {
    lesson: LessonId,
    spec: Spec,
    usual_rating: i32,
}

static SORTS: LazyLock<Vec<Sort>> = LazyLock::new(|| {
    let rated = |(lesson, spec): (&str, Spec)| {
        let mut dealer = Dealer::new(0);
        let samples = (0..SAMPLES).filter_map(|_| dealer.deal(&spec, &[], Aim::at(0.5)));
        let usual_rating = samples.map(|hand| rating_of(&*hand)).sum::<i32>() / SAMPLES;
        Sort { lesson: LessonId::new(lesson), spec, usual_rating }
    };
    sorts().into_iter().map(rated).collect()
});

/// From the solver's measure of the work: the steps and facts of the easiest answer, how few
/// answers there are, and how much there is to search or to go wrong.
pub fn rating_of(puzzle: &dyn Puzzle) -> i32 {
    let view = puzzle.view();
    let work = puzzle.grade().difficulty as i32;
    match &view.cards {
        Cards::Twelve(hand) => {
            let search = 50 * (hand.cards().len() as i32 - 3);
            10 * work + search + if view.kind == Kind::TwelveBest { 250 } else { 0 }
        }
        Cards::Fibonacci(..) => 350 + 22 * work,
        _ => 130 + 28 * work,
    }
}

/// Before their first hand, a child starts a little under the lessons that are behind them.
pub fn rating(known: Knowledge<'_>, route: &Route<'_>) -> i32 {
    known.progress.rating.now.unwrap_or_else(|| {
        let behind =
            SORTS.iter().filter(|sort| !sort.spec.kind.is_cross() && is_behind(sort, known, route));
        let easiest = SORTS.iter().map(|sort| sort.usual_rating).min().unwrap_or_default();
        behind.map(|sort| sort.usual_rating * 3 / 4).fold(easiest + BELOW - SPREAD, i32::max)
    })
}

/// With `only_behind` it keeps to what the child's lessons have covered, and may have nothing.
pub fn next(known: Knowledge<'_>, only_behind: bool, dice: &mut Dice) -> Option<Choice> {
    let route = Route::of(known);
    let rating = rating(known, &route);
    let wanted = rating.saturating_sub(BELOW + dice.random_range(-SPREAD..=SPREAD));
    let mut sorts: Vec<(usize, &Sort)> = SORTS.iter().enumerate().collect();
    sorts.retain(|(_, sort)| {
        let is_left_out = sort.spec.kind.is_cross() && known.progress.has(Support::NoCross);
        !is_left_out && (!only_behind || is_behind(sort, known, &route))
    });
    let distance = |sort: &Sort| sort.usual_rating.abs_diff(wanted);
    let nearest = sorts.iter().map(|(_, sort)| distance(sort)).min()?;
    sorts.retain(|(_, sort)| distance(sort) <= nearest.saturating_add(NEAR as u32));
    let (at, sort) = *sorts.choose(dice)?;
    Some(Choice::new(&sort.lesson, Task::Rated { sort: at, wanted, rating }, Reason::Ladder))
}

pub fn deal(sort: usize, wanted: i32, dealer: &mut Dealer) -> Option<Dealt> {
    let level = |at: usize| Aim::at((at as f64 + 0.5) / CANDIDATES as f64);
    let hands =
        (0..CANDIDATES).filter_map(|at| dealer.deal_with_ticket(&SORTS[sort].spec, &[], level(at)));
    hands.min_by_key(|hand| rating_of(&*hand.puzzle).abs_diff(wanted))
}

/// Some rungs are rows of numbers.
pub fn is_a_hand(sort: usize) -> bool {
    SORTS[sort].spec.is_a_hand()
}

fn is_behind(sort: &Sort, known: Knowledge<'_>, route: &Route<'_>) -> bool {
    known.catalogue.get(&sort.lesson).is_some_and(|lesson| route.is_behind(lesson))
}

fn sorts() -> Vec<(&'static str, Spec)> {
    use Skill::*;
    let spec = |kind, needs: &[Skill], without: &[Skill]| Spec {
        needs: needs.to_vec(),
        without: without.to_vec(),
        ..Spec::new(kind, HouseRules::default())
    };
    let make = |cards, highest, needs: &[Skill], without: &[Skill]| Spec {
        cards: Some(cards),
        highest: Some(highest),
        target: Target::Dealt,
        ..spec(Kind::TwelveMake, needs, without)
    };
    let adding = |cards, highest, multiple| {
        let mut spec = make(cards, highest, &[], &[Red, Product, ThreeCards]);
        let rules = Rules::new(Ace::One, RedPairs::Added);
        spec.rules.twelve = rules.with_multiple(Multiple::new(multiple).unwrap_or_default());
        Spec { up_to: Some(10), ..spec }
    };
    let best =
        |cards, needs: &[Skill]| Spec { cards: Some(cards), ..spec(Kind::TwelveBest, needs, &[]) };
    let row = |from, up_to, skill| Spec {
        from: Some(from),
        up_to: Some(up_to),
        ..spec(Kind::FibonacciGap, &[skill], &[])
    };
    let clear = |cards, without: &[Skill]| Spec {
        cards: Some(cards),
        ..spec(Kind::FibonacciClear, &[Planning], without)
    };
    vec![
        ("add-within-5", adding(3, 5, 2)),
        ("add-within-5", adding(3, 4, 5)),
        ("add-within-10", adding(4, 8, 3)),
        ("add-within-10", row(3, 10, Forwards)),
        ("bonds-to-10", adding(4, 9, 10)),
        ("fibonacci-to-21", row(9, 21, Forwards)),
        ("make-twelve", make(4, 10, &[ThreeCards], &[Red, Product])),
        ("red-takes-away", make(4, 10, &[Red], &[Product])),
        ("two-digit-carry", row(22, 99, Forwards)),
        ("table-5", make(4, 10, &[Product], &[RedPair, ThreeCards])),
        ("two-digit-take-away", row(15, 99, Between)),
        ("clear-your-hand", clear(4, &[Four, Six, Joker])),
        ("product-and-more", make(4, 12, &[ProductAndMore], &[RedPair, TwoProducts])),
        ("rows-back-1000", row(110, 999, Backwards)),
        ("product-and-more", make(5, 12, &[ProductAndMore, Red], &[RedPair, TwoProducts])),
        ("plan-ahead", clear(5, &[])),
        ("red-pairs", make(5, 14, &[RedPair, ProductAndMore], &[TwoProducts])),
        ("best-play", best(4, &[Product])),
        ("two-products", make(5, 14, &[TwoProducts], &[])),
        ("plan-ahead", clear(7, &[])),
        ("best-play", best(5, &[ProductAndMore, Red])),
        ("best-play", best(5, &[TwoProducts])),
        ("plan-ahead", clear(8, &[])),
        ("best-play", best(5, &[TwoProducts, Red, Picture])),
    ]
}
