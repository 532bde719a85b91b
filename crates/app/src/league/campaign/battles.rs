//! Starting a battle between two armies, and carrying its result back into them.

use gunbai_core::deadline::Fallback;
use gunbai_core::{Bot, BySide, Fault, Faults, Keyword, Side, msg};
use gunbai_league::{reason, require};

use super::chronicle::{Item, News};
use super::effect::{Effect, Step};
use super::state::{Campaign, Challenge, Ending, Engagement, Force, Staging};
use super::{Draft, NewEngagement};
use crate::armies::{Armies, Losses};
use crate::league::{Actor, BattleTerms, Session, end_of, in_battle};
use crate::start::built_in_text;
use crate::{Games, Refusal};

impl Campaign {
    /// A built-in scenario of its game, or its own.
    fn scenario(&self, games: Games, id: Option<&str>) -> Result<&str, Fault> {
        let Some(id) = id else { return Ok(&self.charter.scenario) };
        built_in_text(games.by_id(&self.charter.ruleset)?.scenarios().iter().copied(), id)
    }

    fn challenge(&self, actor: Actor, key: &str) -> Result<(usize, &Challenge), Fault> {
        let found = self.challenges(actor).find(|(_, known, _)| known == key);
        found.map(|(index, _, made)| (index, made)).ok_or_else(|| Fault::refused(msg!("campaign-no-challenge")))
    }
}

/// The side that the first of two armies takes.
fn side_of_first(armies: &dyn Armies, scenario: &str, forces: [&Force; 2]) -> Result<Side, Faults> {
    if !armies.terms().sides_are_fixed {
        return Ok(Side::First);
    }
    match [armies.side(scenario, &forces[0].army()?)?, armies.side(scenario, &forces[1].army()?)?] {
        [Some(one), Some(other)] if one == other => Err(Fault::refused(msg!("campaign-same-side")).into()),
        [one, other] => Ok(one.or(other.map(Side::enemy)).unwrap_or(Side::First)),
    }
}

