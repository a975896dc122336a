//! Full disks, read-only folders and private ones, as Unix has them.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;

use crate::durability::long_sitting;
use crate::support::{RIGHT, Ran, Sandbox, assert_has, json_lines};

#[test]
fn a_disk_that_fills_is_told_of_at_once_and_leaves_whole_lines() {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Ada");
    let sitting = |blocks| {
        let setup = format!("trap '' XFSZ; ulimit -f {blocks}");
        let command = sandbox.command_after(&setup, &(long_sitting("Ada", 50) + " --json"));
        Ran::of(command, RIGHT.repeat(50))
    };
    let full = sitting(0);
    assert_eq!(full.out, "", "no puzzle is asked that could not be saved");
    assert_has(&full.refusal(), &["The disk is full"]);

    let filling = sitting(4);
    let confirmed = filling.out.matches(r#""event":"done""#).count();
    assert_has(&filling.refusal(), &["The disk is full"]);
    let log = fs::read_to_string(sandbox.learner_file("Ada", "attempts.jsonl")).unwrap();
    assert!(confirmed > 0 && json_lines(&log).len() == confirmed);
}

/// Nothing is closed to root, so root runs a copy of the program as nobody.
fn runner_without_privilege(sandbox: &Sandbox) -> impl Fn(&str) -> Ran {
    let program = sandbox.path("sumdeck");
    let data = sandbox.data();
    let copied =
        std::process::Command::new("cp").arg(crate::support::BINARY).arg(&program).status();
    assert!(copied.unwrap().success());
    fs::set_permissions(sandbox.path(""), PermissionsExt::from_mode(0o755)).unwrap();
    move |line| {
        let mut command = std::process::Command::new(&program);
        command.args(crate::support::words(line)).args(["--lang", "en", "--data-dir"]).arg(&data);
        if program.metadata().unwrap().uid() == 0 {
            command.uid(65534);
        }
        Ran::of(command, RIGHT)
    }
}

#[test]
fn a_file_that_cannot_be_opened_is_not_called_damaged_or_offered_for_mending() {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Ada --class 3B");
    let class = fs::read_dir(sandbox.data().join("classes")).unwrap().next().unwrap().unwrap();
    for file in [sandbox.learner_file("Ada", "profile.json"), class.path()] {
        fs::set_permissions(file, PermissionsExt::from_mode(0o000)).unwrap();
    }
    let doctor = runner_without_privilege(&sandbox)("doctor");
    let said = doctor.out + &doctor.err;
    assert_eq!(said.matches("could not be read").count(), 2, "{said}");
    assert!(!said.contains("damaged") && !said.contains("--mend"), "{said}");
}

#[test]
fn a_read_only_folder_is_refused_before_any_work_but_can_be_reported_on() {
    let sandbox = Sandbox::new();
    sandbox.practise("Ada", RIGHT);
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    fs::set_permissions(&log, PermissionsExt::from_mode(0o444)).unwrap();
    let run = runner_without_privilege(&sandbox);
    let sitting = run("practice --learner Ada");
    assert_eq!(sitting.out, "");
    assert_has(&sitting.refusal(), &["read-only"]);
    assert_has(&run("report --learner Ada --json").out, &[r#""attempts":1"#]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_folder_is_private() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("learner add Ada");
    command.env_remove("SUMDECK_DATA_DIR").env("XDG_DATA_HOME", sandbox.path("share"));
    assert_eq!(Ran::of(command, "").status, 0);
    let mode = sandbox.path("share/sumdeck").metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o700);
}
