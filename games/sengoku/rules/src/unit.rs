//! A unit and its values (§U1).

use std::fmt;

use gunbai_core::{Arg, Side, keywords, matched};
use serde::{Deserialize, Serialize};

use crate::geometry::{Arc, Cell, Facing};
use crate::set::{Set, members};
use crate::standing::Standing;
use crate::tables::{Halves, Number, Tables};
use crate::terms::{Source, Terms};

/// The rules set no limit. This one keeps the number to two digits on a counter.
pub const MOST_FATIGUE: u8 = 99;

/// A unit's label: `#7` is `UnitId(7)`. No two units of a battle share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(pub u8);

impl UnitId {
    /// Its place among all labels, from 0.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0).wrapping_sub(1)
    }
}

impl fmt::Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

impl From<UnitId> for Arg {
    fn from(id: UnitId) -> Arg {
        labels(&[id])
    }
}

/// `#1, #2`, or in Russian `№1, №2`.
pub(crate) fn labels(ids: &[UnitId]) -> Arg {
    let listed = ids.iter().map(UnitId::to_string).collect::<Vec<_>>().join(", ");
    Arg::Name(gunbai_core::Name { ru: listed.replace('#', "№"), en: listed })
}

keywords! {
    /// A special rule of a type (§U5).
    pub enum Special {
        Spears = "spears",
        Bows = "bows",
        Panic = "panic",
        MountedCharge = "mounted-charge",
        HeavyCharge = "heavy-charge",
        Terrifying = "terrifying-sight",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub skill: u8,
    pub equipment: u8,
    pub morale: u8,
    pub discipline: u8,
    pub walk: Halves,
    /// None for infantry.
    pub gallop: Halves,
    pub rank_cap: u8,
    pub specials: Set<Special>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Field(Cell),
    Reserve,
    /// Off the field, and due to re-form (§R6).
    Scattered(Cell),
    /// Alive, but out of the battle.
    Gone,
    Destroyed,
    /// In a view: hidden or in reserve, with its values as the army list gives them (§X2).
    Unknown,
    /// No unit has this label, as far as the viewer knows (§X1).
    Absent,
}

impl Place {
    /// What the pages, the overrides and the messages `state-ID` call it.
    pub fn id(self) -> &'static str {
        match self {
            Place::Field(_) => "field",
            Place::Reserve => "reserve",
            Place::Scattered(_) => "scattered",
            Place::Gone => "gone",
            Place::Destroyed => "destroyed",
            Place::Unknown | Place::Absent => "unknown",
        }
    }
}

keywords! {
    /// What is true of a unit until something changes it.
    pub enum Status {
        Formed = "formed",
        Shields = "shields",
        AllRound = "all-round",
        Hidden = "hidden",
        Broken = "broken",
        Mounted = "mounted",
        /// On foot, with its horses nearby (§M6).
        Dismounted = "dismounted",
        /// It was exhausted, and its movement is still capped (§T3).
        Winded = "winded",
        /// The enemy has seen it, and so knows it even from a secret army list.
        Seen = "seen",
    }
}

keywords! {
    /// What has happened to a unit this turn.
    pub enum Mark {
        /// Its order has yet to be played.
        Waiting = "waiting",
        /// Its order was played or lost, so it takes no more initiative (§I6).
        Done = "done",
        Walked = "walked",
        Galloped = "galloped",
        Reformed = "reformed",
        /// It cannot regain formation (§K1 to §K3).
        Disordered = "disordered",
        /// It has started its one fight, or called it off (§O3, §H6).
        Engaged = "engaged",
        /// Its attack went in, whether or not the target could resist.
        Attacked = "attacked",
        Fought = "fought",
        Shot = "shot",
        /// It has had its one shot that is not defensive (§H1).
        Aimed = "aimed",
        Massed = "massed",
        Climbed = "climbed",
        Stormed = "stormed",
        /// It entered or reformed in rice, or waded.
        Slogged = "slogged",
        Scattered = "scattered",
        /// It was shot at or attacked.
        Harried = "harried",
        Resting = "resting",
        /// Figures left it as stragglers, so none return until a later turn (§R5).
        Thinned = "thinned",
    }
}
members!(Special as u8, Status as u16, Mark as u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThisTurn {
    pub marks: Set<Mark>,
    pub spent: Halves,
    pub cells: u8,
    /// Formation tests that it skipped while unformed (§K3).
    pub owed_tests: u8,
}

/// What its characters give a unit (§C8, §C9).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leadership {
    pub led: bool,
    pub front: u8,
    pub rear: u8,
    /// On top of `rear`, when the unit defends or is shot at.
    pub calm: u8,
}

