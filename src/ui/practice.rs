//! A practice session's events, as blocks.

use super::block::progress_row;
use super::{Block, Drawable, Tone};
use crate::explain::Picture;
use crate::progress::{Outcome, Reason};
use crate::puzzle::{Hint, PuzzleView, ShownStep, Solution, Step, Verdict, Wanted};
use crate::text::{Arg, Message, msg};
use crate::tutor::{CheckMark, CheckSheet, Event, Phase, Posed, Summary};

/// More would push the top of the first screen out of sight.
const RULES_BESIDE_CARDS: usize = 2;

impl Drawable for Event {
    fn blocks(&self) -> Vec<Block> {
        match self {
            Self::Puzzle(posed) => puzzle_blocks(posed),
            Self::Ask { what: Wanted::Total, .. } => vec![Block::Ask(msg!("ask-total"))],
            Self::Ask { view, changed: true, .. } => {
                vec![scene(view, &view.house_notices(), None, msg!("clear-next"))]
            }
            Self::Ask { .. } => Vec::new(),
            Self::Hint(hint) => hint_blocks(hint),
            Self::Verdict { verdict, typed, offer_hint } => {
                let mut blocks = verdict_blocks(verdict, typed);
                if *offer_hint {
                    blocks.push(Block::Say(Tone::Hint, msg!("offer-hint")));
                }
                blocks
            }
            Self::Note(step) => note_blocks(step),
            Self::Unfinished(_) => Vec::new(),
            Self::Done { attempt, .. } if attempt.reason == Reason::Check => Vec::new(),
            Self::Done { attempt, working, mastered, facts_left } => {
                let is_skipped = attempt.outcome == Outcome::Skipped;
                let skipped = is_skipped.then(|| Block::say(msg!("skipped")));
                let shown = working.clone().map(|working| {
                    let words = if is_skipped { working } else { msg!("shown").then(working) };
                    Block::Say(Tone::Hint, words)
                });
                let star = mastered
                    .as_deref()
                    .map(|title| Block::Say(Tone::Star, msg!("mastered", title = title)));
                [skipped, shown, facts_left.clone().map(Block::say), star]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            Self::Summary(summary) => summary_blocks(summary),
        }
    }
}

pub fn hint_blocks(hint: &Hint) -> Vec<Block> {
    let words =
        Block::Say(Tone::Hint, msg!("hint-rung", rung = hint.rung, hint = hint.message.clone()));
    [words].into_iter().chain(hint.picture.clone().map(Block::Picture)).collect()
}

pub fn note_blocks(step: &Step) -> Vec<Block> {
    let note = step.note.clone().map(Block::say);
    note.into_iter().chain(step.picture.as_deref().cloned().map(Block::Picture)).collect()
}

pub fn verdict_blocks(verdict: &Verdict, typed: &str) -> Vec<Block> {
    // A wrong total is the end of the line, which needs no pointing at.
    let span = verdict
        .span
        .clone()
        .filter(|span| verdict.wrong_sum.is_none() || span.end < typed.trim_end().len());
    let point = span.map(|span| Block::Point { typed: typed.to_owned(), span });
    let words = Block::Say(
        if verdict.is_correct() { Tone::Right } else { Tone::Wrong },
        verdict.message.clone(),
    );
    [point, Some(words), verdict.picture.clone().map(Block::Picture)]
        .into_iter()
        .flatten()
        .collect()
}

fn puzzle_blocks(posed: &Posed) -> Vec<Block> {
    match posed.part {
        Phase::Puzzles => lesson_blocks(posed),
        Phase::Round { pile } | Phase::Placement { pile } => question_blocks(posed, pile),
        Phase::Check { is_practice, number, .. } => {
            let begins = (number == 1 && !is_practice).then(|| msg!("check-now-it-counts"));
            let words = begins.into_iter().chain([posed.heading(), posed.prompt.clone()]);
            [Block::Blank].into_iter().chain(words.map(Block::say)).collect()
        }
    }
}

/// Only the first question has a heading, so that the rest come in a rhythm.
fn question_blocks(posed: &Posed, pile: usize) -> Vec<Block> {
    let mut blocks = Vec::new();
    if posed.opening.is_some() {
        let stars = Message::verbatim(format!("★ {}", posed.stars));
        let spoken = msg!("puzzle-count", number = posed.number);
        blocks.extend([
            Block::Blank,
            Block::Header { title: posed.heading(), status: stars, spoken },
        ]);
    }
    blocks.extend(introduction(posed));
    let cards = posed.view.cards.clone();
    let pair = match Solution::equation_of(&posed.view) {
        Some(question) => Block::Pair { question, cards, pile },
        None => Block::Cards(cards, posed.view.rules.twelve),
    };
    let task = Block::Task { task: posed.prompt.clone(), commands: msg!("commands") };
    let picture = posed.picture.clone().map(Block::Picture);
    blocks.push(Block::Scene([Some(pair), picture, Some(task)].into_iter().flatten().collect()));
    blocks
}

fn lesson_blocks(posed: &Posed) -> Vec<Block> {
    let before_this_row = posed.number - 1 - posed.outcomes.len();
    let row = progress_row(&posed.outcomes, (posed.length - before_this_row).min(Posed::ROW));
    let header = Block::Header {
        title: posed.heading(),
        status: Message::verbatim(format!("{row}   ★ {}", posed.stars)),
        spoken: if posed.is_length_fixed {
            msg!("puzzle-number", number = posed.number, length = posed.length)
        } else {
            msg!("puzzle-count", number = posed.number)
        },
    };
    let mut blocks = vec![Block::Blank, header];
    match &posed.guidance {
        Some((words, _)) => blocks.extend(
            [
                Block::say(msg!("teach-together")),
                scene(&posed.view, &posed.notices, None, posed.prompt.clone()),
                Block::Say(Tone::Hint, words.clone()),
            ]
            .into_iter()
            .chain(posed.picture.clone().map(Block::Picture)),
        ),
        None => {
            blocks.extend(introduction(posed));
            blocks.push(scene(
                &posed.view,
                &posed.notices,
                posed.picture.clone(),
                posed.prompt.clone(),
            ));
        }
    }
    blocks
}

/// The screens of the worked example that comes before a puzzle, if it has one.
pub fn example_screens(posed: &Posed) -> Vec<Vec<Block>> {
    let Some(example) = &posed.example else { return Vec::new() };
    let cards = |view: &PuzzleView| Block::Cards(view.cards.clone(), view.rules.twelve);
    let mut first = vec![Block::Blank, Block::Say(Tone::Heading, posed.heading())];
    first.extend(introduction(posed));
    let dealt = vec![
        Block::Blank,
        Block::Say(Tone::Heading, example.heading()),
        cards(&example.view),
        Block::say(example.prompt.clone()),
    ];
    let opening = if posed.rules.len() > RULES_BESIDE_CARDS {
        vec![first, dealt]
    } else {
        first.extend(dealt);
        vec![first]
    };
    let screen = |step: &ShownStep| {
        let words = Block::Say(Tone::Hint, step.message.clone());
        let drawn = step.changed.as_ref().map(cards).or(step.picture.clone().map(Block::Picture));
        [words].into_iter().chain(drawn).collect()
    };
    opening.into_iter().chain(example.steps.iter().map(screen)).collect()
}

fn introduction(posed: &Posed) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(opening) = &posed.opening {
        blocks.extend(opening.why.clone().map(Block::say));
        if let Some(wording) = &opening.teaching {
            let teach =
                (!wording.teach.is_empty()).then(|| Message::verbatim(wording.teach.as_str()));
            let example = (!wording.example.is_empty())
                .then(|| msg!("example", example = wording.example.as_str()));
            blocks.extend(teach.into_iter().chain(example).map(Block::say));
        }
        blocks.extend(opening.picture.clone().map(Block::Picture));
    }
    blocks.extend(posed.rules.iter().cloned().map(Block::say));
    if posed.resumed {
        blocks.push(Block::say(msg!("puzzle-resumed")));
    }
    blocks
}

