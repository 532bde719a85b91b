//! `army`, `survivors` and `enlist`, which carry an army from one battle to the next.

use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_app::Game;
use gunbai_app::armies::{self, ArmyFile, Ids, Unfit};
use gunbai_app::cli::{ArmyArguments, Done, Input};
use gunbai_core::msg;
use gunbai_report::say;
use serde_json::json;

use crate::console::Console;
use crate::open;
use crate::output::Overwrite;

pub fn army(console: &mut Console, game: &dyn Game, input: &Input, asked: &ArmyArguments) -> Done {
    let armies = game.armies(open::rulebook(console, game, &asked.under)?)?;
    let read = armies.read(&input.text, &mut Ids::default()).map_err(|faults| input.blame(faults))?;
    let mut army = armies.file(console.words, &read)?;
    if let Some(output) = &asked.output {
        save(console, &mut army, output, Overwrite { force: asked.force })?;
    }
    console.answer(&army.roster, &army.figures)
}

/// Writes its file, and adds that to its roster and its figures.
fn save(console: &Console, army: &mut ArmyFile, output: &Path, overwrite: Overwrite) -> Done {
    overwrite.write_new(output, army.text_for(output)?.as_bytes())?;
    let file = output.display().to_string();
    army.roster.verdict(say!(console.words, "armies-saved", file = &file));
    army.figures["file"] = file.into();
    Ok(())
}

#[derive(Args)]
pub struct Survivors {
    file: PathBuf,
    #[arg(long = "as")]
    seat: String,
    #[arg(long)]
    healed: bool,
    #[arg(short, long, value_name = "ARMY.toml")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn survivors(console: &mut Console, asked: &Survivors) -> Done {
    let battle = open::battle(console, &asked.file)?;
    let mut army = battle.survivors(console.words, battle.seat(&asked.seat)?, asked.healed)?;
    let Some(output) = &asked.output else {
        army.figures["text"] = army.toml.as_str().into();
        return console.answer_text(&army.toml, &army.figures);
    };
    save(console, &mut army, output, asked.overwrite)?;
    if army.text_for(output)? != army.toml && !army.sheet.characters.is_empty() {
        army.roster.paragraph(say!(console.words, "army-table-has-no-people"));
    }
    console.answer(&army.roster, &army.figures)
}

#[derive(Args)]
pub struct Enlist {
    scenario: String,
    #[arg(required = true, num_args = 1..=2, value_name = "ARMY.toml")]
    armies: Vec<PathBuf>,
    #[arg(long = "as", value_name = "SEAT", value_delimiter = ',')]
    seats: Vec<String>,
    #[arg(short, long, value_name = "SCENARIO.toml")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn enlist(console: &mut Console, asked: &Enlist) -> Done {
    let (game, scenario) = open::scenario(console, &asked.scenario)?;
    let armies: Vec<Input> = asked.armies.iter().map(|file| open::document(file)).collect::<Done<_>>()?;
    let texts: Vec<&str> = armies.iter().map(|army| army.text.as_str()).collect();
    let blame = |Unfit { army, faults }| army.map_or(&scenario, |index| &armies[index]).blame(faults);
    let text = armies::enlist(game, &scenario.text, &texts, &asked.seats).map_err(blame)?;
    let Some(output) = &asked.output else { return console.answer_text(&text, &json!({ "text": text })) };
    asked.overwrite.write_new(output, text.as_bytes())?;
    console.answer_saved(output, msg!("armies-saved"), json!({}))
}
