//! Watch one, do one together, do one alone; and the youngest child's first days.

use super::seated::Seated;
use super::*;
use crate::explain::Picture;
use crate::progress::{Progress, Reason};
use crate::puzzle::{Cards, Kind, Solution};
use crate::testing::english;
use crate::text::{Language, Voice};
use crate::tutor::simulated::Situation;

fn at_lesson(id: &str, seed: u64) -> Seated {
    Seated::at(&COURSE, Progress::default(), Plan::lesson(lesson(id), &[]), seed)
}

fn example_of(seated: &Seated) -> String {
    let steps = &seated.puzzle().example.as_ref().unwrap().steps;
    steps.iter().map(|step| english(&step.message)).collect::<Vec<_>>().join(" | ")
}

#[test]
fn every_lesson_opens_with_an_example_and_then_takes_each_step_of_another() {
    for (lesson, seed) in COURSE.course().flat_map(|lesson| (0..4).map(move |seed| (lesson, seed)))
    {
        let mut seated = at_lesson(lesson.id.as_str(), seed);
        let posed = seated.puzzle().clone();
        let example = posed.example.as_ref().unwrap_or_else(|| panic!("{}", lesson.id));
        assert!(
            posed.guided && example.view != posed.view && example.steps.len() >= 2,
            "{}",
            lesson.id
        );
        for voice in Language::all().map(Voice::new) {
            assert!(example.steps.iter().all(|step| !voice.say(&step.message).is_empty()));
        }
        let mut given = Vec::new();
        while seated.attempts.is_empty() {
            match seated.asking().filter(|sum| !given.contains(sum)) {
                Some(sum) => {
                    seated.say(&sum.with_result());
                    given.push(sum);
                }
                None => seated.answer(),
            }
            let is_refused = |event: &Event| matches!(event, Event::Verdict { verdict, .. } if !verdict.is_correct());
            assert!(!seated.events.iter().any(is_refused), "{}: {:?}", lesson.id, seated.events);
        }
        assert!(is_first_try(&seated.attempts[0]) && !seated.puzzle().guided, "{}", lesson.id);
    }
}

#[test]
fn the_whole_answer_is_taken_at_once_and_is_no_evidence() {
    let lessons = COURSE.course().filter(|lesson| lesson.specs[0].kind != Kind::FibonacciClear);
    for (lesson, seed) in lessons.flat_map(|lesson| (0..40).map(move |seed| (lesson, seed))) {
        let mut seated = at_lesson(lesson.id.as_str(), seed);
        seated.answer();
        let [attempt] = &seated.attempts[..] else { panic!("{}", lesson.id) };
        assert!(attempt.guided && attempt.facts.is_empty() && !attempt.fills_a_slot());
        let standing = Progress::of(&seated.attempts, &[]).standing(&lesson.id);
        assert_eq!((standing.answered(), standing.stars(), standing.taught), (0, 0, 1));
    }
}

#[test]
fn a_right_play_is_taken_though_it_is_also_the_step_that_was_asked_for() {
    let (catalogue, own) = course_with(
        "kind = 'twelve-make'; hand = '7S 5C'; [[puzzle]]; kind = 'twelve-make'; stage = 'together'; hand = '10S QS'",
    );
    for (line, attempts) in [("10*12 = 120", 1), ("12*10 = 120", 1), ("120", 0)] {
        let mut seated = Seated::at(&catalogue, Progress::default(), Plan::lesson(&own, &[]), 0);
        assert_eq!(seated.asking().unwrap().value(), 120);
        seated.say(line);
        assert_eq!(seated.attempts.len(), attempts, "{line}");
    }
}

#[test]
fn a_step_that_is_missed_twice_is_told_and_hints_are_about_the_step() {
    let (catalogue, own) = course_with(
        "kind = 'sum'; question = '9 + 6'; [[puzzle]]; kind = 'sum'; stage = 'together'; question = '8 + 5'",
    );
    let mut seated = Seated::at(&catalogue, Progress::default(), Plan::lesson(&own, &[]), 0);
    assert_eq!(seated.asking().unwrap().to_string(), "8 + 2");
    seated.say("hint");
    assert!(
        matches!(&seated.events[0], Event::Hint(hint) if english(&hint.message).ends_with("8 + 2?"))
    );
    seated.say("3");
    assert_eq!(seated.asking().unwrap().to_string(), "8 + 2");
    seated.say("4");
    assert_eq!(seated.asking().unwrap().to_string(), "10 + 3");
    seated.say("13");
    assert_eq!(seated.attempts[0].outcome, Outcome::Solved);
}

