//! What the referee may override. An army's units do not change in a battle: it has only its losses.

use gunbai_core::subject::{Changes, Choice, Field, Subject};
use gunbai_core::{Dice, Fault, Keyword, Log, Message, Side, keywords, msg};

use crate::advantage::Hardship;
use crate::character::{Role, Who};
use crate::ending::DESTROYED;
use crate::referee::{MOST_FAVOUR, MOST_HP};
use crate::round::Play;
use crate::state::Beaten;
use crate::{Event, Rule, Setup, View};

keywords! {
    enum Key {
        Position = "position",
        Losses = "losses",
        Favour = "favour",
        Hp = "hp",
        Valour = "valour",
        Place = "place",
        Beaten = "beaten",
    }
}

const BATTLE: &str = "battle";
const UNBEATEN: &str = "no";
const MOST_VALOUR: i32 = 999;

/// A character's own id, unless a side or the battle is called the same.
fn id_of(setup: &Setup, who: Who) -> String {
    let id = &setup[who].id;
    let taken = [BATTLE, setup.side_id(Side::First), setup.side_id(Side::Second)];
    if taken.iter().any(|other| other.eq_ignore_ascii_case(id)) { format!("{id}:{}", who.0) } else { id.clone() }
}

/// Nothing, once the battle is decided and only promotion is left.
pub(crate) fn subjects(&View { setup, ref field, .. }: &View<'_>) -> Vec<Subject> {
    if field.ending.is_some() {
        return Vec::new();
    }
    // §E1: the ranges stop short of victory, which is the referee's `objective`.
    let [first, second] = &setup.hosts.0;
    let mut position = Field::number(Key::Position, field.position, 1 - second.goal..=first.goal - 1);
    position.title = position.title.with("side", &first.name);
    let mut subjects =
        vec![Subject { id: BATTLE.into(), name: setup.title.clone(), side: None, fields: vec![position] }];
    for (side, camp) in field.camps.iter() {
        let mut fields = vec![
            Field::number(Key::Losses, camp.losses, 0..=DESTROYED - 1),
            Field::number(Key::Favour, camp.favour, -MOST_FAVOUR..=MOST_FAVOUR),
        ];
        fields.extend(Hardship::ALL.iter().map(|&hardship| Field {
            title: Message::of("hardship", hardship),
            ..Field::flag(hardship, camp.hardships.contains(&hardship))
        }));
        let id = setup.side_id(side).to_owned();
        let name = setup.hosts[side].name.clone();
        subjects.push(Subject { id, name, side: Some(side), fields });

        for who in setup.people_of(side) {
            let person = &field[who];
            let unbeaten = Choice { id: UNBEATEN.to_owned(), title: msg!("override-no") };
            let fates = [unbeaten, Choice::of("is", Beaten::Wounded), Choice::of("is", Beaten::Slain)];
            let mut fields = vec![
                Field::number(Key::Hp, person.hp, -MOST_HP..=MOST_HP),
                Field::choice(Key::Beaten, person.beaten.map_or(UNBEATEN, Beaten::id), fates),
            ];
            if setup[who].role == Role::Hero {
                fields.push(Field::number(Key::Valour, person.valour as i32, 0..=MOST_VALOUR));
                fields.push(Field::keyword(Key::Place, "place", person.place));
            }
            subjects.push(Subject { id: id_of(setup, who), name: setup[who].name.clone(), side: Some(side), fields });
        }
    }
    subjects
}

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub fn overrule(&mut self, subject: &str, changes: &Changes) -> Result<(), Fault> {
        if let Some(who) = self.setup.everyone().find(|&who| id_of(self.setup, who) == subject) {
            return self.overrule_person(who, changes);
        }
        changes.set(Key::Position, &mut self.field.position);
        if let Some(side) = Side::BOTH.into_iter().find(|&side| self.setup.side_id(side) == subject) {
            let camp = &mut self.field.camps[side];
            changes.set(Key::Losses, &mut camp.losses);
            changes.set(Key::Favour, &mut camp.favour);
            let suffers = |&hardship: &Hardship| changes.flag(hardship).unwrap_or(camp.hardships.contains(&hardship));
            camp.hardships = Hardship::ALL.iter().copied().filter(suffers).collect();
        }
        Ok(())
    }

    fn overrule_person(&mut self, who: Who, changes: &Changes) -> Result<(), Fault> {
        let person = &mut self.field[who];
        changes.set(Key::Hp, &mut person.hp);
        changes.set(Key::Valour, &mut person.valour);
        person.place = changes.keyword(Key::Place).unwrap_or(person.place);
        person.beaten = changes.choice(Key::Beaten).map_or(person.beaten, Beaten::from_id);
        person.rescued &= person.hp <= 0;
        // §E2: a general's fall calls for a Loyalty roll, and an override throws no dice.
        if self.field.is_general(who) && !self.field.stands(who) {
            let fault = Fault::illegal(Rule::E2, msg!("override-general-falls", name = &self.setup[who].name));
            return Err(fault.hint(msg!("override-general-falls-hint", name = &self.setup[who].name)));
        }
        self.appoint_general(self.setup[who].side);
        Ok(())
    }
}
