//! What holds without a flag: plain HTTP, strangers, shared devices and double clicks.

use super::support::{Browser, Served, class_id, id_of, link, school};
use crate::support::assert_has;

/// A proxy on loopback says where each caller is.
const BEHIND_A_PROXY: &str = "--public-url http://sums.test";

fn elsewhere(served: &Served, address: &str) -> Browser {
    served.stranger().with("x-forwarded-for", address)
}

#[test]
fn over_plain_http_only_children_and_parents_sign_in_from_other_devices() {
    let sandbox = school();
    let served = Served::start(&sandbox, BEHIND_A_PROXY);
    let path = link(&sandbox, "--owner");
    let mut laptop = elsewhere(&served, "192.0.2.7");
    assert_has(&laptop.form(&path, "").text, &["not encrypted"]);
    assert!(!laptop.get("/sign-in").text.contains("type=\"password\""));
    let mut here = served.stranger();
    assert_eq!(here.follow(&path).status, 303);
    here.form("/password", "password=seven-eights");
    assert_eq!(laptop.form("/sign-in", "password=seven-eights").status, 403);
    assert!(!here.with("x-forwarded-for", "192.0.2.7").is_signed_in());
    for whose in ["--learner Ada", "--parent Ada"] {
        laptop.get(&link(&sandbox, whose));
        assert!(laptop.is_signed_in());
    }
    let served = Served::start(&sandbox, &format!("{BEHIND_A_PROXY} --teachers-over-http"));
    assert_eq!(
        elsewhere(&served, "192.0.2.7").form("/sign-in", "password=seven-eights").status,
        303
    );
}

#[test]
fn a_stranger_locks_no_teacher_out_at_school() {
    let sandbox = school();
    let served = Served::start(&sandbox, &format!("{BEHIND_A_PROXY} --teachers-over-http"));
    let mut desk = elsewhere(&served, "192.0.2.7");
    desk.follow(&link(&sandbox, "--owner"));
    desk.form("/password", "password=seven-eights");
    let sign_in = |from, password| {
        elsewhere(&served, from).form("/sign-in", &format!("password={password}")).status
    };
    assert_eq!([(); 5].map(|()| sign_in("198.51.100.9", "guess"))[4], 429);
    assert_eq!(
        [sign_in("198.51.100.9", "seven-eights"), sign_in("192.0.2.7", "seven-eights")],
        [429, 303]
    );
}

#[test]
fn on_the_internet_a_code_shows_first_names_only() {
    let sandbox = school();
    sandbox.write("4A.txt", "Anna Smith\nAnna Lee\nOmar Haddad\n");
    sandbox.ok("class import 4A.txt --class 4A");
    let shown = sandbox.json("sign-in show 4A");
    let pages = |flags| {
        let served = Served::start(&sandbox, flags);
        let mut device = served.stranger();
        device.get(&format!("/join/{}", shown["code"].as_str().unwrap()));
        device.get("/").text + &device.get(&format!("/who/{}", id_of(&sandbox, "Omar Haddad"))).text
    };
    assert_has(&pages(""), &["Anna Smith"]);
    let public = pages(BEHIND_A_PROXY);
    assert_has(&public, &[">Anna S.<", ">Anna L.<", ">Omar<"]);
    assert!(!public.contains("Smith") && !public.contains("Haddad"));
}

#[test]
fn a_dead_card_or_an_old_code_signs_the_last_child_out() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let card = link(&sandbox, "--learner Ben").replace("/in/", "/card/");
    sandbox.ok("sign-in reset Ben");
    for path in [card.as_str(), "/card/torn/off", "/join/BBBBBB"] {
        let mut tablet = served.browser(&sandbox, "--learner Ada");
        assert_eq!(tablet.clone().get(path).status, 403);
        assert!(!tablet.is_signed_in(), "{path}");
    }
}

