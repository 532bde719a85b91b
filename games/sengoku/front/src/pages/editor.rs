//! What Sengoku's scenario editor asks: how a field looks, what is taken when a key is left out, and for a random
//! scenario.

use std::collections::BTreeMap;

use gunbai_app::api::Calculators;
use gunbai_app::editor::{Node, ScenarioDocument, Table};
use gunbai_app::{Game, Refusal};
use gunbai_core::{Fault, Keyword, Rng, Ruleset, Side, Silent, Viewer, matched, msg, toml_file};
use gunbai_lab::Threads;
use gunbai_report::Words;
use gunbai_sengoku::field::{Feature, Ground};
use gunbai_sengoku::generator::Country;
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::scenario::{HEIGHTS, WIDTHS, parse_run, sketch_map};
use gunbai_sengoku::setup::{Briefing, Setup};
use gunbai_sengoku::tables::Tables;
use gunbai_sengoku::weather::Season;
use gunbai_sengoku::{SEATS, Sengoku};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::board::Terrain;
use super::calculators::{MenuItem, MenuType, items};
use crate::generator::{fair_scenario, wishes};

pub fn add(calculators: &mut Calculators<'_>) {
    calculators.add("survey", survey);
    calculators.add("field-picture", picture);
    calculators.add_generator("generate", generate);
}

/// What a scenario's forms offer, and what they show where it says nothing.
#[derive(Serialize, JsonSchema)]
struct Survey {
    seasons: Vec<MenuItem>,
    grounds: Vec<GroundBrush>,
    features: Vec<EdgeBrush>,
    /// The least and the most.
    columns: [usize; 2],
    rows: [usize; 2],
    /// With those that the scenario adds or changes.
    types: Vec<MenuType>,
    turns: u8,
    zone_rows: [i8; 2],
    /// West, then east.
    camps: [UsualCamp; 2],
}

#[derive(Serialize, JsonSchema)]
struct GroundBrush {
    #[serde(flatten)]
    item: MenuItem,
    letter: char,
}

#[derive(Serialize, JsonSchema)]
struct EdgeBrush {
    #[serde(flatten)]
    item: MenuItem,
    one_sided: bool,
}

#[derive(Serialize, JsonSchema)]
struct UsualCamp {
    name: String,
    home_columns: i8,
    zone: [char; 2],
    shields: u8,
    hidden: u8,
}

/// Reads as much as can be read. The editor tells of the faults, and goes on drawing in spite of them.
fn read_in_spite_of_faults(document: &Table, side_keys: &[&str], keys: &[&str]) -> Result<Setup, Refusal> {
    let text = |text: &str| Node::Text(text.to_owned());
    let mut bare = document.only(keys).with("title", text(Sengoku::ID));
    for seat in SEATS.0 {
        let anyone = text(&Tables::default().types[0].id);
        bare = bare.with(seat, Node::Table(document.table(seat).only(side_keys).with("units", anyone)));
    }
    let mut setup = None;
    let read = toml_file::read(&ScenarioDocument::from(bare).write(), |top| {
        setup = Sengoku::read_setup(top);
        setup.as_ref().map(drop)
    });
    setup.ok_or_else(|| read.err().unwrap_or_default().into())
}

fn survey(words: &Words, ScenarioDocument { document, .. }: ScenarioDocument) -> Result<Survey, Refusal> {
    let field = Node::Table(document.table("field").only(&["map"]));
    let document = document.only(&["season", "types"]).with("field", field);
    let Briefing { turns, zone_rows, camps, tables, .. } =
        read_in_spite_of_faults(&document, &[], &["season", "types", "field"])?.briefing;
    let camp = |side: Side| UsualCamp {
        name: words.name(&camps[side].name).to_owned(),
        home_columns: camps[side].home_columns,
        zone: camps[side].lines.map(Cell::column_name),
        shields: camps[side].shields,
        hidden: camps[side].hidden,
    };
    let grounds = items::<Ground>(words, "ground").into_iter().zip(Ground::ALL);
    let drawn = grounds.filter(|(_, ground)| **ground != Ground::Ashes);
    let features = items::<Feature>(words, "feature").into_iter().zip(Feature::ALL);
    Ok(Survey {
        seasons: items::<Season>(words, "season"),
        grounds: drawn.map(|(item, ground)| GroundBrush { item, letter: ground.letter() }).collect(),
        features: features.map(|(item, feature)| EdgeBrush { item, one_sided: feature.is_one_sided() }).collect(),
        columns: WIDTHS.into_inner().into(),
        rows: HEIGHTS.into_inner().into(),
        types: tables.types.into_iter().map(|kind| MenuType::new(words, kind)).collect(),
        turns,
        zone_rows: [zone_rows.start() + 1, zone_rows.end() + 1],
        camps: Side::BOTH.map(camp),
    })
}

/// A field as the players will see it when they deploy, and what its texts say. The page reads none of them itself.
#[derive(Serialize, JsonSchema)]
struct FieldPicture {
    #[serde(flatten)]
    terrain: Terrain,
    /// The letters of the map, row by row.
    grid: Vec<Vec<char>>,
    /// By its text. One that cannot be read has no edges.
    runs: BTreeMap<String, Vec<CellEdge>>,
}

#[derive(Serialize, JsonSchema)]
struct CellEdge {
    x: i8,
    y: i8,
    side: &'static str,
}

fn picture(words: &Words, ScenarioDocument { mut document, .. }: ScenarioDocument) -> Result<FieldPicture, Refusal> {
    let mut field = document.table("field");
    let grid = sketch_map(field.get("map").and_then(|map| matched!(map, Node::Text(map) => &map[..])).unwrap_or(""));
    field.set("map", Node::Text(grid.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()));
    let mut runs = BTreeMap::new();
    for listed in Feature::ALL.iter().filter_map(|feature| field.get(feature.id())) {
        let list = if let Node::List(list) = listed { &list[..] } else { std::slice::from_ref(listed) };
        runs.extend(list.iter().filter_map(|run| matched!(run, Node::Text(run) => (run.clone(), edges(run)))));
    }
    document.set("field", Node::Table(field));
    let setup = read_in_spite_of_faults(&document, &["home_columns", "zone"], &["season", "defender", "field"])?;
    let state = Sengoku::start(&setup, &mut Rng::new(0), &mut Silent);
    Ok(FieldPicture { terrain: Terrain::new(words, &Sengoku::view(&setup, &state, Viewer::Public)), grid, runs })
}

fn edges(run: &str) -> Vec<CellEdge> {
    let Some((cells, side)) = parse_run(run) else { return Vec::new() };
    cells.into_iter().map(|Cell { x, y }| CellEdge { x, y, side: side.id() }).collect()
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Lot {
    seed: u32,
    season: Option<String>,
    country: Option<String>,
    budget: Option<u32>,
    field_only: Option<bool>,
}

/// The text of the file that `gunbai generate` writes for the same seed.
fn generate(
    game: &dyn Game,
    threads: Threads,
    Lot { seed, season, country, budget, field_only }: Lot,
) -> Result<String, Refusal> {
    let season = season.as_deref().map(Season::read).transpose()?;
    let wishes = wishes(country.as_deref().map(Country::read).transpose()?, budget, field_only.unwrap_or(false))?;
    let found = fair_scenario(game, seed.into(), season, wishes, threads, &|| ())?;
    let (sketch, _) = found.ok_or_else(|| Fault::refused(msg!("generator-found-nothing")))?;
    Ok(sketch.to_string())
}
