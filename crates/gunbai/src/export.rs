//! Commands that write a battle out for somebody else.

use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_core::msg;
use gunbai_games::Export;
use gunbai_referee::store;
use serde_json::json;

use crate::console::{Console, Done, about, write_output};
use crate::show;

#[derive(Args)]
pub struct Outgoing {
    file: PathBuf,
    #[arg(long = "as")]
    seat: Option<String>,
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub fn export(console: &mut Console, Outgoing { file, seat, output }: &Outgoing) -> Done {
    let battle = show::load(console, file)?;
    let export = gunbai_games::export(&console.words, &*battle, show::viewer(&*battle, seat.as_deref())?)?;
    let whole = matches!(export, Export::Whole(_));
    let (Export::Whole(text) | Export::Views(text)) = export;
    let Some(output) = output else { return console.answer_text(&text, &json!({ "whole": whole, "text": text })) };
    match whole {
        true => store::create(output, battle.record()).map_err(about(output))?,
        false => write_output(output, text.as_bytes())?,
    }
    console.answer_saved(output, msg!("export-saved", whole = whole), json!({ "whole": whole }))
}

pub fn chronicle(console: &mut Console, Outgoing { file, seat, output }: &Outgoing) -> Done {
    let battle = show::load(console, file)?;
    let page = gunbai_games::chronicle(&console.words, &*battle, show::viewer(&*battle, seat.as_deref())?)?;
    let output = output.as_deref().unwrap_or(Path::new("chronicle.html"));
    write_output(output, page.as_bytes())?;
    console.answer_saved(output, msg!("chronicle-saved"), json!({}))
}
