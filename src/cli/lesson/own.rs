//! `sumdeck lesson check`, `add` and `remove`.

use std::path::PathBuf;

use serde_json::json;

use crate::app::{OpenWork, Shelved, Upload, check_lesson};
use crate::cli::{Context, Finish, OWNER, Status};
use crate::files::Encoding;
use crate::limits;
use crate::text::{Message, msg};
use crate::ui::Problem;

pub fn check(files: &[PathBuf], encoding: Option<Encoding>, context: &mut Context) -> Finish {
    let mut status = Status::Done;
    let mut results = Vec::new();
    let voice = context.front.voice();
    for path in files {
        let checked = check_lesson(&Upload::read(path, limits::LESSON_BYTES)?, encoding);
        checked.note.iter().for_each(|note| context.front.warn(note));
        let lines = match &checked.lesson {
            Ok(lesson) => vec![msg!("lesson-sound", path = path.as_path(), count = lesson.slots())],
            Err(flaws) => {
                status = Status::No;
                flaws.iter().map(|flaw| flaw.in_file(path)).collect()
            }
        };
        let flaws = checked.lesson.err().unwrap_or_default();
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
        context.front.print_json(&results)?;
    }
    Ok(status)
}

pub fn add(
    files: &[PathBuf],
    encoding: Option<Encoding>,
    open_work: OpenWork,
    context: &mut Context,
) -> Result<(), Problem> {
    let added = context.app()?.add_lesson_files(OWNER, files, encoding, open_work)?;
    added.iter().try_for_each(|added| tell_added(added, open_work, context))
}

pub fn tell_added(
    added: &Shelved,
    open_work: OpenWork,
    context: &mut Context,
) -> Result<(), Problem> {
    let id = &added.lesson.id;
    let title = added.lesson.title(context.language());
    let path = &added.file;
    let words = msg!("lesson-added", title = title, id = id.as_str(), path = path.as_path());
    let count = added.open_work;
    let work = (count > 0).then(|| match open_work {
        OpenWork::StaysAsSet => msg!("lesson-open-work-stays", count = count),
        OpenWork::TakesTheEdit => msg!("lesson-open-work-changed", count = count),
    });
    let words = Message::joined([words].into_iter().chain(work));
    context.tell(with_earlier(words, added), json!({"id": id, "file": path.to_string_lossy()}))
}

pub fn remove(name: &str, context: &mut Context) -> Result<(), Problem> {
    let removed = context.app()?.remove_lesson(OWNER, name)?;
    let words = msg!("lesson-removed", title = removed.lesson.title(context.language()));
    context.tell(with_earlier(words, &removed), json!({"id": removed.lesson.id}))
}

fn with_earlier(words: Message, shelved: &Shelved) -> Message {
    let earlier = shelved.earlier.as_deref().map(|path| msg!("lesson-earlier-kept", path = path));
    Message::joined([words].into_iter().chain(earlier))
}
