//! One fight, from what the ground does to formation to the test to break (§M8, §L1 to §L6, §L8, §L9).

use arrayvec::ArrayVec;
use gunbai_core::{Dice, Keep, Log, Roll, RollFact, Thrown, keywords};
use serde::{Deserialize, Serialize};

use crate::RollKind;
use crate::board::{Board, Crossing, Water};
use crate::event::{Disorder, Event, Trial};
use crate::field::{Ground, Wall};
use crate::geometry::Arc;
use crate::tables::{Number, Tables};
use crate::terms::{Source, Terms};
use crate::umpire::Umpire;
use crate::unit::{Mark, Special, Status, Unit, UnitId, Vigour, edge};

/// A cell has eight neighbours.
pub const MOST_ATTACKERS: usize = 8;
/// §O5
pub const MOST_IN_FRONT: usize = 3;

/// A unit that attacks, and how.
#[derive(Clone, Copy, Debug)]
pub struct Assailant {
    pub unit: Unit,
    pub arc: Arc,
    pub gallop: bool,
    pub crossing: Crossing,
    /// The ground that it attacks from.
    pub ground: Ground,
}

/// A fight about to happen. It holds its own copies of the units, so that odds can be taken of it.
#[derive(Clone, Debug)]
pub struct Clash {
    /// The lead unit first, and never empty.
    pub attackers: ArrayVec<Assailant, MOST_ATTACKERS>,
    pub defender: Unit,
    /// The defender's.
    pub ground: Ground,
    /// The defender is in its own side's manor (§G7).
    pub own_manor: bool,
    /// The defender was hidden, and is attacked by accident (§L4).
    pub accidental: bool,
}

keywords! {
    /// A tie counts as the defender's win, and nobody wins if both are destroyed (§L5).
    pub enum Winner { Attacker = "attacker", Defender = "defender", Tie = "tie", Nobody = "nobody" }
}

/// What one side brings to the exchange of losses (§L1 to §L4).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stance {
    pub advantages: Terms,
    pub hindrances: Terms,
    /// Its remaining advantages less the enemy's (§L2).
    pub lead: i32,
    /// Added to its die for the losses that it deals.
    pub modifiers: Terms,
}

/// One side's part in a melee.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    pub unit: UnitId,
    pub stance: Stance,
    pub blow: Thrown,
    /// The figures that it killed.
    pub killed: u8,
    /// Its own figures afterwards.
    pub left: u8,
    /// Its die for the result and what is added to it (§L5). Not rolled if a unit is destroyed.
    pub result: Option<(Thrown, Terms)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    pub winner: Winner,
    pub counter_charge: bool,
    /// The loser failed its morale test (§L6).
    pub broken: bool,
    pub attacker_losses: u8,
    pub defender_losses: u8,
}

impl Outcome {
    /// For the attacker.
    pub fn is_win(&self) -> bool {
        self.winner == Winner::Attacker
    }

    /// The defender is beaten and broken.
    pub fn is_rout(&self) -> bool {
        self.is_win() && self.broken
    }
}

impl Clash {
    /// An attack on `defender` where it stands.
    pub fn on(board: Board<'_>, defender: &Unit, attackers: impl IntoIterator<Item = Assailant>) -> Clash {
        let ground = board.ground_under(defender);
        let is_own = |cell| board.briefing().manor_side(cell) == Some(defender.side);
        let own_manor = ground == Ground::Manor && defender.cell().is_some_and(is_own);
        Clash { attackers: attackers.into_iter().collect(), defender: *defender, ground, own_manor, accidental: false }
    }

    pub(crate) fn lead(&self) -> &Assailant {
        &self.attackers[0]
    }

    /// §L9
    pub(crate) fn is_counter_charge(&self, tables: &Tables) -> bool {
        let lead = self.lead();
        lead.unit.is(Status::Mounted)
            && lead.arc == Arc::Front
            && !lead.crossing.water.is_waded()
            && self.ground != Ground::Rice
            && self.defender.is(Status::Mounted)
            && self.defender.vigour(tables) != Vigour::Exhausted
            && !self.defender.turn.marks.has_any([Mark::Walked, Mark::Resting])
    }

