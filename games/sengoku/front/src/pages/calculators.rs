//! The odds of a melee, a shot and a command roll that are only supposed.

use gunbai_app::Refusal;
use gunbai_app::api::Calculators;
use gunbai_app::shapes::{Bar, Odds};
use gunbai_core::{Distribution, Fault, Keyword, Message, Side, msg};
use gunbai_report::Words;
use gunbai_report::figures::{capital, plain, signed};
use gunbai_sengoku::calculator::{MOST_FIGURES, MOST_VALUE, Obstacle, SupposedMelee, SupposedShot, Terrain, read_unit};
use gunbai_sengoku::character::{Character, half};
use gunbai_sengoku::command::Difficulty;
use gunbai_sengoku::geometry::Arc;
use gunbai_sengoku::melee::{MOST_IN_FRONT, Outcome, Winner};
use gunbai_sengoku::odds;
use gunbai_sengoku::tables::{Number, UnitType};
use gunbai_sengoku::terms::{Source, Terms};
use gunbai_sengoku::unit::{Special, Stats};
use gunbai_sengoku::weather::Weather;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::calculators::{dice, notes};
use crate::{SengokuHouse, map};

pub fn add(calculators: &mut Calculators<'_>) {
    calculators.add_ruled("menu", menu);
    calculators.add_ruled("melee", melee);
    calculators.add_ruled("shot", shot);
    calculators.add_ruled("command", command);
}

/// What there is to pick from.
#[derive(Serialize, JsonSchema)]
struct CalculatorMenu {
    types: Vec<MenuType>,
    terrains: Vec<MenuItem>,
    obstacles: Vec<MenuItem>,
    weathers: Vec<MenuItem>,
    most_figures: u8,
    most_value: u8,
    most_supports: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct MenuItem {
    value: &'static str,
    label: String,
}

#[derive(Serialize, JsonSchema)]
pub struct MenuType {
    id: String,
    name: String,
    /// The markup of its counter, for west and for east.
    looks: [String; 2],
    shoots: bool,
    figures: u8,
    skill: u8,
    equipment: u8,
    morale: u8,
    discipline: u8,
}

impl MenuType {
    pub fn new(words: &Words, UnitType { id, name, figures, stats, .. }: UnitType) -> MenuType {
        let Stats { skill, equipment, morale, discipline, specials, .. } = stats;
        let (name, looks) = (words.name(&name).to_owned(), Side::BOTH.map(|side| map::sample(side, &stats)));
        MenuType { id, name, looks, shoots: specials.has(Special::Bows), figures, skill, equipment, morale, discipline }
    }
}

#[derive(Deserialize, JsonSchema)]
struct MenuQuestion {}

pub fn items<K: Keyword>(words: &Words, family: &str) -> Vec<MenuItem> {
    K::ALL.iter().map(|&item| MenuItem { value: item.id(), label: capital(&words.term(family, item)) }).collect()
}

fn menu(words: &Words, house: &SengokuHouse, _: MenuQuestion) -> Result<CalculatorMenu, Refusal> {
    Ok(CalculatorMenu {
        types: house.tables.types.iter().cloned().map(|kind| MenuType::new(words, kind)).collect(),
        terrains: items::<Terrain>(words, "ground"),
        obstacles: items::<Obstacle>(words, "feature"),
        weathers: items::<Weather>(words, "weather"),
        most_figures: MOST_FIGURES,
        most_value: MOST_VALUE,
        most_supports: MOST_IN_FRONT,
    })
}

/// Modifiers, and what they come to.
#[derive(Serialize, JsonSchema)]
struct Reckoning {
    terms: Vec<Addend>,
    total: String,
}

#[derive(Serialize, JsonSchema)]
struct Addend {
    name: String,
    value: String,
    positive: bool,
    /// Such as `§L1`.
    rule: String,
}

impl Reckoning {
    fn new(words: &Words, terms: &Terms) -> Reckoning {
        let addend = |(source, value): (Source, i32)| Addend {
            name: words.term("source", source),
            value: signed(value),
            positive: value > 0,
            rule: source.rule().to_string(),
        };
        Reckoning { terms: terms.iter().map(addend).collect(), total: plain(terms.total()) }
    }
}

#[derive(Serialize, JsonSchema)]
struct Casualties {
    mean: String,
    bars: Vec<Bar>,
}

impl Casualties {
    fn new(words: &Words, odds: &Distribution<u8>) -> Casualties {
        Casualties { mean: words.decimal(odds.mean(|&lost| lost.into()), 2), bars: Bar::list(words, odds) }
    }
}

/// Units are written as on the command line: `samurai-spears,figures=9`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct MeleeQuestion {
    attacker: String,
    defender: String,
    supports: Vec<String>,
    arc: String,
    gallop: bool,
    terrain: String,
    /// Empty for nothing.
    across: String,
}

