//! Heroes, commanders and champions.

use gunbai_core::{Fault, Keyword, Name, Seat, Side, keyword, keywords, text};
use serde::{Deserialize, Serialize};

/// A character's index in [`Setup::characters`](crate::Setup::characters).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Who(pub u8);

keywords! {
    /// §B1: where a hero fights this round, from the foremost to the safest.
    #[derive(Default)]
    pub enum Place { Vanguard = "vanguard", Front = "front", #[default] Rear = "rear" }
}

keywords! {
    pub enum Role {
        /// A player's character, who chooses a place and takes opportunities.
        Hero = "hero",
        /// The general, or one who may succeed them.
        Commander = "commander",
        /// A notable fighter, who can be duelled or guarded.
        Champion = "champion",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Character {
    pub id: String,
    pub name: Name,
    pub side: Side,
    pub role: Role,
    /// The seat that decides and throws for them.
    pub seat: Seat,
    /// Also their Hit Dice.
    pub level: i32,
    /// What a quick roll against them is made against, bodyguard included.
    pub cr: i32,
    pub bab: i32,
    pub hp: i32,
    /// §B2
    pub foot_soldier: bool,
    pub knowledge: Knowledge,
    pub skills: Skills,
}

/// Total bonuses to the checks that opportunities call for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skills {
    pub inspire: i32,
    pub stealth: i32,
    pub perception: i32,
    pub pursuit: i32,
}

/// §B3: Knowledge (Strategy).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    pub ranks: i32,
    /// The modifier, not the score.
    pub intelligence: i32,
    pub class_skill: bool,
    pub born_strategist: bool,
    /// Anything else on the character sheet, or the whole bonus if the scenario gives only that.
    pub other: i32,
}

impl Knowledge {
    pub fn class_bonus(self) -> i32 {
        if self.ranks > 0 && (self.class_skill || self.born_strategist) { 3 } else { 0 }
    }

    pub fn total(self) -> i32 {
        self.ranks + self.intelligence + self.class_bonus() + i32::from(self.born_strategist) + self.other
    }
}

/// A Pathfinder class, as far as these rules tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    /// §A3: a warrior, or another of the classes that are not for players.
    Npc,
    /// §B3: a player class with Knowledge (Strategy) as a class skill.
    Strategist,
    OtherPlayer,
}

impl Class {
    const NAMES: [(Class, &str); 3] = [
        (
            Class::Npc,
            "warrior adept aristocrat commoner expert воитель ратник адепт аристократ обыватель простолюдин эксперт знаток",
        ),
        (
            Class::Strategist,
            "bard cavalier fighter paladin wizard бард кавалер кавалерист воин файтер паладин волшебник",
        ),
        (
            Class::OtherPlayer,
            "alchemist antipaladin arcanist barbarian bloodrager brawler cleric druid gunslinger hunter inquisitor \
             investigator kineticist magus medium mesmerist monk ninja occultist oracle psychic ranger rogue samurai \
             shaman shifter skald slayer sorcerer spiritualist summoner swashbuckler vigilante warpriest witch \
             алхимик варвар ведьма друид жрец инквизитор магус монах ниндзя оракул охотник плут призыватель \
             разбойник рейнджер самурай скальд следопыт стрелок чародей шаман",
        ),
    ];

    fn names() -> impl Iterator<Item = (Class, &'static str)> {
        Class::NAMES.into_iter().flat_map(|(class, names)| names.split(' ').map(move |name| (class, name)))
    }

    pub(crate) fn find(typed: &str) -> Option<Class> {
        let typed = text::fold(typed.trim());
        Class::names().find(|&(_, name)| name == typed || typed.strip_suffix('s') == Some(name)).map(|(class, _)| class)
    }

    pub(crate) fn read(typed: &str) -> Result<Class, Fault> {
        let names = || Class::names().map(|(_, name)| name).collect::<Vec<_>>();
        Class::find(typed).ok_or_else(|| keyword::unknown_word(typed, &names()))
    }
}

impl Place {
    /// This place and those behind it.
    pub fn and_behind(self) -> &'static [Place] {
        &Place::ALL[self as usize..]
    }

    #[must_use]
    pub fn one_back(self) -> Place {
        if self == Place::Vanguard { Place::Front } else { Place::Rear }
    }
}
