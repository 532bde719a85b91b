//! Whether what a battle file holds is something that the rules and the reports can work with.

use gunbai_core::ruleset::is_small;
use gunbai_core::{Limits, Seat, Side};

use crate::aftermath::{Aftermath, Toll};
use crate::character::Who;
use crate::clash::{Change, Working};
use crate::event::{Against, Clash, Effect, Trial};
use crate::modifier::{Check, Source};
use crate::opportunity::Attempt;
use crate::order::Intervention;
use crate::state::{Boon, Camp, Deed, Fight, Person, Round};
use crate::{D20Rules, Decision, Event, Order, Phase, RollKind, Setup, State};

impl Limits<D20Rules> for Setup {
    fn is_sound(&self) -> bool {
        crate::scenario::bounds::hold(self)
    }

    fn admits_state(&self, State { field, plans }: &State) -> bool {
        let is_round = |round: &Round| round.losses.0.into_iter().all(is_small) && is_small(round.position);
        let fits_its_phase = match field.phase {
            Phase::Orders => field.ending.is_none(),
            Phase::Promotion(_) | Phase::Over => field.ending.is_some() && field.aftermath.is_some(),
            _ => field.ending.is_none() && plans.0.iter().all(Option::is_some),
        };
        fits_its_phase
            && (1..=self.last_round + 1).contains(&field.round)
            && is_small(field.position)
            && field.camps.0.iter().all(|camp| self.admits_camp(camp))
            && field.people.len() == self.characters.len()
            && field.people.iter().zip(self.everyone()).all(|(person, who)| self.admits_person(who, person))
            && field.fights.iter().all(|fight| self.admits_fight(fight))
            && field.boons.iter().all(|boon| self.admits_boon(boon))
            && field.deeds.iter().all(|deed| self.admits_deed(deed))
            && field.rounds.iter().all(is_round)
            && field.aftermath.iter().all(|aftermath| self.admits_aftermath(aftermath))
    }

    fn admits_event(&self, event: &Event) -> bool {
        use Event::*;
        match *event {
            Described(_) | Planned(..) | Revealed(..) | ParleyAnswered { .. } | Resumed => true,
            Hardship { .. } | Ended(_) | Command(_, None) => true,
            Fought { who, ref check, hp, .. } => self.has(who) && self.admits_check(check) && is_small(hp),
            Guarded { ward, guard } => self.has(ward) && self.has(guard),
            Fell(who) | AskedAgain(who) | Passed(who) | ValourSpent(who, _) | Command(_, Some(who)) => self.has(who),
            HpSet(who, hp) => self.has(who) && is_small(hp),
            Offered(hero, attempt) => self.admits_attempt(hero, attempt),
            FightBegun(ref fight) => self.admits_fight(fight),
            Done { ref deed, ref trials, ref effects } => {
                self.admits_deed(deed)
                    && trials.iter().all(|trial| self.admits_trial(trial))
                    && effects.iter().all(|effect| self.admits_effect(effect))
            }
            Favoured(_, value) => is_small(value),
            Loyalty { ref check, dc, .. } => self.admits_check(check) && is_small(dc),
            Clash(ref clash) => self.admits_clash(clash),
            PromotionRoll { ref check, .. } => self.admits_check(check),
            Promoted(side, promoted) => self.has_men(side, promoted.unit, promoted.men),
        }
    }

    /// What was legal when it was sealed may no longer be, after the referee's word. The rules allow for that.
    fn admits_decision(&self, state: &State, seat: Seat, Decision(orders): &Decision) -> bool {
        orders.iter().all(|order| match *order {
            Order::Take(hero, attempt) | Order::Referee(Intervention::Offer(hero, attempt)) => {
                self.admits_attempt(hero, attempt)
            }
            Order::Referee(Intervention::SetHp(who, hp) | Intervention::ChangeHp(who, hp)) => {
                self.has(who) && is_small(hp)
            }
            Order::Referee(Intervention::Favour(_, value)) => is_small(value),
            Order::Promote { unit, men } => seat
                .commands()
                .is_some_and(|side| state.field.phase == Phase::Promotion(side) && self.has_men(side, unit, men)),
            _ => order.hero().is_none_or(|hero| self.has(hero)),
        })
    }

