//! Keeping a class or a child on the times tables, or on sums.

use axum::extract::Path;
use axum_extra::extract::Form;
use serde::Deserialize;

use crate::app::Actor;
use crate::progress::Topic;
use crate::school::{LearnerId, Profile};
use crate::text::{Message, msg};
use crate::web::teacher::subject::{PathIds, Subject};
use crate::web::{Answer, Routes, Visitor, go_to};

/// What the form shows.
pub struct FocusForm {
    pub action: String,
    /// Each with the number of children who have it.
    choices: [(Option<Topic>, usize); 3],
    children: usize,
}

pub struct FocusChoice {
    pub value: String,
    pub label: Message,
    pub is_chosen: bool,
}

#[derive(Deserialize)]
struct ChosenFocus {
    focus: FocusField,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum FocusField {
    Off,
    #[serde(untagged)]
    On(Topic),
}

/// Setting the same again changes nothing, so these need no guard against a second sending.
pub fn routes() -> Routes {
    Routes::new()
        .post("/classes/{class}/focus", for_class)
        .post("/children/{learner}/focus", for_child)
}

impl FocusForm {
    pub fn of<'a>(path: &str, children: impl Iterator<Item = &'a Profile> + Clone) -> Self {
        let with_count =
            |topic| (topic, children.clone().filter(|child| child.focus == topic).count());
        Self {
            action: format!("{path}/focus"),
            choices: [None, Some(Topic::Tables), Some(Topic::Sums)].map(with_count),
            children: children.count(),
        }
    }

    /// Where the children differ, none is chosen and each says how many have it.
    pub fn choices(&self) -> Vec<FocusChoice> {
        let choice = |(topic, count): &(Option<Topic>, usize)| {
            let value = Topic::code_or_off(*topic);
            let is_chosen = *count == self.children;
            let mut label = msg!("focus-choice", topic = value.as_str());
            if *count > 0 && !is_chosen {
                label = msg!("focus-choice-of-some", choice = label, count = *count);
            }
            FocusChoice { value, label, is_chosen }
        };
        self.choices.iter().map(choice).collect()
    }
}

impl ChosenFocus {
    fn topic(&self) -> Option<Topic> {
        match self.focus {
            FocusField::Off => None,
            FocusField::On(topic) => Some(topic),
        }
    }
}

async fn for_class(
    visitor: Visitor,
    Path(ids): Path<PathIds>,
    Form(chosen): Form<ChosenFocus>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let class = Subject::of(visitor, &ids)?;
        let children = class.children(visitor)?.into_iter().map(|child| child.learner);
        visitor.app.set_focus(&visitor.by, &Vec::from_iter(children), chosen.topic())?;
        go_to(&format!("{}/facts#focused", class.path()))
    };
    visitor.work(work).await
}

async fn for_child(
    visitor: Visitor,
    Path(id): Path<LearnerId>,
    Form(chosen): Form<ChosenFocus>,
) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        app.set_focus(by, &[app.learner(by, &id)?], chosen.topic())?;
        match by {
            Actor::Parent(_) => go_to(&format!("/parent?child={id}#focused")),
            _ => go_to(&format!("/children/{id}#focused")),
        }
    };
    visitor.work(work).await
}
