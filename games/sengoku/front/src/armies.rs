//! Sengoku's armies between battles.

use gunbai_app::armies::{
    Army, ArmyRules, Casualties, Count, Fate, Happening, Suffered, Terms, Toll, Typed, UnitFacts,
};
use gunbai_app::editor::{self, Node, ScenarioDocument};
use gunbai_core::toml_file::LONGEST_NAME;
use gunbai_core::{BySide, Fault, Faults, Name, Side, Viewer};
use gunbai_referee::Battle;
use gunbai_report::{Words, say};
use gunbai_sengoku::campaign::{self, Company, Deeds, Service};
use gunbai_sengoku::character::Character;
use gunbai_sengoku::scenario::{ArmyFile, Baggage, MOST_CHARACTERS, MOST_OF_CAMP, MOST_UNITS, is_sound_character};
use gunbai_sengoku::tables::{Tables, UnitType};
use gunbai_sengoku::unit::Stats;
use gunbai_sengoku::{SEATS, Sengoku, Setup};

use crate::SengokuFront;

pub struct SengokuArmies(pub Tables);

fn numbered(name: &Name, number: u32) -> Name {
    let numbered = |name: &str| format!("{} {number}", name.chars().take(LONGEST_NAME - 3).collect::<String>());
    Name::new(numbered(&name.en), numbered(&name.ru))
}

/// Two armies may each have a type of their own with one id. The later is numbered, and added to those that are `known`.
fn tell_apart(kind: &mut UnitType, known: &mut Vec<UnitType>) {
    let UnitType { id, name, .. } = kind.clone();
    for number in 2.. {
        match known.iter().find(|other| other.id.eq_ignore_ascii_case(&kind.id)) {
            Some(other) if other == kind => break,
            Some(_) => (kind.id, kind.name) = (format!("{id}-{number}"), numbered(&name, number)),
            None => return known.push(kind.clone()),
        }
    }
}

/// The types of `tables` are the same for everyone. `own_types` are those of the armies that were written before.
fn file(army: &Typed<SengokuArmies>, tables: &Tables, own_types: &mut Vec<UnitType>) -> ArmyFile {
    let mut characters: Vec<Character> = army.each_character().cloned().collect();
    // §C1: of two armies' commanders, the first commands them both.
    for junior in characters.iter_mut().filter(|character| character.commander).skip(1) {
        junior.commander = false;
        junior.deputy = Some(0);
    }
    // A file has no namesakes, and two armies that became one may.
    for at in 1..characters.len() {
        let name = characters[at].name.clone();
        for number in 2.. {
            if !characters[..at].iter().any(|earlier| earlier.is_namesake(&characters[at])) {
                break;
            }
            characters[at].name = numbered(&name, number);
        }
    }
    let mut units: Vec<Company> = army.each_unit().cloned().collect();
    for Company { kind, .. } in units.iter_mut().filter(|unit| is_new(tables, &unit.kind.id)) {
        tell_apart(kind, own_types);
    }
    ArmyFile { name: Some(army.name.clone()), units, characters, baggage: army.shared, unpaid: army.unpaid }
}

fn is_new(tables: &Tables, id: &str) -> bool {
    tables.types.iter().all(|kind| !kind.id.eq_ignore_ascii_case(id))
}

impl ArmyRules for SengokuArmies {
    type Front = SengokuFront;
    type Unit = Company;
    type Character = Character;
    type Shared = Baggage;

    const TERMS: Terms = Terms {
        has_money: true,
        stands_down: false,
        has_figures: true,
        sides_are_fixed: false,
        counts: &[Count::Dead, Count::Captured, Count::Missing, Count::Fought, Count::Distinguished, Count::Unhorsed],
        fates: &[Fate::Unharmed, Fate::Captured, Fate::Dead],
        most_units: MOST_UNITS as usize,
        most_characters: MOST_CHARACTERS,
        file_keys: &["west", "east", "types", "shields", "characters"],
        reads_spreadsheets: false,
    };

    fn is_sound(&self, army: &Typed<Self>) -> bool {
        army.each_unit().all(Company::is_sound)
            && army.each_character().all(is_sound_character)
            && army.shared.shields <= MOST_OF_CAMP
    }

    fn read_file(&self, text: &str) -> Result<Typed<Self>, Faults> {
        let ArmyFile { name, units, characters, baggage, unpaid } = ArmyFile::read(text, &self.0)?;
        let commander = characters.iter().find(|character| character.commander).map(|lord| lord.name.clone());
        let name = name.or(commander).unwrap_or_else(|| Name::new("Army", "Войско"));
        Ok(Army { unpaid, ..Army::new(name, units, characters, baggage) })
    }