impl Session<'_, Campaign> {
    /// `effects` go with it.
    pub(super) fn engage(
        &mut self,
        actor: Actor,
        armies: &dyn Armies,
        new: &NewEngagement,
        mut effects: Vec<Effect>,
    ) -> Result<(), Refusal> {
        let campaign = self.league();
        let named = [campaign.force(Actor::Referee, &new.armies[0])?, campaign.force(Actor::Referee, &new.armies[1])?];
        campaign.check_can_meet(named[0], named[1])?;
        let scenario = match &new.scenario_text {
            Some(text) => text,
            None => campaign.scenario(self.context.games, new.scenario.as_deref())?,
        };
        let in_scenario = |faults: Faults| Refusal::in_text(faults, scenario);
        let game = self.context.games.of_scenario(scenario).map_err(in_scenario)?;
        let wanted = &campaign.charter.ruleset;
        require(game.id() == wanted, || msg!("campaign-other-game", found = game.id(), wanted = wanted))?;
        let (field, _) = game.describe(scenario).map_err(in_scenario)?;

        let first = side_of_first(armies, scenario, named).map_err(in_scenario)?;
        let place = |side: Side| usize::from(side != first);
        let forces = BySide::from_fn(|side| named[place(side)]);
        let enlisted = BySide([Some(&forces.0[0].army()?), Some(&forces.0[1].army()?)]);
        let scenario = armies.enlist(scenario, enlisted).map_err(in_scenario)?;
        let bot = |side| new.bots.as_ref().and_then(|bots| bots[place(side)].as_deref()).map(Bot::read).transpose();
        let terms = BattleTerms {
            bots: BySide([bot(Side::First)?, bot(Side::Second)?]),
            refereed: new.unrefereed != Some(true),
            practice: campaign.charter.practice,
            allowance: new.allowance,
            late: Fallback::Draft,
        };
        let key = campaign.next_battle();
        let ids = BySide::from_fn(|side| forces[side].id.clone());
        let factions = forces.0.map(|force| campaign.factions[force.faction].name.clone());

        let opening = self.start_battle(&key, &scenario, &terms)?;
        let staging = Staging { field: field.clone(), opening, bots: terms.bots, refereed: terms.refereed };
        effects.push(Effect::Engaged { armies: ids, staging: Some(staging) });
        effects.push(Effect::Told(Item::new(&[], News::Engaged { battle: key, factions, field })));
        self.push(Step { by: actor.member(), effects })
    }

    pub(super) fn accept(&mut self, actor: Actor, armies: &dyn Armies, key: &str, army: &str) -> Result<(), Refusal> {
        let campaign = self.league();
        let (index, challenge) = campaign.challenge(actor, key)?;
        actor.must_speak_for(challenge.to)?;
        let own = campaign.force(Actor::Member(challenge.to), army)?;
        campaign.check_is_free(own)?;
        let scenario = campaign.scenario(self.context.games, challenge.scenario.as_deref())?;
        check_can_fight(armies, own, scenario)?;
        // Why the other army cannot come is its own faction's secret.
        let can_come = |it| campaign.check_is_free(it).is_ok() && check_can_fight(armies, it, scenario).is_ok();
        require(campaign.force(Actor::Referee, &challenge.army).is_ok_and(can_come), || {
            msg!("campaign-challenger-away")
        })?;
        let new = NewEngagement {
            armies: [challenge.army.clone(), own.id.clone()],
            scenario: challenge.scenario.clone(),
            unrefereed: Some(true),
            allowance: challenge.allowance,
            ..NewEngagement::default()
        };
        self.engage(actor, armies, &new, vec![Effect::Answered(index)])
    }

    /// Carries back the result of each finished battle, and calls off any that has been deleted. Unless it `insists`, one
    /// that its armies cannot take is left for the referee, and holds nobody up.
    pub(super) fn settle(&mut self, armies: &dyn Armies, insists: bool) -> Result<(), Refusal> {
        for open in self.league().open_battles().cloned().collect::<Vec<Engagement>>() {
            let Some(staging) = &open.staging else { continue };
            let Some(battle) = self.battle(&open.key, staging.opening)? else {
                self.push(self.draft(Actor::Referee, armies, |draft| draft.call_off(&open.key, None))?)?;
                continue;
            };
            let Some(outcome) = battle.progress().outcome else { continue };
            let step = self.draft(Actor::Referee, armies, |draft| {
                let losses = |side| armies.losses(&*battle, side, &open.forces[side].army()?);
                let ending = Ending::Fought { winner: outcome.winner, end: end_of(battle.record()) };
                let ids = BySide::from_fn(|side| open.forces[side].id.as_str());
                let [first, second] = Side::BOTH.map(|side| losses(side).map_err(in_battle(&open.key)));
                Ok(draft
                    .conclude(&open.key, ids, &ending, BySide([&first?, &second?]), None)
                    .map_err(in_battle(&open.key))?)
            });
            if insists || step.is_ok() {
                self.push(step?)?;
            }
        }
        Ok(())
    }
}

/// Refuses an army that could not take a field, whoever its enemy.
fn check_can_fight(armies: &dyn Armies, force: &Force, scenario: &str) -> Result<(), Faults> {
    let army = force.army()?;
    let own = armies.side(scenario, &army)?.unwrap_or(Side::First);
    armies.enlist(scenario, BySide::from_fn(|side| (side == own).then_some(&army))).map(drop)
}

