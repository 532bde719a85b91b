//! What each cell is worth to a side this turn, whichever of its units stands there. The enemy stays put while
//! orders are written, so this is worked out once.

use std::sync::LazyLock;

use gunbai_core::{Keyword, Side};

use crate::board::Board;
use crate::geometry::{Arc, Cell, Facing};
use crate::set::Set;
use crate::tables::Number;
use crate::unit::Unit;

/// Enemies further than this from a cell do not bear on it.
const NEAR: i8 = 2;
/// The strength of only so many enemies near a cell is counted.
const COUNTED: usize = 8;
/// What it costs to show a flank to an enemy next door.
const EXPOSURE: i16 = 30;

/// How the enemy bears on a cell.
#[derive(Clone, Copy)]
pub struct Pressure {
    /// Toward the nearest enemy if one is close, and else forward.
    pub front: Facing,
    /// How well `front` is founded: lower for a nearer enemy, then for one more straight ahead.
    founded: u8,
    /// The facings that have an enemy within bowshot.
    pub targets: Set<Facing>,
    /// For each facing, the cost of the flanks that it shows.
    pub exposure: [i16; 8],
    count: u8,
    /// For each enemy near: how much it counts, in fifths, and its [`might`].
    weights: [i16; COUNTED],
    mights: [i16; COUNTED],
}

impl Pressure {
    pub fn is_felt(&self) -> bool {
        self.count > 0
    }

    /// The cost of the stronger enemies near, to a unit of this might.
    #[inline]
    pub fn on(&self, might: i16) -> f32 {
        let excess = self.weights.iter().zip(&self.mights).map(|(weight, enemy)| weight * (enemy - might).max(0));
        f32::from(excess.sum::<i16>()) / 4.0
    }
}

pub struct Survey {
    side: Side,
    pub turns_left: u8,
    /// It defends, and it is too early to leave its zone.
    pub holds_back: bool,
    /// What a victory point is worth this turn.
    point: f32,
    /// By cell.
    prizes: Vec<f32>,
    pressures: Vec<Pressure>,
}

impl Survey {
    pub fn new(board: Board<'_>, side: Side) -> Survey {
        let (briefing, field) = (board.briefing(), board.field());
        let turns_left = briefing.turns.saturating_sub(board.state.turn);
        let calm = Pressure {
            front: Facing::forward(side),
            founded: u8::MAX,
            targets: Set::default(),
            exposure: [0; 8],
            count: 0,
            weights: [0; COUNTED],
            mights: [0; COUNTED],
        };
        let mut survey = Survey {
            side,
            turns_left,
            holds_back: briefing.defender == Some(side) && turns_left > 1,
            point: if turns_left == 0 { 150.0 } else { 90.0 / f32::from(turns_left).sqrt() },
            prizes: vec![0.0; field.area()],
            pressures: vec![calm; field.area()],
        };
        for x in briefing.camps.0.iter().flat_map(|camp| camp.lines) {
            for cell in briefing.zone_rows.clone().map(|y| Cell { x, y }) {
                field
                    .index(cell)
                    .into_iter()
                    .for_each(|index| survey.prizes[index] = survey.prize_to(board, side, cell));
            }
        }
        let bearings = &BEARINGS[side as usize];
        board.state.units_of(side.enemy()).for_each(|enemy| survey.press(board, enemy, bearings));
        survey
    }

    /// Adds an enemy to each cell near it.
    fn press(&mut self, board: Board<'_>, enemy: &Unit, bearings: &[Bearing]) {
        let (Some(at), might) = (enemy.cell(), might(board, enemy)) else { return };
        for bearing in bearings {
            let Some(index) = board.field().index(Cell { x: at.x - bearing.to.x, y: at.y - bearing.to.y }) else {
                continue;
            };
            let pressure = &mut self.pressures[index];
            (pressure.founded, pressure.front) =
                (pressure.founded, pressure.front).min((bearing.founded, bearing.front));
            pressure.targets = pressure.targets.and(bearing.targets);
            pressure.exposure = std::array::from_fn(|facing| pressure.exposure[facing] + bearing.exposure[facing]);
            let slot = usize::from(pressure.count) % COUNTED;
            (pressure.weights[slot], pressure.mights[slot]) = (bearing.weight, might);
            pressure.count += 1;
        }
    }

