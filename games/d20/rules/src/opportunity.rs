//! Chapter V: the seventeen opportunities, and which of them a hero may take.

use gunbai_core::{Keyword, Side, keywords, with_rules};
use serde::{Deserialize, Serialize};

use crate::army::Arm;
use crate::character::{Place, Role, Who};
use crate::state::Deed;
use crate::{Field, Setup};

with_rules! {
    Opportunity {
        V1 SpecialTask "special-task",
        V2 Guard "guard",
        V3 HoldTheLine "hold-the-line",
        V4 Inspire "inspire",
        V5 FearsomeFoe "fearsome-foe",
        V6 Scout "scout",
        V7 CounterIntelligence "counter-intelligence",
        V8 Rescue "rescue",
        V9 TakePrisoner "take-prisoner",
        V10 Advice "advice",
        V11 StrikeArtillery "strike-artillery",
        V12 Pursuit "pursuit",
        V13 FullAhead "full-ahead",
        V14 Breakthrough "breakthrough",
        V15 Duel "duel",
        V16 ChosenDuel "chosen-duel",
        V17 HuntGeneral "hunt-general",
    }
}

keywords! {
    pub enum Verdict {
        /// The best outcome, where there are two kinds of success.
        Triumph = "triumph",
        Success = "success",
        Failure = "failure",
        /// By the hero.
        Refused = "refused",
        /// §V15: the foe declined.
        Evaded = "evaded",
    }
}

keywords! {
    /// The other way of taking an opportunity that has two.
    pub enum Way {
        /// §V8: no carrying back.
        Spell = "spell",
        /// §V12: skill checks instead of a fight.
        Skill = "skill",
    }
}

/// An opportunity as a hero takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub opportunity: Opportunity,
    /// The ward, comrade or foe. Without one, it is the first of [`Field::targets`].
    pub target: Option<Who>,
    pub way: Option<Way>,
}

impl From<Opportunity> for Attempt {
    fn from(opportunity: Opportunity) -> Attempt {
        Attempt { opportunity, target: None, way: None }
    }
}

/// Why a hero cannot take an opportunity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed {
    Valour {
        needs: u32,
    },
    Place,
    /// Another hero of the side has it this round.
    Taken,
    /// There is nobody and nothing to do it to.
    NoObject,
    WrongTarget,
}

impl Opportunity {
    pub(crate) fn usual_places(self) -> &'static [Place] {
        use Opportunity::*;
        match self {
            SpecialTask | Rescue | TakePrisoner | Pursuit | Duel => Place::ALL,
            Guard | Scout | CounterIntelligence | Advice => &[Place::Rear],
            HoldTheLine | Inspire | FearsomeFoe => &[Place::Front, Place::Rear],
            FullAhead | ChosenDuel => &[Place::Vanguard, Place::Front],
            StrikeArtillery | Breakthrough | HuntGeneral => &[Place::Vanguard],
        }
    }

    /// §V15 to §V17
    pub fn is_duel(self) -> bool {
        matches!(self, Opportunity::Duel | Opportunity::ChosenDuel | Opportunity::HuntGeneral)
    }

    /// Whether it has a best outcome above a plain success.
    pub fn has_triumph(self) -> bool {
        self.is_duel() || self == Opportunity::Breakthrough
    }

    /// §V15: whether the foe may decline it.
    pub fn can_be_evaded(self) -> bool {
        matches!(self, Opportunity::Duel | Opportunity::ChosenDuel)
    }

    pub fn other_way(self) -> Option<Way> {
        match self {
            Opportunity::Rescue => Some(Way::Spell),
            Opportunity::Pursuit => Some(Way::Skill),
            _ => None,
        }
    }

    /// §V6 and §V10 say so; for §V1 and §V7 it is how a side gains from them only once a round.
    fn is_for_one_hero(self) -> bool {
        use Opportunity::*;
        matches!(self, SpecialTask | Scout | CounterIntelligence | Advice)
    }
}

impl Attempt {
    /// §V0: whether it is a personal fight, played at the table or by the quick roll.
    pub fn is_fight(self) -> bool {
        use Opportunity::*;
        match self.opportunity {
            Guard | Inspire | Scout | CounterIntelligence | Rescue | TakePrisoner | Advice => false,
            Pursuit => self.way.is_none(),
            _ => true,
        }
    }
}

impl Verdict {
    pub fn is_success(self) -> bool {
        matches!(self, Verdict::Triumph | Verdict::Success)
    }
}

impl Field {
    /// The opportunities that a hero may choose now.
    pub fn open<'a>(&'a self, setup: &'a Setup, hero: Who) -> impl Iterator<Item = Opportunity> + 'a {
        Opportunity::ALL
            .iter()
            .copied()
            .filter(move |&opportunity| self.may_take(setup, hero, opportunity.into()).is_ok())
    }

    /// §V0: whether a hero may choose this for themselves.
    pub fn may_take(&self, setup: &Setup, hero: Who, attempt: Attempt) -> Result<(), Closed> {
        let needs = setup.tables().stakes(attempt.opportunity).valour;
        if self[hero].valour < needs {
            Err(Closed::Valour { needs })
        } else if !setup.tables().places(attempt.opportunity).contains(&self[hero].place) {
            Err(Closed::Place)
        } else if attempt.opportunity == Opportunity::Duel && attempt.target.is_some() {
            // Picking the foe is what §V16 is for.
            Err(Closed::WrongTarget)
        } else {
            self.is_possible(setup, hero, attempt)
        }
    }

