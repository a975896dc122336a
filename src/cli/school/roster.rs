//! `sumdeck class import`: all of a roster goes in, or none of it.

use std::collections::HashMap;
use std::path::PathBuf;

use clap::Args;
use encoding_rs::Encoding;
use serde_json::json;

use crate::cli::Context;
use crate::cli::learner_choice::in_full;
use crate::school::roster::{Choices, Fate, Namesake, Pupil, Roster, fates};
use crate::school::{Class, LearnerId, Name, Profile};
use crate::store::{DataFolder, Lock, Roll};
use crate::text::{Arg, Message, Problem, msg};
use crate::ui::Block;
use crate::{files, limits};

#[derive(Args, Default)]
pub struct Arguments {
    pub file: PathBuf,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    pub class: Option<String>,
    #[arg(long)]
    pub dry_run: bool,
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,
    #[arg(long, value_name = "WHO")]
    pub namesakes: Option<Namesake>,
}

/// By row: the learner that the teacher says a pupil is, or `None` for a new child.
type Answers = HashMap<usize, Option<LearnerId>>;

/// What is to be done for one row.
struct Step<'a> {
    pupil: &'a Pupil,
    known: Option<&'a Profile>,
}

pub fn import(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    run(arguments, false, context)
}

/// Shows what would be done, and asks before doing it.
pub fn import_if_agreed(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    run(arguments, true, context)
}

fn run(arguments: &Arguments, ask_first: bool, context: &mut Context) -> Result<(), Problem> {
    let (roster, folder) = (read(arguments, context)?, context.folder()?);
    let roll = folder.roll()?;
    let answers = settle_doubts(&roster, &roll, arguments, context)?;
    if arguments.dry_run || ask_first {
        let steps = plan(&roster, &roll, &answers, arguments)?;
        show_rows(&roster, &steps, &roll, context)?;
        if arguments.dry_run {
            return sum_up(&roster, &steps, &roll, true, context);
        } else if !context.front.confirm(&msg!("roster-go-ahead", count = steps.len()))? {
            return context.front.say(&msg!("nothing-changed"));
        }
    }
    // No question is asked under the lock, so the plan is made again on the roll as it is now.
    let lock = folder.lock()?;
    let roll = folder.roll()?;
    let steps = plan(&roster, &roll, &answers, arguments)?;
    carry_out(&steps, &roll, &folder, &lock)?;
    drop(lock);
    if !ask_first {
        show_rows(&roster, &steps, &roll, context)?;
    }
    sum_up(&roster, &steps, &roll, false, context)
}

/// Each pupil comes out with the classes to go into.
fn read(arguments: &Arguments, context: &mut Context) -> Result<Roster, Problem> {
    let class = arguments.class.as_deref().map(Name::new).transpose()?;
    let encoding = arguments.encoding.as_deref().map(|label| {
        Encoding::for_label(label.as_bytes()).ok_or(msg!("roster-unknown-encoding", name = label))
    });
    let sheet = arguments.sheet.as_deref();
    let choices = Choices { encoding: encoding.transpose()?, sheet, class: class.as_ref() };
    let bytes = files::read_limited(&arguments.file, limits::ROSTER_BYTES)?;
    let mut roster = Roster::read(&bytes, choices).map_err(|why| refusal(arguments, why))?;
    let mut listed: Vec<&Name> = roster.pupils.iter().flat_map(|pupil| &pupil.classes).collect();
    listed.sort_by_key(|name| name.key());
    listed.dedup_by_key(|name| name.key());
    if let Some(class) = class.as_ref().filter(|_| listed.len() > 1) {
        context.warn([msg!("roster-several-classes", count = listed.len(), name = class)]);
    }
    for pupil in &mut roster.pupils {
        if let Some(class) = &class {
            pupil.classes = vec![class.clone()];
        } else if pupil.classes.is_empty() {
            let why = msg!("roster-row", row = pupil.row, cause = msg!("roster-no-class"));
            return Err(refusal(arguments, why));
        }
    }
    Ok(roster)
}

