//! A campaign as its record leaves it.
//!
//! The record holds what each step came to, not what was asked. So it opens without asking a game anything, and reads
//! the same after prices or rules have changed.

use gunbai_core::{Bot, BySide, Fault, Json, Name, Side, keyword, msg, text};
use gunbai_league::Mark;
use serde::{Deserialize, Serialize};

use super::chronicle::Item;
use crate::armies::{Army, Ids, Prisoner};
use crate::league::{Actor, Member};

/// What is settled when a campaign is opened.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Charter {
    pub title: Name,
    pub about: Name,
    pub ruleset: String,
    /// The text of the scenario that battles are fought on unless another is named. Its house rules set the prices.
    pub scenario: String,
    /// Whether rosters and money are known only to their faction and the referee.
    pub secret: bool,
    /// The names of the calendar's steps, which come round again, and the number of their first round.
    pub calendar: Vec<Name>,
    pub first_year: u32,
    /// The victory points for a battle.
    pub win: u32,
    pub draw: u32,
    /// Makes all dice follow from this number.
    pub practice: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub struct Faction {
    pub id: String,
    pub name: Name,
    pub treasury: u64,
    pub income: u64,
    pub points: i64,
    /// Each faction numbers its own troops and armies, so that no number tells what another has done.
    pub ids: Ids,
    pub raised: usize,
    /// The steps that its player has taken since the calendar last moved.
    pub orders: usize,
}

/// An army in a faction's service.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Force {
    pub id: String,
    pub faction: Member,
    pub name: Name,
    /// An [`Army`], which is read only when it is wanted.
    pub data: Json,
}

impl Force {
    pub fn army(&self) -> Result<Army, Fault> {
        self.data.read()
    }

    pub fn with(&self, army: &Army) -> Force {
        Force { name: army.name.clone(), data: Json::of(army), ..self.clone() }
    }
}

/// How a battle is fought here, as opposed to on a tabletop.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Staging {
    pub field: Name,
    pub opening: Mark,
    pub bots: BySide<Option<Bot>>,
    pub refereed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Fought { winner: Option<Side>, end: Mark },
    Entered { winner: Option<Side> },
    CalledOff,
}

