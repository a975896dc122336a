//! What a lesson asks for in a puzzle.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Equation, Fact, GameKind, Kind, Pattern, Pips, Sequence};
use crate::fact::{self, Operation};
use crate::{fibonacci, twelve};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub twelve: twelve::Rules,
    pub fibonacci: fibonacci::Rules,
}

/// One `[[puzzle]]` of a lesson. What is left open is dealt. See `docs/lessons.md`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    pub kind: Kind,
    pub count: usize,
    pub rules: HouseRules,
    pub twelve_hand: Option<twelve::Hand>,
    pub fibonacci_hand: Option<fibonacci::Hand>,
    pub table: Option<fibonacci::Table>,
    pub target: Target,
    /// A fixed `expression` or `claim`.
    pub line: Option<String>,
    pub sequence: Option<Sequence>,
    pub equation: Option<Equation>,
    pub pattern: Option<Pattern>,
    pub pips: Option<Pips>,
    pub cards: Option<usize>,
    /// The highest value of a dealt card.
    pub highest: Option<i64>,
    /// The smallest number to find.
    pub from: Option<i64>,
    /// The largest total, or the largest number of a sequence.
    pub up_to: Option<i64>,
    pub tables: Vec<i64>,
    /// Every right answer uses one of these.
    pub facts: Vec<Fact>,
    /// Every right answer uses all of these.
    pub needs: Vec<Skill>,
    /// No right answer uses any of these.
    pub without: Vec<Skill>,
    /// Some hands have no play, or no placement.
    pub no_play: bool,
    /// A card that is in the hand, and does not fit.
    pub decoy: Option<Skill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Any,
    /// Chosen with the hand.
    Dealt,
    Fixed(i64),
}

/// Something that an answer can call for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    ThreeCards,
    Red,
    Picture,
    Product,
    ProductAndMore,
    RedPair,
    TwoProducts,
    ProductLast,
    WithSigns,
    Base,
    Next,
    Four,
    Six,
    Seven,
    Joker,
    Planning,
    Forwards,
    Backwards,
    Between,
    Carry,
    FibonacciNumbers,
    /// A fact asked as a taking away, or as a division.
    Inverse,
    /// A division written out with what is left over.
    Remainder,
}

impl Skill {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn applies_to(self, kind: Kind) -> bool {
        use Skill::*;
        match self {
            ThreeCards | Red | Picture | Product | ProductAndMore | RedPair | TwoProducts => {
                kind.game() == GameKind::Twelve && !kind.is_plain()
            }
            Inverse | Remainder => kind == Kind::Sum,
            Carry => matches!(kind, Kind::Sum | Kind::FibonacciGap),
            ProductLast => {
                matches!(kind, Kind::TwelveTotal | Kind::TwelveMissing | Kind::TwelveReferee)
            }
            Base | Next | Four | Six | Seven | Joker => kind.is_cross(),
            WithSigns => kind == Kind::TwelveTotal,
            Planning => kind == Kind::FibonacciClear,
            Forwards | Backwards | Between | FibonacciNumbers => kind == Kind::FibonacciGap,
        }
    }
}

impl Spec {
    /// One dealt puzzle with no demands.
    pub fn new(kind: Kind, rules: HouseRules) -> Self {
        Self {
            kind,
            count: 1,
            rules,
            twelve_hand: None,
            fibonacci_hand: None,
            table: None,
            target: Target::Any,
            line: None,
            sequence: None,
            equation: None,
            pattern: None,
            pips: None,
            cards: None,
            highest: None,
            from: None,
            up_to: None,
            tables: Vec::new(),
            facts: Vec::new(),
            needs: Vec::new(),
            without: Vec::new(),
            no_play: false,
            decoy: None,
        }
    }

    /// Whether the lesson gives the cards, the sequence or the sum itself.
    pub fn is_fixed(&self) -> bool {
        self.twelve_hand.is_some()
            || self.fibonacci_hand.is_some()
            || self.sequence.is_some()
            || self.equation.is_some()
            || self.pips.is_some()
    }

    /// The facts that this names, by `facts` or by `tables`, and has the cards for.
    pub fn named_facts(&self) -> Vec<Fact> {
        let in_tables = self.tables.iter().flat_map(|table| (2..=12).map(|other| (*table, other)));
        let named = Fact::products(in_tables).into_iter().chain(self.facts.iter().copied());
        fact::distinct(named.filter(|fact| self.has_room_for(*fact)))
    }

    /// Whether a hand dealt for this could be built around the fact.
    pub fn has_room_for(&self, fact: Fact) -> bool {
        let (small, large) = fact.numbers();
        let in_tables = self.tables.contains(&small) || self.tables.contains(&large);
        let fits_demands = match fact.operation() {
            Operation::Times => {
                !self.without.contains(&Skill::Product) && (self.tables.is_empty() || in_tables)
            }
            Operation::Plus => self.without.contains(&Skill::Product) || !self.facts.is_empty(),
        };
        let is_dealt = |value: i64| {
            twelve::Rank::with_value(value, self.rules.twelve).is_some_and(|rank| self.deals(rank))
        };
        let has_cards = if self.kind == Kind::Sum {
            true
        } else if self.takes_away(fact) {
            is_dealt(fact.value()) && (is_dealt(small) || is_dealt(large))
        } else {
            is_dealt(small) && is_dealt(large)
        };
        self.kind.game() == GameKind::Twelve
            && !self.is_fixed()
            && self.pattern.is_none()
            && self.kind != Kind::Count
            && (self.facts.is_empty() || self.facts.contains(&fact))
            && fits_demands
            && has_cards
    }

    /// Whether its puzzles are hands of three cards or more, or the cross.
    pub fn is_a_hand(&self) -> bool {
        match self.kind {
            Kind::FibonacciGap | Kind::Sum | Kind::Count => false,
            kind if kind.is_cross() => true,
            _ => self.twelve_hand.as_ref().map(|hand| hand.cards().len()).or(self.cards) != Some(2),
        }
    }

    /// A skill that it both needs and forbids.
    pub fn contradiction(&self) -> Option<Skill> {
        self.needs.iter().copied().find(|skill| self.without.contains(skill))
    }

    /// Whether it has the fact taken away or divided.
    pub fn asks_backwards(&self, fact: Fact) -> bool {
        (self.needs.contains(&Skill::Inverse) || self.takes_away(fact)) && self.has_room_for(fact)
    }

    /// Whether this asks for the sum 4 + 5 as 9 − 4.
    pub(super) fn takes_away(&self, fact: Fact) -> bool {
        fact.operation() == Operation::Plus
            && self.needs.contains(&Skill::Red)
            && !self.needs.contains(&Skill::ThreeCards)
    }

    pub(super) fn deals(&self, rank: twelve::Rank) -> bool {
        self.highest.is_none_or(|highest| rank.value(self.rules.twelve) <= highest)
            && !(rank.is_picture() && self.without.contains(&Skill::Picture))
    }

    /// Whether an answer with these skills is what the lesson asks for.
    pub(super) fn is_met_by(&self, uses: impl Fn(Skill) -> bool) -> bool {
        self.needs.iter().all(|skill| uses(*skill))
            && !self.without.iter().any(|skill| uses(*skill))
    }
}
