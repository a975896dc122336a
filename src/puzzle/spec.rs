//! What a lesson asks for in a puzzle.

use super::{Fact, Game, Kind, Sequence};
use crate::{fibonacci, twelve};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub cards: Option<usize>,
    /// The highest value of a dealt card.
    pub highest: Option<i64>,
    /// The smallest missing number.
    pub from: Option<i64>,
    /// The largest total, or the largest number of a sequence.
    pub up_to: Option<i64>,
    pub tables: Vec<i64>,
    /// Every right answer uses all of these.
    pub needs: Vec<Skill>,
    /// No right answer uses any of these.
    pub without: Vec<Skill>,
    /// Some hands have no play, or no placement.
    pub no_play: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Any,
    /// Chosen with the hand.
    Dealt,
    Fixed(i64),
}

macro_rules! skills {
    ($($skill:ident $code:literal,)*) => {
        /// Something that an answer can call for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Skill { $($skill),* }

        impl Skill {
            pub const ALL: &[Self] = &[$(Self::$skill),*];

            pub fn code(self) -> &'static str {
                match self { $(Self::$skill => $code),* }
            }
        }
    };
}

skills! {
    ThreeCards "three-cards",
    Red "red",
    Picture "picture",
    Product "product",
    ProductAndMore "product-and-more",
    RedPair "red-pair",
    TwoProducts "two-products",
    ProductLast "product-last",
    WithSigns "with-signs",
    Base "base",
    Next "next",
    Four "four",
    Six "six",
    Seven "seven",
    Joker "joker",
    Planning "planning",
    Forwards "forwards",
    Backwards "backwards",
    Between "between",
}

impl Skill {
    pub fn applies_to(self, kind: Kind) -> bool {
        use Skill::*;
        match self {
            ThreeCards | Red | Picture | Product | ProductAndMore | RedPair | TwoProducts => {
                kind.game() == Game::Twelve
            }
            ProductLast => {
                matches!(kind, Kind::TwelveTotal | Kind::TwelveMissing | Kind::TwelveReferee)
            }
            Base | Next | Four | Six | Seven | Joker => {
                kind.game() == Game::Fibonacci && kind != Kind::FibonacciGap
            }
            WithSigns => kind == Kind::TwelveTotal,
            Planning => kind == Kind::FibonacciClear,
            Forwards | Backwards | Between => kind == Kind::FibonacciGap,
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
            cards: None,
            highest: None,
            from: None,
            up_to: None,
            tables: Vec::new(),
            needs: Vec::new(),
            without: Vec::new(),
            no_play: false,
        }
    }

    /// Whether the lesson gives the cards, or the sequence, itself.
    pub fn is_fixed(&self) -> bool {
        self.twelve_hand.is_some() || self.fibonacci_hand.is_some() || self.sequence.is_some()
    }

    /// Whether a hand dealt for this could be built around the fact.
    pub fn has_room_for(&self, fact: Fact) -> bool {
        let (small, large) = fact.factors();
        self.kind.game() == Game::Twelve
            && !self.is_fixed()
            && !self.without.contains(&Skill::Product)
            && (self.tables.is_empty()
                || self.tables.contains(&small)
                || self.tables.contains(&large))
            && [small, large].iter().all(|value| {
                twelve::Rank::with_value(*value, self.rules.twelve)
                    .is_some_and(|rank| self.deals(rank))
            })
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
