//! Kills, crowds and closed pipes lose nothing.

use std::collections::BTreeSet;
use std::io::{BufRead, Write};
use std::thread;
use std::time::Duration;

use rand::{RngExt, SeedableRng};

use crate::support::{RIGHT, Sandbox, json_lines};

pub fn long_sitting(learner: &str, count: usize) -> String {
    format!("practice --learner `{learner}` --lesson sevens.toml --count {count}")
}

#[test]
fn a_kill_at_any_instant_keeps_every_confirmed_attempt() {
    let dice = &mut rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let sandbox = Sandbox::new();
    let mut kept = 0;
    let mut confirmed_in_all = 0;
    for kill in 0..150 {
        let mut talk = sandbox.talk(&long_sitting("Ada", 5000));
        // The first kills fall in the start-up, while the learner is being created.
        if kill >= 30 {
            talk.listen();
        }
        talk.input.write_all(RIGHT.repeat(2000).as_bytes()).unwrap();
        thread::sleep(Duration::from_micros(dice.random_range(0..20_000)));
        talk.child.kill().unwrap();
        assert!(!talk.child.wait().unwrap().success());
        let lines = (&mut talk.output).lines().map(Result::unwrap);
        let confirmed = lines.filter(|line| line.contains(r#""event":"done""#)).count() as u64;
        let now = match sandbox.names().len() {
            0 => 0,
            _ => sandbox.report("Ada")["attempts"].as_u64().unwrap(),
        };
        // One more may have reached the disk and not yet the screen.
        assert!((confirmed..=confirmed + 1).contains(&(now - kept)), "kill {kill}");
        kept = now;
        confirmed_in_all += confirmed;
    }
    assert!(confirmed_in_all > 0 && sandbox.names() == ["Ada"]);
}

#[test]
fn thirty_children_twice_over_and_a_teacher_lose_and_double_nothing() {
    let sandbox = &Sandbox::new();
    let names: Vec<String> = (10..40).map(|n| format!("Pupil N{n}")).collect();
    sandbox.write("class.txt", names.join("\n"));
    let home = Sandbox::new();
    home.practise("Visitor", RIGHT);
    home.ok(&format!("export --output `{}`", sandbox.path("home.json").display()));
    thread::scope(|scope| {
        for (at, name) in names.iter().chain(&names).enumerate() {
            scope.spawn(move || {
                let ran = sandbox.feed(&long_sitting(name, 10), RIGHT.repeat(10));
                assert_eq!((ran.status, ran.err.as_str()), (0, ""));
            });
            if at == 15 {
                scope.spawn(|| {
                    for command in [
                        "class import class.txt --class 3B",
                        "assign bases --class 3B",
                        "import home.json",
                    ] {
                        sandbox.ok(command);
                    }
                });
            }
        }
    });
    assert_eq!(sandbox.names().len(), 31);
    let class = sandbox.json("report --class 3B");
    let learners = class["learners"].as_array().unwrap();
    assert!(learners.len() == 30 && learners.iter().all(|learner| learner["attempts"] == 20));
    let logs = sandbox.snapshot().into_iter().filter(|(path, _)| path.ends_with("attempts.jsonl"));
    let ids: Vec<String> =
        logs.flat_map(|(_, log)| json_lines(&log)).map(|line| line["id"].to_string()).collect();
    assert_eq!((ids.len(), BTreeSet::from_iter(&ids).len()), (601, 601));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    for line in [
        "lesson list",
        "rules",
        "man",
        "--help",
        "practice --learner Ada --json",
        "worksheet bases",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(line).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}
