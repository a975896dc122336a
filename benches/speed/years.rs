//! What three years of a class's work cost, beside one month of it.

use std::fs;
use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::{Value, json};

use crate::client::{Server, Tablet, timed};
use crate::folder::{CLASS, Folder};
use crate::measure::{medians, until_output};

const CHILDREN: usize = 35;
const WEEKS: [usize; 2] = [4, 3 * 39];
/// A sitting on each of five days in a week.
const IN_A_SITTING: usize = 60;
/// Each is set every week, and done by everyone on its first day.
const HOMEWORK: [&str; 2] = ["table-7", "bases"];
const TABS: usize = 200;

struct School {
    server: Server,
    folder: Folder,
    class_path: String,
    a_mark: String,
}

impl School {
    fn after(weeks: usize) -> Self {
        let folder = Folder::with_pupils(CHILDREN);
        let monday = |week: usize| Utc::now() - TimeDelta::weeks((weeks - week) as i64);
        let work: Vec<_> =
            (0..weeks).map(|week| HOMEWORK.map(|id| set(&folder, id, monday(week)))).collect();
        let mut models = Folder::model_attempts();
        let mut made = 0;
        for log in folder.logs() {
            let mut lines = String::new();
            for (week, day) in (0..weeks).flat_map(|week| (0..5).map(move |day| (week, day))) {
                for place in 0..IN_A_SITTING {
                    made += 1;
                    let at = made % models.len();
                    let mut attempt = std::mem::take(&mut models[at]);
                    attempt["id"] = json!(format!("{made:024x}"));
                    attempt["sitting"] = json!(week * 5 + day);
                    attempt["at"] = json!(
                        monday(week)
                            + TimeDelta::days(day as i64)
                            + TimeDelta::seconds(60 + place as i64)
                    );
                    match work[week].get(day).filter(|(_, puzzles)| place < *puzzles) {
                        Some((id, puzzles)) => {
                            lines += &as_homework(&attempt, HOMEWORK[day], id, place, *puzzles)
                        }
                        None => lines += &format!("{attempt}\n"),
                    }
                    models[at] = attempt;
                }
            }
            fs::write(log, lines).unwrap();
        }
        folder.output(&["learner", "add", "Newcomer", "--class", "Other"]);
        let json = |arguments: &[&str]| folder.output(arguments).parse::<Value>().unwrap();
        let class_path =
            format!("/classes/{}", json(&["class", "list", "--json"])[0]["id"].as_str().unwrap());
        let child = json(&["learner", "list", "--class", CLASS, "--json"])[0]["id"].take();
        let a_mark =
            format!("/children/{}/marks/{}", child.as_str().unwrap(), work[weeks - 1][0].0);
        Self { server: Server::start(&folder), folder, class_path, a_mark }
    }

    fn sign_in(&self, who: &[&str]) -> Tablet {
        self.server.follow(&self.folder.output(&[&["link", "--json"], who].concat()))
    }

    fn children(&self) -> Vec<Tablet> {
        (1..=CHILDREN)
            .map(|number| self.sign_in(&["--learner", &format!("Pupil N{number}")]))
            .collect()
    }

    /// Until the last has their Home, and how long a child of another class waits meanwhile.
    fn home_together(&self, tablets: &[&Tablet]) -> [Duration; 2] {
        let newcomer = self.sign_in(&["--learner", "Newcomer"]);
        let start = Barrier::new(tablets.len() + 1);
        let open = |tablet: &Tablet| {
            start.wait();
            timed(|| tablet.get("/home"))
        };
        thread::scope(|scope| {
            let all: Vec<_> = tablets.iter().map(|tablet| scope.spawn(|| open(tablet))).collect();
            let other = open(&newcomer);
            [all.into_iter().map(|one| one.join().unwrap()).max().unwrap(), other]
        })
    }

