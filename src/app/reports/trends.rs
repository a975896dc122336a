//! Progress between two days, and a sheet for a teaching assistant.

use super::{Extent, Gathered, OnProgress};
use crate::app::{Actor, App, Audience, Objection, Result, Right};
use crate::report::{self, LearnerFigures, Period, Report, Trend};
use crate::school::Profile;
use crate::text::{Arg, Language, Message, Voice, msg};

impl Gathered<Trend> {
    /// As HTML, to go inside a page.
    pub fn article(&self) -> String {
        Report::from(&self.figures).article(self.extent.scope())
    }
}

impl App {
    /// One child's is for a parents' evening. Any other has a row for each child.
    pub fn trend(
        &self,
        by: &Actor,
        whose: &Audience,
        period: Period,
        language: Language,
        on_progress: OnProgress<'_>,
    ) -> Result<Gathered<Trend>> {
        let children = self.children_to_report(by, whose)?;
        let (mut learners, extent) =
            self.histories(by, &children, period, language, on_progress)?;
        if let (Audience::Learners(_), 1) = (whose, learners.len()) {
            return Ok(Gathered {
                figures: Trend::of_child(learners.remove(0), extent.scope()),
                extent,
            });
        }
        let mut figures =
            Trend::of(&name_of(whose, language), &Vec::from_iter(&learners), extent.scope());
        learners.iter().for_each(|own| figures.add_part(&own.label, &[own]));
        Ok(Gathered { figures, extent })
    }

    /// With a row for each class.
    pub fn school_trend(
        &self,
        by: &Actor,
        period: Period,
        language: Language,
        on_progress: OnProgress<'_>,
    ) -> Result<Gathered<Trend>> {
        self.allow(by, Right::KeepFolder)?;
        let roll = self.shared_roll()?;
        let (learners, extent) =
            self.histories(by, &roll.learners, period, language, on_progress)?;
        let name = Voice::new(language).say(&msg!("progress-school"));
        let mut figures = Trend::of(&name, &Vec::from_iter(&learners), extent.scope());
        for class in &roll.classes {
            let members: Vec<_> = roll.members(class).map(|member| &member.id).collect();
            let own: Vec<_> = learners.iter().filter(|own| members.contains(&&own.id)).collect();
            if !own.is_empty() {
                figures.add_part(class.label.as_str(), &own);
            }
        }
        Ok(Gathered { figures, extent })
    }

    /// HTML with a page for each child, in the language that was named, or their own, or the usual one.
    pub fn trend_handouts(
        &self,
        by: &Actor,
        whose: &Audience,
        period: Period,
        (usual, named): (Language, Option<Language>),
    ) -> Result<String> {
        let mut all = Vec::new();
        for child in self.children_to_report(by, whose)? {
            let language = named.or(child.language()).unwrap_or(usual);
            let (learners, extent) = self.histories(by, &[child], period, language, &|_, _| ())?;
            all.extend(
                learners
                    .into_iter()
                    .map(|own| (Trend::of_child(own, extent.scope()), extent.clone())),
            );
        }
        let each = all.iter().map(|(trend, extent)| (trend, extent.scope()));
        Ok(report::trend_handouts(&name_of(whose, usual), each, usual))
    }

    /// HTML. Slips are those of the last four weeks, since older ones may be long cured.
    pub fn catch_up_sheet(
        &self,
        by: &Actor,
        whose: &Audience,
        language: Language,
        seed: Option<u64>,
    ) -> Result<String> {
        let children = self.children_to_report(by, whose)?;
        let children: Vec<&Profile> = children.iter().collect();
        let lately = Period::new(Some(self.today() - chrono::Days::new(28)), None)
            .map_err(Objection::Input)?;
        let sources = self.sources(by, &children, lately, language)?;
        let read = self.gather_each(&children, |_| language, &sources, &|_, _| ()).0;
        let learners: Vec<_> = read.into_iter().map(|report| report.figures).collect();
        Ok(report::catch_up_sheet(
            &name_of(whose, language),
            &learners,
            sources.extent.scope(),
            self.seed(seed),
        ))
    }

    fn children_to_report(&self, by: &Actor, whose: &Audience) -> Result<Vec<Profile>> {
        match whose {
            Audience::Class(class) => {
                Ok(self.class_members(by, class)?.into_iter().map(|child| child.learner).collect())
            }
            Audience::Group(class, name) => Ok(self.find_group(by, class, name)?.learners),
            Audience::Learners(learners) => {
                learners
                    .iter()
                    .try_for_each(|learner| self.allow(by, Right::SeeLearner(learner)))?;
                Ok(learners.clone())
            }
        }
    }

    /// All their work up to the end of the period, since a trend starts from what came before it.
    fn histories(
        &self,
        by: &Actor,
        children: &[Profile],
        period: Period,
        language: Language,
        on_progress: OnProgress<'_>,
    ) -> Result<(Vec<LearnerFigures>, Extent)> {
        let children: Vec<&Profile> = children.iter().collect();
        let so_far = Period::new(None, period.until().filter(|until| *until < self.today()))
            .map_err(Objection::Input)?;
        let sources = self.sources(by, &children, so_far, language)?;
        let read = self.gather_each(&children, |_| language, &sources, on_progress).0;
        Ok((
            read.into_iter().map(|report| report.figures).collect(),
            Extent { period, ..sources.extent },
        ))
    }
}

fn name_of(whose: &Audience, language: Language) -> String {
    Voice::new(language).say(&match whose {
        Audience::Class(class) => Message::verbatim(&class.label),
        Audience::Group(class, group) => {
            msg!("assignment-for-group", class = &class.label, group = group)
        }
        Audience::Learners(learners) => {
            Message::verbatim(Arg::list(learners.iter().map(|learner| learner.label().to_string())))
        }
    })
}
