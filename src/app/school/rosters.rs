//! Importing a class list. It is read into a draft, the user settles the draft's doubts, and then
//! all of it goes in or none of it.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::Serialize;

use crate::app::{Actor, Ambiguity, App, Candidate, Error, Objection, Result, Right, Upload};
use crate::progress::Moment;
use crate::school::roster::{
    Choices, Identity, Namesake, Omitted, Pupil, Reading, Roster, Seen, Snag, identify,
};
use crate::school::{Class, LearnerId, Name, Profile, school_id};
use crate::store::{Change, Roll};

/// What was seen in a list, and a draft to import or what stands in its way.
pub struct RosterReading {
    pub seen: Seen,
    pub draft: std::result::Result<RosterDraft, Snag>,
    file: PathBuf,
}

/// A roster that has been read, with the user's answers so far. Nothing is locked meanwhile.
#[derive(Clone)]
pub struct RosterDraft {
    file: PathBuf,
    /// Each pupil has the classes to go into.
    roster: Roster,
    namesakes: Option<Namesake>,
    answers: HashMap<usize, Option<LearnerId>>,
}

/// A row that may be one of these learners, or a new child.
pub struct Doubt {
    /// Which pupil of the list it is, since a row may have several.
    pub place: usize,
    pub row: usize,
    pub name: Name,
    pub candidates: Vec<Candidate>,
}

/// What an import does with each row.
pub struct RosterPlan {
    pub pupils: Vec<(Pupil, RowEffect)>,
    pub left_out: Vec<Omitted>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RowEffect {
    New,
    /// A learner who was removed, and stays so.
    Removed,
    Joins,
    Updated,
    Unchanged,
}

/// What is to be done for one row.
struct RowPlan<'a> {
    pupil: &'a Pupil,
    known: Option<&'a Profile>,
}

impl RowEffect {
    /// Whether a learner who is here already is changed.
    pub fn changes_a_learner(self) -> bool {
        matches!(self, Self::Joins | Self::Updated)
    }
}

impl App {
    /// `uploads` are one list, a zip, or the files of an export. `namesakes` answers every doubt
    /// at once.
    pub fn read_roster(
        &self,
        by: &Actor,
        uploads: &[Upload],
        choices: &Choices,
        namesakes: Option<Namesake>,
    ) -> Result<RosterReading> {
        self.allow(by, Right::Enrol)?;
        let Reading { seen, roster } = Upload::read_roster(uploads, choices, self.today())?;
        let file = uploads.first().map(|first| first.name.clone()).unwrap_or_default();
        let draft =
            |roster| RosterDraft { file: file.clone(), roster, namesakes, answers: HashMap::new() };
        Ok(RosterReading { seen, draft: roster.map(draft), file })
    }

