//! Steps, their costs and their limits (§M1 to §M6). Checking an order and playing it both walk them here.

use gunbai_core::Side;

use crate::board::{Board, Crossing, Traveller, Water};
use crate::field::{Ground, Wall};
use crate::geometry::{Cell, Facing};
use crate::hitch::Hitch;
use crate::order::{Leg, Manner, Step};
use crate::set::Set;
use crate::tables::{Cost, Halves, Reading};
use crate::unit::{Place, Status, Unit, UnitId, Vigour};

/// A unit part of the way through a turn's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker {
    pub id: UnitId,
    pub side: Side,
    /// None in reserve.
    pub cell: Option<Cell>,
    pub facing: Facing,
    pub status: Set<Status>,
    pub manner: Set<Manner>,
    pub spent: Halves,
    pub budget: Halves,
    /// The budget of a turn in which it mounts or dismounts (§M6).
    foot_budget: Halves,
    /// It climbed a hill or entered rice, and has stopped.
    stopped: Option<Hitch>,
    /// It is in a friend's cell, where it can neither stop nor attack (§M4).
    pub passing: Option<UnitId>,
}

/// What one step did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stride {
    pub crossing: Crossing,
    /// A forward step into this enemy, which is an attack. The walker has paid for it, and not moved (§M8).
    pub contact: Option<UnitId>,
}

/// How far a leg goes.
#[derive(Clone, Copy, Debug)]
pub struct Trace {
    /// The number of steps that are taken, not counting one into an enemy.
    pub taken: usize,
    pub end: Walker,
    /// The enemy that it then attacks, and over what.
    pub contact: Option<(UnitId, Crossing)>,
    /// Why it goes no further, and the cell that it could not enter.
    pub hitch: Option<(Hitch, Option<Cell>)>,
}

impl Trace {
    /// §O4: it got somewhere, and only ran out of time for the rest.
    pub fn carries_over(&self) -> bool {
        self.taken > 0 && matches!(self.hitch, Some((Hitch::NoPoints | Hitch::HillStop | Hitch::RiceStop, _)))
    }
}

impl Walker {
    pub fn new(board: Board<'_>, unit: &Unit, manner: Set<Manner>) -> Walker {
        let tables = board.tables();
        let limited = |points: Halves| {
            let tired = if unit.vigour(tables) == Vigour::Fresh { 0 } else { tables[Cost::TiredLoss] };
            let winded = unit.is(Status::Winded).then_some(tables[Cost::ExhaustedCap]);
            let bogged = (board.ground_under(unit) == Ground::Rice).then_some(tables[Cost::RiceCap]);
            // §T2, then the caps of §T3 and §G5.
            [winded, bogged].into_iter().flatten().fold(points.saturating_sub(tired), Halves::min)
        };
        let points = match unit.is(Status::Mounted) {
            true if manner.has(Manner::Gallop) => unit.stats.gallop,
            false if unit.stats.gallop > 0 => tables[Cost::OnFoot],
            _ => unit.stats.walk,
        };
        Walker {
            id: unit.id,
            side: unit.side,
            cell: unit.cell(),
            facing: unit.facing,
            status: unit.status,
            manner,
            spent: unit.turn.spent,
            budget: limited(points),
            foot_budget: limited(tables[Cost::OnFoot]),
            // §G5: it may have come into the rice earlier in the turn, by winning a fight or losing one.
            stopped: (unit.turn.cells > 0 && board.ground_under(unit) == Ground::Rice).then_some(Hitch::RiceStop),
            passing: None,
        }
    }

    /// The same walker with points to spare, for a break-through (§M7) or to learn what a route would cost.
    #[must_use]
    pub fn tireless(self) -> Walker {
        Walker { budget: Halves::MAX - 1, foot_budget: Halves::MAX - 1, ..self }
    }

    /// The same walker on a later turn, when a hill or rice field no longer holds it.
    #[must_use]
    pub fn resumed(self) -> Walker {
        Walker { stopped: None, ..self }
    }

    pub fn gallops(&self) -> bool {
        self.manner.has(Manner::Gallop)
    }

    /// The unit as it would be here.
    pub fn carry(&self, unit: &Unit) -> Unit {
        Unit { place: self.cell.map_or(unit.place, Place::Field), facing: self.facing, status: self.status, ..*unit }
    }

    /// Takes a step, or says why not and stays as it was. A forward step into a visible enemy is an attack only
    /// if the walker is `attacking`; one into a hidden enemy always is (§O6).
    pub fn step(&mut self, board: Board<'_>, step: Step, attacking: bool) -> Result<Stride, Hitch> {
        if self.gallops() && (!self.status.has(Status::Mounted) || step == Step::Dismount) {
            return Err(Hitch::GallopOnFoot);
        }
        let mut next = *self;
        let (cost, stride) = match (self.cell, step) {
            (None, Step::Enter(cell)) => (next.enter(board, cell)?, Stride::default()),
            (None, _) => return Err(Hitch::NotEntered),
            (Some(_), Step::Enter(_)) => return Err(Hitch::CannotEnter),
            (Some(from), Step::Go(direction)) => next.go(board, from, direction, attacking)?,
            (Some(cell), reform) => (next.reform(board, cell, reform)?, Stride::default()),
        };
        next.spent = next.spent.saturating_add(cost);
        if next.spent > next.budget {
            return Err(Hitch::NoPoints);
        }
        *self = next;
        Ok(stride)
    }

