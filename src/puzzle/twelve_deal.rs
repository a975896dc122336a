//! Dealing and grading that the Twelve kinds share.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Demand, Dice, Fact, Grade, Skill, Spec, Target};
use crate::fact::{self, Operation};
use crate::twelve::expression::Operator;
use crate::twelve::solver::{combinations, plays_by_card};
use crate::twelve::{Card, Combination, Hand, Play, Rank, Suit, Term};

/// The largest total that is dealt, unless a lesson says otherwise: a little over two aces.
const USUAL_LARGEST: i64 = 200;

/// The lesson's own hand, or a random one that holds the demanded fact's two cards.
pub fn hand(spec: &Spec, demand: Demand, dice: &mut Dice) -> Option<Hand> {
    if let Some(fixed) = &spec.twelve_hand {
        return Some(fixed.clone());
    }
    let all_black = spec.without.contains(&Skill::Red) && !spec.needs.contains(&Skill::RedPair);
    let size = spec.cards.unwrap_or(Hand::LARGEST);
    let mut cards = Vec::with_capacity(size);
    if let Some(fact) = demand.fact {
        let (black, red) = Suit::ALL.split_at(2);
        let (a, b) = fact.numbers();
        let may_be_red = !all_black && !spec.without.contains(&Skill::RedPair);
        let pair = match fact.operation() {
            Operation::Times if may_be_red && dice.random() => [(a, red), (b, red)],
            _ if spec.takes_away(fact) => [(a + b, black), (*[a, b].choose(dice)?, red)],
            _ => [(a, black), (b, black)],
        };
        for (value, suits) in pair {
            let rank = Rank::with_value(value, spec.rules.twelve)?;
            cards.push(Card { rank, suit: *suits.choose(dice)? });
        }
    }
    let ranks: Vec<Rank> = Rank::ALL.into_iter().filter(|rank| spec.deals(*rank)).collect();
    let suits = &Suit::ALL[..if all_black { 2 } else { 4 }];
    while cards.len() < size {
        cards.push(Card { rank: *ranks.choose(dice)?, suit: *suits.choose(dice)? });
    }
    cards.shuffle(dice);
    Hand::new(cards).ok()
}

/// Whether this is an answer of the sort that the lesson asks for.
pub fn suits_lesson(spec: &Spec, demand: Demand, answer: &Combination) -> bool {
    let in_tables = |(a, b)| spec.tables.contains(&a) || spec.tables.contains(&b);
    spec.is_met_by(|skill| uses(answer, skill))
        && spec.up_to.is_none_or(|most| answer.total() <= most)
        && (spec.tables.is_empty() || answer.products().any(in_tables))
        && (spec.facts.is_empty() || facts_in(answer).any(|fact| spec.facts.contains(&fact)))
        && demand.fact.is_none_or(|wanted| facts_in(answer).any(|fact| fact == wanted))
}

/// The facts behind its steps, as it is written.
fn facts_in(answer: &Combination) -> impl Iterator<Item = Fact> {
    let values = answer.terms.iter().map(|term| term.value(answer.rules));
    let sums = values.scan(0, |so_far, value| {
        let operator = if value < 0 { Operator::Minus } else { Operator::Plus };
        let fact = Fact::of_step(*so_far, operator, value.abs());
        *so_far += value;
        Some(fact)
    });
    answer.products().map(|(a, b)| Fact::product(a, b)).chain(sums).flatten()
}

pub fn uses(answer: &Combination, skill: Skill) -> bool {
    let terms = || answer.terms.iter();
    let products = answer.products().count();
    match skill {
        Skill::ThreeCards => answer.terms.len() + products >= 3,
        Skill::Red => terms().any(|term| term.is_subtracted()),
        Skill::Picture => terms().flat_map(|term| term.cards()).any(|card| card.rank.is_picture()),
        Skill::Product => products > 0,
        Skill::ProductAndMore => products > 0 && answer.terms.len() > 1,
        Skill::RedPair | Skill::WithSigns => {
            terms().filter_map(|term| term.pair()).any(|(card, _)| card.is_red())
        }
        Skill::TwoProducts => products == 2,
        Skill::ProductLast => products > 0 && answer.terms[0].pair().is_none(),
        _ => false,
    }
}

/// One play of the hand, for a kind that shows the play, written as the lesson wants it.
pub fn shown_play(
    spec: &Spec,
    demand: Demand,
    hand: &Hand,
    dice: &mut Dice,
) -> Option<Combination> {
    let all = plays_by_card(hand, spec.rules.twelve);
    let written = all.iter().map(Play::combination).cloned().map(|play| as_written(spec, play));
    let suitable: Vec<Combination> =
        written.filter(|play| suits_lesson(spec, demand, play)).collect();
    suitable.choose(dice).cloned()
}

