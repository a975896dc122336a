//! Hints toward the missing card.

use super::MissingCard;
use crate::explain::twelve::{card, cards};
use crate::explain::{Help, Picture, way, working};
use crate::puzzle::{Ladder, codes};
use crate::text::{Arg, Message, msg};
use crate::twelve::expression::{Expression, Operator};

impl MissingCard {
    pub(super) fn hints(&self) -> Ladder {
        let mut shown = self.play.cards();
        let hidden = shown.remove(self.gap);
        let has_red = self.hand.cards().iter().any(|card| card.is_red());
        let colour = if hidden.is_red() { "red" } else { "black" };
        let which = if has_red {
            msg!("missing-hint-cards", cards = cards(&shown), colour = colour)
        } else {
            msg!("missing-hint-others", cards = cards(&shown))
        };
        let answer = msg!("missing-hint-answer", card = card(hidden), value = self.hidden());
        Ladder {
            rungs: [
                self.nudge().into(),
                Help::from(which).showing(self.picture()),
                self.way(),
                working::all_steps(&self.sum).then(answer),
            ],
            cards: codes(shown),
            answer: self.hidden().to_string(),
        }
    }

    /// A sum of one step is put into words.
    fn nudge(&self) -> Message {
        let total = self.sum.value();
        let is_first = self.gap == 0;
        match self.sum.as_step().filter(|(a, _, b)| *a > 0 && *b > 0 && total >= 0) {
            Some((_, Operator::Times, b)) if is_first => {
                msg!("missing-how-many-lots", size = b, total = total)
            }
            Some((a, Operator::Times, _)) => msg!("missing-lots-of-what", lots = a, total = total),
            Some((a, Operator::Plus, b)) => {
                msg!("missing-how-many-more", have = if is_first { b } else { a }, total = total)
            }
            Some((_, Operator::Minus, b)) if is_first => {
                msg!("missing-how-many-before", taken = b, total = total)
            }
            Some((a, Operator::Minus, _)) => msg!("missing-how-many-gone", had = a, total = total),
            None => msg!("missing-hint-nudge", total = total, piece = Arg::math(self.piece())),
        }
    }

    /// For a sum of one step within 20, ten-frames in which the missing number can be counted.
    pub(super) fn picture(&self) -> Option<Picture> {
        let total = self.sum.value();
        match self.sum.as_step()? {
            (_, Operator::Times, _) => None,
            (_, Operator::Plus, _) => Picture::of_gap(total - self.hidden(), total),
            (_, Operator::Minus, taken) if self.gap == 0 => {
                Picture::of_step(total, Operator::Plus, taken)
            }
            (had, Operator::Minus, taken) => Picture::of_step(had, Operator::Minus, taken),
        }
    }

    fn way(&self) -> Help {
        let (at, other) = self.gap_term();
        let total = self.sum.value();
        let term = self.play.terms[at];
        let piece = self.piece();
        let size = piece.value();
        let others = total - term.value(self.play.rules);
        let undone = match others {
            _ if term.is_subtracted() => Expression::step(others, Operator::Minus, total),
            ..0 => Expression::step(total, Operator::Plus, -others),
            _ => Expression::step(total, Operator::Minus, others),
        };
        let Some(other) = other else {
            if self.sum.steps().len() > 1 {
                return msg!(
                    "missing-hint-difference",
                    others = others,
                    total = total,
                    step = Arg::math(&undone)
                )
                .into();
            }
            return working::begun(&undone, self.approach)
                .after(msg!("missing-hint-same-as", step = Arg::math(&undone)));
        };
        let mut help = way::to_factor(other, size, self.approach);
        if matches!(&piece, Expression::Step(_, _, right) if matches!(**right, Expression::Hidden(_)))
        {
            help = help.after(msg!("missing-hint-turn", other = other));
        }
        if others != 0 {
            help = help.after(msg!(
                "missing-hint-undone",
                step = working::done(&undone),
                piece = Arg::math(piece),
                size = size
            ));
        }
        help
    }
}