#[derive(Serialize, JsonSchema)]
struct MeleeAnswer {
    wins: Odds,
    endings: Vec<MeleeEnding>,
    attacker: Combatant,
    defender: Combatant,
    /// What the modifiers leave out.
    notes: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct MeleeEnding {
    label: String,
    odds: Odds,
    won: bool,
}

#[derive(Serialize, JsonSchema)]
struct Combatant {
    advantages: Reckoning,
    hindrances: Reckoning,
    lead: i32,
    /// For the losses that it deals.
    dice: String,
    blow: Reckoning,
    /// Added to its result, whatever the losses.
    standing: Reckoning,
    losses: Casualties,
}

fn melee(words: &Words, house: &SengokuHouse, asked: MeleeQuestion) -> Result<MeleeAnswer, Refusal> {
    let tables = &house.tables;
    let supposed = SupposedMelee {
        attacker: read_unit(tables, &asked.attacker)?,
        defender: read_unit(tables, &asked.defender)?,
        supports: asked.supports.iter().map(|support| read_unit(tables, support)).collect::<Result<_, _>>()?,
        arc: Arc::read(&asked.arc)?,
        gallop: asked.gallop,
        terrain: Terrain::read(&asked.terrain)?,
        across: (!asked.across.is_empty()).then(|| Obstacle::read(&asked.across)).transpose()?,
    };
    let clash = supposed.clash()?;
    let (odds, closed) = (odds::melee(tables, &clash), odds::closed(tables, &clash));
    let (stances, standings) = (closed.stances(tables), closed.standings(tables));
    let units = [&supposed.attacker, &supposed.defender];
    let [attacker, defender] = [0, 1].map(|side| Combatant {
        advantages: Reckoning::new(words, &stances[side].advantages),
        hindrances: Reckoning::new(words, &stances[side].hindrances),
        lead: stances[side].lead,
        dice: dice(words, stances[side].roll(tables, units[side])),
        blow: Reckoning::new(words, &stances[side].modifiers),
        standing: Reckoning::new(words, &standings[side]),
        losses: Casualties::new(words, &odds.map(|outcome| [outcome.attacker_losses, outcome.defender_losses][side])),
    });
    let ending = |(&(winner, held), chance): (&(Winner, bool), _)| MeleeEnding {
        label: words.say(&Message::of("chances-winner", winner).with("broken", !held)),
        odds: Odds::new(words, chance),
        won: winner == Winner::Attacker,
    };

    let endings = odds.map(|outcome| (outcome.winner, !outcome.broken)).iter().map(ending).collect();
    let wins = Odds::new(words, odds.chance(Outcome::is_win));
    Ok(MeleeAnswer { wins, endings, attacker, defender, notes: notes(words, &supposed.attacker, &odds) })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ShotQuestion {
    shooter: String,
    target: String,
    distance: u8,
    massed: bool,
    defensive: bool,
    from_hill: bool,
    terrain: String,
    weather: String,
}

#[derive(Serialize, JsonSchema)]
struct ShotAnswer {
    /// At least one figure is lost.
    hits: Odds,
    losses: Casualties,
    efficiency: Reckoning,
    dice: String,
    blow: Reckoning,
}

fn shot(words: &Words, house: &SengokuHouse, asked: ShotQuestion) -> Result<ShotAnswer, Refusal> {
    let tables = &house.tables;
    let ShotQuestion { distance, massed, defensive, from_hill, .. } = asked;
    let shooter = read_unit(tables, &asked.shooter)?;
    let target = read_unit(tables, &asked.target)?;
    let terrain = Terrain::read(&asked.terrain)?;
    let weather = Weather::read(&asked.weather)?;
    let aiming =
        SupposedShot { shooter, target, distance, massed, defensive, from_hill, terrain, weather }.aiming(tables)?;
    let odds = odds::shot(&aiming);
    Ok(ShotAnswer {
        hits: Odds::new(words, odds.chance(|&lost| lost > 0)),
        losses: Casualties::new(words, &odds),
        efficiency: Reckoning::new(words, &aiming.efficiency),
        dice: dice(words, aiming.roll),
        blow: Reckoning::new(words, &aiming.modifiers),
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CommandQuestion {
    war: u8,
    calm: u8,
    passion: u8,
}

#[derive(Serialize, JsonSchema)]
struct CommandAnswer {
    low: CommandProspect,
    high: CommandProspect,
}

#[derive(Serialize, JsonSchema)]
struct CommandProspect {
    dice: String,
    bonus: Reckoning,
    target: i32,
    /// Orders that come whatever the roll.
    extra: Reckoning,
    orders: Vec<Bar>,
    mean: String,
    /// It gives more orders on average than the other difficulty.
    better: bool,
}

fn command(words: &Words, house: &SengokuHouse, asked: CommandQuestion) -> Result<CommandAnswer, Refusal> {
    let CommandQuestion { war, calm, passion } = asked;
    if war.max(calm).max(passion) > MOST_VALUE {
        return Err(Fault::refused(msg!("want-number", least = 0, most = MOST_VALUE)).into());
    }
    let (tables, commander) = (&house.tables, Character { war, calm, passion, ..Character::default() });
    let odds = [Difficulty::Low, Difficulty::High].map(|difficulty| odds::command(tables, &commander, difficulty));
    let means = odds.each_ref().map(|odds| odds.mean(|&orders| orders as f64));
    let prospect = |own: usize, source: Source, value: u8, target: Number| CommandProspect {
        dice: words.dice(2, 6),
        bonus: Reckoning::new(words, &Terms::of([(source, half(value))])),
        target: tables[target],
        extra: Reckoning::new(words, &Terms::of([(Source::ArtOfWar, half(war))])),
        orders: Bar::list(words, &odds[own]),
        mean: words.decimal(means[own], 2),
        better: means[own] > means[1 - own] + 1e-9,
    };
    Ok(CommandAnswer {
        low: prospect(0, Source::Calm, calm, Number::LowTarget),
        high: prospect(1, Source::Passion, passion, Number::HighTarget),
    })
}