    fn write_file(&self, army: &Typed<Self>) -> String {
        file(army, &self.0, &mut Vec::new()).write()
    }

    fn facts(&self, unit: &Company) -> UnitFacts {
        UnitFacts {
            name: unit.title().clone(),
            figures: unit.figures.into(),
            wounded: 0,
            full: unit.kind_under(&self.0).figures.into(),
            price: unit.price(&self.0).into(),
        }
    }

    fn describe_unit(&self, words: &Words, unit: &Company) -> String {
        let Stats { skill, equipment, morale, discipline, .. } = self.0.seasoned(unit.stats, unit.experience);
        let parts = [
            unit.name.is_some().then(|| words.name(&unit.kind.name).to_owned()),
            Some(say!(words, "company-values", skill, equipment, morale, discipline)),
            (unit.experience > 0).then(|| say!(words, "company-experience", experience = unit.experience)),
            unit.unhorsed.then(|| say!(words, "company-unhorsed")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    fn character_name(character: &Character) -> &Name {
        &character.name
    }

    fn describe_character(&self, words: &Words, character: &Character) -> String {
        let &Character { war, calm, passion, management, charisma, .. } = character;
        let parts = [
            character.commander.then(|| say!(words, "company-commander")),
            character.adviser.then(|| say!(words, "company-adviser")),
            character.deputy.map(|_| say!(words, "company-deputy")),
            character.standard_bearer.then(|| say!(words, "company-standard-bearer")),
            Some(say!(words, "army-values", war, calm, passion, management, charisma)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn describe_shared(&self, words: &Words, baggage: &Baggage) -> Option<String> {
        let price = self.shared_price(baggage);
        (baggage.shields > 0).then(|| say!(words, "company-shields", shields = baggage.shields, price))
    }

    fn shared_price(&self, baggage: &Baggage) -> u64 {
        self.0.shields_price(baggage.shields).into()
    }

    fn active_upkeep(&self, army: &Typed<Self>) -> u64 {
        let units: u64 = army.each_unit().map(|unit| u64::from(unit.price(&self.0))).sum();
        self.0.upkeep(units + self.shared_price(&army.shared))
    }

    fn for_hire(&self, _: &Baggage) -> Vec<(String, Company)> {
        self.0.types.iter().map(|kind| (kind.id.clone(), Company::raised(kind))).collect()
    }

    /// §Y5
    fn raise(&self, offered: &Company, figures: u32) -> Option<Company> {
        self.with_figures(offered, figures).filter(|unit| unit.figures <= offered.figures)
    }

    fn rename(unit: &mut Company, name: Name) {
        unit.name = Some(name);
    }

    fn with_figures(&self, unit: &Company, figures: u32) -> Option<Company> {
        Some(Company { figures: figures.try_into().ok()?, ..unit.clone() }).filter(Company::is_sound)
    }

    fn recruits(&self, unit: &Company, figures: u32) -> Company {
        unit.recruits(figures as u8)
    }

    fn split(&self, unit: &mut Company, figures: u32) -> Company {
        unit.figures -= figures as u8;
        Company { figures: figures as u8, ..unit.clone() }
    }

    fn merge(&self, unit: &Company, other: &Company) -> Option<Company> {
        unit.merged(other, &self.0)
    }

    /// §Y1
    fn refit(&self, unit: &Company) -> Option<(Company, u64)> {
        let mounted = Company { unhorsed: false, ..unit.clone() };
        let price = mounted.price(&self.0) - unit.price(&self.0);
        unit.unhorsed.then_some((mounted, price.into()))
    }

    fn detached(baggage: &Baggage) -> Baggage {
        Baggage { shields: 0, ..*baggage }
    }

    fn united(baggage: &Baggage, other: &Baggage) -> Baggage {
        Baggage { shields: MOST_OF_CAMP.min(baggage.shields + other.shields), ..*baggage }
    }

    fn own_side(&self, _: &Setup, army: &Typed<Self>) -> Option<Side> {
        army.shared.side
    }

    fn put(
        &self,
        scenario: &mut editor::Table,
        setup: &Setup,
        armies: BySide<Option<Typed<Self>>>,
    ) -> Result<(), Faults> {
        let tables = &setup.briefing.tables;
        let mut own_types = Vec::new();
        for (side, army) in armies.iter().filter_map(|(side, army)| Some((side, army.as_ref()?))) {
            let mut own = file(army, tables, &mut own_types);
            own.baggage.side = None;
            let written = ScenarioDocument::read(&own.write())?.document;
            let mut camp = scenario.table(SEATS[side]);
            camp.take_from(&written, &["name", "shields", "unpaid", "units"]);
            if !(own.baggage.borrows_characters && own.characters.is_empty()) {
                camp.take_from(&written, &["characters"]);
            }
            scenario.set(SEATS[side], Node::Table(camp));
            for (id, kind) in written.table("types").0.into_iter().filter(|(id, _)| is_new(tables, id)) {
                let mut types = scenario.table("types");
                types.set(&id, kind);
                scenario.set("types", Node::Table(types));
            }
        }
        Ok(())
    }

    fn army_of(&self, battle: &Battle<Sengoku>, side: Side) -> Typed<Self> {
        let setup = battle.setup();
        let camp = &setup.briefing.camps[side];
        let units = campaign::roll(setup, battle.state(), side).into_iter().map(|(_, company)| company).collect();
        let baggage = Baggage { side: Some(side), shields: camp.shields, borrows_characters: false };
        let army = Army::new(camp.name.clone(), units, setup.armies[side].characters.clone(), baggage);
        Army { unpaid: setup.armies[side].unpaid, ..army }
    }

    fn casualties(&self, battle: &Battle<Sengoku>, side: Side) -> Result<Casualties, Fault> {
        let mut events = Vec::new();
        for turn in 1..=battle.last_turn() {
            events.extend(battle.chapter(Viewer::REFEREE, turn)?.events);
        }
        let deeds = Deeds::of(&events);
        let toll = |(unit, before): (_, Company)| {
            let service = deeds.service(battle.setup(), unit);
            Toll::of([
                (Count::Dead, service.dead.into()),
                (Count::Missing, service.missing.into()),
                (Count::Captured, service.prisoners.into()),
                (Count::Fought, service.fought.into()),
                (Count::Distinguished, service.distinguished.into()),
                (Count::Unhorsed, (service.unhorsed && !before.unhorsed).into()),
            ])
        };
        let fate = |is_captive| if is_captive { Fate::Captured } else { Fate::Unharmed };
        Ok(Casualties {
            units: campaign::roll(battle.setup(), battle.state(), side).into_iter().map(toll).collect(),
            characters: deeds.captives(battle.state(), side).into_iter().map(fate).collect(),
            hostages: 0,
        })
    }

    fn suffer(&self, before: &Company, toll: &Toll) -> Result<Suffered<Company>, Fault> {
        let unit = before.after(Service {
            dead: toll.get(Count::Dead) as u8,
            missing: toll.get(Count::Missing) as u8,
            prisoners: toll.get(Count::Captured) as u8,
            fought: toll.has(Count::Fought),
            distinguished: toll.has(Count::Distinguished),
            unhorsed: toll.has(Count::Unhorsed),
        });
        let gained = u32::from(unit.experience - before.experience);
        let happenings = [
            (gained > 0).then_some(Happening::Experience { gained, total: unit.experience.into() }),
            (unit.unhorsed && !before.unhorsed).then_some(Happening::Unhorsed),
        ];
        Ok(Suffered { unit, promoted: None, happenings: happenings.into_iter().flatten().collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// §C1: an army has one commander, and the other becomes a deputy.
    #[test]
    fn two_armies_whose_commanders_are_namesakes_make_one_that_can_be_read_back() {
        let rules = SengokuArmies(Tables::default());
        let mut army =
            rules.read_file("units = 'samurai-bows'\ncharacters = { name = 'Sato', commander = true }").unwrap();
        army.characters.extend(army.characters.clone());
        let read = rules.read_file(&rules.write_file(&army)).unwrap();
        let staff: Vec<_> = read.each_character().map(|it| (it.name.en.as_str(), it.commander, it.deputy)).collect();
        assert_eq!(staff, [("Sato", true, None), ("Sato 2", false, Some(0))]);
    }

    #[test]
    fn units_of_two_armies_keep_their_own_types_of_one_id() {
        let rules = SengokuArmies(Tables::default());
        let army = |morale: u8| {
            let types = format!("types.monks = {{ like = 'samurai-spears', morale = {morale} }}");
            rules.read_file(&format!("units = 'monks'\n{types}")).unwrap()
        };
        let mut united = army(5);
        united.units.extend([7, 7].into_iter().flat_map(|morale| army(morale).units));
        let read = rules.read_file(&rules.write_file(&united)).unwrap();
        let units: Vec<_> = read.each_unit().map(|unit| (unit.kind.id.as_str(), unit.stats.morale)).collect();
        assert_eq!(units, [("monks", 5), ("monks-2", 7), ("monks-2", 7)]);
    }
}
