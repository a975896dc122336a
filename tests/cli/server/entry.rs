//! Links, codes, pictures and passwords, and the commands that end them.

use serde_json::json;

use super::support::{Served, id_of, link, school};
use crate::support::{Sandbox, assert_has, files_in};

#[test]
fn a_childs_link_works_again_and_again_and_a_grown_ups_works_once() {
    let sandbox = school();
    sandbox.ok("teacher add Lee --class 3B");
    let served = Served::start(&sandbox, "");
    for (whose, home, again) in [
        ("--learner Ada", "/home", 303),
        ("--parent Ada", "/parent", 303),
        ("--teacher Lee", "/grown-ups", 403),
        ("--owner", "/grown-ups", 403),
    ] {
        let path = link(&sandbox, whose);
        let unused = link(&sandbox, whose);
        let mut browser = served.stranger();
        browser.send("HEAD", &path, "", "");
        // As a mail scanner would.
        served.stranger().get(&path);
        let reply = browser.follow(&path);
        assert_eq!(reply.header("location"), home);
        assert_has(reply.header("set-cookie"), &["HttpOnly", "SameSite=Lax"]);
        assert_eq!(browser.get(home).status, 200);
        assert_eq!(served.stranger().get(&path).status, again, "{whose}");

        sandbox.ok(&format!("link {whose} --revoke"));
        assert!(!browser.is_signed_in(), "{whose}");
        assert_eq!(served.stranger().get(&unused).status, 403, "{whose}");
        assert!(served.browser(&sandbox, whose).is_signed_in());
    }
}

#[test]
fn looking_at_a_teachers_link_signs_nobody_in() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut scanner = served.stranger();
    assert_has(&scanner.get(&link(&sandbox, "--owner")).text, &["<button"]);
    assert!(scanner.cookies.is_empty());
}

#[test]
fn commands_take_effect_at_once() {
    let sandbox = school();
    sandbox.ok("teacher add Lee --class 3B");
    let served = Served::start(&sandbox, "");
    let [mut ada, mut parent, mut lee] = ["--learner Ada", "--parent Ben", "--teacher Lee"]
        .map(|whose| served.browser(&sandbox, whose));
    let report = format!("/api/learners/{}/report", id_of(&sandbox, "Ada"));
    lee.get(&report).ok();
    sandbox.ok("class add 4A");
    sandbox.ok("learner move Ada 4A");
    assert_eq!(lee.get(&report).error(), "403 not-allowed");
    sandbox.ok("teacher add Lee --class 4A");
    assert_eq!(lee.get("/api/classes/4a/report").ok()["learners"][0]["name"], "Ada");
    sandbox.ok("teacher remove Lee --class 4A");
    assert_eq!(lee.get("/api/classes/4A/report").error(), "403 not-allowed");
    assert_eq!(sandbox.json("teacher list")[0]["classes"], json!(["3B"]));
    sandbox.ok("teacher remove Lee");
    sandbox.ok("teacher add Lee --class 3B");
    assert!(!lee.is_signed_in());

    sandbox.ok("learner remove Ben");
    assert!(!parent.is_signed_in());
    let sitting = ada.sit(2);
    let id = id_of(&sandbox, "Ada");
    sandbox.ok("learner erase Ada --yes");
    assert_eq!(ada.answer(&sitting).error(), "401 signed-out");
    assert!(
        sandbox.snapshot().keys().all(|path| !path
            .parent()
            .unwrap()
            .to_str()
            .unwrap()
            .contains(&id))
    );
}

#[test]
fn a_class_signs_in_by_code_name_and_pictures_with_few_guesses() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let shown = sandbox.json("sign-in show 3B");
    let mut tablet = served.stranger();
    let taps = |card: &serde_json::Value| {
        let [first, second, third] = [0, 1, 2].map(|at| &card["pictures"][at]);
        format!("pictures={first}+{second}+{third}")
    };
    let [ada, ben] = [0, 1].map(|at| &shown["learners"][at]);
    let who = |card: &serde_json::Value| format!("/who/{}", card["id"].as_str().unwrap());
    assert_has(&tablet.form("/code", "code=BBBBBB").text, &["not a class code", "BBBBBB"]);
    let code = shown["code"].as_str().unwrap().to_lowercase().replace('a', "%D0%B0");
    assert_eq!(tablet.form("/code", &format!("code=+{code}")).status, 303);
    assert_has(&tablet.get("/").text, &["Ada", "Ben"]);

    let wrong = [(); 5].map(|()| tablet.form(&who(ada), "pictures=0+0+0").status);
    assert_eq!(wrong, [403, 403, 403, 403, 429]);
    assert_eq!(tablet.form(&who(ada), &taps(ada)).status, 429);
    assert_eq!(tablet.clone().form(&who(ben), &taps(ben)).status, 303);
    sandbox.ok("sign-in unlock Ada");
    assert_eq!(tablet.form(&who(ada), &taps(ada)).header("location"), "/home");

    let card = link(&sandbox, "--learner Ada");
    let new = sandbox.json("sign-in reset Ada");
    assert!(!tablet.is_signed_in());
    assert_eq!(tablet.get(&card).status, 403);
    assert_eq!(tablet.clone().form(&who(ada), &taps(&new)).status, 303);
    sandbox.ok("sign-in new-code 3B");
    assert!(!tablet.get("/").text.contains("Ada"));
}

