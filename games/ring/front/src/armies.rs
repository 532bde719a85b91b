//! Ring's armies between battles.

use std::sync::LazyLock;

use gunbai_app::armies::transcript::{CharacterSource, Transcript};
use gunbai_app::armies::{
    self, ArmyRules, Casualties, Count, Fate, Happening, Suffered, Terms, Toll, Typed, UnitFacts,
};
use gunbai_app::editor::{self, ScenarioDocument};
use gunbai_core::{BySide, Fault, Faults, Lang, Name, Ruleset, Side, msg, notation};
use gunbai_referee::Battle;
use gunbai_report::{Narrator, Words, say};
use gunbai_ring::file::{self, MOST_UNITS};
use gunbai_ring::{Army, Banner, Bearer, Leader, Numbers, Ring, Setup, Unit, side_id};

use crate::RingFront;
use crate::roster::stat_lines;

/// An army has one Leader at a time. The others wait their turn.
const MOST_LEADERS: usize = 12;

/// With the id that it is hired by.
type KnownUnit = (String, Bearer<Unit>);

/// The units of the built-in scenarios, which are all the stat lines that there are to offer.
static KNOWN_UNITS: LazyLock<BySide<Vec<KnownUnit>>> = LazyLock::new(|| {
    let setups: Vec<Setup> = RingFront::SCENARIOS.iter().filter_map(|it| Ring::read_scenario(it.text).ok()).collect();
    BySide::from_fn(|side| {
        let units = setups.iter().flat_map(|setup| setup.armies[side].part().0);
        let mut offers: Vec<_> = units.map(|unit| (notation::words(&unit.own.name.en).join("-"), unit)).collect();
        offers.sort_by(|one, other| one.0.cmp(&other.0));
        offers.dedup_by(|one, other| one.0 == other.0);
        offers
    })
});

pub struct RingArmies(pub Numbers);

fn typed(side: Side, army: &Army) -> Typed<RingArmies> {
    let (units, leader) = army.part();
    armies::Army::new(army.name.clone(), units, vec![leader], Banner { side, abilities: army.abilities.clone() })
}

fn plain(army: &Typed<RingArmies>) -> Army {
    Army::gather(army.name.clone(), &army.shared, army.each_unit(), army.each_character().next())
}

fn abilities<T>(words: &Words, bearer: &Bearer<T>) -> Option<String> {
    let names: Vec<&str> = bearer.abilities.iter().map(|ability| words.name(&ability.name)).collect();
    (!names.is_empty()).then(|| say!(words, "roster-abilities", names = names.join(", "), count = names.len()))
}

impl ArmyRules for RingArmies {
    type Front = RingFront;
    type Unit = Bearer<Unit>;
    type Character = Bearer<Leader>;
    type Shared = Banner;

    const TERMS: Terms = Terms {
        has_money: false,
        stands_down: false,
        has_figures: false,
        sides_are_fixed: true,
        counts: &[Count::Dead, Count::Wounds],
        fates: &[Fate::Unharmed, Fate::Captured, Fate::Dead],
        most_units: MOST_UNITS as usize,
        most_characters: MOST_LEADERS,
        file_keys: &["light", "dark"],
        reads_spreadsheets: false,
    };

    /// Writing it is all that could go wrong, and a scenario is read again once it has been put there.
    fn is_sound(&self, army: &Typed<Self>) -> bool {
        army.each_unit().all(|unit| unit.own.wounds < unit.own.might && unit.own.weapons.len() <= file::MOST_WEAPONS)
    }

    fn read_file(&self, text: &str) -> Result<Typed<Self>, Faults> {
        file::read_army_file(text, &self.0).map(|(side, army)| typed(side, &army))
    }

    fn write_file(&self, army: &Typed<Self>) -> String {
        file::write_army(army.shared.side, &plain(army))
    }

    fn read_character(&self, lang: Lang, source: &CharacterSource, side: Option<Side>) -> Vec<Transcript> {
        crate::heroes::transcribe(lang, source, side)
    }

    fn facts(&self, unit: &Bearer<Unit>) -> UnitFacts {
        UnitFacts { name: unit.own.name.clone(), figures: 1, wounded: 0, full: 1, price: 0 }
    }

    fn describe_unit(&self, words: &Words, unit: &Bearer<Unit>) -> String {
        stat_lines(words, &unit.own).into_iter().chain(abilities(words, unit)).collect::<Vec<_>>().join(". ")
    }

    fn character_name(leader: &Bearer<Leader>) -> &Name {
        &leader.own.name
    }

    fn describe_character(&self, words: &Words, leader: &Bearer<Leader>) -> String {
        let Leader { battle, heart, hope, .. } = leader.own;
        let values = say!(words, "leader-values", battle, heart, hope);
        [values].into_iter().chain(abilities(words, leader)).collect::<Vec<_>>().join(". ")
    }

    fn active_upkeep(&self, _: &Typed<Self>) -> u64 {
        0
    }

    fn for_hire(&self, banner: &Banner) -> Vec<(String, Bearer<Unit>)> {
        KNOWN_UNITS[banner.side].clone()
    }

    fn raise(&self, offered: &Bearer<Unit>, figures: u32) -> Option<Bearer<Unit>> {
        (figures == 1).then(|| offered.clone())
    }

    fn rename(unit: &mut Bearer<Unit>, name: Name) {
        unit.own.name = name;
    }

    fn heal(&self, unit: &mut Bearer<Unit>) -> Option<Happening> {
        unit.own.rest().then(|| Happening::WoundHealed { left: unit.own.wounds.into() })
    }

    fn own_side(&self, _: &Setup, army: &Typed<Self>) -> Option<Side> {
        Some(army.shared.side)
    }

    fn put(&self, scenario: &mut editor::Table, _: &Setup, armies: BySide<Option<Typed<Self>>>) -> Result<(), Faults> {
        for (side, army) in armies.iter().filter_map(|(side, army)| Some((side, army.as_ref()?))) {
            let written = ScenarioDocument::read(&file::write_army(side, &plain(army)))?.document;
            scenario.take_from(&written, &[side_id(side)]);
        }
        Ok(())
    }

    fn army_of(&self, battle: &Battle<Ring>, side: Side) -> Typed<Self> {
        typed(side, &battle.setup().armies[side])
    }

    /// §Q3, §Y1
    fn casualties(&self, battle: &Battle<Ring>, side: Side) -> Result<Casualties, Fault> {
        let setup = battle.setup();
        let state = battle.state();
        let ending = state.ending.ok_or_else(|| Fault::refused(msg!("armies-not-over")))?;
        let toll = |unit| {
            let wounds = state.troop(unit).wounds.saturating_sub(setup.unit(unit).wounds);
            Toll::of([(Count::Dead, ending.lost[side].contains(unit).into()), (Count::Wounds, wounds.into())])
        };
        Ok(Casualties {
            units: setup.roster(side).iter().map(toll).collect(),
            characters: vec![Fate::Unharmed],
            hostages: 0,
        })
    }

    fn suffer(&self, before: &Bearer<Unit>, toll: &Toll) -> Result<Suffered<Bearer<Unit>>, Fault> {
        let own = before.own.wounded(toll.get(Count::Wounds).try_into().unwrap_or(u8::MAX));
        let hurt = (own.wounds > before.own.wounds).then_some(Happening::Wounds { total: own.wounds.into() });
        Ok(Suffered { unit: Bearer { own, ..before.clone() }, promoted: None, happenings: hurt.into_iter().collect() })
    }
}
