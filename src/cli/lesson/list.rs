//! `sumdeck lesson list` and `show`: the lessons that there are.

use serde_json::{Value, json};

use crate::app::LessonSource;
use crate::cli::context::merged;
use crate::cli::{Context, OWNER};
use crate::lesson::{Catalogue, Lesson};
use crate::text::{Arg, Language, Message, msg};
use crate::ui::{Block, Problem, Tone};

pub fn list(context: &mut Context) -> Result<(), Problem> {
    let catalogue = context.app()?.catalogue(OWNER)?;
    let language = context.language();
    if context.wants_json() {
        let entry = |lesson| as_json(lesson, language);
        return context
            .front
            .print_json(&catalogue.lessons().iter().map(entry).collect::<Vec<_>>());
    }
    for (set, lessons) in catalogue.sets() {
        let title = Catalogue::set_title(set, context.front.voice());
        let heading =
            set.map_or(title.clone(), |set| msg!("lesson-list-set", title = title, id = set));
        let row = |lesson: &&Lesson| {
            let ages = lesson.ages.map(|(from, to)| msg!("lesson-ages", from = from, to = to));
            let named = Message::verbatim(format!("{:<22} {}", lesson.id, lesson.title(language)));
            Block::say(Message::joined([named].into_iter().chain(ages)))
        };
        context.front.draw(
            [Block::Say(Tone::Heading, heading)].into_iter().chain(lessons.iter().map(row)),
        )?;
    }
    Ok(())
}

fn as_json(lesson: &Lesson, language: Language) -> Value {
    json!({
        "id": lesson.id,
        "title": lesson.title(language),
        "kinds": lesson.kinds(),
        "set": lesson.set,
        "puzzles": lesson.slots(),
        "ages": lesson.ages,
        "curriculum": lesson.curriculum,
        "after": lesson.after,
        "built_in": lesson.built_in,
    })
}

pub fn show(lesson: LessonSource<'_>, source: bool, context: &mut Context) -> Result<(), Problem> {
    let found = context.app()?.find_lesson(OWNER, lesson)?;
    let lesson = found.lesson();
    let language = context.language();
    let wording = lesson.wording(language);
    if context.wants_json() {
        let texts =
            json!({"teach": wording.teach, "example": wording.example, "source": lesson.source});
        return context.front.print_json(&merged([as_json(lesson, language), texts]));
    }
    if source {
        let lines = lesson.source.lines().map(|line| crate::text::printable(line) + "\n");
        return context.front.print(&lines.collect::<String>());
    }
    let some = |items: Vec<&str>| (!items.is_empty()).then(|| Arg::list(items));
    let after = lesson.after.iter().map(|id| id.as_str()).collect();
    let codes = lesson.curriculum.iter().map(String::as_str).collect();
    let lines = [
        (!wording.teach.is_empty()).then(|| Message::verbatim(wording.teach.as_str())),
        (!wording.example.is_empty()).then(|| msg!("example", example = wording.example.as_str())),
        some(after).map(|lessons| msg!("lesson-show-after", lessons = lessons)),
        some(codes).map(|codes| msg!("lesson-show-curriculum", codes = codes)),
    ];
    let puzzles = lesson.kinds().into_iter().map(|kind| {
        let count = (0..lesson.slots()).filter(|slot| lesson.spec(*slot).kind == kind).count();
        msg!("lesson-show-kind", count = count, kind = msg!("kind-name", kind = kind.code()))
    });
    let ages = lesson.ages.map(|(from, to)| msg!("lesson-ages", from = from, to = to));
    let heading = msg!("lesson-list-set", title = wording.title.as_str(), id = lesson.id.as_str());
    let heading = Block::Say(Tone::Heading, Message::joined([heading].into_iter().chain(ages)));
    let lines = lines.into_iter().flatten().chain(puzzles).map(Block::say);
    context.front.draw([heading].into_iter().chain(lines))
}
