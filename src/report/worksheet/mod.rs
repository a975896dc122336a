//! A lesson on paper: its puzzles with card pictures, and an answer key on a page of its own.

mod example;
mod picture;
mod question;
mod samples;

use std::collections::HashSet;

use askama::Template;

use super::form::html::PaperWords;
use crate::lesson::Lesson;
use crate::puzzle::Solution;
use crate::puzzle::{Aim, Cards, Dealer, Kind, PuzzleView, Rule};
use crate::text::{Language, Message, Voice, msg};
use example::{is_answered_by, sums_in};
use picture::PaperPicture;
use question::PaperQuestion;

/// Tries at a puzzle that the example does not answer. Failing those, the example is left out.
const DEALS: usize = 20;

#[derive(Template)]
#[template(path = "worksheet.html", config = "src/report/askama.toml")]
pub struct Worksheet {
    words: PaperWords,
    title: Message,
    /// The lesson's teaching and example.
    teaching: Vec<Message>,
    /// The rules that these puzzles need.
    rules: Message,
    questions: Vec<PaperQuestion>,
    has_plays: bool,
    /// Ties a sheet to its key, and says how to make it again.
    stamp: Message,
}

impl Worksheet {
    /// The same lesson, count and seed give the same sheet.
    pub fn deal(
        lesson: &Lesson,
        count: usize,
        seed: u64,
        language: Language,
    ) -> Result<Self, Message> {
        let voice = Voice::new(language);
        let mut dealer = Dealer::new(seed);
        let mut teaching = teaching(lesson, voice);
        let told = sums_in(&lesson.wording(language).example);
        let mut is_example_an_answer = false;
        let mut questions = Vec::new();
        let mut views = Vec::new();
        for number in 0..count {
            // Any length runs through the lesson once, so the sheet goes from easy to hard.
            let spec = lesson.spec(number * lesson.slots() / count);
            let aim = Aim::at((number as f64 + 0.5) / count as f64);
            let mut deals = std::iter::repeat_with(|| dealer.deal(spec, &lesson.specs, aim))
                .take(DEALS)
                .flatten();
            let fresh = deals.find(|puzzle| !is_answered_by(&**puzzle, &told));
            let dealt =
                fresh.or_else(|| dealer.deal(spec, &lesson.specs, aim)).and_then(|puzzle| {
                    let solution = Solution::of(&puzzle.view())?;
                    Some((puzzle, solution))
                });
            let (puzzle, solution) =
                dealt.ok_or_else(|| msg!("worksheet-undealt", id = lesson.id.as_str()))?;
            is_example_an_answer |= is_answered_by(&*puzzle, &told);
            let view = puzzle.view();
            let picture = PaperPicture::of(&view.cards, view.rules.twelve, voice);
            questions.push(PaperQuestion::new(
                &*puzzle,
                &solution,
                spec.no_play,
                picture,
                lesson.method,
            ));
            views.push(view);
        }
        if is_example_an_answer {
            teaching.pop();
        }
        Ok(Self {
            words: PaperWords::new(voice),
            title: Message::verbatim(lesson.title(language)),
            teaching,
            rules: rules(&views, voice),
            has_plays: views
                .iter()
                .any(|view| matches!(view.kind, Kind::TwelveMake | Kind::TwelveBest)),
            questions,
            stamp: msg!("worksheet-stamp", id = lesson.id.as_str(), seed = seed.to_string()),
        })
    }

    pub fn html(&self) -> String {
        self.render().expect("memory takes any write")
    }

    fn label(&self, which: &str) -> String {
        self.words.plain(&msg!("worksheet-label", which = which))
    }
}

fn teaching(lesson: &Lesson, voice: Voice) -> Vec<Message> {
    let wording = lesson.wording(voice.language);
    let fit = |text: &str| if lesson.built_in { for_paper(text, voice) } else { text.to_owned() };
    let teach = (!wording.teach.is_empty()).then(|| Message::verbatim(fit(&wording.teach)));
    let example =
        (!wording.example.is_empty()).then(|| msg!("example", example = fit(&wording.example)));
    teach.into_iter().chain(example).collect()
}

/// Built-in lessons speak to a child at a keyboard. Each language lists the words to change.
fn for_paper(text: &str, voice: Voice) -> String {
    let changes = voice.say(&msg!("worksheet-paper-words"));
    let pairs = changes.lines().filter_map(|line| line.split_once('>'));
    pairs.fold(text.to_owned(), |text, (screen, paper)| text.replace(screen.trim(), paper.trim()))
}

/// Each rule that one of the puzzles needs, once.
fn rules(views: &[PuzzleView], voice: Voice) -> Message {
    let hands = views.iter().filter_map(|view| match &view.cards {
        Cards::Twelve(hand) => Some(hand),
        _ => None,
    });
    let cards: Vec<_> = hands.flat_map(|hand| hand.cards()).collect();
    // Paper may be printed in grey, so the colours are told by the cards' signs.
    let colours = if cards.iter().any(|card| card.is_red()) {
        msg!("worksheet-rule-colours")
    } else {
        msg!("worksheet-rule-once")
    };
    let mut needed: Vec<(Rule, &PuzzleView)> = (views.iter())
        .flat_map(|view| Rule::needed_by(view).into_iter().map(move |rule| (rule, view)))
        .filter(|(rule, _)| *rule != Rule::RedTakesAway)
        .collect();
    needed.sort_by_key(|(rule, _)| *rule as u8);
    let told = needed.into_iter().map(|(rule, view)| rule.told(view));
    let house = views.iter().flat_map(PuzzleView::house_notices);
    let mut said = HashSet::new();
    let all = told.chain((!cards.is_empty()).then_some(colours)).chain(house);
    Message::joined(all.filter(|rule| said.insert(voice.say(rule))))
}
