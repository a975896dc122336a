//! Runs the real binary on a data folder of its own.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_sumdeck");
/// A right answer to each puzzle of `sevens.toml`, which every sandbox has.
pub const RIGHT: &str = "7*8+4=60\n";
pub const SEVENS: &str = r#"title = "Sevens"

[[puzzle]]
kind = "twelve-make"
hand = "7S 8C 4S 9H 2D"
count = 3
"#;

/// A working folder, with the data folder inside it.
pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The words of a command. Those in backticks are one word.
pub fn words(command: &str) -> Vec<&str> {
    let parts = command.split('`').enumerate();
    parts
        .flat_map(
            |(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

impl Ran {
    pub fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap_or_else(|| panic!("killed: {err}")), out, err }
    }

    /// The error of a command that must have been refused.
    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!(self.status, 2, "{self:?}");
        self.err
    }
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        sandbox.write("sevens.toml", SEVENS);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn data(&self) -> PathBuf {
        self.path("data")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("SUMDECK_DATA_DIR", self.data());
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(words(line));
        command
    }

    /// The command, started by a shell that has first run `setup`.
    #[cfg(unix)]
    pub fn command_after(&self, setup: &str, line: &str) -> Command {
        let mut command = self.program("sh");
        command.args(["-c", &format!("{setup}; exec \"$0\" \"$@\""), BINARY]).args(words(line));
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    pub fn feed(&self, line: &str, input: impl Into<Vec<u8>>) -> Ran {
        Ran::of(self.command(line), input)
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.status, 0, "{line}: {ran:?}");
        ran.out
    }

    #[track_caller]
    pub fn refused(&self, line: &str) -> String {
        self.run(line).refusal()
    }

    /// The output of a command run with `--json`, whether the answer is yes or no.
    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let ran = self.run(&format!("{line} --json"));
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{line}: {ran:?}"))
    }

    /// Types these lines at `sevens.toml`.
    #[track_caller]
    pub fn practise(&self, learner: &str, lines: &str) -> Ran {
        let ran = self.feed(&format!("practice --learner `{learner}` --lesson sevens.toml"), lines);
        assert_eq!(ran.status, 0, "{ran:?}");
        ran
    }

    #[track_caller]
    pub fn report(&self, learner: &str) -> Value {
        self.json(&format!("report --learner `{learner}`"))
    }

    pub fn names(&self) -> Vec<String> {
        let name = |learner: &Value| learner["name"].as_str().unwrap().to_owned();
        self.json("learner list").as_array().unwrap().iter().map(name).collect()
    }

    /// Starts a command with `--json`, to be spoken to a line at a time.
    pub fn talk(&self, line: &str) -> Talk {
        let mut command = self.command(line);
        let mut child =
            command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Talk {
            input: child.stdin.take().unwrap(),
            output: BufReader::new(child.stdout.take().unwrap()),
            child,
        }
    }

    pub fn learner_file(&self, learner: &str, file: &str) -> PathBuf {
        let all = self.json("learner list");
        let found = all.as_array().unwrap().iter().find(|one| one["name"] == learner).unwrap();
        self.data().join("learners").join(found["id"].as_str().unwrap()).join(file)
    }

    /// Every file of the data folder.
    pub fn snapshot(&self) -> BTreeMap<PathBuf, String> {
        files_in(&self.data())
    }
}

pub fn files_in(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        match fs::read(&path) {
            Ok(bytes) => _ = files.insert(path, String::from_utf8_lossy(&bytes).into_owned()),
            Err(_) => files.extend(files_in(&path)),
        }
    }
    files
}

pub fn edit(path: &Path, change: impl FnOnce(String) -> String) {
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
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

    /// Climbs the hints and types their answer.
    pub fn follow_hints(&mut self) -> Vec<Value> {
        let answer = (0..4).find_map(|_| self.say("hint")[0].get("answer").cloned());
        self.say(answer.unwrap().as_str().unwrap())
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The first event of this kind.
#[track_caller]
pub fn event<'a>(events: &'a [Value], kind: &str) -> &'a Value {
    let found = events.iter().find(|event| event["event"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} in {events:?}"))
}

/// Checks the fields that `expected` has, and no others.
#[track_caller]
pub fn assert_fields(found: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(&found[name], value, "{name} of {found}");
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
