//! Whether what a battle file holds is something that the rules and the reports can work with.

use gunbai_core::ruleset::is_small;
use gunbai_core::{Limits, Seat, Side};

use crate::character::{CharacterId, Post};
use crate::command::CommandRoll;
use crate::geometry::Cell;
use crate::order::{Aim, Assignment, Concert, Deployment, Entry, Order, Orders, Route, Step, Target};
use crate::scenario::bounds;
use crate::setup::Army;
use crate::standing::{Change, Instruction, Preference};
use crate::state::Staff;
use crate::unit::{MOST_FATIGUE, Place, Unit, UnitId};
use crate::{Decision, Event, RollKind, Sengoku, Setup, State, subject};

/// The rows of a season's table of weather (§W1).
const CLIMATE_ROWS: u8 = 6;

impl Limits<Sengoku> for Setup {
    fn is_sound(&self) -> bool {
        bounds::hold(self)
    }

    fn admits_state(&self, state: &State) -> bool {
        let briefing = &self.briefing;
        let is_whole = |(side, army): (Side, &Army)| match (army.chosen, state.units_of(side).count()) {
            (true, count) if state.choosing => count == 0,
            (true, count) => (1..=army.size()).contains(&count),
            (false, count) => count == army.size(),
        };
        state.turn <= briefing.turns
            && (state.weather.is_some() || state.turn == 0)
            && state.climate_row < CLIMATE_ROWS
            && state.fights <= u16::MAX.into()
            && state.units.all.len() == usize::from(self.labels())
            && self.armies.iter().all(is_whole)
            && (!state.choosing || (state.turn == 0 && self.choosers().next().is_some()))
            && state.units.all.iter().zip(state.labels()).all(|(unit, label)| unit.id == label)
            && state.units().all(|unit| self.admits_unit(unit))
            && self.admits_grid(state)
            && state.landmarks.iter().all(|landmark| self.has_cell(landmark.cell))
            && Side::BOTH.into_iter().all(|side| self.admits_staff(state, side))
    }

    fn admits_event(&self, event: &Event) -> bool {
        use Event::*;
        let units = |ids: &[UnitId]| ids.iter().all(|&id| self.has_unit(id));
        let unit_at = |id: UnitId, cell: Cell| self.has_unit(id) && self.is_near(cell);
        match *event {
            Weather { .. } | Phase(_) | Conceding { .. } | GeneralRetreat { .. } | Ended { .. } => true,
            CommandRolled(ref roll) => self.admits_roll(roll),
            Commanded { ref rolls, .. } => rolls.iter().all(|roll| self.admits_roll(roll)),
            Ordered { ref entry, .. } | Unpaid { ref entry, .. } => self.admits_entry(entry),
            First { first, second, .. } => units(&[first, second]),
            Acts { units: ref ids, .. } => !ids.is_empty() && units(ids),
            Moved { unit, from, ref steps, to, .. } => {
                unit_at(unit, to) && from.is_none_or(|from| self.has_cell(from)) && self.admits_route(steps)
            }
            Shot { shooter, from, target, at, .. } => unit_at(shooter, from) && unit_at(target, at),
            Attack { ref attackers, target, at, .. } => {
                !attackers.is_empty() && attackers.iter().all(|it| unit_at(it.unit, it.from)) && unit_at(target, at)
            }
            Melee { ref bouts, ref supports, .. } => {
                bouts.iter().all(|bout| self.has_unit(bout.unit) && is_small(bout.stance.lead)) && units(supports)
            }
            Test(ref test) => self.has_unit(test.unit) && is_small(test.target),
            Straggled { unit, bonus, .. } => self.has_unit(unit) && is_small(bonus),
            Shifted { unit, from, to, .. } => unit_at(unit, from) && self.is_near(to),
            Reformed { unit, cell } => self.has_unit(unit) && cell.is_none_or(|cell| self.has_cell(cell)),
            Barred { unit, cell } | Burnt { unit, cell } | Revealed { unit, cell, .. } => unit_at(unit, cell),
            CutOff { unit, cell } | Overrun { by: unit, cell, .. } => unit_at(unit, cell),
            Scattered { unit, at, .. } | Destroyed { unit, at } => unit_at(unit, at),
            ShieldsDropped { unit } | ShieldsLost { unit } | HorsesLost { unit } => self.has_unit(unit),
            Failed { unit, .. } | March { unit, .. } | Rests { unit } | Restocked { unit, .. } => self.has_unit(unit),
            Retargeted { unit } | CalledOff { unit } | Unformed { unit, .. } | Formed { unit } => self.has_unit(unit),
            Suffered { unit, .. } | Returned { unit, .. } | Fatigue { unit, .. } => self.has_unit(unit),
            Posted { character, post, .. } => {
                self.has_character(character) && post.unit().is_none_or(|id| self.has_unit(id))
            }
            Departed { character } | Stranded { character } | CharacterLost { character } => {
                self.has_character(character)
            }
        }
    }

