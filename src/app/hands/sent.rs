//! The JSON of shared hands. It holds no name, and no way that is yet to be found or revealed.

use serde::Serialize;

use crate::app::live::steps::Reply;
use crate::app::protocol::{PracticeEvent, Verdict};
use crate::explain::{Picture, working};
use crate::play::codes;
use crate::play::hands::{ClassBoard, HandLevel, Search, WayIndex, Ways};
use crate::progress::AttemptId;
use crate::puzzle::ViewFields;
use crate::text::{Voice, msg};
use crate::twelve::expression::Expression;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandReply {
    #[serde(flatten)]
    pub reply: Reply<PracticeEvent>,
    pub hand: ChildsHand,
}

/// What a child and the projector both show.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HandOnShow {
    #[serde(flatten)]
    view: ViewFields,
    level: HandLevel,
    title: String,
    prompt: String,
    /// The signs that its ways need.
    signs: String,
    found: usize,
    of: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChildsHand {
    #[serde(flatten)]
    dealt: HandOnShow,
    ways: Vec<ListedWay>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedWay {
    line: String,
    own: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Projected {
    pub id: AttemptId,
    #[serde(flatten)]
    dealt: HandOnShow,
    ways: Vec<ProjectedWay>,
    slip: Option<CommonSlip>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ProjectedWay {
    line: String,
    cards: Vec<String>,
    finders: usize,
    /// The same in words.
    found_by: String,
    steps: Vec<ProjectedSum>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ProjectedSum {
    line: String,
    picture: Option<Picture>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CommonSlip {
    line: String,
    made_by: String,
    verdict: Verdict,
}

impl HandOnShow {
    fn of(ways: &Ways, found: usize, voice: Voice) -> Self {
        let level = ways.level;
        let signs = [('+', true), ('-', level.has_red()), ('*', level.has_products())];
        Self {
            view: ways.view().into(),
            level,
            title: voice.say(&level.name()),
            prompt: voice.say(&ways.prompt()),
            signs: signs
                .into_iter()
                .filter_map(|(sign, is_used)| is_used.then_some(sign))
                .collect(),
            found,
            of: ways.count(),
        }
    }
}

impl ChildsHand {
    pub(super) fn of(search: &Search, board: Option<&ClassBoard>, voice: Voice) -> Self {
        let Search { ways, found: own, .. } = search;
        let (found, shown) =
            board.map_or_else(|| (own.len(), own.clone()), |board| (board.found(), board.shown()));
        let listed = |way| ListedWay { line: ways.play(way).with_total(), own: own.contains(&way) };
        Self {
            dealt: HandOnShow::of(ways, found, voice),
            ways: shown.into_iter().map(listed).collect(),
        }
    }
}

impl Projected {
    pub(super) fn of(board: &ClassBoard, voice: Voice) -> Self {
        let step = |sum: &Expression| ProjectedSum {
            line: format!("{sum} = {}", sum.value()),
            picture: working::picture(sum, Default::default()),
        };
        let worked = |way: WayIndex| {
            let play = board.ways.play(way);
            let finders = board.finders(way);
            ProjectedWay {
                line: play.with_total(),
                cards: codes(&play.cards()),
                finders,
                found_by: voice.say(&match finders {
                    0 => msg!("hands-found-by-nobody"),
                    count => msg!("hands-found-by", count = count),
                }),
                steps: play.combination().expression().steps().iter().map(step).collect(),
            }
        };
        let slip = board.commonest_slip().map(|(slip, count)| CommonSlip {
            line: slip.said.map_or(slip.sum.to_string(), |said| format!("{} = {said}", slip.sum)),
            made_by: voice.say(&msg!("hands-slip-by", count = count)),
            verdict: Verdict::of(&slip.verdict, "", voice),
        });
        Self {
            id: board.id.clone(),
            dealt: HandOnShow::of(&board.ways, board.found(), voice),
            ways: board.shown().into_iter().map(worked).collect(),
            slip,
        }
    }
}