/// Any sum that the colours allow, scoring or not, that never goes below zero on the way.
pub fn shown_sum(spec: &Spec, demand: Demand, hand: &Hand, dice: &mut Dice) -> Option<Combination> {
    let totals = match spec.target {
        Target::Fixed(total) => total..=total,
        _ => 1..=spec.up_to.unwrap_or(USUAL_LARGEST),
    };
    let all = combinations(hand, spec.rules.twelve, |total| totals.contains(&total));
    let written = all.into_iter().map(|sum| as_written(spec, sum));
    let mut suitable: Vec<Combination> =
        written.filter(|sum| suits_lesson(spec, demand, sum)).collect();
    // Long sums far outnumber short ones, so the length is chosen first.
    let length = |sum: &Combination| sum.terms.len() + sum.products().count();
    suitable.sort_by_key(length);
    let lengths: Vec<&[Combination]> = suitable.chunk_by(|a, b| length(a) == length(b)).collect();
    let alike = if demand.alone { lengths.first() } else { lengths.choose(dice) };
    let mut sum = alike?.choose(dice)?.clone();
    // A child who knows 7 × 8 or 6 + 3 must know it the other way round too.
    match &mut sum.terms[..] {
        _ if dice.random() => {}
        [Term::Product(a, b), ..] => std::mem::swap(a, b),
        [a @ Term::Added(_), b @ Term::Added(_), ..] => std::mem::swap(a, b),
        _ => {}
    }
    Some(sum)
}

/// The hand with the sum's cards first, as it reads, so that a young child can match the two.
pub fn in_order_of(sum: &Combination, hand: &Hand) -> Option<Hand> {
    let used = sum.cards();
    let spare = hand.cards().iter().filter(|card| !used.contains(card));
    Hand::new(used.iter().chain(spare).copied().collect()).ok()
}

/// Which card of a sum to hide. Where there is a product the gap is in it, so that the answer needs
/// the table.
pub fn gap_in(
    sum: &Combination,
    spec: &Spec,
    demand: Demand,
    hand: &Hand,
    dice: &mut Dice,
) -> Option<usize> {
    let is_asked = |term: &Term| match (term.pair(), demand.fact.map(Fact::operation)) {
        (Some((a, b)), Some(Operation::Times)) => {
            Fact::product(a.value(sum.rules), b.value(sum.rules)) == demand.fact
        }
        (pair, _) => pair.is_some() == (sum.products().count() > 0),
    };
    let asked = sum.terms.iter().flat_map(|term| term.cards().map(move |_| is_asked(term)));
    let places: Vec<usize> =
        (0..).zip(asked).filter(|(_, asked)| *asked).map(|(at, _)| at).collect();
    let gap = *places.choose(dice)?;
    let used = sum.cards();
    // With no other card that could go there, the answer would be the only one left.
    let has_rival = hand.cards().iter().any(|card| {
        !used.contains(card) && card.colour() == used[gap].colour() && card.rank != used[gap].rank
    });
    // A lesson's own demands can leave no room for one: its colours, or its few cards.
    let may_have_none = hand.cards().len() < 4 || spec.is_fixed();
    (has_rival || may_have_none).then_some(gap)
}

/// Puts an added card before the product, where the lesson is about the order of operations.
pub fn as_written(spec: &Spec, mut play: Combination) -> Combination {
    let added = play.terms.iter().position(|term| matches!(term, Term::Added(_)));
    if let Some(at) = added.filter(|_| spec.needs.contains(&Skill::ProductLast)) {
        play.terms[..=at].rotate_right(1);
    }
    play
}

/// The work in one answer: its steps, its facts and the size of its numbers.
pub fn effort(answer: &Combination) -> u32 {
    let hardness =
        |(a, b)| Fact::product(a, b).map_or(40.0, |fact| (1.0 - fact.usual_success()) * 100.0);
    let products: f64 = answer.products().map(hardness).sum();
    let red: usize = answer.cards().iter().filter(|card| card.is_red()).count();
    (10 * answer.cards().len() + 3 * red) as u32
        + products as u32
        + answer.total().unsigned_abs() as u32 / 12
}

/// A puzzle is as hard as its easiest answer, and harder when there are few to find.
pub fn grade<'a>(answers: impl Iterator<Item = &'a Combination> + Clone) -> Grade {
    let scarcity = 12 / answers.clone().count().max(1) as u32;
    Grade {
        difficulty: answers.clone().map(effort).min().unwrap_or(0) + scarcity,
        facts: fact::distinct(answers.flat_map(facts_in)),
    }
}
