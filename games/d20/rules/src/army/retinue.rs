//! An army's people, and the bonuses that go wherever it goes (§Y3).

use gunbai_core::toml_file::Table;
use gunbai_core::toml_file::write::{name, quoted};
use gunbai_core::{Name, Seat, SeatCard, Side};
use serde::{Deserialize, Serialize};

use crate::Setup;
use crate::character::{Character, Knowledge, Role, Skills, Who};
use crate::scenario::{BONUS, Cast, ROLES, bounds};

/// What an army file calls its general's seat, for a hero who shares it.
pub const GENERALS_SEAT: &str = "general";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retinue {
    pub people: Vec<Notable>,
    pub habits: Habits,
}

/// Where one of these is none, the scenario's stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    pub loyalty: Option<i32>,
    pub perception: Option<i32>,
    pub stealth: Option<i32>,
    /// Its people are its own, even if none is left. Otherwise an army with none is led by a scenario's.
    pub has_own_people: bool,
}

/// A character who belongs to no scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notable {
    /// Its side and seat mean nothing.
    pub character: Character,
    /// For a hero, who plays them.
    pub player: Player,
    /// A hero who is the general.
    pub leads: bool,
    /// §Y3: they fight no more, until the referee says what became of them.
    pub fallen: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    General,
    /// Someone with a seat that is named after the hero.
    Own,
    Seat(Name),
}

impl Notable {
    fn new(character: &Character, seats: &[SeatCard], leads: bool) -> Notable {
        let player = match &seats[usize::from(character.seat.0)] {
            _ if character.seat == character.side.seat() => Player::General,
            seat if seat.id == character.id => Player::Own,
            seat => Player::Seat(seat.title.clone()),
        };
        let leads = leads && character.role == Role::Hero;
        Notable {
            character: Character { side: Side::First, seat: Seat(0), ..character.clone() },
            player,
            leads,
            fallen: false,
        }
    }

    pub fn is_sound(&self) -> bool {
        bounds::of_values(&self.character)
    }

    /// The keys of their table. `general` is the id of the general's seat.
    fn pairs(&self, general: &str) -> Vec<String> {
        let Character { id, role, level, cr, bab, hp, knowledge, skills, .. } = &self.character;
        let Skills { inspire, stealth, perception, pursuit } = *skills;
        let mut pairs = vec![format!("id = {}, name = {}", quoted(id), name(&self.character.name))];
        if *role == Role::Champion {
            pairs.push(format!("cr = {cr}"));
        } else {
            pairs.push(format!("level = {level}, bab = {bab}, hp = {hp}"));
            pairs.extend((cr != level).then(|| format!("cr = {cr}")));
            pairs.extend(strategy(*knowledge).map(|strategy| format!("strategy = {strategy}")));
        }
        pairs.extend(given([
            ("inspire", inspire),
            ("stealth", stealth),
            ("perception", perception),
            ("pursuit", pursuit),
        ]));
        let seat = match &self.player {
            _ if *role != Role::Hero => None,
            Player::General => (!self.leads).then(|| quoted(general)),
            Player::Own => self.leads.then(|| quoted(id)),
            Player::Seat(title) => Some(name(title)),
        };
        pairs.extend(seat.map(|seat| format!("seat = {seat}")));
        pairs.extend(set([
            ("foot_soldier", self.character.foot_soldier),
            ("general", self.leads),
            ("fallen", self.fallen),
        ]));
        pairs
    }
}

fn given<const N: usize>(numbers: [(&str, i32); N]) -> impl Iterator<Item = String> {
    numbers.into_iter().filter(|&(_, number)| number != 0).map(|(key, number)| format!("{key} = {number}"))
}

fn set<const N: usize>(flags: [(&str, bool); N]) -> impl Iterator<Item = String> {
    flags.into_iter().filter(|&(_, is_set)| is_set).map(|(key, _)| format!("{key} = true"))
}

/// §B3
fn strategy(knowledge: Knowledge) -> Option<String> {
    let Knowledge { ranks, intelligence, class_skill, born_strategist, other } = knowledge;
    if knowledge == (Knowledge { other, ..Knowledge::default() }) {
        return (other != 0).then(|| other.to_string());
    }
    let numbers = given([("ranks", ranks), ("int_modifier", intelligence), ("other", other)]);
    let parts: Vec<String> =
        numbers.chain(set([("class_skill", class_skill), ("born_strategist", born_strategist)])).collect();
    Some(format!("{{ {} }}", parts.join(", ")))
}

impl Retinue {
    pub fn of(setup: &Setup, side: Side) -> Retinue {
        let host = &setup.hosts[side];
        let own = setup.people_of(side);
        let people = own.map(|who| Notable::new(&setup[who], &setup.seats, host.command.contains(&who))).collect();
        let [loyalty, perception, stealth] = [host.loyalty, host.perception, host.stealth].map(Some);
        Retinue { people, habits: Habits { loyalty, perception, stealth, has_own_people: true } }
    }

    pub(super) fn read(file: &Table<'_>) -> Retinue {
        let [loyalty, perception, stealth] = ["loyalty", "perception", "stealth"].map(|key| file.number(key, BONUS));
        let has_own_people = ROLES.iter().any(|(key, _)| file.get(key).is_some());
        let general = SeatCard { id: GENERALS_SEAT.to_owned(), title: Name::default(), side: Side::First };
        let mut cast = Cast { seats: vec![general], fallen: Some(Vec::new()), ..Cast::default() };
        let command = cast.read_side(Side::First, file);
        let notable = |(character, who): (&Character, Who)| Notable {
            fallen: cast.fallen.iter().flatten().any(|&fallen| fallen == who),
            ..Notable::new(character, &cast.seats, command.contains(&who))
        };
        let people = cast.characters.iter().zip((0..).map(Who)).map(notable).collect();
        Retinue { people, habits: Habits { loyalty, perception, stealth, has_own_people } }
    }

    /// Makes them fit to stand beside those whose ids are `taken`, and adds their own ids to those: nobody shares an
    /// id, and at most one hero is the general (§B1).
    pub fn tell_apart(&mut self, taken: &mut Vec<String>) {
        let mut has_general = false;
        for Notable { character, leads, fallen, .. } in &mut self.people {
            let stem: String = character.id.chars().take(gunbai_core::toml_file::LONGEST_NAME - 4).collect();
            let mut ids = [character.id.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
            character.id = ids.find(|id| !taken.contains(id)).unwrap_or_default();
            taken.push(character.id.clone());
            *leads &= !has_general;
            has_general |= *leads && !*fallen;
        }
    }

    /// Without those who have fallen, as a scenario takes them.
    #[must_use]
    pub fn standing(mut self) -> Retinue {
        self.people.retain(|notable| !notable.fallen);
        self
    }

    pub(super) fn to_toml(&self, general: &str) -> String {
        let Habits { loyalty, perception, stealth, has_own_people } = self.habits;
        let habits = [("loyalty", loyalty), ("perception", perception), ("stealth", stealth)];
        let habits = habits.into_iter().filter_map(|(key, bonus)| Some(format!("{key} = {}\n", bonus?)));
        let list = |&(key, role): &(&str, Role)| {
            let listed = self.people.iter().filter(|notable| notable.character.role == role);
            let lines: String =
                listed.map(|notable| format!("    {{ {} }},\n", notable.pairs(general).join(", "))).collect();
            if lines.is_empty() { lines } else { format!("{key} = [\n{lines}]\n") }
        };
        let nobody = (has_own_people && self.people.is_empty()).then(|| "heroes = []\n".to_owned());
        habits.chain(ROLES.iter().map(list)).chain(nobody).collect()
    }
}
