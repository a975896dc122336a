//! The child's map of the course.

use chrono::NaiveDate;

use super::{Block, Look, Tone};
use crate::lesson::{Catalogue, Lesson};
use crate::progress::Progress;
use crate::text::{Message, msg};
use crate::tutor::{Knowledge, next_lesson};

/// A lesson's stars: `★★☆`, or in words.
pub fn stars(count: u32) -> Message {
    let drawn: String = (0..3).map(|star| if star < count { '★' } else { '☆' }).collect();
    msg!("stars", drawn = drawn, count = count)
}

/// A row of stars for each set, one group for each lesson, so the whole course fits one screen.
pub fn course_map(
    catalogue: &Catalogue,
    progress: &Progress,
    today: NaiveDate,
    look: Look,
) -> Vec<Block> {
    let count = |lesson: &Lesson| progress.standing(&lesson.id).stars();
    let mut blocks = vec![
        Block::Blank,
        Block::Say(Tone::Heading, msg!("map-heading", stars = progress.stars())),
    ];
    for (set, lessons) in catalogue.sets() {
        let mastered =
            lessons.iter().filter(|lesson| progress.standing(&lesson.id).is_mastered()).count();
        blocks.push(Block::Header {
            title: Catalogue::set_title(set, look.voice),
            status: Message::joined(lessons.iter().map(|lesson| stars(count(lesson)))),
            spoken: msg!("map-set-spoken", mastered = mastered, count = lessons.len()),
        });
    }
    blocks.extend([
        Block::say(msg!("map-key")),
        Block::say(what_is_next(Knowledge { catalogue, progress, today }, look)),
        Block::say(msg!("streak", days = progress.streak(today))),
        Block::Blank,
    ]);
    blocks
}

fn what_is_next(known: Knowledge<'_>, look: Look) -> Message {
    let is_finished = known.catalogue.course().all(|lesson| known.standing(lesson).is_mastered());
    match next_lesson(known) {
        Some(lesson) => {
            let title = msg!("report-quoted", title = lesson.title(look.voice.language));
            msg!("map-next", lessons = title)
        }
        None if is_finished => msg!("map-finished"),
        None => msg!("map-keep-practising"),
    }
}
