//! A parent's phone, a family's tablet, and links to work.

use super::support::{Browser, Served, class_id, id_of, link, school};
use crate::support::{RIGHT, Sandbox, assert_has};

fn hand_over(sandbox: &Sandbox, phone: &mut Browser, name: &str, pin: &str) -> String {
    let body = format!("learner={}&pin={pin}", id_of(sandbox, name));
    phone.form("/parent/hand-over", &body).header("location").to_owned()
}

fn sees_report(sandbox: &Sandbox, phone: &mut Browser, name: &str) -> bool {
    phone.get(&format!("/api/learners/{}/report", id_of(sandbox, name))).status == 200
}

#[test]
fn each_link_adds_a_child_and_is_revoked_by_itself() {
    let sandbox = school();
    sandbox.ok("learner add Cy --class 3B");
    let served = Served::start(&sandbox, "");
    let mut phone = served.browser(&sandbox, "--parent Ada");
    for name in ["Ben", "Ben"] {
        phone.get(&link(&sandbox, &format!("--parent {name}")));
    }
    assert_eq!(phone.get("/parent").text.matches("Hand over to").count(), 2);
    assert_eq!(
        ["Ada", "Ben", "Cy"].map(|name| sees_report(&sandbox, &mut phone, name)),
        [true, true, false]
    );
    assert_eq!(hand_over(&sandbox, &mut phone, "Cy", ""), "");

    assert_eq!(hand_over(&sandbox, &mut phone, "Ben", "2468"), "/home");
    let mut bens_own = served.browser(&sandbox, "--learner Ben");
    sandbox.ok("link --parent Ben --revoke");
    assert!(!phone.is_signed_in() && bens_own.is_signed_in());
    assert_eq!(phone.form("/parent/gate", "pin=2468").header("location"), "/parent");
    assert_eq!(["Ada", "Ben"].map(|name| sees_report(&sandbox, &mut phone, name)), [true, false]);
    phone.form("/parent/take-off", &format!("learner={}", id_of(&sandbox, "Ada")));
    assert!(!phone.is_signed_in());
}

#[test]
fn a_child_gets_to_the_parents_page_only_by_the_pin_or_a_link_that_was_opened_here() {
    let sandbox = school();
    sandbox.ok("learner add Cy --class 3B");
    let served = Served::start(&sandbox, "");
    let mut phone = served.browser(&sandbox, "--parent Ada");
    phone.get(&link(&sandbox, "--parent Ben"));
    let mut copy = phone.clone();
    assert_eq!(hand_over(&sandbox, &mut phone, "Ada", "12"), "");
    hand_over(&sandbox, &mut phone, "Ada", "2468");
    phone.sit(1);
    assert!(!copy.is_signed_in() && !sees_report(&sandbox, &mut phone, "Ben"));
    assert_eq!(phone.get("/parent").header("location"), "/parent/gate");
    phone.form("/sign-out", "");
    assert_eq!(phone.get("/parent").header("location"), "/parent/gate");
    assert_eq!(
        phone.form(&format!("/who/{}", id_of(&sandbox, "Ben")), "").header("location"),
        "/home"
    );
    assert_eq!(
        [(); 5].map(|()| phone.form("/parent/gate", "pin=1111").status),
        [403, 403, 403, 403, 429]
    );

    phone.get(&link(&sandbox, "--parent Cy"));
    assert!(!sees_report(&sandbox, &mut phone, "Ada"), "another family's link");
    phone.get(&link(&sandbox, "--parent Ben"));
    assert!(sees_report(&sandbox, &mut phone, "Ada"));
    assert!(sandbox.snapshot().values().all(|file| !file.contains("\"2468")));
}

