//! The ground, and what lies on the edges between cells (§F1, §G1 to §G12).

use gunbai_core::{Fault, Keyword, Side, keywords, msg};
use serde::{Deserialize, Serialize};

use crate::Rule;
use crate::geometry::{Cell, Facing, WEST};

keywords! {
    pub enum Ground {
        Open = "open",
        Hill = "hill",
        Forest = "forest",
        Village = "village",
        Rice = "rice",
        Marsh = "marsh",
        Manor = "manor",
        /// A village that was burnt in the battle (§G4).
        Ashes = "ashes",
    }
}

impl Ground {
    /// How a scenario's map draws it.
    pub const fn letter(self) -> char {
        match self {
            Ground::Open => '.',
            Ground::Hill => 'H',
            Ground::Forest => 'F',
            Ground::Village | Ground::Ashes => 'V',
            Ground::Rice => 'R',
            Ground::Marsh => 'M',
            Ground::Manor => 'C',
        }
    }

    /// §G7: a manor is a hill.
    pub const fn is_hill(self) -> bool {
        matches!(self, Ground::Hill | Ground::Manor)
    }

    /// §G4, §G6
    pub const fn is_passable(self) -> bool {
        !matches!(self, Ground::Marsh | Ground::Ashes)
    }

    /// It scores (§F4), and troops there keep to it (§I5).
    pub const fn is_landmark(self) -> bool {
        self.is_hill() || matches!(self, Ground::Village)
    }

    /// It shelters from arrows (§H3).
    pub const fn is_cover(self) -> bool {
        self.is_landmark() || matches!(self, Ground::Forest)
    }
}

keywords! {
    /// What can lie on an edge.
    pub enum Feature {
        River = "river",
        GreatRiver = "great_river",
        Ford = "ford",
        Bridge = "bridge",
        Fence = "fence",
        Rampart = "rampart",
        Cliff = "cliff",
    }
}

impl Feature {
    /// §G2, §G12: it belongs to the cell that it is named from.
    pub fn is_one_sided(self) -> bool {
        matches!(self, Feature::Fence | Feature::Rampart | Feature::Cliff)
    }
}

/// A feature on one of the four sides of a cell. A fence or rampart protects that cell (§G12).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edge {
    pub cell: Cell,
    pub side: Facing,
    pub feature: Feature,
}

impl Edge {
    pub fn lies_between(&self, one: Cell, other: Cell) -> bool {
        let ends = (self.cell, self.cell.step(self.side));
        ends == (one, other) || ends == (other, one)
    }
}

keywords! {
    #[derive(Default)]
    pub enum Wall { #[default] None = "none", Fence = "fence", Rampart = "rampart" }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum River {
    #[default]
    None,
    Shallow,
    Great,
}

/// A ford or a bridge, and the direction in which it leads out of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    pub bridge: bool,
    pub across: Facing,
}

/// All that lies between a cell and one of its eight neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Between {
    pub cliff: bool,
    pub river: River,
    pub passage: Option<Passage>,
    pub wall: Wall,
    /// The wall, if it protects the neighbour.
    pub guard: Wall,
}

/// A field as a scenario draws it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub width: i8,
    pub height: i8,
    /// Row by row from the north.
    pub ground: Vec<Ground>,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Drawing", into = "Drawing")]
pub struct Field {
    drawing: Drawing,
    /// Row by row. Worked out once, since every step asks.
    sites: Vec<Site>,
    features: Vec<Cell>,
}

/// The most columns and rows of a field.
pub const WIDEST: usize = 26;
pub const TALLEST: usize = 40;

/// What a step asks about a cell.
#[derive(Clone, Debug, PartialEq)]
struct Site {
    ground: Ground,
    fortified: bool,
    /// For each direction.
    between: [Option<Between>; 8],
}

impl Field {
    pub fn width(&self) -> i8 {
        self.drawing.width
    }

    pub fn height(&self) -> i8 {
        self.drawing.height
    }

