//! An army for people.

use gunbai_core::msg;
use gunbai_report::{Document, Table, Words, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::rules::{check_can_fight, price, upkeep};
use super::{ArmyRules, Duty, Id, Member, Typed};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ArmySheet")]
pub struct Sheet {
    pub name: String,
    /// These two are none in a game with no money.
    pub price: Option<u64>,
    pub upkeep: Option<u64>,
    pub duty: Duty,
    pub unpaid: bool,
    pub can_fight: bool,
    /// What it has as a whole, such as shields.
    pub about: Option<String>,
    pub units: Vec<UnitSheet>,
    pub characters: Vec<CharacterSheet>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ArmyUnit")]
pub struct UnitSheet {
    pub id: Id,
    pub name: String,
    /// Those in the ranks.
    pub figures: u32,
    pub wounded: u32,
    /// How many fresh figures it has room for.
    pub vacancies: u32,
    /// Its values, in a line.
    pub about: String,
    pub price: Option<u64>,
    /// Of filling all its vacancies.
    pub replace_price: Option<u64>,
    /// Of the gear that it has lost, if it has lost any.
    pub refit_price: Option<u64>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ArmyCharacter")]
pub struct CharacterSheet {
    pub id: Id,
    pub name: String,
    pub about: String,
    /// The referee has yet to say what became of them.
    pub fallen: bool,
}

/// A unit that may be hired.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ArmyOffer")]
pub struct Offer {
    pub id: String,
    pub name: String,
    pub about: String,
    /// Its usual size, which the price is for.
    pub figures: u32,
    pub price: Option<u64>,
}

pub(super) fn offers<R: ArmyRules>(rules: &R, words: &Words, army: &Typed<R>) -> Vec<Offer> {
    let offer = |(id, unit): (String, R::Unit)| {
        let facts = rules.facts(&unit);
        let name = words.name(&facts.name).to_owned();
        let price = R::TERMS.has_money.then_some(facts.price);
        Offer { id, name, about: rules.describe_unit(words, &unit), figures: facts.figures, price }
    };
    rules.for_hire(&army.shared).into_iter().map(offer).collect()
}

impl Sheet {
    pub(super) fn of<R: ArmyRules>(rules: &R, words: &Words, army: &Typed<R>) -> Sheet {
        let money = |sum: u64| R::TERMS.has_money.then_some(sum);
        let unit = |Member { id, data: unit }: &Member<R::Unit>| {
            let facts = rules.facts(unit);
            let vacancies = facts.vacancies();
            UnitSheet {
                id: *id,
                name: words.name(&facts.name).to_owned(),
                figures: facts.figures,
                wounded: facts.wounded,
                vacancies,
                about: rules.describe_unit(words, unit),
                price: money(facts.price),
                replace_price: (vacancies > 0).then(|| rules.facts(&rules.recruits(unit, vacancies)).price),
                refit_price: rules.refit(unit).map(|(_, price)| price),
            }
        };
        let character = |Member { id, data: character }: &Member<R::Character>| CharacterSheet {
            id: *id,
            name: words.name(R::character_name(character)).to_owned(),
            about: rules.describe_character(words, character),
            fallen: R::has_fallen(character),
        };
        Sheet {
            name: words.name(&army.name).to_owned(),
            price: money(price(rules, army)),
            upkeep: money(upkeep(rules, army)),
            duty: army.duty,
            unpaid: army.unpaid,
            can_fight: check_can_fight(rules, army).is_ok(),
            about: rules.describe_shared(words, &army.shared),
            units: army.units.iter().map(unit).collect(),
            characters: army.characters.iter().map(character).collect(),
        }
    }

    /// Without a title.
    pub fn document(&self, words: &Words) -> Document {
        let has_figures = self.units.iter().any(|unit| unit.figures != 1 || unit.vacancies > 0);
        let has_wounded = self.units.iter().any(|unit| unit.wounded > 0);
        let columns = [
            (true, msg!("army-column-unit")),
            (has_figures, msg!("army-column-figures")),
            (has_wounded, msg!("army-count-wounded")),
            (self.price.is_some(), msg!("army-column-price")),
            (true, msg!("army-column-about")),
        ];
        let shown = |cells: [String; 5]| -> Vec<String> {
            cells.into_iter().zip(&columns).filter(|(_, (is_shown, _))| *is_shown).map(|(cell, _)| cell).collect()
        };
        let row = |unit: &UnitSheet| {
            let numbers = [unit.figures.into(), unit.wounded.into(), unit.price.unwrap_or(0)];
            let [figures, wounded, price] = numbers.map(|number| words.thousands(number));
            shown([unit.name.clone(), figures, wounded, price, unit.about.clone()])
        };
        let header = shown(columns.each_ref().map(|(_, title)| words.say(title)));
        let mut page = Document::default();
        page.table(Table { header, rows: self.units.iter().map(row).collect() });
        page.append(self.staff(words));
        if let Some((price, upkeep)) = self.price.zip(self.upkeep) {
            let [price, upkeep] = [price, upkeep].map(|sum| words.thousands(sum));
            page.verdict(say!(words, "army-price-and-upkeep", price = price, upkeep = upkeep));
        }
        page
    }

    /// All but its units and its price.
    pub fn staff(&self, words: &Words) -> Document {
        let mut page = Document::default();
        for CharacterSheet { name, about, fallen, .. } in &self.characters {
            let notes = fallen.then(|| say!(words, "army-has-fallen")).into_iter().collect();
            page.entry(say!(words, "history-line", name = name, what = about), notes);
        }
        let unpaid = self.unpaid.then(|| say!(words, "army-unpaid"));
        let duty = (self.duty != Duty::Active).then(|| words.term("army-duty", self.duty));
        self.about.clone().into_iter().chain(unpaid).chain(duty).for_each(|line| page.paragraph(line));
        page
    }
}