    /// §U7
    fn is_onto_spears(&self) -> bool {
        self.lead().unit.is(Status::Mounted) && self.lead().arc.is_frontal() && self.defender.has_spear_wall()
    }

    /// §L1 to §L4, for the attacker and then the defender.
    pub fn stances(&self, tables: &Tables) -> [Stance; 2] {
        let Assailant { unit: attacker, arc, gallop, crossing, .. } = self.lead();
        let defender = &self.defender;
        let counter_charge = self.is_counter_charge(tables);
        let onto_spears = self.is_onto_spears();

        let charges = (*gallop || counter_charge) && !onto_spears && self.ground != Ground::Rice;
        let mut attack = advantages(tables, attacker, defender, charges);
        attack.add_if(!arc.is_frontal(), Source::Outflanking, 1);

        let mut defence = advantages(tables, defender, attacker, counter_charge);
        defence.add_if(crossing.is_over_water(), Source::HoldingRiver, 1);
        defence.add_if(onto_spears, Source::ForestOfSpears, tables[Number::ForestOfSpears]);
        let shield_wall = defender.has_spear_wall() && defender.is(Status::Shields) && arc.is_frontal();
        let against_foot = !attacker.is(Status::Mounted);
        defence.add_if(shield_wall && against_foot, Source::ShieldsAndSpears, tables[Number::ShieldsAndSpears]);
        defence.add_if(self.own_manor, Source::Manor, 1);

        let mut hindrances = Terms::default();
        hindrances.add_if(self.ground.is_hill(), Source::Uphill, 1);
        hindrances.add_if(self.ground == Ground::Village, Source::IntoVillage, 1);
        hindrances.add_if(crossing.guard == Wall::Fence, Source::OverFence, 1);
        hindrances.add_if(crossing.guard == Wall::Rampart, Source::OverRampart, 1);
        hindrances.add_if(crossing.water == Water::Wading, Source::OverRiver, 1);
        hindrances.add_if(crossing.water == Water::Ford, Source::OverFord, 1);
        hindrances.add_if(crossing.water == Water::Bridge, Source::OverBridge, 1);
        let lead = (attack.total() - hindrances.total()).max(0) - defence.total();

        let mut dealt = loss_modifiers(tables, attacker, defender, lead);
        dealt.add_if(self.accidental && arc.is_frontal(), Source::Ambushed, -tables[Number::AmbushRelief]);
        let mut taken = loss_modifiers(tables, defender, attacker, -lead);
        taken.add_if(!arc.is_frontal(), Source::Outflanked, -1);
        taken.add_if(onto_spears && crossing.water == Water::Bridge, Source::SpearsAtBridge, 1);
        [
            Stance { advantages: attack, hindrances, lead, modifiers: dealt },
            Stance { advantages: defence, hindrances: Terms::default(), lead: -lead, modifiers: taken },
        ]
    }

    /// §L5, §L8: what each side adds to its result whatever the losses, for the attacker and then the defender.
    pub fn standings(&self, tables: &Tables) -> [Terms; 2] {
        let lead = self.lead();
        let defender = &self.defender;
        let mut attack = lead.unit.morale(false);
        attack.add(Source::Ranks, lead.ranks(tables));
        let (source, bonus) = arc_bonus(tables, lead.arc);
        attack.add(source, bonus);
        let supports = &self.attackers[1..];
        attack.add(Source::Supports, supports.iter().map(|support| arc_bonus(tables, support.arc).1.max(1)).sum());
        attack.add(Source::SupportRanks, supports.iter().map(|support| support.ranks(tables)).sum());

        let mut defence = defender.morale(true);
        // §U6
        defence.add_if(lead.arc.is_frontal(), Source::Ranks, defender.ranks(tables));
        defence.add_if(lead.crossing.guard == Wall::Fence, Source::Fence, tables[Number::FenceDefence]);
        defence.add_if(lead.crossing.guard == Wall::Rampart, Source::Rampart, tables[Number::RampartDefence]);
        defence.add_if(defender.is_caught_resting(), Source::CaughtResting, -1);
        [attack, defence]
    }