#[test]
fn wrong_codes_are_limited_and_keep_no_link_out() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let join = format!("/join/{}", sandbox.json("sign-in show 3B")["code"].as_str().unwrap());
    (0..60).for_each(|_| assert_eq!(served.stranger().get("/join/BBBBBB").status, 403));
    assert_eq!(served.stranger().get(&join).status, 429);
    served.browser(&sandbox, "--learner Ada").sit(1);
}

#[test]
fn a_teacher_sets_a_password_and_the_link_is_the_way_back_in() {
    let sandbox = school();
    sandbox.ok("teacher add `Ms Lee` --class 3B");
    let served = Served::start(&sandbox, "");
    let sign_in = |password: &str| {
        let mut browser = served.stranger();
        (browser.form("/sign-in", &format!("name=ms+lee&password={password}")).status, browser)
    };
    let mut linked = served.browser(&sandbox, "--teacher `Ms Lee`");
    assert_eq!(sign_in("").0, 403);
    assert_eq!(linked.form("/password", "password=short").status, 400);
    assert_eq!(linked.form("/password", "password=first-word").status, 303);
    let (_, mut lee) = sign_in("first-word");
    assert_eq!(lee.form("/password", "password=second-word").status, 403);
    assert_eq!(lee.form("/password", "present=first-word&password=second-word").status, 303);
    assert!(lee.is_signed_in() && !linked.is_signed_in());
    lee.clone().form("/sign-out", "");
    assert!(!lee.is_signed_in(), "a copy of the cookie is of no use");

    assert_eq!([(); 5].map(|()| sign_in("first-word").0), [403, 403, 403, 403, 429]);
    assert_eq!(sign_in("second-word").0, 429);
    served.browser(&sandbox, "--teacher `Ms Lee`").form("/password", "password=third-word");
    assert_eq!(sign_in("third-word").0, 303);
    assert!(sandbox.snapshot().values().all(|file| !file.contains("third-word")));
}

#[test]
fn a_parent_hands_over_and_leaves_only_the_childrens_names_behind() {
    let sandbox = Sandbox::new();
    let served = Served::start(&sandbox, "");
    let mut tablet = served.browser(&sandbox, "--owner");
    let refused = tablet.form("/hand-over/new", "name=%3Cb%3EAda&age=many");
    assert_has(&refused.text, &["value=\"&#60;b&#62;Ada\"", "value=\"many\""]);
    let mut as_owner = tablet.clone();
    let handed = tablet.form("/hand-over/new", "name=Ada&age=7&family=true");
    assert_eq!(handed.header("location"), "/play");
    assert_eq!(tablet.get("/api/sittings/current").ok()["events"][0]["event"], "puzzle");
    assert_eq!(tablet.get("/grown-ups").status, 403);
    assert!(!as_owner.is_signed_in());

    sandbox.ok("learner add `<b>Ben`");
    tablet.form("/sign-out", "");
    let ben = format!("/who/{}", id_of(&sandbox, "<b>Ben"));
    assert_eq!(tablet.form(&ben, "").status, 403);
    sandbox.ok("learner family Ada `<b>Ben`");
    assert_has(&tablet.get("/").text, &["Ada", "&#60;b&#62;Ben"]);
    assert_eq!(tablet.form(&ben, "").header("location"), "/home");
    sandbox.ok("link --owner --revoke");
    assert_eq!(tablet.form(&ben, "").status, 302);
}

#[test]
fn secrets_are_in_no_export_report_list_or_doctors_copy() {
    let sandbox = school();
    let paths = ["--learner Ada", "--parent Ada", "--owner"].map(|whose| link(&sandbox, whose));
    let mut secrets = paths.map(|path| path.rsplit('/').next().unwrap().to_owned()).to_vec();
    secrets.push(sandbox.json("sign-in show 3B")["code"].as_str().unwrap().to_owned());
    std::fs::write(sandbox.learner_file("Ben", "attempts.jsonl"), "torn\n").unwrap();
    sandbox.run("doctor --mend");
    sandbox.ok("export --output all.json");
    let mut texts = Vec::from_iter(files_in(&sandbox.data().join("backups")).into_values());
    assert!(!texts.is_empty());
    texts.extend(["learner list --json", "report --class 3B --json"].map(|line| sandbox.ok(line)));
    texts.push(sandbox.read("all.json"));
    assert!(texts.iter().all(|text| secrets.iter().all(|secret| !text.contains(secret))));
}
