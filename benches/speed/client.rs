//! A server on loopback, and a child's browser without the drawing.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use flate2::read::GzDecoder;
use regex_lite::Regex;
use serde_json::{Value, json};
use sumdeck::fibonacci::{self, Table};
use sumdeck::twelve::{self, Rules};
use ureq::Agent;

use crate::folder::Folder;

/// Dealt hands, which the benchmark can answer with the library's solver.
const LESSON: &str = "title = 'Best'\n[[puzzle]]\nkind = 'twelve-best'\ncount = 500\n";

pub struct Server {
    process: Child,
    url: String,
}

pub struct Tablet {
    agent: Agent,
    url: String,
    cookie: String,
    /// The last reply of the sitting.
    last: Value,
}

impl Server {
    pub fn start(folder: &Folder) -> Self {
        fs::write(folder.path().join("best.toml"), LESSON).unwrap();
        folder.output(&["lesson", "add", "best.toml"]);
        let mut serve = folder.sumdeck(&["serve", "--port", "0", "--no-open", "--json"]);
        let mut process = serve.stdout(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(process.stdout.as_mut().unwrap()).lines().next().unwrap();
        let url = first.unwrap().parse::<Value>().unwrap()["url"].as_str().unwrap().to_owned();
        Self { process, url }
    }

    /// By the class code, the list of names and the pictures. `card` is of `sign-in show`.
    pub fn sign_in(&self, code: &Value, card: &Value) -> Tablet {
        let mut tablet = self.tablet();
        let who = format!("/who/{}", card["id"].as_str().unwrap());
        tablet.form("/code", ("code", code.as_str().unwrap()));
        tablet.get("/");
        tablet.get(&who);
        let taps = [0, 1, 2].map(|at| card["pictures"][at].to_string()).join(" ");
        tablet.form(&who, ("pictures", &taps));
        tablet
    }

    /// `link` is what `sumdeck link --json` prints.
    pub fn follow(&self, link: &str) -> Tablet {
        let mut tablet = self.tablet();
        let link = link.parse::<Value>().unwrap();
        let reply = tablet.posting(link["path"].as_str().unwrap()).send_empty().unwrap();
        tablet.keep_cookie(&reply);
        tablet
    }

    fn tablet(&self) -> Tablet {
        let agent = Agent::config_builder().max_redirects(0).proxy(None).build().new_agent();
        Tablet { agent, url: self.url.clone(), cookie: String::new(), last: Value::Null }
    }

    pub fn peak_megabytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let begun = Instant::now();
    work();
    begun.elapsed()
}

impl Tablet {
    pub fn get(&self, path: &str) -> String {
        let request = self.agent.get(format!("{}{path}", self.url)).header("cookie", &self.cookie);
        let reply = request.call().unwrap();
        assert_eq!(reply.status(), 200, "{path}");
        std::io::read_to_string(reply.into_body().into_reader()).unwrap()
    }

    fn posting(&self, path: &str) -> ureq::RequestBuilder<ureq::typestate::WithBody> {
        let request = self.agent.post(format!("{}{path}", self.url));
        request.header("cookie", &self.cookie).header("origin", &self.url)
    }

    fn form(&mut self, path: &str, field: (&str, &str)) {
        let reply = self.posting(path).send_form([field]).unwrap();
        self.keep_cookie(&reply);
    }

    fn keep_cookie(&mut self, reply: &ureq::http::Response<ureq::Body>) {
        for line in reply.headers().get_all("set-cookie") {
            let cookie = line.to_str().unwrap().split(';').next().unwrap();
            let name = cookie.split_inclusive('=').next().unwrap();
            let others =
                self.cookie.split("; ").filter(|old| !old.is_empty() && !old.starts_with(name));
            self.cookie = Vec::from_iter(others.chain([cookie])).join("; ");
        }
    }

    fn post(&mut self, path: &str, body: Value) {
        self.last = self.posting(path).send_json(body).unwrap().into_body().read_json().unwrap();
    }

    fn event(&self, kind: &str) -> &Value {
        self.last["events"].as_array().unwrap().iter().find(|one| one["event"] == kind).unwrap()
    }

