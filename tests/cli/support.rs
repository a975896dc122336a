//! Runs the real binary on a data folder of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sumdeck");

/// A working folder, with the data folder inside it.
pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn data(&self) -> PathBuf {
        self.path("data")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(self.0.path()).env("SUMDECK_DATA_DIR", self.data());
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
        let output = assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The output of a command that must succeed.
    pub fn ok(&self, arguments: &[&str]) -> String {
        let ran = self.run(arguments);
        assert_eq!(ran.status, 0, "{arguments:?}: {ran:?}");
        ran.out
    }

    /// The error of a command that must be refused.
    pub fn refused(&self, arguments: &[&str]) -> String {
        let ran = self.run(arguments);
        assert_eq!(ran.status, 2, "{arguments:?}: {ran:?}");
        ran.err
    }

    /// The output of a command run with `--json`, whether the answer is yes or no.
    pub fn json(&self, arguments: &[&str]) -> Value {
        let ran = self.run(&[arguments, &["--json"]].concat());
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{arguments:?}: {ran:?}"))
    }

    /// Starts a command with `--json`, to be spoken to a line at a time.
    pub fn talk(&self, arguments: &[&str]) -> Talk {
        let mut command = self.command(arguments);
        let mut child =
            command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Talk {
            input: child.stdin.take().unwrap(),
            output: BufReader::new(child.stdout.take().unwrap()),
            child,
        }
    }

    /// The folder of the only learner.
    pub fn learner_folder(&self) -> PathBuf {
        let mut folders: Vec<_> =
            std::fs::read_dir(self.data().join("learners")).unwrap().collect();
        assert_eq!(folders.len(), 1);
        folders.remove(0).unwrap().path()
    }
}

pub fn json_lines(path: &Path) -> Vec<Value> {
    std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub struct Talk {
    pub child: Child,
    pub input: ChildStdin,
    pub output: BufReader<ChildStdout>,
}

impl Talk {
    /// The events up to and including the next `ask`, or to the end of the output.
    pub fn listen(&mut self) -> Vec<Value> {
        let mut events: Vec<Value> = Vec::new();
        while events.last().is_none_or(|last| last["event"] != "ask") {
            let Some(line) = (&mut self.output).lines().next() else { break };
            events.push(serde_json::from_str(&line.unwrap()).unwrap());
        }
        events
    }

    pub fn say(&mut self, line: &str) -> Vec<Value> {
        writeln!(self.input, "{line}").unwrap();
        self.listen()
    }

    /// Climbs the hints and types their answer until the puzzle is done. Gives the last events.
    pub fn follow_hints(&mut self) -> Vec<Value> {
        loop {
            let answer = std::iter::repeat_with(|| self.say("hint"))
                .find_map(|events| events[0].get("answer").cloned());
            let events = self.say(answer.unwrap().as_str().unwrap());
            if events.iter().any(|event| event["event"] == "done") {
                return events;
            }
        }
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The first event of this kind.
pub fn event<'a>(events: &'a [Value], kind: &str) -> &'a Value {
    events
        .iter()
        .find(|event| event["event"] == kind)
        .unwrap_or_else(|| panic!("no {kind} in {events:?}"))
}
