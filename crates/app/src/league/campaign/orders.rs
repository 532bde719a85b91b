//! What a faction does with its own armies and prisoners. The referee may do it for them.

use gunbai_core::{Fault, Name, msg};
use gunbai_league::{name, reason, require};

use super::Draft;
use super::chronicle::News;
use super::effect::Effect;
use super::state::Force;
use crate::Refusal;
use crate::armies::{Army, Change, Id};
use crate::league::{Actor, Member};

impl Draft<'_> {
    pub fn change(&mut self, army: &str, change: &Change, is_free: bool, why: Option<&str>) -> Result<(), Refusal> {
        let force = self.free_force(army)?;
        let is_ruling = change.is_referees() || is_free;
        // Where troops cost nothing, a player could have any number.
        let is_unpriced = !self.armies.terms().has_money && !matches!(change, Change::Rename { .. });
        if is_ruling || is_unpriced || why.is_some() {
            self.actor.must_referee()?;
        }
        let why = (is_ruling || why.is_some()).then(|| reason(why.unwrap_or_default())).transpose()?;
        let faction = force.faction;
        let mut ids = self.ids(faction);
        let altered = self.armies.change(&force.army()?, change, &mut ids)?;
        let cost = if is_free { 0 } else { altered.cost };
        self.effects.push(Effect::Debit { faction, sum: cost });
        self.keep(force, &altered, ids);
        // Whoever fell and is now said to be captured is held by those whom the army last fought.
        for prisoner in altered.prisoners {
            let last = self.campaign.battles.iter().rev().find_map(|battle| Some((battle, battle.side_of(&force.id)?)));
            let (battle, side) = last.ok_or_else(|| Fault::refused(msg!("campaign-no-captor", army = &force.name)))?;
            let captor = battle.forces[side.enemy()].faction;
            self.effects.push(Effect::Captured { battle: battle.key.clone(), captor, owner: faction, prisoner });
        }
        let news = match change {
            Change::StandDown | Change::CallUp => News::Duty { army: force.name.clone(), duty: altered.army.duty },
            _ => News::Changed { army: force.name.clone(), cost },
        };
        self.tell(&[faction], news, altered.lines, why);
        Ok(())
    }

    /// An army with an id that no other faction's doings have any bearing on.
    pub(super) fn new_force(&self, faction: Member, army: &Army) -> Force {
        let owner = &self.campaign.factions[faction];
        let id = format!("{}.{}", owner.id, owner.raised + 1);
        Force { id, faction, name: army.name.clone(), data: gunbai_core::Json::of(army) }
    }

    pub(super) fn detach(&mut self, army: &str, members: &[Id], typed: &str) -> Result<(), Refusal> {
        let force = self.free_force(army)?;
        let [old, new] = self.armies.detach(&force.army()?, members, Name::same(&name(typed)?))?;
        self.effects.push(Effect::Changed(force.with(&old)));
        self.effects.push(Effect::Raised(self.new_force(force.faction, &new)));
        let news = News::Moved { from: old.name, members: new.ids().count(), to: new.name };
        self.tell(&[force.faction], news, Vec::new(), None);
        Ok(())
    }

    fn comrades(&self, one: &str, other: &str) -> Result<[Force; 2], Fault> {
        let [one, other] = [self.free_force(one)?, self.free_force(other)?];
        require(one.faction == other.faction && one.id != other.id, || msg!("campaign-not-comrades"))?;
        Ok([one.clone(), other.clone()])
    }

    pub(super) fn transfer(&mut self, army: &str, members: &[Id], to: &str) -> Result<(), Refusal> {
        let [from, to] = self.comrades(army, to)?;
        require(!members.is_empty(), || msg!("campaign-nobody-named"))?;
        let [left, joined] = self.armies.transfer(&from.army()?, &to.army()?, members)?;
        self.effects.extend([from.with(&left), to.with(&joined)].map(Effect::Changed));
        let news = News::Moved { from: from.name, to: to.name, members: members.len() };
        self.tell(&[from.faction], news, Vec::new(), None);
        Ok(())
    }

    pub(super) fn unite(&mut self, army: &str, other: &str) -> Result<(), Refusal> {
        let [force, other] = self.comrades(army, other)?;
        let united = self.armies.unite(&force.army()?, &other.army()?)?;
        self.effects.extend([Effect::Changed(force.with(&united)), Effect::Disbanded(other.id)]);
        self.tell(&[force.faction], News::United { army: force.name, other: other.name }, Vec::new(), None);
        Ok(())
    }

    pub(super) fn demand(&mut self, prisoner: &str, ransom: Option<u64>) -> Result<(), Refusal> {
        let captive = self.campaign.captive(self.actor, prisoner)?;
        self.actor.must_speak_for(captive.captor)?;
        self.effects.push(Effect::Demanded { prisoner: captive.key.clone(), ransom });
        Ok(())
    }

    pub(super) fn ransom(&mut self, prisoner: &str, sum: u64, army: &str) -> Result<(), Refusal> {
        let captive = self.campaign.captive(self.actor, prisoner)?;
        let (owner, captor) = (captive.owner, captive.captor);
        self.actor.must_speak_for(owner)?;
        require(self.actor == Actor::Referee || captive.ransom == Some(sum), || msg!("campaign-other-ransom"))?;
        let force = self.free_force(army)?;
        require(force.faction == owner, || msg!("campaign-not-owners-army", faction = &self.name(owner)))?;
        let mut ids = self.ids(owner);
        let altered = self.armies.change(&force.army()?, &Change::Release(captive.prisoner.clone()), &mut ids)?;
        self.effects.push(Effect::Debit { faction: owner, sum });
        self.effects.push(Effect::Credit { faction: captor, sum });
        self.effects.push(Effect::Freed(captive.key.clone()));
        self.keep(force, &altered, ids);
        let news = News::Ransomed {
            prisoner: captive.prisoner.name.clone(),
            figures: captive.prisoner.figures,
            captor: self.name(captor),
            owner: self.name(owner),
            sum,
        };
        self.tell(&[owner, captor], news, Vec::new(), None);
        // The captor is not told where they went.
        if !altered.lines.is_empty() {
            self.tell(&[owner], News::Changed { army: force.name.clone(), cost: 0 }, altered.lines, None);
        }
        Ok(())
    }
}
