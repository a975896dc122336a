//! Dealing and grading that the Twelve kinds share.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Dice, Fact, Grade, Skill, Spec, Wish};
use crate::twelve::solver::plays_by_card;
use crate::twelve::{Card, Combination, Hand, Play, Rank, Suit, Term};

/// The lesson's own hand, or a random one that holds the wished fact's two cards.
pub fn hand(spec: &Spec, wish: Wish, dice: &mut Dice) -> Option<Hand> {
    if let Some(fixed) = &spec.twelve_hand {
        return Some(fixed.clone());
    }
    let all_black = spec.without.contains(&Skill::Red) && !spec.needs.contains(&Skill::RedPair);
    let size = spec.cards.unwrap_or(Hand::LARGEST);
    let mut cards = Vec::with_capacity(size);
    if let Some((a, b)) = wish.fact.map(Fact::factors) {
        let may_be_red = !all_black && !spec.without.contains(&Skill::RedPair);
        let suits = if may_be_red && dice.random() { &Suit::ALL[2..] } else { &Suit::ALL[..2] };
        for value in [a, b] {
            cards.push(Card {
                rank: Rank::with_value(value, spec.rules.twelve)?,
                suit: *suits.choose(dice)?,
            });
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
pub fn suits_lesson(spec: &Spec, wish: Wish, answer: &Combination) -> bool {
    let in_tables = |(a, b)| spec.tables.contains(&a) || spec.tables.contains(&b);
    spec.is_met_by(|skill| uses(answer, skill))
        && spec.up_to.is_none_or(|most| answer.total() <= most)
        && (spec.tables.is_empty() || answer.products().any(in_tables))
        && wish
            .fact
            .is_none_or(|fact| answer.products().any(|(a, b)| Fact::new(a, b) == Some(fact)))
}

fn uses(answer: &Combination, skill: Skill) -> bool {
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
pub fn shown_play(spec: &Spec, wish: Wish, hand: &Hand, dice: &mut Dice) -> Option<Combination> {
    let all = plays_by_card(hand, spec.rules.twelve);
    let written = all.iter().map(Play::combination).cloned().map(|play| as_written(spec, play));
    let suitable: Vec<Combination> =
        written.filter(|play| suits_lesson(spec, wish, play)).collect();
    suitable.choose(dice).cloned()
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
        |(a, b)| Fact::new(a, b).map_or(40.0, |fact| (1.0 - fact.usual_success()) * 100.0);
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
        facts: Fact::of(answers.flat_map(Combination::products)),
    }
}
