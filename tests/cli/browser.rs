//! The HTML in real Chromium, at phone width and printed. It needs `chromium-headless-shell` and
//! `pdftotext`, so it runs only when asked: `cargo test --test cli browser -- --ignored`.

use std::os::unix::fs::MetadataExt;
use std::process::Command;

use crate::support::{Ran, Sandbox, assert_has};

const PHONE_PIXELS: u32 = 360;

/// A headless window cannot be as narrow as a phone, so the page goes in a frame that is.
const PHONE: &str = r#"<iframe src="page.html" style="width: WIDTHpx; border: 0" onload="
    const page = this.contentDocument, view = this.contentWindow;
    const texts = [...page.querySelectorAll('p, td, th, li, h1, h2')];
    const sizes = texts.map(text => parseFloat(view.getComputedStyle(text).fontSize));
    document.body.textContent = JSON.stringify({
        overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
        smallest_type: Math.min(...sizes),
        fetched: view.performance.getEntriesByType('resource').length,
        links: page.querySelectorAll('script, [src], link:not([href^=data])').length,
    })"></iframe>"#;

fn chromium(sandbox: &Sandbox, arguments: &[&str], page: &str) -> String {
    let mut command = Command::new("chromium-headless-shell");
    command.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]);
    command.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]);
    // Chromium will not start as root with its sandbox.
    if sandbox.path("").metadata().unwrap().uid() == 0 {
        command.arg("--no-sandbox");
    }
    command.arg(format!("--user-data-dir={}", sandbox.path("browser").display()));
    command.args(arguments).arg(sandbox.path(page)).current_dir(sandbox.path(""));
    let ran = Ran::of(command, "");
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out
}

/// Checks the page at phone width, and gives the text of each printed page.
fn on_phone_and_paper(sandbox: &Sandbox, command: &str) -> Vec<String> {
    sandbox.ok(&format!("{command} --output page.html"));
    sandbox.write("phone.html", PHONE.replace("WIDTH", &PHONE_PIXELS.to_string()));
    let dumped = chromium(sandbox, &["--allow-file-access-from-files", "--dump-dom"], "phone.html");
    let figures = &dumped[dumped.find('{').unwrap()..=dumped.rfind('}').unwrap()];
    let figures: serde_json::Value = figures.parse().unwrap();
    assert!(
        ["overflow", "fetched", "links"].iter().all(|name| figures[name] == 0),
        "{command}: {figures}"
    );
    assert!(figures["smallest_type"].as_f64().unwrap() >= 11.0, "{command}: {figures}");

    chromium(sandbox, &["--no-pdf-header-footer", "--print-to-pdf=page.pdf"], "page.html");
    let mut extract = Command::new("pdftotext");
    extract.arg("-layout").arg(sandbox.path("page.pdf")).arg("-");
    Ran::of(extract, "").out.split_terminator('\u{C}').map(String::from).collect()
}

#[test]
#[ignore = "needs Chromium"]
fn reports_fit_a_phone_and_print_whole() {
    let sandbox = Sandbox::new();
    sandbox.ok("demo class");
    sandbox.ok(&format!("--data-dir class learner add {} --class `Demo class`", "W".repeat(60)));
    for (command, wanted) in [
        ("--learner `Ada Demo`", &["Try at home", "Times tables", "Assignments"][..]),
        ("--learner `Ada Demo` --lang ru", &["Ada Demo", "Таблица умножения"]),
        ("--learner `Grace Demo`", &["Grace Demo"]),
        ("--class `Demo class`", &["Who needs help", "Lena Demo", "Each learner"]),
    ] {
        let pages = on_phone_and_paper(&sandbox, &format!("--data-dir class report {command}"));
        assert!(pages.len() <= 5, "{command}: {} pages", pages.len());
        assert_has(&pages.concat(), wanted);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_worksheets_answers_are_on_a_page_of_their_own() {
    let sandbox = Sandbox::new();
    for lesson in ["table-7", "plan-ahead"] {
        let pages = on_phone_and_paper(&sandbox, &format!("worksheet {lesson} --seed 1"));
        let key = pages.iter().position(|page| page.contains("Answer key")).unwrap();
        assert!(
            key > 0 && pages[key].lines().take(2).any(|line| line.contains("Answer key")),
            "{pages:?}"
        );
    }
}