    fn admits_decision(&self, state: &State, seat: Seat, decision: &Decision) -> bool {
        let Some(side) = seat.commands() else { return false };
        let is_own = |id: CharacterId| id.side == side && self.has_character(id);
        match decision {
            Decision::Concede | Decision::Accept => true,
            Decision::Choose(counts) => {
                let purse = self.briefing.purse(side).filter(|_| state.choosing && self.armies[side].chosen);
                purse.is_some_and(|purse| purse.check_size(counts).is_ok())
            }
            _ if state.choosing => false,
            Decision::Deploy(deployment) => state.turn == 0 && self.admits_deployment(state, side, deployment),
            _ if state.turn == 0 => false,
            Decision::Command(by, _) | Decision::Consult(by, _) => is_own(*by),
            Decision::Orders(orders) => self.admits_orders(state, side, orders),
            Decision::Dispatch(dispatch) => {
                dispatch.command.is_none_or(|(by, _)| is_own(by))
                    && dispatch.counsel.iter().all(|counsel| is_own(counsel.adviser))
                    && dispatch.orders.iter().all(|orders| self.admits_orders(state, side, orders))
            }
            Decision::GeneralRetreat => true,
        }
    }

    fn admits_subject(&self, why: RollKind, about: u16) -> bool {
        match why {
            RollKind::Command | RollKind::Advice => self.has_character(subject::as_character(about)),
            _ => u8::try_from(about).is_ok_and(|label| self.has_unit(UnitId(label))),
        }
    }
}

impl Setup {
    fn has_unit(&self, id: UnitId) -> bool {
        (1..=self.labels()).contains(&id.0)
    }

    fn has_cell(&self, cell: Cell) -> bool {
        self.briefing.field.contains(cell)
    }

    /// A cell of the field, or one that a unit would come to by stepping off it.
    fn is_near(&self, cell: Cell) -> bool {
        let field = &self.briefing.field;
        (-1..=field.width()).contains(&cell.x) && (-1..=field.height()).contains(&cell.y)
    }

    fn has_character(&self, id: CharacterId) -> bool {
        usize::from(id.index) < self.armies[id.side].characters.len()
    }

    fn admits_preference(&self, preference: Preference) -> bool {
        if let Preference::Unit(id) = preference { self.has_unit(id) } else { true }
    }

    fn admits_route(&self, steps: &Route) -> bool {
        steps.iter().all(|step| if let Step::Enter(cell) = *step { self.has_cell(cell) } else { true })
    }

    fn admits_order(&self, order: &Order) -> bool {
        let target = match order.aim {
            Aim::Attack { target, .. } => Some(target),
            Aim::Shoot { target, .. } => target,
            Aim::Halt | Aim::Rest | Aim::Restock => None,
        };
        let is_target = |target| match target {
            Target::Unit(id) => self.has_unit(id),
            Target::Cell(cell) => self.has_cell(cell),
        };
        self.has_unit(order.unit)
            && !order.legs.is_empty()
            && order.legs.iter().all(|leg| self.admits_route(&leg.steps))
            && target.is_none_or(is_target)
    }

    fn admits_entry(&self, entry: &Entry) -> bool {
        let has_its_size = match entry.concert {
            Concert::Alone => entry.orders.len() == 1,
            Concert::Swap => entry.orders.len() == 2,
            Concert::Together => entry.orders.iter().all(|order| matches!(order.aim, Aim::Attack { .. })),
        };
        has_its_size
            && entry.units().any(|id| id == entry.lead)
            && entry.orders.iter().all(|order| self.admits_order(order))
    }

