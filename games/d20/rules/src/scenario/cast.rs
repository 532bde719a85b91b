//! Reads a scenario's people and gives them their seats.

use std::ops::RangeInclusive;

use gunbai_core::toml_file::{LONGEST_NAME, Table, Value};
use gunbai_core::{Fault, Name, Seat, SeatCard, Side, msg, notation};

use super::{BONUS, bonus};
use crate::Rule;
use crate::character::{Character, Class, Knowledge, Role, Skills, Who};
use crate::referee::MOST_HP;

pub const MOST_LEVEL: i32 = 40;
pub const MOST_CHARACTERS: usize = 60;
pub const INTELLIGENCE: RangeInclusive<i32> = -5..=20;
/// The lists of a side's people.
pub const ROLES: [(&str, Role); 3] =
    [("commanders", Role::Commander), ("champions", Role::Champion), ("heroes", Role::Hero)];

#[derive(Default)]
pub struct Cast {
    pub characters: Vec<Character>,
    pub seats: Vec<SeatCard>,
    /// Only an army file may have any (§Y3).
    pub fallen: Option<Vec<Who>>,
}

/// An id as it is compared and typed: folded words with hyphens between them.
fn as_id(text: &str) -> String {
    notation::words(text).join("-")
}

fn check_id(id: String) -> Result<String, Fault> {
    let is_fit = id.starts_with(char::is_alphabetic)
        && id.chars().count() <= LONGEST_NAME
        && ![Seat::REFEREE_NAME, "судья"].contains(&id.as_str());
    if is_fit { Ok(id) } else { Err(Fault::unreadable(msg!("id-unfit", id)).hint(msg!("id-hint"))) }
}

impl Cast {
    /// The `id` of a side or character, or else one made from its name. It must be nobody else's.
    fn read_id(&self, table: &Table<'_>, name: Option<&Name>) -> Option<String> {
        let place = table.get("id").or_else(|| table.get("name"))?;
        let typed = if table.get("id").is_some() { place.text()? } else { &name?.en };
        let id = place.accept(check_id(as_id(typed)))?;
        let is_taken =
            self.seats.iter().any(|seat| seat.id == id) || self.characters.iter().any(|other| other.id == id);
        if is_taken { place.refuse(Fault::unreadable(msg!("id-taken", id)).hint(msg!("id-hint"))) } else { Some(id) }
    }

    /// Adds the seat of a side's general, and gives the side's name.
    pub fn seat_general(&mut self, side: Side, table: &Table<'_>) -> Name {
        let name = table.need("name").and_then(Value::name);
        let id = self.read_id(table, name.as_ref()).unwrap_or_default();
        let title = name.unwrap_or_default();
        self.seats.push(SeatCard { id, title: title.clone(), side });
        title
    }

    /// Reads a side's people, and gives its chain of command.
    pub fn read_side(&mut self, side: Side, table: &Table<'_>) -> Vec<Who> {
        let mut command = Vec::new();
        for (key, role) in ROLES {
            for entry in table.list(key).into_iter().filter_map(Value::table) {
                let leads = role == Role::Hero && entry.flag("general") == Some(true);
                let has_fallen = self.fallen.is_some() && entry.flag("fallen") == Some(true);
                let Some(character) = self.read_character(&entry, side, role, leads) else { continue };
                if self.characters.len() == MOST_CHARACTERS {
                    entry.refuse::<()>(Fault::unreadable(msg!("too-many-characters", most = MOST_CHARACTERS)));
                    continue;
                }
                let who = Who(self.characters.len() as u8);
                self.characters.push(character);
                self.fallen.iter_mut().filter(|_| has_fallen).for_each(|fallen| fallen.push(who));
                let is_hero = |who: &Who| self.characters[usize::from(who.0)].role == Role::Hero;
                match role {
                    Role::Commander => command.push(who),
                    _ if leads && command.first().is_some_and(is_hero) => {
                        entry.refuse::<()>(Fault::illegal(Rule::B1, msg!("two-generals")));
                    }
                    _ if leads => command.insert(0, who),
                    _ => {}
                }
            }
        }
        command
    }

