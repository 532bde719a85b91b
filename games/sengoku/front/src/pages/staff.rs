//! What costs no order: where characters go, and standing instructions.

use gunbai_core::{Keyword, matched};
use gunbai_report::Words;
use gunbai_sengoku::View;
use gunbai_sengoku::character::{CharacterId, Post, Posting};
use gunbai_sengoku::notation::{Item, Sketch, Subject};
use gunbai_sengoku::order::Assignment;
use gunbai_sengoku::plan::Plan;
use gunbai_sengoku::standing::{Change, Habit, Instruction, Preference, Quarry, Standing};
use gunbai_sengoku::unit::{Special, UnitId};
use schemars::JsonSchema;
use serde::Serialize;

use super::board::Person;
use super::edit::{Edit, Switch};

#[derive(Serialize, JsonSchema)]
pub struct Officer {
    /// Where the draft leaves them.
    person: Person,
    /// Each is `hq`, `reserve` or `unit`.
    posts: Vec<Switch>,
    /// `rear` or `joins`.
    switches: Vec<Switch>,
}

/// The standing instructions of a unit, or else of the army, as the draft leaves them.
#[derive(Serialize, JsonSchema)]
pub struct Conduct {
    unit: Option<u8>,
    habits: Vec<Leave>,
    /// One of the outline's `quarries`, or an enemy's label such as `#7`.
    target: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Leave {
    habit: &'static str,
    rule: &'static str,
    /// What these instructions say, if anything.
    allowed: Option<bool>,
    /// What holds for a unit when its own say nothing.
    otherwise: Option<bool>,
}

/// `staged` is the sketch's own, and `after` is the field once its orders are played.
pub fn officers(words: &Words, sketch: &Sketch<'_, '_>, staged: &View<'_>, after: &Plan<'_>) -> Vec<Officer> {
    let (view, side) = (sketch.view, sketch.side);
    let officer = |(character, _, now): (CharacterId, _, Posting)| {
        let assigned = sketch.items().find_map(
            |item| matched!(item, Item::Assignment(assignment) if assignment.character == character => assignment),
        );
        let (post, rear) = assigned.map_or((now.post, now.rear), |told| (told.post.unwrap_or(now.post), told.rear));
        let send = |post: Post, rear: bool| {
            let assignment = Assignment { character, post: Some(post).filter(|&post| post != now.post), rear };
            match (post, rear) == (now.post, now.rear) {
                true => Edit::undo(sketch, Subject::Character(character)),
                false => Some(Edit::put(sketch, &Item::Assignment(assignment))),
            }
        };
        let can_go = |&to: &Post| {
            let in_time = [view.board(), after.board()].iter().any(|board| board.can_transfer(side, now.post, to));
            view.state().turn == 0 || to == now.post || to == post || in_time
        };
        let posted = |to: Post| {
            let unit = to.unit().map(|id| id.0);
            let rear = unit.is_some() && if to == now.post { now.rear } else { rear };
            Switch { unit, ..Switch::new(to.id(), to == post, send(to, rear)) }
        };
        let joins = staged.state()[character].joins;
        let switch = match post {
            Post::Unit(_) => Some(Switch::new("rear", rear, send(post, !rear))),
            Post::Hq if joins != now.joins => {
                Some(Switch::new("joins", joins, Edit::undo(sketch, Subject::Joining(character))))
            }
            Post::Hq => {
                let edit = Edit::put(sketch, &Item::Instruction(Instruction::Join(character, !joins)));
                Some(Switch::new("joins", joins, Some(edit)))
            }
            _ => None,
        };
        let posts =
            [Post::Hq, Post::Reserve].into_iter().chain(view.state().units_of(side).map(|unit| Post::Unit(unit.id)));
        Officer {
            person: Person::new(words, view, character, Posting { post, rear, joins }),
            posts: posts.filter(can_go).map(posted).collect(),
            switches: switch.into_iter().collect(),
        }
    };
    view.characters(side).map(officer).collect()
}

fn standing(view: &View<'_>, sketch: &Sketch<'_, '_>, unit: Option<UnitId>) -> Standing {
    unit.map_or(view.state().staffs[sketch.side].standing, |id| view.state()[id].standing)
}

fn target_id(preference: Preference) -> String {
    match preference {
        Preference::Kind(quarry) => quarry.id().to_owned(),
        Preference::Unit(id) => id.to_string(),
    }
}

pub fn conduct(sketch: &Sketch<'_, '_>, staged: &View<'_>, unit: Option<UnitId>) -> Conduct {
    let own = standing(staged, sketch, unit);
    let uninstructed = unit.map(|id| {
        let mut unit = staged.state()[id];
        unit.standing = Standing::default();
        unit
    });
    let leave = |&habit: &Habit| Leave {
        habit: habit.id(),
        rule: habit.rule().id(),
        allowed: own.says(habit),
        otherwise: uninstructed.map(|unit| staged.board().permits(&unit, habit)),
    };
    let mut concerned = staged.state().units_of(sketch.side).filter(|one| unit.is_none_or(|id| id == one.id));
    let shoots = concerned.any(|one| one.has(Special::Bows));
    // One that is in force is shown whatever it is worth, so that it can be taken back.
    let applies = |&&habit: &&Habit| {
        shoots || !matches!(habit, Habit::Shooting | Habit::DefensiveFire) || own.says(habit).is_some()
    };
    Conduct {
        unit: unit.map(|id| id.0),
        habits: Habit::ALL.iter().filter(applies).map(leave).collect(),
        target: own.preference.map(target_id),
    }
}

pub fn set_habit(sketch: &mut Sketch<'_, '_>, unit: Option<UnitId>, habit: &str, allowed: Option<bool>) {
    let mut wanted = standing(&sketch.staged(), sketch, unit);
    for &habit in Habit::ALL.iter().filter(|known| known.id() == habit) {
        wanted.allowed.put(habit, allowed == Some(true));
        wanted.forbidden.put(habit, allowed == Some(false));
    }
    instruct(sketch, unit, wanted);
}

pub fn set_target(sketch: &mut Sketch<'_, '_>, unit: Option<UnitId>, target: Option<&str>) {
    let enemies = sketch.view.state().units_of(sketch.side.enemy()).map(|enemy| Preference::Unit(enemy.id));
    let mut known = Quarry::ALL.iter().copied().map(Preference::Kind).chain(enemies);
    let preference = known.find(|&preference| Some(&*target_id(preference)) == target);
    drop(known);
    instruct(sketch, unit, Standing { preference, ..standing(&sketch.staged(), sketch, unit) });
}

/// Writes the fewest lines that lead from the instructions in force to those that are wanted.
fn instruct(sketch: &mut Sketch<'_, '_>, unit: Option<UnitId>, wanted: Standing) {
    let now = standing(sketch.view, sketch, unit);
    // Only a reset takes an instruction back.
    let resets = Habit::ALL.iter().any(|&habit| now.says(habit).is_some() && wanted.says(habit).is_none())
        || (now.preference.is_some() && wanted.preference.is_none());
    let from = if resets { Standing::default() } else { now };
    let habits = Habit::ALL.iter().filter(|&&habit| from.says(habit) != wanted.says(habit));
    let habits =
        habits.map(|&habit| if wanted.allowed.has(habit) { Change::Allow(habit) } else { Change::Forbid(habit) });
    let target = wanted.preference.filter(|_| from.preference != wanted.preference).map(Change::Prefer);
    sketch.strike(&[Subject::Standing(unit)]);
    for change in resets.then_some(Change::Reset).into_iter().chain(habits).chain(target) {
        sketch.add(Item::Instruction(unit.map_or(Instruction::Army(change), |id| Instruction::Unit(id, change))));
    }
}
