//! Ring in words and pictures: reports, prompts, previews and the rule reference.

mod advice;
mod armies;
mod calculator;
mod epilogue;
mod heroes;
mod house;
mod lab;
mod lead;
mod measure;
mod pages;
mod picture;
mod plot;
mod preview;
mod prompt;
mod roster;
mod schema;
mod story;
mod tale;
mod teller;
mod working;

use gunbai_core::{Bot, Chapter, Rng, Ruleset, Seat};
use gunbai_report::animation::Animation;
use gunbai_report::measure::Measure;
use gunbai_report::story::{Epilogue, Lead};
use gunbai_report::{Catalog, Document, Narrator, Prompt, Scenario, Words, catalog, say, scenarios};
use gunbai_ring::{Decision, Event, Ring, RollKind, Setup, UnitId, View};

pub use house::RingHouse;
pub use teller::Teller;

pub struct RingFront;

impl Narrator for RingFront {
    type Rules = Ring;
    type House = RingHouse;

    const CATALOGS: &'static [Catalog] =
        &[catalog!("report", "tale", "faults", "overrides", "advice", "measure", "lab", "rules", "house", "heroes")];
    const SCENARIOS: &'static [Scenario] = scenarios!["ring-caves", "ring-ford", "ring-forest"];

    fn turn_title(words: &Words, setup: &Setup, turn: u32) -> String {
        match turn {
            0 => say!(words, "turn-before"),
            round => say!(words, "turn-round", round, of = setup.rounds),
        }
    }

    fn lead(words: &Words, chapter: &Chapter<'_, Ring>) -> Lead {
        Teller { words, view: &chapter.after }.lead(chapter.turn, &chapter.events)
    }

    fn report(words: &Words, chapter: &Chapter<'_, Ring>) -> Document {
        Teller { words, view: &chapter.after }.report(chapter.turn, &chapter.events)
    }

    fn epilogue(words: &Words, chapters: &[Chapter<'_, Ring>], last: &Chapter<'_, Ring>) -> Epilogue {
        Teller { words, view: &last.after }.epilogue(chapters)
    }

    fn animation(words: &Words, chapter: &Chapter<'_, Ring>) -> Animation {
        picture::animation(words, chapter, &Self::turn_title(words, chapter.after.setup, chapter.turn))
    }

    fn picture(words: &Words, chapter: &Chapter<'_, Ring>) -> String {
        let turn = Self::turn_title(words, chapter.after.setup, chapter.turn);
        picture::draw(Teller { words, view: &chapter.after }, &turn, &chapter.events)
    }

    fn reply(words: &Words, view: &View<'_>, events: &[Event]) -> Document {
        Teller { words, view }.story(view.state.round.into(), events)
    }

    fn prompt(words: &Words, view: &View<'_>) -> Prompt {
        Teller { words, view }.prompt()
    }

    fn public_prompt(words: &Words, view: &View<'_>, seat: Seat) -> Prompt {
        Teller { words, view }.public_prompt(seat.commands().unwrap_or(view.side()))
    }

    fn preview(words: &Words, view: &View<'_>, decision: &Decision) -> Document {
        Teller { words, view }.preview(decision)
    }

    fn advice(words: &Words, view: &View<'_>, bot: Bot, rng: &mut Rng) -> (Decision, Document) {
        let decision = Ring::bot(bot, view, rng);
        let reasons = Teller { words, view }.reasons(&decision);
        (decision, reasons)
    }

    fn measure(chapter: &Chapter<'_, Ring>) -> Vec<Measure> {
        measure::measure(chapter)
    }

    fn roll_subject(words: &Words, view: &View<'_>, _: RollKind, subject: u16) -> String {
        Teller { words, view }.unit(UnitId(subject as u8))
    }
}
