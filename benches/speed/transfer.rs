//! Backing a school up and restoring it, and importing many lessons.

use std::fs;

use crate::folder::Folder;
use crate::measure::{Cost, cost};

pub fn backup() {
    let school = Folder::of_class(1000, 2000);
    let size_of_logs = |folder: &Folder| -> u64 {
        folder.logs().iter().map(|log| log.metadata().unwrap().len()).sum()
    };
    for (out, back) in [("backup", "restore"), ("export", "import")] {
        let restored = Folder::empty();
        let file = school.path().join(out);
        let path = file.to_str().unwrap();
        let steps = [
            (out, school.sumdeck(&[out, "--output", path])),
            (back, restored.sumdeck(&[back, path])),
        ];
        for (step, command) in steps {
            let Cost { time, megabytes } = cost(command, None);
            let size = file.metadata().unwrap().len() / 1_000_000;
            println!("{step}, a file of {size} MB: {time:.1?}; {megabytes:.0} MB (under 300)");
        }
        assert_eq!(size_of_logs(&restored), size_of_logs(&school), "every attempt is restored");
    }
}

pub fn lessons() {
    for count in [300, 900, 2700] {
        let teacher = Folder::empty();
        let other = Folder::empty();
        let names: Vec<String> = (0..count).map(|number| format!("own-{number}.toml")).collect();
        for name in &names {
            let text = "title = 'Own'\n[[puzzle]]\nkind = 'twelve-make'\nhand = '7S 8C 4S'\n";
            fs::write(teacher.path().join(name), text).unwrap();
        }
        let add = ["lesson", "add"].into_iter().chain(names.iter().map(String::as_str));
        teacher.output(&Vec::from_iter(add));
        teacher.output(&["export", "--output", "lessons.json"]);
        let file = teacher.path().join("lessons.json");
        let time = cost(other.sumdeck(&["import", file.to_str().unwrap()]), None).time;
        println!("import, {count} lessons: {time:.2?}, {:.2?} each", time / count);
    }
}
