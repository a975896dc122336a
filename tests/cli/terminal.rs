//! What a child and a teacher see, in a real pseudo-terminal.

use serde_json::json;

use crate::screen::Screen;
use crate::support::{RIGHT, Sandbox, assert_fields, assert_has};

const SITTING: &str = "practice --learner Ada --lesson sevens.toml";
const GO_ON: &str = "Press Enter to go on";
const WAYS_OUT: [&str; 3] = ["\u{3}", "\u{4}", "quit\r"];

fn with_ada() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Ada");
    sandbox
}

/// She has had the example, and skipped the puzzle that is done together. That is one attempt.
fn with_ada_taught() -> Sandbox {
    let sandbox = with_ada();
    let mut screen = Screen::open(&sandbox, SITTING);
    screen.expect(GO_ON);
    screen.enter("skip", "? hint");
    screen.enter("skip", "│  7  │ │  8  │ │  4  │");
    screen.press("quit\r");
    screen.ends_cleanly();
    sandbox
}

#[test]
fn a_new_child_is_at_an_example_within_three_prompts_and_then_does_one() {
    let sandbox = Sandbox::new();
    let mut screen = Screen::open(&sandbox, "");
    screen.expect("Who is playing?");
    screen.enter("", "What is your name?");
    screen.enter("Ada", "How shall we start?");
    assert_has(&screen.enter("", GO_ON), &["Watch one first", "♠ ♠", "How many pips"]);
    assert_has(&screen.enter("skip", "? hint"), &["together"]);
    screen.press("\u{4}");
    screen.ends_cleanly();
    assert_eq!(sandbox.names(), ["Ada"]);
}

#[test]
fn a_new_name_can_be_typed_straight_into_the_list() {
    let sandbox = with_ada();
    for (command, name) in [("", "Ben"), ("--plain", "Cy")] {
        let mut screen = Screen::open(&sandbox, command);
        screen.expect("Quit");
        screen.enter(name, &format!("Hello, {name}! How shall we start?"));
        screen.enter("beginning", GO_ON);
        screen.enter("quit", "");
        screen.ends_cleanly();
    }
    assert_eq!(sandbox.names(), ["Ada", "Ben", "Cy"]);
}

#[test]
fn a_new_name_that_begins_anothers_is_not_taken_for_it() {
    let sandbox = with_ada();
    let mut plain = Screen::open(&sandbox, "--plain");
    plain.expect("Quit");
    plain.enter("Ad", "\n6. ");
    plain.enter("6", "Hello, Ad! How shall we start?");

    // Down to the new name, and then a key that means nothing here.
    let mut keys = Screen::open(&sandbox, "");
    keys.expect("Quit");
    keys.enter(
        "Ad\u{1b}[B\u{1b}[2~\u{1b}[15~\u{1b}OP\u{1b}[1;5B",
        "Hello, Ad! How shall we start?",
    );
}

#[test]
fn a_whole_lesson_is_played_and_summed_up() {
    let sandbox = with_ada_taught();
    let mut screen = Screen::open(&sandbox, SITTING);
    assert_has(&screen.expect("? hint"), &["│  7  │ │  8  │", "│  ♠  │ │  ♣  │"]);
    screen.enter("7х8+4", "What does it make?");
    assert_has(&screen.enter("52", "more 8"), &["You said 52", "● ● ● ● ● ● ● ●  48", "│  7  │"]);
    screen.enter("60", "◐○○");
    screen.enter("?", "Hint 1 of 4");
    screen.enter("8+4=12", "◐◐○");
    screen.press("7*8+4=60\r");
    assert_has(&screen.ends_cleanly(), &["◐◐●", "You worked on 3 puzzles"]);
    assert_fields(&sandbox.report("Ada"), json!({"attempts": 4, "first_try": 1}));
}

#[test]
fn every_way_out_keeps_the_work_and_restores_the_terminal() {
    let sandbox = with_ada_taught();
    for (saved, way_out) in (2..).zip(WAYS_OUT) {
        let mut screen = Screen::open(&sandbox, SITTING);
        screen.expect("? hint");
        screen.enter("8+4=12", "●○○");
        screen.enter("7*8+4", "What does it make?");
        screen.press(way_out);
        screen.ends_cleanly();
        assert_eq!(sandbox.report("Ada")["attempts"], saved);

        for (command, sign) in [
            ("", "Who is playing?"),
            ("play twelve --learner Ada", "? hint"),
            ("practice --learner Ada --lesson zero", GO_ON),
        ] {
            let mut screen = Screen::open(&sandbox, command);
            screen.expect(sign);
            screen.press(way_out);
            screen.ends_cleanly();
        }
    }
}

