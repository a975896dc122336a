//! The ladder of rated hands.

use rand::RngExt;

use super::seated::Seated;
use super::*;
use crate::progress::{Progress, Reason};
use crate::puzzle::{GameKind, Solution};
use crate::tutor::simulated::Situation;

fn ratings(attempts: &[Attempt]) -> Vec<(i32, i32)> {
    attempts.iter().filter_map(|done| done.ladder).map(|rated| (rated.hand, rated.rating)).collect()
}

/// Skips any hand that takes more than adding within ten.
struct OnlyAdds;

impl Answerer for OnlyAdds {
    fn reply(&mut self, turn: &Situation<'_>, _: &mut Dice) -> String {
        let solution = Solution::of(turn.view).unwrap();
        let is_adding = |sum: String, total: i64| total <= 10 && !sum.contains(['-', '*']);
        let line = match &solution {
            Solution::Plays(plays) => plays
                .iter()
                .find(|it| is_adding(it.to_string(), it.total()))
                .map(|it| it.with_total()),
            _ => Solution::sum_set_by(turn.view)
                .filter(|sum| is_adding(sum.to_string(), sum.value()))
                .map(|_| solution.line()),
        };
        line.unwrap_or("skip".to_owned())
    }
}

#[test]
fn it_starts_easy_enough_for_a_child_who_only_adds_and_stays_with_them() {
    for seed in 0..5 {
        let mut pupil = pupil(seed);
        pupil.day(&mut OnlyAdds, Plan::ladder(), Some(80));
        let right = percent(&pupil.attempts, is_first_try);
        println!("only adds: {right}% on the ladder, ending at {:?}", pupil.progress.rating.now);
        assert!(is_first_try(&pupil.attempts[0]) && (62.0..=85.0).contains(&right));
        assert_eq!(pupil.progress.stars(), 0);
    }
}

#[test]
fn it_climbs_to_long_plays_and_whole_hands_of_both_games() {
    let mut seated = Seated::at(&COURSE, Progress::default(), Plan::ladder(), 0);
    while seated.attempts.len() < 40 {
        seated.answer();
    }
    let ratings = ratings(&seated.attempts);
    println!("always right: {ratings:?}");
    assert!(ratings.is_sorted_by_key(|(_, rating)| *rating));
    assert!(ratings[20..].iter().all(|(hand, _)| *hand > 1100));
    for game in [GameKind::Twelve, GameKind::Fibonacci] {
        assert!(seated.posed.iter().any(|posed| posed.view.kind.game() == game));
    }
    let is_long =
        |posed: &Posed| Solution::of(&posed.view).unwrap().line().matches('*').count() == 2;
    assert!(seated.posed[20..].iter().any(is_long));
}

#[test]
fn the_rating_finds_a_child_from_above_or_below() {
    for (seed, strength) in (0..).zip([500, 900, 1300]) {
        let mut dice = Dice::seed_from_u64(seed);
        let mut rating = crate::progress::Rating::default();
        let mut now = 900;
        for _ in 0..120 {
            let hand = now - 170;
            let is_right =
                dice.random_bool(1.0 / (1.0 + 10_f64.powf(f64::from(hand - strength) / 400.0)));
            let rated = rating.after(now, hand, is_right);
            rating.add(rated, is_right);
            now = rated.rating;
        }
        assert!(now.abs_diff(strength) < 150, "{strength}: {now}");
    }
}

#[test]
fn a_child_who_has_finished_the_course_gets_hands_that_stretch_them() {
    let mut pupil = pupil(0);
    pupil.place(&mut always_right(), 11);
    pupil.follow_course(&mut always_right(), 60);
    let last = &pupil.attempts[pupil.attempts.len() - 100..];
    let hands = ratings(last);
    assert!(hands.len() > 25 && hands.iter().all(|(hand, _)| *hand > 1100), "{hands:?}");
    assert!(last.iter().all(|done| done.reason != Reason::Harder));
}
