//! Turns what a player asked for into exact steps, against the side's plan of the turn.

use gunbai_core::{Fault, Message, msg};
use smallvec::SmallVec;

use super::draft::{Draft, DraftAim, DraftLeg, Member, Move};
use super::effort::Effort;
use crate::Rule;
use crate::board::Board;
use crate::field::Ground;
use crate::geometry::{Cell, Facing};
use crate::movement::{Walker, cells_along};
use crate::obstruction::Obstruction;
use crate::order::{Aim, Concert, Entry, Leg, Manner, Order, Step};
use crate::plan::Plan;
use crate::route::{self, Way};
use crate::set::Set;
use crate::unit::{Unit, UnitId};

/// How many approaches a coordinated attack may try before it is given up as impossible.
const TRIES: usize = 300;
/// The [`Effort`] of setting up one search.
const SEARCH: usize = 16;

pub fn entry(plan: &Plan<'_>, draft: &Draft, effort: &Effort) -> Result<Entry, Fault> {
    let orders = match (draft.concert, &draft.members[..]) {
        (Concert::Swap, [one, other]) => vec![swap(plan.board(), one, other)?, swap(plan.board(), other, one)?],
        (_, members) => match surround(plan, members, &mut { TRIES }, effort) {
            // A search that was cut short proves nothing, whatever it found.
            _ if effort.is_spent() => return Err(too_intricate()),
            orders => orders?,
        },
    };
    let entry = Entry { concert: draft.concert, orders: orders.into(), lead: draft.lead };
    plan.check(&entry).map_err(|(unit, obstruction)| obstruction.fault(unit))?;
    Ok(entry)
}

fn too_intricate() -> Fault {
    Fault::unreadable(msg!("routes-too-intricate"))
}

/// §M4
fn swap(board: Board<'_>, member: &Member, partner: &Member) -> Result<Order, Fault> {
    let cells = board.state[member.unit].cell().zip(board.state[partner.unit].cell());
    let (from, to) = cells
        .filter(|(from, to)| from.distance(*to) == 1)
        .ok_or_else(|| Fault::illegal(Rule::M4, msg!("swap-form")))?;
    let leg = Leg { manner: Set::of([Manner::Through]), steps: [Step::Go(from.toward(to))].into_iter().collect() };
    Ok(Order::new(member.unit, leg, Aim::Halt))
}

/// An order for each member. Each takes its cheapest approach that leaves one for those after it (§O5).
fn surround(plan: &Plan<'_>, members: &[Member], tries: &mut usize, effort: &Effort) -> Result<Vec<Order>, Fault> {
    let Some((member, others)) = members.split_first() else { return Ok(Vec::new()) };
    let mut first_fault = None;
    for order in orders(plan, member, others.is_empty(), effort)? {
        let mut after = plan.clone();
        after.add_order(&order);
        match surround(&after, others, tries, effort) {
            Ok(rest) => return Ok([order].into_iter().chain(rest).collect()),
            Err(fault) if *tries == 0 || effort.is_spent() => return Err(first_fault.unwrap_or(fault)),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
        *tries -= 1;
    }
    Err(first_fault.unwrap_or_else(|| Obstruction::NoPoints.fault(member.unit)))
}

/// The orders that do what was asked of one unit, best first. Only an attack can have more than one, and only if the
/// unit is not the last of its entry.
fn orders(plan: &Plan<'_>, member: &Member, is_last: bool, effort: &Effort) -> Result<Vec<Order>, Fault> {
    let wishes = &member.wishes;
    let compound = wishes.march || wishes.legs.len() > 1;
    let mut unit = plan.board().state[member.unit];
    let mut legs: SmallVec<[Leg; 1]> = SmallVec::new();
    let mut endings = Vec::new();
    for (index, draft) in wishes.legs.iter().enumerate() {
        let aim = wishes.aim.filter(|_| index + 1 == wishes.legs.len());
        let find = |plan: &Plan<'_>| Finder { board: plan.board(), unit, compound, is_last, effort }.leg(draft, aim);
        endings = find(plan).or_else(|fault| if index > 0 { find(&plan.deserted()) } else { Err(fault) })?;
        let steps = endings[0].steps.clone();
        if compound && steps.is_empty() {
            return Err(Fault::illegal(Rule::O4, msg!("leg-without-step")));
        }
        let mut left = [unit.cell()].into_iter().flatten().chain(cells_along(unit.cell(), &steps)).collect::<Vec<_>>();
        left.pop();
        if draft.manner.has(Manner::Burn) && left.iter().all(|&cell| plan.board().ground(cell) != Ground::Village) {
            return Err(Fault::illegal(Rule::G4, msg!("nothing-to-burn", unit = unit.id)));
        }
        unit = endings[0].end.carry(&unit);
        legs.push(Leg { manner: draft.manner, steps });
    }
    let aim = wishes.aim.map_or(Aim::Halt, |aim| aim.aim);
    if let Some(rest) =
        wishes.aim.filter(|_| aim == Aim::Rest && (compound || legs.iter().any(|leg| !leg.steps.is_empty())))
    {
        return Err(Fault::illegal(Rule::O3, msg!("rest-after-steps")).at(rest.span));
    }
    let order = |way: Way| {
        let mut legs = legs.clone();
        legs.last_mut().into_iter().for_each(|leg| leg.steps = way.steps.clone());
        Order { unit: member.unit, legs, compound, aim }
    };
    Ok(endings.into_iter().map(order).collect())
}

/// Finds one leg's steps.
struct Finder<'a> {
    board: Board<'a>,
    unit: Unit,
    compound: bool,
    /// No other unit's approach depends on this one's, so the best is enough.
    is_last: bool,
    effort: &'a Effort,
}