#[test]
fn a_child_who_is_stuck_is_taught_again_another_way() {
    let mut seated = at_lesson("add-with-a-carry", 0);
    assert!(example_of(&seated).contains("Split each number into tens and ones"));
    (0..4).for_each(|_| seated.say("skip"));
    assert!(seated.puzzle().example.as_ref().is_some_and(|example| example.is_again));
    assert!(example_of(&seated).contains("a bit at a time"), "{}", example_of(&seated));
    while seated.attempts.len() < seated.posed.len() {
        seated.say("skip");
    }
    let own = seated.attempts.iter().filter(|attempt| !attempt.guided);
    assert!(own.map(|attempt| attempt.slot).eq(0..lesson("add-with-a-carry").slots()));
    assert_eq!(seated.attempts.iter().filter(|attempt| attempt.guided).count(), 2);
}

#[test]
fn a_teachers_written_out_puzzle_is_taught_with_others_like_it_but_not_to_a_script() {
    for keys in [
        "kind = 'sum'; question = '56 ÷ 7'",
        "kind = 'sum'; question = '34 + 25'",
        "kind = 'sum'; question = '17 = 3 x 5 + ?'",
        "kind = 'count'; hand = '3S'",
        "kind = 'twelve-make'; hand = '7S 8C 4S 9H 2D'",
        "kind = 'twelve-best'; hand = '6H 10D 6S 10C 3S'",
        "kind = 'twelve-total'; hand = '9S 7C 3H'; expression = '9*7 - 3'",
        "kind = 'twelve-missing'; hand = '9S 7C 3H 5S'; expression = '9*? - 3'; total = 60",
        "kind = 'twelve-referee'; hand = '9S 7C 3H'; claim = '9*7 - 3 = 48'",
        "kind = 'fibonacci-gap'; sequence = '4 7 ? 18'",
        "kind = 'fibonacci-place'; table = '2 | 3 | -'; hand = '5 7 4'",
        "kind = 'fibonacci-clear'; table = '2 | 3 | -'; hand = '7 5 3'",
    ] {
        let (catalogue, own) = course_with(keys);
        let sitting =
            || Seated::sitting(&catalogue, Progress::default(), Plan::lesson(&own, &[]), 0);
        let written = Seated::begun(sitting()).puzzle().clone();
        assert!(!written.guided && written.example.is_none(), "{keys}");
        let mut seated = Seated::begun(sitting().attended(true));
        let example = seated.puzzle().example.clone().unwrap_or_else(|| panic!("{keys}"));
        assert!(example.view != written.view && seated.puzzle().view != written.view, "{keys}");
        seated.say("skip");
        assert_eq!(seated.puzzle().view, written.view);
    }
}

/// What a child who counts the picture would say.
fn counted(picture: &Picture) -> Vec<i64> {
    match picture {
        Picture::Dots { rows, columns, .. } => vec![rows * columns],
        Picture::TenFrame { missing: missing @ 1.., .. } => vec![*missing],
        Picture::TenFrame { filled, taken, added, .. } => vec![filled - taken + added],
        Picture::Hops { start, by, .. } => vec![start + by],
        Picture::NumberLine { start, jumps } => vec![start + jumps.iter().sum::<i64>()],
        Picture::Groups { groups, size, left } => vec![groups * size + left, *groups, *size, *left],
        Picture::TensAndOnes { rows, .. } => {
            vec![
                rows.iter()
                    .map(|it| 10 * (it.tens - it.tens_taken) + it.ones - it.ones_taken)
                    .sum(),
            ]
        }
        _ => Vec::new(),
    }
}

#[test]
fn a_picture_shows_the_sum_in_hand() {
    let mut checked = 0;
    for (lesson, seed) in COURSE.course().flat_map(|lesson| (0..3).map(move |seed| (lesson, seed)))
    {
        let mut seated = at_lesson(lesson.id.as_str(), seed);
        while seated.attempts.len() < seated.posed.len() {
            seated.say("skip");
        }
        for posed in seated.posed.iter().filter(|posed| !posed.guided) {
            let counts = posed.picture.iter().flat_map(counted).collect::<Vec<_>>();
            let answer = Solution::of(&posed.view).unwrap().line();
            assert!(
                counts.is_empty() || counts.contains(&answer.parse().unwrap()),
                "{:?}: {:?}",
                posed.view,
                posed.picture
            );
            checked += usize::from(!counts.is_empty());
        }
    }
    assert!(checked > 600, "{checked}");
}

