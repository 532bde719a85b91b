//! All that the chosen unit can do: where it can go, whom it can strike, and the ways to do so.

use gunbai_report::Words;
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::movement::cells_along;
use gunbai_sengoku::notation::{Item, Sketch};
use gunbai_sengoku::order::{Aim, Concert, Entry, Manner, Order, Target};
use gunbai_sengoku::plan::Plan;
use gunbai_sengoku::route::Way;
use gunbai_sengoku::unit::Unit;
use schemars::JsonSchema;
use serde::Serialize;

use super::course::Prospect;
use super::edit::{Edit, Switch};
use super::forecast::Forecast;
use super::muster;
use super::scout::{self, Desk, Scout, Sequel, halt};
use super::variants::Variants;
use crate::sums::points;

#[derive(Default, Serialize, JsonSchema)]
pub struct Focus {
    unit: u8,
    /// The side has no order left for it.
    unpaid: bool,
    /// The ways in which its route can be taken further, if any.
    sequels: Vec<Sequel>,
    /// In the teaching battle, a unit with no order that could join its attack.
    helper: Option<u8>,
    reach: Vec<Destination>,
    targets: Vec<Mark>,
    /// All eight clockwise from north, or none.
    facings: Vec<Switch>,
    switches: Vec<Switch>,
    /// The cell that was asked about, and the orders that concern it, best first.
    cell: Option<String>,
    approaches: Vec<Approach>,
}

#[derive(Serialize, JsonSchema)]
struct Destination {
    cell: String,
    cost: String,
    /// It takes a gallop, or passing through friends.
    gallop: bool,
    through: bool,
    path: Vec<String>,
    edit: Edit,
}

/// An enemy within reach, with the best that can be done to it.
#[derive(Serialize, JsonSchema)]
struct Mark {
    cell: String,
    forecast: Option<Forecast>,
}

#[derive(Serialize, JsonSchema)]
struct Approach {
    /// `move`, `march`, `attack`, `join`, `shoot` or `massed`.
    kind: &'static str,
    /// Where it ends up, or strikes from.
    from: Option<String>,
    gallop: bool,
    through: bool,
    /// How long a march takes.
    turns: Option<usize>,
    prospect: Prospect,
    edit: Edit,
}

/// An entry whose last order is the chosen unit's.
struct Candidate {
    entry: Entry,
    turns: Option<usize>,
    prospect: Prospect,
}

impl Focus {
    pub fn deploying(words: &Words, sketch: &Sketch<'_, '_>, unit: Unit) -> Focus {
        let (facings, switches) = (muster::facings(sketch, unit.id), muster::switches(words, sketch, unit.id));
        Focus { unit: unit.id.0, facings, switches, ..Focus::default() }
    }

    /// `after` is the field once the draft's orders are played.
    pub fn ordering(
        words: &Words,
        desk: &Desk<'_, '_, '_>,
        after: &Plan<'_>,
        unit: Unit,
        ask: (Sequel, Option<Cell>),
    ) -> Focus {
        let ((sequel, cell), probe) = (ask, Entry::from(halt(unit.id)));
        let current =
            desk.entry_of(unit.id).filter(|entry| entry.concert == Concert::Alone).map(|entry| &entry.orders[0]);
        let plan = desk.before(&probe);
        let variants = Variants { desk, plan: &plan, unit, current };
        let focus = Focus {
            unit: unit.id.0,
            unpaid: !desk.affords(&probe),
            sequels: current.map(|order| scout::sequels(plan.board(), order)).unwrap_or_default(),
            helper: current.filter(|_| plan.board().briefing().hints).and_then(|order| helper(words, desk, order)),
            switches: variants.switches(words),
            cell: cell.map(|cell| cell.to_string()),
            ..Focus::default()
        };
        if focus.unpaid {
            return focus;
        }
        let finder = OrderFinder::new(words, desk, &plan, scout::stem(unit.id, current, sequel));
        let enemies = plan.board().state.units_of(unit.side.enemy());
        let mut strikes: Vec<(Cell, Vec<Candidate>)> =
            enemies.filter_map(|enemy| Some((enemy.cell()?, finder.strikes(enemy, enemy.cell()?)))).collect();
        let best = |(cell, found): &(Cell, Vec<Candidate>)| {
            let entry = &found.first()?.entry;
            let forecast = Prospect::new(words, &desk.before(entry), entry).forecast;
            Some(Mark { cell: cell.to_string(), forecast })
        };
        let targets = strikes.iter().filter_map(best).collect();
        let candidates =
            cell.map(|cell| match strikes.iter().position(|(at, found)| *at == cell && !found.is_empty()) {
                Some(index) => strikes.swap_remove(index).1,
                None => finder.journeys(cell),
            });
        Focus {
            reach: finder.reach(after),
            targets,
            facings: variants.facings(),
            approaches: candidates.into_iter().flatten().map(|candidate| finder.approach(candidate)).collect(),
            ..focus
        }
    }
}

