//! Buying an army with a budget: before a battle that leaves it to the player (§Y6), and in the army builder.

use gunbai_app::Refusal;
use gunbai_app::armies::ArmyRules;
use gunbai_app::shapes::Problem;
use gunbai_core::toml_file::LONGEST_NAME;
use gunbai_core::{Name, Side, text};
use gunbai_report::{Document, Prompt, Table, Words, say};
use gunbai_sengoku::budget::{BUDGETS, Budget, LEANINGS, MOST_CHOSEN, Purse, USUAL_BUDGET};
use gunbai_sengoku::campaign::Company;
use gunbai_sengoku::notation::choice;
use gunbai_sengoku::scenario::{ArmyFile, Baggage, MOST_OF_CAMP};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::armies::SengokuArmies;
use crate::teller::Teller;
use crate::{SengokuHouse, map};

/// What may be bought, and what has been.
#[derive(Serialize, JsonSchema)]
pub struct Levy {
    /// One for each type.
    offers: Vec<LevyOffer>,
    budget: u32,
    spent: u32,
    /// The part of that which is for shields.
    shields_price: u32,
    /// How many of each type a balanced army would have.
    balanced: Vec<u8>,
    problems: Vec<Problem>,
}

#[derive(Serialize, JsonSchema)]
struct LevyOffer {
    name: String,
    about: String,
    /// SVG markup, centred on the origin.
    look: String,
    figures: u8,
    price: u32,
    count: u8,
    most: u8,
}

impl Levy {
    pub fn new(words: &Words, purse: Purse<'_>, side: Side, counts: &[u8], mut problems: Vec<Problem>) -> Levy {
        let armies = SengokuArmies(purse.tables.clone());
        let offer = |(kind, count): (usize, &u8)| {
            let unit = Company::raised(&purse.tables.types[kind]);
            LevyOffer {
                name: words.name(unit.title()).to_owned(),
                about: armies.describe_unit(words, &unit),
                look: map::sample(side, &unit.stats),
                figures: unit.figures,
                price: purse.unit_price(kind),
                count: *count,
                most: purse.limit(kind).unwrap_or(MOST_CHOSEN),
            }
        };
        let fault = purse.check_choice(counts).err().filter(|_| counts.iter().any(|&count| count > 0));
        problems.extend(fault.map(|fault| Problem::new(words, &fault, "")));
        Levy {
            offers: counts.iter().enumerate().map(offer).collect(),
            budget: purse.budget.total,
            spent: purse.spent(counts),
            shields_price: purse.tables.shields_price(purse.shields),
            balanced: purse.fill(&LEANINGS[0]),
            problems,
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LevyQuestion {
    name: String,
    /// By default the usual one.
    budget: Option<u32>,
    shields: u8,
    counts: Vec<u8>,
}

#[derive(Serialize, JsonSchema)]
pub struct Levied {
    levy: Levy,
    /// The army file, once it has a unit.
    file: Option<String>,
}

/// The army builder.
pub fn build(words: &Words, house: &SengokuHouse, asked: LevyQuestion) -> Result<Levied, Refusal> {
    let tables = &house.tables;
    let total = asked.budget.unwrap_or(USUAL_BUDGET).clamp(*BUDGETS.start(), *BUDGETS.end());
    let purse =
        Purse { tables, budget: &Budget { total, limits: Vec::new() }, shields: asked.shields.min(MOST_OF_CAMP) };
    let mut counts: Vec<u8> = asked.counts.into_iter().map(|count| count.min(MOST_CHOSEN)).collect();
    counts.resize(tables.types.len(), 0);
    let bought = tables.types.iter().zip(&counts).flat_map(|(kind, &count)| vec![Company::raised(kind); count.into()]);
    let name: String = text::one_line(&asked.name).chars().take(LONGEST_NAME).collect();
    let army = ArmyFile {
        name: (!name.is_empty()).then(|| Name::same(&name)),
        units: bought.collect(),
        characters: Vec::new(),
        baggage: Baggage { side: None, shields: purse.shields, borrows_characters: true },
        unpaid: false,
    };
    let file = (1..=MOST_CHOSEN.into()).contains(&army.units.len()).then(|| army.write());
    Ok(Levied { levy: Levy::new(words, purse, Side::First, &counts, Vec::new()), file })
}

impl Teller<'_> {
    /// Anyone may know all of it.
    pub fn choice_prompt(self, purse: Purse<'_>) -> Prompt {
        let words = self.words;
        let levy = Levy::new(words, purse, Side::First, &vec![0; purse.tables.types.len()], Vec::new());
        let row = |offer: LevyOffer| {
            vec![offer.name, offer.price.to_string(), offer.most.to_string(), offer.figures.to_string(), offer.about]
        };
        let header = vec![
            say!(words, "rules-type"),
            say!(words, "choice-price"),
            say!(words, "choice-most"),
            say!(words, "rules-figures"),
            String::new(),
        ];
        let mut task = Document::default();
        task.paragraph(self.budget_line(purse));
        task.table(Table { header, rows: levy.offers.into_iter().filter(|offer| offer.most > 0).map(row).collect() });
        Prompt { task, example: choice::write(&purse.tables.types, &levy.balanced, words.lang()).join("\n") }
    }

    pub fn budget_line(self, purse: Purse<'_>) -> String {
        let shields = purse.tables.shields_price(purse.shields);
        say!(self.words, "choice-task", budget = purse.budget.total, shields)
    }

    pub fn preview_choice(self, counts: &[u8], page: &mut Document) {
        let Some(purse) = self.view.briefing().purse(self.own_side()) else { return };
        for (kind, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let name = &purse.tables.types[kind].name;
            let price = u32::from(count) * purse.unit_price(kind);
            page.item(say!(self.words, "choice-line", name, count, price));
        }
        page.paragraph(say!(self.words, "choice-spent", spent = purse.spent(counts), budget = purse.budget.total));
    }
}