    /// §M8: what an edge, or a gallop into a forest, does to the attackers' formation.
    pub(crate) fn close<D, L: Log<Event>>(&mut self, umpire: &mut Umpire<'_, D, L>) {
        for attacker in &mut self.attackers {
            if attacker.crossing.water.is_waded() {
                umpire.wade(&mut attacker.unit);
            }
            if attacker.gallop && [self.ground, attacker.ground].contains(&Ground::Forest) {
                umpire.lose_formation(&mut attacker.unit, Disorder::ForestGallop);
            }
        }
    }

    /// §M8, §U9: all that comes before the blows.
    pub(crate) fn approach<D: Dice, L: Log<Event>>(&mut self, umpire: &mut Umpire<'_, D, L>) {
        self.close(umpire);
        if self.lead().unit.has(Special::Terrifying) {
            umpire.keep_formation(&mut self.defender, Trial::TerrifyingSight);
        }
    }

    /// Fights it out, leaving the losses and formation in its own units.
    pub(crate) fn fight<D: Dice, L: Log<Event>>(&mut self, umpire: &mut Umpire<'_, D, L>) -> Outcome {
        let tables = umpire.tables;
        self.approach(umpire);
        let counter_charge = self.is_counter_charge(tables);
        let stances = self.stances(tables);
        let mut standings = self.standings(tables);
        let units = [&mut self.attackers[0].unit, &mut self.defender];
        let opponent = |side: usize| RollFact::Opponent(units[1 - side].id.0.into());
        let opponents = [opponent(0), opponent(1)];
        let mut blow = |side: usize| {
            umpire.dice.mention(opponents[side]);
            umpire.dice.roll(stances[side].roll(tables, units[side]))
        };
        let blows = [blow(0), blow(1)];
        let losses = [stances[0].losses(tables, blows[0].value()), stances[1].losses(tables, blows[1].value())];
        let killed = [units[1].kill(losses[0]), units[0].kill(losses[1])];

        let left = [units[0].figures, units[1].figures];
        let results = (!left.contains(&0)).then(|| {
            count_losses(tables, &mut standings, killed, left);
            let mut die = |side: usize| {
                umpire.dice.mention(opponents[side]);
                umpire.dice.mention(RollFact::Bonus(standings[side].total()));
                umpire.die(units[side], RollKind::Result, tables.sides(Number::ResultDie))
            };
            [die(0), die(1)]
        });
        let margin = results
            .map(|[attack, defence]| attack.value() + standings[0].total() - defence.value() - standings[1].total());
        let winner = Winner::of(left, margin);
        let ids = [units[0].id, units[1].id];
        umpire.log.tell_all(|| {
            let result = |side: usize| results.map(|thrown| (thrown[side], standings[side].clone()));
            let bout = |side: usize| {
                let stance = stances[side].clone();
                let result = result(side);
                Bout { unit: ids[side], stance, blow: blows[side], killed: killed[side], left: left[side], result }
            };
            let supports = self.attackers[1..].iter().map(|support| support.unit.id).collect();
            Event::Melee { bouts: Box::new([0, 1].map(bout)), supports, counter_charge, winner }
        });

        let shaken = margin.and_then(|margin| self.shaken(winner, margin, counter_charge));
        let broken = shaken.is_some_and(|(loser, defending)| !umpire.morale_test(loser, Trial::Break, defending));
        Outcome { winner, counter_charge, broken, attacker_losses: killed[1], defender_losses: killed[0] }
    }

    /// §L6, §L9: the loser, if the margin makes it test its morale, and whether it is the defender.
    pub(crate) fn shaken(&self, winner: Winner, margin: i32, counter_charge: bool) -> Option<(&Unit, bool)> {
        let (loser, defending) = match winner {
            Winner::Attacker => (&self.defender, true),
            Winner::Defender if counter_charge => (&self.lead().unit, false),
            _ => return None,
        };
        (margin.abs() > loser.morale(defending).total()).then_some((loser, defending))
    }
}

