//! A running server, and browsers that keep its cookies.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

use crate::support::{RIGHT, Sandbox};

pub struct Served {
    child: Child,
    pub url: String,
}

#[derive(Clone)]
pub struct Browser {
    pub url: String,
    pub cookies: BTreeMap<String, String>,
    /// Sent with every request, in place of the usual ones.
    pub headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

/// With Ada and Ben in 3B, and the lesson `sevens`.
pub fn school() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "Ada\nBen\n");
    sandbox.ok("class import list.txt --class 3B");
    sandbox.ok("lesson add sevens.toml");
    sandbox
}

impl Served {
    pub fn start(sandbox: &Sandbox, flags: &str) -> Self {
        Self::of(sandbox.command(&format!("serve --port 0 --no-open --json {flags}")))
    }

    pub fn of(command: Command) -> Self {
        Self::telling(command, Stdio::null())
    }

    /// Its standard error goes to `log`.
    pub fn telling(mut command: Command, log: Stdio) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let first = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let url = first.parse::<Value>().unwrap()["url"].as_str().unwrap().to_owned();
        Self { child, url }
    }

    pub fn stranger(&self) -> Browser {
        Browser { url: self.url.clone(), cookies: BTreeMap::new(), headers: Vec::new() }
    }

    /// One who has followed a new link, such as that of `--learner Ada`.
    #[track_caller]
    pub fn browser(&self, sandbox: &Sandbox, whose: &str) -> Browser {
        let mut browser = self.stranger();
        assert_eq!(browser.follow(&link(sandbox, whose)).status, 303);
        browser
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn link(sandbox: &Sandbox, whose: &str) -> String {
    sandbox.json(&format!("link {whose}"))["path"].as_str().unwrap().to_owned()
}

pub fn id_of(sandbox: &Sandbox, name: &str) -> String {
    sandbox.learner_file(name, "").file_name().unwrap().to_str().unwrap().to_owned()
}

pub fn class_id(sandbox: &Sandbox, at: usize) -> String {
    sandbox.json("class list")[at]["id"].as_str().unwrap().to_owned()
}

impl Browser {
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut changed = self.clone();
        changed.headers.push((name, value.to_owned()));
        changed
    }

    pub fn get(&mut self, path: &str) -> Reply {
        self.send("GET", path, "", "")
    }

    /// It presses the button, if the link has one.
    pub fn follow(&mut self, link: &str) -> Reply {
        let reply = self.get(link);
        if reply.status == 200 { self.form(link, "") } else { reply }
    }

    pub fn form(&mut self, path: &str, body: &str) -> Reply {
        self.send("POST", path, "application/x-www-form-urlencoded", body)
    }

    pub fn post(&mut self, path: &str, body: Value) -> Reply {
        self.send("POST", path, "application/json", &body.to_string())
    }

    pub fn send(&mut self, method: &str, path: &str, media_type: &str, body: &str) -> Reply {
        let cookies = Vec::from_iter(self.cookies.iter().map(|(name, it)| format!("{name}={it}")));
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        if method == "POST" {
            request = request.header("origin", &self.url).header("content-type", media_type);
        }
        let mut request = request.header("cookie", cookies.join("; ")).body(body).unwrap();
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0);
        let (head, mut body) =
            config.proxy(None).build().new_agent().run(request).unwrap().into_parts();
        for cookie in head.headers.get_all("set-cookie") {
            let pair = cookie.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(pair.0.to_owned(), pair.1.to_owned());
        }
        let text = body.read_to_string().unwrap();
        Reply { status: head.status.as_u16(), headers: head.headers, text }
    }

    /// Starts a sitting of `sevens`.
    #[track_caller]
    pub fn sit(&mut self, count: u32) -> Value {
        self.post("/api/sittings", json!({"lesson": "sevens", "count": count, "seed": 1})).ok()
    }

    /// Sends a line in answer to a reply.
    pub fn say(&mut self, last: &Value, line: &str) -> Reply {
        let path = format!("/api/sittings/{}/lines", last["id"].as_str().unwrap());
        self.post(&path, json!({"step": last["step"], "line": line}))
    }

    pub fn answer(&mut self, last: &Value) -> Reply {
        self.say(last, RIGHT.trim())
    }

    pub fn is_signed_in(&mut self) -> bool {
        self.get("/api/sittings/current").status != 401
    }
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{self:?}");
        self.text.parse().unwrap()
    }

    /// The status and the code of an error, which must have a message.
    #[track_caller]
    pub fn error(self) -> String {
        let body: Value = self.text.parse().unwrap_or_else(|_| panic!("{self:?}"));
        assert!(body["message"].is_string(), "{self:?}");
        format!("{} {}", self.status, body["code"].as_str().unwrap())
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
