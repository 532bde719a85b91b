//! The words and pictures of the d20 rule set.

mod advice;
mod aftermath;
mod animation;
mod armies;
mod commands;
mod epilogue;
mod heroes;
mod house;
mod lab;
mod lead;
mod luck;
mod measure;
pub mod muster;
pub mod odds;
mod pages;
mod picture;
mod preview;
mod prompt;
mod reference;
mod schema;
mod standing;
mod story;
mod teller;

use gunbai_core::{Bot, Chapter, Rng, Ruleset, Seat};
use gunbai_d20::character::Who;
use gunbai_d20::{D20Rules, Decision, Event, Mix, Order, RollKind, Setup, View};
use gunbai_report::animation::Animation;
use gunbai_report::measure::Measure;
use gunbai_report::story::{Epilogue, Lead};
use gunbai_report::{Catalog, Document, Narrator, Prompt, Scenario, Words, catalog, say, scenarios};

pub use house::D20House;
pub use teller::Teller;

pub struct D20Front;

impl Narrator for D20Front {
    type Rules = D20Rules;
    type House = D20House;

    const CATALOGS: &'static [Catalog] = &[
        catalog!("terms", "story", "lead", "faults", "armies", "overrides"),
        catalog!("advice", "measure", "lab", "rules", "house", "heroes"),
    ];
    const SCENARIOS: &'static [Scenario] = scenarios!["d20-field", "d20-siege", "d20-coast"];

    fn turn_title(words: &Words, _: &Setup, turn: u32) -> String {
        if turn == 0 { say!(words, "turn-muster") } else { say!(words, "turn-round", round = turn) }
    }

    fn lead(words: &Words, chapter: &Chapter<'_, D20Rules>) -> Lead {
        Teller::new(words, &chapter.after).lead(chapter.turn, &chapter.events)
    }

    fn report(words: &Words, chapter: &Chapter<'_, D20Rules>) -> Document {
        let teller = Teller::new(words, &chapter.after);
        if chapter.turn == 0 {
            return teller.muster();
        }
        let mut report = teller.story(&chapter.events);
        report.append(teller.standing());
        report
    }

    fn epilogue(words: &Words, chapters: &[Chapter<'_, D20Rules>], last: &Chapter<'_, D20Rules>) -> Epilogue {
        Teller::new(words, &last.after).epilogue(chapters)
    }

    fn animation(words: &Words, chapter: &Chapter<'_, D20Rules>) -> Animation {
        animation::animation(words, chapter, &Self::turn_title(words, chapter.after.setup, chapter.turn))
    }

    fn picture(words: &Words, chapter: &Chapter<'_, D20Rules>) -> String {
        let turn = Self::turn_title(words, chapter.after.setup, chapter.turn);
        Teller::new(words, &chapter.after).picture(&turn, &chapter.events)
    }

    fn reply(words: &Words, view: &View<'_>, events: &[Event]) -> Document {
        Teller::new(words, view).story(events)
    }

    fn prompt(words: &Words, view: &View<'_>) -> Prompt {
        Teller::new(words, view).prompt()
    }

    fn public_prompt(words: &Words, view: &View<'_>, seat: Seat) -> Prompt {
        Teller::new(words, view).public_prompt(seat)
    }

    fn preview(words: &Words, view: &View<'_>, decision: &Decision) -> Document {
        Teller::new(words, view).preview(decision)
    }

    fn advice(words: &Words, view: &View<'_>, bot: Bot, rng: &mut Rng) -> (Decision, Document) {
        let mut same_chance = rng.clone();
        let decision = D20Rules::bot(bot, view, rng);
        let plans = decision.0.iter().any(|order| matches!(order, Order::Strategy(_)));
        let searcher = view.commands().zip(bot.level()).filter(|_| plans);
        let mix = searcher.map(|(side, level)| Mix::of(view, side, level, &mut same_chance));
        let reasons = Teller::new(words, view).reasons(&decision, mix.as_ref());
        (decision, reasons)
    }

    fn measure(chapter: &Chapter<'_, D20Rules>) -> Vec<Measure> {
        measure::measure(chapter)
    }

    fn roll_subject(words: &Words, view: &View<'_>, _: RollKind, subject: u16) -> String {
        Teller::new(words, view).name(Who(subject as u8))
    }
}