fn refusal(arguments: &Arguments, why: Message) -> Problem {
    msg!("roster-refused", path = arguments.file.as_path(), why = why).into()
}

fn fates_on<'a>(roster: &Roster, roll: &'a Roll, arguments: &Arguments) -> Vec<Fate<'a>> {
    let learners: Vec<&Profile> = roll.learners.iter().chain(&roll.removed).collect();
    let is_classmate = |pupil: &Pupil, learner: &Profile| {
        pupil.classes.iter().any(|name| is_in(name, learner, roll))
    };
    fates(&roster.pupils, &learners, is_classmate, arguments.namesakes)
}

fn is_in(class: &Name, learner: &Profile, roll: &Roll) -> bool {
    roll.class_named(class).is_some_and(|class| class.has(learner))
}

fn settle_doubts(
    roster: &Roster,
    roll: &Roll,
    arguments: &Arguments,
    context: &mut Context,
) -> Result<Answers, Problem> {
    let mut answers = Answers::new();
    for (pupil, fate) in roster.pupils.iter().zip(fates_on(roster, roll, arguments)) {
        if let (Fate::InDoubt(namesakes), true) = (fate, context.front.is_attended()) {
            let same = namesakes.iter().map(|learner| {
                (msg!("roster-same-as", learner = in_full(learner, roll)), Some(learner.id.clone()))
            });
            let options = same.chain([(msg!("roster-another-child"), None)]).collect();
            let question = msg!("roster-who-is", row = pupil.row, name = &pupil.name);
            answers.insert(pupil.row, context.front.pick(&question, options)?);
        }
    }
    Ok(answers)
}

fn plan<'a>(
    roster: &'a Roster,
    roll: &'a Roll,
    answers: &Answers,
    arguments: &Arguments,
) -> Result<Vec<Step<'a>>, Problem> {
    let step = |(pupil, fate): (&'a Pupil, Fate<'a>)| {
        let known = match (fate, answers.get(&pupil.row)) {
            (Fate::Known(learner), _) => Some(learner),
            (Fate::New, _) => None,
            (Fate::InDoubt(_), Some(answer)) => answer.as_ref().and_then(|id| roll.by_id(id)),
            (Fate::InDoubt(namesakes), None) => {
                let learners = Arg::list(namesakes.iter().map(|one| in_full(one, roll)));
                let cause = msg!("roster-namesake", name = &pupil.name, learners = learners);
                return Err(refusal(arguments, msg!("roster-row", row = pupil.row, cause = cause)));
            }
        };
        let step = Step { pupil, known };
        match known.and_then(|learner| roll.trouble_of(&learner.id)) {
            Some(trouble) if step.changes(roll) => Err(trouble.message().into()),
            _ if known.is_none() => {
                roll.check_no_one_is_lost().map(|()| step).map_err(Problem::from)
            }
            _ => Ok(step),
        }
    };
    roster.pupils.iter().zip(fates_on(roster, roll, arguments)).map(step).collect()
}

#[derive(Clone, Copy)]
enum Effect {
    New,
    StaysRemoved,
    Joins,
    Updated,
    Unchanged,
}

impl Effect {
    fn code(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::StaysRemoved => "removed",
            Self::Joins => "joins",
            Self::Updated => "updated",
            Self::Unchanged => "unchanged",
        }
    }
}

impl Step<'_> {
    fn effect(&self, roll: &Roll) -> Effect {
        let Some(learner) = self.known else { return Effect::New };
        if learner.removed {
            Effect::StaysRemoved
        } else if !self.pupil.classes.iter().all(|class| is_in(class, learner, roll)) {
            Effect::Joins
        } else if self.is_renamed(learner) || self.has_new_id(learner) {
            Effect::Updated
        } else {
            Effect::Unchanged
        }
    }

    fn changes(&self, roll: &Roll) -> bool {
        !matches!(self.effect(roll), Effect::StaysRemoved | Effect::Unchanged)
    }

    fn is_renamed(&self, learner: &Profile) -> bool {
        !learner.names().any(|name| name.is_same(&self.pupil.name))
    }

    fn has_new_id(&self, learner: &Profile) -> bool {
        self.pupil.school_id.is_some() && self.pupil.school_id != learner.school_id
    }

    fn apply(&self, classes: &[Class], learner: &mut Profile) {
        if self.is_renamed(learner) {
            (learner.name, learner.roster_name) = (self.pupil.name.clone(), None);
        }
        learner.school_id = self.pupil.school_id.clone().or(learner.school_id.take());
        let is_theirs =
            |class: &&Class| self.pupil.classes.iter().any(|name| name.is_same(&class.name));
        classes.iter().filter(is_theirs).for_each(|class| class.enrol(learner));
    }
}