#[test]
fn no_pin_is_asked_for_the_page_of_a_child_who_has_been_removed() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut phone = served.browser(&sandbox, "--parent Ada");
    hand_over(&sandbox, &mut phone, "Ada", "2468");
    assert!(phone.get("/parent/gate").text.contains(r#"name="pin""#));
    sandbox.ok("learner remove Ada");
    let gate = phone.get("/parent/gate").text;
    assert!(!gate.contains(r#"name="pin""#) && gate.contains("ask the teacher"), "{gate}");
}

#[test]
fn the_parents_page_tells_the_weeks_days_once() {
    let sandbox = school();
    sandbox.ok("goal --days 4 --minutes 5 --class 3B");
    let served = Served::start(&sandbox, "");
    let mut ada = served.browser(&sandbox, "--learner Ada");
    let sitting = ada.sit(1);
    ada.answer(&sitting).ok();
    let page = served.browser(&sandbox, "--parent Ada").get("/parent").text;
    assert_has(&page, &["5 minutes a day"]);
    assert_eq!(page.matches("This week: 0 of").count(), 1, "{page}");
}

#[test]
fn a_class_code_on_a_parents_phone_shuts_their_page_and_loses_no_child() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut phone = served.browser(&sandbox, "--parent Ada");
    phone.get(&link(&sandbox, "--parent Ben"));
    phone.get(&format!("/join/{}", sandbox.json("sign-in show 3B")["code"].as_str().unwrap()));
    assert!(!phone.is_signed_in());
    phone.get(&link(&sandbox, "--parent Ada"));
    assert!(sees_report(&sandbox, &mut phone, "Ben"));
}

#[test]
fn a_link_to_work_leads_each_person_to_it() {
    let sandbox = school();
    sandbox.ok("assign table-2 --class 3B --due tomorrow");
    let path_of = |flags| {
        format!("/work/{}", sandbox.json(&format!("assign {flags}"))["id"].as_str().unwrap())
    };
    let sevens = path_of("sevens --learner Ada");
    let check = path_of("tables-check --class 3B");
    let later = path_of("table-3 --class 3B --from 2099-01-05");
    let served = Served::start(&sandbox, "");
    let mut tablet = served.stranger();
    assert_eq!(tablet.get(&sevens).header("location"), "/");
    assert_eq!(tablet.get(&link(&sandbox, "--learner Ada")).header("location"), sevens);
    assert_eq!(tablet.get(&sevens).header("location"), "/play?lesson=sevens");
    assert_eq!(tablet.get(&check).header("location"), "/play?check=tables");
    assert_has(&tablet.get(&later).text, &["starts on"]);
    assert_eq!(tablet.get(&link(&sandbox, "--learner Ben")).header("location"), "/home");
    assert_has(&tablet.get(&sevens).text, &["not set for Ben"]);

    let mut phone = served.browser(&sandbox, "--parent Ada");
    assert_eq!(phone.get(&sevens).header("location"), "/parent");
    assert_eq!(hand_over(&sandbox, &mut phone, "Ada", ""), sevens);
    sandbox.practise("Ada", &RIGHT.repeat(3));
    assert_has(&phone.get(&sevens).text, &["nothing more to do"]);
    let to_teachers = format!("/classes/{}{check}", class_id(&sandbox, 0));
    assert_eq!(served.browser(&sandbox, "--owner").get(&check).header("location"), to_teachers);
}

#[test]
fn a_child_is_added_without_handing_over_and_a_tablet_joins_by_a_link() {
    let sandbox = Sandbox::new();
    let served = Served::start(&sandbox, "");
    let mut owner = served.browser(&sandbox, "--owner");
    for name in ["Ada", "Ben"] {
        owner.form("/hand-over/new", &format!("name={name}&age=7&stays_signed_in=true"));
    }
    let shown = owner.form("/settings/tablet", &format!("learner={}", id_of(&sandbox, "Ada"))).text;
    let path = &shown[shown.find("/in/family/").unwrap()..][..59];
    served.stranger().get(path);
    let mut tablet = served.stranger();
    tablet.follow(path);
    let names = tablet.get("/").text;
    assert!(names.contains("Ada") && !names.contains("Ben"));
    assert_eq!(
        tablet.form(&format!("/who/{}", id_of(&sandbox, "Ada")), "").header("location"),
        "/home"
    );
    assert_eq!(served.stranger().follow(path).status, 403);
}
