//! Reads one `[[puzzle]]` of a lesson file.

use super::fields::{Fields, choices};
use crate::fibonacci::{self, Seven};
use crate::puzzle::{
    EquationError, Fact, GameKind, HouseRules, Kind, Pips, Sequence, Skill, Spec, Target,
};
use crate::text::{Message, msg};
use crate::twelve::{self, Ace, Multiple, RedPairs};
use crate::{explain, limits};

const KEYS_OF_EVERY_KIND: &str = "kind stage count multiple ace red-pairs seven needs without";

/// What a puzzle is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Watch,
    Together,
    Alone,
}

pub fn stage(entry: Fields<'_>) -> Stage {
    let stages = [("watch", Stage::Watch), ("together", Stage::Together), ("alone", Stage::Alone)];
    entry.one_of("stage", &stages).unwrap_or(Stage::Alone)
}

pub fn house_rules(fields: Fields<'_>, usual: HouseRules) -> HouseRules {
    let ace = fields.one_of("ace", &[("1", Ace::One), ("14", Ace::Fourteen)]);
    let red_pairs =
        fields.one_of("red-pairs", &[("added", RedPairs::Added), ("either", RedPairs::Either)]);
    let seven = fields.one_of("seven", &[("stop", Seven::Stop), ("after-five", Seven::AfterFive)]);
    let multiple = fields.number("multiple", 2..=12).and_then(Multiple::new);
    HouseRules {
        twelve: twelve::Rules::new(
            ace.unwrap_or(usual.twelve.ace),
            red_pairs.unwrap_or(usual.twelve.red_pairs),
        )
        .with_multiple(multiple.unwrap_or(usual.twelve.multiple)),
        fibonacci: seven.map_or(usual.fibonacci, fibonacci::Rules::new),
    }
}

pub fn read(entry: Fields<'_>, lesson_rules: HouseRules) -> Option<Spec> {
    let kinds: Vec<_> = Kind::ALL.iter().map(|kind| (kind.code(), *kind)).collect();
    let kind = entry.one_of("kind", &kinds);
    check_keys(entry, kind);
    let kind = kind?;
    let mut spec = Spec::new(kind, house_rules(entry, lesson_rules));
    spec.count = entry.number("count", 1..=limits::LESSON_PUZZLES as i64).unwrap_or(1) as usize;
    spec.needs = skills(entry, "needs", kind);
    spec.without = skills(entry, "without", kind);
    spec.no_play = entry.one_of("no-play", &[("true", true), ("false", false)]).unwrap_or(false);
    spec.line = entry.text("expression").or_else(|| entry.text("claim"));
    match kind.game() {
        _ if kind == Kind::Sum => read_sum(entry, &mut spec),
        _ if kind == Kind::Count => read_count(entry, &mut spec),
        GameKind::Twelve => read_twelve(entry, &mut spec),
        GameKind::Fibonacci => read_fibonacci(entry, &mut spec),
    }
    if spec.line.is_some() && entry.get("hand").is_none() {
        entry.flaw("hand", msg!("flaw-needs-hand"));
    }
    Some(spec)
}

fn check_keys(entry: Fields<'_>, kind: Option<Kind>) {
    let keys_of = |kinds: &[Kind]| -> Vec<&str> {
        kinds
            .iter()
            .map(|kind| kind.keys())
            .chain([KEYS_OF_EVERY_KIND])
            .flat_map(|keys| keys.split(' '))
            .collect()
    };
    let Some(kind) = kind else {
        entry.refuse_others(&keys_of(Kind::ALL));
        if entry.get("kind").is_none() {
            entry.flaw("kind", msg!("flaw-no-kind"));
        }
        return;
    };
    let own = keys_of(&[kind]);
    for (key, offset) in entry.others(&own) {
        let flaw = if keys_of(Kind::ALL).contains(&key) {
            msg!("flaw-key-of-other-kind", key = key, kind = kind.code())
        } else if ["title", "teach", "example", "set", "id"].contains(&key) {
            msg!("flaw-key-too-low", key = key)
        } else {
            msg!("flaw-unknown-key", key = key).then(choices(key, &own))
        };
        entry.source.flaw(offset, flaw);
    }
}

fn skills(entry: Fields<'_>, key: &str, kind: Kind) -> Vec<Skill> {
    let known = Skill::ALL.iter().filter(|skill| skill.applies_to(kind));
    entry.each_one_of(key, &known.map(|skill| (skill.code(), *skill)).collect::<Vec<_>>())
}

/// `["7x8", "6 + 4"]`, or one text with commas between them.
fn facts(entry: Fields<'_>) -> Vec<Fact> {
    let texts = entry.texts("facts");
    let written = texts.iter().flat_map(|text| text.split([',', ';'])).map(str::trim);
    let read = |text: &str| {
        let flaw = |_| {
            entry.flaw("facts", msg!("flaw-fact", text = text.chars().take(40).collect::<String>()))
        };
        text.parse().map_err(flaw).ok()
    };
    written.filter(|text| !text.is_empty()).filter_map(read).collect()
}

