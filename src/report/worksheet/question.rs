//! One puzzle in words for paper, with its entry in the answer key.

use super::picture::PaperPicture;
use crate::explain::twelve::{first_multiples, other_table};
use crate::explain::{self, Columns, Method, fibonacci as words, working};
use crate::fibonacci::{self, Placement, Turn};
use crate::puzzle::Solution;
use crate::puzzle::{Cards, Kind, Puzzle, PuzzleView};
use crate::text::{Arg, Message, msg};
use crate::twelve::Play;

/// Other right answers that the key lists in full.
const OTHERS_LISTED: usize = 8;

pub struct PaperQuestion {
    pub prompt: Message,
    pub picture: PaperPicture,
    pub blank: Blank,
    pub answer: Message,
    /// The working, or the other right answers.
    pub note: Option<Message>,
}

/// Where the child writes.
pub enum Blank {
    /// A line, with this after it.
    Line(Option<Message>),
    /// A sum with a box in it.
    Box {
        before: Message,
        after: Message,
    },
    /// Set out for the child to work.
    Columns(Columns),
    YesOrNo,
    /// The empty card in the picture.
    InPicture,
}

impl PaperQuestion {
    pub fn new(
        puzzle: &dyn Puzzle,
        solution: &Solution,
        may_be_none: bool,
        picture: PaperPicture,
        method: Option<Method>,
    ) -> Self {
        let view = puzzle.view();
        let (prompt, blank) = match view.picture(method) {
            Some(explain::Picture::Columns(columns))
                if view.kind == Kind::Sum && method == Some(Method::Columns) =>
            {
                (msg!("worksheet-columns"), Blank::Columns(*columns))
            }
            _ => asked(&view, may_be_none),
        };
        let (answer, note) = answered(puzzle, solution);
        let prompt = Message::joined([prompt].into_iter().chain(view.house_notices()));
        Self { prompt, picture, blank, answer, note }
    }
}

fn asked(view: &PuzzleView, may_be_none: bool) -> (Message, Blank) {
    let math = |text: String| Message::verbatim(Arg::math(text));
    let sum = view.expression.as_deref().unwrap_or_default();
    let claim = view.claim.as_deref().unwrap_or_default();
    let multiple = view.rules.twelve.multiple;
    let first = first_multiples(multiple);
    let multiple = multiple.value();
    let line = |prompt| (prompt, Blank::Line(None));
    let with_box = |sum: &str| {
        let (before, after) = sum.split_once('?').unwrap_or_default();
        Blank::Box { before: math(before.into()), after: math(after.into()) }
    };
    match (view.kind, view.target) {
        (Kind::TwelveMake, Some(total)) => (
            msg!("make-prompt-target", total = total),
            Blank::Line(Some(math(format!("= {total}")))),
        ),
        (Kind::TwelveMake, None) if may_be_none => {
            line(msg!("worksheet-make-or-none", multiple = multiple))
        }
        (Kind::TwelveMake, None) => {
            line(msg!("worksheet-make", first = first, multiple = multiple))
        }
        (Kind::TwelveBest, _) => line(msg!("worksheet-best", multiple = multiple)),
        (Kind::TwelveTotal, _) => (msg!("worksheet-total"), with_box(&format!("{sum} =?"))),
        (Kind::TwelveMissing, _) => {
            let total = view.total.unwrap_or_default();
            (msg!("worksheet-missing"), with_box(&format!("{sum} = {total}")))
        }
        (Kind::Count, _) => (msg!("count-prompt"), with_box("?")),
        (Kind::Sum, _) => {
            let equation = Solution::equation_of(view);
            let prompt = match equation.as_ref().and_then(|equation| equation.division()) {
                Some(division) => msg!(
                    "worksheet-remainder",
                    sum = Arg::math(format!("{}/{}", division.whole, division.size))
                ),
                None => msg!("worksheet-sum"),
            };
            (prompt, with_box(&equation.map(|equation| equation.spaced()).unwrap_or_default()))
        }
        (Kind::TwelveReferee, _) => {
            let question = msg!("worksheet-twelve-referee", claim = Arg::math(claim));
            (
                Message::joined(other_table(view.rules.twelve).into_iter().chain([question])),
                Blank::YesOrNo,
            )
        }
        (Kind::FibonacciPlace, _) => {
            let on_empty = matches!(&view.cards, Cards::Fibonacci(table, _) if table.is_empty());
            let task = if on_empty { msg!("worksheet-base") } else { msg!("worksheet-place") };
            line(if may_be_none { task.then(msg!("worksheet-or-draw")) } else { task })
        }
        (Kind::FibonacciClear, _) => line(msg!("worksheet-clear")),
        (Kind::FibonacciGap, _) => (msg!("worksheet-gap"), Blank::InPicture),
        (Kind::FibonacciReferee, _) => {
            (msg!("worksheet-fibonacci-referee", claim = claimed(claim)), Blank::YesOrNo)
        }
    }
}