impl Draft<'_> {
    pub(super) fn challenge(
        &mut self,
        army: &str,
        enemy: &str,
        scenario: Option<&str>,
        allowance: Option<u32>,
    ) -> Result<(), Refusal> {
        let campaign = self.campaign;
        let force = self.free_force(army)?;
        let (from, to) = (force.faction, campaign.faction(enemy)?);
        let is_made = campaign.challenges(self.actor).any(|(_, _, made)| (made.from, made.to) == (from, to));
        require(!is_made, || msg!("campaign-challenge-stands"))?;
        let text = campaign.scenario(self.games, scenario)?;
        check_can_fight(self.armies, force, text)?;
        let (field, _) = self.games.by_id(&campaign.charter.ruleset)?.describe(text)?;
        let scenario = scenario.map(str::to_owned);
        let army = force.id.clone();
        self.effects.push(Effect::Challenged(Challenge { from, to, army, scenario, field, allowance }));
        Ok(())
    }

    pub(super) fn decline(&mut self, key: &str) -> Result<(), Refusal> {
        self.effects.push(Effect::Answered(self.campaign.challenge(self.actor, key)?.0));
        Ok(())
    }

    pub(super) fn call_off(&mut self, key: &str, why: Option<&str>) -> Result<(), Refusal> {
        let battle = self.campaign.battles[self.campaign.battle(key)?].key.clone();
        self.effects.push(Effect::Ended { battle: battle.clone(), ending: Ending::CalledOff });
        self.tell(&[], News::CalledOff { battle }, Vec::new(), why.map(reason).transpose()?);
        Ok(())
    }

    pub(super) fn enter_result(
        &mut self,
        named: &[String; 2],
        winner: Option<&str>,
        losses: &[Losses; 2],
        why: Option<&str>,
    ) -> Result<(), Refusal> {
        let campaign = self.campaign;
        let named = [campaign.force(self.actor, &named[0])?, campaign.force(self.actor, &named[1])?];
        let running = campaign.battle_of(&named[0].id).filter(|battle| battle.side_of(&named[1].id).is_some());
        let first = running.and_then(|battle| battle.side_of(&named[0].id)).unwrap_or(Side::First);
        let place = |side: Side| usize::from(side != first);
        let ids = BySide::from_fn(|side| named[place(side)].id.as_str());
        let side = |winner: &str| {
            let winner = campaign.force(self.actor, winner)?;
            let side = Side::BOTH.into_iter().find(|&side| ids[side] == winner.id);
            side.ok_or_else(|| Fault::refused(msg!("campaign-winner-did-not-fight", army = &winner.name)))
        };
        let ending = Ending::Entered { winner: winner.map(side).transpose()? };
        // Setting aside a battle that is being fought here is a correction.
        let why = why.filter(|why| !why.trim().is_empty()).or(running.map(|_| "")).map(reason).transpose()?;
        require(named[0].faction != named[1].faction, || msg!("campaign-own-faction"))?;
        if running.is_none() {
            campaign.check_can_meet(named[0], named[1])?;
            self.effects.push(Effect::Engaged { armies: BySide(ids.0.map(str::to_owned)), staging: None });
        }
        let key = running.map_or_else(|| campaign.next_battle(), |battle| battle.key.clone());
        Ok(self.conclude(&key, ids, &ending, BySide::from_fn(|side| &losses[place(side)]), why)?)
    }

    /// All that follows from a result, as one step.
    fn conclude(
        &mut self,
        key: &str,
        ids: BySide<&str>,
        ending: &Ending,
        losses: BySide<&Losses>,
        why: Option<String>,
    ) -> Result<(), Fault> {
        let campaign = self.campaign;
        let forces = BySide([campaign.force(Actor::Referee, ids.0[0])?, campaign.force(Actor::Referee, ids.0[1])?]);
        let winner = ending.winner();
        self.effects.push(Effect::Ended { battle: key.to_owned(), ending: ending.clone() });
        let news = News::Decided {
            battle: key.to_owned(),
            factions: forces.0.map(|force| self.name(force.faction)),
            winner: winner.map(|side| self.name(forces[side].faction)),
            by_hand: matches!(ending, Ending::Entered { .. }),
        };
        self.tell(&[], news, Vec::new(), why);
        for (side, force) in forces.iter() {
            let faction = force.faction;
            let mut ids = self.ids(faction);
            let altered = self.armies.settle(&force.army()?, losses[side], &mut ids)?;
            self.keep(force, &altered, ids);
            let captor = forces[side.enemy()].faction;
            let taken = |prisoner| Effect::Captured { battle: key.to_owned(), captor, owner: faction, prisoner };
            self.effects.extend(altered.prisoners.into_iter().map(taken));
            let gained = match winner {
                None => campaign.charter.draw,
                Some(winner) if winner == side => campaign.charter.win,
                Some(_) => 0,
            };
            self.effects.push(Effect::Points { faction, gained: gained.into() });
            let news = News::Returned { battle: key.to_owned(), army: force.name.clone() };
            self.tell(&[faction], news, altered.lines, None);
        }
        Ok(())
    }
}
