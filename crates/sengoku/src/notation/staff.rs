//! Lines that cost no order: characters' posts (§C6, §C8) and standing instructions (§I6).

use gunbai_core::notation::Cursor;
use gunbai_core::{Fault, msg};

use super::names::{Names, unexpected};
use super::vocabulary::*;
use super::{Statement, finished};
use crate::character::Post;
use crate::order::Assignment;
use crate::standing::{Change, Habit, Instruction, Preference};

/// In one decision. Each unit of a line counts with each of its changes, so a short text could ask for millions.
const MOST_INSTRUCTIONS: usize = 500;
/// What a change of instructions begins with.
const CHANGES: [&str; 5] = [FORBID, ALLOW, TARGET, HOLD_FIRE, RESET];

pub enum StaffLine {
    Assignment(Assignment),
    Instructions(Vec<Instruction>),
}

/// None if the statement is about something else. An instruction that is plain needs no `standing:` before it.
/// `earlier` are the instructions that the decision has so far.
pub fn read(
    names: &Names<'_, '_>,
    statement: &Statement<'_>,
    earlier: &[Instruction],
) -> Option<Result<StaffLine, Fault>> {
    match instructions(names, statement) {
        Ok(Some(instructions)) if earlier.len() + instructions.len() > MOST_INSTRUCTIONS => {
            Some(Err(Fault::unreadable(msg!("too-many-instructions", most = MOST_INSTRUCTIONS))))
        }
        Ok(Some(instructions)) => Some(Ok(StaffLine::Instructions(instructions))),
        Err(fault) if statement.standing => Some(Err(fault)),
        Ok(None) | Err(_) => assignment(names, statement.cursor.clone()).map(|read| read.map(StaffLine::Assignment)),
    }
}

/// `Takeda to #7, rear rank`
fn assignment(names: &Names<'_, '_>, mut cursor: Cursor<'_>) -> Option<Result<Assignment, Fault>> {
    let character = names.character(&mut cursor)?;
    let (mut post, mut rear) = (None, None);
    let mut read = || {
        while !cursor.is_done() {
            if let Some(found) = cursor.choose([(REAR_RANK, true), (FRONT_RANK, false)]) {
                rear = Some(found);
            } else if post.is_some() {
                finished(&cursor, &[REAR_RANK, FRONT_RANK])?;
            } else if let Some(found) =
                names.unless_name(&mut cursor, |cursor| cursor.choose([(HQ, Post::Hq), (RESERVE, Post::Reserve)]))
            {
                post = Some(found);
            } else if !cursor.any(AT) {
                post = Some(Post::Unit(names.unit(&mut cursor)?));
            }
        }
        if post.is_none() && rear.is_none() {
            return Err(cursor.unexpected(&[""; 0]).hint(msg!("expected-post")));
        }
        Ok(Assignment { character, post, rear: rear.unwrap_or(false) })
    };
    Some(read())
}

/// `#9 target cavalry first`, `#6, #7 no attacks`, `army may shoot`, `Takeda joins if attacked`. It gives up once it
/// has more than a decision may hold. None for what is plainly an order, whose fault nobody would read.
fn instructions(names: &Names<'_, '_>, statement: &Statement<'_>) -> Result<Option<Vec<Instruction>>, Fault> {
    let mut cursor = statement.cursor.clone();
    if let Some(character) = names.character(&mut cursor) {
        let joins = cursor
            .choose([(JOINS, true), (STAYS, false)])
            .ok_or_else(|| unexpected(&cursor, &suggestions(&[JOINS, STAYS])))?;
        return finished(&cursor, &[]).map(|()| Some(vec![Instruction::Join(character, joins)]));
    }
    let mut units = Vec::new();
    if !names.keyword(&mut cursor, ARMY) {
        while let Some(unit) = names.try_unit(&mut cursor) {
            units.push(unit?);
            cursor.any(AND);
        }
    }
    if !statement.standing && !CHANGES.iter().any(|phrases| cursor.clone().any(phrases)) {
        return Ok(None);
    }
    let mut changes = changes(names, &mut cursor)?;
    while !cursor.is_done() {
        cursor.any(AND);
        changes.extend(self::changes(names, &mut cursor)?);
    }
    Ok(Some(match units[..] {
        [] => changes.into_iter().map(Instruction::Army).collect(),
        _ => {
            let of_unit = |&unit| changes.iter().map(move |&change| Instruction::Unit(unit, change));
            units.iter().flat_map(of_unit).take(MOST_INSTRUCTIONS + 1).collect()
        }
    }))
}

fn changes(names: &Names<'_, '_>, cursor: &mut Cursor<'_>) -> Result<Vec<Change>, Fault> {
    if cursor.any(RESET) {
        return Ok(vec![Change::Reset]);
    }
    if cursor.any(HOLD_FIRE) {
        return Ok(vec![Change::Forbid(Habit::Shooting), Change::Forbid(Habit::DefensiveFire)]);
    }
    if cursor.any(TARGET) {
        let preference = match cursor.choose(QUARRIES) {
            Some(quarry) => Preference::Kind(quarry),
            None => {
                let known = suggestions(&QUARRIES.map(|(phrases, _)| phrases));
                Preference::Unit(names.try_enemy(cursor).unwrap_or_else(|| Err(unexpected(cursor, &known)))?)
            }
        };
        cursor.any(FIRST);
        return Ok(vec![Change::Prefer(preference)]);
    }
    let change = cursor.choose([(FORBID, Change::Forbid as fn(Habit) -> Change), (ALLOW, Change::Allow)]);
    let change = change.ok_or_else(|| unexpected(cursor, &suggestions(&CHANGES)))?;
    let single = HABITS.map(|(phrases, habit)| (phrases, vec![habit]));
    let habits = cursor.choose(single.into_iter().chain([(ANY_ATTACK, vec![Habit::FlankAttack, Habit::FrontAttack])]));
    let known = [&[ANY_ATTACK][..], &HABITS.map(|(phrases, _)| phrases)].concat();
    Ok(habits.ok_or_else(|| unexpected(cursor, &suggestions(&known)))?.into_iter().map(change).collect())
}