fn read_sum(entry: Fields<'_>, spec: &mut Spec) {
    let flaw = |why| match why {
        EquationError::Unreadable => msg!("flaw-question", limit = limits::SUM_NUMBER),
        EquationError::NoAnswer => msg!("flaw-question-answer"),
        EquationError::Range => msg!("flaw-question-range"),
    };
    if entry.text("question").is_some_and(|question| question.contains('{')) {
        spec.pattern = entry.read("question", |text| text.parse().map_err(flaw));
    } else {
        spec.equation = entry.read("question", |text| text.parse().map_err(flaw));
        let has_skill = |skills: &[Skill]| skills.iter().any(|skill| *skill != Skill::Inverse);
        let demands = [
            ("from", entry.get("from").is_some()),
            ("up-to", entry.get("up-to").is_some()),
            ("needs", has_skill(&spec.needs)),
            ("without", has_skill(&spec.without)),
        ];
        for (key, _) in demands.into_iter().filter(|(_, is_given)| *is_given) {
            entry.flaw(key, msg!("flaw-needs-ranges", key = key));
        }
    }
    spec.from = entry.number("from", 0..=limits::SUM_NUMBER);
    spec.up_to = entry.number("up-to", 0..=limits::SUM_NUMBER);
    spec.tables = entry.numbers("tables", 1..=12);
    spec.facts = facts(entry);
    if ["question", "tables", "facts"].iter().all(|key| entry.get(key).is_none()) {
        entry.flaw("question", msg!("flaw-no-question"));
    }
}

fn read_count(entry: Fields<'_>, spec: &mut Spec) {
    spec.pips = entry.read("hand", |text| Pips::read(text).ok_or(msg!("flaw-pips")));
    spec.cards = entry.number("cards", 1..=5).map(|cards| cards as usize);
    spec.highest = entry.number("highest", 1..=Pips::MOST_ON_A_CARD);
    spec.from = entry.number("from", 1..=5 * Pips::MOST_ON_A_CARD);
    spec.up_to = entry.number("up-to", 1..=5 * Pips::MOST_ON_A_CARD);
}

fn read_twelve(entry: Fields<'_>, spec: &mut Spec) {
    spec.twelve_hand =
        entry.read("hand", |text| text.parse().map_err(|why| explain::twelve::hand_error(&why)));
    spec.cards = entry.number("cards", 2..=5).map(|cards| cards as usize);
    spec.highest = entry.number("highest", 2..=14);
    spec.up_to = entry.number("up-to", 2..=400);
    spec.tables = entry.numbers("tables", 1..=14);
    spec.facts = facts(entry);
    let rules = spec.rules.twelve;
    let target = entry.read("target", |text| match (text, text.parse()) {
        ("true", _) => Ok(Target::Dealt),
        ("false", _) => Ok(Target::Any),
        (_, Ok(total)) if rules.points_for(total).is_some() => Ok(Target::Fixed(total)),
        _ => Err(msg!(
            "flaw-target",
            multiple = rules.multiple.value(),
            most = rules.multiple.largest()
        )),
    });
    spec.target =
        target.or(entry.number("total", 0..=400).map(Target::Fixed)).unwrap_or(Target::Any);
    if spec.no_play && spec.target != Target::Any {
        entry.flaw("target", msg!("flaw-target-and-no-play"));
    }
    let gaps = spec.line.as_ref().map(|line| line.matches('?').count());
    let has_gap = gaps == Some(1);
    let has_total = entry.get("total").is_some();
    if spec.kind == Kind::TwelveMissing && gaps.is_some() && !(has_gap && has_total) {
        entry.flaw("expression", msg!("flaw-missing-form"));
    }
}

fn read_fibonacci(entry: Fields<'_>, spec: &mut Spec) {
    let rules = spec.rules.fibonacci;
    spec.fibonacci_hand =
        entry.read("hand", |text| text.parse().map_err(|why| explain::fibonacci::hand_error(&why)));
    spec.table = entry.read("table", |text| {
        fibonacci::Table::read(text, rules).map_err(|why| explain::fibonacci::table_error(&why))
    });
    spec.cards = entry.number("cards", 1..=8).map(|cards| cards as usize);
    spec.sequence =
        entry.read("sequence", |text| Sequence::read(text).ok_or(msg!("flaw-sequence")));
    spec.from = entry.number("from", 0..=Sequence::LARGEST);
    spec.up_to = entry.number("up-to", 1..=Sequence::LARGEST);
    spec.target = entry.number("total", 1..=Sequence::LARGEST).map_or(Target::Any, Target::Fixed);
    let cards = [Skill::Four, Skill::Six, Skill::Seven, Skill::Joker];
    spec.decoy = entry.one_of("decoy", &cards.map(|card| (card.code(), card)));
    spec.without.extend(spec.decoy);
}

/// Why nothing could be dealt for a spec, and what to change.
pub fn why_unplayable(spec: &Spec) -> Message {
    if let Some(skill) = spec.contradiction() {
        return msg!("flaw-needs-and-forbids", skill = skill.code());
    }
    let rules = spec.rules.twelve;
    match (&spec.twelve_hand, &spec.line, spec.kind) {
        (_, Some(_), Kind::TwelveMissing) => msg!("flaw-no-card-fills"),
        (Some(hand), Some(line), Kind::TwelveTotal) => {
            let refusal = twelve::judge::lay_out(hand, line, rules).err();
            let why = refusal.map(|refusal| explain::twelve::refusal(&refusal, line, hand, rules));
            Message::joined([msg!("flaw-expression")].into_iter().chain(why))
        }
        (_, Some(_), _) => msg!("flaw-claim"),
        (Some(hand), ..) => match twelve::best(hand, rules) {
            None => msg!("flaw-hand-has-no-play", hand = hand.to_string()),
            Some(_) => msg!("flaw-hand-misses-demands", hand = hand.to_string()),
        },
        (.., Kind::Sum) if spec.pattern.is_some() => msg!("flaw-no-sum-in-ranges"),
        (.., Kind::FibonacciClear) if spec.is_fixed() => msg!("flaw-hand-cannot-clear"),
        (.., Kind::FibonacciPlace) if spec.is_fixed() => msg!("flaw-hand-has-no-placement"),
        _ => msg!("flaw-impossible-demands"),
    }
}