    pub fn start_a_game(&self) -> Duration {
        timed(|| self.posting("/api/games").send_json(json!({"opponent": "matched"})).unwrap())
    }

    pub fn start_course(&mut self) {
        self.post("/api/sittings", json!({}));
    }

    pub fn start_lesson(&mut self) {
        self.post("/api/sittings", json!({"lesson": "best"}));
    }

    /// A right answer, whose reply has the verdict and the next puzzle.
    pub fn answer(&mut self) -> Duration {
        let hand = hand_in(self.event("puzzle"));
        let play = twelve::best(&hand.parse().unwrap(), Rules::default()).unwrap();
        let path = format!("/api/sittings/{}/lines", self.last["id"].as_str().unwrap());
        let line = json!({"step": self.last["step"], "line": format!("{play} = {}", play.total())});
        let time = timed(|| self.post(&path, line));
        assert_eq!(self.event("done")["outcome"], "first-try");
        time
    }

    pub fn start_game(&mut self, game: &str) {
        self.post("/api/games", json!({"game": game, "opponent": "sharp"}));
    }

    /// A legal move, to which the computer replies. After a result it starts the next game.
    pub fn move_in(&mut self, game: &str) -> Duration {
        let ask = self.last["events"].as_array().unwrap().last().unwrap();
        let line = match (ask["what"].as_str(), ask["table"].as_str()) {
            (None, _) => return timed(|| self.start_game(game)),
            (Some("challenge"), _) => "no".to_owned(),
            (_, Some(table)) => {
                let hand = hand_in(ask).parse().unwrap();
                let rules = Default::default();
                let ways = fibonacci::placements(&Table::read(table, rules).unwrap(), &hand, rules);
                ways.first().map_or("draw".to_owned(), ToString::to_string)
            }
            (_, None) => match twelve::best(&hand_in(ask).parse().unwrap(), Rules::default()) {
                Some(play) => format!("{play} = {}", play.total()),
                None => format!("swap {}", ask["hand"][0].as_str().unwrap()),
            },
        };
        let path = format!("/api/games/{}/lines", self.last["id"].as_str().unwrap());
        let line = json!({"step": self.last["step"], "line": line});
        timed(|| self.post(&path, line))
    }

    /// The bytes received, headers and all, for these paths and every asset that they lead to.
    pub fn bytes_of(&self, paths: &[&str]) -> usize {
        // An import in a comment is of types, and is not fetched.
        let named = Regex::new(r#"(?m)"(/assets/[^"\#]+\.\w+)|^import [^"]*"(\.[^"]+)""#).unwrap();
        let mut left = Vec::from_iter(paths.iter().map(|path| path.to_string()));
        let mut seen = BTreeSet::new();
        let mut total = 0;
        while let Some(path) = left.pop() {
            if seen.insert(path.clone()) {
                let (bytes, text) = self.as_sent(&path);
                total += bytes;
                left.extend(named.captures_iter(&text).map(|found| match found.get(1) {
                    Some(whole) => whole.as_str().to_owned(),
                    None => beside(&path, &found[2]),
                }));
            }
        }
        total
    }

    fn as_sent(&self, path: &str) -> (usize, String) {
        let mut stream = TcpStream::connect(&self.url[7..]).unwrap();
        let mut sent = Vec::new();
        let headers =
            format!("Host: localhost\r\nAccept-Encoding: gzip\r\nCookie: {}", self.cookie);
        // HTTP/1.0, so that the body comes in one piece.
        write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n\r\n").unwrap();
        stream.read_to_end(&mut sent).unwrap();
        assert_eq!(&sent[9..12], b"200", "{path}");
        let body = &sent[sent.windows(4).position(|four| four == b"\r\n\r\n").unwrap() + 4..];
        let text = std::io::read_to_string(GzDecoder::new(body));
        (sent.len(), text.unwrap_or_else(|_| String::from_utf8_lossy(body).into_owned()))
    }
}

fn hand_in(event: &Value) -> String {
    let cards = event["hand"].as_array().unwrap().iter();
    Vec::from_iter(cards.map(|card| card.as_str().unwrap())).join(" ")
}

fn beside(path: &str, relative: &str) -> String {
    let mut parts = Vec::from_iter(path.split('/'));
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}
