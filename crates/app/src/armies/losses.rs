//! What a battle does to an army, whether it was played here or on a tabletop.

use std::collections::{BTreeMap, BTreeSet};

use gunbai_core::{Fault, Message, Name, keywords, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::army::place;
use super::change::ArmyEdit;
use super::{ArmyRules, Casualties, Happening, Id, Member, Suffered, Typed};
use crate::require;

keywords! {
    /// Something that a result says of a unit. Its title is the message `army-count-ID`.
    #[derive(JsonSchema)]
    #[schemars(rename = "LossCount")]
    pub enum Count {
        Dead = "dead",
        Wounded = "wounded",
        Missing = "missing",
        Captured = "captured",
        /// Of those left in the ranks.
        Promoted = "promoted",
        /// Wounds that the unit as a whole has taken.
        Wounds = "wounds",
        /// It fought or shot.
        Fought = "fought",
        /// It won a melee, and was never broken.
        Distinguished = "distinguished",
        Unhorsed = "unhorsed",
    }
}

impl Count {
    /// Whether it is 1 for yes and 0 for no.
    pub fn is_flag(self) -> bool {
        matches!(self, Count::Fought | Count::Distinguished | Count::Unhorsed)
    }
}

keywords! {
    /// What became of a character. Its title is the message `army-fate-ID`.
    #[derive(JsonSchema)]
    #[schemars(rename = "CharacterFate")]
    pub enum Fate {
        Unharmed = "unharmed",
        /// They stay on the army's list, and fight no more until the referee names another fate.
        Fallen = "fallen",
        Captured = "captured",
        Dead = "dead",
    }
}

/// A count that is left out is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Toll(#[schemars(with = "BTreeMap<String, u32>")] pub BTreeMap<Count, u32>);

impl Toll {
    pub fn of(counts: impl IntoIterator<Item = (Count, u32)>) -> Toll {
        Toll(counts.into_iter().filter(|&(_, number)| number > 0).collect())
    }

    pub fn get(&self, count: Count) -> u32 {
        self.0.get(&count).copied().unwrap_or(0)
    }

    pub fn has(&self, count: Count) -> bool {
        self.get(count) > 0
    }

    /// All who left the ranks.
    pub fn lost(&self) -> u64 {
        [Count::Dead, Count::Wounded, Count::Missing, Count::Captured].map(|it| u64::from(self.get(it))).iter().sum()
    }
}

/// What one army suffered. Units and characters that it does not name are as they were.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ArmyLosses")]
pub struct Losses {
    pub units: Vec<UnitLoss>,
    pub characters: Vec<CharacterLoss>,
    /// Nameless prisoners, who were already counted among the missing.
    pub hostages: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UnitLoss {
    pub unit: Id,
    pub toll: Toll,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CharacterLoss {
    pub character: Id,
    pub fate: Fate,
}

/// Whoever holds it keeps it, until [`Change::Release`](super::Change::Release) gives it back to an army.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prisoner {
    /// A character's is their own.
    pub id: Id,
    pub name: Name,
    /// 0 for a character.
    pub figures: u32,
    /// What hiring as many would cost, as a guide to their ransom.
    pub price: u64,
    pub captive: Captive,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Captive {
    Figures { from: Id, data: Value },
    Character(Value),
    Hostages,
}

/// Gives each unit and character of the army its part of the casualties of `fought`, which is what the battle made of it.
pub(super) fn attribute<R: ArmyRules>(
    rules: &R,
    army: &Typed<R>,
    fought: &Typed<R>,
    casualties: Casualties,
) -> Result<Losses, Fault> {
    let fit = || army.units.iter().filter(|unit| rules.facts(&unit.data).figures > 0);
    let figures = |unit: &Member<R::Unit>| rules.facts(&unit.data).figures;
    let is_same_army = fit().map(figures).eq(fought.units.iter().map(figures));
    require(is_same_army, || msg!("armies-not-this-battle", army = &army.name))?;
    let units = fit().zip(casualties.units).map(|(unit, toll)| UnitLoss { unit: unit.id, toll }).collect();
    // A scenario may list characters in another order, and may lend its own to an army with none.
    let mut fates: Vec<_> = fought.each_character().map(R::character_name).zip(casualties.characters).collect();
    let characters =
        army.characters.iter().filter(|character| !R::has_fallen(&character.data)).filter_map(|character| {
            let at = fates.iter().position(|&(name, _)| name == R::character_name(&character.data))?;
            Some(CharacterLoss { character: character.id, fate: fates.remove(at).1 })
        });
    Ok(Losses { units, characters: characters.collect(), hostages: casualties.hostages })
}

impl<R: ArmyRules> ArmyEdit<'_, R> {
    pub(super) fn settle(&mut self, losses: &Losses) -> Result<(), Fault> {
        let mut named = BTreeSet::new();
        let mut ids =
            losses.units.iter().map(|loss| loss.unit).chain(losses.characters.iter().map(|loss| loss.character));
        ids.try_for_each(|id| require(named.insert(id), || msg!("armies-named-twice", id = id.0)))?;
        for UnitLoss { unit, toll } in &losses.units {
            self.suffer(place(&self.army.units, *unit)?, toll)?;
        }
        for &CharacterLoss { character, fate } in &losses.characters {
            self.meet_fate(character, fate)?;
        }
        if losses.hostages > 0 {
            let name = Name::new("Hostages", "Заложники");
            let id = self.ids.fresh();
            self.prisoners.push(Prisoner { id, name, figures: losses.hostages, price: 0, captive: Captive::Hostages });
        }
        Ok(())
    }

    fn suffer(&mut self, at: usize, toll: &Toll) -> Result<(), Fault> {
        let Member { id, data: before } = self.army.units[at].clone();
        let facts = self.rules.facts(&before);
        if let Some(&count) = toll.0.keys().find(|count| toll.has(**count) && !R::TERMS.counts.contains(count)) {
            return Err(Fault::refused(msg!("armies-no-such-count", count = Message::of("army-count", count))));
        }
        let fits = toll.lost() + u64::from(toll.get(Count::Promoted)) <= facts.figures.into();
        require(fits, || msg!("armies-losses-too-many", name = &facts.name, figures = facts.figures))?;
        let Suffered { unit, promoted, happenings } = self.rules.suffer(&before, toll)?;
        let [dead, wounded, missing, captured] =
            [Count::Dead, Count::Wounded, Count::Missing, Count::Captured].map(|count| toll.get(count));
        self.tell(id, &facts.name, Happening::Battle { figures: facts.figures, dead, wounded, missing, captured });
        if captured > 0 {
            let taken = self.rules.split(&mut before.clone(), captured);
            self.prisoners.push(Prisoner {
                id: self.ids.fresh(),
                name: facts.name.clone(),
                figures: captured,
                price: self.rules.facts(&taken).price,
                captive: Captive::Figures { from: id, data: json!(taken) },
            });
        }
        let left = self.rules.facts(&unit);
        let is_gone = if R::TERMS.has_figures { left.figures + left.wounded == 0 } else { toll.lost() > 0 };
        if is_gone {
            self.army.units.remove(at);
        } else {
            self.army.units[at].data = unit;
            happenings.into_iter().for_each(|happening| self.tell(id, &facts.name, happening));
        }
        match promoted {
            Some(promoted) => {
                let figures = toll.get(Count::Promoted);
                let into = if is_gone { id } else { self.ids.fresh() };
                self.army.units.insert(at, Member { id: into, data: promoted });
                self.tell(id, &facts.name, Happening::Promoted { figures, into });
                if !is_gone {
                    self.tell(into, &facts.name, Happening::Formed { figures, from: id });
                }
            }
            None if is_gone => self.tell(id, &facts.name, Happening::Destroyed),
            None => {}
        }
        Ok(())
    }

    pub(super) fn meet_fate(&mut self, id: Id, fate: Fate) -> Result<(), Fault> {
        let at = place(&self.army.characters, id)?;
        require(R::TERMS.fates.contains(&fate), || {
            msg!("armies-no-such-count", count = Message::of("army-fate", fate))
        })?;
        let character = &mut self.army.characters[at].data;
        let name = R::character_name(character).clone();
        R::set_fallen(character, fate == Fate::Fallen);
        if fate == Fate::Captured {
            let captive = Captive::Character(json!(character));
            self.prisoners.push(Prisoner { id, name: name.clone(), figures: 0, price: 0, captive });
        }
        if matches!(fate, Fate::Captured | Fate::Dead) {
            self.army.characters.remove(at);
        }
        self.tell(id, &name, Happening::Fate(fate));
        Ok(())
    }
}
