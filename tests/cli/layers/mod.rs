//! The layers of `docs/architecture.md`, held against the source.

mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use sources::{Path, Sources};

/// A module may use those in its own row and in the rows above.
const ROWS: [&str; 9] = [
    "limits surroundings id seat text files typed refusal",
    "twelve fibonacci",
    "fact explain puzzle",
    "lesson progress school",
    "store",
    "tutor play report",
    "app",
    "ui",
    "cli web fuzzing",
];
const FRONT_ENDS: [&str; 3] = ["ui", "cli", "web"];
const FRONT_END_CRATES: &str =
    "clap clap_complete clap_mangen console dialoguer indicatif rustyline axum hyper tokio";
/// The ways of asking the system for the time or for chance.
const SYSTEM: &str = "Local Utc::now SystemTime::now Instant::now rand::random rand::random_range \
    rand::random_bool rand::fill rand::rng rand::make_rng ThreadRng SysRng";

/// The folders whose files may use one another in a ring, since their types hold one another.
const WITH_CYCLES: [&str; 2] = ["school", "puzzle"];

/// The two engines have the same parts, and the protocol names the JSON of each thing after it.
const WITH_TWINS: [&str; 3] = ["twelve", "fibonacci", "app::protocol"];
/// Each command has the first two, and each state machine the third.
const SHARED_NAMES: [&str; 3] = ["Command", "Arguments", "Event"];

fn faults(sources: &Sources) -> Vec<String> {
    let row =
        |module: &Path| ROWS.iter().position(|row| row.split(' ').any(|name| name == module[0]));
    let mut faults = BTreeSet::new();
    let mut uses = BTreeSet::new();
    for (from, module) in sources.0.iter().filter(|(name, _)| !name.is_empty()) {
        let name = from.join("::");
        let is_front_end = FRONT_ENDS.contains(&from[0].as_str());
        if row(from).is_none() {
            faults.insert(format!("{} is in no layer", from[0]));
        }
        for path in &module.paths {
            let written = path.join("::");
            let has = |part: &str| format!("::{written}::").contains(&format!("::{part}::"));
            let to = sources.resolve(from, path).filter(|to| !to.is_empty());
            let fault = match &to {
                Some(to) if row(to) > row(from) => Some("is of a later layer"),
                Some(_) if is_front_end && has("crate::store") => Some("goes round the app"),
                Some(_) => None,
                None if is_front_end => None,
                None if FRONT_END_CRATES.split(' ').any(|name| name == path[0]) => {
                    Some("is for front ends")
                }
                None if name != "app::system" && SYSTEM.split_whitespace().any(has) => {
                    Some("asks the system")
                }
                None => None,
            };
            faults.extend(fault.map(|fault| format!("{name}: {written} {fault}")));
            uses.extend(to.and_then(|to| as_siblings(from, &to)));
        }
    }
    for (from, to) in &uses {
        let folder = from[..from.len() - 1].join("::");
        if !WITH_CYCLES.contains(&folder.as_str()) && leads(to, from, &uses) {
            faults.insert(format!("{} uses {} in a cycle", from.join("::"), to.join("::")));
        }
    }
    faults.into_iter().chain(names_used_twice(sources)).collect()
}

fn names_used_twice(sources: &Sources) -> Vec<String> {
    let mut first_homes = BTreeMap::new();
    let mut faults = Vec::new();
    for (path, module) in &sources.0 {
        let home = path.join("::");
        if WITH_TWINS.iter().any(|folder| home.starts_with(folder)) {
            continue;
        }
        for name in module.types.iter().filter(|name| !SHARED_NAMES.contains(&name.as_str())) {
            if let Some(first) = first_homes.insert(name, home.clone()) {
                faults.push(format!("{name} is a type in both {first} and {home}"));
            }
        }
    }
    faults
}

/// The two modules of one folder that hold these. `None` if one holds the other.
fn as_siblings(from: &Path, to: &Path) -> Option<(Path, Path)> {
    let parting = from.iter().zip(to).position(|(one, other)| one != other)?;
    Some((from[..=parting].to_vec(), to[..=parting].to_vec()))
}

fn leads(start: &Path, goal: &Path, uses: &BTreeSet<(Path, Path)>) -> bool {
    let mut seen = BTreeSet::new();
    let mut next = vec![start];
    while let Some(at) = next.pop() {
        if seen.insert(at) {
            next.extend(uses.iter().filter(|(from, _)| from == at).map(|(_, to)| to));
        }
    }
    seen.contains(goal)
}

/// The faults of the source, with this line added to this file.
fn faults_with(file: &str, line: &str) -> Vec<String> {
    faults(&Sources::read(|name| {
        let text = fs::read_to_string(format!("{}/src/{name}", env!("CARGO_MANIFEST_DIR"))).ok()?;
        Some(if name == file { format!("{text}\n{line}") } else { text })
    }))
}

#[test]
fn the_source_keeps_to_its_layers() {
    let faults = faults_with("", "");
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_kind_of_breach_is_found() {
    for (file, line, fault) in [
        (
            "store/log.rs",
            "use crate::{limits, app::App};",
            "store::log: crate::app::App is of a later layer",
        ),
        ("app/error.rs", "fn f() { g!(super::super::ui::Front) }", "is of a later layer"),
        ("cli/home.rs", "use crate::store::DataFolder;", "goes round the app"),
        (
            "school/name.rs",
            "#[derive(clap::ValueEnum)] enum E {}",
            "clap::ValueEnum is for front ends",
        ),
        ("report/mod.rs", "use console::Term;", "console::Term is for front ends"),
        ("tutor/sitting.rs", "fn f() { chrono::Utc::now() }", "chrono::Utc::now asks the system"),
        ("play/mod.rs", "use rand::{Rng, random};", "rand::random asks the system"),
        ("cli/context.rs", "use super::home;", "cli::context uses cli::home in a cycle"),
        ("store/mod.rs", "use crate::ui::Front;", "store uses ui in a cycle"),
        ("ui/menu.rs", "struct Sitting;", "Sitting is a type in both tutor::sitting and ui::menu"),
    ] {
        let faults = faults_with(file, line);
        assert!(faults.iter().any(|found| found.contains(fault)), "{line}: {faults:#?}");
    }
}
