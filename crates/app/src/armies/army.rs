//! An army as it is stored.

use gunbai_core::{Fault, Faults, Name, keywords, msg};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Names a unit, a character or a prisoner for good, in whatever army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Id(pub u32);

/// The last [`Id`] that was given out. Armies that may exchange troops share one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ids(pub u32);

impl Ids {
    pub fn fresh(&mut self) -> Id {
        self.0 = self.0.saturating_add(1);
        Id(self.0)
    }

    pub(super) fn member<T>(&mut self, data: T) -> Member<T> {
        Member { id: self.fresh(), data }
    }
}

/// A unit or a character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member<T = Value> {
    pub id: Id,
    pub data: T,
}

keywords! {
    #[derive(Default, JsonSchema)]
    #[schemars(rename = "ArmyDuty")]
    pub enum Duty {
        #[default]
        Active = "active",
        /// It costs nothing, and cannot fight.
        StoodDown = "stood-down",
        /// It is active after the next step of the calendar.
        CalledUp = "called-up",
    }
}

/// The types are a game's own. Outside the game they are JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Army<U = Value, C = Value, S = Value> {
    pub name: Name,
    pub units: Vec<Member<U>>,
    pub characters: Vec<Member<C>>,
    /// What belongs to the army as a whole.
    pub shared: S,
    pub duty: Duty,
    /// Its last upkeep was not paid.
    pub unpaid: bool,
}

impl<U, C, S> Army<U, C, S> {
    /// An active army, whose members are numbered from 1.
    pub fn new(name: Name, units: Vec<U>, characters: Vec<C>, shared: S) -> Self {
        let mut ids = Ids::default();
        let units = units.into_iter().map(|unit| ids.member(unit)).collect();
        let characters = characters.into_iter().map(|character| ids.member(character)).collect();
        Army { name, units, characters, shared, duty: Duty::Active, unpaid: false }
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.units.iter().map(|unit| unit.id).chain(self.characters.iter().map(|character| character.id))
    }

    pub fn each_unit(&self) -> impl Iterator<Item = &U> + Clone {
        self.units.iter().map(|unit| &unit.data)
    }

    pub fn each_character(&self) -> impl Iterator<Item = &C> + Clone {
        self.characters.iter().map(|character| &character.data)
    }

    /// With the game's types as JSON.
    pub fn stored(&self) -> Result<Army, Fault>
    where
        Self: Serialize,
    {
        convert(self)
    }

    pub(super) fn renumbered(mut self, ids: &mut Ids) -> Self {
        self.units.iter_mut().for_each(|unit| unit.id = ids.fresh());
        self.characters.iter_mut().for_each(|character| character.id = ids.fresh());
        self
    }
}

/// The place of a member in its list.
pub(super) fn place<T>(members: &[Member<T>], id: Id) -> Result<usize, Fault> {
    members.iter().position(|member| member.id == id).ok_or_else(|| stranger(id))
}

pub(super) fn stranger(id: Id) -> Fault {
    Fault::refused(msg!("armies-no-such-member", id = id.0))
}

pub(super) fn unsound() -> Fault {
    Fault::refused(msg!("armies-unsound"))
}

/// For faults whose places are in a text that nobody has seen.
pub(super) fn unplaced(faults: Faults) -> Faults {
    faults.into_iter().map(|fault| Fault { span: None, ..fault }).collect()
}

pub(super) fn convert<T: DeserializeOwned>(data: &impl Serialize) -> Result<T, Fault> {
    serde_json::to_value(data).and_then(serde_json::from_value).map_err(|_| unsound())
}