    /// §O7
    fn enter(&mut self, board: Board<'_>, cell: Cell) -> Result<Halves, Hitch> {
        if cell.x != board.field().back_line(self.side) {
            return Err(Hitch::CannotEnter);
        }
        match board.unit_at(cell) {
            Some(unit) if unit.side == self.side && unit.id != self.id => return Err(Hitch::Friend),
            Some(unit) if unit.side != self.side => return Err(Hitch::Enemy),
            _ => self.arrive(cell, passable(board, cell)?),
        }
        self.facing = Facing::forward(self.side);
        Ok(board.tables()[Cost::Entering])
    }

    fn arrive(&mut self, cell: Cell, ground: Ground) {
        self.cell = Some(cell);
        self.stopped =
            if ground.is_hill() { Some(Hitch::HillStop) } else { (ground == Ground::Rice).then_some(Hitch::RiceStop) };
    }

    fn go(
        &mut self,
        board: Board<'_>,
        from: Cell,
        direction: Facing,
        attacking: bool,
    ) -> Result<(Halves, Stride), Hitch> {
        let (to, forward, mounted) = (from.step(direction), direction == self.facing, self.status.has(Status::Mounted));
        let ground = passable(board, to)?;
        if self.status.has(Status::AllRound) {
            return Err(Hitch::AllRound);
        }
        if self.gallops() && !forward {
            return Err(Hitch::GallopSideways);
        }
        let occupant = board.unit_at(to).filter(|unit| unit.id != self.id);
        let enemy = occupant.filter(|unit| unit.side != self.side);
        let who =
            Traveller { side: self.side, mounted, attacking: enemy.is_some(), wades: self.manner.has(Manner::Wade) };
        let crossing = board.crossing(from, direction, who)?;
        if self.gallops() && crossing.water.is_waded() {
            return Err(Hitch::GallopRiver);
        }
        self.stopped.map_or(Ok(()), Err)?;
        if direction.is_diagonal() {
            self.clear_corner(board, from, direction)?;
        }
        // §G3: a step from forest to forest pays once.
        let cost = step_cost(board, forward, direction.is_diagonal(), mounted, crossing.wall)
            + if ground == Ground::Forest || board.ground(from) == Ground::Forest {
                board.tables()[Cost::ForestStep]
            } else {
                0
            };
        // A unit that cannot afford the step never finds out who is there.
        if self.spent.saturating_add(cost) > self.budget {
            return Err(Hitch::NoPoints);
        }
        match enemy {
            Some(enemy) if forward && self.passing.is_none() && (attacking || enemy.is(Status::Hidden)) => {
                Ok((cost, Stride { crossing, contact: Some(enemy.id) }))
            }
            Some(enemy) if enemy.is(Status::Hidden) => Err(Hitch::HiddenEnemy),
            Some(_) if attacking && forward => Err(Hitch::Friend),
            Some(_) => Err(Hitch::Enemy),
            None if occupant.is_some() && !self.manner.has(Manner::Through) => Err(Hitch::Friend),
            None => {
                self.passing = occupant.map(|friend| friend.id);
                self.arrive(to, ground);
                Ok((cost, Stride { crossing, contact: None }))
            }
        }
    }

    /// §M2, §M3: what the enemies beside a diagonal step allow.
    fn clear_corner(&self, board: Board<'_>, from: Cell, direction: Facing) -> Result<(), Hitch> {
        for turn in [-1, 1] {
            let (beside, opposite) = (from.step(direction.turned(turn)), from.step(direction.turned(-turn)));
            let Some(enemy) = board.threat_at(self.side, beside) else { continue };
            if direction == self.facing {
                return Err(Hitch::EnemyBeside);
            }
            if enemy.is(Status::AllRound) || [from, opposite].contains(&beside.step(enemy.facing)) {
                return Err(Hitch::EnemyCorner);
            }
        }
        Ok(())
    }

