use proptest::prelude::*;

use super::*;
use crate::files;
use crate::puzzle::Rule;
use crate::testing::{any_damage_to, english, seeded};

const LEAST: &str = "title = \"Sevens\"\n\n[[puzzle]]\nkind = \"twelve-make\"\n";

#[test]
fn the_course_is_whole_and_in_teaching_order() {
    let catalogue = Catalogue::built_in();
    let lessons = catalogue.lessons();
    assert!(lessons.len() >= 30);
    assert!(Kind::ALL.iter().all(|kind| lessons.iter().any(|one| one.kinds().contains(kind))));
    for (at, lesson) in lessons.iter().enumerate() {
        let is_earlier = |id: &LessonId| lessons[..at].iter().any(|earlier| earlier.id == *id);
        assert!(lesson.every_spec().all(crate::puzzle::can_be_dealt), "{}", lesson.id);
        assert!(!is_earlier(&lesson.id) && lesson.after.iter().all(is_earlier), "{}", lesson.id);
        assert!(lesson.set.is_some() && !lesson.curriculum.is_empty(), "{}", lesson.id);
        assert!(lesson.ages.is_some_and(|(from, to)| 5 <= from && to <= 12), "{}", lesson.id);
        for language in Language::all().filter(|language| *language != Language::ENGLISH) {
            let ours = lesson.wording(Language::ENGLISH);
            let theirs = lesson.wording(language);
            assert!(!ours.teach.is_empty() && !ours.example.is_empty(), "{}", lesson.id);
            assert!(ours.title != theirs.title && ours.teach != theirs.teach, "{}", lesson.id);
        }
    }
}

#[test]
fn each_strand_ends_in_hands_from_the_games() {
    for (set, lessons) in Catalogue::built_in().sets() {
        let kinds = lessons[lessons.len() - 1].kinds();
        assert!(kinds.iter().any(|kind| !kind.is_plain()), "{set:?}");
    }
}

#[test]
fn a_curriculum_code_is_only_on_lessons_that_have_its_sums() {
    use crate::puzzle::{Aim, Dealer, Solution};
    let year = regex_lite::Regex::new(r"^England (Reception|Year [1-6])$").unwrap();
    for lesson in Catalogue::built_in().course() {
        let mut dealer = Dealer::new(0);
        let views =
            (0..24).map(|slot| dealer.deal(lesson.spec(slot), &[], Aim::at(0.5)).unwrap().view());
        let sums: Vec<_> = views.filter_map(|view| Solution::equation_of(&view)).collect();
        let within_20 = |sum: &&crate::puzzle::Equation| {
            !sum.to_string().contains(['*', '/'])
                && sum.steps().iter().all(|step| step.a.max(step.makes) <= 20)
        };
        for code in &lesson.curriculum {
            let is_true = match code.as_str() {
                "1.OA.C.6" => sums.iter().any(|sum| within_20(&sum)),
                "5.OA.A.1" => sums.iter().any(|sum| sum.to_string().contains('(')),
                // No lesson has word problems.
                "1.OA.A.1" | "1.OA.A.2" | "2.OA.A.1" | "3.OA.A.3" => false,
                code => !code.starts_with("England") || year.is_match(code),
            };
            assert!(is_true, "{}: {code}", lesson.id);
        }
    }
}

#[test]
fn every_rule_has_a_lesson_that_teaches_it() {
    let catalogue = Catalogue::built_in();
    for rule in Rule::ALL {
        assert!(catalogue.course().any(|lesson| lesson.teaches.contains(rule)), "{rule:?}");
    }
}

#[test]
fn a_flaw_has_its_line_and_its_cure() {
    for (keys, line, cure) in [
        ("cuont = 3", 5, "Did you mean “count”?"),
        ("hand = \"7S 8X\"", 5, "“8X” is not a card"),
        ("count = 2\nhand = \"2S 3H\"", 6, "has no play"),
        ("cards = 2\nneeds = [\"two-products\"]", 3, "loosen"),
        ("facts = [\"7x8\", \"13x2\"]", 5, "“13x2” is not a fact"),
        ("multiple = 5\ntarget = 12", 6, "a multiple of 5 from 5 to 60"),
        ("stage = \"watch\"", 3, "[[puzzle]]"),
        ("[[puzzle]]\nkind = \"count\"\nhand = \"KS\"", 7, "no pips"),
        ("[[puzzle]]\nkind = \"sum\"\nquestion = \"{2..4} - {5..9}\"", 5, "Widen a range"),
        ("[[puzzle]]\nkind = \"sum\"\ntables = 7\nup-to = 30", 8, "needs a question with ranges"),
        ("count = 0", 5, "from 1 to 500"),
        ("sequence = \"1 1 ?\"", 5, "does not take “sequence”"),
        ("hand = 7S 8C", 5, "straight quotes"),
        ("[[puzzle]]\nkind = \"twelve-mkae\"", 6, "Did you mean “twelve-make”?"),
    ] {
        let flaw = Lesson::check(&format!("{LEAST}{keys}\n"), "t").unwrap_err().remove(0);
        let words = english(&flaw.message);
        assert!(flaw.line == line && words.contains(cure), "{keys}: line {}: {words}", flaw.line);
    }
}

#[test]
fn a_file_from_notepad_or_a_word_processor_is_the_same_lesson() {
    let clean = format!("{LEAST}hand = \"7♠ 8♣ 4♠\"\n");
    let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let curly = clean.replace("= \"", "=\u{A0}“").replace("\"\n", "”\n");
    let read = |bytes: Vec<u8>| {
        let lesson = Lesson::check(&files::decode(&bytes, None).text, "t").unwrap();
        (lesson.wording, lesson.specs)
    };
    for saved in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
        curly.into_bytes(),
    ] {
        assert_eq!(read(saved), read(clean.clone().into_bytes()));
    }
}

#[test]
fn the_examples_in_the_manual_can_be_played() {
    let examples = include_str!("../../docs/lessons.md").split("```toml\n").skip(1);
    let checked = examples.map(|rest| Lesson::check(rest.split("```").next().unwrap(), "example"));
    let lessons: Vec<Lesson> = checked.collect::<Result<_, _>>().unwrap();
    assert!(Kind::ALL.iter().all(|kind| lessons.iter().any(|one| one.kinds().contains(kind))));
}

fn built_in_file() -> impl Strategy<Value = Vec<u8>> {
    prop::sample::select(Catalogue::built_in_files().collect::<Vec<_>>()).prop_map(Vec::from)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_file_is_a_lesson_or_has_flaws_on_its_own_lines(bytes in any_damage_to(built_in_file())) {
        let text = files::decode(&bytes, None).text;
        match Lesson::parse(&text, "t") {
            Ok(lesson) => prop_assert!(lesson.slots() > 0),
            Err(flaws) => {
                prop_assert!(!flaws.is_empty());
                for flaw in flaws {
                    prop_assert!((1..=text.split('\n').count()).contains(&flaw.line));
                    prop_assert!(!english(&flaw.message).is_empty());
                }
            }
        }
    }
}