keywords! {
    pub enum Vigour { Fresh = "fresh", Tired = "tired", Exhausted = "exhausted" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    pub side: Side,
    /// Its place in its side's army list.
    pub(crate) listed: u8,
    pub stats: Stats,
    pub place: Place,
    pub facing: Facing,
    pub status: Set<Status>,
    /// Those in the ranks.
    pub figures: u8,
    pub stragglers: u8,
    pub dead: u8,
    pub prisoners: u8,
    pub fatigue: u8,
    pub ammunition: u8,
    pub leadership: Leadership,
    pub standing: Standing,
    /// Empty between turns.
    #[serde(skip)]
    pub(crate) turn: ThisTurn,
}

impl Unit {
    /// A fresh, formed unit in reserve.
    pub fn new(id: UnitId, side: Side, stats: Stats, figures: u8, tables: &Tables) -> Unit {
        let mounted = (stats.gallop > 0).then_some(Status::Mounted);
        let status = Set::of([Status::Formed].into_iter().chain(mounted));
        let ammunition = if stats.specials.has(Special::Bows) { tables[Number::Ammunition] as u8 } else { 0 };
        let place = Place::Reserve;
        let facing = Facing::forward(side);
        Unit { side, stats, place, facing, status, figures, ammunition, ..Unit::absent(id) }
    }

    /// What stands for a label that no known unit has.
    pub(crate) fn absent(id: UnitId) -> Unit {
        Unit {
            id,
            side: Side::First,
            listed: 0,
            stats: Stats::default(),
            place: Place::Absent,
            facing: Facing::North,
            status: Set::default(),
            figures: 0,
            stragglers: 0,
            dead: 0,
            prisoners: 0,
            fatigue: 0,
            ammunition: 0,
            leadership: Leadership::default(),
            standing: Standing::default(),
            turn: ThisTurn::default(),
        }
    }

    pub fn cell(&self) -> Option<Cell> {
        matched!(self.place, Place::Field(cell) => cell)
    }

    pub fn is(&self, status: Status) -> bool {
        self.status.has(status)
    }

    pub(crate) fn marked(&self, mark: Mark) -> bool {
        self.turn.marks.has(mark)
    }

    pub(crate) fn mark(&mut self, mark: Mark) {
        self.turn.marks.add(mark);
    }

    pub(crate) fn mark_if(&mut self, applies: bool, mark: Mark) {
        if applies {
            self.mark(mark);
        }
    }

    /// Whether a special rule applies to it now. On foot, cavalry has no cavalry or spear rules (§M6).
    pub fn has(&self, special: Special) -> bool {
        let on_foot = self.stats.gallop > 0 && !self.is(Status::Mounted);
        self.stats.specials.has(special) && (!on_foot || matches!(special, Special::Bows | Special::Panic))
    }

    /// §U7, §U10: spears count only in formation.
    pub fn has_spear_wall(&self) -> bool {
        self.has(Special::Spears) && self.is(Status::Formed)
    }

    /// §X2: only its own side knows of it.
    pub fn is_secret(&self) -> bool {
        self.is(Status::Hidden) || self.place == Place::Reserve
    }

    /// Whether it can be given an order.
    pub fn is_available(&self) -> bool {
        matches!(self.place, Place::Field(_) | Place::Reserve)
    }

    /// §F5: it can be given an order, or will re-form.
    pub fn is_in_battle(&self) -> bool {
        self.is_available() || matches!(self.place, Place::Scattered(_))
    }

    /// §T2, §T3
    pub fn vigour(&self, tables: &Tables) -> Vigour {
        match i32::from(self.fatigue) {
            fatigue if fatigue >= tables[Number::ExhaustedAt] => Vigour::Exhausted,
            fatigue if fatigue >= tables[Number::TiredAt] => Vigour::Tired,
            _ => Vigour::Fresh,
        }
    }

    /// Sets its fatigue, and with it the cap on movement that outlasts exhaustion (§T3).
    pub fn set_fatigue(&mut self, fatigue: u8, tables: &Tables) {
        self.fatigue = fatigue;
        let lingers = self.is(Status::Winded) && i32::from(fatigue) > tables[Number::TiredAt];
        self.status.put(Status::Winded, lingers || self.vigour(tables) == Vigour::Exhausted);
    }

    /// The arc that lies in `direction` from it. In all-round formation every arc is the front (§U11).
    pub fn arc(&self, direction: Facing) -> Arc {
        if self.is(Status::AllRound) { Arc::Front } else { Arc::of(self.facing, direction) }
    }

    /// Its facing, unless all-round formation makes every way its front (§U11).
    pub(crate) fn front(&self) -> Option<Facing> {
        (!self.is(Status::AllRound)).then_some(self.facing)
    }

    /// Whether `cell` is within 45° of its front.
    pub fn fronts(&self, cell: Cell) -> bool {
        self.front().is_none_or(|facing| self.cell().is_some_and(|own| facing.covers(own, cell)))
    }

    /// §T5
    pub(crate) fn is_caught_resting(&self) -> bool {
        self.marked(Mark::Resting) && self.marked(Mark::Harried)
    }

    pub(crate) fn equipment(&self) -> u8 {
        self.stats.equipment.saturating_sub(self.is_caught_resting().into())
    }

    /// §C8
    pub fn discipline(&self) -> Terms {
        Terms::of([(Source::Discipline, self.stats.discipline.into()), (Source::Leader, self.leadership.led.into())])
    }

    /// §C8, §C9, §T5
    pub fn morale(&self, defending: bool) -> Terms {
        let Leadership { front, rear, calm, .. } = self.leadership;
        Terms::of([
            (Source::Morale, self.stats.morale.into()),
            (Source::CharactersInFront, front.into()),
            (Source::CharacterBehind, i32::from(rear) + if defending { calm.into() } else { 0 }),
            (Source::RestingMorale, -i32::from(self.is_caught_resting())),
        ])
    }

    /// §U6, §U11
    pub fn ranks(&self, tables: &Tables) -> i32 {
        let ranks = (i32::from(self.figures) / tables[Number::RankWidth] - 1).clamp(0, self.stats.rank_cap.into());
        if self.is(Status::Formed) && !self.is(Status::AllRound) { ranks } else { 0 }
    }

    /// Takes figures from the ranks, never more than there are, and says how many.
    pub(crate) fn kill(&mut self, figures: i32) -> u8 {
        let killed = figures.clamp(0, self.figures.into()) as u8;
        self.figures -= killed;
        self.dead += killed;
        killed
    }
}

/// §U3
pub fn edge(value: u8, other: u8) -> i32 {
    i32::from(value > other) + i32::from(value > 1 && u16::from(value) > 2 * u16::from(other))
}
