//! Running a campaign: factions with armies and money, a calendar, and battles whose results flow back.
//!
//! An [action](CampaignAction) is checked against the actor's rights and worked out by the game's
//! [`Armies`](crate::armies::Armies). What it comes to is a list of effects, which is one line of the record.

mod action;
mod battles;
mod chronicle;
mod effect;
mod file;
mod orders;
mod report;
mod rulings;
mod state;
mod status;

pub use action::{CampaignAction, NewEngagement};
use chronicle::{Item, News};
use effect::{Effect, Step};
pub use file::Plan;
use gunbai_core::{Fault, Faults, Name, msg};
pub use report::report;
pub use state::Campaign;
use state::{Challenge, Ending, Force};
pub use status::CampaignStatus;

use super::{Actor, Announcements, Competition, Fixture, Member, Session};
use crate::armies::{Altered, Armies, Ids, Line};
use crate::{Games, Refusal};

impl Campaign {
    /// Its game's rules for armies, at its prices.
    pub fn armies(&self, games: Games) -> Result<Box<dyn Armies>, Faults> {
        let game = games.by_id(&self.charter.ruleset)?;
        Ok(game.armies(game.rulebook_of(&self.charter.scenario)?)?)
    }
}

/// A step that is being worked out.
struct Draft<'a> {
    campaign: &'a Campaign,
    games: Games,
    armies: &'a dyn Armies,
    actor: Actor,
    effects: Vec<Effect>,
}

impl<'a> Draft<'a> {
    /// Any action that needs no battle to be started or opened.
    fn work_out(&mut self, action: &CampaignAction) -> Result<(), Refusal> {
        use CampaignAction as Action;
        match action {
            Action::Change { army, change, free, reason } => {
                self.change(army, change, *free == Some(true), reason.as_deref())
            }
            Action::Detach { army, members, name } => self.detach(army, members, name),
            Action::Transfer { army, members, to } => self.transfer(army, members, to),
            Action::Unite { army, other } => self.unite(army, other),
            Action::Challenge { army, enemy, scenario, allowance } => {
                self.challenge(army, enemy, scenario.as_deref(), *allowance)
            }
            Action::Decline { challenge } => self.decline(challenge),
            Action::Demand { prisoner, ransom } => self.demand(prisoner, *ransom),
            Action::Ransom { prisoner, sum, army } => self.ransom(prisoner, *sum, army),
            _ if self.actor != Actor::Referee => self.actor.must_referee(),
            Action::Advance => self.advance(),
            Action::Result { armies, winner, losses, reason } => {
                self.enter_result(armies, winner.as_deref(), losses, reason.as_deref())
            }
            Action::CallOff { battle, reason } => self.call_off(battle, Some(reason)),
            Action::Set { faction, treasury, income, points, reason } => {
                self.set(faction, *treasury, *income, *points, reason)
            }
            Action::SetTime { time, reason } => self.set_time(*time, reason),
            Action::Found { name } => self.found(name),
            Action::Raise { faction, file, reason } => self.raise(faction, file, reason),
            Action::Rewrite { army, file, reason } => self.rewrite(army, file, reason),
            Action::Disband { army, reason } => self.disband(army, reason),
            Action::StrikeOff { prisoner, reason } => self.strike_off(prisoner, reason),
            Action::Note { text, faction } => self.note(text, faction.as_deref()),
            Action::Accept { .. } | Action::Battle(_) | Action::Settle => Err(Refusal::broken("it is the session's")),
        }
    }
    /// One of the actor's armies, which is in no battle.
    fn free_force(&self, id: &str) -> Result<&'a Force, Fault> {
        let force = self.campaign.force(self.actor, id)?;
        self.campaign.check_is_free(force).map(|()| force)
    }

    fn ids(&self, faction: Member) -> Ids {
        self.campaign.factions[faction].ids
    }

    fn name(&self, faction: Member) -> Name {
        self.campaign.factions[faction].name.clone()
    }

    fn tell(&mut self, readers: &[Member], news: News, lines: Vec<Line>, reason: Option<String>) {
        self.effects.push(Effect::Told(Item { lines, reason, ..Item::new(readers, news) }));
    }

    /// Keeps an army as a change has left it, with the `ids` that were used up.
    fn keep(&mut self, force: &Force, altered: &Altered, ids: Ids) {
        self.effects.push(Effect::Changed(force.with(&altered.army)));
        self.effects.push(Effect::Numbered { faction: force.faction, ids });
    }
}

impl Session<'_, Campaign> {
    pub fn act(&mut self, actor: Actor, action: &CampaignAction) -> Result<(), Refusal> {
        let armies = &*self.league().armies(self.context.games)?;
        match action {
            CampaignAction::Accept { challenge, army } => self.accept(actor, armies, challenge, army),
            CampaignAction::Battle(new) if actor == Actor::Referee => self.engage(actor, armies, new, Vec::new()),
            CampaignAction::Settle if actor == Actor::Referee => self.settle(armies, true),
            _ => self.push(self.draft(actor, armies, |draft| draft.work_out(action))?),
        }
    }

    fn draft(
        &self,
        actor: Actor,
        armies: &dyn Armies,
        work: impl FnOnce(&mut Draft<'_>) -> Result<(), Refusal>,
    ) -> Result<Step, Refusal> {
        let mut draft =
            Draft { campaign: self.league(), games: self.context.games, armies, actor, effects: Vec::new() };
        work(&mut draft)?;
        Ok(Step { by: actor.member(), effects: draft.effects })
    }
}

impl Competition for Campaign {
    fn title(&self) -> &Name {
        &self.charter.title
    }

    fn ruleset(&self) -> &str {
        &self.charter.ruleset
    }

    fn fixtures(&self) -> Vec<Fixture<'_>> {
        let staged = self.battles.iter().filter_map(|battle| Some((battle, battle.staging.as_ref()?)));
        let fixtures = staged.map(|(battle, staging)| Fixture {
            key: &battle.key,
            members: battle.factions(),
            bots: staging.bots,
            refereed: staging.refereed,
            opening: staging.opening,
            end: match battle.ending {
                Some(Ending::Fought { winner, end }) => Some((end, winner)),
                _ => None,
            },
            is_open: battle.ending.is_none(),
        });
        fixtures.collect()
    }

    fn people(&self) -> Vec<(Member, Name)> {
        self.factions.iter().map(|faction| faction.name.clone()).enumerate().collect()
    }

    fn trusts_referee(&self) -> bool {
        true
    }

    fn shows_battles(&self) -> bool {
        !self.charter.secret
    }

    fn announcements(&self) -> Announcements {
        let announce = |(_, key, made): (_, String, &Challenge)| {
            let message = msg!("notice-challenge", faction = &self.factions[made.from].name, field = &made.field);
            ((made.to, format!("challenge {key}")), message)
        };
        self.challenges(Actor::Referee).map(announce).collect()
    }

    fn check(&self, games: Games) -> Result<(), Fault> {
        let armies = self.armies(games).map_err(|mut faults| Fault { span: None, ..faults.swap_remove(0) })?;
        self.forces.iter().try_for_each(|force| armies.check(&force.army()?))
    }

    fn go_on(session: &mut Session<'_, Campaign>) -> Result<(), Refusal> {
        if session.league().open_battles().next().is_none() {
            return Ok(());
        }
        let armies = session.league().armies(session.context.games)?;
        session.settle(&*armies, false)
    }
}
