//! What may cross between a school, a home and another teacher, and what may not.

use std::fs;

use serde_json::{Value, json};

use crate::support::{RIGHT, SEVENS, Sandbox, assert_fields, assert_has, edit};

fn with(commands: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    run(&sandbox, commands);
    sandbox
}

fn run(sandbox: &Sandbox, commands: &str) {
    commands.split(';').for_each(|command| drop(sandbox.ok(command)));
}

fn carry(from: &Sandbox, whose: &str, to: &Sandbox) -> String {
    from.ok(&format!("export {whose} --output `{}`", to.path("sent.json").display()));
    to.ok("import sent.json")
}

fn carry_the_same(from: &Sandbox, whose: &str, to: &Sandbox) -> String {
    from.ok(&format!("export {whose} --output `{}`", to.path("sent.json").display()));
    to.ok("import sent.json --namesakes same")
}

fn classes_of(sandbox: &Sandbox) -> Value {
    sandbox
        .json("learner list")
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["classes"].clone())
        .collect()
}

fn school() -> Sandbox {
    with(
        "learner add Ada --class 3B; learner add Ben --class 3B; lesson add sevens.toml;
         assign sevens --class 3B",
    )
}

fn assignment(sandbox: &Sandbox) -> String {
    sandbox.json("assignment list")[0]["id"].as_str().unwrap().to_owned()
}

/// All that is the teacher's to decide.
fn arrangements(school: &Sandbox) -> [Value; 4] {
    let lessons = school.json("lesson show sevens");
    [
        school.json("learner list"),
        school.json("class list"),
        school.json("assignment list"),
        lessons,
    ]
}

/// A parent does all that the menus offer.
fn meddle(home: &Sandbox) {
    home.write("sevens.toml", SEVENS.replace("= 3", "= 1"));
    home.ok(&format!("assignment withdraw {}", assignment(home)));
    run(
        home,
        "lesson add sevens.toml; assign bases --class 3B; assign bases --learner Ada;
         class rename 3B Ours; class add Fun; learner join Ada Fun; class remove Ours;
         learner rename Ada Queen",
    );
}

#[test]
fn a_file_from_home_brings_the_childs_work_and_nothing_else() {
    for (whose, is_of_format_1) in [("--learner Queen", false), ("", false), ("", true)] {
        let school = school();
        let home = Sandbox::new();
        carry(&school, "--learner Ada", &home);
        home.feed("practice --learner Ada", RIGHT);
        meddle(&home);
        home.ok(&format!("export {whose} --output `{}`", school.path("back.json").display()));
        if is_of_format_1 {
            edit(&school.path("back.json"), |text| text.replace("\"sender\"", "\"unknown\""));
        }
        let before = arrangements(&school);
        assert_has(&school.ok("import back.json"), &["Puzzles: 1", "Only the child's work"]);
        assert_eq!(arrangements(&school), before);
        assert_eq!(school.report("Ada")["attempts"], 1);
        school.ok("import back.json --changes-too");
        assert_eq!(school.names(), ["Ben", "Queen"]);
    }
}

#[test]
fn a_restored_school_is_still_the_school_in_either_order() {
    let school = school();
    let home = Sandbox::new();
    carry(&school, "--learner Ada", &home);
    meddle(&home);
    for (first, second) in [(&school, &home), (&home, &school)] {
        let restored = Sandbox::new();
        carry(first, "", &restored);
        carry(second, "", &restored);
        assert_eq!(restored.names(), ["Ada", "Ben"]);
        assert_eq!(restored.json("lesson show sevens")["puzzles"], 3);
        assert_eq!(restored.report("Ben")["assignments"][0]["lessons"], json!(["sevens"]));
    }
}