impl Ending {
    pub fn winner(&self) -> Option<Side> {
        match *self {
            Ending::Fought { winner, .. } | Ending::Entered { winner } => winner,
            Ending::CalledOff => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Engagement {
    /// `b3`, for the third.
    pub key: String,
    pub time: u32,
    /// As they took the field.
    pub forces: BySide<Force>,
    pub staging: Option<Staging>,
    pub ending: Option<Ending>,
    /// How many prisoners have been numbered after it.
    pub prisoners: usize,
}

impl Engagement {
    pub fn factions(&self) -> BySide<Member> {
        BySide::from_fn(|side| self.forces[side].faction)
    }

    pub fn side_of(&self, army: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.forces[side].id == army)
    }
}

/// One faction's offer of battle to another, which is not told with what army.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenge {
    pub from: Member,
    pub to: Member,
    pub army: String,
    /// The id of a built-in scenario, if not the campaign's own.
    pub scenario: Option<String>,
    pub field: Name,
    pub allowance: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Captive {
    /// `b3-1`, for the first who was taken in that battle.
    pub key: String,
    pub captor: Member,
    pub owner: Member,
    pub prisoner: Prisoner,
    /// What the captor will let them go for.
    pub ransom: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub struct Campaign {
    pub charter: Charter,
    /// The steps of the calendar so far.
    pub time: u32,
    pub factions: Vec<Faction>,
    pub forces: Vec<Force>,
    pub battles: Vec<Engagement>,
    /// Every one that was made, and whether it still stands.
    pub challenges: Vec<(Challenge, bool)>,
    pub captives: Vec<Captive>,
    pub chronicle: Vec<Item>,
}

impl Campaign {
    pub fn faction(&self, id: &str) -> Result<Member, Fault> {
        let ids: Vec<&str> = self.factions.iter().map(|faction| faction.id.as_str()).collect();
        ids.iter().position(|known| *known == text::fold(id.trim())).ok_or_else(|| keyword::unknown_word(id, &ids))
    }

    /// `referee`, a faction or, with none, an onlooker.
    pub fn actor(&self, name: Option<&str>) -> Result<Actor, Fault> {
        match name {
            None => Ok(Actor::Public),
            Some(name) if text::fold(name) == gunbai_core::Seat::REFEREE_NAME => Ok(Actor::Referee),
            Some(name) => self.faction(name).map(Actor::Member),
        }
    }

    /// Whether a viewer may know a faction's armies and money.
    pub fn shows(&self, viewer: Actor, faction: Member) -> bool {
        !self.charter.secret || viewer.speaks_for(faction)
    }

    /// One of the armies that the actor speaks for. Another's is refused as if there were none.
    pub fn force(&self, actor: Actor, id: &str) -> Result<&Force, Fault> {
        let own = || self.forces.iter().filter(|force| actor.speaks_for(force.faction));
        let unknown = || keyword::unknown_word(id, &own().map(|force| &force.id).collect::<Vec<_>>());
        own().find(|force| force.id == text::fold(id.trim())).ok_or_else(unknown)
    }

    pub fn forces_of(&self, faction: Member) -> impl Iterator<Item = &Force> {
        self.forces.iter().filter(move |force| force.faction == faction)
    }

    pub fn open_battles(&self) -> impl Iterator<Item = &Engagement> {
        self.battles.iter().filter(|battle| battle.ending.is_none())
    }

    /// The battle that an army is in now.
    pub fn battle_of(&self, army: &str) -> Option<&Engagement> {
        self.open_battles().find(|battle| battle.side_of(army).is_some())
    }

    pub fn check_is_free(&self, force: &Force) -> Result<(), Fault> {
        match self.battle_of(&force.id) {
            Some(battle) => Err(Fault::refused(msg!("campaign-in-battle", army = &force.name, battle = &battle.key))),
            None => Ok(()),
        }
    }

    pub fn battle(&self, key: &str) -> Result<usize, Fault> {
        let found = self.battles.iter().rposition(|battle| battle.key.eq_ignore_ascii_case(key.trim()));
        found.ok_or_else(|| Fault::refused(msg!("campaign-no-battle", battle = text::excerpt(key))))
    }

    pub fn next_battle(&self) -> String {
        format!("b{}", self.battles.len() + 1)
    }

    /// The challenges that stand and that the actor has a part in: the index, the key and the challenge.
    pub fn challenges(&self, actor: Actor) -> impl Iterator<Item = (usize, String, &Challenge)> {
        let standing = self.challenges.iter().enumerate().filter(|(_, (_, stands))| *stands);
        let own = standing.filter(move |(_, (made, _))| actor.speaks_for(made.from) || actor.speaks_for(made.to));
        own.map(|(index, (made, _))| {
            let earlier = self.challenges[..index].iter().filter(|(it, _)| (it.from, it.to) == (made.from, made.to));
            (index, format!("{}-{}-{}", made.from, made.to, earlier.count()), made)
        })
    }

    /// One whom the actor holds or has lost.
    pub fn captive(&self, actor: Actor, key: &str) -> Result<&Captive, Fault> {
        let mut own = self.captives.iter().filter(|it| actor.speaks_for(it.captor) || actor.speaks_for(it.owner));
        let unknown = || Fault::refused(msg!("campaign-no-prisoner", prisoner = text::excerpt(key)));
        own.find(|captive| captive.key.eq_ignore_ascii_case(key.trim())).ok_or_else(unknown)
    }

    /// `Spring 1561`, or `Week 3`.
    pub fn date(&self, time: u32) -> Name {
        let Charter { calendar, first_year, .. } = &self.charter;
        let year = u64::from(*first_year) + u64::from(time) / calendar.len() as u64;
        let [en, ru] = calendar[time as usize % calendar.len()].spellings().map(|step| format!("{step} {year}"));
        Name { en, ru }
    }
}
