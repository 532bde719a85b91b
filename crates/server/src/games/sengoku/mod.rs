//! Sengoku's pages.

mod board;
mod command;
mod course;
mod edit;
mod focus;
mod forecast;
mod muster;
mod outline;
mod scout;
mod staff;
mod variants;

use gunbai_core::{Chapter, Faults};
use gunbai_report::Words;
use gunbai_sengoku::{Sengoku, View};
use gunbai_sengoku_report::SengokuNarrator;

use crate::pages::{Calculators, Pages};

pub struct SengokuPages;

impl Pages for SengokuPages {
    type Narrator = SengokuNarrator;
    type Board = board::Board;
    type Query = outline::Query;
    type Plan = outline::Plan;
    type Scenes = ();

    fn board(words: &Words, view: &View<'_>) -> board::Board {
        board::Board::new(words, view)
    }

    fn plan(words: &Words, view: &View<'_>, draft: &str, query: outline::Query) -> Result<outline::Plan, Faults> {
        outline::answer(words, view, draft, query)
    }

    fn scenes(_: &Words, _: &Chapter<'_, Sengoku>) {}

    fn calculators(_: &mut Calculators<'_>) {}
}
