//! An entry as it is drawn on the map.

use gunbai_report::Words;
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::order::{Aim, Entry, Order, Target};
use gunbai_sengoku::plan::{self, Plan};
use schemars::JsonSchema;
use serde::Serialize;

use super::forecast::Forecast;
use crate::sums::points;

#[derive(Default, Serialize, JsonSchema)]
pub struct Prospect {
    /// One for each unit.
    courses: Vec<Course>,
    pub forecast: Option<Forecast>,
}

#[derive(Serialize, JsonSchema)]
struct Course {
    unit: u8,
    /// The cells of this turn, from where it stands.
    now: Vec<String>,
    /// Those of later turns.
    later: Vec<String>,
    /// The cell that it attacks or shoots at, from the last of those.
    strikes: Option<String>,
    shoots: bool,
    /// The points that its last leg takes, and those that it has in a turn.
    cost: String,
    budget: String,
}

impl Prospect {
    /// `plan` is the field just before the entry.
    pub fn new(words: &Words, plan: &Plan<'_>, entry: &Entry) -> Prospect {
        let (foresight, mut after) = (plan.foresee(entry), plan.clone());
        after.add(entry);
        let state = after.board().state;
        let course = |(order, course): (&Order, &plan::Course)| {
            let start = course.legs.first().and_then(|leg| leg.from);
            let mut now: Vec<Cell> =
                start.into_iter().chain(course.legs.iter().flat_map(|leg| leg.cells.clone())).collect();
            let named = |target| match target {
                Target::Cell(cell) => Some(cell),
                Target::Unit(id) => state[id].cell(),
            };
            let strikes = match order.aim {
                Aim::Attack { target, .. } => now.pop_if(|last| Some(*last) == named(target)).or(named(target)),
                Aim::Shoot { target, .. } => {
                    foresight.shot.as_ref().map(|shot| Target::Unit(shot.target)).or(target).and_then(named)
                }
                Aim::Halt | Aim::Rest | Aim::Restock => None,
            };
            let stop = now.iter().position(|&cell| Some(cell) == state[order.unit].cell()).filter(|_| order.compound);
            let later = now.split_off(stop.map_or(now.len(), |stop| stop + 1));
            let (cost, budget) = course.legs.last().map_or((0, 0), |leg| (leg.cost, leg.budget));
            Course {
                unit: order.unit.0,
                now: now.iter().map(Cell::to_string).collect(),
                later: later.iter().map(Cell::to_string).collect(),
                strikes: strikes.map(|cell| cell.to_string()),
                shoots: matches!(order.aim, Aim::Shoot { .. }),
                cost: points(words, cost),
                budget: points(words, budget),
            }
        };
        Prospect {
            courses: entry.orders.iter().zip(&foresight.courses).map(course).collect(),
            forecast: Forecast::new(words, plan.board().tables(), &foresight),
        }
    }
}
