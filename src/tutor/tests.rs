use std::collections::HashSet;

use chrono::TimeDelta;

use super::pupil::{ALWAYS_RIGHT, Habit, Pupil};
use super::*;
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::progress::{Attempt, Moment, Outcome, Progress, Reason};
use crate::puzzle::Game;
use crate::school::{Assignee, Assignment, AssignmentStatus, LearnerId};
use crate::text::Language;

fn moment(text: &str) -> Moment {
    text.parse().unwrap()
}

/// The events after each line, typed an hour apart at one fixed hand.
fn replies(lines: &[&str]) -> Vec<Vec<Event>> {
    let text = "title = 'T'\n[[puzzle]]\nkind = 'twelve-make'\nhand = '7S 8C 4S 9H 2D'";
    let (lesson, mut catalogue) = (Lesson::parse(text, "t").unwrap(), Catalogue::built_in());
    let plan = Plan::lesson(&lesson, &[]);
    catalogue.add(lesson);
    let mut session = Session::new(
        catalogue.into(),
        Language::ENGLISH,
        Progress::default(),
        plan,
        0,
        crate::progress::Ids::drawn(&crate::testing::Still::default()),
    );
    let start = moment("2027-01-11T09:00:00+00:00");
    session.start(start);
    let hear =
        |(hours, line): (i64, &&str)| session.hear(Some(line), start + TimeDelta::hours(hours));
    (1..).zip(lines).map(hear).collect()
}

fn attempt_after(lines: &[&str]) -> Attempt {
    let done = |event| if let Event::Done { attempt, .. } = event { Some(*attempt) } else { None };
    replies(lines).pop().unwrap().into_iter().find_map(done).unwrap()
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
fn no_puzzle_comes_twice_in_a_lesson() {
    let catalogue = Catalogue::built_in();
    for (seed, lesson) in (0..).zip(catalogue.lessons().iter().cycle().take(200)) {
        let mut pupil = Pupil::new(&catalogue, ALWAYS_RIGHT, seed);
        pupil.sit(Plan::lesson(lesson, &[]), None);
        let dealt: HashSet<_> = pupil.work.iter().map(|(done, _)| done.puzzle.get()).collect();
        assert_eq!(dealt.len(), lesson.slots(), "{}", lesson.id);
    }
}

#[test]
fn homework_comes_first_then_reviews_then_both_games() {
    let catalogue = Catalogue::built_in();
    let mut pupil = Pupil::new(&catalogue, ALWAYS_RIGHT, 1);
    pupil.follow_course(10);
    let homework = Homework { lesson: LessonId::new("table-7"), slots: vec![2, 5], due: None };
    pupil.sit(Plan::course(&[homework]), None);
    let mut reasons: Vec<Reason> = pupil.work[10..].iter().map(|(done, _)| done.reason).collect();
    reasons.dedup();
    assert_eq!(reasons, [Reason::Assigned, Reason::Review, Reason::New]);
    let game = |(done, _): &(Attempt, _)| catalogue.get(&done.lesson).unwrap().game();
    assert_eq!(pupil.work[..10].iter().map(game).collect::<HashSet<_>>().len(), 2);
}

#[test]
fn a_run_of_misses_steps_back_to_a_prerequisite() {
    let catalogue = Catalogue::built_in();
    let mut pupil = Pupil::new(&catalogue, Habit::Misses(|_, _| 1.0), 1);
    let lesson = catalogue.find("table-7").unwrap();
    pupil.sit(Plan::lesson(lesson, &[]), Some(3));
    pupil.sit(Plan::course(&[]), Some(1));
    let (next, _) = &pupil.work[3];
    assert!(next.reason == Reason::StepBack && lesson.after.contains(&next.lesson));
}

#[test]
fn reviews_grow_further_apart_and_come_sooner_after_a_miss() {
    let catalogue = Catalogue::built_in();
    let lesson = catalogue.find("table-7").unwrap();
    let mut pupil = Pupil::new(&catalogue, ALWAYS_RIGHT, 1);
    let mut waits = Vec::new();
    for habit in [ALWAYS_RIGHT, ALWAYS_RIGHT, ALWAYS_RIGHT, ALWAYS_RIGHT, Habit::Misses(|_, _| 1.0)]
    {
        let day = pupil.now;
        pupil.habit = habit;
        pupil.sit(Plan::lesson(lesson, &[]), Some(5));
        let wait = pupil.progress.standing(&lesson.id).review_due.unwrap() - day.date_naive();
        waits.push(wait.num_days());
        pupil.now = day + wait;
    }
    assert_eq!(waits, [1, 3, 7, 14, 1]);
    assert_eq!(pupil.progress.standing(&lesson.id).stars(), 3);
}

#[test]
fn the_placement_starts_an_older_child_further_on() {
    let catalogue = Catalogue::built_in();
    let start = |age, habit| {
        let mut pupil = Pupil::new(&catalogue, habit, 1);
        pupil.sit(Plan::placement(&catalogue, Some(age)), None);
        assert!(pupil.work.len() <= 8);
        let (progress, today) = (&pupil.progress, pupil.now.date_naive());
        let next = new_ground(Knowledge { catalogue: &catalogue, progress, today }, Game::Twelve);
        catalogue.lessons().iter().position(|lesson| Some(lesson) == next).unwrap()
    };
    assert!(start(6, ALWAYS_RIGHT) < start(11, ALWAYS_RIGHT));
    assert_eq!(start(11, Habit::TakesEveryHint), 0);
}

#[test]
fn a_due_day_ends_at_the_childs_own_midnight() {
    let catalogue = Catalogue::built_in();
    let lesson = catalogue.find("bases").unwrap();
    let (set_at, due) = (moment("2027-03-12T09:00:00-05:00"), "2027-03-14".parse().unwrap());
    let to = Assignee::Learner(LearnerId::drawn(&crate::testing::Still::default()));
    let id = crate::school::AssignmentId::drawn(&crate::testing::Still::default());
    let assignment = Assignment::new(id, to, vec![lesson.id.clone()], set_at, Some(due));
    // New York's clocks go forward on the due day.
    for (worked_at, today, status) in [
        ("2027-03-12T08:00:00-05:00", "2027-03-14", AssignmentStatus::Open),
        ("2027-03-12T08:00:00-05:00", "2027-03-15", AssignmentStatus::Overdue),
        ("2027-03-14T23:50:00-04:00", "2027-03-20", AssignmentStatus::Done),
        ("2027-03-15T00:01:00-04:00", "2027-03-20", AssignmentStatus::DoneLate),
    ] {
        let mut pupil = Pupil::new(&catalogue, ALWAYS_RIGHT, 1);
        pupil.now = moment(worked_at);
        pupil.sit(Plan::lesson(lesson, &[]), None);
        let attempts: Vec<Attempt> = pupil.work.into_iter().map(|(done, _)| done).collect();
        let standing = assignment.standing(&attempts, &catalogue, today.parse().unwrap());
        assert_eq!(standing.unwrap().status, status, "{worked_at}");
    }
}
