//! The [`Armies`] of any [`ArmyRules`].

use std::collections::BTreeSet;

use gunbai_core::{BySide, Fault, Faults, Lang, Name, Ruleset, Side, msg};
use gunbai_report::{Document, Narrator, Words};
use serde_json::json;

use super::army::{convert, stranger, unplaced, unsound};
use super::change::ArmyEdit;
use super::rules::{check_can_fight, check_size, price, upkeep};
use super::sheet::{self, CharacterSheet, Offer, Sheet, UnitSheet};
use super::transcript::{CharacterSource, Transcript};
use super::{Altered, Armies, Army, ArmyFile, ArmyRules, Change, Id, Ids, Losses, Terms, Typed, losses};
use crate::editor::ScenarioDocument;
use crate::{AnyBattle, require};

type RulesOf<R> = <<R as ArmyRules>::Front as Narrator>::Rules;

/// The one way from stored data to a game's own types.
fn typed<R: ArmyRules>(rules: &R, army: &Army) -> Result<Typed<R>, Fault> {
    let typed: Typed<R> = convert(army)?;
    let has_own_ids = typed.ids().collect::<BTreeSet<Id>>().len() == typed.ids().count();
    if has_own_ids && rules.is_sound(&typed) { Ok(typed) } else { Err(unsound()) }
}

fn without_empty_units<R: ArmyRules>(rules: &R, mut army: Typed<R>) -> Typed<R> {
    army.units.retain(|unit| rules.facts(&unit.data).figures > 0);
    army
}

fn move_members<R: ArmyRules>(from: &mut Typed<R>, to: &mut Typed<R>, members: &[Id]) -> Result<(), Fault> {
    let own: BTreeSet<Id> = from.ids().collect();
    let theirs: BTreeSet<Id> = to.ids().collect();
    let members: BTreeSet<Id> = members.iter().copied().collect();
    if let Some(&id) = members.iter().find(|id| !own.contains(id) || theirs.contains(id)) {
        return Err(stranger(id));
    }
    to.units.extend(from.units.extract_if(.., |unit| members.contains(&unit.id)));
    to.characters.extend(from.characters.extract_if(.., |character| members.contains(&character.id)));
    check_size::<R>(to)
}

/// Troops cannot shed their arrears, or skip being called up, by changing armies.
fn check_alike<R: ArmyRules>(one: &Typed<R>, other: &mut Typed<R>) -> Result<(), Fault> {
    other.unpaid |= one.unpaid;
    require(one.duty == other.duty, || msg!("armies-other-duty", army = &one.name, other = &other.name))
}

fn own_battle<R: ArmyRules>(battle: &dyn AnyBattle) -> Result<&gunbai_referee::Battle<RulesOf<R>>, Fault> {
    battle.of_game::<R::Front>().ok_or_else(|| Fault::refused(msg!("armies-other-game")))
}

impl<R: ArmyRules> Armies for R {
    fn terms(&self) -> Terms {
        R::TERMS
    }

    fn read(&self, file: &str, ids: &mut Ids) -> Result<Army, Faults> {
        Ok(self.read_file(file)?.renumbered(ids).stored()?)
    }

    fn file(&self, words: &Words, army: &Army) -> Result<ArmyFile, Fault> {
        let army = typed(self, army)?;
        let sheet = Sheet::of(self, words, &army);
        let mut roster = Document::titled(sheet.name.clone());
        roster.append(sheet.document(words));
        let mut figures = json!({ "ruleset": RulesOf::<R>::ID, "name": sheet.name });
        let unit = |unit: &UnitSheet| {
            let mut json = json!({ "name": unit.name, "figures": unit.figures, "about": unit.about });
            unit.price.into_iter().for_each(|price| json["price"] = price.into());
            json
        };
        figures["units"] = sheet.units.iter().filter(|unit| unit.figures > 0).map(unit).collect();
        let character = |it: &CharacterSheet| json!({ "name": it.name, "about": it.about, "fallen": it.fallen });
        figures["characters"] = sheet.characters.iter().map(character).collect();
        if let Some((price, upkeep)) = sheet.price.zip(sheet.upkeep) {
            figures["price"] = price.into();
            figures["upkeep"] = upkeep.into();
        }
        let army = without_empty_units(self, army);
        require(!army.units.is_empty(), || msg!("armies-nobody-left", army = &army.name))?;
        let mut file = ArmyFile { toml: self.write_file(&army), csv: None, sheet, roster, figures };
        self.elaborate(words, &army, &mut file);
        Ok(file)
    }

    fn transcribe(&self, lang: Lang, source: &CharacterSource, side: Option<Side>) -> Vec<Transcript> {
        self.read_character(lang, source, side)
    }

    fn check(&self, army: &Army) -> Result<(), Fault> {
        typed(self, army).map(drop)
    }

    fn roll(&self, army: &Army) -> Result<Vec<(Id, Name)>, Fault> {
        let army = typed(self, army)?;
        let units = army.units.iter().map(|unit| (unit.id, self.facts(&unit.data).name));
        Ok(units.chain(army.characters.iter().map(|it| (it.id, R::character_name(&it.data).clone()))).collect())
    }

