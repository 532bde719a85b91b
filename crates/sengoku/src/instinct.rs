//! What a unit does without an order, and whom it picks (§I1 to §I6).

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::Rule;
use crate::board::Board;
use crate::field::Wall;
use crate::geometry::{Cell, Facing};
use crate::hitch::Hitch;
use crate::movement::Walker;
use crate::order::{Aim, Leg, Order, Step, Target};
use crate::set::Set;
use crate::shooting::Volley;
use crate::standing::Habit;
use crate::unit::{Mark, Status, Unit, Vigour};

/// The cells within a bow's reach, for shooters in all-round formation.
const MOST_TARGETS: usize = 24;

impl Habit {
    pub const fn rule(self) -> Rule {
        match self {
            Habit::FlankAttack => Rule::I1,
            Habit::Shooting => Rule::I2,
            Habit::FrontAttack => Rule::I3,
            Habit::Turning => Rule::I4,
            Habit::DefensiveFire => Rule::H1,
        }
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
    pub fn shot_target(self, shooter: &Unit, named: Option<Target>) -> Result<(&'a Unit, bool), Hitch> {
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
        let harm = |enemy: &Unit| {
            (Reverse(self.aiming(shooter, enemy, Volley::Ordinary, false).expected()), self.tie_break(shooter, enemy))
        };
        let chosen = targets
            .iter()
            .min_by(|one, other| nearness(one).cmp(&nearness(other)).then_with(|| harm(one).cmp(&harm(other))));
        chosen.map(|&enemy| (enemy, named.is_none())).ok_or(Hitch::NoTarget)
    }

    /// A quick test that spares [`Board::urge`] most units: whether any enemy is where the habit needs one.
    #[inline]
    pub(crate) fn is_tempted(self, unit: &Unit, habit: Habit) -> bool {
        let Some(cell) = unit.cell() else { return false };
        let around = self.enemies_around(unit.side, cell);
        match habit {
            Habit::FlankAttack | Habit::FrontAttack => !around.ahead(unit.facing).is_empty(),
            Habit::Turning => !around.is_empty(),
            Habit::Shooting | Habit::DefensiveFire => unit.can_shoot().is_ok(),
        }
    }

    /// The order that a unit would give itself on a habit, if any.
    pub(crate) fn urge(self, unit: &Unit, habit: Habit) -> Option<Order> {
        // §R4, §T3
        let is_able = !unit.is(Status::Broken) && unit.vigour(self.tables()) != Vigour::Exhausted;
        let cell = unit.cell().filter(|_| is_able && self.permits(unit, habit))?;
        match habit {
            Habit::FlankAttack | Habit::FrontAttack if !unit.marked(Mark::Engaged) => {
                self.attack_urge(unit, cell, habit)
            }
            Habit::Shooting if !unit.marked(Mark::Aimed) && unit.can_shoot().is_ok() => {
                let aim = Aim::Shoot { target: None, massed: false };
                self.in_range(unit).next().map(|_| Order::new(unit.id, Leg::default(), aim))
            }
            Habit::Turning => self.turn_urge(unit, cell),
            _ => None,
        }
    }

    /// §I1, §I3
    fn attack_urge(self, unit: &Unit, cell: Cell, habit: Habit) -> Option<Order> {
        let chances = self.enemies_around(unit.side, cell).ahead(unit.facing).iter().filter_map(|direction| {
            let enemy = self.enemy_at(unit.side, cell.step(direction))?;
            if enemy.arc(direction.opposite()).is_frontal() != (habit == Habit::FrontAttack) {
                return None;
            }
            let mut walker = Walker::new(self, unit, Set::default());
            if direction != unit.facing {
                walker.step(self, Step::Turn(direction), true).ok()?;
            }
            let guard = walker.step(self, Step::Go(direction), true).ok()?.crossing.guard;
            (habit == Habit::FlankAttack || self.dares(unit, cell, enemy, direction, guard))
                .then_some((enemy, direction))
        });
        let (enemy, direction) = self.pick(unit, chances)?;
        let mut leg = Leg::default();
        if direction != unit.facing {
            leg.steps.push(Step::Turn(direction));
        }
        leg.steps.push(Step::Go(direction));
        Some(Order::new(unit.id, leg, Aim::Attack { target: Target::Unit(enemy.id), break_through: false }))
    }

    /// §I3, §I5: what keeps a unit from attacking frontally unordered.
    fn dares(self, unit: &Unit, cell: Cell, enemy: &Unit, direction: Facing, guard: Wall) -> bool {
        let may_storm =
            !self.ground_under(enemy).is_landmark() || self.instructed(unit, Habit::FrontAttack) == Some(true);
        let deterrents = [
            unit.marked(Mark::Shot),
            enemy.figures > unit.figures,
            self.field().is_fortified(cell),
            self.shows_flank(unit.side, cell, direction),
            guard != Wall::None,
            unit.is(Status::Mounted) && enemy.has_spear_wall(),
        ];
        may_storm && !deterrents.contains(&true)
    }

    /// §I4. A unit that already faces an enemy stays as it is.
    fn turn_urge(self, unit: &Unit, cell: Cell) -> Option<Order> {
        if unit.is(Status::AllRound) || self.enemy_at(unit.side, cell.step(unit.facing)).is_some() {
            return None;
        }
        let enemies = self.neighbours_of(unit.side.enemy(), cell).filter(|(_, enemy)| !enemy.is(Status::Hidden));
        let (_, direction) = self.pick(unit, enemies.map(|(direction, enemy)| (enemy, direction)))?;
        let leg = Leg { steps: [Step::Turn(direction)].into_iter().collect(), ..Leg::default() };
        self.trace(unit, &leg, false).hitch.is_none().then(|| Order::new(unit.id, leg, Aim::Halt))
    }
}
