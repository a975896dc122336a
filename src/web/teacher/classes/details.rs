//! One child's name, language, classes and report, and merging, removing and erasing them.

use std::slice;

use askama::Template;
use axum::extract::Path;
use axum::http::HeaderMap;
use axum_extra::extract::{Form, Query};
use serde::Deserialize;

use super::members::members_path;
use super::ticks::ChangedTicks;
use crate::app::{Among, Error, LearnerChange};
use crate::report::demo::is_simulated;
use crate::school::{ClassId, LearnerId, Name, Profile};
use crate::text::{Language, Message, Voice, msg};
use crate::web::teacher::frame::{Frame, StaffPage, Tab};
use crate::web::teacher::progress::papers::{ReportOptions, ReportQuery};
use crate::web::teacher::refusals::{name_from, unfit};
use crate::web::{Answer, Failure, Guest, Routes, Visitor, Words, go_to, page, refused_form};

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
    report: ReportQuery,
    form: DetailsForm,
    refusal: Option<String>,
}

/// Each `was-` field says how its twin stood when the page was shown. Only what differs is saved,
/// so a page that was left open undoes nobody else's change.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct DetailsForm {
    #[serde(rename = "do")]
    action: DetailsAction,
    name: String,
    was_name: String,
    language: String,
    was_language: String,
    #[serde(rename = "class")]
    classes: Vec<ClassId>,
    #[serde(rename = "was-class")]
    classes_before: Vec<ClassId>,
    /// These two are ids of other children.
    sibling: String,
    same_as: String,
    /// The child's name, typed to confirm.
    erased: String,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum DetailsAction {
    #[default]
    Save,
    Classes,
    Family,
    LeaveFamily,
    Merge,
    Remove,
    Restore,
    Erase,
}

pub fn routes() -> Routes {
    Routes::new()
        .get("/children/{learner}/details", show)
        .form("/children/{learner}/details", save)
        .get("/children/{learner}/paper", report)
}

fn details_path(child: &Profile) -> String {
    format!("/children/{}/details", child.id)
}

impl DetailsForm {
    /// With the name and the language as they are stored.
    fn showing(self, child: &Profile) -> Self {
        let name = child.name.to_string();
        let language = child.language.clone().unwrap_or_default();
        Self { was_name: name.clone(), name, was_language: language.clone(), language, ..self }
    }
}

impl DetailsPage {
    fn of(visitor: &Visitor, child: Profile, form: DetailsForm) -> Result<Self, Failure> {
        let roll = visitor.app.roll(&visitor.by)?;
        let frame = match roll.classes_of(&child).next() {
            Some(class) => Frame::of_class(visitor, class, Tab::Children)?,
            None => Frame::of(visitor, StaffPage::Settings)?,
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
            report: ReportQuery::default(),
            form,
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
        let child = child_with(visitor, &id)?;
        let form = DetailsForm::default().showing(&child);
        page(&DetailsPage::of(visitor, child, form)?)
    };
    visitor.work(work).await
}

async fn save(
    visitor: Visitor,
    Path(id): Path<LearnerId>,
    Form(form): Form<DetailsForm>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let child = child_with(visitor, &id)?;
        match change(visitor, &child, &form) {
            Ok(path) => go_to(&path),
            Err(why) => {
                let form =
                    if form.action == DetailsAction::Save { form } else { form.showing(&child) };
                let again = DetailsPage::of(visitor, child, form)?;
                refused_form(why, visitor.words, |refusal| DetailsPage { refusal, ..again })
            }
        }
    };
    visitor.work(work).await
}

async fn report(
    guest: Guest,
    visitor: Visitor,
    headers: HeaderMap,
    Path(id): Path<LearnerId>,
    Query(asked): Query<ReportQuery>,
) -> Answer {
    let named = guest.server.named_language;
    let work = move |visitor: &Visitor| {
        let Visitor { app, by, words } = visitor;
        let child = app.learner(by, &id)?;
        let options = match ReportOptions::read(visitor, &headers, &asked) {
            Ok(options) => options,
            Err(why) => {
                let form = DetailsForm::default().showing(&child);
                let again = DetailsPage { report: asked, ..DetailsPage::of(visitor, child, form)? };
                return refused_form(why, *words, |refusal| DetailsPage { refusal, ..again });
            }
        };
        let language = named.or(child.language()).unwrap_or(words.language());
        let report = app.learner_report(by, &child, options.period, language)?;
        options.deliver(child.label().as_str(), report.written(options.format, options.page))
    };
    guest.server.reporting.run(visitor.work(work)).await
}

/// Gives the path to go to.
fn change(visitor: &Visitor, child: &Profile, form: &DetailsForm) -> Result<String, Error> {
    let Visitor { app, by, .. } = visitor;
    let apply =
        |wanted: &[LearnerChange<'_>]| app.change_learners(by, slice::from_ref(child), wanted);
    let classes = app.own_classes(by)?;
    let list =
        classes.iter().find(|class| class.has(child)).map_or("/settings".into(), members_path);
    match form.action {
        DetailsAction::Save => {
            let mut wanted = Vec::new();
            if form.name != form.was_name {
                wanted.push(LearnerChange::Rename(name_from(&form.name)?));
            }
            if form.language != form.was_language
                && let Some(language) = Language::from_code(&form.language)
            {
                wanted.push(LearnerChange::Language(language));
            }
            apply(&wanted)?;
        }
        DetailsAction::Classes => {
            let changed = ChangedTicks::among(&classes, &form.classes_before, &form.classes);
            let joined = changed.ticked.iter().map(LearnerChange::Join);
            let left = changed.unticked.iter().map(LearnerChange::Leave);
            apply(&Vec::from_iter(joined.chain(left)))?;
            if form.classes.is_empty() {
                return Ok(list + "#saved");
            }
        }
        DetailsAction::Family => {
            let sibling = name_from(&form.sibling).map_err(|_| unfit(msg!("family-of-one")))?;
            app.make_family(by, &[app.find_learner(by, &sibling)?, child.clone()])?;
        }
        DetailsAction::LeaveFamily => app.leave_family(by, slice::from_ref(child))?,
        DetailsAction::Merge => {
            let other = name_from(&form.same_as).map_err(|_| unfit(msg!("details-merge-whom")))?;
            app.merge_learners(by, child, &app.find_learner(by, &other)?)?;
        }
        DetailsAction::Remove => apply(&[LearnerChange::Remove])?,
        DetailsAction::Restore => apply(&[LearnerChange::Restore])?,
        DetailsAction::Erase => {
            let is_theirs = |name: Name| name.is_same(&child.name) || name.is_same(&child.label());
            if !name_from(&form.erased).is_ok_and(is_theirs) {
                return Err(unfit(msg!("details-erase-unconfirmed", name = &child.name)));
            }
            app.erase_learner(by, child)?;
            return Ok(list + "#erased");
        }
    }
    Ok(details_path(child) + "#saved")
}
