//! The server's targets. The children are threads of this program, on the same machine.

use std::fs;
use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::client::{Server, Tablet, timed};
use crate::folder::{CLASS, Folder};
use crate::measure::percentile;

const PAUSE: Duration = Duration::from_secs(5);
const ANSWERS_EACH: u32 = 8;
const GAMES: usize = 100;

struct School {
    server: Server,
    code: Value,
    cards: Vec<Value>,
    folder: Folder,
}

impl School {
    fn of(learners: usize, attempts: usize) -> Self {
        let folder = Folder::of_class(learners, attempts);
        let shown: Value = folder.output(&["sign-in", "show", CLASS, "--json"]).parse().unwrap();
        let code = shown["code"].clone();
        let cards = shown["learners"].as_array().unwrap().clone();
        Self { server: Server::start(&folder), code, cards, folder }
    }

    fn tablet(&self, child: usize) -> Tablet {
        self.server.sign_in(&self.code, &self.cards[child])
    }

    fn attempts(&self) -> usize {
        self.folder.logs().iter().map(|log| fs::read_to_string(log).unwrap().lines().count()).sum()
    }
}

pub fn run() {
    signing_in();
    growth();
    crowd();
}

/// Every child is new to the server, so each wait includes reading a history.
fn signing_in() {
    let school = School::of(39, 200);
    let to_puzzle = |child| {
        let mut tablet = school.tablet(child);
        tablet.get("/home");
        tablet.get("/play");
        tablet.start_course();
        tablet
    };
    let alone = percentile((30..39).map(|child| timed(|| to_puzzle(child))).collect(), 50);
    let start = Barrier::new(30);
    let together = thread::scope(|scope| {
        let start = &start;
        let to_puzzle = &to_puzzle;
        let each = |child| scope.spawn(move || (start.wait(), timed(|| to_puzzle(child))).1);
        Vec::from_iter((0..30).map(each)).into_iter().map(|one| one.join().unwrap()).max().unwrap()
    });
    let times = together.div_duration_f64(alone);
    println!(
        "server, signing in: one {alone:.1?}; the last of 30 {together:.1?}; {times:.1} times (at most 10)"
    );

    let who = format!("/who/{}", school.cards[0]["id"].as_str().unwrap());
    let pages = ["/code", &who, "/home", "/play", "/api/sittings/current"];
    let kilobytes = to_puzzle(0).bytes_of(&pages) as f64 / 1e3;
    println!("server, from a cold cache to the first puzzle: {kilobytes:.1} kB (under 100)");
}

fn growth() {
    for (learners, attempts) in [(1, 200), (1, 100_000), (3_000, 200)] {
        let school = School::of(learners, attempts);
        let mut tablet = school.tablet(0);
        let first = timed(|| tablet.get("/home"));
        let round = |_| {
            let home = timed(|| tablet.get("/home"));
            let sitting = timed(|| tablet.start_lesson());
            [home, sitting, tablet.answer()]
        };
        let rounds = Vec::from_iter((0..101).map(round));
        let [home, sitting, answer] =
            [0, 1, 2].map(|at| percentile(rounds.iter().map(|round| round[at]).collect(), 50));
        println!(
            "server, {learners} with {attempts} attempts: answer {answer:.2?}; new sitting \
             {sitting:.2?}; home {home:.2?}, and the first time {first:.1?}"
        );
    }
}

fn crowd() {
    let school = School::of(1_000, 200);
    let seated = |child| {
        let mut tablet = school.tablet(child);
        tablet.start_lesson();
        tablet
    };
    let mut one = seated(0);
    let before = school.attempts();
    let alone = Vec::from_iter((0..400).map(|_| (sleep(PAUSE / 100), one.answer()).1));

    let tablets = Vec::from_iter((0..school.cards.len()).map(seated));
    let together = all_answering(tablets);
    assert_eq!(school.attempts() - before, alone.len() + together.len(), "each is saved once");

    let [alone, together] =
        [alone, together].map(|all| [50, 99].map(|at| percentile(all.clone(), at)));
    let times = together[1].div_duration_f64(alone[1]);
    let megabytes = school.server.peak_megabytes();
    println!(
        "server, median and 99th percentile: one child {alone:.2?}; 1,000 children {together:.2?}; \
         {times:.1} times (at most 10); {megabytes:.0} MB (under 300)"
    );
    beside_games(&school, Vec::from_iter((GAMES..school.cards.len()).map(seated)), alone[1]);
}

/// Each child answers at their own moment in every pause.
fn all_answering(tablets: Vec<Tablet>) -> Vec<Duration> {
    let start = Instant::now() + PAUSE / 5;
    let gap = PAUSE / tablets.len() as u32;
    let play = |child: u32, mut tablet: Tablet| {
        let due = |round| start + gap * child + PAUSE * round;
        let wait = |round| sleep(due(round).saturating_duration_since(Instant::now()));
        Vec::from_iter((0..ANSWERS_EACH).map(|round| (wait(round), tablet.answer()).1))
    };
    thread::scope(|scope| {
        let each = |(child, tablet)| scope.spawn(move || play(child, tablet));
        let children = Vec::from_iter((0..).zip(tablets).map(each));
        children.into_iter().flat_map(|child| child.join().unwrap()).collect()
    })
}

/// The players move ten times as often as the other children answer.
fn beside_games(school: &School, tablets: Vec<Tablet>, alone: Duration) {
    let is_done = &AtomicBool::new(false);
    let play = |child: usize| {
        let mut tablet = school.tablet(child);
        let game = ["twelve", "fibonacci"][child % 2];
        tablet.start_game(game);
        move || {
            sleep(PAUSE / 10 * child as u32 / GAMES as u32);
            let moves = std::iter::repeat_with(|| (sleep(PAUSE / 10), tablet.move_in(game)).1);
            Vec::from_iter(moves.take_while(|_| !is_done.load(Ordering::Relaxed)))
        }
    };
    let players = Vec::from_iter((0..GAMES).map(play));
    let (answers, moves) = thread::scope(|scope| {
        let players = Vec::from_iter(players.into_iter().map(|player| scope.spawn(player)));
        let answers = all_answering(tablets);
        is_done.store(true, Ordering::Relaxed);
        (answers, Vec::from_iter(players.into_iter().flat_map(|one| one.join().unwrap())))
    });
    let count = moves.len();
    let [answers, moves] =
        [answers, moves].map(|all| [50, 99].map(|at| percentile(all.clone(), at)));
    let times = answers[1].div_duration_f64(alone);
    println!(
        "server, beside {GAMES} games against sharp: the others' answers {answers:.2?}; {times:.1} \
         times one child's (at most 10); {count} moves {moves:.2?}"
    );
}