/// A unit that is offered to join this attack before anything else against that enemy.
fn helper(words: &Words, desk: &Desk<'_, '_, '_>, order: &Order) -> Option<u8> {
    let Aim::Attack { target: Target::Unit(enemy), .. } = order.aim else { return None };
    let state = desk.view().state();
    let enemy = &state[enemy];
    let cell = enemy.cell()?;
    let joins = |unit: &&Unit| {
        let probe = Entry::from(halt(unit.id));
        let plan = desk.before(&probe);
        let strikes = OrderFinder::new(words, desk, &plan, halt(unit.id)).strikes(enemy, cell);
        desk.affords(&probe) && strikes.first().is_some_and(|first| first.entry.concert == Concert::Together)
    };
    let mut idle = state.units_of(desk.side()).filter(|unit| unit.cell().is_some() && desk.entry_of(unit.id).is_none());
    idle.find(joins).map(|unit| unit.id.0)
}

struct OrderFinder<'d, 's, 'v, 'a> {
    words: &'d Words,
    desk: &'d Desk<'s, 'v, 'a>,
    plan: &'d Plan<'a>,
    scout: Scout<'d>,
    stem: Order,
    ways: Vec<Way>,
}

impl<'d, 's, 'v, 'a> OrderFinder<'d, 's, 'v, 'a> {
    fn new(words: &'d Words, desk: &'d Desk<'s, 'v, 'a>, plan: &'d Plan<'a>, stem: Order) -> Self {
        let scout = Scout::new(plan, stem.clone());
        OrderFinder { words, desk, plan, ways: scout.ways(), scout, stem }
    }

    fn reach(&self, after: &Plan<'_>) -> Vec<Destination> {
        let (mut seen, id) = (Vec::from_iter(self.scout.origin()), self.stem.unit);
        let steps = self.stem.legs[..self.stem.legs.len() - 1].iter().flat_map(|leg| leg.steps.clone());
        let start = self.plan.board().state[id].cell();
        let start = cells_along(start, &steps.collect::<Vec<_>>()).last().or(start);
        let had = |manner| self.stem.legs.last().is_some_and(|leg| leg.manner.has(manner));
        let destination = |way: &Way| {
            // A cell that a later order leads into is as good as taken.
            let is_free = |cell: &Cell| after.board().unit_at(*cell).is_none_or(|other| other.id == id);
            let cell = way.end.cell.filter(|cell| !seen.contains(cell) && is_free(cell))?;
            seen.push(cell);
            Some(Destination {
                cell: cell.to_string(),
                cost: points(self.words, way.end.spent),
                gallop: way.end.gallops(),
                through: way.end.manner.has(Manner::Through) && !had(Manner::Through),
                path: start.into_iter().chain(cells_along(start, &way.steps)).map(|cell| cell.to_string()).collect(),
                edit: Edit::put(self.desk.sketch, &Item::Entry(self.scout.order(way, Aim::Halt).into())),
            })
        };
        self.ways.iter().filter_map(destination).collect()
    }

    fn candidate(&self, plan: &Plan<'_>, entry: Entry, turns: Option<usize>) -> Option<Candidate> {
        plan.check(&entry).ok()?;
        Some(Candidate { prospect: Prospect::new(self.words, plan, &entry), entry, turns })
    }

