//! Files that are torn, damaged or newer.

use std::fs;

use crate::support::{RIGHT, Sandbox, assert_has, edit, files_in, json_lines};

fn class_of_two() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in ["Ada", "Ben"] {
        sandbox.ok(&format!("learner add {name} --class 3B"));
        sandbox.practise(name, &RIGHT.repeat(3));
    }
    sandbox
}

#[test]
fn a_torn_last_line_is_reported_and_set_aside() {
    let sandbox = class_of_two();
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    edit(&log, |text| text + r#"{"version":1,"id":"torn"#);
    assert_has(&sandbox.practise("Ada", RIGHT).err, &["line 4"]);
    assert_eq!(json_lines(&fs::read_to_string(&log).unwrap()).len(), 4);
    assert_has(&fs::read_to_string(log.with_file_name("set-aside.txt")).unwrap(), &["torn"]);
}

#[test]
fn a_damaged_line_fails_that_childs_exports_until_it_is_set_aside() {
    let sandbox = class_of_two();
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    edit(&log, |text| text.replacen("}\n", "smudge\n", 1));
    for command in ["export", "export --class 3B", "export --learner Ada"] {
        let why = sandbox.refused(&format!("{command} --output out.json"));
        assert_has(&why, &["Nothing was exported", "line 1", "doctor"]);
        assert!(!sandbox.path("out.json").exists());
    }
    sandbox.ok("doctor --mend");
    sandbox.ok("export --output out.json");
}

#[test]
fn the_doctor_only_looks_unless_asked_and_copies_before_it_mends() {
    let sandbox = class_of_two();
    let log = sandbox.learner_file("Ada", "attempts.jsonl");
    edit(&log, |text| text.replacen("}\n", "\0\0 smudge\n", 1));
    let damaged = sandbox.snapshot();
    assert_eq!(sandbox.report("Ada")["attempts"], 2);
    assert_eq!(sandbox.run("doctor").status, 1);
    assert_eq!(sandbox.snapshot(), damaged);

    sandbox.ok("doctor --mend");
    assert!(files_in(&sandbox.data().join("backups")).values().any(|copy| *copy == damaged[&log]));
    assert_has(&fs::read_to_string(log.with_file_name("set-aside.txt")).unwrap(), &["smudge"]);
    assert_has(&sandbox.ok("doctor"), &["All is well"]);
    assert_eq!(sandbox.report("Ada")["attempts"], 2);
}

#[test]
fn a_damaged_profile_is_never_a_new_child_and_does_not_stop_the_class() {
    let sandbox = class_of_two();
    let profile = sandbox.learner_file("Ada", "profile.json");
    fs::write(&profile, "").unwrap();
    assert_has(&sandbox.practise("Ada", RIGHT).err, &["damaged"]);
    assert_eq!(sandbox.report("Ada")["attempts"], 4);

    edit(&profile.with_extension("spare"), |text| text.replace('}', ""));
    assert_has(&sandbox.refused("practice --learner Ada"), &["doctor --mend"]);
    sandbox.practise("Ben", RIGHT);
    assert_eq!(sandbox.json("report --class 3B")["learners"][0]["attempts"], 4);
    sandbox.ok("doctor --mend");
    assert_eq!(sandbox.report("Ada")["attempts"], 4);
}

#[test]
fn data_of_a_newer_version_is_refused_untouched() {
    let version = regex_lite::Regex::new(r#""version": ?\d+"#).unwrap();
    for file in ["profile.json", "attempts.jsonl"] {
        let sandbox = class_of_two();
        let newer = |text: String| version.replace_all(&text, r#""version":99"#).into_owned();
        sandbox.ok("export --output all.json");
        edit(&sandbox.path("all.json"), newer);
        edit(&sandbox.learner_file("Ada", file), newer);
        let before = sandbox.snapshot();
        for command in ["practice --learner Ada", "report --learner Ada", "import all.json"] {
            assert_has(&sandbox.refused(command), &["newer version"]);
        }
        assert_eq!(sandbox.run("doctor --mend").status, 1);
        assert_eq!(sandbox.json("report --class 3B")["learners"][0]["name"], "Ben");
        assert_eq!(sandbox.snapshot(), before);
    }
}

#[test]
fn unknown_fields_survive_a_rewrite_and_a_merge() {
    let school = class_of_two();
    let home = Sandbox::new();
    for file in ["profile.json", "attempts.jsonl"] {
        edit(&school.learner_file("Ada", file), |text| {
            text.replacen('{', r#"{"badge":["owl"],"#, 1)
        });
    }
    school.ok("learner rename Ada Adah");
    school.ok(&format!("export --output `{}`", home.path("all.json").display()));
    home.ok("import all.json");
    for file in ["profile.json", "attempts.jsonl"] {
        assert_has(
            &fs::read_to_string(home.learner_file("Adah", file)).unwrap(),
            &["badge", "owl"],
        );
    }
}