#[test]
fn a_form_sent_twice_acts_once_whichever_cookie_the_second_has() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let path = link(&sandbox, "--owner");
    let mut owner = served.stranger();
    owner.clone().form(&path, "once=1");
    assert_eq!(owner.form(&path, "once=1").status, 303);
    owner.form("/password", "password=first-word");
    owner.form("/sign-in", "password=first-word");
    let mut twice = |path: &str, body: &str| {
        let [first, second] = [(); 2].map(|()| owner.form(path, &format!("{body}&once=2")));
        assert!(first.status < 400, "{first:?}");
        assert_eq!((first.status, first.text), (second.status, second.text), "{path}");
    };
    twice("/password", "present=first-word&password=second-word");
    twice("/settings/teachers", "do=add&name=Lee");
    let mut slow = owner.clone();
    for browser in [&mut owner.clone(), &mut owner, &mut slow] {
        for _ in 0..2 {
            assert_eq!(
                browser.form("/hand-over/new", "name=Cy&age=7&once=3").header("location"),
                "/play"
            );
        }
        assert_eq!(browser.get("/home").status, 200);
    }
}

#[test]
fn a_teacher_who_looks_at_a_parents_link_stays_a_teacher() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut owner = served.browser(&sandbox, "--owner");
    let path = link(&sandbox, "--parent Ada");
    assert_has(&owner.get(&path).text, &["what the parent sees", "Ada"]);
    assert_eq!(owner.get("/grown-ups").status, 200);
    assert_eq!(owner.form(&path, "").header("location"), "/parent");
    assert_eq!(owner.get("/grown-ups").status, 403);
}

#[test]
fn a_grown_up_who_was_signed_out_is_told_why_and_taken_back() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let markbook = format!("/classes/{}/markbook", class_id(&sandbox, 0));
    let mut owner = served.browser(&sandbox, "--owner");
    let mut parent = served.browser(&sandbox, "--parent Ada");
    sandbox.ok("link --owner --revoke");
    sandbox.ok("link --parent Ada --revoke");
    for path in ["/", &markbook] {
        let door = owner.get(path).header("location").to_owned();
        assert_has(&owner.get(&door).text, &["not signed in"]);
        assert_has(&owner.get("/").text, &["class code"]);
    }
    assert_eq!(owner.follow(&link(&sandbox, "--owner")).header("location"), markbook);
    for path in ["/", "/parent"] {
        let door = parent.clone().get(path).header("location").to_owned();
        assert_has(&parent.get(&door).text, &["open your link again"]);
    }
}

#[test]
fn two_servers_on_one_computer_keep_their_own_children() {
    let schools = [school(), school()];
    let servers = [0, 1].map(|at| Served::start(&schools[at], ""));
    let mut browser = servers[0].browser(&schools[0], "--learner Ada");
    browser.url = servers[1].url.clone();
    browser.get(&link(&schools[1], "--learner Ben"));
    assert_has(&browser.get("/home").text, &["Ben"]);
    browser.form("/sign-out", "");
    browser.url = servers[0].url.clone();
    assert_has(&browser.get("/home").text, &["Ada"]);
}

#[test]
fn removing_a_teacher_offers_to_renew_what_she_could_see() {
    let sandbox = school();
    sandbox.ok("learner add Cy --class 4A");
    let secrets = || {
        let links =
            ["--learner Ada", "--parent Ada", "--parent Cy"].map(|whose| link(&sandbox, whose));
        [&links[..], &[sandbox.json("sign-in show 3B")["code"].to_string()]].concat()
    };
    let before = secrets();
    let kept = || Vec::from_iter(before.iter().zip(secrets()).map(|(old, new)| *old == new));
    sandbox.ok("teacher add Lee --class 3B");
    assert_has(&sandbox.ok("teacher remove Lee"), &["sign-in renew \"3B\""]);
    assert_eq!(kept(), [true; 4]);
    sandbox.ok("teacher add Lee --class 3B");
    sandbox.ok("teacher remove Lee --renew-links");
    assert_eq!(kept(), [false, false, true, false]);
}
