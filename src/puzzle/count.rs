//! `count`: how many pips are on these cards?

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::totalling::false_step;
use super::*;
use crate::explain::Picture;
use crate::text::{Arg, msg};
use crate::twelve::slip::SlipKind;
use crate::twelve::working::Working;
use crate::twelve::{self, Ace, Card, Hand, Rank, RedPairs, Suit};
use crate::typed::{last_number, lone_number};

/// One to five number cards, an ace being 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pips(Vec<Card>);

struct Count {
    view: PuzzleView,
    pips: Pips,
    /// Whether help has spoken of one card at a time, so that a count so far is no slip.
    stepping: bool,
}

impl Pips {
    pub const MOST_ON_A_CARD: i64 = 10;

    pub fn rules() -> twelve::Rules {
        twelve::Rules::new(Ace::One, RedPairs::Added)
    }

    fn new(cards: Vec<Card>) -> Option<Self> {
        let has_pips = |card: &Card| card.value(Self::rules()) <= Self::MOST_ON_A_CARD;
        let fits = (1..=Hand::LARGEST).contains(&cards.len()) && cards.iter().all(has_pips);
        fits.then_some(Self(cards))
    }

    pub fn read(text: &str) -> Option<Self> {
        Self::new(twelve::read_cards(text).ok()?)
    }

    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub fn on_each_card(&self) -> impl Iterator<Item = i64> {
        self.0.iter().map(|card| card.value(Self::rules()))
    }

    /// How many lie in each row of a card, as on dice and dominoes.
    pub fn rows_of(count: i64) -> &'static [i64] {
        match count {
            1 => &[1],
            2 => &[2],
            3 => &[1, 2],
            4 => &[2, 2],
            5 => &[2, 1, 2],
            6 => &[3, 3],
            7 => &[2, 3, 2],
            8 => &[3, 2, 3],
            9 => &[3, 3, 3],
            _ => &[3, 4, 3],
        }
    }

    pub fn total(&self) -> i64 {
        self.on_each_card().sum()
    }

    /// The count at the end of each card but the last.
    fn so_far(&self) -> Vec<i64> {
        (1..self.0.len()).map(|cards| self.on_each_card().take(cards).sum()).collect()
    }

    /// Only black cards are dealt, since a red one will soon mean taking away.
    fn deal(spec: &Spec, dice: &mut Dice) -> Option<Self> {
        let highest = spec.highest.unwrap_or(Self::MOST_ON_A_CARD);
        let mut cards = Vec::new();
        for _ in 0..spec.cards.unwrap_or(1) {
            let rank = Rank::with_value(dice.random_range(1..=highest), Self::rules())?;
            let card = Card { rank, suit: *[Suit::Spades, Suit::Clubs].choose(dice)? };
            if cards.contains(&card) {
                return None;
            }
            cards.push(card);
        }
        let totals = spec.from.unwrap_or(1)..=spec.up_to.unwrap_or(i64::MAX);
        Self::new(cards).filter(|pips| totals.contains(&pips.total()))
    }
}

pub(super) fn propose(spec: &Spec, _: Demand, dice: &mut Dice) -> Option<Box<dyn Puzzle>> {
    let pips = spec.pips.clone().or_else(|| Pips::deal(spec, dice))?;
    let mut view = PuzzleView::new(spec, Cards::Pips(pips.clone()));
    view.rules.twelve = Pips::rules();
    Some(Box::new(Count { view, pips, stepping: false }))
}

/// `1, 2, 3`
fn counted(numbers: impl Iterator<Item = i64>) -> Arg {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(", ").into()
}

