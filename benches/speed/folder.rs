//! Data folders of any size, filled with the attempts of the demo's simulated children.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use chrono::{TimeDelta, Utc};
use serde_json::Value;
use tempfile::TempDir;

pub const CLASS: &str = "Big";

pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    /// Those of the demo.
    pub fn model_attempts() -> Vec<Value> {
        let demo = Self::empty();
        Self::empty().output(&["demo", demo.path().to_str().unwrap()]);
        let logs: String = demo.logs().iter().map(|log| fs::read_to_string(log).unwrap()).collect();
        logs.lines().map(|line| line.parse().unwrap()).collect()
    }

    /// In one class, and with no work yet.
    pub fn with_pupils(learners: usize) -> Self {
        let class = Self::empty();
        let names = String::from_iter((1..=learners).map(|number| format!("Pupil N{number}\n")));
        fs::write(class.path().join("list.txt"), names).unwrap();
        class.output(&["class", "import", "list.txt", "--class", CLASS]);
        class
    }

    pub fn of_class(learners: usize, attempts: usize) -> Self {
        let class = Self::with_pupils(learners);
        let mut models = Self::model_attempts();
        class.output(&["assign", "first-tables", "--class", CLASS]);
        let now = Utc::now();
        let mut made = 0;
        for log in class.logs() {
            let line = |before: usize| {
                made += 1;
                let at = made % models.len();
                models[at]["id"] = format!("{made:024x}").into();
                models[at]["at"] = (now - TimeDelta::hours(before as i64)).to_rfc3339().into();
                format!("{}\n", models[at])
            };
            fs::write(log, String::from_iter((1..=attempts).rev().map(line))).unwrap();
        }
        let report: Value =
            class.output(&["report", "--learner", "Pupil N1", "--json"]).parse().unwrap();
        assert_eq!(report["attempts"], attempts, "every line is read as an attempt");
        class
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn logs(&self) -> Vec<PathBuf> {
        let learners = fs::read_dir(self.path().join("learners")).unwrap();
        learners.map(|learner| learner.unwrap().path().join("attempts.jsonl")).collect()
    }

    pub fn sumdeck(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sumdeck"));
        command.args(arguments).arg("--data-dir").arg(self.path());
        command
    }

    pub fn output(&self, arguments: &[&str]) -> String {
        let output = self.sumdeck(arguments).current_dir(self.path()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}