    fn admits_subject(&self, _: RollKind, subject: u16) -> bool {
        usize::from(subject) < self.characters.len()
    }
}

impl Setup {
    fn has(&self, who: Who) -> bool {
        usize::from(who.0) < self.characters.len()
    }

    fn admits_attempt(&self, hero: Who, attempt: Attempt) -> bool {
        self.has(hero) && attempt.target.is_none_or(|target| self.has(target))
    }

    fn admits_fight(&self, fight: &Fight) -> bool {
        self.admits_attempt(fight.hero, fight.attempt) && is_small(fight.cr)
    }

    fn admits_boon(&self, boon: &Boon) -> bool {
        self.has(boon.hero) && is_small(boon.value) && is_small(boon.round)
    }

    fn admits_deed(&self, deed: &Deed) -> bool {
        self.admits_attempt(deed.hero, deed.attempt) && is_small(deed.round)
    }

    /// So many men of a side's unit.
    fn has_men(&self, side: Side, unit: u8, men: u32) -> bool {
        self.hosts[side].units.get(usize::from(unit)).is_some_and(|unit| men <= unit.men)
    }

    fn admits_camp(&self, camp: &Camp) -> bool {
        camp.general.is_none_or(|who| self.has(who))
            && is_small(camp.losses)
            && is_small(camp.favour)
            && is_small(camp.exposed)
            && is_small(camp.task_steps)
    }

    fn admits_person(&self, who: Who, person: &Person) -> bool {
        person.ward.is_none_or(|ward| self.has(ward))
            && person.offer.is_none_or(|(_, attempt)| self.admits_attempt(who, attempt))
            && is_small(person.hp)
            && is_small(person.valour)
    }

    fn admits_aftermath(&self, aftermath: &Aftermath) -> bool {
        let adds_up = |toll: &Toll, men: u32| {
            let all = [toll.dead, toll.wounded, toll.missing, toll.fit].map(u64::from);
            all.iter().sum::<u64>() == u64::from(men) && toll.promoted <= toll.fit
        };
        let of_side = |(side, tolls): (Side, &Vec<Toll>)| {
            let units = &self.hosts[side].units;
            tolls.len() == units.len() && tolls.iter().zip(units).all(|(toll, unit)| adds_up(toll, unit.men))
        };
        aftermath.tolls.iter().all(of_side) && aftermath.allowance.checked_mul(crate::army::MOST_MEN.into()).is_some()
    }

    fn admits_check(&self, check: &Check) -> bool {
        check.modifiers.0.iter().all(|&(source, value)| match source {
            Source::Knowledge(who) | Source::Deed(who, _) => self.has(who) && is_small(value),
            _ => is_small(value),
        })
    }

    fn admits_trial(&self, trial: &Trial) -> bool {
        self.admits_check(&trial.check)
            && match &trial.against {
                Against::Dc(dc) => is_small(*dc),
                Against::Roll(check) => self.admits_check(check),
            }
    }

    fn admits_effect(&self, effect: &Effect) -> bool {
        match effect {
            Effect::Boon(boon) => self.admits_boon(boon),
            Effect::Supersedes(who) => self.has(*who),
            _ => true,
        }
    }

    fn admits_clash(&self, Clash { checks, result, working, .. }: &Clash) -> bool {
        let is_step = |step: &Working| match step.change {
            Change::Table(by) | Change::Add(by) | Change::AtLeast(by) | Change::AtMost(by) => {
                is_small(by) && is_small(step.gives)
            }
            Change::Double | Change::Halve => is_small(step.gives),
        };
        checks.0.iter().all(|check| self.admits_check(check))
            && [result.lead, result.shift].into_iter().chain(result.losses.0).all(is_small)
            && working.iter().all(is_step)
    }
}