/// A claimed placement, legal or not, in the reader's language.
fn claimed(claim: &str) -> Message {
    let request = fibonacci::notation::read(claim).ok().flatten();
    let Some((card, request)) = request.and_then(|request| Some((request.card?, request))) else {
        return Message::verbatim(claim);
    };
    let card = request.stands_for.map_or(words::card(card), |value| {
        msg!("fibonacci-standing-for", card = words::card(card), value = value)
    });
    Message::joined([card].into_iter().chain(request.line.map(words::line)))
}

fn answered(puzzle: &dyn Puzzle, solution: &Solution) -> (Message, Option<Message>) {
    let play = |play: &Play| Message::verbatim(Arg::math(play.with_total()));
    let [.., explained] = puzzle.ladder().rungs.map(|help| help.message);
    match solution {
        Solution::Plays(plays) => any_of(plays.iter().map(play), msg!("worksheet-key-none")),
        Solution::Placements(ways) => {
            any_of(ways.iter().copied().map(words::placement), msg!("worksheet-key-draw"))
        }
        Solution::Total(sum) => {
            (Message::verbatim(Arg::math(sum.value())), Some(working::in_full(sum)))
        }
        Solution::Missing(number) => (Message::verbatim(*number), Some(explained)),
        Solution::Ruling(stands) => {
            (msg!("worksheet-label", which = if *stands { "yes" } else { "no" }), Some(explained))
        }
        Solution::Run(run) => {
            let steps = run.iter().copied().map(words::placement);
            let answer = steps
                .reduce(|so_far, next| msg!("worksheet-key-then", first = so_far, next = next));
            let note =
                has_another_order(&puzzle.view(), run).then(|| msg!("worksheet-key-other-orders"));
            (answer.unwrap_or(msg!("worksheet-key-draw")), note)
        }
    }
}

/// The first answer, and a note of the others.
fn any_of(mut answers: impl Iterator<Item = Message>, none: Message) -> (Message, Option<Message>) {
    let first = answers.next().unwrap_or(none);
    let listed = answers.by_ref().take(OTHERS_LISTED);
    let listed = listed.reduce(|rest, next| msg!("worksheet-key-or", rest = rest, next = next));
    let more = answers.count();
    (first, listed.map(|others| msg!("worksheet-key-others", others = others, more = more)))
}

/// Whether at some step of the run another placement would clear the hand too.
fn has_another_order(view: &PuzzleView, run: &[Placement]) -> bool {
    let Cards::Fibonacci(mut table, mut hand) = view.cards.clone() else { return false };
    let rules = view.rules.fibonacci;
    run.iter().any(|step| {
        let after = |way: Placement| (table.after(Turn::Lay(way)), hand.without(way.card()));
        let another = fibonacci::placements(&table, &hand, rules).into_iter().any(|way| {
            let (table, hand) = after(way);
            way != *step && fibonacci::solver::can_clear(&table, &hand, rules)
        });
        (table, hand) = after(*step);
        another
    })
}