    /// What holding a cell of the field is worth in points, now or later, and how the enemy bears on it.
    #[inline]
    pub fn at(&self, board: Board<'_>, cell: Cell) -> (f32, &Pressure) {
        let index = board.field().index(cell).unwrap_or(0);
        (self.prizes[index], &self.pressures[index])
    }

    /// What taking a cell from the enemy is worth.
    pub fn stakes(&self, board: Board<'_>, cell: Cell) -> f32 {
        self.at(board, cell).0 + self.prize_to(board, self.side.enemy(), cell) / 2.0
    }

    /// §F3, §F4
    fn prize_to(&self, board: Board<'_>, side: Side, cell: Cell) -> f32 {
        let (briefing, tables) = (board.briefing(), board.tables());
        let Some((owner, line)) = briefing.zone(cell) else { return 0.0 };
        let points = if owner == side { 0 } else { tables[[Number::FirstLinePoints, Number::SecondLinePoints][line]] };
        let contested = board.ground(cell).is_landmark() && briefing.defender.is_none_or(|defender| defender == owner);
        let held = match contested.then(|| board.state.landmark(cell)).flatten() {
            Some(landmark) if landmark.holder != Some(side) => 1.0,
            Some(_) if briefing.defender == Some(side) => 1.2,
            _ => 0.0,
        };
        (points as f32 + held * tables[Number::LandmarkPoints] as f32) * self.point
    }
}

/// What an enemy adds to the pressure on a cell, from one of the places near it.
struct Bearing {
    /// Where the enemy is, seen from the cell at 0, 0.
    to: Cell,
    front: Facing,
    founded: u8,
    targets: Set<Facing>,
    exposure: [i16; 8],
    weight: i16,
}

/// For each side.
static BEARINGS: LazyLock<[Vec<Bearing>; 2]> = LazyLock::new(|| {
    let origin = Cell { x: 0, y: 0 };
    let places = || (-NEAR..=NEAR).flat_map(|x| (-NEAR..=NEAR).map(move |y| Cell { x, y })).filter(|&to| to != origin);
    Side::BOTH.map(|side| places().map(|to| Bearing::new(side, origin, to)).collect())
});

impl Bearing {
    fn new(side: Side, from: Cell, to: Cell) -> Bearing {
        let (forward, direction) = (Facing::forward(side), from.toward(to));
        let weight = if from.distance(to) == 1 { 5 } else { 2 };
        let exposes = |facing: usize| !Arc::of(Facing::ALL[facing], direction).is_frontal();
        // Equal angles go to the north, as they do for the other side.
        let preference = Facing::by_preference(side).iter().position(|&facing| facing == direction).unwrap_or(0);
        Bearing {
            to,
            front: if direction.angle(forward) > 1 { direction } else { forward },
            founded: 8 * from.distance(to) + preference as u8,
            targets: Set::of(Facing::ALL.iter().copied().filter(|facing| facing.covers(from, to))),
            exposure: std::array::from_fn(|facing| i16::from(exposes(facing)) * EXPOSURE * weight / 5),
            weight,
        }
    }
}

/// About what a unit adds to a fight's result, in quarters.
pub fn might(board: Board<'_>, unit: &Unit) -> i16 {
    let (morale, quality) = (unit.stats.morale + unit.leadership.front, unit.stats.skill + unit.stats.equipment);
    4 * (i16::from(morale) + unit.ranks(board.tables()) as i16) + 3 * i16::from(quality)
}
