//! The report of a turn: its story, the orders, then how things stand.

use gunbai_core::{BySide, Chapter, Keyword, Message, Side, matched, msg};
use gunbai_report::{Block, Document, Entry, Table, Words, say};
use gunbai_sengoku::state::{Ending, Verdict};
use gunbai_sengoku::terms::Terms;
use gunbai_sengoku::unit::{Place, Unit};
use gunbai_sengoku::{Event, Sengoku, notation};

use crate::scenes::Scene;
use crate::sums;
use crate::tale::Tale;
use crate::teller::Teller;

/// The part of the turn that a scene belongs to.
pub fn scene_heading(words: &Words, chapter: &Chapter<'_, Sengoku>, scene: &Scene<'_>) -> String {
    match scene.phase {
        _ if scene.is_opening => say!(words, "phase-opening"),
        Some(phase) => words.term("phase", phase),
        None if chapter.turn == 0 => say!(words, "phase-eve"),
        None => say!(words, "phase-command"),
    }
}

/// The story alone. The lead has the score, and the map has the position.
pub fn brief(words: &Words, chapter: &Chapter<'_, Sengoku>) -> Document {
    match chapter.turn {
        0 => {
            let mut report = report(words, chapter);
            report.blocks.retain(|block| !matches!(block, Block::Table(_)));
            report
        }
        _ => Tale::new(words, chapter).brief().story(),
    }
}

pub fn report(words: &Words, chapter: &Chapter<'_, Sengoku>) -> Document {
    let teller = Teller { words, view: &chapter.after };
    let mut report = Document::default();
    if chapter.turn == 0 {
        report.append(teller.briefing());
        Side::BOTH.into_iter().for_each(|side| report.append(teller.army_list(side)));
    } else if chapter.before.briefing().weather.is_none() {
        let weather = chapter.before.state().weather.map(|weather| Message::of("weather", weather));
        weather.into_iter().for_each(|weather| report.paragraph(say!(words, "story-weather", weather)));
    }

    report.append(Tale::new(words, chapter).story());
    report.append(Teller { words, view: &chapter.before }.orders_given(&chapter.events));

    let deployed = chapter.after.state().turn > 0;
    if deployed {
        Side::BOTH.into_iter().for_each(|side| report.append(teller.roll_call(side)));
    }
    let ended =
        chapter.events.iter().find_map(|event| matched!(event, Event::Ended { verdict, scores } => (*verdict, scores)));
    match ended {
        Some((verdict, scores)) => {
            report.heading(say!(words, "heading-outcome"));
            report.verdict(teller.verdict(verdict, scores));
            if deployed {
                report.blocks.extend([teller.score(msg!("score-final"), scores), Block::Table(teller.losses())]);
            }
        }
        None if deployed => {
            report.heading(say!(words, "heading-score"));
            report
                .blocks
                .push(teller.score(msg!("score-now"), &BySide::from_fn(|side| chapter.after.board().score(side))));
        }
        None => {}
    }
    report
}

impl Teller<'_> {
    /// The orders that the viewer knows of, as they were written. The view is from before they were played.
    fn orders_given(self, events: &[Event]) -> Document {
        let mut given = Document::default();
        for own in Side::BOTH {
            let lines = events.iter().filter_map(|event| match event {
                Event::Ordered { side, queue, position, entry } if *side == own => {
                    let order = notation::summary(self.view, entry, self.words.lang());
                    Some(say!(self.words, "orders-line", queue = queue.id(), position = *position, order))
                }
                Event::Unpaid { side, entry } if *side == own => Some(say!(
                    self.words,
                    "orders-unpaid",
                    order = notation::summary(self.view, entry, self.words.lang())
                )),
                _ => None,
            });
            let lines: Vec<String> = lines.collect();
            if !lines.is_empty() {
                given.paragraph(say!(self.words, "orders-given", side = self.side(own)));
                given.blocks.push(Block::Code(lines));
            }
        }
        given
    }

    pub fn verdict(self, Verdict { winner, ending }: Verdict, scores: &BySide<Terms>) -> String {
        let first = winner.unwrap_or(Side::First);
        let verdict = match (winner, ending) {
            (Some(_), _) => Message::of("victory", ending),
            (None, Ending::NoUnits) => msg!("draw-no-units"),
            (None, Ending::Retreat) => msg!("draw-retreat"),
            (None, Ending::Points | Ending::Concession) => msg!("draw-points"),
        };
        let verdict = verdict.with("winner", self.side(first)).with("loser", self.side(first.enemy()));
        self.words.say(&verdict.with("won", scores[first].total()).with("lost", scores[first.enemy()].total()))
    }

    fn score(self, story: Message, scores: &BySide<Terms>) -> Block {
        let points = Side::BOTH
            .map(|side| say!(self.words, "score-side", side = self.side(side), points = scores[side].total()));
        let working = scores.iter().filter(|(_, terms)| !terms.is_empty());
        let working = working.map(|(side, terms)| format!("{}: {}", self.side(side), sums::total(self.words, terms)));
        let story = self.words.say(&story.with("score", points.join(", ")));
        Block::Entry(Entry::new(story, working.collect()))
    }

    fn losses(self) -> Table {
        let row = |what: Message, count: fn(&Unit) -> u8| {
            let of =
                |side| self.view.state().units_of(side).map(|unit| u32::from(count(unit))).sum::<u32>().to_string();
            [self.words.say(&what)].into_iter().chain(Side::BOTH.map(of)).collect()
        };
        Table {
            header: [say!(self.words, "losses-title")]
                .into_iter()
                .chain(Side::BOTH.map(|side| self.side(side)))
                .collect(),
            rows: vec![
                row(msg!("losses-dead"), |unit| unit.dead),
                row(msg!("losses-prisoners"), |unit| unit.prisoners),
                row(msg!("losses-stragglers"), |unit| unit.stragglers),
                row(msg!("losses-units"), |unit| matches!(unit.place, Place::Destroyed | Place::Gone).into()),
            ],
        }
    }
}
