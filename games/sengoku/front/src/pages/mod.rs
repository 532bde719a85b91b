//! Sengoku's pages.

mod board;
mod calculators;
mod command;
mod course;
mod dispatch;
mod edit;
mod editor;
mod focus;
mod forecast;
mod muster;
mod outline;

mod scout;
mod staff;
mod variants;

use gunbai_app::Front;
use gunbai_app::api::Calculators;
use gunbai_app::armies::Armies;
use gunbai_app::cli::Commands;
use gunbai_core::{Bot, Chapter, Faults, Rng};
use gunbai_report::{Document, Words};
use gunbai_sengoku::{Decision, Sengoku, View, orders_now};

use crate::armies::SengokuArmies;
use crate::teller::Teller;
use crate::{SengokuFront, SengokuHouse, commands, replay};

impl Front for SengokuFront {
    type Board = board::Board;
    type Query = outline::Query;
    type Plan = outline::Plan;
    type Scenes = replay::Scenes;

    const COMMANDS: Commands = commands::ALL;
    const CAMPAIGNS: &'static [gunbai_report::Scenario] =
        &[gunbai_report::Scenario { id: "sengoku-clans", text: include_str!("../../../campaigns/sengoku-clans.toml") }];

    fn board(words: &Words, view: &View<'_>) -> board::Board {
        board::Board::new(words, view)
    }

    fn plan(words: &Words, view: &View<'_>, draft: &str, query: outline::Query) -> Result<outline::Plan, Faults> {
        outline::answer(words, view, draft, query)
    }

    fn scenes(words: &Words, chapter: &Chapter<'_, Sengoku>) -> replay::Scenes {
        replay::scenes(words, chapter)
    }

    fn score(view: &View<'_>, side: gunbai_core::Side) -> i32 {
        view.board().score(side).total()
    }

    fn new_field(
        game: &dyn gunbai_app::Game,
        seed: u64,
        threads: gunbai_lab::Threads,
    ) -> Result<Option<String>, Faults> {
        let found = crate::generator::fair_scenario(game, seed, None, Default::default(), threads, &|| ())?;
        Ok(found.map(|(sketch, _)| sketch.to_string()))
    }

    fn armies(house: SengokuHouse) -> Option<Box<dyn Armies>> {
        Some(Box::new(SengokuArmies(house.tables)))
    }

    fn advice_without_rolls(words: &Words, view: &View<'_>, bot: Bot, rng: &mut Rng) -> Option<(Decision, Document)> {
        let orders = orders_now(bot, view, rng)?;
        let reasons = Teller { words, view }.reasons(&orders);
        Some((orders, reasons))
    }

    fn calculators(all: &mut Calculators<'_>) {
        calculators::add(all);
        editor::add(all);
        all.add_ruled("army", crate::levy::build);
    }
}
