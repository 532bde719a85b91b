//! The games that have pages of their own. One that has none is played through the text box.

mod d20;
mod ring;
mod sengoku;

use crate::pages::AnyPages;

pub static PAGES: &[AnyPages] =
    &[AnyPages::of::<sengoku::SengokuPages>(), AnyPages::of::<d20::D20Pages>(), AnyPages::of::<ring::RingPages>()];

pub fn pages(ruleset: &str) -> Option<&'static AnyPages> {
    PAGES.iter().find(|pages| pages.ruleset == ruleset)
}
