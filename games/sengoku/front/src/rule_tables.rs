//! The tables of the rule reference, made from the same data that a battle is played with.

use gunbai_core::Keyword;
use gunbai_report::figures::{capital, plain};
use gunbai_report::{Table, Words, say};
use gunbai_sengoku::Rule;
use gunbai_sengoku::tables::{Tables, UnitType};
use gunbai_sengoku::weather::{Season, Weather};

use crate::sums::points;

const NOTHING: &str = "—";

pub fn tables(words: &Words, tables: &Tables, rule: Rule) -> Vec<Table> {
    match rule {
        Rule::U5 => vec![unit_types(words, tables)],
        Rule::W1 => vec![weather_effects(words, tables), climates(words, tables)],
        Rule::Y4 => vec![prices(words, tables)],
        _ => Vec::new(),
    }
}

fn unit_types(words: &Words, tables: &Tables) -> Table {
    let row = |UnitType { name, figures, stats, .. }: &UnitType| {
        let movement = match (points(words, stats.walk), stats.gallop) {
            (walk, 0) => walk,
            (walk, gallop) => say!(words, "rules-move-mounted", walk, gallop = points(words, gallop)),
        };
        let specials = listed(stats.specials.iter().map(|special| words.term("special", special)));
        let mut row = vec![words.name(name).to_owned()];
        row.extend([*figures, stats.skill, stats.equipment, stats.morale, stats.discipline].map(plain));
        row.extend([movement, plain(stats.rank_cap), specials]);
        row
    };
    let columns = ["type", "figures", "skill", "equipment", "morale", "discipline", "move", "rank-cap", "specials"];
    words.table("rules", &columns, tables.types.iter().map(row))
}

fn prices(words: &Words, tables: &Tables) -> Table {
    let row = |kind: &UnitType| {
        let (price, figures) = (tables.type_price(kind), u32::from(kind.figures));
        vec![words.name(&kind.name).to_owned(), plain(price), plain(figures), plain(price * figures)]
    };
    words.table("rules", &["type", "figure-price", "figures", "unit-price"], tables.types.iter().map(row))
}

fn weather_effects(words: &Words, tables: &Tables) -> Table {
    let row = |&weather: &Weather| {
        let sky = tables[weather];
        let besides =
            [sky.murky.then(|| say!(words, "rules-murky")), sky.drenching.then(|| say!(words, "rules-drenching"))];
        let name = capital(&words.term("weather", weather));
        vec![name, plain(sky.efficiency), plain(sky.damage), listed(besides.into_iter().flatten())]
    };
    let columns = ["weather", "efficiency", "damage", "besides"];
    words.table("rules", &columns, Weather::ALL.iter().map(row))
}

/// A row for each face of the d6, and a column for each season.
fn climates(words: &Words, tables: &Tables) -> Table {
    let row = |face: u8| {
        let weather = |&season: &Season| words.term("weather", tables.climate(season)[usize::from(face - 1)]);
        [plain(face)].into_iter().chain(Season::ALL.iter().map(weather)).collect()
    };
    let seasons = Season::ALL.iter().map(|&season| capital(&words.term("season", season)));
    Table { header: [words.dice(1, 6)].into_iter().chain(seasons).collect(), rows: (1..=6).map(row).collect() }
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.reduce(|list, item| format!("{list}, {item}")).unwrap_or_else(|| NOTHING.to_owned())
}
