//! Five minutes for a teaching assistant: what some children get wrong, what to say, and hands to
//! lay out with real cards.

use super::{Element, Outline, Section, phrases};
use crate::explain::{self, Approach, way};
use crate::fact::Operation;
use crate::puzzle::{Cards, Dealer, Puzzle, Solution};
use crate::report::figures::{LearnerFigures, Scope, SharedFact, shared_facts, shared_slips};
use crate::text::{Arg, Message, msg};
use crate::tutor::hands_around;
use crate::twelve::expression::Operator;
use crate::twelve::slip::SlipKind;

const FACTS: usize = 3;
const HANDS: usize = 2;
const EXAMPLES: usize = 4;
/// Less is one slip by one child.
const LEAST_EVIDENCE: f64 = 1.0;

pub fn of_catch_up(
    name: &str,
    learners: &[LearnerFigures],
    scope: Scope<'_>,
    seed: u64,
) -> Outline {
    let mut facts = [Operation::Times, Operation::Plus]
        .map(|operation| shared_facts(learners, operation))
        .concat();
    facts.retain(|shared| {
        shared.evidence >= LEAST_EVIDENCE && shared.missing >= learners.len().min(2)
    });
    facts.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    let mut dealer = Dealer::new(seed);
    let mut sections: Vec<Section> =
        facts.iter().take(FACTS).map(|shared| of_fact(shared, learners, &mut dealer)).collect();
    let slip = match learners {
        [only] => only
            .mistakes
            .commonest_slips()
            .first()
            .filter(|(_, count)| *count > 1)
            .map(|(slip, _)| *slip),
        _ => shared_slips(learners).first().map(|shared| shared.slip),
    };
    sections.extend(slip.map(|slip| of_slip(slip, learners)));
    let how = if sections.is_empty() { msg!("catch-up-nothing") } else { msg!("catch-up-how") };
    sections.insert(
        0,
        Section { heading: msg!("report-in-brief"), period: None, parts: vec![Element::Text(how)] },
    );
    Outline {
        title: msg!("catch-up-title", name = name),
        period: msg!("report-as-of", today = Message::date(scope.today)),
        notices: Vec::from_iter(
            learners.iter().any(|own| own.simulated).then(|| msg!("report-simulated")),
        ),
        sections,
        footer: msg!("catch-up-footer"),
        is_for_home: false,
        is_one_page: false,
    }
}

fn of_fact(
    &SharedFact { fact, .. }: &SharedFact,
    learners: &[LearnerFigures],
    dealer: &mut Dealer,
) -> Section {
    let missing = || learners.iter().filter(|own| own.evidence_on(fact) > 0.0);
    let said = missing().filter_map(|own| {
        Some(msg!(
            "catch-up-said",
            name = own.label.as_str(),
            said = Arg::math(own.fact(fact)?.said?)
        ))
    });
    let (small, large) = fact.numbers();
    let operator =
        if fact.operation() == Operation::Times { Operator::Times } else { Operator::Plus };
    // Each is of another kind, so that the second does not repeat the first one's answer.
    let kinds = hands_around(fact);
    let hands = kinds.iter().filter_map(|spec| hand(&*dealer.deal_around(fact, spec)?.puzzle));
    let points = [
        (msg!("catch-up-who"), phrases::names(missing())),
        (msg!("catch-up-wrong"), some(said)),
        (
            msg!("catch-up-say"),
            Some(way::told(small, operator, large, Approach::default()).message),
        ),
    ];
    let mut points = given(points);
    points.extend(hands.take(HANDS).map(|hand| (msg!("catch-up-lay-out"), hand)));
    let heading = Message::verbatim(Arg::math(format!("{fact} = {}", fact.value())));
    Section { heading, period: None, parts: vec![Element::Points(points)] }
}

fn of_slip(slip: SlipKind, learners: &[LearnerFigures]) -> Section {
    let mut making: Vec<&LearnerFigures> =
        learners.iter().filter(|own| own.mistakes.slips.contains_key(&slip)).collect();
    making.sort_by_key(|own| std::cmp::Reverse(own.mistakes.slips[&slip]));
    let examples = making.iter().filter_map(|own| {
        let example = phrases::example(own.mistakes.examples(slip).first()?);
        Some(msg!("catch-up-example", name = own.label.as_str(), example = example))
    });
    let points = [
        (msg!("catch-up-who"), phrases::names(making.iter().copied())),
        (msg!("catch-up-wrong"), some(examples)),
        (msg!("catch-up-say"), Some(msg!("catch-up-say-of-slip", slip = slip.code()))),
    ];
    Section {
        heading: msg!("catch-up-slip", slip = phrases::slip(slip)),
        period: None,
        parts: vec![Element::Points(given(points))],
    }
}

/// The cards, what to ask, and the answer.
fn hand(puzzle: &dyn Puzzle) -> Option<Message> {
    let view = puzzle.view();
    let Cards::Twelve(hand) = &view.cards else { return None };
    let answer = Solution::equation_of(&view)
        .map_or_else(|| puzzle.ladder().answer, |sum| sum.with_answer());
    let has_letters = hand.cards().iter().any(|card| card.rank.is_picture());
    let worth = has_letters.then(|| msg!("catch-up-worth", ace = view.rules.twelve.ace.value()));
    let words = msg!(
        "catch-up-hand",
        cards = explain::twelve::cards(hand.cards()),
        ask = puzzle.prompt(),
        answer = Arg::math(answer)
    );
    Some(Message::joined([words].into_iter().chain(worth)))
}

fn some(sentences: impl Iterator<Item = Message>) -> Option<Message> {
    let few: Vec<Message> = sentences.take(EXAMPLES).collect();
    (!few.is_empty()).then(|| Message::joined(few))
}

fn given(points: [(Message, Option<Message>); 3]) -> Vec<(Message, Message)> {
    points.into_iter().filter_map(|(label, text)| Some((label, text?))).collect()
}
