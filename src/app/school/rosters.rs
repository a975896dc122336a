//! Importing a class list. It is read into a draft, the user settles the draft's doubts, and then
//! all of it goes in or none of it.

use std::collections::HashMap;
use std::path::PathBuf;

use super::roster_plan::{RosterPlan, RowEffect};
use crate::app::{Actor, Ambiguity, App, Candidate, Error, Objection, Result, Right, Upload};
use crate::progress::Moment;
use crate::school::roster::{
    Choices, Identity, Namesake, Place, Pupil, Question, Reading, Roster, Seen, Snag, identify,
};
use crate::school::{Class, LearnerId, Name, Profile, school_id};
use crate::store::{Change, Roll};
use crate::text::{Message, msg};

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
    answers: HashMap<Place, Option<LearnerId>>,
}

/// A row that may be one of these learners, or a new child.
pub struct Doubt {
    pub place: Place,
    pub name: Name,
    pub candidates: Vec<Candidate>,
}

/// What is to be done for one row.
struct RowPlan<'a> {
    pupil: &'a Pupil,
    known: Option<&'a Profile>,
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
        let Reading { mut seen, roster } = Upload::read_roster(uploads, choices, self.today())?;
        seen.notes.extend(roster.iter().flat_map(shared_names));
        let file = uploads.first().map(|first| first.name.clone()).unwrap_or_default();
        let draft =
            |roster| RosterDraft { file: file.clone(), roster, namesakes, answers: HashMap::new() };
        Ok(RosterReading { seen, draft: roster.map(draft), file })
    }

    /// The doubts that [`RosterDraft::settle`] has not settled.
    pub fn roster_doubts(&self, by: &Actor, draft: &RosterDraft) -> Result<Vec<Doubt>> {
        let roll = self.roll(by)?;
        let mut doubts = Vec::new();
        for (pupil, identity) in draft.identities(&roll) {
            if let Identity::InDoubt(namesakes) = identity
                && !draft.answers.contains_key(&pupil.place)
            {
                doubts.push(Doubt::of(pupil, &namesakes, &roll));
            }
        }
        Ok(doubts)
    }

    /// What importing would do. Nothing is changed.
    pub fn plan_roster(&self, by: &Actor, draft: &RosterDraft) -> Result<RosterPlan> {
        let roll = self.roll(by)?;
        Ok(draft.plan(&draft.steps(&roll)?, &roll))
    }

    /// The plan is made again, on the roll as it is under the lock.
    pub fn import_roster(&self, by: &Actor, draft: &RosterDraft) -> Result<RosterPlan> {
        self.allow(by, Right::Enrol)?;
        draft.check_has_pupils()?;
        self.change(|change| {
            let whole = self.folder.roll()?;
            let roll = self.narrowed(by, &whole)?;
            let steps = draft.steps(&roll)?;
            for known in steps.iter().filter_map(|step| step.changed(&roll)) {
                self.allow(by, Right::ManageLearner(known))?;
            }
            self.carry_out(by, &steps, &roll, &whole, change)?;
            Ok(draft.plan(&steps, &roll))
        })
    }

    /// `roll` is the actor's part of the `whole`.
    fn carry_out(
        &self,
        by: &Actor,
        steps: &[RowPlan<'_>],
        roll: &Roll,
        whole: &Roll,
        change: &Change,
    ) -> Result<()> {
        let mut classes: HashMap<&str, Class> = HashMap::new();
        for name in steps.iter().flat_map(|step| &step.pupil.classes) {
            if !classes.contains_key(name.key()) {
                classes.insert(name.key(), self.own_class_or_new(by, change, name)?);
            }
        }
        let mut created = Vec::new();
        for step in steps {
            if step.known.is_none() {
                let mut profile = self.new_profile(step.pupil.name.clone(), None);
                step.apply(&classes, &mut profile, self.now());
                profile.stand_out_from(whole.children().chain(&created));
                self.folder.create_learner(change, &profile)?;
                created.push(profile);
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
    /// For a command that has no one to ask. The refusal names the flag that answers it.
    pub fn or_refusal(self) -> Result<RosterDraft> {
        self.draft.map_err(|Snag { question, why }| {
            let flag = match question {
                Some(Question::Column(at, kind)) => {
                    Some(msg!("roster-settle-column", number = at + 1, kind = <&str>::from(kind)))
                }
                Some(Question::Row(at)) => Some(msg!("roster-settle-row", row = at.to_string())),
                Some(Question::FaultyRow(at)) => Some(msg!("roster-skip", row = at.to_string())),
                _ => None,
            };
            let why = Message::joined([why].into_iter().chain(flag));
            Objection::Roster { file: self.file, why }.into()
        })
    }
}

/// A note for each row that has the name and the classes of an earlier one, and no id.
fn shared_names(roster: &Roster) -> Vec<Message> {
    let mut earlier = HashMap::new();
    let mut notes = Vec::new();
    for pupil in roster.pupils.iter().filter(|pupil| pupil.school_id.is_none()) {
        let classes: Vec<&str> = pupil.classes.iter().map(Name::key).collect();
        if let Some(other) = earlier.insert((pupil.name.key(), classes), pupil.place) {
            let other = other.to_string();
            let note = msg!("roster-two-children", name = &pupil.name, other = other);
            notes.push(pupil.place.says(note));
        }
    }
    notes
}

impl Doubt {
    fn of(pupil: &Pupil, namesakes: &[&Profile], roll: &Roll) -> Self {
        let candidates = namesakes.iter().map(|one| Candidate::in_full(one, roll)).collect();
        Self { place: pupil.place, name: pupil.name.clone(), candidates }
    }

    pub fn question(&self) -> Message {
        msg!("roster-who-is", row = self.place.to_string(), name = &self.name)
    }
}

impl RosterDraft {
    /// The pupil at a [`Doubt::place`] is this learner, or with `None` a new child.
    pub fn settle(&mut self, place: Place, learner: Option<LearnerId>) {
        self.answers.insert(place, learner);
    }

    pub fn check_has_pupils(&self) -> Result<()> {
        if !self.roster.pupils.is_empty() {
            return Ok(());
        }
        let why = self.roster.left_out.last().map_or(msg!("roster-empty"), |last| {
            let line = msg!("roster-left-out", who = last.who.as_str(), why = last.why.message());
            msg!("roster-all-left-out", example = last.place.says(line))
        });
        Err(Objection::Roster { file: self.file.clone(), why }.into())
    }

    fn identities<'a>(&'a self, roll: &'a Roll) -> impl Iterator<Item = (&'a Pupil, Identity<'a>)> {
        let mut learners: Vec<&Profile> = roll.learners.iter().chain(&roll.removed).collect();
        // Namesakes are numbered as they come, so a list that is brought again finds them in order.
        learners.sort_by_key(|learner| learner.number);
        let is_classmate = |pupil: &Pupil, learner: &Profile| {
            pupil.classes.iter().any(|name| is_in(name, learner, roll))
        };
        let pupils = &self.roster.pupils;
        pupils.iter().zip(identify(pupils, &learners, is_classmate, self.namesakes))
    }

    fn steps<'a>(&'a self, roll: &'a Roll) -> Result<Vec<RowPlan<'a>>> {
        let step = |(pupil, identity): (&'a Pupil, Identity<'a>)| {
            let known = match (identity, self.answers.get(&pupil.place)) {
                (Identity::Known(learner), _) => Some(learner),
                (Identity::New, _) => None,
                (Identity::InDoubt(_), Some(answer)) => {
                    answer.as_ref().and_then(|id| roll.by_id(id))
                }
                (Identity::InDoubt(namesakes), None) => {
                    let Doubt { place, name, candidates } = Doubt::of(pupil, &namesakes, roll);
                    let file = self.file.clone();
                    return Err(Error::Ambiguous(Ambiguity::RosterRow {
                        file,
                        row: place.row,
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
        self.identities(roll).map(step).collect()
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
        } else if self.is_renamed(learner)
            || self.has_new_id(learner)
            || self.joins_a_group(learner, roll)
        {
            RowEffect::Updated
        } else {
            RowEffect::Unchanged
        }
    }

    /// The learner who is here already, if the row changes them.
    fn changed(&self, roll: &Roll) -> Option<&Profile> {
        self.known.filter(|_| self.effect(roll).changes_a_learner())
    }

    fn joins_a_group(&self, learner: &Profile, roll: &Roll) -> bool {
        let named = self.pupil.classes.iter().flat_map(|name| Class::matching(&roll.classes, name));
        let mut theirs = named.filter(|class| class.has(learner));
        theirs
            .any(|class| self.pupil.groups.iter().any(|group| !class.has_in_group(learner, group)))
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
            learner.name = self.pupil.name.clone();
            learner.roster_name = None;
        }
        if self.has_new_id(learner) {
            learner.school_id = self.pupil.school_id.clone();
        }
        for class in self.pupil.classes.iter().filter_map(|name| classes.get(name.key())) {
            class.enrol(learner, now);
            for group in &self.pupil.groups {
                class.set_in_group(learner, group, true, now);
            }
        }
    }
}

fn is_in(class: &Name, learner: &Profile, roll: &Roll) -> bool {
    Class::matching(&roll.classes, class).iter().any(|class| class.has(learner))
}
