//! A teacher's pages in a small school and a large one, and what they cost the children.

use std::fs;
use std::thread::{self, sleep};
use std::time::Duration;

use serde_json::Value;

use crate::client::{Server, Tablet, timed};
use crate::folder::{CLASS, Folder};
use crate::measure::{medians, percentile};

const IN_A_CLASS: usize = 30;
/// Five sittings a week.
const A_YEAR: usize = 2_000;
/// Each class has this many pieces of work.
const WEEKS: usize = 10;
const BETWEEN_ANSWERS: Duration = Duration::from_millis(20);

struct School {
    server: Server,
    teacher: Tablet,
    /// Of the class that is opened.
    path: String,
    folder: Folder,
}

impl School {
    /// Everyone is in the class `CLASS` too, whose report is therefore the whole school's.
    fn of(children: usize) -> Self {
        let folder = Folder::of_class(children, A_YEAR);
        let row = |at: usize| format!("Pupil N{},Form {}\n", at + 1, at / IN_A_CLASS);
        let rows = String::from_iter((0..children).map(row));
        fs::write(folder.path().join("forms.csv"), format!("Name,Class\n{rows}")).unwrap();
        folder.output(&["class", "import", "forms.csv", "--namesakes", "same"]);
        for form in (0..children / IN_A_CLASS).flat_map(|form| [form; WEEKS]) {
            folder.output(&["assign", "table-7", "--class", &format!("Form {form}")]);
        }
        folder.output(&["teacher", "add", "Ms Lee", "--class", "Form 0"]);
        let server = Server::start(&folder);
        let teacher = server.follow(&folder.output(&["link", "--teacher", "Ms Lee", "--json"]));
        let home = teacher.get("/grown-ups");
        let path = home.split('"').find(|one| one.starts_with("/classes/")).unwrap().to_owned();
        let page = teacher.get(&path);
        assert_eq!(
            page.matches(r#"<th scope="row">"#).count(),
            IN_A_CLASS,
            "the whole class is shown"
        );
        Self { server, teacher, path, folder }
    }

    fn opening(&self, tab: &str) -> Duration {
        timed(|| self.teacher.get(&format!("{}{tab}", self.path)))
    }

    fn sign_in(&self, who: &[&str]) -> Tablet {
        self.server.follow(&self.folder.output(&[&["link", "--json"], who].concat()))
    }
}

pub fn run() {
    let small = School::of(IN_A_CLASS);
    let large = School::of(3_000);
    for tab in ["", "/markbook", "/facts", "/live", "/work"] {
        let [few, many] = medians(11, [&|| small.opening(tab), &|| large.opening(tab)]);
        let times = many.div_duration_f64(few);
        println!(
            "teachers, a class's page{tab}: {few:.1?} in a school of 30; {many:.1?} in one of 3,000; \
             {times:.2} times (at most 2)"
        );
    }
    beside_a_report(&large);
}

fn beside_a_report(school: &School) {
    let owner = school.sign_in(&["--owner"]);
    let mut child = school.sign_in(&["--learner", "Pupil N1"]);
    let mut answered = 0;
    let mut answer = || {
        // A sitting is shorter than a slow report.
        if answered % 400 == 0 {
            child.start_lesson();
        }
        answered += 1;
        sleep(BETWEEN_ANSWERS);
        child.answer()
    };
    let alone = Vec::from_iter((0..300).map(|_| answer()));
    let mut beside = Vec::new();
    let mut report = Value::Null;
    let time = timed(|| {
        thread::scope(|scope| {
            let making = scope.spawn(|| owner.get(&format!("/api/classes/{CLASS}/report")));
            while !making.is_finished() {
                beside.push(answer());
            }
            report = making.join().unwrap().parse().unwrap();
        })
    });
    assert_eq!(report["learners"].as_array().unwrap().len(), school.folder.logs().len());
    let count = beside.len();
    let [alone, beside] = [alone, beside].map(|all| [50, 99].map(|at| percentile(all.clone(), at)));
    println!(
        "teachers, an answer's median and 99th percentile: alone {alone:.2?}; {beside:.2?} for the \
         {count} given during the whole school's report, which took {time:.1?}"
    );
}
