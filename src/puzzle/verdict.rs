//! What a puzzle says to a typed line.

use super::{Fact, FactMarks, codes};
use crate::explain::slip::wrong_total;
use crate::explain::{Picture, working};
use crate::text::{Message, msg};
use crate::twelve::expression::Expression;
use crate::twelve::slip::SlipKind;
use crate::typed::{Span, Unreadable};
use crate::{explain, fibonacci, twelve};

#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleReply {
    Verdict(Box<Verdict>),
    /// The answer is not finished, and nothing in it is wrong.
    GoOn(Step),
}

/// A true step on the way to an answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    /// Says where the child has got to.
    pub note: Option<Message>,
    pub picture: Option<Box<Picture>>,
    /// The steps that the child has just done.
    pub steps: Vec<Expression>,
    pub facts: FactMarks,
}

impl Step {
    /// Agrees with the last of `steps`, and says what comes next.
    pub fn agreed(steps: &[Expression], next: Message) -> Self {
        let yes = steps.last().map(|step| msg!("working-true", step = working::done(step)));
        Self {
            note: Some(Message::joined(yes.into_iter().chain([next]))),
            steps: steps.to_vec(),
            ..Self::default()
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub judgement: Judgement,
    pub message: Message,
    /// The place in the typed line to point at.
    pub span: Option<Span>,
    pub picture: Option<Picture>,
    /// The cards at fault.
    pub cards: Vec<String>,
    /// The steps of a sum whose total was right.
    pub steps: Vec<Expression>,
    pub wrong_sum: Option<WrongSum>,
    pub facts: FactMarks,
    /// The answer, when the message shows it with a way to it.
    pub answer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The puzzle is solved.
    Right {
        points: u8,
    },
    /// One right placement of several.
    RightSoFar,
    Refused(AnswerFault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerFault {
    Twelve(twelve::Fault),
    Fibonacci(fibonacci::Fault),
    Unreadable,
    WrongTotal,
    WrongNumber,
    WrongTarget,
    NotBest,
    HasPlay,
    HasPlacement,
    DeadEnd,
    WrongCall,
}

/// Arithmetic that the child got wrong, kept as an example for reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongSum {
    /// As `7*8 + 4` or `5 + ? = 8`. Counting has none.
    pub written: Option<String>,
    /// The same, if a play could be written so.
    pub sum: Option<Expression>,
    pub makes: i64,
    pub said: i64,
    pub slip: Option<SlipKind>,
}

impl WrongSum {
    pub fn of(sum: &Expression, said: i64, slip: Option<SlipKind>) -> Self {
        Self {
            written: Some(sum.to_string()),
            sum: Some(sum.clone()),
            makes: sum.value(),
            said,
            slip,
        }
    }
}

impl AnswerFault {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Twelve(fault) => fault.code(),
            Self::Fibonacci(fault) => fault.code(),
            Self::Unreadable => "unreadable",
            Self::WrongTotal => "wrong-total",
            Self::WrongNumber => "wrong-number",
            Self::WrongTarget => "wrong-target",
            Self::NotBest => "not-best",
            Self::HasPlay => "has-play",
            Self::HasPlacement => "has-placement",
            Self::DeadEnd => "dead-end",
            Self::WrongCall => "wrong-call",
        }
    }

    /// A line that cannot be read, or that only has to say more, is no mistake.
    pub fn costs_a_try(&self) -> bool {
        !matches!(
            self,
            Self::Unreadable
                | Self::Twelve(twelve::Fault::Unreadable)
                | Self::Fibonacci(fibonacci::Fault::Unreadable | fibonacci::Fault::Ambiguous(_))
        )
    }
}

impl Verdict {
    pub fn new(judgement: Judgement, message: Message) -> Self {
        Self {
            judgement,
            message,
            span: None,
            picture: None,
            cards: Vec::new(),
            steps: Vec::new(),
            wrong_sum: None,
            facts: FactMarks::default(),
            answer: None,
        }
    }

