//! Measures each speed target beside its baseline. `docs/speed.md` has the method and the results.
//!
//! `cargo bench --bench speed` runs all; a name after `--` runs one. It needs Linux, with Debian's
//! `bsdgames`, `jq` and `time`.

mod client;
mod folder;
mod measure;
mod replies;
mod server;
mod teachers;
mod transfer;
mod years;

use std::fmt::Write;
use std::fs::{self, File};
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use sumdeck::twelve::{self, Card, Hand, Rules};

use folder::Folder;
use measure::{Cost, cost, medians, until_output};

fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let all: [(&str, fn()); 9] = [
        ("start", start),
        ("replies", replies::run),
        ("solver", solver),
        ("report", report),
        ("server", server::run),
        ("teachers", teachers::run),
        ("years", years::run),
        ("backup", transfer::backup),
        ("lessons", transfer::lessons),
    ];
    for (name, run) in all {
        if only.as_ref().is_none_or(|only| only == name) {
            run();
        }
    }
}

fn jq(folder: &Folder) -> Command {
    let mut jq = Command::new("jq");
    jq.args(["-c", ".id"]).args(folder.logs());
    jq
}

fn start() {
    let first_puzzle = |folder: &Folder| {
        until_output(folder.sumdeck(&["practice", "--learner", "Pupil N1", "--json"]), "\"ask\"")
    };
    let short = Folder::of_class(1, 200);
    let arithmetic = || until_output(Command::new("/usr/games/arithmetic"), "=");
    let [ours, theirs] = medians(301, [&|| first_puzzle(&short), &arithmetic]);
    let times = ours.div_duration_f64(theirs);
    println!(
        "start, 200 attempts: {ours:.2?}; arithmetic {theirs:.2?}; {times:.1} times (at most 10)"
    );

    for attempts in [10_000, 30_000, 100_000] {
        let long = Folder::of_class(1, attempts);
        let [ours, theirs] = medians(11, [&|| first_puzzle(&long), &|| cost(jq(&long), None).time]);
        let share = ours.div_duration_f64(theirs);
        let each = ours / attempts as u32;
        println!(
            "start, {attempts} attempts: {ours:.2?}, {each:.2?} each; jq {theirs:.2?}; {share:.2} of it (at most 0.5)"
        );
    }
}

fn each_hand(held: &mut Vec<Card>, rest: &[Card], visit: &mut impl FnMut(Hand)) {
    if held.len() == 5 {
        return visit(Hand::new(held.clone()).unwrap());
    }
    for (at, card) in rest.iter().enumerate() {
        held.push(*card);
        each_hand(held, &rest[at + 1..], visit);
        held.pop();
    }
}

fn solver() {
    let deck = Vec::from_iter(Card::deck());
    let mut hands = 0;
    let begun = Instant::now();
    each_hand(&mut Vec::new(), &deck, &mut |hand| {
        black_box(twelve::best(&hand, Rules::default()));
        hands += 1;
    });
    let rate = hands as f64 / begun.elapsed().as_secs_f64() / 1e6;
    println!("solver, {hands} hands: {rate:.2} million a second (at least 1)");

    let folder = Folder::empty();
    let mut lines = String::new();
    each_hand(&mut Vec::new(), &deck, &mut |hand| writeln!(lines, "{hand}").unwrap());
    for count in [hands / 100, hands] {
        let path = folder.path().join("hands.txt");
        fs::write(&path, String::from_iter(lines.split_inclusive('\n').take(count))).unwrap();
        let batch = folder.sumdeck(&["solve", "twelve", "--batch"]);
        let Cost { time, megabytes } = cost(batch, File::open(path).ok());
        let rate = count as f64 / time.as_secs_f64() / 1e6;
        println!("--batch, {count} hands: {rate:.2} million a second, in {megabytes:.1} MB");
    }
}

fn report() {
    let folder = Folder::of_class(1000, 2000);
    let theirs = cost(jq(&folder), None).time;
    for format in ["text", "html", "csv", "json"] {
        let report = folder.sumdeck(&["report", "--class", folder::CLASS, "--format", format]);
        let Cost { time, megabytes } = cost(report, None);
        let share = time.div_duration_f64(theirs);
        println!(
            "class report, {format}: {time:.1?}; jq {theirs:.1?}; {share:.2} of it (at most 0.5); \
             {megabytes:.0} MB (under 200)"
        );
    }
}