    /// Shots, then the ways to join a planned attack, then attacks of its own, each from the likeliest down.
    fn strikes(&self, enemy: &Unit, cell: Cell) -> Vec<Candidate> {
        let aim = Aim::Attack { target: Target::Unit(enemy.id), break_through: false };
        let alone = self.scout.shots(&self.ways, enemy).into_iter().chain(self.scout.attacks(&self.ways, cell, aim));
        let mut found = self.joint(enemy, cell);
        found.extend(alone.filter_map(|order| self.candidate(self.plan, order.into(), None)));
        let merit = |candidate: &Candidate| match &candidate.prospect.forecast {
            Some(Forecast::Melee { win, .. }) if candidate.entry.concert == Concert::Together => 2.0 + win.share,
            Some(Forecast::Melee { win, .. }) => win.share,
            Some(Forecast::Shot { .. }) => f64::INFINITY,
            None => 0.0,
        };
        found.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
        found
    }

    /// The ways to join an attack that is already planned.
    fn joint(&self, enemy: &Unit, cell: Cell) -> Vec<Candidate> {
        let (id, mut found) = (self.stem.unit, Vec::new());
        let is_host = |entry: &Entry| {
            let (first, named) = (&entry.orders[0], [Target::Unit(enemy.id), Target::Cell(cell)]);
            !first.compound && matches!(first.aim, Aim::Attack { target, .. } if named.contains(&target))
        };
        let hosts = self.desk.orders.entries.iter().filter_map(|entry| entry.without(|other| other == id));
        for host in hosts.filter(|host| is_host(host) && !self.stem.compound) {
            let joined = |order: Order| {
                let orders = host.orders.iter().cloned().chain([order]).collect();
                Entry { concert: Concert::Together, orders, lead: host.lead }
            };
            let before = self.desk.before(&joined(halt(id)));
            let mut closing = before.clone();
            closing.add(&host);
            let scout = Scout::new(&closing, self.stem.clone());
            let orders = scout.attacks(&scout.ways(), cell, host.orders[0].aim);
            found.extend(orders.into_iter().filter_map(|order| self.candidate(&before, joined(order), None)));
        }
        found
    }

    /// For a cell that a plain move does not reach: through friends, or a march that ends before the battle does.
    fn journeys(&self, cell: Cell) -> Vec<Candidate> {
        let enemy = self.plan.board().enemy_at(self.desk.side(), cell);
        let aim = enemy.map_or(Aim::Halt, |enemy| Aim::Attack { target: Target::Unit(enemy.id), break_through: false });
        if self.scout.origin() == Some(cell) {
            return Vec::new();
        }
        let direct = self.ways.iter().find(|way| way.end.cell == Some(cell));
        let direct = direct.map(|way| (self.scout.order(way, Aim::Halt), None));
        let in_time = |(order, turns): &(Order, usize)| {
            order.legs.len() - 1 + turns <= usize::from(self.plan.board().turns_left()) + 1
        };
        let march = self.scout.march(cell, aim).filter(in_time).map(|(order, turns)| (order, Some(turns)));
        direct
            .into_iter()
            .chain(march)
            .filter_map(|(order, turns)| self.candidate(self.plan, order.into(), turns))
            .collect()
    }

    fn approach(&self, Candidate { entry, turns, prospect }: Candidate) -> Approach {
        let order = &entry.orders[entry.orders.len() - 1];
        let mut steps: Vec<_> = order.legs.iter().flat_map(|leg| leg.steps.clone()).collect();
        steps.pop_if(|_| matches!(order.aim, Aim::Attack { .. }));
        let start = self.plan.board().state[order.unit].cell();
        let has = |manner| order.legs.last().is_some_and(|leg| leg.manner.has(manner));
        Approach {
            kind: match order.aim {
                Aim::Attack { .. } if entry.concert == Concert::Together => "join",
                Aim::Attack { .. } => "attack",
                Aim::Shoot { massed: true, .. } => "massed",
                Aim::Shoot { .. } => "shoot",
                _ if turns.is_some() => "march",
                _ => "move",
            },
            from: cells_along(start, &steps).last().or(start).map(|cell| cell.to_string()),
            gallop: has(Manner::Gallop),
            through: has(Manner::Through),
            turns,
            prospect,
            edit: Edit::put(self.desk.sketch, &Item::Entry(entry)),
        }
    }
}
