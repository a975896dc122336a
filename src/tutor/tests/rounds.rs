//! The round and the check, question by question.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::fact::Operation;
use crate::progress::{Moment, Reason, Topic};
use crate::puzzle::{Cards, Solution};
use crate::testing::english;
use crate::text::Language;

/// A sitting that is answered line by line.
struct Talk {
    sitting: Sitting,
    now: Moment,
    events: Vec<Event>,
    posed: Box<Posed>,
}

impl Talk {
    fn begin(pupil: &SimulatedLearner, plan: Plan, seed: u64) -> Self {
        let progress = pupil.progress.clone();
        let ids = Ids::drawn(&Still::default());
        let mut sitting =
            Sitting::new(COURSE.clone(), Language::ENGLISH, progress, plan, seed, ids);
        let events = sitting.start(pupil.now);
        let Event::Puzzle(posed) = events[0].clone() else { panic!("{events:?}") };
        Self { sitting, now: pupil.now, events, posed }
    }

    fn say(&mut self, line: &str, seconds: i64, thinking_millis: Option<u64>) {
        self.now += TimeDelta::seconds(seconds);
        self.events = self.sitting.hear(Some(line), thinking_millis, self.now);
        for event in &self.events {
            if let Event::Puzzle(posed) = event {
                self.posed = posed.clone();
            }
        }
    }

    fn right_line(&self) -> String {
        Solution::of(&self.posed.view).unwrap().line()
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.events.iter().find_map(|event| match event {
            Event::Done { attempt, .. } => Some(&**attempt),
            _ => None,
        })
    }
}

fn on_tables(seed: u64) -> SimulatedLearner {
    let mut pupil = pupil(seed);
    pupil.place(&mut always_right(), 8);
    pupil.progress.focus = Some(Topic::Tables);
    pupil
}

fn asked_in(attempts: &[Attempt]) -> Vec<Fact> {
    let in_round = attempts.iter().filter(|done| done.reason == Reason::Round);
    in_round.flat_map(|done| done.facts.right.iter().chain(&done.facts.wrong).copied()).collect()
}

#[test]
fn a_miss_is_shown_a_way_and_keyed_again() {
    let mut talk = Talk::begin(&on_tables(0), Plan::round(), 0);
    let answer = talk.right_line();
    talk.say("1", 4, None);
    let [Event::Unfinished(_), Event::Verdict { verdict, .. }, Event::Ask { asking: None, .. }] =
        &talk.events[..]
    else {
        panic!("{:?}", talk.events)
    };
    assert_eq!(verdict.answer.as_ref(), Some(&answer));
    assert!(english(&verdict.message).contains(&format!("= {answer}.")));
    talk.say(&answer, 4, None);
    let attempt = talk.attempt().unwrap();
    assert!(attempt.outcome == Outcome::Solved && attempt.facts.right.is_empty());
}

#[test]
fn a_missed_or_slow_fact_returns_soon_later_and_the_next_day() {
    let fact: Fact = "6*8".parse().unwrap();
    for (seed, is_slow) in [(0, false), (1, true), (2, false), (3, true)] {
        let mut pupil = on_tables(seed);
        let mut child = missing_products(move |it| f64::from(it == fact && !is_slow))
            .at_pace(move |it| if it == fact { 14 } else { 3 });
        let places = loop {
            pupil.day(&mut child, Plan::course(&[]), None);
            let asked = asked_in(pupil.sittings().last().unwrap());
            let places = Vec::from_iter((0..asked.len()).filter(|at| asked[*at] == fact));
            if !places.is_empty() {
                break places;
            }
        };
        let [first, second, third] = places[..] else { panic!("{places:?}") };
        assert!((3..=5).contains(&(second - first)) && (4..=9).contains(&(third - second)));
        pupil.day(&mut always_right(), Plan::course(&[]), None);
        assert!(asked_in(pupil.sittings().last().unwrap()).contains(&fact));
    }
}

#[test]
fn no_more_than_three_facts_are_being_taught_at_once() {
    let mut pupil = pupil(0);
    let mut child = missing_products(|fact| f64::from(fact.usual_success() < 0.9));
    pupil.place(&mut child, 9);
    pupil.follow_course(&mut child, 10);
    for sitting in pupil.sittings().skip(1) {
        let round: Vec<_> = sitting.iter().filter(|done| done.reason == Reason::Round).collect();
        assert!(is_first_try(round[0]), "a round opens with an easy one");
        for some in round.windows(6) {
            let missed: HashSet<_> = some.iter().flat_map(|done| &done.facts.wrong).collect();
            assert!(missed.len() <= 3, "{missed:?}");
        }
    }
}

#[test]
fn thinking_time_is_the_pages_and_never_more_than_was_seen() {
    for (seconds, claimed, counted) in
        [(9, Some(2_000), 2_000), (2, Some(9_000), 2_000), (9, None, 9_000)]
    {
        let mut talk = Talk::begin(&on_tables(0), Plan::round(), 0);
        talk.say(&talk.right_line(), seconds, claimed);
        assert_eq!(talk.attempt().unwrap().fact_millis(), Some(counted));
        let has_a_way =
            matches!(&talk.events[0], Event::Verdict { verdict, .. } if verdict.answer.is_some());
        assert_eq!(has_a_way, counted > 6_000);
    }
}

#[test]
fn a_child_who_was_called_away_is_not_slow() {
    let mut talk = Talk::begin(&on_tables(0), Plan::round(), 0);
    talk.say(&talk.right_line(), 600, None);
    assert_eq!(talk.attempt().unwrap().fact_millis(), None);
}

