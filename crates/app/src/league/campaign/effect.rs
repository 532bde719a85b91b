//! All that can change in a campaign. One line of its record is a list of these, which counts whole or not at all.
//!
//! What must always hold is checked here, for a new step and a stored one alike: no treasury is overdrawn, no army is in
//! two battles or is changed in one, and no battle ends twice.

use gunbai_core::deadline::Time;
use gunbai_core::{BySide, Fault, Name, Seat, msg};
use gunbai_league::{Kind, League, impossible, require};
use serde::{Deserialize, Serialize};

use super::chronicle::Item;
use super::state::{Campaign, Captive, Challenge, Charter, Ending, Engagement, Faction, Force, Staging};
use crate::armies::{Ids, Prisoner};
use crate::league::{Actor, Member};

pub const MOST_FACTIONS: usize = 32;
const MOST_ARMIES: usize = 32;
/// Of one player, between two steps of the calendar. It keeps anybody from filling the record.
const MOST_ORDERS: usize = 200;
/// The most of any sum of money or points. A page's numbers are exact well past it.
pub const LARGEST_SUM: u64 = 1_000_000_000_000_000;

#[derive(Serialize, Deserialize)]
pub struct Step {
    /// The faction whose player took it.
    pub by: Option<Member>,
    pub effects: Vec<Effect>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Faction {
        id: String,
        name: Name,
    },
    Credit {
        faction: Member,
        sum: u64,
    },
    Debit {
        faction: Member,
        sum: u64,
    },
    Income {
        faction: Member,
        sum: u64,
    },
    Points {
        faction: Member,
        gained: i64,
    },
    Time(u32),
    Raised(Force),
    Changed(Force),
    /// The calendar moves on even for an army that is in a battle.
    Rested(Force),
    Disbanded(String),
    Numbered {
        faction: Member,
        ids: Ids,
    },
    Engaged {
        armies: BySide<String>,
        staging: Option<Staging>,
    },
    Ended {
        battle: String,
        ending: Ending,
    },
    Challenged(Challenge),
    /// By its index. It was taken up, refused or withdrawn.
    Answered(usize),
    Captured {
        battle: String,
        captor: Member,
        owner: Member,
        prisoner: Prisoner,
    },
    Demanded {
        prisoner: String,
        ransom: Option<u64>,
    },
    Freed(String),
    Told(Item),
}

impl League for Campaign {
    const KIND: Kind = Kind::Campaign;

    type Opening = Charter;
    type Event = Step;

    fn open(charter: Charter) -> Result<Campaign, Fault> {
        require(!charter.calendar.is_empty(), impossible)?;
        Ok(Campaign { charter, ..Campaign::default() })
    }

    fn apply(&mut self, Step { by, effects }: Step, _: Time) -> Result<(), Fault> {
        if let Some(member) = by {
            let faction = self.faction_mut(member)?;
            faction.orders += 1;
            require(faction.orders <= MOST_ORDERS, || msg!("campaign-too-many-orders", most = MOST_ORDERS))?;
        }
        effects.into_iter().try_for_each(|effect| self.take(effect))
    }
}

fn within(sum: Option<u64>) -> Result<u64, Fault> {
    sum.filter(|&sum| sum <= LARGEST_SUM).ok_or_else(|| Fault::refused(msg!("campaign-sum-too-large")))
}

impl Campaign {
    fn faction_mut(&mut self, member: Member) -> Result<&mut Faction, Fault> {
        self.factions.get_mut(member).ok_or_else(|| Fault::refused(impossible()))
    }

    fn check_factions(&self, members: impl IntoIterator<Item = Member>) -> Result<(), Fault> {
        require(members.into_iter().all(|member| member < self.factions.len()), impossible)
    }

