//! A battle to take away: its file, one seat's views of it, or its chronicle.

use gunbai_core::record::Record;
use gunbai_core::{Fault, Message, Seat, Side, Viewer, json, msg};
use gunbai_report::{Block, Book, Format, Words, say};
use serde::Serialize;

use crate::{AnyBattle, Games, require};

/// How a file of views begins.
const VIEWS_MARK: &str = r#"{"gunbai_views":"#;

pub enum Export {
    /// The battle file, which holds every secret.
    Whole(String),
    /// JSON, made only of what one viewer was shown.
    Views(String),
}

#[derive(Serialize)]
struct Views<'a> {
    gunbai_views: u32,
    ruleset: &'a str,
    title: &'a str,
    seat: Option<&'a str>,
    promise: String,
    status: String,
    turns: Vec<Turn>,
}

#[derive(Serialize)]
struct Turn {
    turn: u32,
    title: String,
    report: String,
    picture: String,
}

/// All that `viewer` may have: the whole file is the referee's alone until the battle ends.
pub fn export(words: &Words, battle: &dyn AnyBattle, viewer: Viewer) -> Result<Export, Fault> {
    if viewer == Viewer::REFEREE || battle.is_over() {
        return Ok(Export::Whole(battle.record().write()));
    }
    let turn = |turn| {
        let report = Format::Text.render(words, &battle.report(words, viewer, turn, false)?).concat();
        Ok(Turn { turn, title: battle.turn_title(words, turn), report, picture: battle.picture(words, viewer, turn)? })
    };
    let views = Views {
        gunbai_views: 1,
        ruleset: battle.ruleset(),
        title: words.name(battle.title()),
        seat: viewer.seat().map(|seat| battle.seat_id(seat)),
        promise: battle.promise().to_string(),
        status: Format::Text.render(words, &battle.status(words, viewer)).concat(),
        turns: (0..=battle.last_turn()).map(turn).collect::<Result<_, Fault>>()?,
    };
    Ok(Export::Views(json::write(&views) + "\n"))
}

impl Games {
    /// Opens a battle file from elsewhere, once every step is verified.
    pub fn import(self, text: &str) -> Result<Box<dyn AnyBattle>, Fault> {
        require(!text.trim_start_matches('\u{feff}').starts_with(VIEWS_MARK), || msg!("record-only-views"))?;
        let battle = self.open(Record::read(text)?)?;
        battle.verify()?;
        Ok(battle)
    }
}

/// Every turn so far with its picture, as `viewer` may know it, on one HTML page that needs nothing else.
pub fn chronicle(words: &Words, battle: &dyn AnyBattle, viewer: Viewer) -> Result<String, Fault> {
    let chapter = |turn| {
        let mut report = battle.report(words, viewer, turn, true)?;
        report.blocks.retain(|block| !matches!(block, Block::Title(_)));
        Ok((battle.turn_title(words, turn), report))
    };
    let title = |seat: Seat| battle.seat_title(words, seat);
    let book = Book {
        kicker: say!(words, "chronicle-of", game = Message::new("game-title")),
        title: words.name(battle.title()).to_owned(),
        subtitle: Side::BOTH.map(|side| title(side.seat())).join(" — "),
        verdict: battle.tell_outcome(words).unwrap_or_else(|| say!(words, "chronicle-unfinished")),
        chapters: (0..=battle.last_turn()).map(chapter).collect::<Result<_, Fault>>()?,
    };
    Ok(book.page(words))
}
