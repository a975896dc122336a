//! A folder that is synced, shared, or tidied by hand.

use std::fs;

use crate::support::{RIGHT, Sandbox, assert_has, edit, files_in, json_lines};

fn ada_with(answers: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Ada --class 3B");
    sandbox.practise("Ada", &RIGHT.repeat(answers));
    sandbox
}

fn finds_and_mends(sandbox: &Sandbox, said: &str) {
    let before = sandbox.snapshot();
    let found = sandbox.run("doctor");
    assert_eq!((found.status, sandbox.snapshot()), (1, before), "{}", found.out);
    assert_has(&found.out.split_whitespace().collect::<Vec<_>>().join(" "), &[said]);
    sandbox.ok("doctor --mend");
    assert_has(&sandbox.ok("doctor"), &["All is well"]);
}

fn utf16(text: &str) -> Vec<u8> {
    let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn conflict_copies_of_a_log_are_joined_with_nothing_lost_or_doubled() {
    join_copies(true);
}

#[test]
fn work_in_a_conflict_copy_counts_without_the_doctor() {
    join_copies(false);
}

#[test]
fn a_childs_folder_that_was_left_half_built_is_found_and_erased() {
    for is_by_doctor in [true, false] {
        let sandbox = ada_with(1);
        let draft = sandbox.data().join("learners/.new-0123456789ab");
        fs::create_dir(&draft).unwrap();
        fs::copy(sandbox.learner_file("Ada", "profile.json"), draft.join("profile.json")).unwrap();
        if is_by_doctor {
            finds_and_mends(&sandbox, "cut short")
        } else {
            drop(sandbox.ok("learner erase Ada --yes"))
        }
        assert!(!draft.exists());
    }
}

fn join_copies(is_by_doctor: bool) {
    let sandbox = ada_with(3);
    sandbox.practise("Ada", &RIGHT.repeat(2));
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    let whole = fs::read_to_string(&log).unwrap();
    let lines: Vec<&str> = whole.split_inclusive('\n').collect();
    fs::write(&log, lines[0]).unwrap();
    for (name, own) in [
        ("attempts (Kim's conflicted copy 2027-01-05).jsonl", lines[1]),
        ("attempts-LAPTOP-7.jsonl", lines[2]),
        ("attempts.sync-conflict-20270105-101500-ABCDEFG.jsonl", lines[3]),
    ] {
        fs::write(log.with_file_name(name), [lines[0], own, "{\"torn"].concat()).unwrap();
    }
    let folder = log.parent().unwrap();
    let copied = format!("{} (conflicted copy)", folder.display());
    fs::create_dir(&copied).unwrap();
    fs::copy(folder.join("profile.json"), format!("{copied}/profile.json")).unwrap();
    fs::write(format!("{copied}/attempts.jsonl"), utf16(&[lines[0], lines[4]].concat())).unwrap();

    if is_by_doctor {
        finds_and_mends(&sandbox, "is a copy");
    }
    assert_eq!(sandbox.report("Ada")["attempts"], 5);
    assert_eq!(sandbox.names(), ["Ada"]);
    assert_eq!(json_lines(&fs::read_to_string(&log).unwrap()).len(), 5);
    assert_has(&sandbox.ok("doctor"), &["All is well"]);
    assert_has(&fs::read_to_string(log.with_file_name("set-aside.txt")).unwrap(), &["torn"]);
}

#[test]
fn a_conflict_copy_of_a_profile_brings_its_changes() {
    let sandbox = ada_with(1);
    let profile = sandbox.learner_file("Ada", "profile.json");
    let old = fs::read(&profile).unwrap();
    sandbox.ok("learner rename Ada Adele");
    fs::rename(&profile, profile.with_file_name("profile-LAPTOP.json")).unwrap();
    fs::write(&profile, old).unwrap();
    finds_and_mends(&sandbox, "is a copy");
    assert_eq!(sandbox.names(), ["Adele"]);
}

#[test]
fn a_deleted_log_is_noticed_even_after_more_work_and_comes_back_from_a_backup() {
    let sandbox = ada_with(2);
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    edit(&log, |text| text + "smudge\n");
    sandbox.ok("doctor --mend");
    fs::remove_file(&log).unwrap();
    assert_eq!(sandbox.run("doctor").status, 1);
    sandbox.practise("Ada", RIGHT);
    finds_and_mends(&sandbox, "has been deleted");
    assert_eq!(sandbox.report("Ada")["attempts"], 3);
}

#[test]
fn a_deleted_class_comes_back_with_its_members() {
    let sandbox = ada_with(1);
    fs::remove_dir_all(sandbox.data().join("classes")).unwrap();
    finds_and_mends(&sandbox, "has been deleted");
    assert_eq!(sandbox.json("class list")[0]["learners"], 1);
}

#[test]
fn a_deleted_class_with_no_members_is_noticed() {
    let sandbox = Sandbox::new();
    sandbox.ok("class add 4C");
    fs::remove_dir_all(sandbox.data().join("classes")).unwrap();
    finds_and_mends(&sandbox, "has been deleted");
}

#[test]
fn a_deleted_learner_is_noticed_and_comes_back_if_a_backup_has_them() {
    let sandbox = ada_with(2);
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    edit(&log, |text| text + "smudge\n");
    sandbox.ok("doctor --mend");
    sandbox.ok("learner add Ben");
    fs::remove_dir_all(sandbox.data().join("learners")).unwrap();
    finds_and_mends(&sandbox, "has been deleted, with a learner");
    assert_eq!(sandbox.names(), ["Ada"]);
    assert_eq!(sandbox.report("Ada")["attempts"], 2);
}

#[test]
fn a_learner_whose_folder_was_renamed_is_not_brought_back_twice() {
    let sandbox = ada_with(2);
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    edit(&log, |text| text + "smudge\n");
    sandbox.ok("doctor --mend");
    let folder = log.parent().unwrap();
    fs::rename(folder, folder.with_file_name("Ada's work")).unwrap();
    sandbox.ok("doctor --mend");
    assert_has(&sandbox.ok("doctor"), &["All is well"]);
    assert_eq!(sandbox.names(), ["Ada"]);
}

#[test]
fn files_that_notepad_saved_as_utf16_are_read_and_added_to() {
    let sandbox = ada_with(3);
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    let whole = fs::read_to_string(&log).unwrap();
    for (path, text) in files_in(&sandbox.data()).iter().filter(|(_, text)| !text.is_empty()) {
        fs::write(path, utf16(text)).unwrap();
    }
    assert_has(&sandbox.ok("doctor --mend"), &["All is well"]);
    assert_eq!(sandbox.json("report --class 3B")["learners"][0]["attempts"], 3);

    // As the first release left such a log, once it had added a line.
    let (first, others) = whole.split_at(whole.find('\n').unwrap() + 1);
    let wide = utf16(first);
    fs::write(&log, [&wide[..wide.len() - 1], others.as_bytes()].concat()).unwrap();
    sandbox.practise("Ada", RIGHT);
    assert_eq!(json_lines(&fs::read_to_string(&log).unwrap()).len(), 4);
}

#[test]
fn a_conflict_copy_of_a_lesson_does_not_replace_it() {
    let sandbox = ada_with(1);
    let lesson = include_str!("../fixtures/format-1/data/lessons/friday-mix-77d89391.toml");
    sandbox.write("mine.toml", lesson);
    sandbox.ok("lesson add mine.toml");
    let lessons = files_in(&sandbox.data().join("lessons"));
    let is_text = |path: &std::path::Path| path.extension().is_some_and(|it| it == "toml");
    let (path, text) = lessons.iter().find(|(path, _)| is_text(path)).unwrap();
    let stale =
        regex_lite::Regex::new("(?m)^title = .*").unwrap().replace(text, "title = \"Stale\"");
    for ending in [".sync-conflict-20270105-ABC.toml", "_conflict.toml", " (1).toml"] {
        fs::write(path.to_str().unwrap().replace(".toml", ending), &*stale).unwrap();
    }
    assert!(!sandbox.ok("lesson list --json").contains("Stale"));
    finds_and_mends(&sandbox, "is a copy");
    assert_eq!(fs::read_to_string(path).unwrap(), *text);
    assert!(
        files_in(&sandbox.data().join("lessons/earlier")).values().any(|it| it.contains("Stale"))
    );
}

#[cfg(unix)]
#[test]
fn new_files_take_the_sharing_of_the_folder_whatever_the_umask() {
    use std::os::unix::fs::PermissionsExt;

    use crate::support::Ran;

    for (folder, file) in [(0o777, 0o666), (0o770, 0o660), (0o700, 0o600)] {
        let sandbox = Sandbox::new();
        fs::create_dir_all(sandbox.data()).unwrap();
        fs::set_permissions(sandbox.data(), PermissionsExt::from_mode(folder)).unwrap();
        let run = |line, input| Ran::of(sandbox.command_after("umask 022", line), input).status;
        assert_eq!(run("learner add Ada --class 3B", ""), 0);
        edit(&sandbox.learner_file("Ada", "attempts.jsonl"), |text| text + "smudge\n");
        assert_eq!(run("doctor --mend", ""), 0);
        let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;
        for path in files_in(&sandbox.data()).keys() {
            assert_eq!((mode(path), mode(path.parent().unwrap())), (file, folder), "{path:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn secrets_are_open_to_those_who_may_write_in_the_folder_and_to_no_other() {
    use std::os::unix::fs::PermissionsExt;

    use crate::support::Ran;

    for (data, folder, file) in
        [(0o777, 0o777, 0o666), (0o775, 0o770, 0o660), (0o755, 0o700, 0o600)]
    {
        let sandbox = Sandbox::new();
        fs::create_dir_all(sandbox.data()).unwrap();
        fs::set_permissions(sandbox.data(), PermissionsExt::from_mode(data)).unwrap();
        for line in ["learner add Ada", "link --learner Ada"] {
            assert_eq!(Ran::of(sandbox.command_after("umask 022", line), "").status, 0);
        }
        let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(mode(&sandbox.data().join("access")), folder);
        let secrets = files_in(&sandbox.data().join("access"));
        assert!(secrets.keys().any(|path| path.ends_with("keys.json")));
        for path in secrets.keys() {
            assert_eq!((mode(path), mode(path.parent().unwrap())), (file, folder), "{path:?}");
        }
    }
}
