//! One child's name, language and classes, and merging, removing and erasing them.

use std::slice;

use askama::Template;
use axum::Form;
use axum::extract::Path;

use super::members::members_path;
use crate::app::{Among, Error, LearnerChange};
use crate::report::demo::is_simulated;
use crate::school::{Class, LearnerId, Name, Profile};
use crate::text::{Language, Message, Voice, msg};
use crate::web::teacher::frame::{Frame, Place, Tab};
use crate::web::teacher::refusals::{name_from, unfit};
use crate::web::{Answer, Failure, Fields, Routes, Visitor, Words, go_to, page, refused_form};

#[derive(Template)]
#[template(path = "teacher/classes/details.html", config = "src/web/askama.toml")]
struct DetailsPage {
    w: Words,
    frame: Frame,
    child: Profile,
    /// Who may be the same child, with what tells them apart.
    others: Vec<(LearnerId, Message)>,
    /// Who holds their work, if they were merged.
    holder: Option<Message>,
    /// For the owner: the rest of their family, and who else could be.
    family: Vec<Name>,
    strangers: Vec<(LearnerId, Message)>,
    sent: Fields,
    refusal: Option<String>,
}

pub fn routes() -> Routes {
    Routes::new().get("/children/{learner}/details", show).form("/children/{learner}/details", hear)
}

fn details_path(child: &Profile) -> String {
    format!("/children/{}/details", child.id)
}

impl DetailsPage {
    fn of(visitor: &Visitor, child: Profile, sent: Fields) -> Result<Self, Failure> {
        let roll = visitor.app.roll(&visitor.by)?;
        let frame = match roll.classes_of(&child).next() {
            Some(class) => Frame::of_class(visitor, class, Tab::Children)?,
            None => Frame::of(visitor, Place::Settings)?,
        };
        let may_be_same = |other: &&Profile| {
            let is_near = other.classes.is_empty() || !other.classes.is_disjoint(&child.classes);
            let is_alike =
                other.name.shares_a_word(&child.name) || other.name.is_close(&child.name);
            other.id != child.id && (is_near || is_alike)
        };
        let others = roll.learners.iter().filter(may_be_same);
        let others = others.map(|other| (other.id.clone(), roll.in_full(other))).collect();
        let holder = roll.by_id(&child.id).filter(|holder| holder.id != child.id);
        let holder = holder.map(|holder| msg!("details-merged-into", name = &holder.label()));
        let rest = roll.learners.iter().filter(|other| frame.is_owner && other.id != child.id);
        let (family, strangers): (Vec<_>, Vec<_>) =
            rest.partition(|other| other.is_family_of(&child));
        let family = family.into_iter().map(Profile::label).collect();
        let strangers =
            strangers.into_iter().map(|other| (other.id.clone(), roll.in_full(other))).collect();
        Ok(Self {
            w: visitor.words,
            frame,
            child,
            others,
            holder,
            family,
            strangers,
            sent,
            refusal: None,
        })
    }

    fn languages(&self) -> Vec<(&'static str, String)> {
        let named = |one: Language| (one.code(), Voice::new(one).say(&msg!("language-name")));
        Language::all().map(named).collect()
    }

    fn warning(&self) -> Message {
        msg!("learner-erase-warning", learner = &self.child.label())
    }
}

/// Present, removed or merged.
fn child_with(Visitor { app, by, .. }: &Visitor, id: &LearnerId) -> Result<Profile, Error> {
    let id = name_from(id.as_str())?;
    let among = |among| app.find_learner_among(by, among, &id);
    among(Among::PresentOrRemoved).or_else(|missing| among(Among::Restorable).or(Err(missing)))
}

async fn show(visitor: Visitor, Path(id): Path<LearnerId>) -> Answer {
    let work = move |visitor: &Visitor| {
        page(&DetailsPage::of(visitor, child_with(visitor, &id)?, Fields::default())?)
    };
    visitor.work(work).await
}

async fn hear(visitor: Visitor, Path(id): Path<LearnerId>, Form(sent): Form<Fields>) -> Answer {
    let work = move |visitor: &Visitor| {
        let child = child_with(visitor, &id)?;
        match change(visitor, &child, &sent) {
            Ok(path) => go_to(&path),
            Err(why) => {
                let form = DetailsPage::of(visitor, child, sent)?;
                refused_form(why, visitor.words, |refusal| DetailsPage { refusal, ..form })
            }
        }
    };
    visitor.work(work).await
}

/// Gives the path to go to.
fn change(visitor: &Visitor, child: &Profile, sent: &Fields) -> Result<String, Error> {
    let Visitor { app, by, .. } = visitor;
    let apply =
        |wanted: &[LearnerChange<'_>]| app.change_learners(by, slice::from_ref(child), wanted);
    let classes = app.own_classes(by)?;
    let list =
        classes.iter().find(|class| class.has(child)).map_or("/settings".into(), members_path);
    match sent.get("do") {
        "save" => {
            let name = sent.changed("name").map(name_from).transpose()?.map(LearnerChange::Rename);
            let language = sent.changed("language").and_then(Language::from_code);
            apply(&Vec::from_iter(name.into_iter().chain(language.map(LearnerChange::Language))))?;
        }
        "classes" => {
            let tick = |class: &Class| sent.changed_tick("class", class.id());
            let joined =
                classes.iter().filter(|class| tick(class) == Some(true)).map(LearnerChange::Join);
            let left =
                classes.iter().filter(|class| tick(class) == Some(false)).map(LearnerChange::Leave);
            apply(&Vec::from_iter(joined.chain(left)))?;
            if sent.get("class").is_empty() {
                return Ok(list + "#saved");
            }
        }
        "family" => {
            let other = name_from(sent.get("sibling")).map_err(|_| unfit(msg!("family-of-one")))?;
            app.make_family(by, &[app.find_learner(by, &other)?, child.clone()])?;
        }
        "leave-family" => app.leave_family(by, slice::from_ref(child))?,
        "merge" => {
            let kept =
                name_from(sent.get("kept")).map_err(|_| unfit(msg!("details-merge-whom")))?;
            app.merge_learners(by, child, &app.find_learner(by, &kept)?)?;
        }
        "remove" => apply(&[LearnerChange::Remove])?,
        "restore" => apply(&[LearnerChange::Restore])?,
        "erase"
            if name_from(sent.get("erased"))
                .is_ok_and(|name| name.is_same(&child.name) || name.is_same(&child.label())) =>
        {
            app.erase_learner(by, child)?;
            return Ok(list + "#erased");
        }
        "erase" => return Err(unfit(msg!("details-erase-unconfirmed", name = &child.name))),
        _ => return Err(unfit(msg!("web-unreadable"))),
    }
    Ok(details_path(child) + "#saved")
}