#[test]
fn a_teachers_changes_reach_home_even_one_that_format_1_filled() {
    let maker = regex_lite::Regex::new(r#",\s*"made_in": "\w+""#).unwrap();
    for is_of_format_1 in [false, true] {
        let school = school();
        let home = Sandbox::new();
        carry(&school, "--learner Ada", &home);
        if is_of_format_1 {
            // That format took whatever it imported for its own.
            for (path, text) in home.snapshot() {
                fs::write(path, maker.replace(&text, "").as_bytes()).unwrap();
            }
        }
        school.write("sevens.toml", SEVENS.replace("= 3", "= 5"));
        school.ok(&format!("assignment withdraw {}", assignment(&school)));
        run(
            &school,
            "lesson add sevens.toml; assign sevens bases --learner Ada; class rename 3B Owls",
        );
        carry(&school, "--learner Ada", &home);
        assert_eq!(home.report("Ada")["assignments"], school.report("Ada")["assignments"]);
        assert_eq!(home.json("lesson show sevens")["puzzles"], 5);
        assert_eq!(home.json("class list")[0]["name"], "Owls");
    }
}

#[test]
fn a_child_who_began_at_home_gets_the_schools_homework_and_sets_none() {
    let school = school();
    let home = with("learner add Ada; assign bases --learner Ada");
    home.practise("Ada", RIGHT);
    carry_the_same(&home, "--learner Ada", &school);
    assert_eq!(school.names(), ["Ada", "Ben"]);
    assert_eq!(school.report("Ada")["attempts"], 1);
    assert_eq!(school.json("assignment list").as_array().unwrap().len(), 1);
    carry(&school, "--learner Ada", &home);
    assert_eq!((home.names(), classes_of(&home)), (vec!["Ada".to_owned()], json!([["3B"]])));
    assert_eq!(home.report("Ada")["assignments"].as_array().unwrap().len(), 2);
    home.feed("practice --learner Ada --lesson sevens", RIGHT.repeat(3));
    carry(&home, "", &school);
    assert_eq!(school.report("Ada")["assignments"][0]["status"], "done");
}

#[test]
fn a_parents_child_gets_a_tutors_homework_and_home_cannot_change_it() {
    for (enrolment, whom) in
        [("class add 3B; learner join Ada 3B", "--class 3B"), ("class list", "--learner Ada")]
    {
        let home = with("learner add Ada");
        let tutor = Sandbox::new();
        carry(&home, "", &tutor);
        run(&tutor, &format!("{enrolment}; lesson add sevens.toml; assign sevens {whom}"));
        carry(&tutor, "--learner Ada", &home);
        home.feed("practice --learner Ada", RIGHT);
        assert_eq!(home.report("Ada")["assignments"][0]["worked"], 1);

        home.write("sevens.toml", SEVENS.replace("= 3", "= 1"));
        let id = assignment(&home);
        run(
            &home,
            &format!(
                "lesson add sevens.toml --open-work-too; assignment excuse {id} --learner Ada"
            ),
        );
        let before = arrangements(&tutor);
        carry(&home, "", &tutor);
        assert_eq!(arrangements(&tutor), before);
        assert_fields(
            &tutor.report("Ada")["assignments"][0],
            json!({"status": "open", "worked": 1, "puzzles": 3}),
        );

        tutor.ok(&format!("assignment change {id} --due 2099-01-01"));
        carry(&tutor, "--learner Ada", &home);
        assert_eq!(home.report("Ada")["assignments"][0]["due"], "2099-01-01");
    }
}

#[test]
fn the_home_that_entered_a_child_undoes_none_of_her_teachers_choices() {
    let home = with("learner add Ada");
    let tutor = with("class add 3B");
    carry(&home, "", &tutor);
    run(
        &tutor,
        "learner join Ada 3B; learner rename Ada Adelaide; focus tables --learner Adelaide",
    );
    run(&home, "learner rename Ada Queen; focus sums --learner Queen; learner remove Queen");
    carry(&home, "", &tutor);
    assert_eq!(tutor.report("Adelaide")["focus"], "tables");
    assert_has(&carry(&home, "", &tutor), &["nothing new"]);
}

#[test]
fn children_of_one_name_in_two_folders_3b_are_joined_only_on_a_persons_word() {
    for (flag, names) in [("", 4), ("--namesakes new", 4), ("--namesakes same", 2)] {
        let one = school();
        let other = school();
        other.practise("Ada", RIGHT);
        other.ok(&format!("export --output `{}`", one.path("sent.json").display()));
        let ran = one.run(&format!("import sent.json {flag}"));
        assert_eq!((ran.status, one.names().len()), (0, names), "{flag}");
        assert_eq!(ran.err.contains("kept apart"), flag.is_empty(), "{ran:?}");
        assert_eq!(one.json("report --class 3B")["attempts"], usize::from(names == 2));
        assert_has(&one.ok("import sent.json"), &["nothing new"]);
        // An answer stands, and a question that had none can still be answered.
        one.ok("import sent.json --namesakes same");
        assert_eq!(one.names().len(), if flag == "--namesakes new" { 4 } else { 2 });
        assert!(
            classes_of(&one)
                .as_array()
                .unwrap()
                .iter()
                .all(|own| own.as_array().unwrap().len() == 1)
        );
    }
}

#[test]
fn twins_files_each_bring_their_own_part_of_a_classs_work() {
    let school = school();
    let home = Sandbox::new();
    school.ok(&format!("assignment excuse {} --learner Ben", assignment(&school)));
    let ben = school.json("learner list")[1]["id"].as_str().unwrap().to_owned();
    carry(&school, "--learner Ada", &home);
    assert!(!home.read("sent.json").contains(&ben));
    carry(&school, "--learner Ben", &home);
    carry(&school, "--learner Ada", &home);
    assert_eq!(
        ["Ada", "Ben"].map(|name| home.report(name)["assignments"][0]["status"].clone()),
        ["open", "excused"]
    );
}

#[test]
fn two_annas_with_one_number_stay_two() {
    for id in ["1", "1001"] {
        let [one, other] = ["3A", "5C"].map(|class| {
            let teacher = Sandbox::new();
            teacher.write("list.csv", format!("Student ID,Name\n{id},Anna\n"));
            teacher.ok(&format!("class import list.csv --class {class}"));
            teacher
        });
        carry(&other, "--class 5C", &one);
        assert_eq!(one.names(), ["Anna", "Anna"]);
    }
}

#[test]
fn parting_a_merge_leaves_each_child_as_they_were() {
    for is_of_format_1 in [false, true] {
        let school = with("learner add Ada --class 3A; learner add Ava --class 3B");
        let before = school.json("learner list");
        let ava = school.learner_file("Ava", "profile.json");
        run(&school, "learner language Ava ru; learner merge Ava Ada");
        if is_of_format_1 {
            edit(&ava, |text| text.replace("\"gave\"", "\"unknown\""));
        }
        school.ok("learner restore Ava");
        let after = school.json("learner list");
        assert_eq!((&after[0], &after[1]["classes"]), (&before[0], &json!(["3B"])));
    }
}

#[test]
fn an_import_does_not_join_again_those_who_were_parted() {
    let one = school();
    let other = school();
    carry_the_same(&other, "", &one);
    assert_eq!(one.names(), ["Ada", "Ben"]);
    run(&one, "learner restore Ada; import sent.json --namesakes same");
    assert_eq!(one.names(), ["Ada", "Ada", "Ben"]);
}

#[test]
fn a_child_in_a_class_of_this_folders_is_moved_by_no_others_file() {
    let one = school();
    let other = school();
    carry_the_same(&other, "", &one);
    other.ok("class move 3B 4B");
    carry(&other, "", &one);
    assert_eq!(classes_of(&one), json!([["3B"], ["3B"]]));
}

#[test]
fn a_class_that_moves_up_at_school_moves_up_at_home() {
    let school = school();
    let home = Sandbox::new();
    carry(&school, "--learner Ada", &home);
    run(&school, "class move 3B 4B; assign bases --class 4B");
    carry(&school, "--learner Ada", &home);
    assert_eq!(classes_of(&home), json!([["4B"]]));
    assert_eq!(home.report("Ada")["assignments"], school.report("Ada")["assignments"]);
}

#[test]
fn an_erased_child_stays_out_under_the_id_that_they_have_at_home() {
    let school = school();
    let home = with("learner add Addie");
    carry(&school, "--learner Ada", &home);
    home.ok("learner merge Ada Addie");
    school.ok("learner erase Ada --yes");
    assert_has(&carry(&home, "--learner Addie", &school), &["erased here"]);
    home.ok("learner restore Ada");
    carry(&home, "--learner Addie", &school);
    assert_eq!(school.names(), ["Ben"]);
}

#[cfg(unix)]
#[test]
fn an_erasure_that_is_cut_short_is_finished_by_the_next_command() {
    let school = school();
    run(&school, "assign bases --learner Ada; link --learner Ada; doctor --mend");
    let id = school.json("learner list")[0]["id"].as_str().unwrap().to_owned();
    let obstacle = school.data().join("learners/.erasing");
    std::os::unix::fs::symlink("nowhere", &obstacle).unwrap();
    school.refused("learner erase Ada --yes");
    fs::remove_file(obstacle).unwrap();
    assert_eq!(school.names(), ["Ben"]);
    for (path, text) in school.snapshot() {
        let is_theirs = path.to_string_lossy().contains(&id) || text.contains(&id);
        assert!(!is_theirs || path.ends_with(format!("erased/{id}")), "{path:?}");
    }
}

#[test]
fn two_teachers_lessons_with_one_id_stay_with_their_own_classes() {
    let teachers = [("Ada", "3A", 1), ("Ben", "3B", 2)].map(|(child, class, count)| {
        let teacher = with(&format!("learner add {child} --class {class}"));
        teacher.write("homework.toml", SEVENS.replace("= 3", &format!("= {count}")));
        run(&teacher, &format!("lesson add homework.toml; assign homework --class {class}"));
        teacher.feed(&format!("practice --learner {child}"), RIGHT.repeat(count));
        teacher
    });
    let [one, other] = &teachers;
    assert_has(&carry(other, "", one), &["Another lesson here has the id “homework”"]);
    carry(one, "", other);
    assert_has(&carry(other, "", one), &["nothing new"]);
    for teacher in &teachers {
        for (child, count) in [("Ada", 1), ("Ben", 2)] {
            let work = &teacher.report(child)["assignments"][0];
            assert_eq!(work["status"], "done");
            let lesson = work["lessons"][0].as_str().unwrap();
            assert_eq!(teacher.json(&format!("lesson show {lesson}"))["puzzles"], count);
        }
    }
}

#[test]
fn a_file_for_each_child_goes_out_and_comes_in_as_a_folder() {
    let school = school();
    let other = Sandbox::new();
    school.practise("Ben", RIGHT);
    let link = school.json("link --learner Ada")["path"].as_str().unwrap().to_owned();
    assert_has(&school.ok("export --class 3B --output all.json"), &["every child's"]);
    assert!(!school.read("all.json").contains(&link[link.len() - 20..]));
    let folder = other.path("out");
    school.ok(&format!("export --class 3B --each --output `{}`", folder.display()));
    assert!(!other.read("out/Ada.json").contains("Ben"));
    other.write("out/notes.txt", "");
    assert_fields(&other.json("import out"), json!({"new_learners": 2, "attempts": 1}));
    assert_eq!(other.json("report --class 3B"), school.json("report --class 3B"));
    fs::create_dir(other.path("empty")).unwrap();
    assert_has(&other.refused("import empty"), &["no .json file"]);
}

#[test]
fn work_from_a_fast_clock_is_dated_by_its_arrival() {
    let school = school();
    let home = Sandbox::new();
    carry(&school, "--learner Ada", &home);
    home.practise("Ada", &RIGHT.repeat(2));
    let year = regex_lite::Regex::new(r#""at":"\d{4}"#).unwrap();
    let log = |sandbox: &Sandbox| sandbox.learner_file("Ada", "attempts.jsonl");
    edit(&log(&home), |text| year.replace(&text, r#""at":"2999"#).into_owned());
    carry(&home, "--learner Ada", &school);
    assert_eq!(fs::read_to_string(log(&school)).unwrap().matches("\"arrived\"").count(), 1);
}
