//! All of tug of war that is not its rules.

mod house;
mod lab;

use gunbai_app::Front;
use gunbai_core::{BySide, Faults, Message, Ruleset, Seat, Side, msg};
use gunbai_report::chart::{Scoreboard, Series};
use gunbai_report::measure::{Measure, Reading, named};
use gunbai_report::story::{Epilogue, Lead};
use gunbai_report::svg::{Pen, Svg};
use gunbai_report::{Catalog, Document, Narrator, Prompt, Scenario, Words, catalog, say, scenarios};
use gunbai_tug::{Bout, Effort, RollKind, Setup, Tug, View, team};

type Chapter<'a> = gunbai_core::Chapter<'a, Tug>;

pub struct TugFront;

fn each(key: &'static str, BySide([left, right]): BySide<u8>) -> Message {
    Message::new(key).with("left", left).with("right", right)
}

fn verdict(words: &Words, winner: Option<Side>) -> String {
    winner.map_or_else(|| say!(words, "tug-even"), |side| say!(words, "tug-won", team = &team(side)))
}

impl Narrator for TugFront {
    type Rules = Tug;
    type House = house::House;

    const CATALOGS: &'static [Catalog] = &[catalog!("tug")];
    const SCENARIOS: &'static [Scenario] = scenarios!("tug-fair", "tug-guilds");

    fn turn_title(words: &Words, _: &Setup, turn: u32) -> String {
        say!(words, "tug-round", turn)
    }

    fn lead(words: &Words, chapter: &Chapter<'_>) -> Lead {
        let headline = verdict(words, chapter.events.first().and_then(|bout| bout.winner));
        Lead::new(&headline, [words.say(&each("tug-score", chapter.after.state.points))])
    }

    fn report(words: &Words, chapter: &Chapter<'_>) -> Document {
        let mut report = Document::default();
        for (side, (effort, die)) in chapter.events.iter().flat_map(|bout| bout.pulls.iter()) {
            report.paragraph(say!(words, "tug-pulled", team = &team(side), effort = effort.0, die = die.value()));
        }
        report.paragraph(words.say(&each("tug-stamina", chapter.after.state.stamina)));
        report
    }

    fn epilogue(words: &Words, chapters: &[Chapter<'_>], last: &Chapter<'_>) -> Epilogue {
        let points = last.after.state.points;
        let scores = chapters.iter().map(|chapter| chapter.after.state.points);
        let values = scores.map(|score| BySide(score.0.map(i32::from)));
        let series = vec![Series { title: say!(words, "lab-tug-scores"), values: values.collect() }];
        let sides = BySide::from_fn(|side| words.name(&team(side)).to_owned());
        Epilogue {
            lead: Lead::new(&verdict(words, points.leader()), [words.say(&each("tug-score", points))]),
            turning_point: None,
            best: None,
            losses: words.say(&each("tug-stamina", last.after.state.stamina)),
            upset: None,
            scoreboard: Scoreboard { sides, colours: BySide(["red", "blue"]), series, has_rounds: false },
        }
    }

    fn picture(words: &Words, chapter: &Chapter<'_>) -> String {
        let score = words.say(&each("tug-score", chapter.after.state.points));
        let mut svg = Svg::default();
        svg.text(100.0, 25.0, Pen::new(16.0).centred(), &score);
        svg.finish(200.0, 40.0, &score)
    }

    fn reply(_: &Words, _: &View<'_>, _: &[Bout]) -> Document {
        Document::default()
    }

    fn prompt(words: &Words, view: &View<'_>) -> Prompt {
        let mut task = Document::default();
        task.paragraph(say!(words, "tug-task"));
        Prompt { task, example: Tug::write_decision(view, &Effort(0), words.lang()) }
    }

    fn public_prompt(words: &Words, view: &View<'_>, _: Seat) -> Prompt {
        Self::prompt(words, view)
    }

    fn preview(words: &Words, _: &View<'_>, effort: &Effort) -> Document {
        let mut preview = Document::default();
        preview.paragraph(say!(words, "tug-preview", effort = effort.0));
        preview
    }

    fn measure(chapter: &Chapter<'_>) -> Vec<Measure> {
        let row = |side: Side| {
            let won = Reading::Happened(chapter.events.iter().any(|bout| bout.winner == Some(side)));
            Measure { table: msg!("game-title"), subject: named(&team(side)), readings: vec![("won", won)] }
        };
        Side::BOTH.map(row).into()
    }

    fn roll_subject(_: &Words, _: &View<'_>, _: RollKind, _: u16) -> String {
        String::new()
    }
}

/// It has no pages of its own, and is played through the text box.
impl Front for TugFront {
    type Board = ();
    type Query = ();
    type Plan = ();
    type Scenes = ();

    fn board(_: &Words, _: &View<'_>) {}

    fn plan(_: &Words, _: &View<'_>, _: &str, (): ()) -> Result<(), Faults> {
        Ok(())
    }

    fn scenes(_: &Words, _: &Chapter<'_>) {}
}
