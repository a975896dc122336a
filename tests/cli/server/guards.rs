//! Hosts, origins, headers and limits.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use super::support::{Served, link, school};
use crate::support::assert_has;

#[test]
fn a_bad_request_gets_a_code_and_a_message() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let mut ada = served.browser(&sandbox, "--learner Ada");
    let file = json!({"lesson": sandbox.path("sevens.toml")}).to_string();
    let long = json!({"lesson": "x".repeat(66_000)}).to_string();
    for (media_type, body, error) in [
        ("text/plain", "{}", "415 not-json"),
        ("application/json", "{", "400 unreadable"),
        ("application/json", r#"{"count":"three"}"#, "400 unreadable"),
        ("application/json", r#"{"count":0}"#, "400 refused"),
        ("application/json", &file, "404 not-found"),
        ("application/json", &long, "413 too-big"),
    ] {
        assert_eq!(ada.send("POST", "/api/sittings", media_type, body).error(), error);
    }
    assert_eq!(ada.get("/api/sittings").error(), "405 wrong-method");
    assert_eq!(ada.get("/api/nothing").error(), "404 not-found");
    assert_eq!(ada.get("/api/learners/..%2Fx/report").error(), "404 not-found");
    let in_russian = served.stranger().with("accept-language", "de, ru-RU;q=0.9, en;q=0.8");
    assert_has(&in_russian.clone().get("/api/sittings/current").text, &["Нужно войти"]);
}

#[test]
fn a_page_keeps_to_itself_and_its_assets_are_kept_for_good() {
    let served = Served::start(&school(), "");
    let page = served.stranger().get("/");
    let policy = page.header("content-security-policy");
    assert!(policy.contains("default-src 'none'") && !policy.contains("unsafe"));
    assert_eq!(page.header("cache-control"), "no-store");
    let style = page.text.split('"').find(|part| part.ends_with(".css")).unwrap();
    assert_has(served.stranger().get(style).header("cache-control"), &["immutable"]);
    assert_eq!(served.stranger().get(style).header("content-type"), "text/css");
    let old = served.stranger().get("/assets/an-old-edition/page/dom.js");
    assert_eq!(old.header("content-type"), "text/javascript");
    assert_eq!(old.header("cache-control"), "no-store");
    assert_eq!(served.stranger().get("/assets/any/nothing.js").status, 404);
}

/// Sent by hand, since the tests' client unpacks replies, and sends only ASCII in a header.
fn head_of_reply(served: &Served, path: &str, header: &[u8]) -> String {
    let mut stream = TcpStream::connect(&served.url["http://".len()..]).unwrap();
    let start = format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n");
    stream.write_all(&[start.as_bytes(), header, b"\r\n\r\n"].concat()).unwrap();
    let mut reply = Vec::new();
    stream.read_to_end(&mut reply).unwrap();
    String::from_utf8_lossy(&reply).split("\r\n\r\n").next().unwrap().to_owned()
}

#[test]
fn assets_are_compressed_for_a_browser_that_asks() {
    let served = Served::start(&school(), "");
    for name in ["base.css", "page/dom.js", "sign_in/pictures.svg"] {
        let head = head_of_reply(&served, &format!("/assets/any/{name}"), b"Accept-Encoding: gzip");
        assert_has(&head, &["content-encoding: gzip", "vary: accept-encoding"]);
    }
}

#[test]
fn another_programs_cookie_signs_nobody_out() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let (_, pass) = served.browser(&sandbox, "--learner Ada").cookies.pop_first().unwrap();
    for other in ["city=Москва".as_bytes(), b"city=Z\xfcrich", b"odd=%ff", b"nameless"] {
        let header = [b"Cookie: ", other, b"; sumdeck=", pass.as_bytes()].concat();
        assert_has(&head_of_reply(&served, "/home", &header), &["200 OK"]);
    }
}

#[test]
fn this_computers_name_is_answered_only_when_sharing() {
    let sandbox = school();
    let name = gethostname::gethostname().into_string().unwrap();
    let name = name.split('.').next().unwrap();
    for (flags, status) in [("", 403), ("--share --listen 127.0.0.1", 200)] {
        let served = Served::start(&sandbox, flags);
        let asked = |host: &str| served.stranger().with("host", host).get("/").status;
        assert_eq!(asked(&format!("{name}.local:80")), status);
        assert_eq!(asked("198.51.100.1"), 403);
        assert_eq!(asked("localhost:8412"), 200);
    }
}

#[test]
fn behind_https_the_cookie_is_secure_and_the_origin_is_the_public_one() {
    let sandbox = school();
    assert_has(&sandbox.refused("serve --public-url sums.test/path"), &["https://"]);
    let served = Served::start(&sandbox, "--public-url https://Sums.test:443/");
    for mut ada in [served.stranger().with("host", "sums.test"), served.stranger()] {
        assert_has(ada.get(&link(&sandbox, "--learner Ada")).header("set-cookie"), &["Secure"]);
        ada.with("origin", "https://sums.test").sit(1);
        let plain = ada.with("origin", "http://sums.test").post("/api/sittings", json!({}));
        assert_eq!(plain.error(), "403 wrong-origin");
    }
}

#[test]
fn an_upload_that_is_refused_can_be_sent_to_its_end_and_its_refusal_read() {
    let served = Served::start(&school(), "");
    let mut stream = TcpStream::connect(&served.url["http://".len()..]).unwrap();
    let body = vec![b'x'; 30 << 20];
    let head = "POST /classes/new HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost";
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
    stream.write_all(&body).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    assert_has(&reply, &["302 Found"]);
}

#[test]
fn a_port_in_use_is_told_of() {
    let sandbox = school();
    let served = Served::start(&sandbox, "");
    let port = served.url.rsplit(':').next().unwrap();
    assert_has(&sandbox.refused(&format!("serve --no-open --port {port}")), &[port, "--port"]);
}

#[cfg(unix)]
#[test]
fn a_connection_past_the_limit_is_refused_at_once() {
    let sandbox = school();
    // The server keeps 128 files back, which leaves 10 connections.
    let command = sandbox.command_after("ulimit -n 138", "serve --port 0 --no-open --json");
    let served = Served::of(command);
    let connect = || TcpStream::connect(&served.url["http://".len()..]).unwrap();
    let _silent = [(); 10].map(|()| connect());
    let mut refusal = String::new();
    connect().read_to_string(&mut refusal).unwrap();
    assert_has(&refusal, &["429", r#""code":"busy""#]);
}
