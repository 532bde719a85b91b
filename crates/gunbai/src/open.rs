//! Opening what a command names: a text, a scenario, a battle or a set of rules.

use std::io;
use std::path::Path;

use gunbai_app::cli::{Done, Input, Under, about};
use gunbai_app::{AnyBattle, Game};
use gunbai_core::record::Record;
use gunbai_core::{Fault, Message, Viewer, msg, text, toml_file};
use gunbai_native::store::{self, Locked};
use gunbai_report::rulebook::AnyRulebook;
use gunbai_report::{Scenario, Words};

use crate::console::Console;

/// The name to call a file by, and what is in it. `-` is standard input.
pub fn bytes(path: &Path) -> Done<(String, Vec<u8>)> {
    let (name, bytes) = match path.to_str() {
        Some("-") => ("<stdin>".to_owned(), store::read_at_most(io::stdin(), toml_file::LONGEST)),
        _ => (path.display().to_string(), store::read_file(path, toml_file::LONGEST)),
    };
    let bytes = bytes.map_err(about(Path::new(&name)))?;
    Ok((name, bytes))
}

/// A player's message, in whatever encoding it was saved.
pub fn message(path: &Path) -> Done<Input> {
    bytes(path).map(|(name, bytes)| Input { name, text: text::decode_message(&bytes) })
}

/// The same, for a scenario or an army, whose names may be in any language.
pub fn document(path: &Path) -> Done<Input> {
    bytes(path).map(|(name, bytes)| Input { name, text: text::decode(&bytes) })
}

/// A built-in scenario by its id, or else a scenario file, with its game.
pub fn scenario(console: &mut Console, name: &str) -> Done<(&'static dyn Game, Input)> {
    built_in_or_file(console, name, console.app.games.scenarios().collect(), msg!("no-such-scenario"))
}

/// One of the scenarios or campaigns that are `built_in`, or else a file. It takes up its game's words.
pub fn built_in_or_file(
    console: &mut Console,
    name: &str,
    built_in: Vec<(&dyn Game, Scenario)>,
    unknown: Message,
) -> Done<(&'static dyn Game, Input)> {
    let ids: Vec<&str> = built_in.iter().map(|(_, it)| it.id).collect();
    let input = match ids.iter().position(|&id| id == name) {
        Some(index) => Input { name: name.to_owned(), text: built_in[index].1.text.to_owned() },
        None if name == "-" || Path::new(name).exists() => document(Path::new(name))?,
        None => return Err(Fault::refused(unknown.with("name", name)).hint(text::suggestion(name, &ids)).into()),
    };
    let game = console.app.games.of_scenario(&input.text).map_err(|faults| input.blame(faults))?;
    console.speak_of(game);
    Ok((game, input))
}

fn of_record(console: &mut Console, file: &Path, record: Record) -> Done<Box<dyn AnyBattle>> {
    let game = console.app.games.of_record(&record).map_err(about(file))?;
    console.speak_of(game);
    game.open(record).map_err(about(file))
}

pub fn battle(console: &mut Console, file: &Path) -> Done<Box<dyn AnyBattle>> {
    of_record(console, file, store::load(file).map_err(about(file))?)
}

/// Changes a battle file under its lock. If `change` fails, the file stays as it was.
pub fn change<T>(
    console: &mut Console,
    file: &Path,
    change: impl FnOnce(&Words, &mut dyn AnyBattle) -> Done<T>,
) -> Done<(Box<dyn AnyBattle>, T)> {
    let (lock, record) = Locked::open(file).map_err(about(file))?;
    let mut battle = of_record(console, file, record)?.duplicate(gunbai_native::entropy()?);
    let result = change(console.words, &mut *battle)?;
    battle.timekeeper_mut().wind(gunbai_native::now());
    lock.save(battle.record()).map_err(about(file))?;
    Ok((battle, result))
}

pub fn viewer(battle: &dyn AnyBattle, seat: Option<&str>) -> Result<Viewer, Fault> {
    Ok(seat.map(|name| battle.seat(name)).transpose()?.map_or(Viewer::Public, Viewer::Seat))
}

/// The rules of a battle file as a seat knows them, or of a scenario.
pub fn rules(console: &mut Console, name: &str, seat: Option<&str>) -> Done<(&'static dyn Game, Box<dyn AnyRulebook>)> {
    let file = Path::new(name);
    // A pipe can be read only once, so it is taken for a scenario.
    // A damaged battle must not be quoted as a faulty scenario would be: it holds secrets.
    if store::holds_battle(file) {
        let battle = battle(console, file)?;
        return Ok((console.app.games.by_id(battle.ruleset())?, battle.rulebook(viewer(&*battle, seat)?)));
    }
    let (game, scenario) = scenario(console, name)?;
    Ok((game, game.rulebook_of(&scenario.text).map_err(|faults| scenario.blame(faults))?))
}

/// Takes up a game's words, and gives the rules that a command goes by.
pub fn rulebook(console: &mut Console, game: &dyn Game, under: &Under) -> Done<Box<dyn AnyRulebook>> {
    console.speak_of(game);
    let Some(name) = &under.scenario else { return Ok(game.rulebook()) };
    let (found, book) = rules(console, name, under.seat.as_deref())?;
    if found.id() != game.id() {
        let other = msg!("house-other-game", found = found.id(), wanted = game.id());
        return Err(about(Path::new(name))(Fault::refused(other)));
    }
    Ok(book)
}
