//! Armies before a battle: what each is worth, and how two compare.

use std::collections::BTreeSet;

use gunbai_core::{BySide, Keyword, Message, Side};
use gunbai_d20::Rule;
use gunbai_d20::advantage::{Hardship, Standing, Strength, size_bonus};
use gunbai_d20::army::{Arm, Army, Trait, Unit};
use gunbai_d20::character::{Role, Who};
use gunbai_d20::setup::Rules;
use gunbai_d20::tables::{Gear, Tables};
use gunbai_report::figures::{capital, signed};
use gunbai_report::{Document, Table, Words, say};

use crate::teller::{Teller, cited};

/// The units of an army, with a line of totals.
pub(crate) fn roll(words: &Words, tables: &Tables, units: &[Unit]) -> Table {
    let row = |unit: &Unit| {
        let (name, worth) = (words.name(&unit.name).to_owned(), unit.worth(tables));
        let cr = if unit.has(Trait::Engine) { String::new() } else { unit.cr.to_string() };
        let [men, acr, price] = [unit.men.into(), worth.acr, worth.price].map(|figure| words.thousands(figure));
        vec![name, men, cr, acr, price, words.terms("trait", &unit.traits)]
    };
    let sum = |figure: &dyn Fn(&Unit) -> u64| words.thousands(units.iter().map(figure).sum());
    let (men, acr, price) =
        (sum(&|unit| unit.men.into()), sum(&|unit| unit.worth(tables).acr), sum(&|unit| unit.worth(tables).price));
    let total = vec![say!(words, "total"), men, String::new(), acr, price, String::new()];
    words.table("head", &["unit", "men", "cr", "acr", "price", "modifiers"], units.iter().map(row).chain([total]))
}

/// An army's ACR, price and upkeep, with the working.
pub fn army(words: &Words, tables: &Tables, name: &str, army: &Army) -> Document {
    let mut sheet = Document::titled(name.to_owned());
    sheet.table(roll(words, tables, &army.units));
    let [acr, price, upkeep] =
        [army.acr(tables), army.price(tables), army.upkeep(tables)].map(|figure| words.thousands(figure));
    sheet.verdict(say!(words, "army-totals", acr, price, upkeep));
    sheet.heading(say!(words, "working"));
    for unit in &army.units {
        sheet.entry(words.name(&unit.name).to_owned(), working(words, tables, unit));
    }
    sheet
}

/// How a unit comes by its ACR and price.
pub fn working(words: &Words, tables: &Tables, unit: &Unit) -> Vec<String> {
    let (worth, numbers, men) = (unit.worth(tables), &tables.numbers, words.thousands(unit.men.into()));
    let percentages = |percent: fn(Gear) -> i32| {
        let parts = unit.gear(tables).filter(|&(_, gear)| percent(gear) != 0);
        let parts: String =
            parts.map(|(kind, gear)| format!(" {}% {}", signed(percent(gear)), words.term("trait", kind))).collect();
        if parts.is_empty() { parts } else { format!(" × (100%{parts})") }
    };
    let mounts = if worth.mount > 0 {
        format!(" + {men} × {}", say!(words, "for-mounts", price = worth.mount))
    } else {
        String::new()
    };
    let (acr, price, rule) = match unit.has(Trait::Engine) {
        true => (
            format!("{men} × {}", numbers.engine_acr),
            format!("{men} × {}", words.thousands(numbers.engine_price.into())),
            Rule::A5,
        ),
        false => (
            format!("{men} × CR {}{}", unit.cr, percentages(|gear| gear.acr)),
            format!("{men} × CR {} × {}{}{mounts}", unit.cr, numbers.base_price, percentages(|gear| gear.price)),
            if unit.gear(tables).next().is_some() { Rule::A2 } else { Rule::A1 },
        ),
    };
    let line = |heading: String, formula: String, gives: u64, given: Option<u64>| {
        let sum = cited(&format!("{heading}: {formula} = {}", words.thousands(gives)), rule);
        given.map_or_else(|| sum.clone(), |given| say!(words, "overridden", sum = &sum, given = words.thousands(given)))
    };
    let arms: Vec<Arm> = Arm::ALL.iter().copied().filter(|&arm| unit.serves_as(arm)).collect();
    let lines = [
        Some(line(say!(words, "head-acr"), acr, worth.formula_acr, unit.acr)),
        Some(line(say!(words, "head-price"), price, worth.formula_price, unit.price)),
        (!arms.is_empty()).then(|| say!(words, "serves-as", arms = words.terms("arm", &arms))),
    ];
    lines.into_iter().flatten().collect()
}

/// What each of two armies adds to its Strategy roll for its size and its troops, and why.
pub fn advantages(words: &Words, rules: &Rules, coast: bool, own: &Strength, enemy: &Strength) -> Vec<(i32, String)> {
    let figure = |acr: u64| words.thousands(acr);
    let size = size_bonus(&rules.tables, own.size, enemy.size);
    let ratio = words.decimal((own.size * 100 / enemy.size.max(1)) as f64 / 100.0, 2);
    let by_size = say!(words, "why-size", own = figure(own.size), enemy = figure(enemy.size), ratio);
    let of_arm = |&arm: &Arm| {
        let standing = Standing::of(rules, coast, own, enemy, arm);
        let why = match standing {
            Standing::Absent if own.arms[arm as usize] == 0 => return None,
            Standing::Absent if arm == Arm::Naval && !coast => "why-inland",
            Standing::Absent => "why-token",
            Standing::NotSuperior => "why-not-superior",
            Standing::Superior => "why-superior",
            Standing::Unopposed => "why-unopposed",
        };
        let [own, theirs, opposing] = [own.arms, enemy.arms, enemy.opposing].map(|acr| figure(acr[arm as usize]));
        let why = Message::new(why).with("own", own).with("enemy", theirs).with("opposing", opposing);
        let why = why.with("arm", words.term("arm", arm)).with("superiority", words.term("superiority", arm));
        Some((standing.bonus(&rules.tables).unwrap_or(0), cited(&words.say(&why), Rule::B5)))
    };
    let size = (own.size > enemy.size).then(|| (size, cited(&by_size, Rule::B4)));
    size.into_iter().chain(Arm::ALL.iter().filter_map(of_arm)).collect()
}

