//! What is done to an army between battles.

use gunbai_core::keyword::unknown_word;
use gunbai_core::toml_file::LONGEST_NAME;
use gunbai_core::{Fault, Name, msg, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::army::{convert, place};
use super::rules::check_size;
use super::{Army, ArmyRules, Captive, Duty, Fate, Happening, Id, Ids, Line, Member, Prisoner, Typed, UnitFacts};
use crate::require;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "ArmyChange")]
pub enum Change {
    /// A new unit, of its usual size unless `figures` are given.
    Hire {
        offer: String,
        figures: Option<u32>,
        name: Option<String>,
    },
    /// Fresh figures for a unit: so many, or as many as it lacks.
    Replace {
        unit: Id,
        figures: Option<u32>,
    },
    /// Buys again the gear that a unit has lost, such as its horses.
    Refit {
        unit: Id,
    },
    /// Makes a new unit of so many of its figures.
    Split {
        unit: Id,
        figures: u32,
    },
    /// `other` becomes part of `unit`.
    Merge {
        unit: Id,
        other: Id,
    },
    Rename {
        unit: Id,
        name: String,
    },
    /// A unit or a character leaves for good. Nothing is paid back.
    Dismiss {
        member: Id,
    },
    StandDown,
    CallUp,
    /// For the referee: sets the figures in a unit's ranks, for nothing.
    Correct {
        unit: Id,
        figures: u32,
    },
    /// For the referee: what became of a character.
    Fate {
        character: Id,
        fate: Fate,
    },
    /// For the referee: adds all the units and characters of an army file, at their price.
    Add {
        file: String,
    },
    /// Takes back a prisoner, for nothing: a ransom is between the two sides. It is never read from a user.
    #[schemars(skip)]
    #[serde(skip)]
    Release(Prisoner),
}

impl Change {
    /// Whether a player must not make it.
    pub fn is_referees(&self) -> bool {
        matches!(self, Change::Correct { .. } | Change::Fate { .. } | Change::Add { .. } | Change::Release(_))
    }
}

/// An army after something was done to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Altered {
    pub army: Army,
    /// What its owner must pay.
    pub cost: u64,
    /// Those whom it has lost to the enemy.
    pub prisoners: Vec<Prisoner>,
    pub lines: Vec<Line>,
}

/// An army that is being changed.
pub(super) struct ArmyEdit<'a, R: ArmyRules> {
    pub rules: &'a R,
    pub army: Typed<R>,
    pub ids: Ids,
    cost: u64,
    pub prisoners: Vec<Prisoner>,
    lines: Vec<Line>,
}

