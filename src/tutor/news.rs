//! What a sitting has won: prizes, a best round, and certificates.

use super::choice::Knowledge;
use crate::lesson::{Catalogue, Lesson};
use crate::progress::Prize;
use crate::text::{Language, Message, Voice, msg};

/// How things stood when a sitting began.
pub struct Winnings {
    prizes: Vec<Prize>,
    best_round: usize,
    sets: Vec<String>,
}

/// Each set whose every lesson is mastered, by its id.
pub fn finished_sets(known: Knowledge<'_>) -> Vec<(&str, Vec<&Lesson>)> {
    let sets =
        known.catalogue.sets().into_iter().filter_map(|(set, lessons)| Some((set?, lessons)));
    sets.filter(|(_, lessons)| lessons.iter().all(|lesson| known.standing(lesson).is_mastered()))
        .collect()
}

impl Winnings {
    pub fn of(known: Knowledge<'_>) -> Self {
        Self {
            prizes: Prize::earned_by(known.progress),
            best_round: known.progress.growth.best_round,
            sets: finished_sets(known).into_iter().map(|(set, _)| set.to_owned()).collect(),
        }
    }

    /// A first round beats nothing, and so is no news.
    pub fn news_since(self, before: &Self, language: Language) -> Vec<Message> {
        let sets = self.sets.iter().filter(|set| !before.sets.contains(set));
        let title = |set: &String| Catalogue::set_title(Some(set), Voice::new(language));
        let mut news: Vec<Message> = sets.map(|set| msg!("news-set", set = title(set))).collect();
        let prizes = self.prizes.iter().filter(|prize| !before.prizes.contains(prize));
        news.extend(
            prizes.map(|prize| {
                msg!("news-prize", kind = prize.kind().to_string(), name = prize.name())
            }),
        );
        if before.best_round > 0 && self.best_round > before.best_round {
            news.push(msg!("news-best-round", count = self.best_round));
        }
        news
    }
}
