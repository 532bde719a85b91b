//! What a game says of its armies.

use gunbai_core::ruleset::Stored;
use gunbai_core::{BySide, Fault, Faults, Lang, Name, Side, msg};
use gunbai_referee::Battle;
use gunbai_report::of_game::Setup;
use gunbai_report::{Narrator, Words};

use super::transcript::{CharacterSource, Transcript};
use super::{Army, ArmyFile, Count, Duty, Fate, Happening, Toll};
use crate::{Front, editor, require};

/// Which of the things that may be done to an army a game has.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// If not, everything is free, and it is for the referee to add and remove units.
    pub has_money: bool,
    /// Whether an army can be stood down and called up.
    pub stands_down: bool,
    /// Whether a unit has figures, and so can be replaced, split and merged. If not, each is one figure.
    pub has_figures: bool,
    /// Whether two armies of one side may not meet.
    pub sides_are_fixed: bool,
    /// What a result may say of a unit.
    pub counts: &'static [Count],
    /// What it may say of a character.
    pub fates: &'static [Fate],
    pub most_units: usize,
    pub most_characters: usize,
    /// Keys at the top of a file that show it to be an army of this game.
    pub file_keys: &'static [&'static str],
    /// Whether a file that is not TOML may be its army.
    pub reads_spreadsheets: bool,
}

/// What every game can say of a unit.
pub struct UnitFacts {
    pub name: Name,
    /// Those in the ranks.
    pub figures: u32,
    /// Those who are away, and will return.
    pub wounded: u32,
    /// How many it has at full strength.
    pub full: u32,
    pub price: u64,
}

impl UnitFacts {
    pub fn vacancies(&self) -> u32 {
        self.full.saturating_sub(self.figures + self.wounded)
    }
}

/// A unit after a battle.
pub struct Suffered<U> {
    /// It may have nobody left.
    pub unit: U,
    /// Those who rose, and are now a unit of their own.
    pub promoted: Option<U>,
    /// Beside its losses and promotions.
    pub happenings: Vec<Happening>,
}

/// What a battle did to one side, in the order of [`ArmyRules::army_of`].
pub struct Casualties {
    pub units: Vec<Toll>,
    pub characters: Vec<Fate>,
    pub hostages: u32,
}

/// An army in its game's own types.
pub type Typed<R> = Army<<R as ArmyRules>::Unit, <R as ArmyRules>::Character, <R as ArmyRules>::Shared>;

type BattleOf<R> = Battle<<<R as ArmyRules>::Front as Narrator>::Rules>;