#[test]
fn a_name_close_to_a_known_one_is_asked_about() {
    let sandbox = with_ada();
    let mut screen = Screen::open(&sandbox, "practice --learner Adda --lesson sevens.toml");
    screen.expect("I am Ada");
    screen.enter("\u{1b}[B", GO_ON);
    assert_eq!(sandbox.names(), ["Ada"]);
}

#[test]
fn a_poor_terminal_gets_what_it_can_show() {
    let sandbox = with_ada_taught();
    let output = |command: &str, variable| {
        let mut screen = Screen::open_with(&sandbox, command, 80, &[variable]);
        screen.expect("quit");
        String::from_utf8_lossy(&screen.raw).into_owned()
    };
    let red = "\u{1b}[31m";
    assert!(output(SITTING, ("TERM", "xterm")).contains(red));
    assert!(!output(SITTING, ("NO_COLOR", "1")).contains(red));
    assert!(output(SITTING, ("LC_ALL", "C")).is_ascii());
    for plain in [
        output(SITTING, ("TERM", "dumb")),
        output(SITTING, ("TERM", "emacs")),
        output(&format!("{SITTING} --plain"), ("A", "")),
    ] {
        assert!(plain.contains("7 of spades") && !plain.contains(['\u{1b}', '┌']), "{plain}");
    }
}

#[test]
fn the_first_screens_of_every_lesson_fit_in_both_languages_and_at_40_columns() {
    let sandbox = Sandbox::new();
    let check = |language: &str, go_on: &str, commands: &str, columns| {
        for lesson in sandbox.json(&format!("lesson list --lang {language}")).as_array().unwrap() {
            let command =
                format!("lesson try {} --seed 1 --lang {language}", lesson["id"].as_str().unwrap());
            let mut screen = Screen::open_with(&sandbox, &command, columns, &[]);
            for (keys, sign) in [("", go_on), ("skip\r", commands)] {
                screen.press(keys);
                let shown = screen.expect(sign);
                assert!((0..24).all(|row| !screen.parser.screen().row_wrapped(row)), "{shown}");
                if columns == 80 {
                    assert_has(&shown, &[lesson["title"].as_str().unwrap()]);
                }
            }
        }
    };
    std::thread::scope(|scope| {
        for columns in [80, 40] {
            scope.spawn(move || check("en", GO_ON, "? hint", columns));
            scope.spawn(move || check("ru", "Нажми Enter", "? подсказка", columns));
        }
    });
}

#[test]
fn the_computer_moves_by_its_clock_without_disturbing_a_half_typed_line() {
    let sandbox = with_ada();
    let mut screen =
        Screen::open(&sandbox, "play twelve --learner Ada --opponent sharp --pace 2 --seed 1");
    screen.expect("? hint");
    screen.press("calc 7x");
    assert!(screen.expect("The claim").trim_end().ends_with("> calc 7x"));
    assert_has(&screen.enter("8", "challenge it?"), &["7 × 8 = 56"]);
}

#[test]
fn friends_do_not_see_each_others_fibonacci_hands() {
    let sandbox = with_ada();
    sandbox.ok("learner add Ben");
    let mut screen = Screen::open(&sandbox, "play fibonacci --learner Ada --friend Ben");
    assert!(!screen.expect("look away").contains('┌'));
    screen.enter("", "Your hand");
    assert!(!screen.enter("draw", "look away").contains('┌'));
}

#[test]
fn a_teacher_sets_homework_from_the_menus_and_the_child_sees_it() {
    let sandbox = Sandbox::new();
    sandbox.write("3B.csv", String::from_iter((1..=300).map(|n| format!("Pupil N{n}\n"))));
    sandbox.feed("pin set", "2468\n");
    let mut screen = Screen::open(&sandbox, "");
    screen.expect("Who is playing?");
    for (typed, reply) in [
        ("grown", "PIN:"),
        ("1111", "Who is playing?"),
        ("grown", "PIN:"),
        ("2468", "Homework"),
        ("classes", "Import a class list"),
        ("", "The file:"),
        ("3B.csv", "The class's name:"),
        ("3B", "Yes, import these 300 children"),
        ("yes", "Add an empty class"),
        ("back", "Homework"),
        ("homework", "Set homework"),
        ("", "For whom?"),
        ("", "Harder tables"),
        ("harder", "The 7 times table"),
        ("7", "Add another lesson?"),
        ("no", "Starts on:"),
        ("", "Due on:"),
        ("tomorrow", "List what is set"),
        ("back", "Reports"),
        ("back", "Who is playing?"),
        ("n287", "From your teacher: “The 7 times table”"),
        ("", "Your teacher set this for you"),
    ] {
        screen.enter(typed, reply);
    }
    sandbox.practise("Pupil N1", RIGHT);
    assert_eq!(sandbox.report("Pupil N1")["assignments"][0]["lessons"], json!(["table-7"]));
}