impl<'a, R: ArmyRules> ArmyEdit<'a, R> {
    /// No id is used up unless `work` succeeds.
    pub fn on(
        rules: &'a R,
        army: Typed<R>,
        ids: &mut Ids,
        work: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<Altered, Fault> {
        let mut done = ArmyEdit { rules, army, ids: *ids, cost: 0, prisoners: Vec::new(), lines: Vec::new() };
        work(&mut done)?;
        done.check_is_sound()?;
        *ids = done.ids;
        Ok(Altered { army: done.army.stored()?, cost: done.cost, prisoners: done.prisoners, lines: done.lines })
    }

    fn check_is_sound(&self) -> Result<(), Fault> {
        require(self.rules.is_sound(&self.army), || msg!("armies-out-of-bounds"))
    }

    pub fn tell(&mut self, of: Id, name: &Name, what: Happening) {
        self.lines.push(Line { of, name: name.clone(), what });
    }

    fn unit(&self, id: Id) -> Result<(usize, UnitFacts), Fault> {
        let at = place(&self.army.units, id)?;
        Ok((at, self.rules.facts(&self.army.units[at].data)))
    }

    /// The same, for what can be done only to a unit that has figures.
    fn divisible(&self, id: Id) -> Result<(usize, UnitFacts), Fault> {
        if R::TERMS.has_figures { self.unit(id) } else { Err(Fault::refused(msg!("armies-no-figures"))) }
    }

    pub fn change(&mut self, change: &Change) -> Result<(), Fault> {
        let before = (self.army.units.len(), self.army.characters.len());
        match *change {
            Change::Hire { ref offer, figures, ref name } => self.hire(offer, figures, name.as_deref()),
            Change::Replace { unit, figures } => self.replace(unit, figures),
            Change::Refit { unit } => self.refit(unit),
            Change::Split { unit, figures } => self.split(unit, figures),
            Change::Merge { unit, other } => self.merge(unit, other),
            Change::Rename { unit, ref name } => self.rename(unit, name),
            Change::Dismiss { member } => self.dismiss(member),
            Change::StandDown => self.set_duty(Duty::StoodDown),
            Change::CallUp => self.set_duty(Duty::CalledUp),
            Change::Correct { unit, figures } => self.correct(unit, figures),
            Change::Fate { character, fate } => self.meet_fate(character, fate),
            Change::Add { ref file } => self.add(file),
            Change::Release(ref prisoner) => self.release(prisoner),
        }?;
        let has_grown = self.army.units.len() > before.0 || self.army.characters.len() > before.1;
        if has_grown { check_size::<R>(&self.army) } else { Ok(()) }
    }

    pub fn rest(&mut self, paid: bool) -> Result<(), Fault> {
        self.army.unpaid = !paid && R::TERMS.has_money;
        if self.army.duty == Duty::CalledUp {
            self.army.duty = Duty::Active;
        }
        for unit in &mut self.army.units {
            let name = self.rules.facts(&unit.data).name;
            self.lines.extend(self.rules.heal(&mut unit.data).map(|what| Line { of: unit.id, name, what }));
        }
        Ok(())
    }

    fn hire(&mut self, offer: &str, figures: Option<u32>, name: Option<&str>) -> Result<(), Fault> {
        let offers = self.rules.for_hire(&self.army.shared);
        let unknown = || unknown_word(offer, &offers.iter().map(|(id, _)| id).collect::<Vec<_>>());
        let (_, offered) = offers.iter().find(|(id, _)| text::fold(id) == text::fold(offer)).ok_or_else(unknown)?;
        let usual = self.rules.facts(offered);
        let figures = figures.unwrap_or(usual.figures);
        let wrong_size = || Fault::refused(msg!("armies-wrong-size", name = &usual.name, figures = figures));
        let mut unit = self.rules.raise(offered, figures).ok_or_else(wrong_size)?;
        if let Some(name) = name.filter(|name| !name.trim().is_empty()) {
            R::rename(&mut unit, read_name(name)?);
        }
        self.take_on(unit);
        Ok(())
    }

    fn take_on(&mut self, unit: R::Unit) {
        let facts = self.rules.facts(&unit);
        let member = self.ids.member(unit);
        self.cost += facts.price;
        self.tell(member.id, &facts.name, Happening::Hired { figures: facts.figures });
        self.army.units.push(member);
    }

    fn replace(&mut self, id: Id, figures: Option<u32>) -> Result<(), Fault> {
        let (at, facts) = self.divisible(id)?;
        let figures = figures.unwrap_or(facts.vacancies());
        let no_room = || Fault::refused(msg!("armies-no-room", name = &facts.name, most = facts.vacancies()));
        (1..=facts.vacancies()).contains(&figures).then_some(()).ok_or_else(no_room)?;
        let unit = &mut self.army.units[at].data;
        let recruits = self.rules.recruits(unit, figures);
        *unit = self.rules.reinforce(unit, &recruits).ok_or_else(no_room)?;
        self.cost += self.rules.facts(&recruits).price;
        self.tell(id, &facts.name, Happening::Replaced { figures });
        Ok(())
    }

    fn refit(&mut self, id: Id) -> Result<(), Fault> {
        let (at, facts) = self.unit(id)?;
        let lacks_nothing = || Fault::refused(msg!("armies-nothing-to-refit", name = &facts.name));
        let (refitted, price) = self.rules.refit(&self.army.units[at].data).ok_or_else(lacks_nothing)?;
        self.army.units[at].data = refitted;
        self.cost += price;
        self.tell(id, &facts.name, Happening::Refitted);
        Ok(())
    }

    fn split(&mut self, id: Id, figures: u32) -> Result<(), Fault> {
        let (at, facts) = self.divisible(id)?;
        let leaves_some = (1..facts.figures).contains(&figures);
        require(leaves_some, || msg!("armies-cannot-split", name = &facts.name, figures = facts.figures))?;
        let part = self.ids.member(self.rules.split(&mut self.army.units[at].data, figures));
        self.tell(id, &facts.name, Happening::Split { figures, into: part.id });
        self.tell(part.id, &facts.name, Happening::Formed { figures, from: id });
        self.army.units.insert(at + 1, part);
        Ok(())
    }

    fn merge(&mut self, id: Id, other: Id) -> Result<(), Fault> {
        let (at, facts) = self.divisible(id)?;
        let (other_at, of_other) = self.divisible(other)?;
        let units = &mut self.army.units;
        let merged = self.rules.merge(&units[at].data, &units[other_at].data).filter(|_| id != other);
        let unlike = || Fault::refused(msg!("armies-cannot-merge", name = &facts.name, other = &of_other.name));
        units[at].data = merged.ok_or_else(unlike)?;
        units.remove(other_at);
        let figures = of_other.figures + of_other.wounded;
        self.tell(other, &of_other.name, Happening::Merged { figures, into: id });
        self.tell(id, &facts.name, Happening::Absorbed { figures, from: other });
        Ok(())
    }

    fn rename(&mut self, id: Id, name: &str) -> Result<(), Fault> {
        let (at, facts) = self.unit(id)?;
        let name = read_name(name)?;
        self.tell(id, &name, Happening::Renamed { was: facts.name });
        R::rename(&mut self.army.units[at].data, name);
        Ok(())
    }

    fn dismiss(&mut self, id: Id) -> Result<(), Fault> {
        if let Ok(at) = place(&self.army.characters, id) {
            let character = self.army.characters.remove(at).data;
            self.tell(id, R::character_name(&character), Happening::Dismissed { figures: 0 });
            return Ok(());
        }
        let (at, facts) = self.unit(id)?;
        self.army.units.remove(at);
        self.tell(id, &facts.name, Happening::Dismissed { figures: facts.figures + facts.wounded });
        Ok(())
    }

    fn set_duty(&mut self, duty: Duty) -> Result<(), Fault> {
        require(R::TERMS.stands_down, || msg!("armies-never-stand-down"))?;
        let changes = (self.army.duty == Duty::StoodDown) != (duty == Duty::StoodDown);
        require(changes, || msg!("armies-same-duty", army = &self.army.name))?;
        self.army.duty = duty;
        Ok(())
    }

    fn correct(&mut self, id: Id, figures: u32) -> Result<(), Fault> {
        let (at, facts) = self.divisible(id)?;
        let unit = &mut self.army.units[at].data;
        let wrong_size = || Fault::refused(msg!("armies-wrong-size", name = &facts.name, figures = figures));
        *unit = self.rules.with_figures(unit, figures).filter(|_| figures > 0).ok_or_else(wrong_size)?;
        self.tell(id, &facts.name, Happening::Corrected { was: facts.figures, figures });
        Ok(())
    }

    fn add(&mut self, file: &str) -> Result<(), Fault> {
        // Its place is in a text that the caller does not show.
        let added = self.rules.read_file(file).map_err(|mut faults| Fault { span: None, ..faults.swap_remove(0) })?;
        added.units.into_iter().for_each(|unit| self.take_on(unit.data));
        for character in added.characters {
            let member = self.ids.member(character.data);
            self.tell(member.id, R::character_name(&member.data), Happening::Joined);
            self.army.characters.push(member);
        }
        Ok(())
    }

    fn release(&mut self, prisoner: &Prisoner) -> Result<(), Fault> {
        let Prisoner { id, ref name, figures, ref captive, .. } = *prisoner;
        require(self.army.ids().all(|own| own != id), || msg!("armies-named-twice", id = id.0))?;
        let mut joins = id;
        match captive {
            Captive::Hostages => return Ok(()),
            Captive::Character(data) => self.army.characters.push(Member { id, data: convert(data)? }),
            Captive::Figures { from, data } => {
                // Like all that was stored, they are checked before any rule is asked about them.
                self.army.units.push(Member { id, data: convert(data)? });
                self.check_is_sound()?;
                let units = &mut self.army.units;
                let freed = &units[units.len() - 1].data;
                let rejoined = |at: usize| Some((at, self.rules.reinforce(&units[at].data, freed)?));
                if let Some((at, unit)) = place(units, *from).ok().and_then(rejoined) {
                    units[at].data = unit;
                    units.pop();
                    joins = *from;
                }
            }
        }
        self.tell(joins, name, Happening::Released { figures });
        Ok(())
    }
}

fn read_name(typed: &str) -> Result<Name, Fault> {
    let name = text::one_line(typed);
    match (1..=LONGEST_NAME).contains(&name.chars().count()) {
        true => Ok(Name::same(&name)),
        false => Err(Fault::unreadable(msg!("want-name", most = LONGEST_NAME))),
    }
}
