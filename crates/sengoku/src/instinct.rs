//! What a unit does without an order, and whom it picks (§I1 to §I6).

use std::cmp::Reverse;

use crate::Rule;
use crate::board::Board;
use crate::field::Wall;
use crate::geometry::{Cell, Facing};
use crate::hitch::Hitch;
use crate::order::{Aim, Leg, Order, Step, Target};
use crate::shooting::Volley;
use crate::standing::Habit;
use crate::unit::{Mark, Status, Unit, Vigour};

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

    /// Whom a shot hits, and whether that is as it was ordered. One out of reach gives way to §I2's choice (§O6).
    pub fn shot_target(self, shooter: &Unit, named: Option<Target>) -> Result<(&'a Unit, bool), Hitch> {
        shooter.can_shoot()?;
        let is_named = |enemy: &&Unit| named == Some(Target::Unit(enemy.id)) || named == enemy.cell().map(Target::Cell);
        if let Some(enemy) = named.and_then(|_| self.in_range(shooter).find(is_named)) {
            return Ok((enemy, true));
        }
        let chosen = self.in_range(shooter).min_by_key(|enemy| {
            let distance = shooter.cell().zip(enemy.cell()).map(|(from, to)| from.distance(to));
            let expected = self.aiming(shooter, enemy, Volley::Ordinary, false).expected();
            (self.preference(shooter, enemy), distance, Reverse(expected), self.tie_break(shooter, enemy))
        });
        chosen.map(|enemy| (enemy, named.is_none())).ok_or(Hitch::NoTarget)
    }

    /// A quick test that spares [`Board::urge`] most units, since §I1 is asked of all of them after every order.
    pub(crate) fn is_tempted(self, unit: &Unit, habit: Habit) -> bool {
        let ahead = |cell: Cell, turn: i8| self.enemy_at(unit.side, cell.step(unit.facing.turned(turn))).is_some();
        unit.cell()
            .is_some_and(|cell| habit != Habit::FlankAttack || ahead(cell, 0) || ahead(cell, -1) || ahead(cell, 1))
    }

    /// The order that a unit would give itself on a habit, if any.
    pub(crate) fn urge(self, unit: &Unit, habit: Habit) -> Option<Order> {
        let cell = unit.cell()?;
        let order = match habit {
            Habit::FlankAttack | Habit::FrontAttack if !unit.marked(Mark::Engaged) => {
                self.attack_urge(unit, cell, habit)
            }
            Habit::Shooting if !unit.marked(Mark::Aimed) && unit.can_shoot().is_ok() => {
                let aim = Aim::Shoot { target: None, massed: false };
                self.in_range(unit).next().map(|_| Order::new(unit.id, Leg::default(), aim))
            }
            Habit::Turning => self.turn_urge(unit, cell),
            _ => None,
        };
        // §R4, §T3
        order.filter(|_| {
            !unit.is(Status::Broken) && unit.vigour(self.tables()) != Vigour::Exhausted && self.permits(unit, habit)
        })
    }

    /// §I1, §I3
    fn attack_urge(self, unit: &Unit, cell: Cell, habit: Habit) -> Option<Order> {
        let chances = [0, -1, 1].into_iter().filter_map(|turn| {
            let direction = unit.facing.turned(turn);
            let enemy = self.enemy_at(unit.side, cell.step(direction))?;
            if enemy.arc(direction.opposite()).is_frontal() != (habit == Habit::FrontAttack) {
                return None;
            }
            let steps = (turn != 0).then_some(Step::Turn(direction)).into_iter().chain([Step::Go(direction)]);
            let leg = Leg { steps: steps.collect(), ..Leg::default() };
            let (_, crossing) = self.trace(unit, &leg, true).contact?;
            (habit == Habit::FlankAttack || self.dares(unit, cell, enemy, direction, crossing.guard))
                .then_some((enemy, leg))
        });
        let (enemy, leg) =
            chances.min_by_key(|(enemy, _)| (self.preference(unit, enemy), self.tie_break(unit, enemy)))?;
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
        let enemies = self.neighbours(cell).filter(|(_, other)| other.side != unit.side && !other.is(Status::Hidden));
        let (direction, _) =
            enemies.min_by_key(|(_, enemy)| (self.preference(unit, enemy), self.tie_break(unit, enemy)))?;
        let leg = Leg { steps: [Step::Turn(direction)].into_iter().collect(), ..Leg::default() };
        self.trace(unit, &leg, false).hitch.is_none().then(|| Order::new(unit.id, leg, Aim::Halt))
    }
}
