//! The house rules as flags, and cards given on the command line.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::explain;
use crate::fibonacci::{self, Seven, Table};
use crate::puzzle::HouseRules;
use crate::twelve::{self, Ace, Multiple, RedPairs};
use crate::ui::Problem;

#[derive(Args, Clone, Copy, Default)]
pub struct HouseFlags {
    #[arg(long, value_name = "VALUE", value_parser = either([("1", Ace::One), ("14", Ace::Fourteen)]))]
    ace: Option<Ace>,
    #[arg(long, value_name = "RULE", value_parser = either([("added", RedPairs::Added), ("either", RedPairs::Either)]))]
    red_pairs: Option<RedPairs>,
    #[arg(long, value_name = "2..12", value_parser = clap::value_parser!(i64).range(2..=12).try_map(Multiple::try_from))]
    multiple: Option<Multiple>,
    #[arg(long, value_name = "RULE", value_parser = either([("stop", Seven::Stop), ("after-five", Seven::AfterFive)]))]
    seven: Option<Seven>,
}

fn either<T: Copy + Send + Sync + 'static>(
    options: [(&'static str, T); 2],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(options.map(|(name, _)| name))
        .map(move |name| options[usize::from(name == options[1].0)].1)
}

impl HouseFlags {
    pub fn rules(self) -> HouseRules {
        HouseRules {
            twelve: twelve::Rules::new(
                self.ace.unwrap_or_default(),
                self.red_pairs.unwrap_or_default(),
            )
            .with_multiple(self.multiple.unwrap_or_default()),
            fibonacci: fibonacci::Rules::new(self.seven.unwrap_or_default()),
        }
    }
}

pub fn twelve_hand(text: &str) -> Result<twelve::Hand, Problem> {
    text.parse().map_err(|why| explain::twelve::hand_error(&why).into())
}

#[derive(Args)]
pub struct FibonacciPosition {
    #[arg(long, allow_hyphen_values = true, default_value = "empty", hide_default_value = true)]
    table: String,
    #[arg(long)]
    hand: String,
    #[command(flatten)]
    house: HouseFlags,
}

impl FibonacciPosition {
    pub fn read(&self) -> Result<(Table, fibonacci::Hand, fibonacci::Rules), Problem> {
        let rules = self.house.rules().fibonacci;
        let table =
            Table::read(&self.table, rules).map_err(|why| explain::fibonacci::table_error(&why))?;
        let hand = self.hand.parse().map_err(|why| explain::fibonacci::hand_error(&why))?;
        Ok((table, hand, rules))
    }
}
