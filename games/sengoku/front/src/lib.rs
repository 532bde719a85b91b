//! Reports, maps and the rule reference of Sengoku.

mod advice;
mod armies;
mod briefing;
pub mod calculators;
mod commands;
mod facts;
mod generator;
mod house;
mod lab;
mod levy;
pub mod map;
mod measure;
mod pages;
pub mod plot;
mod preview;
mod prompt;
mod replay;
mod report;
mod roll_call;
mod rule_tables;
pub mod scenes;
mod schema;
mod sums;
mod tale;
mod teller;
mod working;

use gunbai_core::{Bot, Chapter, Rng, Ruleset, Seat, Side};
use gunbai_report::animation::Animation;
use gunbai_report::measure::Measure;
use gunbai_report::story::{Epilogue, Lead};
use gunbai_report::{Catalog, Document, Narrator, Prompt, Scenario, Words, catalog, say, scenarios};
use gunbai_sengoku::command::Difficulty;
use gunbai_sengoku::unit::UnitId;
use gunbai_sengoku::{Decision, Event, RollKind, Sengoku, Setup, View, subject};

pub use house::SengokuHouse;
pub use report::scene_heading;
use tale::Tale;
use teller::Teller;

pub const CATALOGS: &[Catalog] = &[
    catalog!("terms", "faults", "overrides", "story", "tale", "working", "tasks", "map"),
    catalog!("advice", "measure", "lab", "rules", "house", "armies"),
];

pub const SCENARIOS: &[Scenario] =
    scenarios!["sengoku-first", "sengoku-meeting", "sengoku-river", "sengoku-manor", "sengoku-ambush"];

pub struct SengokuFront;

impl Narrator for SengokuFront {
    type Rules = Sengoku;
    type House = SengokuHouse;

    const CATALOGS: &'static [Catalog] = CATALOGS;
    const SCENARIOS: &'static [Scenario] = SCENARIOS;

    fn turn_title(words: &Words, setup: &Setup, turn: u32) -> String {
        say!(words, "story-turn", turn, of = setup.briefing.turns)
    }

    fn lead(words: &Words, chapter: &Chapter<'_, Sengoku>) -> Lead {
        Tale::new(words, chapter).lead()
    }

    fn report(words: &Words, chapter: &Chapter<'_, Sengoku>) -> Document {
        report::report(words, chapter)
    }

    fn brief(words: &Words, chapter: &Chapter<'_, Sengoku>) -> Document {
        report::brief(words, chapter)
    }

    fn epilogue(words: &Words, chapters: &[Chapter<'_, Sengoku>], last: &Chapter<'_, Sengoku>) -> Epilogue {
        tale::epilogue::epilogue(words, chapters, last)
    }

    fn animation(words: &Words, chapter: &Chapter<'_, Sengoku>) -> Animation {
        replay::animation(words, chapter)
    }

    fn picture(words: &Words, chapter: &Chapter<'_, Sengoku>) -> String {
        map::picture(words, chapter)
    }

    fn reply(words: &Words, view: &View<'_>, events: &[Event]) -> Document {
        Teller { words, view }.reply(events)
    }

    fn sealed(words: &Words, view: &View<'_>, decision: &Decision) -> Document {
        Teller { words, view }.unpaid(decision)
    }

    fn prompt(words: &Words, view: &View<'_>) -> Prompt {
        Teller { words, view }.prompt()
    }

    fn public_prompt(words: &Words, view: &View<'_>, seat: Seat) -> Prompt {
        Teller { words, view }.public_prompt(seat.commands().unwrap_or(Side::First))
    }

    fn preview(words: &Words, view: &View<'_>, decision: &Decision) -> Document {
        Teller { words, view }.preview(decision)
    }

    fn advice(words: &Words, view: &View<'_>, bot: Bot, rng: &mut Rng) -> (Decision, Document) {
        let decision = Sengoku::bot(bot, view, rng);
        let reasons = Teller { words, view }.reasons(&decision);
        (decision, reasons)
    }

    fn rolls(words: &Words, view: &View<'_>) -> Vec<(String, Decision)> {
        Teller { words, view }.rolls()
    }

    fn boldest_roll(view: &View<'_>) -> Option<Decision> {
        let side = view.side().filter(|&side| view.board().must_roll(side))?;
        Some(Decision::Command(view.board().commanders(side).next()?, Difficulty::High))
    }

    fn measure(chapter: &Chapter<'_, Sengoku>) -> Vec<Measure> {
        measure::measure(chapter)
    }

    fn roll_subject(words: &Words, view: &View<'_>, why: RollKind, about: u16) -> String {
        let teller = Teller { words, view };
        match why {
            RollKind::Command | RollKind::Advice => teller.character(subject::as_character(about)),
            _ => teller.unit(UnitId(about as u8)),
        }
    }
}