    fn read_character(&mut self, entry: &Table<'_>, side: Side, role: Role, leads: bool) -> Option<Character> {
        let name = entry.need("name").and_then(Value::name);
        let id = self.read_id(entry, name.as_ref());
        let need = |key: &str, least: i32, most: i32| entry.need(key).and_then(|value| value.number(least..=most));
        let mut seat = Some(side.seat());
        let (mut foot_soldier, mut knowledge, mut skills) = (false, Some(Knowledge::default()), Skills::default());
        let values = if role == Role::Champion {
            let cr = need("cr", 0, MOST_LEVEL);
            [cr, Some(0), Some(1), cr]
        } else {
            let level = need("level", 1, MOST_LEVEL);
            [level, need("bab", 0, MOST_LEVEL), need("hp", 1, MOST_HP), entry.number("cr", 0..=MOST_LEVEL).or(level)]
        };
        if role != Role::Champion {
            foot_soldier = entry.flag("foot_soldier").unwrap_or(false);
            knowledge = entry.get("strategy").map_or(knowledge, read_knowledge);
        }
        if role == Role::Hero {
            let [inspire, stealth, perception, pursuit] =
                ["inspire", "stealth", "perception", "pursuit"].map(|key| bonus(entry, key));
            skills = Skills { inspire, stealth, perception, pursuit };
            seat = self.seat_hero(entry, side, id.as_deref().zip(name.as_ref()), leads);
        }
        let [Some(level), Some(bab), Some(hp), Some(cr)] = values else { return None };
        let (Some(id), Some(name), Some(seat), Some(knowledge)) = (id, name, seat, knowledge) else { return None };
        Some(Character { id, name, side, role, seat, level, cr, bab, hp, foot_soldier, knowledge, skills })
    }

    /// Heroes who name the same `seat` share it. It may be their general's.
    fn seat_hero(&mut self, entry: &Table<'_>, side: Side, own: Option<(&str, &Name)>, leads: bool) -> Option<Seat> {
        let (id, title) = match entry.get("seat") {
            Some(seat) => seat.name().and_then(|title| Some((seat.accept(check_id(as_id(&title.en)))?, title)))?,
            None if leads => return Some(side.seat()),
            None => own.map(|(id, name)| (id.to_owned(), name.clone()))?,
        };
        let at = self.seats.iter().position(|seat| seat.id == id).unwrap_or_else(|| {
            self.seats.push(SeatCard { id, title, side });
            self.seats.len() - 1
        });
        match at {
            _ if self.seats[at].side != side => {
                entry.refuse(Fault::unreadable(msg!("seat-of-enemy", id = &self.seats[at].id)))
            }
            _ if at >= Seat::REFEREE.0.into() => {
                entry.refuse(Fault::unreadable(msg!("too-many-seats", most = Seat::REFEREE.0)))
            }
            _ => Some(Seat(at as u8)),
        }
    }
}

/// §B3: the whole bonus, or its parts.
fn read_knowledge(value: Value<'_>) -> Option<Knowledge> {
    if !value.is_table() {
        return Some(Knowledge { other: value.number(BONUS)?, ..Knowledge::default() });
    }
    let parts = value.table()?;
    let class = |class: Value<'_>| class.accept(Class::read(class.text()?));
    let classes: Vec<Class> = parts.list("class").into_iter().filter_map(class).collect();
    Some(Knowledge {
        ranks: parts.number("ranks", 0..=MOST_LEVEL).unwrap_or(0),
        intelligence: parts.number("int_modifier", INTELLIGENCE).unwrap_or(0),
        class_skill: parts.flag("class_skill").unwrap_or(classes.contains(&Class::Strategist)),
        born_strategist: parts.flag("born_strategist").unwrap_or(false),
        other: bonus(&parts, "other"),
    })
}
