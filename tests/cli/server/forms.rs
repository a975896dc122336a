//! Grown-ups' forms that cannot be taken as they are sent.

use super::support::{Served, class_id, id_of, school};
use crate::support::{SEVENS, assert_has};

#[test]
fn a_refused_form_comes_back_as_it_was_filled_in() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut owner = served.browser(&sandbox, "--owner");
    let id = class_id(&sandbox, 0);
    let ada = id_of(&sandbox, "Ada");
    let class = format!("/classes/{id}");
    let details = format!("/children/{ada}/details");
    let mut refused = |path: &str, body: &str, shown: &[&str]| {
        let reply = owner.form(path, body);
        assert_eq!(reply.status, 400, "{body}");
        assert_has(&reply.text, &[r#"role="alert""#]);
        assert_has(&reply.text, shown);
    };
    refused(
        &format!("{class}/set"),
        &format!("who=some&child={ada}&lesson=sevens&lesson=bases&due=soon&age=8&topic=&words=ten"),
        &[
            r#"value="some" checked"#,
            &format!(r#"value="{ada}" checked"#),
            r#"value="sevens" checked"#,
            r#"value="bases" checked"#,
            r#"value="soon""#,
            "selected>8<",
            r#"value="ten""#,
        ],
    );
    refused(
        &format!("{class}/children"),
        &format!("do=group&learner={ada}&group=+&lesson=bases"),
        &[r#"aria-label="Ada" checked"#, r#"value="bases" selected"#],
    );
    refused(&format!("{class}/child"), "child=ada", &[r#"value="ada""#, r#"name="namesake""#]);
    refused(
        &format!("{class}/itself"),
        "do=move-up&next=+",
        &[r#"name="next" required value=" ""#],
    );
    refused(&details, "do=erase&erased=Eda", &[r#"value="Eda""#, r#""was-name" value="Ada""#]);
    refused("/settings", "do=pin&pin=x", &[r#"value="x""#]);
    refused(
        "/settings/teachers",
        &format!("do=add&name=+&class={id}"),
        &[&format!(r#"value="{id}" checked"#)],
    );
    refused(
        "/hand-over/new",
        "name=Cy&age=old&family=true",
        &[r#"value="Cy""#, r#"value="old""#, r#"value="true" checked"#],
    );
    refused(
        "/lessons/new",
        "do=save&top.title=Mine&part=puzzle-0&puzzle-0.count=lots&top.teaches=x&top.teaches=y",
        &[r#"value="Mine""#, r#"value="lots""#],
    );
}

#[test]
fn a_refused_details_form_still_undoes_nobody_elses_change() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let path = format!("/children/{}/details", id_of(&sandbox, "Ada"));
    let mut owner = served.browser(&sandbox, "--owner");
    owner.form(&path, "do=save&was-name=Ada&name=Ada&was-language=en&language=ru");
    let stale = owner.form(&path, "do=save&was-name=Ada&name=+&was-language=en&language=en");
    assert_has(&stale.text, &[r#""was-language" value="en""#, r#"value="en" selected"#]);
}

#[test]
fn work_for_a_group_that_has_gone_is_set_for_nobody() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut owner = served.browser(&sandbox, "--owner");
    let path = format!("/classes/{}/set", class_id(&sandbox, 0));
    // The form comes back with no choice made, and is sent again so.
    for body in ["who=group+Owls&lesson=sevens", "lesson=sevens"] {
        assert_eq!(owner.form(&path, body).status, 400);
    }
    assert_eq!(sandbox.json("assignment list"), serde_json::json!([]));
}

#[test]
fn a_form_that_no_page_sends_gets_a_page_that_says_so() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut owner = served.browser(&sandbox, "--owner");
    for body in ["", "do=dance", "do=pin&pin=1234&pin=5678"] {
        let reply = owner.form("/settings", body);
        assert_eq!(reply.status, 400);
        assert_has(reply.header("content-type"), &["text/html"]);
    }
}

#[test]
fn a_lesson_file_changes_open_work_only_when_that_is_ticked() {
    let sandbox = school();
    sandbox.ok("assign sevens --class 3B");
    let served = Served::start(&sandbox, "");
    let mut owner = served.browser(&sandbox, "--owner");
    let part = |about: &str, text: &str| {
        format!("--x\r\nContent-Disposition: form-data; {about}\r\n\r\n{text}\r\n")
    };
    let ticked = part(r#"name="open-work""#, "true");
    for (length, tick, owed) in [("= 4", "", 3), ("= 5", ticked.as_str(), 5)] {
        let file = part(r#"name="file"; filename="sevens.toml""#, &SEVENS.replace("= 3", length));
        let body = format!("{file}{tick}--x--\r\n");
        let reply = owner.send("POST", "/lessons/files", "multipart/form-data; boundary=x", &body);
        assert_eq!(reply.status, 303);
        assert_eq!(sandbox.report("Ada")["assignments"][0]["puzzles"], owed);
    }
}

#[test]
fn a_report_with_its_dates_the_wrong_way_round_gives_its_form_back() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut owner = served.browser(&sandbox, "--owner");
    let class = format!("/classes/{}", class_id(&sandbox, 0));
    let child = format!("/children/{}", id_of(&sandbox, "Ada"));
    for subject in [class, child] {
        let reply = owner.get(&format!("{subject}/paper?since=2025-03-02&until=2025-03-01"));
        assert_eq!(reply.status, 400, "{subject}");
        let kept = [r#"value="2025-03-02""#, r#"value="2025-03-01""#];
        assert_has(&reply.text, &kept);
        assert_has(&reply.text, &["Swap the two days"]);
    }
}
