//! `sumdeck lesson check`, `add` and `remove`.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::{Context, Finish, Status};
use crate::lesson::{Catalogue, Lesson};
use crate::text::{Message, Problem, msg};

pub fn check(files: &[PathBuf], context: &mut Context) -> Finish {
    let (mut status, mut results) = (Status::Done, Vec::new());
    let voice = context.front.voice();
    for path in files {
        let (text, stem) = Lesson::read_file(path)?;
        let (lines, flaws) = match Lesson::check(&text, &stem) {
            Ok(lesson) => {
                (vec![msg!("lesson-sound", path = path.as_path(), count = lesson.slots())], vec![])
            }
            Err(flaws) => {
                status = Status::No;
                (flaws.iter().map(|flaw| flaw.in_file(path)).collect(), flaws)
            }
        };
        let faults = flaws
            .iter()
            .map(|flaw| json!({"line": flaw.line, "message": voice.say(&flaw.message)}));
        let faults: Vec<_> = faults.collect();
        results.push(
            json!({"file": path.to_string_lossy(), "sound": faults.is_empty(), "faults": faults}),
        );
        if !context.wants_json() {
            lines.iter().try_for_each(|line| context.front.say(line))?;
        }
    }
    if context.wants_json() {
        context.front.print_json(&results.into())?;
    }
    Ok(status)
}

/// Every file is checked before any is added.
pub fn add(files: &[PathBuf], context: &mut Context) -> Result<(), Problem> {
    let built_in = Catalogue::built_in();
    let open = |path: &Path| {
        let lesson = Lesson::open(path)?;
        match built_in.find(lesson.id.as_str()) {
            Ok(taken) => {
                Err(msg!("lesson-id-built-in", id = taken.id.as_str(), path = path).into())
            }
            Err(_) => Ok(lesson),
        }
    };
    let lessons: Vec<Lesson> =
        files.iter().map(|path| open(path)).collect::<Result<_, Problem>>()?;
    lessons.iter().try_for_each(|lesson| keep(lesson, context))
}

pub fn keep(lesson: &Lesson, context: &mut Context) -> Result<(), Problem> {
    let folder = context.folder()?;
    let replaced = folder.add_lesson(&folder.lock()?, &lesson.id, &lesson.source)?;
    let (title, path) = (lesson.title(context.language()), folder.lesson_path(&lesson.id));
    let added = msg!("lesson-added", title = title, id = lesson.id.as_str(), path = path.as_path());
    let earlier = replaced.map(|path| msg!("lesson-earlier-kept", path = path.as_path()));
    let json = json!({"id": lesson.id, "file": path.to_string_lossy()});
    context.tell(Message::joined([added].into_iter().chain(earlier)), json)
}

pub fn remove(name: &str, context: &mut Context) -> Result<(), Problem> {
    let (catalogue, folder) = (context.catalogue()?, context.folder()?);
    let lesson = catalogue.find(name)?;
    if lesson.built_in {
        return Err(msg!("lesson-is-built-in", id = lesson.id.as_str()).into());
    }
    let kept = folder.remove_lesson(&folder.lock()?, &lesson.id)?;
    let removed = msg!("lesson-removed", title = lesson.title(context.language()));
    let earlier = kept.map(|path| msg!("lesson-earlier-kept", path = path.as_path()));
    context.tell(Message::joined([removed].into_iter().chain(earlier)), json!({"id": lesson.id}))
}
