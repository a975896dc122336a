//! A backup has everything or fails, and whatever it writes can be restored.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use crate::support::{RIGHT, Sandbox, assert_has, edit};

/// With some of everything that a data folder holds.
fn school() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "Ada\nBen\nCy\n");
    for command in [
        "class import list.txt --class 3B",
        "lesson add sevens.toml",
        "teacher add `Ms Lee` --class 3B",
        "assign sevens --class 3B",
        "link --parent Ada",
        "sign-in show 3B",
        "learner erase Cy --yes",
    ] {
        sandbox.ok(command);
    }
    assert_eq!(sandbox.feed("pin set", "2468\n2468\n").status, 0);
    sandbox.practise("Ada", RIGHT);
    sandbox
}

fn stored(sandbox: &Sandbox) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::new();
    for (path, text) in sandbox.snapshot() {
        if !path.ends_with("lock") {
            files.insert(path.strip_prefix(sandbox.data()).unwrap().to_owned(), text);
        }
    }
    files
}

fn with_backup_of(school: &Sandbox) -> Sandbox {
    let new = Sandbox::new();
    school.ok(&format!("backup --output `{}`", new.path("school.zip").display()));
    new
}

#[test]
fn a_restore_gives_back_every_file_even_a_damaged_one() {
    let school = school();
    edit(&school.learner_file("Ben", "attempts.jsonl"), |log| log + "torn");
    let new = with_backup_of(&school);
    assert_has(&new.ok("restore school.zip"), &["2 learners"]);
    assert_eq!(stored(&new), stored(&school));
    for top in ["access", "teachers", "erased", "pin.json"] {
        assert!(new.data().join(top).exists(), "{top}");
    }
    assert_eq!(new.json("sign-in show 3B"), school.json("sign-in show 3B"));
}

#[test]
fn a_folder_with_work_in_it_is_never_restored_over() {
    let new = with_backup_of(&school());
    new.practise("Zoe", RIGHT);
    let before = stored(&new);
    assert_has(&new.refused("restore school.zip"), &["has work in it"]);
    assert_has(&new.refused("import school.zip"), &["sumdeck restore"]);
    assert_eq!(stored(&new), before);
}

#[test]
fn a_damaged_backup_restores_nothing() {
    let new = with_backup_of(&school());
    let whole = fs::read(new.path("school.zip")).unwrap();
    let mut spoilt = whole.clone();
    spoilt[100..400].fill(7);
    for bytes in [&whole[..whole.len() / 2], &spoilt, b"", b"{}"] {
        new.write("bad.zip", bytes);
        assert_has(&new.refused("restore bad.zip"), &["not a whole sumdeck backup"]);
        assert!(!new.data().exists());
    }
}

#[test]
fn a_restore_that_was_cut_short_is_finished_or_undone() {
    let school = school();
    let new = with_backup_of(&school);
    fs::create_dir_all(new.data().join(".unpacking/learners/a1")).unwrap();
    assert!(new.names().is_empty() && !new.data().join(".unpacking").exists());

    new.ok("restore school.zip");
    fs::create_dir(new.data().join(".unpacked")).unwrap();
    fs::rename(new.data().join("learners"), new.data().join(".unpacked/learners")).unwrap();
    assert_eq!(new.names(), ["Ada", "Ben"]);
    assert_eq!(stored(&new), stored(&school));
}

#[test]
fn an_empty_folder_fails_and_spares_the_last_good_file() {
    let sandbox = Sandbox::new();
    sandbox.ok("link --owner");
    for command in ["backup", "export", "export --each"] {
        sandbox.write("last", "good");
        assert_has(
            &sandbox.refused(&format!("{command} --output last")),
            &["is empty", "--data-dir"],
        );
        assert_eq!(sandbox.read("last"), "good");
    }
}

#[cfg(unix)]
#[test]
fn a_log_that_cannot_be_opened_fails_a_backup_and_an_export() {
    let school = school();
    let log = school.learner_file("Ada", "attempts.jsonl");
    fs::remove_file(&log).unwrap();
    // A link to itself cannot be opened even by root.
    std::os::unix::fs::symlink(&log, &log).unwrap();
    for command in ["backup", "export", "export --class 3B"] {
        assert_has(&school.refused(&format!("{command} --output out")), &["attempts.jsonl"]);
        assert!(!school.path("out").exists());
    }
}

#[test]
fn an_export_of_everything_fails_on_a_record_that_it_would_leave_out() {
    let school = school();
    fs::write(school.data().join("assignments/0123456789ab.json"), "{").unwrap();
    assert_has(&school.refused("export --output all.json"), &["0123456789ab.json"]);
}

#[cfg(unix)]
#[test]
fn a_backup_and_its_restored_secrets_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let new = with_backup_of(&school());
    new.ok("restore school.zip");
    for path in [new.path("school.zip"), new.data().join("access")] {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_fails_a_backup_in_one_sentence_and_leaves_no_file() {
    let school = school();
    let command = school.command_after("trap '' XFSZ; ulimit -f 2", "backup --output out.zip");
    let refusal = crate::support::Ran::of(command, "").refusal();
    assert!(refusal.starts_with("sumdeck: The disk is full"), "{refusal}");
    assert!(!school.path("out.zip").exists());
}
