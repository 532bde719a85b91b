//! `gunbai note`: the referee's own paragraph in a turn's report.

use std::path::PathBuf;

use clap::Args;
use gunbai_app::cli::Done;
use gunbai_app::{AnyBattle, require};
use gunbai_core::{Seat, Viewer, msg, text};
use gunbai_report::{Document, say};
use serde_json::json;

use crate::console::Console;
use crate::open;

#[derive(Args)]
pub struct Note {
    file: PathBuf,
    #[arg(value_name = "TEXT_FILE", required_unless_present = "remove")]
    text: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    #[arg(long = "for", value_name = "SEAT")]
    reader: Option<String>,
    #[arg(long)]
    replace: bool,
    #[arg(long, conflicts_with_all = ["text", "replace"])]
    remove: bool,
}

/// What a turn's report now says to that reader.
fn written(battle: &dyn AnyBattle, turn: u32, reader: Option<Seat>) -> String {
    let note = battle.annotations(Viewer::REFEREE).into_iter().find(|note| (note.turn, note.reader) == (turn, reader));
    note.map(|note| note.text.clone()).unwrap_or_default()
}

pub fn run(console: &mut Console, note: &Note) -> Done {
    let typed = note.text.as_deref().map(open::message).transpose()?.map(|input| input.text);
    require(typed.as_deref().is_none_or(|typed| !text::one_line(typed).is_empty()), || msg!("note-empty"))?;
    let (battle, (turn, reader)) = open::change(console, &note.file, |_, battle| {
        let turn = note.turn.unwrap_or(battle.last_turn());
        let reader = note.reader.as_deref().map(|name| battle.seat(name)).transpose()?;
        let earlier = written(battle, turn, reader);
        let is_written = |line: String| line.is_empty() || earlier.lines().any(|old| old == line);
        let whole = match typed {
            None => String::new(),
            Some(typed) if note.replace => typed,
            // The same command run twice adds its paragraphs once.
            Some(typed) if typed.lines().map(text::one_line).all(is_written) => earlier,
            Some(typed) => format!("{earlier}\n{typed}"),
        };
        battle.annotate(turn, reader, &whole)?;
        Ok((turn, reader))
    })?;

    let words = console.words;
    let text = written(&*battle, turn, reader);
    let done = match reader {
        _ if text.is_empty() => msg!("note-removed"),
        Some(seat) => msg!("note-saved-for", seat = battle.seat_title(words, seat)),
        None => msg!("note-saved"),
    };
    let mut receipt = Document::default();
    receipt.verdict(words.say(&done.with("turn", battle.turn_title(words, turn))));
    text.lines().for_each(|paragraph| receipt.paragraph(paragraph.to_owned()));
    if reader.is_some() && !text.is_empty() {
        receipt.paragraph(say!(words, "note-not-secret", over = battle.is_over()));
    }
    console.answer(&receipt, &json!({ "turn": turn, "for": reader.map(|seat| battle.seat_id(seat)), "text": text }))
}
