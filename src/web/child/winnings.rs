//! My things: a child's growth, the prizes to choose among, and their certificates.

use askama::Template;
use axum::extract::Path;
use axum_extra::extract::{Form, Query};
use serde::Deserialize;

use super::Whose;
use crate::app::{Home, OwnGrowth};
use crate::progress::{Prize, PrizeKind};
use crate::school::{LearnerId, Profile};
use crate::text::{Message, msg};
use crate::web::server::files::paper;
use crate::web::{Answer, Child, Routes, Visitor, Words, go_to, page};

#[derive(Template)]
#[template(path = "child/mine.html", config = "src/web/askama.toml")]
struct MinePage {
    w: Words,
    whose: Whose,
    learner: LearnerId,
    growth: OwnGrowth,
    shelves: Vec<(PrizeKind, Vec<PrizeOffer>)>,
    /// The id and the title of each.
    finished_sets: Vec<(String, String)>,
}

struct PrizeOffer {
    /// Empty for the one that every child starts with.
    code: String,
    name: Message,
    still_needs: Option<Message>,
    is_in_use: bool,
}

#[derive(Deserialize)]
struct ChosenPrize {
    kind: PrizeKind,
    prize: Option<Prize>,
}

#[derive(Deserialize)]
struct CertificateQuery {
    set: Option<String>,
}

/// Choosing the same again changes nothing, so it needs no guard against a second sending.
pub fn routes() -> Routes {
    Routes::new()
        .get("/mine", show)
        .post("/mine", choose)
        .get("/children/{learner}/certificate", certificate)
}

impl MinePage {
    /// Each bar's label and count, and the most that the chart holds.
    fn bars(&self) -> (Vec<(Message, usize)>, usize) {
        let then = self.growth.fluent_then.map(|(day, count)| (Message::date(day), count));
        let bars: Vec<_> =
            then.into_iter().chain([(msg!("mine-now"), self.growth.fluent_now)]).collect();
        let most = bars.iter().map(|(_, count)| *count).fold(10, usize::max);
        (bars, most)
    }
}

fn shelf(kind: PrizeKind, home: &Home, learner: &Profile) -> (PrizeKind, Vec<PrizeOffer>) {
    let in_use = learner.prize_in_use(kind);
    let usual = PrizeOffer {
        code: String::new(),
        name: msg!("prize-usual", kind = kind.to_string()),
        still_needs: None,
        is_in_use: in_use.is_none(),
    };
    let offer = |prize: &Prize| PrizeOffer {
        code: prize.to_string(),
        name: prize.name(),
        still_needs: prize
            .still_needs(&home.overview.progress)
            .filter(|_| in_use != Some(*prize))
            .map(|price| price.in_words()),
        is_in_use: in_use == Some(*prize),
    };
    let prizes = Prize::ALL.iter().filter(|prize| prize.kind() == kind).map(offer);
    (kind, [usual].into_iter().chain(prizes).collect())
}

async fn show(child: Child) -> Answer {
    let work = |child: &Child| {
        let home = child.app.home(&child.by, &child.learner)?;
        page(&MinePage {
            w: child.words,
            whose: Whose::of(child),
            learner: child.learner.id.clone(),
            growth: home.growth(),
            shelves: PrizeKind::ALL
                .iter()
                .map(|kind| shelf(*kind, &home, &child.learner))
                .collect(),
            finished_sets: home.finished_sets(child.words.language()),
        })
    };
    child.work(work).await
}

async fn choose(child: Child, Form(ChosenPrize { kind, prize }): Form<ChosenPrize>) -> Answer {
    let work = move |child: &Child| {
        child.app.use_prize(&child.by, &child.learner, kind, prize)?;
        go_to(&format!("/mine#{kind}s"))
    };
    child.work(work).await
}

async fn certificate(
    visitor: Visitor,
    Path(id): Path<LearnerId>,
    Query(asked): Query<CertificateQuery>,
) -> Answer {
    let work = move |Visitor { app, by, words }: &Visitor| {
        let child = app.learner(by, &id)?;
        let language = child.language().unwrap_or(words.language());
        paper(*words, &app.certificate(by, &child, asked.set.as_deref(), language)?.html())
    };
    visitor.work(work).await
}
