//! Armies outside a battle. The browser keeps them, so nothing is stored here.

use gunbai_core::{Fault, Seed, Side, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::start::scenario_text;
use crate::Refusal;
use crate::api::{Api, LinkHolder, Method, Payload, Request};
use crate::armies::transcript::Transcript;
use crate::armies::{self, ArmyFile, Ids, Unfit};
use crate::editor::Table;
use crate::shapes::Block;

pub fn routes(api: &mut Api) {
    let upload = Method::Post(Payload::Upload);
    api.get("/survivors", "What is left of an army when the battle is over", survivors);
    api.add(upload, "/army", "Read an army file", read);
    api.post("/army/of-scenario", "One side of a scenario as an army", of_scenario);
    api.add(upload, "/enlist", "A scenario with other armies", enlist);
    api.add(upload, "/hero", "Read a stat block or a Foundry actor", hero);
}

#[derive(Serialize, JsonSchema)]
struct SavedArmy {
    ruleset: &'static str,
    name: String,
    /// None in a game with no money.
    price: Option<u64>,
    /// Whether it belongs on the second side, if it can fight on only one.
    second: Option<bool>,
    /// The army's file.
    text: String,
    /// Its units as a spreadsheet, if the game has those.
    csv: Option<String>,
    /// Without a title.
    roster: Vec<Block>,
}

impl SavedArmy {
    fn new(ruleset: &'static str, ArmyFile { toml, csv, sheet, roster, .. }: ArmyFile) -> SavedArmy {
        let roster = Block::list(roster).into_iter().skip(1).collect();
        SavedArmy { ruleset, name: sheet.name, price: sheet.price, second: None, text: toml, csv, roster }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WhichArmy {
    seat: String,
    /// Counts the wounded as fit again.
    healed: Option<bool>,
}

fn survivors(holder: &LinkHolder, WhichArmy { seat, healed }: WhichArmy) -> Result<SavedArmy, Refusal> {
    let battle = holder.battle();
    let army = battle.survivors(holder.words(), battle.seat(&seat)?, healed.unwrap_or(false))?;
    Ok(SavedArmy::new(battle.ruleset(), army))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ArmyText {
    text: String,
}

fn read(request: &Request, ArmyText { text }: ArmyText) -> Result<SavedArmy, Refusal> {
    let game = request.app.games.of_army(&text).map_err(|faults| Refusal::in_text(faults, &text))?;
    let read = || -> Result<_, gunbai_core::Faults> {
        let armies = game.armies(game.rulebook())?;
        let army = armies.read(&text, &mut Ids::default())?;
        let field = game.scenarios().first().filter(|_| armies.terms().sides_are_fixed);
        let side = field.map(|field| armies.side(field.text, &army)).transpose()?.flatten();
        let saved = SavedArmy::new(game.id(), armies.file(request.words(game.id()), &army)?);
        Ok(SavedArmy { second: side.map(|side| side == Side::Second), ..saved })
    };
    read().map_err(|faults| Refusal::in_text(faults, &text).of_game(game.id()))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ScenarioSide {
    scenario_text: String,
    /// The second side, and not the first.
    second: bool,
}

fn of_scenario(request: &Request, ScenarioSide { scenario_text, second }: ScenarioSide) -> Result<SavedArmy, Refusal> {
    request.with_game_of(&scenario_text, |game| {
        let armies = game.armies(game.rulebook_of(&scenario_text)?)?;
        let battle = game.start(&scenario_text, Seed::Practice(0))?;
        let army = armies.in_battle(&*battle, Side::BOTH[usize::from(second)], &mut Ids::default())?;
        Ok(SavedArmy::new(game.id(), armies.file(request.words(game.id()), &army)?))
    })
}

/// Give either the id of a built-in scenario or a scenario file.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Enlistment {
    scenario: Option<String>,
    scenario_text: Option<String>,
    /// Army files.
    armies: Vec<String>,
    /// Whose place each takes. By default an army keeps its own side.
    seats: Option<Vec<String>>,
}

/// The new scenario's file.
fn enlist(request: &Request, asked: Enlistment) -> Result<String, Refusal> {
    let text = scenario_text(request, asked.scenario.as_deref(), asked.scenario_text.as_deref())?;
    let game = request.with_game_of(text, Ok)?;
    let files: Vec<&str> = asked.armies.iter().map(String::as_str).collect();
    armies::enlist(game, text, &files, &asked.seats.unwrap_or_default()).map_err(|Unfit { army, faults }| {
        Refusal::in_text(faults, army.map_or(text, |index| files[index])).of_game(game.id())
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct HeroQuestion {
    ruleset: String,
    /// A stat block, or the JSON of an actor.
    text: String,
    /// They are to join the second side, and not the first.
    second: bool,
}

/// One part that the character could play.
#[derive(Serialize, JsonSchema)]
struct HeroPart {
    /// The key of a side that its entry goes under.
    role: &'static str,
    name: String,
    /// What was read, and what was estimated.
    facts: Vec<Block>,
    #[schemars(with = "serde_json::Map<String, serde_json::Value>")]
    entry: Table,
}

fn hero(request: &Request, HeroQuestion { ruleset, text, second }: HeroQuestion) -> Result<Vec<HeroPart>, Refusal> {
    let games = request.app.games;
    let wanted = games.by_id(&ruleset)?;
    let words = request.words(wanted.id());
    let (game, parts) = games.transcribe(words, &text, Some(Side::BOTH[usize::from(second)]))?;
    if game.id() != wanted.id() {
        let title = request.words(game.id()).say(&gunbai_core::Message::new("game-title"));
        return Err(Fault::refused(msg!("hero-other-game", game = title)).into());
    }
    let part = |part: Transcript| HeroPart {
        role: part.role,
        facts: Block::list(part.document(words)),
        name: part.name,
        entry: part.entry,
    };
    Ok(parts.into_iter().map(part).collect())
}
