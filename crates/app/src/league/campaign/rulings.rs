//! What only the referee does: moving the calendar, and correcting anything.

use gunbai_core::{Name, msg, text};
use gunbai_league::{name, reason, require, tidy};

use super::Draft;
use super::chronicle::{News, first_lines};
use super::effect::Effect;
use crate::Refusal;
use crate::armies::{Army, Line};
use crate::league::Member;

/// In characters.
const LONGEST_NOTE: usize = 4_000;

impl Draft<'_> {
    /// Income, then upkeep and healing. Armies are paid in their order, each in full or not at all.
    pub(super) fn advance(&mut self) -> Result<(), Refusal> {
        self.effects.push(Effect::Time(self.campaign.time.saturating_add(1)));
        for (faction, owner) in self.campaign.factions.iter().enumerate() {
            let funds = owner.treasury + owner.income;
            let mut upkeep = 0;
            let mut unpaid = Vec::new();
            let mut rests = Vec::new();
            for force in self.campaign.forces_of(faction) {
                let army = force.army()?;
                let due = self.armies.upkeep(&army)?;
                let is_paid = due <= funds - upkeep;
                if is_paid {
                    upkeep += due
                } else {
                    unpaid.push(force.name.clone())
                }
                let rested = self.armies.rest(&army, is_paid)?;
                self.effects.extend((rested.army != army).then(|| Effect::Rested(force.with(&rested.army))));
                rests.extend((!rested.lines.is_empty()).then_some((force, rested.lines)));
            }
            self.effects.push(Effect::Credit { faction, sum: owner.income });
            self.effects.push(Effect::Debit { faction, sum: upkeep });
            if self.armies.terms().has_money {
                self.tell(&[faction], News::Accounts { income: owner.income, upkeep, unpaid }, Vec::new(), None);
            }
            for (force, lines) in rests {
                self.tell(&[faction], News::Rested { army: force.name.clone() }, lines, None);
            }
        }
        Ok(())
    }

    fn rule(&mut self, readers: &[Member], news: News, why: &str) -> Result<(), Refusal> {
        self.tell(readers, news, Vec::new(), Some(reason(why)?));
        Ok(())
    }

    pub(super) fn set(
        &mut self,
        faction: &str,
        treasury: Option<u64>,
        income: Option<u64>,
        points: Option<i64>,
        why: &str,
    ) -> Result<(), Refusal> {
        let faction = self.campaign.faction(faction)?;
        let old = &self.campaign.factions[faction];
        if let Some(now) = treasury.filter(|&now| now != old.treasury) {
            let sum = now.abs_diff(old.treasury);
            let gains = now > old.treasury;
            self.effects.push(if gains { Effect::Credit { faction, sum } } else { Effect::Debit { faction, sum } });
            self.rule(&[faction], News::Treasury { was: old.treasury, now }, why)?;
        }
        if let Some(now) = income.filter(|&now| now != old.income) {
            self.effects.push(Effect::Income { faction, sum: now });
            self.rule(&[faction], News::Income { was: old.income, now }, why)?;
        }
        if let Some(now) = points.filter(|&now| now != old.points) {
            // Points are public. A reason that also explains money is not.
            let has_secret = !self.effects.is_empty();
            let news = News::Points { faction: old.name.clone(), was: old.points, now };
            self.effects.push(Effect::Points { faction, gained: now.saturating_sub(old.points) });
            self.tell(&[], news, Vec::new(), Some(reason(why)?).filter(|_| !has_secret));
        }
        Ok(require(!self.effects.is_empty(), || msg!("campaign-nothing-changes"))?)
    }

    pub(super) fn set_time(&mut self, time: u32, why: &str) -> Result<(), Refusal> {
        require(time != self.campaign.time, || msg!("campaign-nothing-changes"))?;
        self.effects.push(Effect::Time(time));
        self.rule(&[], News::Calendar { date: self.campaign.date(time) }, why)
    }

    pub(super) fn found(&mut self, typed: &str) -> Result<(), Refusal> {
        let name = name(typed)?;
        let id = text::fold(&name).split(|sign: char| !sign.is_alphanumeric()).collect::<Vec<_>>().join("-");
        self.effects.push(Effect::Faction { id, name: Name::same(&name) });
        self.tell(&[], News::Founded { faction: Name::same(&name) }, Vec::new(), None);
        Ok(())
    }

    /// Reads an army file for a faction, and gives the first line of each of its histories.
    fn read(&mut self, faction: Member, file: &str) -> Result<(Army, Vec<Line>), Refusal> {
        let mut ids = self.ids(faction);
        let mut army = self.armies.read(file, &mut ids).map_err(|faults| Refusal::in_text(faults, file))?;
        if army.name.spellings().contains(&"") {
            army.name = self.name(faction);
        }
        self.effects.push(Effect::Numbered { faction, ids });
        Ok(first_lines(self.armies, &army).map(|lines| (army, lines))?)
    }

    pub(super) fn raise(&mut self, faction: &str, file: &str, why: &str) -> Result<(), Refusal> {
        let faction = self.campaign.faction(faction)?;
        let (army, lines) = self.read(faction, file)?;
        self.effects.push(Effect::Raised(self.new_force(faction, &army)));
        self.tell(&[faction], News::Raised { army: army.name }, lines, Some(reason(why)?));
        Ok(())
    }

    pub(super) fn rewrite(&mut self, army: &str, file: &str, why: &str) -> Result<(), Refusal> {
        let force = self.free_force(army)?;
        let (army, lines) = self.read(force.faction, file)?;
        self.effects.push(Effect::Changed(force.with(&army)));
        self.tell(&[force.faction], News::Rewritten { army: force.name.clone() }, lines, Some(reason(why)?));
        Ok(())
    }

    pub(super) fn disband(&mut self, army: &str, why: &str) -> Result<(), Refusal> {
        let force = self.free_force(army)?;
        self.effects.push(Effect::Disbanded(force.id.clone()));
        self.rule(&[force.faction], News::Disbanded { army: force.name.clone() }, why)
    }

    pub(super) fn strike_off(&mut self, prisoner: &str, why: &str) -> Result<(), Refusal> {
        let captive = self.campaign.captive(self.actor, prisoner)?;
        self.effects.push(Effect::Freed(captive.key.clone()));
        let news = News::StruckOff { prisoner: captive.prisoner.name.clone(), figures: captive.prisoner.figures };
        self.rule(&[captive.owner, captive.captor], news, why)
    }

    pub(super) fn note(&mut self, typed: &str, faction: Option<&str>) -> Result<(), Refusal> {
        let note = tidy(typed, LONGEST_NOTE, msg!("campaign-bad-note"))?;
        let reader = faction.map(|id| self.campaign.faction(id)).transpose()?;
        self.tell(reader.as_slice(), News::Note(note), Vec::new(), None);
        Ok(())
    }
}