#[test]
fn the_picture_fades_as_the_child_succeeds_and_comes_back_with_a_miss() {
    let mut seated = at_lesson("add-in-columns", 0);
    (0..6).for_each(|_| seated.answer());
    seated.say("skip");
    let fades: Vec<_> =
        seated.posed[1..].iter().map(|it| it.picture.as_ref().map(|_| it.fade)).collect();
    assert_eq!(fades, [Some(0), Some(0), Some(1), Some(2), None, None, Some(1)]);
    assert!(matches!(seated.puzzle().picture, Some(Picture::Columns(_))));
}

/// Counts pips, and gets everything else wrong.
struct OnlyCounts;

impl Answerer for OnlyCounts {
    fn reply(&mut self, turn: &Situation<'_>, _: &mut Dice) -> String {
        match &turn.view.cards {
            Cards::Pips(pips) => pips.total().to_string(),
            _ if turn.typed > 1 => turn.hinted.clone().unwrap_or("skip".to_owned()),
            _ => "99".to_owned(),
        }
    }

    fn seconds(&self) -> i64 {
        8
    }
}

#[test]
fn a_child_who_can_only_count_is_mostly_right_from_the_first_day() {
    for (seed, age) in (0..6).zip([None, Some(5), Some(6)].into_iter().cycle()) {
        let mut pupil = pupil(seed);
        age.into_iter().for_each(|age| pupil.place(&mut OnlyCounts, age));
        pupil.follow_course(&mut OnlyCounts, 20);
        let days: Vec<f64> = pupil.sittings().map(|day| percent(day, is_first_try)).collect();
        let worst = days.iter().copied().fold(100.0, f64::min);
        println!(
            "only counts, aged {age:?}: first try {}%, at worst {worst}%",
            percent(&pupil.attempts, is_first_try)
        );
        assert!(worst >= 60.0, "{days:?}");
        assert!(pupil.attempts.iter().all(|done| lesson(done.lesson.as_str()).is_before_adding()));
    }
}

#[test]
fn a_child_who_came_by_before_the_plain_lessons_were_written_is_not_sent_back_to_them() {
    let is_later = |lesson: &Lesson| {
        lesson.specs[0].kind.is_plain()
            || ["first-hands", "hands-to-100"].contains(&lesson.id.as_str())
    };
    for (seed, sittings) in (0..).zip([1, 2, 4, 7, 12, 20]) {
        let mut earlier = Catalogue::clone(&COURSE);
        earlier.keep_only(|lesson| !is_later(lesson));
        let mut pupil = pupil_of(&earlier.into(), seed);
        pupil.follow_course(&mut SimulatedChild::missing(|_, _, _| 0.05), sittings);
        let reached = pupil
            .attempts
            .iter()
            .filter(|done| done.reason == Reason::New)
            .map(|done| lesson(done.lesson.as_str()));
        let age = reached
            .filter(|lesson| !lesson.is_cross())
            .map(|lesson| lesson.ages.unwrap().0)
            .max()
            .unwrap();
        let open = Route::of(pupil.knowledge()).open();
        let is_back = |lesson: &&&Lesson| {
            is_later(lesson) && (lesson.is_before_adding() || lesson.ages.unwrap().1 < age)
        };
        assert_eq!(
            open.iter().find(is_back).map(|lesson| &lesson.id),
            None,
            "after {sittings} sittings"
        );
    }
}

#[test]
fn teaching_never_shows_the_sum_that_follows_turned_round_or_undone() {
    let (catalogue, own) = course_with("kind = 'sum'; question = '3 x 4'");
    for seed in 0..40 {
        let seated = Seated::at(&catalogue, Progress::default(), Plan::lesson(&own, &[]), seed);
        let posed = seated.puzzle();
        let fact = |view| Solution::equation_of(view)?.only_step()?.fact();
        let facts =
            [fact(&posed.example.as_ref().unwrap().view), fact(&posed.view), "3*4".parse().ok()];
        assert!(facts[0] != facts[1] && !facts[..2].contains(&facts[2]), "{facts:?}");
    }
}
