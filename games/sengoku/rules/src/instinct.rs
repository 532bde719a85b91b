//! What a unit does without an order, and whom it picks (§I1 to §I6).

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::board::Board;
use crate::field::Wall;
use crate::geometry::{Cell, Facing};
use crate::movement::Walker;
use crate::obstruction::Obstruction;
use crate::order::{Aim, Leg, Order, Step, Target};
use crate::set::Set;
use crate::shooting::Volley;
use crate::standing::Habit;
use crate::unit::{Mark, Status, Unit, UnitId, Vigour};

/// The cells within a bow's reach, for shooters in all-round formation.
const MOST_TARGETS: usize = 24;

/// What a unit would do unordered.
#[derive(Clone, Copy)]
pub(crate) enum Urge {
    Attack(Facing, UnitId),
    Shot,
    Turn(Facing),
}

impl Urge {
    /// The order that the unit gives itself.
    pub fn order(self, unit: &Unit) -> Order {
        let mut order = Order::new(unit.id, Leg::default(), Aim::Halt);
        let steps = &mut order.legs[0].steps;
        match self {
            Urge::Attack(direction, enemy) => {
                if direction != unit.facing {
                    steps.push(Step::Turn(direction));
                }
                steps.push(Step::Go(direction));
                order.aim = Aim::Attack { target: Target::Unit(enemy), break_through: false };
            }
            Urge::Shot => order.aim = Aim::Shoot { target: None, massed: false },
            Urge::Turn(direction) => steps.push(Step::Turn(direction)),
        }
        order
    }
}

impl<'a> Board<'a> {
    /// §I6: what the unit's own instructions say, or else its army's.
    fn instructed(self, unit: &Unit, habit: Habit) -> Option<bool> {
        unit.standing.says(habit).or(self.state.staffs[unit.side].standing.says(habit))
    }

    /// §I5, §I6
    pub fn permits(self, unit: &Unit, habit: Habit) -> bool {
        self.instructed(unit, habit).unwrap_or_else(|| {
            let attacks = matches!(habit, Habit::FlankAttack | Habit::FrontAttack);
            let keeps_to_ground = attacks && self.ground_under(unit).is_landmark();
            !keeps_to_ground && (habit == Habit::FlankAttack || !unit.is(Status::Hidden))
        })
    }

    fn preference(self, unit: &Unit, target: &Unit) -> i32 {
        let preference = unit.standing.preference.or(self.state.staffs[unit.side].standing.preference);
        preference.map_or(0, |preference| preference.rank(target))
    }

    /// §I6: between equal targets the fewest figures, then the northern, then the one nearer the unit's own edge.
    fn tie_break(self, unit: &Unit, target: &Unit) -> (u8, Option<(i8, i8)>) {
        (target.figures, target.cell().map(|cell| (cell.y, self.field().depth(unit.side, cell))))
    }