    pub fn right(points: u8, message: Message) -> Self {
        Self::new(Judgement::Right { points }, message)
    }

    /// Praise for the sum of a puzzle, which earns a point even if it would not score in a game.
    pub fn worked_out(sum: &Expression, rules: twelve::Rules) -> Self {
        let message = msg!("yes").then(msg!("working-step", step = working::done(sum)));
        Self::right(rules.points_for(sum.value()).unwrap_or(1), message).knowing(sum)
    }

    pub fn refused(fault: AnswerFault, message: Message) -> Self {
        Self::new(Judgement::Refused(fault), message)
    }

    pub fn unreadable(why: &Unreadable, typed: &str, wanted: Message) -> Self {
        Self::refused(AnswerFault::Unreadable, explain::unreadable(why, typed, wanted))
            .at(why.span.clone())
    }

    pub fn of_twelve(
        refusal: &twelve::Refusal,
        typed: &str,
        hand: &twelve::Hand,
        rules: twelve::Rules,
    ) -> Self {
        if let twelve::Fault::WrongTotal(misstep) = refusal.fault() {
            return Self::wrong_total(&misstep.sum, misstep.said, None).at(refusal.span());
        }
        let message = explain::twelve::refusal(refusal, typed, hand, rules);
        let verdict =
            Self::refused(AnswerFault::Twelve(refusal.fault().clone()), message).at(refusal.span());
        Self { cards: codes(refusal.fault().cards()), ..verdict }
    }

    pub fn of_fibonacci(
        refusal: &fibonacci::Refusal,
        typed: &str,
        table: &fibonacci::Table,
        rules: fibonacci::Rules,
    ) -> Self {
        let message = explain::fibonacci::refusal(refusal, typed, table, rules);
        let verdict = Self::refused(AnswerFault::Fibonacci(refusal.fault().clone()), message)
            .at(refusal.span());
        Self { cards: codes(refusal.fault().card()), ..verdict }
    }

    /// Charges the step that is known to be at fault, or the only step. With no known slip in a
    /// longer sum it charges the products, as the likeliest.
    pub fn wrong_total(sum: &Expression, said: i64, whole: Option<i64>) -> Self {
        let explanation = wrong_total(sum, said, whole);
        let suspects = match explanation.slip.as_ref().map(|slip| (slip.kind, slip.step)) {
            _ if sum.steps().len() == 1 => Fact::in_steps_of(sum),
            Some((SlipKind::LeftToRight | SlipKind::LeftOut | SlipKind::Sign, _)) => Vec::new(),
            // Being one out could have come about in any step.
            None | Some((SlipKind::OffByOne, _)) => Fact::products(sum.products()),
            Some((_, (a, operator, b))) => Fact::of_step(a, operator, b).into_iter().collect(),
        };
        Self {
            picture: explanation.picture,
            wrong_sum: Some(WrongSum::of(sum, said, explanation.slip.map(|slip| slip.kind))),
            facts: FactMarks { wrong: suspects, ..FactMarks::default() },
            ..Self::refused(AnswerFault::WrongTotal, explanation.message)
        }
    }

    pub fn at(self, span: Span) -> Self {
        Self { span: (span != (0..0)).then_some(span), ..self }
    }

    /// Credits the facts of a sum whose total was right.
    pub fn knowing(mut self, sum: &Expression) -> Self {
        self.facts.right = Fact::in_steps_of(sum);
        self.steps = sum.steps();
        self
    }

    pub fn is_correct(&self) -> bool {
        self.fault().is_none()
    }

    pub fn fault(&self) -> Option<&AnswerFault> {
        match &self.judgement {
            Judgement::Refused(fault) => Some(fault),
            _ => None,
        }
    }

    pub fn slip(&self) -> Option<SlipKind> {
        self.wrong_sum.as_ref()?.slip
    }
}

impl From<Verdict> for PuzzleReply {
    fn from(verdict: Verdict) -> Self {
        Self::Verdict(Box::new(verdict))
    }
}