    /// Each child has answered a few since their fold was saved.
    fn home_after_a_restart(&mut self) -> Duration {
        for mut child in self.children() {
            child.start_lesson();
            (0..5).for_each(|_| _ = child.answer());
        }
        self.server = Server::start(&self.folder);
        self.home_together(&Vec::from_iter(&self.children()))[0]
    }
}

/// Gives its id and its length.
fn set(folder: &Folder, lesson: &str, at: DateTime<Utc>) -> (String, usize) {
    let set: Value =
        folder.output(&["assign", lesson, "--class", CLASS, "--json"]).parse().unwrap();
    let id = set["id"].as_str().unwrap().to_owned();
    let path = folder.path().join(format!("assignments/{id}.json"));
    let mut record: Value = fs::read_to_string(&path).unwrap().parse().unwrap();
    record["set_at"] = json!(at);
    record["due"] = json!((at + TimeDelta::days(6)).date_naive());
    fs::write(path, format!("{record:#}")).unwrap();
    (id, record["as_set"][lesson]["puzzles"].as_u64().unwrap() as usize)
}

fn as_homework(model: &Value, lesson: &str, work: &str, slot: usize, slots: usize) -> String {
    let mut attempt = model.clone();
    let fields = json!({
        "lesson": lesson, "slot": slot, "slots": slots, "reason": "assigned", "assignments": [work], "outcome": "first-try",
    });
    attempt.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    format!("{attempt}\n")
}

fn tell(what: &str, [month, years]: [Duration; 2]) {
    let times = years.div_duration_f64(month);
    println!(
        "years, {what}: {month:.1?} after a month; {years:.1?} after three years; {times:.1} times (at most 3)"
    );
}

pub fn run() {
    let mut schools = WEEKS.map(School::after);
    let [cold, other] = schools[1].home_together(&Vec::from_iter(&schools[1].children()));
    let megabytes = schools[1].server.peak_megabytes();
    println!(
        "years, Home together with no fold saved yet: {cold:.1?}, in {megabytes:.0} MB; a child of another class waits {other:.1?}"
    );
    schools[0].home_together(&Vec::from_iter(&schools[0].children()));
    let mut restarts =
        [0, 1].map(|at| Vec::from_iter((0..5).map(|_| schools[at].home_after_a_restart())));
    restarts.iter_mut().for_each(|times| times.sort_unstable());
    tell("Home together after a restart", restarts.map(|times| times[2]));

    let both = |measure: &dyn Fn(usize) -> Duration| medians(11, [&|| measure(0), &|| measure(1)]);
    let children = [0, 1].map(|at| schools[at].children());
    let owners = [0, 1].map(|at| schools[at].sign_in(&["--owner"]));
    let after_a_lesson = |at: usize| {
        schools[at].folder.output(&["lesson", "add", "best.toml"]);
        schools[at].home_together(&Vec::from_iter(&children[at]))[0]
    };
    tell("Home together after a lesson is saved", both(&after_a_lesson));
    tell(
        "one child's 200 tabs",
        both(&|at| schools[at].home_together(&[&children[at][0]; TABS])[0]),
    );
    tell("starting a game", both(&|at| children[at][0].start_a_game()));
    for tab in ["", "/markbook", "/facts", "/work", "/live"] {
        let open =
            |at: usize| timed(|| owners[at].get(&format!("{}{tab}", schools[at].class_path)));
        tell(&format!("the class's page{tab}"), both(&open));
    }
    tell("a child's mark", both(&|at| timed(|| owners[at].get(&schools[at].a_mark))));
    let childs_page = |at: usize| schools[at].a_mark.split("/marks").next().unwrap();
    tell("a child's page", both(&|at| timed(|| owners[at].get(childs_page(at)))));
    let practice =
        |at: usize| schools[at].folder.sumdeck(&["practice", "--learner", "Pupil N1", "--json"]);
    tell("the terminal's start", both(&|at| until_output(practice(at), "\"ask\"")));
    println!(
        "years, the server's peak memory: {:.0} MB (under 150)",
        schools[1].server.peak_megabytes()
    );
}