/// One entry for each side: its whole bonus, and the reasons.
pub fn comparison(words: &Words, names: &BySide<String>, reasons: &BySide<Vec<(i32, String)>>) -> Document {
    let mut comparison = Document::default();
    comparison.heading(say!(words, "part-comparison"));
    for (side, reasons) in reasons.iter() {
        let total: i32 = reasons.iter().map(|(value, _)| value).sum();
        let lines = reasons.iter().map(|(value, why)| format!("{} {why}", signed(*value))).collect();
        comparison.entry(say!(words, "side-bonus", side = &names[side], bonus = signed(total)), lines);
    }
    comparison
}

impl Teller<'_> {
    /// The report of turn 0.
    pub fn muster(&self) -> Document {
        let (words, setup, mut muster) = (self.words, self.setup, Document::default());
        setup.briefing.iter().for_each(|briefing| muster.paragraph(words.name(briefing).to_owned()));
        for (side, host) in setup.hosts.iter() {
            muster.heading(self.side(side));
            muster.table(roll(words, setup.tables(), &host.units));
            for who in setup.people_of(side) {
                muster.entry(self.introduce(who), self.knowledge(who));
            }
            muster.paragraph(say!(
                words,
                "muster-goal",
                goal = host.goal,
                loyalty = signed(host.loyalty),
                dc = setup.loyalty_dc
            ));
            for task in host.task.iter() {
                muster.paragraph(say!(words, "muster-task", task = &task.name, steps = task.steps, cr = task.cr));
            }
        }
        let footings = self.field.footings(setup);
        let reasons = BySide::from_fn(|side: Side| {
            let (own, enemy) = (&setup.hosts[side].strength, &setup.hosts[side.enemy()].strength);
            let others =
                footings[side].modifiers.0.iter().filter(|(source, _)| !matches!(source.rule(), Rule::B4 | Rule::B5));
            let others = others.map(|&(source, value)| (value, cited(&self.source(source), source.rule())));
            others.chain(advantages(words, &setup.rules, setup.coast, own, enemy)).collect()
        });
        muster.append(comparison(words, &BySide::from_fn(|side| self.side(side)), &reasons));
        muster
    }

    fn introduce(&self, who: Who) -> String {
        let (words, character) = (self.words, &self.setup[who]);
        let role =
            if self.field.is_general(who) { say!(words, "is-general") } else { words.term("role", character.role) };
        let (name, bonus) = (self.name(who), signed(self.field.battle_modifiers(self.setup, who).total()));
        match character.role {
            Role::Champion => format!("{name}, {role}: CR {}", character.cr),
            _ => say!(words, "introduce", name, role, level = character.level, hp = character.hp, bonus),
        }
    }

    /// §B3's working, for those who have any of the skill.
    fn knowledge(&self, who: Who) -> Vec<String> {
        let (words, knowledge) = (self.words, self.setup[who].knowledge);
        let parts = [
            ("knowledge-ranks", knowledge.ranks),
            ("knowledge-intelligence", knowledge.intelligence),
            ("knowledge-class", knowledge.class_bonus()),
            ("knowledge-born", knowledge.born_strategist.into()),
        ];
        let part = |(key, value): (&'static str, i32)| {
            (value != 0).then(|| format!("{} {}", words.say(&Message::new(key)), signed(value)))
        };
        let mut parts: Vec<String> = parts.into_iter().filter_map(part).collect();
        let whole = format!("{} {}", capital(&say!(words, "roll-strategy")), signed(knowledge.total()));
        match (parts.is_empty(), knowledge.other) {
            (true, 0) => Vec::new(),
            (true, _) => vec![whole],
            (false, other) => {
                parts.extend(part(("knowledge-other", other)));
                vec![cited(&format!("{whole}: {}", parts.join(", ")), Rule::B3)]
            }
        }
    }
}

/// What each of two armies adds to its Strategy rolls, and why.
pub fn reasons(
    words: &Words,
    rules: &Rules,
    coast: bool,
    armies: &BySide<Army>,
    hardships: &BySide<BTreeSet<Hardship>>,
) -> BySide<Vec<(i32, String)>> {
    let strengths = BySide::from_fn(|side| Strength::of(&armies[side].units, &rules.tables));
    let penalty = |&hardship: &Hardship| {
        (rules.tables.numbers.hardship, format!("{} ({})", words.term("hardship", hardship), Rule::B6))
    };
    BySide::from_fn(|side| {
        let mut reasons = advantages(words, rules, coast, &strengths[side], &strengths[side.enemy()]);
        reasons.extend(hardships[side].iter().map(penalty));
        reasons
    })
}
