//! Findings for people: sentences and tables, with charts on a page and bars in a terminal.

mod canvas;
mod charts;
mod heat;
mod series;
mod study;

use gunbai_core::{Chance, Message, Side, msg};
use gunbai_report::{Block, Document, Words, say};

use crate::statistics::Rate;
use crate::summary::{Body, Summary};
use crate::{Findings, LabScenario};
use canvas::{BLUE, RED};

const BAR_WIDTH: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Page,
    /// Of the rules that fired, only the rarest are listed unless all are asked for.
    Terminal {
        all_rules: bool,
    },
}

struct ReportWriter<'a> {
    words: &'a Words,
    summary: &'a Summary,
    scenario: &'a LabScenario,
    medium: Medium,
}

pub(crate) fn sections(words: &Words, findings: &Findings, summary: &Summary, medium: Medium) -> Vec<Document> {
    let writer = ReportWriter { words, summary, scenario: &findings.scenario, medium };
    let battles = match &summary.body {
        Body::Study(study) => study.rates.battles,
        Body::Series(series) => series.points.iter().map(|point| point.rates.battles).sum(),
    };
    let mut lead = Document::titled(summary.title.clone());
    let [first, second] = summary.bots.map(|bot| writer.bot(bot));
    let played = msg!("lab-played", battles = words.thousands(battles), first = first, second = second);
    lead.paragraph(words.say(&played.with("swap", summary.swap).with("seed", &summary.seed)));
    if summary.stopped {
        lead.verdict(say!(words, "lab-stopped"));
    }
    match &summary.body {
        _ if battles == 0 => vec![lead],
        Body::Study(study) => writer.study(lead, study),
        Body::Series(series) => writer.series(lead, findings, series),
    }
}

fn section(heading: String) -> Document {
    Block::Heading(heading).into()
}

impl ReportWriter<'_> {
    fn bot(&self, id: &str) -> String {
        self.words.say(&Message::new(format!("lab-bot-name.{id}")))
    }

    /// The game's own message `lab-ID-key`.
    fn of_game(&self, key: &str) -> String {
        let [first, second] = self.summary.sides.each_ref().map(|side| side.name.as_str());
        let message = Message::new(format!("lab-{}-{key}", self.summary.ruleset));
        self.words.say(&message.with("first", first).with("second", second))
    }

    fn name(&self, side: Side) -> String {
        self.summary.sides[side as usize].name.clone()
    }

    fn colour(&self, side: Side) -> &'static str {
        if side == self.scenario.traits.red { RED } else { BLUE }
    }

    /// Each side's name and colour.
    fn legend(&self) -> [(String, &'static str); 2] {
        Side::BOTH.map(|side| (self.name(side), self.colour(side)))
    }

    fn chart(&self, section: &mut Document, draw: impl FnOnce() -> String) {
        if self.medium == Medium::Page {
            section.blocks.push(Block::Picture(draw()));
        }
    }

    /// A table's row, which in a terminal ends in a bar of this share of the full length.
    fn barred(&self, row: impl IntoIterator<Item = String>, share: f64) -> Vec<String> {
        row.into_iter().chain((self.medium != Medium::Page).then(|| bar(share))).collect()
    }

    fn percent(&self, rate: &Rate) -> String {
        if rate.of == 0 { "—".to_owned() } else { self.words.percent(Chance::new(rate.count.into(), rate.of.into())) }
    }

    fn interval(&self, rate: &Rate) -> String {
        format!("{}–{}%", self.words.decimal(rate.low * 100.0, 1), self.words.decimal(rate.high * 100.0, 1))
    }

    /// A mean, to as many places as its size deserves.
    fn figure(&self, number: f64) -> String {
        match number.abs() {
            1000.0.. if number > 0.0 => self.words.thousands(number.round() as u64),
            10.0.. => self.words.decimal(number, 1),
            size if size > 0.0 && size < 0.005 && number > 0.0 => format!("<{}", self.words.decimal(0.01, 2)),
            _ => self.words.decimal(number, 2),
        }
    }

    /// Who is favoured, and how surely.
    fn balance(&self, balance: &Rate) -> String {
        let side = if balance.lean() < 0.0 { Side::Second } else { Side::First };
        let own = if side == Side::First { *balance } else { Rate::new(balance.of - balance.count, balance.of) };
        let (share, interval) = (self.percent(&own), self.interval(&own));
        match balance.is_even() {
            _ if balance.of == 0 => say!(self.words, "lab-all-drawn"),
            true => say!(self.words, "lab-balanced", side = self.name(side), share = share, interval = interval),
            false => say!(self.words, "lab-favoured", side = self.name(side), share = share, interval = interval),
        }
    }
}

fn bar(share: f64) -> String {
    let eighths = (share.clamp(0.0, 1.0) * BAR_WIDTH * 8.0).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