    /// §I6: the enemy that a unit picks among those next to it.
    fn pick(self, unit: &Unit, enemies: impl Iterator<Item = (&'a Unit, Facing)>) -> Option<(&'a Unit, Facing)> {
        let rank = |enemy: &Unit| (self.preference(unit, enemy), self.tie_break(unit, enemy));
        enemies.min_by(|one, other| rank(one.0).cmp(&rank(other.0)))
    }

    /// Whom a shot hits, and whether that is as it was ordered. One out of reach gives way to §I2's choice (§O6).
    pub fn shot_target(self, shooter: &Unit, named: Option<Target>) -> Result<(&'a Unit, bool), Obstruction> {
        shooter.can_shoot()?;
        let targets: ArrayVec<&Unit, MOST_TARGETS> = self.in_range(shooter).collect();
        let is_named =
            |enemy: &&&Unit| named == Some(Target::Unit(enemy.id)) || named == enemy.cell().map(Target::Cell);
        if let Some(enemy) = named.and_then(|_| targets.iter().find(is_named)) {
            return Ok((enemy, true));
        }
        let nearness = |enemy: &Unit| {
            (self.preference(shooter, enemy), shooter.cell().zip(enemy.cell()).map(|(from, to)| from.distance(to)))
        };
        let harm =
            |enemy: &Unit| (Reverse(self.harm(shooter, enemy, Volley::Ordinary)), self.tie_break(shooter, enemy));
        let chosen = targets
            .iter()
            .min_by(|one, other| nearness(one).cmp(&nearness(other)).then_with(|| harm(one).cmp(&harm(other))));
        chosen.map(|&enemy| (enemy, named.is_none())).ok_or(Obstruction::NoTarget)
    }

    /// What a unit would do on a habit, if anything.
    pub(crate) fn urge(self, unit: &Unit, habit: Habit) -> Option<Urge> {
        let cell = unit.cell()?;
        match habit {
            Habit::FlankAttack | Habit::FrontAttack => self.attack_urge(unit, cell, habit),
            Habit::Shooting => self.shot_urge(unit),
            Habit::Turning => self.turn_urge(unit, cell),
            Habit::DefensiveFire => None,
        }
    }

    /// §R4, §T3, §I6
    fn may_act(self, unit: &Unit, habit: Habit) -> bool {
        !unit.is(Status::Broken) && unit.vigour(self.tables()) != Vigour::Exhausted && self.permits(unit, habit)
    }

    /// §I2
    fn shot_urge(self, unit: &Unit) -> Option<Urge> {
        let can_shoot = unit.shoots() && !unit.marked(Mark::Aimed) && self.in_range(unit).next().is_some();
        (can_shoot && self.may_act(unit, Habit::Shooting)).then_some(Urge::Shot)
    }

    /// §I1, §I3
    fn attack_urge(self, unit: &Unit, cell: Cell, habit: Habit) -> Option<Urge> {
        let ahead = self.enemies_around(unit.side, cell).ahead(unit.facing).iter();
        let enemies = ahead.filter_map(|direction| Some((self.enemy_at(unit.side, cell.step(direction))?, direction)));
        let targets = enemies.filter(|&(enemy, direction)| self.would_attack(unit, cell, enemy, direction, habit));
        self.pick(unit, targets).map(|(enemy, direction)| Urge::Attack(direction, enemy.id))
    }

    fn would_attack(self, unit: &Unit, cell: Cell, enemy: &Unit, direction: Facing, habit: Habit) -> bool {
        let frontal = enemy.arc(direction.opposite()).is_frontal();
        let is_called_for = match habit {
            Habit::FrontAttack => frontal && self.dares(unit, cell, enemy, direction),
            _ => !frontal,
        };
        if !is_called_for || unit.marked(Mark::Engaged) || !self.may_act(unit, habit) {
            return false;
        }
        let mut walker = Walker::new(self, unit, Set::default());
        let faces = direction == unit.facing || walker.step(self, Step::Turn(direction), true).is_ok();
        // §I3: it does not climb a fortification.
        faces
            && walker
                .step(self, Step::Go(direction), true)
                .is_ok_and(|stride| !frontal || stride.crossing.guard == Wall::None)
    }

    /// §I3, §I5: what keeps a unit from attacking frontally unordered.
    fn dares(self, unit: &Unit, cell: Cell, enemy: &Unit, direction: Facing) -> bool {
        let is_deterred = unit.marked(Mark::Shot)
            || enemy.figures > unit.figures
            || (unit.is(Status::Mounted) && enemy.has_spear_wall())
            || self.field().is_fortified(cell)
            || self.shows_flank(unit.side, cell, direction);
        !is_deterred
            && (!self.ground_under(enemy).is_landmark() || self.instructed(unit, Habit::FrontAttack) == Some(true))
    }

    /// §I4. A unit that already faces an enemy stays as it is.
    fn turn_urge(self, unit: &Unit, cell: Cell) -> Option<Urge> {
        if unit.is(Status::AllRound)
            || !self.is_near_enemy(unit.side, cell)
            || self.enemy_at(unit.side, cell.step(unit.facing)).is_some()
            || !self.may_act(unit, Habit::Turning)
        {
            return None;
        }
        let enemies = self.neighbours_of(unit.side.enemy(), cell).filter(|(_, enemy)| !enemy.is(Status::Hidden));
        let (_, direction) = self.pick(unit, enemies.map(|(direction, enemy)| (enemy, direction)))?;
        Walker::new(self, unit, Set::default()).step(self, Step::Turn(direction), false).ok()?;
        Some(Urge::Turn(direction))
    }
}
