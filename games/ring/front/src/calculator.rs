//! The odds of a bare check, on the command line and on a page.

use clap::Args;
use gunbai_app::Refusal;
use gunbai_app::cli::{Commands, Done, GameCommand, Run, Terminal, distribution};
use gunbai_app::shapes::{Bar, Odds};
use gunbai_core::{Distribution, Fault, msg};
use gunbai_report::{Document, Words, catalog, say};
use gunbai_ring::{Check, Favour, MOST_DICE};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const COMMANDS: Commands = Commands { catalog: catalog!("commands"), list: &[GameCommand::of::<CheckQuestion>()] };

#[derive(Args, Deserialize, JsonSchema)]
pub struct CheckQuestion {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=i64::from(MOST_DICE)))]
    dice: u8,
    #[arg(long, value_name = "N")]
    tn: u16,
    #[arg(long)]
    favoured: bool,
    #[arg(long)]
    ill_favoured: bool,
    #[arg(long)]
    weary: bool,
    #[arg(long)]
    miserable: bool,
}

impl CheckQuestion {
    /// The check, and the chance of a success with each number of icons.
    fn reckon(&self) -> (Check, Distribution<u8>) {
        let &CheckQuestion { dice, tn, favoured, ill_favoured, weary, miserable } = self;
        let check = Check { dice, tn, favour: Favour::new(favoured, ill_favoured), weary, miserable };
        let odds = check.odds();
        (check, odds.iter().filter(|(fall, _)| fall.passed()).map(|(fall, chance)| (fall.icons(), chance)).collect())
    }
}

impl Run for CheckQuestion {
    const NAME: &str = "odds check";

    fn run(&self, terminal: &mut dyn Terminal) -> Done<(Document, Value)> {
        let words = terminal.words();
        let (check, icons) = self.reckon();
        let title = [
            Some(say!(words, "check-head", dice = check.dice, tn = check.tn)),
            (check.favour == Favour::Favoured).then(|| say!(words, "calculator-favoured")),
            (check.favour == Favour::IllFavoured).then(|| say!(words, "calculator-ill-favoured")),
            check.weary.then(|| say!(words, "calculator-weary")),
            check.miserable.then(|| say!(words, "calculator-miserable")),
        ];
        let mut page = Document::titled(title.into_iter().flatten().collect::<Vec<_>>().join(", "));
        let success = check.chance();
        page.verdict(say!(words, "calculator-success", chance = format!("{} ({success})", words.percent(success))));
        page.table(words.bars(say!(words, "calculator-icons"), &icons));
        Ok((page, json!({ "success": success.to_string(), "icons": distribution(&icons) })))
    }
}

#[derive(Serialize, JsonSchema)]
pub struct CheckOdds {
    success: Odds,
    /// A success with so many icons.
    icons: Vec<Bar>,
}

pub fn check(words: &Words, question: CheckQuestion) -> Result<CheckOdds, Refusal> {
    if question.dice > MOST_DICE {
        return Err(Fault::refused(msg!("want-number", least = 0, most = MOST_DICE)).into());
    }
    let (check, icons) = question.reckon();
    Ok(CheckOdds { success: Odds::new(words, check.chance()), icons: Bar::list(words, &icons) })
}
