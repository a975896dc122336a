//! What a learner who forgets keeps, against random drill. For the figures in `docs/tutor.md`, run
//! `cargo test --lib recall -- --include-ignored --nocapture`.

use chrono::{Datelike, Weekday};
use rayon::prelude::*;

use super::forgetful::{Forgetful, Nature};
use super::*;
use crate::progress::{Moment, Topic};

const CHILDREN: u64 = 24;
const DAYS: usize = 40;
const WEEK: TimeDelta = TimeDelta::days(7);

#[derive(Debug)]
struct Figures {
    against_drill: f64,
    drill_keeps: f64,
    on_hands: f64,
    first_try: f64,
    minutes_a_day: f64,
}

fn school_days(from: Moment) -> impl Iterator<Item = Moment> {
    let days = (0..).map(move |day| from + TimeDelta::days(day));
    days.filter(|day| !matches!(day.weekday(), Weekday::Sat | Weekday::Sun)).take(DAYS)
}

/// Both children have the same hardnesses. The tutor's first day has its placement as well, and each
/// day drill gets as long as the tutor took.
fn one_child(nature: Nature, focus: Option<Topic>, seed: u64) -> [f64; 5] {
    let mut pupil = pupil(seed);
    let mut drilled = Forgetful::new(nature, &mut pupil.dice.clone());
    let mut child = Forgetful::new(nature, &mut pupil.dice);
    pupil.progress.focus = focus;
    let mut drill_dice = Dice::seed_from_u64(!seed);
    let mut seconds = 0;
    let mut on_hands = 0;
    for (number, day) in school_days(pupil.now).enumerate() {
        pupil.now = day;
        if number == 0 {
            pupil.sit(&mut child, Plan::placement(Some(8), &pupil.progress), &mut |_| {});
        }
        let began = pupil.now;
        let mut is_a_hand = false;
        pupil.sit(&mut child, Plan::course(&[]), &mut |event| match event {
            Event::Puzzle(posed) => is_a_hand = posed.view.is_a_hand(),
            Event::Done { attempt, .. } if is_a_hand => on_hands += attempt.millis / 1000,
            _ => {}
        });
        seconds += (pupil.now - began).num_seconds();
        drilled.drill(day, pupil.now - day, &mut drill_dice);
    }
    let later = pupil.now + WEEK;
    [
        child.kept_at(later),
        drilled.kept_at(later),
        on_hands as f64 / seconds as f64,
        percent(&pupil.attempts, is_first_try),
        seconds as f64 / 60.0 / DAYS as f64,
    ]
}

fn figures(nature: Nature, focus: Option<Topic>) -> Figures {
    let all: Vec<_> =
        (0..CHILDREN).into_par_iter().map(|seed| one_child(nature, focus, seed)).collect();
    let mean = |at: usize| all.iter().map(|child| child[at]).sum::<f64>() / CHILDREN as f64;
    Figures {
        against_drill: mean(0) / mean(1),
        drill_keeps: mean(1),
        on_hands: mean(2),
        first_try: mean(3),
        minutes_a_day: mean(4),
    }
}

#[test]
fn the_tutor_keeps_more_than_drill_with_a_quarter_of_the_time_on_hands() {
    for (focus, least) in [(None, 0.85), (Some(Topic::Tables), 1.0)] {
        let figures = figures(Nature::USUAL, focus);
        println!("focus {focus:?}: {figures:.2?}");
        assert!((0.55..0.7).contains(&figures.drill_keeps), "drill should keep about 63%");
        assert!(figures.against_drill >= least && figures.on_hands >= 0.25);
        assert!((70.0..=90.0).contains(&figures.first_try));
        assert!((4.5..=5.25).contains(&figures.minutes_a_day));
    }
}

#[test]
#[ignore = "slow, and run by .ci/run"]
fn it_suits_other_learners_too() {
    for (name, nature) in [
        ("forgets faster", Nature { extra_decay: 0.04, ..Nature::USUAL }),
        ("forgets slower", Nature { extra_decay: -0.04, ..Nature::USUAL }),
        ("loses more overnight", Nature { away: 0.1, ..Nature::USUAL }),
        ("works out slowly", Nature { working_out_seconds: 18, ..Nature::USUAL }),
    ] {
        let [usual, focused] = [None, Some(Topic::Tables)].map(|focus| figures(nature, focus));
        println!("{name}: {usual:.2?}\n  with focus: {focused:.2?}");
        assert!(usual.on_hands >= 0.25 && focused.on_hands >= 0.25, "{name}");
        assert!(usual.against_drill >= 0.85 && focused.against_drill >= 0.95, "{name}");
    }
}
