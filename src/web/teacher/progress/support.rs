//! Extra support for one child, from their teacher or their parent.

use axum::extract::Path;
use axum_extra::extract::Form;
use serde::Deserialize;

use crate::app::Actor;
use crate::progress::Support;
use crate::school::{LearnerId, Profile};
use crate::web::{Answer, Routes, Visitor, go_to};

pub struct SupportForm {
    pub action: String,
    /// Each, and whether it is on.
    pub supports: Vec<(Support, bool)>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ChosenSupports {
    #[serde(rename = "support")]
    ticked: Vec<Support>,
    /// Those that were ticked when the page was drawn. Only what differs is changed, so that a
    /// parent and a teacher do not undo each other.
    was: Vec<Support>,
}

pub fn routes() -> Routes {
    Routes::new().post("/children/{learner}/support", save)
}

impl SupportForm {
    pub fn of(child: &Profile) -> Self {
        Self {
            action: format!("/children/{}/support", child.id),
            supports: Support::ALL.iter().map(|support| (*support, child.has(*support))).collect(),
        }
    }

    pub fn is_used(&self) -> bool {
        self.supports.iter().any(|(_, is_on)| *is_on)
    }
}

async fn save(
    visitor: Visitor,
    Path(id): Path<LearnerId>,
    Form(ChosenSupports { ticked, was }): Form<ChosenSupports>,
) -> Answer {
    let work = move |Visitor { app, by, .. }: &Visitor| {
        let on: Vec<Support> = ticked.iter().copied().filter(|one| !was.contains(one)).collect();
        let off: Vec<Support> = was.iter().copied().filter(|one| !ticked.contains(one)).collect();
        app.set_supports(by, &[app.learner(by, &id)?], &on, &off)?;
        match by {
            Actor::Parent(_) => go_to(&format!("/parent?child={id}#supported")),
            _ => go_to(&format!("/children/{id}#supported")),
        }
    };
    visitor.work(work).await
}