    /// The edges that the scenario drew. A manor's ramparts go without saying.
    pub fn edges(&self) -> &[Edge] {
        &self.drawing.edges
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width()).contains(&cell.x) && (0..self.height()).contains(&cell.y)
    }

    /// The fault for a cell that it does not contain.
    pub(crate) fn beyond(&self, cell: Cell) -> Fault {
        let last = Cell { x: self.width() - 1, y: self.height() - 1 };
        Fault::illegal(Rule::F1, msg!("cell-off-field", cell, last))
    }

    /// The cells that are more than open ground, row by row.
    pub(crate) fn features(&self) -> &[Cell] {
        &self.features
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.sites.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
    }

    /// Where a cell comes among them all, row by row.
    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| cell.y as usize * self.width() as usize + cell.x as usize)
    }

    fn site(&self, cell: Cell) -> Option<&Site> {
        self.sites.get(self.index(cell)?)
    }

    /// The ground as it was drawn, whatever the season. Beyond the field it is open.
    pub fn drawn(&self, cell: Cell) -> Ground {
        self.site(cell).map_or(Ground::Open, |site| site.ground)
    }

    pub fn between(&self, from: Cell, direction: Facing) -> Between {
        self.edge(from, direction).unwrap_or_default()
    }

    /// The same, or none if nothing at all lies there.
    pub(crate) fn edge(&self, from: Cell, direction: Facing) -> Option<Between> {
        self.site(from)?.between[direction as usize]
    }

    /// The column along a side's own edge.
    pub fn back_line(&self, side: Side) -> i8 {
        if side == WEST { 0 } else { self.width() - 1 }
    }

    /// How many columns a cell lies from a side's back line.
    pub fn depth(&self, side: Side, cell: Cell) -> i8 {
        if side == WEST { cell.x } else { self.width() - 1 - cell.x }
    }

    /// Whether a fence or rampart protects the cell from any side.
    pub fn is_fortified(&self, cell: Cell) -> bool {
        self.site(cell).is_some_and(|site| site.fortified)
    }

    fn straight(&self, from: Cell, direction: Facing) -> Between {
        let to = from.step(direction);
        let manors = [from, to].into_iter().filter(|&cell| self.drawn(cell) == Ground::Manor);
        let drawn = self.edges().iter().filter(|edge| edge.lies_between(from, to));
        let mut between = Between::default();
        for (cell, feature) in
            drawn.map(|edge| (edge.cell, edge.feature)).chain(manors.map(|cell| (cell, Feature::Rampart)))
        {
            match feature {
                Feature::Cliff => between.cliff = true,
                Feature::River => between.river = between.river.max(River::Shallow),
                Feature::GreatRiver => between.river = River::Great,
                Feature::Ford | Feature::Bridge => {
                    between.passage = Some(Passage { bridge: feature == Feature::Bridge, across: direction });
                }
                Feature::Fence | Feature::Rampart => {
                    let wall = if feature == Feature::Fence { Wall::Fence } else { Wall::Rampart };
                    between.wall = between.wall.max(wall);
                    between.guard = between.guard.max(if cell == to { wall } else { Wall::None });
                }
            }
        }
        between
    }

    /// §G12: a diagonal crosses what both ways round the corner cross. §G2: any cliff at that corner bars it.
    fn diagonal(&self, from: Cell, direction: Facing) -> Between {
        let ways = [-1, 1].map(|turn| {
            let first = direction.turned(turn);
            let second = direction.turned(-turn);
            let out = self.between(from, first);
            let on = self.between(from.step(first), second);
            Between {
                cliff: out.cliff || on.cliff,
                river: out.river.max(on.river),
                // §G10: only from a cell that touches it.
                passage: out.passage.filter(|_| on.river == River::None),
                wall: out.wall.max(on.wall),
                guard: out.guard.max(on.guard),
            }
        });
        Between {
            cliff: ways[0].cliff || ways[1].cliff,
            river: ways[0].river.min(ways[1].river),
            passage: ways.iter().filter_map(|way| way.passage).max_by_key(|passage| passage.bridge),
            wall: ways[0].wall.min(ways[1].wall),
            guard: ways[0].guard.min(ways[1].guard),
        }
    }
}

impl From<Drawing> for Field {
    fn from(mut drawing: Drawing) -> Field {
        // Only a damaged battle file is any larger.
        drawing.width = drawing.width.clamp(0, WIDEST as i8);
        drawing.height = drawing.height.clamp(0, TALLEST as i8);
        let ground = drawing.ground.iter().copied().chain(std::iter::repeat(Ground::Open));
        let sites = ground.map(|ground| Site { ground, fortified: false, between: Default::default() });
        let sites = sites.take(drawing.width as usize * drawing.height as usize).collect();
        let mut field = Field { drawing, sites, features: Vec::new() };
        for diagonal in [false, true] {
            for (index, cell) in field.cells().enumerate() {
                for &to in Facing::ALL.iter().filter(|direction| direction.is_diagonal() == diagonal) {
                    let between = if diagonal { field.diagonal(cell, to) } else { field.straight(cell, to) };
                    field.sites[index].between[to as usize] = Some(between).filter(|&it| it != Between::default());
                }
            }
        }
        for (index, cell) in field.cells().enumerate() {
            let guards = |&side: &Facing| field.between(cell.step(side), side.opposite()).guard != Wall::None;
            field.sites[index].fortified = Facing::ALL.iter().step_by(2).any(guards);
        }
        field.features =
            field.cells().filter(|&cell| field.drawn(cell) != Ground::Open || field.is_fortified(cell)).collect();
        field
    }
}

impl From<Field> for Drawing {
    fn from(field: Field) -> Drawing {
        field.drawing
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A player may write any row up to 99, and a step may lead past any edge.
    #[test]
    fn no_cell_off_the_largest_field_is_taken_for_one_on_it() {
        let ground = vec![Ground::Forest; 26 * 40];
        let field = Field::from(Drawing { width: 26, height: 40, ground, edges: Vec::new() });
        for cell in (-6..32).flat_map(|x| (-20..100).map(move |y| Cell { x, y })) {
            let is_on_it = (0..26).contains(&cell.x) && (0..40).contains(&cell.y);
            assert_eq!(field.drawn(cell) == Ground::Forest, is_on_it, "{cell:?}");
            assert_eq!(field.index(cell).is_some(), is_on_it, "{cell:?}");
        }
    }
}
