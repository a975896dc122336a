//! What a child has to show for their practice: their growth, their prizes and their certificates.

use chrono::NaiveDate;

use super::home::Home;
use crate::app::{Actor, App, Objection, Result, Right};
use crate::lesson::Catalogue;
use crate::progress::{Prize, PrizeKind, fluent_facts};
use crate::report::Certificate;
use crate::school::Profile;
use crate::text::{Arg, Language, Message, Voice, msg};
use crate::tutor::finished_sets;

/// A child beside their own earlier self, and nobody else.
pub struct OwnGrowth {
    pub fluent_now: usize,
    /// About a month ago, or on their first day.
    pub fluent_then: Option<(NaiveDate, usize)>,
    pub best_round: usize,
    /// Their rating on the ladder, and the best that it has been.
    pub rating: Option<(i32, i32)>,
}

impl OwnGrowth {
    pub fn of_facts(&self) -> Message {
        let now = msg!("growth-now", count = self.fluent_now);
        let Some((day, then)) = self.fluent_then else { return now };
        let earlier = msg!("growth-then", day = Message::date(day), count = then);
        let change = match self.fluent_now.checked_sub(then) {
            Some(0) => None,
            Some(more) => Some(msg!("growth-more", count = more)),
            None => Some(msg!("growth-fewer")),
        };
        Message::joined([now, earlier].into_iter().chain(change))
    }

    pub fn of_rounds(&self) -> Option<Message> {
        (self.best_round > 0).then(|| msg!("growth-best-round", count = self.best_round))
    }

    pub fn of_ladder(&self) -> Option<Message> {
        self.rating.map(|(now, best)| msg!("growth-rating", now = now, best = best))
    }
}

impl Home {
    pub fn growth(&self) -> OwnGrowth {
        let progress = &self.overview.progress;
        OwnGrowth {
            fluent_now: fluent_facts(&progress.facts, self.today).count(),
            fluent_then: progress.growth.a_month_ago(self.today, &progress.facts),
            best_round: progress.growth.best_round,
            rating: progress.rating.now.map(|now| (now, progress.rating.best)),
        }
    }

    /// The id and the title of each.
    pub fn finished_sets(&self, language: Language) -> Vec<(String, String)> {
        let voice = Voice::new(language);
        let named =
            |(set, _)| (String::from(set), voice.say(&Catalogue::set_title(Some(set), voice)));
        finished_sets(self.knowledge()).into_iter().map(named).collect()
    }
}

impl App {
    /// `None` goes back to the one that every child starts with.
    pub fn use_prize(
        &self,
        by: &Actor,
        learner: &Profile,
        kind: PrizeKind,
        prize: Option<Prize>,
    ) -> Result<()> {
        self.allow(by, Right::WorkAs(learner))?;
        if let Some(prize) = prize {
            let progress = self.overview(by, learner)?.progress;
            if prize.kind() != kind || prize.still_needs(&progress).is_some() {
                return Err(Objection::Input(msg!("prize-not-earned", name = prize.name())).into());
            }
        }
        self.change(|change| {
            Ok(self.folder.update_profile(change, &learner.id, |own| own.use_prize(kind, prize))?)
        })
    }

    /// For the set with this id or title, or else for the one that was finished last.
    pub fn certificate(
        &self,
        by: &Actor,
        learner: &Profile,
        set: Option<&str>,
        language: Language,
    ) -> Result<Certificate> {
        let home = self.home(by, learner)?;
        let known = home.knowledge();
        let voice = Voice::new(language);
        let mut all = Vec::new();
        for (id, lessons) in finished_sets(known) {
            let title = voice.say(&Catalogue::set_title(Some(id), voice));
            let day = lessons.iter().filter_map(|lesson| known.standing(lesson).mastered_on).max();
            let lessons = lessons.iter().map(|lesson| lesson.title(language).to_owned()).collect();
            all.push((
                id,
                Certificate::new(&learner.name, title, lessons, day.unwrap_or(home.today), voice),
            ));
        }
        let refusal = if all.is_empty() {
            msg!("certificate-none", name = &learner.name)
        } else {
            let sets = Arg::list(all.iter().map(|(_, one)| one.set.as_str()));
            msg!("certificate-not-finished", name = &learner.name, sets = sets)
        };
        let is_named =
            |text: &str| set.is_none_or(|set| set.trim().to_lowercase() == text.to_lowercase());
        all.retain(|(id, certificate)| is_named(id) || is_named(&certificate.set));
        let latest = all.into_iter().map(|(_, one)| one).max_by_key(|certificate| certificate.day);
        Ok(latest.ok_or(Objection::Input(refusal))?)
    }
}