impl Winner {
    /// §L5, from the figures left to the attacker and the defender. There is no margin if either has none.
    pub(crate) fn of(left: [u8; 2], margin: Option<i32>) -> Winner {
        match (left, margin) {
            ([0, 0], _) => Winner::Nobody,
            ([_, 0], _) | (_, Some(1..)) => Winner::Attacker,
            (_, Some(0)) => Winner::Tie,
            _ => Winner::Defender,
        }
    }
}

/// §L5: adds what the exchange of losses gives each side's result.
pub(crate) fn count_losses(tables: &Tables, standings: &mut [Terms; 2], killed: [u8; 2], left: [u8; 2]) {
    for side in 0..2 {
        let surplus = i32::from(left[side]) - i32::from(left[1 - side]);
        standings[side].add(Source::Killed, killed[side].into());
        standings[side].add_if(surplus >= tables[Number::OutnumberBy], Source::Numbers, 1);
    }
}

impl Assailant {
    /// An attack on `target` by a unit that stands next to it and faces it.
    pub fn new(board: Board<'_>, unit: Unit, target: &Unit, gallop: bool, crossing: Crossing) -> Assailant {
        Assailant { unit, arc: target.arc(unit.facing.opposite()), gallop, crossing, ground: board.ground_under(&unit) }
    }

    /// §U6, §G11
    fn ranks(&self, tables: &Tables) -> i32 {
        let cap = if self.crossing.water == Water::Bridge { tables[Number::BridgeRanks] } else { i32::MAX };
        self.unit.ranks(tables).min(cap)
    }
}

impl Stance {
    /// §L3
    pub fn roll(&self, tables: &Tables, unit: &Unit) -> Roll {
        let hindered = (self.hindrances.total() - self.advantages.total()).max(0);
        let (die, count, keep) = match self.lead {
            1.. => (Number::LeaderDie, self.lead, Keep::Best),
            0 => (Number::EvenDie, 1 + hindered, Keep::Worst),
            _ => (Number::OutmatchedDie, 1 + hindered, Keep::Worst),
        };
        unit.roll(RollKind::Losses, tables.sides(die)).times(count as u8, keep)
    }

    /// §L4
    pub(crate) fn losses(&self, tables: &Tables, face: i32) -> i32 {
        (face + self.modifiers.total()).clamp(0, tables[Number::MostLosses])
    }
}

/// §L1, §U8: the advantages that either side can have.
fn advantages(tables: &Tables, unit: &Unit, enemy: &Unit, charges: bool) -> Terms {
    let quality = |unit: &Unit| unit.stats.skill + unit.equipment();
    let fresher = enemy.vigour(tables) as i32 - unit.vigour(tables) as i32;
    let mut terms =
        Terms::of([(Source::Quality, edge(quality(unit), quality(enemy))), (Source::Fresher, fresher.max(0))]);
    terms.add_if(unit.is(Status::Formed) && !enemy.is(Status::Formed), Source::Formation, 1);
    if charges && unit.vigour(tables) == Vigour::Fresh {
        let heavy = unit.has(Special::HeavyCharge);
        terms.add_if(heavy, Source::HeavyCharge, tables[Number::HeavyCharge]);
        terms.add_if(!heavy && unit.has(Special::MountedCharge), Source::MountedCharge, tables[Number::MountedCharge]);
    }
    terms
}

/// §L3, §L4
fn loss_modifiers(tables: &Tables, unit: &Unit, enemy: &Unit, lead: i32) -> Terms {
    let outclassed = unit.stats.skill < enemy.stats.skill && unit.equipment() < enemy.equipment();
    Terms::of([
        (Source::Lead, if lead > 0 { tables[Number::LeaderBonus] } else { 0 }),
        (Source::Outclassed, -i32::from(outclassed)),
    ])
}

/// §L5
fn arc_bonus(tables: &Tables, arc: Arc) -> (Source, i32) {
    match arc {
        Arc::Front => (Source::Envelop, 0),
        Arc::Envelop => (Source::Envelop, tables[Number::EnvelopBonus]),
        Arc::Flank => (Source::Flank, tables[Number::FlankBonus]),
        Arc::Rear => (Source::Rear, tables[Number::RearBonus]),
    }
}