fn scene(view: &PuzzleView, notices: &[Message], picture: Option<Picture>, task: Message) -> Block {
    let mut blocks = vec![Block::Cards(view.cards.clone(), view.rules.twelve)];
    blocks.extend(notices.iter().cloned().map(Block::say));
    blocks.extend(picture.map(Block::Picture));
    blocks.push(Block::Task { task, commands: msg!("commands") });
    Block::Scene(blocks)
}

/// The score, and the answers to the questions that were not right in time.
fn check_blocks(result: Message, sheet: Option<&CheckSheet>) -> Vec<Block> {
    let mut blocks = vec![Block::Blank, Block::Say(Tone::Heading, result)];
    let mut missed: Vec<_> = sheet.iter().flat_map(|sheet| &sheet.answers).collect();
    missed.retain(|answer| answer.mark != CheckMark::Right);
    if !missed.is_empty() {
        blocks.push(Block::say(msg!("check-look-again", count = missed.len())));
    }
    for answer in missed {
        let sum = Arg::math(answer.question.with_answer());
        blocks.push(Block::say(msg!("check-answer", sum = sum, remark = answer.remark())));
    }
    blocks.push(Block::Blank);
    blocks
}

fn summary_blocks(summary: &Summary) -> Vec<Block> {
    if let Some(result) = summary.check_result() {
        return check_blocks(result, summary.sheet.as_ref());
    }
    let puzzles = summary.outcomes.len();
    let first_try = summary.count(Outcome::FirstTry);
    if puzzles == 0 {
        return vec![Block::Blank, Block::say(msg!("summary-nothing"))];
    }
    let latest = &summary.outcomes[puzzles.saturating_sub(2 * Posed::ROW)..];
    let row = progress_row(latest, latest.len());
    let saved = msg!("summary-points", points = summary.points);
    let kept_going = summary.count(Outcome::Solved);
    let lines = [
        Some(msg!("summary-first-try", puzzles = puzzles, first_try = first_try)),
        (kept_going > 0).then(|| msg!("summary-kept-going", count = kept_going)),
        (summary.streak > 1).then(|| msg!("streak", days = summary.streak)),
        summary.placed_at.as_deref().map(|title| msg!("summary-placed", title = title)),
    ];
    let status = Message::verbatim(row).then(saved.clone());
    let mut blocks =
        vec![Block::Blank, Block::Header { title: msg!("summary-title"), status, spoken: saved }];
    blocks.extend(lines.into_iter().flatten().map(Block::say));
    blocks.extend(
        (summary.new_stars > 0)
            .then(|| Block::Say(Tone::Star, msg!("summary-stars", stars = summary.new_stars))),
    );
    blocks.extend(summary.news.iter().map(|news| Block::Say(Tone::Star, news.clone())));
    blocks.push(Block::Blank);
    blocks
}