#[test]
fn a_sitting_ends_by_itself_however_fast_or_slow_the_answers() {
    for (seconds, puzzles) in [(0, 20..=60), (600, 3..=10)] {
        let mut talk = Talk::begin(&on_tables(0), Plan::course(&[]), 0);
        while !talk.sitting.is_over() {
            talk.say(&talk.right_line(), seconds, None);
        }
        assert!(puzzles.contains(&talk.posed.number), "{}", talk.posed.number);
    }
}

#[test]
fn the_time_of_day_changes_no_puzzle() {
    let mut pupil = on_tables(0);
    pupil.follow_course(&mut missing_products(|_| 0.3), 5);
    let mut dealt = || {
        pupil.now += TimeDelta::minutes(173);
        let mut talk = Talk::begin(&pupil, Plan::course(&[]), 7);
        let mut views = Vec::new();
        while !talk.sitting.is_over() {
            views.push(talk.posed.view.clone());
            talk.say(&talk.right_line(), 1, None);
        }
        views
    };
    assert_eq!(dealt(), dealt());
}

#[test]
fn a_count_is_kept_to_by_any_child() {
    for mut child in [always_right(), SimulatedChild::missing(|_, _, _| 1.0)] {
        for plan in [Plan::round(), Plan::course(&[])] {
            let mut pupil = pupil(0);
            pupil.day(&mut child, plan, Some(300));
            assert_eq!(pupil.attempts.len(), 300);
        }
    }
}

#[test]
fn a_focus_keeps_a_child_on_its_facts_and_fluent_ones_are_asked_backwards() {
    for (topic, age, sign) in
        [(Topic::Tables, 8, '/'), (Topic::Sums, 7, '-'), (Topic::Sums, 11, '-')]
    {
        let mut pupil = pupil(0);
        pupil.place(&mut always_right(), age);
        let placed = pupil.attempts.len();
        pupil.progress.focus = Some(topic);
        pupil.follow_course(&mut always_right(), 15);
        let work = &pupil.attempts[placed..];
        let operation = |done: &Attempt| lesson(done.lesson.as_str()).operation();
        assert!(work.iter().all(|done| operation(done) == Some(topic.operation())));
        let is_backwards = |done: &&Attempt| {
            done.reason == Reason::Round && done.puzzle.get().contains(r#""kind":"sum""#)
        };
        assert!(work.iter().find(is_backwards).unwrap().puzzle.get().contains(sign));
    }
}

fn check(kind: Topic, seed: u64) -> Vec<(bool, i64, i64, Fact)> {
    let mut talk = Talk::begin(&pupil(0), Plan::check(kind, 6), seed);
    let mut questions = Vec::new();
    while !talk.sitting.is_over() {
        let Cards::Sum(question) = &talk.posed.view.cards else { panic!() };
        let step = question.only_step().unwrap();
        let is_practice = matches!(talk.posed.part, Phase::Check { is_practice: true, .. });
        assert!(lesson(talk.posed.lesson.as_str()).facts().contains(&step.fact().unwrap()));
        questions.push((is_practice, step.a, step.b, step.fact().unwrap()));
        talk.say("skip", 1, None);
    }
    let facts: HashSet<Fact> = questions.iter().map(|question| question.3).collect();
    assert_eq!((questions.len(), facts.len()), (28, 28));
    assert!((0..28).all(|at| questions[at].0 == (at < 3)));
    questions.split_off(3)
}

#[test]
fn the_tables_check_has_the_official_form() {
    for seed in 0..200 {
        let mut counts: HashMap<i64, usize> = HashMap::new();
        for (_, table, by, _) in check(Topic::Tables, seed) {
            assert!((2..=12).contains(&by));
            *counts.entry(table).or_default() += 1;
        }
        let count = |table: &i64| counts.get(table).copied().unwrap_or(0);
        assert!([2, 10].iter().all(|table| count(table) <= 2));
        assert!([3, 4, 5, 11].iter().all(|table| (1..=3).contains(&count(table))));
        assert!([6, 7, 8, 9, 12].iter().all(|table| (2..=4).contains(&count(table))));
        assert!((3..=7).contains(&[2, 5, 10].iter().map(count).sum::<usize>()));
        assert!(check(Topic::Sums, seed).iter().all(|it| it.3.operation() == Operation::Plus));
    }
}

#[test]
fn a_check_replies_to_nothing_and_scores_only_what_is_right_in_time() {
    let mut talk = Talk::begin(&pupil(0), Plan::check(Topic::Tables, 6), 0);
    let lines = [(None, 1); 3].into_iter().chain([
        (Some("hint"), 1),
        (Some("1"), 1),
        (Some("1"), 6),
        (Some("what?"), 1),
        (None, 7),
        (None, 6),
    ]);
    let mut attempts = Vec::new();
    for (line, seconds) in lines.chain([(None, 2); 19]) {
        talk.say(line.unwrap_or(&talk.right_line()), seconds, None);
        assert!(matches!(talk.events[0], Event::Done { working: None, mastered: None, .. }));
        attempts.push(talk.attempt().unwrap().clone());
    }
    let Event::Summary(Summary { sheet: Some(sheet), new_stars: 0, .. }) = &talk.events[1] else {
        panic!("{:?}", talk.events)
    };
    use CheckMark::*;
    let marks: Vec<CheckMark> = sheet.answers.iter().map(|answer| answer.mark).take(6).collect();
    assert_eq!(marks, [Unanswered, Wrong, Unanswered, Unanswered, Late, Right]);
    assert_eq!((sheet.score.score, attempts[27].check), (20, Some(sheet.score)));
    let practice = crate::progress::Progress::of(&attempts[..3], &[]);
    assert!(Fact::all(Operation::Times).all(|fact| practice.facts.record(fact).answers() == 0));
}