    fn reform(&mut self, board: Board<'_>, cell: Cell, step: Step) -> Result<Halves, Hitch> {
        let (tables, in_forest) = (board.tables(), board.ground(cell) == Ground::Forest);
        self.stopped.filter(|&stop| stop == Hitch::RiceStop).map_or(Ok(()), Err)?;
        if in_forest && self.gallops() {
            return Err(Hitch::GallopForestTurn);
        }
        let open = if self.gallops() { tables[Cost::GallopTurn] } else { tables[Cost::Reform] };
        let cost = if in_forest { tables[Cost::ForestReform] } else { open };
        let is = |status| self.status.has(status);
        match step {
            Step::Turn(facing) => {
                let times =
                    if tables.options.has(Reading::TurnsCostPer45) { self.facing.angle(facing).max(1) } else { 1 };
                self.facing = facing;
                Ok(cost * times)
            }
            Step::Mount if !is(Status::Dismounted) || is(Status::AllRound) => Err(Hitch::CannotMount),
            Step::Dismount if !is(Status::Mounted) => Err(Hitch::CannotDismount),
            Step::Mount | Step::Dismount => {
                self.status.put(Status::Mounted, step == Step::Mount);
                self.status.put(Status::Dismounted, step == Step::Dismount);
                self.budget = self.budget.min(self.foot_budget);
                Ok(tables[Cost::Mounting].max(cost))
            }
            _ if is(Status::Mounted) || is(Status::AllRound) == (step == Step::CloseUp) => {
                Err(Hitch::CannotChangeFormation)
            }
            _ => {
                self.status.put(Status::AllRound, step == Step::CloseUp);
                Ok(cost)
            }
        }
    }

    /// Walks a leg as far as it goes. A blocked unit ends in its last free cell (§O6).
    pub fn trace(mut self, board: Board<'_>, steps: &[Step], attacking: bool) -> Trace {
        let mut trace = Trace { taken: 0, end: self, contact: None, hitch: None };
        for (index, &step) in steps.iter().enumerate() {
            match self.step(board, step, attacking) {
                Ok(Stride { contact: Some(enemy), crossing }) => {
                    return Trace { end: self, contact: Some((enemy, crossing)), ..trace };
                }
                Ok(_) if self.passing.is_some() => {}
                Ok(_) => (trace.taken, trace.end) = (index + 1, self),
                Err(hitch) => return Trace { hitch: Some((hitch, self.destination(step))), ..trace },
            }
        }
        Trace { hitch: self.passing.map(|_| (Hitch::Friend, self.cell)), ..trace }
    }

    fn destination(&self, step: Step) -> Option<Cell> {
        match step {
            Step::Enter(cell) => Some(cell),
            Step::Go(direction) => self.cell.map(|cell| cell.step(direction)),
            _ => None,
        }
    }
}

fn passable(board: Board<'_>, cell: Cell) -> Result<Ground, Hitch> {
    match board.ground(cell) {
        _ if !board.field().contains(cell) => Err(Hitch::OffField),
        Ground::Marsh => Err(Hitch::Marsh),
        Ground::Ashes => Err(Hitch::Ashes),
        ground => Ok(ground),
    }
}

/// §M1, §M3, §G12
fn step_cost(board: Board<'_>, forward: bool, diagonal: bool, mounted: bool, wall: Wall) -> Halves {
    let step = match (forward, diagonal, mounted) {
        (true, false, _) => Cost::Step,
        (true, true, _) => Cost::DiagonalStep,
        (false, false, false) => Cost::SideStep,
        (false, true, false) => Cost::SideDiagonal,
        (false, false, true) => Cost::MountedSideStep,
        (false, true, true) => Cost::MountedSideDiagonal,
    };
    let climb = match wall {
        Wall::None => 0,
        Wall::Fence => board.tables()[Cost::Fence],
        Wall::Rampart => board.tables()[Cost::Rampart],
    };
    board.tables()[step] + climb
}

impl Crossing {
    /// §P2: a bridge does not slow.
    pub(crate) fn slows(self) -> bool {
        self.water.is_waded() || self.wall != Wall::None
    }

    pub(crate) fn is_over_water(self) -> bool {
        self.water != Water::Dry
    }
}

impl Board<'_> {
    /// How far a unit's leg goes from where it stands.
    pub fn trace(self, unit: &Unit, leg: &Leg, attacking: bool) -> Trace {
        Walker::new(self, unit, leg.manner).trace(self, &leg.steps, attacking)
    }
}

/// The cells that steps pass through from `start`, in order.
pub fn cells_along(start: Option<Cell>, steps: &[Step]) -> impl Iterator<Item = Cell> {
    let moves = steps.iter().filter(|step| step.changes_cell());
    moves.scan(start, |cell, &step| {
        *cell = match step {
            Step::Go(direction) => cell.map(|cell| cell.step(direction)),
            Step::Enter(entered) => Some(entered),
            _ => *cell,
        };
        *cell
    })
}

impl Board<'_> {
    /// §M4: where two units end if each takes its one step into the other's cell, or which of them cannot.
    pub(crate) fn swap(self, orders: [&crate::order::Order; 2]) -> Result<[(Walker, Crossing); 2], (UnitId, Hitch)> {
        let end = |own: usize| {
            let (id, leg) = (orders[own].unit, orders[own].leg());
            let mut walker = Walker::new(self, &self.state[id], leg.manner);
            let stride = walker.step(self, leg.steps[0], false).map_err(|hitch| (id, hitch))?;
            let met = walker.passing == Some(orders[1 - own].unit);
            if met { Ok((walker, stride.crossing)) } else { Err((id, Hitch::PartnerFailed)) }
        };
        Ok([end(0)?, end(1)?])
    }
}
