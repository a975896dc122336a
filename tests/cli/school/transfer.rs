use serde_json::json;

use crate::support::{RIGHT, Sandbox, assert_fields, assert_has};

fn send(from: &Sandbox, whose: &str, to: &Sandbox, file: &str) {
    from.ok(&format!("export {whose} --output `{}`", to.path(file).display()));
}

fn school() -> Sandbox {
    let school = Sandbox::new();
    for command in [
        "learner add Ada --class 3B",
        "learner add Benedict --class 3B",
        "lesson add sevens.toml",
        "assign sevens --class 3B",
        "assign bases --learner Benedict",
    ] {
        school.ok(command);
    }
    school.practise("Ada", RIGHT);
    school
}

#[test]
fn homework_goes_home_alone_and_comes_back_done() {
    let school = school();
    let home = Sandbox::new();
    send(&school, "--learner Ada", &home, "ada.json");
    assert!(
        !home.read("ada.json").contains("Benedict") && !home.read("ada.json").contains("bases")
    );
    home.ok("import ada.json");
    home.feed("practice --learner Ada", RIGHT.repeat(2));
    send(&home, "", &school, "back.json");
    school.ok("import back.json");
    assert_eq!(school.report("Ada")["attempts"], 3);
    assert_eq!(school.report("Ada")["assignments"][0]["status"], "done");

    let merged = school.snapshot();
    school.ok("import back.json back.json");
    assert_eq!(school.snapshot(), merged);
}

#[test]
fn the_order_of_imports_makes_no_difference() {
    let school = school();
    let home = Sandbox::new();
    let third = Sandbox::new();
    send(&school, "", &third, "a.json");
    send(&school, "--class 3B", &home, "a.json");
    home.ok("import a.json");
    home.practise("Ada", RIGHT);
    home.ok("learner language Ada ru");
    school.practise("Ada", "skip\n");
    school.ok("learner rename Ada Adah");
    send(&school, "", &third, "b.json");
    send(&home, "", &third, "c.json");
    let reports =
        ["a.json b.json c.json", "c.json b.json a.json", "b.json a.json c.json"].map(|files| {
            let folder = format!("--data-dir `in {files}`");
            third.ok(&format!("{folder} import {files}"));
            assert_fields(
                &third.json(&format!("{folder} learner list"))[0],
                json!({"name": "Adah", "language": "ru"}),
            );
            third.json(&format!("{folder} report --class 3B"))
        });
    assert!(reports.iter().all(|report| *report == reports[0] && report["attempts"] == 3));
}

#[test]
fn one_bad_file_stops_the_import_before_anything_changes() {
    let home = Sandbox::new();
    send(&school(), "", &home, "whole.json");
    home.write("cut.json", &home.read("whole.json").as_bytes()[..400]);
    assert_has(&home.refused("import whole.json cut.json"), &["cut.json is not a sumdeck export"]);
    assert!(home.snapshot().is_empty());
}
