//! Reads a scenario file. `docs/sengoku-scenarios.md` describes it.

mod army;
mod army_file;
pub(crate) mod bounds;
mod field;
mod house;
mod stat;

use gunbai_core::toml_file::{Table, Value};
use gunbai_core::{BySide, Fault, Keyword, Name, Side, msg};

use crate::field::{Field, Ground};
use crate::geometry::{Cell, EAST, WEST};
use crate::setup::{Army, Briefing, Camp, Setup};
use crate::weather::{Season, Weather};
use crate::{Rule, SEATS, SECRET_LABELS};

pub use army::{CHOSEN, MOST_CHARACTERS, MOST_UNITS};
pub use army_file::{ArmyFile, Baggage};
pub use bounds::is_sound_character;
pub use field::{HEIGHTS, TALLEST, WIDEST, WIDTHS, parse_run, sketch_map};
pub use house::{MOST_FIGURES, MOST_VALUE, SKY_MODIFIERS};
pub use stat::Stat;

pub const MOST_TURNS: u8 = 30;
/// The most starting points of a side, and units with shields or in hiding.
pub const MOST_OF_CAMP: u8 = 99;
/// §U10
pub const USUAL_SHIELDS: u8 = 2;
pub const ROLLED: &str = "rolled";

pub(crate) fn read(scenario: &Table<'_>) -> Option<Setup> {
    let title = scenario.need("title").and_then(Value::name);
    let about = scenario.get("about").and_then(Value::prose);
    let season = scenario.keyword("season").unwrap_or(Season::Spring);
    let turns = scenario.number("turns", 1..=MOST_TURNS).unwrap_or(season.turns());
    let weathers = [&Weather::ids()[..], &[ROLLED]].concat();
    let weather =
        Weather::ALL.get(scenario.get("weather").and_then(|value| value.choice(&weathers)).unwrap_or(0)).copied();
    let defender = scenario.get("defender").and_then(|value| value.choice(&SEATS.0)).map(|index| Side::BOTH[index]);
    let campaign = scenario.flag("campaign").unwrap_or(false);
    let hints = scenario.flag("hints").unwrap_or(false);
    let secret_lists = scenario.flag("secret_lists").unwrap_or(false);
    let tables = house::read(scenario);

    let field_table = scenario.table("field");
    let field = field::read(field_table.as_ref());
    let zone_rows = field::zone_rows(field_table.as_ref(), field.as_ref());
    let sides = BySide::from_fn(|side| scenario.need(SEATS[side]).and_then(Value::table));
    let armies = Side::BOTH.map(|side| army::read(sides[side].as_ref()?, &tables));
    let camps = Side::BOTH.map(|side| {
        let table = sides[side].as_ref()?;
        let chooses = armies[side as usize].as_ref().is_some_and(|army| army.chosen);
        let budget = army::read_budget(table, &tables, chooses);
        Some(Camp { budget, ..camp(table, side, field.as_ref())? })
    });

    let ([Some(west), Some(east)], [Some(west_army), Some(east_army)]) = (camps, armies) else { return None };
    let camps = BySide([west, east]);
    let armies = BySide([west_army, east_army]);
    sides[EAST].as_ref()?.check_name_differs(&camps[EAST].name, &camps[WEST].name);
    let title = title?;
    let field = field?;
    let briefing = Briefing {
        title,
        about,
        season,
        weather,
        turns,
        defender,
        campaign,
        secret_lists,
        hints,
        field,
        zone_rows,
        camps,
        tables,
    };
    if secret_lists && armies.0.iter().map(Army::size).sum::<usize>() > SECRET_LABELS.into() {
        return scenario.refuse(Fault::illegal(Rule::X1, msg!("scenario-secret-too-large", most = SECRET_LABELS)));
    }
    for side in Side::BOTH {
        if let Err(fault) = check_camp(&briefing, side) {
            sides[side].as_ref()?.refuse::<()>(fault);
        }
        if let Err(fault) = check_budget(&briefing, side, &armies[side]) {
            let table = sides[side].as_ref()?;
            table.get("budget").or_else(|| table.get("units"))?.refuse::<()>(fault);
        }
    }
    Some(Setup { briefing, armies })
}

/// §F1, §F3: by default a side has a third of the field, and the two columns before the middle as its zone.
fn camp(table: &Table<'_>, side: Side, field: Option<&Field>) -> Option<Camp> {
    let default_name = if side == WEST { Name::new("West", "Запад") } else { Name::new("East", "Восток") };
    let name = table.get("name").and_then(Value::name).unwrap_or(default_name);
    let width = field.map_or(field::WIDEST, Field::width);
    let home_columns = table.number("home_columns", 1..=width - 1).unwrap_or((width / 3).max(1));
    let column = |depth: i8| if side == WEST { depth } else { width - 1 - depth };
    let lines = table.get("zone").and_then(|zone| {
        let names: Vec<String> = (0..width).map(|x| Cell::column_name(x).to_string()).collect();
        match zone.list().into_iter().map(|line| line.choice(&names)).collect::<Vec<_>>()[..] {
            [first, second] if first != second => Some([first? as i8, second? as i8]),
            _ => zone.refuse(Fault::unreadable(msg!("scenario-zone-form"))),
        }
    });
    Some(Camp {
        name,
        home_columns,
        lines: lines.unwrap_or([column(width / 2 - 1), column(width / 2 - 2)]),
        starting_points: table.number("points", 0..=MOST_OF_CAMP).unwrap_or(0),
        shields: table.number("shields", 0..=MOST_OF_CAMP).unwrap_or(USUAL_SHIELDS),
        hidden: table.number("hidden", 0..=MOST_OF_CAMP).unwrap_or(2),
        budget: None,
    })
}

/// Nobody may deploy among the enemy or in its zone, where a hidden unit would show in the score.
fn check_camp(briefing: &Briefing, side: Side) -> Result<(), Fault> {
    let mut home = briefing.field.cells().filter(|&cell| briefing.is_home(side, cell));
    let is_enemys =
        |cell: Cell| briefing.is_home(side.enemy(), cell) || briefing.camps[side.enemy()].lines.contains(&cell.x);
    if briefing.camps[side].lines.iter().any(|x| briefing.camps[side.enemy()].lines.contains(x)) {
        return Err(Fault::illegal(Rule::F3, msg!("scenario-zones-overlap")));
    }
    if briefing.field.cells().any(|cell| briefing.is_home(side, cell) && is_enemys(cell)) {
        return Err(Fault::illegal(Rule::F1, msg!("scenario-home-overlaps")));
    }
    home.find(|&cell| briefing.field.drawn(cell) != Ground::Marsh)
        .map(drop)
        .ok_or_else(|| Fault::illegal(Rule::F1, msg!("scenario-home-is-marsh")))
}

/// §Y4, §Y6
fn check_budget(briefing: &Briefing, side: Side, army: &Army) -> Result<(), Fault> {
    match army.chosen {
        true if bounds::of_choice(briefing, side, army) => Ok(()),
        true => Err(Fault::illegal(Rule::Y6, msg!("budget-too-small"))),
        false => briefing.purse(side).map_or(Ok(()), |purse| purse.check_list(army)),
    }
}
