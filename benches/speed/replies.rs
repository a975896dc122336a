//! From a typed line to the next `ask`, in every built-in lesson. `lesson try` records nothing, so
//! no disk sync is counted.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use sumdeck::{fibonacci, twelve};

use crate::folder::Folder;
use crate::measure::percentile;

const SITTINGS: u64 = 30;
const PUZZLES: &str = "20";

pub fn run() {
    let folder = Folder::empty();
    let lessons: Vec<Value> =
        serde_json::from_str(&folder.output(&["lesson", "list", "--json"])).unwrap();
    let timed = lessons.iter().map(|lesson| {
        let id = lesson["id"].as_str().unwrap();
        let times: Vec<Duration> =
            (0..SITTINGS).flat_map(|seed| sitting(&folder, id, seed)).collect();
        (percentile(times.clone(), 99), percentile(times, 50), id)
    });
    let mut timed: Vec<_> = timed.collect();
    timed.sort_unstable();
    for (slow, median, id) in timed.iter().rev().take(3) {
        println!("replies, {id}: 99% under {slow:.2?} (at most 10ms); median {median:.2?}");
    }
}

/// A learner who errs now and then, so that weak facts and easier hands are dealt too.
fn sitting(folder: &Folder, lesson: &str, seed: u64) -> Vec<Duration> {
    let seed_text = seed.to_string();
    let mut command = folder
        .sumdeck(&["lesson", "try", lesson, "--json", "--count", PUZZLES, "--seed", &seed_text]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = child.stdout.take().unwrap();
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut times = Vec::new();
    let mut puzzle = Value::Null;
    let mut typed_at = None::<Instant>;
    for line in BufReader::new(output).lines() {
        let event: Value = line.unwrap().parse().unwrap();
        if event["event"] == "puzzle" {
            puzzle = event;
        } else if event["event"] == "hint" {
            puzzle["answer"] = event["answer"].clone();
        } else if event["event"] == "ask" {
            times.extend(typed_at.map(|at| at.elapsed()));
            for field in ["table", "hand"].into_iter().filter(|field| !event[field].is_null()) {
                puzzle[field] = event[field].clone();
            }
            let line = match dice.random_range(0..10) {
                0 => "hint".to_owned(),
                // One more digit makes any total wrong.
                1 | 2 => answer(&puzzle) + "1",
                _ => answer(&puzzle),
            };
            typed_at = Some(Instant::now());
            input.write_all((line + "\n").as_bytes()).unwrap();
        }
    }
    assert!(child.wait().unwrap().success());
    times
}

fn answer(puzzle: &Value) -> String {
    let text = |field: &str| puzzle[field].as_str().unwrap_or_default();
    let cards = puzzle["hand"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let cards: Vec<&str> = cards.collect();
    let call = |stands: bool| if stands { "yes" } else { "no" }.to_owned();
    // The library has no solver for these, so their answer is taken from the last hint.
    if matches!(text("kind"), "sum" | "count") {
        return puzzle["answer"].as_str().unwrap_or("hint").to_owned();
    }
    if let Some(terms) = puzzle["sequence"].as_array() {
        let gap = terms.iter().position(Value::is_null).unwrap();
        let term = |at: usize| terms[at].as_i64().unwrap();
        return if gap < 2 { term(2) - term(1 - gap) } else { term(gap - 1) + term(gap - 2) }
            .to_string();
    }
    if let Ok(table) = fibonacci::Table::read(text("table"), Default::default()) {
        let hand = cards.join(" ").parse().unwrap();
        let rules = Default::default();
        return match text("claim") {
            "" => fibonacci::longest_run(&table, &hand, rules)
                .first()
                .map_or("draw".into(), ToString::to_string),
            claim => call(fibonacci::check(&table, &hand, claim, rules).is_ok()),
        };
    }
    let ace = if puzzle["ace"] == 1 { twelve::Ace::One } else { twelve::Ace::Fourteen };
    let multiple = twelve::Multiple::new(puzzle["multiple"].as_i64().unwrap()).unwrap();
    let rules = twelve::Rules::new(ace, Default::default()).with_multiple(multiple);
    let hand: twelve::Hand = cards.join(" ").parse().unwrap();
    match text("kind") {
        "twelve-referee" => call(twelve::check(&hand, text("claim"), rules).is_ok()),
        "twelve-total" => total(text("expression")).to_string(),
        "twelve-missing" => {
            let fills =
                |value: &String| puzzle["total"] == total(&text("expression").replace('?', value));
            hand.cards().iter().map(|card| card.value(rules).to_string()).find(fills).unwrap()
        }
        _ => twelve::plays(&hand, rules)
            .iter()
            .find(|play| puzzle["target"].as_i64().is_none_or(|target| target == play.total()))
            .map_or("none".into(), |play| format!("{play} = {}", play.total())),
    }
}

/// What `7*8 - 4` or `(-6)*(-10) + 2` makes.
fn total(sum: &str) -> i64 {
    let number = |factor: &str| factor.trim_matches(['(', ')']).parse::<i64>().unwrap();
    let sum = sum.replace(" - ", " + -1*");
    sum.split(" + ").map(|term| term.split('*').map(number).product::<i64>()).sum()
}
