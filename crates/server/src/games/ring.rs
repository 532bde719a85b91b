//! Ring's pages.

use gunbai_core::{Chapter, Distribution, Fault, Faults, msg};
use gunbai_report::Words;
use gunbai_ring::{Check, Favour, MOST_DICE, Ring, View};
use gunbai_ring_report::RingNarrator;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::pages::{Calculators, Pages};
use crate::shapes::{Bar, Odds};

pub struct RingPages;

impl Pages for RingPages {
    type Narrator = RingNarrator;
    type Board = ();
    type Query = ();
    type Plan = ();
    type Scenes = ();

    fn board(_: &Words, _: &View<'_>) {}

    fn plan(_: &Words, _: &View<'_>, _: &str, (): ()) -> Result<(), Faults> {
        Ok(())
    }

    fn scenes(_: &Words, _: &Chapter<'_, Ring>) {}

    fn calculators(calculators: &mut Calculators<'_>) {
        calculators.add("check", check);
    }
}

#[derive(Deserialize, JsonSchema)]
struct CheckQuestion {
    dice: u8,
    tn: u16,
    favoured: bool,
    ill_favoured: bool,
    weary: bool,
    miserable: bool,
}

#[derive(Serialize, JsonSchema)]
struct CheckOdds {
    success: Odds,
    /// A success with so many icons.
    icons: Vec<Bar>,
}

fn check(words: &Words, question: CheckQuestion) -> Result<CheckOdds, Refusal> {
    let CheckQuestion { dice, tn, favoured, ill_favoured, weary, miserable } = question;
    if dice > MOST_DICE {
        return Err(Fault::refused(msg!("want-number", least = 0, most = MOST_DICE)).into());
    }
    let check = Check { dice, tn, favour: Favour::new(favoured, ill_favoured), weary, miserable };
    let icons: Distribution<u8> =
        check.odds().iter().filter(|(fall, _)| fall.passed()).map(|(fall, chance)| (fall.icons(), chance)).collect();
    Ok(CheckOdds { success: Odds::new(words, check.chance()), icons: Bar::list(words, &icons) })
}
