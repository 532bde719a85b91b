//! `advise`: a suggested decision with its reasons, and the referee's permission for it.

use std::path::PathBuf;

use clap::Args;
use gunbai_app::cli::{Done, keyword};
use gunbai_core::{Adviser, Keyword, Message};
use gunbai_report::{Block, Document, say};
use serde_json::json;

use crate::console::Console;
use crate::open;

#[derive(Args)]
pub struct Advise {
    file: PathBuf,
    #[arg(long = "as", required_unless_present = "allow", conflicts_with = "allow")]
    seat: Option<String>,
    #[arg(long, value_name = "N", conflicts_with = "allow")]
    variant: Option<u64>,
    #[arg(long, value_name = "none|script|general", value_parser = keyword::<Adviser>())]
    allow: Option<Adviser>,
}

pub fn run(console: &mut Console, asked: &Advise) -> Done {
    if let Some(adviser) = asked.allow {
        open::change(console, &asked.file, |_, battle| Ok(battle.allow_advice(adviser)?))?;
        let news = Block::Verdict(console.words.say(&Message::of("advice-allowed", adviser)));
        return console.answer(&news.into(), &json!({ "adviser": adviser.id() }));
    }
    let battle = open::battle(console, &asked.file)?;
    let (words, seat) = (console.words, battle.seat(asked.seat.as_deref().unwrap_or_default())?);
    let (adviser, seat_title) = (battle.adviser(), battle.seat_title(words, seat));
    let advice = battle.advise(words, seat, adviser, asked.variant)?;

    let reasons = console.plain(&advice.reasons);
    let mut page = Document::titled(say!(words, "advise-title", seat = seat_title));
    page.append(advice.reasons);
    page.paragraph(say!(words, "advise-to-submit"));
    page.code(&advice.text);
    if let Some(otherwise) = advice.otherwise {
        page.heading(say!(words, "advise-otherwise"));
        page.append(otherwise.reasons);
        page.code(&otherwise.text);
    }
    if adviser < Adviser::General {
        page.paragraph(say!(words, "advise-stronger"));
    }
    console.answer(&page, &json!({ "adviser": adviser.id(), "text": advice.text, "reasons": reasons }))
}