impl Finder<'_> {
    /// One or more ways. A compound order keeps a leg to one turn if it can.
    fn leg(&self, draft: &DraftLeg, aim: Option<DraftAim>) -> Result<Vec<Way>, Fault> {
        let start = Walker::new(self.board, &self.unit, draft.manner);
        if start.gallops() && !self.unit.is(crate::unit::Status::Mounted) {
            return Err(Obstruction::GallopOnFoot.fault(self.unit.id));
        }
        let in_one_turn = self.ways(start, false, draft, aim);
        let fault = match (in_one_turn, self.compound) {
            (Ok(ways), _) => return Ok(ways),
            (Err(_), true) => return self.ways(start.tireless(), true, draft, aim),
            (Err(fault), false) if !self.effort.explains => return Err(fault),
            (Err(fault), false) => fault,
        };
        // Say what would have worked.
        let mut through = start;
        through.manner.add(Manner::Through);
        let hint = self.ways(through, false, draft, aim).is_ok().then(|| msg!("through-hint"));
        let better = match self.ways(start.tireless(), false, draft, aim) {
            Ok(ways) => {
                let cost = ways[0].end.spent;
                let budget = start.trace(self.board, &ways[0].steps, true).end.budget;
                let too_far = msg!("order-too-far", unit = self.unit.id, cost = points(cost), budget = points(budget));
                Fault::illegal(Rule::O3, too_far).hint(hint.unwrap_or_else(|| msg!("march-hint")))
            }
            Err(_) if self.ways(start.tireless(), true, draft, aim).is_ok() => {
                Fault::illegal(Rule::O3, msg!("order-stops-on-the-way", unit = self.unit.id))
                    .hint(hint.unwrap_or_else(|| msg!("march-hint")))
            }
            Err(fault) if hint.is_some() => fault.hint(hint),
            Err(fault) => fault,
        };
        Err(fault.span.map_or(better.clone(), |span| better.at(span)))
    }

    fn ways(&self, start: Walker, marching: bool, draft: &DraftLeg, aim: Option<DraftAim>) -> Result<Vec<Way>, Fault> {
        let mut way = Way::start(start);
        let attacked = aim.filter(|aim| matches!(aim.aim, Aim::Attack { .. })).and_then(|aim| aim.cell);
        for (index, &(wish, span)) in draft.moves.iter().enumerate() {
            // A route ends facing as the next words need, since a turn afterwards may cost too much or be forbidden.
            let facing = |from: Cell| match draft.moves.get(index + 1) {
                Some((Move::Face(facing), _)) => Some(*facing),
                Some((Move::FaceCell(cell), _)) => Some(from.toward(*cell)),
                Some(_) => None,
                None => attacked.filter(|cell| cell.distance(from) == 1).map(|cell| from.toward(cell)),
            };
            way = match wish {
                _ if !self.effort.spend(1) => Err(too_intricate()),
                Move::To(cell) => self.to(way, marching, cell, facing(cell)),
                other => self.exactly(way, marching, other),
            }
            .map_err(|fault| fault.at(span))?;
        }
        let Some(DraftAim { aim, cell: Some(cell), span }) = aim else { return Ok(vec![way]) };
        if matches!(aim, Aim::Attack { .. }) {
            return self.attacks(way, marching, cell).map_err(|fault| fault.at(span));
        }
        // Shooters who were not told where to face turn to a target in range, and no further than they must.
        let told = matches!(draft.moves.last(), Some((Move::Face(_) | Move::FaceCell(_), _)));
        let in_reach = |way: &Way| self.board.in_reach(&way.end.carry(&self.unit), cell);
        let mut facings = *Facing::by_preference(self.unit.side);
        facings.sort_by_key(|facing| facing.angle(way.end.facing));
        let turned =
            facings.into_iter().filter_map(|facing| way.then(self.board, Step::Turn(facing), false)).find(in_reach);
        Ok(vec![turned.filter(|_| !told && !in_reach(&way)).unwrap_or(way)])
    }

    fn explore(&self, from: Way, marching: bool) -> impl Iterator<Item = Way> {
        self.effort.spend(SEARCH);
        route::explore(self.board, from, marching).take_while(|_| self.effort.spend(1))
    }

    fn to(&self, from: Way, marching: bool, cell: Cell, facing: Option<Facing>) -> Result<Way, Fault> {
        let arrives = |way: &Way| way.end.cell == Some(cell) && facing.is_none_or(|facing| way.end.facing == facing);
        self.explore(from, marching).find(arrives).ok_or_else(|| self.no_route(cell))
    }

    fn attacks(&self, from: Way, marching: bool, cell: Cell) -> Result<Vec<Way>, Fault> {
        let direct = from.attack(self.board, cell);
        let explore = || self.explore(from.clone(), marching);
        let mut ways = match (self.is_last, &direct) {
            (true, Some(_)) => Vec::new(),
            (true, None) => Vec::from_iter(route::best_attack_after(self.board, explore(), marching, cell)),
            (false, _) => route::attacks_after(self.board, explore(), marching, cell),
        };
        if let Some(direct) = direct {
            ways.retain(|way| way.steps != direct.steps);
            ways.insert(0, direct);
        }
        match self.board.unit_at(cell).filter(|unit| unit.side == self.unit.side) {
            Some(friend) => Err(Fault::illegal(Rule::O3, msg!("unit-not-enemy", unit = friend.id))),
            None if ways.is_empty() && self.board.unit_at(cell).is_none() => Err(self.no_route(cell)),
            None if ways.is_empty() => Err(self.blocked(&from, cell, msg!("no-approach", unit = self.unit.id, cell))),
            None => Ok(ways),
        }
    }

    fn no_route(&self, cell: Cell) -> Fault {
        let id = self.unit.id;
        match (self.board.unit_at(cell).filter(|unit| unit.id != id), self.board.ground(cell)) {
            (Some(friend), _) if friend.side == self.unit.side => {
                Fault::illegal(Rule::M4, msg!("cell-taken", cell, unit = friend.id))
                    .hint(msg!("cell-taken-hint", unit = friend.id))
            }
            (Some(_), _) => Obstruction::Enemy.fault(id).hint(msg!("attack-hint", cell)),
            (_, Ground::Marsh) => Obstruction::Marsh.fault(id),
            (_, Ground::Ashes) => Obstruction::Ashes.fault(id),
            _ => {
                let start = Way::start(Walker::new(self.board, &self.unit, Set::default()));
                self.blocked(&start, cell, msg!("no-route", unit = id, cell))
            }
        }
    }

    /// No way leads to a cell. Next to it, the first step's own obstruction says why.
    fn blocked(&self, from: &Way, cell: Cell, otherwise: Message) -> Fault {
        let direction = from.end.cell.filter(|own| own.distance(cell) == 1).map(|own| own.toward(cell));
        let steps = direction.into_iter().flat_map(|direction| [Step::Turn(direction), Step::Go(direction)]);
        let obstruction = from
            .end
            .tireless()
            .trace(self.board, &steps.collect::<Vec<_>>(), true)
            .obstruction
            .map(|(obstruction, _)| obstruction);
        let obstruction = obstruction.or(self.unit.is(crate::unit::Status::AllRound).then_some(Obstruction::AllRound));
        obstruction.map_or_else(|| Fault::illegal(Rule::O6, otherwise), |obstruction| obstruction.fault(self.unit.id))
    }

    fn exactly(&self, mut way: Way, marching: bool, wish: Move) -> Result<Way, Fault> {
        let id = self.unit.id;
        let facing = way.end.facing;
        let turn = |to: Facing| (Step::Turn(to), i8::from(to != facing));
        let (step, times) = match (wish, way.end.cell) {
            (Move::Exactly(step), _) => (step, 1),
            (_, None) => return Err(Obstruction::NotEntered.fault(id)),
            (Move::Face(to), _) => turn(to),
            (Move::FaceCell(cell), Some(from)) => turn(from.toward(cell)),
            (Move::Straight(count), _) => (Step::Go(if count > 0 { facing } else { facing.opposite() }), count.abs()),
            (Move::To(cell) | Move::StepTo(cell), Some(from)) if from.distance(cell) == 1 => {
                (Step::Go(from.toward(cell)), 1)
            }
            (Move::To(cell) | Move::StepTo(cell), Some(from)) => {
                return Err(Fault::illegal(Rule::M1, msg!("step-not-adjacent", from, cell)));
            }
        };
        for _ in 0..times {
            way.end = if marching { way.end.resumed() } else { way.end };
            way = way.then(self.board, step, false).ok_or_else(|| refusal(self.board, way.end, step, id))?;
        }
        Ok(way)
    }
}

fn refusal(board: Board<'_>, mut walker: Walker, step: Step, id: UnitId) -> Fault {
    walker
        .step(board, step, false)
        .map_or_else(|obstruction| obstruction.fault(id), |_| Fault::illegal(Rule::O4, msg!("route-too-long")))
}

/// Movement points as each language writes them.
pub fn points(halves: u8) -> gunbai_core::Arg {
    let written = |point: &str| {
        if halves.is_multiple_of(2) { (halves / 2).to_string() } else { format!("{}{point}5", halves / 2) }
    };
    gunbai_core::Arg::Name(gunbai_core::Name::new(written("."), written(",")))
}