    fn price(&self, army: &Army) -> Result<u64, Fault> {
        Ok(price(self, &typed(self, army)?))
    }

    fn upkeep(&self, army: &Army) -> Result<u64, Fault> {
        Ok(upkeep(self, &typed(self, army)?))
    }

    fn sheet(&self, words: &Words, army: &Army) -> Result<Sheet, Fault> {
        Ok(Sheet::of(self, words, &typed(self, army)?))
    }

    fn offers(&self, words: &Words, army: &Army) -> Result<Vec<Offer>, Fault> {
        Ok(sheet::offers(self, words, &typed(self, army)?))
    }

    fn change(&self, army: &Army, change: &Change, ids: &mut Ids) -> Result<Altered, Fault> {
        ArmyEdit::on(self, typed(self, army)?, ids, |work| work.change(change))
    }

    fn rest(&self, army: &Army, paid: bool) -> Result<Altered, Fault> {
        ArmyEdit::on(self, typed(self, army)?, &mut Ids::default(), |work| work.rest(paid))
    }

    fn detach(&self, army: &Army, members: &[Id], name: Name) -> Result<[Army; 2], Fault> {
        let mut old = typed(self, army)?;
        let empty = Army::new(name, Vec::new(), Vec::new(), R::detached(&old.shared));
        let mut new: Typed<R> = Army { duty: old.duty, unpaid: old.unpaid, ..empty };
        move_members::<R>(&mut old, &mut new, members)?;
        require(!old.units.is_empty() && !new.units.is_empty(), || msg!("armies-detach-units"))?;
        Ok([old.stored()?, new.stored()?])
    }

    fn transfer(&self, from: &Army, to: &Army, members: &[Id]) -> Result<[Army; 2], Fault> {
        let mut from = typed(self, from)?;
        let mut to = typed(self, to)?;
        check_alike::<R>(&from, &mut to)?;
        move_members::<R>(&mut from, &mut to, members)?;
        Ok([from.stored()?, to.stored()?])
    }

    fn unite(&self, army: &Army, other: &Army) -> Result<Army, Fault> {
        let members: Vec<Id> = other.ids().collect();
        let mut army = typed(self, army)?;
        let mut other = typed(self, other)?;
        check_alike::<R>(&other, &mut army)?;
        move_members::<R>(&mut other, &mut army, &members)?;
        army.shared = R::united(&army.shared, &other.shared);
        army.stored()
    }

    fn side(&self, scenario: &str, army: &Army) -> Result<Option<Side>, Faults> {
        Ok(self.own_side(&RulesOf::<R>::read_scenario(scenario)?, &typed(self, army)?))
    }

    fn enlist(&self, scenario: &str, armies: BySide<Option<&Army>>) -> Result<String, Faults> {
        let setup = RulesOf::<R>::read_scenario(scenario)?;
        let ready = |army: &Army| {
            let army = without_empty_units(self, typed(self, army)?);
            check_can_fight(self, &army).map(|()| army)
        };
        let [first, second] = armies.0.map(|army| army.map(ready).transpose());
        let mut armies = BySide([first?, second?]);
        // No report could tell two sides of one name apart.
        let seats = RulesOf::<R>::seats(&setup);
        let names = BySide::from_fn(|side| armies[side].as_ref().map_or(&seats[side as usize].title, |it| &it.name));
        if names[Side::First].shared_with(names[Side::Second]).is_some() {
            let [first, second] = &mut armies.0;
            second.as_mut().or(first.as_mut()).into_iter().for_each(|army| army.name = numbered(&army.name, 2));
        }
        let mut file = ScenarioDocument::read(scenario)?;
        self.put(&mut file.document, &setup, armies)?;
        let text = file.write();
        RulesOf::<R>::read_scenario(&text).map_err(unplaced)?;
        Ok(text)
    }

    fn in_battle(&self, battle: &dyn AnyBattle, side: Side, ids: &mut Ids) -> Result<Army, Fault> {
        self.army_of(own_battle::<R>(battle)?, side).renumbered(ids).stored()
    }

    fn losses(&self, battle: &dyn AnyBattle, side: Side, army: &Army) -> Result<Losses, Fault> {
        require(battle.is_over(), || msg!("armies-not-over"))?;
        let battle = own_battle::<R>(battle)?;
        losses::attribute(self, &typed(self, army)?, &self.army_of(battle, side), self.casualties(battle, side)?)
    }

    fn settle(&self, army: &Army, losses: &Losses, ids: &mut Ids) -> Result<Altered, Fault> {
        ArmyEdit::on(self, typed(self, army)?, ids, |work| work.settle(losses))
    }
}

/// A name with a number after it, which is still short enough to be one.
pub fn numbered(name: &Name, number: usize) -> Name {
    let suffix = format!(" {number}");
    let longest = gunbai_core::toml_file::LONGEST_NAME - suffix.len();
    let [en, ru] = name.spellings().map(|name| name.chars().take(longest).collect::<String>() + &suffix);
    Name { en, ru }
}