    fn admits_roll(&self, roll: &CommandRoll) -> bool {
        self.has_character(roll.by) && [roll.orders, roll.target].into_iter().all(is_small)
    }

    fn admits_unit(&self, unit: &Unit) -> bool {
        let is_placed = match unit.place {
            Place::Field(cell) | Place::Scattered(cell) => self.has_cell(cell),
            Place::Unknown => false,
            _ => true,
        };
        let men = [unit.figures, unit.stragglers, unit.dead, unit.prisoners];
        is_placed
            && usize::from(unit.listed) < self.armies[unit.side].units.len()
            && bounds::of_values(unit.figures.max(1), unit.stats)
            && (unit.figures > 0 || !unit.is_in_battle())
            && men.into_iter().try_fold(0, u8::checked_add).is_some()
            && unit.fatigue <= MOST_FATIGUE
            && unit.standing.preference.is_none_or(|preference| self.admits_preference(preference))
    }

    /// The grid has each unit in its cell, and no other.
    fn admits_grid(&self, state: &State) -> bool {
        let field = &self.briefing.field;
        let placed = || state.units().filter_map(|unit| Some((unit.id, field.index(unit.cell()?)?)));
        state.grid.len() == field.area()
            && placed().all(|(id, index)| state.grid[index] == id.0)
            && placed().count() == state.grid.iter().filter(|&&label| label != 0).count()
    }

    fn admits_staff(&self, state: &State, side: Side) -> bool {
        let Staff { hq, postings, command, standing, marches, .. } = &state.staffs[side];
        let is_own = |id| is_own(state, side, id);
        hq.is_none_or(|cell| self.has_cell(cell))
            && postings.len() == self.armies[side].characters.len()
            && postings.iter().all(|posting| posting.post.unit().is_none_or(is_own))
            && command.rolls.iter().all(|roll| roll.by.side == side && self.admits_roll(roll))
            && standing.preference.is_none_or(|preference| self.admits_preference(preference))
            && marches.iter().all(|order| is_own(order.unit) && self.admits_order(order))
    }

    fn admits_deployment(&self, state: &State, side: Side, deployment: &Deployment) -> bool {
        let is_home = |cell| self.briefing.is_home(side, cell);
        is_home(deployment.hq)
            && deployment.placements.iter().all(|it| is_own(state, side, it.unit) && it.cell.is_none_or(is_home))
            && self.admits_arrangements(state, side, &deployment.assignments, &deployment.instructions)
    }

    fn admits_orders(&self, state: &State, side: Side, orders: &Orders) -> bool {
        let mut ordered: Vec<UnitId> = orders.entries.iter().flat_map(Entry::units).collect();
        ordered.sort();
        ordered.is_sorted_by(|one, next| one < next)
            && ordered.iter().chain(&orders.drop_shields).all(|&id| is_own(state, side, id))
            && orders.entries.iter().all(|entry| self.admits_entry(entry))
            && self.admits_arrangements(state, side, &orders.assignments, &orders.instructions)
    }

    fn admits_arrangements(
        &self,
        state: &State,
        side: Side,
        posts: &[Assignment],
        instructions: &[Instruction],
    ) -> bool {
        let is_serving = |id: CharacterId| id.side == side && self.has_character(id);
        let is_post = |post: Post| post.unit().is_none_or(|id| is_own(state, side, id));
        let is_change = |change| if let Change::Prefer(it) = change { self.admits_preference(it) } else { true };
        posts.iter().all(|assignment| is_serving(assignment.character) && assignment.post.is_none_or(is_post))
            && instructions.iter().all(|&instruction| match instruction {
                Instruction::Army(change) => is_change(change),
                Instruction::Unit(id, change) => is_own(state, side, id) && is_change(change),
                Instruction::Join(id, _) => is_serving(id),
            })
    }
}

fn is_own(state: &State, side: Side, id: UnitId) -> bool {
    state.unit(id).is_some_and(|unit| unit.side == side)
}
