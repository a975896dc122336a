//! What earlier releases stored must open whole. The files in `tests/fixtures/` are never changed:
//! a new format gets a folder and a test of its own.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_fields, assert_has, files_in};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1").join(name)
}

fn assert_whole(sandbox: &Sandbox) {
    assert_has(&sandbox.ok("doctor"), &["All is well"]);
    assert_eq!(sandbox.names(), ["Ada Ash", "Юля Ёлкина"]);
    let ada = sandbox.report("Ada Ash");
    assert_fields(&ada, json!({"attempts": 12, "weak_facts": [[6, 9]]}));
    assert_fields(&ada["assignments"][0], json!({"status": "done", "due": "2026-12-31"}));
    assert_fields(&ada["games"][0], json!({"game": "twelve", "calculator": 1}));
    assert_fields(
        &sandbox.report("Юля Ёлкина"),
        json!({"attempts": 6, "first_try": 2, "skipped": 2}),
    );
    assert_eq!(sandbox.json("lesson show friday-mix")["puzzles"], 11);

    sandbox.ok("export --output again.json");
    let stored: Value = fs::read_to_string(fixture("export.json")).unwrap().parse().unwrap();
    assert_eq!(sandbox.read("again.json").parse::<Value>().unwrap(), stored);
}

#[test]
fn a_data_folder_of_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    for (path, text) in files_in(&fixture("data")) {
        let copy = sandbox.data().join(path.strip_prefix(fixture("data")).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, text).unwrap();
    }
    assert_whole(&sandbox);
    assert_has(&sandbox.feed("grown-ups", "2468\n").out, &["Homework"]);
}

#[test]
fn an_export_of_format_1_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("import `{}`", fixture("export.json").display()));
    assert_whole(&sandbox);
}
