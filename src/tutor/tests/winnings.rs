//! Growth, prizes and the streak, over a term.

use super::*;
use crate::progress::{Prize, fluent_facts};
use crate::testing::english;

#[test]
fn a_prize_is_never_lost_and_each_is_announced_once() {
    let mut pupil = pupil(0);
    let mut child = missing_products(|_| 0.15);
    pupil.place(&mut child, 8);
    let mut earned = Prize::earned_by(&pupil.progress);
    for _ in 0..60 {
        let mut news = Vec::new();
        pupil.sit(&mut child, Plan::course(&[]), &mut |event| {
            if let Event::Summary(summary) = event {
                news.extend(summary.news.iter().map(english));
            }
        });
        pupil.now += TimeDelta::days(1);
        let now = Prize::earned_by(&pupil.progress);
        assert!(earned.iter().all(|prize| now.contains(prize)));
        assert_eq!(
            news.iter().filter(|line| line.contains("earned")).count(),
            now.len() - earned.len()
        );
        earned = now;
    }
    assert!((12..Prize::ALL.len()).contains(&earned.len()), "{earned:?}");
}

#[test]
fn a_month_ago_is_what_was_fluent_on_that_day() {
    let mut pupil = pupil(0);
    let mut by_day = Vec::new();
    pupil.place(&mut always_right(), 8);
    for _ in 0..40 {
        let day = pupil.now.date_naive();
        pupil.follow_course(&mut always_right(), 1);
        by_day.push((day, fluent_facts(&pupil.progress.facts, day).count()));
    }
    let then = pupil.progress.growth.a_month_ago(pupil.now.date_naive(), &pupil.progress.facts);
    assert_eq!(then, Some(by_day[9]));
    assert!(by_day[9].1 > 0 && by_day[9].1 < by_day[39].1);
}

#[test]
fn a_weekend_breaks_no_streak_and_a_weekday_does() {
    let mut pupil = pupil(0);
    let monday = pupil.now;
    for day in [0, 1, 3, 4, 7, 8, 9, 10, 11, 13] {
        pupil.now = monday + TimeDelta::days(day);
        pupil.day(&mut always_right(), Plan::round(), Some(1));
    }
    let streak = |day| pupil.progress.streak((monday + TimeDelta::days(day)).date_naive());
    assert_eq!([4, 6, 7, 13, 14, 15].map(streak), [2, 2, 3, 8, 8, 0]);
}