/// If a write fails, the learners made so far are taken back.
fn carry_out(
    steps: &[Step<'_>],
    roll: &Roll,
    folder: &DataFolder,
    lock: &Lock,
) -> Result<(), Problem> {
    let mut classes = roll.classes.clone();
    for name in steps.iter().flat_map(|step| &step.pupil.classes) {
        if !classes.iter().any(|class| class.name.is_same(name)) {
            classes.push(folder.class_or_new(lock, name)?);
        }
    }
    let mut made = Vec::new();
    let mut write = || {
        for step in steps.iter().filter(|step| step.known.is_none()) {
            let mut profile = Profile::new(
                crate::school::LearnerId::drawn(&crate::app::System),
                step.pupil.name.clone(),
            );
            step.apply(&classes, &mut profile);
            folder.create_learner(lock, &profile)?;
            made.push(profile.id);
        }
        for step in steps.iter().filter(|step| step.changes(roll)) {
            let Some(known) = step.known else { continue };
            folder.update_profile(lock, &known.id, |profile| step.apply(&classes, profile))?;
        }
        Ok(())
    };
    write().inspect_err(|_| made.iter().for_each(|id| folder.uncreate_learner(lock, id)))
}

fn show_rows(
    roster: &Roster,
    steps: &[Step<'_>],
    roll: &Roll,
    context: &mut Context,
) -> Result<(), Problem> {
    if context.wants_json() {
        return Ok(());
    }
    let pupils = steps.iter().map(|step| {
        let Pupil { row, name, school_id, .. } = step.pupil;
        let who = school_id.as_deref().map_or(Message::verbatim(name), |id| {
            msg!("learner-namesake", name = name, detail = id)
        });
        (*row, msg!("roster-fate", who = who, fate = step.effect(roll).code()))
    });
    let others =
        roster.left_out.iter().map(|(row, why)| (*row, msg!("roster-left-out", why = why.code())));
    let mut rows: Vec<(usize, Message)> = pupils.chain(others).collect();
    rows.sort_by_key(|(row, _)| *row);
    let line =
        |(row, what): (usize, Message)| Block::say(msg!("roster-row", row = row, cause = what));
    context.front.draw(rows.into_iter().map(line))
}

fn sum_up(
    roster: &Roster,
    steps: &[Step<'_>],
    roll: &Roll,
    dry_run: bool,
    context: &mut Context,
) -> Result<(), Problem> {
    let new = steps.iter().filter(|step| step.known.is_none()).count();
    let changed = steps.iter().filter(|step| step.changes(roll)).count() - new;
    let counts = msg!(
        "roster-summary",
        count = steps.len(),
        new = new,
        changed = changed,
        left_out = roster.left_out.len()
    );
    let ending = match (dry_run, new + changed) {
        (true, _) => msg!("roster-dry-run"),
        (false, 0) => msg!("nothing-changed"),
        (false, _) => msg!("roster-saved"),
    };
    let pupil = |step: &Step<'_>| {
        let Pupil { row, name, school_id, classes } = step.pupil;
        json!({"row": row, "name": name, "school_id": school_id, "classes": classes, "result": step.effect(roll).code()})
    };
    let left_out = roster.left_out.iter().map(|(row, why)| json!({"row": row, "why": why.code()}));
    let json = json!({
        "dry_run": dry_run,
        "learners": steps.iter().map(pupil).collect::<Vec<_>>(),
        "left_out": left_out.collect::<Vec<_>>(),
    });
    context.tell(counts.then(ending), json)
}
