//! What a line with equals signs means.
//!
//! Children write `7*8 + 4 = 56 + 4 = 60` (working), `7*8 = 56 + 4 = 60` (a running equals) and
//! `60 = 7*8 + 4`. A line can sometimes be taken in more than one way, so this lists the readings,
//! likeliest first, and the judge takes the kindest.

use super::expression::{Expression, Mention, Operator, Summand};
use super::notation::Chain;
use super::{Hand, Misstep};

#[derive(Clone, Debug)]
pub struct Reading {
    /// The cards that are played.
    pub play: Expression,
    /// Whether the line says what the whole play makes.
    pub has_total: bool,
    /// The first piece of arithmetic that is wrong.
    pub misstep: Option<Misstep>,
    /// Whether an equals sign was used to mean "and then".
    pub running: bool,
    /// The latest form of the play, which the next number is the result of.
    latest: Expression,
}

/// Never empty.
pub fn readings(chains: &[Chain]) -> Vec<Reading> {
    if let [chain] = chains {
        return readings_of(chain);
    }
    let mut earlier: Vec<Reading> = Vec::new();
    let mut misstep = None;
    for chain in chains {
        let mut reading = readings_of(chain).swap_remove(0);
        misstep = misstep.or(reading.misstep.take());
        reading.play = with_results_opened(&reading.play, &mut earlier);
        earlier.push(reading);
    }
    let last = earlier.pop().into_iter();
    last.map(|reading| Reading { misstep: misstep.clone(), ..reading }).collect()
}

/// Puts earlier statements in the place of their results: `56 + 4` becomes `7*8 + 4`.
fn with_results_opened(expression: &Expression, earlier: &mut Vec<Reading>) -> Expression {
    expression.replacing(&mut |mention| {
        let source = earlier.iter().position(|reading| reading.latest.value() == mention.value);
        source.map_or_else(|| Expression::Number(mention.clone()), |at| earlier.remove(at).play)
    })
}

/// Each way to take some of the numbers as the results of earlier lines. A result
/// may stand for one number only, since its cards can be used only once.
pub fn with_earlier_lines(expression: &Expression, earlier: &[Expression]) -> Vec<Expression> {
    let numbers = expression.mentions();
    if numbers.len() > Hand::LARGEST {
        return Vec::new();
    }
    let mut choices: Vec<Vec<Option<usize>>> = vec![Vec::new()];
    for number in numbers {
        let grown = choices.iter().flat_map(|chosen| {
            let fits =
                |at: &usize| earlier[*at].value() == number.value && !chosen.contains(&Some(*at));
            let sources = (0..earlier.len()).rev().filter(fits).map(Some);
            [None]
                .into_iter()
                .chain(sources)
                .map(|source| [chosen.as_slice(), &[source]].concat())
                .collect::<Vec<_>>()
        });
        choices = grown.collect();
    }
    let opened = |choice: Vec<Option<usize>>| {
        let mut sources = choice.into_iter();
        expression.replacing(&mut |number| match sources.next().flatten() {
            None => Expression::Number(number.clone()),
            Some(at) => earlier[at].replacing(&mut |card| {
                Expression::Number(Mention { span: number.span.clone(), ..card.clone() })
            }),
        })
    };
    choices.into_iter().skip(1).map(opened).collect()
}

pub(super) fn readings_of(chain: &[Expression]) -> Vec<Reading> {
    let first_sum = chain.iter().position(|side| !side.is_number()).unwrap_or(0);
    let (totals_first, rest) = chain.split_at(first_sum);
    let mut all = vec![Reading::of(&rest[0])];
    for side in rest[1..].iter().chain(totals_first) {
        all = all.into_iter().flat_map(|reading| reading.followed_by(side)).collect();
    }
    // Working written backwards: `60 = 56 + 4 = 7*8 + 4`.
    if chain.iter().all(|side| side.value() == chain[0].value()) {
        let has_total = chain.iter().any(Expression::is_number);
        let later_sums = rest[1..].iter().filter(|side| !side.is_number());
        all.extend(later_sums.map(|side| Reading { has_total, ..Reading::of(side) }));
    }
    all
}

impl Reading {
    fn of(play: &Expression) -> Self {
        Self {
            play: play.clone(),
            has_total: false,
            misstep: None,
            running: false,
            latest: play.clone(),
        }
    }

    fn followed_by(self, side: &Expression) -> Vec<Self> {
        if side.is_number() || side.value() == self.latest.value() {
            return vec![self.with_working(side)];
        }
        let before = self.latest.parts();
        let after = side.parts();
        let same_ending = before.len() > 1
            && before.last().map(Summand::value) == after.last().map(Summand::value);
        let carries_on = opening_number(side).value() == self.latest.value();
        let running = self.clone().with_running(side);
        let working = self.with_working(side);
        match (carries_on, same_ending) {
            (true, _) => vec![running],
            (false, true) => vec![working, running],
            (false, false) => vec![running, working],
        }
    }

    fn with_working(mut self, side: &Expression) -> Self {
        self.misstep = self.misstep.or_else(|| misstep_between(&self.latest, side));
        self.has_total = side.is_number();
        self.latest = side.clone();
        self
    }

    fn with_running(self, side: &Expression) -> Self {
        let misstep = self.misstep.or_else(|| misstep_between(&self.latest, opening_number(side)));
        let play = with_opening_replaced(side, self.play);
        Self { play, has_total: false, misstep, running: true, latest: side.clone() }
    }
}

fn opening_number(side: &Expression) -> &Expression {
    match side {
        Expression::Step(left, ..) => opening_number(left),
        _ => side,
    }
}

fn with_opening_replaced(side: &Expression, opening: Expression) -> Expression {
    match side {
        Expression::Step(left, operator, right) => {
            with_opening_replaced(left, opening).with(*operator, (**right).clone())
        }
        _ => opening,
    }
}

/// The smallest piece of `before` that `after` gets wrong.
fn misstep_between(before: &Expression, after: &Expression) -> Option<Misstep> {
    if before.value() == after.value() {
        return None;
    }
    if let (Expression::Step(left, operator, right), Expression::Step(new_left, same, new_right)) =
        (before, after)
        && operator == same
        && *operator != Operator::Times
    {
        let pieces = [(left, new_left), (right, new_right)];
        let mut changed = pieces.into_iter().filter(|(old, new)| old.value() != new.value());
        if let Some((old, new)) = changed.next()
            && !old.is_number()
            && changed.all(|(old, _)| !old.is_number())
        {
            return misstep_between(old, new);
        }
    }
    Some(Misstep { sum: before.clone(), said: after.value(), span: after.span() })
}
