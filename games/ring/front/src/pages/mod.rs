//! Ring's pages.

mod board;

mod edit;
mod plan;
mod scenes;

use gunbai_app::Front;
use gunbai_app::api::Calculators;
use gunbai_app::armies::Armies;
use gunbai_app::cli::Commands;
use gunbai_core::{Chapter, Faults, Side};
use gunbai_report::Words;
use gunbai_ring::{Ring, View};

use crate::armies::RingArmies;
use crate::{RingFront, RingHouse, Teller, calculator};

impl Front for RingFront {
    type Board = board::Board;
    type Query = plan::Query;
    type Plan = plan::Plan;
    type Scenes = scenes::Scenes;

    const COMMANDS: Commands = calculator::COMMANDS;
    const CAMPAIGNS: &'static [gunbai_report::Scenario] =
        &[gunbai_report::Scenario { id: "ring-moria", text: include_str!("../../../campaigns/ring-moria.toml") }];

    fn board(words: &Words, view: &View<'_>) -> board::Board {
        board::Board::new(Teller { words, view })
    }

    fn plan(words: &Words, view: &View<'_>, draft: &str, query: plan::Query) -> Result<plan::Plan, Faults> {
        plan::answer(Teller { words, view }, draft, query)
    }

    fn scenes(words: &Words, chapter: &Chapter<'_, Ring>) -> scenes::Scenes {
        scenes::Scenes::new(words, chapter)
    }

    fn armies(house: RingHouse) -> Option<Box<dyn Armies>> {
        Some(Box::new(RingArmies(house.numbers)))
    }

    fn score(view: &View<'_>, side: Side) -> i32 {
        view.losses(side.enemy()).into()
    }

    fn calculators(calculators: &mut Calculators<'_>) {
        calculators.add("check", calculator::check);
    }
}
