//! A campaign's file: its factions and their first armies.

use gunbai_core::toml_file::{self, Table, Value};
use gunbai_core::{Fault, Faults, Json, Name, Seed, Side, msg, text};
use gunbai_league::Journal;

use super::chronicle::{Item, News, first_lines};
use super::effect::{Effect, LARGEST_SUM, MOST_FACTIONS, Step};
use super::state::{Campaign, Charter, Force};
use crate::armies::{Armies, Army, Ids, named_side};
use crate::league::{Context, Member};
use crate::{Game, Games};

const LONGEST_ID: usize = 40;

/// A campaign's file, read.
pub struct Plan {
    charter: Charter,
    founding: Vec<Effect>,
}

impl Plan {
    pub fn read(games: Games, file: &str) -> Result<Plan, Faults> {
        let game = games.of_scenario(file)?;
        toml_file::read(file, |top| {
            top.get("ruleset");
            let charter = charter(game, top);
            let factions = top.list("factions");
            let charter = charter?;
            let rules = game.rulebook_of(&charter.scenario).ok()?;
            let armies = top.get("ruleset")?.accept(game.armies(rules))?;
            if !(2..=MOST_FACTIONS).contains(&factions.len()) {
                return top.refuse(Fault::unreadable(msg!("campaign-file-factions", most = MOST_FACTIONS)));
            }
            let mut reader = Reader { game, armies: &*armies, taken: Vec::new(), founding: Vec::new() };
            for (member, faction) in factions.into_iter().enumerate() {
                faction.table().and_then(|faction| reader.faction(member, &faction));
            }
            Some(Plan { charter, founding: reader.founding })
        })
    }

    pub fn title(&self) -> &Name {
        &self.charter.title
    }

    pub fn about(&self) -> &Name {
        &self.charter.about
    }

    /// With `practice`, all dice follow from that number.
    pub fn open(self, practice: Option<u64>, context: Context) -> Result<Journal<Campaign>, Fault> {
        let mut journal = Journal::new(Charter { practice, ..self.charter }, context.now)?;
        journal.push(Step { by: None, effects: self.founding }, context.now, None)?;
        Ok(journal)
    }
}

fn charter(game: &dyn Game, top: &Table<'_>) -> Option<Charter> {
    let title = top.need("title").and_then(Value::name);
    let scenario = top.get("scenario").map_or(Some(game.scenarios()[0].text), |value| scenario(game, value));
    let mut calendar: Vec<Name> = top.list("calendar").into_iter().filter_map(Value::name).collect();
    calendar.extend(calendar.is_empty().then(|| Name::new("Turn", "Ход")));
    let about = top.get("about").and_then(Value::prose).unwrap_or_default();
    let secret = top.flag("secret").unwrap_or(true);
    let first_year = top.number("year", 0..=1_000_000).unwrap_or(1);
    let win = top.number("win", 0..=1_000).unwrap_or(2);
    let draw = top.number("draw", 0..=1_000).unwrap_or(1);
    let ruleset = game.id().to_owned();
    let scenario = scenario?.to_owned();
    Some(Charter { title: title?, about, ruleset, scenario, secret, calendar, first_year, win, draw, practice: None })
}

/// The id of a built-in scenario, or the text of a scenario file.
fn scenario<'a>(game: &dyn Game, value: Value<'a>) -> Option<&'a str> {
    let text = value.text()?;
    if text.contains('=') {
        return inner(value, game.describe(text)).map(|_| text);
    }
    let ids: Vec<&str> = game.scenarios().iter().map(|scenario| scenario.id).collect();
    value.choice(&ids).map(|index| game.scenarios()[index].text)
}

/// Notes the faults of a file that stands inside this one.
fn inner<T>(value: Value<'_>, read: Result<T, Faults>) -> Option<T> {
    for fault in read.as_ref().err().into_iter().flatten() {
        value.refuse::<()>(Fault { span: None, ..fault.clone() });
    }
    read.ok()
}

struct Reader<'a> {
    game: &'a dyn Game,
    armies: &'a dyn Armies,
    /// The ids of factions, and those of armies, each marked with whether it is an army's.
    taken: Vec<(bool, String)>,
    founding: Vec<Effect>,
}

impl Reader<'_> {
    fn id(&mut self, table: &Table<'_>, is_army: bool) -> Option<String> {
        let value = table.need("id")?;
        let id = text::fold(value.text()?.trim());
        // A dot is kept for the armies that are raised later.
        let is_plain = id.chars().all(|sign| sign.is_alphanumeric() || sign == '-' || sign == '_');
        if !is_plain || id.starts_with('-') || !(1..=LONGEST_ID).contains(&id.chars().count()) {
            return value.refuse(Fault::unreadable(msg!("campaign-file-id", most = LONGEST_ID)));
        }
        if self.taken.contains(&(is_army, id.clone())) {
            return value.refuse(Fault::unreadable(msg!("campaign-name-taken", name = id)));
        }
        self.taken.push((is_army, id.clone()));
        Some(id)
    }

    fn faction(&mut self, faction: Member, table: &Table<'_>) -> Option<()> {
        let id = self.id(table, false);
        let name = table.need("name").and_then(Value::name);
        let sum = |key| table.number::<i64>(key, 0..=LARGEST_SUM as i64).unwrap_or(0) as u64;
        let [treasury, income] = ["treasury", "income"].map(sum);
        let armies = table.list("armies");
        let name = name?;
        self.founding.extend([
            Effect::Faction { id: id?, name: name.clone() },
            Effect::Credit { faction, sum: treasury },
            Effect::Income { faction, sum: income },
            Effect::Told(Item::new(&[], News::Founded { faction: name.clone() })),
        ]);
        let mut ids = Ids::default();
        for army in armies {
            army.table().and_then(|army| self.army(faction, &name, &army, &mut ids));
        }
        self.founding.push(Effect::Numbered { faction, ids });
        Some(())
    }

    fn army(&mut self, faction: Member, owner: &Name, table: &Table<'_>, ids: &mut Ids) -> Option<()> {
        let id = self.id(table, true);
        let name = table.get("name").and_then(Value::name);
        let mut army = match (table.get("file"), table.get("scenario"), table.get("side")) {
            (Some(file), None, None) => inner(file, self.armies.read(file.text()?, ids)),
            (None, Some(from), Some(side)) => self.borrowed(from, side, ids),
            _ => table.refuse(Fault::unreadable(msg!("campaign-file-army"))),
        }?;
        let is_unnamed = army.name.spellings().contains(&"");
        army.name = name.unwrap_or(if is_unnamed { owner.clone() } else { army.name });
        let lines = table.need("id")?.accept(first_lines(self.armies, &army))?;
        self.founding.push(Effect::Raised(Force { id: id?, faction, name: army.name.clone(), data: Json::of(&army) }));
        self.founding.push(Effect::Told(Item { lines, ..Item::new(&[faction], News::Raised { army: army.name }) }));
        Some(())
    }

    /// One side of a scenario.
    fn borrowed(&self, from: Value<'_>, side: Value<'_>, ids: &mut Ids) -> Option<Army> {
        let battle = inner(from, self.game.start(scenario(self.game, from)?, Seed::Practice(0)))?;
        let seats = Side::BOTH.map(|side| battle.seat_id(side.seat()));
        let found = side.accept(named_side(seats, side.text()?))?;
        side.accept(self.armies.in_battle(&*battle, found, ids))
    }
}