impl Count {
    fn number(&mut self, said: i64) -> PuzzleReply {
        let total = self.pips.total();
        if said == total {
            return Verdict::right(1, msg!("yes").then(msg!("count-there-are", count = total)))
                .into();
        }
        let has_stopped_early = self.pips.so_far().contains(&said);
        if has_stopped_early && self.stepping {
            return PuzzleReply::GoOn(Step::agreed(&[], msg!("count-so-far", count = said)));
        }
        let is_one_card =
            self.pips.cards().len() > 1 && self.pips.on_each_card().any(|pips| pips == said);
        let (slip, message) = if has_stopped_early || is_one_card {
            (Some(SlipKind::LeftOut), msg!("count-left-out", said = said))
        } else if said.abs_diff(total) == 1 {
            (
                Some(SlipKind::OffByOne),
                msg!("slip-one-away", said = said).then(msg!("count-each-once")),
            )
        } else {
            (None, msg!("count-not", said = said).then(msg!("count-each-once")))
        };
        let mut verdict = Verdict::refused(AnswerFault::WrongNumber, message);
        verdict.wrong_sum = Some(WrongSum { written: None, sum: None, makes: total, said, slip });
        verdict.picture = self.in_a_row(0);
        verdict.into()
    }

    fn in_a_row(&self, numbered: i64) -> Option<Picture> {
        Some(Picture::Counting { count: self.pips.total(), numbered })
    }

    /// The pattern of a card as two smaller ones, or the first card of several.
    fn at_a_glance(&self) -> Message {
        let first = self.pips.on_each_card().next().unwrap_or(1);
        match (self.pips.cards().len(), first) {
            (1, 4..=6) => msg!("count-pattern", pips = first),
            (1, _) => msg!("count-in-a-row"),
            _ => msg!("count-on-from", count = first),
        }
    }
}

impl Puzzle for Count {
    fn view(&self) -> PuzzleView {
        self.view.clone()
    }

    fn prompt(&self) -> Message {
        msg!("count-prompt")
    }

    fn answer(&mut self, typed: &str) -> PuzzleReply {
        let why = match lone_number(typed) {
            Ok(said) => return self.number(said),
            Err(why) => why,
        };
        let total = self.pips.total();
        let line = Working::read(typed, Pips::rules()).ok().filter(|line| line.first.is_some());
        if let Some(wrong) = line.as_ref().and_then(|line| line.misstep.as_ref()) {
            return false_step(&wrong.sum, wrong.said, total).into();
        }
        // A child may write the count out: `1 2 3 4`.
        let said: Vec<i64> =
            typed.split([' ', ',']).filter_map(|word| lone_number(word).ok()).collect();
        match (line, last_number(typed)) {
            (Some(_), Ok(result)) if result == total => self.number(total),
            (Some(line), Ok(_)) => PuzzleReply::GoOn(Step::agreed(&line.done, self.prompt())),
            (None, _) if said.len() > 1 && said.windows(2).all(|two| two[1] == two[0] + 1) => {
                self.number(said[said.len() - 1])
            }
            _ => Verdict::unreadable(&why, typed, msg!("type-one-number")).into(),
        }
    }

    fn ladder(&self) -> Ladder {
        let total = self.pips.total();
        let counted_already = if self.pips.cards().len() > 1 {
            self.pips.on_each_card().next().unwrap_or(0)
        } else {
            0
        };
        let begun = (total / 2).max(counted_already);
        let start = if begun == 0 {
            msg!("count-start-at-one")
        } else {
            msg!("count-with-me", numbers = counted(1..=begun))
        };
        let whole = msg!("count-all", numbers = counted(1..=total))
            .then(msg!("hint-answer", answer = total));
        Ladder {
            rungs: [
                msg!("count-each-once").into(),
                Help::from(self.at_a_glance()).showing(self.in_a_row(counted_already)),
                Help::from(start).showing(self.in_a_row(begun)),
                Help::from(whole).showing(self.in_a_row(total)),
            ],
            cards: codes(&self.pips.cards()[..1]),
            answer: total.to_string(),
        }
    }

    fn told(&self) -> Option<Help> {
        let total = self.pips.total();
        Some(
            Help::from(msg!("count-all", numbers = counted(1..=total)))
                .showing(self.in_a_row(total)),
        )
    }

    fn follow(&mut self, _: &Ladder, _: usize) {
        self.stepping = true;
    }

    fn grade(&self) -> Grade {
        let difficulty = self.pips.total() as u32 + 3 * self.pips.cards().len() as u32;
        Grade { difficulty, facts: Vec::new() }
    }

    fn answering(&self) -> Answering {
        Answering::Open
    }
}
