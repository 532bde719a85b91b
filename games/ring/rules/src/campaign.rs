//! Chapter Y: an army between battles, whose units and Leaders may change armies.

use gunbai_core::{Name, Side};
use serde::{Deserialize, Serialize};

use crate::{Ability, Army, Leader, Unit};

/// A unit or a Leader with the abilities that they bear, since they name those by their places in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bearer<T> {
    pub own: T,
    pub abilities: Vec<Ability>,
}

/// What an army has beside its units and Leaders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Banner {
    pub side: Side,
    /// As its file listed them, borne or not.
    pub abilities: Vec<Ability>,
}

impl Unit {
    /// §Y1: it keeps its Wounds, short of those that would put it out.
    #[must_use]
    pub fn wounded(&self, wounds: u8) -> Unit {
        Unit { wounds: self.wounds.saturating_add(wounds).min(self.might - 1), ..self.clone() }
    }

    /// §Y1: a rest heals one Wound, if it has any.
    pub fn rest(&mut self) -> bool {
        let heals = self.wounds > 0;
        self.wounds -= u8::from(heals);
        heals
    }
}

impl Ability {
    /// It is added if it is new. Two armies that became one may mean different things by one id, which is then numbered.
    fn place_in(&self, known: &mut Vec<Ability>) -> usize {
        let mut own = self.clone();
        for number in 2.. {
            match known.iter().position(|other| other.id == own.id) {
                Some(place) if known[place] == (Ability { name: known[place].name.clone(), ..own.clone() }) => {
                    return place;
                }
                Some(_) => own.id = format!("{}-{number}", self.id),
                None => break,
            }
        }
        known.push(own);
        known.len() - 1
    }
}

impl Army {
    fn borne(&self, places: &[u8]) -> Vec<Ability> {
        places.iter().map(|&place| self.abilities[usize::from(place)].clone()).collect()
    }

    pub fn part(&self) -> (Vec<Bearer<Unit>>, Bearer<Leader>) {
        let unit = |unit: &Unit| Bearer {
            own: Unit { abilities: Vec::new(), ..unit.clone() },
            abilities: self.borne(&unit.abilities),
        };
        let own = Leader { abilities: Vec::new(), ..self.leader.clone() };
        (self.units.iter().map(unit).collect(), Bearer { own, abilities: self.borne(&self.leader.abilities) })
    }

    /// §Y2: with no Leader, a captain leads it.
    pub fn gather<'a>(
        name: Name,
        banner: &Banner,
        units: impl Iterator<Item = &'a Bearer<Unit>>,
        leader: Option<&Bearer<Leader>>,
    ) -> Army {
        let mut abilities = banner.abilities.clone();
        let mut places = |borne: &[Ability]| -> Vec<u8> {
            borne.iter().map(|ability| ability.place_in(&mut abilities) as u8).collect()
        };
        let leader = match leader {
            Some(leader) => Leader { abilities: places(&leader.abilities), ..leader.own.clone() },
            None => {
                Leader {
                    name: Name::new("A captain", "Сотник"), battle: 1, heart: 2, hope: 2, abilities: Vec::new()
                }
            }
        };
        let units = units.map(|unit| Unit { abilities: places(&unit.abilities), ..unit.own.clone() }).collect();
        Army { name, leader, abilities, units }
    }
}

#[cfg(test)]
mod tests {
    use crate::file::read_army_file;
    use crate::{Army, Banner, LIGHT, Numbers};

    #[test]
    fn units_of_two_armies_keep_their_own_abilities_of_one_id() {
        let army = |ground: &str| {
            let text = format!(
                "[light]\nname = 'A'\nleader = {{ name = 'L', battle = 3, heart = 6, hope = 6 }}\n\
                 abilities.home = {{ name = 'Home', field = ['{ground}'], advantage = true }}\n\
                 units = [{{ name = 'U', tn = 14, endurance = 9, abilities = ['home'], \
                 melee = {{ name = 'axes', rating = 1, damage = 1, injury = 2 }} }}]"
            );
            read_army_file(&text, &Numbers::default()).unwrap().1
        };
        let units: Vec<_> = ["forest", "river", "river"].into_iter().flat_map(|ground| army(ground).part().0).collect();
        let banner = Banner { side: LIGHT, abilities: Vec::new() };
        let united = Army::gather(army("forest").name, &banner, units.iter(), None);
        let grounds: Vec<_> = united.part().0.iter().map(|unit| unit.abilities[0].field.concat()).collect();
        assert_eq!(grounds, ["forest", "river", "river"]);
        assert_eq!(united.abilities.len(), 2);
    }
}