    /// The doubts that [`RosterDraft::settle`] has not settled.
    pub fn roster_doubts(&self, by: &Actor, draft: &RosterDraft) -> Result<Vec<Doubt>> {
        let roll = self.roll(by)?;
        let doubt = |(place, (pupil, identity)): (usize, (&Pupil, Identity<'_>))| match identity {
            Identity::InDoubt(namesakes) if !draft.answers.contains_key(&place) => {
                Some(Doubt::of(place, pupil, &namesakes, &roll))
            }
            _ => None,
        };
        Ok(draft.identities(&roll).enumerate().filter_map(doubt).collect())
    }

    /// What importing would do. Nothing is changed.
    pub fn plan_roster(&self, by: &Actor, draft: &RosterDraft) -> Result<RosterPlan> {
        let roll = self.roll(by)?;
        Ok(draft.plan(&draft.steps(&roll)?, &roll))
    }

    /// The plan is made again, on the roll as it is under the lock.
    pub fn import_roster(&self, by: &Actor, draft: &RosterDraft) -> Result<RosterPlan> {
        self.allow(by, Right::Enrol)?;
        self.change(|change| {
            let whole = self.folder.roll()?;
            let roll = self.narrowed(by, &whole)?;
            let steps = draft.steps(&roll)?;
            for known in steps.iter().filter_map(|step| step.changed(&roll)) {
                self.allow(by, Right::ManageLearner(known))?;
            }
            self.carry_out(by, &steps, [&roll, &whole], change)?;
            Ok(draft.plan(&steps, &roll))
        })
    }

    /// `roll` is the actor's part of the `whole`.
    fn carry_out(
        &self,
        by: &Actor,
        steps: &[RowPlan<'_>],
        [roll, whole]: [&Roll; 2],
        change: &Change,
    ) -> Result<()> {
        let mut classes: HashMap<&str, Class> = HashMap::new();
        for name in steps.iter().flat_map(|step| &step.pupil.classes) {
            if !classes.contains_key(name.key()) {
                classes.insert(name.key(), self.own_class_or_new(by, change, name)?);
            }
        }
        let mut made = Vec::new();
        for step in steps {
            if step.known.is_none() {
                let mut profile = self.new_profile(step.pupil.name.clone(), None);
                step.apply(&classes, &mut profile, self.now());
                profile.stand_out_from(whole.children().chain(&made));
                self.folder.create_learner(change, &profile)?;
                made.push(profile);
            } else if let Some(known) = step.changed(roll) {
                self.folder.update_profile(change, &known.id, |profile| {
                    step.apply(&classes, profile, self.now())
                })?;
            }
        }
        Ok(())
    }
}

impl RosterReading {
    /// For a front end that has no way, or no one, to ask.
    pub fn or_refusal(self) -> Result<RosterDraft> {
        self.draft.map_err(|snag| Objection::Roster { file: self.file, why: snag.why }.into())
    }
}

impl Doubt {
    fn of(place: usize, pupil: &Pupil, namesakes: &[&Profile], roll: &Roll) -> Self {
        let candidates = namesakes.iter().map(|one| Candidate::in_full(one, roll)).collect();
        Self { place, row: pupil.row, name: pupil.name.clone(), candidates }
    }
}

impl RosterDraft {
    /// The pupil at a [`Doubt::place`] is this learner, or with `None` a new child.
    pub fn settle(&mut self, place: usize, learner: Option<LearnerId>) {
        self.answers.insert(place, learner);
    }

    fn identities<'a>(&'a self, roll: &'a Roll) -> impl Iterator<Item = (&'a Pupil, Identity<'a>)> {
        let learners: Vec<&Profile> = roll.learners.iter().chain(&roll.removed).collect();
        let is_classmate = |pupil: &Pupil, learner: &Profile| {
            pupil.classes.iter().any(|name| is_in(name, learner, roll))
        };
        let pupils = &self.roster.pupils;
        pupils.iter().zip(identify(pupils, &learners, is_classmate, self.namesakes))
    }

    fn steps<'a>(&'a self, roll: &'a Roll) -> Result<Vec<RowPlan<'a>>> {
        let step = |(place, (pupil, identity)): (usize, (&'a Pupil, Identity<'a>))| {
            let known = match (identity, self.answers.get(&place)) {
                (Identity::Known(learner), _) => Some(learner),
                (Identity::New, _) => None,
                (Identity::InDoubt(_), Some(answer)) => {
                    answer.as_ref().and_then(|id| roll.by_id(id))
                }
                (Identity::InDoubt(namesakes), None) => {
                    let Doubt { row, name, candidates, .. } =
                        Doubt::of(place, pupil, &namesakes, roll);
                    let file = self.file.clone();
                    return Err(Error::Ambiguous(Ambiguity::RosterRow {
                        file,
                        row,
                        name,
                        candidates,
                    }));
                }
            };
            let step = RowPlan { pupil, known };
            if known.is_none() {
                roll.check_no_one_is_lost()?;
            }
            match step.changed(roll).and_then(|learner| roll.trouble_of(&learner.id)) {
                Some(trouble) => Err(Error::Damaged(trouble.damage())),
                None => Ok(step),
            }
        };
        self.identities(roll).enumerate().map(step).collect()
    }

    fn plan(&self, steps: &[RowPlan<'_>], roll: &Roll) -> RosterPlan {
        let pupils = steps.iter().map(|step| (step.pupil.clone(), step.effect(roll))).collect();
        RosterPlan { pupils, left_out: self.roster.left_out.clone() }
    }
}

impl RowPlan<'_> {
    fn effect(&self, roll: &Roll) -> RowEffect {
        let Some(learner) = self.known else { return RowEffect::New };
        if learner.removed {
            RowEffect::Removed
        } else if !self.pupil.classes.iter().all(|class| is_in(class, learner, roll)) {
            RowEffect::Joins
        } else if self.is_renamed(learner) || self.has_new_id(learner) {
            RowEffect::Updated
        } else {
            RowEffect::Unchanged
        }
    }

    /// The learner who is here already, if the row changes them.
    fn changed(&self, roll: &Roll) -> Option<&Profile> {
        self.known.filter(|_| self.effect(roll).changes_a_learner())
    }

    fn is_renamed(&self, learner: &Profile) -> bool {
        !learner.names().any(|name| name.is_same(&self.pupil.name))
    }

    fn has_new_id(&self, learner: &Profile) -> bool {
        let is_known =
            |id: &String| learner.school_id.as_ref().is_some_and(|own| school_id::is_same(own, id));
        self.pupil.school_id.as_ref().is_some_and(|id| !is_known(id))
    }

    fn apply(&self, classes: &HashMap<&str, Class>, learner: &mut Profile, now: Moment) {
        if self.is_renamed(learner) {
            (learner.name, learner.roster_name) = (self.pupil.name.clone(), None);
        }
        if self.has_new_id(learner) {
            learner.school_id = self.pupil.school_id.clone();
        }
        for class in self.pupil.classes.iter().filter_map(|name| classes.get(name.key())) {
            class.enrol(learner, now);
        }
    }
}

fn is_in(class: &Name, learner: &Profile, roll: &Roll) -> bool {
    Class::matching(&roll.classes, class).iter().any(|class| class.has(learner))
}
