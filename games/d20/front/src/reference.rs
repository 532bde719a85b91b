//! The tables of the rule reference.

use gunbai_core::Keyword;
use gunbai_d20::Rule;
use gunbai_d20::army::Preset;
use gunbai_d20::opportunity::Opportunity;
use gunbai_d20::strategy::Strategy;
use gunbai_d20::tables::{Fortune, LeadRow, Tables};
use gunbai_report::figures::signed;
use gunbai_report::{Table, Words, say};

use crate::muster;

pub fn tables(words: &Words, tables: &Tables, rule: Rule) -> Vec<Table> {
    vec![match rule {
        Rule::A2 => {
            let rows = tables.gear.iter().map(|(&kind, gear)| {
                vec![words.term("trait", kind), format!("{}%", signed(gear.acr)), format!("{}%", signed(gear.price))]
            });
            words.table("head", &["modifiers", "acr", "price"], rows)
        }
        Rule::A4 => muster::roll(words, tables, &Preset::ALL.iter().map(|preset| preset.unit()).collect::<Vec<_>>()),
        Rule::B2 => valour(words, tables),
        Rule::B4 => {
            let ratio = |percent: u32| format!("{} : 1", words.decimal(f64::from(percent) / 100.0, 2));
            words.table(
                "head",
                &["ratio", "roll"],
                tables.size.iter().map(|row| vec![ratio(row.percent), signed(row.bonus)]),
            )
        }
        Rule::B7 => {
            let row =
                |lead: i32, losses: i32, position: i32| vec![signed(lead), format!("{losses}%"), signed(position)];
            let behind =
                tables.leads[1..].iter().rev().map(|at: &LeadRow| row(-at.lead, at.loser_losses, -at.position));
            let ahead = tables.leads.iter().map(|at| row(at.lead, at.winner_losses, at.position));
            words.table("head", &["lead", "losses", "position"], behind.chain(ahead))
        }
        Rule::S14 => {
            let row = |&strategy: &Strategy| {
                let roll = signed(tables.tactics(strategy).roll);
                vec![strategy.rule().to_string(), words.term("strategy", strategy), roll, words.term("gist", strategy)]
            };
            words.table("head", &["", "strategy", "roll", "effect"], Strategy::ALL.iter().map(row))
        }
        Rule::V0 => {
            let row = |&kind: &Opportunity| {
                let (valour, places) =
                    (tables.stakes(kind).valour.to_string(), words.terms("place", tables.places(kind)));
                vec![kind.rule().to_string(), words.term("opportunity", kind), valour, places]
            };
            words.table("head", &["", "opportunity", "valour", "place"], Opportunity::ALL.iter().map(row))
        }
        _ => return Vec::new(),
    }]
}

fn valour(words: &Words, tables: &Tables) -> Table {
    let cell = |fortune: Fortune| {
        let damage = if fortune.dice == 0 { "—".to_owned() } else { words.dice(fortune.dice, fortune.sides) };
        format!("{damage}, +{}", fortune.valour)
    };
    let rows = tables.valour.iter().enumerate().map(|(index, row)| {
        let rolls = match tables.valour.get(index + 1).map(|next| next.from - 1) {
            Some(last) if index == 0 => say!(words, "rolls-up-to", last),
            Some(last) => format!("{}–{last}", row.from),
            None => say!(words, "rolls-from", first = row.from),
        };
        [rolls].into_iter().chain(row.places.map(cell)).collect()
    });
    words.table("head", &["roll", "vanguard", "front", "rear"], rows)
}