    fn take(&mut self, effect: Effect) -> Result<(), Fault> {
        match effect {
            Effect::Faction { id, name } => self.found(id, name)?,
            Effect::Credit { faction, sum } => {
                let treasury = &mut self.faction_mut(faction)?.treasury;
                *treasury = within(treasury.checked_add(sum))?;
            }
            Effect::Debit { faction, sum } => {
                let Faction { treasury, name, .. } = self.faction_mut(faction)?;
                require(sum <= *treasury, || msg!("campaign-too-poor", faction = &*name, cost = sum, has = *treasury))?;
                *treasury -= sum;
            }
            Effect::Income { faction, sum } => self.faction_mut(faction)?.income = within(Some(sum))?,
            Effect::Points { faction, gained } => {
                let points = &mut self.faction_mut(faction)?.points;
                *points = points.saturating_add(gained);
                within(Some(points.unsigned_abs()))?;
            }
            Effect::Time(time) => {
                self.time = time;
                self.factions.iter_mut().for_each(|faction| faction.orders = 0);
            }
            Effect::Raised(force) => self.raise(force)?,
            Effect::Changed(force) => {
                self.check_is_free(&force)?;
                self.revise(force)?;
            }
            Effect::Rested(force) => self.revise(force)?,
            Effect::Disbanded(id) => {
                self.check_is_free(self.force(Actor::Referee, &id)?)?;
                self.forces.retain(|force| force.id != id);
            }
            Effect::Numbered { faction, ids } => self.faction_mut(faction)?.ids = ids,
            Effect::Engaged { armies, staging } => self.engage(&armies, staging)?,
            Effect::Ended { battle, ending } => {
                let index = self.battle(&battle)?;
                require(self.battles[index].ending.is_none(), || msg!("campaign-battle-ended", battle = battle))?;
                self.battles[index].ending = Some(ending);
            }
            Effect::Challenged(challenge) => {
                self.check_factions([challenge.from, challenge.to])?;
                require(challenge.from != challenge.to, || msg!("campaign-own-faction"))?;
                self.challenges.push((challenge, true));
            }
            Effect::Answered(index) => {
                self.challenges.get_mut(index).ok_or_else(|| Fault::refused(impossible()))?.1 = false
            }
            Effect::Captured { battle, captor, owner, prisoner } => {
                self.check_factions([captor, owner])?;
                let index = self.battle(&battle)?;
                self.battles[index].prisoners += 1;
                let key = format!("{battle}-{}", self.battles[index].prisoners);
                self.captives.push(Captive { key, captor, owner, prisoner, ransom: None });
            }
            Effect::Demanded { prisoner, ransom } => {
                let index = self.place_of(&prisoner)?;
                self.captives[index].ransom = ransom.map(|sum| within(Some(sum))).transpose()?;
            }
            Effect::Freed(prisoner) => drop(self.captives.remove(self.place_of(&prisoner)?)),
            Effect::Told(item) => {
                self.check_factions(item.readers.iter().copied())?;
                self.chronicle.push(Item { time: self.time, ..item });
            }
        }
        Ok(())
    }

    fn place_of(&self, prisoner: &str) -> Result<usize, Fault> {
        self.captives.iter().position(|captive| captive.key == prisoner).ok_or_else(|| Fault::refused(impossible()))
    }

    fn found(&mut self, id: String, name: Name) -> Result<(), Fault> {
        require(self.factions.len() < MOST_FACTIONS, || msg!("campaign-too-many-factions", most = MOST_FACTIONS))?;
        let is_taken = self.factions.iter().any(|other| other.id == id || other.name.shared_with(&name).is_some());
        require(!is_taken && id != Seat::REFEREE_NAME, || msg!("campaign-name-taken", name = &id))?;
        self.factions.push(Faction { id, name, ..Faction::default() });
        Ok(())
    }

    fn raise(&mut self, force: Force) -> Result<(), Fault> {
        self.faction_mut(force.faction)?.raised += 1;
        let has_room = self.forces_of(force.faction).count() < MOST_ARMIES;
        require(has_room, || msg!("campaign-too-many-armies", most = MOST_ARMIES))?;
        let is_free = self.forces.iter().all(|other| other.id != force.id);
        require(is_free, || msg!("campaign-name-taken", name = &force.id))?;
        self.forces.push(force);
        Ok(())
    }

    fn revise(&mut self, force: Force) -> Result<(), Fault> {
        let old = self.forces.iter_mut().find(|old| old.id == force.id && old.faction == force.faction);
        *old.ok_or_else(|| Fault::refused(impossible()))? = force;
        Ok(())
    }

    /// Refuses two armies that cannot meet now.
    pub(super) fn check_can_meet(&self, one: &Force, other: &Force) -> Result<(), Fault> {
        require(one.faction != other.faction, || msg!("campaign-own-faction"))?;
        self.check_is_free(one)?;
        self.check_is_free(other)
    }

    fn engage(&mut self, BySide([first, second]): &BySide<String>, staging: Option<Staging>) -> Result<(), Fault> {
        let first = self.force(Actor::Referee, first)?.clone();
        let second = self.force(Actor::Referee, second)?.clone();
        self.check_can_meet(&first, &second)?;
        let forces = BySide([first, second]);
        let key = self.next_battle();
        self.battles.push(Engagement { key, time: self.time, forces, staging, ending: None, prisoners: 0 });
        Ok(())
    }
}
