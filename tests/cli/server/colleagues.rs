//! Two teachers, two tabs, or two children of one name.

use regex_lite::Regex;
use serde_json::json;

use super::support::{Browser, Served, class_id, id_of, school};
use crate::support::{RIGHT, SEVENS, Sandbox, assert_fields, assert_has};

/// Lee teaches 3B, and Roe 4B.
fn staff(sandbox: &Sandbox) -> (Served, Browser, Browser) {
    sandbox.ok("teacher add Lee --class 3B");
    sandbox.ok("teacher add Roe --class 4B");
    let served = Served::start(sandbox, "");
    let [lee, roe] =
        ["Lee", "Roe"].map(|name| served.browser(sandbox, &format!("--teacher {name}")));
    (served, lee, roe)
}

fn version_in(page: &str) -> String {
    Regex::new(r#"name="version" value="(\d+)""#).unwrap().captures(page).unwrap()[1].to_owned()
}

fn upload(browser: &mut Browser, path: &str, field: &str, text: &str) -> u16 {
    let body = format!("--x\r\nContent-Disposition: form-data; {field}\r\n\r\n{text}\r\n--x--\r\n");
    browser.send("POST", path, "multipart/form-data; boundary=x", &body).status
}

#[test]
fn neither_teacher_reaches_the_others_3b() {
    let sandbox = school();
    let (_served, mut lee, mut roe) = staff(&sandbox);
    let old = class_id(&sandbox, 0);
    lee.form(&format!("/classes/{old}/itself"), "do=remove-class");
    assert_eq!(upload(&mut roe, "/classes/new", r#"name="class""#, "3B"), 303);
    let new = class_id(&sandbox, 0);
    roe.form(&format!("/classes/{new}/child"), "child=Cy");
    assert_eq!(lee.form("/settings", &format!("do=restore&class={old}")).status, 303);
    for (teacher, own, other) in [(&mut lee, "Ada", "Cy"), (&mut roe, "Cy", "Ada")] {
        assert_eq!(teacher.get("/api/classes/3B/report").ok()["learners"][0]["name"], own);
        let details = format!("/children/{}/details", id_of(&sandbox, other));
        assert_ne!(teacher.form(&details, &format!("do=erase&erased={other}")).status, 303);
    }
    assert_eq!(sandbox.names(), ["Ada", "Ben", "Cy"]);
}

#[test]
fn a_second_teacher_of_one_name_gets_her_own_account_and_password() {
    let sandbox = school();
    let (served, mut first, _) = staff(&sandbox);
    first.form("/password", "password=the+first+one");
    let mut owner = served.browser(&sandbox, "--owner");
    assert_has(&owner.form("/settings/teachers", "do=add&name=Lee").text, &["nobody was added"]);
    owner.form("/settings/teachers", "do=add&name=Lee&namesake=true");
    let mut second = served.browser(&sandbox, "--teacher `Lee (2)`");
    second.form("/password", "password=the+second+one");
    for (password, status) in
        [("the+first+one", 200), ("the+second+one", 403), ("neither+of+them", 401)]
    {
        let mut browser = served.stranger();
        browser.form("/sign-in", &format!("name=Lee&password={password}"));
        assert_eq!(browser.get("/api/classes/3B/report").status, status, "{password}");
    }
}

#[test]
fn a_lesson_belongs_to_its_author() {
    let sandbox = school();
    let (_served, mut lee, mut roe) = staff(&sandbox);
    let file = r#"name="file"; filename="homework.toml""#;
    let add = |teacher: &mut Browser, puzzles: usize| {
        assert_eq!(
            upload(
                teacher,
                "/lessons/files",
                file,
                &SEVENS.replace("= 3", &format!("= {puzzles}"))
            ),
            303
        );
    };
    let lengths = || {
        ["homework", "homework-2"]
            .map(|id| sandbox.json(&format!("lesson show {id}"))["puzzles"].clone())
    };
    add(&mut lee, 1);
    add(&mut roe, 2);
    add(&mut roe, 4);
    assert_eq!(lengths(), [1, 4]);
    assert_eq!(roe.get("/lesson/homework/edit").status, 403);
    assert_eq!(roe.form("/lesson/homework/remove", "").status, 403);
    assert_eq!(roe.get("/lessons/new?from=homework").status, 200);

    lee.form("/lesson/homework/remove", "");
    let form = "top.title=Homework&part=puzzle-0&puzzle-0.kind=fibonacci-gap&do=save";
    assert_eq!(roe.form("/lessons/new", form).header("location"), "/lesson/homework-3#saved");
}

#[test]
fn a_stale_lesson_form_is_refused_and_keeps_what_was_typed() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut owner = served.browser(&sandbox, "--owner");
    let path = "/lesson/sevens/edit";
    let opened = version_in(&owner.get(path).text);
    let mut save = |title: &str, version: &str| {
        owner.form(
            path,
            &format!("version={version}&top.title={title}&part=puzzle-0&puzzle-0.kind=fibonacci-gap&do=save"),
        )
    };
    assert_eq!(save("First", &opened).status, 303);
    let refused = save("Second", &opened);
    assert_has(&refused.text, &["changed after you opened", "Second"]);
    assert_eq!(sandbox.json("lesson show sevens")["title"], "First");
    assert_eq!(save("Second", &version_in(&refused.text)).status, 303);
}

#[test]
fn a_second_tab_does_not_undo_an_excuse_and_one_childs_card_moves_only_their_day() {
    let sandbox = school();
    let (_served, mut lee, _) = staff(&sandbox);
    let id = sandbox.json("assign sevens --class 3B --due 2099-01-01")["id"]
        .as_str()
        .unwrap()
        .to_owned();
    let ada = id_of(&sandbox, "Ada");
    let ben = id_of(&sandbox, "Ben");
    let path = format!("/classes/{}/work/{id}", class_id(&sandbox, 0));
    let form = format!("version={}&lesson=sevens", version_in(&lee.get(&path).text));
    assert_eq!(lee.form(&path, &format!("{form}&due=2099-01-01&child={ada}")).status, 303);
    assert_has(
        &lee.form(&path, &format!("{form}&due=2099-02-02")).text,
        &["changed after you opened", "2099-02-02"],
    );

    let card = format!("/children/{ben}/work/{id}");
    let form = format!("version={}&due=2099-03-03", version_in(&lee.get(&card).text));
    assert_eq!(lee.form(&card, &form).status, 303);
    let work = ["Ada", "Ben"].map(|name| sandbox.report(name)["assignments"][0].clone());
    assert_eq!(
        json!(work.map(|own| [own["status"].clone(), own["due"].clone()])),
        json!([["excused", "2099-01-01"], ["open", "2099-03-03"]])
    );
}

#[test]
fn a_details_page_that_was_left_open_saves_only_what_was_changed_on_it() {
    let sandbox = school();
    let (served, ..) = staff(&sandbox);
    let mut owner = served.browser(&sandbox, "--owner");
    let path = format!("/children/{}/details", id_of(&sandbox, "Ada"));
    let class = class_id(&sandbox, 0);
    assert_has(
        &owner.get(&path).text,
        &[r#""was-name" value="Ada""#, &format!(r#""was-class" value="{class}""#)],
    );
    sandbox.ok("learner join Ada 4B");
    sandbox.ok("learner rename Ada Adah");
    owner.form(&path, "do=save&was-name=Ada&name=Ada&was-language=&language=ru");
    owner.form(&path, &format!("do=classes&was-class={class}"));
    assert_fields(
        &sandbox.json("learner list")[0],
        json!({"name": "Adah", "language": "ru", "classes": ["4B"]}),
    );
}

#[test]
fn a_class_moves_up_to_a_colleague_who_agrees_and_its_teacher_keeps_her_years_marks() {
    let sandbox = school();
    let (_served, mut lee, mut roe) = staff(&sandbox);
    sandbox.ok("assign sevens --class 3B");
    sandbox.practise("Ada", &RIGHT.repeat(3));
    let [old, new] = [0, 1].map(|at| class_id(&sandbox, at));
    let accept = format!("from={old}&do=accept");
    assert_eq!(roe.form(&format!("/classes/{new}/arrivals"), &accept).status, 400);
    lee.form(&format!("/classes/{old}/itself"), "do=move-up&next=4B");
    assert_eq!(lee.form(&format!("/classes/{old}/arrivals"), &accept).status, 400);
    assert_eq!(sandbox.json("class list")[0]["learners"], 2);
    assert_has(&roe.get("/grown-ups").text, &["asks to move its 2 children"]);
    assert_eq!(roe.form(&format!("/classes/{new}/arrivals"), &accept).status, 303);

    sandbox.ok("assign bases --class 4B");
    assert_eq!(lee.get(&format!("/children/{}", id_of(&sandbox, "Ada"))).status, 403);
    let marks = lee.get(&format!("/classes/{old}/years/1?format=json")).ok();
    assert_eq!(marks["columns"].as_array().unwrap().len(), 1);
    assert_eq!(marks["rows"][0]["marks"][0]["first_try"], 3);
}

#[test]
fn namesakes_have_one_label_on_every_page_and_different_animals() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "list.csv",
        "Student ID,Name\n".to_owned()
            + &String::from_iter((501..=512).map(|id| format!("{id},Anna\n"))),
    );
    sandbox.ok("class import list.csv --class 3B");
    sandbox.ok("assign bases --class 3B");
    let (served, mut lee, _) = staff(&sandbox);
    let class = format!("/classes/{}", class_id(&sandbox, 0));
    let first = sandbox.json("learner list")[0]["id"].as_str().unwrap().to_owned();
    let mut device = served.stranger();
    device.get(&format!("/join/{}", sandbox.json("sign-in show 3B")["code"].as_str().unwrap()));
    let names = device.get("/").text;
    let pages = [
        "",
        "/markbook",
        "/cards",
        "/children",
        "/live",
        "/set",
        "/parents",
        "/sign-in",
        "/paper?what=markbook",
    ];
    let pages = pages.map(|end| lee.get(&format!("{class}{end}")).text);
    let details = lee.get(&format!("/children/{first}/details")).text;
    let tags = Regex::new(r"(?s)<style.*?</style>|<[^>]*>|http://[^<]*").unwrap();
    let ids = Regex::new(r"\b[0-9a-f]{12}\b|\(50\d").unwrap();
    for page in pages.iter().chain([&names, &details]) {
        let shown = tags.replace_all(page, " ");
        assert_has(&shown, &["Anna (1)", "Anna (12)"]);
        assert_eq!(ids.find(&shown).map(|found| found.as_str()), None);
    }
    assert!((0..12).all(|animal| names.contains(&format!("href=\"#child-{animal}\""))));
}

#[test]
fn children_in_no_class_are_strangers_until_they_are_made_a_family() {
    let sandbox = Sandbox::new();
    sandbox.ok("learner add Ada");
    sandbox.ok("learner add Ben");
    let served = Served::start(&sandbox, "");
    let mut ada = served.browser(&sandbox, "--learner Ada");
    let game = json!({"opponent": "friend", "friend": id_of(&sandbox, "Ben")});
    for (command, status) in [("list", 403), ("family Ada Ben", 200), ("family Ben --leave", 403)] {
        sandbox.ok(&format!("learner {command}"));
        assert_eq!(ada.post("/api/games", game.clone()).status, status, "{command}");
    }
}