    /// Whether it could be done at all, whatever the hero's valour and place.
    pub fn is_possible(&self, setup: &Setup, hero: Who, attempt: Attempt) -> Result<(), Closed> {
        let side = setup[hero].side;
        let opportunity = attempt.opportunity;
        let enemy = &setup.hosts[side.enemy()].strength;
        let has_object = match opportunity {
            Opportunity::SpecialTask => setup.hosts[side].task.is_some(),
            Opportunity::CounterIntelligence => enemy.spies > self.camps[side.enemy()].exposed,
            Opportunity::StrikeArtillery => enemy.arms[Arm::Artillery as usize] + enemy.arms[Arm::Ranged as usize] > 0,
            Opportunity::Pursuit => self.targets(setup, hero, Opportunity::Duel).next().is_some(),
            // A general has nobody to advise.
            Opportunity::Advice => !self.is_general(hero),
            _ if opportunity.is_duel() || opportunity == Opportunity::Guard => {
                self.targets(setup, hero, opportunity).next().is_some()
            }
            _ => true,
        };
        let is_ours = |by: Who, other: Attempt| setup[by].side == side && other.opportunity == opportunity;
        let is_taken = || {
            self.deeds_of(self.round).any(|deed| is_ours(deed.hero, deed.attempt) && deed.verdict != Verdict::Refused)
                || self.fights.iter().any(|fight| is_ours(fight.hero, fight.attempt))
        };
        if !has_object {
            Err(Closed::NoObject)
        } else if attempt.target.is_some_and(|target| self.targets(setup, hero, opportunity).all(|fit| fit != target)) {
            Err(Closed::WrongTarget)
        } else if opportunity.is_for_one_hero() && is_taken() {
            Err(Closed::Taken)
        } else {
            Ok(())
        }
    }

    /// Whom the hero could guard, rescue or fight, in the scenario's order.
    pub fn targets<'a>(
        &'a self,
        setup: &'a Setup,
        hero: Who,
        opportunity: Opportunity,
    ) -> impl Iterator<Item = Who> + 'a {
        setup.everyone().filter(move |&who| {
            let is_friend = setup[who].side == setup[hero].side;
            let is_notable = setup[who].role != Role::Hero || self.is_general(who);
            // §V15: a foe is beaten only once, and fights one hero at a time.
            let is_foe = || {
                let is_engaged = self.fights.iter().any(|fight| fight.attempt.target == Some(who));
                !is_friend && is_notable && self.stands(who) && self[who].beaten.is_none() && !is_engaged
            };
            match opportunity {
                Opportunity::Guard => {
                    is_friend && is_notable && self.stands(who) && !self.is_general(hero) && self.ward(hero).is_none()
                }
                Opportunity::Rescue => is_friend && self[who].hp <= 0 && !self[who].rescued,
                Opportunity::Duel | Opportunity::ChosenDuel => {
                    is_foe() && !self.is_general(who) && self.guards(setup, who).next().is_none()
                }
                Opportunity::HuntGeneral => is_foe() && self.is_general(who),
                _ => false,
            }
        })
    }

    /// §V0, §V12: what has been put before the hero, if it can be done this round.
    pub fn offer(&self, setup: &Setup, hero: Who) -> Option<Attempt> {
        let (from, attempt) = self[hero].offer?;
        (from <= self.round && self.is_possible(setup, hero, attempt).is_ok()).then_some(attempt)
    }

    /// The attempt with its target filled in.
    pub fn aimed(&self, setup: &Setup, hero: Who, attempt: Attempt) -> Attempt {
        Attempt { target: attempt.target.or_else(|| self.targets(setup, hero, attempt.opportunity).next()), ..attempt }
    }

    /// The CR that a personal fight is against.
    pub fn challenge(&self, setup: &Setup, hero: Who, attempt: Attempt) -> i32 {
        let task =
            setup.hosts[setup[hero].side].task.as_ref().filter(|_| attempt.opportunity == Opportunity::SpecialTask);
        // §V17: a guard cannot keep the hunter off, but joins the fight.
        let of_foe =
            |foe: Who| setup[foe].cr + self.guards(setup, foe).count() as i32 * setup.tables().numbers.guard_cr;
        let base = attempt.target.map(of_foe).or(task.map(|task| task.cr)).unwrap_or(setup[hero].level);
        (base + setup.tables().stakes(attempt.opportunity).cr).max(0)
    }

    fn deeds_of(&self, round: u32) -> impl Iterator<Item = &Deed> {
        self.deeds.iter().rev().take_while(move |deed| deed.round >= round).filter(move |deed| deed.round == round)
    }

    pub(crate) fn succeeded(&self, setup: &Setup, side: Side, opportunity: Opportunity, round: u32) -> bool {
        self.deeds_of(round).any(|deed| {
            setup[deed.hero].side == side && deed.attempt.opportunity == opportunity && deed.verdict.is_success()
        })
    }
}