/// A game's chapter Y, under one set of house rules. Once released, the stored form of its types must stay readable.
pub trait ArmyRules: Send + Sync + Sized + 'static {
    type Front: Front;
    type Unit: Stored;
    type Character: Stored;
    type Shared: Stored;

    const TERMS: Terms;

    /// Whether it keeps within what a file can say. All else here counts on that.
    fn is_sound(&self, army: &Typed<Self>) -> bool;

    fn read_file(&self, file: &str) -> Result<Typed<Self>, Faults>;

    fn write_file(&self, army: &Typed<Self>) -> String;

    /// Adds what only this game has to the file's spreadsheet, roster and figures.
    fn elaborate(&self, _words: &Words, _army: &Typed<Self>, _file: &mut ArmyFile) {}

    /// For [`Armies::transcribe`](super::Armies::transcribe).
    fn read_character(&self, _lang: Lang, _source: &CharacterSource, _side: Option<Side>) -> Vec<Transcript> {
        Vec::new()
    }

    fn facts(&self, unit: &Self::Unit) -> UnitFacts;

    /// Its values, in a line.
    fn describe_unit(&self, words: &Words, unit: &Self::Unit) -> String;

    fn character_name(character: &Self::Character) -> &Name;

    fn describe_character(&self, words: &Words, character: &Self::Character) -> String;

    /// What the army has as a whole, in a line, if there is anything to say.
    fn describe_shared(&self, _words: &Words, _shared: &Self::Shared) -> Option<String> {
        None
    }

    /// Whether they fell, and wait for the referee to say what became of them.
    fn has_fallen(_character: &Self::Character) -> bool {
        false
    }

    fn set_fallen(_character: &mut Self::Character, _fallen: bool) {}

    /// The price of what the army has beside its units.
    fn shared_price(&self, _shared: &Self::Shared) -> u64 {
        0
    }

    /// Of an active army, for one step of the calendar.
    fn active_upkeep(&self, army: &Typed<Self>) -> u64;

    /// The units that may be hired, at their usual size, each with an id.
    fn for_hire(&self, shared: &Self::Shared) -> Vec<(String, Self::Unit)>;

    /// A new unit like one that is for hire, or none if it cannot have so many figures.
    fn raise(&self, offered: &Self::Unit, figures: u32) -> Option<Self::Unit>;

    fn rename(unit: &mut Self::Unit, name: Name);

    /// The unit with so many in the ranks, and all else as it is, or none if it cannot have so many.
    fn with_figures(&self, _unit: &Self::Unit, _figures: u32) -> Option<Self::Unit> {
        None
    }

    /// Fresh figures to [reinforce](ArmyRules::reinforce) a unit with.
    fn recruits(&self, unit: &Self::Unit, _figures: u32) -> Self::Unit {
        unit.clone()
    }

    /// Takes figures out of the ranks, never more than it has, as a unit of their own.
    fn split(&self, unit: &mut Self::Unit, _figures: u32) -> Self::Unit {
        unit.clone()
    }

    /// One unit of two, if they are alike and not too many.
    fn merge(&self, _unit: &Self::Unit, _other: &Self::Unit) -> Option<Self::Unit> {
        None
    }

    /// The same, for recruits, who leave its full strength as it was.
    fn reinforce(&self, unit: &Self::Unit, recruits: &Self::Unit) -> Option<Self::Unit> {
        self.merge(unit, recruits)
    }

    /// The unit with the gear that it has lost, and the price of that, if it has lost any.
    fn refit(&self, _unit: &Self::Unit) -> Option<(Self::Unit, u64)> {
        None
    }

    /// One step of the calendar.
    fn heal(&self, _unit: &mut Self::Unit) -> Option<Happening> {
        None
    }

    /// What a part of an army takes with it.
    fn detached(shared: &Self::Shared) -> Self::Shared {
        shared.clone()
    }

    /// What two armies have once they are one.
    fn united(shared: &Self::Shared, _other: &Self::Shared) -> Self::Shared {
        shared.clone()
    }

    fn own_side(&self, setup: &Setup<Self::Front>, army: &Typed<Self>) -> Option<Side>;

    /// Puts armies into the document of a scenario, whose `setup` is given. Each has only units with figures in the
    /// ranks, and they must stay in their order.
    fn put(
        &self,
        scenario: &mut editor::Table,
        setup: &Setup<Self::Front>,
        armies: BySide<Option<Typed<Self>>>,
    ) -> Result<(), Faults>;

    /// A side as it began the battle.
    fn army_of(&self, battle: &BattleOf<Self>, side: Side) -> Typed<Self>;

    /// The battle is over.
    fn casualties(&self, battle: &BattleOf<Self>, side: Side) -> Result<Casualties, Fault>;

    /// The toll has only the game's counts, and takes no more figures than are in the ranks.
    fn suffer(&self, unit: &Self::Unit, toll: &Toll) -> Result<Suffered<Self::Unit>, Fault>;
}

pub(super) fn price<R: ArmyRules>(rules: &R, army: &Typed<R>) -> u64 {
    army.each_unit().map(|unit| rules.facts(unit).price).fold(rules.shared_price(&army.shared), u64::saturating_add)
}

pub(super) fn upkeep<R: ArmyRules>(rules: &R, army: &Typed<R>) -> u64 {
    if army.duty == Duty::Active { rules.active_upkeep(army) } else { 0 }
}

pub(super) fn check_can_fight<R: ArmyRules>(rules: &R, army: &Typed<R>) -> Result<(), Fault> {
    require(army.duty == Duty::Active, || msg!("armies-inactive", army = &army.name))?;
    let has_figures = army.each_unit().any(|unit| rules.facts(unit).figures > 0);
    require(has_figures, || msg!("armies-nobody-left", army = &army.name))?;
    check_size::<R>(army)
}

pub(super) fn check_size<R: ArmyRules>(army: &Typed<R>) -> Result<(), Fault> {
    let Terms { most_units, most_characters, .. } = R::TERMS;
    let fits = army.units.len() <= most_units && army.characters.len() <= most_characters;
    require(fits, || msg!("armies-too-large", units = most_units, characters = most_characters))
}
