//! Fights and shots that are only supposed: units written as `samurai-spears,figures=9`, with no field around them.

use gunbai_core::keyword::unknown_word;
use gunbai_core::{Fault, Faults, Keyword, Side, fault, keywords, msg, text};

use crate::Rule;
use crate::board::{Crossing, Water};
use crate::field::{Ground, Wall};
use crate::geometry::Arc;
use crate::melee::{Assailant, Clash, MOST_IN_FRONT};
use crate::obstruction::Obstruction;
pub use crate::scenario::{MOST_FIGURES, MOST_VALUE};
use crate::shooting::{Aiming, Range, Volley};
use crate::tables::Tables;
use crate::unit::{MOST_FATIGUE, Status, Unit, UnitId};
use crate::weather::Weather;

keywords! {
    /// The ground under the target.
    pub enum Terrain { Open = "open", Hill = "hill", Forest = "forest", Village = "village", Rice = "rice" }
}

keywords! {
    /// What lies before the target, and protects it.
    pub enum Obstacle { River = "river", Bridge = "bridge", Fence = "fence", Rampart = "rampart" }
}

keywords! {
    enum Value {
        Figures = "figures",
        Fatigue = "fatigue",
        Skill = "skill",
        Equipment = "equipment",
        Morale = "morale",
        Discipline = "discipline",
        Formed = "formed",
        Shields = "shields",
    }
}

impl From<Terrain> for Ground {
    fn from(terrain: Terrain) -> Ground {
        [Ground::Open, Ground::Hill, Ground::Forest, Ground::Village, Ground::Rice][terrain as usize]
    }
}

/// Reads a type with optional changes. Its faults point into `written`.
pub fn read_unit(tables: &Tables, written: &str) -> Result<Unit, Faults> {
    let mut offset = 0;
    let mut parts = written.split(',').map(|part| {
        let span = (offset..offset + part.len()).into();
        offset += part.len() + 1;
        (part.trim(), span)
    });
    let (id, span) = parts.next().unwrap_or_default();
    let kind = crate::prose::unit_type(tables, id).map_err(|fault| fault.at(span))?;
    let mut unit = Unit::new(UnitId(1), Side::First, kind.stats, kind.figures, tables);
    let faults = parts.filter_map(|(part, span)| change(tables, &mut unit, part).err().map(|fault| fault.at(span)));
    fault::unless(faults.collect(), unit)
}

fn change(tables: &Tables, unit: &mut Unit, part: &str) -> Result<(), Fault> {
    let (key, given) = part.split_once('=').ok_or_else(|| Fault::unreadable(msg!("calculator-change-form")))?;
    let number = |least: u8, most: u8| {
        let number = given.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| Fault::unreadable(msg!("want-number", least, most)))
    };
    let flag = || match text::fold(given.trim()).as_str() {
        "yes" | "true" | "да" => Ok(true),
        "no" | "false" | "нет" => Ok(false),
        _ => Err(unknown_word(given, &["yes", "no"])),
    };
    match Value::read(key)? {
        Value::Figures => unit.figures = number(1, MOST_FIGURES)?,
        Value::Fatigue => unit.set_fatigue(number(0, MOST_FATIGUE)?, tables),
        Value::Skill => unit.stats.skill = number(0, MOST_VALUE)?,
        Value::Equipment => unit.stats.equipment = number(0, MOST_VALUE)?,
        Value::Morale => unit.stats.morale = number(0, MOST_VALUE)?,
        Value::Discipline => unit.stats.discipline = number(0, MOST_VALUE)?,
        Value::Formed => unit.status.put(Status::Formed, flag()?),
        Value::Shields if flag()? && unit.is(Status::Mounted) => {
            return Err(Fault::illegal(Rule::U10, msg!("calculator-shields")));
        }
        Value::Shields => unit.status.put(Status::Shields, flag()?),
    }
    Ok(())
}

fn impossible(obstruction: Obstruction) -> Fault {
    Fault::illegal(obstruction.rule(), msg!("calculator-impossible", why = obstruction.message()))
}

#[derive(Clone, Debug)]
pub struct SupposedMelee {
    pub attacker: Unit,
    pub defender: Unit,
    /// They attack from the envelop arc, at a walk.
    pub supports: Vec<Unit>,
    pub arc: Arc,
    pub gallop: bool,
    pub terrain: Terrain,
    pub across: Option<Obstacle>,
}

impl SupposedMelee {
    pub fn clash(&self) -> Result<Clash, Fault> {
        if self.supports.len() + usize::from(self.arc.is_frontal()) > MOST_IN_FRONT {
            return Err(impossible(Obstruction::FrontCrowded));
        }
        // §G11: supports come diagonally, and so wade beside the bridge.
        let beside = self.across.map(|across| if across == Obstacle::Bridge { Obstacle::River } else { across });
        let supports = self.supports.iter().map(|&unit| assailant(unit, Arc::Envelop, false, beside));
        let attackers = [assailant(self.attacker, self.arc, self.gallop, self.across)].into_iter().chain(supports);
        let attackers = attackers.collect::<Result<_, _>>()?;
        let ground = self.terrain.into();
        Ok(Clash { attackers, defender: self.defender, ground, own_manor: false, accidental: false })
    }
}

fn assailant(unit: Unit, arc: Arc, gallop: bool, across: Option<Obstacle>) -> Result<Assailant, Fault> {
    let (water, wall) = match across {
        None => (Water::Dry, Wall::None),
        Some(Obstacle::River) => (Water::Wading, Wall::None),
        Some(Obstacle::Bridge) => (Water::Bridge, Wall::None),
        Some(Obstacle::Fence) => (Water::Dry, Wall::Fence),
        Some(Obstacle::Rampart) => (Water::Dry, Wall::Rampart),
    };
    match (unit.is(Status::Mounted), gallop) {
        (false, true) => Err(impossible(Obstruction::GallopOnFoot)),
        (true, true) if water.is_waded() => Err(impossible(Obstruction::GallopRiver)),
        (true, _) if wall == Wall::Rampart => Err(impossible(Obstruction::RampartMounted)),
        _ => Ok(Assailant { unit, arc, gallop, crossing: Crossing { water, wall, guard: wall }, ground: Ground::Open }),
    }
}

/// A shot into the target's front arc.
#[derive(Clone, Debug)]
pub struct SupposedShot {
    pub shooter: Unit,
    pub target: Unit,
    pub distance: u8,
    pub massed: bool,
    pub defensive: bool,
    pub from_hill: bool,
    pub terrain: Terrain,
    pub weather: Weather,
}

impl SupposedShot {
    pub fn aiming(&self, tables: &Tables) -> Result<Aiming, Fault> {
        let distance = self.distance;
        let from_hill = self.from_hill;
        let sky = tables[self.weather];
        self.shooter.can_shoot().map_err(impossible)?;
        if !(1..=sky.bow_reach(tables)).contains(&distance) {
            return Err(impossible(Obstruction::NoTarget));
        }
        let volley = match (self.massed, self.defensive) {
            (true, true) => return Err(Fault::illegal(Rule::H1, msg!("calculator-massed-defensive"))),
            (true, false) => Volley::Massed,
            (false, true) => Volley::Defensive,
            (false, false) => Volley::Ordinary,
        };
        let range =
            Range { volley, distance, from_hill, ground: self.terrain.into(), frontal: true, crossing: false, sky };
        Ok(Aiming::new(tables, &self.shooter, &self.target, range))
    }
}
