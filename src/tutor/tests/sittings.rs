//! One sitting, line by line.

use std::collections::HashSet;

use super::*;
use crate::progress::SlotAttempts;
use crate::progress::{Moment, Progress, Unfinished};
use crate::puzzle::Solution;
use crate::school::AssignmentStatus;
use crate::text::Language;

fn moment(text: &str) -> Moment {
    text.parse().unwrap()
}

const ONE_HAND: &str = "kind = 'twelve-make'; hand = '7S 8C 4S 9H 2D'";

fn sitting(keys: &str, seed: u64) -> Sitting {
    let (catalogue, own) = course_with(keys);
    let plan = Plan::lesson(&own, &[]);
    let ids = Ids::drawn(&Still::default());
    Sitting::new(catalogue, Language::ENGLISH, Progress::default(), plan, seed, ids)
}

/// The events after each line, typed an hour apart at one fixed hand.
fn replies(lines: &[&str]) -> Vec<Vec<Event>> {
    let mut sitting = sitting(ONE_HAND, 0);
    let start = moment("2027-01-11T09:00:00+00:00");
    sitting.start(start);
    let shown = |(hours, line): (i64, &&str)| {
        let mut events = sitting.hear(Some(line), None, start + TimeDelta::hours(hours));
        events.retain(|event| !matches!(event, Event::Unfinished(_)));
        events
    };
    (1..).zip(lines).map(shown).collect()
}

fn attempt_in(events: Vec<Event>) -> Attempt {
    let done = |event| if let Event::Done { attempt, .. } = event { Some(*attempt) } else { None };
    events.into_iter().find_map(done).unwrap()
}

fn attempt_after(lines: &[&str]) -> Attempt {
    attempt_in(replies(lines).pop().unwrap())
}

#[test]
fn only_mistakes_and_hints_cost_the_first_try() {
    for (lines, outcome) in [
        (&["7 8", "", "banana", "7*+", "7 8", "7*8+4", "sixty"][..], Outcome::FirstTry),
        (&["7*8+4=52", "60"], Outcome::Solved),
        (&["?", "8+4=12"], Outcome::Solved),
        (&["7+9", "skip"], Outcome::Skipped),
    ] {
        assert_eq!(attempt_after(lines).outcome, outcome, "{lines:?}");
    }
}

#[test]
fn a_hint_is_offered_after_two_wrong_tries_and_the_working_after_four() {
    let replies = replies(&["7+9"; 4]);
    let offers = |events: &Vec<Event>| matches!(events[0], Event::Verdict { offer_hint: true, .. });
    assert_eq!(replies.iter().map(offers).collect::<Vec<_>>(), [false, true, true, false]);
    assert!(matches!(&replies[3][1], Event::Done { attempt, working: Some(_), .. }
        if attempt.outcome == Outcome::Shown));
}

#[test]
fn time_away_from_the_keyboard_is_capped() {
    assert_eq!(attempt_after(&["7*8+4", "60"]).millis, 2 * 120_000);
}

#[test]
fn a_puzzle_that_was_left_after_a_hint_comes_back_and_is_no_first_try() {
    let now = moment("2027-01-11T09:00:00+00:00");
    for (keys, line) in [
        (ONE_HAND, "hint"),
        ("kind = 'twelve-total'; tables = [7]", "999"),
        ("kind = 'fibonacci-gap'", "?"),
    ] {
        let mut first = sitting(keys, 1);
        let Event::Puzzle(mut dealt) = first.start(now).remove(0) else { panic!() };
        if dealt.guided {
            let Event::Puzzle(alone) = first.hear(Some("skip"), None, now).remove(1) else {
                panic!()
            };
            dealt = alone;
        }
        let Event::Unfinished(left) = first.hear(Some(line), None, now).remove(0) else { panic!() };
        let stored: Unfinished =
            serde_json::from_str(&serde_json::to_string(&left).unwrap()).unwrap();
        let mut second = sitting(keys, 2).resuming(vec![stored.clone()]);
        let Event::Puzzle(again) = second.start(now).remove(0) else { panic!() };
        assert!(again.resumed && again.view == dealt.view, "{keys}");
        let attempt =
            attempt_in(second.hear(Some(&Solution::of(&again.view).unwrap().line()), None, now));
        assert_eq!((attempt.outcome, attempt.facts.right.len()), (Outcome::Solved, 0), "{keys}");

        let mut changed = sitting("kind = 'twelve-make'; hand = '7S 5C'", 1).resuming(vec![stored]);
        assert!(matches!(&changed.start(now)[0], Event::Puzzle(posed) if !posed.resumed));
    }
}

#[test]
fn a_fact_is_fluent_when_it_comes_on_its_own_within_six_seconds() {
    let fluent_after = |expression: &str, lines: &[&str], seconds| {
        let mut sitting = sitting(
            &format!("kind = 'twelve-total'; hand = '7S 8C 4S'; expression = '{expression}'"),
            0,
        );
        let start = moment("2027-01-11T09:00:00+00:00");
        sitting.start(start);
        let ended = lines
            .iter()
            .map(|line| sitting.hear(Some(line), None, start + TimeDelta::seconds(seconds)))
            .last();
        let facts = Progress::of(&[attempt_in(ended.unwrap())], &[]).facts;
        let fact = "7*8".parse().unwrap();
        (facts.comes_quickly(fact, start.date_naive()), facts.record(fact).is_shown())
    };
    assert_eq!(fluent_after("7*8", &["56"], 6), (true, true));
    assert_eq!(fluent_after("7*8", &["56"], 7), (false, true));
    assert_eq!(fluent_after("7*8 + 4", &["60"], 2), (false, true));
    assert_eq!(fluent_after("7*8", &["hint", "56"], 2), (false, false));
}

#[test]
fn no_puzzle_comes_twice_in_a_lesson() {
    for (seed, lesson) in (0..).zip(COURSE.lessons().iter().cycle().take(200)) {
        let mut pupil = pupil(seed);
        pupil.day(&mut always_right(), Plan::lesson(lesson, &[]), None);
        let own = pupil.attempts.iter().filter(|done| !done.guided);
        let dealt: HashSet<_> = own.map(|done| done.puzzle.get()).collect();
        assert_eq!(dealt.len(), lesson.slots(), "{}", lesson.id);
    }
}

#[test]
fn a_due_day_ends_at_the_childs_own_midnight() {
    let lesson = lesson("bases");
    let set_at = moment("2027-03-12T09:00:00-05:00");
    let due = "2027-03-14".parse().unwrap();
    let (work, child) = work_on(lesson, set_at, Some(due));
    // New York's clocks go forward on the due day.
    for (worked_at, today, status) in [
        ("2027-03-12T08:00:00-05:00", "2027-03-14", AssignmentStatus::Open),
        ("2027-03-12T08:00:00-05:00", "2027-03-15", AssignmentStatus::Overdue),
        ("2027-03-14T23:50:00-04:00", "2027-03-20", AssignmentStatus::Done),
        ("2027-03-15T00:01:00-04:00", "2027-03-20", AssignmentStatus::DoneLate),
    ] {
        let mut pupil = pupil(1);
        pupil.now = moment(worked_at);
        pupil.day(&mut always_right(), Plan::lesson(lesson, &[]), None);
        let duty = work.duty_of(&child).unwrap();
        let standing = duty.standing(&SlotAttempts::of(&pupil.attempts), today.parse().unwrap());
        assert_eq!(standing.unwrap().status, status, "{worked_at}");
    }
}
